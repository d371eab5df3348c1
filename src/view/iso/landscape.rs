//! The land: streets, water, parks and their props, and the outskirts that go on for ever.

use super::draw_list::DrawList;
use super::ground_pages::{GroundPages, RIPPLES};
use super::props::{Prop, Stuff, Wreckage};
use super::tileset::{Tileset, luck};
use super::townscape::{self, BEYOND, Townscape};
use crate::rules::content::Style;
use crate::rules::content::city::{City, District, Terrain};
use crate::rules::sim::Game;
use crate::rules::units::{Heading, Point, Tile};
use crate::view::art::{Color, Paint, Sprite};

/// No prop is taller, in pixels.
const TALLEST_PROP: i32 = 55;

/// What a tile holds; the outskirts hold nothing.
pub(crate) type Plot = Option<Terrain>;

pub(super) struct Landscape {
    tileset: Tileset,
    /// Only for a planned city.
    townscape: Option<Townscape>,
    wreckage: Wreckage,
    pages: GroundPages,
    /// Whether it has no props or boats that could be taken for buildings.
    is_bare: bool,
}

impl Landscape {
    pub(super) fn new(city: &City, style: &Style) -> Self {
        Self {
            tileset: Tileset::new(style),
            townscape: city.layout().map(|_| Townscape::new(style)),
            wreckage: Wreckage::default(),
            pages: GroundPages::default(),
            is_bare: false,
        }
    }

    pub(super) fn bare_if(self, is_bare: bool) -> Self {
        Self { is_bare, ..self }
    }

    /// Knocks down the props within `reach` of a place, and returns them.
    pub(super) fn flatten(&mut self, city: &City, centre: Point, reach: f32) -> Vec<Prop> {
        let tiles =
            centre.tile().around(reach as i32 + 1).filter(|&tile| city.extent().contains(tile));
        let near = tiles.filter(|tile| tile.centre().within(reach + 0.5, centre));
        let mut props: Vec<_> = near.filter_map(|tile| self.prop(city, tile)).collect();
        props.retain(|&prop| prop.foot.distance(centre) <= reach && self.wreckage.fell(prop));
        props
    }

    /// If the light on the ground `is_even`, it is drawn as pages, which are loose pictures.
    pub(super) fn draw(&self, list: &mut DrawList, game: &Game, is_even: bool) {
        let city = &game.setup().city;
        if is_even {
            self.pages
                .draw(list, game.blackouts(), |list, tile| self.draw_ground(list, game, tile));
        }
        for tile in list.view.tiles(TALLEST_PROP) {
            if !is_even {
                self.draw_ground(list, game, tile);
            }
            if self.townscape.is_some() && !self.is_bare {
                townscape::draw_boat(list, city, tile);
            }
            if let Some(prop) = self.prop(city, tile) {
                let lamplight = if game.is_dark(tile) { Color(0) } else { self.tileset.lamplight };
                self.wreckage.draw(list, prop, self.paint(game, tile), lamplight);
            }
            if self.is_outskirts(city, tile) {
                self.draw_fence(list, city, tile);
            }
        }
    }

    /// Says whether it is wet.
    fn draw_ground(&self, list: &mut DrawList, game: &Game, tile: Tile) -> bool {
        let city = &game.setup().city;
        let first = list.ground.len();
        let plot = match &self.townscape {
            Some(townscape) => {
                townscape.draw_ground(list, city, tile);
                Some(townscape::terrain_at(city, tile))
            }
            None => {
                draw_plot(list, &self.tileset, tile, |tile| self.plot(city, tile));
                self.plot(city, tile)
            }
        };
        let paint = self.paint(game, tile);
        list.ground[first..].iter_mut().for_each(|ground| ground.paint = paint);
        plot.is_some_and(townscape::is_wet)
    }

    fn paint(&self, game: &Game, tile: Tile) -> Paint {
        if game.is_dark(tile) {
            Paint::Unlit
        } else if self.townscape.is_some() && self.is_outskirts(&game.setup().city, tile) {
            BEYOND
        } else {
            Paint::Own
        }
    }

    /// Whether it is open land beyond the map.
    fn is_outskirts(&self, city: &City, tile: Tile) -> bool {
        match self.townscape {
            _ if city.extent().contains(tile) => false,
            Some(_) => townscape::terrain_at(city, tile) == Terrain::Field,
            None => self.plot(city, tile).is_none(),
        }
    }

