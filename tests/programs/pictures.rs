//! `polterex-mapgen`'s PNGs.

use image::RgbImage;
use polterex::internal::mapgen::Terrain;
use serde_json::json;

use crate::programs::bench::{Bench, rows};

const CITY: &str = "polterex-mapgen --data data --id 4";

fn draw(bench: &Bench, flags: &str) -> RgbImage {
    bench.run(&format!("{CITY} {flags} -o picture.png"));
    bench.picture("picture.png")
}

/// Whether all of `part` is somewhere in `page`, but for the few pixels that marks cover.
fn shows(page: &RgbImage, part: &RgbImage) -> bool {
    let (across, down) = (page.width() - part.width(), page.height() - part.height());
    (0..=down).flat_map(|top| (0..=across).map(move |left| (left, top))).any(|(left, top)| {
        let pixels = part.enumerate_pixels();
        let mut wrong = pixels.filter(|&(x, y, &pixel)| page[(left + x, top + y)] != pixel);
        wrong.nth(part.pixels().len() / 10).is_none()
    })
}

#[test]
fn with_no_arguments_it_previews_a_city_into_city_png() {
    let bench = Bench::new();
    assert!(bench.run("polterex-mapgen").err.contains("city.png"));
    let (width, height) = bench.picture("city.png").dimensions();
    assert!(width >= 500 && height > width, "there is no room for a legend");
}

#[test]
fn scale_1_is_the_city_exactly_and_a_larger_scale_repeats_its_pixels() {
    let bench = Bench::new();
    let exact = draw(&bench, "--seed 7 --scale 1");
    let symbol = |&pixel: &_| Terrain::from_color(pixel).unwrap().symbol();
    let read: Vec<String> = exact.rows().map(|row| row.map(symbol).collect()).collect();
    assert_eq!(read, rows(&bench.record(&format!("{CITY} --seed 7"))));
    let tripled = RgbImage::from_fn(60, 60, |x, y| exact[(x / 3, y / 3)]);
    assert!(draw(&bench, "--seed 7 --scale 3") == tripled);
}

#[test]
fn the_stages_a_sheet_and_a_sweep_each_show_the_city_that_they_are_of() {
    let bench = Bench::new();
    let [city, other] = [7, 99].map(|seed| draw(&bench, &format!("--seed {seed} --scale 3")));
    for view in ["--seed 7 --stages", "--seeds 5..8", "--seed 7 --sweep density"] {
        let page = draw(&bench, &format!("{view} --scale 3"));
        assert!(shows(&page, &city) && !shows(&page, &other), "{view}");
    }
}

#[test]
fn iso_is_as_wide_as_the_citys_diamond_and_the_same_every_time() {
    let bench = Bench::new();
    let picture = draw(&bench, "--seed 7 --iso");
    assert!(picture.width() >= 20 * 48 && picture.height() >= 20 * 24);
    assert!(picture == draw(&bench, "--seed 7 --iso") && picture != draw(&bench, "--seed 8 --iso"));
}

#[test]
fn the_text_in_a_png_gives_the_flags_that_make_it_again() {
    let bench = Bench::new();
    let picture = draw(&bench, "--level 6");
    let notes = bench.notes("picture.png");
    let flags = ["size", "density", "level", "connections", "style", "seed"];
    let flags = flags.map(|name| format!("--{name} {}", notes[name])).join(" ");
    bench.run(&format!("polterex-mapgen {flags} -o again.png"));
    assert!(picture == bench.picture("again.png"), "{flags}");
}

#[test]
fn a_picture_past_the_size_limit_shrinks_by_a_whole_factor_and_says_so() {
    let bench = Bench::new();
    let said = bench.run(&format!("{CITY} --stages --scale 170 -o wide.png")).err;
    assert!(said.contains("shrunk by a factor of 2"), "{said}");
    let (width, _) = image::image_dimensions(bench.path("wide.png")).unwrap();
    assert!((5 * 20 * 85..=16_384).contains(&width), "{width}");
}

#[test]
fn json_writes_a_picture_too_when_asked() {
    let bench = Bench::new();
    let city = bench.record(&format!("{CITY} -o picture.png"));
    assert_eq!(bench.notes("picture.png")["seed"], city["seed"].to_string());
}

#[cfg(unix)]
#[test]
fn a_picture_is_written_through_a_link() {
    let bench = Bench::new();
    bench.write("target.png", "old");
    std::os::unix::fs::symlink("target.png", bench.path("picture.png")).unwrap();
    assert!(draw(&bench, "--scale 1") == bench.picture("target.png"));
}

#[test]
fn a_scale_1_preview_plays_as_a_painted_map() {
    let record = json!({
        "id": 0, "type": 1, "style": 0, "map": "city.png",
        "enemies": [0], "spawnRate": 10, "destructGoal": 40,
    });
    let bench = Bench::with_levels(&[record]);
    let generated = bench.record("polterex-mapgen --size 24 --seed 7 --scale 1 -o data/city.png");
    let painted = bench.record("polterex-mapgen --data data --id 0");
    for key in ["rows", "start", "exits", "destruction"] {
        assert_eq!(painted[key], generated[key], "{key}");
    }
    assert_eq!(bench.record("polterex-tune play --data data --id 0 --seed 1")["outcome"], "won");
    bench.fails(2, "polterex-mapgen --data data --id 0 --stages", "painted");
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_isometric_picture_is_never_held_whole() {
    let bench = Bench::new();
    bench.run_within(200, "polterex-mapgen --size 316 --seed 1 --iso -o city.png");
    assert_eq!(image::image_dimensions(bench.path("city.png")).unwrap(), (15_264, 7735));
}

#[test]
fn iso_makes_a_sheet_of_seeds_or_of_a_sweep() {
    let bench = Bench::new();
    let panel = |sheet: &image::RgbImage, column: u32| {
        image::imageops::crop_imm(sheet, 16 + 656 * column, 44, 640, 400).to_image()
    };
    let [first, later] =
        ["7..9", "8..10"].map(|seeds| draw(&bench, &format!("--iso --seeds {seeds}")));
    assert!(panel(&first, 1) == panel(&later, 0) && panel(&first, 0) != panel(&first, 1));
    let sweep = draw(&bench, "--seed 7 --iso --sweep density");
    assert!(panel(&sweep, 0) != panel(&sweep, 4));
    bench.fails(2, "polterex-mapgen --iso --seeds 0..201", "at most 200");
}
