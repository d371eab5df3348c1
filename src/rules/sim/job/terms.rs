//! A job is the same puzzle for everyone, whatever they have chosen and whatever else its record holds.

use crate::rules::content::{
    Act, Difficulty, Effect, EffectKind, LevelTrigger, Locomotion, Matter, Mission, Tuning,
};
use crate::rules::sim::setup::Setup;

/// For the first monster alone, on foot and with nothing added, in a city where nothing is left to chance.
pub(crate) fn on_its_terms(setup: &Setup) -> Setup {
    Setup {
        mission: quiet(&setup.mission),
        tuning: foreseeable(setup.tuning.clone()),
        players: Default::default(),
        difficulty: Difficulty::Normal,
        ..setup.clone()
    }
}

fn quiet(mission: &Mission) -> Mission {
    let remarks = |trigger: &LevelTrigger| LevelTrigger {
        r#do: trigger.r#do.iter().map(Act::remark).collect(),
        ..trigger.clone()
    };
    Mission {
        people: mission.people,
        cars: Some(0),
        story: mission.story.clone(),
        events: mission.events.iter().map(remarks).collect(),
        challenge: mission.challenge.clone(),
        sky: mission.sky,
        ..Mission::new(mission.goal.clone(), Vec::new(), mission.spawn_rate)
    }
}

fn foreseeable(mut tuning: Tuning) -> Tuning {
    tuning.monsters[0].species.locomotion = Locomotion::Walk;
    for monument in &mut tuning.monuments {
        monument.fight = None;
        monument.effects.retain(keeps_its_course);
        for effect in &mut monument.effects {
            effect.of.take_if(|matter| matches!(matter, Matter::Fire | Matter::Ice));
        }
    }
    tuning
}

/// Whether it strikes the same places however the city stands.
fn keeps_its_course(effect: &Effect) -> bool {
    use EffectKind::{Blast, Drop, Quake, Roll, Skid, Sweep, Toll};
    matches!(effect.does, Roll | Skid | Sweep | Toll | Quake | Blast | Drop)
}
