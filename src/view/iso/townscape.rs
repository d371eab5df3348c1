//! The ground of a planned city: each district's own, avenues, rails, quays, and the fields beyond.

use super::draw_list::DrawList;
use super::ground_pages::RIPPLES;
use super::rails::track;
use super::tileset::{Tileset, luck, scenery};
use crate::rules::content::Style;
use crate::rules::content::city::{City, District, Lane, Terrain};
use crate::rules::dice::scatter;
use crate::rules::units::{Heading, Tile};
use crate::view::art::{Color, Frame, Paint, Sheet, Sprite, sheet};

/// The row of the fields' sheet that is wild, where the woods grow.
const WILD: u32 = 3;
/// What the land beyond the map is dimmed by.
pub(super) const BEYOND: Paint = Paint::Tint(Color(0xa0_9c_bc));

pub(super) struct Townscape {
    tileset: Tileset,
    /// By district.
    grounds: Vec<Sheet>,
    props: Vec<Sheet>,
    wood: Sheet,
    parking: Sheet,
    beach: Sheet,
    avenue: Sheet,
    avenue_bridge: Sheet,
    lane: Sheet,
    track: Sheet,
    rail: Sheet,
    pier: Sheet,
    quay: Sheet,
}

/// What a tile holds. Beyond the map the water, the roads and the fields go on.
pub(super) fn terrain_at(city: &City, tile: Tile) -> Terrain {
    let extent = city.extent();
    let edge = extent.clamp(tile, 0);
    let terrain = city.terrain()[edge];
    let is_in_line = edge.x == tile.x || edge.y == tile.y;
    let is_at_sea = city.river_mouths().len() as i32 > extent.columns + extent.rows;
    match terrain {
        _ if edge == tile => terrain,
        Terrain::Road | Terrain::Bridge if is_in_line && is_at_sea => Terrain::Bridge,
        Terrain::Road | Terrain::Bridge if is_in_line => terrain,
        Terrain::Water => terrain,
        _ if is_at_sea => Terrain::Water,
        Terrain::Rail if is_in_line => terrain,
        _ => Terrain::Field,
    }
}

/// A bit for each neighbour that `joins`.
pub(super) fn mask(city: &City, tile: Tile, joins: fn(Terrain) -> bool) -> u32 {
    tile.mask(|next| joins(terrain_at(city, next)))
}

pub(super) fn is_wet(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Water | Terrain::Bridge | Terrain::Pier)
}

fn district_at(city: &City, tile: Tile) -> District {
    city.district(tile).unwrap_or(District::None)
}

fn is_paved(district: District) -> bool {
    matches!(district, District::Downtown | District::Old | District::Industry)
}

/// Fields lie in strips of uneven width, each with one crop.
fn crop(tile: Tile) -> u32 {
    let strip = tile.y.div_euclid(4);
    scatter(strip, (tile.x + (scatter(strip, 1) % 6) as i32).div_euclid(6)) % 6
}

fn is_car_park(city: &City, tile: Tile) -> bool {
    let has_cars = matches!(district_at(city, tile), District::Downtown | District::Industry);
    has_cars && scatter(tile.x / 3, tile.y / 3).is_multiple_of(3)
}

impl Townscape {
    pub(super) fn new(style: &Style) -> Self {
        let own = |name: &str| scenery(style, &format!("-land/{name}"));
        let districts = ["downtown", "old", "suburb", "industry", "park"];
        Self {
            tileset: Tileset::new(style),
            grounds: ["field"].into_iter().chain(districts).map(own).collect(),
            props: ["country"]
                .into_iter()
                .chain(districts)
                .map(|it| own(&format!("{it}-prop")))
                .collect(),
            wood: own("wood-prop"),
            parking: own("parking"),
            beach: own("beach"),
            avenue: own("avenue"),
            avenue_bridge: own("avenue-bridge"),
            lane: own("lane"),
            track: own("track"),
            rail: own("rail"),
            pier: own("pier"),
            quay: own("quay"),
        }
    }

    pub(super) fn draw_ground(&self, list: &mut DrawList, city: &City, tile: Tile) {
        let terrain = terrain_at(city, tile);
        let at = list.view.place(tile.centre());
        if is_wet(terrain) {
            self.draw_water(list, city, tile);
        } else {
            list.ground.push(Sprite::new(self.land(city, tile, terrain), at));
        }
        let deck = match terrain {
            Terrain::Bridge => Some(self.road(city, tile, self.avenue_bridge, self.tileset.bridge)),
            Terrain::Pier => Some(self.pier.frame(mask(city, tile, |it| it != Terrain::Water), 0)),
            _ => None,
        };
        let bed = if terrain.is_road() { 1 } else { 2 * u32::from(is_wet(terrain)) };
        let rails = track(city, tile, terrain_at).map(|piece| self.rail.frame(piece, bed));
        list.ground.extend(deck.into_iter().chain(rails).map(|frame| Sprite::new(frame, at)));
    }

