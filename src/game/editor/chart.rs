//! A world's map on its grid. A stop or a corner that is dropped on an empty cell moves there, and
//! a stop that is dropped on another makes or breaks a path. The other tools place and remove what lies between the levels.

use super::command::{ChartTool, Command};
use super::form::Form;
use super::map_view::COVERED;
use super::surface::{Hold, Surface};
use crate::rules::content::{BonusKind, Direction, Node, NodeId, Site, World};
use crate::rules::drafting::paths::{self, Cell};
use crate::rules::drafting::sites;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite, sheet};
use crate::view::ui::widgets;

/// Pixels from one cell to the next.
const CELL: i32 = 30;
const SEA: Color = Color(0x1c_2c_58);
const PATH: Color = Color(0xe8_cc_90);

#[derive(Default)]
pub(super) struct Chart {
    pub world: Option<World>,
    /// The stop whose rows are shown.
    pub chosen: Option<NodeId>,
    pub tool: ChartTool,
    cursor: Cell,
    /// Where the press was.
    held: Option<Cell>,
    /// The pixel of the grid that is in the middle of the picture.
    eye: Pixel,
}

impl Chart {
    /// Looks at the middle of the map, or as near it as shows the chosen stop.
    pub(super) fn frame_all(&mut self) {
        let cells = self.world.iter().flat_map(|world| world.nodes.values()).map(|node| node.cell);
        let middle = |axis: usize| {
            let along = cells.clone().map(|cell| cell[axis] * CELL);
            along.clone().min().unwrap_or(0).midpoint(along.max().unwrap_or(0))
        };
        self.eye = Pixel::new(middle(0), middle(1));
        let chosen = self.world.as_ref().and_then(|world| world.nodes.get(&self.chosen?));
        if let Some([x, y]) = chosen.map(|node| node.cell.map(|it| it * CELL)) {
            self.eye = Pixel::new(
                self.eye.x.clamp(x - 5 * CELL, x + 5 * CELL),
                self.eye.y.clamp(y - 3 * CELL, y + 3 * CELL),
            );
        }
        self.cursor = [self.eye.x, self.eye.y].map(|it| it.div_euclid(CELL));
    }

    fn place(&self, [x, y]: Cell, area: Rect) -> Pixel {
        Rect { left: COVERED, ..area }.centre().offset(x * CELL - self.eye.x, y * CELL - self.eye.y)
    }

    /// The world as it would be after a drop here.
    fn dropped(&self) -> Option<World> {
        let world = self.world.as_ref()?;
        let from = self.held?;
        let cell = self.cursor;
        // The games take turns, so that a world's stops differ.
        let bonuses =
            world.nodes.values().filter(|node| matches!(node.site, Some(Site::Bonus(_)))).count();
        let kind = BonusKind::ALL[bonuses % BonusKind::ALL.len()];
        match self.tool {
            ChartTool::Move if from == cell => None,
            ChartTool::Move => {
                let held = paths::node_at(world, from)?;
                match paths::node_at(world, cell) {
                    Some(other) => paths::toggled(world, held, other),
                    None => paths::moved(world, held, cell),
                }
            }
            ChartTool::Bonus => sites::with_bonus(world, cell, kind),
            ChartTool::Tunnel => sites::with_tunnel(world, [from, cell]),
            ChartTool::Gate => sites::with_gate(world, cell),
            ChartTool::Secret => sites::with_secret(world, cell, kind),
            ChartTool::Remove => sites::without_site(world, cell),
        }
    }

