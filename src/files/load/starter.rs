//! The files that a tuner starts from: the built-in data, linked to its schemas.

use std::path::PathBuf;

use include_dir::{Dir, File};

use super::data_file::DataFile;
use super::folder::BUILT_IN;
use super::schema::for_editors;

pub struct StarterFile {
    /// Relative to the tuner's folder.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub fn starter_files() -> Vec<StarterFile> {
    let data = files_in(&BUILT_IN).into_iter().map(|file| {
        let bytes = match DataFile::named(&file.path().to_string_lossy()).zip(file.contents_utf8())
        {
            Some((data_file, text)) => linked(data_file, text).into_bytes(),
            None => file.contents().to_vec(),
        };
        StarterFile { path: file.path().to_owned(), bytes }
    });
    let schemas = DataFile::ALL.iter().map(|&file| StarterFile {
        path: schema_name(file).into(),
        bytes: format!("{:#}\n", for_editors(file).as_value()).into_bytes(),
    });
    data.chain(schemas).collect()
}

fn schema_name(file: DataFile) -> String {
    format!("{}.schema.json", file.stem())
}

/// The link is the first key, on the line of the opening brace.
fn linked(file: DataFile, text: &str) -> String {
    let Some((before, after)) = text.split_once('{') else { return text.to_owned() };
    let line_end = if after.starts_with(['\n', '\r']) { "" } else { "\n " };
    format!("{before}{{\"$schema\": \"./{}\",{line_end}{after}", schema_name(file))
}

fn files_in<'a>(dir: &'a Dir<'a>) -> Vec<&'a File<'a>> {
    dir.files().chain(dir.dirs().flat_map(files_in)).collect()
}
