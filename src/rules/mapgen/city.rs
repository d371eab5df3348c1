//! The tilemap, read from the final image.

use image::{Rgb, RgbImage};

use super::layout::{District, Lane, Layout};
use super::legend::Terrain;
use crate::rules::content::{Monument, Plan, Special, Tuning};
use crate::rules::units::{Extent, Grid, Lot, Tile};

/// A map whose roads are one network that touches the edge, and on which every building
/// can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City {
    terrain: Grid<Terrain>,
    /// Each of these is one building. So is every other tile that is built on.
    wide_lots: Vec<Lot>,
    start: Tile,
    connections: Vec<Tile>,
    river_mouths: Vec<Tile>,
    /// Only a planned city has one.
    layout: Option<Layout>,
}

/// Why a picture is not a city.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it is {0} by {1} pixels, but a map is 8 to 1024 on each side, one pixel a tile")]
    Shape(u32, u32),
    #[error("the pixel at x {}, y {} is #{}, which is not a map colour; the nearest is #{}, {}",
        at.x, at.y, hex(*color), hex(nearest.color().0), nearest.name())]
    UnknownColor { at: Tile, color: [u8; 3], nearest: Terrain },
    #[error("no road touches the edge, so enemies have no way in; draw one out to the edge")]
    NoConnection,
    #[error("the road at x {}, y {} is cut off from the others; roads join side by side, not at corners", .0.x, .0.y)]
    CutOffRoad(Tile),
    #[error("the building at x {}, y {} is cut off by water; give it a bridge or dry land", .0.x, .0.y)]
    CutOffBuilding(Tile),
    #[error("the lot at x {}, y {} is not a square of one kind of building, 2 to 5 wide, that no other lot overlaps", .0.x, .0.y)]
    BadLot(Tile),
    #[error("its start, connections, districts, railway or monuments do not match its tiles")]
    BadLayout,
}

impl City {
    pub fn from_image(image: &RgbImage) -> Result<Self, Flaw> {
        let (width, height) = image.dimensions();
        if ![width, height].iter().all(|side| Plan::Grid.sides().contains(side)) {
            return Err(Flaw::Shape(width, height));
        }
        let mut terrain = Grid::filled(Extent::new(width as i32, height as i32), Terrain::Road);
        for (index, (cell, &color)) in (0..).zip(terrain.cells_mut().iter_mut().zip(image.pixels()))
        {
            let at = || Tile::new(index % width as i32, index / width as i32);
            *cell = Terrain::from_color(color).ok_or_else(|| unknown_color(at(), color.0))?;
        }
        Self::from_terrain(terrain)
    }

    /// From text in [`Terrain::letter`]s. Any other character reads as an unknown colour.
    pub fn from_rows(rows: &[String]) -> Result<Self, Flaw> {
        let (width, height) = (rows.first().map_or(0, String::len) as u32, rows.len() as u32);
        let color = |letter: u8| {
            Terrain::from_letter(letter.into()).map_or([0; 3], |terrain| terrain.color().0)
        };
        let pixels = rows.iter().flat_map(|row| row.bytes().flat_map(color)).collect();
        let image = RgbImage::from_vec(width, height, pixels)
            .filter(|_| rows.iter().all(|row| row.len() == width as usize));
        Self::from_image(&image.ok_or(Flaw::Shape(width, height))?)
    }

    /// A few rows as they are drawn, unchecked and with water all round. `M` is the start.
    #[cfg(test)]
    pub fn sketch(rows: &[&str]) -> Self {
        let size = rows.iter().map(|row| row.len()).chain([rows.len()]).max().unwrap() as i32;
        let letter =
            |tile: Tile| rows.get(tile.y as usize).and_then(|row| row.chars().nth(tile.x as usize));
        let terrain = Grid::from_fn(Extent::new(size, size), |tile| {
            letter(tile).map_or(Terrain::Water, |letter| {
                Terrain::from_letter(letter).unwrap_or(Terrain::Road)
            })
        });
        let start = terrain.tiles().find(|&tile| letter(tile) == Some('M')).unwrap();
        let connections = terrain
            .tiles()
            .filter(|&tile| terrain[tile].is_road() && [0, size - 1].contains(&tile.x))
            .collect();
        Self {
            terrain,
            wide_lots: Vec::new(),
            start,
            connections,
            river_mouths: Vec::new(),
            layout: None,
        }
    }

