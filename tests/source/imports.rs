//! Imports run one way: from a layer to those before it, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use pathfinding::directed::strongly_connected_components::strongly_connected_components;

use crate::source::files::{Source, sources};

/// The layers, and `platform`, which all but the rules may use.
const LAYERS: [&str; 6] = ["rules", "platform", "files", "view", "game", "app"];

/// What only some modules may name, and those modules.
const RESERVED: [(&[&str], &[&str]); 12] = [
    (&["ureq", "std::net", "TcpStream"], &["platform/network"]),
    (&["ggez", "wgpu", "gilrs", "rodio"], &["app/desktop"]),
    (&["fs", "atomic_write_file", "tempfile", "image::open"], &["files/storage/disk"]),
    (&PATH_QUESTIONS, &["files/storage/disk"]),
    (&["Storage::disk", "Storage::default"], &["files/storage", "app", "api", "internal"]),
    (&DISK_SHORT_FORMS, &["internal"]),
    (&["Instant", "SystemTime", "UNIX_EPOCH", "Timestamp::now", "Zoned::now"], &["platform/clock"]),
    (&["rayon", "thread"], &["platform/jobs"]),
    (&["clock::now", "clock::today", "clock::Moment"], &["platform", "files", "game", "app"]),
    (&["Timestamp"], &["platform", "files"]),
    (&["rand::random"], &["files", "game", "app"]),
    (&["std::env"], &["app"]),
];

/// What a `Path` would ask the disk. `Storage` has none of these names without an argument.
const PATH_QUESTIONS: [&str; 14] = [
    ".exists()",
    ".try_exists()",
    ".is_file()",
    ".is_dir()",
    ".metadata()",
    ".symlink_metadata()",
    ".canonicalize()",
    ".read_dir()",
    ".read_link()",
    "path.is_symlink()",
    "Path::exists",
    "Path::is_file",
    "Path::is_dir",
    "Path::is_symlink",
];

/// Those of `internal/on_disk.rs` that the compiler would let any layer call.
const DISK_SHORT_FORMS: [&str; 6] = [
    "Profile::at",
    "Shelf::in_profile",
    "Shelf::examine",
    "Replay::open",
    "ReplayStore::in_folder",
    "Workshop::over",
];

/// Whether the code has the name, other than as a part of a longer one.
fn names(code: &str, name: &str) -> bool {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    code.match_indices(name).any(|(start, _)| {
        let runs_back = name.starts_with(is_in_word) && code[..start].ends_with(is_in_word);
        let runs_on =
            name.ends_with(is_in_word) && code[start + name.len()..].starts_with(is_in_word);
        !runs_back && !runs_on
    })
}

fn out_of_bounds(sources: &[Source]) -> Vec<String> {
    let mut wrong = Vec::new();
    for source in sources.iter().filter(|source| source.module[0] != "testing") {
        let module = source.module.join("/");
        for (reserved, owners) in RESERVED {
            if owners.iter().any(|owner| Path::new(&module).starts_with(owner)) {
                continue;
            }
            let named = reserved.iter().filter(|name| names(source.without_tests(), name));
            wrong.extend(named.map(|name| format!("{module} names {name}")));
        }
    }
    wrong
}

/// Each path in the code that starts with `crate` or `super`, from the root. Braces are opened.
fn paths(module: &[String], code: &str) -> Vec<Vec<String>> {
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let starts = ["crate::", "super::"].into_iter().flat_map(|word| code.match_indices(word));
    let mut found = Vec::new();
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with(is_in_path)) {
        let rest = &code[start..];
        let (stem, tail) = rest.split_at(rest.find(|it| !is_in_path(it)).unwrap_or(rest.len()));
        let group = tail.strip_prefix('{').and_then(|it| it.split('}').next()).unwrap_or("");
        for leaf in
            group.split(',').map(str::trim).filter(|leaf| !leaf.is_empty() || group.is_empty())
        {
            let mut path = module.to_vec();
            for name in format!("{stem}{leaf}").split("::") {
                match name {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    _ => path.push(name.to_owned()),
                }
            }
            found.push(path);
        }
    }
    found
}

fn against_the_layers(sources: &[Source]) -> Vec<String> {
    let rank = |path: &[String]| {
        LAYERS.iter().position(|layer| path.first().is_some_and(|it| it == layer))
    };
    let mut wrong = Vec::new();
    for Source { module, code } in sources.iter().filter(|it| rank(&it.module).is_some()) {
        // The API and `internal` stand above them all.
        let is_above = |path: &Vec<String>| match rank(path) {
            None => path.first().is_some_and(|it| ["api", "internal"].contains(&it.as_str())),
            theirs => theirs > rank(module),
        };
        let above = paths(module, code).into_iter().filter(is_above);
        wrong.extend(above.map(|path| format!("{} uses {}", module.join("::"), path.join("::"))));
    }
    wrong
}

/// Each set of modules in one folder that import one another.
fn cycles(sources: &[Source]) -> Vec<Vec<String>> {
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for source in sources {
        for path in paths(&source.module, source.without_tests()) {
            let shared = source.module.iter().zip(&path).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (source.module.get(..=shared), path.get(..=shared)) {
                uses.entry(from.join("::")).or_default().insert(to.join("::"));
            }
        }
    }
    let modules = Vec::from_iter(uses.keys().cloned());
    let groups =
        strongly_connected_components(&modules, |it| uses.get(it).cloned().unwrap_or_default());
    groups.into_iter().filter(|group| group.len() > 1).collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    assert_eq!(against_the_layers(&sources()), [""; 0]);
}

#[test]
fn no_modules_import_each_other() {
    assert_eq!(cycles(&sources()), Vec::<Vec<String>>::new());
}

#[test]
fn only_the_seams_name_devices_files_clocks_and_threads() {
    assert_eq!(out_of_bounds(&sources()), [""; 0]);
}

#[test]
fn a_way_round_a_seam_is_caught_however_it_is_written() {
    let caught = |code| out_of_bounds(&[Source::new("files/save/shelf.rs", code)]).len();
    let wrong = [
        "use std::fs::File;",
        "use std::{fs, io};",
        "use std::{io, thread as worker};",
        "use std::time::{Duration, Instant};",
        "use rayon::prelude::*;",
        "let seen = jiff::Timestamp::now();",
        "packs.retain(|pack| pack.path.is_dir());",
        "let storage = Storage::disk();",
        "let best = Replay::open(&path);",
    ];
    assert_eq!(wrong.map(caught), [1; 9]);
    let right =
        ["storage.exists(&path)", "thread_local!(static SHAPES: u8 = 0);", "let roofs = 1;"];
    assert_eq!(right.map(caught), [0; 3]);
}

#[test]
fn an_import_that_runs_the_wrong_way_is_caught_however_it_is_written() {
    let caught = |code| against_the_layers(&[Source::new("rules/sim/setup.rs", code)]).len();
    let wrong = [
        "use crate::view::art::Color;",
        "let it = crate::files::load::builtin();",
        "use crate::{rules::dice, game};",
        "use super::super::super::app::cli;",
    ];
    assert_eq!(wrong.map(caught), [1; 4]);
    assert_eq!(["use crate::rules::dice::Dice;", "// See crate::view."].map(caught), [0; 2]);

    let circle = [
        Source::new("view/iso/a.rs", "use crate::view::ui::B;"),
        Source::new("view/ui/mod.rs", "use super::iso::A;"),
    ];
    assert_eq!(cycles(&circle).len(), 1);
}
