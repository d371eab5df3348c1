//! The custom city: the player's dials and style, with a goal to suit them.

use super::level_recipe::{LevelRecipe, dials_of, style_at};
use crate::rules::content::{
    CitySource, Content, Dial, Dials, GoalType, Level, Plan, Style, Tier, say,
};
use crate::rules::mapgen::least_destruction;

/// The size at which a planned city has all its districts, and a railway.
const ROOMY: u32 = 48;

/// What the player has asked for. It stays sound whatever becomes of the data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomCity {
    pub dials: Dials,
    /// A place among the styles, counted round and round.
    style: u64,
    /// In place of the `size` dial and the usual crowds.
    pub is_metropolis: bool,
    pub has_fire: bool,
}

impl CustomCity {
    pub fn usual(content: &Content) -> Self {
        let dials = dials_of(content.modes.tier(content.modes.custom.heat));
        let usual = Self { dials, style: 0, is_metropolis: false, has_fire: false };
        usual
            .turned(content, Dial::Size, 0)
            .planned(content, content.modes.custom.plan.unwrap_or_default())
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
        let values = [size, density, level, connections];
        let dials = Dials::planned(values, self.dials.plan(), self.dials.length());
        Self { dials: dials.unwrap_or(self.dials), ..self }
    }

    /// With the plan that is `steps` on.
    pub(crate) fn replanned(self, content: &Content, steps: i32) -> Self {
        self.planned(content, self.dials.plan().turned(steps))
    }

    /// Leaving the grid makes room for districts.
    pub(crate) fn planned(self, content: &Content, plan: Plan) -> Self {
        let leaves_grid = self.dials.plan() == Plan::Grid && plan != Plan::Grid;
        let room = if leaves_grid { ROOMY.saturating_sub(self.dials.get(Dial::Size)) } else { 0 };
        let dials = self.turned(content, Dial::Size, room as i32).dials;
        Self { dials: dials.with_plan(plan), ..self }
    }

    /// With more or fewer rows. Once they match the columns, it stays square.
    pub(crate) fn lengthened(self, content: &Content, steps: i32) -> Self {
        let rows = self.dials.extent().rows.saturating_add(steps) as u32;
        let length = Some(rows.min(content.modes.custom.largest))
            .filter(|&rows| rows != self.dials.get(Dial::Size));
        Self { dials: self.dials.with_length(length).unwrap_or(self.dials), ..self }
    }

    /// With the style that is `steps` on, round the ends.
    pub(crate) fn restyled(self, content: &Content, steps: i32) -> Self {
        let style = (self.style as i64 + i64::from(steps)).rem_euclid(content.styles.len() as i64);
        Self { style: style as u64, ..self }
    }

    /// The dials of the city that will be played.
    pub(crate) fn dials_in_use(self, content: &Content) -> Dials {
        if !self.is_metropolis {
            return self.dials;
        }
        let size = content.modes.metropolis.size;
        let connections = self.dials.get(Dial::Connections).min(size);
        let connected = self.dials.with(Dial::Connections, connections);
        let huge = connected.and_then(|dials| dials.with(Dial::Size, size)?.with_length(None));
        let Ok(huge) = huge else { return self.dials };
        match content.modes.metropolis.plan {
            Some(plan) if self.dials.plan() == Plan::Grid => huge.with_plan(plan),
            _ => huge,
        }
    }

    pub(super) fn level(self, content: &Content, seed: u64) -> Level {
        let mut level = self.recipe(content).finish(content, seed);
        level.mission.fire = self.has_fire;

        if self.is_metropolis {
            let mission = &mut level.mission;
            let crowds = content.modes.metropolis;
            mission.enemies = content.modes.enemies.iter().copied().take(1).collect();
            mission.garrison = if mission.enemies.is_empty() { 0 } else { crowds.garrison };
            mission.pressure = crowds.pressure;
            mission.people = Some(crowds.people);
            mission.cars = Some(crowds.cars);
            mission.max_enemies = Some(crowds.garrison);
            if let (Some(share), CitySource::Generated(blueprint)) = (crowds.share, &level.city) {
                let held = u64::from(least_destruction(blueprint, &content.tuning));
                mission.goal =
                    mission.goal.with_amount((held * u64::from(share) / 100).max(1) as u32);
            }
            level.name = Some(say!(content.text, "mode.metropolis.city"));
        }
        level
    }

    /// It adds no special buildings, so `polterex-mapgen` shows the same city for these dials.
    fn recipe(self, content: &Content) -> LevelRecipe<'_> {
        let modes = &content.modes;
        let destruct_goal = modes.fiercest.destruct_goal;
        LevelRecipe {
            number: 0,
            name: say!(content.text, "mode.custom.city"),
            style: self.style(content),
            dials: self.dials_in_use(content),
            tier: Tier { specials: 0, destruct_goal, ..modes.tier(modes.custom.heat) },
            r#type: GoalType::DESTRUCTION,
            boss: 0,
        }
    }
}
