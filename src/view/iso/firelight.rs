//! How much of the fires' light falls on each tile in view.

use super::projection::View;
use crate::rules::sim::state::State;
use crate::rules::units::{Point, Tile};

/// Tiles that a fire lights, and those past which it gives no light at all.
const SIGHT: f32 = 4.0;
const REACH: i32 = 6;

#[derive(Default)]
pub(super) struct Firelight {
    /// The first column and row of a square that holds all that is lit, and its side.
    corner: [i32; 2],
    side: i32,
    /// From 0 to 1.
    tiles: Vec<f32>,
}

/// From 1, well within sight, to 0, a little past it.
pub(super) fn clearness(distance: f32, sight: f32) -> f32 {
    (1.8 - 1.4 * distance / sight).clamp(0.0, 1.0)
}

impl Firelight {
    pub(super) fn new(state: &State, view: View) -> Self {
        let blazes = state.fires.blazes.values().map(|blaze| blaze.building.lot.centre());
        let fires: Vec<Point> = blazes.filter(|&at| view.shows(at)).collect();
        let places = fires.iter().map(|fire| fire.0.as_ivec2());
        let Some(low) = places.clone().reduce(|a, b| a.min(b)) else { return Self::default() };
        let side = (places.fold(low, |a, b| a.max(b)) - low).max_element() + 2 * REACH + 1;
        let tiles = vec![0.0; side.pow(2) as usize];
        let mut light = Self { corner: (low - REACH).into(), side, tiles };
        for fire in fires {
            for tile in fire.tile().around(REACH) {
                if let Some(index) = light.index(tile) {
                    let own = clearness(tile.centre().distance(fire), SIGHT);
                    light.tiles[index] = light.tiles[index].max(own);
                }
            }
        }
        light
    }

    pub(super) fn on(&self, tile: Tile) -> f32 {
        self.index(tile).map_or(0.0, |index| self.tiles[index])
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let x = tile.x - self.corner[0];
        let y = tile.y - self.corner[1];
        let is_inside = (0..self.side).contains(&x) && (0..self.side).contains(&y);
        is_inside.then(|| (y * self.side + x) as usize)
    }
}
