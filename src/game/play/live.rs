//! A game together with its picture and its sound.

use std::collections::BTreeSet;

use glam::IVec2;

use crate::files::bundle::spelling;
use crate::game::input::Button;
use crate::game::screen::{Mood, Page};
use crate::game::tuner::Tuner;
use crate::game::ui::Ui;
use crate::rules::content::{Build, Style, Tactic, Text};
use crate::rules::matchplay::{Match, along_path};
use crate::rules::sim::{Event, Game, Seat};
use crate::rules::units::{Seconds, Ticks};
use crate::view::audio::{Cue, listen};
use crate::view::iso::{Scene, View, draw_overlay};
use crate::view::ui::{Backdrop, Hud, KeyNames};

/// The biggest events stop the action for 50 ms, but not in quick succession.
const FREEZE: Ticks = Ticks(3);
/// A monster that grows stops it for longer.
const GROWTH_FREEZE: Ticks = Ticks(22);
const BETWEEN_FREEZES: Ticks = Ticks(30);

/// A match that is played here, or a copy of a game that is played in a room.
pub(crate) trait Played {
    fn game(&self) -> &Game;
    fn linger(&mut self);
}

impl Played for Match {
    fn game(&self) -> &Game {
        Self::game(self)
    }

    fn linger(&mut self) {
        Self::linger(self);
    }
}

impl Played for Game {
    fn game(&self) -> &Game {
        self
    }

    fn linger(&mut self) {
        Self::linger(self);
    }
}

pub(crate) struct LiveGame<P = Match> {
    pub played: P,
    scene: Scene,
    pub hud: Hud,
    music: String,
    /// The monster and the path of a run that is being raced, which a pale twin walks.
    pub rival: Option<(Build, Vec<[i32; 2]>)>,
    freeze_left: Ticks,
    may_freeze: Ticks,
    /// Whether the last tick moved anything. If not, there is nothing to draw between.
    is_moving: bool,
}

impl LiveGame {
    /// Says whether this tick goes to a freeze. The rules skip nothing; they only wait.
    pub(crate) fn holds(&mut self) -> bool {
        let is_frozen = self.freeze_left > Ticks(0);
        self.freeze_left = self.freeze_left - Ticks(1);
        self.is_moving = false;
        is_frozen
    }

    pub(crate) fn step(&mut self, text: &Text, cues: &mut Vec<Cue>) {
        self.played.step();
        self.observe(text, cues);
        let now = self.game().state().now;
        if self.game().events().iter().any(|event| matches!(event, Event::Grew { .. })) {
            log::info!("form={}", self.game().state().watched_form().name());
            self.freeze_left = GROWTH_FREEZE;
        } else if now >= self.may_freeze && self.game().events().iter().any(is_huge) {
            self.freeze_left = FREEZE;
            self.may_freeze = now + BETWEEN_FREEZES;
        }
    }
}

impl LiveGame<Game> {
    /// The next tick, as it is to be seen.
    pub(crate) fn show(&mut self, game: Game, text: &Text, cues: &mut Vec<Cue>) {
        self.played = game;
        self.observe(text, cues);
    }
}

impl<P: Played> LiveGame<P> {
    pub(crate) fn new(played: P, style: &Style, text: &Text, title: String) -> Self {
        Self {
            scene: Scene::new(played.game(), style),
            hud: Hud::new(played.game(), text, title),
            played,
            music: spelling::key(style.music.as_deref().unwrap_or(style.art.name())),
            rival: None,
            freeze_left: Ticks(0),
            may_freeze: Ticks(0),
            is_moving: false,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.played.game()
    }

    pub(crate) fn is_watching_a_fall(&self) -> bool {
        self.scene.is_watching_a_fall(self.game())
    }

    pub(crate) fn mood(&self) -> Mood<'_> {
        let is_a_duel = self.game().setup().goal().tactic() == Tactic::Duel;
        let music = if is_a_duel { "boss" } else { &self.music };
        Mood { music_layers: self.game().state().watched_form() as u8, ..Mood::with_music(music) }
    }

