//! A dry run's city: the destruction that it has left, as it is wrecked, flooded and regrown.

use super::subject::Subject;
use crate::rules::content::{Size, Tide};
use crate::rules::units::{Seconds, Ticks};

/// Each sum is in destruction. A tide is taken to cover the same share of each.
pub(super) struct Stock {
    /// What the city is sure to hold at first.
    pub whole: f32,
    /// On dry land: what stands, what will grow back, and what will not.
    standing: f32,
    regrowing: f32,
    rubble: f32,
    /// Under the tide: the towers that stand in it, and all else.
    stranded: f32,
    drowned: f32,
    /// The share of what stands that is towers, which no tide takes.
    towers: f32,
    /// The share of the land that is covered.
    pub cover: f32,
    /// Where the tide comes from.
    source: String,
    course: Option<Course>,
}

/// Where the tide is going.
struct Course {
    since: Ticks,
    from: f32,
    to: f32,
    time: Seconds,
}

impl Stock {
    pub(super) fn of(subject: &Subject) -> Self {
        let whole = subject.city.destruction.unwrap_or(0) as f32;
        let counts = subject.census().usual_by_size;
        let worths =
            Size::ALL.map(|it| counts[it.index()] * subject.tuning.building(it).destruction);
        Self {
            whole,
            standing: whole,
            regrowing: 0.0,
            rubble: 0.0,
            stranded: 0.0,
            drowned: 0.0,
            towers: subject.toppling(worths) as f32 / worths.iter().sum::<u32>().max(1) as f32,
            cover: 0.0,
            source: String::new(),
            course: None,
        }
    }

    /// What can be wrecked now.
    pub(super) fn at_hand(&self) -> f32 {
        self.standing + self.stranded
    }

    /// The share of the city that is dry, and stands or will again.
    pub(super) fn lasting_share(&self) -> f32 {
        (self.standing + self.regrowing) / self.whole.max(1.0)
    }

    /// Wrecks up to `wanted`, and says how much that was.
    pub(super) fn wreck(&mut self, wanted: f32, renews: bool) -> f32 {
        let dry = wanted.min(self.standing);
        self.standing -= dry;
        *self.ruins(renews) += dry;
        let wet = (wanted - dry).min(self.stranded);
        self.stranded -= wet;
        self.drowned += wet;
        dry + wet
    }

    /// Lets `share` of what is growing back stand again.
    pub(super) fn regrow(&mut self, share: f32) {
        let grown = self.regrowing * share.min(1.0);
        self.regrowing -= grown;
        self.standing += grown;
    }

    pub(super) fn rebuild(&mut self) {
        self.standing += self.regrowing + self.rubble;
        self.regrowing = 0.0;
        self.rubble = 0.0;
    }

    /// One from the same place carries on from where the last has got to. Any other starts afresh.
    pub(super) fn turn_tide(&mut self, tide: &Tide, now: Ticks, renews: bool) {
        if tide.from != self.source {
            self.ebb(1.0, renews);
            self.cover = 0.0;
            self.source.clone_from(&tide.from);
        }
        let to = tide.covers / 100.0;
        self.course = Some(Course { since: now, from: self.cover, to, time: tide.time });
    }

    pub(super) fn move_tide(&mut self, now: Ticks, renews: bool) {
        let Some(Course { since, from, to, time }) = self.course else { return };
        let cover = from + (to - from) * ((now - since).seconds() / time.0).min(1.0);
        if cover > self.cover {
            self.flood(((cover - self.cover) / (1.0 - self.cover)).min(1.0));
        } else if cover < self.cover {
            self.ebb((self.cover - cover) / self.cover, renews);
        }
        self.cover = cover;
    }

    /// Covers this share of the dry land.
    fn flood(&mut self, share: f32) {
        let spared = self.standing * share * self.towers;
        self.stranded += spared;
        self.drowned += (self.standing + self.regrowing + self.rubble) * share - spared;
        for dry in [&mut self.standing, &mut self.regrowing, &mut self.rubble] {
            *dry *= 1.0 - share;
        }
    }

    /// Uncovers this share of the flooded land.
    fn ebb(&mut self, share: f32, renews: bool) {
        self.standing += self.stranded * share;
        *self.ruins(renews) += self.drowned * share;
        self.stranded *= 1.0 - share;
        self.drowned *= 1.0 - share;
    }

    fn ruins(&mut self, renews: bool) -> &mut f32 {
        if renews { &mut self.regrowing } else { &mut self.rubble }
    }
}
