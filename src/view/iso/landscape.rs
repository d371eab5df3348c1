//! The land: streets, water, parks and their props, and the outskirts that go on for ever.

use std::collections::BTreeSet;

use super::draw_list::{DrawList, Pool, glow};
use super::tileset::{Land, TALLEST, Tileset, luck};
use crate::rules::mapgen::Terrain;
use crate::rules::sim::Game;
use crate::rules::units::{Grid, Heading, Tile};
use crate::view::art::{Paint, Sprite};

/// What a tile holds; the outskirts hold nothing.
pub(crate) type Plot = Option<Terrain>;

/// Draws the city's land and its surroundings, less the props on `trampled` tiles.
pub(crate) fn draw_landscape(
    list: &mut DrawList,
    tileset: &Tileset,
    game: &Game,
    trampled: &BTreeSet<Tile>,
) {
    let city = game.state().ground.terrain();
    let plot = |tile: Tile| plot_at(city, tileset.coast, tile);
    let unlit = tileset.unlit();
    for tile in list.view.tiles(TALLEST / 2) {
        let (first, is_dark) = (list.ground.len(), game.is_dark(tile));
        draw_plot(
            list,
            if is_dark { &unlit } else { tileset },
            tile,
            plot,
            !trampled.contains(&tile),
        );
        if is_dark {
            list.ground[first..].iter_mut().for_each(|ground| ground.paint = Paint::Unlit);
        }
        if !city.contains(tile) && plot(tile).is_none() {
            fence(list, tileset, tile, city);
        }
    }
}

/// Roads and rivers that reach the edge run on beyond it.
fn plot_at(city: &Grid<Terrain>, coast: bool, tile: Tile) -> Plot {
    let edge = Tile::new(tile.x.clamp(0, city.size() - 1), tile.y.clamp(0, city.size() - 1));
    let is_in_line = edge.x == tile.x || edge.y == tile.y;
    match city[edge] {
        terrain if edge == tile => Some(terrain),
        terrain if is_in_line && terrain.is_road() => {
            Some(if coast { Terrain::Bridge } else { terrain })
        }
        terrain if coast || is_in_line && terrain == Terrain::Water => Some(Terrain::Water),
        _ => None,
    }
}

/// Draws one tile's ground, joined up with its neighbours', and its prop if it `is_furnished`.
pub(crate) fn draw_plot(
    list: &mut DrawList,
    tileset: &Tileset,
    tile: Tile,
    plot: impl Fn(Tile) -> Plot,
    is_furnished: bool,
) {
    let (at, luck, here) = (list.view.place(tile.centre()), luck(tile), plot(tile));
    let mask = |joins: fn(Plot) -> bool| -> u32 {
        (0..).zip(tile.neighbors()).map(|(bit, next)| u32::from(joins(plot(next))) << bit).sum()
    };
    let roads = || mask(|plot| plot.is_some_and(Terrain::is_road));
    let mut open_land = |land: Land, props_in_eight: u32| {
        list.ground.push(Sprite::new(land.ground.variant(luck), at));
        if is_furnished && (luck >> 16) % 8 < props_in_eight {
            let nudged = at.offset((luck >> 20) as i32 % 9 - 4, (luck >> 24) as i32 % 5 - 2);
            list.stand(
                tile.centre(),
                [Sprite::new(land.props.variant(luck >> 5), nudged).hiding()],
            );
        }
    };
    match here {
        None => open_land(tileset.outskirts, 4),
        Some(Terrain::Park) => open_land(tileset.park, PROPS_IN_EIGHT),
        Some(Terrain::Plaza) => open_land(tileset.plaza, PROPS_IN_EIGHT),
        Some(Terrain::Building(_) | Terrain::Special(_)) => {
            list.ground.push(Sprite::new(tileset.lot.variant(luck), at))
        }
        Some(Terrain::Road) => {
            list.ground.push(Sprite::new(tileset.road.frame(roads(), luck), at));
            lamp(list, tileset, tile, roads());
        }
        Some(Terrain::Water | Terrain::Bridge) => {
            let shores = mask(|plot| !matches!(plot, Some(Terrain::Water | Terrain::Bridge)));
            list.ground.push(Sprite::new(tileset.water.frame(list.beat(4.0), luck), at));
            list.ground.push(Sprite::new(tileset.shore.frame(shores, 0), at));
            if here == Some(Terrain::Bridge) {
                list.ground.push(Sprite::new(tileset.bridge.frame(roads(), 0), at));
                lamp(list, tileset, tile, roads());
            }
        }
    }
}

const PROPS_IN_EIGHT: u32 = 5;

/// Whether a tile of the city has a prop that could be trampled.
pub(crate) fn has_prop(city: &Grid<Terrain>, tile: Tile) -> bool {
    matches!(city.get(tile), Some(Terrain::Park | Terrain::Plaza))
        && (luck(tile) >> 16) % 8 < PROPS_IN_EIGHT
}

/// On the far pavement of every third tile of a street, where the fewest roofs hide it.
fn lamp(list: &mut DrawList, tileset: &Tileset, tile: Tile, roads: u32) {
    let side =
        [Heading::North, Heading::West].into_iter().find(|&side| roads >> side as u32 & 1 == 0);
    if let Some(side) = side.filter(|_| (tile.x + tile.y) % 3 == 0) {
        let foot = tile.centre() + side.vector() * 0.44;
        let post = Sprite::new(tileset.lamp.variant(luck(tile)), list.view.place(foot));
        let halo = glow(list.view.place_above(foot, 0.55), Pool::Tiny, tileset.lamplight, 0.3);
        list.stand(foot, [post, halo]);
        list.light(
            list.view.place(tile.centre() + side.vector() * 0.15),
            Pool::Small,
            tileset.lamplight,
            0.35,
        );
    }
}

/// Marks the city limit, from the outskirts' side.
fn fence(list: &mut DrawList, tileset: &Tileset, tile: Tile, city: &Grid<Terrain>) {
    for inward in Heading::ALL.into_iter().filter(|&inward| city.contains(tile.step(inward))) {
        let foot = tile.centre() + inward.vector() * 0.42;
        let runs_along_y = matches!(inward, Heading::East | Heading::West);
        list.stand(
            foot,
            [Sprite::new(tileset.fence.frame(runs_along_y.into(), 0), list.view.place(foot))],
        );
    }
}
