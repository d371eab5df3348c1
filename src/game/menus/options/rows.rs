//! Every option: what it is called, what it does, and how it turns.

use crate::files::save::{Crt, Settings, Steering};
use crate::rules::content::Difficulty;
use crate::rules::sim::Assists;

pub struct Row {
    pub name: &'static str,
    pub help: &'static str,
    /// Turns it by -1, 0 or 1, and says what it is then.
    pub turn: fn(&mut Settings, i32) -> String,
}

pub const TABS: [(&str, &[Row]); 4] =
    [("Game", &GAME), ("Picture", &PICTURE), ("Sound", &SOUND), ("Controls", &CONTROLS)];

const GAME: [Row; 4] = [
    Row {
        name: "Difficulty",
        help: "The drain, the army and the clock, from the next start of a level.",
        turn: |it, by| {
            let choices = [
                (Difficulty::Easy, "Easy"),
                (Difficulty::Normal, "Normal"),
                (Difficulty::Hard, "Hard"),
            ];
            choice(&mut it.difficulty, by, &choices)
        },
    },
    Row {
        name: "Game speed",
        help: "An assist: slows everything, from the next start of a level. The score is marked.",
        turn: |it, by| {
            amount(&mut it.assists.speed, by * 10, [Assists::SLOWEST, Assists::FULL_SPEED]) + "%"
        },
    },
    Row {
        name: "No drain",
        help: "An assist: only attacks hurt, from the next start of a level. The score is marked.",
        turn: |it, by| flag(&mut it.assists.no_drain, by),
    },
    Row {
        name: "Invincible",
        help: "An assist: energy never falls, from the next start of a level. The score is marked.",
        turn: |it, by| flag(&mut it.assists.invincible, by),
    },
];

const PICTURE: [Row; 7] = [
    Row {
        name: "Full screen",
        help: "F11 does the same.",
        turn: |it, by| flag(&mut it.fullscreen, by),
    },
    Row {
        name: "Window scale",
        help: "The window's size, in steps of 640 by 360.",
        turn: |it, by| amount(&mut it.window_scale, by, [1, Settings::LARGEST_WINDOW]) + "×",
    },
    Row {
        name: "CRT filter",
        help: "The scanlines, glow and curve of an old monitor.",
        turn: |it, by| {
            choice(
                &mut it.crt,
                by,
                &[(Crt::Off, "Off"), (Crt::Colour, "Colour"), (Crt::Amber, "Amber")],
            )
        },
    },
    Row {
        name: "Screen shake",
        help: "How hard the picture shakes when things fall.",
        turn: |it, by| amount(&mut it.shake, by * 25, [0, 100]) + "%",
    },
    Row {
        name: "Reduced flashes",
        help: "No white flash on a hit, no glare from a blast, and no throbbing red at the edges.",
        turn: |it, by| flag(&mut it.reduced_flashes, by),
    },
    Row {
        name: "Larger text",
        help: "Enlarges the whole picture by up to a third, so a little less city is in view.",
        turn: |it, by| flag(&mut it.larger_text, by),
    },
    Row {
        name: "Colour-blind palette",
        help: "Buildings run from blue to gray, and all that can hurt is yellow.",
        turn: |it, by| flag(&mut it.colour_blind, by),
    },
];

const SOUND: [Row; 2] = [
    Row {
        name: "Music",
        help: "",
        turn: |it, by| amount(&mut it.music, by, [0, Settings::LOUDEST]),
    },
    Row {
        name: "Sound effects",
        help: "Whatever can be heard can also be seen.",
        turn: |it, by| amount(&mut it.effects, by, [0, Settings::LOUDEST]),
    },
];

const CONTROLS: [Row; 2] = [
    Row {
        name: "Movement",
        help: "By the screen, Up goes straight up. By the grid, each key runs along a street.",
        turn: |it, by| {
            choice(
                &mut it.steering,
                by,
                &[(Steering::Screen, "By the screen"), (Steering::Grid, "By the grid")],
            )
        },
    },
    Row {
        name: "Stick dead zone",
        help: "Raise it if the ghost drifts by itself.",
        turn: |it, by| amount(&mut it.dead_zone, by * 5, [0, Settings::WIDEST_DEAD_ZONE]) + "%",
    },
];

/// Round the ends.
fn choice<T: Copy + PartialEq>(value: &mut T, by: i32, choices: &[(T, &str)]) -> String {
    let index = choices.iter().take_while(|(other, _)| other != value).count() as i32;
    let (turned, name) = choices[(index + by).rem_euclid(choices.len() as i32) as usize];
    *value = turned;
    name.to_owned()
}

fn flag(value: &mut bool, by: i32) -> String {
    choice(value, by, &[(false, "Off"), (true, "On")])
}

fn amount(value: &mut u8, by: i32, [least, most]: [u8; 2]) -> String {
    *value = value.saturating_add_signed(by as i8).clamp(least, most);
    value.to_string()
}
