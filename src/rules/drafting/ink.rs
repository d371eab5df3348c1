//! What each ink does to the tiles that a stroke covers.

use std::collections::BTreeSet;

use super::paper::{layout_of, lot_at, raze};
use crate::rules::content::city::{District, Drawing, Layout, Post, Railway, Terrain};
use crate::rules::content::{EnemyId, Footprint, Size, Special};
use crate::rules::dice::scatter;
use crate::rules::units::{Lot, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    /// Where road and water cross, either makes a bridge.
    Ground(Terrain),
    /// It spares roads, water and the railway, so a whole quarter can be painted at once.
    Building(Terrain),
    /// Buildings and yards, as suit each district.
    Town,
    District(District),
    Monument(Footprint),
    Enemy(EnemyId),
    Start,
    Centre,
    Railway,
    /// It changes nothing until it has been given a name.
    Area,
    /// Takes out the enemies under it; or with none, the buildings; or with none, the areas.
    Eraser,
}

/// What a fill counts as alike.
#[derive(PartialEq)]
pub(super) enum FillClass {
    Land,
    Terrain(Terrain),
    District(Option<District>, bool),
}

impl Ink {
    /// What would paint the topmost thing on a tile, and how wide.
    pub(crate) fn found_at(drawing: &Drawing, tile: Tile) -> (Self, i32) {
        let side = lot_at(drawing, tile).map_or(1, |lot| lot.side);
        let ink = match drawing.terrain[tile] {
            _ if let Some(post) = drawing.posts.iter().find(|post| post.at == tile) => {
                Self::Enemy(post.enemy)
            }
            Terrain::Rail => Self::Railway,
            Terrain::Bridge => Self::Ground(Terrain::Road),
            built if built.is_built() => Self::Building(built),
            ground => Self::Ground(ground),
        };
        (ink, side)
    }

    /// Whether it covers what a tool does, and is not put in one place.
    pub(crate) fn spreads(self) -> bool {
        matches!(
            self,
            Self::Ground(_) | Self::Building(_) | Self::Town | Self::District(_) | Self::Eraser
        )
    }

    pub(super) fn fill_class(self, drawing: &Drawing, tile: Tile) -> FillClass {
        let terrain = drawing.terrain[tile];
        match self {
            Self::District(_) => {
                let district = drawing.layout.as_ref().map(|layout| layout.districts[tile]);
                FillClass::District(district, terrain == Terrain::Water)
            }
            _ if is_building_land(terrain) => FillClass::Land,
            _ => FillClass::Terrain(terrain),
        }
    }

    pub(super) fn lay(self, drawing: &mut Drawing, tiles: &[Tile], ends: [Tile; 2], size: i32) {
        let [from, to] = ends;
        let is_inside = drawing.terrain.contains(to);
        match self {
            Self::Ground(ground) => {
                let crossed: Vec<_> =
                    tiles.iter().map(|&it| crossing(drawing.terrain[it], ground)).collect();
                raze(drawing, tiles);
                for (&tile, ground) in tiles.iter().zip(crossed) {
                    drawing.terrain[tile] = ground;
                }
            }
            Self::Building(kind) => build(drawing, tiles, |_, _| vec![(kind, size)]),
            Self::Town => build(drawing, tiles, townhouses),
            Self::District(district) => {
                let layout = layout_of(drawing);
                tiles.iter().for_each(|&tile| layout.districts[tile] = district);
            }
            Self::Eraser => erase(drawing, tiles),
            _ if !is_inside => {}
            Self::Monument(footprint) => raise(drawing, footprint, to),
            Self::Enemy(enemy) => {
                drawing.posts.retain(|post| post.at != to);
                drawing.posts.push(Post { enemy, at: to });
            }
            Self::Start => drawing.start = Some(to),
            Self::Centre => layout_of(drawing).centre = to,
            Self::Railway => lay_rails(drawing, from, to),
            Self::Area => {}
        }
    }
}

pub(super) fn is_building_land(terrain: Terrain) -> bool {
    !terrain.is_road() && ![Terrain::Water, Terrain::Pier, Terrain::Rail].contains(&terrain)
}

fn crossing(under: Terrain, over: Terrain) -> Terrain {
    match (under, over) {
        (Terrain::Water | Terrain::Bridge | Terrain::Pier, Terrain::Road)
        | (Terrain::Road, Terrain::Water) => Terrain::Bridge,
        _ => over,
    }
}