    /// In a grid city. Roads and rivers that reach the edge run on beyond it.
    fn plot(&self, city: &City, tile: Tile) -> Plot {
        let edge = city.extent().clamp(tile, 0);
        let coast = self.tileset.coast;
        let is_in_line = edge.x == tile.x || edge.y == tile.y;
        match city.terrain()[edge] {
            terrain if edge == tile => Some(terrain),
            terrain if is_in_line && terrain.is_road() => {
                Some(if coast { Terrain::Bridge } else { terrain })
            }
            terrain if coast || is_in_line && terrain == Terrain::Water => Some(Terrain::Water),
            _ => None,
        }
    }

    fn prop(&self, city: &City, tile: Tile) -> Option<Prop> {
        if self.is_bare && city.terrain().get(tile).is_some_and(|it| !it.is_road()) {
            return None;
        }
        let tileset = &self.tileset;
        if let Some(townscape) = &self.townscape {
            let terrain = townscape::terrain_at(city, tile);
            let is_lit = terrain == Terrain::Bridge
                || city.district(tile).is_some_and(|it| it != District::None);
            if terrain.is_road() && is_lit {
                return Prop::lamp(tileset, tile, townscape::mask(city, tile, Terrain::is_road));
            }
            let (frame, is_tree) = townscape.prop(city, tile)?;
            return Some(Prop::on(tile, frame, if is_tree { Stuff::Tree } else { Stuff::Stall }));
        }
        match self.plot(city, tile) {
            None => Prop::scattered(tile, tileset.outskirts, 4, Stuff::Tree),
            Some(Terrain::Park) => Prop::scattered(tile, tileset.park, 5, Stuff::Tree),
            Some(Terrain::Plaza) => Prop::scattered(tile, tileset.plaza, 5, Stuff::Stall),
            Some(Terrain::Road | Terrain::Bridge) => {
                Prop::lamp(tileset, tile, roads(tile, |next| self.plot(city, next)))
            }
            Some(_) => None,
        }
    }

    /// Marks the city limit, from the outskirts' side.
    fn draw_fence(&self, list: &mut DrawList, city: &City, tile: Tile) {
        for inward in
            Heading::ALL.into_iter().filter(|&inward| city.extent().contains(tile.step(inward)))
        {
            let foot = tile.centre() + inward.vector() * 0.42;
            let runs_along_y = matches!(inward, Heading::East | Heading::West);
            list.plant(self.tileset.fence.frame(runs_along_y.into(), 0), foot);
        }
    }
}

fn roads(tile: Tile, plot: impl Fn(Tile) -> Plot) -> u32 {
    tile.mask(|next| plot(next).is_some_and(Terrain::is_road))
}

/// Draws one tile's ground in a style's own sheets, joined up with its neighbours'.
pub(crate) fn draw_plot(
    list: &mut DrawList,
    tileset: &Tileset,
    tile: Tile,
    plot: impl Fn(Tile) -> Plot,
) {
    let at = list.view.place(tile.centre());
    let luck = luck(tile);
    let is_wet = |tile: Tile| plot(tile).is_some_and(townscape::is_wet);
    let ground = match plot(tile) {
        None => tileset.outskirts.ground.variant(luck),
        Some(Terrain::Park | Terrain::Field) => tileset.park.ground.variant(luck),
        Some(Terrain::Plaza | Terrain::Rail) => tileset.plaza.ground.variant(luck),
        Some(Terrain::Building(_) | Terrain::Special(_) | Terrain::Wall | Terrain::Yard) => {
            tileset.lot.variant(luck)
        }
        Some(Terrain::Road) => tileset.road.frame(roads(tile, &plot), luck),
        Some(Terrain::Water | Terrain::Bridge | Terrain::Pier) => {
            tileset.water.frame(list.beat(RIPPLES), luck)
        }
    };
    list.ground.push(Sprite::new(ground, at));
    if is_wet(tile) {
        list.ground.push(Sprite::new(tileset.shore.frame(tile.mask(|next| !is_wet(next)), 0), at));
        if plot(tile) != Some(Terrain::Water) {
            list.ground.push(Sprite::new(tileset.bridge.frame(roads(tile, &plot), 0), at));
        }
    }
}
