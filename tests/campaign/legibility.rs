//! What can be seen of a level, by the labels of its pictures.

use std::sync::Arc;

use image::{GrayImage, Pixel, RgbImage};
use polterex::internal::art::{Compositor, Layers, Rect, Shape, Sprite, Subject};
use polterex::internal::bot::BotKind;
use polterex::internal::content::LevelId;
use polterex::internal::game::{PlayRequest, Route};
use polterex::internal::load::builtin;
use polterex::internal::replay::Match;
use polterex::internal::sim::{Assists, Setup};
use polterex::internal::units::Ticks;

use crate::campaign::light::sameness;
use crate::campaign::player::{FIRE, Player, with_a_plain_first_level, with_a_short_first_level};

/// A window of 1280 by 720, and the same with larger text.
const USUAL: Rect = Rect::new(0, 0, 640, 360);
const SMALLEST: Rect = Rect::new(0, 0, 480, 270);
/// The first, a titan under bombs, a boss, and a level at night.
const SAMPLE: [u32; 4] = [0, 22, 39, 45];

fn layers_of(player: &Player, area: Rect) -> Layers {
    let mut layers = Layers::new(area);
    player.screens.draw(&mut layers, 1.0);
    layers
}

fn labels_of(layers: &Layers) -> GrayImage {
    Compositor::default().compose(layers, 2).labels()
}

fn count(labels: &GrayImage, subject: Subject) -> usize {
    labels.iter().filter(|&&label| label == subject as u8).count()
}

/// The pixels that are a monster or falling in the `bare` picture, and the `cover` in the other.
fn covered(bare: &GrayImage, labels: &GrayImage, cover: Subject) -> usize {
    let is_vital = |label: u8| label == Subject::Monster as u8 || label == Subject::Falling as u8;
    bare.iter().zip(labels.iter()).filter(|&(&was, &is)| is_vital(was) && is == cover as u8).count()
}

/// Sums over the pictures of one game, in pixels unless they say.
#[derive(Debug, Default)]
struct Survey {
    /// Of the picture.
    most_text: f64,
    falling: usize,
    /// Sprites of buildings and their pieces that are not solid.
    faded: usize,
    warnings: usize,
    words: usize,
    /// What is a monster or falling, and lies under words, or under a mark or a ring.
    under_words: usize,
    under_warnings: usize,
    ruins: usize,
    /// The worst of any one picture, each with its number.
    brightest_ruins: (f64, u32),
    most_of_one_hue: (f32, u32),
    pictures: u32,
    /// Those in which the ruins are too bright, and those whose buildings are all one hue.
    bright: u32,
    tinted: u32,
}

impl Survey {
    /// Until the level ends, or for this many ticks, with a picture `every` so many.
    fn of(mut player: Player, ticks: u32, every: u32) -> Self {
        let mut survey = Self::default();
        let screen = player.screen();
        for _ in 0..ticks / every {
            player.wait(every);
            if player.screen() != screen {
                break;
            }
            survey.add(layers_of(&player, USUAL));
        }
        survey
    }

    fn add(&mut self, mut layers: Layers) {
        let is_building = |it: &&Sprite| matches!(it.subject, Subject::Building | Subject::Falling);
        let buildings = layers.world.sprites.iter().filter(is_building);
        self.faded += buildings.filter(|sprite| sprite.alpha < u8::MAX).count();

        let mut compositor = Compositor::default();
        let canvas = compositor.compose(&layers, 2);
        let labels = canvas.labels();
        let text = count(&labels, Subject::Text) as f64 / labels.len() as f64;
        self.most_text = self.most_text.max(text);
        self.falling += count(&labels, Subject::Falling);
        self.warnings += count(&labels, Subject::Warning);
        self.add_colours(&canvas.to_image(1), &labels);

        // The gauges keep their places, and a shot may strike a monster.
        let is_warning = |sprite: &Sprite| sprite.subject == Subject::Warning;
        let is_flat = |it: &Sprite| matches!(it.shape, Shape::Block { .. } | Shape::Ring { .. });
        layers.hud.retain(|sprite| sprite.subject == Subject::Text);
        layers.world.sprites.retain(|sprite| !is_warning(sprite) || is_flat(sprite));
        let labels = labels_of(&layers);
        self.words += count(&labels, Subject::Text);
        layers.hud.clear();
        layers.world.sprites.retain(|sprite| !is_warning(sprite));
        let bare = labels_of(&layers);
        self.under_words += covered(&bare, &labels, Subject::Text);
        self.under_warnings += covered(&bare, &labels, Subject::Warning);
    }

    fn add_colours(&mut self, picture: &RgbImage, labels: &GrayImage) {
        self.pictures += 1;
        let brightness = |subject: Subject| {
            let own = picture.pixels().zip(labels.iter()).filter(|it| *it.1 == subject as u8);
            let sum: f64 = own.map(|(pixel, _)| f64::from(pixel.to_luma()[0])).sum();
            let pixels = count(labels, subject);
            // With less than a twentieth of the picture, it may be one building.
            (pixels > labels.len() / 20).then(|| sum / pixels as f64)
        };
        self.ruins += count(labels, Subject::Ruin);
        if let Some((ruins, standing)) =
            brightness(Subject::Ruin).zip(brightness(Subject::Building))
        {
            self.bright += u32::from(ruins / standing > 0.7);
            if ruins / standing > self.brightest_ruins.0 {
                self.brightest_ruins = (ruins / standing, self.pictures);
            }
        }
        if let Some(share) = sameness(picture, labels) {
            self.tinted += u32::from(share > 2.0 / 3.0);
            if share > self.most_of_one_hue.0 {
                self.most_of_one_hue = (share, self.pictures);
            }
        }
    }

