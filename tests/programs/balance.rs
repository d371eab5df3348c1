//! `polterex-tune balance`.

use serde_json::{Value, json};

use crate::programs::bench::{Bench, level};

const BALANCE: &str = "polterex-tune balance --data data";

/// In twenty seconds the expert always wins levels 0 and 2, and never level 1.
fn with_a_wall() -> Bench {
    let wall = level(json!({"id": 1, "size": 100, "destructGoal": 15_000}));
    Bench::with_levels(&[level(json!({})), wall, level(json!({"id": 2}))])
}

fn column(standings: &[Value], key: &str) -> Value {
    standings.iter().map(|row| row[key].clone()).collect()
}

#[test]
fn there_is_a_line_for_each_level_and_bot_whatever_the_number_of_threads() {
    let bench = Bench::new();
    let line = format!("{BALANCE} --id 0,4 --bot novice,expert --seeds 0..5");
    let [alone, crowded] =
        [1, 7].map(|threads| bench.records(&format!("{line} --threads {threads}")));
    assert_eq!(alone, crowded);
    assert_eq!(column(&alone, "id"), json!([0, 0, 4, 4]));
    assert_eq!(column(&alone, "bot"), json!(["novice", "expert", "novice", "expert"]));
    assert_eq!(column(&alone, "runs"), json!([5, 5, 5, 5]));
}

#[test]
fn its_figures_are_those_of_the_games_that_play_plays() {
    let bench = Bench::new();
    let standing = bench.record(&format!("{BALANCE} --id 4 --bot novice --seeds 0..5"));
    let line = "polterex-tune play --data data --id 4 --bot novice --seed";
    let games: Vec<Value> = (0..5).map(|seed| bench.record(&format!("{line} {seed}"))).collect();
    let lost: Vec<usize> = (0..5).filter(|&seed| games[seed]["outcome"] != "won").collect();
    assert_eq!([&standing["wins"], &standing["lostSeeds"]], [&json!(5 - lost.len()), &json!(lost)]);

    let mut ticks: Vec<u64> = games.iter().map(|game| game["ticks"].as_u64().unwrap()).collect();
    ticks.sort_unstable();
    let seconds = standing["medianSeconds"].as_f64().unwrap();
    assert_eq!((seconds * 60.0).round() as u64, ticks[2]);
}

#[test]
fn the_interval_is_wilsons() {
    let standings =
        with_a_wall().records(&format!("{BALANCE} --id 0,1 --seeds 0..10 --max-ticks 1200"));
    assert_eq!(column(&standings, "wins"), json!([10, 0]));
    // With no win in n games, its upper end is z² / (n + z²).
    assert_eq!(column(&standings, "interval"), json!([[0.722, 1.0], [0.0, 0.278]]));
}

#[test]
fn a_level_much_harder_than_the_one_before_is_a_spike_once_that_cannot_be_luck() {
    let bench = with_a_wall();
    let line = |seeds| format!("{BALANCE} --seeds {seeds} --max-ticks 1200");
    assert_eq!(column(&bench.records(&line("0..6")), "spikeFrom"), json!([[], [0], []]));
    assert_eq!(column(&bench.records(&line("0..1")), "spikeFrom"), json!([[], [], []]));
    let table = bench.run(&line("0..6")).out;
    assert!(table.contains("level 1 is much harder than level 0"), "{table}");
}

#[test]
fn the_chart_shows_the_results() {
    let bench = with_a_wall();
    let chart = |ticks: u32| {
        bench.run(&format!("{BALANCE} --seeds 0..2 --max-ticks {ticks} -o chart.png"));
        bench.picture("chart.png")
    };
    assert!(chart(1200) == chart(1200) && chart(1200) != chart(1));
}

#[test]
fn the_expert_wins_the_sample_in_a_minute_or_two_and_standing_still_never_does() {
    let line = format!("{BALANCE} --bot idle,expert --upgrades none --seeds 0..20");
    let standings = Bench::new().records(&line);
    assert_eq!(standings.len(), 10);
    for [idle, expert] in standings.as_chunks().0 {
        assert_eq!(idle["wins"], 0, "{idle}");
        assert!(expert["wins"].as_u64() >= Some(18), "{expert}");
        assert!((30.0..=120.0).contains(&expert["medianSeconds"].as_f64().unwrap()), "{expert}");
    }
}

