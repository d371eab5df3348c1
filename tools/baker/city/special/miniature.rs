//! The pride of each style, trimmed with gold, and small enough to stand on the world map.

use crate::city::kit::Face::Left;
use crate::city::kit::*;
use crate::city::style::Prop;

/// In the order of the styles.
pub const ALL: [Prop; 5] = [doughnut, lighthouse, obelisk, ice_castle, spire];

fn plinth(stone: Material) -> Site {
    Site::new().walls([-11, -11, 11, 11], 3, stone).frieze(1, CODE)
}

/// A diner under a giant iced ring, which faces the eye.
fn doughnut() -> Site {
    let dough = paint(0xffc878);
    let icing = paint(0xffb0d8);
    let on_ring = |step: i32, forward: i32| {
        let (up, across) = libm::sincosf(step as f32 * std::f32::consts::TAU / 24.0);
        let across = (7.0 * across).round() as i32;
        [forward + across, forward - across, 16 + (11.5 * up).round() as i32]
    };
    let sprinkles = [TRIM, CODE, BLUE_NEON];
    let mut site = plinth(STONE)
        .upper([-9, -9, 9, 9], 14, WALL)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 7)
        .windows(SASH)
        .flat(CODE, icing.dimmed(0.7))
        .upper([-3, -3, 3, 3], 12, CODE.with(Grain::Ribs))
        .each(0..24, |site, step| site.bar(on_ring(step, 0), on_ring(step + 1, 0), 4.2, dough))
        .each(0..24, |site, step| site.bar(on_ring(step, 1), on_ring(step + 1, 1), 3.4, icing))
        .each(0..12, |site, step| {
            let [x, y, z] = on_ring(2 * step, 3);
            site.wire([x, y, z + 2], [x + step % 2, y, z + 3], sprinkles[step as usize % 3])
        });
    // Damage takes its bite out of the doughnut.
    site.body.plan = [-9, 1, -1, 9];
    site.body.top = 60;
    site
}

fn lighthouse() -> Site {
    plinth(STONE)
        .turret([0, 0], 7, [10.0, 9.5], STONE.with(Grain::Slits))
        .turret([0, 0], 1, [10.0; 2], CODE)
        .turret([0, 0], 38, [8.0, 5.0], paint(0x3858b8).with(Grain::Hoops))
        .turret([0, 0], 3, [5.5, 7.6], CODE)
        .drum([0, 0], [0, 9], [4.2; 2], LAMPLIGHT)
        .each([[4, 0], [0, 4], [-4, 1], [1, -4]], |site, [x, y]| {
            site.wire([x, y, 0], [x, y, 9], IRON)
        })
        .drum([0, 0], [9, 16], [5.8, 0.5], CODE)
        .ball([0, 0, 17], 1.3, CODE)
}

fn obelisk() -> Site {
    const GLYPHS: Stamp = &[
        " cccc ", "c LL c", " cccc ", "      ", "  cc  ", " c  c ", "  cc  ", "cccccc", "  cc  ",
        "  cc  ", "      ", "c c c ", " c c c", "      ", " cc   ", "ccc   ", " ccccc", " cccc ",
        " c  c ", "      ", "  cc  ", " cLLc ", "  cc  ", "      ", "cccccc",
    ];
    let sandstone = paint(0xf0d0a0);
    let lapis = paint(0x344898);
    let corners = [[-9, 9], [9, 9], [9, -9]];
    plinth(sandstone)
        .each(corners, |site, at @ [x, y]| {
            site.drum(at, [0, 6], [1.0, 1.8], CODE).ball([x, y, 7], 1.3, LAMPLIGHT)
        })
        .storey(3, 5, sandstone)
        .storey(2, 7, sandstone.with(Grain::Brick))
        .cornice(CODE)
        .storey(1, 40, lapis)
        .quoins(1, CODE)
        .on_both(7, GLYPHS)
        .hip(14, [0, 0], CODE)
}

fn ice_castle() -> Site {
    let ice = paint(0xa8ccff).with(Grain::Slits);
    let frost = paint(0xe0ecff);
    let tower = |site: Site, (at, height)| {
        site.aside(|site| site.turret(at, height, [3.2; 2], ice).cone(11, CODE))
    };
    plinth(frost)
        .each([([-7, 7], 26), ([7, -7], 26), ([7, 7], 14)], tower)
        .upper([-8, -8, 8, 8], 16, paint(0x88b0f0).with(Grain::Brick))
        .on_both(0, DOOR)
        .battlements(frost)
        .upper([-6, -6, 4, 4], 18, paint(0xb8d8ff))
        .windows(ARCHED)
        .cornice(CODE)
        .turret([-1, -1], 13, [4.0; 2], ice)
        .cone(18, CODE)
}

fn spire() -> Site {
    let shell = paint(0xc8c0f0);
    plinth(IRON)
        .each([[-8, 8], [8, 8], [8, -8]], |site, [x, y]| site.bar([x, y, 0], [0, 0, 24], 1.3, CODE))
        .turret([0, 0], 32, [4.6, 2.6], shell.with(Grain::Slits))
        .each([-22, -14], |site, z| site.drum([0, 0], [z, z + 1], [6.0; 2], PINK_NEON))
        .turret([0, 0], 5, [3.0, 10.0], shell)
        .turret([0, 0], 4, [9.5; 2], BLUE_NEON)
        .turret([0, 0], 4, [10.5, 5.0], CODE)
        .ball([0, 0, 4], 3.2, shell)
        .drum([0, 0], [6, 24], [1.6, 0.5], CODE)
        .ball([0, 0, 24], 1.2, PINK_NEON)
}
