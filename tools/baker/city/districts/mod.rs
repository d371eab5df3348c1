//! The ground and small props of planned cities: a folder `<style>-land` for each style.
//!
//! A *land* is what one style lays between its buildings. `lands` is the catalogue, written with
//! the tiles in `flat` and the models in `props`. A district is known by the colour of its ground,
//! so each is light and even, and only the streets are dark.

mod flat;
mod land;
mod lands;
mod props;
mod sheets;
mod wall;
mod wreckage;

use super::portrait::{Sitting, standing};
use super::style::Style;
use super::styles;
use crate::recipe::Recipe;
use land::Land;

/// Dots that the tallest tree may reach.
const PROP_HEIGHT: u32 = 36;

pub fn recipes() -> Vec<Recipe> {
    let folders =
        styles::ALL.into_iter().zip(lands::ALL).flat_map(|(style, land)| folder(style, land));
    folders.chain([wreckage::recipe()]).collect()
}

fn folder(style: &'static Style, land: &'static Land) -> Vec<Recipe> {
    assert_eq!(style.name, land.style, "lands are listed in the order of their styles");
    let folder = format!("{}-land", style.name);
    let scheme = style.scheme(0, 0);
    let mut recipes = sheets::recipes(&folder, &style.ground, land);
    recipes.push(land.wall.recipe(format!("{folder}/wall"), scheme));
    recipes.extend(land.props().map(|(place, kinds)| {
        let layout = standing(PROP_HEIGHT, kinds.len() as u32, 1);
        Recipe::new(format!("{folder}/{place}-prop"), layout, move |kind, _| {
            Sitting::of(scheme).draw(&kinds[kind as usize](), layout)
        })
    }));
    recipes
}
