//! A fort of red stone: a keep inside curtain walls, with a gun on each bastion.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "fort",
    side: 4,
    height: 92,
    frames: 4,
    design: Design { build, cracks: &[[22, -12], [-14, 50], [-2, -14], [16, 42]] },
    ruin,
};

/// From the middle of the yard to the outside of a wall.
const CURTAIN: i32 = 48;
const WALK: i32 = 26;
const BASTION_TOP: i32 = 38;
const KEEP_TOP: i32 = 88;
const KEEP_FOOT: [i32; 3] = [-8, -8, 0];
/// The nearest first, then left, right and farthest.
const CORNERS: [[i32; 3]; 4] = [[45, 45, 0], [-45, 45, 0], [45, -45, 0], [-45, -45, 0]];

const MASONRY: Coat = Coat::Pattern(|at, _| coursed(REDSTONE, at, 4.62));
const BASTION: Coat = Coat::Pattern(|at, _| match (round(at, 5.0).abs(), at.z) {
    (..1.0, 17.0..25.0) => WARM,
    (..2.2, 15.5..26.5) => UMBER,
    _ => MASONRY,
});
const KEEP: Coat = Coat::Pattern(|at, _| match (along(at).abs() - 7.5, at.z.rem_euclid(27.0)) {
    (across, up) if is_round_arch(across, up - 8.0, 2.0, 11.0) => WARM,
    (across, up) if is_round_arch(across, up - 6.5, 3.5, 14.0) => UMBER,
    _ => MASONRY,
});
const GATE: Coat = Coat::Pattern(|at, _| match at.x {
    across if is_round_arch(across, at.z, 7.0, 25.0) => {
        let is_portcullis =
            at.z > 13.0 && band(across, 4.243) < 0.34 || (16.0..17.2).contains(&at.z);
        if is_portcullis { BLACK } else { WARM }
    }
    across if is_round_arch(across, at.z, 8.6, 27.0) => UMBER,
    across if is_round_arch(across, at.z, 11.0, 29.5) => SAND,
    _ => MASONRY,
});
const LAWN: Coat =
    Coat::Pattern(|at, _| shaded(GREEN, if mottle(at.xy() / 8.0, 2) > 0.55 { 1.0 } else { 0.5 }));
const PLANKS: Coat = Coat::Pattern(|at, _| UMBER.dimmed_if(band(at.y, 4.0) < 0.3));

/// Merlons along y, standing on the origin: `each_way` on either side of the middle one.
fn battlement(each_way: i32) -> Machine {
    Machine::new().each(-each_way..=each_way, |wall, step| {
        wall.block([-2, 9 * step - 2, 0], [1, 9 * step + 3, 6], REDSTONE)
    })
}

/// Points along +x.
fn cannon() -> Machine {
    let wheel =
        Machine::new().tube([-1, 4, 5], [-1, 6, 5], 5.2, UMBER).ball([-1, 6, 5], 1.8, BULLION);
    Machine::new()
        .ball([-5, 0, 0], 4.2, STEEL)
        .cone([-5, 0, 0], [17, 0, 0], [4.2, 2.6], STEEL)
        .tube([16, 0, 0], [19, 0, 0], 3.6, BULLION)
        .tube([18, 0, 0], [20, 0, 0], 2.0, BLACK)
        .pitched(0.42)
        .lifted(10.0)
        .paired(wheel)
}

fn bastion() -> Machine {
    let merlon = Machine::new().block([12, -2, BASTION_TOP], [15, 3, BASTION_TOP + 5], REDSTONE);
    Machine::new()
        .drum([2, 12], [16.0, 13.0], MASONRY)
        .drum([12, BASTION_TOP - 6], [13.0; 2], BASTION)
        .drum([BASTION_TOP - 8, BASTION_TOP - 5], [14.0, 15.5], SAND)
        .drum([BASTION_TOP - 5, BASTION_TOP], [15.0; 2], REDSTONE)
        .tube([0, 0, BASTION_TOP], [0, 0, BASTION_TOP + 1], 11.0, SAND)
        .radial(9, merlon)
}

