//! Recipes for all that is not the city: the monster, its victims and foes, effects and menus.

mod easel;
mod font;
mod monster;

use crate::recipe::Recipe;

pub fn recipes() -> Vec<Recipe> {
    [font::recipes, monster::recipes].into_iter().flat_map(|recipes| recipes()).collect()
}
