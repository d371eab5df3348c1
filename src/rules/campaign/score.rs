//! What a game leaves on record: a score, whether it was made with help, and a grade.

use std::cmp::Ordering;

use crate::rules::content::Grade;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestGrade {
    pub grade: Grade,
    /// The name of a trick that the last game with this grade allowed, and went without.
    pub untried: Option<String>,
}

/// Any unassisted score outranks any assisted one, so trying an assist never spoils a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u64,
    pub is_assisted: bool,
}

impl From<u64> for Score {
    fn from(points: u64) -> Self {
        Self { points, is_assisted: false }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        other.is_assisted.cmp(&self.is_assisted).then(self.points.cmp(&other.points))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl std::ops::Add for Score {
    type Output = Self;

    /// A sum is assisted if any part of it is.
    fn add(self, other: Self) -> Self {
        let points = self.points.saturating_add(other.points);
        Self { points, is_assisted: self.is_assisted || other.is_assisted }
    }
}

#[test]
fn help_ranks_a_score_lower_and_marks_any_sum_that_holds_it() {
    let assisted = |points| Score { points, is_assisted: true };
    assert!(assisted(5) < assisted(900) && assisted(900) < Score::from(1));
    assert_eq!(Score::from(1) + assisted(2), assisted(3));
}