/// Each tile takes the first of its `plans`, a kind and a side, for which the stroke has room.
fn build(
    drawing: &mut Drawing,
    tiles: &[Tile],
    plans: impl Fn(Tile, District) -> Vec<(Terrain, i32)>,
) {
    let is_free = |&&tile: &&Tile| {
        let terrain = drawing.terrain[tile];
        is_building_land(terrain)
            && terrain.special() != Some(Special::Monument)
            && drawing.start != Some(tile)
    };
    let mut free = BTreeSet::from_iter(tiles.iter().filter(is_free).copied());
    let mut built = Vec::new();
    for &corner in tiles {
        let district = drawing.layout.as_ref().map_or(District::Suburb, |it| it.districts[corner]);
        let fits =
            |&(_, side): &(Terrain, i32)| Lot { corner, side }.tiles().all(|it| free.contains(&it));
        if let Some((kind, side)) = plans(corner, district).into_iter().find(fits) {
            let lot = Lot { corner, side };
            lot.tiles().for_each(|tile| _ = free.remove(&tile));
            built.push((lot, kind));
        }
    }
    raze(drawing, &built.iter().flat_map(|(lot, _)| lot.tiles()).collect::<Vec<_>>());
    built.into_iter().for_each(|(lot, kind)| put(drawing, lot, kind));
}

/// Nobody lives in the countryside, so what is built on becomes a suburb with its streets.
pub(super) fn put(drawing: &mut Drawing, lot: Lot, kind: Terrain) {
    lot.tiles().for_each(|tile| drawing.terrain[tile] = kind);
    drawing.wide_lots.extend((lot.side > 1).then_some(lot));
    let Some(layout) = &mut drawing.layout else { return };
    for tile in lot.grown(1).tiles() {
        let is_land = drawing.terrain.get(tile).is_some_and(|&it| it != Terrain::Water);
        if is_land && layout.districts[tile] == District::None {
            layout.districts[tile] = District::Suburb;
        }
    }
}

fn townhouses(tile: Tile, district: District) -> Vec<(Terrain, i32)> {
    let roll = |nth: i32, sides: u32| scatter(tile.x + 977 * nth, tile.y) % sides;
    // The percentage that is left open, that of wide lots, and the sizes of a wide and a narrow building.
    let (open, wide, [large, small]) = match district {
        District::Downtown => (12, 60, [4..7, 2..5]),
        District::Old => (8, 22, [1..4, 0..3]),
        District::Industry => (30, 55, [1..4, 0..2]),
        District::Park => return vec![(Terrain::Park, 1)],
        District::Suburb | District::None => (35, 14, [1..3, 0..2]),
    };
    let sized = |sizes: std::ops::Range<u32>| {
        Terrain::Building(Size::ALL[(sizes.start + roll(2, sizes.len() as u32)) as usize])
    };
    match roll(0, 100) {
        share if share < open => vec![(Terrain::Yard, 1)],
        _ if roll(1, 100) < wide => vec![(sized(large), 2), (sized(small), 1)],
        _ => vec![(sized(small), 1)],
    }
}

fn raise(drawing: &mut Drawing, Footprint { id, side, .. }: Footprint, at: Tile) {
    let lot = Lot::about(at, side);
    if lot.tiles().all(|tile| drawing.terrain.contains(tile))
        && layout_of(drawing).monuments.len() < Layout::MOST_MONUMENTS
    {
        raze(drawing, &Vec::from_iter(lot.tiles()));
        put(drawing, lot, Terrain::Special(Special::Monument));
        layout_of(drawing).monuments.push((lot, id));
    }
}

/// It runs the way of the drag. Laid again where it is, it is taken up.
pub(super) fn lay_rails(drawing: &mut Drawing, from: Tile, to: Tile) {
    let runs_east = from.x.abs_diff(to.x) >= from.y.abs_diff(to.y) || to.x == 0;
    let line =
        Railway::starting_at(if runs_east { Tile::new(0, to.y) } else { Tile::new(to.x, 0) });
    let old = layout_of(drawing).railway.take();
    for rail in drawing.terrain.cells_mut().iter_mut().filter(|it| **it == Terrain::Rail) {
        *rail = Terrain::Field;
    }
    if old != Some(line) {
        let on_land = |&tile: &Tile| is_building_land(drawing.terrain[tile]);
        let tiles: Vec<_> = line.tiles(drawing.terrain.extent()).filter(on_land).collect();
        raze(drawing, &tiles);
        tiles.into_iter().for_each(|tile| drawing.terrain[tile] = Terrain::Rail);
        layout_of(drawing).railway = Some(line);
    }
}

fn erase(drawing: &mut Drawing, tiles: &[Tile]) {
    let covered = BTreeSet::from_iter(tiles);
    let posts = drawing.posts.len();
    drawing.posts.retain(|post| !covered.contains(&post.at));
    if drawing.posts.len() < posts {
        return;
    }
    if tiles.iter().any(|&tile| drawing.terrain[tile].is_built()) {
        raze(drawing, tiles);
    } else {
        drawing.names.areas.retain(|area| !tiles.iter().any(|&tile| area.contains(tile)));
    }
}
