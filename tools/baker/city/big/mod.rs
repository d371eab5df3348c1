//! The buildings of planned cities, most of them wider than a tile: a folder `<style>-big` each.
//!
//! Every style has four *districts*, told apart by their roofs: purple and blue in the suburbs,
//! warm brown in the old town, pale ribs over industry, and glass and slate downtown. `kind` lists
//! the sheets, `parts` extends the kit, and a folder for each style holds the designs.

mod desert;
mod harbour;
mod kind;
mod neon;
mod parts;
mod rubble;
mod snow;
mod splinters;
mod suburb;

use super::damage::Damage;
use super::kit::{Scheme, Site};
use super::portrait::{Sitting, standing_on, volume};
use super::style::Style;
use crate::recipe::Recipe;
use crate::studio::color::hex;
use kind::Kind;

const TOWNS: [(&str, [&District; 4]); 5] = [
    ("suburb", suburb::DISTRICTS),
    ("harbour", harbour::DISTRICTS),
    ("desert", desert::DISTRICTS),
    ("snow", snow::DISTRICTS),
    ("neon", neon::DISTRICTS),
];

/// The purple and blue of the small houses that stand between the suburbs' big ones.
const SUBURB_ROOFS: &[u32] = &[0x8c6cb4, 0x5278c4, 0x5c70b8, 0x7c64a8];
/// Dots that masts and finials may rise above a kind's height.
const HEADROOM: u32 = 16;
/// Walls darken from the top of the body down, which would leave most of a tower in gloom. They
/// start from this height instead.
const DUSK_LINE: i32 = 30;

/// Builds on the empty lot that it is given.
type Design = fn(Site) -> Site;

struct District {
    /// What `CODE` stands for: the roofs, or downtown the glass. Buildings take turns at these.
    codes: &'static [u32],
    walls: &'static [u32],
    /// Roughly the share of windows that are lit.
    occupancy: f32,
    sheets: &'static [(Kind, &'static [Design])],
}

impl District {
    fn scheme(&self, style: &Style, turn: usize) -> Scheme {
        let pick = |colors: &[u32]| hex(colors[turn % colors.len()]);
        Scheme { wall: pick(self.walls), code: pick(self.codes), ..style.scheme(0, 0) }
    }
}

pub fn recipes(style: &'static Style) -> Vec<Recipe> {
    let town = TOWNS.iter().filter(|(name, _)| *name == style.name);
    let buildings = town.flat_map(|(_, districts)| districts).flat_map(|&district| {
        (0..district.sheets.len()).map(move |index| sheet(style, district, index))
    });
    buildings.chain((2..=5).map(|side| rubble::sheet(style, side))).collect()
}

/// Every design appears twice: as it is, and then mirrored in other colours.
fn sheet(style: &'static Style, district: &'static District, index: usize) -> Recipe {
    let (Kind { name, side, height }, designs) = district.sheets[index];
    let rows = 2 * designs.len() as u32;
    let layout = standing_on(side, height + HEADROOM, Damage::STAGES.len() as u32, rows);
    Recipe::new(format!("{}-big/{name}", style.name), layout, move |column, row| {
        let lap = row as usize / designs.len();
        let design = row as usize % designs.len();
        let sitting = Sitting {
            scheme: district.scheme(style, index + design + lap),
            damage: Damage::STAGES[column as usize],
            mirrored: lap == 1,
            occupancy: district.occupancy,
            seed: index as i32 * 101 + row as i32,
        };
        let site = designs[design](Site::on_lot(side as i32));
        let mut site = sitting.damage.wreck(site, sitting.seed);
        site.body.top = site.body.top.min(DUSK_LINE);
        splinters::sweep(sitting.draw(&site, layout), layout, side)
    })
    .with_volume([1, rows], move |_, row| {
        let site = designs[row as usize % designs.len()](Site::on_lot(side as i32));
        volume(&site, layout, row as usize >= designs.len())
    })
}

#[test]
fn every_style_has_the_same_sheets() {
    let [first, others @ ..] = super::styles::ALL.map(|style| {
        let names = recipes(style).into_iter().map(|recipe| recipe.name);
        names.map(|name| name.replacen(style.name, "", 1)).collect::<Vec<_>>()
    });
    assert!(others.iter().all(|names| *names == first));
}
