//! Makes a folder into a pack that the editor can open.

use std::path::Path;

use serde_json::json;

use super::levels::generated_record;
use crate::files::bundle::{Bundle, MANIFEST};
use crate::files::draft::laid_out;
use crate::files::load::{DataFile, manifest_text};
use crate::files::storage::{SaveError, Storage};
use crate::game::data;

/// A pack is left as it is. A plain folder of data gets a manifest under which it loads as it did,
/// and any other becomes a campaign of one level.
pub(crate) fn found(storage: &Storage, dir: &Path) -> Result<(), SaveError> {
    if storage.has_file(dir) {
        return Err(SaveError::writing(dir)(std::io::Error::other(
            "it is a file, and only a folder can be edited",
        )));
    }
    let names = Bundle::open(storage, dir).map(|bundle| bundle.top_names()).unwrap_or_default();
    if names.iter().any(|name| name.eq_ignore_ascii_case(MANIFEST)) {
        return Ok(());
    }
    let mut own: Vec<_> = names.iter().filter_map(|name| DataFile::named(name)).collect();
    if !own.is_empty() && data::load(storage, [dir]).is_err_and(|report| report.is_partial()) {
        own.clear();
    } else if own.is_empty() {
        own = vec![DataFile::Levels, DataFile::Nodes, DataFile::Worlds];
        let records = [
            generated_record(0, 0, 1),
            json!({"world": 0, "id": 0, "level": 0, "neighbors": [-1, -1, -1, -1], "x": 0, "y": 0}),
            json!({"id": 0, "name": "World 1", "style": 0}),
        ];
        for (file, record) in own.iter().zip(records) {
            let text = laid_out(&json!({"version": 1, file.stem(): [record]}));
            storage.write_within(&dir.join(file.name()), format!("{text}\n").as_bytes())?;
        }
    }
    own.retain(|&file| file != DataFile::Text);
    let whole = std::path::absolute(dir).unwrap_or_else(|_| dir.to_owned());
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    storage.write_within(&dir.join(MANIFEST), manifest_text(&name, &own).as_bytes())
}
