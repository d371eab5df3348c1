//! The flat world laid over its mirror, for tuners: the square bodies and the enemies' routes.

use glam::Vec2;

use super::projection::View;
use crate::rules::sim::Game;
use crate::rules::sim::state::{Car, Enemy, Person, Shell, State};
use crate::rules::units::{Point, Tile};
use crate::view::art::{Color, Sprite};

/// Tiles of each route that are drawn.
const ROUTE: usize = 80;

pub(crate) fn draw_overlay(game: &Game, view: View, sprites: &mut Vec<Sprite>) {
    let state = game.state();
    let tuning = &game.setup().tuning;
    sprites.push(Sprite::block(view.area, Color::INK).faded(0.35));
    let mut body = |at: Point, side: f32, color: Color, opacity: f32| {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let corners = corners.map(|(x, y)| view.place(at + Vec2::new(x, y) * side));
        if view.shows(at) {
            sprites.extend(Sprite::outline(corners, color).map(|side| side.faded(opacity)));
        }
    };
    let is_solid =
        |&tile: &Tile| state.ground.terrain().contains(tile) && !state.ground.is_open(tile);
    view.tiles(0).filter(is_solid).for_each(|tile| body(tile.centre(), 1.0, Color::DIM, 0.45));
    state.people.iter().for_each(|person| body(person.at, 2.0 * Person::HALF, Color::CREAM, 1.0));
    state.traffic.cars.iter().for_each(|car| body(car.at, 2.0 * Car::HALF, Color::GOLD, 1.0));
    state.shells.iter().for_each(|shell| body(shell.at, 2.0 * Shell::HALF, Color::DANGER, 1.0));
    state
        .army
        .enemies
        .iter()
        .for_each(|enemy| body(enemy.at, tuning.enemies[enemy.kind].body, Color::DANGER, 1.0));
    state.party().for_each(|monster| {
        body(monster.at, 2.0 * game.setup().half_body(monster.seat), Color::MINT, 1.0)
    });

    for enemy in &state.army.enemies {
        let mut from = enemy.at;
        let color = if enemy.route.is_empty() { Color::DANGER } else { Color::GOLD };
        for to in route(state, enemy).into_iter().map(Tile::centre) {
            if view.shows(to) {
                sprites.push(Sprite::line(view.place(from), view.place(to), color));
            }
            from = to;
        }
    }
}

/// Its own route if it has one, or else the way down the shared field.
fn route(state: &State, enemy: &Enemy) -> Vec<Tile> {
    if enemy.route.is_empty() {
        std::iter::successors(enemy.berth, |&tile| {
            state.distances.lead(tile, Default::default()).ways(tile, |_| false).next()
        })
        .take(ROUTE)
        .collect()
    } else {
        enemy.berth.into_iter().chain(enemy.route.iter().rev().copied()).collect()
    }
}
