//! The picture after each stage, for whoever wants to watch the generator work.

use image::{GrayImage, Rgb, RgbImage};

use super::perlin::Heights;
use super::{blur, shift, threshold};

/// It draws nothing unless it is recording.
#[derive(Default)]
pub(super) struct StagePictures(Option<Vec<(&'static str, RgbImage)>>);

impl StagePictures {
    pub(super) fn recording() -> Self {
        Self(Some(Vec::new()))
    }

    pub(super) fn add(&mut self, stage: &'static str, draw: impl FnOnce() -> RgbImage) {
        if let Some(pictures) = &mut self.0 {
            pictures.push((stage, draw()));
        }
    }

    /// Empties it, and returns what it held.
    pub(super) fn take(&mut self) -> Vec<(&'static str, RgbImage)> {
        self.0.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Runs the stages that every city shares, from its noise to the grays of its sizes.
    pub(super) fn shade(
        &mut self,
        noise: &Heights,
        level: u32,
        curve: fn(u32) -> u32,
    ) -> GrayImage {
        let blurred = blur::blur(noise);
        let shifted = shift::shift(&blurred, level, curve);
        let gray = |value: &dyn Fn(u32, u32) -> u8| {
            RgbImage::from_fn(noise.width(), noise.height(), |x, y| Rgb([value(x, y); 3]))
        };
        self.add("Noise", || gray(&|x, y| (noise[(x, y)].0[0] >> 8) as u8));
        self.add("Blur", || gray(&|x, y| (blurred[(x, y)].0[0] >> 8) as u8));
        self.add("Level shift", || gray(&|x, y| shifted[(x, y)].0[0]));
        self.add("Threshold", || threshold::threshold(&shifted));
        shifted
    }
}
