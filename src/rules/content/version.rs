//! The built-in data grows from release to release, and a tuner's files stay as they were written.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Raised by each release that adds built-in enemies or styles.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct DataVersion(#[schemars(range(min = 1))] pub u32);

impl DataVersion {
    pub const FIRST: Self = Self(1);

    pub(crate) fn is_first(&self) -> bool {
        *self == Self::FIRST
    }
}

impl Default for DataVersion {
    fn default() -> Self {
        Self::FIRST
    }
}
