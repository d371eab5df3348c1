//! A loop that fits inside a chain of builder calls.

pub trait Chain: Sized {
    /// Applies `part` once for each of `items`.
    fn each<T>(self, items: impl IntoIterator<Item = T>, part: impl Fn(Self, T) -> Self) -> Self {
        items.into_iter().fold(self, part)
    }
}
