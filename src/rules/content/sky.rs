//! A level's own light and weather. No rule reads it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::style::{HexColor, Weather};

/// The light that the city is seen in. Monsters, enemies and warnings stay as bright as ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Sky {
    /// The colour of the light. Mid gray, #808080, is the usual; a paler one is brighter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub light: Option<HexColor>,
    /// Fog or darkness of this colour hides what is far from every monster and every fire.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fog: Option<HexColor>,
    /// Tiles that a ghost sees through the fog; 6 if left out. A grown form sees farther.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 40))]
    pub sight: Option<f32>,
    /// In place of the style's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weather: Option<Weather>,
}
