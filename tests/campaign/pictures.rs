//! What holds for the picture of every screen, whatever its look. `tools/screens` saves them.

use std::collections::HashSet;
use std::path::Path;

use image::RgbImage;
use polterex::internal::art::{Compositor, Layers, Rect};

use crate::campaign::player::Player;
use crate::campaign::tour::tour;

/// A backdrop, a panel, and letters with their shadow.
const FEWEST_COLOURS: usize = 4;

pub fn picture_of(player: &Player) -> RgbImage {
    let mut layers = Layers::new(Rect::new(0, 0, 640, 360));
    player.screens.draw(&mut layers, 1.0);
    Compositor::default().compose(&layers, 1).to_image(1)
}

#[test]
fn each_screen_draws_a_picture_of_its_own_and_the_same_one_twice() {
    let mut seen = HashSet::new();
    tour(|_| {}, &mut |name, player| {
        let picture = picture_of(player);
        if let Some(folder) = std::env::var_os("POLTEREX_SCREENS") {
            picture.save(Path::new(&folder).join(format!("{name}.png"))).unwrap();
        }
        let colours: HashSet<_> = picture.pixels().collect();
        assert!(colours.len() >= FEWEST_COLOURS, "{name} is blank");
        assert!(picture == picture_of(player), "drawing {name} changes it");
        assert!(seen.insert(picture.into_raw()), "{name} looks like another screen");
    });
}
