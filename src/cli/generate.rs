//! `grundy generate PROBLEM`: a valid input, or a folder of inputs with their answers.

use super::saving::prepare_folder;
use super::setup::Setup;
use super::terminal::Progress;
use super::{Outcome, print, warn};
use crate::inputs::Size;
use crate::judge::generated::PairMaker;
use crate::options::Args;
use crate::os;
use crate::spelling::counted;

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
        (Some(folder), _) => {
            let count = count.unwrap_or(USUAL_PAIRS);
            let maker = PairMaker::new(setup.inputs(), setup.reference(setup.problem().method)?, setup.seed, size)?;
            prepare_folder(&setup, &folder)?;
            maker.write(&folder, count as usize, &mut Progress::new())?;
            print(&format!("wrote {} to {}\n", counted(count, "pair"), folder.display()))
        }
        (None, Some(_)) => Err("--count needs --out, the folder for the pairs".to_string().into()),
        (None, None) => {
            let mut generator = setup.inputs().generator(size.unwrap_or(Size::MIXED), setup.seed, None)?;
            generator.write(&mut *os::raw_stdout()?)?;
            generator.shortfall().inspect(|shortfall| warn(shortfall));
            Ok(true)
        }
    }
}
