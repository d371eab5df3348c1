//! OpenStreetMap files to a real town.
//!
//! A file is a list of *nodes*, which are places; *ways*, which are lists of nodes; and *relations*,
//! which here are areas bounded by several ways. Each may have *tags*. The three formats are read as
//! the same stream of elements, several times over, so that only the part that is wanted is kept.

mod element;
mod error;
mod gather;
mod json;
mod pbf;
mod source;
pub(crate) mod tags;
mod xml;

use std::path::Path;

pub(crate) use element::Tags;
pub use error::OsmError;
use source::Source;

use crate::files::storage::Storage;
use crate::rules::content::Tuning;
use crate::rules::hometown::{self, Grain, Hometown, Naming, Part};

/// The most bytes in a file that is searched for its busiest part, and in any file. The whole planet
/// is about 90 GiB.
const LARGEST_SEARCHED: u64 = 1 << 30;
const LARGEST: u64 = 256 << 30;

/// `progress` is told how much has been read, from 0 to 1.
pub(crate) fn import(
    storage: &Storage,
    path: &Path,
    part: Part,
    tuning: &Tuning,
    progress: &dyn Fn(f32),
) -> Result<Hometown, OsmError> {
    let mut source = Source::open(storage, path, progress)?;
    if source.length > LARGEST {
        return Err(OsmError::TooLarge(LARGEST >> 30));
    } else if source.length > LARGEST_SEARCHED && part.around.is_none() {
        return Err(OsmError::TooLargeToSearch(LARGEST_SEARCHED >> 30));
    }
    let stem = path.file_name().unwrap_or_default().to_string_lossy();
    let naming = Naming::MapOr(stem.split('.').next().unwrap_or_default());
    let town = gather::real_place(&mut source, part)?
        .and_then(|place| hometown::build(&place, part, Grain::of(&place, part), naming, tuning));
    match town {
        Some(town) => Ok(town),
        None if gather::lacks_points(&mut source)? => Err(OsmError::NoPoints),
        None => Err(OsmError::NoStreets(part.around)),
    }
}
