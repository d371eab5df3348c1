//! Near the monster, the streets and all on them show through the towers that stand before them.

use super::draw_list::DrawList;
use super::tileset::Tileset;
use crate::rules::sim::Game;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::units::{Point, Tile};
use crate::view::art::{Color, Paint, Sprite};

/// Tiles from the monster at which the effect has faded to nothing.
const REACH: f32 = 9.0;

pub(crate) fn reveal_streets(list: &mut DrawList, tileset: &Tileset, game: &Game) {
    let state = game.state();
    let reach = REACH + state.middle().distance(state.first_monster().at);
    for tile in
        state.middle().tile().around(reach as i32).filter(|&tile| state.ground.is_road(tile))
    {
        let roads = tile.mask(|next| state.ground.is_road(next));
        let street = list.sprite(tileset.road.frame(roads, 0), tile.centre());
        list.air.push(
            street
                .painted(Paint::Hidden(Color::INK, 70))
                .faded(0.7 * clarity(state, tile.centre())),
        );
    }
}

/// How strongly something on the ground at `at` should show through, from 0 to 1.
pub(crate) fn clarity(state: &State, at: Point) -> f32 {
    let nearness = (2.0 - 2.0 * nearest_monster(&state.monsters, at).distance(at) / REACH).min(1.0);
    // Each tile in front, with the least size of building there that hides the ground.
    let screens = [
        (1, 0, 4),
        (0, 1, 4),
        (1, 1, 3),
        (2, 1, 6),
        (1, 2, 6),
        (2, 2, 5),
        (3, 3, 10),
        (4, 4, 12),
        (6, 6, 18),
    ];
    let Tile { x, y } = at.tile();
    let hides = |(east, south, least): (i32, i32, u8)| {
        state
            .ground
            .standing(Tile::new(x + east, y + south))
            .is_some_and(|building| building.size.get() * building.lot.side as u8 >= least)
    };
    if nearness > 0.0 && screens.into_iter().any(hides) { nearness } else { 0.0 }
}

/// The same sprites again, as they show through.
pub(crate) fn reveal(
    list: &mut DrawList,
    sprites: impl Iterator<Item = Sprite>,
    color: Color,
    clarity: f32,
) {
    if clarity > 0.0 {
        list.air.extend(
            sprites.map(|sprite| sprite.painted(Paint::Hidden(color, 110)).faded(0.75 * clarity)),
        );
    }
}
