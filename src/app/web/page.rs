//! The screens, their picture and their sound.

use std::collections::BTreeMap;
use std::path::Path;

use js_sys::Uint8Array;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::input::Input;
use super::store::{PROFILE, Store};
use super::town::{Town, TownReader};
use crate::app::shell::fit::{Fit, NOMINAL, SMALLEST};
use crate::app::shell::pace::Pace;
use crate::app::shell::painter::Painter;
use crate::app::shell::sound::Mood;
use crate::app::shell::wheel::Wheel;
use crate::game::{Launch, ScreenStack, Session, Signal};
use crate::platform::clock::Moment;
use crate::rules::units::TICKS_PER_SECOND;
use crate::view::audio::{Mixer, SAMPLE_RATE};

/// Where a file that the player has chosen is, while it is being opened.
const OPENED: &str = "opened";
/// A window is a phone's if it is less than this many of CSS's pixels either way.
const PHONE: f32 = 500.0;

#[wasm_bindgen]
pub struct Page {
    screens: ScreenStack,
    pace: Pace,
    painter: Painter,
    wheel: Wheel,
    mixer: Mixer,
    /// The packs', as the mixer last had them.
    scores: BTreeMap<String, String>,
    /// Whether anything has asked for sound. Until then effects would only pile up.
    is_heard: bool,
    /// In the screen's pixels, and how many of those make one of CSS's.
    window: [u32; 2],
    density: f32,
    /// The last picture, as a canvas takes it.
    rgba: Vec<u32>,
}

#[wasm_bindgen]
impl Page {
    /// `address` is the page's, and `link` what follows its `#`.
    #[wasm_bindgen(constructor)]
    pub fn new(store: &Store, address: String, link: &str) -> Result<Page, String> {
        let profile = Some(PROFILE.into());
        let launch = Launch {
            storage: store.0.clone(),
            profile,
            page: Some(address),
            is_online: true,
            ..Launch::default()
        };
        let (loaded, troubles) = launch.source().load_what_works().map_err(|it| it.to_string())?;
        let mut session = Session::of(loaded, launch);
        session.library.tell_of(&mut session.ui, troubles);
        // A browser allows it only after a key or a touch.
        session.ui.settings.fullscreen = false;
        let first = session.follow_or_tell(link);
        Ok(Self {
            screens: ScreenStack::new(session, first),
            pace: Pace::new(TICKS_PER_SECOND, Moment::now()),
            painter: Painter::new(),
            wheel: Wheel::default(),
            mixer: Mixer::default(),
            scores: BTreeMap::new(),
            is_heard: false,
            window: NOMINAL,
            density: 1.0,
            rgba: Vec::new(),
        })
    }

    pub fn resize(&mut self, width: u32, height: u32, density: f32) {
        self.window = [width.max(1), height.max(1)];
        self.density = density;
    }

    /// One input, as JSON.
    pub fn feed(&mut self, input: &str) -> Result<(), String> {
        let input: Input = serde_json::from_str(input).map_err(|error| error.to_string())?;
        for signal in input.signals(self.fit(), &mut self.wheel) {
            self.screens.feed(signal);
        }
        Ok(())
    }

    /// Begins a frame.
    #[wasm_bindgen(js_name = dueTicks)]
    pub fn due_ticks(&mut self) -> u32 {
        self.pace.begin_frame(Moment::now(), self.screens.speed()) as u32
    }

    pub fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let cues = self.screens.tick();
            if self.is_heard {
                cues.into_iter().for_each(|cue| self.mixer.play(cue));
            }
        }
    }

    #[wasm_bindgen(js_name = isOnline)]
    pub fn is_online(&self) -> bool {
        self.screens.is_online()
    }

    /// Stores what would be lost with the tab. The game can go on afterwards.
    #[wasm_bindgen(js_name = mayClose)]
    pub fn may_close(&mut self) {
        self.screens.close();
    }

    /// Gives JSON: the picture's size, and all that the screens ask of the page.
    pub fn paint(&mut self) -> String {
        let fit = self.fit();
        let (canvas, scale) = self.painter.paint(&self.screens, fit, self.pace.blend());
        canvas.copy_as_rgba(&mut self.rgba);
        let screens = &mut self.screens;
        let look = json!({
            "width": canvas.area().width(), "height": canvas.area().height(),
            "scale": scale / self.density, "rows": fit.area.height(),
            "screen": screens.screen(), "mode": <&str>::from(screens.input_mode()),
            "crt": screens.settings().crt, "fullscreen": screens.settings().fullscreen,
            "online": screens.is_online(),
            "copy": screens.take_copy_request(),
            "choose": screens.take_file_request().map(|kind| kind.extensions()),
            "downloads": screens.take_downloads(),
        });
        look.to_string()
    }

    /// The array is of its size.
    #[wasm_bindgen(js_name = copyPicture)]
    pub fn copy_picture(&self, to: &Uint8Array) {
        to.copy_from(bytemuck::cast_slice(&self.rgba));
    }

    #[wasm_bindgen(js_name = sampleRate)]
    pub fn sample_rate() -> u32 {
        SAMPLE_RATE
    }

    /// The next so many pairs of samples.
    pub fn mix(&mut self, pairs: usize) -> Vec<f32> {
        self.is_heard = true;
        let scores = &self.screens.session().library.media.scores;
        if *scores != self.scores {
            self.scores.clone_from(scores);
            self.mixer.set_scores(scores);
        }
        Mood::of(&self.screens).set(&mut self.mixer);
        let mut samples = vec![0.0; 2 * pairs];
        self.mixer.fill(&mut samples);
        samples
    }

    /// Opens a pack, a profile or a replay. Any other file is a town, for which it gives a reader.
    pub fn open(&mut self, name: &str, bytes: &Uint8Array) -> Option<TownReader> {
        let career = self.screens.career();
        let path = Path::new(OPENED).join(name);
        let Some(signal) = Signal::of_file(&path) else {
            let words = career.content.text.get("towns.reading").to_owned();
            return Some(TownReader { tuning: career.content.tuning.clone(), words });
        };
        let storage = career.launch.storage.clone();
        storage.write_within(&path, &bytes.to_vec()).unwrap_or_else(|error| log::warn!("{error}"));
        self.screens.feed(signal);
        storage.remove(&path).ok();
        None
    }

    #[wasm_bindgen(js_name = takeTown)]
    pub fn take_town(&mut self, town: Town) {
        log::info!("imported={}", if town.0.is_ok() { "ok" } else { "failed" });
        self.screens.feed(Signal::Imported(town.0.into()));
    }
}

impl Page {
    fn fit(&self) -> Fit {
        let usual = Fit::new(self.window, self.screens.settings().larger_text);
        let [width, height] = [usual.area.width(), usual.area.height()].map(|side| side as f32);
        let is_cramped = width < SMALLEST[0] || height < SMALLEST[1];
        let is_a_phone = self.window.iter().any(|&side| (side as f32) < PHONE * self.density);
        if is_cramped || is_a_phone { Fit::small(self.window) } else { usual }
    }
}