    /// Names a key, if one would help. A game that is only watched has no use for it.
    pub(crate) fn advise(&mut self, ui: &Ui) {
        // One who is a guest has the first seat's devices, whatever seat they have.
        let device = |seat: Seat| if ui.devices.is_taken(seat) { seat } else { Seat::FIRST };
        let keys = Seat::ALL.map(device).map(|seat| KeyNames {
            moves: ui.moves_for(seat),
            roar: ui.key_for(seat, Button::Roar),
            phase: ui.key_for(seat, Button::Phase),
        });
        self.hud.advise(self.played.game(), &ui.text, &keys);
    }

    /// Shows a tip if one is due that is not `known`, and returns its topic.
    pub(crate) fn offer_tip(&mut self, ui: &Ui, known: &BTreeSet<String>) -> Option<&'static str> {
        self.hud.offer_tip(self.played.game(), &ui.text, known)
    }

    /// At a win, how long it is until the camera pulls back over the ruins.
    pub(crate) fn until_aftermath(&self) -> Seconds {
        self.scene.until_aftermath(self.game())
    }

    /// A tick with no command: a finished game's city lives on, and any other stands still.
    pub(crate) fn rest(&mut self, text: &Text, cues: &mut Vec<Cue>) {
        self.is_moving = false;
        if self.game().state().outcome.is_some() {
            self.played.linger();
            self.observe(text, cues);
        }
    }

    /// With no HUD, and the monster this many pixels to the right of the middle.
    pub(crate) fn draw_city(&self, ui: &Ui, aside: i32, page: &mut Page<'_>) {
        let blend = self.blend(page);
        let zoom = page.world.pull_back(self.scene.zoom());
        let view = self.scene.view(page.area, zoom, blend, ui.access());
        let view = view.shifted(IVec2::NEG_X * (aside as f32 * zoom) as i32);
        page.world.loose =
            self.scene.draw(self.played.game(), view, blend, ui.access(), &mut page.world.sprites);
    }

    /// With no HUD. A game that is being played has a `tuner`.
    pub(crate) fn draw_world(&self, ui: &Ui, tuner: Option<&Tuner>, page: &mut Page<'_>) -> View {
        let blend = self.blend(page);
        let access = ui.access();
        let least = tuner.map(|tuner| tuner.zoom).filter(|&zoom| zoom > 1.0).unwrap_or(0.0);
        let zoom = page.world.pull_back(self.scene.zoom().max(least));
        let view = self.scene.view(page.area, zoom, blend, access);
        page.world.loose =
            self.scene.draw(self.played.game(), view, blend, access, &mut page.world.sprites);
        if tuner.is_some_and(|tuner| tuner.shows_overlay) {
            draw_overlay(self.played.game(), view, &mut page.world.sprites);
        }
        view
    }

    /// The HUD's words keep off what is on the page already.
    pub(crate) fn draw(&self, ui: &Ui, tuner: Option<&Tuner>, page: &mut Page<'_>) {
        let view = self.draw_world(ui, tuner, page);
        let blend = self.blend(page);
        let backdrop = Backdrop { view, blend, access: ui.access(), sprites: &page.world.sprites };
        self.hud.draw(self.played.game(), &ui.text, backdrop, &mut page.world.loose, page.sprites);
    }

    fn blend(&self, page: &Page<'_>) -> f32 {
        if self.is_moving { page.blend } else { 1.0 }
    }

    fn observe(&mut self, text: &Text, cues: &mut Vec<Cue>) {
        self.is_moving = true;
        let now = self.game().state().now;
        let rival = self.rival.as_ref();
        self.scene.rival = rival.and_then(|(build, path)| Some((*build, along_path(path, now)?)));
        self.scene.observe(self.played.game());
        self.hud.observe(self.played.game(), text);
        listen(self.played.game(), &self.scene, cues);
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
