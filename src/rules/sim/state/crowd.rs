//! The people and the cars. Their looks are no business of the rules, and follow from their ids.

use glam::Vec2;
use serde::Serialize;

use super::roster::{Actor, Roster};
use crate::rules::sim::seat::Seat;
use crate::rules::units::{Extent, Grid, Heading, Point, Ticks, Tile, TileSet, serialize_vector};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Person {
    pub id: u32,
    pub at: Point,
    pub was: Point,
    /// A unit vector.
    #[serde(serialize_with = "serialize_vector")]
    pub facing: Vec2,
    pub panicking: bool,
    /// When one in a panic next changes course.
    pub swerves: Ticks,
    /// Nothing can squash them before this.
    pub safe_until: Ticks,
}

impl Actor for Person {
    fn id(&self) -> u32 {
        self.id
    }

    fn at(&self) -> Point {
        self.at
    }
}

impl Person {
    /// Half the side of its square body, in tiles.
    pub(crate) const HALF: f32 = 0.08;

    pub(in crate::rules::sim) fn calm(id: u32, at: Point, facing: Vec2) -> Self {
        Self { id, at, was: at, facing, panicking: false, swerves: Ticks(0), safe_until: Ticks(0) }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Car {
    pub id: u32,
    pub at: Point,
    pub was: Point,
    /// A unit vector.
    #[serde(serialize_with = "serialize_vector")]
    pub facing: Vec2,
    pub tile: Tile,
    /// The way that it drove into its tile, which names the lane it holds there.
    pub lane: Heading,
    /// The way that it will leave.
    pub exit: Heading,
    /// Its course over the tile, as a quadratic curve, and how far along that it is from 0 to 1.
    pub curve: [Point; 3],
    pub progress: f32,
    pub waited: Ticks,
    pub fleeing: bool,
}

impl Actor for Car {
    fn id(&self) -> u32 {
        self.id
    }

    fn at(&self) -> Point {
        self.at
    }
}

impl Car {
    /// Half the side of its square body, in tiles.
    pub(crate) const HALF: f32 = 0.15;
}

/// A car that the monster has kicked.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct FlyingCar {
    pub id: u32,
    pub at: Point,
    pub was: Point,
    /// Tiles a second.
    #[serde(serialize_with = "serialize_vector")]
    pub velocity: Vec2,
    pub kicked: Ticks,
    pub lands: Ticks,
    /// Who is fed by what it destroys.
    pub by: Seat,
}

#[derive(Clone, Serialize)]
pub struct Traffic {
    pub cars: Roster<Car>,
    /// The number of cars in each lane of each tile. It stops counting at 255, which only a
    /// level with far more cars than road can reach.
    lanes: Grid<[u8; 4]>,
    /// The tiles that have any, which is quicker to ask.
    busy: TileSet,
}

impl Traffic {
    pub fn new(extent: Extent) -> Self {
        Self {
            cars: Roster::default(),
            lanes: Grid::filled(extent, [0; 4]),
            busy: TileSet::empty(extent),
        }
    }

    pub fn is_taken(&self, tile: Tile, lane: Heading) -> bool {
        self.busy.contains(tile) && self.lanes[tile][lane as usize] > 0
    }

    pub(in crate::rules::sim) fn add(&mut self, car: Car) {
        self.count(&car, 1);
        self.cars.push(car);
    }

    #[inline]
    pub(in crate::rules::sim) fn replace(&mut self, index: usize, car: Car) {
        let old = self.cars.replace(index, car);
        if (old.tile, old.lane) != (car.tile, car.lane) {
            self.count(&old, -1);
            self.count(&car, 1);
        }
    }

    /// The last car takes its index.
    pub(in crate::rules::sim) fn remove(&mut self, index: usize) -> Car {
        let car = self.cars.swap_remove(index);
        self.count(&car, -1);
        car
    }

    fn count(&mut self, car: &Car, change: i8) {
        let cars = &mut self.lanes[car.tile][car.lane as usize];
        *cars = cars.saturating_add_signed(change);
        self.busy.set(car.tile, self.lanes[car.tile] != [0; 4]);
    }
}
