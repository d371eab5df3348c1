//! Bots that pull opposite ways hold each other still, so one gives way and goes to the other.

use crate::rules::sim::Game;
use crate::rules::sim::state::Monster;
use crate::rules::units::{Point, Ranking, Seconds, Ticks};

/// The leash is taut at the first share of its length, and slack again at the second.
const TAUT: f32 = 0.9;
const SLACK: f32 = 0.4;
/// It is being held if it gets no farther than this many tiles.
const HEADWAY: f32 = 2.0;
/// How long it pulls before it gives way. The leader does so only if the others cannot come to it.
const PATIENCE: Seconds = Seconds(1.0);
const LEADERS_PATIENCE: Seconds = Seconds(4.0);
/// It goes back to its own affairs after this long, even if it has not arrived.
const LONGEST_ERRAND: Seconds = Seconds(6.0);

#[derive(Clone, Copy)]
pub(super) enum Leash {
    Slack,
    Taut { at: Point, since: Ticks },
    GivingWay { until: Ticks },
}

impl Leash {
    /// Where to go in order to give way, if it should.
    pub(super) fn heed(&mut self, game: &Game, me: &Monster) -> Option<Point> {
        let state = game.state();
        let gap = |other: &Monster| other.at.distance(me.at);
        let leader = state.up().next()?;
        let farthest = state.up().most_by(|other| gap(other))?;
        let is_leader = leader.seat == me.seat;
        let partner = if is_leader { farthest } else { leader };
        let patience = if is_leader { LEADERS_PATIENCE } else { PATIENCE };
        let length = game.setup().leash(state.forms[me.seat]);
        *self = match *self {
            Self::GivingWay { until } if state.now < until && gap(partner) > SLACK * length => {
                *self
            }
            _ if gap(farthest) < TAUT * length => Self::Slack,
            Self::Taut { at, since } if at.distance(me.at) <= HEADWAY => {
                let is_held = state.now - since >= patience.ticks();
                let until = state.now + LONGEST_ERRAND.ticks();
                if is_held { Self::GivingWay { until } } else { *self }
            }
            _ => Self::Taut { at: me.at, since: state.now },
        };
        matches!(self, Self::GivingWay { .. }).then_some(partner.at)
    }
}
