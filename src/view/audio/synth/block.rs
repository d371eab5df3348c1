//! The sample rate, and the short stretch of sound in which all work is done.

/// Stereo frames a second.
pub const SAMPLE_RATE: u32 = 44_100;
pub(crate) const RATE: f32 = SAMPLE_RATE as f32;

/// Frames in a block: about 1.5 ms.
pub(crate) const BLOCK: usize = 64;
pub(crate) const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;

/// Left and right samples.
pub(crate) type Block = [[f32; 2]; BLOCK];
pub(crate) const SILENCE: Block = [[0.0; 2]; BLOCK];
pub(crate) type Mono = [f32; BLOCK];

/// The frequency ratio of an interval.
pub(crate) fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// A block's worth of even steps. A gain that jumped between blocks would click.
pub(crate) fn slope(from: f32, to: f32) -> impl Iterator<Item = f32> {
    let step = (to - from) / BLOCK as f32;
    (1..=BLOCK).map(move |frame| from + step * frame as f32)
}

/// Ends a dying tail before it reaches subnormal numbers, which are many times slower.
pub(crate) fn flush(sample: f32) -> f32 {
    if sample.abs() < 1e-12 { 0.0 } else { sample }
}
