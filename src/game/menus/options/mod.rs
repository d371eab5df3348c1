//! The options, on five tabs. Each change is saved at once.

mod settings;

use settings::{Setting, TABS};

use super::menu::{Menu, Row};
use crate::game::career::Career;
use crate::game::file_kind::FileKind;
use crate::game::input::{Button, Input, Spot, stepped};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::{Text, say};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::LINE;

/// The mouse's numbers for the tabs start here, past those of any line.
const FIRST_TAB: usize = 100;

#[derive(Clone, Copy)]
enum Command {
    Tab(usize),
    Turn(&'static Setting, i32),
    Bindings,
    Open(FileKind),
    ExportProfile,
    Back,
}

pub(crate) struct Options {
    tab: usize,
    menu: Menu<Command>,
}

impl Options {
    pub(crate) fn new(ui: &Ui) -> Self {
        Self { tab: 0, menu: Menu::of(rows(ui, 0)) }
    }

    fn draw_tabs(&self, text: &Text, room: Rect, page: &mut Page<'_>) {
        let width = (room.width() - 14) / TABS.len() as i32;
        for (index, (name, _)) in TABS.iter().enumerate() {
            let rect =
                Rect::new(room.left + 14 + index as i32 * width, room.top - 2, width - 3, LINE - 1);
            let (ground, ink) = match (index == self.tab, self.menu.cursor) {
                (true, 0) => (Color::PANEL.mix(Color::DIM, 110), Color::GOLD),
                (true, _) => (Color::PANEL.mix(Color::DIM, 110), Color::CREAM),
                (false, _) => (Color::INK, Color::DIM),
            };
            page.sprites.push(Sprite::block(rect, ground));
            let name = Label::small(text.get(name)).color(ink).centred();
            name.draw(rect.centre().offset(0, 4), page.sprites);
            page.spots.push(Spot::choice(rect, FIRST_TAB + index));
        }
    }
}

/// The first is the tabs' own, and is drawn as them.
fn rows(ui: &Ui, tab: usize) -> Vec<Row<Command>> {
    let text = &ui.text;
    let tabs = Row::new("", "").helped(text.get("options.tabs"));
    let mut rows = vec![tabs.turning(|by| Some(Command::Tab(stepped(tab, by, TABS.len()))))];
    let mut settings = ui.settings.clone();
    let (name, own) = TABS[tab];
    // A page's size is its browser's.
    let offered = own.iter().filter(|it| !ui.is_in_a_page || it.key != "option.windowScale");
    rows.extend(offered.map(|setting| {
        Row::new(text.get(setting.key), say!(text, (setting.turn)(&mut settings, 0)))
            .helped(text.find(&format!("{}.help", setting.key)).unwrap_or_default())
            .turning(|by| Some(Command::Turn(setting, by)))
    }));
    let actions: &[_] = match name {
        "tab.controls" => &[("options.bindings", Command::Bindings)],
        "tab.files" => &[
            ("files.replay", Command::Open(FileKind::Replay)),
            ("files.export", Command::ExportProfile),
            ("files.import", Command::Open(FileKind::Profile)),
        ],
        _ => &[],
    };
    rows.extend(actions.iter().map(|&(key, command)| {
        Row::action(text.get(key), command)
            .helped(text.find(&format!("{key}.help")).unwrap_or_default())
    }));
    rows.push(Row::action(text.get("menu.back"), Command::Back));
    rows
}

impl Screen for Options {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        let command = match input.pointed.and_then(|choice| choice.checked_sub(FIRST_TAB)) {
            Some(tab) => input.confirms().then_some(Command::Tab(tab)),
            None if input.pressed == Some(Button::NextWorld) => {
                Some(Command::Tab(stepped(self.tab, 1, TABS.len())))
            }
            None => self.menu.choose(ui, input),
        };
        match command {
            Some(Command::Tab(tab)) => {
                self.tab = tab;
                self.menu.go_to(0);
                ui.sound(SoundEffect::MenuMove);
            }
            Some(Command::Turn(setting, by)) => {
                (setting.turn)(&mut ui.settings, by);
                ui.save_settings();
            }
            Some(Command::Bindings) => return Some(Go::Over(Route::Bindings)),
            Some(Command::Open(kind)) => return Some(Go::Choose(kind)),
            Some(Command::ExportProfile) => career.export_profile(ui),
            Some(Command::Back) => return Some(Go::Back),
            None => {}
        }
        self.menu.fill(rows(ui, self.tab));
        input.backs().then_some(Go::Back)
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        let heading = Label::large(text.get("options.heading"));
        let room = page.dialog([330, 170], heading);
        self.menu.draw_table(room, page);
        // The first row's place is the tabs'.
        page.spots.remove(0);
        self.draw_tabs(text, room, page);
        let at = Pixel::new(room.centre().x, room.bottom - 12);
        Paragraph::new(self.menu.help(), room.width(), 2).draw(at, Color::MINT, page.sprites);
    }
}
