//! A bystander that hides a monster is cut down to its ground floor, in a small circle round it.
//! What is being attacked never is.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::draw_list::DrawList;
use super::facades::Facades;
use super::figure::stature;
use super::projection::project;
use super::wreck::Volumes;
use crate::rules::content::Form;
use crate::rules::sim::Game;
use crate::rules::sim::state::{Building, BuildingId, Monster};
use crate::view::art::{Bitmap, Color, Shape, Sprite, Subject};
use crate::view::volume::ground_floor;

/// The circle's radius in pixels, and the height of its middle above a ghost's feet.
const RADIUS: f32 = 40.0;
const CHEST: f32 = 22.0;
/// The share of the way that it opens or closes each tick.
const STEP: f32 = 0.12;
/// Dots of a building that are left.
const LEFT: i32 = 5;
/// The pixels from a ghost's feet that must not be hidden.
const BODY: [(i32, i32); 5] = [(0, -16), (0, -30), (0, -44), (-18, -24), (18, -24)];

#[derive(Default)]
pub(super) struct Cutaways(BTreeMap<BuildingId, Cutaway>);

struct Cutaway {
    /// From 0 to 1.
    open: f32,
    ground_floor: Bitmap,
}

impl Cutaways {
    pub(super) fn observe(
        &mut self,
        game: &Game,
        facades: &Facades,
        volumes: &mut Volumes,
        is_attacked: impl Fn(BuildingId) -> bool,
    ) {
        let state = game.state();
        self.0.retain(|&id, cutaway| {
            cutaway.open -= STEP;
            cutaway.open > 0.0 && !is_attacked(id)
        });
        // A grown monster is too large to lose.
        if state.watched_form() != Form::Ghost {
            return;
        }
        for monster in state.party().filter(|monster| !monster.is_aloft()) {
            for building in bystanders(game, facades, monster).filter(|it| !is_attacked(it.id)) {
                let cutaway = self.0.entry(building.id).or_insert_with(|| {
                    let volume = volumes
                        .of(facades.of(game.setup(), building, building.hits), building.lot.side);
                    Cutaway { open: 0.0, ground_floor: ground_floor(&volume, LEFT) }
                });
                cutaway.open = (cutaway.open + 2.0 * STEP).min(1.0);
            }
        }
    }

    /// A building's sprite as its two parts, outside the circles and inside, if it is cut away.
    pub(super) fn cut(
        &self,
        list: &mut DrawList,
        game: &Game,
        building: Building,
        sprite: Sprite,
        bitten: Option<&Arc<Bitmap>>,
    ) -> Option<[Sprite; 2]> {
        let Cutaway { open, ground_floor } = self.0.get(&building.id)?;
        let Shape::Frame(frame) = sprite.shape else { return None };
        let whole = bitten.cloned().unwrap_or_else(|| Arc::new(frame.to_bitmap()));
        let chest = |monster: &Monster| {
            project(monster.at - building.lot.centre())
                - Vec2::Y * CHEST * stature(game.state().watched_form())
        };
        let chests: Vec<_> = game.state().party().map(chest).collect();
        // Pixels inside the nearest circle, which is a little taller than it is wide.
        let depth = |pixel: IVec2| {
            let away = chests
                .iter()
                .map(|&chest| ((pixel.as_vec2() - chest) * Vec2::new(1.0, 0.9)).length());
            RADIUS * open - away.fold(f32::MAX, f32::min)
        };
        let (outside, inside) = whole
            .places()
            .map(|(pixel, own)| match (depth(pixel), ground_floor.pixel(pixel.x, pixel.y)) {
                (..0.0, _) => (own, 0),
                (..1.5, _) if own >> 24 == 255 => (0, own & 0xff << 24 | Color::INK.0),
                (_, 0) => (0, ((own >> 24) / 6) << 24 | own & 0xff_ff_ff),
                (_, floor) => (0, floor),
            })
            .unzip();
        let mut part =
            |pixels| Shape::Frame(list.hold(&Arc::new(Bitmap::of_pixels(whole.bounds, pixels))));
        let inside = Sprite { shape: part(inside), ..sprite }.showing(Subject::Cutaway);
        Some([Sprite { shape: part(outside), ..sprite }, inside])
    }
}

/// The buildings that cover more of a monster than its feet, but for one that it is about to bite.
fn bystanders(game: &Game, facades: &Facades, monster: &Monster) -> impl Iterator<Item = Building> {
    let ground = &game.state().ground;
    let ahead = (monster.at + monster.facing * 0.8).tile();
    let near = monster.at.tile().around(10);
    let near = near.filter_map(|tile| ground.standing(tile).filter(|it| it.lot.corner == tile));
    near.filter(move |&building| {
        let offset = project(building.lot.centre() - monster.at).as_ivec2();
        if offset.y <= 0
            || offset.x.abs() > 24 * building.lot.side + 18
            || building.lot.contains(ahead)
        {
            return false;
        }
        let frame = facades.standing(game.setup(), building, 0.0);
        BODY.iter().any(|&(x, y)| frame.pixel(x - offset.x, y - offset.y) >> 24 == 255)
    })
}
