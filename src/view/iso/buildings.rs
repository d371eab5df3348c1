//! Buildings stand, fade when they hide a monster, fall, and lie where they fell.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::blow::{Blow, SINK, leaning};
use super::draw_list::DrawList;
use super::facades::Facades;
use super::figure::stature;
use super::flames::{draw_blaze, scorched};
use super::projection::project;
use super::remains::burn;
use super::tileset::{TALLEST, luck};
use crate::rules::content::EffectKind;
use crate::rules::content::Style;
use crate::rules::sim::state::{Building, BuildingId, Monster};
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Heading, Lot, Ticks};
use crate::view::art::{Color, Label, Paint, Rect, Sprite, sheet};

/// A building that hides a monster becomes a flat shape of this colour and opacity, since
/// half-seen windows are only noise. It goes this much of the way there each tick.
const VEIL: Color = Color(0x8c_84_b8);
const FADED: f32 = 0.3;
const FADE_STEP: f32 = 0.15;
/// The pixels from a monster's feet that must not be hidden.
const BODY: [(i32, i32); 7] =
    [(0, -14), (0, -30), (0, -46), (-20, -18), (20, -18), (-34, -8), (34, -8)];
const ICE: Color = Color(0xb8_e4_ff);
/// A fallen tower lies under this.
const DUST: Paint = Paint::Wash(Color(0x74_6c_84), 60);

pub(crate) struct Buildings {
    pub facades: Facades,
    /// How far each has faded, from 0 to 1.
    fades: BTreeMap<BuildingId, f32>,
    blows: BTreeMap<BuildingId, Blow>,
    /// When each that is growing back began to.
    sprouts: BTreeMap<BuildingId, Ticks>,
    /// The towers that have toppled, and which way.
    fallen: BTreeMap<BuildingId, Heading>,
    frozen: BTreeSet<BuildingId>,
}

impl Buildings {
    pub(crate) fn new(style: &Style) -> Self {
        Self {
            facades: Facades::new(style),
            fades: BTreeMap::new(),
            blows: BTreeMap::new(),
            sprouts: BTreeMap::new(),
            fallen: BTreeMap::new(),
            frozen: BTreeSet::new(),
        }
    }

    pub(crate) fn observe(&mut self, game: &Game) {
        self.blows.retain(|_, blow| blow.grow_older());
        self.sprouts.retain(|_, since| (game.state().now - *since).seconds() < SINK);
        game.events().iter().for_each(|&event| self.note(event, game));

        let party = game.state().party().filter(|monster| !monster.is_aloft());
        for id in BTreeSet::from_iter(party.flat_map(|monster| self.covering(game, monster))) {
            *self.fades.entry(id).or_default() += 2.0 * FADE_STEP;
        }
        self.fades.retain(|_, fade| {
            *fade = (*fade - FADE_STEP).min(1.0);
            *fade > 0.0
        });
    }

    fn note(&mut self, event: Event, game: &Game) {
        let blow = |building: Building, heading, topple| Blow {
            heading,
            lot: building.lot,
            age: 0.0,
            topple,
        };
        match event {
            Event::Hit { building, blow: heading, .. } => {
                self.blows.insert(building.id, blow(building, heading, None));
            }
            Event::Collapsed { building, topples: Some(heading), .. } => {
                self.blows.insert(
                    building.id,
                    blow(building, heading, Some(game.setup().rules().topple_time.0)),
                );
                self.fallen.insert(building.id, heading);
            }
            // A wheel or a rocket leaves in one piece, so there is nothing to sink.
            Event::Collapsed { building, .. } if departs(game, building) => {
                self.blows.remove(&building.id);
            }
            // What burns down was not hit.
            Event::Collapsed { building, .. } => {
                self.blows.entry(building.id).or_insert(blow(building, Heading::East, None));
            }
            Event::Uprooted { building } => {
                self.blows.remove(&building.id);
            }
            Event::Frozen { building } => {
                self.frozen.insert(building.id);
            }
            Event::Regrew { building } => {
                self.sprouts.insert(building.id, game.state().now);
                self.fallen.remove(&building.id);
                self.frozen.remove(&building.id);
            }
            _ => {}
        }
    }

    /// The buildings that cover more of the monster than its feet.
    fn covering(&self, game: &Game, monster: &Monster) -> impl Iterator<Item = BuildingId> {
        let ground = &game.state().ground;
        let near = monster.at.tile().around(10);
        let near = near.filter_map(|tile| ground.standing(tile).filter(|it| it.lot.corner == tile));
        let stature = stature(game.state().form);
        let covers = move |&building: &Building| {
            let offset = project(building.lot.centre() - monster.at).as_ivec2();
            let frame = || self.facades.standing(game.setup(), building, building.hits, 0.0);
            offset.y > 0
                && offset.x.abs() < 24 * building.lot.side + 34
                && BODY.iter().any(|&(x, y)| {
                    frame().pixel(x - offset.x, (y as f32 * stature) as i32 - offset.y) >> 24 == 255
                })
        };
        near.filter(covers).map(|building| building.id)
    }

    pub(crate) fn draw(&self, list: &mut DrawList, game: &Game) {
        let ground = &game.state().ground;
        let mut lying = Vec::new();
        for tile in list.view.widened(24 * Lot::WIDEST + 60).tiles(TALLEST) {
            match ground.building_at(tile).filter(|it| it.lot.corner == tile) {
                Some(building) if ground.hits_of(building) > 0 => {
                    self.draw_standing(list, game, building)
                }
                Some(building) => lying.extend(self.draw_fallen(list, game, building)),
                None => {}
            }
        }
        list.litter.extend(lying.into_iter().flat_map(|tower| tower.outlined(Color::INK)));
    }

