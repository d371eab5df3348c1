//! What lies between space and the ground. A winding *lane* is laid first, and no asteroid ever
//! touches a ghost that keeps to it; souls mark stretches of it.
//!
//! Units are pixels and seconds. x runs right from the middle, and y down from the ghost's row.

use glam::{Vec2, vec2};

use crate::rules::content::FallRules;
use crate::rules::dice::Dice;
use crate::rules::units::Ticks;

pub(crate) const HALF_WIDTH: f32 = 280.0;
/// Of the ghost's body. Its snout and tail stick out beyond this, and are safe.
const GHOST_RADIUS: f32 = 19.0;
/// Of each size of asteroid: a little less than is drawn.
const RADII: [f32; 3] = [8.0, 14.0, 23.0];

/// Seconds of empty sky at the start, to read the goal in, and at the end, to land in.
const CALM: [f32; 2] = [4.0, 2.5];
/// Seconds from one bend of the lane to the next.
const LEG: f32 = 1.3;
/// The most of the ghost's speed that a leg asks for, on average.
const PACE: f32 = 0.42;
/// At the end of the fall, this share of asteroids are comets, which are this much faster.
const COMETS: f32 = 0.14;
const COMET_HASTE: f32 = 2.1;
const SOUL_GAP: f32 = 0.26;

/// A straight flight that crosses the ghost's row at `x`, at the moment `due`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flight {
    pub x: f32,
    pub due: f32,
    pub velocity: Vec2,
}

impl Flight {
    pub(crate) fn at(self, time: f32) -> Vec2 {
        vec2(self.x, 0.0) + self.velocity * (time - self.due)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Asteroid {
    pub flight: Flight,
    /// Its place in [`RADII`].
    pub size: usize,
    pub is_comet: bool,
}

impl Asteroid {
    /// The room between it and a ghost; negative if they touch.
    pub(crate) fn gap(self, ghost: Vec2, time: f32) -> f32 {
        self.flight.at(time).distance(ghost) - RADII[self.size] - GHOST_RADIUS
    }
}

/// The x of each bend.
pub(crate) struct Lane(Vec<f32>);

impl Lane {
    pub(crate) fn new(rules: FallRules, seed: u64) -> Self {
        let mut dice = Dice::new(seed, "lane");
        let mut bends = vec![0.0; (CALM[0] / LEG) as usize];
        let mut x = 0.0_f32;
        let mut stride = rules.speed * PACE * LEG * if dice.chance(0.5) { 1.0 } else { -1.0 };
        while bends.len() as f32 * LEG < rules.time.0 + LEG {
            let is_cornered = |stride: f32| (x + stride).abs() > HALF_WIDTH;
            if is_cornered(stride) || dice.chance(0.3) && !is_cornered(-stride) {
                stride = -stride;
            }
            x += stride * dice.range(0.55, 1.0);
            bends.push(x);
        }
        Self(bends)
    }

    pub(crate) fn at(&self, time: f32) -> Vec2 {
        let leg = (time / LEG) as usize;
        let along = (time / LEG).fract();
        let [from, to] = [leg, leg + 1].map(|bend| self.0[bend.min(self.0.len() - 1)]);
        vec2(from + (to - from) * along * along * (3.0 - 2.0 * along), 0.0)
    }

    /// The least room that an asteroid leaves a ghost in the lane.
    fn room(&self, asteroid: Asteroid) -> f32 {
        let moments = (-150..=150).map(|tick| asteroid.flight.due + tick as f32 * Ticks::STEP);
        moments.map(|time| asteroid.gap(self.at(time), time)).fold(f32::MAX, f32::min)
    }
}

pub(crate) struct Course {
    pub asteroids: Vec<Asteroid>,
    pub souls: Vec<Flight>,
}

impl Course {
    pub(crate) fn new(rules: FallRules, seed: u64) -> Self {
        let lane = Lane::new(rules, seed);
        let mut dice = Dice::new(seed, "asteroids");
        let gap = |due: f32| 1.0 / (rules.asteroids * (1.0 + due / rules.time.0));
        let mut asteroids =
            Vec::from_iter(moments(rules, gap).map(|due| asteroid(rules, due, &mut dice)));
        asteroids.retain(|&asteroid| lane.room(asteroid) >= rules.clearance);

        // Strings of five, with longer breaks between them in which to find the way alone.
        let strung = moments(rules, |_| SOUL_GAP).enumerate().filter(|(index, _)| index % 13 < 5);
        let soul = |(_, due)| Flight { x: lane.at(due).x, due, velocity: rise(rules, due) };
        Self { asteroids, souls: strung.map(soul).collect() }
    }
}

/// Moments through the busy part of the fall, each `gap` after the one before.
fn moments(rules: FallRules, gap: impl Fn(f32) -> f32) -> impl Iterator<Item = f32> {
    std::iter::successors(Some(CALM[0]), move |&due| Some(due + gap(due)))
        .take_while(move |&due| due < rules.time.0 - CALM[1])
}

/// The velocity of something that hangs still in the sky, as the ghost sees it.
fn rise(rules: FallRules, due: f32) -> Vec2 {
    Vec2::NEG_Y * rules.asteroid_speed * (1.0 + 0.5 * due / rules.time.0)
}

fn asteroid(rules: FallRules, due: f32, dice: &mut Dice) -> Asteroid {
    let x = dice.range(-1.0, 1.0) * (HALF_WIDTH + 2.0 * GHOST_RADIUS);
    let is_comet = dice.chance(COMETS * due / rules.time.0);
    let (size, velocity) = if is_comet {
        (0, rise(rules, due) * COMET_HASTE)
    } else {
        let drift = Vec2::X * dice.range(-22.0, 22.0);
        ([0, 0, 1, 1, 1, 2][dice.below(6)], rise(rules, due) * dice.range(0.85, 1.15) + drift)
    };
    Asteroid { flight: Flight { x, due, velocity }, size, is_comet }
}
