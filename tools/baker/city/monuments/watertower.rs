//! A water tower, which springs leaks.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "watertower",
    side: 2,
    height: 125,
    frames: 4,
    design: Design { build, cracks: &[[18, 78], [-16, 78], [12, 102], [-6, 100]] },
    ruin,
};

const DROP: &[&str] = &[
    "    #    ",
    "    #    ",
    "   ###   ",
    "   ###   ",
    "  #####  ",
    " ####### ",
    " ####### ",
    "#########",
    "#o#######",
    "#o#######",
    " #oo#### ",
    "  #####  ",
];

const TANK: Coat = Coat::Pattern(|at, _| {
    let across = on_screen(at).x;
    let is_front = at.x + at.y > 0.0;
    match letter(DROP, vec2(across, at.z - 101.0) / 1.6) {
        Some(b'#') if is_front => NAVY,
        Some(_) if is_front => MARBLE,
        _ if at.z < 93.0 + 2.0 * wave(10.0 * bearing(at.xy())) => AZURE,
        _ => shaded(MARBLE, if round(at, 14.0).abs() > 6.0 { 0.5 } else { 0.0 }),
    }
});
const ROOF: Coat = Coat::Pattern(|at, _| GILT.dimmed_if(band(bearing(at.xy()) * 14.0, 1.0) < 0.2));
const WATER: Coat = Coat::Haze(|at, phase| {
    let is_foam = band(at.z + 12.0 * phase + 2.0 * (at.x - at.y), 12.0) < 0.4;
    Some(rgb(if is_foam { 0xe8f4ff } else { 0x6cb4ff }))
});
const PUDDLE: Coat = Coat::Haze(|at, phase| {
    let out = at.xy().length();
    let is_ripple = band(out - 6.0 * phase, 6.0) < 0.25;
    Some(faded(rgb(if is_ripple { 0xb8dcff } else { 0x4484d8 }), 0.85))
});

fn puddle(radius: f32) -> Machine {
    Machine::new().drum([2, 3], [radius; 2], PUDDLE)
}

/// A jet that leaves the tank at `height`, `turns` round it, and arches to the ground.
fn leak(turns: f32, height: f32, bore: f32, phase: f32) -> Machine {
    let at = |step: i32| {
        let share = step as f32 / 8.0;
        polar(turns, 28.0 + 6.0 * share, height - (height - 3.0) * share * share)
    };
    Machine::new()
        .each(0..8, |jet, step| jet.strut(at(step), at(step + 1), bore + 0.1 * step as f32, WATER))
        .with(puddle(7.0).shifted(at(8).with_z(0.0)))
        .with(steam(phase, Vec3::Z * 9.0, 4.0).shifted(at(8)))
}

fn build(moment: Moment) -> Machine {
    let post = |leg: i32, level: i32| {
        let buckle = if leg == 5 && level == 1 { moment.pick([0.0, 2.0, 9.0]) } else { 0.0 };
        polar(
            leg as f32 / 6.0 + 0.042,
            28.0 - 2.0 * level as f32 + buckle,
            3.0 + 26.0 * level as f32,
        )
    };
    let legs = Machine::new().each(0..18, |legs, bay| {
        let leg = bay % 6;
        let level = bay / 6;
        let next = (leg + 1) % 6;
        let legs = legs.strut(post(leg, level), post(leg, level + 1), 1.9, MARBLE);
        if chance(&[bay]) < moment.pick([0.0, 0.2, 0.55]) {
            return legs;
        }
        legs.strut(post(leg, level), post(next, level + 1), HAIR, GOLD_WIRE)
            .strut(post(leg, level + 1), post(next, level), HAIR, GOLD_WIRE)
            .strut(post(leg, level + 1), post(next, level + 1), 0.7, WIRE)
    });
    let bulbs = Machine::new().each(0..16, |ring, bulb| {
        let is_lit = (bulb + (moment.phase * 4.0) as i32) % 4 >= moment.pick([1, 2, 3]);
        let top = polar(bulb as f32 / 16.0, 33.0, 87.0);
        ring.strut(top.with_z(82.0), top, HAIR, GOLD_WIRE).orb(
            top,
            1.3,
            if is_lit { BULB } else { GOLD_WIRE },
        )
    });
    let roof = Machine::new()
        .drum([116, 118], [31.0; 2], NAVY)
        .drum([118, 136], [30.0, 2.0], ROOF)
        .ball([0, 0, 138], 3.4, BULLION)
        .ball([0, 0, 143], 1.5, BLINKER);
    let tank = Machine::new()
        .egg([0, 0, 82], [28.0, 28.0, 24.0], AZURE)
        .drum([82, 116], [29.0; 2], TANK)
        .with(
            roof.leaning(116, moment.pick([0.0, 0.05, -0.2])).lifted(moment.pick([0.0, 0.0, 3.0])),
        )
        .without(moment.since(1, bite([24, -12, 120], 10.0, NAVY)))
        .without(moment.since(2, bite([2, 28, 108], 10.0, NAVY)))
        .drum([80, 82], [33.5; 2], GILT)
        .with(bulbs);
    forecourt(2)
        .drum([2, 66], [4.0; 2], NAVY)
        .drum([2, 12], [10.0, 9.0], AZURE)
        .drum([12, 17], [11.0, 4.0], GILT)
        .with(legs)
        .with(tank.leaning(80, moment.pick([0.0, 0.0, 0.12])))
        .with(moment.since(1, leak(0.02, 98.0, 1.0, moment.phase)))
        .with(moment.since(2, leak(0.27, 102.0, 2.0, moment.phase)))
}

fn ruin() -> Machine {
    let shell = Machine::new()
        .drum([86, 98], [21.0, 23.0], TANK)
        .without(Machine::new().drum([88, 110], [19.0, 23.0], NAVY))
        .without(bite([18, 10, 96], 11.0, NAVY))
        .without(bite([-14, 14, 100], 8.0, NAVY));
    let stump = Machine::new().limb([28, 6, 2], [26, 6, 11], [1.9; 2], MARBLE);
    shell
        .at([-3, -3, -84])
        .with(pavement(2))
        .radial(6, stump)
        .with(puddle(17.0).at([-3, -3, 2]))
        .with(puddle(12.0).at([18, 14, 0]))
        .with(Machine::new().drum([0, 8], [12.0, 1.0], ROOF).leaning(0, -0.2).at([-14, 20, 4]))
        .with(debris(9, 26, &[AZURE, MARBLE, GILT]))
}
