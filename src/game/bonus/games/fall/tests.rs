//! The fall's rules, and that it is fair.

use glam::{Vec2, vec2};

use super::course::{Asteroid, Course, Flight, Lane};
use super::descent::{Descent, Event};
use super::pilot::dodge;
use crate::game::bonus::games::tests::rules;
use crate::rules::content::FallRules;
use crate::rules::units::{Seconds, Ticks};

fn play(mut descent: Descent, mut player: impl FnMut(&Descent) -> Vec2) -> Descent {
    while descent.result().is_none() {
        descent.step(player(&descent));
    }
    descent
}

/// Something that comes straight up at a ghost that has not moved.
fn head_on(due: f32) -> Flight {
    Flight { x: 0.0, due, velocity: vec2(0.0, -200.0) }
}

/// The events of a fall without steering, through asteroids and souls that are due at these times.
fn events(rules: FallRules, asteroids: &[f32], souls: &[f32]) -> (Vec<Event>, Descent) {
    let asteroid = |&due: &f32| Asteroid { flight: head_on(due), size: 0, is_comet: false };
    let course = Course {
        asteroids: asteroids.iter().map(asteroid).collect(),
        souls: souls.iter().copied().map(head_on).collect(),
    };
    let mut descent = Descent { course, ..Descent::new(rules, 0) };
    ((0..3600).flat_map(|_| descent.step(Vec2::ZERO)).collect(), descent)
}

#[test]
fn a_ghost_that_keeps_to_the_lane_is_never_touched_even_at_the_hardest() {
    let hardest = FallRules { asteroids: 20.0, clearance: 10.0, ..rules().fall };
    let swiftest = FallRules { speed: 500.0, asteroid_speed: 60.0, ..hardest };
    for (rules, seeds) in [(rules().fall, 40), (hardest, 5), (swiftest, 5)] {
        for seed in 0..seeds {
            let lane = Lane::new(rules, seed);
            let end = play(Descent::new(rules, seed), |descent| {
                let ahead = lane.at(descent.now.seconds() + 0.1) - descent.at;
                (ahead / 0.1 / rules.speed).clamp_length_max(1.0)
            });
            assert_eq!((end.result(), end.struck), (Some(true), None), "seed {seed}");
        }
    }
}

#[test]
fn a_simple_player_who_thinks_six_times_a_second_nearly_always_lands() {
    let lands = |&seed: &u64| {
        let mut held = Vec2::ZERO;
        let end = play(Descent::new(rules().fall, seed), |descent| {
            if descent.now.0.is_multiple_of(10) {
                held = dodge(descent);
            }
            held
        });
        end.result() == Some(true)
    };
    let landings = (0..100).filter(lands).count();
    assert!(landings >= 95, "{landings} of 100");
}

#[test]
fn standing_still_loses_and_so_does_hiding_in_a_corner() {
    for held in [Vec2::ZERO, vec2(-0.7, -0.7), vec2(0.7, 0.7)] {
        for seed in 0..40 {
            let end = play(Descent::new(rules().fall, seed), |_| held);
            assert_eq!(end.result(), Some(false), "seed {seed}, holding {held}");
        }
    }
}

#[test]
fn the_seed_alone_decides_the_course() {
    let asteroids = |seed| Course::new(rules().fall, seed).asteroids;
    assert!(asteroids(1) == asteroids(1) && asteroids(1) != asteroids(2));
}

#[test]
fn the_third_hit_ends_the_fall() {
    let (events, end) = events(rules().fall, &[2.0, 5.0, 8.0, 11.0], &[]);
    assert!(matches!(events[..], [Event::Struck(_), Event::Struck(_), Event::Struck(_)]));
    assert_eq!(end.result(), Some(false));
}

#[test]
fn a_hit_spares_the_ghost_the_next_for_a_moment() {
    let rules = FallRules { time: Seconds(10.0), ..rules().fall };
    let (events, end) = events(rules, &[2.0, 2.5], &[]);
    assert!(matches!(events[..], [Event::Struck(_), Event::Landed]));
    assert_eq!((end.result(), end.ended), (Some(true), Some(Ticks(600))));
}

#[test]
fn souls_win_back_a_lost_life_but_never_add_a_fourth() {
    let rules = FallRules { souls_per_life: 2, ..rules().fall };
    let lives = |souls| events(rules, &[3.0], souls).1.lives;
    assert_eq!([&[1.0, 2.0, 4.0][..], &[4.0, 5.0], &[4.0, 5.0, 6.0, 7.0]].map(lives), [2, 3, 3]);
}
