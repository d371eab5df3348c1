//! Recipes for the city: a folder of buildings, props and ground for each style.
//!
//! `styles` is the catalogue, written with the parts in `kit`. `damage` wrecks a design,
//! `portrait` draws it, and `ground` paints the flat tiles. `special` holds what no style owns.
//!
//! Lengths are in *dots*: 24 to a tile's side, and one screen pixel of height, so that whole
//! numbers land on whole pixels.

mod big;
mod damage;
mod districts;
mod ground;
mod kit;
mod monuments;
mod portrait;
mod special;
mod style;
mod styles;
mod texture;

use crate::recipe::Recipe;
use damage::Damage;
use portrait::{Sitting, standing, volume};
use style::{Prop, SIZES, Style};

const RUBBLE_VARIANTS: u32 = 4;
/// Dots that a roof and its masts may rise above the eaves.
const HEADROOM: u32 = 26;

pub fn recipes() -> Vec<Recipe> {
    let shared = [special::recipes(), monuments::recipes(), districts::recipes()];
    styles::ALL.into_iter().flat_map(folder).chain(shared.into_iter().flatten()).collect()
}

fn folder(style: &'static Style) -> Vec<Recipe> {
    let mut recipes: Vec<_> = (0..SIZES.len()).map(|size| buildings(style, size)).collect();
    recipes.extend([
        rubble(style),
        fence(style),
        props(style, "park-prop", style.park_props),
        props(style, "plaza-prop", style.plaza_props),
        props(style, "outskirts-prop", style.outskirts_props),
        props(style, "lamp", std::slice::from_ref(&style.lamp)),
    ]);
    recipes.extend(big::recipes(style));
    recipes.extend(ground::recipes(style.name, &style.ground));
    recipes
}

/// The small sizes fill whole streets, so each of their designs also appears mirrored.
fn buildings(style: &'static Style, size: usize) -> Recipe {
    let designs = style.buildings[size];
    let eaves = SIZES[size].eaves;
    let rows = designs.len() * if size < 3 { 2 } else { 1 };
    let layout = standing(eaves as u32 + HEADROOM, Damage::STAGES.len() as u32, rows as u32);
    Recipe::new(format!("{}/building-{}", style.name, size + 1), layout, move |column, row| {
        let lap = row as usize / designs.len();
        let design = row as usize % designs.len();
        let sitting = Sitting {
            scheme: style.scheme(size, design + 2 * lap + size),
            damage: Damage::STAGES[column as usize],
            mirrored: lap == 1,
            // Towers have so many windows that fewer must be lit for them to stay calm.
            occupancy: 0.95 - 0.09 * size as f32,
            seed: size as i32 * 100 + row as i32,
        };
        sitting.draw(&sitting.damage.wreck(designs[design](eaves), sitting.seed), layout)
    })
    .with_volume([1, layout.rows], move |_, row| {
        volume(&designs[row as usize % designs.len()](eaves), layout, row as usize >= designs.len())
    })
}

fn rubble(style: &'static Style) -> Recipe {
    let layout = standing(6, RUBBLE_VARIANTS, SIZES.len() as u32);
    Recipe::new(format!("{}/rubble", style.name), layout, move |variant, size| {
        let heap = damage::rubble(size as i32, variant as i32);
        Sitting::of(style.scheme(size as usize, variant as usize)).draw(&heap, layout)
    })
}

fn fence(style: &'static Style) -> Recipe {
    let layout = standing(10, 2, 1);
    Recipe::new(format!("{}/fence", style.name), layout, move |column, _| {
        let sitting = Sitting { mirrored: column == 1, ..Sitting::of(style.scheme(0, 0)) };
        sitting.draw(&(style.fence)(), layout)
    })
}

fn props(style: &'static Style, sheet: &str, props: &'static [Prop]) -> Recipe {
    let layout = standing(28, props.len() as u32, 1);
    Recipe::new(format!("{}/{sheet}", style.name), layout, move |column, _| {
        Sitting::of(style.scheme(0, 0)).draw(&props[column as usize](), layout)
    })
}
