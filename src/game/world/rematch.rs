//! On a beaten node: a new city, or a race against one's best run on the city of that run.
//! Best runs of other classes, and those that were retired, can be watched from here.

use crate::files::storage::Storage;
use crate::game::career::Career;
use crate::game::input::Input;
use crate::game::menus::menu::{Menu, Row};
use crate::game::play_request::{Entry, PlayKind, PlayRequest};
use crate::game::records::{NoRival, Rival};
use crate::game::route::{Go, Link, Route};
use crate::game::screen::{Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::campaign::{Class, Scoring};
use crate::rules::content::{CitySource, Difficulty, Text, say};
use crate::rules::matchplay::{Replay, Verdict};
use crate::view::art::{Color, Label, Pixel};
use crate::view::audio::SoundEffect;
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::{self, LINE, clock, grouped};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Copy)]
enum Choice {
    Afresh,
    Race,
    Watch,
    Back,
}

pub(crate) struct Rematch {
    afresh: PlayRequest,
    race: Result<(PlayRequest, Verdict), NoRival>,
    /// The files of the other best runs, the latest first; which one is on offer; and that run.
    others: Vec<PathBuf>,
    storage: Storage,
    offered: usize,
    to_watch: Option<Arc<Replay>>,
    title: String,
    /// Whether the level has the one city, whatever is chosen.
    is_fixed: bool,
    has_tricks: bool,
    menu: Menu<Choice>,
}

impl Rematch {
    pub(crate) fn new(ui: &Ui, career: &Career, request: PlayRequest) -> Self {
        let level = request.level(&career.content).expect("a node's level is in the data");
        let rival =
            career.records().rival(&career.content, level.id, career.level_class(ui, level.id));
        let mut others = career.records().bests(level.id);
        others.retain(|file| !rival.as_ref().is_ok_and(|rival| rival.file == *file));
        let race = match request.kind {
            PlayKind::Level(id, Entry::Node(world, node)) => rival.map(|Rival { run, .. }| {
                let kind = PlayKind::Level(id, Entry::Race(world, node));
                (PlayRequest { kind, seed: run.setup.seed }, run.verdict)
            }),
            _ => Err(NoRival::Missing),
        };
        let is_fixed = career.launch.seed.or(level.seed).is_some()
            || matches!(level.city, CitySource::Drawn(_));
        let title = level.title(&ui.text);
        let mut rematch = Self {
            afresh: request,
            race,
            others,
            offered: 0,
            to_watch: None,
            title,
            is_fixed,
            has_tricks: career.scoring(Some(level.id)) == Scoring::Tricks,
            storage: career.launch.storage.clone(),
            menu: Menu::default(),
        };
        rematch.offer(&ui.text, 0);
        rematch
    }

    fn offer(&mut self, text: &Text, index: usize) {
        self.offered = index;
        let run = self.others.get(index).and_then(|file| Replay::read(&self.storage, file).ok());
        self.to_watch = run.map(Arc::new);
        let row = |&choice: &Choice| Row::action(self.label(text, choice), choice);
        self.menu.fill(self.choices().iter().map(row).collect());
    }

