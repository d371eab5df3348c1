//! The bonus games that have been found, to play from the title.

use crate::game::career::Career;
use crate::game::input::{Input, stepped};
use crate::game::menus::menu::{Menu, Row};
use crate::game::route::{BonusDoor, BonusRequest, Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::content::{BonusKind, say};
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::{Paragraph, draw_skyline, widgets};

#[derive(Clone, Copy)]
enum Command {
    Play(BonusRequest),
    /// To another world's stage of the game on this row.
    Turn(usize, i32),
    Leave,
}

pub(crate) struct BonusList {
    /// Each game, the stages of it that are found, and the place among those of the one that is shown.
    games: Vec<(BonusKind, Vec<usize>, usize)>,
    menu: Menu<Command>,
}

impl BonusList {
    pub(crate) fn new(ui: &Ui, career: &Career) -> Self {
        let found = |&kind: &BonusKind| {
            let stages = career.progress.found_stages(&career.content, kind);
            let latest = stages.len().checked_sub(1)?;
            Some((kind, stages, latest))
        };
        let mut list = Self {
            games: BonusKind::ALL.iter().filter_map(found).collect(),
            menu: Menu::default(),
        };
        list.refresh(ui, career);
        list
    }

    fn refresh(&mut self, ui: &Ui, career: &Career) {
        let text = &ui.text;
        let worlds = career.content.worlds_in_order();
        let row = |(row, &(kind, ref stages, shown)): (usize, &(BonusKind, Vec<usize>, usize))| {
            let stage = stages[shown];
            let mut help = say!(text, format!("card.{}.about", kind.name()));
            if let Some(best) = career.progress.bonus_best(kind, stage) {
                help += &format!(
                    "   ★ {}",
                    say!(text, "score.best", score = widgets::score(text, best))
                );
            }
            Row::new(say!(text, format!("card.{}", kind.name())), &worlds[stage].name)
                .helped(help)
                .confirming(Command::Play(BonusRequest { kind, stage, door: BonusDoor::Title }))
                .turning(|steps| Some(Command::Turn(row, steps)))
        };
        let rows = self.games.iter().enumerate().map(row);
        self.menu.fill(rows.chain([Row::action(text.get("link.title"), Command::Leave)]).collect());
    }
}

impl Screen for BonusList {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        match self.menu.choose(ui, input).or(input.backs().then_some(Command::Leave))? {
            Command::Play(request) => Some(Go::To(Route::Bonus(request))),
            Command::Leave => Some(Go::To(Route::Title)),
            Command::Turn(row, steps) => {
                let (_, stages, shown) = &mut self.games[row];
                *shown = stepped(*shown, steps, stages.len());
                self.refresh(ui, career);
                None
            }
        }
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        draw_skyline(page.area, page.age, page.sprites);
        let heading = Label::large(ui.text.get("bonus.heading"));
        let room = page.dialog([320, self.menu.len() as i32 * widgets::LINE + 38], heading);
        self.menu.draw_table(room, page);
        // A click on a game's name plays it.
        for (row, name) in self.menu.names().enumerate() {
            let rect = Rect::new(
                room.left,
                room.top + row as i32 * widgets::LINE,
                room.width() / 3,
                widgets::LINE,
            );
            page.choice(rect, row, name);
        }
        let at = Pixel::new(room.centre().x, room.bottom - 12);
        Paragraph::new(self.menu.help(), room.width(), 2).draw(at, Color::MINT, page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, ui: &mut Ui, career: &mut Career, event: ScreenEvent) -> Option<Go> {
        if let ScreenEvent::Reloaded(_) = event {
            *self = Self::new(ui, career);
        }
        None
    }
}
