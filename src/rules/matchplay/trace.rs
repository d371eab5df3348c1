//! What a tuner wants to see of a game afterwards: where it hurt, and how it went.

use crate::rules::sim::{Event, Game};
use crate::rules::units::{TICKS_PER_SECOND, Tile};

#[derive(Clone, Default)]
pub struct Trace {
    /// Each blow, and the energy that it took.
    pub hurts: Vec<(Tile, f32)>,
    /// The first monster's energy and the meter, from 0 to 1, at each second and at the end.
    pub course: Vec<[f32; 2]>,
}

impl Trace {
    /// Call it before the first tick, and after each.
    pub fn note(&mut self, game: &Game) {
        for event in game.events() {
            if let Event::MonsterHurt { at, damage, .. } = *event {
                self.hurts.push((at.tile(), damage));
            }
        }
        let state = game.state();
        if state.now.0.is_multiple_of(TICKS_PER_SECOND) || state.outcome.is_some() {
            let shares = [game.energy_share(&state.monsters[0]), game.progress()];
            self.course.push(shares.map(|it| it.clamp(0.0, 1.0)));
        }
    }
}
