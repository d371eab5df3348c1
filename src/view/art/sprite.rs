//! One thing to draw: a shape, a place, and how its pixels meet the picture.

use super::color::Color;
use super::frame::Frame;
use super::screen::{Pixel, Rect};
use super::shade::Shade;

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub shape: Shape,
    /// Where the shape's anchor goes.
    pub at: Pixel,
    pub paint: Paint,
    pub alpha: u8,
    /// Whether it counts as hiding what is under it, for [`Paint::Hidden`].
    pub hides: bool,
    pub clip: Rect,
    /// It applies after the paint.
    pub shade: Option<Shade>,
    pub subject: Subject,
}

/// What a sprite shows. Its number is its gray in the pictures that `--labels` saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// And water, props, people and cars.
    Ground,
    /// One that stands, whole or bitten.
    Building,
    /// A building or a piece of one, in motion.
    Falling,
    Ruin,
    /// Or its silhouette.
    Monster,
    Enemy,
    /// Or a shot.
    Warning,
    /// And the HUD.
    Text,
    /// Dust, smoke, fire and the like.
    Effect,
    /// A building that is cut away.
    Cutaway,
    /// Shadows, weather and vignettes, under which a pixel keeps its label.
    Film,
}

/// All but frames are white, and take their colour from the paint.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Frame(Frame),
    /// Scaled, negatively to mirror, and then turned clockwise by `angle` radians about its anchor.
    Warped {
        frame: Frame,
        scale: [f32; 2],
        angle: f32,
    },
    /// A rectangle that reaches right and down from the anchor.
    Block {
        width: i32,
        height: i32,
    },
    Line {
        to: Pixel,
    },
    /// A circle lying on the ground: half as tall as it is wide.
    Ring {
        radius: i32,
        thickness: i32,
    },
    /// Covers the picture, clear in the middle and thickening towards the edges.
    Vignette,
}

#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Own,
    /// Multiplied by a colour.
    Tint(Color),
    /// Mixed this many 255ths of the way to a colour.
    Wash(Color, u8),
    /// Grays looked up in a ramp, darkest first.
    Ramp([Color; 5]),
    /// Given a colour's hue, with its own shading. The number is the brightness that comes out as
    /// the colour itself.
    Dye(Color, u8),
    /// As in a blackout: dim and blue, with whatever was bright put out.
    Unlit,
    /// Tinted, and added to what is there.
    Light(Color),
    /// As `Wash`, but only where the last thing drawn `hides`: a silhouette. An enemy shows through
    /// all that does, a monster through buildings, their pieces and props, and a sign only through what stands.
    Hidden(Color, u8),
}

impl Sprite {
    pub fn shape(shape: Shape, at: Pixel, paint: Paint) -> Self {
        Self {
            shape,
            at,
            paint,
            alpha: 255,
            hides: false,
            clip: Rect::EVERYWHERE,
            shade: None,
            subject: Subject::Ground,
        }
    }

    pub fn new(frame: Frame, at: Pixel) -> Self {
        Self::shape(Shape::Frame(frame), at, Paint::Own)
    }

    pub fn block(rect: Rect, color: Color) -> Self {
        let shape = Shape::Block { width: rect.width(), height: rect.height() };
        Self::shape(shape, rect.corner(), Paint::Tint(color))
    }

    pub fn line(from: Pixel, to: Pixel, color: Color) -> Self {
        Self::shape(Shape::Line { to }, from, Paint::Tint(color))
    }

    /// The lines that join four corners.
    pub fn outline(corners: [Pixel; 4], color: Color) -> [Self; 4] {
        std::array::from_fn(|side| Self::line(corners[side], corners[(side + 1) % 4], color))
    }

    /// See [`Shape::Ring`].
    pub(crate) fn ring(at: Pixel, radius: i32, thickness: i32, paint: Paint) -> Self {
        Self::shape(Shape::Ring { radius, thickness }, at, paint)
    }

    pub(crate) fn vignette(color: Color, strength: f32) -> Self {
        let vignette = Self::shape(Shape::Vignette, Pixel::default(), Paint::Tint(color));
        vignette.faded(strength).showing(Subject::Film)
    }

    pub fn painted(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    /// Keeps `share` of its opacity, from 0 to 1.
    pub fn faded(self, share: f32) -> Self {
        Self { alpha: (f32::from(self.alpha) * share.min(1.0)) as u8, ..self }
    }

    /// Four copies in one colour that make an edge round it, and then the sprite itself.
    pub(crate) fn outlined(self, color: Color) -> [Self; 5] {
        let edge = |x: i32, y: i32| Self {
            at: self.at.offset(x, y),
            paint: Paint::Wash(color, u8::MAX),
            ..self
        };
        [edge(-1, 0), edge(1, 0), edge(0, -1), edge(0, 1), self]
    }

    pub(crate) fn showing(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    pub(crate) fn hiding(self) -> Self {
        Self { hides: true, ..self }
    }

    pub(crate) fn clipped(self, clip: Rect) -> Self {
        Self { clip: self.clip.overlap(clip), ..self }
    }

    /// See [`Shape::Warped`]. Only a frame can be.
    pub(crate) fn warped(self, scale: [f32; 2], angle: f32) -> Self {
        match self.shape {
            Shape::Frame(frame) if scale != [1.0; 2] || angle != 0.0 => {
                Self { shape: Shape::Warped { frame, scale, angle }, ..self }
            }
            _ => self,
        }
    }
}
