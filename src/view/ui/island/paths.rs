//! The paths: stepping stones, the lamps beside them, the gates across them, and secrets' hints.

use std::f64::consts::PI;

use glam::DVec2;

use super::outlook::Island;
use crate::view::art::{Color, Paint, Shape, Sprite, sheet};
use crate::view::iso::{DrawList, Pool};
use crate::view::ui::chart::{Gate, Leg};
use crate::view::ui::widgets::{Icon, icon};

/// Pixels between stones, and between lamps.
const STONE_GAP: f64 = 10.0;
const LAMP_GAP: f64 = 72.0;
/// How far the flourish runs while a stone hops, and while a gate bursts.
const HOP: f64 = 40.0;
const BURST: f64 = 260.0;

impl Island<'_> {
    /// Stones light up in turn, each with a hop, as the flourish passes.
    pub(super) fn draw_stones(&self, list: &mut DrawList, leg: &Leg) {
        for (along, spot) in self.marks(leg, STONE_GAP) {
            let at = self.on_picture(spot);
            let since = self.flourish - leg.opens - along;
            let hop = if (0.0..HOP).contains(&since) { (since / HOP * PI).sin() } else { 0.0 };
            list.light(at, Pool::Tiny, Color::GOLD, hop as f32);
            let frame = sheet("map/stone").frame(u32::from(since >= 0.0), 0);
            list.litter.push(Sprite::new(frame, at.offset(0, (hop * -7.0) as i32)));
        }
    }

    /// Out of town, and behind a path rather than in front of it. They brighten as their path opens.
    pub(super) fn draw_lamps(&self, list: &mut DrawList, leg: &Leg) {
        // The same whichever way the leg runs, for a flourish may turn it round.
        let aside = leg.direction().perp().abs() * DVec2::new(12.0, -8.0);
        let inner = |&(along, _): &(f64, DVec2)| (1.0..leg.length() - 1.0).contains(&along);
        for (along, spot) in self.marks(leg, LAMP_GAP).filter(inner) {
            let foot = spot + aside;
            if leg.is_bridge || self.stops.iter().any(|stop| stop.at.distance(foot) < 44.0) {
                continue;
            }
            let at = self.on_picture(foot);
            self.stand(list, Sprite::new(self.tileset.lamp.frame(0, 0), at));
            let strength = if self.flourish < leg.opens + along { 0.12 } else { 0.3 };
            list.light(at, Pool::Wide, self.tileset.lamplight, strength);
        }
    }

    /// It rattles as the flourish comes, and bursts open. A gate on an unseen path is unseen.
    pub(super) fn draw_gate(&self, list: &mut DrawList, gate: &Gate) {
        if !self.legs.iter().any(|leg| leg.distance(gate.at) < 1.0) {
            return;
        }
        let at = self.on_picture(gate.at);
        let since = self.flourish - gate.opens;
        let rattle = if (-120.0..0.0).contains(&since) { (since.sin() * 2.0) as i32 } else { 0 };
        let frame = sheet("map/gate").frame(u32::from(since >= 0.0), 0);
        list.air.push(Sprite::new(frame, at.offset(rattle, 2)));
        list.air.extend((since < 0.0).then(|| icon(Icon::Padlock, at.offset(rattle, -20))));
        if (0.0..BURST).contains(&since) {
            let share = (since / BURST) as f32;
            let ring = Shape::Ring { radius: 8 + (share.sqrt() * 70.0) as i32, thickness: 3 };
            list.light(at, Pool::Huge, Color::GOLD, 1.0 - share);
            list.air.push(Sprite::shape(ring, at, Paint::Light(Color::GOLD)).faded(1.0 - share));
            list.air.push(Sprite::new(sheet("fx/blast").frame_at(share, 0), at.offset(0, -8)));
        }
    }

    /// A sparkle now and then.
    pub(super) fn draw_hint(&self, list: &mut DrawList, spot: DVec2) {
        let share = (list.time / 2.2).fract() * 2.5;
        if share < 1.0 {
            list.air
                .push(Sprite::new(sheet("map/glint").frame_at(share, 0), self.on_picture(spot)));
        }
    }

    /// Even steps of about `gap` along the part of a leg that is in reach: how far, and where.
    pub(super) fn marks(&self, leg: &Leg, gap: f64) -> impl Iterator<Item = (f64, DVec2)> {
        let steps = (leg.length() / gap).round().max(1.0);
        let gap = (leg.length() / steps).max(1.0);
        let near = leg.along(self.focus);
        let [first, last] =
            [-self.reach, self.reach].map(|by| ((near + by) / gap).clamp(0.0, steps));
        let alongs = (first as i64..=last as i64).map(move |step| step as f64 * gap);
        alongs.map(|along| (along, leg.from + leg.direction() * along))
    }
}
