//! Which tiles a stroke covers.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

use super::ink::Ink;
use super::paper::{corners, tidy};
use crate::rules::content::city::{Drawing, flood};
use crate::rules::units::{Lot, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tool {
    Brush,
    /// Along the grid, with one corner.
    Line,
    Box,
    Fill,
    /// These two paint nothing.
    Select,
    Eyedropper,
}

#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    pub ink: Ink,
    pub tool: Tool,
    /// The width of a brush or a line, which is also the side of a building's lot.
    pub size: i32,
    /// Where the cursor has been, from the press on. Never empty.
    trail: Vec<Tile>,
}

impl Stroke {
    pub(crate) fn new(ink: Ink, tool: Tool, size: i32, at: Tile) -> Self {
        Self { ink, tool, size, trail: vec![at] }
    }

    /// Says whether that is anywhere new.
    pub(crate) fn drag_to(&mut self, at: Tile) -> bool {
        let is_new = self.ends()[1] != at;
        self.trail.extend(is_new.then_some(at));
        is_new
    }

    pub(crate) fn ends(&self) -> [Tile; 2] {
        [self.trail[0], self.trail[self.trail.len() - 1]]
    }

    /// The first and the last tile of the rectangle between its ends.
    pub(crate) fn corners(&self) -> [Tile; 2] {
        corners(self.ends())
    }

    pub(crate) fn laid_on(&self, base: &Drawing) -> Drawing {
        let mut drawing = base.clone();
        self.ink.lay(&mut drawing, &self.tiles(base), self.ends(), self.size);
        tidy(&mut drawing);
        drawing
    }

    /// Each once, in the order that they were reached.
    fn tiles(&self, base: &Drawing) -> Vec<Tile> {
        let [from, to] = self.ends();
        let [first, last] = self.corners();
        let widened = |course: Vec<Tile>| {
            course.into_iter().flat_map(|at| Lot::about(at, self.size).tiles()).collect::<Vec<_>>()
        };
        let mut tiles = match self.tool {
            Tool::Brush => {
                let legs = self.trail.windows(2).flat_map(|leg| stairs(leg[0], leg[1]));
                widened([from].into_iter().chain(legs).collect())
            }
            Tool::Line => {
                let is_across = last.x - first.x >= last.y - first.y;
                let bend =
                    if is_across { Tile::new(to.x, from.y) } else { Tile::new(from.x, to.y) };
                widened(
                    [from].into_iter().chain(stairs(from, bend)).chain(stairs(bend, to)).collect(),
                )
            }
            Tool::Box => first.through(last).collect(),
            Tool::Fill if base.terrain.contains(to) => {
                let like = |tile: Tile| self.ink.fill_class(base, tile);
                let reached = flood(base.terrain.extent(), to, |tile| like(tile) == like(to));
                reached.tiles().filter(|&tile| reached[tile]).collect()
            }
            Tool::Fill | Tool::Select | Tool::Eyedropper => Vec::new(),
        };
        let mut seen = BTreeSet::new();
        tiles.retain(|&tile| base.terrain.contains(tile) && seen.insert(tile));
        tiles
    }
}

/// The tiles after `from` on the way to `to`, each side by side with the last, as a road must be.
fn stairs(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let across = to.x - from.x;
    let down = to.y - from.y;
    let steps = from.steps_to(to) as i32;
    (1..=steps).map(move |step| {
        let sideways = (2 * step * across.abs() + steps) / (2 * steps);
        Tile::new(from.x + sideways * across.signum(), from.y + (step - sideways) * down.signum())
    })
}
