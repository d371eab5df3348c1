//! The layers in order, over the built-in data, and what each data file comes to.
//!
//! A file's *base* is the topmost that replaces it, or else the built-in one. The files of the
//! packs above that are *patches*, and are laid over it.

use std::cell::{OnceCell, Ref, RefCell};
use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::additions::{Additions, GROWING};
use super::data_file::DataFile;
use super::foundation::{campaign_layer, required_by, spare_other_campaigns};
use super::json::{self, Item};
use super::layer::Layer;
use super::ledger::Ledger;
use super::names::Names;
use super::numbering::{Numbering, Owner};
use super::references::{NUMBERED, references_in, references_to};
use super::report::Problems;
use super::source::Place;
use super::{first_drain, overlay, words};
use crate::files::bundle::name_of;
use crate::rules::content::DataVersion;

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    /// The topmost that has a say in it.
    File(PathBuf),
    /// The nodes of a `levels.json` that has no `nodes.json` beside it.
    Row,
}

impl std::fmt::Display for Origin {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::BuiltIn => write!(out, "built in"),
            Self::File(path) => write!(out, "{}", path.display()),
            Self::Row => write!(out, "none, so the levels are laid out in a row"),
        }
    }
}

pub(super) struct DataStack<'a> {
    /// Gives a file of the built-in data.
    built_in: fn(&Path) -> Option<Vec<u8>>,
    pub layers: &'a [Layer],
    additions: Vec<Additions>,
    has_first_drain: bool,
    pub numbering: Numbering,
    /// For each of `NUMBERED`, once something has gone by a name.
    names: [OnceCell<Names>; NUMBERED.len()],
    /// It is filled in as the files are read.
    pub ledger: RefCell<Ledger>,
}

impl<'a> DataStack<'a> {
    pub(super) fn new(
        built_in: fn(&Path) -> Option<Vec<u8>>,
        layers: &'a [Layer],
        ledger: Ledger,
    ) -> Self {
        let mut data = Self {
            built_in,
            layers,
            additions: Vec::new(),
            has_first_drain: first_drain::applies_to(layers),
            numbering: Numbering::default(),
            names: Default::default(),
            ledger: ledger.into(),
        };
        data.additions = GROWING.iter().filter_map(|&file| data.additions_to(file)).collect();
        data.numbering = data.number_the_records();
        data
    }