    pub(super) fn draw(&self, form: &Form, area: Rect, sprites: &mut Vec<Sprite>) {
        sprites.push(Sprite::block(area, SEA));
        let origin = self.place([0, 0], area);
        for x in (origin.x.rem_euclid(CELL)..area.right).step_by(CELL as usize) {
            let dots = (origin.y.rem_euclid(CELL)..area.bottom).step_by(CELL as usize);
            sprites.extend(dots.map(|y| {
                Sprite::block(Rect::around(Pixel::new(x, y), 2, 2), Color::DIM).faded(0.35)
            }));
        }
        let dropped = self.dropped();
        let Some(world) = dropped.as_ref().or(self.world.as_ref()) else { return };
        let near = |node: &&Node| area.grown(50 * CELL).contains(self.place(node.cell, area));
        for node in world.nodes.values().filter(near) {
            let neighbors = node.neighbors.iter().flatten().filter_map(|id| world.nodes.get(id));
            for next in neighbors.filter(near) {
                let [from, to] = [node, next].map(|it| self.place(it.cell, area));
                let lines = [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)]
                    .map(|(x, y)| Sprite::line(from.offset(x, y), to.offset(x, y), PATH));
                sprites.extend(lines);
            }
        }
        for node in world.nodes.values().filter(near) {
            let tied = node.exit().or(node.fort()).and_then(|id| world.nodes.get(&id)).filter(near);
            let ends = tied.map(|other| [node, other].map(|it| self.place(it.cell, area)));
            sprites.extend(ends.into_iter().flat_map(dots));
        }
        let is_seen = |node: &&Node| area.grown(CELL).contains(self.place(node.cell, area));
        for node in world.nodes.values().filter(is_seen) {
            self.draw_node(node, self.place(node.cell, area), form, sprites);
        }
        let is_refused = dropped.is_none()
            && self.held.is_some_and(|held| {
                held != self.cursor || !matches!(self.tool, ChartTool::Move | ChartTool::Tunnel)
            });
        let corners = widgets::corners(Rect::around(self.place(self.cursor, area), CELL, CELL));
        let color = if is_refused { Color::DANGER } else { Color::WHITE };
        sprites.extend(Sprite::outline(corners, color));
    }

    fn draw_node(&self, node: &Node, at: Pixel, form: &Form, sprites: &mut Vec<Sprite>) {
        if node.fort().is_some() {
            return sprites.push(Sprite::new(sheet("map/gate").frame(0, 0), at.offset(0, 4)));
        } else if !node.is_stop() {
            let color = if node.site.is_some() { Color::DANGER } else { PATH };
            return sprites.extend([
                Sprite::block(Rect::around(at, 9, 9), Color::INK),
                Sprite::block(Rect::around(at, 7, 7), color),
            ]);
        }
        let pad = Sprite::new(sheet("map/pad").frame(1, 0), at);
        let edge = if self.chosen == Some(node.id) { Color::MINT } else { Color::INK };
        sprites.extend(pad.outlined(edge));
        let badge = match node.site {
            Some(Site::Bonus(kind)) => Some((format!("map/{}", kind.name()), 0)),
            Some(_) => Some(("map/tunnel".into(), 0)),
            None if node.boss => Some(("map/skull".into(), -8)),
            None => node.hard.then(|| ("map/hard".into(), -8)),
        };
        let opacity = if node.secret { 0.5 } else { 1.0 };
        sprites.extend(badge.map(|(name, down)| {
            Sprite::new(sheet(&name).frame(0, 0), at.offset(0, down)).faded(opacity)
        }));
        let name =
            if node.secret { format!("? {}", form.stop_name(node)) } else { form.stop_name(node) };
        let color = if node.secret { Color::DIM } else { Color::CREAM };
        widgets::caption(
            Label::small(&name).color(color).within(3 * CELL - 18),
            at.offset(0, 24),
            1.0,
            sprites,
        );
    }
}

/// From a tunnel's mouth to the other, or from a gate to what opens it.
fn dots([from, to]: [Pixel; 2]) -> impl Iterator<Item = Sprite> {
    let count = ((to.x - from.x).abs().max((to.y - from.y).abs()) / 6).max(1);
    (1..count).map(move |step| {
        let at = from.offset((to.x - from.x) * step / count, (to.y - from.y) * step / count - 5);
        Sprite::block(Rect::around(at, 2, 2), Color::MINT).faded(0.7)
    })
}

impl Surface for Chart {
    fn point(&mut self, at: Pixel, area: Rect) {
        let origin = self.place([0, 0], area);
        self.cursor = [at.x - origin.x, at.y - origin.y].map(|it| (it + CELL / 2).div_euclid(CELL));
    }

    fn step(&mut self, direction: Direction, area: Rect) {
        let [x, y] = [[0, -1], [0, 1], [-1, 0], [1, 0]][direction as usize];
        self.cursor = [self.cursor[0] + x, self.cursor[1] + y];
        if !(Rect { left: COVERED, ..area }).grown(-50).contains(self.place(self.cursor, area)) {
            self.eye = self.eye.offset(x * CELL, y * CELL);
        }
    }

    fn pan(&mut self, by: Pixel) {
        self.eye = self.eye.offset(-by.x, -by.y);
    }

    fn press(&mut self) -> Option<Hold> {
        let is_on_a_node = paths::node_at(self.world.as_ref()?, self.cursor).is_some();
        let hold = match self.tool {
            ChartTool::Move if !is_on_a_node => return None,
            ChartTool::Move | ChartTool::Tunnel => Hold::UntilPressed,
            _ => Hold::Tap,
        };
        self.held = Some(self.cursor);
        Some(hold)
    }

    fn release(&mut self) -> Option<Command> {
        let dropped = self.dropped();
        let from = self.held.take()?;
        match dropped {
            Some(world) => {
                self.chosen = paths::node_at(&world, self.cursor).or(self.chosen);
                Some(Command::Lay(world))
            }
            None if self.tool == ChartTool::Move => {
                paths::node_at(self.world.as_ref()?, from).map(Command::Stop)
            }
            None => Some(Command::Refuse),
        }
    }

    fn cancel(&mut self) {
        self.held = None;
    }
}
