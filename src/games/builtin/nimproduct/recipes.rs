//! How a submission answers `nimproduct`.

use crate::games::Term::{A, B, Method};
use crate::games::{Recipe, Recipes, Setup};

pub const VALUE: Option<Recipe> =
    Recipe::with(&[source!("nimproduct", "core")], Setup("Products", &[]), Method("of", &[A, B]));

pub const RECIPES: Recipes = Recipes { value: VALUE, ..Recipes::NONE };
