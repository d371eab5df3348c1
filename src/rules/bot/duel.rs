//! Where a bot goes to get at a boss's weakness.

use glam::Vec2;

use super::routes::{can_pass, smash_way};
use super::{burning, towers};
use crate::rules::content::{Form, Tactic, Weakness};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Enemy, Monster};
use crate::rules::units::{Heading, Lot, Point, Portable, Ranking, Tile};

/// Towers within this many tiles are weighed; the minimap shows them.
const TOWER_SEARCH: i32 = 12;
/// A planned city keeps its towers downtown, which can be seen from much farther.
const SKYLINE: i32 = 40;
/// It would walk this many tiles farther for a tower that falls in good time.
const LAST_RESORT: f32 = 30.0;

#[derive(Clone, Copy)]
pub(super) enum Ploy {
    /// Knock this tower over, that way.
    Topple(Tile, Heading),
    /// Wait there for the boss to come.
    Lure(Point),
    /// The same, keeping clear on the way of what harms the boss.
    Skirt(Point),
    /// Walk straight into this tower, that way.
    Push(Tile, Heading),
    /// Go there, and keep going.
    Rush(Point),
}

impl Ploy {
    /// Last tile first.
    pub(super) fn route(self, game: &Game, me: &Monster) -> Option<Vec<Tile>> {
        match self {
            Self::Topple(tower, fall) => {
                let mut route = smash_way(game, me, tower.step(fall.reverse()), Some(tower))?;
                route.insert(0, tower);
                Some(route)
            }
            Self::Skirt(at) => towers::way_round(game, me, at.tile(), boss(game)?.1),
            Self::Push(tower, fall) => {
                let steps = tower.steps_to(me.at.tile()) as i32;
                Some((0..steps).map(|step| tower.ahead(fall.reverse(), step)).collect())
            }
            Self::Lure(at) | Self::Rush(at) => smash_way(game, me, at.tile(), None),
        }
    }
}

/// The boss, and what harms it. Toppling is the best answer to one that has no weakness.
pub(super) fn boss(game: &Game) -> Option<(&Enemy, Weakness)> {
    if game.setup().goal().tactic() != Tactic::Duel {
        return None;
    }
    let boss = game.targets().next()?;
    Some((boss, game.setup().kind_of(boss).weakness.unwrap_or(Weakness::Topple)))
}

/// Nothing if it is best to go on eating.
pub(super) fn ploy(game: &Game, me: &Monster, current: Option<Tile>) -> Option<Ploy> {
    let (boss, weakness) = boss(game)?;
    let tower = || {
        let within = |reach: i32| best_tower(game, me, boss, weakness, current, reach);
        within(TOWER_SEARCH).or_else(|| game.setup().city.layout().and_then(|_| within(SKYLINE)))
    };
    let from_afar = || {
        let (tower, towards_boss) = tower()?;
        Some(Ploy::Skirt(towers::post(game, me, tower, towards_boss)?.centre()))
    };
    let is_clumsy = is_clumsy(game, me, boss);
    match weakness {
        Weakness::Topple if is_clumsy => {
            let push =
                towers::lined_up(game, me, boss).map(|(tower, fall)| Ploy::Push(tower, fall));
            push.or_else(from_afar)
        }
        Weakness::Crash if is_clumsy && towers::is_screened(game, me, boss) => {
            Some(Ploy::Skirt(me.at))
        }
        Weakness::Crash if is_clumsy => from_afar(),
        Weakness::Fire if burning::is_worth_waiting(game, me, boss) => Some(Ploy::Lure(me.at)),
        Weakness::Fire if is_clumsy => {
            let lure = burning::lure(game, me, boss).map(Ploy::Skirt);
            lure.or_else(|| burning::tinderbox(game, me).map(Ploy::Rush))
        }
        Weakness::Topple => {
            tower().map(|(tower, fall)| Ploy::Topple(tower, fall)).or_else(|| bite(game, boss))
        }
        Weakness::Crash => tower().map(|(tower, _)| {
            let lot =
                game.state().ground.building_at(tower).map_or(Lot::single(tower), |it| it.lot);
            Ploy::Lure(lot.centre() + boss.at.towards(lot.centre()) * (lot.side as f32 * 0.7 + 1.0))
        }),
        Weakness::Fire => {
            let fires = game.state().fires.blazes.values().map(|it| it.building.lot.centre());
            let fire =
                fires.min_by_key(|at| (at.distance(boss.at) + 0.5 * at.distance(me.at)) as u32)?;
            let way = (fire - boss.at).unit_or(Vec2::X);
            let is_over = fire.distance(boss.at) < 1.0;
            let gap = game.setup().standoff(boss, game.state().forms[me.seat]);
            (!is_over).then(|| Ploy::Lure(fire + way * gap))
        }
        Weakness::Shove => run_up(game, me, boss).map(Ploy::Rush),
        Weakness::Roar => None,
    }
}

