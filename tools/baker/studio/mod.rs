//! The ray marcher: a model of simple solids in, an outlined, four-tone isometric picture out.
//!
//! Units are tiles, z is up, and a model stands on the origin. `solid` describes models, `march`
//! finds the surface under each pixel, and `shade` colours it. All arithmetic is portable
//! (`libm`, never the platform's `sin`), so every machine bakes the same pixels.

pub mod chain;
pub mod color;
pub mod depths;
pub mod march;
pub mod shade;
pub mod solid;
