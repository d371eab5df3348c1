//! Places and directions on the flat map. One unit is one tile; x runs east and y south.

use std::ops::{Add, AddAssign, Sub};

use super::vector::{Portable, serialize_vector};
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// One square of the map. It may lie outside the city.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
pub struct Tile {
    #[schemars(range(min = -4096, max = 4096))]
    pub x: i32,
    #[schemars(range(min = -4096, max = 4096))]
    pub y: i32,
}

impl Tile {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn centre(self) -> Point {
        Point::new(self.x as f32 + 0.5, self.y as f32 + 0.5)
    }

    pub fn step(self, heading: Heading) -> Self {
        self.ahead(heading, 1)
    }

    pub(crate) fn ahead(self, heading: Heading, tiles: i32) -> Self {
        let (x, y) = heading.offset();
        Self::new(self.x + x * tiles, self.y + y * tiles)
    }

    /// In the order of [`Heading::ALL`].
    pub fn neighbors(self) -> [Self; 4] {
        Heading::ALL.map(|heading| self.step(heading))
    }

    /// The neighbours that `passes`, each at a cost of 1, as a search for a route takes them.
    pub(crate) fn steps(self, passes: impl Fn(Self) -> bool) -> impl Iterator<Item = (Self, u32)> {
        self.neighbors().into_iter().filter(move |&next| passes(next)).map(|next| (next, 1))
    }

    /// As `point.tile() == self`, with no rounding to wait for.
    pub fn holds(self, Point(point): Point) -> bool {
        let corner = Vec2::new(self.x as f32, self.y as f32);
        point.cmpge(corner).all() && point.cmplt(corner + 1.0).all()
    }

    /// A bit for each neighbour that `joins`, in that order. It picks a sprite's column.
    #[inline]
    pub(crate) fn mask(self, joins: impl Fn(Self) -> bool) -> u32 {
        (0..4).fold(0, |mask, bit| mask | u32::from(joins(self.step(Heading::ALL[bit]))) << bit)
    }

    /// The distance along streets that run straight.
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// Every tile of the rectangle from here to `last`, row by row.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> + Clone {
        (self.y..=last.y).flat_map(move |y| (self.x..=last.x).map(move |x| Self::new(x, y)))
    }

    /// The square of tiles that reaches `reach` out from this one.
    pub fn around(self, reach: i32) -> impl Iterator<Item = Self> + Clone {
        Self::new(self.x - reach, self.y - reach).through(Self::new(self.x + reach, self.y + reach))
    }
}

/// An exact place. The difference of two is a plain vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Point(#[serde(serialize_with = "serialize_vector")] pub Vec2);

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self(Vec2::new(x, y))
    }

    pub fn tile(self) -> Tile {
        // `floor` is a library call on many targets, and the map itself has no negative places.
        #[cold]
        fn below_zero(value: f32) -> i32 {
            value.floor() as i32
        }
        let floor = |value: f32| if value >= 0.0 { value as i32 } else { below_zero(value) };
        Tile::new(floor(self.0.x), floor(self.0.y))
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).magnitude()
    }

    /// Whether `other` is less than `reach` away on both axes: the test for square bodies.
    pub fn within(self, reach: f32, other: Self) -> bool {
        (self - other).abs().max_element() < reach
    }

    /// The tiles under a square body of half this side, row by row.
    pub(crate) fn square(self, half: f32) -> impl Iterator<Item = Tile> {
        (self + Vec2::splat(-half)).tile().through((self + Vec2::splat(half)).tile())
    }

    /// The tiles whose centres are within `radius`, row by row.
    pub(crate) fn circle(self, radius: f32) -> impl Iterator<Item = Tile> + Clone {
        let square = self.tile().around(radius as i32 + 1);
        square.filter(move |tile| tile.centre().distance(self) <= radius)
    }

    /// The unit vector to `other`, or zero when they coincide.
    pub(crate) fn towards(self, other: Self) -> Vec2 {
        (other - self).unit_or_zero()
    }

    /// Up to `distance` nearer to `goal`, and exactly on it at the last.
    pub(crate) fn approach(self, goal: Self, distance: f32) -> Self {
        let gap = self.distance(goal);
        if gap <= distance.max(0.0) { goal } else { self + (goal - self) * (1.0 / gap) * distance }
    }

    pub(crate) fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add<Vec2> for Point {
    type Output = Self;

    fn add(self, shift: Vec2) -> Self {
        Self(self.0 + shift)
    }
}

impl AddAssign<Vec2> for Point {
    fn add_assign(&mut self, shift: Vec2) {
        self.0 += shift;
    }
}

impl Sub for Point {
    type Output = Vec2;

    fn sub(self, other: Self) -> Vec2 {
        self.0 - other.0
    }
}

/// One of the four ways that a street runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, Serialize)]
pub enum Heading {
    East,
    South,
    West,
    North,
}

impl Heading {
    /// Clockwise, in the order of the bits of a sprite's neighbour mask.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The heading closest to `direction`.
    pub fn nearest(direction: Vec2) -> Self {
        match (direction.x.abs() >= direction.y.abs(), direction.x >= 0.0, direction.y >= 0.0) {
            (true, true, _) => Self::East,
            (true, false, _) => Self::West,
            (false, _, true) => Self::South,
            (false, _, false) => Self::North,
        }
    }

    pub(crate) fn vector(self) -> Vec2 {
        let (x, y) = self.offset();
        Vec2::new(x as f32, y as f32)
    }

    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn reverse(self) -> Self {
        self.right().right()
    }

    pub fn left(self) -> Self {
        self.reverse().right()
    }

    fn offset(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
        OFFSETS[self as usize]
    }
}

#[test]
fn a_point_left_of_the_map_is_on_a_negative_tile() {
    assert_eq!(Point::new(-0.1, 2.9).tile(), Tile::new(-1, 2));
    assert_eq!(Point::new(-1.0, 0.0).tile(), Tile::new(-1, 0));
}
