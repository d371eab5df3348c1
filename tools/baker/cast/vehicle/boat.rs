//! Small boats at their moorings. The ground is their waterline.

use super::livery::{BLUE, GREEN, TIMBER, WHITE};
use crate::cast::easel::palette::{faded, rgb};
use crate::cast::workshop::coat::{Coat, GILT, GLASS, IRON, IVORY, LAMP, band};
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

pub const KINDS: [fn() -> Machine; 4] = [yacht, trawler, cruiser, dinghy];

const ROPE: Coat = Coat::Haze(|_, _| Some(rgb(0xc4bce4)));
const RIPPLE: Coat = Coat::Haze(|at, _| {
    let out = (at.truncate() / glam::vec2(17.0, 8.5)).length();
    ((0.86..1.0).contains(&out) && band(at.x + at.y, 9.0) < 0.7)
        .then_some(faded(rgb(0xb8d8ff), 0.45))
});

fn hull(paint: Coat, deck: Coat) -> Machine {
    Machine::new()
        .egg([-2, 0, 5], [16.0, 6.0, 9.0], paint)
        .without(Machine::new().block([-20, -8, 4], [20, 8, 16], paint).block(
            [-20, -8, -5],
            [-12, 8, 9],
            paint,
        ))
        .without(Machine::new().egg([0, 0, 5], [11.5, 4.8, 2.4], deck))
        .block([-18, -9, -1], [18, 9, 0], RIPPLE)
}

fn yacht() -> Machine {
    hull(WHITE, TIMBER)
        .limb([2, 0, 3], [2, 0, 30], [0.6; 2], ROPE)
        .with(
            Machine::new()
                .wedge([-6, -1, 0], [6, 0, 23], [0, 1], IVORY)
                .pitched(-0.22)
                .at([-5, 0, 7]),
        )
        .with(
            Machine::new().wedge([-4, -1, 0], [4, 0, 19], [0, 1], BLUE).pitched(0.22).at([8, 0, 6]),
        )
        .ball([2, 0, 31], 1.0, LAMP)
}

fn trawler() -> Machine {
    hull(GREEN, TIMBER)
        .block([-9, -3, 3], [-2, 3, 12], IVORY)
        .block([-7, -4, 8], [-4, 4, 11], LAMP)
        .block([-3, -2, 8], [-1, 2, 11], LAMP)
        .block([-10, -4, 12], [-1, 4, 13], GREEN)
        .tube([-7, 0, 13], [-7, 0, 17], 1.3, IRON)
        .limb([5, 0, 3], [5, 0, 19], [0.6; 2], ROPE)
        .limb([5, 0, 18], [13, 0, 5], [0.5; 2], ROPE)
        .block([1, -2, 3], [4, 2, 6], GILT)
}

fn cruiser() -> Machine {
    hull(WHITE, BLUE)
        .wedge([-7, -4, 3], [8, 4, 9], [9, 7], GLASS)
        .block([-4, -4, 5], [2, 4, 8], LAMP)
        .loaf([-8, -4, 9], [4, 4, 11], 0.8, WHITE)
        .limb([-4, 0, 11], [-6, 0, 16], [0.5; 2], ROPE)
}

fn dinghy() -> Machine {
    hull(BLUE, TIMBER)
        .each([-6, 2], |boat, x| boat.block([x, -5, 3], [x + 2, 5, 5], IVORY))
        .paired(Machine::new().limb([0, 2, 6], [-6, 10, 1], [0.6, 0.9], TIMBER))
        .limb([11, 0, 4], [11, 0, 10], [0.5; 2], ROPE)
        .ball([11, 0, 11], 1.4, LAMP)
}