fn keep(moment: Moment) -> Machine {
    let turret = Machine::new()
        .drum([-16, -8], [1.0, 5.5], SAND)
        .drum([-8, 9], [5.5; 2], MASONRY)
        .drum([9, 11], [7.0; 2], BULLION)
        .drum([11, 26], [6.6, 0.3], NAVY);
    let pennant =
        Machine::new().drum([0, 54], [0.9; 2], MARBLE).ball([0, 0, 55], 2.0, BULLION).with(
            cloth(moment.phase, moment.pick([30, 22, 12]), [5.5, 0.8], BULLION)
                .at([1, 0, 47])
                .facing_eye(),
        );
    Machine::new()
        .shaft([2, KEEP_TOP - 6], [19; 2], KEEP)
        .shaft([KEEP_TOP - 9, KEEP_TOP - 5], [19, 22], SAND)
        .shaft([KEEP_TOP - 5, KEEP_TOP], [21; 2], REDSTONE)
        .shaft([KEEP_TOP, KEEP_TOP + 1], [17; 2], SAND)
        .radial(4, battlement(1).at([20, 0, KEEP_TOP]))
        .dotted(&[[-19, 19, KEEP_TOP], [-19, -19, KEEP_TOP]], turret.clone())
        .with(moment.until(1, turret.clone().at([19, -19, KEEP_TOP])))
        .with(moment.until(2, turret.at([19, 19, KEEP_TOP])))
        .without(moment.since(1, bite([19, -13, KEEP_TOP - 6], 15.0, GUTTED)))
        .without(moment.since(2, bite([16, 14, KEEP_TOP - 6], 21.0, GUTTED)))
        .with(pennant.leaning(0, moment.pick([0.0, 0.12, 0.5])).at([-2, -8, KEEP_TOP]))
        .leaning(0, moment.pick([0.0, 0.0, -0.06]))
        .at(KEEP_FOOT)
}

fn gatehouse() -> Machine {
    Machine::new()
        .block([-15, -7, 2], [15, 7, 38], GATE)
        .block([-16, -8, 34], [16, 8, 36], BULLION)
        .dotted(&[[0, 6, 38], [0, -6, 38]], battlement(1).yawed(FRAC_PI_2))
        .block([-7, 7, 2], [7, 17, 4], PLANKS)
        .each([-7, 7], |gate, x| gate.limb([x, 7, 24], [x, 16, 4], [HAIR; 2], GOLD_WIRE))
        .at([0, CURTAIN - 2, 0])
}

fn build(moment: Moment) -> Machine {
    let [near, left, right, _] = CORNERS;
    let wall = Machine::new()
        .block([CURTAIN - 9, -40, 2], [CURTAIN, 40, WALK], MASONRY)
        .block([CURTAIN - 8, -40, WALK - 3], [CURTAIN + 1, 40, WALK - 1], SAND)
        .with(battlement(3).at([CURTAIN - 1, 0, WALK]));
    let gun = |turns: f32| cannon().yawed(TAU * turns).lifted(BASTION_TOP as f32 + 1.0);
    let smoke = steam(moment.phase, vec3(6.0, 0.0, 24.0), 6.0).at([20, 0, BASTION_TOP + 20]);
    keep(moment)
        .radial(4, wall)
        .dotted(&CORNERS, bastion())
        .with(gatehouse())
        .without(moment.since(1, bite([48, -4, 24], 15.0, GUTTED)))
        .without(moment.since(1, bite([-46, 56, 38], 11.0, GUTTED)))
        .without(moment.since(2, bite([46, 4, 14], 18.0, GUTTED)))
        .without(moment.since(2, bite([48, 50, 38], 19.0, GUTTED)))
        .without(moment.since(2, bite([-12, 50, 38], 13.0, GUTTED)))
        .with(moment.until(2, gun(-0.04).at(near)))
        .with(gun(0.35).at(left))
        .with(gun(-0.1).with(smoke).at(right))
        .shaft([0, 1], [65; 2], GILT)
        .shaft([0, 2], [63; 2], LAWN)
        .with(moment.since(2, debris(44, 58, &[REDSTONE, REDSTONE, SAND])))
}

fn ruin() -> Machine {
    let gaps =
        [[46, 0], [0, 46], [-46, 10], [8, -46], [52, 52], [-38, 54], [54, -38], [10, 6], [-22, 10]];
    Machine::new()
        .shaft([2, 10], [CURTAIN; 2], MASONRY)
        .without(Machine::new().shaft([1, 20], [CURTAIN - 8; 2], MASONRY))
        .dotted(&CORNERS, Machine::new().drum([2, 12], [15.0, 13.0], MASONRY))
        .without(Machine::new().dotted(&CORNERS, Machine::new().drum([5, 20], [9.0; 2], UMBER)))
        .with(Machine::new().shaft([2, 16], [19; 2], MASONRY).at(KEEP_FOOT))
        .without(Machine::new().shaft([4, 20], [14; 2], UMBER).at(KEEP_FOOT))
        .each(gaps, |walls, [x, y]| walls.without(bite([x, y, 13], 12.0, REDSTONE)))
        .with(pavement(4))
        .with(cannon().rolled(0.4).yawed(-0.5).at([24, 24, 2]))
        .with(debris(52, 56, &[REDSTONE, REDSTONE, SAND, NAVY]))
}
