//! The meaning of the flags that several programs take.

use std::ops::Range;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::OnceLock;

use super::failure::Failure;
use super::output::note;
use crate::files::load::{self, Loaded, Report};
use crate::files::output::Outputs;
use crate::files::storage::Storage;
use crate::game::{data, fresh_seed};
use crate::rules::content::{Content, Level};
use crate::view::art::Atlas;
use crate::view::audio::MUSICIAN;

#[derive(clap::Args)]
pub struct DataFlag {
    /// A folder of data or a pack, zipped or not. Repeat it to lay one over another
    #[arg(long = "data", value_name = "DIR")]
    pub paths: Vec<PathBuf>,
    #[arg(skip)]
    atlas: OnceLock<Atlas>,
}

impl DataFlag {
    /// Its sheets are then drawn with, for as long as the flag is kept.
    pub fn load(&self) -> Result<Content, Failure> {
        self.load_sparing(&mut Outputs::new(&Storage::disk(), false))
    }

    /// The same, for a run that writes files.
    pub fn load_sparing(&self, outputs: &mut Outputs) -> Result<Content, Failure> {
        let loaded = spare_data(&self.paths, outputs).inspect(note_warnings)?;
        self.atlas.get_or_init(|| Atlas::new(&loaded.media));
        Ok(loaded.content)
    }
}

/// Loads the data, and keeps the run from writing over any file that it needs, even if it has errors.
pub fn spare_data(paths: &[PathBuf], outputs: &mut Outputs) -> Result<Loaded, Report> {
    let bundles = load::open_all(&outputs.storage, paths)?;
    let loaded = load::load(bundles.clone(), MUSICIAN);
    outputs.spare(bundles.iter().flat_map(|bundle| bundle.files_read()));
    loaded
}

/// Any warnings are shown on the way.
pub fn load_data(paths: &[PathBuf]) -> Result<Loaded, Report> {
    data::load(&Storage::disk(), paths).inspect(note_warnings)
}

pub fn note_warnings(loaded: &Loaded) {
    if !loaded.warnings.is_empty() {
        note(format!("{}\n", loaded.warnings));
    }
}

/// The platform's usual place for it.
pub fn usual_profile() -> Option<PathBuf> {
    std::cfg_select! {
        target_family = "wasm" => None,
        _ => Some(directories::ProjectDirs::from("", "", "Polterex")?.data_dir().to_owned()),
    }
}

/// `--seeds A..B`, never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeds(pub Range<u64>);

impl Seeds {
    pub fn count(&self) -> u64 {
        self.0.end - self.0.start
    }
}

impl FromStr for Seeds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let ends = text.split_once("..").and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        match ends {
            Some((first, end)) if first < end => Ok(Self(first..end)),
            Some(_) => Err("that holds no seed: A..B runs from A up to, not including, B".into()),
            None => Err("write two whole numbers with two dots between, as in 0..20".into()),
        }
    }
}

/// `--seed`, else the level's own, else a new one, which is shown so that it can be used again.
pub fn pick_seed(flag: Option<u64>, level: Option<&Level>) -> u64 {
    flag.or(level.and_then(|level| level.seed)).unwrap_or_else(|| {
        let seed = fresh_seed();
        note(format!("seed {seed}"));
        seed
    })
}
