//! How a submission answers `nimproduct`.

use crate::games::{Recipe, Recipes};

pub const VALUE: Option<Recipe> = Recipe::with(&[source!("nimproduct", "core")], "Products::new()", "game.of(a, b)");

pub const RECIPES: Recipes = Recipes { value: VALUE, ..Recipes::NONE };
