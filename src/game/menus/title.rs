//! The title screen.

use strum::VariantArray;

use super::menu::{Menu, Row};
use super::pack_picker::PackPicker;
use crate::game::career::Career;
use crate::game::input::{Button, Input};
use crate::game::play_request::PlayRequest;
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::platform::{clock, resources};
use crate::rules::content::{BonusKind, say};
use crate::rules::modes::{Day, Mode, Run};
use crate::rules::sim::Seat;
use crate::rules::units::Ticks;
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite, sheet};
use crate::view::audio::SoundEffect;
use crate::view::ui::draw_skyline;
use crate::view::ui::widgets::{self, LINE};

/// Seconds without a key before the demo starts.
const PATIENCE: f32 = 15.0;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Choice {
    Play,
    Endless,
    Daily,
    Custom,
    Towns,
    Versus,
    Bonuses,
    Monster,
    Book,
    Handicaps,
    Packs,
    Editor,
    Coop,
    Options,
    Quit,
}

impl Choice {
    fn label(self, ui: &Ui, career: &Career) -> String {
        let key = match self {
            Self::Play if career.progress.wins().next().is_some() => "title.continue",
            Self::Play => "title.play",
            Self::Endless => "title.endless",
            Self::Daily => "title.daily",
            Self::Custom => "title.custom",
            Self::Towns => "towns.heading",
            Self::Bonuses => "bonus.heading",
            Self::Monster => "title.monster",
            Self::Book => "title.book",
            Self::Handicaps => "handicaps.heading",
            Self::Packs => "packs.heading",
            Self::Editor => "title.editor",
            Self::Coop => "join.heading",
            Self::Versus => "versus.heading",
            Self::Options => "options.heading",
            Self::Quit => "title.quit",
        };
        let monster = &career.content.tuning.monsters[career.monster(ui, Seat::FIRST, false)];
        say!(ui.text, key, name = monster.species.name)
    }
}

fn rows(ui: &Ui, career: &Career) -> Vec<Row<Choice>> {
    let is_finished = career.progress.campaign_finished(&career.content);
    let offered = Choice::VARIANTS.iter().filter(|choice| match choice {
        Choice::Handicaps => is_finished,
        Choice::Bonuses => BonusKind::ALL
            .iter()
            .any(|&kind| !career.progress.found_stages(&career.content, kind).is_empty()),
        Choice::Quit => !ui.is_in_a_page,
        _ => true,
    });
    offered.map(|&choice| Row::action(choice.label(ui, career), choice)).collect()
}

pub(crate) struct Title {
    menu: Menu<Choice>,
    idle: f32,
    today: Day,
    /// Whether another screen lies over it, in place of its menu.
    is_covered: bool,
}

impl Title {
    pub(crate) fn new(ui: &Ui, career: &Career) -> Self {
        let rows = rows(ui, career);
        let is_last =
            |row: &Row<Choice>| row.confirm == Choice::VARIANTS.get(ui.title_choice).copied();
        let cursor = rows.iter().position(is_last).unwrap_or(0);
        let mut menu = Menu::of(rows);
        menu.go_to(cursor);
        Self { menu, idle: 0.0, today: Day(clock::today()), is_covered: false }
    }

    fn pointed_at(&self) -> Choice {
        self.menu.chosen().and_then(|row| row.confirm).unwrap_or(Choice::Play)
    }

    /// What the choice under the cursor is, or else what the keys do.
    fn hint(&self, ui: &Ui, career: &Career) -> String {
        let text = &ui.text;
        match self.pointed_at() {
            Choice::Endless => {
                let help = say!(text, "title.endless.help");
                let bests = career.mode_bests(ui, Mode::Endless(Run::default())).line(text);
                if bests.is_empty() { help } else { format!("{help}   ★ {bests}") }
            }
            Choice::Daily => {
                let help = say!(text, "title.daily.help", date = self.today);
                match self.today.streak(&career.progress) {
                    0 => help,
                    days => format!("{help}   ★ {}", say!(text, "daily.streak", count = days)),
                }
            }
            Choice::Custom => say!(text, "title.custom.help"),
            Choice::Towns => say!(text, "title.towns.help"),
            Choice::Bonuses => say!(text, "bonus.help"),
            Choice::Monster => say!(text, "title.monster.help"),
            Choice::Book => say!(text, "title.book.help"),
            Choice::Handicaps => say!(text, "handicaps.help"),
            Choice::Packs => say!(text, "title.packs.help"),
            Choice::Editor => say!(text, "title.editor.help"),
            Choice::Versus => say!(text, "title.versus.help"),
            Choice::Coop => say!(text, "title.coop.help"),
            Choice::Play | Choice::Options | Choice::Quit => keys(ui),
        }
    }
}

