//! What `polterex` does before it opens a window, or with none.

use image::RgbImage;

use crate::programs::bench::{Bench, level};

const GAME: &str = "polterex --data data --profile profile";

fn screenshot(bench: &Bench, flags: &str) -> RgbImage {
    bench.run(&format!("{GAME} {flags} --screenshot shot.png"));
    bench.picture("shot.png")
}

#[test]
fn a_screenshot_has_the_windows_size() {
    let bench = Bench::new();
    assert_eq!(screenshot(&bench, "").dimensions(), (1280, 720));
    for (width, height) in [(1, 1), (1367, 769), (3, 2000)] {
        for start in ["", "--id 0", "--world 0"] {
            let picture = screenshot(&bench, &format!("{start} --window {width}x{height}"));
            assert_eq!(picture.dimensions(), (width, height));
        }
    }
}

#[test]
fn a_screenshot_depends_on_the_seed_and_the_tick_alone() {
    let bench = Bench::new();
    let shot = |(seed, ticks)| {
        screenshot(&bench, &format!("--id 0 --autoplay --seed {seed} --after {ticks}"))
    };
    let [first, again, reseeded, later] = [(7, 300), (7, 300), (8, 300), (7, 330)].map(shot);
    assert!(first == again && first != reseeded && first != later);
}

#[test]
fn a_series_is_the_single_frames_at_those_ticks_each_with_its_labels() {
    let bench = Bench::new();
    let play = "--id 0 --seed 7 --autoplay --window 700x400";
    bench.run(&format!(
        "{GAME} {play} --after 200 --count 3 --every 50 --labels --screenshot f.png"
    ));
    assert!(
        bench.picture("f-002.png") == screenshot(&bench, &format!("{play} --after 300 --labels"))
    );
    assert!(bench.picture("f-002.labels.png") == bench.picture("shot.labels.png"));
    assert!(!bench.path("f.png").exists() && !bench.path("f-003.png").exists());

    let labels = image::open(bench.path("f-000.labels.png")).unwrap();
    let labels = labels.as_luma8().expect("the labels are gray");
    assert_eq!(labels.dimensions(), (700, 400));
    assert!(labels.iter().all(|&label| label <= 9));
    for ground_building_monster_text in [0, 1, 4, 7] {
        assert!(labels.contains(&ground_building_monster_text));
    }
}

#[test]
fn a_series_replaces_only_its_own_untouched_frames() {
    let bench = Bench::new();
    let series = format!("{GAME} --window 64x36 --count 2 --labels --screenshot f.png");
    bench.run(&series);
    bench.run(&series);
    for name in ["f-001.png", "f-001.labels.png"] {
        RgbImage::new(1, 1).save(bench.path(name)).unwrap();
        bench.fails(1, &series, name);
        assert_eq!(bench.picture(name).dimensions(), (1, 1));
        bench.run(&format!("{series} --force"));
        assert_eq!(bench.picture(name).dimensions(), (64, 36));
    }
}

#[test]
fn a_level_won_by_its_id_leaves_a_true_replay_and_no_progress() {
    let bench = Bench::with_levels(&[level(serde_json::json!({}))]);
    screenshot(&bench, "--id 0 --seed 7 --autoplay --after 3600");
    let campaign = bench.path("profile/campaigns").read_dir().unwrap().next().unwrap().unwrap();
    for kept in
        ["progress.json", "replays/level-0-last.replay", "replays/by-id/level-0-best.replay"]
    {
        assert!(!campaign.path().join(kept).exists(), "a bot's run by id made {kept}");
    }
    bench.write(
        "run.replay",
        std::fs::read(campaign.path().join("replays/by-id/level-0-last.replay")).unwrap(),
    );
    let replayed = bench.record("polterex-tune replay run.replay");
    let played = bench.record("polterex-tune play --data data --id 0 --seed 7");
    assert_eq!([&replayed["outcome"], &replayed["hash"]], [&"won".into(), &played["hash"]]);
}

#[test]
fn flags_that_make_no_sense_are_status_2() {
    for (flags, why) in [
        ("--window 0x0", "1280x720"),
        ("--window 9000x10", "8192"),
        ("--after 10", "--screenshot"),
        ("--labels", "--screenshot"),
        ("--count 2", "--screenshot"),
        ("--count 2 --frames 2", "cannot be used with"),
        ("--screenshot f.png --every 2", "--count"),
        ("--screenshot f.png --count 0", "--count"),
        ("--screenshot f.png --count 2 --every 0", "--every"),
        ("--screenshot f.gif --count 2", "a picture is a .png"),
        ("--frames 0", "--frames"),
        ("--id 0 --world 0", "cannot be used with"),
    ] {
        Bench::new().fails(2, &format!("{GAME} {flags}"), why);
    }
}

#[test]
fn what_is_not_there_is_status_1() {
    let bench = Bench::new();
    bench.fails(1, &format!("{GAME} --world 9"), "no world 9");
    bench.fails(1, &format!("{GAME} --replay data/levels.json"), "not a Polterex replay");
    bench.fails(1, &format!("{GAME} --screenshot nowhere/shot.png"), "cannot write");
}
