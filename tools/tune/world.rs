//! `polterex-tune world`: a diagram of a world's nodes, with their ids and slots.

use std::collections::BTreeSet;
use std::path::PathBuf;

use polterex::internal::art::{Canvas, Color, Label, Pixel, Rect, Sprite};
use polterex::internal::campaign;
use polterex::internal::cli::{self, DataFlag, Failure, ForceFlag, LONGEST_SIDE};
use polterex::internal::content::{Node, World};

use crate::walk::notes;

/// Pixels for one cell of the grid, and above the first row.
const CELL: [i32; 2] = [136, 84];
const HEADER: i32 = 47;
/// Rows that are drawn at a time.
const STRIP: i32 = 128;
/// Empty columns or rows past this many in a run are left out.
const WIDEST_GAP: i32 = 6;
/// For tunnels and bonuses, and for the patrol's route.
const SITE: Color = Color(0x7d_b8_ff);
const PATROL: Color = Color(0xff_8a_d8);
/// For each slot: its arrow, and where its label goes from the node's middle.
const SLOTS: [(char, i32, i32); 4] =
    [('↑', -14, -24), ('↓', 14, 31), ('←', -50, -3), ('→', 50, 11)];

/// Draw a world's nodes as a PNG, with ids and slots marked
#[derive(clap::Args)]
#[command(after_help = "Example:
  polterex-tune world --data mine --world 1 -o world.png

To see it as a player will: polterex --data mine --world 1")]
pub struct Args {
    #[command(flatten)]
    data: DataFlag,
    /// The world [default: the lowest]
    #[arg(long, value_name = "N")]
    world: Option<String>,
    /// The PNG to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    force: ForceFlag,
    /// Print the world and the file as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut outputs = args.force.outputs();
    let content = args.data.load_sparing(&mut outputs)?;
    let file = cli::picture_file(&args.output, &outputs)?;
    let world = cli::find_world(&content, args.world.as_deref())?;
    let layout = Layout::new(world);
    if layout.shrink > 1 {
        let factor = layout.shrink;
        cli::note(format!(
            "note: shrunk by a factor of {factor}, to keep within {LONGEST_SIDE} pixels a side; labels are left out"
        ));
    }
    let [width, height] = layout.size;
    let sprites = diagram(world, &layout);
    let scale = if width.max(height) <= 2048 { 2 } else { 1 };
    let strips = (0..height).step_by(STRIP as usize).map(|top| {
        let mut canvas = Canvas::strip(width, top..height.min(top + STRIP));
        canvas.draw(&sprites);
        canvas.to_image(scale)
    });
    let size = layout.size.map(|side| side as u32 * scale);
    cli::save_strips(size, strips, &[("world", world.id.0.to_string())], &file)?;
    cli::note(format!("wrote {}", args.output.display()));
    let written = serde_json::json!({"world": world.id, "file": args.output.to_string_lossy()});
    if args.json { cli::print_json(&written) } else { Ok(()) }
}

struct Layout {
    /// For each axis, every coordinate in use with the cell that it is drawn in.
    axes: [Vec<(i32, i32)>; 2],
    shrink: i32,
    size: [i32; 2],
}

impl Layout {
    fn new(world: &World) -> Self {
        let axes = [0, 1].map(|axis| {
            let used: BTreeSet<i32> = world.nodes.values().map(|node| node.cell[axis]).collect();
            let mut cells: Vec<(i32, i32)> = Vec::new();
            for at in used {
                cells.push((
                    at,
                    cells.last().map_or(0, |&(last, cell)| cell + (at - last).min(WIDEST_GAP)),
                ));
            }
            cells
        });
        let full =
            [0, 1].map(|axis| axes[axis].last().map_or(1, |&(_, cell)| cell + 1) * CELL[axis]);
        let shrink = (full[0].max(full[1]) - 1) / (LONGEST_SIDE as i32 - HEADER) + 1;
        Self { axes, shrink, size: [(full[0] / shrink).max(420), full[1] / shrink + HEADER] }
    }

