//! What `polterex-tune pack` puts into a zip, and what it leaves out.

use std::io::Cursor;

use serde_json::json;

use crate::programs::bench::Bench;
use crate::programs::writing::{edit, pack_with_map};

fn names_in(bench: &Bench, zip: &str) -> Vec<String> {
    let zip = zip::ZipArchive::new(Cursor::new(bench.read(zip))).unwrap();
    let mut names: Vec<String> = zip.file_names().map(|name| name.unwrap().into()).collect();
    names.sort();
    names
}

#[test]
fn only_what_is_used_is_shipped_with_its_papers_and_the_rest_is_listed() {
    let bench = pack_with_map("maps/Town.tmx");
    bench.write("data/art/a&b.png", bench.read("data/maps/Town.tiles.png"));
    edit(&bench, "data/maps/Town.tsx", "Town.tiles.png", "../art/a&amp;b.png");
    let backdrop = r#"<imagelayer id="9" name="x"><image source="photo.png" width="1" height="1"/></imagelayer></map>"#;
    edit(&bench, "data/maps/Town.tmx", "</map>", backdrop);
    let sheet = include_bytes!("../../resources/sprites/enemy/artillery.png");
    let mut repainted = image::load_from_memory(sheet).unwrap().into_rgba8();
    repainted[(0, 0)].0 = [255; 4];
    bench.write(
        "data/sprites/enemy/artillery-wreck.png",
        include_bytes!("../../resources/sprites/enemy/artillery-wreck.png"),
    );
    repainted.save(bench.path("data/sprites/enemy/artillery.png")).unwrap();
    bench.write("data/sprites/enemy/sheets.json", "{}");
    let strays = [
        "drafts/readme.txt",
        "maps/photo.png",
        "music/demo.score",
        "notes.json",
        "proofs/level-7.replay",
        "readme.md.bak",
        "sprites/sketch.png",
        "taxes.pdf",
    ];
    for name in strays.into_iter().chain(["README.md", "LICENSE", "art/licence.txt", ".secret"]) {
        bench.write(&format!("data/{name}"), "text");
    }

    let made = bench.record("polterex-tune pack data");
    let shipped = [
        "LICENSE",
        "README.md",
        "art/a&b.png",
        "art/licence.txt",
        "levels.json",
        "maps/Town.tmx",
        "maps/Town.tsx",
        "pack.json",
        "proofs/level-0.replay",
        "sprites/enemy/artillery.png",
        "sprites/enemy/sheets.json",
    ];
    assert_eq!(names_in(&bench, "data.zip"), shipped);
    let mut left_out =
        [&strays[..], &["maps/Town.tiles.png", "sprites/enemy/artillery-wreck.png"]].concat();
    left_out.sort_by_key(|name| name.to_lowercase());
    assert_eq!(made["leftOut"], json!(left_out));
    assert!(bench.run("polterex-tune pack data").out.contains("left out taxes.pdf\n"));
    assert_eq!(bench.record("polterex-tune check --data data.zip")["warnings"], 0);
}

#[test]
fn a_map_is_shipped_wherever_it_lies() {
    for name in ["proofs/c.tmx", "sprites/c.tmx", "sprites/c.png", "a/b/c/d/e/f/g/h/c.png"] {
        let bench = pack_with_map(name);
        assert_eq!(bench.record("polterex-tune pack data")["leftOut"], json!([]), "{name}");
        assert_eq!(bench.record("polterex-tune check --data data.zip")["warnings"], 0, "{name}");
    }
}

#[test]
fn a_zip_that_would_not_load_is_not_written() {
    // What is hidden is passed over in a zip.
    let bench = pack_with_map(".maps/city.png");
    bench.fails(1, "polterex-tune pack data", "its zip would not load");
    assert!(!bench.path("data.zip").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn huge_strays_cost_no_memory() {
    let bench = pack_with_map("city.png");
    let films = (0..12).map(|count| format!("film-{count}.mp4"));
    for name in
        films.chain(["readme.pdf", "sprites/scan.png", "music/long.score"].map(String::from))
    {
        bench.write(&format!("data/{name}"), "");
        let file = std::fs::File::create(bench.path(&format!("data/{name}"))).unwrap();
        file.set_len(1 << 30).unwrap();
    }
    bench.run_within(100, "polterex-tune pack data");
    assert_eq!(
        names_in(&bench, "data.zip"),
        ["city.png", "levels.json", "pack.json", "proofs/level-0.replay"]
    );
}
