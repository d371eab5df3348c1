//! The catalogue: one file for each style, listing its ground, props and wall.

mod desert;
mod harbour;
mod neon;
mod snow;
mod suburb;

use super::land::Land;

/// In the order of `styles::ALL`.
pub const ALL: [&Land; 5] =
    [&suburb::LAND, &harbour::LAND, &desert::LAND, &snow::LAND, &neon::LAND];
