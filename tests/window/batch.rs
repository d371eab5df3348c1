//! Runs that open the window, do one thing and end.

use assert_cmd::assert::OutputAssertExt;
use image::{Rgb, RgbImage};
use serde_json::Value;

use crate::window::desktop::Desktop;

fn screenshot(desktop: &Desktop, filter: &str) -> RgbImage {
    desktop.write("profile/settings.json", &format!(r#"{{"version": 1, "crt": "{filter}"}}"#));
    desktop.polterex("--id 0 --screenshot shot.png --after 60").assert().success();
    image::open(desktop.path("shot.png")).unwrap().into_rgb8()
}

fn mean(picture: &RgbImage, channel: usize) -> f64 {
    let sum: f64 = picture.pixels().map(|pixel| f64::from(pixel[channel])).sum();
    sum / picture.pixels().len() as f64
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn the_colour_tube_keeps_the_colours_and_the_amber_one_does_not() {
    let desktop = Desktop::start();
    let [plain, colour, amber] = ["off", "colour", "amber"].map(|crt| screenshot(&desktop, crt));
    for tube in [&colour, &amber] {
        assert_eq!((tube.dimensions(), tube[(0, 0)]), ((480, 270), Rgb([0; 3])));
    }
    for channel in 0..3 {
        let kept = mean(&colour, channel) / mean(&plain, channel);
        assert!((0.85..1.15).contains(&kept), "channel {channel} is {kept} times as bright");
    }
    assert!(amber.pixels().all(|&Rgb([red, green, blue])| red >= green && green >= blue));
    assert!(mean(&amber, 0) > 2.0 * mean(&amber, 2));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn frames_prints_its_times_as_json_and_nothing_else() {
    let ended = Desktop::start().polterex("--id 0 --frames 20 --after 60").assert().success();
    let times: Value = serde_json::from_slice(&ended.get_output().stdout).unwrap();
    let [median, slowest] = ["medianMs", "p99Ms"].map(|key| times[key].as_f64().unwrap());
    assert!(0.0 < median && median <= slowest, "{times}");
    assert!((0.001..median).contains(&times["processorMedianMs"].as_f64().unwrap()), "{times}");
}
