//! A stadium on match night, with a wave going round its stands.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "stadium",
    side: 5,
    height: 110,
    frames: 6,
    design: Design { build, cracks: &[[-34, -24], [58, -14], [14, -28], [-66, -8]] },
    ruin,
};

const RADIUS: f32 = 80.0;
/// The two teams' supporters take turns at the blocks of seats.
const SHIRTS: [[u32; 4]; 2] =
    [[0xffd24a, 0xffd24a, 0xe0a434, 0xfff4e0], [0x54a4f4, 0x4468d4, 0x54a4f4, 0xf078c4]];
const SCORE: &[&str] = &["###     # ", "  #    ## ", "### ##  # ", "#       # ", "###    ###"];

/// People are drawn on the screen's own grid, two pixels by three, to stay crisp.
const CROWD: Coat = Coat::Pattern(|at, phase| {
    let turns = bearing(at.xy());
    let is_up = band(2.0 * turns - phase, 1.0) < 0.2;
    let spot = on_screen(at).floor().as_ivec2();
    let column = spot.x.div_euclid(3);
    let height = spot.y + 2 * column - i32::from(is_up);
    let luck = chance(&[column, height.div_euclid(4)]);
    let shirt = Coat::Lit(rgb(SHIRTS[(10.0 * turns + 0.75) as usize % 2][(4.0 * luck) as usize]));
    match (spot.x.rem_euclid(3), height.rem_euclid(4)) {
        _ if at.z < 6.5 => NAVY,
        _ if (22.5..28.0).contains(&at.z) => {
            if band(20.0 * turns - phase, 1.0) < 0.5 {
                BLUE_NEON
            } else {
                NAVY
            }
        }
        _ if at.z > 50.0 => BULLION,
        _ if round(at, 10.0).abs() < 1.3 => MARBLE,
        (0, 2 | 3) if is_up => Coat::Lit(rgb(0xfff4e0)),
        (0, _) | (_, 3) => Coat::Lit(rgb(0x2c2060)),
        (_, 2) => Coat::Lit(rgb(if band(luck, 0.1) < 0.6 { 0xf4c8a0 } else { 0xb07c5c })),
        _ => shirt,
    }
});
const FACADE: Coat = Coat::Pattern(|at, _| match (round(at, 36.0), at.z) {
    (_, 19.0..21.5) => BULLION,
    (_, 21.5..) if at.xy().length() < RADIUS - 3.0 => NAVY,
    (across, up) if is_arch(across, up - 3.0, 3.0, 12.0) => WARM,
    (across, up) if is_arch(across, up - 2.0, 4.6, 15.0) => NAVY,
    _ => MARBLE,
});
const PITCH: Coat = Coat::Pattern(|at, _| {
    let place = at.xy().abs();
    let is_edge = (-1.5..0.0).contains(&(place - vec2(38.0, 25.0)).max_element());
    let is_box = (-1.5..0.0).contains(&(26.0 - place.x).max(place.y - 13.0)) && place.x < 38.0;
    let is_middle = place.x < 0.8 && place.y < 25.0 || (place.length() - 8.0).abs() < 0.8;
    if is_edge || is_box || is_middle {
        MARBLE
    } else {
        shaded(GREEN, if band(at.x, 14.0) < 0.5 { 0.7 } else { 0.0 })
    }
});
const BOARD: Coat =
    Coat::Pattern(|at, _| letter(SCORE, at.xz() / vec2(2.0, 2.31)).map_or(BLACK, |_| WARM));
const LAMPS: Coat =
    Coat::Pattern(
        |at, _| if band(at.x, 4.0) < 0.25 || band(at.z, 4.6) < 0.25 { WARM } else { DAZZLE },
    );
const SEATS: Coat = Coat::Pattern(|at, _| NAVY.dimmed_if(band(at.xy().length(), 4.0) < 0.5));

fn floodlight(height: i32, lamps: Coat) -> Machine {
    let bank =
        Machine::new().block([-10, -2, -8], [10, 1, 8], NAVY).block([-8, 0, -7], [8, 2, 7], lamps);
    Machine::new().drum([0, height], [2.6, 1.4], MARBLE).with(bank.at([0, 1, height]).facing_eye())
}

/// The upper tier sweeps down towards the eye, to leave the pitch in view.
fn bowl() -> Machine {
    let sky =
        Machine::new().block([-120, -120, 0], [120, 120, 90], MARBLE).rolled(-0.5).at([0, 0, 16]);
    Machine::new()
        .drum([22, 52], [RADIUS; 2], FACADE)
        .without(Machine::new().drum([21, 53], [64.0, 78.0], CROWD))
        .without(sky.facing_eye())
        .drum([2, 23], [RADIUS - 2.0, RADIUS], FACADE)
        .without(Machine::new().drum([4, 24], [47.0, 77.0], CROWD))
}

