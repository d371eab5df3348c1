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
