//! No program overwrites a file that is not its to replace.

use std::fs;

use serde_json::{Value, json};

use crate::programs::bench::{Bench, level};
use crate::survey::Survey;

const MAPGEN: &str = "polterex-mapgen --size 16";

/// A line for each output that a flag names, and a name that suits it.
fn writers() -> Vec<(&'static str, &'static str)> {
    let mut writers = vec![
        ("polterex-mapgen --size 16 -o", "out.png"),
        ("polterex-mapgen --size 16 --stages -o", "out.png"),
        ("polterex-mapgen --size 16 --iso -o", "out.png"),
        ("polterex-mapgen --size 16 -o", "out.tmx"),
        ("polterex-mapgen -o", "out.gpl"),
        ("polterex-tune world --data data -o", "out.png"),
        ("polterex-tune balance --data data --seeds 0..1 --max-ticks 9 -o", "out.png"),
        ("polterex-tune play --data data --id 0 --max-ticks 9 --record", "out.replay"),
        ("polterex-tune pack data -o", "out.zip"),
    ];
    if cfg!(feature = "game") {
        writers.push(("polterex --data data --profile p --window 64x36 --screenshot", "out.png"));
    }
    writers
}

/// A pack called `data`, whose one level is on a map of this name.
pub fn pack_with_map(name: &str) -> Bench {
    let level =
        json!({"id": 0, "type": 1, "style": 0, "map": name, "enemies": [], "destructGoal": 30});
    let bench = Bench::with_levels(&[level]);
    bench.write("data/pack.json", r#"{"id": "mine", "author": "Ann", "replaces": ["levels"]}"#);
    fs::create_dir_all(bench.path("data").join(name).parent().unwrap()).unwrap();
    let bare = if name.ends_with(".png") { "--scale 1" } else { "" };
    bench.run(&format!("{MAPGEN} --seed 1 {bare} -o data/{name}"));
    bench
}

pub fn edit(bench: &Bench, name: &str, from: &str, to: &str) {
    let text = String::from_utf8(bench.read(name)).unwrap();
    assert!(text.contains(from), "no {from:?} in {name}");
    bench.write(name, text.replacen(from, to, 1));
}

fn repaint(bench: &Bench, name: &str) {
    let mut picture = image::open(bench.path(name)).unwrap().into_rgba8();
    picture[(3, 3)].0 = [9, 9, 9, 255];
    picture.save(bench.path(name)).unwrap();
}

fn tileset_of(bench: &Bench, map: &str) -> String {
    let text = String::from_utf8(bench.read(map)).unwrap();
    text.split_once("source=\"").unwrap().1.split('"').next().unwrap().to_owned()
}

#[test]
fn a_named_file_is_replaced_only_if_it_is_of_its_kind_or_by_force() {
    let bench = pack_with_map("city.png");
    for (line, name) in writers() {
        let line = format!("{line} {name}");
        bench.write(name, "my diary");
        bench.fails(1, &line, &format!("cannot write {name}: it is there already, and is not a"));
        assert_eq!(bench.read(name), b"my diary", "{line}");
        bench.run(&format!("{line} --force"));
        assert_ne!(bench.read(name), b"my diary", "{line}");
        bench.run(&line);
        bench.write(name, "");
        bench.run(&line);
        assert_ne!(bench.read(name), b"", "{line}");
    }
}

#[test]
fn no_picture_replaces_the_map_that_its_run_reads() {
    let bench = pack_with_map("city.png");
    let map = bench.read("data/city.png");
    let readers = writers().into_iter().filter(|it| it.0.contains("--data") && it.1 == "out.png");
    for line in readers.map(|it| it.0).chain(["polterex-mapgen --data data -o"]) {
        bench.fails(1, &format!("{line} data/../data/city.png"), "city.png: this run reads it");
    }
    let mut inside = bench.command("polterex-mapgen --data . --id 0");
    let said = inside.current_dir(bench.path("data")).output().unwrap().stderr;
    assert!(String::from_utf8(said).unwrap().ends_with("wrote city-2.png\n"));
    assert_eq!(bench.read("data/city.png"), map);
}

#[test]
fn tiled_maps_their_pictures_sprites_and_zips_that_are_read_are_spared() {
    let bench = pack_with_map("city.tmx");
    bench.write(
        "data/sprites/enemy/artillery.png",
        include_bytes!("../../resources/sprites/enemy/artillery.png"),
    );
    for name in ["city.tmx", "city.tiles.png", "sprites/enemy/artillery.png"] {
        bench.fails(1, &format!("polterex-mapgen --data data -o data/{name}"), "this run reads it");
    }
    bench.run("polterex-tune pack data -o mine.zip");
    bench.fails(1, "polterex-tune pack mine.zip -o mine.zip", "this run reads it");
    bench.fails(1, "polterex-tune pack data --data mine.zip -o mine.zip", "this run reads it");
}

#[cfg(feature = "game")]
#[test]
fn a_screenshot_spares_the_packs_that_are_installed_or_edited() {
    let bench = pack_with_map("city.png");
    bench.fails(1, "polterex --profile p --edit data --screenshot data/city.png", "reads it");
    fs::create_dir_all(bench.path("p/packs")).unwrap();
    fs::rename(bench.path("data"), bench.path("p/packs/mine")).unwrap();
    bench.fails(1, "polterex --profile p --screenshot p/packs/mine/city.png", "reads it");
}

#[test]
fn the_default_picture_is_replaced_only_while_it_is_as_it_was_written() {
    let bench = Bench::new();
    for flags in ["--seed 1", "--seed 2 --iso", "--seed 3"] {
        assert_eq!(bench.run(&format!("{MAPGEN} {flags}")).err, "wrote city.png\n");
    }
    assert_eq!(bench.notes("city.png")["seed"], "3");
    repaint(&bench, "city.png");
    let repainted = bench.read("city.png");
    for _ in 0..2 {
        let said = bench.run(MAPGEN).err;
        assert!(said.contains("note: city.png ") && said.ends_with("wrote city-2.png\n"), "{said}");
    }
    assert_eq!(bench.read("city.png"), repainted);
    assert!(bench.run(&format!("{MAPGEN} --force")).err.ends_with("wrote city.png\n"));
}

#[test]
fn a_retouched_town_is_kept_and_the_record_names_the_new_one() {
    let bench = Bench::new();
    bench.write("map.osm", Survey::streets(0.0).xml());
    let map_name = || {
        let record = bench.run("polterex-mapgen --osm map.osm --as-level").out;
        serde_json::from_str::<Value>(&record).unwrap()["map"].take()
    };
    assert_eq!([map_name(), map_name()], ["town.tmx", "town.tmx"]);
    edit(&bench, "town.tmx", "\"ground\"", "\"Ground\"");
    let retouched = bench.read("town.tmx");
    assert_eq!(map_name(), "town-2.tmx");
    assert_eq!(bench.read("town.tmx"), retouched);
}

#[test]
fn a_tileset_that_has_been_changed_is_left_and_the_map_gets_another() {
    let changes: [fn(&Bench); 4] = [
        |bench| repaint(bench, "a.tiles.png"),
        |bench| edit(bench, "a.tsx", "size 1", "size 2"),
        |bench| edit(bench, "a.tsx", "value=\"", "value=\"My "),
        |bench| edit(bench, "a.tsx", "</tileset>", "<!-- mine --></tileset>"),
    ];
    for change in changes {
        let bench = Bench::new();
        bench.run(&format!("{MAPGEN} -o a.tmx"));
        change(&bench);
        let both = || ["a.tsx", "a.tiles.png"].map(|name| bench.read(name));
        let changed = both();
        for _ in 0..2 {
            assert!(bench.run(&format!("{MAPGEN} -o a.tmx")).err.contains("a-2.tsx"));
            assert_eq!(tileset_of(&bench, "a.tmx"), "a-2.tsx");
        }
        assert!(both() == changed && bench.path("a-2.tiles.png").exists());
        bench.run(&format!("{MAPGEN} -o a.tmx --force"));
        assert!(tileset_of(&bench, "a.tmx") == "a.tsx" && both() != changed);
    }
}

#[test]
fn an_unchanged_tileset_of_the_release_is_ours_though_its_pack_is_not_loaded() {
    let bench = Bench::new();
    bench.write("level-1.tsx", include_bytes!("../fixtures/tiled-2/level-1.tsx"));
    bench.write("level-1.tiles.png", include_bytes!("../fixtures/tiled-2/level-1.tiles.png"));
    bench.write("data/enemies.json", include_bytes!("../fixtures/init-2/enemies.json"));
    bench.write("data/monuments.json", include_bytes!("../fixtures/init-2/monuments.json"));
    let line = format!("{MAPGEN} --data data --seed 1 -o level-1.tmx");
    assert_eq!(bench.run(&line).err, "wrote level-1.tmx\n");
}

#[test]
fn a_tileset_that_another_map_shares_is_never_renumbered() {
    let bench = Bench::new();
    bench.write("mod/pack.json", r#"{"id": "mod"}"#);
    bench
        .write("mod/monuments.json", r#"{"monuments": [{"id": 100, "like": 1, "name": "Folly"}]}"#);
    for data in ["", "--data mod", ""] {
        bench.run(&format!("{MAPGEN} {data} -o a.tmx"));
        assert_eq!(tileset_of(&bench, "a.tmx"), "a.tsx");
    }
    bench.write("b.tmx", bench.read("a.tmx"));
    let shared = bench.read("a.tsx");
    bench.run(&format!("{MAPGEN} -o a.tmx"));
    assert_eq!(tileset_of(&bench, "a.tmx"), "a.tsx");
    bench.run(&format!("{MAPGEN} --data mod -o a.tmx"));
    assert_eq!(tileset_of(&bench, "a.tmx"), "a-2.tsx");
    assert_eq!(bench.read("a.tsx"), shared);
}

#[test]
fn a_zip_is_replaced_only_by_the_same_pack() {
    let bench = Bench::with_levels(&[level(json!({}))]);
    let manifest = |id: &str, author: &str, version: u32| {
        let fields =
            json!({"id": id, "author": author, "version": version, "replaces": ["levels"]});
        bench.write("data/pack.json", fields.to_string());
    };
    for version in [1, 2] {
        manifest("mine", "Ann", version);
        assert_eq!(bench.record("polterex-tune pack data")["file"], "data.zip");
    }
    let anns = bench.read("data.zip");
    for (id, author, free) in [("mine", "Bob", "data-2.zip"), ("other", "Ann", "data-3.zip")] {
        manifest(id, author, 1);
        bench.fails(1, "polterex-tune pack data -o data.zip", "does not hold this pack");
        assert_eq!(bench.record("polterex-tune pack data")["file"], free);
    }
    assert_eq!(bench.read("data.zip"), anns);
}

#[test]
fn a_zip_that_has_been_added_to_is_replaced_only_when_it_is_named() {
    let bench = pack_with_map("city.png");
    bench.run("polterex-tune pack data");
    let file = fs::File::options().read(true).write(true).open(bench.path("data.zip")).unwrap();
    let mut zip = zip::ZipWriter::new_append(file).unwrap();
    zip.start_file("thanks.txt", zip::write::SimpleFileOptions::default().unix_permissions(0o600))
        .unwrap();
    zip.finish().unwrap();
    assert_eq!(bench.record("polterex-tune pack data")["file"], "data-2.zip");
    bench.run("polterex-tune pack data -o data.zip");
    assert_eq!(bench.read("data.zip"), bench.read("data-2.zip"));
}

#[test]
fn a_name_that_is_made_up_is_never_a_device_on_windows() {
    let bench = Bench::new();
    bench.write("mod/pack.json", r#"{"id": "mod"}"#);
    if cfg!(unix) {
        fs::rename(bench.path("mod"), bench.path("aux")).unwrap();
        assert_eq!(bench.record("polterex-tune pack aux")["file"], "aux-2.zip");
        let said = pack_with_map("nul.png").run("polterex-tune check --data data").err;
        assert!(said.contains("Windows keeps this name for a device"), "{said}");
    } else {
        bench.fails(1, &format!("{MAPGEN} -o con.tmx"), "Windows keeps that name for a device");
    }
}

#[cfg(unix)]
mod streams {
    use std::os::unix::fs::{FileTypeExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn every_output_is_written_through_a_pipe_and_through_a_link_to_nothing_yet() {
        let bench = pack_with_map("city.png");
        for (line, name) in writers() {
            let path = bench.path(name);
            assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
            let pipe = path.clone();
            let reader = std::thread::spawn(move || fs::read(pipe).unwrap());
            bench.run(&format!("{line} {name}"));
            assert!(path.metadata().unwrap().file_type().is_fifo(), "{line}");
            assert!(reader.join().unwrap().len() > 50, "{line}");
            fs::remove_file(&path).unwrap();

            symlink("target", &path).unwrap();
            bench.run(&format!("{line} {name}"));
            assert!(path.is_symlink() && bench.read("target").len() > 50, "{line}");
            fs::remove_file(&path).unwrap();
            fs::remove_file(bench.path("target")).unwrap();
        }
    }

    #[test]
    fn a_link_is_no_way_round_the_rules() {
        let bench = pack_with_map("city.png");
        symlink("data/city.png", bench.path("map.png")).unwrap();
        bench.fails(1, "polterex-mapgen --data data -o map.png", "this run reads it");
        symlink("data/levels.json", bench.path("levels.png")).unwrap();
        bench.fails(1, "polterex-mapgen -o levels.png", "is not a PNG");
        symlink("loop.png", bench.path("loop.png")).unwrap();
        bench.fails(1, "polterex-mapgen -o loop.png", "round in a circle");
    }

    #[test]
    fn standard_output_is_written_to_even_when_it_is_a_file() {
        let bench = Bench::new();
        bench.write("log", "before\n");
        let log = fs::File::options().append(true).open(bench.path("log")).unwrap();
        let mut command = bench.command(&format!("{MAPGEN} -o /dev/fd/1"));
        assert!(command.stdout(log).output().unwrap().status.success());
        assert!(bench.read("log").starts_with(b"before\n\x89PNG"));
    }
}
