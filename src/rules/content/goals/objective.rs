//! What the file of a level type supplies: a [`Kind`], and a struct that is an [`Objective`].

use std::fmt::Debug;

use super::Terms;
use super::facts::{CityFacts, Facts, Standing};
use crate::rules::content::enemy::{EnemyId, EnemyKind};
use crate::rules::content::special::Special;
use crate::rules::content::style::Features;
use crate::rules::content::tier::Tier;
use crate::rules::dice::Dice;
use crate::rules::units::Ticks;

/// A level type.
pub struct Kind {
    /// Its lines in the catalogue are `goal.NAME.briefing` and `goal.NAME.heading`.
    pub name: &'static str,
    pub emblem: Emblem,
    /// The keys of [`Terms`] that a level must give.
    pub keys: &'static [&'static str],
    /// Nothing if one of those is missing.
    pub read: fn(Terms) -> Option<Box<dyn Objective>>,
    pub city_needs: &'static [Need<CityFacts>],
    pub target_needs: &'static [Need<EnemyKind>],
    /// For an endless or daily city: gives it what it needs,
    pub furnish: fn(&mut Features, &Tier),
    /// and makes up its terms, if the data allows.
    pub invent: fn(&mut GoalInputs) -> Option<Terms>,
}

/// A level's goal in play.
pub trait Objective: Debug + Send + Sync {
    fn terms(&self) -> Terms;

    fn standing(&self, facts: &Facts) -> Standing;

    /// The enemies that it is about.
    fn targets(&self) -> Option<Targets> {
        None
    }

    /// The buildings that must fall.
    fn marks(&self) -> &'static [Special] {
        &[]
    }

    /// The buildings that must not.
    fn wards(&self) -> &'static [Special] {
        &[]
    }

    /// Whether the city must grow back, because the level may outlast it.
    fn renews(&self) -> bool {
        false
    }

    /// Whether its clock is against the player.
    fn has_deadline(&self) -> bool {
        false
    }

    fn tactic(&self) -> Tactic {
        Tactic::Approach
    }
}

/// Something without which the level could not be won, and what loading says if it is lacking.
pub struct Need<T> {
    pub is_met: fn(&T) -> bool,
    pub message: &'static str,
    pub help: &'static str,
}

/// They come however many other enemies there are.
#[derive(Clone, Copy)]
pub struct Targets {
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

/// How it is played, which tells the rules what to run, the bots what to do and the screen what to
/// point out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tactic {
    /// Go to the nearest thing that is marked, or with none, wreck what gives most.
    Approach,
    /// Head off what is driving away.
    Intercept,
    /// Find a boss's weakness.
    Duel,
    /// Clear the way ahead of something.
    Escort,
    /// Be on the railway when a train is.
    Ambush,
    /// Run to each alarm as it goes off.
    Silence,
    /// Get to the food first.
    Outeat,
}
