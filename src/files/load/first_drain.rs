//! Keeps the drain of a campaign that was written beside version 1 of the built-in data.
//!
//! The usual drain was 5 then, and the modes took it as it was.

use schemars::JsonSchema;

use super::data_file::DataFile;
use super::json::{self, Item};
use super::layer::Layer;
use super::report::Problems;
use crate::rules::content::DataVersion;

const FIRST_DRAIN: f32 = 5.0;

#[derive(JsonSchema)]
#[expect(dead_code, reason = "it is only the source of a schema")]
struct Versioned {
    version: Option<DataVersion>,
}

/// Whether the rules are those of version 1: the stack's own say so, or else its own levels do.
pub(super) fn applies_to(layers: &[Layer]) -> bool {
    let version_of = |file: DataFile| {
        let layer = layers.iter().rfind(|layer| layer.replaces(file))?;
        let shape = json::shape_of::<Versioned>();
        let root =
            json::read_in(&layer.bundle, &layer.files[&file], &shape, &mut Problems::default())?;
        Some(root.get::<DataVersion>("version").unwrap_or_default())
    };
    let version = version_of(DataFile::Rules).or_else(|| version_of(DataFile::Levels));
    version == Some(DataVersion::FIRST)
}

/// Puts it back in a built-in file.
pub(super) fn restore(file: DataFile, root: &mut Item) {
    if file == DataFile::Modes {
        root.take_field("drain");
    } else if file == DataFile::Rules
        && let Some(drain) = root.field_mut("monster").and_then(|it| it.field_mut("drain"))
    {
        *drain = Item::scalar(drain.place.clone(), FIRST_DRAIN.into());
    }
}
