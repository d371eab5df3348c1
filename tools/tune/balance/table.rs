//! The results, for people to read.

use super::standing::{Defeats, Standing};

/// `--json` has them all.
const SEEDS_SHOWN: usize = 8;

pub fn lines(standings: &[Standing]) -> Vec<String> {
    let heading = "level  bot         wins   rate  95% interval  seconds  lowest energy  shots  chased  defeats";
    let spikes = standings.iter().flat_map(|row| {
        let warn = move |from| {
            format!(
                "spike: for {}, level {} is much harder than level {from} before it",
                row.bot, row.id
            )
        };
        row.spike_from.iter().map(warn)
    });
    [heading.to_owned()].into_iter().chain(standings.iter().map(row)).chain(spikes).collect()
}

fn row(row: &Standing) -> String {
    let percent = |share: f64| format!("{:.0}%", share * 100.0);
    let line = format!(
        "{:>5}  {:<6} {:>9} {:>6}  {:>12}  {:>7.0}  {:>13.0}  {:>5.0}  {:>6}  {}",
        row.id,
        row.bot,
        format!("{}/{}", row.wins, row.runs),
        percent(row.win_rate),
        format!("{} to {}", percent(row.interval[0]), percent(row.interval[1])),
        row.median_seconds,
        row.median_lowest_energy,
        row.median_shots,
        percent(row.median_chased),
        defeats(row),
    );
    line.trim_end().to_owned()
}

fn defeats(row: &Standing) -> String {
    let Defeats { starved, shot, late, escaped, failed, timeout } = row.defeats;
    let causes = [
        (starved, "starved"),
        (shot, "shot"),
        (late, "out of time"),
        (escaped, "truck escaped"),
        (failed, "lost by an event"),
        (timeout, "timed out"),
    ]
    .into_iter()
    .filter(|&(games, _)| games > 0);
    let causes: Vec<String> = causes.map(|(games, cause)| format!("{games} {cause}")).collect();
    let seeds: Vec<String> = row.lost_seeds.iter().take(SEEDS_SHOWN).map(u64::to_string).collect();
    match row.lost_seeds.len() {
        0 => String::new(),
        _ if row.wins == 0 => format!("{}; every seed", causes.join(", ")),
        lost if lost > SEEDS_SHOWN => format!(
            "{}; seeds {} and {} more",
            causes.join(", "),
            seeds.join(" "),
            lost - SEEDS_SHOWN
        ),
        _ => format!("{}; seeds {}", causes.join(", "), seeds.join(" ")),
    }
}
