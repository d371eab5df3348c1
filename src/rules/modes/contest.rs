//! A contest's level and its game: in a city made for it, or in any other level's.

use super::level_recipe::style_at;
use crate::rules::content::{
    Blueprint, CitySource, Content, Contest, ContestKind, Dials, Features, GoalType, Level,
    LevelId, Mission, Perks, Terms, say,
};
use crate::rules::sim::{Seat, Setup};
use crate::rules::units::Seconds;

const PICKUPS: Seconds = Seconds(14.0);
/// Enough for one bite to fell the tallest tower.
const HUNTERS_BITE: u8 = 6;

impl Contest {
    /// In the city of `site`, if there is one.
    pub fn level(self, content: &Content, site: Option<&Level>, seed: u64) -> Level {
        let arena = *self.arena();
        let sides = arena.plan.sides();
        let dials = Dials::new(
            arena.size.clamp(*sides.start(), *sides.end()),
            arena.density,
            arena.level,
            4,
        )
        .expect("an arena's ranges lie within those of the dials");
        let features = Features { depots: arena.depots, ..Features::default() };
        let made = CitySource::Generated(Blueprint::new(dials.with_plan(arena.plan), features));
        let clock = Terms { time_limit: Some(self.time()), ..Terms::default() };
        let goal = GoalType::SURVIVAL.with(clock).expect("a survival needs only its time");
        Level {
            id: site.map_or(LevelId(0), |it| it.id),
            name: Some(say!(content.text, format!("party.{}", self.name()))),
            style: site.map_or(style_at(content, seed).id, |it| it.style),
            city: site.map_or(made, |it| it.city.clone()),
            seed: None,
            rules: None,
            mission: Mission {
                pickups: Some(PICKUPS),
                renew: Some(arena.renew),
                roaming: true,
                contest: Some(self),
                ..Mission::new(goal, Vec::new(), PICKUPS)
            },
        }
    }
}

impl Setup {
    /// Takes from the players of a contest all that they brought but their monsters.
    pub fn levelled(mut self) -> Self {
        let Some(contest) = &self.mission.contest else { return self };
        for seat in Seat::ALL {
            let is_a_hunter = contest.kind == ContestKind::Hunt && !contest.is_titan(seat.index());
            let player = &mut self.players[seat];
            player.mutations.clear();
            player.perks = Perks {
                topple_reach: contest.arena().topple_reach,
                tower_hits: if is_a_hunter { HUNTERS_BITE } else { 0 },
                ..Perks::default()
            };
        }
        self.tuning.rules.combo.tricks = None;
        self.difficulty = Default::default();
        self
    }
}
