//! A pack that is being edited: its draft, and what loading makes of that after every change.
//!
//! The editor and the F1 panel both work through it. It knows nothing of screens.

mod difficulty;
mod events;
mod founding;
mod jobs;
mod levels;
mod maps;
mod proofs;
mod recipes;
mod remedies;
mod roster;
mod sheets;
mod survey;
mod worlds;

use std::borrow::Cow;
use std::path::PathBuf;

use serde_json::Value;

pub(crate) use difficulty::{Aim, Proposal, Search};
pub(crate) use events::EventChain;
pub(crate) use founding::found;
pub(crate) use levels::Beginning;
pub(crate) use proofs::keep_bot_proofs;
pub(crate) use recipes::Recipe;
pub(crate) use remedies::Remedy;
pub(crate) use survey::{Survey, Trial};

use crate::files::bundle::{Bundle, Bytes, MANIFEST};
use crate::files::draft::{Address, Document, Draft, Step, spliced};
use crate::files::load::{self, DataFile, Inspection, Loaded, Manifest, Report};
use crate::files::storage::Storage;
use crate::rules::content::{LevelId, Tuning};
use crate::view::audio::MUSICIAN;

const FIRST_OWN_ID: u32 = 100;
const CAMPAIGN_FILES: [DataFile; 3] = [DataFile::Levels, DataFile::Nodes, DataFile::Worlds];

/// A value to set, or with `None` to take out.
pub(crate) type Edit = (Address, Option<Value>);

pub struct Workshop {
    pub draft: Draft,
    pub(crate) below: Vec<Bundle>,
    /// Of the draft as it is now.
    pub seen: Inspection,
    manifest: Value,
    /// The latest that had no error.
    pub(crate) tuning: Tuning,
    /// It goes up with every change.
    pub(crate) revision: u32,
    /// Whether changes are being gathered into one step.
    is_gathering: bool,
    /// The last map that was written whole, which is known to hold nothing else.
    own_map: Option<Bytes>,
}

impl Workshop {
    /// On the last of the paths. If levels cannot be saved there, they can still be tried out.
    pub fn open(storage: &Storage, paths: &[PathBuf]) -> Result<Self, Report> {
        let mut below = load::open_all(storage, paths)?;
        let can_hold_levels = |top: &mut Bundle| {
            top.is_folder() && [MANIFEST, "levels.json"].iter().any(|name| top.read(name).is_ok())
        };
        let why = "the data is not a folder with a levels.json or a pack.json to save into";
        let top = below.pop_if(can_hold_levels);
        let draft = top.map_or_else(|| Draft::homeless(why.into()), Draft::of);
        let seen = load::inspect([&below[..], &[draft.bundle()]].concat(), MUSICIAN);
        let tuning = seen.tuning.clone().unwrap_or_else(|| load::builtin().tuning);
        Ok(Self::of(draft, below, seen, tuning))
    }

    fn of(draft: Draft, below: Vec<Bundle>, seen: Inspection, tuning: Tuning) -> Self {
        let manifest = manifest_in(&draft);
        Self {
            manifest,
            draft,
            below,
            seen,
            tuning,
            revision: 0,
            is_gathering: false,
            own_map: None,
        }
    }

    /// A copy to try changes on. It is never saved.
    pub(crate) fn fork(&self) -> Self {
        Self::of(
            Draft::of(self.draft.bundle()),
            self.below.clone(),
            self.seen.clone(),
            self.tuning.clone(),
        )
    }

