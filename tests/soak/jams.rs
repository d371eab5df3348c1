//! No tank is stuck for good.
//!
//! One that neither moves nor fights needs an excuse: it has no way to a monster, or it is in a
//! queue. A queue leads ever nearer to a monster, so it has a head, which is judged in its turn.

use std::collections::BTreeMap;

use pathfinding::directed::dijkstra::dijkstra_reach;
use polterex::internal::content::Movement;
use polterex::internal::sim::Game;
use polterex::internal::sim::state::{Enemy, Stance, State};
use polterex::internal::units::{TICKS_PER_SECOND, Tile};

/// Seconds of standing idle with no excuse that count as stuck.
const STUCK: u32 = 4;

/// For each driver that stands idle, by id, how many times in a row it has had no excuse.
#[derive(Default)]
pub struct Jams(BTreeMap<u32, u32>);

impl Jams {
    /// Call it after each tick. It asks for excuses once a second.
    pub fn check(&mut self, game: &Game) {
        let state = game.state();
        let is_idle = |enemy: &&Enemy| enemy.at == enemy.was && enemy.stance == Stance::Ready;
        if !self.0.is_empty() {
            for busy in state.army.enemies.iter().filter(|enemy| !is_idle(enemy)) {
                self.0.remove(&busy.id);
            }
        }
        if !state.now.0.is_multiple_of(TICKS_PER_SECOND) {
            return;
        }
        let drives = |enemy: &&Enemy| game.setup().kind_of(enemy).moves == Movement::Drives;
        let mut steps = None;
        for enemy in state.army.enemies.iter().filter(is_idle).filter(drives) {
            let steps = steps.get_or_insert_with(|| steps_to_a_monster(state));
            let count = self.0.entry(enemy.id).or_default();
            *count = if has_excuse(state, steps, enemy.at.tile()) { 0 } else { *count + 1 };
            assert!(*count <= STUCK, "{:?}: {enemy:?} is stuck", state.now);
        }
    }
}

fn has_excuse(state: &State, steps: &BTreeMap<Tile, u32>, tile: Tile) -> bool {
    let Some(here) = steps.get(&tile) else { return true };
    let is_nearer = |next: &Tile| steps.get(next).is_some_and(|there| there < here);
    let mut onward = tile.neighbors().into_iter().filter(is_nearer);
    onward.all(|next| state.army.holder(next).is_some())
}

/// Found afresh, so as not to trust the field that the drivers follow.
fn steps_to_a_monster(state: &State) -> BTreeMap<Tile, u32> {
    let onward = |from: &Option<Tile>| {
        let next: Vec<Tile> = match from {
            Some(tile) => tile.neighbors().into(),
            None => state
                .monsters
                .iter()
                .filter(|it| it.is_up())
                .map(|monster| monster.at.tile())
                .collect(),
        };
        next.into_iter().filter(|&tile| state.ground.is_open(tile)).map(|tile| (Some(tile), 1))
    };
    let reached = dijkstra_reach(&None, onward);
    reached.filter_map(|reach| Some((reach.node?, reach.total_cost))).collect()
}
