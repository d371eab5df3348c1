//! Buildings that belong to no one style: the `army`'s works, the ghost `fence`, and the
//! `sights` and `miniature` landmarks of the world map, and the `sleepwalker`'s machines.

mod army;
mod fence;
mod miniature;
mod sights;
mod sleepwalker;

use super::damage::Damage;
use super::kit::{Scheme, Site};
use super::portrait::{Sitting, standing, standing_on, volume};
use crate::recipe::{Layout, Recipe};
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
        works("special/depot", 2, army::depot),
        works("special/barracks", 4, army::barracks),
        works("special/radar", army::RADAR_FRAMES, army::radar),
        works("special/plant", 4, army::plant),
        breakable("map/landmark", GILDED, miniature::ALL.len() as u32, |row| {
            miniature::ALL[row as usize]()
        }),
        fence::recipe(LIVERY),
        shadowless("bonus/works", standing_on(2, 72, sleepwalker::PARTS.len() as u32, 1), |part| {
            sleepwalker::PARTS[part as usize]()
        }),
        shadowless("bonus/mayor", standing(24, sleepwalker::STRIDES, 1), sleepwalker::mayor),
    ];
    for (name, states) in sights::ALL {
        let layout = standing(40, states.len() as u32, 1);
        recipes.push(Recipe::new(format!("map/{name}"), layout, move |column, _| {
            Sitting::of(LIVERY).draw(&states[column as usize](), layout)
        }));
    }
    recipes
}

/// One of the army's. Its rows are a loop, and its volume is that of the first.
fn works(name: &str, rows: u32, design: fn(i32) -> Site) -> Recipe {
    let recipe = breakable(name, LIVERY, rows, design);
    let layout = recipe.layout;
    recipe.with_volume([1, 1], move |_, _| volume(&design(0), layout, false))
}

/// A column for each stage of damage. `design` is given the row.
fn breakable(name: &str, scheme: Scheme, rows: u32, design: fn(i32) -> Site) -> Recipe {
    let layout = standing(80, Damage::STAGES.len() as u32, rows);
    Recipe::new(name, layout, move |column, row| {
        let damage = Damage::STAGES[column as usize];
        Sitting { damage, ..Sitting::of(scheme) }.draw(&damage.wreck(design(row as i32), 0), layout)
    })
}

/// For what may be high above the ground. `design` is given the column.
fn shadowless(name: &str, layout: Layout, design: fn(u32) -> Site) -> Recipe {
    Recipe::new(name, layout, move |column, _| {
        Sitting::of(LIVERY).draw(&Site { side: 0, ..design(column) }, layout)
    })
}
