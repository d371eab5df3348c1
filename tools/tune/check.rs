//! `polterex-tune check`: validates the data, and says which file came from where.

use polterex::internal::cli::{DataFlag, Failure, note, print, print_json};
use polterex::internal::load::{Loaded, Origin, counted, load};
use serde_json::{Map, Value, json};

/// Check the data files, and say which came from where
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune check --data mine    every error and warning in the folder
  polterex-tune check                the built-in data

The exit status is 1 if there is an error, and 0 if there are only warnings.")]
pub struct Args {
    #[command(flatten)]
    data: DataFlag,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Loaded { content, warnings, sources } = load(args.data.folder.as_deref())?;
    if !warnings.is_empty() {
        note(format!("{warnings}\n"));
    }
    let (levels, worlds) = (content.levels.len(), content.worlds.len());
    let nodes: usize = content.worlds.values().map(|world| world.nodes.len()).sum();
    let warnings = warnings.warnings();
    if args.json {
        let files: Map<String, Value> =
            sources.iter().map(|(file, origin)| (file.name(), for_scripts(origin))).collect();
        return print_json(&json!({
            "levels": levels, "nodes": nodes, "worlds": worlds, "warnings": warnings, "files": files,
        }));
    }
    for (file, origin) in sources {
        print(format!("{:<15} {origin}", file.name()))?;
    }
    let totals = [(levels, "level"), (nodes, "node"), (worlds, "world")];
    let totals = totals.into_iter().chain((warnings > 0).then_some((warnings, "warning")));
    let totals: Vec<String> = totals.map(|(count, noun)| counted(count, noun)).collect();
    print(format!("ok: {}", totals.join(", ")))
}

fn for_scripts(origin: &Origin) -> Value {
    match origin {
        Origin::BuiltIn => "built-in".into(),
        Origin::Row => "row".into(),
        Origin::File(path) => path.to_string_lossy().into(),
    }
}
