//! Recipes for the city.

use crate::recipe::Recipe;

pub fn recipes() -> Vec<Recipe> {
    Vec::new()
}
