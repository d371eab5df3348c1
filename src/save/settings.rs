//! `settings.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::slot::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// The old monitor that the picture imitates.
    pub crt: Crt,
    /// The volume of the music.
    #[schemars(range(max = Settings::LOUDEST))]
    pub music: u8,
    /// The volume of the sound effects.
    #[schemars(range(max = Settings::LOUDEST))]
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Crt {
    #[default]
    Off,
    Colour,
    Amber,
}

impl Default for Settings {
    fn default() -> Self {
        Self { crt: Crt::default(), music: 7, effects: 8 }
    }
}

impl Format for Settings {
    const NAME: &str = "settings";
    const VERSION: u64 = 1;
}

impl Settings {
    /// Volumes run from 0 to this.
    pub const LOUDEST: u8 = 10;

    /// These settings, except for those that changed from `before` to `after`.
    pub(super) fn with_changes(self, before: Self, after: Self) -> Self {
        fn pick<T: PartialEq>(kept: T, before: T, after: T) -> T {
            if before == after { kept } else { after }
        }
        Self {
            crt: pick(self.crt, before.crt, after.crt),
            music: pick(self.music, before.music, after.music),
            effects: pick(self.effects, before.effects, after.effects),
        }
    }
}
