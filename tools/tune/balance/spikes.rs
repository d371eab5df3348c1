//! A *spike* is a level much harder than one that a player comes to it from.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use polterex::internal::campaign;
use polterex::internal::content::{Content, LevelId};

use super::standing::{Standing, Z_95};

/// The least fall in the win rate that counts.
const SPIKE: f64 = 0.25;

pub fn flag(content: &Content, standings: &mut [Standing]) {
    let index: BTreeMap<_, _> =
        standings.iter().enumerate().map(|(index, row)| ((row.id, row.bot), index)).collect();
    for (before, after) in steps(content) {
        for (&(_, bot), &easy) in
            index.range((before, "")..).take_while(|((id, _), _)| *id == before)
        {
            if let Some(&hard) = index
                .get(&(after, bot))
                .filter(|&&hard| is_spike(&standings[easy], &standings[hard]))
            {
                standings[hard].spike_from.push(before);
            }
        }
    }
}

/// The fall must also be too large to be luck, by a two-proportion z-test.
fn is_spike(easy: &Standing, hard: &Standing) -> bool {
    let fall = easy.win_rate - hard.win_rate;
    let pooled = easy.win_rate.midpoint(hard.win_rate);
    fall >= SPIKE && fall >= Z_95 * (pooled * (1.0 - pooled) * 2.0 / easy.runs as f64).sqrt()
}

/// Each pair of levels that a player first meets one after the other: along the paths from each
/// world's start, and from its boss, or its farthest level, to the next world.
fn steps(content: &Content) -> BTreeSet<(LevelId, LevelId)> {
    let mut steps = BTreeSet::new();
    let mut gate: Option<LevelId> = None;
    for world in content.worlds_in_order() {
        let start = campaign::start(world);
        let mut seen = BTreeSet::from([start]);
        let mut queue = VecDeque::from([(gate, start)]);
        while let Some((before, id)) = queue.pop_front() {
            let own = world.nodes[&id].level;
            steps.extend(before.zip(own));
            // A tunnel or a bonus passes on the level that came before it.
            gate = own.or(before);
            let ends = campaign::ways(world, id).map(|path| campaign::end_of(&path));
            queue.extend(ends.filter(|&end| seen.insert(end)).map(|end| (gate, end)));
        }
        gate = world.nodes.values().find(|node| node.boss).map_or(gate, |boss| boss.level);
    }
    steps
}