fn build(moment: Moment) -> Machine {
    let goal = Machine::new()
        .limb([37, -7, 12], [37, 7, 12], [HAIR; 2], SPARK)
        .paired(Machine::new().limb([37, 7, 5], [37, 7, 12], [HAIR; 2], SPARK));
    let players = Machine::new().each(0..10, |teams, player| {
        let luck = |key| 2.0 * chance(&[player, key]) - 1.0;
        let place = vec3(30.0 * luck(0) - 4.0, 19.0 * luck(1) - 3.0, 0.0)
            + polar(moment.phase + luck(2), 2.0, 6.0);
        let kit = if player % 2 == 0 { GILT } else { ROSE };
        teams.strut(place, place + Vec3::Z * 2.0, 1.1, kit)
    });
    let scoreboard = Machine::new()
        .block([-15, -2, -9], [15, 1, 9], BULLION)
        .block([-13, 0, -7], [13, 2, 7], moment.pick([BOARD, BOARD, BLACK]))
        .pitched(moment.pick([0.0, 0.0, 0.35]));
    let flags = Machine::new().each([11, 12, 13, 17, 18, 19], |flags, step| {
        let flutter = (2.0 * wave(moment.phase + step as f32 / 3.0)) as i32;
        let flag = Machine::new().limb([0; 3], [0, 0, 16], [HAIR; 2], WIRE).cone(
            [1, 0, 13],
            [9, 0, 13 + flutter],
            [2.6, 0.4],
            if step % 2 == 0 { ROSE } else { BULLION },
        );
        flags.with(flag.facing_eye().shifted(polar(
            step as f32 / 24.0,
            79.0,
            if step % 8 == 3 { 42.0 } else { 50.0 },
        )))
    });
    let flicker = if moment.phase < 0.5 { LAMPS } else { GLASS };
    bowl()
        .without(moment.since(1, bite([24, -68, 44], 18.0, GUTTED)))
        .without(moment.since(1, bite([34, 70, 22], 13.0, GUTTED)))
        .without(moment.since(2, bite([-68, 12, 42], 24.0, GUTTED)))
        .without(moment.since(2, bite([74, 8, 18], 20.0, GUTTED)))
        .without(moment.since(2, bite([-24, 72, 20], 16.0, GUTTED)))
        .with(forecourt(5))
        .drum([2, 5], [48.5; 2], PITCH)
        .radial(2, goal)
        .with(moment.until(2, players.with(flags)))
        .with(scoreboard.at([0, -76, 61]).facing_eye())
        .with(
            floodlight(88, moment.pick([LAMPS, LAMPS, flicker]))
                .leaning(0, moment.pick([0.0, 0.0, 0.2]))
                .at([-77, -28, 0]),
        )
        .with(
            floodlight(88, moment.pick([LAMPS, flicker, GLASS]))
                .leaning(0, moment.pick([0.0, 0.12, 0.3]))
                .at([-28, -77, 0]),
        )
        .with(
            floodlight(92, moment.pick([LAMPS, LAMPS, GLASS]))
                .leaning(0, moment.pick([0.0, 0.0, 0.35]))
                .at([-64, 62, 0]),
        )
        .with(floodlight(92, LAMPS).at([62, -64, 0]))
        .with(moment.since(2, debris(18, 34, &[MARBLE, NAVY]).lifted(3.0)))
}

fn ruin() -> Machine {
    Machine::new()
        .drum([2, 14], [RADIUS - 2.0, RADIUS - 1.0], ASHLAR)
        .without(Machine::new().drum([3, 15], [47.0, 75.0], SEATS))
        .each(0..9, |bowl, gap| {
            let at = polar(gap as f32 / 9.0 + 0.06 * chance(&[gap]), 73.0, 14.0).as_ivec3();
            bowl.without(bite(at.into(), 11.0 + 7.0 * chance(&[gap, 1]), SLATE))
        })
        .with(pavement(5))
        .drum([2, 4], [48.5; 2], PITCH)
        .with(floodlight(70, GLASS).yawed(PI / 4.0).rolled(1.5).yawed(0.9).at([-30, 40, 8]))
        .with(debris(50, 68, &[MARBLE, NAVY, GILT]).lifted(2.0))
}
