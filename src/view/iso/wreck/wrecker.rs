//! Turns what the rules do to buildings into holes, falls and heaps.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::Vec3;

use super::budget::Budget;
use super::crash::Crash;
use super::debris::{Breaking, Debris, Yard};
use super::fall::{Fall, Script};
use super::furniture::throw_furniture;
use super::heap::Heap;
use super::loads::Carried;
use super::manner::Manner;
use super::orders::{Blow, Order, Orders, Outcome};
use super::pancake::Pancake;
use super::sinking::Sinking;
use super::site::{Site, Volumes};
use super::topple::Topple;
use super::wounds::Wound;
use crate::rules::content::{EffectKind, Flow, Special};
use crate::rules::dice::Dice;
use crate::rules::sim::state::{Building, BuildingId};
use crate::rules::sim::{Cause, Event, Game};
use crate::rules::units::{Point, TICKS_PER_SECOND};
use crate::view::art::Bitmap;
use crate::view::iso::draw_list::DrawList;
use crate::view::iso::facades::Facades;
use crate::view::iso::figure::stature;
use crate::view::volume::{Finish, Solid, span};

/// Seconds that a monument takes to go down, if the rules set no time for it.
const GRAND: f32 = 3.3;
/// The height of a ghost's jaws, in dots.
const JAWS: f32 = 34.0;
/// Past this many, the farthest wounded building is drawn whole again.
const MOST_WOUNDS: usize = 1200;

pub(crate) struct Wrecker {
    pub volumes: Volumes,
    dice: Dice,
    orders: Orders,
    wounds: BTreeMap<BuildingId, (Point, Wound)>,
    frozen: BTreeSet<BuildingId>,
    /// The buildings whose ruins are in the heap.
    laid: BTreeSet<BuildingId>,
    falls: Vec<Fall>,
    loads: Vec<Carried>,
    debris: Debris,
    heap: Heap,
    crashes: Vec<Crash>,
}

