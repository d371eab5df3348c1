//! Sums music and effects into the samples that the sound device asks for.

use std::collections::BTreeMap;

use super::Cue;
use super::effects::EffectPlayer;
use super::music::Jukebox;
use super::synth::{BLOCK, Block, Limiter, Pass, Ramp, SILENCE, StereoFilter};

/// Puts the music under the effects, when both volumes are full.
const MUSIC_TRIM: f32 = 0.55;
const VOLUME_SECONDS: f32 = 0.15;
const MUFFLE_SECONDS: f32 = 0.25;
const OPEN_HZ: f32 = 19_000.0;
const MUFFLED_HZ: f32 = 550.0;
const MUFFLED_GAIN: f32 = 0.6;
/// What lies below this is not heard, and would only use up headroom.
const SUBSONIC_HZ: f32 = 28.0;

pub struct Mixer {
    jukebox: Jukebox,
    playing: EffectPlayer,
    music_volume: f32,
    music_gain: Ramp,
    effects_gain: Ramp,
    /// From 0, clear, to 1, muffled.
    muffling: Ramp,
    muffler: StereoFilter,
    subsonic: StereoFilter,
    limiter: Limiter,
    /// The latest block, of whose samples the device has had the first `delivered`.
    block: Block,
    delivered: usize,
}

impl Default for Mixer {
    /// A silent mixer with both volumes full.
    fn default() -> Self {
        Self {
            jukebox: Jukebox::new(&BTreeMap::new()),
            playing: EffectPlayer::new(),
            music_volume: MUSIC_TRIM,
            music_gain: Ramp::new(MUSIC_TRIM, VOLUME_SECONDS),
            effects_gain: Ramp::new(1.0, VOLUME_SECONDS),
            muffling: Ramp::new(0.0, MUFFLE_SECONDS),
            muffler: StereoFilter::default(),
            subsonic: StereoFilter::default(),
            limiter: Limiter::default(),
            block: SILENCE,
            delivered: 2 * BLOCK,
        }
    }
}

impl Mixer {
    /// Starts an effect, unless the voices are all taken by sounds that matter more.
    pub fn play(&mut self, cue: Cue) {
        let cue = Cue { pan: within(cue.pan, -1.0), gain: within(cue.gain, 0.0), ..cue };
        if cue.gain > 0.0 {
            self.playing.play(cue, self.jukebox.key());
        }
    }

    /// Takes the packs' scores, by name, in place of any that it had. The music starts again.
    pub fn set_scores(&mut self, scores: &BTreeMap<String, String>) {
        self.jukebox = Jukebox::new(scores);
    }

    /// Cross-fades to a score. The one now playing carries on; an unknown name is silence.
    pub fn set_music(&mut self, score: Option<&str>) {
        self.jukebox.select(score);
    }

    /// Brings in the parts that a score keeps for a monster that has grown this many times.
    pub fn set_layers(&mut self, layers: u8) {
        self.jukebox.layers = layers;
    }

    /// Linear gains, from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.music_volume = MUSIC_TRIM * within(music, 0.0);
        self.effects_gain.target = within(effects, 0.0);
    }

    /// Puts the music behind a closed door. Effects stay clear, for the pause menu's sake.
    pub fn set_muffled(&mut self, muffled: bool) {
        self.muffling.target = f32::from(muffled);
    }

    /// Writes the next interleaved stereo samples. The buffer may be of any length.
    pub fn fill(&mut self, samples: &mut [f32]) {
        for sample in samples {
            if self.delivered == 2 * BLOCK {
                self.block = self.render();
                self.delivered = 0;
            }
            *sample = self.block.as_flattened()[self.delivered];
            self.delivered += 1;
        }
    }

    fn render(&mut self) -> Block {
        let mut mix = SILENCE;
        self.add_music(&mut mix);
        self.effects_gain.add(&self.playing.render(), &mut mix);
        self.subsonic.apply(Pass::High, SUBSONIC_HZ, &mut mix);
        self.limiter.pass(mix)
    }

    fn add_music(&mut self, mix: &mut Block) {
        let mut music = self.jukebox.render();
        let muffling = self.muffling.advance();
        self.muffler.apply(Pass::Low, OPEN_HZ * (MUFFLED_HZ / OPEN_HZ).powf(muffling), &mut music);
        // Effects that are turned down need less room made for them.
        let ducked = 1.0 - self.playing.duck() * self.effects_gain.target;
        self.music_gain.target = self.music_volume * ducked * MUFFLED_GAIN.powf(muffling);
        self.music_gain.add(&music, mix);
    }
}

/// Clamps to `lowest..=1`. One NaN would stay in the filters for good, so it counts as 0.
fn within(value: f32, lowest: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(lowest, 1.0) }
}
