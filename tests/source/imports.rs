//! Imports run one way: from a layer to those before it, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::directed::strongly_connected_components::strongly_connected_components;

use crate::files::{Source, sources};

const LAYERS: [&str; 5] = ["rules", "files", "view", "game", "app"];

/// What only some modules may name, and the modules that may not.
const OUT_OF_BOUNDS: [(&[&str], &[&str]); 3] = [
    (&["ggez::", "wgpu::", "gilrs::", "rodio::"], &["rules", "files", "view", "game", "app/cli"]),
    (&["std::fs", "std::env", "std::thread"], &["rules", "view", "game"]),
    (&["SystemTime", "Instant", "Timestamp", "rand::random"], &["rules", "view"]),
];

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
                    "super" => drop(path.pop()),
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
        // The API and `internal` stand above all five.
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
fn devices_files_and_clocks_stay_in_their_layers() {
    for source in sources() {
        let module = source.module.join("/");
        for (names, barred) in OUT_OF_BOUNDS {
            let named = names.iter().find(|name| source.without_tests().contains(*name));
            let is_barred = barred.iter().any(|it| module.starts_with(it));
            assert!(!is_barred || named.is_none(), "{module} names {named:?}");
        }
    }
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
