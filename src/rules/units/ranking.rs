//! Choosing among things by a measure that is a float.

/// Of equals, the least is the first and the most is the last. Games depend on that.
pub(crate) trait Ranking: Iterator + Sized {
    fn least_by(self, measure: impl Fn(&Self::Item) -> f32) -> Option<Self::Item> {
        self.min_by(|a, b| measure(a).total_cmp(&measure(b)))
    }

    fn most_by(self, measure: impl Fn(&Self::Item) -> f32) -> Option<Self::Item> {
        self.max_by(|a, b| measure(a).total_cmp(&measure(b)))
    }
}

impl<I: Iterator> Ranking for I {}
