//! How a submission answers `mex`.

use crate::games::{Recipe, Recipes, SourceFile};

pub const MEX: SourceFile = source!("mex", "../../../sg/mex");

pub const RECIPES: Recipes = Recipes { value: Recipe::new(&[MEX], "mex(&values)"), ..Recipes::NONE };
