//! A call for help, which comes as any other enemy does.

use super::trigger::Trigger;
use crate::rules::content::Attack;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::State;
use crate::rules::sim::systems::spawning;

pub(crate) const TRIGGER: Trigger = Trigger { tracks: true, fire, sustain: None };

fn fire(state: &mut State, setup: &Setup, _: usize, attack: &Attack) {
    if let Some(kind) = attack.calls {
        spawning::call(state, setup, setup.tuning.place_of(kind), attack.count);
    }
}
