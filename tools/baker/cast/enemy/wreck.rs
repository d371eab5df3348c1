//! What harm does to a machine.

use crate::cast::easel::shape::mottle;
use crate::cast::workshop::coat::{BLACK, CINDER, Coat, STEEL, band};
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

/// A centre and a radius.
pub type Hole = ([i32; 3], f32);

/// Ribs and cinders.
const GUTS: Coat = Coat::Pattern(|at, _| match mottle(at.truncate() / 2.0 + at.z / 3.0, 9) {
    _ if band(at.x, 5.0) < 0.3 => STEEL,
    0.68.. => Coat::Lit(CINDER),
    _ => BLACK,
});

pub fn holed(machine: Machine, holes: &[Hole]) -> Machine {
    let blown = Machine::new().each(holes, |blown, &(at, radius)| blown.ball(at, radius, GUTS));
    machine.without(blown)
}

/// Holed, listing and sunk into the ground.
pub fn wreck(machine: Machine, holes: &[Hole]) -> Machine {
    holed(machine.rolled(0.16).pitched(-0.07).lifted(-2.0), holes)
}
