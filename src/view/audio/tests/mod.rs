//! The mixer, judged by the samples that come out of it.

mod falls;

use std::f32::consts::TAU;

use strum::VariantArray;

use super::music::SCORES;
use super::theory::{Pitch, hertz};
use super::{Cue, Mixer, SAMPLE_RATE, SoundEffect};

fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32) as usize];
    mixer.fill(&mut samples);
    samples
}

fn alone(cue: Cue, seconds: f32) -> Vec<f32> {
    let mut mixer = Mixer::default();
    mixer.play(cue);
    listen(&mut mixer, seconds)
}

fn playing(score: &str) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.set_music(Some(score));
    mixer
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn side(samples: &[f32], side: usize) -> Vec<f32> {
    samples.iter().skip(side).step_by(2).copied().collect()
}

/// The size of the steps between samples against the size of the samples: more for more treble.
fn brightness(samples: &[f32]) -> f32 {
    let left = side(samples, 0);
    rms(&left.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>()) / rms(&left)
}

fn strongest_pitch(samples: &[f32]) -> Pitch {
    let left = side(samples, 0);
    let strength = |pitch| {
        let step = TAU * hertz(pitch) / SAMPLE_RATE as f32;
        let along = |wave: fn(f32) -> f32| -> f32 {
            left.iter().zip(0..).map(|(sample, i)| sample * wave(step * i as f32)).sum()
        };
        along(f32::sin).hypot(along(f32::cos)) as u32
    };
    (48..120).max_by_key(|&pitch| strength(pitch)).unwrap()
}

/// The pitch that a combo's note is heard at, in a score whose music is turned off.
fn combo_pitch(score: &str, step: u32) -> Pitch {
    let mut mixer = playing(score);
    mixer.set_volumes(0.0, 1.0);
    listen(&mut mixer, 0.2);
    mixer.play(Cue { step, ..Cue::centred(SoundEffect::ComboNote) });
    strongest_pitch(&listen(&mut mixer, 0.25))
}

#[test]
fn fifty_collapses_over_music_are_loud_but_do_not_clip() {
    let mut mixer = playing("neon");
    listen(&mut mixer, 1.0);
    for effect in [
        SoundEffect::Storey,
        SoundEffect::Landing,
        SoundEffect::Burst,
        SoundEffect::Slam,
        SoundEffect::Roar,
    ] {
        (0..50).for_each(|_| mixer.play(Cue::centred(effect)));
    }
    let peak = peak(&listen(&mut mixer, 3.0));
    assert!((0.8..0.9).contains(&peak), "the peak is {peak}");
}

#[test]
fn every_effect_is_heard_and_then_ends() {
    for &effect in SoundEffect::VARIANTS {
        let samples = alone(Cue::centred(effect), 5.0);
        assert!(peak(&samples) > 0.05, "{effect:?} is too quiet");
        assert!(peak(&samples[samples.len() - 2000..]) < 1e-4, "{effect:?} hangs on");
    }
}

#[test]
fn no_two_plays_of_an_effect_are_alike() {
    for &effect in SoundEffect::VARIANTS {
        let mut mixer = Mixer::default();
        // A whole number of blocks, so that both plays start on the same sample.
        let [first, second] = [(); 2].map(|()| {
            mixer.play(Cue::centred(effect));
            let mut samples = vec![0.0; 1 << 19];
            mixer.fill(&mut samples);
            samples
        });
        let difference: Vec<_> = first.iter().zip(&second).map(|(a, b)| a - b).collect();
        assert!(rms(&difference) > 0.02 * rms(&first), "{effect:?} repeats itself");
    }
}

#[test]
fn a_cue_is_heard_on_its_side_at_its_gain() {
    let levels = |pan, gain| {
        let samples = alone(Cue { pan, gain, ..Cue::centred(SoundEffect::Hit) }, 0.1);
        [0, 1].map(|index| rms(&side(&samples, index)))
    };
    let [left, middle, right] = [-0.8, 0.0, 0.8].map(|pan| levels(pan, 0.5));
    assert!(left[0] > 4.0 * left[1] && right[1] > 4.0 * right[0]);
    assert!((middle[0] - middle[1]).abs() < 1e-4);
    assert!((levels(0.0, 0.25)[0] / middle[0] - 0.5).abs() < 0.01);
}