    fn draw_standing(&self, list: &mut DrawList, game: &Game, building: Building) {
        let state = game.state();
        let Building { id, lot, .. } = building;
        let at = list.view.place(lot.centre());
        let hits_left = state.ground.hits_of(building);
        let is_frozen = self.frozen.contains(&id);
        let shown_hits = if is_frozen { building.hits } else { hits_left };
        let frame = self.facades.standing(game.setup(), building, shown_hits, list.time);
        if !list.view.area.grown(24).meets(frame.bounds.moved(at)) {
            return;
        }
        let fade = self.fades.get(&id).copied().unwrap_or(0.0);
        let paint = match scorched(state, building, list.time) {
            _ if fade > 0.0 => Paint::Wash(VEIL, (fade * 190.0) as u8),
            _ if is_frozen => Paint::Wash(ICE, 150),
            Some(paint) => paint,
            None if game.is_dark(lot.corner) => Paint::Unlit,
            None if building.special.is_some() || building.is_wall => Paint::Own,
            None => list.access.size_paint(building.size),
        };
        let grown = self
            .sprouts
            .get(&id)
            .map_or(1.0, |&since| spring((state.now - since).seconds() / SINK));
        let mut sprite = Sprite::new(frame, at)
            .painted(paint)
            .hiding()
            .faded(1.0 - (1.0 - FADED) * fade)
            .warped([1.0, grown], 0.0);
        if let Some(blow) = self.blows.get(&id) {
            sprite = blow.rock(
                if list.access.is_calm { sprite } else { blow.flash(sprite) },
                building.size.get(),
            );
        }
        if fade > 0.0 {
            draw_footing(list, lot, fade);
        }
        list.stand(lot.centre(), [sprite]);
        if is_frozen {
            let foot = lot.centre() + Vec2::splat(lot.side as f32 * 0.35);
            list.plant(sheet("monument/frost").variant(luck(lot.corner)), foot);
        }
        if let Some(blaze) = state.fires.blazes.get(&id) {
            draw_blaze(list, state, blaze, -frame.bounds.top);
        }
        if building.hits > 7 && self.blows.contains_key(&id) {
            draw_strength(list, game, building);
        }
    }

    /// Returns the tower as it lies, which goes over all rubble.
    fn draw_fallen(&self, list: &mut DrawList, game: &Game, building: Building) -> Option<Sprite> {
        let Building { id, lot, size, .. } = building;
        let at = list.view.place(lot.centre());
        list.litter.push(Sprite::new(self.facades.ruin(game.setup(), building), at));
        // What topples keeps its shape.
        let hits_left = if self.fallen.contains_key(&id) { building.hits - 1 } else { 0 };
        let frame = || self.facades.standing(game.setup(), building, hits_left, 0.0);
        match self.blows.get(&id) {
            Some(blow @ Blow { topple: Some(fall), .. }) => {
                blow.topple(list, Sprite::new(frame(), at).hiding(), *fall)
            }
            Some(blow) => {
                let sprite = Sprite::new(frame(), at).hiding();
                let sprite = if list.access.is_calm { sprite } else { blow.flash(sprite) };
                list.stand(lot.centre(), [blow.sink(sprite, -frame().bounds.top)]);
            }
            None => {
                // Where fire is real, none is only for show.
                if !game.setup().mission.fire
                    && (luck(lot.corner) >> 13) % 24 <= u32::from(size.get()).min(2)
                {
                    burn(list, lot.centre() + Vec2::new(-0.1, 0.1), luck(lot.corner));
                }
                let tower = |&heading: &Heading| {
                    leaning(list.view, Sprite::new(frame(), at), lot, heading, 1.0)
                };
                return self.fallen.get(&id).map(|heading| tower(heading).painted(DUST));
            }
        }
        None
    }
}

fn departs(game: &Game, building: Building) -> bool {
    let mut effects = game.setup().monument(building).into_iter().flat_map(|it| &it.effects);
    effects.any(|effect| matches!(effect.does, EffectKind::Roll | EffectKind::Launch))
}

/// The lot of a faded building, so that the player still knows what is in the way.
fn draw_footing(list: &mut DrawList, lot: Lot, fade: f32) {
    let half = lot.side as f32 / 2.0 - 0.06;
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let corners = corners.map(|(x, y)| list.view.place(lot.centre() + Vec2::new(x, y) * half));
    list.litter.extend(Sprite::outline(corners, Color::CREAM).map(|side| side.faded(0.7 * fade)));
}

/// What is left of a building that takes more hits than can be told from its three pictures.
fn draw_strength(list: &mut DrawList, game: &Game, building: Building) {
    let at = list.view.place(building.lot.centre()).offset(0, 12 * building.lot.side + 6);
    let bar = Rect::around(at, 16 + 8 * building.lot.side, 3);
    let left =
        bar.width() * i32::from(game.state().ground.hits_of(building)) / i32::from(building.hits);
    let monument = game.setup().monument(building);
    let color = if monument.is_some() { Color::GOLD } else { Color::CREAM };
    list.air.extend([
        Sprite::block(bar.grown(1), Color::INK),
        Sprite::block(Rect { right: bar.left + left.max(1), ..bar }, color),
    ]);
    if let Some(monument) = monument {
        let name =
            game.setup().city.names().of_monument(building.lot.corner).unwrap_or(&monument.name);
        Label::small(name).color(color).centred().draw(at.offset(0, 13), &mut list.air);
    }
}

/// From 0 to 1, overshooting a little on the way.
fn spring(share: f32) -> f32 {
    1.0 + 2.7 * (share - 1.0).powi(3) + 1.7 * (share - 1.0).powi(2) + 0.01
}
