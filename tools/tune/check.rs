//! `polterex-tune check`: validates the data, and says which file came from where.

use polterex::internal::cli::{DataFlag, Failure, load_data, print, print_json};
use polterex::internal::load::{Loaded, Origin, Pack, PackChange, counted};
use serde_json::{Map, Value, json};

/// Check the data files, and say which came from where and what each pack changes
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
    let Loaded { content, warnings, sources, packs, .. } = load_data(&args.data.paths)?;
    let levels = content.levels.len();
    let worlds = content.worlds.len();
    let nodes: usize = content.worlds.values().map(|world| world.nodes.len()).sum();
    let warnings = warnings.warnings();
    if args.json {
        let files: Map<String, Value> =
            sources.iter().map(|(file, origin)| (file.name(), for_scripts(origin))).collect();
        let mut record = json!({
            "levels": levels, "nodes": nodes, "worlds": worlds, "warnings": warnings, "files": files,
        });
        if !packs.is_empty() {
            record["packs"] = packs.iter().map(pack_record).collect();
        }
        return print_json(&record);
    }
    for (file, origin) in sources {
        print(format!("{:<15} {origin}", file.name()))?;
    }
    packs.iter().try_for_each(print_pack)?;
    let totals = [(levels, "level"), (nodes, "node"), (worlds, "world")];
    let totals = totals.into_iter().chain((warnings > 0).then_some((warnings, "warning")));
    let totals: Vec<String> = totals.map(|(count, noun)| counted(count, noun)).collect();
    print(format!("ok: {}", totals.join(", ")))
}

fn print_pack(Pack { manifest, path, changes, .. }: &Pack) -> Result<(), Failure> {
    let what = if changes.is_empty() { " changes nothing" } else { "" };
    print(format!("pack {} ({}){what}", manifest.id.escape_debug(), path.display()))?;
    changes.iter().try_for_each(|PackChange { file, line: change, .. }| {
        print(format!("  {:<15} {change}", file.escape_debug().to_string()))
    })
}

fn pack_record(Pack { manifest, path, changes, .. }: &Pack) -> Value {
    let changes: Vec<_> =
        changes.iter().map(|it| json!({"file": it.file, "change": it.line})).collect();
    json!({
        "id": manifest.id, "name": manifest.title(), "version": manifest.version(),
        "path": path.to_string_lossy(), "changes": changes,
    })
}

fn for_scripts(origin: &Origin) -> Value {
    match origin {
        Origin::BuiltIn => "built-in".into(),
        Origin::Row => "row".into(),
        Origin::File(path) => path.to_string_lossy().into(),
    }
}
