//! A tile's shapes run on a little way into its neighbours. They are cut off at its edge, so that
//! nothing is there twice. Places are from 0 to 1 across the tile.

use glam::{DVec2, IVec2};

use crate::rules::hometown::stretches;

/// Closer to an edge than this is on it.
const HAIR: f64 = 1e-9;

/// Each part of a line that is in the tile.
pub(super) fn line(line: Vec<DVec2>) -> Vec<Vec<DVec2>> {
    let mut parts: Vec<Vec<DVec2>> = Vec::new();
    for [from, to] in stretches(&[line], [DVec2::ZERO, DVec2::ONE]).filter(|[from, to]| from != to)
    {
        match parts.last_mut().filter(|part| part.last() == Some(&from)) {
            Some(part) => part.push(to),
            None => parts.push(vec![from, to]),
        }
    }
    parts
}

/// By Sutherland and Hodgman's method. It ends where it starts, unless nothing is left.
pub(super) fn ring(mut ring: Vec<DVec2>) -> Option<Vec<DVec2>> {
    for (axis, edge, inward) in [(0, 0.0, 1.0), (0, 1.0, -1.0), (1, 0.0, 1.0), (1, 1.0, -1.0)] {
        let depth = |at: DVec2| (at[axis] - edge) * inward;
        let mut kept = Vec::with_capacity(ring.len() + 1);
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            if depth(from) >= 0.0 {
                kept.push(from);
            }
            if depth(from) * depth(to) < 0.0 {
                kept.push(from.lerp(to, depth(from) / (depth(from) - depth(to))));
            }
        }
        if !kept.iter().any(|&at| depth(at) > HAIR) {
            return None;
        }
        ring = kept;
    }
    ring.push(ring[0]);
    ring.dedup();
    (ring.len() > 3).then_some(ring)
}

/// If both are on one edge: the step to the tile beyond it, and how far along it they reach.
pub(super) fn on_edge(ends: [DVec2; 2]) -> Option<(IVec2, [f64; 2])> {
    [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].into_iter().find_map(|step| {
        let axis = usize::from(step.x == 0);
        let edge = f64::from(step[axis].max(0));
        let [first, second] = ends.map(|end| end[1 - axis]);
        let is_on = ends.iter().all(|end| (end[axis] - edge).abs() < HAIR);
        is_on.then_some((step, [first.min(second), first.max(second)]))
    })
}
