//! The files that a tuner starts from: the built-in data or an empty pack, with the schemas.

use std::path::{Path, PathBuf};

use include_dir::{Dir, File};
use schemars::Schema;
use serde_json::{Value, json};

use super::data_file::DataFile;
use super::first_drain;
use super::json::schema_of;
use super::layer::{Layer, open_bundle};
use super::ledger::Ledger;
use super::manifest::{Manifest, PACK_FORMAT};
use super::references::NUMBERED;
use super::report::Problems;
use super::schema::for_editors;
use super::stack::{BUILT_IN, DataStack, built_in};
use crate::files::bundle::MANIFEST;
use crate::files::sheets;
use crate::files::storage::{self, Storage};
use crate::platform::resources;

pub struct StarterFile {
    /// Relative to the tuner's folder.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub fn starter_files() -> Vec<StarterFile> {
    let data = files_in(&BUILT_IN).into_iter().map(|file| {
        let bytes = match DataFile::named(&file.path().to_string_lossy()).zip(file.contents_utf8())
        {
            Some((data_file, text)) => linked(data_file.stem(), text).into_bytes(),
            None => file.contents().to_vec(),
        };
        StarterFile { path: file.path().to_owned(), bytes }
    });
    let names = built_in_names();
    data.chain(DataFile::ALL.iter().map(|file| schema_file(file.stem(), file.schema(), &names)))
        .collect()
}

/// Those that leave the game of a folder as it is, when they are added to it.
pub fn starter_files_beside(storage: &Storage, folder: &Path) -> Vec<StarterFile> {
    let unheard = &mut Problems::default();
    let layer = open_bundle(storage, folder).ok().and_then(|bundle| Layer::open(bundle, unheard));
    let mut files = starter_files();
    if !first_drain::applies_to(layer.as_slice()) {
        return files;
    }
    let data = DataStack::new(built_in, &[], Ledger::default());
    for file in &mut files {
        if let Some(name @ (DataFile::Rules | DataFile::Modes)) =
            DataFile::named(&file.path.to_string_lossy())
            && let Some(mut root) = data.read_built_in(name, unheard)
        {
            first_drain::restore(name, &mut root);
            file.bytes = linked(name.stem(), &format!("{:#}\n", root.loosely())).into_bytes();
        }
    }
    files
}

/// Of a pack with this name. It has no data, so it changes nothing.
pub fn pack_starter_files(name: &str, replaces: &[DataFile]) -> Vec<StarterFile> {
    let manifest = linked("pack", &manifest_text(name, replaces)).into_bytes();
    let names = built_in_names();
    let schemas =
        DataFile::ALL.iter().map(|file| schema_file(file.stem(), file.patch_schema(), &names));
    let own = [
        StarterFile { path: MANIFEST.into(), bytes: manifest },
        schema_file("pack", schema_of::<Manifest>(), &names),
    ];
    own.into_iter().chain(schemas).collect()
}

/// Every built-in sheet, where a pack would have it.
pub fn sprite_files() -> Vec<StarterFile> {
    let copy = |name: String| StarterFile {
        bytes: resources::read(&format!("{}{name}", sheets::FOLDER)).unwrap_or_default().to_vec(),
        path: PathBuf::from("sprites").join(name),
    };
    resources::list(sheets::FOLDER).into_iter().map(copy).collect()
}

/// Its id is its own, though many a pack is started in a folder called `mine`.
pub(crate) fn manifest_text(name: &str, replaces: &[DataFile]) -> String {
    let id = format!("{}-{:08x}", storage::slug(name), rand::random::<u32>());
    let name: String = if name.is_empty() { id.clone() } else { name.chars().take(80).collect() };
    let stems: Vec<_> = replaces.iter().map(|file| file.stem()).collect();
    let fields: [(&str, Value); 5] = [
        ("format", PACK_FORMAT.into()),
        ("id", id.into()),
        ("name", name.into()),
        ("version", "1.0".into()),
        ("replaces", json!(stems)),
    ];
    let lines = fields.map(|(key, value)| format!("  \"{key}\": {value}"));
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// Those of each built-in file's records, by its stem.
fn built_in_names() -> Value {
    let data = DataStack::new(built_in, &[], Ledger::default());
    let names_in = |file: DataFile| -> Value {
        let root = data.read_built_in(file, &mut Problems::default());
        let records = root.iter().flat_map(|root| root.records(file));
        records.filter_map(|record| record.get::<String>("name")).collect()
    };
    NUMBERED.into_iter().map(|file| (file.stem(), names_in(file))).collect()
}

fn schema_file(stem: &str, schema: Schema, names: &Value) -> StarterFile {
    let schema = for_editors(schema, &format!("{stem}.json"), names);
    let bytes = format!("{:#}\n", schema.as_value()).into_bytes();
    StarterFile { path: format!("{stem}.schema.json").into(), bytes }
}

/// The link is the first key, on the line of the opening brace.
fn linked(stem: &str, text: &str) -> String {
    let Some((before, after)) = text.split_once('{') else { return text.to_owned() };
    let line_end = if after.starts_with(['\n', '\r']) { "" } else { "\n " };
    format!("{before}{{\"$schema\": \"./{stem}.schema.json\",{line_end}{after}")
}

fn files_in<'a>(dir: &'a Dir<'a>) -> Vec<&'a File<'a>> {
    dir.files().chain(dir.dirs().flat_map(files_in)).collect()
}
