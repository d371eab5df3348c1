//! How large a picture a window shows, and how much it is scaled up.

use crate::view::art::{Pixel, Rect};

/// The picture is about this size. Other window shapes see more city, never stretched pixels.
pub(crate) const NOMINAL: [u32; 2] = [640, 360];
/// Every screen is laid out to fit in this.
pub(crate) const SMALLEST: [f32; 2] = [480.0, 270.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fit {
    pub area: Rect,
    /// The window's pixels for each of the picture's.
    pub scale: f32,
    /// How many times what it would be with text of the usual size.
    pub enlargement: f32,
}

impl Fit {
    /// The scale is whole, unless text is to be as large as it can.
    pub(crate) fn new(window: [u32; 2], is_enlarged: bool) -> Self {
        let whole = [0, 1].map(|axis| (window[axis] + NOMINAL[axis] / 2) / NOMINAL[axis]);
        let most = [0, 1].map(|axis| window[axis] as f32 / SMALLEST[axis]);
        let scale = if is_enlarged { most[0].min(most[1]) } else { 0.0 };
        let usual = whole[0].min(whole[1]).max(1) as f32;
        let scale = scale.max(usual);
        // Less a hair, so that a quotient which is whole but for rounding does not gain a row.
        let [width, height] =
            window.map(|side| ((side as f32 / scale - 0.001).ceil() as i32).max(1));
        Self { area: Rect::new(0, 0, width, height), scale, enlargement: scale / usual }
    }

    /// For a phone, or a narrow window: the smallest picture, as large as it can be. Held upright,
    /// the picture stops short of the thumbs.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn small(window: [u32; 2]) -> Self {
        const TALLEST: i32 = 720;
        let scale = (window[0] as f32 / SMALLEST[0]).min(window[1] as f32 / SMALLEST[1]).max(0.1);
        let [width, height] = window.map(|side| ((side as f32 / scale).round() as i32).max(1));
        Self { area: Rect::new(0, 0, width, height.min(TALLEST)), scale, enlargement: 1.0 }
    }

    /// The picture's pixel under one of the window's.
    pub(crate) fn pixel(self, at: [f64; 2]) -> Pixel {
        let [x, y] = at.map(|axis| (axis / f64::from(self.scale)).floor() as i32);
        Pixel::new(x, y)
    }
}

/// A window's scale, cut down to what a screen has room for. A screen may report no size.
#[cfg(feature = "game")]
pub(crate) fn scale_within(wanted: u8, screen: [u32; 2]) -> u8 {
    let most = (screen[0] / NOMINAL[0]).min(screen[1] / NOMINAL[1]).max(1);
    if screen.contains(&0) { wanted } else { most.min(wanted.into()) as u8 }
}

#[test]
fn a_scale_is_cut_down_to_the_screen() {
    let screens = [[1280, 720], [1366, 768], [3440, 1440], [7680, 4320], [320, 240], [0, 0]];
    assert_eq!(screens.map(|screen| scale_within(6, screen)), [2, 2, 4, 6, 1, 6]);
}

#[test]
fn any_window_is_covered() {
    let fit = |window, is_enlarged| {
        let Fit { area, scale, .. } = Fit::new(window, is_enlarged);
        ([area.width(), area.height()], scale)
    };
    assert_eq!(fit([1280, 720], false), ([640, 360], 2.0));
    assert_eq!(fit([1920, 1080], false), ([640, 360], 3.0));
    assert_eq!(fit([3440, 1440], false), ([860, 360], 4.0));
    assert_eq!(fit([960, 540], false), ([480, 270], 2.0));
    assert_eq!(fit([0, 0], true), ([1, 1], 1.0));
    assert_eq!(fit([1920, 1080], true), ([480, 270], 4.0));
    assert_eq!(fit([1280, 720], true), ([480, 270], 8.0 / 3.0));
}

#[test]
fn a_phone_has_room_for_every_screen_whichever_way_it_is_held() {
    let areas = [[2532, 1170], [1170, 2532], [320, 400]].map(|window| Fit::small(window).area);
    assert_eq!(areas.map(|it| [it.width(), it.height()]), [[584, 270], [480, 720], [480, 600]]);
}