    fn faults(&self) -> Vec<&'static str> {
        // One picture may happen to hold only a frozen street, or a fresh heap beside a fire.
        let excused = self.pictures / 10;
        let faults = [
            (self.bright > excused, "the ruins are too bright"),
            (self.tinted > excused, "the buildings are all one hue"),
            (self.ruins > 0 && self.falling == 0, "nothing was seen to fall"),
            (self.words == 0, "nothing was said"),
            (self.faded > 0, "a building or a piece of one is faded"),
            (self.under_warnings > 0, "a warning lies over a monster or what is falling"),
            (self.under_words > 0, "words lie over a monster or what is falling"),
            (self.most_text > 1.0 / 8.0, "text covers more than an eighth"),
        ];
        faults.into_iter().filter(|fault| fault.0).map(|fault| fault.1).collect()
    }
}

fn alone(level: u32) -> Player {
    let mut player = Player::new(builtin());
    let route = Route::Play(PlayRequest::by_id(LevelId(level), 1));
    player.restart_at(route, |launch| launch.invincible = true);
    player
}

/// Only a replay can seat four bots. Its line of keys counts as text too.
fn with_four(level: u32, ticks: u32) -> Player {
    let content = builtin();
    let level = &content.levels[&LevelId(level)];
    let setup = Setup { assists: Assists::INVINCIBLE, ..Setup::for_level(&content, level, 1) };
    let mut played = Match::of_bots(setup, BotKind::Expert, 4);
    played.record(&content, level);
    while played.step_until(Ticks(ticks)) {}
    let route = Route::Watch(Arc::new(played.take_replay().unwrap()), None);
    let mut player = Player::new(content);
    player.restart_at(route, |_| {});
    player
}

/// Prints each, and fails once they are all made.
fn check(surveys: impl Iterator<Item = (u32, Survey)>) {
    let mut faults = Vec::new();
    let mut warnings = 0;
    for (level, survey) in surveys {
        let text = 100.0 * survey.most_text;
        let Survey { brightest_ruins: ruins, most_of_one_hue: hue, bright, tinted, .. } = survey;
        println!(
            "level {level}: text {text:.1}%, ruins {ruins:.2?}, one hue {hue:.2?}, over {bright} and {tinted}"
        );
        faults.extend(survey.faults().iter().map(|fault| format!("level {level}: {fault}")));
        warnings += survey.warnings;
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(warnings > 0, "there were no warnings to judge");
}

#[test]
fn ruins_are_dark_and_nothing_covers_the_monster_or_what_falls() {
    check(SAMPLE.into_iter().map(|level| (level, Survey::of(alone(level), 2700, 45))));
}

#[test]
fn the_same_holds_for_four_players() {
    check([22].into_iter().map(|level| (level, Survey::of(with_four(level, 2700), 2700, 45))));
}

#[test]
#[ignore = "takes minutes"]
fn the_same_holds_in_every_level() {
    check(builtin().levels.keys().map(|level| (level.0, Survey::of(alone(level.0), 9000, 180))));
}

#[test]
fn after_a_win_the_ruins_have_the_picture_and_then_its_middle() {
    let mut player = Player::new(with_a_short_first_level());
    player.win_first_level();
    player.wait(170);
    assert_eq!(count(&labels_of(&layers_of(&player, USUAL)), Subject::Text), 0);
    player.wait(400);
    for (area, share) in [(USUAL, 3), (SMALLEST, 8)] {
        let labels = labels_of(&layers_of(&player, area));
        let text = labels.enumerate_pixels().filter(|(.., it)| it[0] == Subject::Text as u8);
        let nearest = text.map(|(x, ..)| x.abs_diff(labels.width() / 2)).min().expect("a tally");
        assert!(2 * nearest >= labels.width() / share, "{nearest} in {area:?}");
    }
}

#[test]
fn the_mutations_on_offer_overlap_nothing() {
    let mut content = with_a_plain_first_level();
    let mission = &mut content.levels.get_mut(&LevelId(0)).unwrap().mission;
    mission.growth = vec![0];
    mission.goal = mission.goal.with_amount(1000);
    let mut player = Player::new(content);
    let route = Route::Play(PlayRequest::by_id(LevelId(0), 1));
    player.restart_at(route, |launch| launch.autoplay = false);
    assert_eq!(player.play_out(), "pick");
    player.wait(30);
    for area in [USUAL, SMALLEST] {
        let labels = labels_of(&layers_of(&player, area));
        let text = labels.enumerate_pixels().filter(|(.., it)| it[0] == Subject::Text as u8);
        let (across, down): (Vec<_>, Vec<_>) = text.map(|(x, y, _)| (x, y)).unzip();
        let span = |all: &[u32]| all.iter().max().unwrap() - all.iter().min().unwrap() + 1;
        let filled = across.len() as f64 / f64::from(span(&across) * span(&down));
        assert!(filled > 0.98, "there is more than one panel in {area:?}: {filled}");
    }
    assert_eq!(player.press(&[FIRE]), "play");
    assert!(count(&labels_of(&layers_of(&player, USUAL)), Subject::Text) > 0);
}
