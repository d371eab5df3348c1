//! A world's map on its grid. A stop or a corner that is dropped on an empty cell moves there, and
//! a stop that is dropped on another makes or breaks a path.

use super::command::Command;
use super::form::Form;
use super::map_view::COVERED;
use super::surface::{Hold, Surface};
use crate::files::load::DataFile;
use crate::rules::content::{Direction, Node, NodeId, World};
use crate::rules::drafting::paths::{self, Cell};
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
    cursor: Cell,
    held: Option<NodeId>,
    /// The pixel of the grid that is in the middle of the picture.
    eye: Pixel,
}

impl Chart {
    /// Looks at the middle of the map.
    pub(super) fn frame_all(&mut self) {
        let cells = self.world.iter().flat_map(|world| world.nodes.values()).map(|node| node.cell);
        let middle = |axis: usize| {
            let along = cells.clone().map(|cell| cell[axis] * CELL);
            along.clone().min().unwrap_or(0).midpoint(along.max().unwrap_or(0))
        };
        self.eye = Pixel::new(middle(0), middle(1));
        self.cursor = [self.eye.x, self.eye.y].map(|it| it.div_euclid(CELL));
    }

    fn place(&self, [x, y]: Cell, area: Rect) -> Pixel {
        Rect { left: COVERED, ..area }.centre().offset(x * CELL - self.eye.x, y * CELL - self.eye.y)
    }

    /// The world as it would be after a drop here.
    fn dropped(&self) -> Option<World> {
        let (world, held) = self.world.as_ref().zip(self.held)?;
        match paths::node_at(world, self.cursor) {
            Some(other) if other == held => None,
            Some(other) => paths::toggled(world, held, other),
            None => paths::moved(world, held, self.cursor),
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
        let is_seen = |node: &&Node| area.grown(CELL).contains(self.place(node.cell, area));
        for node in world.nodes.values().filter(is_seen) {
            self.draw_node(node, self.place(node.cell, area), form, sprites);
        }
        let is_refused = dropped.is_none()
            && self.held.is_some_and(|held| world.nodes[&held].cell != self.cursor);
        let corners = widgets::corners(Rect::around(self.place(self.cursor, area), CELL, CELL));
        let color = if is_refused { Color::DANGER } else { Color::WHITE };
        sprites.extend(Sprite::outline(corners, color));
    }

    fn draw_node(&self, node: &Node, at: Pixel, form: &Form, sprites: &mut Vec<Sprite>) {
        if !node.is_stop() {
            let color = if node.site.is_some() { Color::DANGER } else { PATH };
            return sprites.extend([
                Sprite::block(Rect::around(at, 9, 9), Color::INK),
                Sprite::block(Rect::around(at, 7, 7), color),
            ]);
        }
        let pad = Sprite::new(sheet("map/pad").frame(1, 0), at);
        let edge = if self.chosen == Some(node.id) { Color::MINT } else { Color::INK };
        sprites.extend(pad.outlined(edge));
        let badges = [
            (node.boss, "map/skull"),
            (node.hard, "map/hard"),
            (node.level.is_none(), "ui/fossil"),
        ];
        let badge = badges.into_iter().find(|it| it.0);
        sprites.extend(badge.map(|it| Sprite::new(sheet(it.1).frame(0, 0), at.offset(0, -8))));
        if let Some(name) = node.level.map(|id| form.name_of(DataFile::Levels, id.0)) {
            let color = if node.secret { Color::DIM } else { Color::CREAM };
            let name = Label::small(&name).color(color).within(3 * CELL - 18);
            widgets::caption(name, at.offset(0, 24), 1.0, sprites);
        }
    }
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
        self.held = paths::node_at(self.world.as_ref()?, self.cursor);
        self.held.map(|_| Hold::UntilPressed)
    }

    fn release(&mut self) -> Option<Command> {
        let dropped = self.dropped().map(Command::Lay);
        dropped.or(self.held.take().map(Command::Stop))
    }

    fn cancel(&mut self) {
        self.held = None;
    }
}
