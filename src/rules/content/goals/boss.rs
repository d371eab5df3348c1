//! Wreck one great enemy.

use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective, Tactic, Targets, Terms};
use crate::rules::content::enemy::{EnemyId, EnemyKind};
use crate::rules::units::Ticks;

pub(crate) const KIND: Kind = Kind {
    name: "boss",
    emblem: Emblem::Tank,
    keys: &["target"],
    read: |terms| Some(Box::new(Boss { kind: terms.target? })),
    city_needs: &[Need {
        is_met: |city| city.has_tower,
        message: "a boss level needs towers to topple",
        help: "add \"towers\": and then how many, or paint some",
    }],
    target_needs: &[Need {
        is_met: EnemyKind::can_be_boss,
        message: "the boss would leave, or stay out of reach",
        help: "name a kind that wades, flies or drives, and has no `stay`",
    }],
    furnish: |features, tier| features.towers = tier.towers as u8,
    invent: |makings| Some(Boss { kind: makings.boss? }.terms()),
};

#[derive(Debug)]
struct Boss {
    kind: EnemyId,
}

impl Objective for Boss {
    fn terms(&self) -> Terms {
        Terms { target: Some(self.kind), ..Terms::default() }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        let health = facts.tuning.enemy(self.kind).health;
        let unseen = if facts.targets_wrecked > 0 { 0 } else { health };
        Standing::untimed(health - facts.target_health.unwrap_or(unseen), health)
    }

    fn targets(&self) -> Option<Targets> {
        Some(Targets { kind: self.kind, count: 1, every: Ticks(0) })
    }

    fn renews(&self) -> bool {
        true
    }

    fn tactic(&self) -> Tactic {
        Tactic::Duel
    }
}
