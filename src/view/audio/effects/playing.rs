//! The effects now playing, and the caps on how many there may be.

use super::recipe;
use super::recipe::Priority;
use crate::view::audio::synth::{Block, Bus, Random, Sound};
use crate::view::audio::theory::Key;
use crate::view::audio::{Cue, SoundEffect};

/// The most effects heard at once.
const VOICE_CAP: usize = 20;
/// The slap off the buildings across the street.
const ECHO_SECONDS: f32 = 0.13;

struct Playing {
    effect: SoundEffect,
    sound: Sound,
}

impl Playing {
    fn claim(&self) -> (Priority, f32) {
        (recipe(self.effect).priority, self.sound.worth())
    }
}

pub(crate) struct EffectPlayer {
    playing: Vec<Playing>,
    /// Sounds that lost their place, for the few milliseconds that they take to fade.
    leaving: Vec<Sound>,
    bus: Bus,
    random: Random,
}

impl EffectPlayer {
    pub(crate) fn new() -> Self {
        let bus = Bus::new(ECHO_SECONDS);
        Self { playing: Vec::new(), leaving: Vec::new(), bus, random: Random::default() }
    }

    pub(crate) fn play(&mut self, cue: Cue, key: Key) {
        let recipe = recipe(cue.effect);
        let sound = recipe.perform(cue, key, &mut self.random);
        self.playing.push(Playing { effect: cue.effect, sound });
        self.keep_within(recipe.cap, |playing| playing.effect == cue.effect);
        self.keep_within(VOICE_CAP, |_| true);
    }

    /// The share of the music's level that should give way.
    pub(crate) fn duck(&self) -> f32 {
        self.playing.iter().map(|playing| recipe(playing.effect).duck).fold(0.0, f32::max)
    }

    pub(crate) fn render(&mut self) -> Block {
        self.playing.retain_mut(|playing| playing.sound.add_to(&mut self.bus));
        self.leaving.retain_mut(|sound| sound.add_to(&mut self.bus));
        self.bus.take()
    }

    /// If the rivals are over the cap, drops the one with the weakest claim: perhaps the newcomer.
    fn keep_within(&mut self, cap: usize, is_rival: impl Fn(&Playing) -> bool) {
        let rivals = self.playing.iter().enumerate().filter(|(_, player)| is_rival(player));
        if rivals.clone().count() <= cap {
            return;
        }
        let weakest = rivals.reduce(|a, b| if b.1.claim() < a.1.claim() { b } else { a });
        if let Some((index, _)) = weakest {
            let mut sound = self.playing.remove(index).sound;
            if sound.has_begun() {
                sound.cut();
                self.leaving.push(sound);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn crowd(player: &mut EffectPlayer, effect: SoundEffect, gain: f32) {
        for _ in 0..50 {
            player.play(Cue { gain, ..Cue::centred(effect) }, Key::C_MAJOR);
        }
    }

    #[test]
    fn an_effect_keeps_to_its_own_cap_and_a_near_play_beats_a_far_one() {
        let mut player = EffectPlayer::new();
        for gain in [0.2, 1.0, 0.3] {
            crowd(&mut player, SoundEffect::Scream, gain);
        }
        assert_eq!(player.playing.len(), recipe(SoundEffect::Scream).cap);
        assert!(player.playing.iter().all(|playing| playing.sound.worth() == 1.0));
    }

    #[test]
    fn a_flood_keeps_to_the_voice_cap_and_the_background_gives_way() {
        let mut player = EffectPlayer::new();
        for &effect in SoundEffect::VARIANTS {
            crowd(&mut player, effect, 1.0);
            player.render();
            assert!(player.playing.len() <= VOICE_CAP);
            assert!(player.leaving.len() <= 2 * VOICE_CAP);
        }
        crowd(&mut player, SoundEffect::Horn, 1.0);
        let is_playing = |effect| player.playing.iter().any(|playing| playing.effect == effect);
        assert!(is_playing(SoundEffect::Roar));
        assert!(!is_playing(SoundEffect::Horn));
    }
}
