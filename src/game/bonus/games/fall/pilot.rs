//! The bot that plays the fall.

use glam::{Vec2, vec2};

use super::course::{Asteroid, HALF_WIDTH};
use super::descent::Descent;

/// Left, right or neither: whichever leaves most room among the asteroids that the smallest
/// picture shows. It knows nothing of the lane or the souls.
pub(super) fn dodge(descent: &Descent) -> Vec2 {
    let now = descent.now.seconds();
    let is_seen = |it: &&Asteroid| (-50.0..180.0).contains(&it.flight.at(now).y);
    let seen: Vec<_> = descent.course.asteroids.iter().filter(is_seen).collect();
    let room = |&(way, seconds): &(f32, f32)| {
        let gaps = (1..=14).flat_map(|step| {
            let ahead = step as f32 * 0.05;
            let x = descent.at.x + way * descent.rules.speed * ahead.min(seconds);
            let ghost = vec2(x.clamp(-HALF_WIDTH, HALF_WIDTH), 0.0);
            seen.iter().map(move |it| it.gap(ghost, now + ahead) + 10.0 * ahead)
        });
        gaps.fold(25.0, f32::min) as i32
    };
    let plans = [(1.0, 0.5), (-1.0, 0.5), (1.0, 0.2), (-1.0, 0.2), (0.0, 0.0)];
    Vec2::X * plans.into_iter().max_by_key(room).map_or(0.0, |(way, _)| way)
}
