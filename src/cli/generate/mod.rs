//! `grundy generate PROBLEM`: a valid input, or a folder of inputs with their answers.

mod pairs;

use super::setup::Setup;
use super::{Outcome, warn};
use crate::inputs::Size;
use crate::options::Args;
use crate::os;

const USUAL_PAIRS: u64 = 10;
const MOST_PAIRS: u64 = 10_000;

pub fn run(mut args: Args) -> Outcome {
    let size = args.choice("--size", &Size::NAMES)?;
    let count = args.whole("--count")?;
    let folder = args.path("--out")?;
    let setup = Setup::take(&mut args)?;
    args.finish(0)?;
    match (folder, count) {
        (_, Some(count)) if !(1..=MOST_PAIRS).contains(&count) => {
            Err(format!("--count takes a number from 1 to {MOST_PAIRS}").into())
        }
        (Some(folder), _) => pairs::write(&setup, &folder, count.unwrap_or(USUAL_PAIRS) as usize, size),
        (None, Some(_)) => Err("--count needs --out, the folder for the pairs".to_string().into()),
        (None, None) => {
            let mut generator = setup.generator(size.unwrap_or(Size::MIXED), setup.seed)?;
            generator.write(&mut *os::raw_stdout()?)?;
            generator.shortfall().inspect(|shortfall| warn(shortfall));
            Ok(true)
        }
    }
}
