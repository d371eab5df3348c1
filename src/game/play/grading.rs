//! A win's grade, and what would raise it.

use crate::game::route::Grading;
use crate::rules::campaign::{BestGrade, Progress};
use crate::rules::content::{Grade, Text, say};
use crate::rules::sim::{Event, Game};
use crate::view::ui::grade_letter;
use crate::view::ui::widgets::grouped;

/// A shorter combo is no loss.
const NOTABLE_COMBO: u32 = 3;
/// From this many, breaks, hurts or repeats are worth a word.
const OFTEN: u32 = 4;

/// How many combos worth keeping ended in the last tick.
pub(super) fn combos_broken(game: &Game) -> u32 {
    let is_a_loss = |event: &&Event| matches!(event, Event::ComboEnded { count: NOTABLE_COMBO.. });
    game.events().iter().filter(is_a_loss).count() as u32
}

/// Enters a win's grade under the name of its level or mode. Returns whether it is the best yet.
pub(super) fn record_grade(progress: &mut Progress, name: &str, game: &Game) -> bool {
    let Some(grade) = game.grade() else { return false };
    let is_best = progress.grade(name).is_none_or(|best| grade > best.grade);
    let untried = progress.untried_trick(game).map(|trick| trick.name.clone());
    progress.record_grade(name, BestGrade { grade, untried });
    is_best
}

/// `breaks` is how often the combo broke.
pub(super) fn grading(text: &Text, progress: &Progress, game: &Game, breaks: u32) -> Grading {
    let grade = game.grade().unwrap_or(Grade::D);
    if game.setup().goal().is_job() {
        return by_bites(text, grade);
    }
    let score = game.state().tally.score;
    let par = game.par();
    let (share, next) = match grade.next() {
        Some(next) => {
            let [from, to] = [grade, next].map(|it| it.least(par));
            let letter = grade_letter(text, next);
            let words = say!(text, "grade.next", points = grouped(to - score), grade = letter);
            ((score - from) as f32 / (to - from) as f32, words)
        }
        None => (0.0, say!(text, "grade.top")),
    };
    Grading {
        grade,
        share,
        par: say!(text, "grade.par", par = grouped(par)),
        next,
        advice: advice(text, progress, game, breaks),
    }
}

fn by_bites(text: &Text, grade: Grade) -> Grading {
    let next = match grade.next() {
        Some(_) => say!(text, "grade.fewerBites"),
        None => say!(text, "grade.top"),
    };
    Grading { grade, share: 0.0, par: say!(text, "grade.byBites"), next, advice: String::new() }
}

/// The one thing that this game most lacked.
fn advice(text: &Text, progress: &Progress, game: &Game, breaks: u32) -> String {
    let tally = game.state().tally;
    let wrecks = tally.buildings + tally.enemies + tally.cars;
    let was_scrappy = breaks >= OFTEN && 3 * tally.best_combo < wrecks;
    let broke = say!(text, "grade.advice.breaks", count = breaks);
    let favourite = game.tricks().max_by_key(|(_, state)| state.times);
    if was_scrappy {
        broke
    } else if tally.hurts >= OFTEN && game.tricks().any(|(_, state)| state.times > 0) {
        say!(text, "grade.advice.hurts", count = tally.hurts)
    } else if let Some(trick) = progress.untried_trick(game) {
        say!(text, "grade.advice.trick", name = trick.name, text = trick.text)
    } else if breaks > 0 {
        broke
    } else if let Some((trick, state)) = favourite.filter(|(_, state)| state.times >= OFTEN) {
        say!(text, "grade.advice.repeats", name = trick.name, count = state.times)
    } else {
        say!(text, "grade.advice.combo", count = tally.best_combo)
    }
}
