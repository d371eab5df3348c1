//! The bonus games. Each keeps its rules in a small type that knows nothing of pictures or sounds,
//! and wraps that as a [`Bonus`].

mod fall;
mod game;
mod puzzle;
mod sky;
#[cfg(test)]
mod tests;
mod wreck;

pub(super) use game::{Bonus, Keys};

use crate::game::career::Career;
use crate::game::ui::Ui;
use crate::rules::content::{BonusKind, NodeId, WorldId};

pub(super) fn start(
    kind: BonusKind,
    ui: &Ui,
    career: &mut Career,
    world: WorldId,
    node: NodeId,
) -> Box<dyn Bonus> {
    let seed = career.launch.any_seed();
    let rules = career.content.tuning.rules.bonus.clone();
    match kind {
        BonusKind::Puzzle => {
            let wreck = career.wreck.take().unwrap_or_else(|| wreck::find(ui, career, world, node));
            let (city, style) = career.wreck.insert(wreck);
            Box::new(puzzle::Puzzle::new(&rules, city, style, seed))
        }
        BonusKind::Fall => Box::new(fall::Fall::new(&rules, seed)),
    }
}
