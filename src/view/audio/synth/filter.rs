//! A two-pole state-variable filter, in the form that stays stable while its cutoff sweeps.

use super::block::{Block, RATE, flush};
use std::f32::consts::{FRAC_1_SQRT_2, PI};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Pass {
    Low,
    Band,
    High,
}

/// The resonance that gives neither a peak nor a droop.
pub(crate) const FLAT: f32 = FRAC_1_SQRT_2;

#[derive(Default)]
pub(crate) struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    pub(crate) fn apply<'a>(
        &mut self,
        pass: Pass,
        cutoff: f32,
        resonance: f32,
        samples: impl Iterator<Item = &'a mut f32>,
    ) {
        let gain = (PI * (cutoff / RATE).min(0.45)).tan();
        let damping = resonance.recip();
        let scale = (1.0 + gain * (gain + damping)).recip();
        for sample in samples {
            let band = (self.band + gain * (*sample - self.low)) * scale;
            let low = self.low + gain * band;
            self.band = 2.0 * band - self.band;
            self.low = 2.0 * low - self.low;
            *sample = match pass {
                Pass::Low => low,
                Pass::Band => damping * band,
                Pass::High => *sample - damping * band - low,
            };
        }
        self.band = flush(self.band);
        self.low = flush(self.low);
    }
}

#[derive(Default)]
pub(crate) struct StereoFilter([Filter; 2]);

impl StereoFilter {
    pub(crate) fn apply(&mut self, pass: Pass, cutoff: f32, block: &mut Block) {
        for (side, filter) in self.0.iter_mut().enumerate() {
            filter.apply(pass, cutoff, FLAT, block.iter_mut().map(|frame| &mut frame[side]));
        }
    }
}
