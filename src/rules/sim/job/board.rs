//! A job's city as a table: what each building strikes as it falls, and what bars each tile.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Unsolved;
use crate::rules::content::city::{Terrain, flood};
use crate::rules::sim::populate::populate;
use crate::rules::sim::state::{Bite, Building, State};
use crate::rules::sim::systems::{demolition, job};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::{Extent, Grid, Heading, Ticks, Tile};

const LONGEST_SIDE: usize = 48;

/// Some buildings: a bit for each, by its id.
pub(super) type Set = u128;

/// A building, by its id, and the way that it goes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fall {
    building: usize,
    heading: usize,
}

/// One fall that another causes.
#[derive(Clone, Copy)]
struct Blow {
    after: Ticks,
    /// Which of [`job::FELLERS`] deals it.
    feller: usize,
    fells: Fall,
}

pub(super) struct Board {
    buildings: Vec<Building>,
    /// By building and heading, in the order that they land.
    blows: Vec<[Vec<Blow>; 4]>,
    /// All that must fall before each tile can be stood on. Nothing for water.
    bars: Grid<Option<Set>>,
    start: Tile,
    pub wards: Set,
}

impl Fall {
    pub(super) fn new(building: Building, heading: Heading) -> Self {
        Self { building: building.id.0 as usize, heading: heading as usize }
    }

    fn bit(self) -> Set {
        1 << self.building
    }
}

pub(super) fn bit(building: Building) -> Set {
    1 << building.id.0
}

pub(crate) fn check_extent(extent: Extent) -> Result<(), Unsolved> {
    check_limit(extent.longer() as usize, "tiles on a side", LONGEST_SIDE)
}

fn check_limit(count: usize, of: &'static str, most: usize) -> Result<(), Unsolved> {
    if count > most { Err(Unsolved::TooLarge { count, of, most }) } else { Ok(()) }
}

impl Board {
    pub(super) fn of(setup: &Setup) -> Result<Self, Unsolved> {
        check_extent(setup.city.extent())?;
        check_limit(setup.city.lots().count(), "buildings", Set::BITS as usize)?;
        let mut city = populate(setup);
        // Each then notes a blow, and passes none on.
        city.ground.set_all_hits(u8::MAX);
        let ground = &city.ground;
        let buildings = ground.buildings().to_vec();
        let blows_of = |&it| Heading::ALL.map(|heading| measure(&city, setup, it, heading));
        let bars = |tile: Tile| {
            let fences = ground.fences.iter().filter(|fence| fence.encloses(tile));
            let barring = fences.map(|fence| fence.plant).chain(ground.building_at(tile));
            (ground.terrain()[tile] != Terrain::Water).then(|| set_of(barring))
        };
        Ok(Self {
            blows: buildings.iter().map(blows_of).collect(),
            bars: Grid::from_fn(setup.city.extent(), bars),
            start: setup.city.start(),
            wards: set_of(buildings.iter().copied().filter(|&it| job::is_ward(setup, it))),
            buildings,
        })
    }

    pub(super) fn buildings(&self) -> &[Building] {
        &self.buildings
    }

    pub(super) fn all(&self) -> Set {
        set_of(self.buildings.iter().copied())
    }

    pub(super) fn area(&self) -> usize {
        self.bars.cells().len()
    }

    pub(super) fn victims(&self, of: Building, heading: Heading) -> impl Iterator<Item = Building> {
        self.blows_of(Fall::new(of, heading)).iter().map(|blow| self.buildings[blow.fells.building])
    }

    /// Each bite that the monster can walk up to, with the fall that it starts.
    pub(super) fn bites(&self, standing: Set) -> Vec<(Bite, Fall)> {
        let is_open = |tile: Tile| self.bars[tile].is_some_and(|bars| bars & standing == 0);
        let reached = flood(self.bars.extent(), self.start, is_open);
        let mut bites = Vec::new();
        for &building in self.buildings.iter().filter(|&&it| bit(it) & standing & !self.wards != 0)
        {
            let is_unfenced = |at: Tile| self.bars[at].unwrap_or(0) & standing == bit(building);
            for heading in Heading::ALL {
                let side = building.lot.row_beyond(heading.reverse(), 1);
                let footings = side.filter(|&tile| reached.get(tile) == Some(&true));
                let at = footings.map(|tile| tile.step(heading)).find(|&at| is_unfenced(at));
                bites.extend(at.map(|at| (Bite { at, heading }, Fall::new(building, heading))));
            }
        }
        bites
    }

    /// What still stands once a fall, and all that it causes, is over.
    pub(super) fn after(&self, mut standing: Set, first: Fall) -> Set {
        // Blows of one tick land feller by feller, and then in the order that they were set going.
        let mut coming = BinaryHeap::from([Reverse((Ticks(0), 0, 0, first))]);
        let mut order = 0;
        while let Some(Reverse((now, _, _, fall))) = coming.pop() {
            if standing & fall.bit() == 0 {
                continue;
            }
            standing &= !fall.bit();
            for blow in self.blows_of(fall).iter().filter(|it| standing & it.fells.bit() != 0) {
                order += 1;
                coming.push(Reverse((now + blow.after, blow.feller, order, blow.fells)));
            }
        }
        standing
    }

    /// All that a fall could bring down, were each building free to go every way that it is struck.
    pub(super) fn widest_ruin(&self, standing: Set, first: Fall) -> Set {
        let mut by_heading: [Set; 4] = [0; 4];
        let mut coming = vec![first];
        while let Some(fall) = coming.pop() {
            if standing & !by_heading[fall.heading] & fall.bit() != 0 {
                by_heading[fall.heading] |= fall.bit();
                coming.extend(self.blows_of(fall).iter().map(|blow| blow.fells));
            }
        }
        by_heading.into_iter().fold(0, |all, set| all | set)
    }

    fn blows_of(&self, fall: Fall) -> &[Blow] {
        &self.blows[fall.building][fall.heading]
    }
}

fn set_of(buildings: impl Iterator<Item = Building>) -> Set {
    buildings.fold(0, |set, building| set | bit(building))
}

/// Fells one building by the real rules, and notes all that it strikes.
fn measure(city: &State, setup: &Setup, building: Building, heading: Heading) -> Vec<Blow> {
    let mut blows = Vec::new();
    if !setup.topples(building) && building.special.is_none() {
        return blows;
    }
    let state = &mut city.clone();
    demolition::smash(state, setup, Cause::Bite.by(Seat::FIRST), building.lot.corner, heading);
    while !job::is_at_rest(state) {
        for (feller, act) in job::FELLERS.into_iter().enumerate() {
            state.events.clear();
            act(state, setup);
            for index in 0..state.events.len() {
                if let Event::Hit { building, blow, .. } = state.events[index] {
                    blows.push(Blow { after: state.now, feller, fells: Fall::new(building, blow) });
                    state.ground.rebuild(building);
                }
            }
        }
        state.now = state.now + Ticks(1);
    }
    blows
}
