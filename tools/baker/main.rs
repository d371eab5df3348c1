//! Bakes every picture in `resources/sprites/` from the models and drawings in this folder.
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

/// Rebuilds the pictures in resources/sprites/. Sheets marked "repainted" are left alone.
#[derive(Parser)]
struct Args {
    /// Bake only the sheets whose names start like this, as in `monster/` or `snow/road`
    only: Vec<String>,
}

fn recipes() -> Vec<Recipe> {
    city::recipes().into_iter().chain(cast::recipes()).chain(bonus::recipes()).collect()
}

fn sprites_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../resources/sprites")
}

fn main() -> ExitCode {
    let Args { only } = Args::parse();
    let mut recipes = recipes();
    recipes.retain(|recipe| {
        only.is_empty() || only.iter().any(|start| recipe.name.starts_with(start))
    });
    if recipes.is_empty() {
        eprintln!("error: no sheet's name starts with {}", only.join(" or "));
        return ExitCode::from(2);
    }
    match store::refresh(&sprites_folder(), &recipes) {
        Ok(written) => {
            eprintln!("{} sheets looked at, {written} rewritten", recipes.len());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

#[test]
fn the_committed_pictures_are_current() {
    let recipes = recipes();
    let stale = store::stale(&sprites_folder(), &recipes).unwrap();
    let names: Vec<_> = stale.iter().map(|(recipe, _)| &recipe.name).collect();
    assert!(names.is_empty(), "run tools/bake, or mark these as repainted: {names:?}");
}
