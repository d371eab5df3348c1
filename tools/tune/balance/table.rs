//! The results, for people to read.

use super::standing::{Defeats, Standing};
use super::vary::spelled;

/// `--json` has them all.
const SEEDS_SHOWN: usize = 8;

/// `varied` is the key of `--vary`.
pub fn lines(standings: &[Standing], varied: Option<&str>) -> Vec<String> {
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
    let values: Vec<_> = standings.iter().map(|it| it.value.as_ref().map(spelled)).collect();
    let column = [varied.map(str::to_owned)].into_iter().chain(values);
    let width = column.clone().flatten().map(|it| it.chars().count()).max().unwrap_or(0);
    let rows = [heading.to_owned()].into_iter().chain(standings.iter().map(row));
    let rows = column.zip(rows).map(|(value, row)| match value {
        Some(value) => format!("{value:>width$}  {row}"),
        None => row,
    });
    let changes = standings.iter().filter_map(change);
    rows.chain(changes).chain(standings.iter().filter_map(losses)).chain(spikes).collect()
}

fn subject(row: &Standing) -> String {
    let value = row.value.as_ref().map(|it| format!(" at {}", spelled(it))).unwrap_or_default();
    format!("level {}{value}, {}", row.id, row.bot)
}

fn change(row: &Standing) -> Option<String> {
    let other = row.against.as_ref()?;
    let verdict = match (other.change == 0.0, other.luck) {
        (true, _) => "no change",
        (false, true) => "luck could explain it",
        (false, false) => "more than luck",
    };
    let points = other.change * 100.0;
    Some(format!(
        "against: {}: {} wins, where the other data has {}; {points:+.0} points, {verdict}",
        subject(row),
        row.wins,
        other.wins
    ))
}

/// For a bot that lost any game.
fn losses(row: &Standing) -> Option<String> {
    let mut sources: Vec<_> = row.hurt_by.iter().filter(|(_, energy)| **energy >= 0.5).collect();
    if row.wins == row.runs || sources.is_empty() {
        return None;
    }
    sources.sort_by(|a, b| b.1.total_cmp(a.1));
    let sources: Vec<_> = sources
        .iter()
        .map(|(name, energy)| format!("{} {energy:.0}", name.escape_debug()))
        .collect();
    Some(format!("energy lost: {}, in the mean game: {}", subject(row), sources.join(", ")))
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
