//! The fins of each form's crest.

/// A curved blade in the plane of a joint's x and z.
pub struct Fin {
    /// The x and z of its root, bend and tip.
    pub path: [[f32; 2]; 3],
    pub half_width: f32,
    /// How many hooks its trailing edge has.
    pub barbs: f32,
}

pub const GHOST: [Fin; 1] =
    [Fin { path: [[2.0, 12.0], [-7.0, 26.0], [-31.0, 29.0]], half_width: 6.8, barbs: 0.0 }];
pub const GIANT: [Fin; 2] = [
    Fin { path: [[-5.0, 8.0], [-17.0, 15.0], [-32.0, 13.0]], half_width: 5.0, barbs: 0.0 },
    Fin { path: [[4.0, 12.0], [-4.0, 33.0], [-40.0, 38.0]], half_width: 8.5, barbs: 4.0 },
];
pub const TITAN: [Fin; 4] = [
    Fin { path: [[-5.0, 6.0], [-20.0, 12.0], [-37.0, 7.0]], half_width: 5.5, barbs: 3.0 },
    Fin { path: [[-3.0, 11.0], [-20.0, 27.0], [-50.0, 26.0]], half_width: 8.0, barbs: 5.0 },
    Fin { path: [[3.0, 12.0], [-4.0, 42.0], [-48.0, 52.0]], half_width: 10.5, barbs: 6.0 },
    Fin { path: [[13.0, 9.0], [17.0, 20.0], [9.0, 33.0]], half_width: 4.0, barbs: 0.0 },
];
