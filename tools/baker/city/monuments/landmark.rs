//! The pride of each style: one tile wide, taller than the towers beside it, and gilded.

use super::kit::*;

/// In pixels, with room for the glow.
pub const HEIGHT: u32 = 140;

/// In the order of the styles.
pub const ALL: [Design; 5] = [
    Design { build: doughnut, cracks: CRACKS },
    Design { build: ship_column, cracks: CRACKS },
    Design { build: obelisk, cracks: CRACKS },
    Design { build: ice_tower, cracks: CRACKS },
    Design { build: spire, cracks: CRACKS },
];

const CRACKS: &[[i32; 2]] = &[[-7, 12], [2, 66], [8, 22], [-3, 44]];

fn plinth() -> Machine {
    Machine::new().shaft([0, 2], [15; 2], GILT).shaft([2, 4], [14; 2], MARBLE)
}

/// Takes a bite out of `machine` at each stage of harm, and another from its foot at the last.
fn bitten(machine: Machine, moment: Moment, [first, second]: [[i32; 3]; 2]) -> Machine {
    machine
        .without(moment.since(1, bite(first, 9.0, GUTTED)))
        .without(moment.since(2, bite(second, 11.0, GUTTED)))
        .without(moment.since(2, bite([12, 10, 26], 8.0, GUTTED)))
}

/// A diner under a giant iced ring, which faces the eye.
fn doughnut(moment: Moment) -> Machine {
    const DINER: Coat = Coat::Pattern(|at, _| match at.z {
        8.0..16.0 if repeated(along(at), 8.0).abs() < 2.8 => WARM,
        6.0..18.0 => NAVY,
        19.0..22.0 => PINK_NEON,
        _ => MARBLE,
    });
    const PYLON: Coat = Coat::Pattern(|at, _| {
        if band(at.z / 18.0 + bearing(at.xy()), 1.0) < 0.5 { BULLION } else { MARBLE }
    });
    const ICED: Coat = Coat::Pattern(|at, _| {
        let spot = (at.xz() / vec2(2.0, 1.6)).floor().as_ivec2();
        match chance(&[spot.x, spot.y]) {
            _ if at.y < 4.4 + 1.1 * wave(7.0 * bearing(at.xz())) => GILT,
            ..0.05 => MARBLE,
            ..0.09 => AZURE,
            ..0.13 => BULLION,
            _ => ROSE,
        }
    });
    let on_ring = |step: i32| (spoke(step as f32 / 20.0) * vec2(14.0, 16.5)).extend(0.0).xzy();
    let ring = Machine::new()
        .each(0..20, |ring, step| ring.strut(on_ring(step), on_ring(step + 1), 7.0, ICED));
    let sign = ring.rolled(0.3).facing_eye().at([0, 0, 130 - 6 * (moment.harm as i32 / 2)]);
    let diner = plinth()
        .shaft([4, 26], [12; 2], DINER)
        .shaft([26, 29], [14; 2], GILT)
        .drum([29, 108], [7.0, 4.5], PYLON)
        .each([(52, 13.0), (72, 11.0), (92, 9.0)], |pylon, (z, radius)| {
            pylon.drum([z, z + 2], [radius - 1.0; 2], PINK_NEON).drum(
                [z + 2, z + 5],
                [radius, 5.0],
                BULLION,
            )
        });
    let mouthful =
        |x, z| Machine::new().tube([x, -20, z - 10], [x, 20, z + 10], 7.0, SAND).facing_eye();
    let eaten = sign
        .without(moment.since(1, mouthful(17, 143).with(mouthful(10, 149))))
        .without(moment.since(2, mouthful(8, 137).with(mouthful(16, 132)).with(mouthful(0, 142))));
    eaten.with(diner.without(moment.since(2, bite([12, 10, 26], 8.0, GUTTED))))
}

/// A fluted column that bears a golden ship.
fn ship_column(moment: Moment) -> Machine {
    const ANCHOR: &[&str] =
        &["   #   ", "  # #  ", "   #   ", " ##### ", "   #   ", "#  #  #", "## # ##", " ##### "];
    const PEDESTAL: Coat = Coat::Pattern(|at, _| {
        letter(ANCHOR, vec2(along(at) / 2.12, (at.z - 18.0) / 2.31)).map_or(NAVY, |_| BULLION)
    });
    const FLUTED: Coat = Coat::Pattern(|at, _| match band(at.z - 8.0, 24.0) {
        ..0.14 => BULLION,
        _ => shaded(MARBLE, if round(at, 12.0).abs() < 0.7 { 0.7 } else { 0.0 }),
    });
    let hull = Machine::new().egg([0, 0, 10], [19.0, 6.0, 11.0], BULLION).without(
        Machine::new().block([-11, -9, 9], [13, 9, 30], GILT).block(
            [-22, -9, 13],
            [22, 9, 30],
            GILT,
        ),
    );
    let rigging = Machine::new().each([(-11, 35), (0, 42), (11, 33)], |ship, (x, top)| {
        let sail = |z: i32, half: i32| {
            Machine::new().wedge([x - half, 0, z], [x + half, 1, z + 9], [2 * half - 3, 1], MARBLE)
        };
        ship.limb([x, 0, 8], [x, 0, top + 3], [0.7; 2], GOLD_WIRE)
            .with(sail(top - 9, 4))
            .with(sail(top - 20, 5))
    });
    let ship =
        hull.with(rigging).ball([0, 0, 46], 1.6, BULB).pitched(moment.pick([0.0, 0.1, 0.26]));
    let column = plinth()
        .shaft([4, 31], [11; 2], PEDESTAL)
        .shaft([31, 34], [13; 2], GILT)
        .drum([34, 98], [9.0, 7.0], FLUTED)
        .drum([98, 104], [7.0, 11.0], BULLION)
        .drum([104, 109], [6.0; 2], WARM);
    bitten(ship.facing_eye().at([0, 0, 108]).with(column), moment, [[10, -4, 96], [-4, 10, 62]])
}

