//! What a player who has finished the campaign can take on, to play it again.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::seat::Player;
use super::setup::Setup;
use crate::rules::content::{Act, Barrage, Condition, HexColor, LevelTrigger, MOST_TRIGGERS, Sky};
use crate::rules::units::Seconds;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Handicap {
    Night,
    Meteors,
    Purebred,
    Evacuation,
    Curfew,
}

const NIGHT: Sky = Sky {
    light: Some(HexColor(0x58_60_88)),
    fog: Some(HexColor(0x06_04_12)),
    sight: Some(3.5),
    weather: None,
};
const METEORS: Barrage =
    Barrage { count: 3, spread: 3.0, radius: 1.3, time: Seconds(1.3), damage: 14.0, hits: 0 };
const BETWEEN_METEORS: Seconds = Seconds(6.0);
/// The enemies that a curfew posts in the streets, and allows besides the usual.
const POSTED: u32 = 10;

impl Handicap {
    /// It changes only what a level's data could, so a replay needs nothing more.
    pub(crate) fn impose(self, setup: &mut Setup) {
        let mission = &mut setup.mission;
        match self {
            Self::Night => {
                mission.sky = Some(NIGHT);
                let acts = mission.events.iter_mut().flat_map(|trigger| &mut trigger.r#do);
                acts.filter_map(|act| act.sky.as_mut()).for_each(|sky| *sky = NIGHT);
            }
            Self::Meteors if mission.events.len() < MOST_TRIGGERS => {
                mission.events.push(LevelTrigger {
                    when: Condition { seconds: Some(BETWEEN_METEORS), ..Condition::default() },
                    unless: None,
                    every: Some(BETWEEN_METEORS),
                    times: None,
                    r#do: vec![Act { barrage: Some(METEORS), ..Act::default() }],
                })
            }
            Self::Purebred => {
                mission.mutations = Some(Vec::new());
                for player in &mut setup.players {
                    *player = Player { monster: player.monster, ..Player::default() };
                }
            }
            Self::Evacuation => {
                mission.people = Some(0);
                mission.cars = Some(0);
                mission.pickups = None;
            }
            Self::Curfew if !mission.enemies.is_empty() => {
                mission.garrison += POSTED;
                *mission.max_enemies.get_or_insert(setup.tuning.rules.army.max_enemies) += POSTED;
                mission.spawn_rate = mission.spawn_rate * 0.6;
            }
            Self::Meteors | Self::Curfew => {}
        }
    }
}
