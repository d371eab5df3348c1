//! Why a drawing is not a city. Each flaw gathers all its places, so that one run shows them all.

use std::fmt;

use image::Rgb;

use super::legend::Terrain;
use crate::rules::units::Tile;

/// Places, or colours, past this many are only counted.
const MOST_LISTED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it is {0} by {1}, but a map is 8 to 1024 tiles on each side")]
    Shape(u32, u32),
    #[error("it has pixels that are not in a map colour: {}", listed(.0.iter(), "; "))]
    Smears(Vec<Smear>),
    #[error("its rows are of unequal lengths, or have a character that is no tile")]
    Rows,
    #[error("the start is marked more than once, at {0}")]
    Starts(Spots),
    #[error("no road touches the edge, so enemies have no way in; draw one out to the edge")]
    NoConnection,
    #[error("the road at {0} is cut off from the others; roads join side by side, not at corners")]
    Corners(Spots),
    #[error("the road at {0} is cut off from the others; join it to them, or remove it")]
    Strays(Spots),
    #[error("its roads are {} separate networks, at {}; join them with a road or a bridge", .0.0.len(), .0)]
    Networks(Spots),
    #[error(
        "the lot at {0} is not a square of one kind of building, 2 to 5 wide, that no other lot overlaps"
    )]
    Lots(Spots),
    /// What is marked, where, and what is wrong with it.
    #[error("the {0} at x {x}, y {y} {2}", x = .1.x, y = .1.y)]
    Marker(String, Tile, &'static str),
    #[error("its districts, railway or monuments do not match its tiles")]
    Layout,
}

impl Flaw {
    /// Where it is, if it is anywhere.
    pub(crate) fn tiles(&self) -> &[Tile] {
        match self {
            Self::Starts(at) | Self::Corners(at) | Self::Strays(at) | Self::Lots(at) => &at.0,
            // The first is the main one.
            Self::Networks(at) => &at.0[1..],
            Self::Marker(_, at, _) => std::slice::from_ref(at),
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spots(pub Vec<Tile>);

impl Spots {
    /// The flaw that they are, if there are any.
    pub(super) fn flaw(
        tiles: impl IntoIterator<Item = Tile>,
        flaw: fn(Self) -> Flaw,
    ) -> Option<Flaw> {
        let tiles = Vec::from_iter(tiles);
        (!tiles.is_empty()).then(|| flaw(Self(tiles)))
    }
}

impl fmt::Display for Spots {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&listed(self.0.iter().map(|it| format!("x {}, y {}", it.x, it.y)), " and "))
    }
}

/// The pixels of one unknown colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Smear {
    pub color: Rgb<u8>,
    pub at: Spots,
}

impl fmt::Display for Smear {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex = |Rgb([r, g, b]): Rgb<u8>| format!("#{r:02x}{g:02x}{b:02x}");
        let nearest = Terrain::nearest(self.color);
        let own = hex(self.color);
        let other = hex(nearest.color());
        write!(out, "{} is {own} (the nearest is {other}, {})", self.at, nearest.name())
    }
}

fn listed(items: impl ExactSizeIterator<Item: fmt::Display>, between: &str) -> String {
    let rest = items.len().saturating_sub(MOST_LISTED);
    let shown = items.take(MOST_LISTED).map(|item| item.to_string());
    shown.chain((rest > 0).then(|| format!("{rest} more"))).collect::<Vec<_>>().join(between)
}
