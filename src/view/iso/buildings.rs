//! Buildings as they stand: whole, bitten, burning, or cut away round a monster.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use glam::Vec2;

use super::cutaway::Cutaways;
use super::draw_list::DrawList;
use super::facades::Facades;
use super::flames::{draw_blaze, scorched};
use super::projection::{View, project};
use super::remains::burn;
use super::tileset::{TALLEST, luck};
use super::wreck::{RUINED, Wrecker};
use crate::rules::content::Style;
use crate::rules::sim::state::{Building, BuildingId};
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Heading, Lot, Point, Seconds, Ticks};
use crate::view::art::{Color, Paint, Shape, Sprite, Subject, sheet};

/// Seconds that a hit rocks a building, and that a new one takes to spring up.
const ROCK: f32 = 0.25;
const SPROUT: f32 = 0.55;
/// It keeps its own light and shade, so that it is not flat.
const FROZEN: Paint = Paint::Dye(Color::FROST, 110);
/// A building counts as under attack for this long after a hit.
const ATTACKED: Seconds = Seconds(2.0);

pub(crate) struct Buildings {
    pub facades: Facades,
    pub wrecker: Wrecker,
    cutaways: Cutaways,
    /// When each that is under attack was last hit, and which way.
    blows: BTreeMap<BuildingId, (Ticks, Heading)>,
    /// When each that is growing back began to.
    pub sprouts: BTreeMap<BuildingId, Ticks>,
    /// What a bonus game has marked some with.
    pub paints: BTreeMap<BuildingId, Paint>,
}

impl Buildings {
    pub(crate) fn new(style: &Style, seed: u64) -> Self {
        Self {
            facades: Facades::new(style),
            wrecker: Wrecker::new(seed),
            cutaways: Cutaways::default(),
            blows: BTreeMap::new(),
            sprouts: BTreeMap::new(),
            paints: BTreeMap::new(),
        }
    }

    /// The camera is on `focus`.
    pub(crate) fn observe(&mut self, game: &Game, focus: Point, zoom: f32) {
        let now = game.state().now;
        self.blows.retain(|_, (since, _)| now - *since < ATTACKED.ticks());
        self.sprouts.retain(|_, since| (now - *since).seconds() < SPROUT);
        for event in game.events() {
            match *event {
                Event::Hit { building, blow, .. } => {
                    _ = self.blows.insert(building.id, (now, blow))
                }
                // What was falling goes, and older heaps give way to their baked rubble.
                Event::TakenBack => self.wrecker = Wrecker::new(game.setup().seed),
                Event::Regrew { building } => _ = self.sprouts.insert(building.id, now),
                _ => {}
            }
        }
        self.wrecker.observe(game, &self.facades, focus, zoom);
        let is_attacked = |id| self.blows.contains_key(&id);
        self.cutaways.observe(game, &self.facades, &mut self.wrecker.damage.volumes, is_attacked);
    }

    /// The tall buildings that are falling, and the monuments that are being fought.
    pub(super) fn spectacles(&self, game: &Game) -> impl Iterator<Item = Point> {
        let monuments = game.setup().city.layout().into_iter().flat_map(|it| &it.monuments);
        let standing = monuments.filter_map(|(lot, _)| game.state().ground.standing(lot.corner));
        let fought = standing.filter(|it| self.blows.contains_key(&it.id));
        fought.map(|it| it.lot.centre()).chain(self.wrecker.spectacles())
    }

    pub(crate) fn draw(&self, list: &mut DrawList, game: &Game, blend: f32) {
        let ground = &game.state().ground;
        let first = list.litter.len();
        for tile in list.view.widened(24 * Lot::WIDEST + 60).tiles(TALLEST) {
            match ground.building_at(tile).filter(|it| it.lot.corner == tile) {
                Some(building)
                    if ground.hits_of(building) > 0 && !self.wrecker.has_felled(building.id)
                        || self.wrecker.is_waiting(building.id) =>
                {
                    self.draw_standing(list, game, building)
                }
                Some(building) => self.draw_ruin(list, game, building),
                None => {}
            }
        }
        self.wrecker.draw(list, blend);
        if game.blackouts() > 0 {
            darken_ruins(&mut list.litter[first..], list.view, game);
        }
    }

