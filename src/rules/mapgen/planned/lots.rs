//! The last pass: buildings that face the streets, with yards behind them.

use image::GrayImage;

use super::builder::CityBuilder;
use super::promise::Promise;
use crate::rules::content::city::{District, Terrain};
use crate::rules::content::{Blueprint, Dial, Size};
use crate::rules::dice::Dice;
use crate::rules::mapgen::{sites, threshold};
use crate::rules::units::{Grid, Heading, Lot, Tile};

/// How a district is built up. Chances are in 100.
struct Habit {
    /// Each side of wide lot, with its chance wherever there is room for it.
    wide: &'static [(i32, usize)],
    /// The chance that a wide lot keeps open ground in front of it, so that it can be seen.
    forecourt: usize,
    /// The chance of a small building on each tile that faces a street.
    frontage: usize,
}

fn habit(district: District) -> Habit {
    match district {
        District::Downtown => Habit { wide: &[(3, 70), (2, 75)], forecourt: 80, frontage: 28 },
        District::Old => Habit { wide: &[(3, 10), (2, 9)], forecourt: 0, frontage: 100 },
        District::Suburb => Habit { wide: &[(4, 14), (3, 6), (2, 5)], forecourt: 30, frontage: 90 },
        District::Industry => {
            Habit { wide: &[(5, 35), (4, 35), (3, 55), (2, 60)], forecourt: 35, frontage: 35 }
        }
        District::None => Habit { wide: &[(2, 9)], forecourt: 0, frontage: 3 },
        District::Park => Habit { wide: &[], forecourt: 0, frontage: 0 },
    }
}

struct LotFiller<'a> {
    city: &'a mut CityBuilder,
    grays: &'a GrayImage,
    level: u8,
    forecourts: Grid<bool>,
    lots: Vec<Lot>,
    /// The tiles of those.
    built: i32,
}

/// Says whether the promise has been kept.
pub(super) fn build(
    city: &mut CityBuilder,
    blueprint: &Blueprint,
    grays: &GrayImage,
    promise: Promise,
    dice: &mut Dice,
) -> bool {
    let extent = city.extent();
    let level = blueprint.dials.get(Dial::Level) as u8;
    let forecourts = Grid::filled(extent, false);
    let mut filler = LotFiller { city, grays, level, forecourts, lots: Vec::new(), built: 0 };
    // In each row the wide lots have the first choice.
    for y in 0..extent.rows {
        let row = (0..extent.columns).map(|x| Tile::new(x, y));
        let mut free = Vec::from_iter(row.filter(|&tile| filler.is_in_reach(tile)));
        free.iter().for_each(|&tile| filler.try_wide(tile, dice));
        free.retain(|&tile| filler.is_free(tile) && filler.city.faces_road(tile));
        free.into_iter().for_each(|tile| filler.try_small(tile, dice));
    }
    filler.fill_in(promise.built, dice);
    let has_sites = filler.place_sites(blueprint, dice);
    let is_tall_enough = filler.heighten(promise.mean_size);
    let is_tower = |lot: &Lot| filler.city.terrain[lot.corner].is_tower();
    let has_tower = !promise.has_tower || filler.lots.iter().any(is_tower);
    filler.built >= promise.built && has_sites && is_tall_enough && has_tower
}

