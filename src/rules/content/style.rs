//! A style: the architecture, land, light, weather and music of a city.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::version::DataVersion;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct StyleId(pub u32);

/// The look and sound of a city.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Style {
    /// The number that a level's `style` calls it by.
    pub id: StyleId,
    /// The version of the built-in data that brought it; 1 if left out. Leave it out of your own.
    #[serde(default, skip_serializing_if = "DataVersion::is_first")]
    pub since: DataVersion,

    /// What previews call it.
    pub name: String,
    /// The set of buildings, ground and props, and the music that goes with it.
    pub art: Art,
    /// The name of a pack's folders in sprites/, whose sheets are drawn in place of the art's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 40))]
    pub sprites: Option<String>,
    /// The name of a score, built in or in a pack's music/, to play in place of the art's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 40))]
    pub music: Option<String>,
    /// Parks, water and special buildings. A level's own fields of these names override them.
    #[serde(default)]
    pub features: Features,
    /// Whether the sea lies beyond the city limit, where no road leaves it.
    #[serde(default)]
    pub coast: bool,
    /// What falls or drifts through the air.
    pub weather: Weather,
    /// The colour of the street lamps' light.
    pub lamplight: HexColor,
    /// The colour that the edges of the view fade to.
    pub haze: HexColor,
}

/// What a city has besides buildings and roads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Features {
    /// The most of the city that is park, in percent.
    #[schemars(range(min = 0, max = 20))]
    pub parks: u8,
    /// The most of the city that is plaza, in percent.
    #[schemars(range(min = 0, max = 20))]
    pub plazas: u8,
    /// The width of a river in tiles, or 0 for none. It is at least 2 and at most an eighth of
    /// the city wide, so a city under size 16 has none.
    #[schemars(range(min = 0, max = 16))]
    pub river: u8,
    /// Lone towers of size 7, whatever the `level` dial.
    #[schemars(range(min = 0, max = 200))]
    pub towers: u8,
    /// Fuel depots.
    #[schemars(range(min = 0, max = 200))]
    pub depots: u8,
    /// Barracks.
    #[schemars(range(min = 0, max = 200))]
    pub barracks: u8,
    /// Radars.
    #[schemars(range(min = 0, max = 200))]
    pub radars: u8,
    /// Power plants.
    #[schemars(range(min = 0, max = 200))]
    pub plants: u8,
    /// Landmarks.
    #[schemars(range(min = 0, max = 200))]
    pub landmarks: u8,
}

impl Features {
    /// The most of each, in the order of their names.
    pub const MOST: [u8; 9] = [20, 20, 16, 200, 200, 200, 200, 200, 200];
    /// As they are spelled in JSON.
    pub const NAMES: [&str; 9] = [
        "parks",
        "plazas",
        "river",
        "towers",
        "depots",
        "barracks",
        "radars",
        "plants",
        "landmarks",
    ];

    /// In the order of [`Self::NAMES`].
    pub fn amounts(self) -> [u8; 9] {
        let Self { parks, plazas, river, towers, depots, barracks, radars, plants, landmarks } =
            self;
        [parks, plazas, river, towers, depots, barracks, radars, plants, landmarks]
    }

    pub fn from_amounts(amounts: [u8; 9]) -> Self {
        let [parks, plazas, river, towers, depots, barracks, radars, plants, landmarks] = amounts;
        Self { parks, plazas, river, towers, depots, barracks, radars, plants, landmarks }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Art {
    Suburb,
    Harbour,
    Desert,
    Snow,
    Neon,
}

impl Art {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name of its folder of sprites, and of its score.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Weather {
    Clear,
    Leaves,
    Mist,
    Sand,
    Snow,
    Rain,
}

/// Red, green and blue, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(extend("format" = "color-hex", "pattern" = "^#[0-9a-fA-F]{6}$"))]
pub struct HexColor(pub u32);

impl TryFrom<String> for HexColor {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').unwrap_or_default();
        let is_hex = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        match u32::from_str_radix(digits, 16) {
            Ok(color) if is_hex => Ok(Self(color)),
            _ => Err(format!("{text:?} is not a colour; write one like \"#ffd24a\"")),
        }
    }
}

impl From<HexColor> for String {
    fn from(color: HexColor) -> Self {
        format!("#{:06x}", color.0)
    }
}
