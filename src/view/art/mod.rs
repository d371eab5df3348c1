//! Pictures: the atlas, the fonts, palette mapping, and drawing a list of sprites into an image.
//!
//! A *sheet* is a grid of *frames* from `resources/sprites/`, or from a pack, whose pixels an
//! [`Atlas`] owns. A [`Sprite`] is one thing to draw,
//! and a [`Canvas`] draws a list of them in order, on the processor. At this size that is several
//! times quicker than a software GPU, and it lets the window, the screenshots and the tools share
//! one renderer. The GPU only scales the finished picture up.

mod atlas;
mod band;
mod bitmap;
mod brush;
mod canvas;
mod cells;
mod color;
mod cover;
mod dabs;
mod font;
mod frame;
mod lanes;
mod layers;
pub(crate) mod looks;
mod mark;
mod raster;
mod runs;
mod screen;
mod shade;
mod sheet;
mod sprite;
mod stretch;

pub use atlas::Atlas;
pub(crate) use bitmap::Bitmap;
pub use canvas::Canvas;
pub use color::Color;
pub(crate) use font::wrap;
pub use font::{Align, Label};
pub use frame::Frame;
pub(crate) use frame::LoosePictures;
pub(crate) use layers::WorldLayer;
pub use layers::{Compositor, Layers};
pub use screen::{Pixel, Rect};
pub(crate) use shade::{Lighting, Shade};
pub(crate) use sheet::{Sheet, decode, own_sheet, sheet, sheet_for};
pub(crate) use sprite::Paint;
pub use sprite::{Shape, Sprite, Subject};
