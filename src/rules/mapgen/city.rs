//! The tilemap, read from the final image.

use image::RgbImage;

use super::legend::Terrain;
use crate::rules::content::{Dial, Tuning};
use crate::rules::units::{Grid, Lot, Tile};

/// A square map whose roads are one network that touches the edge, and on which every building
/// can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City {
    terrain: Grid<Terrain>,
    /// Each of these is one building. So is every other tile that is built on.
    wide_lots: Vec<Lot>,
    start: Tile,
    connections: Vec<Tile>,
    river_mouths: Vec<Tile>,
}

/// Why a picture is not a city.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it is {0} by {1} pixels, but a map is a square of 8 to 1024, one pixel a tile")]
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
}

impl City {
    pub fn from_image(image: &RgbImage) -> Result<Self, Flaw> {
        let (width, height) = image.dimensions();
        if width != height || !Dial::Size.range(width).contains(&width) {
            return Err(Flaw::Shape(width, height));
        }
        let mut terrain = Grid::filled(width as i32, Terrain::Road);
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
        let terrain = Grid::from_fn(size, |tile| {
            letter(tile).map_or(Terrain::Water, |letter| {
                Terrain::from_letter(letter).unwrap_or(Terrain::Road)
            })
        });
        let start = terrain.tiles().find(|&tile| letter(tile) == Some('M')).unwrap();
        let connections = terrain
            .tiles()
            .filter(|&tile| terrain[tile].is_road() && [0, size - 1].contains(&tile.x))
            .collect();
        Self { terrain, wide_lots: Vec::new(), start, connections, river_mouths: Vec::new() }
    }

    fn from_terrain(terrain: Grid<Terrain>) -> Result<Self, Flaw> {
        let last = terrain.size() - 1;
        let on_edge = |is_wanted: fn(Terrain) -> bool| -> Vec<Tile> {
            let row = |y: i32| {
                let stride = if y == 0 || y == last { 1 } else { last as usize };
                (0..=last).step_by(stride).map(move |x| Tile::new(x, y))
            };
            (0..=last).flat_map(row).filter(|&tile| is_wanted(terrain[tile])).collect()
        };
        let (connections, river_mouths) =
            (on_edge(Terrain::is_road), on_edge(|it| it == Terrain::Water));
        let start = middle_road(&terrain).filter(|_| !connections.is_empty());
        let start = start.ok_or(Flaw::NoConnection)?;

        let by_road = flood(terrain.size(), start, |tile| terrain[tile].is_road());
        let joined = by_road.cells().iter().filter(|&&is_joined| is_joined).count();
        let all = terrain.cells().iter().filter(|terrain| terrain.is_road()).count();
        if joined < all {
            // Blame the smaller part: the start itself may be on the stub.
            let stray = terrain.tiles().find(|&tile| terrain[tile].is_road() && !by_road[tile]);
            let stray = stray.filter(|_| joined * 2 >= all);
            return Err(Flaw::CutOffRoad(stray.unwrap_or(start)));
        }
        if terrain.cells().contains(&Terrain::Water) {
            let by_land = flood(terrain.size(), start, |tile| terrain[tile] != Terrain::Water);
            let marooned = |&tile: &Tile| terrain[tile].is_built() && !by_land[tile];
            terrain
                .tiles()
                .find(marooned)
                .map_or(Ok(()), |tile| Err(Flaw::CutOffBuilding(tile)))?;
        }
        Ok(Self { terrain, wide_lots: Vec::new(), start, connections, river_mouths })
    }

    /// Makes one building of the tiles of each lot.
    pub fn with_wide_lots(mut self, lots: Vec<Lot>) -> Result<Self, Flaw> {
        let mut taken = Grid::filled(self.size(), false);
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

    /// The side, in tiles.
    pub fn size(&self) -> i32 {
        self.terrain.size()
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// Where the monster appears: the road tile nearest the middle.
    pub fn start(&self) -> Tile {
        self.start
    }

    /// The road tiles on the edge, row by row.
    pub fn connections(&self) -> &[Tile] {
        &self.connections
    }

    /// The water tiles on the edge, where boats come in.
    pub fn river_mouths(&self) -> &[Tile] {
        &self.river_mouths
    }

    /// All that its buildings would add to the Destruct-O-Meter.
    pub fn destruction(&self, tuning: &Tuning) -> u32 {
        let sizes = self.lots().filter_map(|lot| self.terrain[lot.corner].size(tuning));
        sizes.map(|size| tuning.building(size).destruction).sum()
    }

    /// The map as text, with `spell` giving each tile's character.
    pub fn rows(&self, spell: fn(Terrain) -> char) -> Vec<String> {
        let rows = self.terrain.cells().chunks(self.size() as usize);
        rows.map(|row| row.iter().copied().map(spell).collect()).collect()
    }

    /// The picture that gives this city back.
    pub fn image(&self) -> RgbImage {
        let side = self.size() as u32;
        RgbImage::from_fn(side, side, |x, y| self.terrain[Tile::new(x as i32, y as i32)].color())
    }
}

/// The road tile nearest the middle. It is sought in a square that grows until one is near enough
/// for none outside to be nearer.
fn middle_road(terrain: &Grid<Terrain>) -> Option<Tile> {
    let (size, last) = (terrain.size(), terrain.size() - 1);
    let off_centre = |tile: &Tile| (2 * tile.x - last).pow(2) + (2 * tile.y - last).pow(2);
    (3..=size.ilog2() + 1).map(|power| 1 << power).find_map(|reach: i32| {
        let square = Tile::new(size / 2, size / 2).around(reach);
        let roads = square.filter(|&tile| terrain.get(tile).is_some_and(|it| it.is_road()));
        roads.min_by_key(off_centre).filter(|tile| off_centre(tile) < (2 * reach).pow(2))
    })
}

/// Marks the tiles joined to `start` by tiles that `passes`.
pub(crate) fn flood(size: i32, start: Tile, passes: impl Fn(Tile) -> bool) -> Grid<bool> {
    let mut reached = Grid::filled(size, false);
    let mut frontier = vec![start];
    reached[start] = true;
    while let Some(tile) = frontier.pop() {
        for next in tile.neighbors() {
            if reached.get(next) == Some(&false) && passes(next) {
                reached[next] = true;
                frontier.push(next);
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
