//! A walk through every screen, the same each time, with the released data.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use polterex::internal::content::{BonusKind, Content, LevelId};
use polterex::internal::game::{Button, PlayRequest, Route};
use polterex::internal::load::load;
use polterex::internal::modes::{Day, Run};
use polterex::internal::replay::Replay;

use crate::campaign::bonus::stop;
use crate::campaign::player::{BACK, DOWN, FIRE, KEYS, Player, RIGHT, UP};
use crate::campaign::towns::imported;
use crate::survey::Survey;
use polterex::internal::game::Signal;

/// Is shown each stop of the tour, with its name.
type Visitor<'a> = &'a mut dyn FnMut(&str, &Player);

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub fn tour(change: impl Fn(&mut Content), visitor: Visitor) {
    let [content, towns] = ["init-1", "towns-1"].map(|folder| {
        let mut content = load(Some(&fixture(folder))).unwrap().content;
        change(&mut content);
        content
    });
    let mut tour = Tour { player: Player::new(content), visitor };
    tour.menus();
    tour.campaign();
    tour.levels();
    tour.extras();
    tour.towns(towns);
}

struct Tour<'a> {
    player: Player,
    visitor: Visitor<'a>,
}

impl Tour<'_> {
    /// The name starts with that of the screen, which must be showing by then.
    fn look(&mut self, name: &str, after_ticks: u32) {
        self.player.wait(after_ticks);
        assert_eq!(name.split('-').next(), Some(self.player.screen()));
        (self.visitor)(name, &self.player);
    }

    fn menus(&mut self) {
        self.look("title", 40);
        self.player.press(&[UP, UP, FIRE, DOWN]);
        self.look("options-game", 30);
        self.player.press(&[UP, RIGHT, DOWN]);
        self.look("options-picture", 5);
        self.player.press(&[UP, RIGHT, RIGHT, UP, UP, FIRE]);
        self.look("bindings", 30);
        self.player.press(&[BACK, BACK, UP, UP, UP, UP, FIRE]);
        self.look("book", 30);
        self.player.press(&[BACK, UP, FIRE, RIGHT]);
        self.look("monsters", 200);
        self.player.press(&[BACK, UP, FIRE]);
        self.look("versus", 30);
        self.player.press(&[BACK, UP, UP, FIRE]);
        self.look("custom", 30);
        self.player.screens.feed(Signal::Imported(Box::new(Ok(imported(&Survey::town(0.0))))));
        self.look("play-hometown", 400);
        self.player.press(&[BACK, UP, FIRE]);
        self.look("towns", 30);
        self.player.press(&[DOWN, FIRE]);
        self.look("search", 30);
        self.player.tap(KEYS, "Tab");
        self.look("servers", 30);
        self.player.press(&[BACK]);
        self.player.screens.feed(Signal::Pasted("1.5, 2.5".into()));
        self.player.press(&[FIRE, FIRE]);
        self.look("square", 30);
        self.player.restart(|_| {});
    }

    fn campaign(&mut self) {
        self.player.press(&[FIRE]);
        self.look("world-opening", 560);
        self.player.press(&[FIRE]);
        self.look("play-start", 60);
        self.player.press(&[BACK]);
        self.look("pause", 30);
        self.player.press(&[BACK]);
        self.player.play_out();
        self.look("clear", 330);
        self.player.press(&[FIRE]);
        self.look("world", 150);
        self.player.press(&[Button::Upgrades]);
        self.look("upgrades", 30);
        self.player.press(&[BACK, FIRE, DOWN]);
        self.look("rematch", 30);
    }

    fn levels(&mut self) {
        let by_id = |level| Route::Play(PlayRequest::by_id(LevelId(level), 7));
        for (name, level, ticks) in [
            ("play-convoy", 11, 700),
            ("play-survival", 22, 900),
            ("play-boss", 39, 1000),
            ("play-landmarks", 44, 800),
        ] {
            self.player.restart_at(by_id(level), |_| {});
            self.look(name, ticks);
        }
        self.player.restart_at(by_id(5), |launch| launch.data = vec![fixture("init-1")]);
        self.player.press(&[BACK, DOWN, DOWN, FIRE]);
        self.look("join", 30);
        self.player.tap(KEYS, "Period Escape Escape");
        self.look("play-two", 500);
        self.player.press(&[Button::TunerPanel]);
        self.look("workbench", 5);
        self.player
            .restart_at(by_id(3), |launch| (launch.autoplay, launch.data) = (false, Vec::new()));
        self.player.play_out();
        self.look("gameover", 90);
    }

    fn towns(&mut self, content: Content) {
        self.player = Player::new(content);
        for (name, level, ticks) in
            [("play-town", 0, 1500), ("play-opening", 1, 20), ("play-walled", 2, 420)]
        {
            self.player.restart_at(Route::Play(PlayRequest::by_id(LevelId(level), 7)), |_| {});
            self.look(name, ticks);
        }
        self.player.restart_at(Route::Crossroads(Run { cities: 1, ..Run::default() }, 7), |_| {});
        self.look("crossroads", 30);
    }

    fn extras(&mut self) {
        let replay = Replay::open(&fixture("replays-1/won-boss-1.replay")).unwrap();
        self.player.restart_at(Route::Watch(Arc::new(replay), None), |_| {});
        self.look("replay", 600);
        self.player.restart_at(stop(self.player.content(), BonusKind::Puzzle), |_| {});
        self.look("bonus-puzzle", 100);
        self.player.restart_at(stop(self.player.content(), BonusKind::Fall), |_| {});
        self.look("bonus-fall", 100);
        self.player.play_out();
        self.look("prize", 90);
        self.player.restart_at(Route::Daily(Day(jiff::civil::date(2031, 5, 6))), |_| {});
        self.look("daily", 30);
        self.player.restart_at(Route::Ending, |_| {});
        self.look("ending-story", 400);
        self.player.press(&[BACK]);
        self.look("ending-totals", 200);
    }
}
