//! Pictures: the atlas, the fonts, palette mapping, and drawing a list of sprites into an image.
//!
//! A *sheet* is a grid of *frames* from `resources/sprites/`. A [`Sprite`] is one thing to draw,
//! and a [`Canvas`] draws a list of them in order, on the processor. At this size that is several
//! times quicker than a software GPU, and it lets the window, the screenshots and the tools share
//! one renderer. The GPU only scales the finished picture up.

mod atlas;
mod canvas;
mod color;
mod font;
mod frame;
mod layers;
pub mod looks;
mod raster;
mod screen;
mod sprite;

pub use atlas::{Sheet, decode_all, sheet};
pub use canvas::Canvas;
pub use color::Color;
pub use font::{Align, Label, wrap};
pub use frame::Frame;
pub use layers::{Compositor, Layers, WorldLayer};
pub use screen::{Pixel, Rect};
pub use sprite::{Paint, Shape, Sprite};
