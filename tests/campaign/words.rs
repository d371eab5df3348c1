//! All that players read comes from the data.

use std::collections::HashSet;

use polterex::internal::art::{Label, Layers, Pixel, Rect, Shape};
use polterex::internal::content::{Content, Text};

use crate::campaign::tour::tour;

/// Keeps the blanks, and takes away every word.
fn hush(content: &mut Content) {
    for line in content.text.lines.values_mut() {
        *line = Text::blanks(line)
            .fold("§".to_owned(), |hushed, blank| format!("{hushed}{{{blank}}}"));
    }
    content.levels.values_mut().for_each(|it| it.name = None);
    content.worlds.values_mut().for_each(|it| it.name = "§".into());
    content.styles.values_mut().for_each(|it| it.name = "§".into());
    content.tuning.enemies.iter_mut().for_each(|it| it.name = "§".into());
    content.tuning.monuments.iter_mut().for_each(|it| it.name = "§".into());
    for trick in &mut content.tuning.tricks {
        trick.name = "§".into();
        trick.text = "§".into();
    }
    for species in content.tuning.monsters.iter_mut().map(|kind| &mut kind.species) {
        (species.name, species.text, species.buttons) =
            ("§".into(), "§".into(), Default::default());
    }
    for hazard in content.modes.towns.iter_mut().flat_map(|towns| &mut towns.hazards) {
        (hazard.name, hazard.text) = ("§".into(), "§".into());
    }
    for upgrade in content.upgrades.values_mut() {
        upgrade.name = "§".into();
        upgrade.text = "§".into();
        upgrade.branch = "§".repeat(upgrade.branch.len());
    }
}

fn letters_in(layers: &Layers) -> String {
    let frame_of = |shape: Shape| match shape {
        Shape::Frame(frame) | Shape::Warped { frame, .. } => Some(frame),
        _ => None,
    };
    #[expect(
        clippy::mutable_key_type,
        reason = "a frame is hashed by which it is, not by its pixels"
    )]
    let drawn: HashSet<_> = HashSet::from_iter(
        layers.hud.iter().chain(&layers.world.sprites).filter_map(|it| frame_of(it.shape)),
    );
    let is_drawn = |letter: &char| {
        let (letter, mut glyphs) = (letter.to_string(), Vec::new());
        for label in [Label::small(&letter), Label::large(&letter)] {
            label.draw(Pixel::default(), &mut glyphs);
        }
        glyphs.iter().filter_map(|it| frame_of(it.shape)).any(|frame| drawn.contains(&frame))
    };
    ('A'..='Z').chain('a'..='z').filter(is_drawn).collect()
}

#[test]
fn with_no_words_in_the_data_there_are_none_on_any_screen() {
    tour(hush, &mut |name, player| {
        let mut layers = Layers::new(Rect::new(0, 0, 640, 360));
        player.screens.draw(&mut layers, 1.0);
        // What is printed on keys, the keys of `levels.json`, and the names that a replay holds.
        let excused = match name {
            "workbench" => {
                "WASDXZPU plan grid length size density level connections destructGoal seed"
            }
            // The names and the credit are the map's own.
            "play-hometown" | "towns" => "WASDXZPU OpenStreetMap contributors ODbL Row OEufstdt",
            // These lie over the towns, and name the servers.
            "search" | "servers" | "square" => {
                "WASDXZPU OpenMapTiles OpenStreetMap contributors ODbL Row OEufstdt photon.komoot.io openfreemap.org"
            }
            "versus" => "WASDXZPU test.mosquitto.org",
            "replay" => "THE DEMOLISHER",
            _ => "WASDXZPU",
        };
        assert_eq!(letters_in(&layers).replace(|it| excused.contains(it), ""), "", "on {name}");
    });
}
