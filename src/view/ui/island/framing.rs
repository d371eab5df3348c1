//! Which part of a chart the picture shows.

use glam::DVec2;

use crate::view::ui::chart::Leg;

/// Pixels that the picture may show beyond the outermost paths, to the top left and the bottom
/// right: the land, a little sea, and room for the heading and the card.
const MARGINS: [DVec2; 2] = [DVec2::new(104.0, 122.0), DVec2::new(104.0, 141.0)];
/// The eye stays this far inside the picture, so that the ways on from it can be seen.
const ELBOW_ROOM: DVec2 = DVec2::new(170.0, 126.0);

/// Where to centre a picture of this size on the `legs` that can be seen. If they all fit, that is
/// their middle. If not, it follows the `eye`, and leans from it towards the land.
pub(crate) fn focus(legs: &[Leg], eye: DVec2, size: DVec2) -> DVec2 {
    // The start is at zero.
    let [low, high] = legs.iter().fold([DVec2::ZERO; 2], |[low, high], leg| {
        [low.min(leg.from).min(leg.to), high.max(leg.from).max(leg.to)]
    });
    let low = low - MARGINS[0];
    let high = high + MARGINS[1];
    let slack = ((high - low - size) / 2.0).max(DVec2::ZERO);
    let most = (size / 2.0 - ELBOW_ROOM).max(DVec2::ZERO);
    let aim = eye + lean(legs, eye, size).clamp(-most, most);
    aim.clamp(low.midpoint(high) - slack, low.midpoint(high) + slack)
}

/// The mean shift to the paths round about. The nearer count for more, so it changes smoothly.
fn lean(legs: &[Leg], eye: DVec2, size: DVec2) -> DVec2 {
    let (sum, weights) = legs.iter().fold((DVec2::ZERO, 1.0), |(sum, weights), leg| {
        let shift = leg.from.midpoint(leg.to) - eye;
        let weight = leg.length() * (1.0 - (shift / size).length() / 0.8).max(0.0);
        (sum + shift * weight, weights + weight)
    });
    sum / weights
}

#[test]
fn a_small_map_is_shown_whole_and_a_large_one_scrolls_as_far_as_its_shore() {
    let across = |length: f64, eye: f64| {
        let to = DVec2::X * length;
        let leg = Leg { from: DVec2::ZERO, to, opens: 0.0, is_secret: false, is_bridge: false };
        focus(&[leg], DVec2::X * eye, DVec2::new(640.0, 360.0)).x
    };
    assert_eq!([across(300.0, 0.0), across(300.0, 300.0)], [150.0; 2]);
    let edge = 320.0 - MARGINS[0].x;
    assert_eq!([0.0, 900.0, 4000.0].map(|eye| across(4000.0, eye)), [edge, 900.0, 4000.0 - edge]);
}
