//! `polterex-tune play` and `replay`.

use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use crate::programs::bench::{Bench, rows};

const PLAY: &str = "polterex-tune play --data data --id 4";

/// The keys that `play` and `replay` share.
fn verdict(game: &Value) -> [Value; 4] {
    ["outcome", "ticks", "score", "hash"].map(|key| game.get(key).expect(key).clone())
}

fn recorded() -> Bench {
    let bench = Bench::new();
    bench.run(&format!("{PLAY} --seed 7 --max-ticks 600 --record run.replay"));
    bench
}

/// The two lines of `run.replay`.
fn header_and_body(bench: &Bench) -> [Value; 2] {
    let file = String::from_utf8(bench.read("run.replay")).unwrap();
    let (header, body) = file.split_once('\n').unwrap();
    [header, body].map(|line| serde_json::from_str(line).unwrap())
}

/// Changes the recording, and mends its checksum.
fn rewrite(bench: &Bench, change: impl FnOnce(&mut Value, &mut Value)) {
    let [mut header, mut body] = header_and_body(bench);
    change(&mut header, &mut body);
    let body = body.to_string();
    header["bytes"] = body.len().into();
    header["checksum"] = format!("{:016x}", xxh3_64(body.as_bytes())).into();
    bench.write("run.replay", format!("{header}\n{body}\n"));
}

#[test]
fn a_game_depends_on_its_seed_and_on_nothing_else() {
    let bench = Bench::new();
    for bot in ["idle", "novice", "casual", "expert", "ace"] {
        let play = |seed| verdict(&bench.record(&format!("{PLAY} --bot {bot} --seed {seed}")));
        let [first, again, other] = [7, 7, 8].map(play);
        assert_eq!(first, again, "{bot}");
        assert_ne!(first[3], other[3], "{bot}");
    }
}

#[test]
fn a_lost_game_is_a_successful_run_with_its_costs() {
    let game = Bench::new().record(&format!("{PLAY} --bot idle"));
    assert_eq!(game["outcome"], "lost");
    for key in ["/ticks", "/meanActors", "/tickMicros/mean", "/tickMicros/p99"] {
        assert!(game.pointer(key).and_then(Value::as_f64).unwrap() > 0.0, "{key} in {game}");
    }
}

#[test]
fn an_invincible_ghost_stands_still_until_the_ticks_run_out() {
    let line = format!("{PLAY} --seed 7 --bot idle --invincible --max-ticks 3000");
    assert_eq!(verdict(&Bench::new().record(&line))[..2], [json!("timeout"), json!(3000)]);
}

#[test]
fn a_recording_replays_to_the_same_end_without_its_data() {
    for flags in ["", "--bot idle", "--bot novice --invincible --max-ticks 777", "--max-ticks 0"] {
        let bench = Bench::new();
        let played = bench.record(&format!("{PLAY} --seed 7 {flags} --record run.replay"));
        std::fs::remove_dir_all(bench.path("data")).unwrap();
        let replayed = bench.record("polterex-tune replay run.replay");
        assert_eq!(verdict(&replayed), verdict(&played), "{flags}");
    }
}

#[test]
fn the_city_that_is_played_is_the_one_that_is_previewed() {
    let bench = recorded();
    let [_, body] = header_and_body(&bench);
    // Unlike a preview's rows, a replay tells bridges from roads and plazas from parks.
    let played = body["city"].to_string().replace('=', "#").replace(':', ".");
    let previewed = rows(&bench.record("polterex-mapgen --data data --id 4 --seed 7"));
    assert_eq!(played, json!(previewed).to_string());
}

#[test]
fn a_replay_cut_anywhere_is_refused() {
    let bench = recorded();
    let whole = bench.read("run.replay");
    for (kept, why) in [
        (0, "not a Polterex replay"),
        (20, "not a Polterex replay"),
        (whole.len() / 2, "cut short"),
        (whole.len() - 2, "cut short"),
    ] {
        bench.write("cut.replay", &whole[..kept]);
        bench.fails(1, "polterex-tune replay cut.replay --json", why);
    }
    bench.fails(1, "polterex-tune replay missing.replay", "missing.replay");
}

#[test]
fn an_altered_replay_is_refused() {
    let bench = recorded();
    let [header, mut body] = header_and_body(&bench);
    body["result"]["score"] = json!(999_999_999);
    bench.write("run.replay", format!("{header}\n{body}\n"));
    bench.fails(1, "polterex-tune replay run.replay", "altered");
}

#[test]
fn a_sound_file_of_a_game_that_never_happened_fails_at_the_tick_that_differs() {
    let bench = recorded();
    rewrite(&bench, |_, body| body["result"]["score"] = json!(999_999_999));
    bench.fails(1, "polterex-tune replay run.replay", "at tick 600");
    let every = header_and_body(&bench)[1]["checkEvery"].clone();
    rewrite(&bench, |_, body| body["checks"] = json!("0000"));
    bench.fails(1, "polterex-tune replay run.replay", &format!("at tick {every}\n"));
}

#[test]
fn a_replay_from_a_newer_game_is_refused_as_such() {
    let bench = recorded();
    rewrite(&bench, |header, _| header["rules"] = json!(1_000_000));
    bench.fails(1, "polterex-tune replay run.replay", "newer");
}
