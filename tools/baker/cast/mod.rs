//! Recipes for all that is not the city: the monster, its victims and foes, effects and menus.

mod car;
pub mod easel;
mod enemy;
mod font;
mod fx;
mod map;
mod monster;
mod person;
mod tank;
mod title;
mod ui;
mod vehicle;
pub mod workshop;

use crate::recipe::Recipe;

pub fn recipes() -> Vec<Recipe> {
    let actors =
        [monster::recipes(), tank::recipes(), enemy::recipes(), car::recipes(), person::recipes()];
    let trappings =
        [fx::recipes(), font::recipes(), ui::recipes(), title::recipes(), map::recipes()];
    actors.into_iter().chain(trappings).flatten().chain(vehicle::recipes()).collect()
}

#[test]
fn the_layers_that_the_game_colours_are_gray_and_never_overlap() {
    let cars = car::recipes();
    let people = person::recipes();
    for layers in cars.chunks(4).chain(people.chunks(5)) {
        let sheets: Vec<_> = layers.iter().map(Recipe::bake).collect();
        let (trim, tinted) = sheets.split_last().unwrap();
        for (x, y, fixed) in trim.enumerate_pixels() {
            let painted = tinted.iter().map(|sheet| sheet[(x, y)].0).filter(|paint| paint[3] > 0);
            assert!(painted.clone().all(|[r, g, b, _]| r == g && g == b), "{}", layers[0].name);
            assert!(painted.count() + usize::from(fixed[3] > 0) <= 1, "{}", layers[0].name);
        }
    }
}