    fn draw_standing(&self, list: &mut DrawList, game: &Game, building: Building) {
        let state = game.state();
        let Building { id, lot, .. } = building;
        let at = list.view.place(lot.centre());
        let whole = self.facades.standing(game.setup(), building, list.time);
        if !list.view.area.grown(24).meets(whole.bounds.moved(at)) {
            return;
        }
        let bitten = self.wrecker.picture(id);
        let is_frozen = self.wrecker.is_frozen(id);
        let paint = match scorched(state, building, list.time) {
            _ if let Some(&paint) = self.paints.get(&id) => paint,
            _ if is_frozen => FROZEN,
            Some(paint) => paint,
            None if game.is_dark(lot.corner) => Paint::Unlit,
            None => building.dyed_size().map_or(Paint::Own, |size| list.access.size_paint(size)),
        };
        let grown = self
            .sprouts
            .get(&id)
            .map_or(1.0, |&since| spring((state.now - since).seconds() / SPROUT));
        let frame = bitten.map_or(whole, |picture| list.hold(picture));
        let mut sprite = Sprite::new(frame, at)
            .painted(paint)
            .hiding()
            .showing(Subject::Building)
            .warped([1.0, grown], 0.0);
        if let Some(&(since, heading)) = self.blows.get(&id) {
            let share = ((state.now - since).seconds() / ROCK).min(1.0);
            let swing =
                project(heading.vector()).x.signum() * (1.0 - share) * (share * 3.0 * PI).cos();
            sprite.at.x += (2.5 * swing * list.access.shake) as i32;
        }
        match self.cutaways.cut(list, game, building, sprite, bitten) {
            Some(parts) => list.stand(lot.centre(), parts),
            None => list.stand(lot.centre(), [sprite]),
        }
        if is_frozen {
            let foot = lot.centre() + Vec2::splat(lot.side as f32 * 0.35);
            list.plant(sheet("monument/frost").variant(luck(lot.corner)), foot);
        }
        if let Some(blaze) = state.fires.blazes.get(&id) {
            draw_blaze(list, state, blaze, -whole.bounds.top);
        }
    }

    fn draw_ruin(&self, list: &mut DrawList, game: &Game, building: Building) {
        let lot = building.lot;
        if !list.view.shows(lot.centre()) {
            return;
        }
        if !self.wrecker.has_ruin(building) {
            let rubble = list.sprite(self.facades.ruin(game.setup(), building), lot.centre());
            list.litter.push(rubble.painted(Paint::Tint(RUINED)).showing(Subject::Ruin));
        }
        // Where fire is real, none is only for show.
        if !game.setup().mission.fire
            && !game.state().is_flooded(lot.corner)
            && (luck(lot.corner) >> 13) % 40 < u32::from(building.size.get()).min(2)
        {
            burn(list, lot.centre() + Vec2::new(-0.1, 0.1), luck(lot.corner));
        }
    }
}

/// Or they would outshine what stands in a blackout.
fn darken_ruins(litter: &mut [Sprite], view: View, game: &Game) {
    for sprite in litter.iter_mut().filter(|sprite| sprite.subject == Subject::Ruin) {
        let Shape::Frame(frame) = sprite.shape else { continue };
        if game.is_dark(view.point(frame.bounds.moved(sprite.at).centre()).tile()) {
            let tint = if let Paint::Tint(tint) = sprite.paint { tint } else { Color::WHITE };
            sprite.paint = Paint::Tint(tint.times(Color::MOONLIGHT));
        }
    }
}

/// From 0 to 1, overshooting a little on the way.
fn spring(share: f32) -> f32 {
    1.0 + 2.7 * (share - 1.0).powi(3) + 1.7 * (share - 1.0).powi(2) + 0.01
}
