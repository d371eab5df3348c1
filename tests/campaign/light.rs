//! A level's sky is light, and not a tint over everything.

use image::{GrayImage, RgbImage};
use polterex::internal::art::{Compositor, Layers, Rect, Subject};
use polterex::internal::content::{Content, LevelId};
use polterex::internal::game::{Launch, PlayRequest, Route, ScreenStack, Session};
use polterex::internal::load::builtin;
use serde_json::json;

fn sameness_in(content: Content, id: LevelId) -> f32 {
    let launch = Launch { seed: Some(1), autoplay: true, invincible: true, ..Launch::default() };
    let level = Route::Play(PlayRequest::by_id(id, 1));
    let mut screens = ScreenStack::new(Session::new(content, launch), level);
    for _ in 0..300 {
        screens.tick();
    }
    let mut layers = Layers::new(Rect::new(0, 0, 640, 360));
    screens.draw(&mut layers, 1.0);
    let mut compositor = Compositor::default();
    let canvas = compositor.compose(&layers, 1);
    sameness(&canvas.to_image(1), &canvas.labels()).expect("buildings in view")
}

/// In degrees. Nothing for what is gray or nearly black.
fn hue(pixel: [u8; 3]) -> Option<usize> {
    let [red, green, blue] = pixel.map(|channel| f32::from(channel) / 255.0);
    let value = red.max(green).max(blue);
    let chroma = value - red.min(green).min(blue);
    let sextant = match value {
        _ if value <= 0.12 || chroma <= 0.15 * value => return None,
        _ if value == red => (green - blue) / chroma,
        _ if value == green => 2.0 + (blue - red) / chroma,
        _ => 4.0 + (red - green) / chroma,
    };
    Some((60.0 * sextant + 360.0) as usize % 360)
}

/// The largest share of the standing buildings' coloured pixels that lie within 40° of hue.
/// Nothing if they are less than a twentieth of the picture.
pub fn sameness(picture: &RgbImage, labels: &GrayImage) -> Option<f32> {
    let mut counts = [0_u32; 360];
    for (pixel, label) in picture.pixels().zip(labels.pixels()) {
        if label[0] == Subject::Building as u8
            && let Some(hue) = hue(pixel.0)
        {
            counts[hue] += 1;
        }
    }
    let all: u32 = counts.iter().sum();
    if (all as usize) < labels.len() / 20 {
        return None;
    }
    let band = |start: usize| (start..start + 40).map(|hue| counts[hue % 360]).sum::<u32>();
    Some((0..360).map(band).max().unwrap() as f32 / all as f32)
}

#[test]
fn buildings_keep_colours_of_their_own_in_a_sample_of_the_campaign() {
    let content = builtin();
    // A job has too few buildings to judge by.
    let rampages = content.levels.values().filter(|level| !level.mission.goal.is_job());
    for id in rampages.map(|level| level.id).skip(1).step_by(4) {
        let share = sameness_in(content.clone(), id);
        assert!(share <= 2.0 / 3.0, "level {id}: {share}");
    }
}

#[test]
fn and_under_strong_skies_and_thick_fogs() {
    for sky in [
        json!({"light": "#e04030", "fog": "#601010", "sight": 3}),
        json!({"light": "#3040c0", "fog": "#101060", "sight": 5}),
        json!({"light": "#40b050"}),
        json!({"light": "#a08050", "fog": "#c09040", "sight": 3}),
    ] {
        let mut content = builtin();
        let level = content.levels.values_mut().nth(1).unwrap();
        level.mission.sky = serde_json::from_value(sky.clone()).unwrap();
        let id = level.id;
        let share = sameness_in(content, id);
        assert!(share <= 2.0 / 3.0, "{sky}: {share}");
    }
}
