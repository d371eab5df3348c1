//! All that decides a game, apart from its commands.

use serde::Serialize;

use super::assists::Assists;
use super::seat::{Player, Seat};
use super::state::{Building, Enemy, HeldMutations};
use super::version::RulesVersion;
use crate::rules::content::city::City;
use crate::rules::content::{
    Attack, Bulk, Content, Difficulty, DifficultyFactors, Effect, EnemyKind, Form, Goal, Level,
    Locomotion, Mission, MonsterKind, Monument, Mutation, MutationId, Perks, Rules, Tactic, Text,
    TitanMove, Topple, Tuning, Weakness, say,
};
use crate::rules::mapgen;
use crate::rules::units::{Seconds, Ticks};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Setup {
    pub version: RulesVersion,
    pub city: City,
    pub mission: Mission,
    /// It has every kind of enemy that the mission names.
    pub tuning: Tuning,
    /// For every seat, whether or not anyone comes to take it.
    pub players: [Player; Seat::COUNT],
    pub seed: u64,
    pub difficulty: Difficulty,
    pub assists: Assists,
}

pub(crate) struct Spoils {
    pub energy: f32,
    pub destruction: u32,
    pub score: u32,
    /// The most that run out.
    pub people: u32,
}

impl Setup {
    pub fn for_level(content: &Content, level: &Level, seed: u64) -> Self {
        Self::with_tuning(level, content.tuning_of(level).into_owned(), seed)
    }

    /// The `tuning` has the level's own rules.
    pub(crate) fn with_tuning(level: &Level, tuning: Tuning, seed: u64) -> Self {
        Self {
            version: RulesVersion::LATEST,
            city: mapgen::generate(&level.city, seed),
            mission: level.mission.clone(),
            tuning,
            players: Default::default(),
            seed,
            difficulty: Difficulty::Normal,
            assists: Assists::NONE,
        }
    }

    pub fn kind_of(&self, enemy: &Enemy) -> &EnemyKind {
        &self.tuning.enemies[enemy.kind]
    }

    /// The one that it is making, or will make next. None if its kind is unarmed.
    pub(crate) fn attack_of(&self, enemy: &Enemy) -> Option<&Attack> {
        self.kind_of(enemy).attacks.get(enemy.attack)
    }

    pub fn factors(&self) -> DifficultyFactors {
        let usual = self.rules().difficulties.factors(self.difficulty);
        let pressure = self.mission.pressure.unwrap_or(1.0);
        let drain = usual.drain * pressure;
        DifficultyFactors { drain, damage: usual.damage * pressure, ..usual }
    }

    pub fn goal(&self) -> &Goal {
        &self.mission.goal
    }

    /// Whether anything asks about the game as it goes.
    pub(crate) fn has_plot(&self) -> bool {
        !self.mission.events.is_empty() || self.mission.challenge.is_some()
    }

    /// The goal in one sentence.
    pub fn briefing(&self, text: &Text) -> String {
        match &self.mission.contest {
            Some(contest) => say!(text, format!("party.{}.help", contest.name())),
            None => self.goal().briefing(text, &self.tuning, self.factors().time_limit),
        }
    }

    /// Whether the goal is to wreck this kind.
    pub(crate) fn is_target(&self, kind: &EnemyKind) -> bool {
        self.goal().terms().target == Some(kind.id)
    }

    /// The boss of the present goal.
    pub fn is_boss(&self, kind: &EnemyKind) -> bool {
        self.goal().tactic() == Tactic::Duel && self.is_target(kind)
    }

    /// Only a boss has one in play.
    pub fn weakness(&self, kind: &EnemyKind) -> Option<Weakness> {
        let weakness = kind.weakness?;
        self.is_boss(kind).then_some(weakness)
    }

    /// Only a boss with a weakness is, in play.
    pub(crate) fn is_solid(&self, kind: &EnemyKind) -> bool {
        kind.solid && self.weakness(kind).is_some()
    }

    /// How near a boss comes to a monster, from middle to middle. A solid one counts from edge
    /// to edge, but comes within the range of its next attack.
    pub(crate) fn standoff(&self, boss: &Enemy, form: Form) -> f32 {
        let kind = self.kind_of(boss);
        let usual = self.rules().army.standoff;
        if !self.is_solid(kind) {
            return usual;
        }
        let bodies = (kind.body + self.bulk(form).map_or(0.0, |bulk| bulk.body)) / 2.0;
        let range = self.attack_of(boss).map_or(f32::MAX, |attack| 0.9 * attack.range);
        (usual + bodies).min(range.max(bodies + 0.5))
    }

    /// The numbers of a seat's monster, before its perks.
    pub fn monster(&self, seat: Seat) -> &MonsterKind {
        &self.tuning.monsters[self.players[seat].monster]
    }

    pub fn locomotion(&self, seat: Seat) -> &Locomotion {
        &self.monster(seat).species.locomotion
    }

    /// No smaller form has one.
    pub(crate) fn titan_move(&self, seat: Seat, form: Form) -> Option<&TitanMove> {
        if form == Form::Titan { self.monster(seat).species.titan_move.as_ref() } else { None }
    }

    /// The most tiles between two monsters.
    pub fn leash(&self, form: Form) -> f32 {
        if self.mission.roaming {
            return f32::INFINITY;
        }
        self.rules().coop.leash * self.reach(form).sqrt()
    }

    /// What multiplies the hits of a form's own moves.
    pub(crate) fn might(&self, form: Form) -> u8 {
        self.bulk(form).map_or(1, |bulk| bulk.bite)
    }

