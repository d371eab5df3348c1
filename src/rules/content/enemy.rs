//! The kinds of enemy. Each is a look, a way of moving and a round of attacks, in any mixture.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::effect::{Effect, one};
use super::form::Form;
use super::version::DataVersion;
use crate::rules::units::Seconds;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct EnemyId(pub u32);

/// A kind of enemy, convoy truck or boss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EnemyKind {
    /// The number that levels call it by.
    pub id: EnemyId,
    /// The version of the built-in data that brought it; 1 if left out. Leave it out of your own.
    #[serde(default, skip_serializing_if = "DataVersion::is_first")]
    pub since: DataVersion,

    /// What the game calls it.
    #[schemars(length(min = 1, max = 40))]
    pub name: String,
    /// Its built-in sprites. For a pack's own, give `sprites` as well.
    pub look: Look,
    /// The name of a pack's sheets in sprites/enemy/, to draw in place of the look's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 40))]
    pub sprites: Option<String>,
    /// How it gets about.
    pub moves: Movement,
    /// Tiles a second.
    #[schemars(range(min = 0.1, max = 12))]
    pub speed: f32,
    /// The side of its square body, in tiles.
    #[schemars(range(min = 0.1, max = 6))]
    pub body: f32,
    /// The hits that it takes to wreck; 1 if left out. With more, it cannot be stepped on.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 1000))]
    pub health: u32,
    /// How many arrive together; 1 if left out.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 20))]
    pub pack: u32,
    /// Seconds until one that flies or passes goes home. Left out, it stays.
    #[schemars(range(min = 1, max = 600))]
    pub stay: Option<Seconds>,
    /// The special building that sends this kind, besides the levels that name it.
    pub sent_by: Option<Sender>,
    /// It joins any army once the monster has grown into this form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<Form>,
    /// Where a grown monster cannot bite it. A shield in front also hurts all but a titan to touch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub armour: Option<Armour>,
    /// As a boss, the one thing that harms it. Its `health` is then how many times that must be done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weakness: Option<Weakness>,
    /// As a boss with a weakness, it cannot be walked through, and it crushes what it goes over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub solid: bool,
    /// The hits that its marks and its rail deal to ordinary buildings; none if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 100))]
    pub wrecks: Option<u8>,
    /// A few words, shown under its name as a boss arrives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 80))]
    pub epithet: Option<String>,
    /// What happens to the city when it is wrecked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 8))]
    pub death: Vec<Effect>,
    /// Energy that wrecking it gives the monster.
    #[schemars(range(min = 0, max = 1000))]
    pub energy: f32,
    /// Points for wrecking it, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
    /// It uses these in turn.
    #[schemars(length(max = 32))]
    pub attacks: Vec<Attack>,
}