impl LotFiller<'_> {
    fn is_free(&self, tile: Tile) -> bool {
        matches!(self.city.terrain.get(tile), Some(Terrain::Yard | Terrain::Field))
            && !self.forecourts[tile]
    }

    /// In the country, only what is on a road is built on.
    fn is_in_reach(&self, tile: Tile) -> bool {
        match self.city.terrain[tile] {
            Terrain::Yard => true,
            Terrain::Field => self.city.faces_road(tile),
            _ => false,
        }
    }

    fn try_wide(&mut self, corner: Tile, dice: &mut Dice) {
        let smallest = [corner, corner.step(Heading::East), corner.step(Heading::South)];
        if !smallest.into_iter().all(|tile| self.is_free(tile)) {
            return;
        }
        let district = self.city.layout.districts[corner];
        let extent = self.city.extent();
        let habit = habit(district);
        for &(side, chance) in habit.wide {
            let lot = Lot { corner, side };
            let suits =
                |tile: Tile| self.is_free(tile) && self.city.layout.districts[tile] == district;
            // The far corner is the likeliest to be taken.
            if dice.below(100) < chance
                && suits(lot.far_corner())
                && side * 6 <= extent.shorter()
                && self.faces_road(lot)
                && lot.tiles().all(suits)
            {
                self.erect(lot, dice);
                if dice.below(100) < habit.forecourt {
                    let front =
                        lot.row_beyond(Heading::East, 1).chain(lot.row_beyond(Heading::South, 1));
                    for tile in front.filter(|&tile| extent.contains(tile)) {
                        self.forecourts[tile] = true;
                    }
                }
                return;
            }
        }
    }

    fn faces_road(&self, Lot { corner, side }: Lot) -> bool {
        let beside = |along: i32| [(along, -1), (along, side), (-1, along), (side, along)];
        let is_road = |(x, y): (i32, i32)| self.city.is_road(Tile::new(corner.x + x, corner.y + y));
        (0..side).any(|along| beside(along).into_iter().any(is_road))
    }

    fn try_small(&mut self, tile: Tile, dice: &mut Dice) {
        if dice.below(100) < habit(self.city.layout.districts[tile]).frontage {
            self.erect(Lot::single(tile), dice);
        }
    }

    /// Adds small buildings until `wanted` tiles are built on, where they spoil least.
    fn fill_in(&mut self, wanted: i32, dice: &mut Dice) {
        let choices: [fn(&Self, Tile) -> bool; 4] = [
            |it, tile| {
                let is_close_built =
                    matches!(it.city.layout.districts[tile], District::Old | District::Suburb);
                let has_air =
                    || tile.neighbors().iter().filter(|&&next| it.is_free(next)).count() >= 2;

                let is_near_road =
                    || Heading::ALL.iter().any(|&way| it.city.is_road(tile.ahead(way, 2)));
                is_close_built && it.is_free(tile) && is_near_road() && has_air()
            },
            |it, tile| it.city.terrain[tile] == Terrain::Yard && it.city.faces_road(tile),
            |it, tile| it.city.terrain[tile] == Terrain::Yard,
            |it, tile| matches!(it.city.terrain[tile], Terrain::Field | Terrain::Park),
        ];
        for (round, is_choice) in choices.into_iter().enumerate() {
            if self.built >= wanted {
                return;
            }
            let mut tiles = Vec::new();
            let choices = self.city.extent().tiles().filter(|&tile| is_choice(self, tile));
            choices.for_each(|tile| tiles.push(tile));
            // The first round leaves half of the gardens.
            let most = tiles.len() / if round == 0 { 2 } else { 1 };
            for _ in 0..most.min((wanted - self.built) as usize) {
                let tile = tiles.swap_remove(dice.below(tiles.len()));
                self.erect(Lot::single(tile), dice);
            }
        }
    }

    fn erect(&mut self, lot: Lot, dice: &mut Dice) {
        let middle = lot.centre().tile();
        let zoned = threshold::size_of(self.grays[(middle.x as u32, middle.y as u32)].0[0]).get();
        let size = match (self.city.layout.districts[lot.corner], lot.side) {
            (_, 4..) | (District::Industry, _) | (District::Old, 3) => zoned.min(3),
            (District::None | District::Park, _) => zoned.min(2),
            // The towers stand on the wide lots, clear of their neighbours.
            (District::Downtown, 1) => zoned.saturating_sub(dice.between(2, 4) as u8).max(1),
            (District::Downtown, _) => zoned.saturating_sub(dice.below(4) as u8 / 2).max(1),
            (District::Old, 2) if self.level > 2 && dice.below(4) == 0 => 4,
            (District::Old, _) => zoned.min(3.max(self.level / 2)),
            (District::Suburb, 1) => zoned.min(2.max(self.level.saturating_sub(3))),
            (District::Suburb, _) => zoned.min(3.max(self.level.saturating_sub(2))),
        };
        let size = size.min(self.tallest(lot));
        self.city.raise(lot, Terrain::Building(Size::ALL[usize::from(size) - 1]));
        self.lots.push(lot);
        self.built += lot.side * lot.side;
    }

    /// The view is from the south-east, so no tower stands just that way of a monument.
    fn tallest(&self, lot: Lot) -> u8 {
        let limit = |(monument, _): &(Lot, _)| {
            // Twice the way from the monument's middle to the lot's.
            let [x, y] = [lot.corner.x - monument.corner.x, lot.corner.y - monument.corner.y]
                .map(|gap| 2 * gap + lot.side - monument.side);
            match x + y {
                _ if (x - y).abs() >= 2 * (lot.side + monument.side) - 1 => 7,
                0..24 => 3,
                24..32 => 5,
                _ => 7,
            }
        };
        self.city.layout.monuments.iter().map(limit).min().unwrap_or(7)
    }

    /// Lone towers and special buildings take small lots, on a street where they can.
    fn place_sites(&mut self, blueprint: &Blueprint, dice: &mut Dice) -> bool {
        let wanted = sites::count(blueprint.features) as usize;
        if wanted == 0 {
            return true;
        }
        let mut small: Vec<_> =
            self.lots.iter().filter(|lot| lot.side == 1).map(|lot| lot.corner).collect();
        dice.shuffle(&mut small);
        small.sort_by_cached_key(|&tile| {
            (self.city.layout.districts[tile] != District::None, self.city.faces_road(tile))
        });
        let chosen = sites::choose(small, blueprint.features);
        chosen.iter().for_each(|&(tile, terrain)| self.city.terrain[tile] = terrain);
        chosen.len() == wanted
    }

    /// Adds storeys, nearest the peak first, until the mean size is this many tenths.
    fn heighten(&mut self, mean_size: i32) -> bool {
        let terrain = &self.city.terrain;
        let excess = |lot: &Lot| match terrain[lot.corner] {
            Terrain::Building(size) => {
                (10 * i32::from(size.get()) - mean_size) * lot.side * lot.side
            }
            _ => 0,
        };
        let mut lack = -self.lots.iter().map(excess).sum::<i32>();
        if lack > 0 {
            let gray = |lot: &Lot| self.grays[(lot.corner.x as u32, lot.corner.y as u32)].0[0];
            // A counting sort, since a huge city has a quarter of a million.
            let mut by_gray = vec![Vec::new(); 256];
            self.lots.iter().for_each(|lot| by_gray[usize::from(u8::MAX - gray(lot))].push(*lot));
            self.lots = by_gray.concat();
        }
        // At first no shed becomes a tower, and no tower hides a monument.
        for round in 0..Size::ALL.len() {
            for &lot in &self.lots {
                if lack <= 0 {
                    return true;
                }
                let Terrain::Building(size) = self.city.terrain[lot.corner] else { continue };
                let stays_low = size.get() == 3 && (lot.side > 3 || round == 0)
                    || round < 3 && size.get() >= self.tallest(lot);
                if let Some(taller) = Size::new(size.get() + 1)
                    && !stays_low
                {
                    lot.tiles()
                        .for_each(|tile| self.city.terrain[tile] = Terrain::Building(taller));
                    lack -= 10 * lot.side * lot.side;
                }
            }
        }
        lack <= 0
    }
}
