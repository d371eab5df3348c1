//! The one queue of all that is said. One line speaks at a time, and the others wait by rank.

use super::line::{Line, Rank};
use super::placement::Placement;
use crate::rules::units::{Seconds, Ticks};

/// A line that was cut short comes back for at least this long.
const RESUMED: Seconds = Seconds(1.5);
const FADE: Seconds = Seconds(0.15);

#[derive(Default)]
pub(super) struct Speech {
    speaking: Option<Turn>,
    /// By rank, and then in the order that they came.
    waiting: Vec<Turn>,
}

pub(super) struct Turn {
    pub line: Line,
    pub placement: Placement,
    /// How long it has been speaking, or else waiting.
    age: Ticks,
    left: Ticks,
}

impl Turn {
    pub(super) fn opacity(&self) -> f32 {
        (self.age.min(self.left).seconds() / FADE.0).min(1.0)
    }
}

impl Speech {
    pub(super) fn say(&mut self, line: Line) {
        let place = self.waiting.partition_point(|it| it.line.rank <= line.rank);
        let left = line.time.ticks();
        let turn = Turn { line, placement: Placement::default(), age: Ticks(0), left };
        self.waiting.insert(place, turn);
    }

    /// For a line that holds for as long as it is repeated.
    pub(super) fn repeat(&mut self, line: Line) {
        match &mut self.speaking {
            Some(turn) if turn.line.words == line.words => turn.left = line.time.ticks(),
            _ => {
                self.waiting.retain(|it| it.line.rank != line.rank);
                self.say(line);
            }
        }
    }

    /// Whether a line of this rank would be heard at once.
    pub(super) fn has_room_for(&self, rank: Rank) -> bool {
        self.speaking.iter().all(|it| rank.interrupts(it.line.rank))
            && self.waiting.iter().all(|it| rank < it.line.rank)
    }

    pub(super) fn speaking(&self) -> Option<&Turn> {
        self.speaking.as_ref()
    }

    /// One tick. A line's time stands still while the picture has no room for it, unless it is of
    /// the moment.
    pub(super) fn advance(&mut self, now: Ticks) {
        if let Some(turn) = &mut self.speaking {
            let is_held = turn.placement.is_away(now) && turn.line.rank.patience().is_none();
            turn.age = turn.age + Ticks(1);
            turn.left = turn.left - Ticks(u32::from(!is_held));
        }
        self.speaking.take_if(|turn| turn.left == Ticks(0));
        self.waiting.retain_mut(|turn| {
            turn.age = turn.age + Ticks(1);
            turn.line.rank.patience().is_none_or(|most| turn.age <= most.ticks())
        });
        let Some(next) = self.waiting.first().map(|it| it.line.rank) else { return };
        if self.speaking.iter().all(|it| next.interrupts(it.line.rank)) {
            let next = Turn { age: Ticks(0), ..self.waiting.remove(0) };
            if let Some(cut) = self.speaking.replace(next) {
                let place = self.waiting.partition_point(|it| it.line.rank < cut.line.rank);
                let left = cut.left.max(RESUMED.ticks());
                self.waiting.insert(place, Turn { age: Ticks(0), left, ..cut });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::art::Color;

    /// Each line is said at its tick, and lasts two seconds. Returns what is heard, in order.
    fn heard(lines: &[(u32, Rank, &str)]) -> Vec<String> {
        let mut speech = Speech::default();
        let mut heard = Vec::new();
        for tick in 0..1000 {
            for &(_, rank, words) in lines.iter().filter(|line| line.0 == tick) {
                speech.say(Line::new(rank, words.into(), Color::CREAM).lasting(Seconds(2.0)));
            }
            speech.advance(Ticks(tick));
            heard.extend(speech.speaking().map(|turn| turn.line.words.clone()));
        }
        heard.dedup();
        heard
    }

    #[test]
    fn lines_wait_by_rank_and_then_in_order() {
        let lines = [(0, Rank::Script, "a"), (1, Rank::Script, "b"), (2, Rank::Mutation, "wings")];
        assert_eq!(heard(&lines), ["a", "wings", "b"]);
    }

    #[test]
    fn a_line_that_is_cut_short_comes_back() {
        let lines = [(0, Rank::Script, "a"), (1, Rank::Script, "b"), (30, Rank::Goal, "run")];
        assert_eq!(heard(&lines), ["a", "run", "a", "b"]);
    }

    #[test]
    fn advice_gives_way_to_anything_and_is_not_given_late() {
        let lines = [(0, Rank::Advice, "roar"), (9, Rank::Script, "a"), (20, Rank::Advice, "dive")];
        assert_eq!(heard(&lines), ["roar", "a"]);
    }
}
