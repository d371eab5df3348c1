//! The custom city: the player's dials and style, with a goal to suit them.

use super::sketch::{DESTRUCTION, Sketch, dials_of, style_at};
use crate::content::{Content, Dial, Dials, Style, Tier};

/// What the player has asked for. It stays sound whatever becomes of the data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub dials: Dials,
    /// A place among the styles, counted round and round.
    style: u64,
}

impl Order {
    pub fn usual(content: &Content) -> Self {
        let dials = dials_of(content.modes.tier(content.modes.custom.heat));
        Self { dials, style: 0 }.turned(content, Dial::Size, 0)
    }

    pub fn style(self, content: &Content) -> &Style {
        style_at(content, self.style)
    }

    /// With a dial moved by `steps`, as far as it goes. A city that shrinks sheds connections.
    pub fn turned(self, content: &Content, dial: Dial, steps: i32) -> Self {
        let mut values = Dial::ALL.map(|dial| self.dials.get(dial));
        values[dial as usize] = values[dial as usize].saturating_add_signed(steps);
        let [size, density, level, connections] = values;
        let size = size.min(content.modes.custom.largest);
        let connections = if dial == Dial::Size { connections.min(size) } else { connections };
        Self { dials: Dials::new(size, density, level, connections).unwrap_or(self.dials), ..self }
    }

    /// With the style that is `steps` on, round the ends.
    pub fn restyled(self, content: &Content, steps: i32) -> Self {
        let style = (self.style as i64 + i64::from(steps)).rem_euclid(content.styles.len() as i64);
        Self { style: style as u64, ..self }
    }

    /// It adds no special buildings, so `polterex-mapgen` shows the same city for these dials.
    pub(super) fn sketch(self, content: &Content) -> Sketch<'_> {
        let modes = &content.modes;
        let destruct_goal = modes.fiercest.destruct_goal;
        Sketch {
            number: 0,
            name: "Custom city".to_owned(),
            style: self.style(content),
            dials: self.dials,
            tier: Tier { specials: 0, destruct_goal, ..modes.tier(modes.custom.heat) },
            r#type: DESTRUCTION,
            boss: 0,
        }
    }
}
