//! A cathedral's tower, and its great bell.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "belfry",
    side: 3,
    height: 190,
    frames: 6,
    design: Design { build, cracks: &[[-27, 14], [22, 28], [-23, 98], [8, 52]] },
    ruin,
};

/// The floor of the bell's chamber, and its ceiling.
const CHAMBER: [i32; 2] = [92, 154];

const TOWER: Coat = Coat::Pattern(|at, _| {
    let across = along(at);
    let dial = vec2(along(at), at.z - 68.0);
    let is_hand = dial.x.abs() < 1.0 && (-1.0..9.0).contains(&dial.y)
        || dial.y.abs() < 1.0 && (0.0..6.5).contains(&dial.x);
    let is_clock = at.x > at.y;
    match dial.length() {
        ..11.0 if is_clock => {
            if is_hand {
                BLACK
            } else {
                WARM
            }
        }
        ..3.0 => WARM,
        ..11.0 if band(bearing(dial) * 8.0, 1.0) < 0.22 => NAVY,
        ..7.0 => PINK_NEON,
        ..11.0 => BLUE_NEON,
        ..12.4 => NAVY,
        ..14.4 => BULLION,
        _ if is_arch(across, at.z, 7.0, 30.0) => {
            if across.abs() < 0.8 {
                NAVY
            } else {
                WARM
            }
        }
        _ if is_arch(across, at.z, 9.0, 34.0) => NAVY,
        _ if is_arch(across, at.z, 11.5, 38.0) => GILT,
        _ if (44.0..47.0).contains(&at.z) => GILT,
        _ => ASHLAR,
    }
});
const AISLE: Coat = Coat::Pattern(|at, _| match repeated(along(at), 11.0) {
    across if is_arch(across, at.z - 10.0, 2.4, 18.0) => {
        if at.z > 20.0 {
            PINK_NEON
        } else {
            BLUE_NEON
        }
    }
    across if is_arch(across, at.z - 8.5, 3.8, 22.0) => NAVY,
    _ => ASHLAR,
});
const SLATES: Coat =
    Coat::Pattern(|at, _| shaded(NAVY, if band(at.z, 4.6) < 0.3 { 0.8 } else { 0.0 }));
const SPIRE: Coat = Coat::Pattern(|at, _| if band(at.z, 15.0) < 0.16 { BULLION } else { SLATES });
const BRONZE: Coat = Coat::Pattern(|at, _| {
    BULLION.dimmed_if((-27.0..-25.0).contains(&at.z) || (-12.0..-10.5).contains(&at.z))
});

/// Hangs from the origin, and is 34 deep.
fn bell() -> Machine {
    Machine::new()
        .ball([0, 0, -1], 3.0, GILT)
        .ball([0, 0, -11], 9.0, BRONZE)
        .drum([-24, -11], [11.2, 9.0], BRONZE)
        .drum([-32, -24], [16.0, 11.2], BRONZE)
        .drum([-34, -32], [16.5; 2], BRONZE)
}

fn pinnacle(height: i32) -> Machine {
    Machine::new().shaft([0, height], [3; 2], LIMESTONE).shaft(
        [height, height + 15],
        [4, 0],
        BULLION,
    )
}

/// It faces the eye, for a corner would hide the bell.
fn chamber(moment: Moment) -> Machine {
    let [floor, ceiling] = CHAMBER;
    let opening = Machine::new().block([-20, -12, floor + 3], [20, 30, ceiling - 20], PLUM).tube(
        [0, -12, ceiling - 21],
        [0, 30, ceiling - 21],
        20.0,
        PLUM,
    );
    let swing = moment.pick([0.14, 0.2, 0.08]) * moment.sway() + moment.pick([0.0, 0.0, 0.3]);
    let hung = bell().ball([0, 4, -37], 3.0, GILT).pitched(swing);
    Machine::new()
        .block([-26, -16, floor], [26, 16, ceiling], ASHLAR)
        .wedge([-26, -16, ceiling], [26, 16, ceiling + 18], [0, 32], ASHLAR)
        .tube([0, 0, ceiling - 21], [0, 17, ceiling - 21], 22.5, GILT)
        .without(opening)
        .each([-27, 27], |stage, x| {
            stage.limb([x, 16, ceiling], [0, 16, ceiling + 19], [1.6; 2], BULLION)
        })
        .ball([0, 16, ceiling + 8], 2.6, WARM)
        .with(pinnacle(8).at([-24, 12, ceiling]))
        .with(moment.until(1, pinnacle(8).at([24, 12, ceiling])))
        .without(moment.since(1, bite([25, 12, ceiling], 10.0, SLATE)))
        .without(moment.since(2, bite([-24, 12, floor + 24], 10.0, SLATE)))
        .limb([0, 10, ceiling - 3], [0, 10, ceiling - 12], [1.5; 2], IRON)
        .with(hung.at([0, 10, ceiling - moment.pick([11, 11, 15])]))
        .facing_eye()
}