impl Wrecker {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            volumes: Volumes::default(),
            dice: Dice::new(seed, "wreckage"),
            orders: Orders::default(),
            wounds: BTreeMap::new(),
            frozen: BTreeSet::new(),
            laid: BTreeSet::new(),
            falls: Vec::new(),
            loads: Vec::new(),
            debris: Debris::default(),
            heap: Heap::default(),
            crashes: Vec::new(),
        }
    }

    /// Takes in a tick. The camera is on `focus`.
    pub(crate) fn observe(&mut self, game: &Game, facades: &Facades, focus: Point, zoom: f32) {
        self.note(game, focus);
        let budget = Budget::new(focus, zoom, self.pieces());
        let Self { volumes, dice, orders, wounds, falls, loads, debris, heap, crashes, .. } = self;
        let mut yard = Yard { debris, heap, crashes, dice, budget, ground: &game.state().ground };
        falls.retain_mut(|fall| fall.advance(&mut yard));
        // One is always begun, so that a bite is never late.
        while let Some(order) = orders.next(&yard.budget) {
            let Order { building, blow, result, .. } = order;
            let hits_left = match (result, wounds.get(&building.id)) {
                (Outcome::Wounded(hits_left), _) => hits_left,
                (_, wound) => wound.map_or(building.hits, |(_, wound)| wound.hits_left),
            };
            let facade = facades.of(game.setup(), building, hits_left);
            if !volumes.has(facade) {
                yard.budget.spend_cutting(4000 * building.lot.side.pow(2) as usize);
            }
            let finish = finish(order, self.frozen.contains(&building.id));
            let site = Site { building, volume: volumes.of(facade, building.lot.side), finish };
            if let Outcome::Wounded(_) = result {
                let (_, wound) = wounds
                    .entry(building.id)
                    .or_insert_with(|| (building.lot.centre(), Wound::new(&site)));
                if !Arc::ptr_eq(&wound.volume, &site.volume) {
                    wound.shed(&site, blow, &mut yard);
                }
                wound.strike(
                    &site,
                    blow,
                    hits_left,
                    JAWS * stature(game.state().form),
                    facade.scars(),
                    &mut yard,
                );
            } else {
                let left = wounds
                    .remove(&building.id)
                    .map_or_else(|| site.volume.solid.clone(), |(_, wound)| wound.left());
                // A monument's lies on its plinth.
                let height = if building.monument.is_some() { 5 } else { 0 };
                yard.heap.spread(
                    facades.ruin(game.setup(), building),
                    building.lot.centre(),
                    height,
                );
                self.laid.insert(building.id);
                if result == Outcome::Uprooted {
                    loads.push(Carried::new(site, left, &mut yard));
                } else {
                    falls.extend(bring_down(game, site, &left, order, &mut yard));
                }
            }
            if yard.budget.is_spent() {
                break;
            }
        }
        loads.retain_mut(|load| load.advance(game.state(), &mut yard));
        yard.move_debris();
    }

    fn note(&mut self, game: &Game, focus: Point) {
        let state = game.state();
        self.crashes.clear();
        self.orders.observe(game);
        for event in game.events() {
            match *event {
                Event::Frozen { building } => _ = self.frozen.insert(building.id),
                Event::Regrew { building } => {
                    self.frozen.remove(&building.id);
                    self.laid.remove(&building.id);
                    self.wounds.remove(&building.id);
                    self.heap.sweep(building.lot);
                }
                _ => {}
            }
        }
        // A fire's hits have no event.
        for building in state.fires.blazes.values().map(|blaze| blaze.building) {
            let hits_left = state.ground.hits_of(building);
            let shown =
                self.wounds.get(&building.id).map_or(building.hits, |(_, wound)| wound.hits_left);
            if hits_left < shown
                && building.lot.centre().within(30.0, focus)
                && !self.orders.has(building.id)
            {
                self.orders.add(Order {
                    building,
                    since: state.now,
                    blow: Blow::FIRE,
                    result: Outcome::Wounded(hits_left),
                });
            }
        }
        if state.now.0.is_multiple_of(TICKS_PER_SECOND) {
            self.heap.forget_far_from(focus);
        }
        while self.wounds.len() > MOST_WOUNDS {
            let farthest = self.wounds.iter().max_by_key(|(_, (at, _))| at.distance(focus) as u32);
            let Some((&id, _)) = farthest else { break };
            self.wounds.remove(&id);
        }
    }

    /// What happened in the last tick.
    pub(crate) fn crashes(&self) -> &[Crash] {
        &self.crashes
    }

    /// How many slabs and chunks are in motion.
    pub(crate) fn pieces(&self) -> usize {
        self.debris.count() + self.falls.iter().map(Fall::pieces).sum::<usize>() + self.loads.len()
    }

    /// Where each tall building is that is on its way down.
    pub(crate) fn spectacles(&self) -> impl Iterator<Item = Point> {
        self.falls.iter().filter_map(Fall::spectacle)
    }

    /// A wounded building's own.
    pub(crate) fn picture(&self, id: BuildingId) -> Option<&Arc<Bitmap>> {
        self.wounds.get(&id)?.1.picture.as_ref()
    }

    pub(crate) fn is_frozen(&self, id: BuildingId) -> bool {
        self.frozen.contains(&id)
    }

    /// Whether a building that the rules have felled is yet to start falling.
    pub(crate) fn is_waiting(&self, id: BuildingId) -> bool {
        !self.laid.contains(&id) && self.orders.has(id)
    }

    /// Whether the heap shows a fallen building. It does not if that fell unseen, or has been forgotten.
    pub(crate) fn has_ruin(&self, building: Building) -> bool {
        self.laid.contains(&building.id) && self.heap.reaches(building.lot.centre())
    }

    pub(crate) fn draw(&self, list: &mut DrawList, blend: f32) {
        self.heap.draw(list);
        self.debris.draw(list, blend);
        self.falls.iter().for_each(|fall| fall.draw(list, blend));
        self.loads.iter().for_each(|load| load.draw(list, blend));
    }
}

