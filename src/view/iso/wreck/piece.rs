//! A rigid part of a building, in motion. Its picture is drawn again only once it has turned.

use std::sync::Arc;

use glam::{Quat, Vec3};

use super::budget::Budget;
use super::crash::ground_under;
use crate::rules::content::Size;
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Bitmap, Color, Paint, Sprite, Subject};
use crate::view::iso::draw_list::DrawList;
use crate::view::volume::{Cloud, DOTS, turned};

/// Where a piece's pivot is, in dots, and how it is turned about that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub at: Vec3,
    pub turn: Quat,
}

pub(super) struct Piece {
    pub cloud: Cloud,
    pub pose: Pose,
    was: Vec3,
    /// Whose colour it has for the colour-blind.
    size: Option<Size>,
    /// Whether what is under the ground is left out of its picture.
    is_sinking: bool,
    picture: Arc<Bitmap>,
    drawn: Pose,
}

impl Pose {
    pub(super) fn upright(at: Vec3) -> Self {
        Self { at, turn: Quat::IDENTITY }
    }
}

impl Piece {
    pub(super) fn new(cloud: Cloud, pose: Pose, size: Option<Size>, budget: &mut Budget) -> Self {
        budget.spend_cutting(cloud.points());
        let picture = Arc::new(cloud.draw(pose.turn).into_bitmap());
        Self { cloud, pose, was: pose.at, size, is_sinking: false, picture, drawn: pose }
    }

    pub(super) fn sinking(self, is_sinking: bool) -> Self {
        Self { is_sinking, ..self }
    }

    pub(super) fn point(&self) -> Point {
        ground_under(self.pose.at)
    }

    /// Where the origin of the solid that it was made from is.
    pub(super) fn origin(&self) -> Pose {
        Pose { at: self.pose.at - turned(self.pose.turn, self.cloud.pivot), ..self.pose }
    }

    /// Dots a second.
    pub(super) fn velocity(&self) -> Vec3 {
        (self.pose.at - self.was) / Ticks::STEP
    }

    pub(super) fn move_to(&mut self, pose: Pose) {
        self.was = std::mem::replace(&mut self.pose, pose).at;
    }

    /// Brings its picture up to date, if that is out by more than `slack` pixels.
    pub(super) fn redraw(&mut self, slack: f32, budget: &mut Budget) {
        let sunk = if self.is_sinking { (self.pose.at.z - self.drawn.at.z).abs() } else { 0.0 };
        let swept = 2.0
            * (self.pose.turn * self.drawn.turn.inverse()).xyz().length()
            * self.cloud.half.length();
        let is_due = swept + sunk > slack * budget.coarseness(self.point()).powi(2);
        if is_due && budget.sees(self.point()) && !budget.is_spent() {
            budget.spend_drawing(self.cloud.points());
            let mut relief = self.cloud.draw(self.pose.turn);
            if self.is_sinking {
                relief.drown(-self.pose.at.z as i32);
            }
            self.picture = Arc::new(relief.into_bitmap());
            self.drawn = self.pose;
        }
    }

    /// `blend` of the way from the last tick to this one. Nothing if it is out of the picture.
    pub(super) fn sprite(&self, list: &mut DrawList, blend: f32) -> Option<Sprite> {
        let place = self.was.lerp(self.pose.at, blend);
        let at = list.view.place_above(ground_under(place), place.z / DOTS.z);
        if !self.picture.bounds.moved(at).meets(list.view.area) {
            return None;
        }
        let paint = self.size.map_or(Paint::Own, |size| list.access.size_paint(size));
        Some(
            Sprite::new(list.hold(&self.picture), at)
                .painted(paint)
                .hiding()
                .showing(Subject::Falling),
        )
    }

    /// It darkens as it nears the ground.
    pub(super) fn draw_shadow(&self, list: &mut DrawList) {
        let radius = self.picture.bounds.width() * 2 / 5;
        let shadow =
            Sprite::ring(list.view.place(self.point()), radius, radius, Paint::Tint(Color::INK));
        list.litter.push(shadow.faded((0.24 - self.pose.at.z / 1500.0).max(0.1)));
    }
}
