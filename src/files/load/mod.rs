//! Files to checked content, with errors that say where they are and what to do.
//!
//! Every JSON file goes through the one reader in `json`, which the schema of a Rust type guides,
//! so a new field needs nothing here. What a schema cannot say (that ids lead somewhere, that a
//! goal can be met, that paths can be walked) is checked by a module for each file. Checking goes
//! on past an error, and passes over whatever depends on the wrong value, so one run reports
//! each mistake once.

mod additions;
mod assemble;
mod data_file;
mod drawn;
mod edit;
mod excerpt;
mod folder;
mod goal;
mod json;
mod levels;
mod mission;
mod modes;
mod mutations;
mod nodes;
mod objections;
mod painted;
mod paths;
pub(crate) mod records;
mod report;
mod schema;
mod script;
mod source;
mod starter;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tuning;
mod upgrades;
mod worlds;

use std::path::Path;

use assemble::assemble;

pub use data_file::DataFile;
pub use edit::LevelsFile;
use folder::Folder;
pub use folder::Origin;
pub use json::parse;
pub(crate) use objections::Objection;
pub use objections::objections_to;
use report::Problems;
pub use report::{Report, counted};

pub use starter::starter_files;
pub use tuning::check_tuning;

use crate::rules::content::Content;

#[derive(Clone, Debug)]
pub struct Loaded {
    pub content: Content,
    pub warnings: Report,
    /// Where each data file came from.
    pub sources: Vec<(DataFile, Origin)>,
}

/// The built-in data, with the files in `dir` in place of those of the same name.
pub fn load(dir: Option<&Path>) -> Result<Loaded, Report> {
    let mut problems = Problems::default();
    let folder = Folder::open(dir, &mut problems);
    let content = folder.as_ref().and_then(|folder| assemble(folder, &mut problems));
    let ((folder, content), warnings) = problems.judge(folder.zip(content))?;
    let sources = DataFile::ALL.iter().map(|&file| (file, folder.origin(file))).collect();
    Ok(Loaded { content, warnings, sources })
}

pub fn builtin() -> Content {
    load(None).unwrap_or_else(|report| panic!("the built-in data is broken:\n{report}")).content
}