    fn from_terrain(terrain: Grid<Terrain>) -> Result<Self, Flaw> {
        let (connections, river_mouths) = (on_edge(&terrain, Terrain::is_road), mouths(&terrain));
        let start = middle_road(&terrain).filter(|_| !connections.is_empty());
        let start = start.ok_or(Flaw::NoConnection)?;

        let by_road = flood(terrain.extent(), start, |tile| terrain[tile].is_road());
        let joined = by_road.cells().iter().filter(|&&is_joined| is_joined).count();
        let all = terrain.cells().iter().filter(|terrain| terrain.is_road()).count();
        if joined < all {
            // Blame the smaller part: the start itself may be on the stub.
            let stray = terrain.tiles().find(|&tile| terrain[tile].is_road() && !by_road[tile]);
            let stray = stray.filter(|_| joined * 2 >= all);
            return Err(Flaw::CutOffRoad(stray.unwrap_or(start)));
        }
        if terrain.cells().contains(&Terrain::Water) {
            let by_land = flood(terrain.extent(), start, |tile| terrain[tile] != Terrain::Water);
            let marooned = |&tile: &Tile| terrain[tile].is_built() && !by_land[tile];
            terrain
                .tiles()
                .find(marooned)
                .map_or(Ok(()), |tile| Err(Flaw::CutOffBuilding(tile)))?;
        }
        Ok(Self { terrain, wide_lots: Vec::new(), start, connections, river_mouths, layout: None })
    }

    /// From the generator, which keeps the guarantees itself.
    pub(super) fn planned(
        terrain: Grid<Terrain>,
        wide_lots: Vec<Lot>,
        start: Tile,
        connections: Vec<Tile>,
        layout: Layout,
    ) -> Self {
        Self {
            river_mouths: mouths(&terrain),
            terrain,
            wide_lots,
            start,
            connections,
            layout: Some(layout),
        }
    }

    /// Makes a planned city of one whose wide lots are known.
    pub(crate) fn with_layout(
        self,
        start: Tile,
        connections: Vec<Tile>,
        layout: Layout,
    ) -> Result<Self, Flaw> {
        let extent = self.extent();
        let is_monument = |lot: &Lot| {
            self.wide_lots.contains(lot)
                && self.terrain[lot.corner].special() == Some(Special::Monument)
        };
        let is_sound = self.terrain.get(start).is_some_and(|it| it.is_road())
            && !connections.is_empty()
            && connections.iter().all(|tile| self.connections.contains(tile))
            && [layout.districts.extent(), layout.lanes.extent()] == [extent; 2]
            && extent.contains(layout.centre)
            && layout
                .railway
                .is_none_or(|line| line.tiles(extent).all(|tile| extent.contains(tile)))
            && layout.monuments.iter().all(|(lot, _)| is_monument(lot));
        is_sound
            .then_some(Self { start, connections, layout: Some(layout), ..self })
            .ok_or(Flaw::BadLayout)
    }

    /// Makes one building of the tiles of each lot.
    pub fn with_wide_lots(mut self, lots: Vec<Lot>) -> Result<Self, Flaw> {
        let mut taken = Grid::filled(self.extent(), false);
        for lot in &lots {
            let kind = self.terrain.get(lot.corner).filter(|kind| kind.is_built());
            let is_free = |tile: Tile| {
                self.terrain.get(tile) == kind && !std::mem::replace(&mut taken[tile], true)
            };
            if kind.is_none() || !(2..=Lot::WIDEST).contains(&lot.side) || !lot.tiles().all(is_free)
            {
                return Err(Flaw::BadLot(lot.corner));
            }
        }
        self.wide_lots = lots;
        Ok(self)
    }

    pub fn wide_lots(&self) -> &[Lot] {
        &self.wide_lots
    }

    /// The lot of every building, row by row of their corners.
    pub fn lots(&self) -> impl Iterator<Item = Lot> {
        let mut sides = self.terrain.map(|terrain| u8::from(terrain.is_built()));
        for lot in &self.wide_lots {
            lot.tiles().for_each(|tile| sides[tile] = 0);
            sides[lot.corner] = lot.side as u8;
        }
        let lots =
            self.terrain.tiles().map(move |corner| Lot { corner, side: sides[corner].into() });
        lots.filter(|lot| lot.side > 0)
    }

    pub fn extent(&self) -> Extent {
        self.terrain.extent()
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// Nothing if the city is not planned, or the tile is outside it.
    pub fn district(&self, tile: Tile) -> Option<District> {
        self.layout()?.districts.get(tile).copied()
    }

    pub fn lane(&self, tile: Tile) -> Lane {
        self.layout().and_then(|layout| layout.lanes.get(tile)).copied().unwrap_or(Lane::None)
    }

    /// The monument on a lot, if it has one.
    pub fn monument<'a>(&self, lot: Lot, tuning: &'a Tuning) -> Option<&'a Monument> {
        let &(_, id) = self.layout()?.monuments.iter().find(|(own, _)| *own == lot)?;
        tuning.monument(id)
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// Where the monster appears: on the outskirts if the city is planned, else nearest the middle.
    pub fn start(&self) -> Tile {
        self.start
    }

