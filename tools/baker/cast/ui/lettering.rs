//! The logo's letters, as polygons about 40 wide and 60 tall with the origin at their top left.

use glam::Vec2;

use crate::cast::easel::shape::inside;

type Polygon = &'static [[f32; 2]];

pub struct Letter {
    pub advance: f32,
    outline: Polygon,
    holes: &'static [Polygon],
}

impl Letter {
    pub fn covers(&self, point: Vec2) -> bool {
        inside(point, self.outline) && !self.is_hole(point)
    }

    pub fn is_hole(&self, point: Vec2) -> bool {
        self.holes.iter().any(|hole| inside(point, hole))
    }
}

#[rustfmt::skip]
pub const P: Letter = Letter {
    advance: 42.0,
    outline: &[
        [-5., -2.], [27., 0.], [36., 5.], [40., 14.], [39., 26.], [33., 35.], [25., 38.],
        [16., 39.], [16., 56.], [11., 63.], [8., 58.], [1., 70.], [1., 10.],
    ],
    holes: &[&[[16., 11.], [23., 12.], [26., 18.], [23., 25.], [16., 27.]]],
};

/// A sheet ghost: its eyes and fanged mouth are the letter's hole.
#[rustfmt::skip]
pub const O: Letter = Letter {
    advance: 46.0,
    outline: &[
        [17., -1.], [26., -1.], [34., 3.], [40., 10.], [43., 20.], [43., 46.], [40., 55.],
        [33., 60.], [22., 62.], [10., 60.], [3., 55.], [0., 46.], [0., 20.], [3., 10.], [9., 3.],
    ],
    holes: &[
        &[[7., 12.], [19., 19.], [17., 24.], [11., 24.], [7., 20.]],
        &[[36., 12.], [24., 19.], [26., 24.], [32., 24.], [36., 20.]],
        &[
            [9., 30.], [12., 30.], [15., 38.], [18., 30.], [25., 30.], [28., 38.], [31., 30.],
            [34., 30.], [34., 43.], [31., 49.], [25., 52.], [21.5, 45.], [18., 52.], [12., 49.],
            [9., 43.],
        ],
    ],
};

#[rustfmt::skip]
pub const L: Letter = Letter {
    advance: 25.0,
    outline: &[[-2., 0.], [17., 1.], [15., 46.], [34., 43.], [31., 60.], [0., 60.], [1., 10.]],
    holes: &[],
};

#[rustfmt::skip]
pub const T: Letter = Letter {
    advance: 43.0,
    outline: &[
        [-4., 0.], [39., 0.], [38., 20.], [34., 14.], [27., 14.], [27., 54.], [20., 70.],
        [12., 54.], [12., 14.], [2., 14.], [-3., 20.],
    ],
    holes: &[],
};

#[rustfmt::skip]
pub const E: Letter = Letter {
    advance: 37.0,
    outline: &[
        [0., 0.], [35., -1.], [32., 18.], [28., 13.], [15., 13.], [15., 23.], [30., 22.],
        [26., 35.], [15., 35.], [15., 47.], [28., 47.], [33., 41.], [34., 60.], [0., 60.],
    ],
    holes: &[],
};

#[rustfmt::skip]
pub const R: Letter = Letter {
    advance: 43.0,
    outline: &[
        [0., 0.], [26., 0.], [35., 4.], [39., 13.], [38., 24.], [30., 33.], [38., 48.], [42., 69.],
        [26., 56.], [18., 38.], [15., 38.], [15., 60.], [0., 60.],
    ],
    holes: &[&[[15., 11.], [22., 12.], [25., 18.], [22., 24.], [15., 26.]]],
};

#[rustfmt::skip]
pub const X: Letter = Letter {
    advance: 46.0,
    outline: &[
        [0., 0.], [16., 0.], [22., 16.], [30., 0.], [50., -7.], [31., 29.], [42., 49.], [49., 72.],
        [29., 57.], [22., 42.], [15., 60.], [0., 60.], [13., 29.],
    ],
    holes: &[],
};
