//! Someone at the keys. The expert bot takes over in the levels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use polterex::internal::audio::SoundEffect;
use polterex::internal::campaign::{Class, Progress, Score, Scoring};
use polterex::internal::content::{Content, Direction, Goal, LevelId, Upgrade};
use polterex::internal::game::{Button, Launch, Route, ScreenStack, Session, Signal};
use polterex::internal::input::{Device, Switch};
use polterex::internal::load::{Loaded, builtin, load};
use polterex::internal::sim::Setup;
use std::collections::BTreeMap;
use std::fs;
use tempfile::TempDir;

pub const UP: Button = Button::Move(Direction::Up);
pub const DOWN: Button = Button::Move(Direction::Down);
pub const LEFT: Button = Button::Move(Direction::Left);
pub const RIGHT: Button = Button::Move(Direction::Right);
pub const FIRE: Button = Button::Confirm;
pub const KEYS: Device = Device::Keyboard;
pub const BACK: Button = Button::Back;

/// The built-in data with the released first level, which has no growth and no rules of its own.
pub fn with_a_plain_first_level() -> Content {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/init-1");
    let (mut content, mut released) = (builtin(), load(Some(&released)).unwrap().content);
    content.levels.extend(released.levels.pop_first());
    content
}

/// The same, with a first level that is won in moments.
pub fn with_a_short_first_level() -> Content {
    let mut content = with_a_plain_first_level();
    let first = content.levels.get_mut(&LevelId(0)).unwrap();
    first.mission.goal = Goal::destruction(40);
    content
}

pub fn loaded(content: Content) -> Loaded {
    Loaded { content, ..load([""; 0]).unwrap() }
}

pub struct Player {
    pub screens: ScreenStack,
    /// Every sound so far.
    pub heard: Vec<SoundEffect>,
    profile: TempDir,
}

impl Player {
    /// At the title, with a new profile.
    pub fn new(content: Content) -> Self {
        let profile = TempDir::new().unwrap();
        let launch = Launch {
            profile: Some(profile.path().into()),
            seed: Some(1),
            autoplay: true,
            ..Launch::default()
        };
        let screens = ScreenStack::new(Session::new(content, launch), Route::Title);
        Self { screens, heard: Vec::new(), profile }
    }

    /// Quits, and starts the game again on the same profile.
    pub fn restart_at(&mut self, first: Route, change: impl FnOnce(&mut Launch)) {
        let mut launch = self.screens.career().launch.clone();
        change(&mut launch);
        self.screens = ScreenStack::new(Session::new(self.content().clone(), launch), first);
    }

    /// Starts it again as the program does, loading the data and the packs from disk.
    pub fn relaunch(&mut self, data: &[&Path]) {
        let data = data.iter().map(PathBuf::from).collect();
        self.launch(Launch { data, ..self.screens.career().launch.clone() }, |_| Route::Title);
    }

    /// The same with the data as it was, and on another screen than the title.
    pub fn reopen_at(&mut self, first: impl FnOnce(&Session) -> Route) {
        self.launch(self.screens.career().launch.clone(), first);
    }

    fn launch(&mut self, launch: Launch, first: impl FnOnce(&Session) -> Route) {
        let (loaded, troubles) = launch.source().load_what_works().unwrap();
        let mut session = Session::of(loaded, launch);
        session.library.tell_of(&mut session.ui, troubles);
        let first = first(&session);
        self.screens = ScreenStack::new(session, first);
    }

    /// Starts it again with other data, and nothing remembered but the profile.
    pub fn with_content(self, content: Content) -> Self {
        let launch = self.screens.career().launch.clone();
        Self { screens: ScreenStack::new(Session::new(content, launch), Route::Title), ..self }
    }

    pub fn profile(&self) -> &Path {
        self.profile.path()
    }

    pub fn restart(&mut self, change: impl FnOnce(&mut Launch)) {
        self.restart_at(Route::Title, change);
    }

    /// As if the data had been saved as this.
    pub fn reload(&mut self, content: Content) {
        self.screens.reload(Ok((loaded(content), Default::default())));
    }

    pub fn screen(&self) -> &'static str {
        self.screens.screen()
    }

    pub fn content(&self) -> &Content {
        &self.screens.career().content
    }

    pub fn progress(&self) -> &Progress {
        &self.screens.career().progress
    }

    /// A mode's, for one Rex on normal, as the data scores it.
    pub fn best_in(&self, mode: &str) -> Option<Score> {
        let scoring = Scoring::of(&self.content().tuning.rules);
        self.progress().mode_best(&Class { scoring, ..Class::USUAL }.key(mode))
    }

    pub fn fossils(&self) -> u32 {
        self.progress().fossils(self.content())
    }

    /// The setup of the game that ended last, and its score.
    pub fn last_game(&self) -> (Arc<Setup>, u64) {
        let (game, _) = self.screens.career().wreck.as_ref().expect("a game has ended");
        (game.setup().clone(), game.state().tally.score)
    }

    pub fn replay(&self, name: &str) -> PathBuf {
        self.profile.path().join(format!("replays/{name}.replay"))
    }

    /// Every file of the profile, with its bytes.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut paths, mut files) = (vec![self.profile.path().to_owned()], BTreeMap::new());
        while let Some(path) = paths.pop() {
            match fs::read_dir(&path) {
                Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => drop(files.insert(path.clone(), fs::read(path).unwrap())),
            }
        }
        files
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.heard.extend(self.screens.tick().iter().map(|cue| cue.effect));
        }
    }

    /// Taps each button in turn, and returns the screen that they lead to.
    pub fn press(&mut self, buttons: &[Button]) -> &'static str {
        for &button in buttons {
            self.screens.controls.press(0, button);
            self.screens.controls.release(0);
            self.wait(1);
        }
        self.screen()
    }

    pub fn hold(&mut self, device: Device, switch: &str) {
        self.screens.feed(Signal::Down(Switch::new(device, switch), None));
        self.wait(1);
    }

    /// As [`Player::press`], with the switches of a device, by their names.
    pub fn tap(&mut self, device: Device, switches: &str) -> &'static str {
        for switch in switches.split(' ') {
            self.hold(device, switch);
            self.screens.feed(Signal::Up(Switch::new(device, switch)));
        }
        self.screen()
    }

    /// Waits for the screen to give way to another, and returns that.
    pub fn play_out(&mut self) -> &'static str {
        let screen = self.screen();
        for _ in 0..20 * 60 * 60 {
            self.wait(1);
            if self.screen() != screen {
                return self.screen();
            }
        }
        panic!("the {screen} screen has lasted twenty minutes");
    }

    /// From the title to the clear screen of the first level.
    pub fn win_first_level(&mut self) {
        assert_eq!(self.press(&[FIRE, FIRE]), "play");
        assert_eq!(self.play_out(), "clear");
    }

    /// From the map: presses Enter on an upgrade in the menu, which buys it or sells it back.
    pub fn trade(&mut self, upgrade: &Upgrade) {
        let earlier = self.content().upgrades.range(..=upgrade.id).map(|(_, it)| it.branch.clone());
        let mut branches: Vec<String> = earlier.collect();
        let row = branches.iter().filter(|&branch| *branch == upgrade.branch).count() - 1;
        branches.truncate(branches.iter().position(|branch| *branch == upgrade.branch).unwrap());
        branches.sort();
        branches.dedup();
        assert_eq!(self.press(&[Button::Phase]), "upgrades");
        self.press(&[vec![RIGHT; branches.len()], vec![DOWN; row]].concat());
        assert_eq!(self.press(&[FIRE, BACK]), "world");
    }
}
