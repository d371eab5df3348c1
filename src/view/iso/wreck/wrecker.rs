//! Turns what the rules do to buildings into holes, falls and heaps.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::Vec2;

use super::budget::Budget;
use super::collapse::{bring_down, finish};
use super::cracks::tread;
use super::crash::Crash;
use super::debris::{Breaking, Debris, Yard};
use super::fall::Fall;
use super::heap::Heap;
use super::loads::Carried;
use super::manner::Manner;
use super::orders::{Blow, Crop, Order, Orders, Outcome};
use super::seized::Seized;
use super::site::{Site, Volumes};
use super::wounds::Wound;
use crate::rules::dice::Dice;
use crate::rules::sim::state::{Building, BuildingId, Ground};
use crate::rules::sim::{Cause, Event, Game};
use crate::rules::units::{Point, TICKS_PER_SECOND, Ticks};
use crate::view::art::Bitmap;
use crate::view::iso::draw_list::DrawList;
use crate::view::iso::facades::Facades;
use crate::view::iso::figure::stature;

/// The height of a ghost's jaws, in dots.
const JAWS: f32 = 34.0;
/// Working out a volume costs about as much as cutting this many points, for each tile of its lot.
const NEW_VOLUME: usize = 4000;
/// Past this many, the farthest wounded building is drawn whole again.
const MOST_WOUNDS: usize = 1200;

pub(crate) struct Wrecker {
    dice: Dice,
    orders: Orders,
    pub damage: Damage,
    debris: Debris,
    heap: Heap,
    crashes: Vec<Crash>,
}

/// What has become of each building.
#[derive(Default)]
pub(crate) struct Damage {
    pub volumes: Volumes,
    wounds: BTreeMap<BuildingId, (Point, Wound)>,
    frozen: BTreeSet<BuildingId>,
    /// The buildings whose ruins are in the heap.
    laid: BTreeSet<BuildingId>,
    falls: Vec<Fall>,
    loads: Vec<Carried>,
    seized: Vec<Seized>,
}

impl Damage {
    fn carry_out(&mut self, order: Order, game: &Game, facades: &Facades, yard: &mut Yard<'_>) {
        let Order { building, blow, result, .. } = order;
        let Building { id, lot, .. } = building;
        let hits_left =
            if let Outcome::Wounded(left) = result { left } else { self.hits_shown(building) };
        let facade = facades.of(game.setup(), building, hits_left);
        if !self.volumes.has(facade) {
            yard.budget.spend_cutting(NEW_VOLUME * lot.side.pow(2) as usize);
        }
        let finish = finish(order, self.frozen.contains(&id));
        let site = Site { building, volume: self.volumes.of(facade, lot.side), finish };
        if let Outcome::Wounded(_) = result {
            let (_, wound) =
                self.wounds.entry(id).or_insert_with(|| (lot.centre(), Wound::new(&site)));
            if !Arc::ptr_eq(&wound.volume, &site.volume) {
                wound.shed(&site, blow, yard);
            }
            let jaws = JAWS * stature(game.state().watched_form());
            return wound.strike(&site, blow, hits_left, jaws, facade.scars(), yard);
        }
        let wound = self.wounds.remove(&id);
        let left = wound.map_or_else(|| site.volume.solid.clone(), |(_, wound)| wound.left());
        if let Outcome::Cropped(Crop { height, is_seen }) = result {
            let Some(height) = height else { return };
            // Most of it is eaten, or the rubble would hide what is left.
            if is_seen {
                yard.shatter(Breaking::in_place(
                    &site,
                    &left.layers(height..i32::MAX),
                    Manner::Spall,
                    blow.way,
                ));
            }
            self.wounds.insert(id, (lot.centre(), Wound::cropped(&site, height)));
            return;
        }
        // A monument's ruin lies on its plinth.
        let height = if building.monument.is_some() { 5 } else { 0 };
        yard.heap.spread(facades.ruin(game.setup(), building), lot.centre(), height);
        self.laid.insert(id);
        if result == Outcome::Uprooted && blow.cause == Some(Cause::Move) {
            self.seized.extend(Seized::all(game, &site, &left, yard));
        } else if result == Outcome::Uprooted {
            self.loads.push(Carried::new(site, left, yard));
        } else {
            self.falls.extend(bring_down(game, site, &left, order, yard));
        }
    }

    /// The hits that it has left, as far as its holes show.
    fn hits_shown(&self, building: Building) -> u8 {
        self.wounds.get(&building.id).map_or(building.hits, |(_, wound)| wound.hits_left)
    }
}

