//! Which switch does what in a level.
//!
//! Switches have the names of the W3C's `KeyboardEvent.code`, and a gamepad's those of `gilrs`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Roar,
    Phase,
    Pause,
}

/// A switch for each action. A player who is alone has them all.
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
pub enum Set {
    First,
    /// More keys for the first player, which need not be bound.
    Spare,
    /// The keys of a second player.
    Second,
    /// Every gamepad's.
    Pad,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
struct Binding {
    set: Set,
    action: Action,
    switch: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Bindings(Vec<Binding>);

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The switch always does the same job.
    Reserved,
    /// It is in use, and there is nothing to swap it for.
    Needed,
}

/// They work in a level whatever the bindings are, so that the options can always be reached.
const RESERVED: [&str; 6] = ["Escape", "Enter", "NumpadEnter", "F1", "F11", "East"];

impl Action {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Set {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// In the order of [`Action::ALL`].
    fn usual(self) -> [&'static str; 7] {
        match self {
            Self::First => ["KeyW", "KeyS", "KeyA", "KeyD", "Space", "KeyX", "KeyP"],
            Self::Spare => ["", "", "", "", "KeyZ", "", ""],
            Self::Second => {
                ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Period", "Slash", "Quote"]
            }
            Self::Pad => ["DPadUp", "DPadDown", "DPadLeft", "DPadRight", "South", "West", "Start"],
        }
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let of_set = |set: Set| {
            let bound =
                Action::ALL.into_iter().zip(set.usual()).filter(|(_, name)| !name.is_empty());
            bound.map(move |(action, name)| Binding { set, action, switch: name.to_owned() })
        };
        Self(Set::ALL.into_iter().flat_map(of_set).collect())
    }
}

impl Bindings {
    pub fn switch(&self, set: Set, action: Action) -> Option<&str> {
        self.0.iter().find(|it| (it.set, it.action) == (set, action)).map(|it| &*it.switch)
    }

    pub fn job(&self, switch: &str) -> Option<(Set, Action)> {
        let bound = self.0.iter().find(|it| it.switch == switch && !RESERVED.contains(&switch));
        bound.map(|it| (it.set, it.action))
    }

    /// A switch that is in use changes places with the old one, so no action is left without.
    pub(crate) fn bind(&mut self, set: Set, action: Action, switch: &str) -> Result<(), Refusal> {
        if RESERVED.contains(&switch) {
            return Err(Refusal::Reserved);
        }
        let old = self.switch(set, action).map(str::to_owned);
        match (self.job(switch), old) {
            (Some((other, job)), Some(old)) => self.put(other, job, Some(old)),
            (Some((Set::Spare, job)), None) => self.put(Set::Spare, job, None),
            (Some(_), None) => return Err(Refusal::Needed),
            (None, _) => {}
        }
        self.put(set, action, Some(switch.to_owned()));
        Ok(())
    }

    pub(crate) fn clear_spare(&mut self, action: Action) {
        self.put(Set::Spare, action, None);
    }

    fn put(&mut self, set: Set, action: Action, switch: Option<String>) {
        self.0.retain(|it| (it.set, it.action) != (set, action));
        self.0.extend(switch.map(|switch| Binding { set, action, switch }));
        self.0.sort_by_key(|it| (it.set as u8, it.action as u8));
    }
}
