//! `polterex-tune walk`: presses direction keys on a world map with every path open.

use polterex::internal::campaign;
use polterex::internal::cli::{DataFlag, Failure, find_world, print, print_json};
use polterex::internal::content::{Direction, Node, NodeId, Site, World};
use serde_json::json;

/// Walk a world map with every path open
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune walk --from 1 right,down               where each key leads
  polterex-tune walk --data mine --world 2 up --json   every node visited, as {\"path\": [...]}")]
pub struct Args {
    /// The keys to press, with commas between. One that leads nowhere does nothing, and
    /// `fire` goes through a tunnel
    #[arg(required = true, value_delimiter = ',', ignore_case = true)]
    keys: Vec<Key>,
    /// The stop to start on [default: where the world starts]
    #[arg(long, value_name = "NODE")]
    from: Option<u32>,
    /// The world to walk [default: the lowest]
    #[arg(long, value_name = "N")]
    world: Option<String>,
    #[command(flatten)]
    data: DataFlag,
    /// Print the nodes visited as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Key {
    Up,
    Down,
    Left,
    Right,
    Fire,
}

impl Key {
    /// Every node that the marker visits, if it moves.
    fn press(self, world: &World, on: NodeId) -> Option<Vec<NodeId>> {
        match Direction::ALL.get(self as usize) {
            Some(&direction) => campaign::walk(world, on, direction),
            None => Some(vec![on, world.nodes[&on].exit()?]),
        }
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let content = args.data.load()?;
    let world = find_world(&content, args.world.as_deref())?;
    let mut here = args.from.map_or(Ok(campaign::start(world)), |id| stop(world, id))?;
    let mut path = vec![here];
    for key in args.keys {
        let walked = key.press(world, here).unwrap_or(vec![here]);
        path.extend(&walked[1..]);
        here = campaign::end_of(&walked);
        if !args.json {
            print(describe(world, key, &walked))?;
        }
    }
    if args.json { print_json(&json!({ "path": path })) } else { Ok(()) }
}

fn stop(world: &World, id: u32) -> Result<NodeId, Failure> {
    let cause = match world.nodes.get(&NodeId(id)) {
        Some(node) if node.is_stop() => return Ok(node.id),
        Some(_) => format!("node {id} is a pass-through node, where the marker never stands"),
        None => format!("there is no node {id} in world {}", world.id.0),
    };
    Err(Failure::Run(format!("{cause}; the world starts on node {}", campaign::start(world).0)))
}

/// As in "right  1 -> 2 -> 3  (level 2)".
fn describe(world: &World, key: Key, walked: &[NodeId]) -> String {
    let nodes: Vec<String> = walked.iter().map(|id| id.0.to_string()).collect();
    let met: Vec<String> =
        walked[1..].iter().flat_map(|id| notes(world, &world.nodes[id])).collect();
    let end = if met.is_empty() { "leads nowhere".to_owned() } else { met.join(", ") };
    format!("{:<6} {}  ({end})", format!("{key:?}").to_lowercase(), nodes.join(" -> "))
}

/// What a node is, and then each thing that marks it. A plain pass-through node has none.
pub fn notes(world: &World, node: &Node) -> Vec<String> {
    let site = node.site.map(|site| match site {
        Site::Tunnel(exit) => format!("tunnel to {}", exit.0),
        Site::Bonus(kind) => format!("{kind:?} bonus").to_lowercase(),
        Site::Gate(fort) => format!("gate of {}", fort.0),
        Site::Bridge => "bridge".to_owned(),
    });
    let marks = [(node.boss, "boss"), (node.hard, "hard"), (node.secret, "secret")];
    let marks = marks.into_iter().filter(|&(is_so, _)| is_so).map(|(_, mark)| mark.to_owned());
    let patrol = world.patrol.as_ref().filter(|patrol| patrol.route[0] == node.id);
    let patrol = patrol.map(|patrol| format!("patrol {}", patrol.level));
    let level = node.level.map(|level| format!("level {level}"));
    level.into_iter().chain(site).chain(marks).chain(patrol).collect()
}
