//! The army beyond the tank. Each look is one function from a `Beat` to a machine, and gives three
//! sheets: moving, warning of an attack, and wrecked.

mod aircraft;
mod beat;
mod bomber;
mod bulwark;
mod dozer;
mod drill;
mod hovercraft;
mod launcher;
mod mecha;
mod pageant;
mod spares;
mod vehicles;
mod walker;
mod warship;
mod zeppelin;

use self::beat::Beat;
use super::easel::cell::{Cell, Frame};
use super::easel::shape::mottle;
use super::workshop::coat::{BLACK, CINDER, Coat, STEEL, band};
use super::workshop::machine::Machine;
use super::workshop::photo::{Mood, photo};
use crate::recipe::Recipe;
use crate::studio::chain::Chain;

type Design = fn(Beat) -> Machine;

/// What the looks of one size share.
struct Class {
    frame: Frame,
    facings: u32,
    /// The holes blown in a wreck: a centre and a radius each.
    holes: &'static [([i32; 3], f32)],
    /// Each look's name and number of frames.
    looks: &'static [(&'static str, u32, Design)],
}

const WRECK_FACINGS: u32 = 8;

const TROOPS: Class = Class {
    frame: Frame::new([72, 60], [36, 40]),
    facings: 16,
    holes: &[([4, -4, 12], 5.5), ([-8, 5, 9], 4.0)],
    looks: &[
        ("helicopter", 3, aircraft::helicopter),
        ("jet", 2, aircraft::jet),
        ("jeep", 2, vehicles::jeep),
        ("artillery", 2, vehicles::artillery),
        ("gunboat", 3, vehicles::gunboat),
        ("hunter", 2, vehicles::hunter),
        ("truck", 2, vehicles::truck),
    ],
};

const BOSSES: Class = Class {
    frame: Frame::new([144, 140], [72, 104]),
    facings: 8,
    holes: &[
        ([-12, 10, 36], 12.0),
        ([-20, 4, 44], 9.0),
        ([6, -16, 24], 9.0),
        ([-12, 12, 23], 11.0),
    ],
    looks: &[
        ("dozer", 3, dozer::dozer),
        ("hovercraft", 3, hovercraft::hovercraft),
        ("drill", 3, drill::drill),
        ("zeppelin", 3, zeppelin::zeppelin),
        ("mecha", 4, mecha::mecha),
    ],
};

/// This class and the two after it answer the giant and the titan.
const ARMOUR: Class = Class {
    frame: Frame::new([120, 84], [60, 56]),
    facings: 16,
    holes: &[([16, -9, 30], 9.0), ([-8, 7, 14], 6.0), ([13, 6, 11], 4.5)],
    looks: &[("bulwark", 2, bulwark::bulwark), ("launcher", 2, launcher::launcher)],
};

const FLEET: Class = Class {
    frame: Frame::new([124, 92], [62, 60]),
    facings: 16,
    holes: &[([-4, 20, 10], 8.0), ([6, -6, 12], 7.0), ([-14, 4, 16], 7.0), ([24, 8, 9], 5.5)],
    looks: &[("bomber", 2, bomber::bomber), ("warship", 3, warship::warship)],
};

const WALKERS: Class = Class {
    frame: Frame::new([136, 176], [68, 140]),
    facings: 8,
    holes: &[([8, -10, 29], 9.0), ([16, 12, 26], 6.0)],
    looks: &[("walker", 9, walker::walker)],
};

const LOADS: Class = Class {
    frame: Frame::new([96, 88], [48, 60]),
    facings: 16,
    holes: &[([-6, 4, 22], 8.0), ([10, -5, 12], 5.0)],
    looks: &[("float", 4, pageant::float), ("carrier", 2, pageant::carrier)],
};

/// As tall as a titan.
const COLOSSI: Class = Class {
    frame: Frame::new([392, 372], [196, 284]),
    facings: 8,
    holes: &[([-32, 27, 68], 32.0), ([16, -43, 54], 24.0)],
    looks: &[("colossus", 4, mecha::colossus)],
};

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for Class { frame, facings, holes, looks } in
        [TROOPS, BOSSES, ARMOUR, FLEET, WALKERS, LOADS, COLOSSI]
    {
        for &(name, frames, design) in looks {
            for (suffix, mood) in [("", Mood::Calm), ("-warn", Mood::Warning)] {
                let painter = move |cell| photo(&design(Beat::of(cell, mood)), cell, mood);
                recipes.push(frame.sheet(
                    format!("enemy/{name}{suffix}"),
                    [frames, facings],
                    painter,
                ));
            }
            let painter = move |cell| photo(&wreck(design, holes, cell), cell, Mood::Wrecked);
            recipes.push(frame.sheet(format!("enemy/{name}-wreck"), [1, WRECK_FACINGS], painter));
        }
    }
    recipes
}

/// Ribs and cinders.
const GUTS: Coat = Coat::Pattern(|at, _| match mottle(at.truncate() / 2.0 + at.z / 3.0, 9) {
    _ if band(at.x, 5.0) < 0.3 => STEEL,
    0.68.. => Coat::Lit(CINDER),
    _ => BLACK,
});

/// Holed, listing and sunk into the ground.
fn wreck(design: Design, holes: &[([i32; 3], f32)], cell: Cell) -> Machine {
    let blown = Machine::new().each(holes, |blown, &(at, radius)| blown.ball(at, radius, GUTS));
    design(Beat::of(cell, Mood::Wrecked)).rolled(0.16).pitched(-0.07).lifted(-2.0).without(blown)
}

#[test]
fn no_machine_is_cut_off_by_its_frame() {
    for recipe in recipes() {
        let [width, height] = recipe.layout.frame;
        let is_margin = |x: u32, y: u32| (x + 1) % width < 2 || (y + 1) % height < 2;
        let sheet = recipe.bake();
        let is_cut = sheet.enumerate_pixels().any(|(x, y, paint)| paint[3] > 0 && is_margin(x, y));
        assert!(!is_cut, "{}", recipe.name);
    }
}