fn keys(ui: &Ui) -> String {
    let text = &ui.text;
    let moves = ui.moves_for(Seat::FIRST);
    let deeds = [
        (Button::Roar, text.get("deed.roar")),
        (Button::Phase, text.get("deed.phase")),
        (Button::Confirm, text.get("deed.choose")),
        (Button::Back, text.get("deed.pause")),
    ];
    let moves = say!(text, "menu.prompt", key = moves, deed = text.get("deed.move"));
    format!("{moves}   {}", deeds.map(|(button, deed)| ui.prompt(button, deed)).join("   "))
}

impl Screen for Title {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        self.is_covered = false;
        let is_touched = input.pressed.is_some() || input.pointed.is_some();
        self.idle = if is_touched { 0.0 } else { self.idle + Ticks::STEP };
        self.today = Day(clock::today());
        self.menu.fill(rows(ui, career));
        if input.turn() != 0 {
            let rows = self.menu.len().div_ceil(2);
            self.menu.cursor = ((self.menu.cursor + rows) % (2 * rows)).min(self.menu.len() - 1);
            ui.sound(SoundEffect::MenuMove);
        }
        let choice = self.menu.choose(ui, input);
        ui.title_choice = self.pointed_at() as usize;
        let Some(choice) = choice else {
            // In a page it would fetch another level's art before the first's.
            return (self.idle > PATIENCE && resources::is_complete())
                .then_some(Go::To(Route::Demo));
        };
        Some(match choice {
            Choice::Play => Go::To(Route::World { world: None, just_beaten: None }),
            Choice::Endless => {
                let mode = Mode::Endless(Run::default());
                Go::To(Route::Play(PlayRequest::of_mode(mode, career.launch.any_seed())))
            }
            Choice::Daily => Go::To(Route::Daily(self.today)),
            Choice::Custom => Go::To(Route::Custom(None)),
            Choice::Towns => Go::To(Route::Towns(None)),
            Choice::Bonuses => Go::To(Route::BonusList),
            Choice::Monster => Go::To(Route::Monsters),
            Choice::Book => Go::Over(Route::Book),
            Choice::Handicaps => Go::Over(Route::Handicaps),
            Choice::Packs => Go::To(Route::Packs),
            Choice::Editor => PackPicker::entrance(ui, career),
            Choice::Coop => Go::Over(Route::Join),
            Choice::Versus => Go::To(Route::Versus(None)),
            Choice::Options => Go::Over(Route::Options),
            Choice::Quit => Go::Quit,
        })
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let area = page.area;
        let text = &ui.text;
        draw_skyline(area, page.age, page.sprites);
        let x = (area.centre().x - area.width().min(720) / 6).max(176.min(area.centre().x));
        let logo = Pixel::new(x, area.height() / 3 - 37);
        let bob = ((page.age * 1.3).sin() * 2.5) as i32;
        page.sprites.push(Sprite::new(sheet("ui/logo").frame(0, 0), logo.offset(0, bob)));
        if self.is_covered {
            return;
        }
        Label::small(text.get("title.motto")).centred().draw(logo.offset(0, 62), page.sprites);

        let rows = self.menu.len().div_ceil(2);
        let height = rows as i32 * LINE + 19;
        let top =
            (logo.y + 70 + (area.height() - 270).clamp(0, 120) / 6).min(area.bottom - 21 - height);
        let widths = self.menu.names().map(|it| Label::small(it).width() + 24);
        let column = widths.fold(110, i32::max).min(x - 10);
        widgets::panel(Rect::new(x - column - 8, top, 2 * column + 16, height), page.sprites);
        for (side, rows) in [(-1, 0..rows), (1, rows..self.menu.len())] {
            let at = Pixel::new(x + side * (column / 2), top + 20);
            self.menu.draw_column(rows, at, page);
        }
        let hint = self.hint(ui, career);
        let hint = Label::small(&hint).within(area.width() - 60);
        widgets::caption(hint, Pixel::new(area.centre().x, area.bottom - 9), 1.0, page.sprites);
        let version = Label::small(env!("CARGO_PKG_VERSION")).color(Color::DIM).align(Align::Right);
        version.faded(0.6).draw(Pixel::new(area.right - 5, area.bottom - 6), page.sprites);
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        self.is_covered |= matches!(event, ScreenEvent::Covered);
        None
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }
}
