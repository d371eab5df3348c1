//! The games that monsters play against each other, and their numbers: `contests.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::blueprint::Plan;
use crate::rules::units::{Seconds, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ContestKind {
    Feast,
    Crown,
    Hunt,
}

/// What several players can play.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
    clap::ValueEnum,
)]
#[strum(serialize_all = "lowercase")]
pub enum PartyMode {
    /// On one side, against the army
    #[default]
    Together,
    /// Whoever wrecks most
    Feast,
    /// Whoever holds the crown longest
    Crown,
    /// One titan against the ghosts
    Hunt,
}

impl PartyMode {
    pub fn contest(self) -> Option<ContestKind> {
        match self {
            Self::Together => None,
            Self::Feast => Some(ContestKind::Feast),
            Self::Crown => Some(ContestKind::Crown),
            Self::Hunt => Some(ContestKind::Hunt),
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One game of rivals, as its mission holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Contest {
    pub kind: ContestKind,
    /// Which seats play, besides the first.
    pub rivals: [bool; 3],
    /// The titan's seat in a hunt.
    #[schemars(range(max = 3))]
    pub titan: usize,
    pub rules: Contests,
}

/// Feast, Crown and Hunt: the games of Polterex in which the monsters are rivals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Contests {
    /// Seconds for which a blow stuns a rival.
    #[schemars(range(min = 0, max = 10))]
    pub stun: Seconds,
    /// Seconds after that in which no other blow counts.
    #[schemars(range(min = 0.1, max = 10))]
    pub mercy: Seconds,
    /// The last seconds of Feast and Crown, which count double.
    #[schemars(range(min = 0, max = 600))]
    pub finale: Seconds,
    /// Whoever wrecks most.
    pub feast: FeastRules,
    /// Whoever holds the crown longest.
    pub crown: CrownRules,
    /// One titan against the ghosts.
    pub hunt: HuntRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Arena {
    /// The plan of the city that is made for it, where no level or town is chosen.
    pub plan: Plan,
    /// Its side, in tiles.
    #[schemars(range(min = 16, max = 128))]
    pub size: u32,
    /// Higher packs the roads closer.
    #[schemars(range(min = 1, max = 10))]
    pub density: u32,
    /// Higher gives more tall buildings.
    #[schemars(range(min = 1, max = 10))]
    pub level: u32,
    /// Fuel depots.
    #[schemars(range(min = 0, max = 20))]
    pub depots: u8,
    /// Seconds until rubble grows back, in any city.
    #[schemars(range(min = 1, max = 600))]
    pub renew: Seconds,
    /// Extra tiles that a toppling tower lands on.
    #[schemars(range(min = 0, max = 4))]
    pub topple_reach: u8,
    /// What multiplies the speed of a monster that walks, one that charges, one that flies and one with a club.
    #[schemars(inner(range(min = 0.1, max = 2)))]
    pub pace: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FeastRules {
    /// Where it is played.
    pub arena: Arena,
    /// Seconds that it lasts.
    #[schemars(range(min = 10, max = 1800))]
    pub time: Seconds,
    /// The scores at which a monster becomes a giant, and a titan.
    #[schemars(inner(range(min = 1, max = 1_000_000)))]
    pub growth: [u32; 2],
    /// The percentage of a rival's score that a tower or a blast takes from it, if it is ahead. If not, it loses half as much.
    #[schemars(range(min = 0, max = 50))]
    pub bounty: u32,
    /// The percentage more that a wreck pays to one who has half the leader's score, or less. It falls to none at the leader's.
    #[schemars(range(min = 0, max = 300))]
    pub hunger: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CrownRules {
    /// Where it is played.
    pub arena: Arena,
    /// Seconds that it lasts.
    #[schemars(range(min = 10, max = 1800))]
    pub time: Seconds,
    /// What multiplies the speed of whoever wears it.
    #[schemars(range(min = 0.1, max = 1))]
    pub speed: f32,
    /// Seconds after it is picked up in which it cannot be knocked off.
    #[schemars(range(min = 0, max = 10))]
    pub grace: Seconds,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct HuntRules {
    /// Where it is played.
    pub arena: Arena,
    /// Seconds that the titan has.
    #[schemars(range(min = 10, max = 1800))]
    pub time: Seconds,
    /// In place of the arena's `pace`, for the titan.
    #[schemars(inner(range(min = 0.1, max = 2)))]
    pub pace: [f32; 4],
    /// The destruction that wins it the game.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub quota: u32,
    /// Its health against one ghost, two and three.
    #[schemars(inner(range(min = 1, max = 10_000)))]
    pub health: [u32; 3],
    /// What a tower or a blast takes from that.
    #[schemars(range(min = 1, max = 1000))]
    pub tower: u32,
    /// What a car does.
    #[schemars(range(min = 0, max = 1000))]
    pub car: u32,
    /// Seconds after either in which no other counts.
    #[schemars(range(min = 0.1, max = 10))]
    pub mercy: Seconds,
}

impl Contest {
    /// Nobody moves until then.
    pub(crate) const COUNTDOWN: Seconds = Seconds(3.0);

    pub(crate) fn name(&self) -> &'static str {
        self.kind.into()
    }

    /// By a seat's index.
    pub(crate) fn has_seat(&self, seat: usize) -> bool {
        seat == 0 || self.rivals[seat - 1] || self.is_titan(seat)
    }

    pub(crate) fn is_titan(&self, seat: usize) -> bool {
        self.kind == ContestKind::Hunt && seat == self.titan
    }

    pub(crate) fn arena(&self) -> &Arena {
        match self.kind {
            ContestKind::Feast => &self.rules.feast.arena,
            ContestKind::Crown => &self.rules.crown.arena,
            ContestKind::Hunt => &self.rules.hunt.arena,
        }
    }

    /// With the countdown.
    pub(crate) fn time(&self) -> Seconds {
        let own = match self.kind {
            ContestKind::Feast => self.rules.feast.time,
            ContestKind::Crown => self.rules.crown.time,
            ContestKind::Hunt => self.rules.hunt.time,
        };
        Seconds(Self::COUNTDOWN.0 + own.0)
    }

    /// Whether points count double.
    pub(crate) fn is_in_finale(&self, now: Ticks) -> bool {
        self.kind != ContestKind::Hunt && now + self.rules.finale.ticks() >= self.time().ticks()
    }

    /// The titan's, at the start of a hunt.
    pub(crate) fn health(&self) -> u32 {
        let seats = (0..=self.rivals.len()).filter(|&seat| self.has_seat(seat)).count();
        self.rules.hunt.health[seats.saturating_sub(2)]
    }
}