    fn choices(&self) -> &'static [Choice] {
        if self.others.is_empty() {
            &[Choice::Afresh, Choice::Race, Choice::Back]
        } else {
            &[Choice::Afresh, Choice::Race, Choice::Watch, Choice::Back]
        }
    }

    fn is_barred(&self, choice: Choice) -> bool {
        match choice {
            Choice::Race => self.race.is_err(),
            Choice::Watch => self.to_watch.is_none(),
            Choice::Afresh | Choice::Back => false,
        }
    }

    fn label(&self, text: &Text, choice: Choice) -> String {
        match choice {
            Choice::Afresh if self.is_fixed => say!(text, "link.again"),
            Choice::Afresh => say!(text, "rematch.newCity"),
            Choice::Race => say!(text, "rematch.race"),
            Choice::Watch => {
                let count = self.others.len() as u64;
                say!(text, "rematch.watch", number = self.offered + 1, count = count)
            }
            Choice::Back => say!(text, "menu.back"),
        }
    }

    fn explanation(&self, text: &Text) -> String {
        let of_run = |key: &str, run: &Verdict| {
            say!(text, key, time = clock(run.ticks.seconds()), score = grouped(run.score))
        };
        let key = match (self.choices()[self.menu.cursor], &self.race, &self.to_watch) {
            (Choice::Race, Ok((_, best)), _) => return of_run("rematch.race.help", best),
            (Choice::Watch, _, Some(run)) => {
                let is_older = run.class().scoring == Scoring::Older && self.has_tricks;
                let key = if is_older { "rematch.watch.older" } else { "rematch.watch.help" };
                let help = of_run(key, &run.verdict);
                return format!("{help}\n{}", class(text, run));
            }
            (Choice::Watch, _, None) => "rematch.watch.damaged",
            (Choice::Race, Err(NoRival::Missing), _) => "rematch.race.missing",
            (Choice::Race, Err(NoRival::Damaged), _) => "rematch.race.damaged",
            (Choice::Race, Err(NoRival::Outdated), _) => "rematch.race.outdated",
            (Choice::Race, Err(NoRival::OlderScoring), _) => "rematch.race.older",
            (Choice::Race, Err(NoRival::Newer), _) => "rematch.race.newer",
            (Choice::Afresh, ..) if self.is_fixed => "rematch.again.help",
            (Choice::Afresh, ..) => "rematch.newCity.help",
            (Choice::Back, ..) => "rematch.back.help",
        };
        say!(text, key)
    }
}

/// Such as "Rex, Easy, 2 players".
fn class(text: &Text, run: &Replay) -> String {
    let Class { difficulty, players, .. } = run.class();
    let difficulty = match difficulty {
        Difficulty::Easy => "value.easy",
        Difficulty::Normal => "value.normal",
        Difficulty::Hard => "value.hard",
    };
    let key = "rematch.class";
    let monster = &run.first_monster().name;
    say!(text, key, monster = monster, difficulty = text.get(difficulty), count = players)
}

impl Screen for Rematch {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, _age: f32) -> Option<Go> {
        let choice = self.menu.choose(ui, input);
        if choice.is_some_and(|choice| self.is_barred(choice)) {
            ui.cues.clear();
            ui.sound(SoundEffect::Denied);
            return None;
        } else if matches!(self.choices()[self.menu.cursor], Choice::Watch) && input.turn() != 0 {
            self.offer(&ui.text, input.turned(self.offered, self.others.len()));
            ui.sound(SoundEffect::MenuMove);
        }
        Some(match choice.or(input.backs().then_some(Choice::Back))? {
            Choice::Afresh => Go::To(Route::Play(self.afresh)),
            Choice::Race => Go::To(Route::Play(self.race.as_ref().ok()?.0)),
            Choice::Watch => Go::To(Route::Watch(self.to_watch.clone()?, self.afresh.world())),
            Choice::Back => Go::Back,
        })
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let text = &ui.text;
        let heading = Label::large(&self.title).color(Color::MINT);
        let rows = self.choices().len() as i32;
        let room = page.dialog([320, 39 + rows * LINE], heading);
        let top = Pixel::new(room.centre().x, room.top + 10);
        self.menu.draw_list(top, page);
        for (row, (&choice, label)) in (0..).zip(self.choices().iter().zip(self.menu.names())) {
            if self.is_barred(choice) {
                let beside = top.offset(Label::small(label).width() / 2 + 11, row * LINE - 4);
                page.sprites.push(widgets::icon(widgets::Icon::Padlock, beside));
            }
        }
        let explanation = self.explanation(text);
        let explanation = Paragraph::new(&explanation, room.width() - 30, 2);
        explanation.draw(top.offset(0, rows * LINE + 9), Color::CREAM, page.sprites);
    }

    /// Its level may be gone.
    fn handle(&mut self, _: &mut Ui, _: &mut (), event: ScreenEvent) -> Option<Go> {
        matches!(event, ScreenEvent::Reloaded(_)).then(|| Go::To(Link::out_of(self.afresh).route))
    }
}
