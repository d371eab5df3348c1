//! A bonus stop being played.

use super::games::{self, Bonus, Keys};
use crate::game::career::Career;
use crate::game::input::{Input, InputMode};
use crate::game::route::{BonusResult, Go, Link, PauseInfo, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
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
        ui: &Ui,
        career: &mut Career,
        world: WorldId,
        node: NodeId,
        kind: BonusKind,
    ) -> Self {
        let game = games::start(kind, ui, career, world, node);
        Self { world, node, kind, game, is_moving: false, speed: ui.settings.assists.speed }
    }

    fn again(&self, label: &'static str) -> Link {
        Link::new(label, Route::Bonus { world: self.world, node: self.node, kind: self.kind })
    }

    fn pause(&self, ui: &Ui) -> Go {
        Go::Over(Route::Pause(Box::new(PauseInfo {
            notes: Vec::new(),
            mutations: Vec::new(),
            goal: say!(ui.text, format!("{}.goal", self.kind.name())),
            footnote: say!(ui.text, "pause.bonus"),
            restart: self.again("link.restart"),
            leave: Link::to_map(self.world),
        })))
    }

    /// It starts again with the new numbers, if it is still on the map.
    fn after_reload(&self, content: &Content) -> Route {
        let node = content.worlds.get(&self.world).and_then(|world| world.nodes.get(&self.node));
        let is_there = node.is_some_and(|node| node.site == Some(Site::Bonus(self.kind)));
        if is_there { self.again("link.restart") } else { Link::to_map(self.world) }.route
    }

    fn finish(&self, ui: &mut Ui, career: &mut Career, is_won: bool) -> Route {
        let before = career.progress.fossils(&career.content);
        let links = if is_won {
            career.progress.record_bonus(self.world, self.node);
            career.save_progress(ui);
            [Link::to_map(self.world), self.again("link.again")]
        } else {
            [self.again("link.retry"), Link::to_map(self.world)]
        };
        let fossils = career.progress.fossils(&career.content).saturating_sub(before);
        Route::Prize(Box::new(BonusResult { kind: self.kind, is_won, fossils, links }))
    }
}

impl Screen for BonusStop {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        if input.backs() {
            return Some(self.pause(ui));
        }
        let pressed = if input.is_repeat { None } else { input.direction() };
        let held = input.pushes.iter().sum::<Vec2>().clamp_length_max(1.0);
        self.game.tick(Keys { pressed, held }, &mut ui.cues);
        self.is_moving = true;
        self.game.result().map(|is_won| Go::Over(self.finish(ui, career, is_won)))
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        let between = if self.is_moving { page.blend } else { 1.0 };
        self.game.draw(page.area, between, ui.access(), &ui.text, page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        let music = Mood::with_music(self.game.music());
        Mood { input_mode: InputMode::Level, speed: self.speed, ..music }
    }

    fn handle(&mut self, ui: &mut Ui, career: &mut Career, event: ScreenEvent) -> Option<Go> {
        match event {
            ScreenEvent::Blurred => return Some(self.pause(ui)),
            ScreenEvent::Reloaded(_) => return Some(Go::To(self.after_reload(&career.content))),
            // A finished game goes on animating, and any other stands still.
            ScreenEvent::Covered => {
                self.is_moving = self.game.result().is_some();
                if self.is_moving {
                    self.game.tick(Keys::default(), &mut ui.cues);
                }
            }
            _ => {}
        }
        None
    }
}
