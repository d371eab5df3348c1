//! The layers in order, over the built-in data, and what each data file comes to.
//!
//! A file's *base* is the topmost that replaces it, or else the built-in one. The files of the
//! packs above that are *patches*, and are laid over it.

use std::cell::{Ref, RefCell};
use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::additions::{Additions, GROWING, Growing};
use super::data_file::DataFile;
use super::json::{self, Item};
use super::layer::Layer;
use super::ledger::Ledger;
use super::report::{Problem, Problems};
use super::source::Place;
use super::{overlay, words};
use crate::files::bundle::name_of;
use crate::rules::content::DataVersion;

pub(crate) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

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
    /// It is filled in as the files are read.
    pub ledger: RefCell<Ledger>,
}

impl<'a> DataStack<'a> {
    pub(super) fn new(
        built_in: fn(&Path) -> Option<Vec<u8>>,
        layers: &'a [Layer],
        ledger: Ledger,
    ) -> Self {
        let mut data = Self { built_in, layers, additions: Vec::new(), ledger: ledger.into() };
        data.additions = GROWING.iter().filter_map(|growing| data.additions_to(growing)).collect();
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

    /// As much of a data file as is right. Each is read once.
    pub(super) fn read(&self, file: DataFile, problems: &mut Problems) -> Option<Item> {
        let mut root = self.read_base(file, problems);
        if let Some((base, root)) = self.base(file).zip(root.as_ref()) {
            self.ledger.borrow_mut().note_replacing(self.layers, base, file, root, problems);
        }
        let mut is_patched = false;
        for index in self.patches(file) {
            let patch = self.read_own(&self.layers[index], file, problems);
            root = root.zip(patch).map(|(mut root, patch)| {
                self.ledger.borrow_mut().note_patch(index, file, &patch);
                let edits = overlay::lay(file, &mut root, patch, problems);
                self.ledger.borrow_mut().note_edits(self.layers, index, file, edits, problems);
                root
            });
            is_patched = true;
        }
        let mut root = root?;
        if is_patched {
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
            problems.add(Problem::error(root.place_of("version"), message, "update Polterex"));
        }
        Some(root)
    }

    /// A map or a tileset, from the layer that has named it at this place.
    pub(super) fn beside(&self, place: &Place, relative: &Path) -> io::Result<Vec<u8>> {
        let name = name_of(relative)?;
        match self.layer_of(place) {
            Some(layer) => layer.fetch(&name),
            None => (self.built_in)(Path::new(&name)).ok_or(io::ErrorKind::NotFound.into()),
        }
    }

    /// The lowest layer that has any say in a file. A pack's own levels do not stand on another's map.
    fn floor(&self, file: DataFile) -> usize {
        let is_campaign = |it: &Layer| it.manifest.is_some() && it.replaces(DataFile::Levels);
        self.layers.iter().rposition(is_campaign).filter(|_| file == DataFile::Nodes).unwrap_or(0)
    }

    fn base(&self, file: DataFile) -> Option<usize> {
        (self.floor(file)..self.layers.len()).rfind(|&index| self.layers[index].replaces(file))
    }

    fn patches(&self, file: DataFile) -> impl Iterator<Item = usize> {
        let first = self.base(file).map_or(self.floor(file), |base| base + 1);
        (first..self.layers.len())
            .filter(move |&index| self.layers[index].files.contains_key(&file))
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
            if self.is_baseless(file) {
                root.field_mut(file.stem())?.entries_mut()?.clear();
            }
            return Some(root);
        };
        let mut root = self.read_own(&self.layers[base], file, problems)?;
        self.additions.iter().for_each(|additions| additions.supply(file, &mut root));
        Some(root)
    }

    /// Nothing is added where no built-in file is in use that could name it.
    fn additions_to(&self, growing: &'static Growing) -> Option<Additions> {
        let is_named = growing.named_in.iter().any(|&(file, _)| self.base(file).is_none());
        self.base(growing.file).filter(|_| is_named)?;
        // Whatever is wrong with either is reported when it is read in earnest.
        let unheard = &mut Problems::default();
        let (theirs, ours) =
            (self.read_base(growing.file, unheard)?, self.read_built_in(growing.file, unheard)?);
        Some(Additions::find(growing, &theirs, &ours))
    }
}

pub(super) fn built_in(relative: &Path) -> Option<Vec<u8>> {
    BUILT_IN.get_file(relative).map(|file| file.contents().to_vec())
}
