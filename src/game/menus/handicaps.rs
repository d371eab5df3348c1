//! The handicaps that a finished campaign opens. Each change is saved at once.

use strum::VariantArray;

use super::menu::{Menu, Row};
use crate::game::input::Input;
use crate::game::route::Go;
use crate::game::screen::{Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::rules::sim::Handicap;
use crate::view::art::{Color, Label, Pixel};
use crate::view::ui::Paragraph;

/// The last row has no handicap, and goes back.
pub(crate) struct Handicaps(Menu<Option<Handicap>>);

impl Handicaps {
    pub(crate) fn new(ui: &Ui) -> Self {
        Self(Menu::of(rows(ui)))
    }
}

fn rows(ui: &Ui) -> Vec<Row<Option<Handicap>>> {
    let row = |&handicap: &Handicap| {
        let key = format!("handicap.{}", <&str>::from(handicap));
        let value =
            if ui.settings.handicaps.contains(&handicap) { "value.on" } else { "value.off" };
        Row::new(ui.text.get(&key), ui.text.get(value))
            .helped(say!(ui.text, format!("{key}.help")))
            .turning(|_| Some(Some(handicap)))
    };
    let back = Row::action(ui.text.get("menu.back"), None).helped(ui.text.get("handicaps.help"));
    Handicap::VARIANTS.iter().map(row).chain([back]).collect()
}

impl Screen for Handicaps {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, _age: f32) -> Option<Go> {
        match self.0.choose(ui, input) {
            Some(Some(handicap)) => {
                if !ui.settings.handicaps.remove(&handicap) {
                    ui.settings.handicaps.insert(handicap);
                }
                ui.save_settings();
                self.0.fill(rows(ui));
                None
            }
            Some(None) => Some(Go::Back),
            None => input.backs().then_some(Go::Back),
        }
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let heading = Label::large(ui.text.get("handicaps.heading"));
        let room = page.dialog([300, 128], heading);
        self.0.draw_table(room, page);
        let at = Pixel::new(room.centre().x, room.bottom - 12);
        Paragraph::new(self.0.help(), room.width(), 2).draw(at, Color::MINT, page.sprites);
    }
}
