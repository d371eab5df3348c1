//! A bonus stop being played.

use super::fall::Fall;
use super::game::{Bonus, Keys};
use super::puzzle::Puzzle;
use super::wreck;
use crate::game::input::{Input, InputMode};
use crate::game::route::{BonusResult, Go, Link, PauseInfo, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::content::{BonusKind, Content, NodeId, Site, WorldId, say};
use glam::Vec2;

pub(crate) struct BonusStop {
    world: WorldId,
    node: NodeId,
    kind: BonusKind,
    game: Box<dyn Bonus>,
    /// Whether the game moved in the last tick. If not, there is nothing to draw between.
    is_moving: bool,
    speed: u8,
}

impl BonusStop {
    pub(crate) fn new(
        session: &mut Session,
        world: WorldId,
        node: NodeId,
        kind: BonusKind,
    ) -> Self {
        let seed = session.launch.any_seed();
        let game: Box<dyn Bonus> = match kind {
            BonusKind::Puzzle => {
                let wreck =
                    session.wreck.take().unwrap_or_else(|| wreck::find(session, world, node));
                let (city, style) = session.wreck.insert(wreck);
                Box::new(Puzzle::new(&session.content.tuning.rules.bonus, city, style, seed))
            }
            BonusKind::Fall => Box::new(Fall::new(&session.content.tuning.rules.bonus, seed)),
        };
        Self { world, node, kind, game, is_moving: false, speed: session.settings.assists.speed }
    }

    fn again(&self, label: &'static str) -> Link {
        Link::new(label, Route::Bonus { world: self.world, node: self.node, kind: self.kind })
    }

    fn finish(&self, session: &mut Session, is_won: bool) -> Route {
        let before = session.progress.fossils(&session.content);
        let links = if is_won {
            session.progress.record_bonus(self.world, self.node);
            session.save_progress();
            [Link::to_map(self.world), self.again("link.again")]
        } else {
            [self.again("link.retry"), Link::to_map(self.world)]
        };
        let fossils = session.progress.fossils(&session.content).saturating_sub(before);
        Route::Prize(Box::new(BonusResult { kind: self.kind, is_won, fossils, links }))
    }
}

impl Screen for BonusStop {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        if input.backs() {
            return self.on_blur(session);
        }
        let pressed = input.direction().filter(|_| !input.is_repeat);
        self.game.tick(
            Keys { pressed, held: input.pushes.iter().sum::<Vec2>().clamp_length_max(1.0) },
            &mut session.cues,
        );
        self.is_moving = true;
        self.game.result().map(|is_won| Go::Over(self.finish(session, is_won)))
    }

    fn draw(&self, session: &Session, Page { area, blend, sprites, .. }: Page<'_>) {
        self.game.draw(
            area,
            if self.is_moving { blend } else { 1.0 },
            session.access(),
            session.text(),
            sprites,
        );
    }

    fn wait(&mut self, session: &mut Session) {
        // A finished game goes on animating, and any other stands still.
        self.is_moving = self.game.result().is_some();
        if self.is_moving {
            self.game.tick(Keys::default(), &mut session.cues);
        }
    }

    fn music(&self) -> Option<&str> {
        Some(if self.kind == BonusKind::Fall { "boss" } else { "map" })
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Level
    }

    fn speed(&self) -> u8 {
        self.speed
    }

    fn on_blur(&mut self, session: &Session) -> Option<Go> {
        let goal = match self.kind {
            BonusKind::Puzzle => "puzzle.goal",
            BonusKind::Fall => "fall.goal",
        };
        let info = PauseInfo {
            notes: Vec::new(),
            goal: say!(session.text(), goal),
            footnote: say!(session.text(), "pause.bonus"),
            restart: self.again("link.restart"),
            leave: Link::to_map(self.world),
        };
        Some(Go::Over(Route::Pause(Box::new(info))))
    }

    /// It starts again with the new numbers, if it is still on the map.
    fn on_reload(&self, _old: &Content, session: &Session) -> Option<Route> {
        let world = session.content.worlds.get(&self.world);
        let node = world.and_then(|world| world.nodes.get(&self.node));
        let is_there = node.is_some_and(|node| node.site == Some(Site::Bonus(self.kind)));
        Some(if is_there { self.again("link.restart") } else { Link::to_map(self.world) }.route)
    }
}
