//! Whether any way of playing wins a level: a few dry runs, at each pace and by each route.

use super::dry_run::{DryRun, Verdict};
use super::finding::{Dead, Finding};
use super::limits::Limits;
use super::pace::Pace;
use super::subject::EventSet;
use crate::rules::content::{Act, Condition, Ending, LevelTrigger};

/// Events past this many that a player may seek out are only tried all together.
const MOST_ROUTES: usize = 8;

/// The dry runs that win at the best pace or by waiting, or else what stops the plainest.
pub(super) fn quickest_wins<'a>(limits: &Limits<'a>) -> Result<Vec<DryRun<'a>>, Finding> {
    let routes = routes(limits);
    let quickest = match attempt(limits, Pace::Best, &routes) {
        // Waiting may win where hurrying does not.
        Err(dead_end) => match attempt(limits, Pace::Idle, &routes) {
            Ok(wins) if !wins.is_empty() => return Ok(wins),
            _ => return Err(dead_end),
        },
        Ok(wins) => wins,
    };
    // Only play far better than the expert bot's may outrun a tide, or a goal that starts again.
    match attempt(limits, Pace::Steady, &routes) {
        Err(dead_end @ Finding::DeadEnd { why, .. }) if is_a_matter_of_pace(why) => Err(dead_end),
        _ => Ok(quickest),
    }
}

fn is_a_matter_of_pace(why: Dead) -> bool {
    matches!(why, Dead::Drowned { .. } | Dead::Restarts { .. } | Dead::Spent { .. } | Dead::Razed)
}

/// The runs that win. If every route is a dead end, that of the first.
fn attempt<'a>(
    limits: &Limits<'a>,
    pace: Pace,
    routes: &[EventSet],
) -> Result<Vec<DryRun<'a>>, Finding> {
    let mut wins = Vec::new();
    let mut dead_ends = Vec::new();
    for &sought in routes {
        let mut run = DryRun::new(limits.subject, pace, sought);
        match run.play() {
            Verdict::Won => wins.push(run),
            Verdict::DeadEnd(finding) => dead_ends.push(finding),
            Verdict::Unknown => {}
        }
    }
    if dead_ends.len() == routes.len() { Err(dead_ends[0]) } else { Ok(wins) }
}

/// The sets of events that a player might seek out: none, each that could help, and all of those.
fn routes(limits: &Limits) -> Vec<EventSet> {
    let subject = limits.subject;
    let mut routes = vec![EventSet::default()];
    let mut all = EventSet::default();
    for (event, _) in limits.events().filter(|(_, trigger)| trigger.r#do.iter().any(may_help)) {
        let chosen = subject.chain(Some(event)).filter(|&it| is_a_choice(&subject.events()[it]));
        let route = chosen.fold(EventSet::default(), EventSet::with);
        all = all.union(route);
        if !routes.contains(&route) && routes.len() <= MOST_ROUTES {
            routes.push(route);
        }
    }
    if !routes.contains(&all) {
        routes.push(all);
    }
    routes
}

fn may_help(act: &Act) -> bool {
    act.goal.is_some()
        || act.tide.is_some()
        || act.rebuild == Some(true)
        || act.outcome == Some(Ending::Won)
}

/// Whether it depends on more than the clock and the meter.
fn is_a_choice(trigger: &LevelTrigger) -> bool {
    let Condition { after, seconds, meter, .. } = trigger.when;
    trigger.unless.is_some()
        || trigger.when != Condition { after, seconds, meter, ..Condition::default() }
}
