//! The army beyond the tank. Each look is one function from a `Beat` to a machine, and gives three
//! sheets: moving, warning of an attack, and wrecked.

mod aircraft;
mod beat;
mod bomber;
mod bosses;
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
mod wreck;
mod zeppelin;

use self::beat::{Beat, Design};
use self::wreck::{Hole, wreck};
use super::easel::cell::Frame;
use super::workshop::photo::{Mood, photo};
use crate::recipe::Recipe;

/// What the looks of one size share.
struct Class {
    frame: Frame,
    facings: u32,
    /// Those blown in a wreck.
    holes: &'static [Hole],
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
            let painter = move |cell| {
                let whole = design(Beat::of(cell, Mood::Wrecked));
                photo(&wreck(whole, holes), cell, Mood::Wrecked)
            };
            recipes.push(frame.sheet(format!("enemy/{name}-wreck"), [1, WRECK_FACINGS], painter));
        }
    }
    recipes.extend(bosses::recipes());
    recipes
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
