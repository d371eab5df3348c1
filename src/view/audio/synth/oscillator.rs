//! Waveforms. Those with edges are band-limited, so high notes do not alias into a rasp.

use super::block::{Mono, RATE, flush};
use super::random::Random;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Wave {
    Sine,
    Saw,
    /// High for this share of each cycle: 0.5 is hollow, 0.125 is nasal.
    Pulse(f32),
    /// The levels of the first few harmonics, like an organ's drawbars.
    Partials(&'static [f32]),
    /// A sine bent by another at `ratio` times its frequency. It mellows as it fades, as struck
    /// things do. A whole ratio sounds like a string, any other like metal.
    Struck {
        ratio: f32,
        depth: f32,
    },
    /// White noise, whatever the frequency.
    Hiss,
    /// Noise that holds little above its frequency.
    Rumble,
    /// Falling debris: the frequency is the mean number of grains a second.
    Crackle,
}

/// Phases are fractions of 2³², so that they wrap for free.
const TURN: f32 = 4_294_967_296.0;
/// What remains of a grain of crackle after each sample: it lasts about 10 ms.
const GRAIN_DECAY: f32 = 0.994;

pub(crate) struct Oscillator {
    phase: u32,
    modulator: u32,
    /// The random heights that a rumble is moving between.
    heights: (f32, f32),
    grain: f32,
    random: Random,
}

impl Oscillator {
    pub(crate) fn new(random: Random) -> Self {
        Self { phase: 0, modulator: 0, heights: (0.0, 0.0), grain: 0.0, random }
    }

    /// The next block, within about ±1. `energy` is the height of the envelope, from 0 to 1.
    pub(crate) fn render(&mut self, wave: Wave, hz: f32, energy: f32) -> Mono {
        let step = (hz / RATE * TURN) as u32;
        match wave {
            Wave::Sine => self.run(step, |this| sine(this.phase)),
            Wave::Saw => self.run(step, |this| saw(this.phase, step)),
            Wave::Pulse(width) => {
                // The difference of two saws has no DC at any width.
                let lag = (width * TURN) as u32;
                self.run(step, |this| {
                    saw(this.phase, step) - saw(this.phase.wrapping_sub(lag), step)
                })
            }
            Wave::Partials(levels) => {
                let below_nyquist = &levels[..levels.len().min((RATE / 2.0 / hz) as usize)];
                self.run(step, |this| partials(this.phase, below_nyquist))
            }
            Wave::Struck { ratio, depth } => {
                let modulator_step = (step as f32 * ratio) as u32;
                self.run(step, |this| this.struck(modulator_step, depth * energy))
            }
            Wave::Hiss => self.run(step, |this| this.random.signed()),
            Wave::Rumble => self.run(step, |this| this.rumble(step)),
            Wave::Crackle => self.run(step, |this| this.crackle(hz / RATE)),
        }
    }

    fn run(&mut self, step: u32, mut sample: impl FnMut(&mut Self) -> f32) -> Mono {
        std::array::from_fn(|_| {
            self.phase = self.phase.wrapping_add(step);
            sample(self)
        })
    }

    fn struck(&mut self, modulator_step: u32, radians: f32) -> f32 {
        self.modulator = self.modulator.wrapping_add(modulator_step);
        let bend = sine(self.modulator) * radians * (TURN / std::f32::consts::TAU);
        sine(self.phase.wrapping_add(bend as i64 as u32))
    }

    fn rumble(&mut self, step: u32) -> f32 {
        if self.phase < step {
            self.heights = (self.heights.1, self.random.signed());
        }
        let (from, to) = self.heights;
        let along = self.phase as f32 / TURN;
        from + (to - from) * along * along * (3.0 - 2.0 * along)
    }

    fn crackle(&mut self, chance: f32) -> f32 {
        if self.random.signed().abs() < chance {
            self.grain = self.grain.max(self.random.signed().powi(2));
        }
        self.grain = flush(self.grain * GRAIN_DECAY);
        self.grain * self.random.signed()
    }
}

/// A polynomial whose error is below -90 dB.
fn sine(phase: u32) -> f32 {
    let x = phase as i32 as f32 * (2.0 / TURN);
    let xx = x * x;
    x * (1.0 - xx) * (3.141_521 + xx * (-2.024_773 + xx * (0.517_491 - xx * 0.063_691)))
}

/// A ramp whose drop is rounded off over two samples on each side (a polynomial band-limited step).
fn saw(phase: u32, step: u32) -> f32 {
    let ramp = phase as f32 * (2.0 / TURN) - 1.0;
    let from_drop = phase as i32 as f32 / step as f32;
    let distance = from_drop.abs();
    if distance < 2.0 {
        let rounding = ((2.0 - distance).powi(4) - 4.0 * (1.0 - distance).max(0.0).powi(4)) / 12.0;
        ramp + rounding.copysign(from_drop)
    } else {
        ramp
    }
}

fn partials(phase: u32, levels: &[f32]) -> f32 {
    levels.iter().zip(1..).map(|(level, harmonic)| level * sine(phase.wrapping_mul(harmonic))).sum()
}
