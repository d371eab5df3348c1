//! A game together with its picture and its sound, whoever gives the commands.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::IVec2;

use crate::files::bundle::spelling;
use crate::files::replay::along_path;
use crate::game::input::Button;
use crate::game::screen::Page;
use crate::game::session::Session;
use crate::rules::content::{Build, Style, Tactic};
use crate::rules::sim::{Command, Event, Game, Seat, Setup};
use crate::rules::units::Ticks;
use crate::view::audio::{Cue, listen};
use crate::view::iso::{Scene, draw_overlay};
use crate::view::ui::{Hud, KeyNames, Tips};

/// The biggest events stop the action for 50 ms, but not in quick succession.
const FREEZE: Ticks = Ticks(3);
/// A monster that grows stops it for longer.
const GROWTH_FREEZE: Ticks = Ticks(22);
const BETWEEN_FREEZES: Ticks = Ticks(30);

pub(crate) struct LiveGame {
    game: Game,
    scene: Scene,
    hud: Hud,
    tips: Tips,
    music: String,
    /// The monster and the path of a run that is being raced.
    rival: Option<(Build, Vec<[i32; 2]>)>,
    freeze_left: Ticks,
    may_freeze: Ticks,
    /// Whether the last tick moved anything. If not, there is nothing to draw between.
    is_moving: bool,
}

impl LiveGame {
    pub(crate) fn new(setup: Arc<Setup>, style: &Style, title: String) -> Self {
        let game = Game::new(setup);
        let (scene, hud) = (Scene::new(&game, style), Hud::new(title));
        Self {
            game,
            scene,
            hud,
            tips: Tips::default(),
            music: spelling::key(style.music.as_deref().unwrap_or(style.art.name())),
            rival: None,
            freeze_left: Ticks(0),
            may_freeze: Ticks(0),
            is_moving: false,
        }
    }

    /// Shows a pale twin walking a replay's path.
    pub(crate) fn race(&mut self, build: Build, path: Vec<[i32; 2]>) {
        self.rival = Some((build, path));
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn music(&self) -> &str {
        if self.game.setup().goal().tactic() == Tactic::Duel { "boss" } else { &self.music }
    }

    /// Says whether this tick goes to a freeze. The rules skip nothing; they only wait.
    pub(crate) fn holds(&mut self) -> bool {
        let is_frozen = self.freeze_left > Ticks(0);
        self.freeze_left = self.freeze_left - Ticks(1);
        self.is_moving = false;
        is_frozen
    }

    pub(crate) fn step(&mut self, commands: &[Command], cues: &mut Vec<Cue>) {
        self.game.step(commands);
        self.observe(cues);
        let now = self.game.state().now;
        if self.game.events().iter().any(|event| matches!(event, Event::Grew { .. })) {
            log::info!("form={}", self.game.state().form.name());
            self.freeze_left = GROWTH_FREEZE;
        } else if now >= self.may_freeze && self.game.events().iter().any(is_huge) {
            self.freeze_left = FREEZE;
            self.may_freeze = now + BETWEEN_FREEZES;
        }
    }

    /// Shows a tip if one is due that is not `known`, and returns its topic.
    pub(crate) fn offer_tip(&mut self, known: &BTreeSet<String>) -> Option<&'static str> {
        self.tips.observe(&self.game, known)
    }

    /// A tick with no command: a finished game's city lives on, and any other stands still.
    pub(crate) fn rest(&mut self, cues: &mut Vec<Cue>) {
        self.is_moving = false;
        if self.game.state().outcome.is_some() {
            self.game.linger();
            self.observe(cues);
        }
    }

    /// With no HUD, and the monster this many pixels to the right of the middle.
    pub(crate) fn draw_city(&self, session: &Session, aside: i32, page: &mut Page<'_>) {
        let blend = if self.is_moving { page.blend } else { 1.0 };
        let zoom = page.world.pull_back(self.scene.zoom());
        let view = self
            .scene
            .view(page.area, zoom, blend, session.access())
            .shifted(IVec2::NEG_X * (aside as f32 * zoom) as i32);
        self.scene.draw(&self.game, view, blend, session.access(), &mut page.world.sprites);
    }

    /// Keys are named for this many `players`.
    pub(crate) fn draw(&self, session: &Session, players: usize, page: &mut Page<'_>) {
        let (blend, access) = (if self.is_moving { page.blend } else { 1.0 }, session.access());
        let least = if players > 0 { session.tuner.zoom } else { 1.0 };
        let zoom = page.world.pull_back(self.scene.zoom().max(least));
        let view = self.scene.view(page.area, zoom, blend, access);
        self.scene.draw(&self.game, view, blend, access, &mut page.world.sprites);
        if session.tuner.shows_overlay && players > 0 {
            draw_overlay(&self.game, view, &mut page.world.sprites);
        }
        self.scene.draw_labels(&self.game, view, blend, access, session.text(), page.sprites);
        let names = |seat: Seat| KeyNames {
            roar: session.key_for(seat, Button::Roar),
            phase: session.key_for(seat, Button::Phase),
        };
        let keys = Vec::from_iter(Seat::first(players).map(names));
        self.hud.draw(&self.game, view, access, session.text(), &keys, page.sprites);
        self.tips.draw(&self.game, view, session.text(), page.sprites);
    }

    fn observe(&mut self, cues: &mut Vec<Cue>) {
        self.is_moving = true;
        self.scene.rival = self
            .rival
            .as_ref()
            .and_then(|(build, path)| Some((*build, along_path(path, self.game.state().now)?)));
        self.scene.observe(&self.game);
        self.hud.observe(&self.game);
        listen(&self.game, &self.scene, cues);
    }
}

fn is_huge(event: &Event) -> bool {
    match event {
        Event::TowerLanded { building, .. } => building.size.get() >= 6,
        Event::Collapsed { building, .. } => building.monument.is_some(),
        Event::Roared { .. }
        | Event::Derailed { .. }
        | Event::EnemyWrecked { .. }
        | Event::EnemyHarmed { .. }
        | Event::BlackedOut { .. } => true,
        _ => false,
    }
}
