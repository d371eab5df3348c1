//! The catalogue: one file for each style, listing its buildings, props and ground.

mod desert;
mod harbour;
mod neon;
mod snow;
mod suburb;

use super::style::Style;

pub const ALL: [&Style; 5] =
    [&suburb::STYLE, &harbour::STYLE, &desert::STYLE, &snow::STYLE, &neon::STYLE];
