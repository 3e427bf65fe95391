//! How a submission answers `mex`.

use crate::games::Term::{Call, Position};
use crate::games::{Recipe, Recipes, SourceFile};

pub const MEX: SourceFile = source!("mex", "../../../sg/mex");

pub const RECIPES: Recipes = Recipes { value: Recipe::new(&[MEX], Call("mex", &[Position])), ..Recipes::NONE };
