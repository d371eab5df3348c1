//! The buildings round each level: dim while it is locked, and in ruins once it is beaten.

use glam::DVec2;

use super::outlook::Island;
use super::stops::{LOCKED, monument_foot};
use crate::rules::campaign::NodeState;
use crate::rules::content::Size;
use crate::rules::dice::scatter;
use crate::rules::units::Tile;
use crate::view::art::Sprite;
use crate::view::iso::{DrawList, burn};
use crate::view::ui::chart::Stop;

/// Pixels from a level node to the edge of its town, across and down.
const TOWN: DVec2 = DVec2::new(68.0, 54.0);

impl Island<'_> {
    pub(super) fn towns(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().copied().filter(|stop| stop.node.level.is_some())
    }

    /// Returns whether the tile has one.
    pub(super) fn draw_building(&self, list: &mut DrawList, tile: Tile) -> bool {
        let at = self.view.place(tile.centre());
        let luck = scatter(tile.y, tile.x);
        let spot = self.on_chart(tile);
        let town = self.towns().find(|town| remoteness(town, spot) < 1.0);
        if town.is_none() || self.is_water(tile) {
            return false;
        }
        let building = town.and_then(|town| Some((town, self.size(tile, town, luck)?)));
        let Some((town, size)) = building else { return false };
        let look = |hits_left: u8| Sprite::new(self.tileset.building(tile, size, hits_left), at);
        match town.state_at(self.flourish) {
            NodeState::Locked => self.stand(list, look(size.get()).painted(LOCKED)),
            NodeState::Open => self.stand(list, look(size.get())),
            NodeState::Beaten if luck.is_multiple_of(3) => self.stand(list, look(0)),
            NodeState::Beaten => {
                list.litter.push(Sprite::new(self.tileset.rubble(tile, size), at));
                if luck % 6 == 1 {
                    burn(list, tile.centre(), luck);
                }
            }
        }
        true
    }

    /// Whether something this tall can stand there without covering a path, a pad or a monument.
    pub(super) fn is_clear(&self, spot: DVec2, height: i32) -> bool {
        let is_free = |at: DVec2| {
            let is_far = |foot: DVec2, room| ((foot - at) * DVec2::new(1.0, 1.6)).length() > room;
            let is_off = |stop: &&Stop| {
                is_far(stop.at, 30.0) && monument_foot(stop).is_none_or(|foot| is_far(foot, 34.0))
            };
            self.rights_of_way.iter().all(|leg| leg.distance(at) > 18.0)
                && self.stops.iter().all(is_off)
        };
        (0..(height - 8).max(1)).step_by(6).all(|up| is_free(spot - DVec2::Y * f64::from(up)))
    }

    /// The tallest that suits the level and hides nothing. A town is lower and thinner at its edge.
    fn size(&self, tile: Tile, town: &Stop, luck: u32) -> Option<Size> {
        let is_outlying = remoteness(town, self.on_chart(tile)) > 0.8;
        let wanted = match (luck >> 8) % 2 {
            coin if is_outlying => coin * (town.height / 2 + 1),
            coin => town.height * 2 / 3 + 1 + coin + u32::from(town.node.boss),
        };
        let height = |size: Size| -self.tileset.building(tile, size, size.get()).bounds.top;
        let mut sizes = Size::ALL.into_iter().take(wanted as usize);
        sizes.rfind(|&size| self.is_clear(self.on_chart(tile), height(size)))
    }
}

/// From 0 in the middle of a town to 1 at its edge.
fn remoteness(town: &Stop, spot: DVec2) -> f64 {
    ((town.at - spot) / TOWN).length()
}