fn build(moment: Moment) -> Machine {
    let [floor, ceiling] = CHAMBER;
    let chapel = Machine::new()
        .block([-14, -17, 2], [14, 17, 36], AISLE)
        .wedge([-15, -19, 36], [15, 19, 58], [30, 0], SLATES)
        .limb([-15, 0, 58], [14, 0, 58], [1.2; 2], BULLION)
        .with(pinnacle(38).at([-13, 17, 2]));
    let spire = Machine::new()
        .shaft([ceiling + 10, 214], [12, 0], SPIRE)
        .ball([0, 0, 212], 3.0, BULLION)
        .drum([213, 223], [1.4, 0.4], BULLION);
    let top = moment
        .until(2, spire.leaning(ceiling, moment.pick([0.0, 0.15, 0.0])))
        .with(moment.since(
            2,
            Machine::new().shaft([ceiling + 10, 190], [12, 6], SPIRE).without(bite(
                [4, -4, 188],
                14.0,
                GUTTED,
            )),
        ))
        .with(chamber(moment));
    let buttress = Machine::new()
        .shaft([2, 48], [6, 5], ASHLAR)
        .shaft([48, floor - 6], [4; 2], ASHLAR)
        .shaft([48, 51], [6, 4], GILT);
    let church = Machine::new()
        .with(chapel.clone().at([-38, 0, 0]))
        .with(chapel.mirrored().yawed(FRAC_PI_2).at([0, -38, 0]))
        .shaft([2, floor - 4], [23; 2], TOWER)
        .dotted(&[[22, 22, 0], [-22, 22, 0], [22, -22, 0]], buttress)
        .shaft([floor - 6, floor - 3], [26; 2], LIMESTONE)
        .shaft([floor - 3, floor - 1], [27; 2], GILT)
        .shaft([floor - 3, floor], [25; 2], SLATES)
        .with(pinnacle(10).leaning(0, moment.pick([0.0, -0.35, -0.6])).at([-23, 23, floor]))
        .with(moment.until(1, pinnacle(10).at([23, -23, floor])))
        .without(moment.since(1, bite([-8, 24, 46], 11.0, GUTTED)))
        .without(moment.since(1, bite([-40, 10, 46], 11.0, GUTTED)))
        .without(moment.since(2, bite([24, 14, 74], 15.0, GUTTED)))
        .without(moment.since(2, bite([12, -40, 44], 14.0, GUTTED)));
    top.leaning(floor, moment.pick([0.0, 0.0, -0.07]))
        .with(church)
        .at([8, 8, 0])
        .with(forecourt(3))
        .with(moment.since(2, debris(12, 40, &[LIMESTONE, NAVY])))
}

pub fn fallen(cell: Cell) -> Machine {
    let rock = 0.26 * wave(cell.phase());
    bell().at([0, 0, 34]).leaning(0, rock).lifted(16.0 * rock.abs())
}

fn ruin() -> Machine {
    let walls = Machine::new()
        .shaft([2, 15], [23; 2], ASHLAR)
        .block([-52, -17, 2], [-20, 17, 10], ASHLAR)
        .block([-17, -52, 2], [17, -20, 10], ASHLAR)
        .without(Machine::new().shaft([3, 20], [18; 2], PAVING))
        .without(Machine::new().block([-48, -13, 3], [30, 13, 20], PAVING).block(
            [-13, -48, 3],
            [13, 30, 20],
            PAVING,
        ))
        .each(
            [[22, 6], [-4, 22], [-50, 12], [-34, -16], [14, -48], [-16, -30]],
            |walls, [x, y]| walls.without(bite([x, y, 13], 10.0, LIMESTONE)),
        );
    walls
        .at([8, 8, 0])
        .with(pavement(3))
        .with(
            Machine::new().shaft([0, 48], [8, 0], SPIRE).pitched(-1.62).yawed(2.7).at([24, -10, 7]),
        )
        .with(debris(36, 40, &[LIMESTONE, LIMESTONE, NAVY, ROSE, GILT]))
}
