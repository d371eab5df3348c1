//! The most that there can be of each thing that a condition counts.

use super::army::Army;
use super::finding::Counted;
use super::limits::{ENDLESS, Limits, endless_if, total};
use super::task::Task;
use crate::rules::content::city::District;
use crate::rules::content::{
    Casualty, Effect, EffectKind, EnemyId, Feat, Flow, Matter, MonsterKind, Movement, Mutation,
    Special, Weapon,
};

pub(super) struct Counts<'a> {
    limits: &'a Limits<'a>,
    army: Army<'a>,
}

impl<'a> Counts<'a> {
    pub(super) fn of(limits: &'a Limits<'a>) -> Self {
        Self { limits, army: Army::of(limits) }
    }

    /// Without what comes of wrecking this kind.
    pub(super) fn sparing(mut self, id: EnemyId) -> Self {
        self.army.survivor = Some(id);
        self
    }

    pub(super) fn most(&self, counted: Counted) -> u32 {
        match counted {
            Counted::Fallen(casualty) => self.fallen(casualty),
            Counted::Wrecked(id) => {
                self.army.victims().find(|(kind, _)| kind.id == id).map_or(0, |(_, most)| most)
            }
            Counted::Done(feat) => self.done(feat),
            Counted::Combo => {
                let wrecks = [Casualty::Building, Casualty::Car, Casualty::Enemy];
                total(wrecks.map(|casualty| self.fallen(casualty)))
            }
        }
    }

    pub(super) fn can_lose_energy(&self) -> bool {
        let monster = self.limits.subject.monster();
        monster.stats.drain > 0.0
            || monster.phase.energy > 0.0 && self.done(Feat::Phase) > 0
            || self.done(Feat::Suffer) > 0
            || self.limits.any_act(|act| act.energy.is_some_and(|gift| gift < 0.0))
            || self.limits.any_act(|act| act.tide.as_ref().is_some_and(|tide| tide.drain > 0.0))
    }

    /// Whether buildings can be set alight again and again, for as long as it takes.
    pub(super) fn has_lasting_fire(&self) -> bool {
        let subject = self.limits.subject;
        let is_relit =
            self.limits.acts().any(|(act, times)| act.fire.is_some() && times == ENDLESS);
        let has_lasting_sparks = self.army.victims().any(|(_, most)| most == ENDLESS)
            || subject.census().count(Special::Depot) > 0
            || subject.census().may_have(District::Industry);
        is_relit
            || self.spreads_sparks() && has_lasting_sparks
            || self.mutations().iter().flat_map(|it| it.all_effects()).any(is_fiery)
    }

    fn fallen(&self, casualty: Casualty) -> u32 {
        let subject = self.limits.subject;
        let census = subject.census();
        match casualty {
            Casualty::Building => self.falls(census.most_buildings),
            Casualty::Tower => self.falls(subject.toppling(census.most_by_size)),
            Casualty::Wall => self.falls(census.most_walls),
            Casualty::Depot => self.falls(census.count(Special::Depot)),
            Casualty::Barracks => self.falls(census.count(Special::Barracks)),
            Casualty::Radar => self.falls(census.count(Special::Radar)),
            // These three never grow back.
            Casualty::Landmark => census.landmarks(),
            Casualty::Monument => census.count(Special::Monument),
            Casualty::Plant => census.count(Special::Plant),
            Casualty::Train => self.trains(),
            Casualty::Car => {
                let carriages = self.trains().saturating_mul(subject.tuning.rules.trains.length);
                let has_engines = subject.tuning.rules.fire.engines.most > 0;
                total([self.cars(), carriages, endless_if(has_engines && self.can_ignite())])
            }
            Casualty::Person => self.people(),
            Casualty::Enemy => total(self.army.victims().map(|(_, most)| most)),
        }
    }

    /// How often buildings can fall of which this many stand at first.
    fn falls(&self, standing: u32) -> u32 {
        let standing = if self.limits.regrows() { endless_if(standing > 0) } else { standing };
        // What a tide or an enemy knocks down counts as fallen, but does not fill the meter.
        let razes = |moves| matches!(moves, Movement::Wades | Movement::Grazes | Movement::Rolls);
        let destruction = self.limits.destruction();
        if destruction == ENDLESS
            || self.limits.any_act(|act| act.tide.is_some())
            || self.army.kinds().any(|(kind, _)| razes(kind.moves))
        {
            return standing;
        }
        let kinds = &self.limits.subject.tuning.buildings;
        let poorest = kinds.iter().map(|kind| kind.destruction).min().unwrap_or(1);
        standing.min(destruction / poorest)
    }

    fn trains(&self) -> u32 {
        let subject = self.limits.subject;
        if !subject.census().may_have_railway {
            return 0;
        }
        let wanted = self.limits.goals().map(|(_, goal, times)| match Task::of(goal, subject) {
            Task::Trains(count) => count.saturating_mul(times),
            _ => ENDLESS,
        });
        total(wanted).min(self.limits.occasions(subject.tuning.rules.trains.every.ticks()))
    }

    fn cars(&self) -> u32 {
        let subject = self.limits.subject;
        let usual = subject.census().most_roads / subject.tuning.rules.cars.road_tiles_each;
        subject.mission.cars.unwrap_or(usual)
    }