    fn place(&self, node: &Node) -> Pixel {
        let [x, y] = [0, 1].map(|axis| {
            let index = self.axes[axis].partition_point(|&(at, _)| at < node.cell[axis]);
            (self.axes[axis][index].1 * CELL[axis] + CELL[axis] / 2) / self.shrink
        });
        Pixel::new(x, y + HEADER)
    }
}

fn diagram(world: &World, layout: &Layout) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    draw_heading(world, layout, &mut sprites);
    for node in world.nodes.values() {
        let ends = node.neighbors.iter().flatten().map(|next| layout.place(&world.nodes[next]));
        sprites.extend(ends.map(|end| Sprite::line(layout.place(node), end, Color::DIM)));
        let exit = node.exit().map(|exit| layout.place(&world.nodes[&exit]));
        sprites.extend(exit.map(|exit| Sprite::line(layout.place(node), exit, SITE).faded(0.3)));
    }
    let start = campaign::start(world);
    let forts = world.forts();
    let route: BTreeSet<_> = world.patrol.iter().flat_map(|patrol| &patrol.route).collect();
    for node in world.nodes.values() {
        let color = match node.level {
            None if node.is_stop() => SITE,
            None => Color::DIM,
            Some(_) if node.boss => Color::DANGER,
            Some(_) if node.id == start => Color::MINT,
            Some(_) => Color::GOLD,
        };
        if layout.shrink > 1 {
            sprites.push(Sprite::block(Rect::around(layout.place(node), 5, 5), color));
        } else {
            let mut notes = notes(world, node);
            notes.extend(forts.contains(&node.id).then(|| "fort".to_owned()));
            let rect = draw_node(node, &notes, layout.place(node), color, &mut sprites);
            if route.contains(&node.id) {
                sprites.push(Sprite::block(Rect { top: rect.bottom - 2, ..rect }, PATROL));
            }
        }
    }
    sprites
}

fn draw_heading(world: &World, layout: &Layout, sprites: &mut Vec<Sprite>) {
    let heading = format!("World {}: {}", world.id.0, world.name);
    let lines = [
        (&*heading, Color::GOLD),
        (
            "Mint: start. Red: boss. Gray: pass-through. →2: the RIGHT slot holds node 2.",
            Color::DIM,
        ),
        ("Blue: tunnel or bonus. Pink foot: on the patrol's route.", Color::DIM),
    ];
    for (row, (line, color)) in (0..).zip(lines) {
        let label = Label::small(line).color(color).within(layout.size[0] - 16);
        label.draw(Pixel::new(8, 14 + 13 * row), sprites);
    }
}

/// Its id, what it is, and its marks, a line each. Returns its box.
fn draw_node(
    node: &Node,
    notes: &[String],
    at: Pixel,
    color: Color,
    sprites: &mut Vec<Sprite>,
) -> Rect {
    let (kind, marks) = notes.split_at(notes.len().min(1));
    let lines = [format!("node {}", node.id.0), kind.concat(), marks.join(", ")];
    let count = lines.iter().filter(|line| !line.is_empty()).count() as i32;
    let widest = lines.iter().map(|line| Label::small(line).width()).max().unwrap_or(0);
    let rect = Rect::around(at, (widest + 8).max(52), 7 + 11 * count);
    sprites.extend([Sprite::block(rect, color), Sprite::block(rect.grown(-1), Color::PANEL)]);
    for (row, line) in (0..).zip(&lines) {
        let label = Label::small(line).color(if row == 0 { color } else { Color::CREAM });
        label.centred().draw(Pixel::new(at.x, rect.top + 12 + 11 * row), sprites);
    }
    for ((arrow, x, y), next) in SLOTS.into_iter().zip(node.neighbors) {
        if let Some(next) = next {
            Label::small(&format!("{arrow}{}", next.0)).centred().draw(at.offset(x, y), sprites);
        }
    }
    rect
}
