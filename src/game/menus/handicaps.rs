//! The handicaps that a finished campaign opens. Each change is saved at once.

use strum::VariantArray;

use super::cursor::Menu;
use super::lists;
use crate::game::input::Input;
use crate::game::route::Go;
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::content::say;
use crate::rules::sim::Handicap;
use crate::view::art::{Color, Label, Pixel};
use crate::view::audio::SoundEffect;
use crate::view::ui::{Paragraph, widgets};

#[derive(Default)]
pub(crate) struct Handicaps {
    menu: Menu,
}

fn key(handicap: Handicap) -> String {
    format!("handicap.{}", <&str>::from(handicap))
}

impl Screen for Handicaps {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        let lines = Vec::from_iter(Handicap::VARIANTS.iter().copied().map(Some).chain([None]));
        let fired = self.menu.choose(&lines, input, session);
        if let Some(handicap) =
            lines[self.menu.cursor].filter(|_| input.fires() || input.turn() != 0)
        {
            if !session.settings.handicaps.remove(&handicap) {
                session.settings.handicaps.insert(handicap);
            }
            session.sound(SoundEffect::MenuMove);
            session.save_settings();
        }
        (fired == Some(None) || input.backs()).then_some(Go::Back)
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = session.text();
        let heading = Label::large(text.get("handicaps.heading"));
        let room = widgets::dialog(area.centre(), [300, 128], heading, age, sprites);
        let rows = Handicap::VARIANTS.iter().map(|handicap| {
            let is_on = session.settings.handicaps.contains(handicap);
            (say!(text, key(*handicap)), say!(text, if is_on { "value.on" } else { "value.off" }))
        });
        let rows = Vec::from_iter(rows.chain([(say!(text, "menu.back"), String::new())]));
        let rows = Vec::from_iter(rows.iter().map(|(name, value)| (name.as_str(), value.clone())));
        spots.extend(lists::table(room, &rows, self.menu.cursor, age, sprites));
        let help = match Handicap::VARIANTS.get(self.menu.cursor) {
            Some(&handicap) => say!(text, key(handicap) + ".help"),
            None => say!(text, "handicaps.help"),
        };
        let at = Pixel::new(room.centre().x, room.bottom - 12);
        Paragraph::new(&help, room.width(), 2).draw(at, Color::MINT, sprites);
    }
}