    fn people(&self) -> u32 {
        let subject = self.limits.subject;
        let census = subject.census();
        let usual = census.most_roads / subject.tuning.rules.people.road_tiles_each;
        let fullest = subject.tuning.buildings.iter().map(|kind| kind.people).max().unwrap_or(0);
        let evacuees =
            self.fallen(Casualty::Building).saturating_mul(fullest * census.widest as u32);
        let let_out =
            self.limits.acts().map(|(act, times)| act.people.unwrap_or(0).saturating_mul(times));
        let crowds = endless_if(self.any_effect(|effect| effect.does == EffectKind::Crowd));
        total([subject.mission.people.unwrap_or(usual), evacuees, total(let_out), crowds])
    }

    fn done(&self, feat: Feat) -> u32 {
        let subject = self.limits.subject;
        let MonsterKind { stats, roar, phase, .. } = subject.monster();
        match feat {
            Feat::Roar if roar.charges == 0 => 0,
            Feat::Roar => match self.people() {
                ENDLESS => ENDLESS,
                people => total([roar.start_charges, people / roar.people_per_charge]),
            },
            Feat::Phase | Feat::Dodge => endless_if(phase.energy < stats.energy),
            Feat::Kick => self.cars(),
            Feat::Ignite if self.can_ignite() && self.limits.regrows() => ENDLESS,
            Feat::Ignite if self.can_ignite() => subject.census().most_buildings,
            Feat::Ignite => 0,
            Feat::Pickup => {
                let every = subject.mission.pickups;
                let dropped = every.map_or(0, |every| self.limits.occasions(every.ticks()));
                let holds_prizes = |it: &Effect| it.does == EffectKind::Fling && it.of.is_none();
                total([dropped, endless_if(self.any_effect(holds_prizes))])
            }
            Feat::Fuse => self.mutations().iter().filter(|it| it.fuses.is_some()).count() as u32,
            Feat::Suffer => {
                let is_shelled =
                    self.limits.any_act(|act| act.barrage.is_some_and(|it| it.damage > 0.0));
                endless_if(is_shelled || self.army.can_hurt())
            }
        }
    }

    fn can_ignite(&self) -> bool {
        let subject = self.limits.subject;
        let has_sparks = self.cars() > 0
            || self.army.victims().next().is_some()
            || self.army.kinds().any(|(kind, _)| kind.has(Weapon::Mortar))
            || subject.census().count(Special::Depot) > 0
            || subject.census().may_have(District::Industry)
            || self.limits.any_act(|act| act.barrage.is_some())
            || self.any_effect(|_| true);
        let lights = |it: &Effect| matches!(it.does, EffectKind::Sweep | EffectKind::Lightning);
        self.limits.any_act(|act| act.fire.is_some())
            || self.limits.any_act(|act| act.tide.as_ref().is_some_and(|it| it.of == Flow::Lava))
            || self.any_effect(is_fiery)
            || self.spreads_sparks() && has_sparks
            || subject.mission.fire && self.any_effect(lights)
    }

    /// Whether a blast or a wreck can light what is beside it.
    fn spreads_sparks(&self) -> bool {
        let subject = self.limits.subject;
        let has_fire = subject.mission.fire || self.limits.any_act(|act| act.fire.is_some());
        has_fire && subject.tuning.rules.fire.kindling > 0.0
    }

    /// Those that can be picked, and the fusions that there are picks enough for.
    fn mutations(&self) -> Vec<&'a Mutation> {
        let subject = self.limits.subject;
        let mission = subject.mission;
        if mission.growth.is_empty() {
            return Vec::new();
        }
        let picks = self.limits.form() as u32 + subject.census().count(Special::Monument);
        let all = &subject.tuning.mutations;
        let is_offered = |it: &&Mutation| picks > 0 && it.fuses.is_none() && mission.allows(it.id);
        let mut held: Vec<&Mutation> = all.iter().filter(is_offered).collect();
        // Each round makes the fusions of the last round's, which takes another pick.
        for _ in 1..picks {
            let fusions = subject.tuning.fusions(|id| held.iter().any(|it| it.id == id));
            let fusions: Vec<&Mutation> = fusions.collect();
            if fusions.is_empty() {
                break;
            }
            held.extend(fusions);
        }
        held
    }

    /// Whether anything in the level can set off such an effect.
    fn any_effect(&self, is_wanted: impl Fn(&Effect) -> bool) -> bool {
        let subject = self.limits.subject;
        let has_trains = subject.census().may_have_railway;
        self.limits.any_act(|act| act.effect.as_ref().is_some_and(&is_wanted))
            || subject.monuments().iter().flat_map(|it| &it.effects).any(&is_wanted)
            || self.mutations().iter().flat_map(|it| it.all_effects()).any(&is_wanted)
            || self.army.victims().flat_map(|(kind, _)| &kind.death).any(&is_wanted)
            || subject.bulks_up_to(self.limits.form()).any(|bulk| is_wanted(&bulk.burst))
            || subject.monster().species.roar.iter().any(&is_wanted)
            || has_trains && is_wanted(&subject.tuning.rules.trains.wreck)
    }
}

fn is_fiery(effect: &Effect) -> bool {
    effect.of == Some(Matter::Fire)
}
