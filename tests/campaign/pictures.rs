//! Golden pictures of the screens. `tools/repaint` renews them when the look changes on purpose.

use std::fs::File;
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::tour::tour;
use polterex::internal::art::{Compositor, Layers, Rect};

/// Sines differ in their last bit between platforms, which can move a speck. A letter is more.
const SPECKS: usize = 12;

#[test]
fn each_screen_looks_as_its_golden_picture_does() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut changed = Vec::new();
    tour(|_| {}, &mut |name, player| {
        let (mut layers, mut compositor) =
            (Layers::new(Rect::new(0, 0, 640, 360)), Compositor::default());
        player.screens.draw(&mut layers, 1.0);
        let canvas = compositor.compose(&layers, 1);
        let (picture, path) = (canvas.to_image(1), root.join(format!("tests/golden/{name}.png")));
        let looks_right = image::open(&path).is_ok_and(|golden| {
            let golden = golden.into_rgb8();
            golden.pixels().zip(picture.pixels()).filter(|(was, is)| was != is).count() <= SPECKS
        });
        if !looks_right && std::env::var_os("POLTEREX_REPAINT").is_some() {
            // Pixel art packs best with no filter.
            let file = File::create(path).unwrap();
            let encoder =
                PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
            picture.write_with_encoder(encoder).unwrap();
        } else if !looks_right {
            let seen = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            picture.save(&seen).unwrap();
            changed.push(seen);
        }
    });
    assert!(changed.is_empty(), "these differ from tests/golden/: {changed:#?}");
}