fn obelisk(moment: Moment) -> Machine {
    const GLYPHS: &[&str] = &[
        " ### ", "# o #", " ### ", "     ", "  #  ", " # # ", "  #  ", "#####", "  #  ", "  #  ",
        "     ", "# # #", " # # ", "     ", " ##  ", "###  ", " ####", " ### ", " # # ", "     ",
        "  #  ", " #o# ", "  #  ", "     ", "#####", "     ", "#   #", "## ##", " ### ", "  #  ",
    ];
    const CARVED: Coat =
        Coat::Pattern(|at, _| match letter(GLYPHS, vec2(along(at) / 1.9, (at.z - 82.0) / 2.9)) {
            Some(b'#') => BULLION,
            Some(_) => DAZZLE,
            None if along(at).abs() > at.xy().abs().max_element() - 1.6 => BULLION,
            None => NAVY,
        });
    let brazier = Machine::new().drum([4, 12], [1.2, 2.4], GILT).drum([12, 18], [2.0, 0.3], BULB);
    let needle = plinth()
        .dotted(&[[-12, 12, 0], [12, 12, 0], [12, -12, 0]], brazier)
        .shaft([4, 28], [11, 10], Coat::Pattern(|at, _| coursed(SAND, at, 4.62)))
        .shaft([28, 32], [12; 2], BULLION)
        .shaft([32, 132], [10, 7], CARVED)
        .with(moment.until(2, Machine::new().shaft([132, 155], [8, 0], BULLION)));
    bitten(needle, moment, [[9, -5, 122], [-2, 7, 130]])
}

fn ice_tower(moment: Moment) -> Machine {
    const GLAZED: Coat = Coat::Pattern(|at, _| match (round(at, 4.0), at.z.rem_euclid(22.0)) {
        (across, up) if is_arch(across, up - 8.0, 1.7, 9.0) => WARM,
        (across, up) if is_arch(across, up - 7.0, 3.0, 12.0) => NAVY,
        _ => coursed(ICE, at, 5.5),
    });
    let turret = |height: i32, radius: f32| {
        Machine::new().drum([4, height], [radius; 2], GLAZED).drum(
            [height, height + 4 * radius as i32],
            [radius + 1.5, 0.3],
            BULLION,
        )
    };
    let castle = plinth()
        .drum([4, 66], [12.0, 11.0], GLAZED)
        .drum([64, 68], [11.0, 14.0], BULLION)
        .drum([68, 108], [8.5; 2], GLAZED)
        .with(moment.until(2, Machine::new().drum([106, 112], [8.5, 11.5], MARBLE)))
        .with(moment.until(
            2,
            Machine::new().drum([112, 152], [11.0, 0.3], BULLION).ball([0, 0, 153], 1.8, BULB),
        ))
        .with(turret(62, 4.5).at([-10, 10, 0]))
        .with(turret(moment.pick([78, 78, 40]), 4.5).at([10, -10, 0]))
        .with(turret(22, 4.5).at([10, 10, 0]));
    bitten(castle, moment, [[9, -2, 114], [-2, 6, 108]])
}

/// Tiers of neon under a golden diamond.
fn spire(moment: Moment) -> Machine {
    const STRIPS: Coat = Coat::Pattern(|at, _| match along(at).abs() {
        ..1.2 => PINK_NEON,
        3.5..6.5 if band(at.z, 5.77) < 0.5 => BLUE_NEON,
        _ => PLUM,
    });
    let gem = Machine::new()
        .wedge([0, 0, 0], [0, 0, 20], [20, 20], BULLION)
        .shaft([20, 40], [10, 0], BULLION)
        .with(hoop(17.5, 20.0, 0.8, PINK_BULB));
    let tower =
        plinth().each([(4, 44, 12), (47, 78, 9), (81, 106, 6)], |tower, (foot, top, half)| {
            tower.shaft([foot, top], [half; 2], STRIPS).shaft(
                [top, top + 3],
                [half + 1; 2],
                BULLION,
            )
        });
    let crowned = tower
        .drum([108, 120], [3.0, 1.5], GILT)
        .with(gem.leaning(0, moment.pick([0.0, 0.0, -0.16])).at([0, 0, 115]));
    bitten(crowned, moment, [[10, -6, 76], [8, 0, 144]])
}
