//! Both bonus stops, as a screen uses them.

use std::sync::Arc;

use super::fall::Fall;
use super::game::{Bonus, Keys};
use super::puzzle::Puzzle;
use crate::rules::content::BonusRules;
use crate::rules::sim::{Game, Setup};
use crate::testing::CONTENT;
use crate::view::art::{Canvas, Color, Rect, Sprite};
use crate::view::iso::Accessibility;

pub(crate) fn rules() -> BonusRules {
    CONTENT.clone().tuning.rules.bonus
}

fn both() -> [Box<dyn Bonus>; 2] {
    let content = CONTENT.clone();
    let level = content.levels.values().next().unwrap();
    let game = Game::new(Arc::new(Setup::for_level(&content, level, 1)));
    let puzzle = Puzzle::new(&rules(), &game, content.style_of(level), 1);
    [Box::new(puzzle), Box::new(Fall::new(&rules(), 1))]
}

#[test]
fn left_alone_each_is_heard_and_lost_within_a_minute() {
    for mut bonus in both() {
        let mut cues = Vec::new();
        (0..3600).for_each(|_| bonus.tick(Keys::default(), &mut cues));
        assert_eq!(bonus.result(), Some(false));
        assert!(!cues.is_empty());
    }
}

#[test]
fn each_paints_over_a_picture_of_any_size_from_start_to_finish() {
    for mut bonus in both() {
        for _ in 0..8 {
            for (width, height) in [(1, 1), (2, 300), (300, 2), (480, 270), (900, 500)] {
                let mut canvas = Canvas::new(width, height);
                let mut sprites = Vec::new();
                let stale = Color(0xff_00_ff);
                sprites.push(Sprite::block(canvas.area(), stale));
                let access = Accessibility::default();
                bonus.draw(canvas.area(), 0.5, access, &CONTENT.text, &mut sprites);
                canvas.draw(&sprites);
                assert!(canvas.pixels().iter().all(|pixel| pixel & 0xff_ff_ff != stale.0));
            }
            (0..450).for_each(|_| bonus.tick(Keys::default(), &mut Vec::new()));
        }
    }
}

#[test]
fn the_fall_shakes_and_flashes_only_as_the_options_allow() {
    let usual = Accessibility::default();
    for access in [Accessibility { shake: 0.0, ..usual }, Accessibility { is_calm: true, ..usual }]
    {
        let mut fall = Fall::new(&rules(), 1);
        let differs = |_| {
            fall.tick(Keys::default(), &mut Vec::new());
            let [plain, eased] = [usual, access].map(|access| {
                let mut sprites = Vec::new();
                fall.draw(Rect::new(0, 0, 480, 270), 1.0, access, &CONTENT.text, &mut sprites);
                sprites.iter().map(|sprite| (sprite.at, sprite.alpha)).collect::<Vec<_>>()
            });
            plain != eased
        };
        assert!((0..3600).any(differs), "{access:?}");
    }
}
