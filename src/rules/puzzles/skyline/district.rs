//! A square of towers, and what can be reasoned about them.

use strum::{IntoStaticStr, VariantArray};

/// The height of a tower that has not been bitten.
pub(crate) const TOO_TALL: u8 = 0;

/// A set of heights, with a bit for each.
type Heights = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Group {
    Row,
    Column,
    Block,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct District {
    /// A block's columns and rows.
    pub block: [usize; 2],
    /// Row by row.
    pub heights: Vec<u8>,
}

/// The height that a tower must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub tower: usize,
    pub height: u8,
    /// The group in which no other tower can have it. With none, no other height is left for the tower.
    pub alone_in: Option<Group>,
}

impl District {
    pub(super) fn unbitten(block: [usize; 2]) -> Self {
        Self { block, heights: vec![TOO_TALL; (block[0] * block[1]).pow(2)] }
    }

    pub(crate) fn side(&self) -> usize {
        self.block[0] * self.block[1]
    }

    /// With a dot for a tower that is too tall.
    pub fn rows(&self) -> Vec<String> {
        let figure =
            |&height: &u8| if height == TOO_TALL { '.' } else { char::from(b'0' + height) };
        self.heights.chunks(self.side()).map(|row| row.iter().map(figure).collect()).collect()
    }

    /// The numbers of a tower's row, column and block.
    pub(crate) fn groups(&self, tower: usize) -> [usize; 3] {
        let [wide, deep] = self.block;
        let row = tower / self.side();
        let column = tower % self.side();
        [row, column, row / deep * deep + column / wide]
    }

    /// The first that two towers are both in.
    pub(crate) fn shared_group(&self, one: usize, other: usize) -> Option<Group> {
        let [ones, others] = [one, other].map(|tower| self.groups(tower));
        Group::VARIANTS
            .iter()
            .copied()
            .find(|&group| ones[group as usize] == others[group as usize])
    }

    /// Another tower of a tower's height, in a group with it.
    pub(crate) fn clash(&self, tower: usize) -> Option<(usize, Group)> {
        let height = self.heights[tower];
        let is_a_twin =
            |&other: &usize| height != TOO_TALL && other != tower && self.heights[other] == height;
        let mut twins = (0..self.heights.len()).filter(is_a_twin);
        twins.find_map(|other| Some((other, self.shared_group(tower, other)?)))
    }

    /// For each tower that is too tall, the heights that its groups lack.
    pub(super) fn choices(&self) -> Vec<Heights> {
        let mut taken = [[0; 9]; 3];
        for (tower, &height) in self.heights.iter().enumerate() {
            for (kind, number) in self.groups(tower).into_iter().enumerate() {
                taken[kind][number] |= 1 << height;
            }
        }
        let all: Heights = (2 << self.side()) - 2;
        let lacking = |tower: usize| {
            let [row, column, block] = self.groups(tower);
            all & !(taken[0][row] | taken[1][column] | taken[2][block])
        };
        let towers = self.heights.iter().enumerate();
        towers.map(|(tower, &height)| if height == TOO_TALL { lacking(tower) } else { 0 }).collect()
    }

    /// A step that needs no guess and no notes.
    pub(crate) fn deduce(&self) -> Option<Deduction> {
        let choices = self.choices();
        let found = |tower: usize, heights: Heights, alone_in: Option<Group>| {
            (heights != 0).then(|| Deduction {
                tower,
                height: heights.trailing_zeros() as u8,
                alone_in,
            })
        };
        if let Some(tower) = choices.iter().position(|it| it.is_power_of_two()) {
            return found(tower, choices[tower], None);
        }
        Group::VARIANTS.iter().find_map(|&group| {
            let number = |tower: usize| self.groups(tower)[group as usize];
            let mut once = [0; 9];
            let mut twice = [0; 9];
            for (tower, heights) in choices.iter().enumerate() {
                twice[number(tower)] |= once[number(tower)] & heights;
                once[number(tower)] |= heights;
            }
            (0..choices.len())
                .find_map(|tower| found(tower, choices[tower] & !twice[number(tower)], Some(group)))
        })
    }
}
