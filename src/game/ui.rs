//! What every screen is given: the words, the player's options and devices, sound, and notices.

use std::collections::VecDeque;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::input::{Button, Device, Switchboard};
use crate::files::save::{Action, Profile, Set, Settings};
use crate::files::storage::file_name;
use crate::rules::content::{Phrase, Text, say};
use crate::rules::sim::Seat;
use crate::view::audio::{Cue, SoundEffect};
use crate::view::iso::Accessibility;

pub struct Ui {
    pub(super) text: Text,
    pub settings: Settings,
    pub devices: Switchboard,
    /// The sounds of this tick.
    pub(super) cues: Vec<Cue>,
    /// The first is showing.
    pub(super) notices: VecDeque<String>,
    /// Which of the title's choices its cursor is on, so that it is there when the player comes back.
    pub(super) title_choice: usize,
    pub(super) is_in_a_page: bool,
    /// The files that a page has yet to hand to its browser.
    pub(super) downloads: Vec<PathBuf>,
    /// Where the settings are saved.
    profile: Option<Profile>,
}

impl Ui {
    pub(super) fn new(
        text: Text,
        profile: Option<&Profile>,
        saves: bool,
        is_in_a_page: bool,
    ) -> Self {
        let (settings, notice) = profile.map(Profile::load_settings).unwrap_or_default();
        let mut ui = Self {
            text,
            settings,
            devices: Switchboard::default(),
            cues: Vec::new(),
            notices: VecDeque::new(),
            title_choice: 0,
            is_in_a_page,
            downloads: Vec::new(),
            profile: if saves { profile.cloned() } else { None },
        };
        ui.pass_on(notice);
        ui
    }

    pub(super) fn players(&self) -> usize {
        self.devices.seats().count()
    }

    pub(super) fn access(&self) -> Accessibility {
        Accessibility {
            shake: f32::from(self.settings.shake) / 100.0,
            is_calm: self.settings.reduced_flashes,
            is_colour_blind: self.settings.colour_blind,
        }
    }

    /// What a seat should press for a button, on the device that it used last.
    pub(super) fn key_for(&self, seat: Seat, button: Button) -> String {
        let switch = self.devices.switch_for(seat, button, &self.settings.bindings);
        self.settings.key_labels.name(&self.text, switch.unwrap_or("?"))
    }

    pub(super) fn bound_key(&self, set: Set, action: Action) -> String {
        let switch = self.settings.bindings.switch(set, action);
        self.settings.key_labels.name(&self.text, switch.unwrap_or(""))
    }

    /// Such as "WASD", with spaces if any name is longer than a letter.
    pub(super) fn moving_keys(&self, set: Set) -> String {
        let moves = [Action::Up, Action::Left, Action::Down, Action::Right];
        let names = moves.map(|action| self.bound_key(set, action));
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " })
    }

    /// What a seat moves with, on the device that it used last.
    pub(super) fn moves_for(&self, seat: Seat) -> String {
        match self.devices.latest[seat] {
            Device::Keyboard if self.players() > 1 => {
                self.moving_keys(self.devices.post(seat).map_or(Set::First, |post| post.set))
            }
            Device::Keyboard => {
                let sets = [Set::Second, Set::First].map(|set| self.moving_keys(set));
                sets.join(self.text.get("title.or"))
            }
            Device::Pad(_) | Device::Touch => say!(self.text, "title.stick"),
        }
    }

    /// Such as "Enter: smash", for the first player.
    pub(super) fn prompt(&self, button: Button, deed: &str) -> String {
        say!(self.text, "menu.prompt", key = self.key_for(Seat::FIRST, button), deed = deed)
    }

    pub(super) fn sound(&mut self, effect: SoundEffect) {
        self.cues.push(Cue::centred(effect));
    }

    /// With a sound, if that is elsewhere.
    pub(super) fn move_cursor(&mut self, cursor: &mut usize, to: usize) {
        if std::mem::replace(cursor, to) != to {
            self.sound(SoundEffect::MenuMove);
        }
    }

    /// Shows a notice in the window, and logs it.
    pub(super) fn tell(&mut self, notice: impl Display) {
        let notice = notice.to_string();
        if !self.notices.contains(&notice) {
            log::warn!("{}", notice.escape_debug());
            self.notices.push_back(notice);
        }
    }

    /// Tells what a file had to say as it was read, if anything.
    pub(super) fn pass_on(&mut self, notice: Option<Phrase>) {
        if let Some(notice) = notice {
            self.tell(notice.say(&self.text));
        }
    }

    /// For a file that has been made for the player. Gives the name by which they will find it.
    pub(super) fn hand_over(&mut self, path: &Path) -> String {
        if !self.is_in_a_page {
            return path.display().to_string();
        }
        self.downloads.push(path.to_owned());
        file_name(path)
    }

    /// Takes up those that are saved.
    pub(super) fn reload_settings(&mut self) {
        if let Some((settings, _)) = self.profile.as_ref().map(Profile::load_settings) {
            self.settings = settings;
        }
    }

    pub(super) fn not_loaded(&mut self, cause: impl Display) {
        self.tell(say!(self.text, "notice.notLoaded", cause = cause));
    }

    /// The game goes on when something cannot be saved.
    pub(super) fn not_saved(&mut self, cause: impl Display) {
        self.tell(say!(self.text, "notice.notSaved", cause = cause));
    }

    pub(super) fn save_settings(&mut self) {
        if let Some(Err(error)) = self.profile.as_ref().map(|it| it.save_settings(&self.settings)) {
            self.not_saved(error);
        }
    }
}
