//! `settings.json`.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::bindings::Bindings;
use super::key_labels::KeyLabels;
use super::versioned::Format;
use crate::files::places::{Address, PlaceError, ServiceKind};
use crate::files::relay::Relay;
use crate::rules::content::{Difficulty, MonsterId};
use crate::rules::sim::{Assists, Handicap};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub difficulty: Difficulty,
    /// The monster that each seat last chose.
    pub monsters: [MonsterId; 4],
    pub assists: Assists,
    /// They count on the world map, once the campaign is finished.
    pub handicaps: BTreeSet<Handicap>,
    /// Whether a thing is explained the first time that it matters.
    pub tips: bool,
    pub fullscreen: bool,
    /// The window's size, in pictures of 640 by 360.
    #[schemars(range(min = 1, max = Settings::LARGEST_WINDOW))]
    pub window_scale: u8,
    /// The old monitor that the picture imitates.
    pub crt: Crt,
    /// The strength of the screen's shake, in percent.
    #[schemars(range(max = 100))]
    pub shake: u8,
    pub reduced_flashes: bool,
    pub larger_text: bool,
    pub colour_blind: bool,
    /// The volume of the music.
    #[schemars(range(max = Settings::LOUDEST))]
    pub music: u8,
    /// The volume of the sound effects.
    #[schemars(range(max = Settings::LOUDEST))]
    pub effects: u8,
    pub steering: Steering,
    /// How far a stick tilts before it counts, in percent.
    #[schemars(range(max = Settings::WIDEST_DEAD_ZONE))]
    pub dead_zone: u8,
    pub bindings: Bindings,
    #[serde(rename = "legends")]
    pub key_labels: KeyLabels,
    /// The address of the page that challenge links lead to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 500))]
    pub site: Option<String>,
    /// The `/api` of the Photon server that finds places by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = Address::LONGEST))]
    pub geocoder: Option<String>,
    /// The TileJSON of the vector tiles that real towns are made from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = Address::LONGEST))]
    pub tiles: Option<String>,
    /// The MQTT broker that carries the games that this player hosts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = Relay::LONGEST))]
    pub relay: Option<String>,
    /// What the others see online.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 100))]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Crt {
    Off,
    Colour,
    Amber,
}

/// What Up means in a city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Steering {
    /// Up the screen, so that two keys run along a street.
    Screen,
    /// Along the streets that run up and to the right, which is up on the minimap.
    Grid,
}

impl Steering {
    /// A push on the screen, as a direction in tile space.
    pub fn direction(self, push: Vec2) -> Vec2 {
        match self {
            Self::Screen => Vec2::new(push.x + push.y, push.y - push.x) * FRAC_1_SQRT_2,
            Self::Grid => push,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            monsters: [0, 1, 2, 3].map(MonsterId),
            assists: Assists::NONE,
            handicaps: BTreeSet::new(),
            tips: true,
            fullscreen: false,
            window_scale: 2,
            crt: Crt::Off,
            shake: 100,
            reduced_flashes: false,
            larger_text: false,
            colour_blind: false,
            music: 7,
            effects: 8,
            steering: Steering::Screen,
            dead_zone: 20,
            bindings: Bindings::default(),
            key_labels: KeyLabels::default(),
            site: None,
            geocoder: None,
            tiles: None,
            relay: None,
            name: None,
        }
    }
}

impl Format for Settings {
    const NAME: &str = "settings";
    const VERSION: u64 = 1;
}

impl Settings {
    /// Volumes run from 0 to this.
    pub(crate) const LOUDEST: u8 = 10;
    pub(crate) const LARGEST_WINDOW: u8 = 6;
    pub(crate) const WIDEST_DEAD_ZONE: u8 = 60;

    /// A `flag` comes first. A setting that is wrong is an error, since whoever wrote it did not want
    /// the usual server to be asked.
    pub(crate) fn address(
        &self,
        kind: ServiceKind,
        flag: Option<&Address>,
    ) -> Result<Address, PlaceError> {
        let own = if kind == ServiceKind::Geocoder { &self.geocoder } else { &self.tiles };
        flag.cloned().map_or_else(|| own.as_deref().unwrap_or(kind.usual_address()).parse(), Ok)
    }

    /// These settings, except for those that changed from `before` to `after`.
    pub(super) fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let [mut merged, old, new] = [self, before, after].map(|settings| json!(settings));
        // One that has been cleared is only among the old.
        for key in [&old, &new].into_iter().filter_map(|it| it.as_object()).flat_map(|it| it.keys())
        {
            if old[key] != new[key] {
                merged[key] = new[key].clone();
            }
        }
        serde_json::from_value(merged).unwrap_or_else(|_| after.clone())
    }
}
