//! What the rules have done to buildings, and the view has yet to show. Cutting takes time, so when
//! many fall at once, the farther ones stand for a few ticks more.

use glam::Vec2;

use super::budget::Budget;
use crate::rules::content::Flow;
use crate::rules::sim::state::{Building, BuildingId};
use crate::rules::sim::{Cause, Event, Game, Seat};
use crate::rules::units::{Heading, Point, Ticks};

/// Past this many, the farthest are never shown in motion.
const MOST: usize = 400;

#[derive(Clone, Copy)]
pub(super) struct Order {
    pub building: Building,
    pub since: Ticks,
    pub blow: Blow,
    pub result: Outcome,
}

#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub way: Vec2,
    pub cause: Option<Cause>,
    /// Where the monster was, if it struck with its own body.
    pub from: Option<Point>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    /// It stands, with this many hits left.
    Wounded(u8),
    Cropped(Crop),
    Collapsed,
    /// On this many tiles.
    Toppled(u8),
    Uprooted,
    Swallowed(Flow),
}

/// It stands, with all taken off above a height.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Crop {
    /// In dots. With none it is whole again.
    pub height: Option<i32>,
    /// Whether what comes off is seen to.
    pub is_seen: bool,
}

#[derive(Default)]
pub(super) struct Orders(Vec<Order>);

impl Blow {
    fn new(game: &Game, heading: Heading, cause: Option<Cause>, by: Option<Seat>) -> Self {
        let is_bodily = matches!(cause, Some(Cause::Bite | Cause::Plough | Cause::Trample));
        let from = if is_bodily { by.map(|seat| game.state().monsters[seat].at) } else { None };
        Self { way: heading.vector(), cause, from }
    }

    pub(super) const FIRE: Self = Self { way: Vec2::X, cause: Some(Cause::Fire), from: None };
}

impl Orders {
    pub(super) fn observe(&mut self, game: &Game) {
        let state = game.state();
        let mut last_blow = None;
        for &event in game.events() {
            match event {
                Event::Hit { building, by, cause, blow, hits_left } => {
                    let blow = Blow::new(game, blow, cause, by);
                    last_blow = Some((building.id, blow));
                    if hits_left > 0 {
                        self.add(Order {
                            building,
                            since: state.now,
                            blow,
                            result: Outcome::Wounded(hits_left),
                        });
                    }
                }
                Event::Collapsed { building, by, topples, .. } => {
                    // What burns down was not hit.
                    let blow = last_blow
                        .filter(|&(id, _)| id == building.id)
                        .map_or(Blow::FIRE, |(_, blow)| blow);
                    let topple =
                        by.zip(topples).and_then(|(seat, _)| game.setup().topple(building, seat));
                    let is_flooded =
                        by.is_none() && building.lot.tiles().any(|tile| state.is_flooded(tile));
                    let result = match (topple, &state.tide) {
                        (Some(topple), _) => Outcome::Toppled(topple.reach),
                        (_, Some(mark)) if is_flooded => Outcome::Swallowed(mark.tide.of),
                        _ => Outcome::Collapsed,
                    };
                    self.add(Order { building, since: state.now, blow, result });
                }
                Event::Uprooted { building } => {
                    let orders = self.0.iter_mut().filter(|order| order.building == building);
                    orders.for_each(|order| order.result = Outcome::Uprooted);
                }
                Event::Regrew { building } => self.0.retain(|order| order.building != building),
                _ => {}
            }
        }
    }

    /// It stands in for any earlier one for its building.
    pub(super) fn add(&mut self, order: Order) {
        self.0.retain(|earlier| earlier.building.id != order.building.id);
        self.0.push(order);
    }

    pub(super) fn has(&self, id: BuildingId) -> bool {
        self.0.iter().any(|order| order.building.id == id)
    }

    /// The most urgent: the nearest, but sooner what the rules will land at a set time.
    pub(super) fn next(&mut self, budget: &Budget) -> Option<Order> {
        let slack = |order: &Order| {
            let haste = if matches!(order.result, Outcome::Toppled(_) | Outcome::Uprooted) {
                0.2
            } else {
                1.0
            };
            budget.distance(order.building.lot.centre()) * haste
        };
        self.0.sort_by(|a, b| slack(b).total_cmp(&slack(a)));
        self.0.drain(..self.0.len().saturating_sub(MOST));
        self.0.pop()
    }
}
