//! The kit, with the larger parts and stamps that wide buildings need.

mod freight;
mod grounds;
mod plant;
mod roofs;
mod stamps;
mod towers;
mod walls;

pub use crate::city::kit::Face::{Left, Right};
pub use crate::city::kit::Ridge::{X, Y};
pub use crate::city::kit::*;
pub use stamps::*;

/// A rectangle seen from above: least x and y, then greatest x and y.
pub type Plan = [i32; 4];

pub const CEMENT: Material = paint(0xa4a4b0);
pub const APRON: Material = paint(0x6c6c80).with(Grain::Speckle);
pub const TARMAC: Material = paint(0x4c4a62);
pub const RUSTY: Material = paint(0x845c54);
pub const SHEETING: Material = WALL.with(Grain::Ribs);
pub const SKYLIGHT: Material = paint(0x6888b0);
/// Downtown, where the code is the colour of the glass.
pub const GLASS: Material = CODE;
pub const LEADS: Material = paint(0x6c7c9c);

pub fn square([x, y]: [i32; 2], reach: i32) -> Plan {
    shrunk([x, y, x, y], -reach)
}

fn shrunk([x0, y0, x1, y1]: Plan, by: i32) -> Plan {
    [x0 + by, y0 + by, x1 - by, y1 - by]
}

fn middle([x0, y0, x1, y1]: Plan) -> [i32; 2] {
    [(x0 + x1) / 2, (y0 + y1) / 2]
}

fn span([x0, y0, x1, y1]: Plan) -> [i32; 2] {
    [x1 - x0, y1 - y0]
}
