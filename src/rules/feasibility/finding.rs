//! What can be wrong with a level that loads. Events are named by their place in its list.

use crate::rules::content::city::District;
use crate::rules::content::{Casualty, EnemyId, Feat, Form, Weapon};
use crate::rules::units::{Seconds, Ticks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    EventNever {
        event: usize,
        why: Never,
    },
    ChallengeUnearned(Unearned),
    /// The challenge's `unless` can never be so, and so asks nothing.
    ChallengeFree(Never),
    /// Nothing in the level harms the target of this goal.
    Unanswered {
        goal: GoalSource,
        why: Unanswered,
    },
    /// No way of playing gets past this goal.
    DeadEnd {
        goal: GoalSource,
        why: Dead,
    },
}

/// Where a goal is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoalSource {
    Level,
    Event { event: usize, act: usize },
}

/// Why a condition can never be so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Never {
    /// It follows an event that never happens.
    Follows(usize),
    /// The level is over this long after the event, or with none after the start.
    TooLate {
        since: Option<usize>,
        longest: Ticks,
    },
    /// This event ends the level, and waits for less of the same.
    Preempted(usize),
    NoGrowth(Form),
    /// The level is won before there is this much destruction.
    GrowsTooLate {
        form: Form,
        needed: u32,
    },
    TooFew {
        of: Counted,
        most: u32,
    },
    /// Nothing takes energy.
    Tireless,
    NoDistrict(District),
    UnderWater,
}

/// What a condition can count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Counted {
    Fallen(Casualty),
    Wrecked(EnemyId),
    Done(Feat),
    Combo,
}

/// Why no win earns the challenge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unearned {
    Never(Never),
    /// Once its `when` is so, the level is lost.
    Loses,
    /// Once its `when` is so, so is its `unless`.
    Contradicts,
    /// Its `unless` is so in every win.
    Unavoidable,
}

/// What a target's one weakness lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unanswered {
    NothingTopples,
    NothingToCrashInto,
    /// It has a phase in which it never uses the attack that lays it open.
    Unused {
        weapon: Weapon,
        phase: u32,
    },
    TooFewRoars {
        most: u32,
        needed: u32,
    },
    NoFire,
    /// There is fire, but nothing keeps lighting it.
    FireRunsOut,
    NeverTowers,
    /// It has no weakness, but only roars, cars and depots to harm it, for about this many hits.
    TooTough {
        hits: u32,
        needed: u32,
    },
}

/// Why a goal is not met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dead {
    /// The goals before it leave only this much destruction.
    Spent { left: u32, amount: u32 },
    /// The tide of this event takes what it needs.
    Drowned { event: usize, act: usize },
    /// The goals before it have used up what harms the boss.
    Razed,
    /// Its event sets it again before it is met, for ever.
    Restarts { every: Seconds },
    /// A landmark that it spares has already fallen.
    Forfeit,
    /// Only this much can be wrecked in its time.
    TooSlow { most: u32, amount: u32, limit: Seconds },
    /// An alarm rings farther off than can be walked in its time.
    TooFar { walk: Seconds },
    /// The rival eats faster, or leaves too little.
    Outeaten,
    /// This event loses the level first.
    Lost { event: usize },
    /// The drain takes more than the city can give.
    Starves,
}
