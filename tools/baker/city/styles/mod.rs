//! The catalogue: one file for each style, listing its buildings, props and ground.

mod suburb;

use super::style::Style;

pub const ALL: [&Style; 1] = [&suburb::STYLE];
