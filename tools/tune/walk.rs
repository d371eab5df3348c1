//! `polterex-tune walk`: presses direction keys on a world map with every path open.

use polterex::internal::campaign;
use polterex::internal::cli::{DataFlag, Failure, find_world, print, print_json};
use polterex::internal::content::{Direction, NodeId, World};
use serde_json::json;

/// Walk a world map with every path open
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune walk --from 1 right,down               where each key leads
  polterex-tune walk --data mine --world 2 up --json   every node visited, as {\"path\": [...]}")]
pub struct Args {
    /// The keys to press, with commas between. One that leads nowhere does nothing
    #[arg(required = true, value_delimiter = ',', ignore_case = true)]
    keys: Vec<Direction>,
    /// The level node to start on [default: where the world starts]
    #[arg(long, value_name = "NODE")]
    from: Option<u32>,
    /// The world to walk [default: the lowest]
    #[arg(long, value_name = "N")]
    world: Option<u32>,
    #[command(flatten)]
    data: DataFlag,
    /// Print the nodes visited as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let content = args.data.load()?;
    let world = find_world(&content, args.world)?;
    let mut here = args.from.map_or(Ok(campaign::start(world)), |id| level_node(world, id))?;
    let mut path = vec![here];
    for key in args.keys {
        let walked = campaign::walk(world, here, key).unwrap_or(vec![here]);
        path.extend(&walked[1..]);
        here = walked[walked.len() - 1];
        if !args.json {
            print(describe(world, key, &walked))?;
        }
    }
    if args.json { print_json(&json!({ "path": path })) } else { Ok(()) }
}

fn level_node(world: &World, id: u32) -> Result<NodeId, Failure> {
    let cause = match world.nodes.get(&NodeId(id)) {
        Some(node) if node.level.is_some() => return Ok(node.id),
        Some(_) => format!("node {id} is a pass-through node, where the marker never stands"),
        None => format!("there is no node {id} in world {}", world.id.0),
    };
    Err(Failure::Run(format!("{cause}; the world starts on node {}", campaign::start(world).0)))
}

/// As in "right  1 -> 2 -> 3  (level 2)".
fn describe(world: &World, key: Direction, walked: &[NodeId]) -> String {
    let nodes: Vec<String> = walked.iter().map(|id| id.0.to_string()).collect();
    let arrival = walked[1..].last().and_then(|id| world.nodes[id].level);
    let end = arrival.map_or("leads nowhere".to_owned(), |level| format!("level {level}"));
    format!("{:<6} {}  ({end})", format!("{key:?}").to_lowercase(), nodes.join(" -> "))
}
