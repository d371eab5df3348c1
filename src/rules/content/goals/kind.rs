//! What the file of a level type says of it.

use super::facts::{CityFacts, Standing};
use super::{Facts, Quarry, Terms};
use crate::rules::content::enemy::{EnemyId, EnemyKind};
use crate::rules::content::special::Special;
use crate::rules::content::style::Features;
use crate::rules::content::tier::Tier;
use crate::rules::content::tuning::Tuning;
use crate::rules::dice::Dice;
use crate::rules::units::{Seconds, Ticks};

/// A level type. Those of its functions that read terms give nothing if one of its keys is missing.
pub struct Kind {
    /// Its lines in the catalogue are `goal.NAME.briefing` and `goal.NAME.heading`.
    pub name: &'static str,
    pub emblem: Emblem,
    pub standing: fn(Terms, &Facts) -> Option<Standing>,
    /// The keys of [`Terms`] that a level must give.
    pub keys: &'static [&'static str],
    /// The buildings that must fall, and those that must not.
    pub marks: &'static [Special],
    pub wards: &'static [Special],
    /// Whether the city must grow back, because the level may outlast it.
    pub renews: bool,
    /// Whether its clock is against the player.
    pub has_deadline: bool,
    pub quarry: Quarry,
    pub tactic: Tactic,
    pub city_needs: &'static [Need<CityFacts>],
    pub target_needs: &'static [Need<EnemyKind>],
    pub task: fn(Terms, &Tuning) -> Option<Task<'_>>,
    /// For an endless or daily city: gives it what it needs,
    pub furnish: fn(&mut Features, &Tier),
    /// and makes up its terms, if the data allows.
    pub invent: fn(&mut GoalInputs) -> Option<Terms>,
}

impl Kind {
    /// One that needs nothing and points nothing out, and that no mode makes up.
    pub(super) const fn new(
        name: &'static str,
        emblem: Emblem,
        standing: fn(Terms, &Facts) -> Option<Standing>,
    ) -> Self {
        Self {
            name,
            emblem,
            standing,
            keys: &[],
            marks: &[],
            wards: &[],
            renews: false,
            has_deadline: false,
            quarry: Quarry::Marks,
            tactic: Tactic::Approach,
            city_needs: &[],
            target_needs: &[],
            task: |terms, _| Some(Task::Errands(terms.count().unwrap_or(1))),
            furnish: |_, _| {},
            invent: |_| None,
        }
    }
}

/// What a goal asks of the player, as `feasibility` reckons with it. `Errands`, so many things to go
/// to, serves any goal of which it knows no more.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    Errands(u32),
    Wreck { amount: u32, limit: Option<Seconds>, rival: Option<&'a EnemyKind> },
    Last(Seconds),
    FellLandmarks,
    Duel(&'a EnemyKind),
    Convoy { truck: &'a EnemyKind, count: u32, gap: Ticks },
    Escort(&'a EnemyKind),
    Trains(u32),
    Alarms { count: u32, each: Seconds },
}

/// Something without which the level could not be won, and what loading says if it is lacking.
pub struct Need<T> {
    pub is_met: fn(&T) -> bool,
    pub message: &'static str,
    pub help: &'static str,
}

impl Need<CityFacts> {
    pub(super) const ALL_WITHIN_REACH: Self = Self {
        is_met: |city| city.overseas.is_none(),
        message: "part of the city is cut off by water that no phase crosses",
        help: "give it a bridge, or narrow the water",
    };
}

/// They come however many other enemies there are.
#[derive(Clone, Copy)]
pub(crate) struct Targets {
    pub kind: EnemyId,
    pub count: u32,
    pub every: Ticks,
}

/// What a mode has to make a goal from.
pub struct GoalInputs<'a> {
    pub tier: &'a Tier,
    /// As much destruction as can fairly be asked of the city, if any.
    pub destruction: Option<u32>,
    pub trucks: &'a [EnemyId],
    /// The one whose turn it is.
    pub boss: Option<EnemyId>,
    pub dice: &'a mut Dice,
}

/// The picture at the foot of the meter.
#[derive(Clone, Copy)]
pub enum Emblem {
    Building,
    Person,
    Tank,
    Car,
    Clock,
    Star,
}

/// How a bot goes for what is pointed out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tactic {
    /// Go to the nearest, or with none, wreck what gives most.
    Approach,
    /// The same, but it will not wait for a meal.
    Hurry,
    /// Head off the target that will leave first.
    Intercept,
    /// Find the weakness of the target, which is a boss.
    Duel,
    /// Take them in their order, to clear the way ahead of the target.
    Escort,
    /// Be on the railway when a train is.
    Ambush,
}
