//! Buildings stand, fade when they hide the monster, rock when hit, and fall.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use glam::Vec2;

use super::draw_list::DrawList;
use super::projection::project;
use super::remains::burn;
use super::tileset::{TALLEST, Tileset, luck};
use crate::rules::content::Size;
use crate::rules::sim::state::{Building, BuildingId, Ground, Monster};
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Heading, Point, Ticks, Tile};
use crate::view::art::{Color, Paint, Rect, Sprite};

/// The opacity of a building that hides the monster, and how much of the way there it goes a tick.
const FADED: f32 = 0.5;
const FADE_STEP: f32 = 0.15;
/// Seconds that a hit rocks a building, and that a fallen one takes to vanish.
const ROCK: f32 = 0.25;
const SINK: f32 = 0.55;
const SHATTER: f32 = 0.12;

#[derive(Default)]
pub(crate) struct Buildings {
    /// How far each has faded, from 0 to 1.
    fades: BTreeMap<BuildingId, f32>,
    blows: BTreeMap<BuildingId, Blow>,
    /// When each that is growing back began to.
    sprouts: BTreeMap<BuildingId, Ticks>,
}

/// The latest hit on a building, for as long as it shows.
struct Blow {
    heading: Heading,
    age: f32,
    /// If it brought the building down sideways, the seconds that the fall takes.
    topple: Option<f32>,
}

impl Buildings {
    pub(crate) fn observe(&mut self, game: &Game, tileset: &Tileset) {
        self.blows.retain(|_, blow| {
            blow.age += Ticks::STEP;
            blow.age < blow.topple.map_or(SINK, |fall| fall + SHATTER)
        });
        self.sprouts.retain(|_, since| (game.state().now - *since).seconds() < SINK);
        for event in game.events() {
            match *event {
                Event::Hit { building, blow, .. } => {
                    self.blows.insert(building.id, Blow { heading: blow, age: 0.0, topple: None });
                }
                Event::Collapsed { building, topples: Some(heading), .. } => {
                    self.blows.insert(
                        building.id,
                        Blow {
                            heading,
                            age: 0.0,
                            topple: Some(game.setup().rules().topple_time.0),
                        },
                    );
                }
                Event::Regrew { building } => {
                    self.sprouts.insert(building.id, game.state().now);
                }
                _ => {}
            }
        }

        let state = game.state();
        for id in state.party().iter().flat_map(|monster| covering(&state.ground, tileset, monster))
        {
            *self.fades.entry(id).or_default() += 2.0 * FADE_STEP;
        }
        self.fades.retain(|_, fade| {
            *fade = (*fade - FADE_STEP).min(1.0);
            *fade > 0.0
        });
    }

    pub(crate) fn draw(&self, list: &mut DrawList, tileset: &Tileset, game: &Game) {
        let ground = &game.state().ground;
        for tile in list.view.tiles(TALLEST) {
            let Some(building) = ground.building_at(tile).filter(|it| it.lot.corner == tile) else {
                continue;
            };
            let Building { id, lot, size, special } = building;
            let (at, hits_left) = (list.view.place(lot.centre()), ground.hits_of(building));
            let frame = match special {
                Some(special) => tileset.special(special, size, hits_left, list.beat(8.0)),
                None => tileset.building(tile, size, hits_left),
            };
            let opacity = 1.0 - (1.0 - FADED) * self.fades.get(&id).unwrap_or(&0.0);
            let paint = if game.is_dark(tile) {
                Paint::Unlit
            } else if special.is_some() {
                Paint::Own
            } else {
                list.access.size_paint(size)
            };
            let grown = self
                .sprouts
                .get(&id)
                .map_or(1.0, |&since| spring((game.state().now - since).seconds() / SINK));
            let whole = Sprite::new(frame, at)
                .painted(paint)
                .hiding()
                .faded(opacity)
                .warped([1.0, grown], 0.0);
            let blow = self.blows.get(&id);
            let whole =
                blow.filter(|_| !list.access.is_calm).map_or(whole, |blow| blow.flash(whole));
            match (blow, hits_left) {
                (None, 0) => ruin(list, tileset, tile, size),
                (None, _) => list.stand(lot.centre(), [whole]),
                (Some(blow), 0) => {
                    list.litter.push(Sprite::new(tileset.rubble(tile, size), at));
                    let height = -frame.bounds.top;
                    match blow.topple {
                        Some(fall) => blow.topple(list, lot.centre(), whole, fall),
                        None => list.stand(lot.centre(), [blow.sink(whole, height)]),
                    }
                }
                (Some(blow), _) => list.stand(lot.centre(), [blow.rock(whole, size)]),
            }
        }
    }
}