    /// A tile on the edge for each road that leaves the map, row by row.
    pub fn connections(&self) -> &[Tile] {
        &self.connections
    }

    /// The water tiles on the edge, where boats come in.
    pub fn river_mouths(&self) -> &[Tile] {
        &self.river_mouths
    }

    /// All that its buildings would add to the Destruct-O-Meter.
    pub fn destruction(&self, tuning: &Tuning) -> u32 {
        let of = |lot: Lot| {
            let usual = tuning.building(self.terrain[lot.corner].size(tuning)?).destruction
                * tuning.worth(lot.side);
            Some(self.monument(lot, tuning).map_or(usual, |monument| monument.destruction))
        };
        self.lots().filter_map(of).fold(0, u32::saturating_add)
    }

    /// The map as text, with `spell` giving each tile's character.
    pub fn rows(&self, spell: fn(Terrain) -> char) -> Vec<String> {
        self.terrain.rows(spell)
    }

    /// The picture that gives this city back.
    pub fn image(&self) -> RgbImage {
        picture(self.extent(), |tile| self.terrain[tile].color())
    }
}

/// One pixel a tile.
pub(super) fn picture(extent: Extent, color: impl Fn(Tile) -> Rgb<u8>) -> RgbImage {
    RgbImage::from_fn(extent.columns as u32, extent.rows as u32, |x, y| {
        color(Tile::new(x as i32, y as i32))
    })
}

fn on_edge(terrain: &Grid<Terrain>, is_wanted: fn(Terrain) -> bool) -> Vec<Tile> {
    terrain.extent().edge().filter(|&tile| is_wanted(terrain[tile])).collect()
}

fn mouths(terrain: &Grid<Terrain>) -> Vec<Tile> {
    on_edge(terrain, |it| it == Terrain::Water)
}

/// The road tile nearest the middle. It is sought in a square that grows until one is near enough
/// for none outside to be nearer.
fn middle_road(terrain: &Grid<Terrain>) -> Option<Tile> {
    let extent @ Extent { columns, rows } = terrain.extent();
    let off_centre =
        |tile: &Tile| (2 * tile.x + 1 - columns).pow(2) + (2 * tile.y + 1 - rows).pow(2);
    (3..=extent.longer().ilog2() + 1).map(|power| 1 << power).find_map(|reach: i32| {
        let square = Tile::new(columns / 2, rows / 2).around(reach);
        let roads = square.filter(|&tile| terrain.get(tile).is_some_and(|it| it.is_road()));
        roads.min_by_key(off_centre).filter(|tile| off_centre(tile) < (2 * reach).pow(2))
    })
}

/// Marks the tiles joined to `start` by tiles that `passes`.
pub(crate) fn flood(extent: Extent, start: Tile, passes: impl Fn(Tile) -> bool) -> Grid<bool> {
    let mut reached = Grid::filled(extent, false);
    let mut frontier = vec![start];
    // It fills a row at a time, and notes where each run begins in the rows above and below.
    while let Some(seed @ Tile { y, .. }) = frontier.pop() {
        if reached[seed] {
            continue;
        }
        let goes_on = |&x: &i32| passes(Tile::new(x, y));
        let west = (0..seed.x).rev().take_while(goes_on).last().unwrap_or(seed.x);
        let east = (seed.x + 1..extent.columns).take_while(goes_on).last().unwrap_or(seed.x);
        (west..=east).for_each(|x| reached[Tile::new(x, y)] = true);
        for y in [y - 1, y + 1].into_iter().filter(|y| (0..extent.rows).contains(y)) {
            let mut was_open = false;
            for tile in (west..east + 1).map(|x| Tile::new(x, y)) {
                let is_open = !reached[tile] && passes(tile);
                if is_open && !was_open {
                    frontier.push(tile);
                }
                was_open = is_open;
            }
        }
    }
    reached
}

fn unknown_color(at: Tile, color: [u8; 3]) -> Flaw {
    let gap = |terrain: &Terrain| -> u32 {
        terrain
            .color()
            .0
            .iter()
            .zip(color)
            .map(|(&ours, theirs)| u32::from(ours.abs_diff(theirs)).pow(2))
            .sum()
    };
    let nearest = Terrain::ALL.into_iter().min_by_key(gap).unwrap_or(Terrain::Road);
    Flaw::UnknownColor { at, color, nearest }
}

fn hex([r, g, b]: [u8; 3]) -> String {
    format!("{r:02x}{g:02x}{b:02x}")
}
