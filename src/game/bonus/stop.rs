//! A bonus game being played.

use super::games::{self, Bonus};
use crate::game::career::Career;
use crate::game::input::Input;
use crate::game::route::{BonusDoor, BonusRequest, BonusResult, Go, Link, PauseInfo, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::campaign::Score;
use crate::rules::content::{Content, Site, say};
use crate::rules::sim::Assists;
use crate::rules::units::Ticks;

pub(crate) struct BonusStop {
    request: BonusRequest,
    game: Box<dyn Bonus>,
    now: Ticks,
    /// Whether the game moved in the last tick. If not, there is nothing to draw between.
    is_moving: bool,
    speed: u8,
    /// It is on record already, and waits for the collapse.
    result: Option<BonusResult>,
}

impl BonusStop {
    pub(crate) fn new(ui: &mut Ui, career: &mut Career, request: BonusRequest) -> Self {
        let seed = career.launch.any_seed();
        log::info!("game={} seed={seed}", request.kind.name());
        if request.door != BonusDoor::Flag
            && career.progress.find_bonus(request.kind, request.stage)
        {
            career.save_progress(ui);
        }
        let game = games::start(request, seed, ui, career);
        Self {
            request,
            game,
            now: Ticks(0),
            is_moving: false,
            speed: ui.settings.assists.speed,
            result: None,
        }
    }

    fn again(&self, label: &'static str) -> Link {
        Link::new(label, Route::Bonus(self.request))
    }

    fn pause(&self, ui: &Ui) -> Go {
        Go::Over(Route::Pause(Box::new(PauseInfo {
            notes: Vec::new(),
            mutations: Vec::new(),
            goal: say!(ui.text, format!("{}.goal", self.request.kind.name())),
            footnote: say!(ui.text, "pause.bonus"),
            restart: self.again("link.restart"),
            leave: self.request.way_out(),
        })))
    }

    /// It starts again with the new numbers, unless its stop has gone.
    fn after_reload(&self, content: &Content) -> Route {
        let BonusDoor::Stop(world, node) = self.request.door else {
            return Route::Bonus(self.request);
        };
        let node = content.worlds.get(&world).and_then(|world| world.nodes.get(&node));
        let is_there = node.is_some_and(|node| node.site == Some(Site::Bonus(self.request.kind)));
        if is_there { Route::Bonus(self.request) } else { Route::map_of(world) }
    }

    fn record(&self, ui: &mut Ui, career: &mut Career, is_won: bool) -> BonusResult {
        log::info!("bonus={}", if is_won { "won" } else { "lost" });
        let BonusRequest { kind, stage, door } = self.request;
        let best = career.progress.bonus_best(kind, stage);
        let out = self.request.way_out();
        if !is_won {
            return BonusResult {
                kind,
                score: None,
                best,
                fossils: None,
                links: [self.again("link.retry"), out],
            };
        }
        let is_assisted = career.launch.marks_autoplay || self.speed != Assists::FULL_SPEED;
        let score = Score { points: self.game.points(), is_assisted };
        let mut fossils = None;
        if let BonusDoor::Stop(world, node) = door {
            let before = career.progress.fossils(&career.content);
            career.progress.record_bonus(world, node);
            fossils = Some(career.progress.fossils(&career.content).saturating_sub(before));
        }
        if door != BonusDoor::Flag {
            career.progress.record_bonus_score(kind, stage, score);
            career.save_progress(ui);
        }
        BonusResult {
            kind,
            score: Some(score),
            best,
            fossils,
            links: [out, self.again("link.again")],
        }
    }
}

impl Screen for BonusStop {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        if input.backs() && self.result.is_none() {
            return (!self.game.goes_back()).then(|| self.pause(ui));
        }
        self.now = self.now + Ticks(1);
        let is_a_bots = career.launch.autoplay && self.result.is_none();
        self.game.tick(&if is_a_bots { self.game.bot(self.now) } else { *input }, &mut ui.cues);
        self.is_moving = true;
        let is_won = self.game.result()?;
        if self.result.is_none() {
            self.result = Some(self.record(ui, career, is_won));
        }
        if is_won && !self.game.has_ended() && !input.backs() {
            return None;
        }
        self.result.clone().map(|result| Go::Over(Route::Prize(result.into())))
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        self.game.draw(ui, if self.is_moving { page.blend } else { 1.0 }, page);
    }

    fn mood(&self) -> Mood<'_> {
        Mood {
            input_mode: self.game.input_mode(),
            speed: self.speed,
            ..Mood::with_music(self.game.music())
        }
    }

    fn handle(&mut self, ui: &mut Ui, career: &mut Career, event: ScreenEvent) -> Option<Go> {
        match event {
            ScreenEvent::Blurred if self.result.is_none() => return Some(self.pause(ui)),
            ScreenEvent::Reloaded(_) => return Some(Go::To(self.after_reload(&career.content))),
            // A finished game goes on animating, and any other stands still.
            ScreenEvent::Covered => {
                self.is_moving = self.result.is_some();
                if self.is_moving {
                    self.game.tick(&Input::default(), &mut ui.cues);
                }
            }
            _ => {}
        }
        None
    }
}
