//! Which way a building comes down, by what it is and what felled it.

use glam::Vec3;

use super::debris::{Breaking, Yard};
use super::fall::{Fall, Script};
use super::furniture::throw_furniture;
use super::manner::Manner;
use super::orders::{Order, Outcome};
use super::pancake::Pancake;
use super::sinking::Sinking;
use super::site::Site;
use super::topple::Topple;
use crate::rules::content::{EffectKind, Flow, Matter, Special};
use crate::rules::sim::state::Building;
use crate::rules::sim::{Cause, Game};
use crate::view::iso::effect_materials::DOME_RIM;
use crate::view::volume::{Finish, Solid, span};

/// Seconds that a monument takes to go down, if the rules set no time for it.
const GRAND: f32 = 3.3;

pub(super) fn finish(order: Order, is_frozen: bool) -> Finish {
    match order.result {
        _ if is_frozen => Finish::Frozen,
        _ if order.blow.cause == Some(Cause::Fire) => Finish::Charred,
        Outcome::Swallowed(Flow::Lava) => Finish::Charred,
        Outcome::Swallowed(_) => Finish::Dark,
        _ => Finish::Lit,
    }
}

/// Nothing if it goes to pieces at once.
pub(super) fn bring_down(
    game: &Game,
    site: Site,
    left: &Solid,
    order: Order,
    yard: &mut Yard<'_>,
) -> Option<Fall> {
    let way = order.blow.way;
    let left = &left_behind(game, site.building, left);
    let height = left.bounds()[1].z;
    let script: Box<dyn Script> = match (order.result, manner(&site, order.blow.cause)) {
        (Outcome::Toppled(reach), _) => Box::new(Topple::new(
            &site,
            way,
            reach,
            game.setup().topple_time(site.building).0,
            yard.dice,
        )),
        (Outcome::Swallowed(_), _) => Box::new(Sinking::new(&site, yard.dice)),
        (_, None) if site.building.monument.is_some() => {
            Box::new(Pancake::grand(&site, height, way, GRAND, yard.dice))
        }
        (_, None) => Box::new(Pancake::new(&site, height, way, yard.dice)),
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
        Some(Cause::Bat | Cause::Car | Cause::Boss | Cause::Move) => Manner::Bat,
        Some(Cause::Topple | Cause::Drop | Cause::Dive) => Manner::Crush,
        Some(Cause::Depot | Cause::Growth | Cause::Event) => Manner::Blast,
        _ if is_house => Manner::Burst,
        _ if is_low => Manner::Cave(0.25 * building.lot.side as f32),
        _ => return None,
    })
}

/// Less a wheel that rolls away, a rocket that leaves its gantry, or a dome that comes off.
fn left_behind(game: &Game, building: Building, left: &Solid) -> Solid {
    let mut effects = game.setup().monument(building).into_iter().flat_map(|it| &it.effects);
    let rest = effects.find_map(|effect| match (effect.does, effect.of) {
        (_, Some(Matter::Dome)) => Some(left.layers(0..DOME_RIM)),
        (EffectKind::Roll, None) => Some(left.layers(0..34)),
        (EffectKind::Launch, None) => {
            Some(left.masked(|y, z| if z < 10 { u128::MAX } else { span(-64..y - 20) }))
        }
        _ => None,
    });
    rest.unwrap_or_else(|| left.clone())
}
