//! Tricks that are a matter of lining things up: towers and kicked cars, with what lies beyond them.

use super::{Chance, Stage};
use crate::rules::bot::duel::Ploy;
use crate::rules::bot::routes::can_pass;
use crate::rules::content::{Casualty, Cause, Form, Topple};
use crate::rules::sim::state::{Building, Enemy};
use crate::rules::units::{Heading, Point, Tile};

/// Tiles within which it looks for a tower or a car.
const NEAR: i32 = 6;

/// Each tower that would land on another or on an enemy, pushed from a side that it can get to.
pub(super) fn topples(stage: Stage<'_>) -> Vec<Chance> {
    let Stage { game, me, .. } = stage;
    let ground = &game.state().ground;
    let setup = game.setup();
    let delay = setup.rules().topple_time.0;
    let [towers, enemies] = [Casualty::Tower, Casualty::Enemy]
        .map(|what| stage.lacking_falls(delay, what, Some(Cause::Topple)));
    if towers.or(enemies).is_none() {
        return Vec::new();
    }
    let mut chances = Vec::new();
    for tile in me.at.tile().around(NEAR).filter(|tile| stage.considers(tile.centre())) {
        let Some(tower) = ground.standing(tile).filter(|it| it.monument.is_none()) else {
            continue;
        };
        let Some(topple) = setup.topple(tower, me.seat) else { continue };
        for fall in
            Heading::ALL.into_iter().filter(|&it| !tower.lot.contains(tile.step(it.reverse())))
        {
            let fells_enough = towers
                .is_some_and(|lacks| dominoes(stage, tower, topple, fall) >= lacks)
                || enemies.is_some_and(|lacks| victims(stage, tower, topple, fall) >= lacks);
            if fells_enough {
                chances.extend(approach(stage, tower, tile, fall));
            }
        }
    }
    chances
}

/// How many towers its landing would fell.
fn dominoes(
    Stage { game, .. }: Stage<'_>,
    tower: Building,
    topple: Topple,
    fall: Heading,
) -> usize {
    let ground = &game.state().ground;
    let tiles = (1..=topple.reach).flat_map(|row| tower.lot.row_beyond(fall, row.into()));
    let struck = tiles.filter_map(|tile| ground.standing(tile));
    struck.filter(|&it| game.setup().topples(it) && ground.hits_of(it) <= topple.hits).count()
}

/// It counts only on those that are standing still.
fn victims(Stage { game, .. }: Stage<'_>, tower: Building, topple: Topple, fall: Heading) -> usize {
    let is_doomed = |enemy: &&Enemy| {
        let kind = game.setup().kind_of(enemy);
        enemy.at == enemy.was
            && enemy.health <= topple.hits.into()
            && topple.covers(tower.lot, fall, enemy.at, kind.body)
    };
    game.state().army.enemies.iter().filter(is_doomed).count()
}

/// A ghost can walk round to any side. A grown monster would brush the tower on the way, so it
/// takes only those that it is already behind.
fn approach(stage: Stage<'_>, tower: Building, tile: Tile, fall: Heading) -> Option<Chance> {
    let Stage { game, me, .. } = stage;
    let setup = game.setup();
    let form = game.state().form();
    let footing = tile.step(fall.reverse());
    let here = me.at.tile();
    let steps = here.steps_to(tile) as i32;
    let ploy = match form {
        Form::Ghost if game.state().ground.is_walkable(footing) => Ploy::Topple(tile, fall),
        Form::Giant | Form::Titan if here.ahead(fall, steps) == tile => Ploy::Push(tile, fall),
        _ => return None,
    };
    let hits = game.state().ground.hits_of(tower).saturating_sub(setup.tramples(form));
    let biting = f32::from(hits.div_ceil(setup.might(form))) * setup.monster(me.seat).swing().0;
    let walking = here.steps_to(footing) as f32 / stage.speed();
    can_pass(game, footing).then_some(Chance { ploy, seconds: walking + biting / 2.0 })
}

/// Each car that, run into from here, would fly into a weak building or an enemy.
pub(super) fn kicks(stage: Stage<'_>) -> Vec<Chance> {
    let Stage { game, me, .. } = stage;
    let state = game.state();
    let rules = &game.setup().rules().cars;
    let [buildings, enemies] = [Casualty::Building, Casualty::Enemy]
        .map(|what| stage.lacking_falls(0.5, what, Some(Cause::Car)) == Some(1));
    if !buildings && !enemies {
        return Vec::new();
    }
    let pays = |car: Point| {
        let way = me.at.towards(car);
        for step in 1..=(2.0 * rules.kick_range) as u32 {
            let at = car + way * step as f32 / 2.0;
            if let Some(building) = state.ground.standing(at.tile()) {
                return buildings && state.ground.hits_of(building) <= rules.kick_hits;
            } else if enemies && state.army.is_claimed(at.tile()) {
                return true;
            }
        }
        false
    };
    let near =
        state.traffic.cars.iter().map(|car| car.at).filter(|at| at.within(NEAR as f32, me.at));
    let open = near.filter(|&at| stage.considers(at) && stage.is_clear_to(at) && pays(at));
    // It flees, so it takes longer to catch than its distance says.
    open.map(|at| Chance { ploy: Ploy::Rush(at), seconds: 2.0 * stage.seconds_to(at) }).collect()
}

impl Stage<'_> {
    /// Whether it could walk straight there without a bite.
    pub(super) fn is_clear_to(self, at: Point) -> bool {
        let ground = &self.game.state().ground;
        let tramples = self.game.setup().tramples(self.game.state().forms[self.me.seat]);
        let looks = (2.0 * at.distance(self.me.at)) as u32 + 1;
        let mut line =
            (1..=looks).map(|look| self.me.at.lerp(at, look as f32 / looks as f32).tile());
        line.all(|tile| can_pass(self.game, tile) && ground.hits_left()[tile] <= tramples)
    }
}
