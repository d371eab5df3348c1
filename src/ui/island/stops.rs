//! The stops: a pad or a tunnel's mouth, the monument behind it, and its badges.

use glam::DVec2;

use super::outlook::Island;
use crate::art::{Color, Frame, Label, Paint, Pixel, Rect, Sprite, sheet};
use crate::campaign::NodeState;
use crate::content::{BonusKind, Site};
use crate::iso::{Pool, Stage};
use crate::ui::chart::Stop;
use crate::ui::widgets::{Icon, icon, plate};

/// For what belongs to a stop that the marker cannot come to.
pub const LOCKED: Paint = Paint::Tint(Color(0x9c_98_c0));

/// Where a stop's fort, landmark or fairground stands: on a diagonal, since paths seldom do.
pub fn monument_foot(stop: &Stop) -> Option<DVec2> {
    let has_one = stop.is_fort || stop.node.boss || matches!(stop.node.site, Some(Site::Bonus(_)));
    has_one.then(|| stop.at + DVec2::new(-28.0, -19.0))
}

impl Island<'_> {
    pub(super) fn draw_stop(&self, stage: &mut Stage, stop: &Stop) {
        let (at, state) = (self.on_picture(stop.at), stop.state_at(self.flourish));
        let paint = if state == NodeState::Locked { LOCKED } else { Paint::Own };
        if state == NodeState::Open {
            self.light_up(stage, stop);
        }
        if let Some(foot) = monument_foot(stop) {
            let monument = Sprite::new(self.monument(stop, state), self.on_picture(foot));
            self.stand(stage, monument.painted(paint));
        }
        if stop.node.exit().is_some() {
            let mouth = Sprite::new(sheet("map/tunnel").frame(0, 0), at.offset(0, -3));
            return stage.air.push(mouth.painted(paint));
        }
        stage.air.push(Sprite::new(sheet("map/pad").frame(state as u32, 0), at));
        draw_badge(stage, stop, state, at);
        if state == NodeState::Beaten && stop.node.level.is_some() {
            draw_medals(stop.medals, at.offset(0, 16), &mut stage.air);
        }
    }

    /// A steady glow, and a flash as it opens.
    fn light_up(&self, stage: &mut Stage, stop: &Stop) {
        let flash = (1.0 - (self.flourish - stop.opens) / 90.0).max(0.0) as f32;
        let color = match stop.node.level {
            Some(_) if stop.node.boss || stop.node.hard => Color::DANGER,
            Some(_) => Color::GOLD,
            None => Color::MINT,
        };
        let strength = 0.25 + 0.08 * (stage.time * 3.0).sin() + 0.7 * flash;
        stage.light(self.on_picture(stop.at), Pool::Wide, color, strength);
    }

    fn monument(&self, stop: &Stop, state: NodeState) -> &'static Frame {
        let ruin = u32::from(state == NodeState::Beaten);
        match stop.node.site {
            Some(Site::Bonus(BonusKind::Puzzle)) => sheet("map/puzzle").frame(0, 0),
            Some(Site::Bonus(BonusKind::Fall)) => sheet("map/fall").frame(0, 0),
            _ if stop.is_fort => sheet("map/fort").frame(ruin, 0),
            _ => sheet("special/landmark").frame(2 * ruin, self.art as u32),
        }
    }
}

fn draw_badge(stage: &mut Stage, stop: &Stop, state: NodeState, at: Pixel) {
    let bob = (stage.time * 3.0).sin().round() as i32;
    let floating = |name| Some(Sprite::new(sheet(name).frame(0, 0), at.offset(0, bob - 10)));
    let flag = Sprite::new(sheet("map/flag").frame(stage.beat(8.0), 0), at.offset(11, 1));
    stage.air.extend(match state {
        NodeState::Beaten => Some(flag),
        _ if stop.node.boss => floating("map/skull"),
        _ if stop.node.hard => floating("map/hard"),
        NodeState::Locked => Some(icon(Icon::Padlock, at.offset(0, -5))),
        NodeState::Open if stop.node.level.is_none() => floating("ui/fossil"),
        NodeState::Open => None,
    });
}

/// A star for each medal, lit if it has been earned.
fn draw_medals(medals: [bool; 3], at: Pixel, sprites: &mut Vec<Sprite>) {
    plate(Rect::around(at, 31, 11), 1.0, sprites);
    for (x, is_earned) in [-9, 0, 9].into_iter().zip(medals) {
        let color = if is_earned { Color::GOLD } else { Color::PANEL.mix(Color::DIM, 80) };
        Label::small("★").color(color).centred().draw(at.offset(x, 4), sprites);
    }
}
