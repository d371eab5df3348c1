//! The player's packs: their order, which are on, and which of their levels are proven.

use std::path::PathBuf;

use super::menu::{Menu, Row, RowLook};
use super::pack_contents::Contents;
use crate::files::save::{Installed, switch};
use crate::game::file_kind::FileKind;
use crate::game::input::{Button, Input, Spot};
use crate::game::library::Library;
use crate::game::library::example_manifest;
use crate::game::route::{Go, PackQuestion, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::platform::jobs::Job;
use crate::rules::content::{Direction, say};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::ui::{Paragraph, draw_skyline, widgets};

#[derive(Clone, Copy)]
enum Command {
    Switch(usize),
    Swap(usize, usize),
    Remove(usize),
    InstallExample,
    ChooseZip,
    Leave,
}

pub(crate) struct Packs {
    /// The top one first.
    packs: Vec<Installed>,
    list: Menu<Command>,
    /// Of the pack at this path.
    contents: Option<(PathBuf, Contents)>,
    reading: Option<Job<(PathBuf, Contents)>>,
}

impl Packs {
    pub(crate) fn new(ui: &mut Ui, library: &Library) -> Self {
        if let Some(shelf) = library.shelf() {
            ui.pass_on(shelf.notice());
        }
        let mut screen =
            Self { packs: Vec::new(), list: Menu::default(), contents: None, reading: None };
        screen.refresh(ui, library);
        screen
    }

    fn refresh(&mut self, ui: &Ui, library: &Library) {
        self.packs = library.shelf().map(|shelf| shelf.list()).unwrap_or_default();
        self.packs.reverse();
        let text = &ui.text;
        let mut rows = Vec::new();
        for (index, pack) in self.packs.iter().enumerate() {
            let state = match fault(library, pack) {
                _ if !pack.is_on => "packs.off",
                Some(_) => "packs.broken",
                None => "packs.on",
            };
            let look = if pack.is_on { RowLook::Lit } else { RowLook::Unset };
            let row = Row::new(pack.title(), text.get(state)).confirming(Command::Switch(index));
            rows.push(Row { look, clear: Some(Command::Remove(index)), ..row });
        }
        if self.packs.iter().all(|pack| pack.pack_name() != Some(example_manifest().pack_name())) {
            rows.push(Row::action(text.get("packs.example"), Command::InstallExample));
        }
        rows.push(Row::action(text.get("packs.choose"), Command::ChooseZip));
        rows.push(Row::action(text.get("link.title"), Command::Leave));
        self.list.fill(rows);
    }

    /// Left raises the chosen pack and right lowers it.
    fn command(&mut self, input: &Input) -> Option<Command> {
        let command = self.list.command(input);
        let index = self.list.cursor;
        let other = index.checked_add_signed(input.turn() as isize).filter(|&it| it != index);
        let swap =
            other.filter(|&it| it.max(index) < self.packs.len()).map(|it| Command::Swap(index, it));
        match input.pressed? {
            Button::Back => Some(Command::Leave),
            Button::Phase | Button::Upgrades if index < self.packs.len() => {
                Some(Command::Remove(index))
            }
            _ => swap.or(command),
        }
    }

    fn save(&self, ui: &mut Ui, library: &mut Library) {
        let lowest_first: Vec<_> = self.packs.iter().rev().cloned().collect();
        library.change_shelf(ui, |shelf| shelf.arrange(&lowest_first));
    }

    fn read_chosen(&mut self, library: &Library) {
        if let Some((path, contents)) = Job::finish(&mut self.reading) {
            let proven = contents.levels.iter().filter(|level| level.prover.is_some()).count();
            log::info!("proven={proven}/{}", contents.levels.len());
            self.contents = Some((path, contents));
        }
        let Some(path) = self.packs.get(self.list.cursor).map(|pack| pack.path.clone()) else {
            return;
        };
        if self.reading.is_none() && self.contents.as_ref().is_none_or(|it| it.0 != path) {
            let in_use = library.career.launch.source().paths();
            let storage = library.career.launch.storage.clone();
            self.reading = Some(Job::start(move || {
                (path.clone(), Contents::of(&storage, &path, &in_use).unwrap_or_default())
            }));
        }
    }

    fn draw_chosen(&self, ui: &Ui, library: &Library, room: Rect, sprites: &mut Vec<Sprite>) {
        let text = &ui.text;
        let mut top = room.top + 9;
        let mut write = |words: &str, color: Color, most: usize| {
            let words = Paragraph::new(words, room.width(), most);
            words.draw(Pixel::new(room.centre().x, top), color, sprites);
            top += words.height() + if words.height() > 0 { 3 } else { 0 };
        };
        let Some(pack) = self.packs.get(self.list.cursor) else {
            let shelf = library.shelf().map(|shelf| shelf.dir()).unwrap_or_default();
            let key = if ui.is_in_a_page { "packs.howInPage" } else { "packs.how" };
            return write(&say!(text, key, folder = shelf.display()), Color::CREAM, 9);
        };
        if let Ok(manifest) = &pack.manifest {
            write(&format!("{} {}", manifest.title(), manifest.version()), Color::GOLD, 2);
            if let Some(author) = &manifest.author {
                write(&say!(text, "packs.by", author = author), Color::DIM, 1);
            }
            write(manifest.about.as_deref().unwrap_or_default(), Color::CREAM, 4);
        }
        match (fault(library, pack), self.contents.as_ref().filter(|it| it.0 == pack.path)) {
            (Some(fault), _) => write(&fault, widgets::SORRY, 7),
            (None, None) => write(text.get("packs.reading"), Color::DIM, 1),
            (None, Some((_, contents))) => contents.draw(text, Rect { top, ..room }, sprites),
        }
    }
}

fn fault(library: &Library, pack: &Installed) -> Option<String> {
    let reject = library.rejects.iter().find(|it| it.path == pack.path);
    let report = reject.map(|it| &it.report).or(pack.manifest.as_ref().err())?;
    Some(report.lines().next()?.trim_start_matches("error: ").to_owned())
}

impl Screen for Packs {
    type Uses = Library;

    fn tick(&mut self, ui: &mut Ui, library: &mut Library, input: &Input, _age: f32) -> Option<Go> {
        let command = self.command(input);
        self.read_chosen(library);
        match command? {
            Command::Leave => return Some(Go::To(Route::Title)),
            Command::ChooseZip => return Some(Go::Choose(FileKind::Pack)),
            Command::InstallExample => return library.install_example(ui),
            Command::Remove(index) => {
                return Some(PackQuestion::Remove(self.packs[index].clone()).into());
            }
            Command::Switch(index) => {
                switch(&mut self.packs, index);
                self.save(ui, library);
            }
            Command::Swap(index, other) => {
                self.packs.swap(index, other);
                self.list.go_to(other);
                self.save(ui, library);
            }
        }
        ui.sound(SoundEffect::MenuConfirm);
        self.refresh(ui, library);
        None
    }

    fn draw(&self, ui: &Ui, library: &Library, page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let heading = Label::large(text.get("packs.heading")).color(Color::MINT);
        let size = [450, (page.area.height() - 64).min(230)];
        let room = page.dialog(size, heading);
        let list = Rect { right: room.left + 190, bottom: room.bottom - 30, ..room };
        self.list.draw_scrolling(list, true, page);
        let beside = Rect { left: list.right + 12, bottom: room.bottom - 34, ..room };
        self.draw_chosen(ui, library, beside, page.sprites);
        let is_on_a_pack = self.list.cursor < self.packs.len();
        let mut offer = |words: &str, button: Button, x: i32, [most, width]: [i32; 2]| {
            let at = Pixel::new(x, list.bottom + 11);
            let label = Label::small(words).color(Color::AMBER).within(most);
            widgets::caption(label, at, 1.0, page.sprites);
            page.spots.push(Spot::button(Rect::around(at.offset(0, -3), width, 15), button));
        };
        if is_on_a_pack && self.packs.len() > 1 {
            let [left, right] = [Direction::Left, Direction::Right].map(Button::Move);
            offer(text.get("packs.raise"), left, list.left + 45, [78, 90]);
            offer(text.get("packs.lower"), right, list.left + 140, [78, 90]);
        }
        if is_on_a_pack {
            let remove = ui.prompt(Button::Phase, text.get("packs.remove"));
            offer(&remove, Button::Phase, (list.right + room.right) / 2, [140, 110]);
        }
        let is_overruled = !library.career.launch.data.is_empty();
        let note = text.get(if is_overruled { "packs.overruled" } else { "packs.help" });
        let note = Label::small(note).color(Color::DIM).centred().within(room.width());
        note.draw(Pixel::new(room.centre().x, room.bottom + 2), page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Library, event: ScreenEvent) -> Option<Go> {
        matches!(event, ScreenEvent::Reloaded(_)).then(|| Go::To(Route::Packs))
    }
}
