//! The one obvious way to mend each flaw of a drawing.

use pathfinding::directed::dijkstra::dijkstra;

use super::ink::Ink;
use super::paper::{raze, starting_near, tidy};
use crate::rules::content::Special;
use crate::rules::content::city::{Drawing, Flaw, Terrain, flood};
use crate::rules::units::Tile;

/// Nothing if there is none.
pub(crate) fn mended(base: &Drawing, flaw: &Flaw) -> Option<Drawing> {
    let mut drawing = base.clone();
    let extent = base.terrain.extent();
    match flaw {
        Flaw::NoConnection => {
            let road = base.terrain.tiles().find(|&tile| base.terrain[tile].is_road());
            lay_road(&mut drawing, road.unwrap_or(extent.middle().tile()), |tile| {
                extent.inset(tile) == 0
            })?;
        }
        Flaw::Corners(_) | Flaw::Strays(_) | Flaw::Networks(_) => {
            for &spot in flaw.tiles() {
                let is_road = drawing.terrain.map(|it| it.is_road());
                let is_joined = flood(extent, spot, |tile| is_road[tile]);
                // An earlier road may have joined this piece to all the rest.
                lay_road(&mut drawing, spot, |tile| is_road[tile] && !is_joined[tile]);
            }
        }
        &Flaw::Marker(_, at, _) if base.posts.iter().any(|post| post.at == at) => {
            drawing.posts.retain(|post| post.at != at);
        }
        &Flaw::Marker(_, at, _) if base.start == Some(at) => drawing = starting_near(drawing, at),
        Flaw::Marker(..) | Flaw::Lots(_) => raze(&mut drawing, flaw.tiles()),
        _ => return None,
    }
    tidy(&mut drawing);
    (drawing != *base).then_some(drawing)
}

/// By the way that pulls down least, to the nearest tile that is wanted.
pub(super) fn lay_road(
    drawing: &mut Drawing,
    from: Tile,
    is_wanted: impl Fn(Tile) -> bool,
) -> Option<()> {
    let cost = |tile: Tile| match *drawing.terrain.get(tile)? {
        Terrain::Special(Special::Monument) => None,
        road if road.is_road() => Some((tile, 1_u32)),
        open if open.is_open() => Some((tile, 10)),
        _ => Some((tile, 40)),
    };
    let onward = |tile: &Tile| tile.neighbors().into_iter().filter_map(cost);
    let (mut course, _) = dijkstra(&from, onward, |&tile| is_wanted(tile))?;
    course.retain(|&tile| !drawing.terrain[tile].is_road());
    Ink::Ground(Terrain::Road).lay(drawing, &course, [from; 2], 1);
    Some(())
}
