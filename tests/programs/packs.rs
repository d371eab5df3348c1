//! Packs, through the three programs.

use serde_json::{Value, json};

use crate::programs::bench::{Bench, level};

fn with_a_mod() -> Bench {
    let bench = Bench::new();
    bench.run("polterex-tune init fast --pack");
    bench.write("fast/rules.json", r#"{"monster":{"speed":5}}"#);
    bench
}

#[test]
fn check_lists_what_each_pack_changes_and_show_gives_the_result() {
    let bench = with_a_mod();
    assert!(
        bench
            .run("polterex-tune check --data fast")
            .out
            .contains(" (fast)\n  rules.json      changes monster.speed")
    );
    let changes =
        &bench.record("polterex-tune check --data data --data fast")["packs"][0]["changes"];
    assert_eq!(*changes, json!([{"file": "rules.json", "change": "changes monster.speed"}]));
    let rules: Value =
        serde_json::from_str(&bench.run("polterex-tune show rules --data fast").out).unwrap();
    assert_eq!((rules["monster"]["speed"].as_f64(), rules["roar"].is_object()), (Some(5.0), true));
    bench.fails(2, "polterex-tune show ruels", "the data files are");
}

#[test]
fn whatever_show_prints_loads_as_a_plain_folder_and_plays_the_same() {
    let bench = with_a_mod();
    for file in polterex::internal::load::DataFile::ALL {
        let shown = bench.run(&format!("polterex-tune show {} --data fast", file.stem())).out;
        bench.write(&format!("flat/{}", file.name()), shown);
    }
    let hash = |data: &str| {
        bench.record(&format!("polterex-tune play --id 1 --seed 1 {data}"))["hash"].take()
    };
    assert_eq!(hash("--data flat"), hash("--data fast"));
    assert_ne!(hash(""), hash("--data fast"));
}

#[test]
fn a_replay_made_under_a_pack_needs_no_other_file() {
    let bench = with_a_mod();
    bench.write("fast/enemies.json", r#"{"enemies":[{"id":0,"sprites":"mine"}]}"#);
    bench.run("polterex-tune play --id 1 --seed 1 --data fast --record run.replay");
    std::fs::remove_dir_all(bench.path("fast")).unwrap();
    assert!(bench.run("polterex-tune replay run.replay").out.contains("won"));
}

#[test]
fn pack_zips_a_pack_with_a_proof_of_each_level_that_can_be_won() {
    let hopeless =
        level(json!({"id": 1, "events": [{"when": {"seconds": 0}, "do": [{"outcome": "lost"}]}]}));
    let bench = Bench::with_levels(&[level(json!({"destructGoal": 30})), hopeless]);
    bench.fails(1, "polterex-tune pack data -o out.zip", "no pack.json");
    bench.run("polterex-tune init data --pack");
    let made = bench.record("polterex-tune pack data -o out.zip");
    assert_eq!(made["levels"], json!([{"id": 0, "provenBy": "bot"}, {"id": 1, "provenBy": null}]));
    assert_eq!(
        bench.record("polterex-tune check --data out.zip")["warnings"],
        1,
        "of the hopeless level"
    );
    let first = bench.read("out.zip");
    bench.run("polterex-tune pack data");
    assert_eq!(bench.read("data.zip"), first);
    bench.write("data/rules.json", "{");
    bench.fails(1, "polterex-tune pack data -o bad.zip", "never closed");
    assert!(!bench.path("bad.zip").exists());
}

#[test]
fn sprites_are_repainted_and_added_with_no_rebuild() {
    let bench = Bench::with_levels(&[level(json!({"plan": "town", "size": 24, "monuments": [1]}))]);
    bench.run("polterex-tune init art --pack --sprites");
    let magenta = || {
        bench.run("polterex-mapgen --data data --data art --id 0 --seed 1 --iso -o city.png");
        bench.picture("city.png").pixels().filter(|pixel| pixel.0 == [255, 0, 255]).count()
    };
    let dye = |from: &str, to: &str| {
        let mut sheet =
            image::open(bench.path(&format!("art/sprites/{from}.png"))).unwrap().into_rgba8();
        sheet.pixels_mut().for_each(|pixel| pixel.0 = [255, 0, 255, pixel[3]]);
        sheet.save(bench.path(&format!("art/sprites/{to}.png"))).unwrap();
    };
    assert!(bench.run("polterex-tune check --data art").out.contains("changes nothing"));
    assert_eq!(magenta(), 0);
    dye("monument/watertower", "monument/folly");
    bench.write("art/monuments.json", r#"{"monuments":[{"id":1,"sprites":"folly"}]}"#);
    let with_the_new = magenta();
    dye("suburb/building-1", "suburb/building-1");
    assert!(with_the_new > 500 && magenta() > with_the_new + 500, "{with_the_new}");
}

#[test]
fn the_example_pack_is_clean_and_each_level_can_be_proven() {
    let (bench, example) = (Bench::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/packs/venice"));
    let output =
        bench.command("polterex-tune pack -o venice.zip --json").arg(example).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bench.read("venice.zip"))).unwrap();
    let made: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(made["levels"].as_array().unwrap().len(), 4);
    for level in made["levels"].as_array().unwrap() {
        assert!(zip.by_name(&format!("proofs/level-{}.replay", level["id"])).is_ok(), "{level}");
    }
}
