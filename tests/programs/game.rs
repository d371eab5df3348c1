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
