//! The rocket lorry: a low cab under a rack of rockets far too big for it.

use super::beat::Beat;
use super::spares::wheel;
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

pub fn launcher(beat: Beat) -> Machine {
    let side = Machine::new()
        .each([-14, -5, 12], |side, x| side.with(wheel(4).at([x, 10, 0])))
        .ball([19, 5, 7], 1.3, LAMP)
        .limb([-17, 6, 7], [-20, beat.key([8, 13, 13]), beat.key([6, 1, 1])], [1.5; 2], ORANGE);
    let body = Machine::new()
        .loaf([-19, -8, 5], [10, 8, 10], 1.0, RED)
        .wedge([7, -8, 4], [20, 8, 15], [9, 14], RED)
        .wedge([10, -8, 10], [19, 8, 13], [8, 15], GLASS)
        .block([18, -8, 3], [21, 8, 6], HAZARD)
        .limb([-2, 0, 9], [-6, 0, beat.key([13, 23, 10])], [2.0, 1.4], STEEL)
        .with(rack(beat).pitched(beat.key([0.2, 0.85, 0.05])).at([-16, 0, 12]));
    body.lifted(beat.judder()).paired(side)
}

/// Hinged at the origin. A wreck has fired all but one.
fn rack(beat: Beat) -> Machine {
    let places = [[-7, 4], [0, 4], [7, 4], [-4, 10], [4, 10]];
    let rockets = places.into_iter().take(beat.key([5, 5, 1]));
    Machine::new()
        .block([-2, -9, -1], [18, 9, 1], IRON)
        .paired(Machine::new().wedge([3, 10, -1], [15, 12, 7], [6, 2], RED))
        .each(rockets, |rack, [y, z]| rack.with(rocket(beat).at([0, y, z])))
}

fn rocket(beat: Beat) -> Machine {
    const CASE: Coat = Coat::Pattern(|at, _| if (7.0..11.0).contains(&at.x) { RED } else { IVORY });
    const LIT: Coat =
        Coat::Pattern(|at, phase| if at.x > 23.5 - 2.0 * phase { MUZZLE } else { EMBER });
    let nose = beat.key([RED, LIT, RED]);
    Machine::new()
        .tube([-2, 0, 0], [19, 0, 0], 2.9, CASE)
        .cone([18, 0, 0], [20, 0, 0], [3.2; 2], IRON)
        .cone([20, 0, 0], [29, 0, 0], [3.4, 0.4], nose)
        .cone([-5, 0, 0], [0, 0, 0], [3.4, 2.4], ORANGE)
        .egg([-5, 0, 0], [0.6, 2.0, 2.0], beat.key([BLACK, LAMP, BLACK]))
}
