//! Eight pieces and a gap. A board is only ever made by sliding, so it can always be solved.

use glam::IVec2;

use crate::rules::content::Direction;
use crate::rules::dice::Dice;

pub(crate) const SIDE: i32 = 3;
/// The piece that is left out, whose home is the last corner.
pub(crate) const GAP: usize = (SIDE * SIDE - 1) as usize;

/// The column and row of each piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board([IVec2; GAP + 1]);

/// Where a piece belongs.
pub(crate) fn home(piece: usize) -> IVec2 {
    IVec2::new(piece as i32 % SIDE, piece as i32 / SIDE)
}

pub(crate) fn step(direction: Direction) -> IVec2 {
    match direction {
        Direction::Up => IVec2::NEG_Y,
        Direction::Down => IVec2::Y,
        Direction::Left => IVec2::NEG_X,
        Direction::Right => IVec2::X,
    }
}

impl Board {
    pub(crate) fn solved() -> Self {
        Self(std::array::from_fn(home))
    }

    pub(crate) fn place(self, piece: usize) -> IVec2 {
        self.0[piece]
    }

    /// The piece that can slide this way into the gap.
    pub(crate) fn mover(self, direction: Direction) -> Option<usize> {
        self.0.iter().position(|&place| place + step(direction) == self.0[GAP])
    }

    pub(crate) fn slid(mut self, direction: Direction) -> Option<Self> {
        let piece = self.mover(direction)?;
        self.0.swap(piece, GAP);
        Some(self)
    }

    /// The sum of the pieces' steps from home. No solution is shorter.
    pub(crate) fn disorder(self) -> u32 {
        (0..GAP).map(|piece| self.0[piece].manhattan_distance(home(piece))).sum()
    }

    /// Slides that each take a piece further from home, last first. The way back is therefore
    /// just as long, and never asks for a step that looks wrong.
    pub(crate) fn shuffle(self, slides: u32, dice: &mut Dice) -> Option<Vec<Direction>> {
        if slides == 0 {
            return Some(Vec::new());
        }
        let mut directions = Direction::ALL;
        dice.shuffle(&mut directions);
        directions.into_iter().find_map(|direction| {
            let next = self.slid(direction).filter(|next| next.disorder() > self.disorder())?;
            let mut rest = next.shuffle(slides - 1, dice)?;
            rest.push(direction);
            Some(rest)
        })
    }

    /// The first slide of a shortest solution, found by iterative deepening.
    pub(crate) fn best_slide(self) -> Option<Direction> {
        /// No board of this size needs more.
        const LONGEST: u32 = 31;
        let mut lengths = (self.disorder()..=LONGEST).step_by(2).take_while(|&length| length > 0);
        lengths.find_map(|length| self.slide_that_solves(length, self))
    }

    fn slide_that_solves(self, within: u32, before: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| {
            let next = self.slid(direction).filter(|&next| next != before);
            next.is_some_and(|next| match next.disorder() {
                0 => true,
                left => left < within && next.slide_that_solves(within - 1, self).is_some(),
            })
        })
    }
}
