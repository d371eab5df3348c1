//! A tick and its picture at 1280 by 720 on one thread, as in a browser, against 100 A* searches.

use polterex::internal::art::{Compositor, Layers, Rect};
use polterex::internal::content::{Content, LevelId};
use polterex::internal::game::{Launch, PlayRequest, Route, ScreenStack, Session};
use polterex::internal::iso::decode_scenery;
use polterex::internal::load::builtin;

use crate::report::{medians, millis, percentile, row};
use crate::ticks::{levels, plain_tick};

const FRAMES: usize = 300;
/// The HUD's pixels in such a window, and the window's pixels across each.
const AREA: Rect = Rect::new(0, 0, 640, 360);
const SCALE: i32 = 2;

/// Stress levels.
const TITAN: u32 = 4;
const BARRAGE: u32 = 8;
const METROPOLIS: u32 = 9;
/// The campaign's last.
const FINALE: u32 = 49;

pub fn run() {
    decode_scenery();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("it starts");
    one_thread.install(|| {
        let stress = levels();
        time_scene("a titan", || Scene::new(&stress, TITAN, true).after(1800));
        time_scene("level 49", || Scene::new(&builtin(), FINALE, true).after(1800));
        time_scene("forty falling", || Scene::new(&stress, BARRAGE, false).after(600));
        let mut whole = Scene::new(&stress, METROPOLIS, false).after(900);
        let mut flat = Scene::new(&stress, METROPOLIS, false).after(3600);
        let [flat, whole] = medians(|| [flat.painting(), whole.painting()]);
        row("picture of a flat Metropolis against a whole", flat, whole, 1.0);
    });
}

fn time_scene(name: &str, start: impl Fn() -> Scene) {
    let [usual, slowest, plain] = medians(|| {
        let mut scene = start();
        let mut times = [(); FRAMES].map(|()| millis(|| scene.frame()));
        [percentile(&mut times, 50), percentile(&mut times, 99), plain_tick()]
    });
    row(&format!("one thread: {name}, median"), usual, plain, 3.0);
    row(&format!("one thread: {name}, 99th percentile"), slowest, plain, 6.0);
}

struct Scene {
    screens: ScreenStack,
    layers: Layers,
    compositor: Compositor,
}

impl Scene {
    fn new(content: &Content, id: u32, autoplay: bool) -> Self {
        let launch = Launch { seed: Some(1), autoplay, invincible: true, ..Launch::default() };
        let level = Route::Play(PlayRequest::by_id(LevelId(id), 1));
        let screens = ScreenStack::new(Session::new(content.clone(), launch), level);
        Self { screens, layers: Layers::new(AREA), compositor: Compositor::default() }
    }

    fn after(mut self, ticks: u32) -> Self {
        for _ in 0..ticks {
            self.screens.tick();
        }
        assert_eq!(self.screens.screen(), "play");
        self
    }

    fn frame(&mut self) {
        self.screens.tick();
        self.paint();
    }

    fn paint(&mut self) {
        self.layers.reset(AREA);
        self.screens.draw(&mut self.layers, 1.0);
        self.compositor.compose(&self.layers, SCALE);
    }

    /// The median milliseconds of its picture alone.
    fn painting(&mut self) -> f64 {
        percentile(&mut [(); 30].map(|()| millis(|| self.paint())), 50)
    }
}
