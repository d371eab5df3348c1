//! The name and strength of the monument that is being fought, at the top.

use super::widgets::{bar, casing, share_of};
use crate::rules::sim::state::Building;
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Seconds, Ticks};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};

/// It stays for this long after a blow, and after the last.
const FIGHT: Seconds = Seconds(4.0);
const FALLEN: Seconds = Seconds(0.5);
const WIDTH: i32 = 96;

#[derive(Default)]
pub(super) struct MonumentBar(Option<Fight>);

struct Fight {
    building: Building,
    until: Ticks,
    /// Where its strength stood before it last dropped, from 0 to 1.
    trail: f32,
}

impl MonumentBar {
    pub(super) fn observe(&mut self, game: &Game) {
        let now = game.state().now;
        self.0.take_if(|fight| now >= fight.until);
        for event in game.events() {
            if let Event::Hit { building, by: Some(_), .. } = *event
                && building.monument.is_some()
            {
                let same = self.0.take().filter(|fight| fight.building.id == building.id);
                let trail = same.map_or(0.0, |fight| fight.trail);
                self.0 = Some(Fight { building, until: now + FIGHT.ticks(), trail });
            }
        }
        if let Some(fight) = &mut self.0 {
            let strength = strength(game, fight.building);
            fight.trail = (fight.trail - 0.006).max(strength);
            if strength == 0.0 {
                fight.until = fight.until.min(now + FALLEN.ticks());
            }
        }
    }

    pub(super) fn draw(&self, game: &Game, area: Rect, sprites: &mut Vec<Sprite>) {
        let Some(Fight { building, trail, .. }) = self.0 else { return };
        let Some(monument) = game.setup().monument(building) else { return };
        let names = game.setup().city.names();
        let name = names.of_monument(building.lot.corner).unwrap_or(&monument.name).to_uppercase();
        let label = Label::small(&name).color(Color::GOLD).within(area.width() - 330).centred();
        label.draw(Pixel::new(area.centre().x, 13), sprites);
        let well = Rect::new(area.centre().x - WIDTH / 2, 18, WIDTH, 5);
        casing(well, sprites);
        sprites.push(Sprite::block(share_of(well, trail), Color::CREAM));
        sprites.extend(bar(share_of(well, strength(game, building)), Color::GOLD));
    }
}

fn strength(game: &Game, building: Building) -> f32 {
    f32::from(game.state().ground.hits_of(building)) / f32::from(building.hits.max(1))
}
