//! A drawing as a whole: a new one, a larger one, and keeping its parts in step with its tiles.

use std::collections::BTreeSet;

use crate::rules::content::city::{District, Drawing, Lane, Layout, Terrain, regions};
use crate::rules::units::{Extent, Grid, Heading, Lot, Tile};

/// Fields, with one road across them.
pub(crate) fn blank(extent: Extent) -> Drawing {
    let middle = extent.middle().tile();
    let terrain =
        Grid::from_fn(extent, |it| if it.y == middle.y { Terrain::Road } else { Terrain::Field });
    let mut drawing = Drawing { start: Some(middle), ..Drawing::of(terrain) };
    layout_of(&mut drawing).districts.fill(District::None);
    tidy(&mut drawing);
    drawing
}

/// Cut or extended at its far edges. Roads, rails and water that reach those run on.
pub(crate) fn resized(old: &Drawing, extent: Extent) -> Drawing {
    let mut drawing = old.clone();
    raze(&mut drawing, &old.terrain.tiles().filter(|&it| !extent.contains(it)).collect::<Vec<_>>());
    let was = old.terrain.extent();
    drawing.terrain = Grid::from_fn(extent, |tile| {
        let edge = was.clamp(tile, 0);
        let terrain = drawing.terrain[edge];
        // A road that runs along the edge does not run out of it.
        let inward =
            Tile::new(edge.x - (tile.x - edge.x).min(1), edge.y - (tile.y - edge.y).min(1));
        let is_a_way = terrain.is_road() || terrain == Terrain::Rail;
        let along = if edge.x == tile.x { Heading::East } else { Heading::South };
        let is_alike = |by: i32| drawing.terrain.get(edge.ahead(along, by)) == Some(&terrain);
        let runs_on = terrain == Terrain::Water
            || is_a_way && drawing.terrain[inward].is_open() && !is_alike(-2) && !is_alike(2);
        if edge == tile || runs_on { terrain } else { Terrain::Field }
    });
    if let Some(layout) = &mut drawing.layout {
        layout.districts =
            Grid::from_fn(extent, |it| *layout.districts.get(it).unwrap_or(&District::None));
        layout.lanes = Grid::from_fn(extent, |it| *layout.lanes.get(it).unwrap_or(&Lane::None));
        layout.centre = extent.clamp(layout.centre, 0);
        layout.railway.take_if(|line| !extent.contains(line.first));
    }
    drawing.posts.retain(|post| extent.contains(post.at));
    drawing.names.areas.retain(|area| extent.contains(area.first));
    drawing.connections.retain(|&it| was.inset(it) > 0 || extent.inset(it) == 0);
    drawing.river_mouths.clear();
    tidy(&mut drawing);
    match old.start.filter(|&it| !extent.contains(it)) {
        Some(start) => starting_near(drawing, extent.clamp(start, 0)),
        None => drawing,
    }
}

/// With its start on the open ground that is nearest to a tile.
pub(crate) fn starting_near(drawing: Drawing, at: Tile) -> Drawing {
    let open = drawing.terrain.tiles().filter(|&tile| drawing.terrain[tile].is_open());
    Drawing { start: open.min_by_key(|tile| tile.steps_to(at)), ..drawing }
}

/// A drawing that has none becomes one suburb, as it does when it is read from a Tiled map.
pub(super) fn layout_of(drawing: &mut Drawing) -> &mut Layout {
    let extent = drawing.terrain.extent();
    drawing.layout.get_or_insert_with(|| {
        Layout::plain(Grid::filled(extent, District::Suburb), extent.middle().tile())
    })
}

/// Pulls down the whole of each building that any of the tiles is under.
pub(super) fn raze(drawing: &mut Drawing, tiles: &[Tile]) {
    let covered = BTreeSet::from_iter(tiles.iter().copied());
    let is_hit = |lot: &mut Lot| lot.tiles().any(|tile| covered.contains(&tile));
    let fallen = Vec::from_iter(drawing.wide_lots.extract_if(.., is_hit));
    for tile in fallen.iter().flat_map(|lot| lot.tiles()).chain(covered) {
        if let Some(terrain) = drawing.terrain.get_mut(tile).filter(|it| it.is_built()) {
            *terrain = Terrain::Yard;
        }
    }
    drawing.layout.iter_mut().for_each(|it| it.monuments.retain(|(lot, _)| !fallen.contains(lot)));
    drawing.names.monuments.retain(|name| fallen.iter().all(|lot| lot.corner != name.first));
}

/// Gives each road that reaches the edge an entry, and drops what marked a road or water that is gone.
pub(super) fn tidy(drawing: &mut Drawing) {
    let Drawing { terrain, connections, river_mouths, layout, .. } = drawing;
    let extent = terrain.extent();
    connections.retain(|&tile| terrain.get(tile).is_some_and(|it| it.is_road()));
    for stretch in regions(extent, |tile| extent.inset(tile) == 0 && terrain[tile].is_road()) {
        if !stretch.iter().any(|tile| connections.contains(tile)) {
            connections.push(stretch[stretch.len() / 2]);
        }
    }
    river_mouths.retain(|&tile| terrain.get(tile) == Some(&Terrain::Water));
    if let Some(layout) = layout {
        for tile in terrain.tiles().filter(|&it| !terrain[it].is_road()) {
            layout.lanes[tile] = Lane::None;
        }
    }
}

/// The first and the last tile of the rectangle between two.
pub(super) fn corners([a, b]: [Tile; 2]) -> [Tile; 2] {
    [Tile::new(a.x.min(b.x), a.y.min(b.y)), Tile::new(a.x.max(b.x), a.y.max(b.y))]
}

/// That of the building on a tile, if there is one.
pub(super) fn lot_at(drawing: &Drawing, tile: Tile) -> Option<Lot> {
    let wide = drawing.wide_lots.iter().find(|lot| lot.contains(tile)).copied();
    wide.or_else(|| drawing.terrain.get(tile)?.is_built().then(|| Lot::single(tile)))
}
