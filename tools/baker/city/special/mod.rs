//! Buildings that belong to no one style: the `army`'s works, the ghost `fence`, and the
//! `sights` and `miniature` landmarks of the world map.

mod army;
mod fence;
mod miniature;
mod sights;

use super::damage::Damage;
use super::kit::{Scheme, Site};
use super::portrait::{Sitting, standing};
use crate::recipe::Recipe;
use crate::studio::color::hex;

/// The army's colours, which are louder than any in the city.
const LIVERY: Scheme = Scheme {
    wall: hex(0xe8e0d8),
    trim: hex(0xfff4d6),
    code: hex(0xf03830),
    light: [hex(0xffb040), hex(0xfff0b0)],
};
const GILDED: Scheme = Scheme { code: hex(0xffd24a), ..LIVERY };

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = vec![
        breakable("special/depot", LIVERY, 2, army::depot),
        breakable("special/barracks", LIVERY, 4, army::barracks),
        breakable("special/radar", LIVERY, army::RADAR_FRAMES, army::radar),
        breakable("special/plant", LIVERY, 4, army::plant),
        breakable("map/landmark", GILDED, miniature::ALL.len() as u32, |row| {
            miniature::ALL[row as usize]()
        }),
        fence::recipe(LIVERY),
    ];
    for (name, states) in sights::ALL {
        let layout = standing(40, states.len() as u32, 1);
        recipes.push(Recipe::new(format!("map/{name}"), layout, move |column, _| {
            Sitting::of(LIVERY).draw(&states[column as usize](), layout)
        }));
    }
    recipes
}

/// A column for each stage of damage. `design` is given the row.
fn breakable(name: &str, scheme: Scheme, rows: u32, design: fn(i32) -> Site) -> Recipe {
    let layout = standing(80, Damage::STAGES.len() as u32, rows);
    Recipe::new(name, layout, move |column, row| {
        let damage = Damage::STAGES[column as usize];
        Sitting { damage, ..Sitting::of(scheme) }.draw(&damage.wreck(design(row as i32), 0), layout)
    })
}