    pub(super) fn ledger(&self) -> Ref<'_, Ledger> {
        self.ledger.borrow()
    }

    pub(super) fn origin(&self, file: DataFile) -> Origin {
        match self.patches(file).last().or(self.base(file)).map(|index| &self.layers[index]) {
            Some(layer) => Origin::File(layer.path_of(&layer.files[&file])),
            None if self.is_baseless(file) => Origin::Row,
            None => Origin::BuiltIn,
        }
    }

    /// The layer that set a value, unless that is built in.
    pub(super) fn layer_of(&self, place: &Place) -> Option<&'a Layer> {
        self.layers.iter().rfind(|layer| layer.holds(place))
    }

    /// Whose ids are meant at a place.
    pub(super) fn reader_of(&self, place: &Place) -> Owner {
        self.layers.iter().rposition(|layer| layer.holds(place)).map_or(Owner::Base, Owner::Pack)
    }

    /// As much of a data file as is right. Each is read once.
    pub(super) fn read(&self, file: DataFile, problems: &mut Problems) -> Option<Item> {
        let mut root = self.read_base(file, problems);
        if let Some(root) = &mut root {
            match self.base(file) {
                Some(base) => {
                    self.ledger.borrow_mut().note_replacing(self.layers, base, file, problems);
                    self.note_and_number(base, file, root, problems);
                }
                None => self.numbering.apply(Owner::Base, file, root),
            }
        }
        for index in self.patches(file) {
            let patch = self.read_patch(index, file, problems);
            root = root.zip(patch).map(|(mut root, mut patch)| {
                self.note_and_number(index, file, &mut patch, problems);
                let mutations = self.ledger().ids(DataFile::Mutations);
                let context = overlay::Context { file, numbering: &self.numbering, mutations };
                let edits = overlay::lay(&context, &mut root, patch, problems);
                self.ledger.borrow_mut().note_edits(self.layers, index, file, edits, problems);
                root
            });
        }
        let mut root = root?;
        // With no nodes at all, the levels stand in a row.
        let is_a_row =
            self.is_baseless(file) && self.is_campaign_a_row() && root.records(file).is_empty();
        if self.is_patched(file) && !is_a_row {
            root.complete(&file.shape(), problems);
        }
        self.ledger.borrow_mut().note_result(file, &root);
        if self.origin(file) != Origin::BuiltIn {
            words::warn_of_letters(&root, problems);
        }
        self.ledger.borrow_mut().phrases.translate(&mut root, &file.shape(), problems);
        Some(root)
    }

    pub(super) fn read_built_in(&self, file: DataFile, problems: &mut Problems) -> Option<Item> {
        let bytes = (self.built_in)(Path::new(&file.name())).unwrap_or_default();
        let source = problems.keep(json::decode(&format!("built-in {}", file.name()), &bytes))?;
        json::read(&source, &file.shape(), problems)
    }

    pub(super) fn read_own(
        &self,
        layer: &Layer,
        file: DataFile,
        problems: &mut Problems,
    ) -> Option<Item> {
        let root = layer.read(file, problems)?;
        if let Some(version) = root.get::<DataVersion>("version").filter(|it| !it.is_first())
            && Some(version) > self.read_built_in(file, problems).and_then(|it| it.get("version"))
        {
            let message = format!("the file is of version {}, from a newer Polterex", version.0);
            problems.error(root.place_of("version"), message, "update Polterex");
        }
        Some(root)
    }

    /// A map or a tileset, from the layer that has named it at this place. Failing that it is a
    /// built-in one, so that a record can be copied from the built-in levels by itself.
    pub(super) fn beside(&self, place: &Place, relative: &Path) -> io::Result<Vec<u8>> {
        let name = name_of(relative)?;
        let own = match self.layer_of(place) {
            Some(layer) => layer.fetch(&name),
            None => Err(io::ErrorKind::NotFound.into()),
        };
        match own {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                (self.built_in)(Path::new(&name)).ok_or(cause)
            }
            own => own,
        }
    }

    /// Whether the campaign has levels and no map of its own.
    pub(super) fn is_campaign_a_row(&self) -> bool {
        let has_nodes = |index: usize| self.layers[index].files.contains_key(&DataFile::Nodes);
        self.is_baseless(DataFile::Nodes) && !campaign_layer(self.layers).is_some_and(has_nodes)
    }

    fn read_patch(&self, index: usize, file: DataFile, problems: &mut Problems) -> Option<Item> {
        let mut patch = self.read_own(&self.layers[index], file, problems)?;
        let is_built_in = |name: &str| {
            let named = if file == DataFile::Nodes { DataFile::Worlds } else { file };
            let root = self.read_built_in(named, &mut Problems::default());
            let mut names = root.iter().flat_map(|root| root.reach(&[named.stem(), "name"]));
            names.any(|it| it.text().is_some_and(|it| json::same_name(it, name)))
        };
        spare_other_campaigns(self.layers, index, file, &mut patch, is_built_in, problems);
        Some(patch)
    }

    fn names(&self, place: usize) -> &Names {
        self.names[place].get_or_init(|| {
            // Whatever is wrong with a file is reported when it is read in earnest.
            let unheard = &mut Problems::default();
            let file = NUMBERED[place];
            let giver_of = |place: &Place| self.reader_of(place);
            let mut names = Names::new(file);
            names.note(self.read_base(file, unheard).as_ref(), Owner::Base, giver_of);
            for index in self.patches(file) {
                names.note(
                    self.read_patch(index, file, unheard).as_ref(),
                    Owner::Pack(index),
                    giver_of,
                );
            }
            names
        })
    }

    fn resolve_names(
        &self,
        index: usize,
        file: DataFile,
        root: &mut Item,
        problems: &mut Problems,
    ) {
        for (place, named) in NUMBERED.into_iter().enumerate() {
            let mut resolve = |item: &mut Item, but: Option<u32>| {
                if item.text().is_some() {
                    self.names(place).resolve(
                        item,
                        Owner::Pack(index),
                        but,
                        &self.numbering,
                        problems,
                    );
                }
            };
            for keys in references_in(file, named) {
                root.visit(keys, &mut |item| resolve(item, None));
            }
            if named == file {
                root.visit(&[file.stem()], &mut |record| {
                    let own = record.get("id");
                    record.visit(&["like"], &mut |item| resolve(item, own));
                });
            }
        }
    }

    /// The ledger has a layer's file with the ids that were written, so it comes before the numbers.
    fn note_and_number(
        &self,
        index: usize,
        file: DataFile,
        root: &mut Item,
        problems: &mut Problems,
    ) {
        self.resolve_names(index, file, root, problems);
        let levels = self.numbering.changes(DataFile::Levels, Owner::Pack(index));
        self.ledger.borrow_mut().note_patch(index, file, root, &levels);
        self.numbering.apply(Owner::Pack(index), file, root);
    }

    /// It looks ahead through the patches, since one file may name what another adds.
    fn number_the_records(&self) -> Numbering {
        // Whatever is wrong with a file is reported when it is read in earnest.
        let unheard = &mut Problems::default();
        let mut numbering = Numbering::default();
        let patched = NUMBERED.into_iter().filter(|&file| self.is_patched(file));
        for file in patched.filter(|&file| file != DataFile::Worlds) {
            self.read_base(file, unheard).inspect(|root| numbering.note_base(file, root));
            for index in self.patches(file) {
                if let Some(patch) = self.read_patch(index, file, unheard) {
                    numbering.note_patch(index, file, &patch);
                }
            }
        }
        if self.is_patched(DataFile::Nodes) {
            for file in [DataFile::Worlds, DataFile::Nodes] {
                self.read_base(file, unheard).inspect(|root| numbering.note_base(file, root));
            }
        }
        for index in self.patches(DataFile::Nodes) {
            let builds_on_no_pack = campaign_layer(self.layers).is_none()
                && required_by(&self.layers[index]).is_empty();
            if let Some(mut patch) = self.read_patch(index, DataFile::Nodes, unheard) {
                self.resolve_names(index, DataFile::Nodes, &mut patch, unheard);
                numbering.note_nodes(index, &patch, builds_on_no_pack);
            }
        }
        numbering.finish(|owner| match owner {
            Owner::Pack(index) if let Some(manifest) = &self.layers[index].manifest => {
                format!("{}/{}", manifest.id, manifest.author.as_deref().unwrap_or_default())
            }
            _ => String::new(),
        });
        numbering
    }

    /// The lowest layer that has any say in a file. A pack's own levels do not stand on another's map.
    fn floor(&self, file: DataFile) -> usize {
        let is_campaign = |it: &Layer| it.manifest.is_some() && it.replaces(DataFile::Levels);
        let campaign = self.layers.iter().rposition(is_campaign).unwrap_or(0);
        if file == DataFile::Nodes { campaign } else { 0 }
    }

    fn base(&self, file: DataFile) -> Option<usize> {
        (self.floor(file)..self.layers.len()).rfind(|&index| self.layers[index].replaces(file))
    }

    fn patches(&self, file: DataFile) -> impl Iterator<Item = usize> {
        let first = self.base(file).map_or(self.floor(file), |base| base + 1);
        (first..self.layers.len())
            .filter(move |&index| self.layers[index].files.contains_key(&file))
    }

    fn is_patched(&self, file: DataFile) -> bool {
        self.patches(file).next().is_some()
    }

    /// Whether there is nothing to lay a patch on: the built-in nodes are for the built-in levels.
    fn is_baseless(&self, file: DataFile) -> bool {
        file == DataFile::Nodes
            && self.base(file).is_none()
            && self.base(DataFile::Levels).is_some()
    }

    fn read_base(&self, file: DataFile, problems: &mut Problems) -> Option<Item> {
        let Some(base) = self.base(file) else {
            let mut root = self.read_built_in(file, problems)?;
            self.additions.iter().for_each(|additions| additions.redirect(file, &mut root));
            if self.has_first_drain {
                first_drain::restore(file, &mut root);
            }
            if self.is_baseless(file) {
                root.list_mut(file.stem())?.clear();
            }
            return Some(root);
        };
        let mut root = self.read_own(&self.layers[base], file, problems)?;
        self.additions.iter().for_each(|additions| additions.supply(file, &mut root));
        Some(root)
    }

    /// Nothing is added where no built-in file is in use that could name it.
    fn additions_to(&self, file: DataFile) -> Option<Additions> {
        let is_named = references_to(file).iter().any(|&(naming, _)| self.base(naming).is_none());
        if !is_named || self.base(file).is_none() {
            return None;
        }
        // Whatever is wrong with either is reported when it is read in earnest.
        let unheard = &mut Problems::default();
        let theirs = self.read_base(file, unheard)?;
        Some(Additions::find(file, &theirs, &self.read_built_in(file, unheard)?))
    }
}

pub(crate) fn built_in(relative: &Path) -> Option<Vec<u8>> {
    BUILT_IN.get_file(relative).map(|file| file.contents().to_vec())
}