#[test]
fn a_hit_is_sharper_on_a_building_about_to_fall() {
    let hit = |step| brightness(&alone(Cue { step, ..Cue::centred(SoundEffect::Hit) }, 0.3));
    assert!(hit(0) < hit(3) && hit(3) < hit(6));
    assert_eq!(hit(6), hit(u32::MAX));
}

#[test]
fn a_combo_climbs_the_scale_of_the_music() {
    let climb = |score| [0, 1, 2, 3, 4, 5, 6, 7, 9, 14].map(|step| combo_pitch(score, step));
    assert_eq!(climb("map"), [57, 59, 60, 62, 64, 65, 67, 69, 72, 81], "A minor");
    assert_eq!(climb("desert"), [64, 65, 68, 69, 71, 72, 74, 76, 80, 88], "E hijaz");
}

#[test]
fn an_endless_combo_stays_in_key_and_never_turns_shrill() {
    for step in (14..30).chain([1000, u32::MAX]) {
        let pitch = combo_pitch("map", step);
        assert_eq!((pitch - 57) % 12, [0, 2, 3, 5, 7, 8, 10][step as usize % 7], "step {step}");
        assert!(hertz(pitch) < 2000.0, "step {step}");
    }
}

#[test]
fn every_score_is_heard_and_leaves_room_for_effects() {
    for (name, _) in SCORES {
        let samples = listen(&mut playing(name), 15.0);
        assert!(rms(&samples) > 0.025 && peak(&samples) < 0.5, "{name}");
    }
}

#[test]
fn the_music_loops() {
    let mut mixer = playing("map");
    let [first, second] = [(); 2].map(|()| rms(&listen(&mut mixer, 60.0)));
    assert!((first / second - 1.0).abs() < 0.05);
}

#[test]
fn neither_naming_the_same_score_nor_the_size_of_the_buffer_changes_anything() {
    let whole = listen(&mut playing("title"), 1.0);
    let mut mixer = Mixer::default();
    let mut pieces = vec![0.0; whole.len()];
    for piece in pieces.chunks_mut(333) {
        mixer.set_music(Some("title"));
        mixer.fill(piece);
    }
    assert!(whole == pieces);
}

#[test]
fn music_fades_to_silence_for_no_score_or_an_unknown_one() {
    for next in [None, Some("polka")] {
        let mut mixer = playing("neon");
        listen(&mut mixer, 2.0);
        mixer.set_music(next);
        assert!(peak(&listen(&mut mixer, 1.0)[10_000..]) > 0.02);
        assert!(peak(&listen(&mut mixer, 0.1)) < 1e-4);
    }
}

#[test]
fn muffled_music_is_quieter_and_duller() {
    let [clear, muffled] = [false, true].map(|muffled| {
        let mut mixer = playing("suburb");
        mixer.set_muffled(muffled);
        listen(&mut mixer, 3.0)
    });
    assert!(rms(&muffled) < 0.7 * rms(&clear));
    assert!(brightness(&muffled) < 0.5 * brightness(&clear));
}

#[test]
fn volumes_at_zero_are_silent() {
    let mut mixer = playing("title");
    mixer.set_volumes(0.0, 0.0);
    listen(&mut mixer, 0.5);
    mixer.play(Cue::centred(SoundEffect::Roar));
    assert!(peak(&listen(&mut mixer, 1.0)) < 1e-6);
}

#[test]
fn wild_numbers_do_not_poison_the_mix() {
    let mut mixer = playing("title");
    for wild in [f32::NAN, f32::INFINITY, -1e9] {
        mixer.set_volumes(wild, wild);
        mixer.play(Cue { pan: wild, gain: wild, ..Cue::centred(SoundEffect::Hit) });
        assert!(peak(&listen(&mut mixer, 0.2)) < 0.9);
    }
}
