//! A challenge that has been opened: its commands are played to find its score, and then it can be raced.

use std::sync::Arc;

use crate::files::replay::{Challenge, ChallengeError, RecordedRun, Rerun};
use crate::game::career::Career;
use crate::game::input::Input;
use crate::game::menus::menu::Menu;
use crate::game::play_request::{PlayKind, PlayRequest};
use crate::game::route::{Go, Link, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::platform::clock::Moment;
use crate::rules::campaign::Score;
use crate::rules::content::{Text, say};
use crate::rules::matchplay::Replay;
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::widgets::{self, clock};
use crate::view::ui::{Paragraph, draw_skyline, flat_city};

/// The milliseconds of each tick that go to playing the commands.
const EFFORT: u128 = 25;
const PREVIEW: i32 = 110;

pub(crate) struct ChallengeCard {
    challenge: Arc<Challenge>,
    stage: Stage,
    menu: Menu<Route>,
}

enum Stage {
    Playing(Box<Rerun>),
    Ready(Arc<Replay>, Box<Ground>),
    Failed(String),
}

impl ChallengeCard {
    pub(crate) fn new(ui: &Ui, career: &mut Career, challenge: Arc<Challenge>) -> Self {
        let rerun = challenge.rerun();
        let mut card =
            Self { challenge, stage: Stage::Failed(String::new()), menu: Menu::default() };
        match rerun {
            Ok(rerun) => card.stage = Stage::Playing(rerun.into()),
            Err(error) => card.settle(ui, career, Err(error)),
        }
        card
    }

    fn settle(
        &mut self,
        ui: &Ui,
        career: &mut Career,
        outcome: Result<RecordedRun, ChallengeError>,
    ) {
        let mut links = Vec::new();
        self.stage = match outcome {
            Ok(run) => {
                let replay = run.replay.clone();
                log::info!("challenge={}", replay.verdict.score);
                let race = PlayRequest { kind: PlayKind::Challenge, seed: replay.setup.seed };
                // Nobody would play the rivals.
                if replay.setup.mission.contest.is_none() {
                    links.push(Link::new("challenge.race", Route::Play(race)));
                }
                links.push(Link::new("challenge.watch", Route::Watch(replay.clone(), None)));
                career.challenge = Some(run);
                let ground = Ground::new(&replay.setup.city, &replay.setup.tuning);
                Stage::Ready(replay, ground.into())
            }
            Err(error) => {
                log::warn!("{}", error.to_string().escape_debug());
                if let Some((level, seed)) = self.challenge.city()
                    && career.content.levels.contains_key(&level)
                {
                    let same = Route::Play(PlayRequest::by_id(level, seed));
                    links.push(Link::new("challenge.sameCity", same));
                }
                Stage::Failed(say!(ui.text, "notice.notOpened", cause = error))
            }
        };
        links.push(Link::new("link.title", Route::Title));
        self.menu = Menu::of_links(&ui.text, &links);
    }
}

fn draw_run(
    text: &Text,
    replay: &Replay,
    has_its_own_rules: bool,
    room: Rect,
    page: &mut Page<'_>,
) {
    let Replay { title, setup, verdict, .. } = replay;
    let at = |down: i32| Pixel::new(room.centre().x, room.top + down);
    widgets::line(title, Color::CREAM, at(8), room.width(), page.sprites);
    let score =
        widgets::score(text, Score { points: verdict.score, is_assisted: setup.assists.any() });
    Label::large(&score)
        .color(Color::GOLD)
        .within(room.width())
        .centred()
        .draw(at(32), page.sprites);
    let key = if replay.is_won() { "challenge.won" } else { "challenge.lost" };
    let how =
        say!(text, key, name = replay.first_monster().name, time = clock(verdict.ticks.seconds()));
    let mut facts = vec![how];
    if replay.players().count() > 1 {
        facts.push(say!(text, "challenge.players", count = replay.players().count()));
    }
    if has_its_own_rules {
        facts.push(say!(text, "challenge.ownRules"));
    }
    widgets::line(&facts.join(", "), Color::DIM, at(46), room.width(), page.sprites);
    Paragraph::new(&setup.briefing(text), room.width(), 2).draw(at(60), Color::MINT, page.sprites);
}

impl Screen for ChallengeCard {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, age: f32) -> Option<Go> {
        let Stage::Playing(rerun) = &mut self.stage else {
            return self.menu.follow(ui, input, age, 0.0);
        };
        let start = Moment::now();
        while rerun.step() {
            if start.elapsed().as_millis() >= EFFORT {
                return input.backs().then_some(Go::To(Route::Title));
            }
        }
        if let Stage::Playing(rerun) =
            std::mem::replace(&mut self.stage, Stage::Failed(String::new()))
        {
            self.settle(ui, career, rerun.finish());
        }
        None
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let heading = Label::large(text.get("challenge.heading")).color(Color::MINT);
        let centre = page.area.centre().offset(if page.area.width() >= 620 { -96 } else { 0 }, 0);
        let mut room = widgets::dialog(centre, [400, 142], heading, page.age, page.sprites);
        match &self.stage {
            Stage::Playing(rerun) => {
                let words = text.get("challenge.playing");
                widgets::line(
                    words,
                    Color::CREAM,
                    room.centre().offset(0, -16),
                    room.width(),
                    page.sprites,
                );
                widgets::progress(
                    Rect::around(room.centre(), 280, 12),
                    rerun.progress(),
                    page.sprites,
                );
            }
            Stage::Ready(replay, ground) => {
                let frame = Rect::new(room.left, room.top + 4, PREVIEW, PREVIEW);
                page.sprites.push(flat_city(ground, frame, &mut page.world.loose));
                let credit = replay.setup.city.names().credit.as_deref().unwrap_or_default();
                let foot = Pixel::new(frame.left, frame.bottom + 14);
                Label::small(credit)
                    .color(Color::DIM)
                    .within(PREVIEW + 70)
                    .draw(foot, page.sprites);
                room.left = frame.right + 10;
                draw_run(text, replay, self.challenge.has_its_own_rules(), room, page);
            }
            Stage::Failed(words) => {
                let top = Pixel::new(room.centre().x, room.top + 20);
                Paragraph::new(words, room.width(), 5).draw(top, widgets::SORRY, page.sprites);
            }
        }
        self.menu.draw_at_foot(room, page);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }
}
