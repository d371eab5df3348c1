//! The options: volumes and the CRT filter. Each change is saved at once.

use super::controls::Input;
use super::menu::Menu;
use super::route::Go;
use super::screen::{Page, Screen};
use super::session::Session;
use crate::art::Label;
use crate::audio::Effect;
use crate::save::{Crt, Settings};
use crate::ui::widgets;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Music,
    Effects,
    Filter,
    Back,
}

const ROWS: [Row; 4] = [Row::Music, Row::Effects, Row::Filter, Row::Back];
const FILTERS: [(Crt, &str); 3] =
    [(Crt::Off, "Off"), (Crt::Colour, "Colour"), (Crt::Amber, "Amber")];

#[derive(Default)]
pub struct Options {
    menu: Menu,
}

impl Screen for Options {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        let fired = self.menu.choose(&ROWS, input, session);
        let (before, settings) = (session.settings, &mut session.settings);
        let turned =
            |volume: u8| volume.saturating_add_signed(input.turn() as i8).min(Settings::LOUDEST);
        match ROWS[self.menu.cursor] {
            Row::Music => settings.music = turned(settings.music),
            Row::Effects => settings.effects = turned(settings.effects),
            Row::Filter => {
                let next = settings.crt as i32 + input.turn() + i32::from(input.fires());
                settings.crt = FILTERS[next.rem_euclid(FILTERS.len() as i32) as usize].0;
            }
            Row::Back => {}
        }
        if session.settings != before {
            session.sound(Effect::MenuMove);
            session.save_settings();
        }
        (input.backs() || fired == Some(Row::Back)).then_some(Go::Back)
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, .. }: Page<'_>) {
        let Settings { crt, music, effects } = session.settings;
        let rows = [
            ("Music", music.to_string()),
            ("Sound effects", effects.to_string()),
            ("CRT filter", FILTERS[crt as usize].1.to_owned()),
            ("Back", String::new()),
        ];
        let room = widgets::dialog(area.centre(), [220, 66], Label::large("Options"), age, sprites);
        widgets::settings(room, &rows, self.menu.cursor, age, sprites);
    }
}
