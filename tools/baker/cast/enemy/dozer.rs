//! The bulldozer: a bulldog of a machine, whose blade is its jutting lower jaw.

use super::beat::Beat;
use super::spares::{exhaust, glare, gun, track};
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;

pub fn dozer(beat: Beat) -> Machine {
    let jaw = blade().pitched(beat.key([0.0, 0.3, -0.05])).at([2, 0, 10]);
    let guard = track(26, 11, 15).at([-6, 25, 0]).loaf([-29, 13, 14], [14, 26, 18], 1.5, PLATED);
    jaw.paired(guard).with(bonnet().with(cab(beat)).lifted(beat.judder())).paired(ripper())
}

/// Hinged at the origin.
fn blade() -> Machine {
    const FACE: Coat = Coat::Pattern(|at, _| match at.z {
        3.0.. => HAZARD,
        _ => STEEL.dimmed_if(band(at.y + 0.5, 9.0) < 0.12),
    });
    let side = Machine::new()
        .limb([0, 27, 0], [26, 25, -2], [2.2; 2], ORANGE)
        .wedge([24, 26, -10], [37, 29, 9], [7, 3], RED)
        .cone([29, 26, 8], [32, 28, 21], [3.4, 0.4], IVORY)
        .each([4, 13, 22], |side, y| side.cone([32, y, -8], [42, y, -9], [2.8, 0.7], BARREL))
        .each([8, 17], |side, y| side.cone([29, y, 7], [30, y, 13], [2.4, 0.4], IVORY));
    Machine::new()
        .block([25, -27, -10], [35, 27, 8], FACE)
        .without(Machine::new().tube([41, -30, 2], [41, 30, 2], 12.0, FACE))
        .paired(side)
}

fn bonnet() -> Machine {
    const GRILLE: Coat = Coat::Pattern(|at, _| if band(at.y, 4.0) < 0.4 { BLACK } else { STEEL });
    let side = glare(4.6, IRON).yawed(0.4).at([19, 8, 30]).block([0, 13, 20], [12, 15, 27], VENTS);
    Machine::new()
        .loaf([-30, -15, 7], [18, 15, 23], 2.0, IRON)
        .loaf([-6, -14, 16], [21, 14, 35], 4.0, RED)
        .loaf([-4, -3, 30], [19, 3, 36], 1.0, IVORY)
        .loaf([18, -11, 12], [25, 11, 24], 2.0, GRILLE)
        .paired(side)
}

fn cab(beat: Beat) -> Machine {
    const WALLS: Coat = Coat::Pattern(|at, _| {
        let is_pillar = band(at.x + 6.0, 9.0) < 0.25 && at.y.abs() > 8.5 || at.y.abs() < 0.8;
        if (38.0..44.0).contains(&at.z) && !is_pillar { GLASS } else { RED }
    });
    let cannon = gun(28, 2.3).loaf([-9, -4, -5], [7, 5, 5], 2.5, ORANGE).block(
        [-6, 4, -2],
        [3, 6, 2],
        VENTS,
    );
    let side = cannon
        .pitched(beat.key([0.08, 0.4, -0.3]))
        .at([-14, 19, 31])
        .with(exhaust(beat, 28).at([-29, 8, 22]));
    Machine::new()
        .wedge([-27, -13, 20], [-3, 13, 46], [19, 21], WALLS)
        .loaf([-26, -12, 45], [-2, 12, 49], 1.6, ORANGE)
        .tube([-14, 0, 49], [-14, 0, 50], 4.0, IRON)
        .limb([-14, 0, 50], [-14, 0, 52], [2.4; 2], MUZZLE)
        .paired(side)
}

fn ripper() -> Machine {
    Machine::new().limb([-29, 7, 16], [-37, 7, 14], [2.6; 2], ORANGE).limb(
        [-38, 7, 13],
        [-39, 7, 3],
        [2.4, 0.6],
        STEEL,
    )
}
