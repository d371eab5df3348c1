//! A square body that slides along walls and round corners.

use glam::Vec2;

use crate::rules::sim::state::Ground;
use crate::rules::units::{Heading, Point, Portable, Tile};

/// The gap kept from a wall, so that rounding never leaves a body inside it.
const SKIN: f32 = 0.002;
/// A push that leans on a building by less than this share of itself only brushes along it.
const GLANCING: f32 = 0.4;

/// A tile in the way.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub tile: Tile,
    pub heading: Heading,
    /// How much of the body's width meets it, in tiles.
    overlap: f32,
}

/// A square body on the ground.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    pub ground: &'a Ground,
    pub at: Point,
    pub half: f32,
    pub wades: bool,
}

impl Body<'_> {
    /// Moves by as much of `shift` as it can, and returns the building most in its way.
    pub(super) fn stride(&mut self, shift: Vec2, corner_slide: f32) -> Option<Contact> {
        let lean = shift.unit_or_zero().abs();
        let main = usize::from(lean.y > lean.x);
        let mut target: Option<(f32, Contact)> = None;
        let start = self.at;
        for axis in [main, 1 - main] {
            let contacts = self.slide(axis, shift[axis]);
            let runs_straight = lean[1 - axis] < GLANCING;
            if runs_straight && self.round_corner(axis, contacts, corner_slide, shift.magnitude()) {
                return None;
            }
            for contact in contacts.into_iter().flatten() {
                let weight = contact.overlap * lean[axis];
                let can_smash = lean[axis] >= GLANCING
                    && self.ground.standing(contact.tile).is_some()
                    && !self.ground.is_fenced(contact.tile);
                let is_corner = !runs_straight
                    && contact.overlap <= corner_slide
                    && self.is_leaving(contact, shift);
                if can_smash && !is_corner && target.is_none_or(|(most, _)| weight > most) {
                    target = Some((weight, contact));
                }
            }
        }
        // It stands its ground to smash: sliding along the wall would scatter its hits.
        let (_, contact) = target?;
        let sideways = 1 - contact.heading as usize % 2;
        let mut held = *self;
        held.at.0[sideways] = start.0[sideways];
        if held.is_clear() {
            *self = held;
        }
        Some(contact)
    }

    /// Moves along one axis until it meets something, and returns what it met.
    fn slide(&mut self, axis: usize, distance: f32) -> [Option<Contact>; 2] {
        if distance == 0.0 {
            return [None; 2];
        }
        let along = Vec2::AXES[axis] * distance.signum();
        let across = Vec2::AXES[1 - axis];
        // Added in this order, it rounds as the body's edge will once the body is there.
        let front = self.at + along * distance.abs() + along * self.half;
        let contacts = [-self.half, self.half].map(|side| {
            let tile = (front + across * side).tile();
            let overlap = (0.5 + self.half - (tile.centre() - self.at).dot(across).abs())
                .min(2.0 * self.half);
            let heading = Heading::nearest(along);
            (!self.can_stand(tile)).then_some(Contact { tile, heading, overlap })
        });
        let room =
            |wall: &Contact| (wall.tile.centre() - self.at).dot(along) - 0.5 - self.half - SKIN;
        let travel = contacts.iter().flatten().next().map_or(distance.abs(), room);
        self.at += along * travel.clamp(0.0, distance.abs());
        contacts
    }

    /// Side-steps a corner that only just catches the body, and says whether it did.
    fn round_corner(
        &mut self,
        axis: usize,
        contacts: [Option<Contact>; 2],
        most: f32,
        pace: f32,
    ) -> bool {
        let (corner, away) = match contacts {
            [Some(corner), None] => (corner, 1.0),
            [None, Some(corner)] => (corner, -1.0),
            _ => return false,
        };
        let glances = corner.overlap <= most;
        if glances {
            self.slide(1 - axis, away * pace.min(corner.overlap + SKIN));
        }
        glances
    }

    /// Whether a slanting push is carrying the body off the end of what it touches.
    fn is_leaving(&self, contact: Contact, shift: Vec2) -> bool {
        let sideways = 1 - contact.heading as usize % 2;
        (self.at - contact.tile.centre())[sideways] * shift[sideways] > 0.0
    }

    fn is_clear(&self) -> bool {
        self.at.square(self.half).all(|tile| self.can_stand(tile))
    }

    fn can_stand(&self, tile: Tile) -> bool {
        self.ground.is_walkable(tile) || self.wades && self.ground.is_wadeable(tile)
    }
}