/// One attack: a visible wind-up, the weapon, and a pause.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Attack {
    /// What it does.
    pub weapon: Weapon,
    /// It is used only in this phase. The highest number cuts the health into that many phases.
    #[schemars(range(min = 1, max = 9))]
    pub phase: Option<u32>,
    /// It starts when the monster is within this many tiles.
    #[schemars(range(min = 1, max = 20))]
    pub range: f32,
    /// Seconds of visible warning.
    #[schemars(range(min = 0.1, max = 10))]
    pub wind_up: Seconds,
    /// Seconds from its end until the next attack can start.
    #[schemars(range(min = 0, max = 60))]
    pub reload: Seconds,
    /// Energy that it takes from the monster; for a beam or a harpoon, each second.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1000))]
    pub damage: f32,
    /// Shells, marks or summoned enemies; 1 if left out.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 40))]
    pub count: u32,
    /// Degrees between shells or missiles, or tiles between marks.
    #[serde(default)]
    #[schemars(range(min = 0, max = 180))]
    pub spread: f32,
    /// Tiles a second of a shell, a ram or a strafing run; 4 if left out.
    #[serde(default = "usual_speed")]
    #[schemars(range(min = 0.5, max = 20))]
    pub speed: f32,
    /// Seconds that a shell flies, a ram runs or a beam holds, or until a mark is hit; 1 if left out.
    #[serde(default = "usual_time")]
    #[schemars(range(min = 0.1, max = 10))]
    pub time: Seconds,
    /// Of a mark, in tiles; 1 if left out.
    #[serde(default = "one::<f32>")]
    #[schemars(range(min = 0.2, max = 6))]
    pub radius: f32,
    /// The id of the kind that a summons calls.
    pub calls: Option<EnemyId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Weapon {
    Shell,
    Mortar,
    Strafe,
    Ram,
    Beam,
    Leap,
    Summon,
    Rail,
    Missile,
    Carpet,
    Ring,
    Harpoon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Armour {
    Front,
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Movement {
    Drives,
    Sails,
    Flies,
    Passes,
    Wades,
    Flees,
    Rolls,
    Grazes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Weakness {
    Topple,
    Crash,
    Roar,
    Fire,
    Shove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Sender {
    Barracks,
    Radar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Look {
    Tank,
    Helicopter,
    Jeep,
    Artillery,
    Jet,
    Gunboat,
    Hunter,
    Truck,
    Dozer,
    Hovercraft,
    Drill,
    Zeppelin,
    Mecha,
    Bulwark,
    Launcher,
    Bomber,
    Warship,
    Walker,
    Float,
    Carrier,
    Colossus,
    Ghost,
}

/// The times of a boss's entrance, which the rules and the camera share.
pub(crate) struct Arrival;

impl Arrival {
    /// Until it lands.
    pub(crate) const FALL: Seconds = Seconds(0.9);
    /// Until it starts to fight.
    pub(crate) const WHOLE: Seconds = Seconds(3.0);
}

impl Attack {
    /// Tiles that a rail's shot crosses, and that a harpoon's line holds for.
    pub(crate) fn carry(&self) -> f32 {
        self.range * 1.4
    }
}

impl Movement {
    pub(crate) fn is_airborne(self) -> bool {
        matches!(self, Self::Flies | Self::Passes)
    }

    /// Whether it follows a line of its own, which no attack may take it off.
    pub(crate) fn keeps_its_course(self) -> bool {
        matches!(self, Self::Flees | Self::Rolls | Self::Grazes)
    }

    /// Whether nothing that the monster does can wreck it.
    pub(crate) fn is_unstoppable(self) -> bool {
        matches!(self, Self::Rolls | Self::Grazes)
    }

    /// Whether it moves from tile to tile among the buildings, which then block its shots.
    pub(crate) fn keeps_to_tiles(self) -> bool {
        matches!(self, Self::Drives | Self::Sails)
    }
}

impl EnemyKind {
    /// The kinds that it summons.
    pub fn calls(&self) -> impl Iterator<Item = EnemyId> {
        let summons = self.attacks.iter().filter(|attack| attack.weapon == Weapon::Summon);
        summons.filter_map(|attack| attack.calls)
    }

    pub fn has(&self, weapon: Weapon) -> bool {
        self.attacks.iter().any(|attack| attack.weapon == weapon)
    }

    /// Whether it stays until it is wrecked, and where a tower can fall on it.
    pub(crate) fn can_be_boss(&self) -> bool {
        let is_in_reach =
            matches!(self.moves, Movement::Wades | Movement::Flies | Movement::Drives);
        is_in_reach && self.stay.is_none()
    }

    /// From 1, at full health.
    pub fn phase(&self, health: u32) -> u32 {
        let phases = self.attacks.iter().filter_map(|attack| attack.phase).max().unwrap_or(1);
        1 + (self.health - health.max(1)) * phases / self.health
    }

    /// The first attack from `index` on, and round again, that it uses at this health.
    pub(crate) fn attack_from(&self, index: usize, health: u32) -> usize {
        let count = self.attacks.len();
        let phase = self.phase(health);
        let mut round = (index..index + count).map(|index| index % count);
        round.find(|&index| self.attacks[index].phase.is_none_or(|only| only == phase)).unwrap_or(0)
    }
}

fn usual_speed() -> f32 {
    4.0
}

fn usual_time() -> Seconds {
    Seconds(1.0)
}
