//! For tests: a game on a city drawn as text, together with its scene. `M` is the monster.

use std::sync::Arc;

use super::{Accessibility, Crash, Scene, View};
use crate::rules::content::city::{City, District, Layout};
use crate::rules::content::{Goal, LevelId, Mission, MonumentId, StyleId};
use crate::rules::sim::{Command, Event, Game, Setup};
use crate::rules::units::{Grid, Lot, Seconds};
use crate::testing::CONTENT;
use crate::view::art::{LoosePictures, Rect, Shape, Sprite, Subject};

pub(super) const AREA: Rect = Rect::new(0, 0, 640, 360);

pub(super) struct Stage {
    pub game: Game,
    pub scene: Scene,
    /// All so far, each after its tick.
    pub crashes: Vec<(u32, Crash)>,
}

impl Stage {
    /// Empty streets, no harm, and a goal out of reach.
    pub(super) fn new(rows: &[&str], change: impl FnOnce(&mut Setup)) -> Self {
        let mission = Mission::new(Goal::destruction(99_999), Vec::new(), Seconds(5.0));
        let mut setup = Setup {
            city: City::sketch(rows),
            mission: Mission { people: Some(0), cars: Some(0), ..mission },
            ..Setup::for_level(&CONTENT, &CONTENT.levels[&LevelId(0)], 1)
        };
        setup.assists.invincible = true;
        change(&mut setup);
        let game = Game::new(Arc::new(setup));
        Self { scene: Scene::new(&game, &CONTENT.styles[&StyleId(0)]), game, crashes: Vec::new() }
    }

    pub(super) fn run(&mut self, ticks: u32, command: Command) -> &mut Self {
        for _ in 0..ticks {
            match self.game.state().outcome {
                None => self.game.step(&[command]),
                Some(_) => self.game.linger(),
            }
            self.scene.observe(&self.game);
            let now = self.game.state().now.0;
            self.crashes.extend(self.scene.crashes().iter().map(|&crash| (now, crash)));
        }
        self
    }

    /// Returns the tick at which it came.
    pub(super) fn until(&mut self, command: Command, is_awaited: impl Fn(&Event) -> bool) -> u32 {
        let has_come = |_: &u32| self.run(1, command).game.events().iter().any(&is_awaited);
        (0..3600).find(has_come).expect("it should happen within a minute");
        self.game.state().now.0
    }

    pub(super) fn view(&self) -> View {
        self.scene.view(
            AREA,
            self.scene.zoom(),
            1.0,
            Accessibility { shake: 0.0, ..Accessibility::default() },
        )
    }

    pub(super) fn sprites(&self) -> (Vec<Sprite>, LoosePictures) {
        let mut sprites = Vec::new();
        let loose =
            self.scene.draw(&self.game, self.view(), 1.0, Accessibility::default(), &mut sprites);
        (sprites, loose)
    }

    /// The box round each frame that shows this.
    pub(super) fn boxes(&self, subject: Subject) -> Vec<Rect> {
        let bounds = |sprite: Sprite| match sprite.shape {
            Shape::Frame(frame) if sprite.subject == subject => Some(frame.bounds.moved(sprite.at)),
            _ => None,
        };
        self.sprites().0.into_iter().filter_map(bounds).collect()
    }
}

/// Makes the sketch a planned city, with one building on this lot.
pub(super) fn build(setup: &mut Setup, lot: Lot, monument: Option<MonumentId>) {
    let city = setup.city.clone();
    let mut layout = Layout::plain(Grid::filled(city.extent(), District::Downtown), city.start());
    layout.monuments.extend(monument.map(|id| (lot, id)));
    setup.city = city.with_lots(vec![lot], Some(layout));
}
