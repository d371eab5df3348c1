//! Recipes for all that is not the city: the monster, its victims and foes, effects and menus.

mod car;
mod easel;
mod font;
mod fx;
mod map;
mod monster;
mod person;
mod tank;
mod title;
mod ui;

use crate::recipe::Recipe;

pub fn recipes() -> Vec<Recipe> {
    let actors = [monster::recipes(), tank::recipes(), car::recipes(), person::recipes()];
    let trappings =
        [fx::recipes(), font::recipes(), ui::recipes(), title::recipes(), map::recipes()];
    actors.into_iter().chain(trappings).flatten().collect()
}
