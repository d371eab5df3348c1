//! The timing of the flourish, its sounds, and where the picture looks meanwhile.

use std::ops::Range;

use glam::DVec2;

use crate::rules::units::Ticks;
use crate::view::audio::SoundEffect;
use crate::view::ui::Chart;

/// Pixels a second at which the flourish sets out. It gathers speed, for the sake of long paths.
const SPEED: f64 = 260.0;
/// The part of the flourish for which the picture looks at a gate that is opening.
const GLANCE: Range<f64> = 130.0..Chart::GATE_OPENS + 620.0;
/// The share of the way to its aim that the eye goes in a tick.
const EASE: f64 = 0.13;

pub(crate) struct Reveal {
    /// The place to keep in view.
    pub eye: DVec2,
    /// Seconds since the flourish set out; below zero until then.
    age: f32,
    /// For when it sets out.
    fanfare: Option<SoundEffect>,
    /// One that is about to open, and whether the player is waiting to see it.
    gate: Option<DVec2>,
    is_watched: bool,
}

impl Reveal {
    /// The flourish sets out after `hush` seconds, or already has if that is below zero.
    pub(crate) fn new(chart: &Chart, eye: DVec2, hush: f32, fanfare: Option<SoundEffect>) -> Self {
        Self { eye, age: -hush, fanfare, gate: chart.falling_gate(), is_watched: true }
    }

    /// Pixels that the flourish has run.
    pub(crate) fn flourish(&self) -> f64 {
        f64::from(self.age * (1.0 + self.age * self.age / 3.0)) * SPEED
    }

    /// Whether something else may move: the hush is over, and no gate is being looked at.
    pub(crate) fn leaves_time(&self) -> bool {
        let is_away = self.gate.is_some() && self.is_watched && self.flourish() < GLANCE.end;
        self.age >= 0.0 && !is_away
    }

    /// The picture stays with the marker from now on.
    pub(crate) fn skip(&mut self) {
        self.is_watched = false;
    }

    /// One tick. Returns the sound that it makes.
    pub(crate) fn step(&mut self, marker: DVec2) -> Option<SoundEffect> {
        let was_shut = self.flourish() < Chart::GATE_OPENS;
        self.age += Ticks::STEP;
        let target = match self.gate {
            Some(gate) if self.is_watched && GLANCE.contains(&self.flourish()) => gate,
            _ => marker,
        };
        self.eye = self.eye.lerp(target, EASE);
        let bursts = self.gate.is_some() && was_shut && self.flourish() >= Chart::GATE_OPENS;
        self.fanfare.take_if(|_| self.age >= 0.0).or(bursts.then_some(SoundEffect::EnemyWreck))
    }
}
