//! Trees, lamps, fences and stalls. They are only for show, and break underfoot.

use std::collections::BTreeSet;

use super::draw_list::{DrawList, Pool, glow};
use super::tileset::{Land, Tileset, luck};
use crate::rules::units::{Heading, Point, Tile};
use crate::view::art::{Color, Frame, Paint, sheet};

/// What one is made of. In this order, they are the rows of the wreckage's sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stuff {
    Tree,
    Stall,
    Lamp,
}

#[derive(Clone, Copy)]
pub(super) struct Prop {
    pub frame: Frame,
    pub stuff: Stuff,
    pub foot: Point,
}

impl Stuff {
    pub(super) fn color(self) -> Color {
        [Color(0x7a_a0_70), Color(0xc8_a0_78), Color(0xff_e0_a0)][self as usize]
    }
}

impl Prop {
    /// A little off the middle of its tile.
    pub(super) fn on(tile: Tile, frame: Frame, stuff: Stuff) -> Self {
        let off = |shift: u32| ((luck(tile) >> shift) % 9) as f32 / 48.0 - 4.0 / 48.0;
        Self { frame, stuff, foot: tile.centre() + glam::Vec2::new(off(20), off(24)) }
    }

    /// On this many tiles in eight of a kind of land.
    pub(super) fn scattered(tile: Tile, land: Land, in_eight: u32, stuff: Stuff) -> Option<Self> {
        ((luck(tile) >> 16) % 8 < in_eight)
            .then(|| Self::on(tile, land.props.variant(luck(tile) >> 5), stuff))
    }

    /// On the far pavement of every third tile of a street, where the fewest roofs hide it.
    pub(super) fn lamp(tileset: &Tileset, tile: Tile, roads: u32) -> Option<Self> {
        let side =
            [Heading::North, Heading::West].into_iter().find(|&side| roads >> side as u32 & 1 == 0);
        if (tile.x + tile.y) % 3 != 0 {
            return None;
        }
        let foot = tile.centre() + side?.vector() * 0.44;
        Some(Self { frame: tileset.lamp.variant(luck(tile)), stuff: Stuff::Lamp, foot })
    }

    /// A lamp sheds `light`.
    pub(super) fn draw(self, list: &mut DrawList, paint: Paint, light: Color) {
        let sprite = list.sprite(self.frame, self.foot).painted(paint);
        if self.stuff != Stuff::Lamp {
            return list.stand(self.foot, [sprite.hiding()]);
        }
        let bulb = glow(list.view.place_above(self.foot, 0.55), Pool::Tiny, light, 0.3);
        list.stand(self.foot, [sprite, bulb]);
        let pool = self.foot.lerp(self.foot.tile().centre(), 0.66);
        list.light(list.view.place(pool), Pool::Small, light, 0.35);
    }
}

/// The tiles whose prop has been knocked down.
#[derive(Default)]
pub(super) struct Wreckage(BTreeSet<Tile>);

impl Wreckage {
    /// Says whether it was still standing.
    pub(super) fn fell(&mut self, prop: Prop) -> bool {
        self.0.insert(prop.foot.tile())
    }

    pub(super) fn draw(&self, list: &mut DrawList, prop: Prop, paint: Paint, light: Color) {
        let tile = prop.foot.tile();
        if self.0.contains(&tile) {
            let frame = sheet("wreckage/small").frame(luck(tile), prop.stuff as u32);
            list.litter.push(list.sprite(frame, prop.foot));
        } else {
            prop.draw(list, paint, light);
        }
    }
}
