//! The stops: a pad or a tunnel's mouth, the monument behind it, and its badges.

use glam::DVec2;

use super::outlook::Island;
use crate::rules::campaign::NodeState;
use crate::rules::content::{Monument, Site};
use crate::view::art::{Color, Frame, Label, Paint, Pixel, Rect, Sprite, sheet};
use crate::view::iso::{DrawList, Pool, monument_frame};
use crate::view::ui::chart::Stop;
use crate::view::ui::grade::grade_color;
use crate::view::ui::widgets::{Icon, icon, plate};

/// For what belongs to a stop that the marker cannot come to.
pub(crate) const LOCKED: Paint = Paint::Tint(Color(0x9c_98_c0));

/// Where a stop's fort, landmark or fairground stands: on a diagonal, since paths seldom do.
pub(crate) fn monument_foot(stop: &Stop) -> Option<DVec2> {
    let has_one = stop.is_fort || stop.node.boss || matches!(stop.node.site, Some(Site::Bonus(_)));
    (has_one || stop.monument.is_some()).then(|| stop.at + DVec2::new(-28.0, -19.0))
}

impl Island<'_> {
    pub(super) fn draw_stop(&self, list: &mut DrawList, stop: &Stop) {
        let at = self.on_picture(stop.at);
        let state = stop.state_at(self.flourish);
        let paint = if state == NodeState::Locked { LOCKED } else { Paint::Own };
        if state == NodeState::Open {
            self.light_up(list, stop);
        }
        if let Some(foot) = monument_foot(stop) {
            let foot = self.on_picture(foot);
            let monument = match &stop.monument {
                Some(monument) if !stop.is_fort => {
                    miniature(monument, state == NodeState::Beaten, foot)
                }
                _ => Sprite::new(self.monument(stop, state), foot),
            };
            self.stand(list, monument.painted(paint));
        }
        if stop.node.exit().is_some() {
            let mouth = Sprite::new(sheet("map/tunnel").frame(0, 0), at.offset(0, -3));
            return list.air.push(mouth.painted(paint));
        }
        list.air.push(Sprite::new(sheet("map/pad").frame(state as u32, 0), at));
        draw_badge(list, stop, state, at);
        if state == NodeState::Beaten && stop.node.level.is_some() {
            draw_honours(stop, at.offset(0, 16), &mut list.air);
        }
    }

    /// A steady glow, and a flash as it opens.
    fn light_up(&self, list: &mut DrawList, stop: &Stop) {
        let flash = (1.0 - (self.flourish - stop.opens) / 90.0).max(0.0) as f32;
        let color = match stop.node.level {
            Some(_) if stop.node.boss || stop.node.hard => Color::DANGER,
            Some(_) => Color::GOLD,
            None => Color::MINT,
        };
        let strength = 0.25 + 0.08 * (list.time * 3.0).sin() + 0.7 * flash;
        list.light(self.on_picture(stop.at), Pool::Wide, color, strength);
    }

    fn monument(&self, stop: &Stop, state: NodeState) -> Frame {
        let ruin = u32::from(state == NodeState::Beaten);
        match stop.node.site {
            Some(Site::Bonus(kind)) => sheet(&format!("map/{}", kind.name())).frame(0, 0),
            _ if stop.is_fort => sheet("map/fort").frame(ruin, 0),
            _ => sheet("map/landmark").frame(2 * ruin, self.art as u32),
        }
    }
}

/// A level's monument, at the scale of the map.
fn miniature(monument: &Monument, has_fallen: bool, foot: Pixel) -> Sprite {
    let whole = monument_frame(monument, false).bounds;
    let scale = (58.0 / whole.width() as f32).min(66.0 / whole.height() as f32).min(0.5);
    Sprite::new(monument_frame(monument, has_fallen), foot).warped([scale; 2], 0.0)
}

fn draw_badge(list: &mut DrawList, stop: &Stop, state: NodeState, at: Pixel) {
    let bob = (list.time * 3.0).sin().round() as i32;
    let floating = |name| Some(Sprite::new(sheet(name).frame(0, 0), at.offset(0, bob - 10)));
    let flag = Sprite::new(sheet("map/flag").frame(list.beat(8.0), 0), at.offset(11, 1));
    list.air.extend(match state {
        NodeState::Beaten => Some(flag),
        _ if stop.node.boss => floating("map/skull"),
        _ if stop.node.hard => floating("map/hard"),
        NodeState::Locked => Some(icon(Icon::Padlock, at.offset(0, -5))),
        NodeState::Open if stop.node.level.is_none() => floating("ui/fossil"),
        NodeState::Open => None,
    });
}

/// The medals, and beside them the best grade.
fn draw_honours(stop: &Stop, at: Pixel, sprites: &mut Vec<Sprite>) {
    let Some((grade, letter)) = &stop.grade else { return draw_medals(stop.medals, at, sprites) };
    draw_medals(stop.medals, at.offset(-8, 0), sprites);
    let middle = at.offset(16, 0);
    plate(Rect::around(middle, 18, 20), 1.0, sprites);
    Label::large(letter).color(grade_color(*grade)).centred().draw(middle.offset(0, 7), sprites);
}

/// A star for each medal, lit if it has been earned.
fn draw_medals(medals: [bool; 3], at: Pixel, sprites: &mut Vec<Sprite>) {
    plate(Rect::around(at, 31, 11), 1.0, sprites);
    for (x, is_earned) in [-9, 0, 9].into_iter().zip(medals) {
        let color = if is_earned { Color::GOLD } else { Color::PANEL.mix(Color::DIM, 80) };
        Label::small("★").color(color).centred().draw(at.offset(x, 4), sprites);
    }
}
