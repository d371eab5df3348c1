//! A map goes to Tiled and comes back as one file, with all that the game does not read.

use polterex::internal::units::Tile;

use super::{Maker, city, is_wet, on_map};
use crate::files::folder::Folder;
use crate::files::tiled::run_tiled;

const MAP: &str = "maps/level-0.tmx";
const NOTE: &str = r#"<object id="900" name="Ask Sam &amp; Jo" x="8" y="8"/>"#;
const AREA: &str = r#"<object id="901" name="Docks" type="area" x="32" y="32" width="64" height="64"><properties><property name="mood" value="grim"/></properties></object>"#;

/// With a layer of scenery, a layer of notes, an area that has a property, and a comment.
fn retouched() -> (Maker, String) {
    let mut maker = Maker::new();
    maker.dig_a_canal();
    maker.types("s");
    let scenery = format!(
        "<layer id=\"20\" name=\"scenery\" width=\"32\" height=\"32\" opacity=\"0.5\"><data encoding=\"csv\">{}</data></layer>",
        ["0"; 32 * 32].join(",")
    );
    let added = format!(
        " <!-- mine -->\n {scenery}\n <objectgroup id=\"21\" name=\"notes\">\n  {NOTE}\n  {AREA}\n </objectgroup>\n</map>"
    );
    maker.edit_by_hand(MAP, "</map>", &added);
    (maker, scenery)
}

/// Water, a monument, an enemy and the start.
fn paint(maker: &mut Maker) {
    maker.reopen();
    maker.dig_a_pond(Tile::new(9, 9));
    for (clicks, x) in [("monuments > the Fort", 24), ("enemies > jet", 20)] {
        maker.click(clicks);
        maker.drag(on_map(x, 29), on_map(x, 29));
    }
    maker.click("marks");
    maker.drag(on_map(0, 0), on_map(0, 0));
    maker.types("s");
    let saved = city(&maker.saved(), 0);
    assert!(
        is_wet(&saved, Tile::new(9, 9))
            && saved.posts().len() == 1
            && saved.start() == Tile::new(0, 0)
    );
    assert!(
        maker.text("levels.json").contains(MAP) && !maker.dir().join("maps/level-0-2.tmx").exists()
    );
}

#[test]
fn painting_changes_the_file_in_place_and_leaves_the_rest_of_it() {
    for line_end in ["\n", "\r\n"] {
        let (mut maker, scenery) = retouched();
        maker.write(MAP, format!("\u{feff}{}", maker.text(MAP).replace('\n', line_end)));
        paint(&mut maker);
        let text = maker.text(MAP);
        assert!(
            [&scenery, NOTE, AREA, "<!-- mine -->"].iter().all(|it| text.contains(it)),
            "{text}"
        );
        assert_eq!(text.matches('\n').count(), text.matches(line_end).count());
    }
}

#[test]
fn a_larger_map_has_larger_layers_of_every_kind() {
    let (mut maker, _) = retouched();
    maker.reopen();
    maker.click("City");
    maker.keys("ArrowDown ArrowRight");
    assert_eq!(maker.findings(), "");
    assert!(
        maker.text(MAP).contains("name=\"scenery\" width=\"36\" height=\"32\" opacity=\"0.5\"")
    );
}

#[test]
#[ignore = "needs Tiled: run tools/test"]
fn tiled_saves_it_before_and_after() {
    let through_tiled = |maker: &Maker| {
        let map = maker.dir().join(MAP);
        let map = map.to_str().unwrap();
        run_tiled("tiled", &Folder::empty(), &["--export-map", "tmx", map, map]);
    };
    let (mut maker, _) = retouched();
    through_tiled(&maker);
    paint(&mut maker);
    let painted = city(&maker.saved(), 0);
    through_tiled(&maker);
    assert_eq!(city(&maker.saved(), 0), painted);
    assert!(["Ask Sam", "grim", "scenery"].iter().all(|it| maker.text(MAP).contains(it)));
}
