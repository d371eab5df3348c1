//! Whether a condition can ever be so, and from that, which events can happen.

use super::counts::Counts;
use super::finding::{Counted, Never};
use super::limits::Limits;
use super::subject::{EventSet, Subject};
use super::timing::wait_of;
use crate::rules::content::city::{Place, Terrain};
use crate::rules::content::{Casualty, Condition};
use crate::rules::units::Ticks;

/// With every event that `is_allowed` and can happen. One may bring what another waits for, so they
/// are let in round by round, and two that wait for each other never are.
pub(super) fn limits_of<'a>(
    subject: &'a Subject<'a>,
    is_allowed: impl Fn(usize) -> bool,
) -> Limits<'a> {
    let mut limits = Limits::new(subject, EventSet::default());
    loop {
        let mut possible = limits.possible;
        for (event, trigger) in subject.events().iter().enumerate() {
            let is_waiting = !possible.contains(event) && is_allowed(event);
            if is_waiting && why_never(&limits, &trigger.when).is_none() {
                possible = possible.with(event);
            }
        }
        if possible == limits.possible {
            return limits;
        }
        limits = Limits::new(subject, possible);
    }
}

pub(super) fn why_never(limits: &Limits, condition: &Condition) -> Option<Never> {
    if let Some(event) = condition.after.filter(|&event| !limits.possible.contains(event)) {
        return Some(Never::Follows(event));
    }
    too_late(limits, condition)
        .or_else(|| stunted(limits, condition))
        .or_else(|| too_few(limits, condition))
        .or_else(|| out_of_reach(limits, condition))
        .or_else(|| preempted(limits, condition))
}

/// Whether `second` is so whenever `first` is.
pub(super) fn implies(subject: &Subject, first: &Condition, second: &Condition) -> bool {
    let is_as_many = first.count.unwrap_or(1) >= second.count.unwrap_or(1);
    let is_same_fall = first.fell == second.fell
        || (first.fell, second.fell) == (Some(Casualty::Monument), Some(Casualty::Landmark));
    let is_as_late =
        waits(subject, first).any(|(since, wait)| since == second.after && wait >= wait_of(second));
    is_as_late
        && first.meter >= second.meter
        && first.form >= second.form
        && first.combo >= second.combo
        && (second.fell.is_none() || is_same_fall && is_as_many && first.is_as_selective_as(second))
        && (second.wrecked.is_none() || first.wrecked == second.wrecked && is_as_many)
        && (second.did.is_none() || first.did == second.did && is_as_many)
        && second.energy.is_none_or(|most| first.energy.is_some_and(|it| it <= most))
        && (second.enters.is_none() || first.enters == second.enters)
}

/// The least time that a condition comes after each event that it follows, and after the start.
fn waits<'a>(
    subject: &Subject<'a>,
    condition: &Condition,
) -> impl Iterator<Item = (Option<usize>, Ticks)> + use<'a> {
    let events = subject.events();
    std::iter::successors(Some((condition.after, wait_of(condition))), move |&(since, wait)| {
        let earlier = &events[since?].when;
        Some((earlier.after, wait + wait_of(earlier)))
    })
}

fn too_late(limits: &Limits, condition: &Condition) -> Option<Never> {
    let timing = &limits.timing;
    waits(limits.subject, condition).find_map(|(since, wait)| {
        let longest = since.map_or(timing.from_start, |event| timing.from_event[event]);
        (wait > longest).then_some(Never::TooLate { since, longest })
    })
}

fn stunted(limits: &Limits, condition: &Condition) -> Option<Never> {
    let form = condition.form?;
    if form <= limits.form() {
        return None;
    }
    Some(match limits.subject.mission.growth.get(form as usize - 1) {
        Some(&needed) => Never::GrowsTooLate { form, needed },
        None => Never::NoGrowth(form),
    })
}

fn too_few(limits: &Limits, condition: &Condition) -> Option<Never> {
    let count = condition.count.unwrap_or(1);
    let wanted = [
        condition.fell.map(|casualty| (Counted::Fallen(casualty), count)),
        condition.wrecked.map(|id| (Counted::Wrecked(id), count)),
        condition.did.map(|feat| (Counted::Done(feat), count)),
        condition.combo.map(|length| (Counted::Combo, length)),
    ];
    for (of, needed) in wanted.into_iter().flatten() {
        let most = Counts::of(limits).most(of);
        if most < needed {
            return Some(Never::TooFew { of, most });
        }
    }
    let must_tire = condition.energy.is_some_and(|percent| percent < 100.0);
    (must_tire && !Counts::of(limits).can_lose_energy()).then_some(Never::Tireless)
}

/// A generated city has every place that loading lets it name.
fn out_of_reach(limits: &Limits, condition: &Condition) -> Option<Never> {
    let city = limits.subject.drawn()?;
    match Place::named(condition.enters.as_ref()?, city.names())? {
        Place::District(district) if !limits.subject.census().may_have(district) => {
            Some(Never::NoDistrict(district))
        }
        Place::Area(area) if !limits.can_tower() => {
            let mut tiles = area.first.through(area.last).filter_map(|it| city.terrain().get(it));
            tiles.all(|&tile| tile == Terrain::Water).then_some(Never::UnderWater)
        }
        _ => None,
    }
}

/// An event ends the level at a lower count or meter, and waits for nothing else.
fn preempted(limits: &Limits, condition: &Condition) -> Option<Never> {
    let subject = limits.subject;
    let mut endings = subject.events().iter().enumerate();
    let (event, _) = endings.find(|(_, trigger)| {
        let is_sooner = trigger.when.count.unwrap_or(1) < condition.count.unwrap_or(1)
            && (trigger.when.fell, trigger.when.wrecked, trigger.when.did)
                == (condition.fell, condition.wrecked, condition.did)
            || trigger.when.meter.is_some() && trigger.when.meter < condition.meter;
        let Condition { count, meter, fell, wrecked, did, .. } = trigger.when;
        let is_plain =
            trigger.when == Condition { count, meter, fell, wrecked, did, ..Default::default() };
        trigger.r#do.iter().any(|act| act.outcome.is_some())
            && is_plain
            && trigger.unless.is_none()
            && is_sooner
            && implies(subject, condition, &trigger.when)
    })?;
    Some(Never::Preempted(event))
}
