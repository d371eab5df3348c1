//! The best moment of a game, found from its events.

use crate::rules::sim::{Event, Game};
use crate::rules::units::Ticks;

/// What is worth seeing goes on for about this long after its event, as a tower's fall does.
const AFTERMATH: Ticks = Ticks(110);

/// How much there was to see in each tick.
#[derive(Default)]
pub(crate) struct Highlights(Vec<u32>);

impl Highlights {
    /// Call it after each tick.
    pub(crate) fn note(&mut self, game: &Game) {
        self.0.push(game.events().iter().map(interest).sum());
    }

    /// The start of the best stretch of this length. It may run on a little past the game's end.
    pub(crate) fn best(&self, length: Ticks) -> Ticks {
        let telling = (length - AFTERMATH).0.max(1) as usize;
        let sums = self.0.windows(telling).map(|ticks| ticks.iter().sum::<u32>());
        let best = sums.zip(0..).max_by_key(|&(sum, start)| (sum, std::cmp::Reverse(start)));
        Ticks(best.map_or(0, |(_, start)| start))
    }
}

fn interest(event: &Event) -> u32 {
    match event {
        Event::Collapsed { building, .. } if building.monument.is_some() => 600,
        Event::Collapsed { building, topples, .. } => {
            let bulk = u32::from(building.size.get()) * building.lot.side.pow(2) as u32;
            if topples.is_some() { 3 * bulk } else { bulk }
        }
        Event::Grew { .. } | Event::Derailed { .. } | Event::CycloneRose { .. } => 150,
        Event::MoveThrew { .. } | Event::Trick { repeats: 0, .. } => 40,
        Event::Exploded { .. } | Event::EnemyWrecked { .. } | Event::EnemyHarmed { .. } => 10,
        _ => 0,
    }
}

#[test]
fn the_best_stretch_ends_a_little_after_the_most_that_happened() {
    let mut ticks = vec![0; 3000];
    ticks[100] = 50;
    ticks[1900] = 30;
    ticks[2000] = 30;
    assert_eq!(Highlights(ticks).best(Ticks(360)) + Ticks(360), Ticks(2001) + AFTERMATH);
    assert_eq!(Highlights(vec![9; 20]).best(Ticks(360)), Ticks(0));
}
