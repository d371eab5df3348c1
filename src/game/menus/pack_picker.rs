//! The choice of a pack to edit.

use std::path::PathBuf;

use super::menu::{Menu, PITCH, Row};
use crate::files::load::Manifest;
use crate::game::career::Career;
use crate::game::input::Input;
use crate::game::launch::fresh_seed;
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::ui::Ui;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::Paragraph;

pub(crate) struct PackPicker(Menu<PathBuf>);

impl PackPicker {
    pub(crate) fn new(ui: &Ui, career: &Career) -> Self {
        Self(Menu::of(rows(ui, career)))
    }

    /// With nothing to choose from, the editor opens at once on a new pack.
    pub(crate) fn entrance(ui: &Ui, career: &Career) -> Go {
        match &mut rows(ui, career)[..] {
            [Row { confirm: Some(new), .. }] => Go::To(Route::Editor(std::mem::take(new), None)),
            _ => Go::Over(Route::PackPicker),
        }
    }
}

fn rows(ui: &Ui, career: &Career) -> Vec<Row<PathBuf>> {
    let row = |name: &str, path: PathBuf| {
        Row::new(name, "").helped(path.display().to_string()).confirming(path)
    };
    let given = career.launch.data.last().filter(|path| career.launch.storage.has_folder(path));
    let mut rows = Vec::from_iter(given.map(|path| row(&path.to_string_lossy(), path.clone())));
    if let Some(shelf) = career.launch.source().shelf {
        for work in shelf.works() {
            rows.push(row(work.manifest.as_ref().map_or("?", Manifest::title), work.path.clone()));
        }
        // Its id comes from its folder, and should be unlike that of anyone else's.
        let path = shelf.workshop().join(format!("my-pack-{}", fresh_seed()));
        rows.push(Row::action(ui.text.get("works.new"), path));
    }
    rows
}

impl Screen for PackPicker {
    type Uses = ();

    fn tick(&mut self, _: &mut Ui, _: &mut (), input: &Input, _age: f32) -> Option<Go> {
        let chosen = self.0.command(input).map(|path| Go::To(Route::Editor(path, None)));
        chosen.or(input.backs().then_some(Go::Back))
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let heading = Label::large(ui.text.get("works.heading")).color(Color::MINT);
        let room = page.dialog([300, 11 * PITCH], heading);
        let list = Rect { bottom: room.bottom - 2 * PITCH - 4, ..room };
        self.0.draw_scrolling(list, true, page);
        let path = Paragraph::new(self.0.help(), room.width(), 2);
        path.draw(Pixel::new(room.centre().x, list.bottom + PITCH + 2), Color::DIM, page.sprites);
    }
}
