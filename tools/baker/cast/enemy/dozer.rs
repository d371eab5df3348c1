//! The bulldozer: a bulldog of a machine, whose blade is its jutting lower jaw.

use super::beat::Beat;
use super::spares::{exhaust, glare, gun, track};
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

pub fn dozer(beat: Beat) -> Machine {
    let jaw = blade().pitched(beat.key([0.0, 0.3, -0.05])).at([2, 0, 10]);
    let jaw = beat.until_lost(2, jaw);
    let guard = track(26, 11, 15).at([-6, 25, 0]).loaf([-29, 13, 14], [14, 26, 18], 1.5, PLATED);
    jaw.paired(guard).with(bonnet().with(cab(beat)).lifted(beat.judder())).paired(ripper())
}

/// With a crane on its back.
pub fn demolisher(beat: Beat) -> Machine {
    let mount = Machine::new().tube([0, 0, -8], [0, 0, 2], 6.0, HAZARD);
    let raised = crane(beat).pitched(beat.key([0.0, 0.25, -0.5]));
    dozer(beat).with(mount.with(beat.until_lost(1, raised)).at([-24, 0, 52]))
}

/// A lattice boom from the origin, and the ball that swings from its tip.
pub fn crane(beat: Beat) -> Machine {
    let rail =
        Machine::new().limb([0, 4, 0], [52, 2, 0], [1.5, 1.1], GILT).each(0..6, |rail, bay| {
            let x = 8 * bay;
            rail.limb([x, 3, 0], [x + 4, 0, 5], [0.7; 2], GILT).limb(
                [x + 4, 0, 5],
                [x + 8, 3, 0],
                [0.7; 2],
                GILT,
            )
        });
    let boom = Machine::new().paired(rail).limb([2, 0, 5], [46, 0, 5], [1.1; 2], GILT).tube(
        [52, -3, 1],
        [52, 3, 1],
        3.4,
        RED,
    );
    let chain = Machine::new().each(1..5, |chain, link| chain.ball([0, 0, -3 * link], 1.4, STEEL));
    let ball = chain.ball([0, 0, -21], 8.5, IRON).tube([0, 0, -22], [0, 0, -20], 8.9, MUZZLE);
    let swing = beat.key([0.16 * beat.sway(0.0), 0.8, 0.3]);
    boom.pitched(0.42).with(ball.pitched(swing).at([48, 0, 22]))
}

/// Hinged at the origin.
pub fn blade() -> Machine {
    const FACE: Coat = Coat::Pattern(|at, _| match at.z {
        3.0.. => HAZARD,
        _ => STEEL.dimmed_if(band(at.y + 0.5, 9.0) < 0.12),
    });
    let side = Machine::new()
        .limb([0, 27, 0], [26, 25, -2], [2.2; 2], ORANGE)
        .wedge([24, 26, -10], [37, 29, 9], [7, 3], RED)
        .cone([29, 26, 8], [32, 28, 21], [3.4, 0.4], IVORY)
        .each([4, 13, 22], |side, y| side.cone([32, y, -8], [42, y, -9], [2.8, 0.7], BARREL))
        .cone([28, 15, 7], [29, 16, 16], [3.0, 0.4], IVORY);
    Machine::new()
        .block([25, -27, -10], [35, 27, 8], FACE)
        .without(Machine::new().tube([41, -30, 2], [41, 30, 2], 12.0, FACE))
        .paired(side)
}

fn bonnet() -> Machine {
    const GRILLE: Coat = Coat::Pattern(|at, _| match band(at.y + 0.5, 4.0) {
        _ if at.z > 25.0 => RED,
        ..0.3 => BLACK,
        _ => IVORY,
    });
    let side = glare(6).yawed(0.4).at([16, 8, 33]).block([-2, 13, 20], [10, 15, 27], VENTS).ball(
        [26, 3, 27],
        1.5,
        BLACK,
    );
    Machine::new()
        .loaf([-30, -15, 7], [18, 15, 23], 2.0, IRON)
        .loaf([-6, -14, 16], [18, 14, 37], 4.0, PLATED)
        .loaf([-3, -5, 34], [9, 5, 40], 1.0, VENTS)
        .loaf([14, -13, 14], [27, 13, 28], 3.0, GRILLE)
        .paired(side)
}

fn cab(beat: Beat) -> Machine {
    const WALLS: Coat = Coat::Pattern(|at, _| {
        let is_pillar = band(at.x + 6.0, 9.0) < 0.25 && at.y.abs() > 8.5 || at.y.abs() < 0.8;
        if (41.0..47.0).contains(&at.z) && !is_pillar { GLASS } else { RED }
    });
    const ROOF: Coat =
        Coat::Pattern(|at, _| if band(at.x - at.y.abs(), 10.0) < 0.35 { IRON } else { ORANGE });
    let cannon = gun(29, 2.7).loaf([-9, -5, -5], [7, 5, 5], 2.5, ORANGE).block(
        [-6, 4, -2],
        [3, 6, 2],
        VENTS,
    );
    let side = cannon
        .pitched(beat.key([0.2, 0.5, -0.3]))
        .at([-18, 20, 35])
        .tube([-18, 20, 17], [-18, 19, 32], 3.4, IRON)
        .ball([-30, 12, 19], 2.2, LAMP)
        .with(exhaust(beat, 30).at([-29, 10, 22]));
    Machine::new()
        .wedge([-27, -13, 20], [-3, 13, 49], [19, 21], WALLS)
        .loaf([-30, -7, 22], [-22, 7, 37], 1.0, HAZARD)
        .loaf([-26, -12, 48], [-3, 12, 52], 1.6, ROOF)
        .tube([-14, 0, 52], [-14, 0, 53], 4.0, IRON)
        .limb([-14, 0, 53], [-14, 0, 55], [2.4; 2], MUZZLE)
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
