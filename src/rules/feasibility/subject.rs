//! The level that is being examined.

use super::finding::GoalSource;
use crate::rules::content::city::City;
use crate::rules::content::{
    Bulk, Census, CityFacts, CitySource, Form, Goal, Level, LevelTrigger, MOST_TRIGGERS, Mission,
    MonsterKind, Monument, Size, Tuning,
};

pub(super) struct Subject<'a> {
    pub mission: &'a Mission,
    pub tuning: &'a Tuning,
    /// With all that the monster can reach once it has grown.
    pub city: CityFacts,
    source: &'a CitySource,
}

/// Some of a level's events.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct EventSet(u64);

const _: () = assert!(MOST_TRIGGERS <= u64::BITS as usize);

impl EventSet {
    pub(super) fn with(self, event: usize) -> Self {
        Self(self.0 | 1 << event)
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn contains(self, event: usize) -> bool {
        self.0 & 1 << event != 0
    }
}

impl<'a> Subject<'a> {
    pub(super) fn new(level: &'a Level, city: CityFacts, tuning: &'a Tuning) -> Self {
        let city = city.within_reach(level.mission.growth.len());
        Self { mission: &level.mission, tuning, city, source: &level.city }
    }

    pub(super) fn events(&self) -> &'a [LevelTrigger] {
        &self.mission.events
    }

    pub(super) fn census(&self) -> &Census {
        &self.city.census
    }

    pub(super) fn drawn(&self) -> Option<&'a City> {
        match self.source {
            CitySource::Drawn(city) => Some(city),
            CitySource::Generated(_) => None,
        }
    }

    /// The one that every player has.
    pub(super) fn monster(&self) -> &'a MonsterKind {
        &self.tuning.monsters[0]
    }

    pub(super) fn monuments(&self) -> Vec<&'a Monument> {
        let find = |id| self.tuning.monument(id);
        match self.source {
            CitySource::Generated(blueprint) => {
                blueprint.monuments.iter().filter_map(|footprint| find(footprint.id)).collect()
            }
            CitySource::Drawn(city) => {
                let placed = city.layout().into_iter().flat_map(|layout| &layout.monuments);
                placed.filter_map(|&(_, id)| find(id)).collect()
            }
        }
    }

    /// The event that a condition follows, the one that that follows, and so on.
    pub(super) fn chain(&self, after: Option<usize>) -> impl Iterator<Item = usize> + use<'a> {
        let events = self.events();
        std::iter::successors(after, move |&event| events[event].when.after)
    }

    /// The goal that an event leaves in force.
    pub(super) fn goal_of(&self, event: usize) -> Option<(GoalSource, &'a Goal)> {
        let mut acts = self.events()[event].r#do.iter().enumerate().rev();
        acts.find_map(|(act, it)| Some((GoalSource::Event { event, act }, it.goal.as_ref()?)))
    }

    /// The form that this much destruction brings.
    pub(super) fn form_at(&self, destruction: u32) -> Form {
        let rungs = Form::GROWN.into_iter().zip(&self.mission.growth);
        let reached = rungs.take_while(|&(_, &needed)| needed <= destruction);
        reached.last().map_or(Form::Ghost, |(form, _)| form)
    }

    /// What it becomes on the way to a form.
    pub(super) fn bulks_up_to(&self, last: Form) -> impl Iterator<Item = &'a Bulk> + use<'a> {
        let forms = &self.tuning.rules.forms;
        let grown = Form::GROWN.into_iter().filter(move |&form| form <= last);
        grown.filter_map(|form| forms.bulk(form))
    }

    /// How many of these buildings, counted by size, fall sideways.
    pub(super) fn toppling(&self, by_size: [u32; Size::ALL.len()]) -> u32 {
        let kinds = self.tuning.buildings.iter().zip(by_size);
        kinds.filter(|(kind, _)| kind.topple.is_some()).map(|(_, count)| count).sum()
    }

    /// The towers on an ordinary seed.
    pub(super) fn towers(&self) -> u32 {
        self.toppling(self.census().usual_by_size)
    }
}
