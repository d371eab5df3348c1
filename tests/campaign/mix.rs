//! A real, busy game as it is heard. The mix is left in `target/tmp/mix.wav`.

use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};
use polterex::internal::audio::{Mixer, SAMPLE_RATE};
use polterex::internal::content::LevelId;
use polterex::internal::game::{PlayRequest, Route};
use polterex::internal::load::builtin;
use polterex::internal::units::TICKS_PER_SECOND;

use crate::campaign::player::Player;

#[test]
fn half_a_minute_of_the_tallest_city_is_loud_and_never_clips() {
    let mut player = Player::new(builtin());
    let mut mixer = Mixer::default();
    let mut mix = Vec::new();
    player.restart_at(Route::Play(PlayRequest::by_id(LevelId(47), 1)), |launch| {
        launch.invincible = true
    });
    mixer.set_music(player.screens.music().0);
    for _ in 0..30 * TICKS_PER_SECOND {
        player.screens.tick().into_iter().for_each(|cue| mixer.play(cue));
        let mut samples = [0.0; 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize];
        mixer.fill(&mut samples);
        mix.extend(samples);
    }

    let spec = WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: SampleFormat::Float,
    };
    let mut wav =
        WavWriter::create(Path::new(env!("CARGO_TARGET_TMPDIR")).join("mix.wav"), spec).unwrap();
    mix.iter().for_each(|&sample| wav.write_sample(sample).unwrap());
    wav.finalize().unwrap();
    let peak = mix.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    assert!((0.7..0.9).contains(&peak), "the peak is {peak}");
}
