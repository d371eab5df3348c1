//! Whether a level has what harms each of its bosses, and each truck that is too tough to step on.

use super::conditions::limits_of;
use super::counts::Counts;
use super::finding::{Counted, Finding, GoalSource, Unanswered};
use super::limits::Limits;
use super::subject::Subject;
use super::task::Task;
use crate::rules::content::{
    Armour, Bulk, Casualty, EnemyKind, Feat, Form, Special, Weakness, Weapon,
};

const ROARS: Counted = Counted::Done(Feat::Roar);
/// What a long fight can be counted on for: this many roars, and that many cars and depots that strike home.
const ROARS_IN_A_FIGHT: u32 = 10;
const LUCKY_HITS: u32 = 3;

pub(super) fn unanswered(limits: &Limits) -> Vec<Finding> {
    let found = limits.goals().filter_map(|(source, goal, _)| {
        let why = match Task::of(goal, limits.subject) {
            Task::Duel(boss) => lack(limits, source, boss)?,
            Task::Convoy { truck, .. } if truck.health > 1 => too_tough(limits, truck)?,
            _ => return None,
        };
        Some(Finding::Unanswered { goal: source, why })
    });
    found.collect()
}

/// What a boss that charges can be led into, of what grows back.
pub(super) fn obstacles(subject: &Subject) -> u32 {
    let specials = [Special::Depot, Special::Barracks, Special::Radar];
    subject.towers() + specials.map(|it| subject.census().count(it)).iter().sum::<u32>()
}

/// Whether a monster that grows as far as this form can bite a tough enemy.
pub(super) fn can_bite(subject: &Subject, form: Form, target: &EnemyKind) -> bool {
    let can_reach = |bulk: &Bulk| bulk.towering || !target.moves.is_airborne();
    target.armour != Some(Armour::Whole) && subject.bulks_up_to(form).any(can_reach)
}

fn lack(limits: &Limits, source: GoalSource, boss: &EnemyKind) -> Option<Unanswered> {
    let subject = limits.subject;
    let Some(weakness) = boss.weakness else { return too_tough(limits, boss) };
    match weakness {
        Weakness::Topple => {
            let monuments = subject.monuments().iter().filter(|it| it.topple.is_some()).count();
            let is_lacking = subject.towers() == 0 && (monuments as u32) < boss.health;
            is_lacking.then_some(Unanswered::NothingTopples)
        }
        Weakness::Crash => {
            let once = subject.census().landmarks() + subject.census().count(Special::Plant);
            if obstacles(subject) == 0 && once < boss.health {
                return Some(Unanswered::NothingToCrashInto);
            }
            unused(boss, Weapon::Ram)
        }
        Weakness::Roar => {
            let at_first =
                Counts::of(&before_any_harm(subject, source, boss)).sparing(boss.id).most(ROARS);
            let most = if at_first == 0 { 0 } else { Counts::of(limits).most(ROARS) };
            if most < boss.health {
                return Some(Unanswered::TooFewRoars { most, needed: boss.health });
            }
            unused(boss, Weapon::Leap)
        }
        Weakness::Fire => {
            let at_first = before_any_harm(subject, source, boss);
            if Counts::of(&at_first).sparing(boss.id).most(Counted::Done(Feat::Ignite)) == 0 {
                return Some(Unanswered::NoFire);
            }
            (!Counts::of(limits).has_lasting_fire()).then_some(Unanswered::FireRunsOut)
        }
        Weakness::Shove => (!limits.can_tower()).then_some(Unanswered::NeverTowers),
    }
}

/// Without the events that wait for this boss to be harmed, since those cannot bring the first harm.
fn before_any_harm<'a>(subject: &'a Subject, source: GoalSource, boss: &EnemyKind) -> Limits<'a> {
    limits_of(subject, |event| {
        let when = &subject.events()[event].when;
        let is_in_this_fight = match source {
            GoalSource::Level => true,
            GoalSource::Event { event: setter, .. } => {
                subject.chain(when.after).any(|it| it == setter)
            }
        };
        !(is_in_this_fight && (when.meter > Some(0.0) || when.wrecked == Some(boss.id)))
    })
}

/// The first phase in which it never uses a weapon.
fn unused(boss: &EnemyKind, weapon: Weapon) -> Option<Unanswered> {
    let mut healths: Vec<u32> = (1..=boss.health).rev().collect();
    healths.dedup_by_key(|health| boss.phase(*health));
    let is_used_at = |health: u32| {
        let mut used = (0..boss.attacks.len()).map(|index| boss.attack_from(index, health));
        used.any(|index| boss.attacks[index].weapon == weapon)
    };
    let health = healths.into_iter().find(|&health| !is_used_at(health))?;
    Some(Unanswered::Unused { weapon, phase: boss.phase(health) })
}

/// For one that towers, blasts, bites, cars and roars all harm.
fn too_tough(limits: &Limits, target: &EnemyKind) -> Option<Unanswered> {
    let subject = limits.subject;
    let counts = Counts::of(limits);
    let can_bite = can_bite(subject, limits.form(), target);
    let is_struck = limits.any_act(|act| act.effect.is_some() || act.barrage.is_some());
    if subject.towers() > 0 || can_bite || is_struck {
        return None;
    }
    let rules = &subject.tuning.rules;
    let roars = counts.most(ROARS).min(ROARS_IN_A_FIGHT);
    let cars = counts.most(Counted::Done(Feat::Kick)).min(LUCKY_HITS);
    let depots = counts.most(Counted::Fallen(Casualty::Depot)).min(LUCKY_HITS);
    let hits = roars * u32::from(subject.monster().roar.hits)
        + cars * u32::from(rules.cars.kick_hits.max(1))
        + depots * u32::from(rules.specials.depot.hits);
    (hits < target.health).then_some(Unanswered::TooTough { hits, needed: target.health })
}
