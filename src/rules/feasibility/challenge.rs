//! Whether any win can earn a level's challenge.

use super::conditions::{implies, why_never};
use super::dry_run::DryRun;
use super::finding::{Finding, Unearned};
use super::limits::Limits;
use super::subject::Subject;
use super::task::Task;
use crate::rules::content::{
    Casualty, Condition, Ending, Feat, Goal, LevelTrigger, Special, Weakness,
};

/// `wins` are the dry runs that do the least that wins.
pub(super) fn examine(limits: &Limits, wins: &[DryRun]) -> Vec<Finding> {
    let subject = limits.subject;
    let Some(challenge) = &subject.mission.challenge else { return Vec::new() };
    let mut findings = Vec::new();
    if let Some(when) = &challenge.when {
        let unless = challenge.unless.as_ref();
        let why = match why_never(limits, when) {
            Some(never) => Some(Unearned::Never(never)),
            None if loses(limits, when) => Some(Unearned::Loses),
            None if unless.is_some_and(|it| implies(subject, when, it)) => {
                Some(Unearned::Contradicts)
            }
            None => None,
        };
        findings.extend(why.map(Finding::ChallengeUnearned));
    }
    if let Some(unless) = &challenge.unless {
        let breaks = |win: &DryRun| {
            win.has_broken_challenge || win.met.iter().any(|goal| entails(subject, goal, unless))
        };
        if let Some(never) = why_never(limits, unless) {
            findings.push(Finding::ChallengeFree(never));
        } else if !wins.is_empty() && wins.iter().all(breaks) {
            findings.push(Finding::ChallengeUnearned(Unearned::Unavoidable));
        }
    }
    findings
}

/// Whether the level is lost by the time that a condition is so.
fn loses(limits: &Limits, condition: &Condition) -> bool {
    let subject = limits.subject;
    let is_fatal = |(event, trigger): (usize, &LevelTrigger)| {
        let has_happened = subject.chain(condition.after).any(|it| it == event)
            || trigger.unless.is_none() && implies(subject, condition, &trigger.when);
        has_happened && trigger.r#do.iter().any(|act| act.outcome == Some(Ending::Lost))
    };
    let fells_a_ward = condition.fell == Some(Casualty::Landmark)
        && condition.count.unwrap_or(1) > subject.census().count(Special::Monument)
        && limits.goals().all(|(_, goal, _)| !goal.wards().is_empty());
    limits.events().any(is_fatal) || fells_a_ward || condition.energy == Some(0.0)
}

/// Whether a goal cannot be met without a condition's being so, in ways that a dry run does not count.
fn entails(subject: &Subject, goal: &Goal, condition: &Condition) -> bool {
    let fell = |it, count| Condition { fell: Some(it), count: Some(count), ..Default::default() };
    let did = |it, count| Condition { did: Some(it), count: Some(count), ..Default::default() };
    let done = match Task::of(goal, subject) {
        Task::Duel(boss) => match boss.weakness {
            Some(Weakness::Roar) => did(Feat::Roar, boss.health),
            Some(Weakness::Fire) => did(Feat::Ignite, 1),
            Some(Weakness::Topple) => fell(Casualty::Tower, 1),
            Some(Weakness::Crash | Weakness::Shove) => fell(Casualty::Building, 1),
            None => return false,
        },
        Task::Alarms { count, .. } => fell(Casualty::Building, count),
        _ => return false,
    };
    implies(subject, &done, condition)
}