/// The way that is `wanted`, or along the side of a solid boss that is in it.
pub(super) fn round_boss(game: &Game, me: &Monster, wanted: Vec2) -> Vec2 {
    /// It turns aside this many tiles before it would touch.
    const BERTH: f32 = 0.3;
    let Some((boss, weakness)) = game.boss() else { return wanted };
    let setup = game.setup();
    let form = game.state().forms[me.seat];
    let kind = setup.kind_of(boss);
    let inward = me.at.towards(boss.at);
    let reach = kind.body / 2.0 + setup.half_bulk(me.seat, form) + BERTH;
    let is_in_the_way = me.at.distance(boss.at) < reach && wanted.dot(inward) > 0.0;
    let means_to_shove = weakness == Weakness::Shove && setup.is_towering(form);
    if !kind.solid || !is_in_the_way || means_to_shove {
        return wanted;
    }
    // Its own facing breaks a tie, so that it keeps going the same way round.
    inward.perp() * inward.perp_dot(wanted.unit_or_zero() + me.facing).signum()
}

/// With no tower in sight, a grown monster can go for a boss that has no weakness.
fn bite(game: &Game, boss: &Enemy) -> Option<Ploy> {
    let can_bite =
        game.state().form() != Form::Ghost && game.setup().kind_of(boss).weakness.is_none();
    can_bite.then_some(Ploy::Rush(boss.at))
}

/// Whether it would break what it needs by walking up to it. A boss with no weakness
/// can be bitten instead.
fn is_clumsy(game: &Game, me: &Monster, boss: &Enemy) -> bool {
    game.state().forms[me.seat] != Form::Ghost
        && game.setup().kind_of(boss).weakness.is_some()
        && !game.setup().locomotion(me.seat).flies()
}

/// The boss itself if there is enough behind it, and else a better side to come at it from.
fn run_up(game: &Game, me: &Monster, boss: &Enemy) -> Option<Point> {
    const WORTH_IT: usize = 3;
    if !game.setup().is_towering(game.state().forms[me.seat]) {
        return None;
    }
    let behind = |way: Vec2| {
        let path = (3..=13).flat_map(|step| {
            [-1.0, 0.0, 1.0].map(|side| boss.at + way * step as f32 + way.perp() * side)
        });
        path.filter(|at| game.state().ground.standing(at.tile()).is_some()).count()
    };
    let own = me.at.towards(boss.at);
    if behind(own) >= WORTH_IT {
        return Some(boss.at);
    }
    let sides = [0.8, -0.8, 1.6, -1.6, 2.4, -2.4].map(|turn| own.turned(turn));
    let stands = sides.into_iter().filter(|&way| behind(way) >= 2 * WORTH_IT);
    stands
        .map(|way| boss.at + -way * (3.0 + game.setup().kind_of(boss).body / 2.0))
        .find(|at| can_pass(game, at.tile()))
}

/// Whether the next blow would bring `tower` down beside the boss, who is still on the way.
pub(super) fn would_miss(game: &Game, me: &Monster, tower: Tile) -> bool {
    let state = game.state();
    let setup = game.setup();
    let boss = boss(game).filter(|it| it.1 == Weakness::Topple).map(|it| it.0);
    let Some((boss, building)) = boss.zip(state.ground.building_at(tower)) else { return false };
    if is_clumsy(game, me, boss) {
        return false;
    }
    let Some(topple) = setup.topple(building, me.seat) else { return false };
    let fall = Heading::nearest(tower.centre() - me.at);
    let is_last_blow =
        (1..=setup.might(state.forms[me.seat]).saturating_add(setup.perks(me.seat).tower_hits))
            .contains(&state.ground.hits_left()[tower]);
    is_last_blow && !topple.covers(building.lot, fall, boss.at, setup.kind_of(boss).body * 0.8)
}

/// A tower that is near, and the way that it must fall to meet the boss.
fn best_tower(
    game: &Game,
    me: &Monster,
    boss: &Enemy,
    weakness: Weakness,
    current: Option<Tile>,
    reach: i32,
) -> Option<(Tile, Heading)> {
    let ground = &game.state().ground;
    let setup = game.setup();
    let at = me.at;
    let topple = |tile: Tile| setup.topple(ground.standing(tile)?, me.seat);
    let is_tower = |&tile: &Tile| {
        ground.standing(tile).is_some_and(|it| towers::is_ammunition(game, it, weakness))
            && !ground.is_fenced(tile)
    };
    let near = at.tile().around(reach).filter(is_tower);
    let choices = near.map(|tower| (tower, Heading::nearest(boss.at - tower.centre())));
    let has_footing = |&(tower, fall): &(Tile, Heading)| {
        if is_clumsy(game, me, boss) {
            return towers::post(game, me, tower, fall).is_some();
        }
        let footing = tower.step(fall.reverse());
        can_pass(game, footing) && ground.standing(footing) != ground.standing(tower)
    };
    let bother = |&(tower, fall): &(Tile, Heading)| {
        let walk = tower.step(fall.reverse()).centre().distance(at)
            + 0.4 * tower.centre().distance(boss.at);
        let punch = topple(tower).map_or(0, |topple| topple.hits);
        let is_current = current == Some(tower)
            || is_clumsy(game, me, boss) && current == towers::post(game, me, tower, fall);
        let is_slow = ground.standing(tower).is_some_and(|it| towers::is_slow(game, it, weakness));
        walk + 0.5 * f32::from(ground.hits_left()[tower]) + LAST_RESORT * f32::from(is_slow)
            - f32::from(punch)
            - 2.0 * f32::from(is_current)
    };
    choices.filter(has_footing).least_by(bother)
}
