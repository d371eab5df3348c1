//! What views and bots ask about a boss.

use super::Game;
use super::state::{Enemy, Monster};
use super::systems::bosses;
use crate::rules::content::Weakness;

impl Game {
    /// The boss that is in the city, if one thing alone harms it.
    pub(crate) fn boss(&self) -> Option<(&Enemy, Weakness)> {
        let boss = self.targets().next()?;
        Some((boss, self.setup.weakness(self.setup.kind_of(boss))?))
    }

    /// Whether a boss that only fire harms has come down to where that can reach it.
    pub(crate) fn is_boss_swooping(&self) -> bool {
        matches!(self.boss(), Some((boss, Weakness::Fire)) if bosses::is_tempted(&self.state, boss))
    }

    /// Whether a roar from this monster would harm the boss now.
    pub(crate) fn would_roar_harm_boss(&self, monster: &Monster) -> bool {
        let Some((boss, Weakness::Roar)) = self.boss() else { return false };
        let radius = self.setup.roar_radius(monster.seat, self.state.forms[monster.seat]);
        bosses::is_in_earshot(&self.setup, boss, monster.at, radius)
    }
}
