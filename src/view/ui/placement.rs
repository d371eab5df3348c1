//! Which of several places some words have. They stay until something comes over them, then are
//! gone for a moment, and come back where there is room to spare. So they never jitter.

use std::cell::Cell;

use super::obstacles::Obstacles;
use crate::rules::units::Ticks;
use crate::view::art::Rect;

/// Pixels round a new place that should be clear too.
pub(super) const SPARE: i32 = 8;
const AWAY: Ticks = Ticks(18);
const FADE_IN: Ticks = Ticks(8);
/// After this long with no picture, nobody remembers where the words were.
const FORGOTTEN: Ticks = Ticks(12);

/// Obstacles are known only while a picture is drawn, so that is when it changes. A second picture
/// of the same tick is the same.
#[derive(Default)]
pub(super) struct Placement(Cell<Option<Choice>>);

#[derive(Clone, Copy)]
struct Choice {
    place: Option<usize>,
    since: Ticks,
    drawn: Ticks,
}

impl Placement {
    /// The best of the `places` comes first. Returns one, and an opacity.
    pub(super) fn choose(
        &self,
        places: &[Rect],
        obstacles: &mut Obstacles,
        now: Ticks,
    ) -> Option<(Rect, f32)> {
        let first = |margin| places.iter().position(|&it| obstacles.is_clear(it, margin));
        let (place, since) = match self.latest(now) {
            None => (first(SPARE).or_else(|| first(0)), Ticks(0)),
            Some(Choice { place: Some(kept), since, .. })
                if obstacles.is_clear(places[kept], 0) =>
            {
                (Some(kept), since)
            }
            Some(Choice { place: Some(_), .. }) => (None, now),
            Some(Choice { since, .. }) if now - since < AWAY => (None, since),
            Some(Choice { since, .. }) => first(SPARE).map_or((None, since), |it| (Some(it), now)),
        };
        self.0.set(Some(Choice { place, since, drawn: now }));
        let rect = places[place?];
        obstacles.taken.push(rect);
        Some((rect, ((now - since).seconds() / FADE_IN.seconds()).min(1.0)))
    }

    /// Whether the last picture had no room for the words.
    pub(super) fn is_away(&self, now: Ticks) -> bool {
        self.latest(now).is_some_and(|choice| choice.place.is_none())
    }

    fn latest(&self, now: Ticks) -> Option<Choice> {
        self.0.get().filter(|choice| now - choice.drawn < FORGOTTEN)
    }
}

#[test]
fn words_leave_a_place_at_once_and_do_not_hop_back() {
    let places = [Rect::new(0, 0, 10, 10), Rect::new(50, 0, 10, 10)];
    let placement = Placement::default();
    let place_at = |tick: u32| {
        // A piece comes and goes over the first place.
        let falling =
            if tick % 10 == 5 || tick > 5 && tick < 40 { vec![places[0]] } else { vec![] };
        let area = Rect::new(0, 0, 100, 10);
        let mut obstacles = Obstacles { area, falling, ..Obstacles::default() };
        placement.choose(&places, &mut obstacles, Ticks(tick)).map(|(rect, _)| rect)
    };
    let mut seen: Vec<_> = (0..200).map(place_at).collect();
    assert_eq!([seen[4], seen[5]], [Some(places[0]), None]);
    seen.dedup();
    assert_eq!(seen, [Some(places[0]), None, Some(places[1])]);
}
