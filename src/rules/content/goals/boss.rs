//! Wreck one great enemy.

use super::{Emblem, Facts, Kind, Need, Quarry, Standing, Tactic, Task, Terms};
use crate::rules::content::enemy::{EnemyKind, Movement, Weakness, Weapon};

pub(super) const KIND: Kind = Kind {
    keys: &["target"],
    renews: true,
    quarry: Quarry::Targets,
    tactic: Tactic::Duel,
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
        Need {
            is_met: |kind| !kind.solid || kind.weakness.is_some() && !kind.moves.keeps_to_tiles(),
            message: "the boss is `solid`, but has no weakness or keeps to the roads",
            help: "give it a `weakness`, and have it wade or fly",
        },
    ],
    task: |terms, tuning| Some(Task::Duel(tuning.enemy(terms.target?))),
    furnish: |features, tier| features.towers = tier.towers as u8,
    invent: |inputs| Some(Terms { target: inputs.boss, ..Terms::default() }),
    ..Kind::new("boss", Emblem::Tank, standing)
};

fn standing(terms: Terms, facts: &Facts) -> Option<Standing> {
    let health = facts.tuning.enemy(terms.target?).health;
    let unseen = if facts.targets_wrecked > 0 { 0 } else { health };
    Some(Standing::untimed(health - facts.target_health.unwrap_or(unseen), health))
}
