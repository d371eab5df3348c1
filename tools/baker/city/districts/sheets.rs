//! The sheets of a land's flat tiles.

use super::flat::{avenue, parking, railway};
use super::land::Land;
use crate::city::ground::{Ground, MASKS, RAILING, VARIANTS, sheet, tiles};
use crate::recipe::Recipe;
use crate::studio::color::pixel;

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
