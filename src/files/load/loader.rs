//! A whole load, from the paths to the content or the report.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};

use super::assemble::{Parts, assemble};
use super::data_file::DataFile;
use super::foundation::{check_requirements, in_order};
use super::identity::Identity;
use super::layer::{Layer, open_bundle};
use super::ledger::{Ledger, Pack};
use super::manifest::Manifest;
use super::media::{self, Media, Musician};
use super::partial::explain_partial;
use super::report::{Problems, Report};
use super::stack::{DataStack, Origin, built_in};
use crate::files::bundle::Bundle;
use crate::files::storage::Storage;
use crate::rules::content::{Content, Level, LevelId, Style, Tuning, World};

#[derive(Clone, Debug)]
pub struct Loaded {
    pub content: Content,
    pub warnings: Report,
    /// Where each data file came from.
    pub sources: Vec<(DataFile, Origin)>,
    /// Lowest first.
    pub packs: Vec<Pack>,
    pub media: Media,
    pub identity: Identity,
}

/// All that could be made of the data, even if it has errors.
#[derive(Clone)]
pub struct Inspection {
    pub outcome: Result<Loaded, Report>,
    /// Each file after layering, less what is wrong. One whose syntax is wrong is missing.
    pub values: BTreeMap<DataFile, Value>,
    pub tuning: Option<Tuning>,
    pub styles: Vec<Style>,
    /// What these name may not be there.
    pub levels: BTreeMap<LevelId, Level>,
    pub maps: Vec<World>,
}

impl Inspection {
    /// The errors and the warnings.
    pub fn report(&self) -> &Report {
        self.outcome.as_ref().map_or_else(|report| report, |loaded| &loaded.warnings)
    }
}

pub(crate) fn open_all(
    storage: &Storage,
    paths: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<Vec<Bundle>, Report> {
    let mut problems = Problems::default();
    let bundles: Vec<_> =
        paths.into_iter().map(|it| problems.keep(open_bundle(storage, it.as_ref()))).collect();
    problems.judge(bundles.into_iter().collect()).map(|(bundles, _)| bundles)
}

/// The built-in data, with each bundle in turn laid over it.
pub(crate) fn load(bundles: Vec<Bundle>, musician: Musician) -> Result<Loaded, Report> {
    run(bundles, musician, Ledger::default(), |_, _| ())
}

/// The same, with a stand-in for each level that has an error.
pub(crate) fn load_unfinished(bundles: Vec<Bundle>, musician: Musician) -> Result<Loaded, Report> {
    let mut ledger = Ledger::default();
    ledger.has_stand_ins = true;
    run(bundles, musician, ledger, |_, _| ())
}

pub(crate) fn inspect(bundles: Vec<Bundle>, musician: Musician) -> Inspection {
    let mut seen = Inspection {
        outcome: Err(Report::default()),
        values: BTreeMap::new(),
        tuning: None,
        styles: Vec::new(),
        levels: BTreeMap::new(),
        maps: Vec::new(),
    };
    let outcome = run(bundles, musician, Ledger::keeping_values(), |parts, ledger| {
        seen.values = ledger.values.take().unwrap_or_default();
        let text = json!({"version": 1, "language": ledger.language.as_deref().unwrap_or("en"), "text": parts.text.lines, "phrases": ledger.phrases.found});
        seen.values.insert(DataFile::Text, text);
        seen.values.entry(DataFile::Nodes).or_insert_with(|| super::nodes::written(&parts.maps));
        seen.tuning.clone_from(&parts.tuning);
        seen.styles = parts.styles.sound_values();
        seen.levels = parts.levels.sound_values().into_iter().map(|it| (it.id, it)).collect();
        seen.maps.clone_from(&parts.maps);
    });
    Inspection { outcome, ..seen }
}

/// With nothing else of the pack checked.
pub(crate) fn manifest_of(bundle: &Bundle) -> Result<Manifest, Report> {
    let mut problems = Problems::default();
    let manifest = Manifest::read(bundle, |_| true, &mut problems);
    problems.judge(manifest).map(|(manifest, _)| manifest)
}

pub fn builtin() -> Content {
    let mut problems = Problems::default();
    let parts = assemble(&DataStack::new(built_in, &[], Ledger::default()), &mut problems);
    let judged = problems.judge(parts.into_content());
    judged.unwrap_or_else(|report| panic!("the built-in data is broken:\n{report}")).0
}

fn run(
    bundles: Vec<Bundle>,
    musician: Musician,
    ledger: Ledger,
    look: impl FnOnce(&Parts, &mut Ledger),
) -> Result<Loaded, Report> {
    let mut problems = Problems::default();
    let layers: Vec<_> = bundles.into_iter().map(|it| Layer::open(it, &mut problems)).collect();
    let Some(layers) = layers.into_iter().collect::<Option<Vec<Layer>>>() else {
        return Err(problems.into_report());
    };
    let mut layers = in_order(layers, |layer| layer.manifest.as_ref());
    check_requirements(&layers, &mut problems);
    let data = DataStack::new(built_in, &layers, ledger);
    let parts = assemble(&data, &mut problems);
    let media = (parts.tuning.as_ref().zip(parts.styles.values()))
        .map(|(tuning, styles)| media::read(&data, tuning, &styles, musician, &mut problems));
    if problems.errors() == 0 {
        layers.iter().for_each(|layer| layer.warn_of_unused(&mut problems));
        data.ledger().phrases.warn_of_unmatched(&mut problems);
    }
    look(&parts, &mut data.ledger.borrow_mut());
    let sources = DataFile::ALL.iter().map(|&file| (file, data.origin(file))).collect();
    let packs = data.ledger().packs(&layers);
    let identity = Identity::find(&layers, &data.numbering, &data.ledger());
    let made = parts.into_content().zip(media);
    let ((content, media), warnings) = explain_partial(&mut layers, problems).judge(made)?;
    Ok(Loaded { content, warnings, sources, packs, media, identity })
}