    /// The most hits that a building may have for a form to walk through it.
    pub(crate) fn tramples(&self, form: Form) -> u8 {
        self.bulk(form).map_or(0, |bulk| bulk.tramples)
    }

    /// Whether a form is tall enough to wade, and to reach aircraft.
    pub(crate) fn is_towering(&self, form: Form) -> bool {
        self.bulk(form).is_some_and(|bulk| bulk.towering)
    }

    /// One of a monster's own moves, as a form makes it.
    pub fn grown(&self, effect: Effect, form: Form) -> Effect {
        let radius = effect.radius * self.reach(form);
        let hits = effect.hits.saturating_mul(self.might(form));
        Effect { radius, hits, reach: effect.reach * self.reach(form).sqrt(), ..effect }
    }

    /// The fusion that one more mutation would make, if any.
    pub(crate) fn fusion_with(&self, own: &HeldMutations, new: MutationId) -> Option<&Mutation> {
        self.tuning.fusions(|id| id == new || own.has(id)).next()
    }

    pub fn perks(&self, seat: Seat) -> &Perks {
        &self.players[seat].perks
    }

    pub fn bulk(&self, form: Form) -> Option<&Bulk> {
        self.rules().forms.bulk(form)
    }

    /// Half the side of the square that it is hit in, and that it wrecks things with.
    pub(crate) fn half_bulk(&self, seat: Seat, form: Form) -> f32 {
        self.bulk(form).map_or(self.half_body(seat), |bulk| bulk.body / 2.0)
    }

    /// What multiplies a form's roar and view.
    pub fn reach(&self, form: Form) -> f32 {
        self.bulk(form).map_or(1.0, |bulk| bulk.reach)
    }

    /// Half the side of the square that walls stop, in tiles. It never grows, so whatever a ghost
    /// can pass a titan can, breaking what its bulk meets on the way.
    pub fn half_body(&self, seat: Seat) -> f32 {
        self.monster(seat).stats.body / 2.0
    }

    pub fn most_energy(&self, seat: Seat) -> f32 {
        self.monster(seat).stats.energy + self.perks(seat).energy
    }

    pub(crate) fn roar_radius(&self, seat: Seat, form: Form) -> f32 {
        (self.monster(seat).roar.radius + self.perks(seat).roar_radius) * self.reach(form)
    }

    /// The time from one bite to the next.
    pub fn swing(&self, seat: Seat, is_frenzied: bool) -> Ticks {
        let haste = if is_frenzied { self.rules().pickups.frenzy } else { 1.0 };
        Seconds(self.monster(seat).swing().0 / haste).ticks()
    }

    pub(crate) fn phase_cost(&self, seat: Seat) -> f32 {
        self.monster(seat).phase.energy * (1.0 - self.perks(seat).phase_saving)
    }

    /// How long the shared combo lasts after this seat's blow.
    pub(crate) fn combo_window(&self, seat: Seat) -> Seconds {
        Seconds(self.rules().combo.window.0 + self.perks(seat).combo_window)
    }

    pub fn monument(&self, building: Building) -> Option<&Monument> {
        self.tuning.monument(building.monument?)
    }

    /// The least time from the first blow on a building to the last, if it has one.
    pub(crate) fn fight(&self, building: Building) -> Option<Seconds> {
        self.monument(building)?.fight
    }

    /// The most hits that a building loses at once. A fifth lets each third of them be seen.
    pub(crate) fn heaviest_blow(&self, building: Building) -> u8 {
        self.fight(building).map_or(u8::MAX, |_| (building.hits / 5).max(1))
    }

    /// What a building's fall gives.
    pub(crate) fn spoils(&self, building: Building) -> Spoils {
        let kind = self.tuning.building(building.size);
        let side = building.lot.side;
        let worth = self.tuning.worth(side);
        let people = if building.is_wall { 0 } else { kind.people * side as u32 };
        match self.monument(building) {
            Some(&Monument { energy, destruction, score, .. }) => {
                Spoils { energy, destruction, score, people }
            }
            None => Spoils {
                energy: kind.energy * worth as f32,
                destruction: kind.destruction * worth,
                score: kind.score * worth,
                people,
            },
        }
    }

    /// Whether a building falls sideways.
    pub(crate) fn topples(&self, building: Building) -> bool {
        self.usual_topple(building).is_some()
    }

    /// How it falls when this seat fells it.
    pub fn topple(&self, building: Building, seat: Seat) -> Option<Topple> {
        let usual = self.usual_topple(building)?;
        let perks = self.perks(seat);
        let reach = usual.reach + perks.topple_reach;
        Some(Topple { reach, hits: usual.hits + perks.topple_hits, ..usual })
    }

    /// From its collapse to its landing.
    pub fn topple_time(&self, building: Building) -> Seconds {
        let own = self.usual_topple(building).and_then(|topple| topple.time);
        own.unwrap_or(self.rules().topple_time)
    }

    /// A tower on a wide lot is that many times as tall, and as heavy.
    fn usual_topple(&self, building: Building) -> Option<Topple> {
        let side = building.lot.side as u8;
        if let Some(monument) = self.monument(building) {
            return monument.topple.map(|topple| Topple { hits: topple.hits * side, ..topple });
        }
        if building.special.is_some() || building.is_wall {
            return None;
        }
        let Topple { reach, hits, time } = self.tuning.building(building.size).topple?;
        Some(Topple { reach: reach * side, hits: hits * side, time })
    }

    /// How long rubble takes to grow back, if it does.
    pub(crate) fn renewal(&self) -> Option<Seconds> {
        self.mission.renew.or(self.mission.goal.renews().then_some(self.rules().renew))
    }

    pub fn rules(&self) -> &Rules {
        &self.tuning.rules
    }
}
