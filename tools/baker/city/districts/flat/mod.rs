//! The flat tiles of a land, painted as those in `ground` are.
//!
//! A point `h` dots above the ground at `at` shows on the pixel of `at - h`, which is how railings,
//! bollards and parked cars get their height.

mod avenue;
mod byway;
mod field;
mod parking;
mod railway;
mod waterfront;
mod yard;

use glam::Vec2;
use image::Rgba;

use super::land::Land;
use crate::city::ground::{Ground, MASKS, RAILING, VARIANTS, sheet, sides, tiles};
use crate::recipe::Recipe;
use crate::studio::color::pixel;
pub use avenue::Avenue;
pub use byway::{Lane, Track};
pub use field::{Crop, Field};
pub use railway::Railway;
pub use waterfront::Waterfront;
pub use yard::{Mark, Yard};

const CLEAR: Rgba<u8> = Rgba([0; 4]);

pub fn recipes(folder: &str, ground: &'static Ground, land: &'static Land) -> Vec<Recipe> {
    let Ground { street, water, .. } = ground;
    let Land { avenue, lane, track, railway, waterfront, fields, .. } = land;
    let name = |sheet| format!("{folder}/{sheet}");
    let yards = land.districts().map(|(sheet, district)| (sheet, &district.ground));
    let yards = yards.into_iter().chain([("beach", &land.beach)]).map(|(sheet, yard)| {
        tiles(name(sheet), [VARIANTS, 1], |at, variant, _| pixel(yard.color(at, variant), 1.0))
    });
    let others = [
        tiles(name("field"), [VARIANTS, fields.len() as u32], |at, variant, crop| {
            pixel(fields[crop as usize].color(at, variant), 1.0)
        }),
        tiles(name("parking"), [VARIANTS, 1], |at, variant, _| {
            pixel(parking::color(avenue, at, variant), 1.0)
        }),
        tiles(name("avenue"), [MASKS, avenue::ROWS], |at, mask, row| {
            pixel(avenue.road(street, at, mask, row), 1.0)
        }),
        sheet(name("avenue-bridge"), [MASKS, avenue::ROWS], RAILING, |at, mask, row| {
            avenue.bridge(street, at, mask, row)
        }),
        tiles(name("lane"), [MASKS, VARIANTS], |at, mask, variant| {
            pixel(lane.color(&land.old.ground.cover, at, mask, variant), 1.0)
        }),
        tiles(name("track"), [MASKS, VARIANTS], |at, mask, variant| {
            pixel(track.color(at, mask, variant), 1.0)
        }),
        tiles(
            name("rail"),
            [railway::COURSES.len() as u32, railway::BEDS.len() as u32],
            |at, course, bed| {
                railway.line(at, railway::COURSES[course as usize], railway::BEDS[bed as usize])
            },
        ),
        tiles(name("pier"), [MASKS, 1], |at, mask, _| waterfront.pier(at, mask)),
        tiles(name("quay"), [MASKS, 1], |at, mask, _| waterfront.quay(water, at, mask)),
    ];
    yards.chain(others).collect()
}

/// Dots from the tile's centre towards the nearest of the sides in `mask`.
fn towards(at: Vec2, mask: u32) -> f32 {
    sides(mask).map(|side| at.dot(side)).fold(f32::MIN, f32::max)
}

/// Whether `at` lies in the rectangle that reaches `half` each way from `centre`.
fn within(at: Vec2, centre: [f32; 2], half: [f32; 2]) -> bool {
    (at - Vec2::from(centre)).abs().cmplt(half.into()).all()
}