/// The buildings that cover more of the monster than its feet.
fn covering(
    ground: &Ground,
    tileset: &Tileset,
    monster: &Monster,
) -> impl Iterator<Item = BuildingId> {
    let near = monster.at.tile().around(4).filter_map(|tile| ground.standing(tile));
    let covers = |&Building { lot, size, .. }: &Building| {
        let offset = project(lot.centre() - monster.at);
        let roof = offset.y + tileset.building(lot.corner, size, size.get()).bounds.top as f32;
        offset.y > 0.0 && offset.x.abs() < 38.0 && roof < -14.0
    };
    near.filter(covers).map(|building| building.id)
}

/// From 0 to 1, overshooting a little on the way.
fn spring(share: f32) -> f32 {
    1.0 + 2.7 * (share - 1.0).powi(3) + 1.7 * (share - 1.0).powi(2) + 0.01
}

/// Rubble stays, and so do the fires in some of it.
fn ruin(list: &mut DrawList, tileset: &Tileset, tile: Tile, size: Size) {
    list.litter.push(Sprite::new(tileset.rubble(tile, size), list.view.place(tile.centre())));
    if (luck(tile) >> 13) % 16 <= u32::from(size.get()).min(3) {
        burn(list, tile.centre() + Vec2::new(-0.1, 0.1), luck(tile));
    }
}

impl Blow {
    /// Which way the blow pushes across the picture.
    fn side(&self) -> f32 {
        project(self.heading.vector()).x.signum()
    }

    fn flash(&self, sprite: Sprite) -> Sprite {
        let glare = 1.0 - self.age / 0.1;
        if glare > 0.0 {
            sprite.painted(Paint::Wash(Color::CREAM, (glare * 200.0) as u8))
        } else {
            sprite
        }
    }

    fn rock(&self, sprite: Sprite, size: Size) -> Sprite {
        let swing = (1.0 - self.age / ROCK).max(0.0) * (self.age / ROCK * 3.0 * PI).cos();
        sprite.warped([1.0; 2], self.side() * swing * 0.3 / f32::from(size.get() + 1))
    }

    /// It sways, and slides down into its own dust.
    fn sink(&self, mut sprite: Sprite, height: i32) -> Sprite {
        let share = self.age / SINK;
        let floor = Rect { bottom: sprite.at.y + 9, ..Rect::EVERYWHERE };
        sprite.at.y += (share * share * (height + 9) as f32) as i32;
        let sway = self.side() * (0.16 * (share * 2.5 * PI).cos() * (1.0 - share) + 0.12 * share);
        sprite.warped([1.0, 1.0 - 0.3 * share], sway).clipped(floor).faded(3.0 - 3.0 * share)
    }

    /// It turns about its foot, faster and faster, until it lies along the ground.
    fn topple(&self, list: &mut DrawList, foot: Point, mut sprite: Sprite, fall: f32) {
        let share = (self.age / fall).min(1.0);
        let lean = 0.15 * share + 0.85 * share.powi(3);
        let lying = Vec2::NEG_Y.angle_to(project(self.heading.vector()));
        sprite.at = list.view.place_above(foot + self.heading.vector() * 0.4 * lean, 0.25 * lean);
        let falling = sprite
            .warped([1.0 - 0.15 * lean, 1.0], lying * lean)
            .faded(1.0 - (self.age - fall) / SHATTER);
        // It comes down on top of what it falls towards.
        list.stand(foot + (self.heading.vector() * 2.0 * lean).max(Vec2::ZERO), [falling]);
    }
}
