//! The sound of buildings coming down, from the rules through the scene to the samples.

use std::sync::Arc;

use glam::Vec2;

use super::{alone, brightness, listen, peak, rms};
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::city::City;
use crate::rules::content::{Goal, LevelId, Mission};
use crate::rules::sim::{Assists, Command, Event, Game, Setup};
use crate::rules::units::{Seconds, TICKS_PER_SECOND, Ticks};
use crate::testing::CONTENT;
use crate::view::audio::SoundEffect::{self, *};
use crate::view::audio::{Cue, Mixer, SAMPLE_RATE};
use crate::view::iso::Scene;

const OF_A_FALL: [SoundEffect; 10] =
    [Creak, Crack, Landing, Storey, Burst, Shatter, Embers, Gurgle, Chips, Settling];
/// Samples, of both sides.
const A_SECOND: usize = 2 * SAMPLE_RATE as usize;

/// The cues of each tick of a game.
fn cues_of(setup: Setup, seconds: u32, mut player: impl FnMut(&Game) -> Command) -> Vec<Vec<Cue>> {
    let mut game = Game::new(Arc::new(Setup { assists: Assists::INVINCIBLE, ..setup }));
    let mut scene = Scene::new(&game, CONTENT.styles.values().next().unwrap());
    let tick = |_| {
        game.step(&[player(&game)]);
        scene.observe(&game);
        let mut cues = Vec::new();
        crate::view::audio::listen(&game, &scene, &mut cues);
        cues
    };
    (0..seconds * TICKS_PER_SECOND).map(tick).collect()
}

fn mixed(ticks: &[Vec<Cue>]) -> Vec<f32> {
    let mut mixer = Mixer::default();
    let tick = |cues: &Vec<Cue>| {
        cues.iter().for_each(|&cue| mixer.play(cue));
        let mut samples = vec![0.0; A_SECOND / TICKS_PER_SECOND as usize];
        mixer.fill(&mut samples);
        samples
    };
    ticks.iter().flat_map(tick).collect()
}

/// A ghost bites a tower down in an empty street, and stands back.
fn a_towers_fall() -> Vec<Vec<Cue>> {
    let quiet = Mission::new(Goal::destruction(99_999), Vec::new(), Seconds(5.0));
    let mut setup = Setup::for_level(&CONTENT, &CONTENT.levels[&LevelId(0)], 1);
    setup.city = City::sketch(&["M7########"]);
    setup.mission = Mission { people: Some(0), cars: Some(0), ..quiet };
    setup.tuning.rules.topple_time = Seconds(0.9);
    setup.tuning.buildings.iter_mut().for_each(|kind| kind.people = 0);
    let mut has_fallen = false;
    cues_of(setup, 5, |game| {
        has_fallen |= game.events().iter().any(|it| matches!(it, Event::Collapsed { .. }));
        Command::new(if has_fallen { Vec2::ZERO } else { Vec2::X }, false)
    })
}

fn tick_of(ticks: &[Vec<Cue>], effect: SoundEffect) -> usize {
    ticks.iter().position(|cues| cues.iter().any(|cue| cue.effect == effect)).unwrap()
}

fn sized(effect: SoundEffect, step: u32) -> Cue {
    Cue { step, ..Cue::centred(effect) }
}

/// Seconds until it has fallen for good to a tenth of its peak.
fn length(samples: &[f32]) -> f32 {
    let floor = peak(samples) / 10.0;
    samples.iter().rposition(|sample| sample.abs() > floor).unwrap() as f32 / A_SECOND as f32
}

/// Seconds until the middle of its energy, as if that were a weight.
fn centre(samples: &[f32]) -> f32 {
    let energies = samples.iter().map(|sample| sample * sample);
    let moments = energies.clone().enumerate().map(|(index, energy)| index as f32 * energy);
    moments.sum::<f32>() / energies.sum::<f32>() / A_SECOND as f32
}

