//! The bonus games. Each keeps its rules in a small type that knows nothing of pictures or sounds,
//! and wraps that as a [`Bonus`].

mod dashboard;
mod fall;
mod finale;
mod game;
mod hexword;
mod puzzle;
mod set;
mod sky;
mod skyline;
mod sleepwalker;
#[cfg(test)]
mod tests;
mod wreck;

pub(super) use game::Bonus;

use self::finale::{Blow, WithFinale};
use self::set::Scenery;
use crate::game::career::Career;
use crate::game::route::BonusRequest;
use crate::game::ui::Ui;
use crate::rules::content::{Art, BonusKind, Word, stage};
use crate::rules::puzzles;

pub(super) fn start(
    request: BonusRequest,
    seed: u64,
    ui: &Ui,
    career: &mut Career,
) -> Box<dyn Bonus> {
    let place = request.stage;
    let content = &career.content;
    let world = stage(&content.worlds_in_order(), place);
    let style = &content.styles[&world.style];
    let scenery = Scenery { tuning: &content.tuning, style, seed };
    let rules = &content.tuning.rules.bonus;
    match request.kind {
        BonusKind::Puzzle => {
            let wreck = career.wreck.take().unwrap_or_else(|| wreck::find(ui, career, world));
            let (city, style) = &*career.wreck.insert(wreck);
            let game = puzzle::Puzzle::new(rules, city, style, seed);
            Box::new(WithFinale::new(game, Blow::Roar, Scenery { style, ..scenery }))
        }
        BonusKind::Fall => {
            Box::new(WithFinale::new(fall::Fall::new(rules, seed), Blow::Impact, scenery))
        }
        BonusKind::Skyline => {
            let round = puzzles::skyline::Round::new(&content.puzzles, place, seed);
            Box::new(skyline::Skyline::new(round, scenery))
        }
        BonusKind::Hexword => {
            let round = puzzles::hexword::Round::new(&content.puzzles, &content.words, place, seed);
            let style =
                content.styles.values().find(|style| style.art == Art::Neon).unwrap_or(style);
            Box::new(hexword::Hexword::new(
                round,
                Word::alphabet(&content.words),
                Scenery { style, ..scenery },
            ))
        }
        BonusKind::Sleepwalker => {
            let round = puzzles::sleepwalker::Round::new(&content.puzzles, place, seed);
            Box::new(sleepwalker::Sleepwalker::new(round, scenery))
        }
    }
}
