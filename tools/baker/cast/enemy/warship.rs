//! The destroyer: a long knife of a hull, three turrets, two raked funnels and a mast.

use std::f32::consts::PI;

use glam::vec2;

use super::beat::Beat;
use super::spares::{FOAM, gun};
use crate::cast::easel::palette::faded;
use crate::cast::easel::shape::mottle;
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;

const WAKE: Coat = Coat::Haze(|at, phase| {
    let inset = (43.0 - at.x).max(0.0).sqrt() * 2.0 - at.y.abs();
    let froth = mottle(vec2(4.0 * band(at.x + 15.0 * phase, 15.0), at.y / 1.5), 5);
    let thinning = (-at.x - 32.0).max(0.0) / 32.0 + inset.min(4.0) / 14.0;
    (inset > 0.0 && froth > thinning).then_some(faded(FOAM, 0.8 - 0.6 * thinning))
});

pub fn warship(beat: Beat) -> Machine {
    let ship = hull()
        .with(turret(beat).at([23, 0, 10]))
        .tube([11, 0, 9], [11, 0, 15], 5.0, IRON)
        .with(turret(beat).at([11, 0, 15]))
        .with(turret(beat).yawed(PI).at([-28, 0, 10]))
        .loaf([-22, -6, 9], [5, 6, 15], 1.0, IVORY)
        .with(bridge(beat).at([-1, 0, 14]))
        .with(funnel().at([-10, 0, 14]))
        .with(funnel().at([-18, 0, 12]));
    // A wreck goes down by the stern.
    let trim = beat.key([0.012 * beat.sway(0.0), 0.0, 0.2]);
    ship.pitched(trim).block([-54, -22, -1], [44, 22, 0], WAKE)
}

fn hull() -> Machine {
    const SIDE: Coat = Coat::Pattern(|at, _| match at.z {
        ..2.0 => IRON,
        8.3.. => ORANGE,
        _ if band(at.x - 0.8 * at.z, 44.0) > 0.42 && band(at.x - 0.8 * at.z, 44.0) < 0.52 => IVORY,
        4.5..6.2 if band(at.x, 6.0) < 0.28 && at.x < 16.0 => LAMP,
        _ => RED,
    });
    const DECK: Coat = Coat::Pattern(|at, _| {
        let out = vec2((at.x + 6.0) / 45.0, at.y / 9.0).length();
        if out > 1.0 { ORANGE } else { STEEL.dimmed_if(true) }
    });
    let above = Machine::new().block([-60, -14, 10], [60, 14, 40], DECK);
    Machine::new()
        .egg([-6, 0, 11], [48.0, 10.5, 19.0], SIDE)
        .without(above.block([-60, -14, -12], [-39, 14, 12], RED))
        .limb([36, 0, 2], [44, 0, 12], [1.6, 1.2], RED)
}

fn turret(beat: Beat) -> Machine {
    let barrel = gun(15, 1.2).pitched(beat.key([0.12, 0.85, -0.15])).at([2, 2, 3]);
    Machine::new().wedge([-5, -6, 0], [6, 6, 6], [7, 9], RED).paired(barrel)
}

fn bridge(beat: Beat) -> Machine {
    let radar = Machine::new().loaf([-1, -5, 0], [1, 5, 3], 0.6, ORANGE);
    let mast = Machine::new()
        .limb([0, 0, 0], [0, 0, 14], [1.3, 0.8], STEEL)
        .limb([0, -6, 7], [0, 6, 7], [0.7; 2], STEEL)
        .with(radar.yawed(PI * beat.phase).at([0, 0, 13]));
    Machine::new()
        .wedge([-5, -5, 0], [5, 5, 11], [8, 9], IVORY)
        .loaf([-3, -7, 10], [6, 7, 14], 0.6, GLASS)
        .loaf([-4, -7, 14], [6, 7, 16], 0.6, RED)
        .with(mast.pitched(beat.key([0.08, 0.08, 1.1])).at([-1, 0, 15]))
}

fn funnel() -> Machine {
    const BANDS: Coat = Coat::Pattern(|at, _| match at.z {
        12.0.. => IRON,
        9.0.. => IVORY,
        _ => RED,
    });
    Machine::new()
        .tube([0, 0, 0], [0, 0, 14], 3.4, BANDS)
        .egg([0, 0, 14], [2.3, 2.3, 0.5], BLACK)
        .pitched(0.22)
}
