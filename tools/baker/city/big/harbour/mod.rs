//! Harbour: a northern port of brick, slate and stepped gables.

mod downtown;
mod industry;
mod old_town;
mod suburbs;

use super::District;

pub const DISTRICTS: [&District; 4] =
    [&suburbs::DISTRICT, &old_town::DISTRICT, &industry::DISTRICT, &downtown::DISTRICT];
