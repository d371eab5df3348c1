//! What a titan's own move has taken: it follows its [`grips`](super::grips), and breaks where it lands.

use glam::Vec2;

use super::crash::CrashKind;
use super::debris::{Breaking, Yard};
use super::grips::{Gripped, Hold, Storey};
use super::manner::Manner;
use super::piece::{Piece, Pose};
use super::site::Site;
use crate::rules::sim::state::{ActiveEffect, Building, Load, MoveStage};
use crate::rules::sim::{Game, Seat};
use crate::rules::units::Point;
use crate::view::art::{Paint, Sprite, Subject};
use crate::view::iso::draw_list::DrawList;
use crate::view::iso::player_markers::ghost_color;
use crate::view::volume::{Cloud, Solid, cut};

/// Pixels by which its picture may lag behind its turning.
const SLACK: f32 = 2.0;
/// The width of its edge, in pixels.
const EDGE: i32 = 3;
/// The share of a throw after which it is clear of its titan.
const CLEARED: f32 = 0.25;
/// Dots a second. What is swung faster than this is soon in sight again.
const FLEETING: f32 = 330.0;
/// The dots of yard and pavement that are left in the ground.
const YARD: i32 = 2;

pub(super) struct Seized {
    site: Site,
    solid: Solid,
    piece: Piece,
    storey: Option<Storey>,
    /// Where it was last held.
    let_go: Pose,
    /// The way that it has been thrown, if it has.
    way: Option<Vec2>,
    seat: Seat,
    is_hidden: bool,
}

impl Seized {
    /// All of it, or each of its storeys from the lowest up if they are being knocked out.
    pub(super) fn all(game: &Game, site: &Site, left: &Solid, yard: &mut Yard<'_>) -> Vec<Self> {
        yard.crashes.push(site.crash(CrashKind::Crack, site.origin()));
        let mut rest = left.layers(YARD..i32::MAX);
        let Some(count) = storeys(game, site.building) else {
            return vec![Self::new(site, rest, None, yard)];
        };
        let thickness = rest.bounds()[1].z as f32 / f32::from(count);
        let slice = |index: u8| {
            let top = if index + 1 < count { thickness * f32::from(index + 1) } else { 9999.0 };
            let [lowest, above] = cut(&rest, top as i32, 1, index.into());
            rest = above;
            Self::new(site, lowest, Some(Storey { index, thickness }), yard)
        };
        (0..count).map(slice).collect()
    }

    fn new(site: &Site, solid: Solid, storey: Option<Storey>, yard: &mut Yard<'_>) -> Self {
        let cloud = Cloud::of(&solid, &site.volume, site.finish);
        let pose = Pose::upright(site.origin() + cloud.pivot);
        let piece = Piece::new(cloud, pose, site.building.dyed_size(), &mut yard.budget);
        Self {
            site: site.clone(),
            solid,
            piece,
            storey,
            let_go: pose,
            way: None,
            seat: Seat::FIRST,
            is_hidden: false,
        }
    }

    /// Says whether it is still whole.
    pub(super) fn advance(&mut self, game: &Game, yard: &mut Yard<'_>) -> bool {
        let state = game.state();
        let building = self.site.building;
        let gripped = Gripped { building, cloud: &self.piece.cloud, storey: self.storey };
        let is_it = |active: &&ActiveEffect| {
            active.load == Some(Load::Building(building))
                && self.storey.is_none_or(|storey| u32::from(storey.index) == active.piece)
        };
        let pose = if let Some(Hold { pose, firmness, seat, is_hidden }) = gripped.hold(game) {
            self.seat = seat;
            self.is_hidden = is_hidden;
            let Pose { at, turn } = self.piece.pose;
            self.let_go =
                Pose { at: at.lerp(pose.at, firmness), turn: turn.slerp(pose.turn, firmness) };
            self.let_go
        } else if let Some(thrown) = state.active_effects.iter().find(is_it) {
            self.way = Some(thrown.direction);
            self.seat = thrown.by;
            let share = thrown.share(state.now);
            self.is_hidden &= share < CLEARED;
            gripped.thrown(thrown, self.let_go, share)
        } else {
            self.land(yard);
            return false;
        };
        self.piece.move_to(pose);
        self.piece.redraw(SLACK, &mut yard.budget);
        true
    }

    fn land(&self, yard: &mut Yard<'_>) {
        let Self { site, solid, piece, way, .. } = self;
        let manner = if way.is_some() { Manner::Landing } else { Manner::Storey };
        let blow = way.unwrap_or_default();
        let velocity = (blow * 70.0).extend(0.0);
        yard.shatter(Breaking { site, solid, pose: piece.origin(), velocity, manner, blow });
    }

    /// Where it is, if its titan should fade to show it.
    pub(super) fn spectacle(&self) -> Option<Point> {
        (self.is_hidden && self.piece.velocity().length() < FLEETING).then(|| self.piece.point())
    }

    /// Larger for what is nearer. The storeys of one tower are alike in it.
    pub(super) fn nearness(&self) -> f32 {
        let is_stacked = self.storey.is_some() && self.way.is_none();
        let footing = if is_stacked { self.site.building.lot.centre() } else { self.piece.point() };
        footing.0.element_sum()
    }

    /// It is over the city, with an edge in its titan's colour, or it would be lost among the others.
    pub(super) fn draw(&self, list: &mut DrawList, blend: f32) {
        let Some(sprite) = self.piece.sprite(list, blend) else { return };
        let wash = Paint::Wash(ghost_color(self.seat), u8::MAX);
        let edge = [(-EDGE, 0), (EDGE, 0), (0, -EDGE), (0, EDGE)].map(|(across, down)| {
            let moved = Sprite { at: sprite.at.offset(across, down), ..sprite };
            moved.painted(wash).showing(Subject::Effect)
        });
        let parts = edge.into_iter().chain([sprite]);
        if self.is_hidden {
            list.stand(self.piece.point(), parts);
        } else {
            list.air.extend(parts);
        }
        self.piece.draw_shadow(list);
    }
}

/// How many storeys a building is cut into, if a titan is knocking them out.
fn storeys(game: &Game, building: Building) -> Option<u8> {
    let state = game.state();
    let knocker = state.monsters.iter().find(|monster| {
        let stage = &state.moves[monster.seat].stage;
        matches!(stage, Some(MoveStage::Knocking { tower, .. }) if *tower == building)
    })?;
    Some(game.setup().titan_move(knocker.seat, state.forms[knocker.seat])?.count)
}
