//! Bakes every picture in `resources/` from the models and drawings in this folder.
//!
//! A *recipe* names a sheet and paints each of its frames. `studio` holds the ray marcher that
//! most recipes use; `city`, `cast` and `bonus` hold the recipes; `store` writes them out.

mod bonus;
mod cast;
mod city;
mod recipe;
mod store;
mod studio;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use crate::recipe::Recipe;

/// Rebuilds the pictures in resources/. Sheets marked "repainted" are left alone.
#[derive(Parser)]
struct Args {
    /// Bake only the sheets whose names start like this, as in `monster/` or `snow/road`, or all `volumes`
    only: Vec<String>,
}

/// The folders under `resources/`, each with the recipes of its sheets.
fn folders() -> [(&'static str, Vec<Recipe>); 2] {
    let mut sprites: Vec<_> =
        city::recipes().into_iter().chain(cast::recipes()).chain(bonus::recipes()).collect();
    let volumes = sprites.iter_mut().filter_map(|recipe| Some(*recipe.volume.take()?)).collect();
    [("sprites", sprites), ("volumes", volumes)]
}

fn path_of(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../resources").join(folder)
}

fn main() -> ExitCode {
    let Args { only } = Args::parse();
    let mut folders = folders();
    for (folder, recipes) in &mut folders {
        let is_named =
            |recipe: &Recipe, start: &String| recipe.name.starts_with(start) || start == folder;
        recipes
            .retain(|recipe| only.is_empty() || only.iter().any(|start| is_named(recipe, start)));
    }
    if folders.iter().all(|(_, recipes)| recipes.is_empty()) {
        eprintln!("error: no sheet's name starts with {}", only.join(" or "));
        return ExitCode::from(2);
    }
    for (folder, recipes) in folders {
        match store::refresh(&path_of(folder), &recipes) {
            Ok(written) => {
                eprintln!("{folder}: {} sheets looked at, {written} rewritten", recipes.len())
            }
            Err(error) => {
                eprintln!("error: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

#[test]
fn the_committed_pictures_are_current() {
    for (folder, recipes) in folders() {
        let stale = store::stale(&path_of(folder), &recipes).unwrap();
        let names: Vec<_> = stale.iter().map(|(recipe, _)| &recipe.name).collect();
        assert!(names.is_empty(), "run tools/bake, or mark these {folder} as repainted: {names:?}");
    }
}