impl Wrecker {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed, "wreckage"),
            orders: Orders::default(),
            damage: Damage::default(),
            debris: Debris::default(),
            heap: Heap::default(),
            crashes: Vec::new(),
        }
    }

    /// Takes in a tick. The camera is on `focus`.
    pub(crate) fn observe(&mut self, game: &Game, facades: &Facades, focus: Point, zoom: f32) {
        self.note(game, focus);
        let budget = Budget::new(focus, zoom, self.pieces());
        let Self { dice, orders, damage, debris, heap, crashes } = self;
        let mut yard = Yard { debris, heap, crashes, dice, budget, ground: &game.state().ground };
        // These come first, since all eyes are on them.
        damage.seized.retain_mut(|seized| seized.advance(game, &mut yard));
        damage.falls.retain_mut(|fall| fall.advance(&mut yard));
        // One is always begun, so that a bite is never late.
        while let Some(order) = orders.next(&yard.budget) {
            damage.carry_out(order, game, facades, &mut yard);
            if yard.budget.is_spent() {
                break;
            }
        }
        damage.loads.retain_mut(|load| load.advance(game.state(), &mut yard));
        yard.move_debris();
    }

    fn note(&mut self, game: &Game, focus: Point) {
        let state = game.state();
        self.crashes.clear();
        self.orders.observe(game);
        for event in game.events() {
            match *event {
                Event::Frozen { building } => _ = self.damage.frozen.insert(building.id),
                Event::Regrew { building } => {
                    self.damage.frozen.remove(&building.id);
                    self.damage.laid.remove(&building.id);
                    self.damage.wounds.remove(&building.id);
                    self.heap.sweep(building.lot);
                }
                _ => {}
            }
        }
        // A fire's hits have no event.
        for building in state.fires.blazes.values().map(|blaze| blaze.building) {
            let hits_left = state.ground.hits_of(building);
            let shown = self.damage.hits_shown(building);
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
            log::debug!("airborne={} pieces={}", self.airborne(), self.pieces());
        }
        while self.damage.wounds.len() > MOST_WOUNDS {
            let farthest =
                self.damage.wounds.iter().max_by_key(|(_, (at, _))| at.distance(focus) as u32);
            let Some((&id, _)) = farthest else { break };
            self.damage.wounds.remove(&id);
        }
    }

    pub(crate) fn crop(&mut self, building: Building, crop: Crop) {
        let blow = Blow { way: Vec2::new(0.4, -0.4), cause: None, from: None };
        self.orders.add(Order { building, since: Ticks(0), blow, result: Outcome::Cropped(crop) });
    }

    /// A titan's foot has come down, and cracks the ground for good.
    pub(crate) fn tread(&mut self, ground: &Ground, foot: Point, facing: Vec2) {
        tread(&mut self.heap, ground, foot, facing, &mut self.dice);
    }

    /// What happened in the last tick.
    pub(crate) fn crashes(&self) -> &[Crash] {
        &self.crashes
    }

    /// How many slabs and chunks are in motion.
    pub(crate) fn pieces(&self) -> usize {
        self.debris.count()
            + self.damage.falls.iter().map(Fall::pieces).sum::<usize>()
            + self.damage.loads.len()
            + self.damage.seized.len()
    }

    /// How many fallen buildings are still partly in the air.
    fn airborne(&self) -> usize {
        let ids = self.debris.airborne().chain(self.damage.falls.iter().filter_map(Fall::airborne));
        ids.filter(|id| self.damage.laid.contains(id)).collect::<BTreeSet<_>>().len()
    }

    /// Where each tall building is that is on its way down, and each that a titan's body hides.
    pub(crate) fn spectacles(&self) -> impl Iterator<Item = Point> {
        let seized = self.damage.seized.iter().filter_map(Seized::spectacle);
        self.damage.falls.iter().filter_map(Fall::spectacle).chain(seized)
    }

    /// A wounded building's own.
    pub(crate) fn picture(&self, id: BuildingId) -> Option<&Arc<Bitmap>> {
        self.damage.wounds.get(&id)?.1.picture.as_ref()
    }

    pub(crate) fn is_frozen(&self, id: BuildingId) -> bool {
        self.damage.frozen.contains(&id)
    }

    /// Whether a building that the rules have felled is yet to start falling.
    pub(crate) fn is_waiting(&self, id: BuildingId) -> bool {
        !self.damage.laid.contains(&id) && self.orders.has(id)
    }

    /// Online, it may have been shown falling a little before the rules agree.
    pub(crate) fn has_felled(&self, id: BuildingId) -> bool {
        self.damage.laid.contains(&id)
    }

    /// Whether the heap shows a fallen building. It does not if that fell unseen, or has been forgotten.
    pub(crate) fn has_ruin(&self, building: Building) -> bool {
        self.damage.laid.contains(&building.id) && self.heap.reaches(building.lot.centre())
    }

    pub(crate) fn draw(&self, list: &mut DrawList, blend: f32) {
        self.heap.draw(list);
        self.debris.draw(list, blend);
        self.damage.falls.iter().for_each(|fall| fall.draw(list, blend));
        self.damage.loads.iter().for_each(|load| load.draw(list, blend));
        let mut seized: Vec<_> = self.damage.seized.iter().collect();
        seized.sort_by(|a, b| a.nearness().total_cmp(&b.nearness()));
        seized.into_iter().for_each(|seized| seized.draw(list, blend));
    }
}