#[test]
fn vary_plays_each_value_as_if_it_had_been_saved_and_changes_no_file() {
    let bench = Bench::with_levels(&[level(json!({})), level(json!({"id": 1}))]);
    let before = bench.read("data/levels.json");
    let lines =
        bench.records(&format!("{BALANCE} --seeds 0..4 --vary destructGoal=20,200 -o chart.png"));
    assert_eq!(
        [column(&lines, "id"), column(&lines, "value")],
        [json!([0, 0, 1, 1]), json!([20, 200, 20, 200])]
    );
    assert_eq!(bench.read("data/levels.json"), before);
    let saved = Bench::with_levels(&[level(json!({"destructGoal": 200}))])
        .record(&format!("{BALANCE} --seeds 0..4"));
    assert_eq!(lines[1]["medianSeconds"], saved["medianSeconds"]);
    assert_ne!(lines[0]["medianSeconds"], saved["medianSeconds"]);

    let built_in = "polterex-tune balance --id 2 --bot idle --seeds 0..2 --max-ticks 120";
    let drains = bench.records(&format!("{built_in} --vary rules.monster.drain=0,10"));
    assert!(
        drains[0]["hurtBy"]["drain"].is_null() && drains[1]["hurtBy"]["drain"].as_f64() > Some(1.0)
    );
    let lists = bench.records(&format!("{BALANCE} --id 0 --seeds 0..1 --vary enemies=[0,1],[]"));
    assert_eq!(column(&lists, "value"), json!([[0, 1], []]));
    bench.fails(
        1,
        &format!("{BALANCE} --seeds 0..1 --vary spawnRat=1"),
        "did you mean `spawnRate`",
    );
    bench.fails(1, &format!("{BALANCE} --seeds 0..1 --vary density=1,99"), "with density=99");
    bench.fails(2, &format!("{BALANCE} --seeds 0..1 --vary density"), "spawnRate=2,4,8");
}

#[test]
fn against_gives_the_change_and_whether_luck_explains_it() {
    let bench = with_a_wall();
    bench.write(
        "old/levels.json",
        json!({"levels": [level(json!({})), level(json!({"id": 1}))]}).to_string(),
    );
    let against = |seeds: &str| format!("{BALANCE} --against old --max-ticks 1200 --seeds {seeds}");
    let [few, enough] = ["0..5", "0..6"].map(|seeds| bench.records(&against(seeds)));
    let verdict =
        |line: &Value| ["change", "chance", "luck"].map(|key| line["against"][key].clone());
    assert_eq!(verdict(&enough[0]), [json!(0.0), json!(1.0), json!(true)]);
    assert_eq!(verdict(&few[1]), [json!(-1.0), json!(0.063), json!(true)]);
    assert_eq!(verdict(&enough[1]), [json!(-1.0), json!(0.031), json!(false)]);
    let printed = bench.run(&format!("{} -o chart.png", against("0..6")));
    assert!(printed.out.contains(
        "level 1, expert: 0 wins, where the other data has 6; -100 points, more than luck"
    ));
    assert!(enough[2]["against"].is_null() && printed.err.contains("has no level 2"));
    bench.fails(1, &format!("{} --id 2", against("0..1")), "none of these levels");
}

#[test]
fn heat_shows_blows_and_defeats_only_where_there_were_any() {
    let marks = |fields: Value, bot: &str| {
        let bench = Bench::with_levels(&[level(fields)]);
        let printed = bench.run(&format!("{BALANCE} --bot {bot} --seeds 0..1 --heat heat.png"));
        let map =
            image::imageops::crop_imm(&bench.picture("heat.png"), 32, 116, 400, 400).to_image();
        let has = |is_such: fn([u8; 3]) -> bool| map.pixels().any(|pixel| is_such(pixel.0));
        [
            has(|[red, _, blue]| red > 200 && blue < 100),
            has(|it| it == [255; 3]),
            printed.out.contains("energy lost"),
        ]
    };
    assert_eq!(marks(json!({"enemies": []}), "expert"), [false; 3]);
    assert_eq!(marks(json!({"enemies": []}), "idle"), [false, true, true]);
    assert_eq!(marks(json!({"spawnRate": 0.5}), "idle"), [true; 3]);
}

#[test]
fn each_defeat_is_written_as_a_replay_that_verifies() {
    let bench = Bench::with_levels(&[level(json!({"enemies": []}))]);
    let printed = bench.run(&format!("{BALANCE} --bot idle,expert --seeds 3..5 --defeats lost"));
    assert!(printed.err.contains("2 of 2 defeats are in lost"), "{}", printed.err);
    for seed in [3, 4] {
        let verdict =
            bench.run(&format!("polterex-tune replay lost/level-0-idle-{seed}.replay --json"));
        assert!(verdict.out.contains("\"lost\""), "{}", verdict.out);
    }
}

#[test]
fn flags_take_names_and_offer_the_nearest() {
    let bench = Bench::with_levels(&[level(json!({"name": "Old Kent Road"}))]);
    let city = |style: &str| {
        bench.run(&format!("polterex-mapgen --plan town --size 32 --seed 1 --as-level {style}")).out
    };
    assert_eq!(city("--style HARBOUR --monuments the-pyramid"), city("--style 1 --monuments 5"));
    bench.fails(2, "polterex-mapgen --style harbor", "did you mean \"Harbour\"?");
    let games = |who: &str| bench.run(&format!("{BALANCE} --seeds 0..1 {who}")).out;
    assert_eq!(
        games("--id old-kent-road --monster triceratops --mutations spite"),
        games("--id 0 --monster 1 --mutations 9")
    );
}
