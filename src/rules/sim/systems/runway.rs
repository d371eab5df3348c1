//! The straight line that a runaway takes: past the start, through the centre and out again.

use glam::Vec2;

use crate::rules::content::city::City;
use crate::rules::sim::Setup;
use crate::rules::sim::state::{Building, Enemy, State};
use crate::rules::units::{Point, Portable};

/// It starts this many tiles off the map.
const RUN_UP: f32 = 2.0;
/// What is in its way is pointed out this many half tiles ahead.
const WARNING: u32 = 30;

/// Its two ends.
pub(crate) fn runway(city: &City) -> [Point; 2] {
    let centre = city.centre().centre();
    let way = (centre - city.start().centre()).unit_or(Vec2::X);
    let edge = |way: Vec2| {
        let mut places = (0..).map(|step| centre + way * step as f32);
        places.find(|at| !city.extent().contains(at.tile())).unwrap_or(centre)
    };
    [edge(-way) + -way * RUN_UP, edge(way)]
}

/// The buildings that it would touch there. A wide one comes up once for each tile.
pub(crate) fn touched(state: &State, at: Point, body: f32) -> impl Iterator<Item = Building> {
    let under =
        at.tile().around(2).filter(move |tile| tile.centre().distance(at) <= body / 2.0 + 0.3);
    under.filter_map(|tile| state.ground.standing(tile))
}

/// The nearest first.
pub(crate) fn in_the_way(state: &State, setup: &Setup, runaway: &Enemy) -> Vec<Building> {
    let mut found = Vec::new();
    for step in 0..WARNING {
        let at = runaway.at + runaway.facing * (step as f32 / 2.0);
        // A little wide, since it passes through every point between these.
        for building in touched(state, at, setup.kind_of(runaway).body + 0.1) {
            if !found.contains(&building) {
                found.push(building);
            }
        }
    }
    found
}