    fn land(&self, city: &City, tile: Tile, terrain: Terrain) -> Frame {
        let district = district_at(city, tile);
        let luck = luck(tile);
        // The first of each district's tiles is the plain one.
        let variant = if luck & 4 == 0 { 0 } else { luck };
        match terrain {
            Terrain::Road => {
                let street = match district {
                    District::Old => self.lane,
                    District::None => self.track,
                    _ => self.tileset.road,
                };
                self.road(city, tile, self.avenue, street)
            }
            Terrain::Plaza => self.tileset.plaza.ground.variant(luck),
            _ if is_beach(city, tile, terrain) => self.beach.variant(luck),
            Terrain::Yard if is_car_park(city, tile) => self.parking.variant(luck),
            _ if district == District::None => self.grounds[0].frame(luck, crop(tile)),
            _ => self.grounds[district as usize].frame(variant, 0),
        }
    }

    fn road(&self, city: &City, tile: Tile, avenue: Sheet, street: Sheet) -> Frame {
        let roads = mask(city, tile, Terrain::is_road);
        match city.lane(city.extent().clamp(tile, 0)) {
            Lane::OneWay(heading) => avenue.frame(roads, heading as u32),
            Lane::Junction => avenue.frame(roads, 4),
            Lane::None => street.frame(roads, luck(tile)),
        }
    }

    fn draw_water(&self, list: &mut DrawList, city: &City, tile: Tile) {
        let at = list.view.place(tile.centre());
        let luck = luck(tile);
        list.ground.push(Sprite::new(self.tileset.water.frame(list.beat(RIPPLES), luck), at));
        let shores = mask(city, tile, |it| !is_wet(it));
        if shores > 0 {
            let bank = if quayside(city, tile).is_some() { self.quay } else { self.tileset.shore };
            list.ground.push(Sprite::new(bank.frame(shores, 0), at));
        }
    }

    /// What stands on a tile of open ground, and whether it is a tree.
    pub(super) fn prop(&self, city: &City, tile: Tile) -> Option<(Frame, bool)> {
        let terrain = terrain_at(city, tile);
        let district = district_at(city, tile);
        let luck = luck(tile);
        let own = self.props[district as usize];
        let (props, in_sixteen) = match terrain {
            Terrain::Field | Terrain::Park | Terrain::Yard if is_beach(city, tile, terrain) => {
                return None;
            }
            Terrain::Field if crop(tile) == WILD => (self.wood, 10),
            Terrain::Field => (own, u32::from(luck >> 26 < 24)),
            // Trees would hide the wall.
            Terrain::Park
                if tile.around(2).any(|it| city.terrain().get(it) == Some(&Terrain::Wall)) =>
            {
                return None;
            }
            Terrain::Park => (own, 8),
            Terrain::Yard if !is_car_park(city, tile) => {
                (own, if is_paved(district) { 6 } else { 11 })
            }
            Terrain::Plaza => (self.tileset.plaza.props, 3),
            _ => return None,
        };
        let is_tree = !is_paved(district) && terrain != Terrain::Plaza;
        ((luck >> 16) % 16 < in_sixteen).then(|| (props.variant(luck >> 5), is_tree))
    }
}

fn is_beach(city: &City, tile: Tile, terrain: Terrain) -> bool {
    !terrain.is_built() && !is_paved(district_at(city, tile)) && mask(city, tile, is_wet) > 0
}

/// The side of a tile on which paving lies.
fn quayside(city: &City, tile: Tile) -> Option<Heading> {
    Heading::ALL.into_iter().find(|&side| is_paved(district_at(city, tile.step(side))))
}

/// One is moored on some of the water beside a quay.
pub(super) fn draw_boat(list: &mut DrawList, city: &City, tile: Tile) {
    if terrain_at(city, tile) == Terrain::Water
        && (luck(tile) >> 9).is_multiple_of(5)
        && let Some(side) = quayside(city, tile)
    {
        let boat = sheet("vehicle/boat").frame(luck(tile) >> 3, (side.vector().x != 0.0).into());
        let bob = (list.time * 1.7 + (luck(tile) % 7) as f32).sin().round() as i32;
        let at = list.view.place(tile.centre()).offset(0, bob);
        list.stand(tile.centre(), [Sprite::new(boat, at)]);
    }
}
