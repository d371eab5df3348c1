//! Models of small things, by the place where they usually stand. Each fits one tile.

pub mod country;
pub mod downtown;
pub mod garden;
pub mod industry;
pub mod market;
pub mod trees;

use crate::city::kit::{DOTS, Grain, Material, Site, paint};

pub const LINEN: Material = paint(0xd8d4d0);
pub const TEAL: Material = paint(0x4c8c98);
pub const ROSE: Material = paint(0xb06c88);
pub const NAVY: Material = paint(0x506ca4);
pub const OLIVE: Material = paint(0x788c58);
pub const PLUM: Material = paint(0x8860a4);
pub const RUST: Material = paint(0x94645c);
/// The yellow of machinery, dull enough not to pass for gold.
pub const OCHRE: Material = paint(0xb4a454);

/// Lays snow on whatever stands above `height` dots.
pub fn snowed(mut site: Site, height: f32) -> Site {
    for part in &mut site.model.parts {
        let middle = part.solid.bounds().0.z * DOTS.z;
        if middle > height && !matches!(part.material.grain, Grain::Glow | Grain::Wire) {
            part.material.snowline = Some(middle);
        }
    }
    site
}
