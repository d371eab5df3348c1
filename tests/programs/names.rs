//! No name in the data can break a terminal, a picture or a file name.

use serde_json::{Value, json};

use crate::programs::bench::{Bench, Printed, level};

/// Each is as long as the name of an enemy may be.
fn awkward_names() -> [String; 4] {
    [
        "Ünïcödé e\u{301} Łódź 東京 القاهرة 🦖",
        "\u{1b}[2J\u{1b}]0;x\u{7}\u{9b}1m\u{7f}\0\t\r\nforged\u{2028}\u{202e}\u{2066}",
        "../../CON:\\*?",
        "W",
    ]
    .map(|name| name.chars().cycle().take(40).collect())
}

/// The level, its world, its style and its boss all have the name, at the greatest length allowed.
fn named(name: &str) -> Bench {
    let fields = json!({"name": name.repeat(2), "type": 6, "target": 30, "towers": 2});
    let bench = Bench::with_levels(&[level(fields)]);
    let worlds = json!({"worlds": [{"id": 0, "name": name.repeat(2), "style": 0}]});
    bench.write("data/worlds.json", worlds.to_string());
    for (file, text, id, name) in [
        ("styles", include_str!("../../data/styles.json"), 0, name.repeat(1000)),
        ("enemies", include_str!("../../data/enemies.json"), 30, name.to_owned()),
    ] {
        let mut data: Value = polterex::internal::load::parse(file, text.as_bytes()).unwrap();
        let mut records = data[file].as_array_mut().unwrap().iter_mut();
        records.find(|record| record["id"] == id).unwrap()["name"] = name.into();
        bench.write(&format!("data/{file}.json"), data.to_string());
    }
    bench
}

#[track_caller]
fn assert_harmless(Printed { out, err }: Printed) {
    for line in out.split('\n').chain(err.split('\n')) {
        let is_obeyed = |letter: char| {
            letter.is_control() || ['\u{2028}', '\u{202e}', '\u{2066}'].contains(&letter)
        };
        assert!(line.len() < 2000, "a line of {} bytes", line.len());
        assert!(!line.contains(is_obeyed) && !line.trim().starts_with("forged"), "{line:?}");
    }
}

#[test]
fn the_tools_print_nothing_that_a_terminal_would_obey() {
    for name in awkward_names() {
        let bench = named(&name);
        for line in [
            "polterex-tune check",
            "polterex-tune walk right",
            "polterex-tune world -o world.png",
            "polterex-tune play --id 0 --max-ticks 9 --record run.replay",
            "polterex-tune balance --seeds 0..1 --max-ticks 9 -o chart.png",
            "polterex-mapgen --id 0",
            "polterex-mapgen --id 0 --as-level",
        ] {
            assert_harmless(bench.run(&format!("{line} --data data")));
        }
        assert_harmless(bench.run("polterex-tune replay run.replay"));
        assert_harmless(bench.run_for(2, "polterex-mapgen --data data --style 99"));
    }
}

#[test]
fn nor_do_the_errors_that_quote_a_name() {
    for name in awkward_names() {
        let long = name.repeat(10_000);
        for fields in [
            json!({"name": long}),
            json!({"name": name, "size": 7}),
            json!({"size": name}),
            json!({"map": name}),
            json!({&name: 1, &long: 1}),
        ] {
            let bench = Bench::with_levels(&[level(fields)]);
            assert_harmless(bench.run_for(1, "polterex-tune check --data data"));
        }
    }
}

#[test]
fn json_gives_a_name_back_exactly() {
    for name in awkward_names() {
        let record = named(&name).record("polterex-mapgen --data data --id 0 --as-level");
        assert_eq!(record["name"], name.repeat(2));
    }
}

#[cfg(feature = "game")]
#[test]
fn a_name_keeps_clear_of_the_sides_of_the_screen() {
    for start in ["--id 0", "--world 0"] {
        let shot = |name: &str| {
            let bench = named(name);
            let flags = "--data data --profile profile --seed 7 --window 640x360 --after 60";
            bench.run(&format!("polterex {flags} {start} --screenshot shot.png"));
            bench.picture("shot.png")
        };
        let plain = shot("A");
        for name in awkward_names() {
            let picture = shot(&name);
            let changed = picture.enumerate_pixels().filter(|&(x, y, it)| *it != plain[(x, y)]);
            let columns: Vec<u32> = changed.map(|(x, ..)| x).collect();
            assert!(!columns.is_empty(), "{start} does not show {name:?}");
            assert!(columns.iter().all(|x| (4..636).contains(x)), "{start} with {name:?}");
        }
    }
}

#[cfg(feature = "game")]
#[test]
fn a_name_reaches_neither_the_games_log_nor_the_name_of_a_replay() {
    for name in awkward_names() {
        let bench = Bench::with_levels(&[level(json!({"name": name}))]);
        let flags = "--data data --profile profile --id 0 --seed 7 --autoplay --after 1800";
        let mut game = bench.command(&format!("polterex {flags} --screenshot shot.png"));
        let err =
            String::from_utf8(game.env("RUST_LOG", "debug").output().unwrap().stderr).unwrap();
        assert!(err.contains("screen=clear"), "{err}");
        assert_harmless(Printed { out: String::new(), err });
        let shelf = bench.path("profile/campaigns").read_dir().unwrap().next().unwrap().unwrap();
        let files = shelf
            .path()
            .join("replays/by-id")
            .read_dir()
            .unwrap()
            .map(|file| file.unwrap().file_name());
        let mut files: Vec<_> = files.collect();
        files.sort();
        assert_eq!(files, ["level-0-last.replay"]);
    }
}
