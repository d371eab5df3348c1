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
use crate::rules::content::{Content, Level, LevelId, MonsterId, MutationId, World, WorldId};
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

pub fn find_level(content: &Content, id: u32) -> Result<&Level, Failure> {
    let known = content.levels.keys().map(|id| id.0);
    content.levels.get(&LevelId(id)).ok_or_else(|| unknown("level", id, known))
}

/// Its place in the tuning.
pub fn find_monster(content: &Content, id: u32) -> Result<usize, Failure> {
    let known = content.tuning.monsters.iter().map(|kind| kind.species.id.0);
    content.tuning.monster(MonsterId(id)).ok_or_else(|| unknown("monster", id, known))
}

pub fn find_mutation(content: &Content, id: u32) -> Result<MutationId, Failure> {
    let known = content.tuning.mutations.iter().map(|mutation| mutation.id.0);
    let mutation = content.tuning.mutation(MutationId(id));
    mutation.map(|it| it.id).ok_or_else(|| unknown("mutation", id, known))
}

/// The world numbered `id`, or the lowest.
pub fn find_world(content: &Content, id: Option<u32>) -> Result<&World, Failure> {
    let known = content.worlds.keys().map(|id| id.0);
    let id = id.or(known.clone().next()).unwrap_or_default();
    content.worlds.get(&WorldId(id)).ok_or_else(|| unknown("world", id, known))
}

fn unknown(what: &str, id: u32, known: impl ExactSizeIterator<Item = u32>) -> Failure {
    const SHOWN: usize = 40;
    let more = if known.len() > SHOWN { ", ..." } else { "" };
    let list: Vec<String> = known.take(SHOWN).map(|id| id.to_string()).collect();
    Failure::Run(format!("there is no {what} {id}; the data has {}{more}", list.join(", ")))
}
