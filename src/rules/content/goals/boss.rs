//! Wreck one great enemy.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective, Tactic, Targets};
use crate::rules::content::enemy::{EnemyId, EnemyKind, Movement, Weakness, Weapon};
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
    target_needs: &[
        Need {
            is_met: EnemyKind::can_be_boss,
            message: "the boss would leave, or stay out of reach",
            help: "name a kind that wades, flies or drives, and has no `stay`",
        },
        Need {
            is_met: |kind| {
                kind.weakness != Some(Weakness::Crash)
                    || kind.has(Weapon::Ram) && !kind.moves.keeps_to_tiles()
            },
            message: "the boss is harmed only by a crash, and never charges",
            help: "give it a `ram` attack, and have it wade",
        },
        Need {
            is_met: |kind| kind.weakness != Some(Weakness::Roar) || kind.has(Weapon::Leap),
            message: "the boss is harmed only by a roar in the middle of a leap, and never leaps",
            help: "give it a `leap` attack",
        },
        Need {
            is_met: |kind| kind.weakness != Some(Weakness::Shove) || kind.moves == Movement::Wades,
            message: "the boss is harmed only by a shove, and cannot be shoved",
            help: "have it wade",
        },
    ],
    furnish: |features, tier| features.towers = tier.towers as u8,
    invent: |inputs| Some(Boss { kind: inputs.boss? }.terms()),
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
