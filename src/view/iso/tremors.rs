//! A heavy step runs out through the ground, and what is loose on it hops.

use crate::rules::content::Form;
use crate::rules::units::{Point, Ticks};

/// Tiles a second at which a tremor spreads, and the seconds that a hop lasts.
const SPEED: f32 = 24.0;
const HOP: f32 = 0.34;
const LASTS: Ticks = Ticks(60);

#[derive(Default)]
pub(super) struct Tremors(Vec<Tremor>);

struct Tremor {
    at: Point,
    since: Ticks,
    /// In tiles: how far it is felt.
    reach: f32,
}

impl Tremors {
    pub(super) fn start(&mut self, at: Point, form: Form, now: Ticks) {
        self.0.retain(|tremor| now - tremor.since < LASTS);
        self.0.push(Tremor { at, since: now, reach: [0.0, 4.0, 14.0][form as usize] });
    }

    /// In pixels: how far off the ground a car is, this many seconds into the game.
    pub(super) fn hop(&self, at: Point, time: f32) -> f32 {
        let height = |tremor: &Tremor| {
            let distance = at.distance(tremor.at);
            let share = ((time - tremor.since.seconds() - distance / SPEED) / HOP).clamp(0.0, 1.0);
            2.2 * (tremor.reach - distance) * 4.0 * share * (1.0 - share)
        };
        self.0.iter().map(height).fold(0.0, f32::max)
    }
}

#[test]
fn a_near_car_hops_sooner_and_higher_than_a_far_one_and_comes_down_again() {
    let hops = |form: Form, tiles: f32| {
        let mut tremors = Tremors::default();
        tremors.start(Point::default(), form, Ticks(0));
        let at = Point::new(tiles, 0.0);
        (0..=LASTS.0).map(|tick| tremors.hop(at, Ticks(tick).seconds())).collect::<Vec<_>>()
    };
    let highest = |hops: &[f32]| hops.iter().copied().fold(0.0, f32::max);
    let first = |hops: &[f32]| hops.iter().position(|&height| height > 0.0);
    let [near, far] = [2.0, 7.0].map(|tiles| hops(Form::Titan, tiles));
    assert!(highest(&near) > highest(&far) && first(&near) < first(&far));
    assert!(highest(&hops(Form::Giant, 2.0)) < highest(&near));
    assert_eq!([far[LASTS.0 as usize], highest(&hops(Form::Ghost, 1.0))], [0.0; 2]);
}