/// The level without the bass, which is too slow to mark the start of a sound.
fn sharp_level(samples: &[f32]) -> f32 {
    const LAG: usize = A_SECOND / 2000;
    let steps: Vec<_> = samples.windows(LAG + 1).map(|it| it[LAG] - it[0]).collect();
    rms(&steps)
}

#[test]
fn a_tower_creaks_cracks_lands_slab_by_slab_and_settles() {
    let effects = a_towers_fall().into_iter().flatten().map(|cue| cue.effect);
    let mut heard: Vec<_> = effects.filter(|effect| OF_A_FALL.contains(effect)).collect();
    assert!(heard.iter().filter(|&&effect| effect == Landing).count() >= 2, "{heard:?}");
    heard.dedup();
    assert_eq!(heard, [Chips, Creak, Crack, Landing, Settling]);
}

#[test]
fn the_creak_lasts_until_the_crack() {
    let ticks = a_towers_fall();
    let creak = tick_of(&ticks, Creak);
    let lean = Ticks((tick_of(&ticks, Crack) - creak) as u32).seconds();
    let cue = ticks[creak].iter().find(|cue| cue.effect == Creak).unwrap();
    assert!(length(&alone(*cue, 3.0)) >= lean);
}

#[test]
fn each_of_eight_slabs_is_heard_in_turn_even_when_all_the_voices_are_taken() {
    const APART: f32 = 0.055;
    for step in [8, 18, 28] {
        let mut mixer = Mixer::default();
        for effect in [Storey, Burst, Shatter, Creak, Crack, Hit, EnemyWreck, CarCrash, Slam] {
            (0..4).for_each(|_| mixer.play(Cue { gain: 0.1, ..sized(effect, step) }));
        }
        listen(&mut mixer, 0.1);
        let slabs = [(); 8].map(|()| {
            mixer.play(sized(Landing, step));
            listen(&mut mixer, APART)
        });
        for (slab, pair) in slabs.windows(2).enumerate() {
            let third = pair[0].len() / 3;
            let rise = sharp_level(&pair[1][..third]) / sharp_level(&pair[0][2 * third..]);
            assert!(rise > 2.0, "slab {slab} of size {step} rises {rise} times");
        }
    }
}

#[test]
fn a_wider_building_sounds_deeper_and_longer() {
    for effect in OF_A_FALL {
        let [narrow, wide] = [8, 40].map(|step| alone(sized(effect, step), 4.0));
        assert!(brightness(&wide) < brightness(&narrow), "{effect:?}");
        assert!(centre(&wide) > centre(&narrow), "{effect:?}");
    }
    assert!(alone(sized(Landing, u32::MAX), 0.2) == alone(sized(Landing, 1000), 0.2));
}

#[test]
fn a_titans_rampage_does_not_clip_and_its_level_still_rises_and_falls() {
    let level = CONTENT.levels.values().next().unwrap();
    let mut setup = Setup::for_level(&CONTENT, level, 1);
    let rows = ["2537164253716425371642537164"; 20];
    setup.city = City::sketch(&[&["M###########################"], &rows[..]].concat());
    setup.mission = Mission::new(Goal::destruction(99_999), Vec::new(), Seconds(5.0));
    setup.mission.growth = vec![1, 2];
    let mut bot = Bot::new(BotKind::Expert, 1);
    let ticks = cues_of(setup, 10, |game| bot.command(game));
    for cues in &ticks {
        let count = |effect: SoundEffect| cues.iter().filter(|cue| cue.effect == effect).count();
        assert!(OF_A_FALL.into_iter().all(|effect| count(effect) <= 1));
    }
    let falls = ticks.iter().flatten().filter(|cue| OF_A_FALL.contains(&cue.effect));
    assert!(falls.count() > 100);

    let samples = mixed(&ticks);
    assert!(peak(&samples) < 0.9);
    let mut levels: Vec<_> = samples[4 * A_SECOND..].chunks(A_SECOND / 50).map(rms).collect();
    levels.sort_by(f32::total_cmp);
    let contrast = levels[levels.len() * 9 / 10] / levels[levels.len() / 10];
    assert!(contrast > 1.4, "the loud moments are {contrast} times the quiet ones");
}
