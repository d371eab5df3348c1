//! How far a level's events have got, and all that their conditions count.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::EnumCount;

use crate::rules::content::{Casualty, EnemyId, Feat, GoalProgress};
use crate::rules::sim::building::Building;
use crate::rules::units::Ticks;

#[derive(Clone, Default, Serialize)]
pub struct ScriptState {
    /// Each event that has happened, by its place in the list, and when; the earliest first.
    pub happened: Vec<(usize, Ticks)>,
    pub fallen: [u32; Casualty::COUNT],
    /// For each condition of the level, in order, the falls that fit its `by` and its `in`.
    pub selected: Vec<u32>,
    pub feats: [u32; Feat::COUNT],
    pub wrecked: BTreeMap<EnemyId, u32>,
    /// When the present goal was set, and the destruction by then.
    pub goal_since: Ticks,
    pub destruction_before: u32,
    pub goal_progress: GoalProgress,
    /// The building whose alarm is ringing.
    pub alarm: Option<Building>,
    pub is_dark: bool,
    /// Whether the challenge's `when` has been so, and its `unless`.
    pub has_met_challenge: bool,
    pub has_broken_challenge: bool,
}

impl ScriptState {
    pub(crate) fn time_of(&self, event: usize) -> Option<Ticks> {
        self.happened.iter().find(|&&(index, _)| index == event).map(|&(_, time)| time)
    }
}
