//! Upgrades, and the *perks* by which they change the rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct UpgradeId(pub u32);

/// Something that fossils buy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Upgrade {
    /// Its number in saves. `--upgrades main` buys in this order.
    pub id: UpgradeId,
    /// What the menu calls it.
    #[schemars(length(min = 1, max = 40))]
    pub name: String,
    /// What the menu says that it does.
    #[schemars(length(min = 1, max = 160))]
    pub text: String,
    /// The name of its column in the menu.
    #[schemars(length(min = 1, max = 40))]
    pub branch: String,
    /// Its picture: a column of `ui/upgrade.png`.
    #[schemars(range(min = 0, max = 11))]
    pub icon: u32,
    /// In fossils.
    #[schemars(range(min = 0, max = 1000))]
    pub cost: u32,
    /// The id of an upgrade that must be owned first. It must be lower than this one's.
    pub needs: Option<UpgradeId>,
    /// What it changes. The perks of all owned upgrades add up.
    pub perks: Perks,
}

/// Declares the perks together with their sum, which stops at each one's most.
macro_rules! perks {
    ($(#[doc = $doc:literal] $name:ident: $type:ty = ..$most:literal,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(default, rename_all = "camelCase")]
        pub struct Perks {
            $(#[doc = $doc] #[schemars(range(min = 0, max = $most))] pub $name: $type,)*
        }

        impl std::iter::Sum for Perks {
            fn sum<I: Iterator<Item = Self>>(perks: I) -> Self {
                perks.fold(Self::default(), |sum, more| Self {
                    $($name: (sum.$name + more.$name).min($most),)*
                })
            }
        }
    };
}

perks! {
    /// Extra hits that each swing deals to a building that can topple.
    tower_hits: u8 = ..6,
    /// Extra hits that a toppling tower deals.
    topple_hits: u8 = ..7,
    /// Extra tiles that a toppling tower lands on.
    topple_reach: u8 = ..4,
    /// The radius in tiles of the blast of a kicked car.
    car_blast: f32 = ..5.0,
    /// Hits that each swing deals to the building behind the monster.
    tail_hits: u8 = ..7,
    /// Extra energy that the monster can hold.
    energy: f32 = ..1000.0,
    /// The share of a phase's cost that is saved.
    phase_saving: f32 = ..1.0,
    /// Hits that a phase deals to each building that it passes through.
    phase_hits: u8 = ..7,
    /// Energy for each shell that a phase passes through, which it swallows.
    shell_energy: f32 = ..100.0,
    /// Energy for each person squashed.
    people_energy: f32 = ..100.0,
    /// Extra tiles of the roar's radius.
    roar_radius: f32 = ..10.0,
    /// Hits that the roar deals to each building within half its radius.
    roar_hits: u8 = ..7,
    /// Extra seconds before a combo ends.
    combo_window: f32 = ..10.0,
    /// The share of the drain that is saved while a combo multiplies the score.
    combo_relief: f32 = ..1.0,
}
