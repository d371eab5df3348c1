//! What a showpiece must provide, and the moment that it is asked to show.

use crate::cast::easel::shape::wave;
use crate::cast::workshop::machine::Machine;

pub struct Monument {
    pub name: &'static str,
    /// Of its square lot, in tiles.
    pub side: u32,
    /// In pixels.
    pub height: u32,
    /// Of its idle loop.
    pub frames: u32,
    pub design: Design,
    /// Low enough to be walked over.
    pub ruin: fn() -> Machine,
}

#[derive(Clone, Copy)]
pub struct Design {
    pub build: fn(Moment) -> Machine,
    /// Where cracks spread from, in pixels right of and above the anchor. The first half of them
    /// come with the first damage.
    pub cracks: &'static [[i32; 2]],
}

#[derive(Clone, Copy)]
pub struct Moment {
    /// 0 when whole, 1 when damaged and 2 when nearly falling.
    pub harm: usize,
    /// How far round the idle loop, from 0 up to 1.
    pub phase: f32,
}

impl Moment {
    /// The one of `stages` that suits the harm done.
    pub fn pick<T: Copy>(self, stages: [T; 3]) -> T {
        stages[self.harm]
    }

    /// From -1 to 1 and back, once a loop.
    pub fn sway(self) -> f32 {
        wave(self.phase)
    }

    /// `machine` until the harm reaches `stage`, and nothing from then on.
    pub fn until(self, stage: usize, machine: Machine) -> Machine {
        if self.harm < stage { machine } else { Machine::new() }
    }

    /// Nothing until the harm reaches `stage`, and `machine` from then on.
    pub fn since(self, stage: usize, machine: Machine) -> Machine {
        if self.harm < stage { Machine::new() } else { machine }
    }
}
