//! The city as it stands now.

use serde::Serialize;

use crate::rules::content::city::{City, Terrain};
use crate::rules::content::{Movement, Special, Tuning};
use crate::rules::sim::building::{Building, BuildingId};
use crate::rules::units::{Grid, Point, Tile, TileSet};

/// A building with no hits left is *rubble*, which anything can cross.
#[derive(Clone, Serialize)]
pub struct Ground {
    terrain: Grid<Terrain>,
    /// By id, standing or not.
    buildings: Vec<Building>,
    /// The id of the building on each tile. Where there is none, it is past the last.
    owners: Grid<u32>,
    /// Every tile of a lot holds what its building has left.
    hits_left: Grid<u8>,
    open: TileSet,
    roads: TileSet,
    /// The special buildings, standing or not.
    pub specials: Vec<Building>,
    /// Those whose power is still on.
    pub fences: Vec<Fence>,
}

/// A square that the monster cannot enter, even in a phase, until a power plant falls.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Fence {
    pub plant: Building,
    pub centre: Tile,
    pub reach: i32,
}

impl Fence {
    pub(crate) fn encloses(&self, tile: Tile) -> bool {
        (tile.x - self.centre.x).abs().max((tile.y - self.centre.y).abs()) <= self.reach
    }
}

impl Ground {
    pub fn new(city: &City, tuning: &Tuning) -> Self {
        let terrain = city.terrain();
        let mut ground = Self {
            terrain: terrain.clone(),
            buildings: Vec::new(),
            owners: terrain.map(|_| u32::MAX),
            hits_left: terrain.map(|_| 0),
            open: TileSet::of(terrain, |&tile| tile != Terrain::Water),
            roads: TileSet::of(terrain, |tile| tile.is_road()),
            specials: Vec::new(),
            fences: Vec::new(),
        };
        let sized = city.lots().filter_map(|lot| Some((lot, terrain[lot.corner].size(tuning)?)));
        for (id, (lot, size)) in (0..).zip(sized) {
            let kind = terrain[lot.corner];
            let monument = city.monument(lot, tuning);
            let is_wall = kind == Terrain::Wall;
            let usual =
                if is_wall { tuning.rules.lots.wall_hits } else { tuning.hits(size, lot.side) };
            let building = Building {
                id: BuildingId(id),
                lot,
                size,
                hits: monument.map_or(usual, |monument| monument.hits),
                // In a painted map, a monument's colour is only a tower.
                special: kind.special().filter(|&it| it != Special::Monument || monument.is_some()),
                monument: monument.map(|monument| monument.id),
                is_wall,
            };
            lot.tiles().for_each(|tile| ground.owners[tile] = id);
            ground.rebuild(building);
            ground.buildings.push(building);
            ground.specials.extend(building.special.and(Some(building)));
        }
        ground
    }

    /// What must be spared stands up to a few accidents.
    pub(in crate::rules::sim) fn fortify(&mut self, special: Special) {
        const TIMES: u8 = 6;
        for index in 0..self.specials.len() {
            let usual = self.specials[index];
            if usual.special == Some(special) {
                let building = Building { hits: usual.hits.saturating_mul(TIMES), ..usual };
                self.specials[index] = building;
                self.buildings[building.id.0 as usize] = building;
                self.rebuild(building);
            }
        }
    }

    /// Makes every building whole at this many hits.
    pub(in crate::rules::sim) fn set_all_hits(&mut self, hits: u8) {
        let plants = self.fences.iter_mut().map(|fence| &mut fence.plant);
        for building in self.buildings.iter_mut().chain(&mut self.specials).chain(plants) {
            building.hits = hits;
        }
        for index in 0..self.buildings.len() {
            self.rebuild(self.buildings[index]);
        }
    }

    /// All of them, standing or not.
    pub fn buildings(&self) -> &[Building] {
        &self.buildings
    }

    pub(crate) fn all_standing(&self) -> impl Iterator<Item = Building> + Clone {
        self.buildings.iter().copied().filter(|&it| self.hits_of(it) > 0)
    }

    /// As it was at the start.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    pub(crate) fn hits_left(&self) -> &Grid<u8> {
        &self.hits_left
    }

    /// Whether it can be walked and driven over. Nothing outside the city can.
    pub fn is_open(&self, tile: Tile) -> bool {
        self.open.contains(tile)
    }

    pub fn is_road(&self, tile: Tile) -> bool {
        self.roads.contains(tile)
    }

    /// Boats pass under bridges.
    pub fn is_navigable(&self, tile: Tile) -> bool {
        matches!(self.terrain.get(tile), Some(Terrain::Water | Terrain::Bridge))
    }

    /// Whether a boat can be there, or else a vehicle.
    pub(crate) fn bears(&self, moves: Movement, tile: Tile) -> bool {
        if moves == Movement::Sails { self.is_navigable(tile) } else { self.is_open(tile) }
    }

    pub(crate) fn is_fenced(&self, tile: Tile) -> bool {
        self.fences.iter().any(|fence| fence.encloses(tile))
    }

    /// Whether the monster can stand there.
    pub fn is_walkable(&self, tile: Tile) -> bool {
        self.is_open(tile) && !self.is_fenced(tile)
    }

    /// Whether it is land, built on or not.
    pub(crate) fn is_firm(&self, tile: Tile) -> bool {
        self.is_open(tile) || self.standing(tile).is_some()
    }

    /// Whether a monster that is tall enough can stand there.
    pub fn is_wadeable(&self, tile: Tile) -> bool {
        self.is_navigable(tile) && !self.is_fenced(tile)
    }

    /// The building whose lot a tile is in, standing or not.
    pub(crate) fn building_at(&self, tile: Tile) -> Option<Building> {
        self.buildings.get(*self.owners.get(tile)? as usize).copied()
    }

    /// The building that still stands on a tile.
    pub fn standing(&self, tile: Tile) -> Option<Building> {
        (*self.hits_left.get(tile)? > 0).then(|| self.buildings[self.owners[tile] as usize])
    }

    pub(crate) fn hits_of(&self, building: Building) -> u8 {
        self.hits_left[building.lot.corner]
    }

    /// The special buildings of some kinds that are standing, or else fallen, kind by kind.
    pub fn find(&self, kinds: &[Special], is_standing: bool) -> impl Iterator<Item = Building> {
        let of_kind = |&kind| self.specials.iter().filter(move |it| it.special == Some(kind));
        let all = kinds.iter().flat_map(of_kind).copied();
        all.filter(move |&it| (self.hits_of(it) > 0) == is_standing)
    }

    /// Takes hits off a standing building, and returns how many it has left.
    pub(in crate::rules::sim) fn weaken(&mut self, building: Building, hits: u8) -> u8 {
        let left = self.hits_of(building).saturating_sub(hits);
        self.set_hits(building, left);
        left
    }

    pub(in crate::rules::sim) fn rebuild(&mut self, building: Building) {
        self.set_hits(building, building.hits);
    }

    fn set_hits(&mut self, building: Building, hits: u8) {
        for tile in building.lot.tiles() {
            self.hits_left[tile] = hits;
            self.open.set(tile, hits == 0);
        }
    }

    /// Whether no building stands between two points.
    pub(crate) fn in_sight(&self, from: Point, to: Point) -> bool {
        const LOOKS_PER_TILE: f32 = 8.0;
        let looks = (from.distance(to) * LOOKS_PER_TILE) as u32 + 1;
        (1..looks)
            .all(|look| self.standing(from.lerp(to, look as f32 / looks as f32).tile()).is_none())
    }
}
