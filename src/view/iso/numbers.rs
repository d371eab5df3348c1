//! The points of a chain, as one number that grows, and damage, floating up from where it was done.

use super::figure::stature;
use super::projection::View;
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Color, Label, Sprite};

const LIFE: f32 = 0.9;
/// Tiles above the ground where they start: clear of the monster's face.
const OVERHEAD: f32 = 2.5;
/// From this many points up, a number is drawn large.
const LARGE: i64 = 800;

#[derive(Default)]
pub(crate) struct Numbers {
    /// The points of the combo that is running. They stay over the monsters until it ends.
    chain: Option<Number>,
    floating: Vec<Number>,
}

struct Number {
    value: i64,
    color: Color,
    at: Point,
    age: f32,
}

impl Numbers {
    pub(crate) fn observe(&mut self, game: &Game) {
        self.floating.retain_mut(|number| {
            number.age += Ticks::STEP;
            number.age < LIFE
        });
        // Over its head, however tall that is.
        let stature = stature(game.state().form);
        let flies =
            game.setup().monster(game.state().first_monster().seat).species.locomotion.flies();
        let rise = 2.9 * (stature - 1.0) + 2.0 * f32::from(flies) * stature.sqrt();
        let middle = game.state().middle() + glam::Vec2::splat(-rise);
        for event in game.events() {
            match *event {
                Event::Scored { points, multiplier, combo: Some(_), .. } if points > 0 => {
                    let value = self.chain.take().map_or(0, |chain| chain.value) + points as i64;
                    let color = if multiplier > 1 { Color::GOLD } else { Color::CREAM };
                    self.chain = Some(Number { value, color, at: middle, age: 0.0 });
                }
                Event::ComboEnded { .. } | Event::Won | Event::Lost => {
                    self.floating.extend(self.chain.take())
                }
                Event::MonsterHurt { at, damage, .. } => {
                    // Beside the chain's number, not under it.
                    let at = at + glam::Vec2::new(0.9, -0.9);
                    let value = -damage.round() as i64;
                    self.floating.push(Number { value, color: Color::DANGER, at, age: 0.0 });
                }
                _ => {}
            }
        }
        if let Some(chain) = &mut self.chain {
            chain.at = middle;
            // The last chain's number would lie under it, and neither could be read.
            self.floating.retain(|number| number.value <= 0);
        }
    }

    pub(crate) fn draw(&self, view: View, sprites: &mut Vec<Sprite>) {
        for number in self.floating.iter().chain(&self.chain) {
            let share = number.age / LIFE;
            let text = format!("{:+}", number.value);
            let at = view.place_above(number.at, OVERHEAD + 0.8 * (1.0 - (1.0 - share).powi(3)));
            let is_small = (0..LARGE).contains(&number.value);
            let label = if is_small { Label::small(&text) } else { Label::large(&text) };
            label
                .color(number.color)
                .centred()
                .faded(4.0 * (1.0 - share))
                .draw(view.on_hud(at), sprites);
        }
    }
}
