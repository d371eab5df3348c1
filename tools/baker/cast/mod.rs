//! Recipes for the cast.

use crate::recipe::Recipe;

pub fn recipes() -> Vec<Recipe> {
    Vec::new()
}