fn finish(order: Order, is_frozen: bool) -> Finish {
    match order.result {
        _ if is_frozen => Finish::Frozen,
        _ if order.blow.cause == Some(Cause::Fire) => Finish::Charred,
        Outcome::Swallowed(Flow::Lava) => Finish::Charred,
        Outcome::Swallowed(_) => Finish::Dark,
        _ => Finish::Lit,
    }
}

/// Nothing if it goes to pieces at once.
fn bring_down(
    game: &Game,
    site: Site,
    left: &Solid,
    order: Order,
    yard: &mut Yard<'_>,
) -> Option<Fall> {
    let way = order.blow.way;
    let left = &left_behind(game, site.building, left);
    let least = if site.building.monument.is_some() { GRAND } else { 0.0 };
    let script: Box<dyn Script> = match (order.result, manner(&site, order.blow.cause)) {
        (Outcome::Toppled(reach), _) => Box::new(Topple::new(
            &site,
            way,
            reach,
            game.setup().topple_time(site.building).0,
            yard.dice,
        )),
        (Outcome::Swallowed(_), _) => Box::new(Sinking::new(&site, yard.dice)),
        (_, None) => Box::new(Pancake::new(&site, left.bounds()[1].z, way, least, yard.dice)),
        (_, Some(manner)) => {
            let above_yard = left.layers(2..i32::MAX);
            yard.shatter(Breaking::in_place(&site, &above_yard, manner, way));
            let is_home = site.building.special.is_none()
                && !site.building.is_wall
                && site.building.lot.side <= 2;
            if is_home && matches!(manner, Manner::Burst | Manner::Plough | Manner::Blast) {
                throw_furniture(&site, way, yard);
            }
            heap_up(&site, yard);
            return None;
        }
    };
    heap_up(&site, yard);
    let age = (game.state().now - order.since).seconds();
    Some(Fall::begin(site, left, script, way, age, yard))
}

/// The first gravel on its lot.
fn heap_up(site: &Site, yard: &mut Yard<'_>) {
    let volume = &site.volume;
    let peak = site.origin() + Vec3::Z * (1.0 + volume.height() as f32 / 12.0).min(4.0);
    yard.heap.pile(yard.ground, peak, volume.width() as f32 / 2.0, |bits| {
        [volume.wall, volume.roof][bits as usize % 2]
    });
}

/// Nothing for one that goes down storey on storey.
fn manner(site: &Site, cause: Option<Cause>) -> Option<Manner> {
    let Site { building, volume, finish } = site;
    let is_house = building.size.get() <= 2 && building.lot.side <= 2 && !building.is_wall;
    let is_low = volume.height() < 26 || 5 * volume.height() < 2 * volume.width();
    Some(match cause {
        _ if building.monument.is_some() => return is_low.then_some(Manner::Cave(GRAND)),
        _ if *finish == Finish::Frozen => Manner::Shatter,
        _ if building.special == Some(Special::Depot) => Manner::Blast,
        Some(Cause::Fire) => Manner::Burn,
        Some(Cause::Plough | Cause::Train | Cause::Phase) => Manner::Plough,
        Some(Cause::Bat | Cause::Car | Cause::Boss) => Manner::Bat,
        Some(Cause::Topple | Cause::Drop | Cause::Dive) => Manner::Crush,
        Some(Cause::Depot | Cause::Growth | Cause::Event) => Manner::Blast,
        _ if is_house => Manner::Burst,
        _ if is_low => Manner::Cave(0.25 * building.lot.side as f32),
        _ => return None,
    })
}

/// Less a wheel that rolls away, or a rocket that leaves its gantry.
fn left_behind(game: &Game, building: Building, left: &Solid) -> Solid {
    let effects = game.setup().monument(building).into_iter().flat_map(|it| &it.effects);
    match effects
        .map(|it| it.does)
        .find(|does| matches!(does, EffectKind::Roll | EffectKind::Launch))
    {
        Some(EffectKind::Roll) => left.layers(0..34),
        Some(_) => left.masked(|y, z| if z < 10 { u128::MAX } else { span(-64..y - 20) }),
        None => left.clone(),
    }
}
