//! What stands beside the paths of the world map.

use glam::vec3;

use super::army::HAZARD;
use crate::city::damage::Damage;
use crate::city::kit::Face::Left;
use crate::city::kit::*;
use crate::city::style::Prop;
use crate::studio::solid::Solid;

const RAMPART: Material = paint(0xa8a4bc).with(Grain::Brick);

/// Each sheet's name and columns.
pub const ALL: [(&str, &[Prop]); 8] = [
    ("fort", &[|| fort(CODE).flag([-1, -1], 13), || Damage::Falling.wreck(fort(IRON), 0)]),
    ("gate", &[|| gate([6, -6, 7], BEACON), || gate([-4, 4, 22], LAMPLIGHT)]),
    ("tunnel", &[tunnel]),
    ("puzzle", &[tent]),
    ("fall", &[observatory]),
    ("skyline", &[four_towers]),
    ("hexword", &[honeycomb]),
    ("sleepwalker", &[town_hall]),
];

fn fort(roofs: Material) -> Site {
    let tower = |site: Site, at| {
        site.yard().turret(at, 14, [3.4, 3.0], RAMPART.with(Grain::Slits)).cone(6, roofs)
    };
    Site::new()
        .each([[-8, 8], [8, -8]], tower)
        .walls([-8, -8, 8, 8], 10, RAMPART)
        .on_both(0, &[" kkk ", "kdkdk", "kdkdk", "kdkdk", "kdkdk"])
        .frieze(2, roofs)
        .battlements(RAMPART)
        .upper([-5, -5, 3, 3], 9, RAMPART)
        .windows(OFFICE)
        .flat(roofs, IRON)
}

/// A boom, hinged on the left post, that reaches to `tip`.
fn gate(tip: [i32; 3], lamp: Material) -> Site {
    Site::new()
        .each([-5, 5], |site, x| {
            site.block([x - 1, -x - 1, x + 2, 2 - x], [0, 9], RAMPART).ball([x, -x, 11], 1.3, lamp)
        })
        .bar([-3, 6, 7], tip, 1.3, CODE.with(Grain::Stripes))
        .block([-7, 4, -3, 8], [0, 3], HAZARD)
}

/// A portal in a knoll, facing the eye.
fn tunnel() -> Site {
    let bore = |z: f32, radius: f32, [from, to]: [f32; 2]| {
        Solid::cone(vec3(from, from, z), vec3(to, to, z), [radius; 2])
    };
    let mut site =
        Site::new().egg([-1, -1, 0], [11.5, 11.5, 19.0], LEAVES).rocks([-7, 8], 2, STONE);
    site.model.add(bore(0.14, 0.33, [0.0, 0.3]), RAMPART);
    site.model.carve(bore(0.12, 0.23, [0.05, 0.6]), SOOT.dimmed(0.4));
    site.ball([7, 7, 14], 1.2, LAMPLIGHT).bush([9, -5], LEAVES)
}

fn tent() -> Site {
    let cloth = paint(0xa860e0).with(Grain::Stripes);
    Site::new()
        .drum([0, 0], [0, 9], [11.0, 10.0], cloth)
        .wedge([5, 5, 10, 10], [0, 9], [0, 0], LAMPLIGHT)
        .drum([0, 0], [8, 10], [12.0; 2], paint(0xffd24a))
        .drum([0, 0], [10, 17], [11.8, 4.5], cloth)
        .drum([0, 0], [17, 25], [4.5, 0.3], cloth)
        .wire([0, 0, 24], [0, 0, 31], TRIM)
        .block([1, -1, 6, 0], [28, 32], paint(0xffd24a))
}

fn observatory() -> Site {
    Site::new()
        .walls([-8, -8, 8, 8], 9, paint(0x7888c8).with(Grain::Brick))
        .centred(Left, 0, DOOR)
        .windows(OFFICE)
        .cornice(TRIM)
        .drum([0, 0], [0, 3], [7.6; 2], IRON)
        .ball([0, 0, 3], 7.5, WALL)
        .bar([2, -1, 7], [4, -2, 9], 3.4, SOOT)
        .bar([2, -1, 8], [8, -6, 19], 1.9, paint(0xffd24a))
        .ball([9, -6, 20], 1.7, BLUE_NEON)
}

fn four_towers() -> Site {
    let towers = [
        ([-5, -5], 32, 0xe86070),
        ([5, -5], 23, 0xe8c850),
        ([-5, 5], 15, 0x60c878),
        ([5, 5], 8, 0x6888e8),
    ];
    Site::new().each(towers, |site, (at, height, color)| {
        site.walls(around(at, 4), height, paint(color)).windows(OFFICE).frieze(1, TRIM)
    })
}

/// A ring of six lamps on a roof, which faces the eye.
fn honeycomb() -> Site {
    let corners = [(0, 25), (5, 20), (5, 9), (0, 4), (-5, 9), (-5, 20)].map(|(x, z)| [x, -x, z]);
    Site::new()
        .walls([-8, -8, 8, 8], 8, paint(0x585090))
        .centred(Left, 0, DOOR)
        .windows(OFFICE)
        .frieze(1, BLUE_NEON)
        .wire([0, 0, 0], [0, 0, 4], STEEL)
        .each(0..6, |site, at| site.bar(corners[at], corners[(at + 1) % 6], 0.9, PINK_NEON))
        .each(corners, |site, at| site.ball(at, 1.9, BLUE_NEON))
        .ball([0, 0, 14], 2.6, LAMPLIGHT)
}

/// It wears a nightcap.
fn town_hall() -> Site {
    let cap = paint(0xe84858);
    Site::new()
        .walls([-8, -8, 8, 8], 12, WALL)
        .centred(Left, 0, DOOR)
        .windows(OFFICE)
        .drum([0, 0], [0, 3], [9.5; 2], TRIM)
        .drum([0, 0], [3, 20], [8.5, 2.0], cap.with(Grain::Hoops))
        .bar([0, 0, 19], [5, -5, 15], 2.0, cap)
        .ball([7, -7, 11], 2.8, TRIM)
}
