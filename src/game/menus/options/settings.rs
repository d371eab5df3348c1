//! Every option: what it is called, what it does, and how it turns.

use crate::files::save::{Crt, Settings, Steering};
use crate::game::input::stepped;
use crate::rules::content::Difficulty;
use crate::rules::sim::Assists;

pub(crate) struct Setting {
    /// Of its name in the catalogue. Any help is under the same key with `.help`.
    pub key: &'static str,
    /// Turns it by -1, 0 or 1, and says what it is then: a figure, or a key of the catalogue.
    pub turn: fn(&mut Settings, i32) -> String,
}

pub(crate) const TABS: [(&str, &[Setting]); 5] = [
    ("tab.game", &GAME),
    ("tab.picture", &PICTURE),
    ("tab.sound", &SOUND),
    ("tab.controls", &CONTROLS),
    ("tab.files", &[]),
];

const DIFFICULTIES: [(Difficulty, &str); 3] = [
    (Difficulty::Easy, "value.easy"),
    (Difficulty::Normal, "value.normal"),
    (Difficulty::Hard, "value.hard"),
];
const FILTERS: [(Crt, &str); 3] =
    [(Crt::Off, "value.off"), (Crt::Colour, "value.colour"), (Crt::Amber, "value.amber")];
const STEERINGS: [(Steering, &str); 2] =
    [(Steering::Screen, "value.byTheScreen"), (Steering::Grid, "value.byTheGrid")];

const GAME: [Setting; 5] = [
    Setting {
        key: "option.difficulty",
        turn: |it, by| choice(&mut it.difficulty, by, &DIFFICULTIES),
    },
    Setting {
        key: "option.gameSpeed",
        turn: |it, by| {
            amount(&mut it.assists.speed, by * 10, [Assists::SLOWEST, Assists::FULL_SPEED]) + "%"
        },
    },
    Setting { key: "option.noDrain", turn: |it, by| flag(&mut it.assists.no_drain, by) },
    Setting { key: "option.invincible", turn: |it, by| flag(&mut it.assists.invincible, by) },
    Setting { key: "option.tips", turn: |it, by| flag(&mut it.tips, by) },
];

const PICTURE: [Setting; 7] = [
    Setting { key: "option.fullScreen", turn: |it, by| flag(&mut it.fullscreen, by) },
    Setting {
        key: "option.windowScale",
        turn: |it, by| amount(&mut it.window_scale, by, [1, Settings::LARGEST_WINDOW]) + "×",
    },
    Setting { key: "option.crtFilter", turn: |it, by| choice(&mut it.crt, by, &FILTERS) },
    Setting {
        key: "option.screenShake",
        turn: |it, by| amount(&mut it.shake, by * 25, [0, 100]) + "%",
    },
    Setting { key: "option.reducedFlashes", turn: |it, by| flag(&mut it.reduced_flashes, by) },
    Setting { key: "option.largerText", turn: |it, by| flag(&mut it.larger_text, by) },
    Setting { key: "option.colourBlindPalette", turn: |it, by| flag(&mut it.colour_blind, by) },
];

const SOUND: [Setting; 2] = [
    Setting {
        key: "option.music",
        turn: |it, by| amount(&mut it.music, by, [0, Settings::LOUDEST]),
    },
    Setting {
        key: "option.soundEffects",
        turn: |it, by| amount(&mut it.effects, by, [0, Settings::LOUDEST]),
    },
];

const CONTROLS: [Setting; 2] = [
    Setting { key: "option.movement", turn: |it, by| choice(&mut it.steering, by, &STEERINGS) },
    Setting {
        key: "option.stickDeadZone",
        turn: |it, by| amount(&mut it.dead_zone, by * 5, [0, Settings::WIDEST_DEAD_ZONE]) + "%",
    },
];

/// Round the ends.
fn choice<T: Copy + PartialEq>(value: &mut T, by: i32, choices: &[(T, &str)]) -> String {
    let index = choices.iter().take_while(|(other, _)| other != value).count();
    let (turned, name) = choices[stepped(index, by, choices.len())];
    *value = turned;
    name.to_owned()
}

fn flag(value: &mut bool, by: i32) -> String {
    choice(value, by, &[(false, "value.off"), (true, "value.on")])
}

fn amount(value: &mut u8, by: i32, [least, most]: [u8; 2]) -> String {
    *value = value.saturating_add_signed(by as i8).clamp(least, most);
    value.to_string()
}
