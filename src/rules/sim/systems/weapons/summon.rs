//! A call for help, which comes as any other enemy does.

use crate::rules::content::Attack;
use crate::rules::sim::Setup;
use crate::rules::sim::state::State;
use crate::rules::sim::systems::spawning;

pub(super) fn fire(state: &mut State, setup: &Setup, attack: &Attack) {
    if let Some(kind) = attack.calls {
        spawning::call(state, setup, setup.tuning.place_of(kind), attack.count);
    }
}