    /// With a stand-in for each level that has an error. Nothing if anything else has one.
    pub(crate) fn playable(&self) -> Option<Cow<'_, Loaded>> {
        let unfinished = || load::load_unfinished(self.bundles(), MUSICIAN).ok().map(Cow::Owned);
        self.loaded().map(Cow::Borrowed).or_else(unfinished)
    }

    /// Whether it has no error of its own.
    pub(crate) fn is_finished(&self, id: LevelId) -> bool {
        let mut findings = self.seen.report().findings().iter();
        self.seen.levels.contains_key(&id)
            && !findings.any(|it| it.is_error && it.level == Some(id))
    }

    /// All that `work` changes is undone at once.
    pub(crate) fn as_one_step<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_gathering = std::mem::replace(&mut self.is_gathering, true);
        let done = work(self);
        self.is_gathering = was_gathering;
        self.commit();
        done
    }

    /// Nothing while the draft has an error.
    pub fn loaded(&self) -> Option<&Loaded> {
        self.seen.outcome.as_ref().ok()
    }

    /// As it is after layering; `null` if there is none.
    pub(crate) fn value(&self, at: &Address) -> &Value {
        at.find(self.file(at.document))
    }

    /// The ids of a file's records, lowest first.
    pub(crate) fn ids(&self, file: DataFile) -> Vec<u32> {
        let records = self.value(&Address::file(file)).as_array().into_iter().flatten();
        let mut ids: Vec<_> =
            records.filter_map(|it| u32::try_from(it["id"].as_u64()?).ok()).collect();
        ids.sort_unstable();
        ids
    }

    /// Whether the draft's file of this name is a whole one, and no patch.
    pub(crate) fn replaces(&self, file: DataFile) -> bool {
        let listed = self.manifest["replaces"].as_array().into_iter().flatten();
        listed.filter_map(Value::as_str).any(|name| DataFile::called(name) == Some(file))
    }

    /// One that no record has. Among the built-in ones it leaves room for those to grow.
    pub(crate) fn next_id(&self, file: DataFile) -> u32 {
        let ids = self.ids(file);
        let last = ids.iter().rfind(|&&id| id < load::FIRST_GIVEN_NUMBER);
        let after = last.map_or(0, |last| last + 1);
        let least = if self.replaces(file) { 0 } else { FIRST_OWN_ID };
        (after.max(least)..).find(|id| !ids.contains(id)).unwrap_or(0)
    }

    /// Makes the edits, as one step with whatever has been written since the last.
    pub fn apply(&mut self, edits: &[Edit]) {
        if edits.iter().any(|(at, _)| CAMPAIGN_FILES.map(Document::Data).contains(&at.document)) {
            self.require_the_campaign_below();
        }
        edits.iter().for_each(|(at, value)| self.write(at, value.as_ref()));
        self.look();
        // What comes from below can be taken out only by saying so.
        let is_left = |(at, value): &&Edit| {
            value.is_none() && !at.is_in_a_list() && !self.value(at).is_null()
        };
        let left: Vec<_> = edits.iter().filter(is_left).map(|(at, _)| at).collect();
        for at in &left {
            let is_record = matches!(at.steps.last(), Some(Step::Record(_)));
            let removal = if is_record { serde_json::json!({"remove": true}) } else { Value::Null };
            self.write(at, Some(&removal));
        }
        if !left.is_empty() {
            self.look();
        }
        self.commit();
    }

    fn commit(&mut self) {
        if !self.is_gathering {
            self.draft.commit();
        }
    }

    fn bundles(&self) -> Vec<Bundle> {
        [&self.below[..], &[self.draft.bundle()]].concat()
    }

    /// Loads the draft again. Call it after anything but [`Workshop::apply`] has changed that.
    pub(crate) fn look(&mut self) {
        self.seen = load::inspect(self.bundles(), MUSICIAN);
        self.manifest = manifest_in(&self.draft);
        self.seen.tuning.iter().for_each(|tuning| self.tuning = tuning.clone());
        self.revision += 1;
    }

    /// Takes in whatever has been saved from outside, and says whether anything has.
    pub(crate) fn follow_files(&mut self) -> bool {
        let has_news = self.draft.follow_files();
        if has_news {
            self.look();
        }
        has_news
    }

    /// Or else a change to that campaign would be taken for one to the built-in campaign.
    fn require_the_campaign_below(&mut self) {
        let mut below = self.below.iter().filter_map(|bundle| load::manifest_of(bundle).ok());
        let Some(campaign) = below.rfind(Manifest::is_campaign) else { return };
        let mut required = self.manifest["requires"].as_array().cloned().unwrap_or_default();
        let id = Value::from(campaign.id);
        if self.manifest.is_object() && !self.replaces(DataFile::Levels) && !required.contains(&id)
        {
            required.push(id);
            self.write(&Address::MANIFEST.key("requires"), Some(&required.into()));
        }
    }

    fn file(&self, document: Document) -> &Value {
        match document {
            Document::Manifest => &self.manifest,
            Document::Data(file) => self.seen.values.get(&file).unwrap_or(&Value::Null),
        }
    }

    /// A file whose syntax is wrong is left alone. The report says where.
    fn write(&mut self, at: &Address, value: Option<&Value>) {
        let name = at.document.name();
        let layered = self.file(at.document);
        let new_file = || {
            let version = layered["version"].as_u64().unwrap_or(1);
            let in_a_row = (DataFile::Nodes, load::Origin::Row);
            let is_in_a_row = self.loaded().is_some_and(|it| it.sources.contains(&in_a_row));
            // Levels in a row have no nodes to lay a patch on.
            if is_in_a_row && name == DataFile::Nodes.name() {
                format!("{{\"version\": {version}, \"nodes\": {}}}\n", layered["nodes"])
            } else {
                format!("{{\"version\": {version}}}\n")
            }
        };
        let file = match self.draft.read(&name) {
            Some(file) => file,
            None if value.is_some() || at.is_in_a_list() => new_file().into_bytes().into(),
            None => return,
        };
        if let Some(bytes) = spliced(&file, at, value, layered) {
            self.draft.write(&name, Some(bytes.into()));
        }
    }
}

fn manifest_in(draft: &Draft) -> Value {
    let bytes = draft.read(MANIFEST).unwrap_or_default();
    load::json::loosely::<Manifest>(&bytes)
}
