//! How one bot fared on one level, over all the seeds.

use polterex::internal::bot::BotKind;
use polterex::internal::content::{Level, LevelId};
use polterex::internal::sim::state::{Defeat, Outcome};
use serde::Serialize;
use serde_json::Value;

use super::comparison::{self, Comparison};
use super::trial::Trial;
use crate::sums::{Sums, summed};

/// Standard deviations that hold 95% of a normal distribution.
pub const Z_95: f64 = 1.96;

/// Its fields are the keys of `--json`. Medians are over all games, won or not.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub id: LevelId,
    pub bot: &'static str,
    /// With `--vary`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    pub runs: usize,
    pub wins: usize,
    pub win_rate: f64,
    /// Where the true win rate lies, with 95% confidence.
    pub interval: [f64; 2],
    pub median_seconds: f64,
    /// Over the games that were won, if any was.
    pub mean_seconds: Option<f64>,
    /// How many games earned each.
    pub medals: [usize; 3],
    pub median_score: f64,
    /// How many games earned each grade, and how often each trick was done in all of them.
    pub grades: Sums<u32>,
    pub tricks: Sums<u32>,
    /// Energy lost in the mean game, by its source.
    pub hurt_by: Sums<f64>,
    pub median_lowest_energy: f64,
    pub median_shots: f64,
    pub median_chased: f64,
    pub defeats: Defeats,
    pub lost_seeds: Vec<u64>,
    /// The levels just before this one that the bot finds much easier.
    pub spike_from: Vec<LevelId>,
    /// With `--against`, if the other data has the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Comparison>,
}

#[derive(Serialize)]
pub struct Defeats {
    pub starved: usize,
    pub shot: usize,
    pub late: usize,
    pub escaped: usize,
    pub failed: usize,
    pub timeout: usize,
}

impl Standing {
    /// `trials` is not empty.
    pub fn of(level: &Level, bot: BotKind, trials: &[Trial]) -> Self {
        let ended = |outcome: Option<Outcome>| {
            trials.iter().filter(|trial| trial.outcome == outcome).count()
        };
        let lost = |cause: Defeat| ended(Some(Outcome::Lost(cause)));
        let median = |figure: fn(&Trial) -> f32| median(trials.iter().map(figure).collect());
        let runs = trials.len();
        let wins = ended(Some(Outcome::Won));
        let losses = summed(trials.iter().flat_map(|it| it.hurt_by.clone()));
        let won = trials.iter().filter(|trial| trial.outcome == Some(Outcome::Won));
        Self {
            id: level.id,
            bot: bot.name(),
            runs,
            wins,
            win_rate: wins as f64 / runs as f64,
            interval: wilson_interval(wins, runs),
            median_seconds: median(|trial| trial.seconds),
            mean_seconds: (wins > 0).then(|| {
                rounded(won.map(|trial| f64::from(trial.seconds)).sum::<f64>() / wins as f64)
            }),
            medals: [0, 1, 2]
                .map(|medal| trials.iter().filter(|trial| trial.medals[medal]).count()),
            median_score: median(|trial| trial.score as f32),
            grades: summed(trials.iter().filter_map(|it| Some((it.grade?.letter().into(), 1)))),
            tricks: summed(trials.iter().flat_map(|it| it.tricks.clone())),
            hurt_by: losses.into_iter().map(|(by, sum)| (by, rounded(sum / runs as f64))).collect(),
            median_lowest_energy: median(|trial| trial.lowest_energy),
            median_shots: median(|trial| trial.shots as f32),
            median_chased: median(|trial| trial.chased),
            defeats: Defeats {
                starved: lost(Defeat::Starved),
                shot: lost(Defeat::Shot),
                late: lost(Defeat::TimeUp),
                escaped: lost(Defeat::Escaped),
                failed: trials
                    .iter()
                    .filter(|it| {
                        matches!(
                            it.outcome,
                            Some(Outcome::Lost(Defeat::Failed | Defeat::Forfeit(_)))
                        )
                    })
                    .count(),
                timeout: ended(None),
            },
            lost_seeds: trials
                .iter()
                .filter(|trial| trial.outcome != Some(Outcome::Won))
                .map(|trial| trial.seed)
                .collect(),
            spike_from: Vec::new(),
            value: None,
            against: None,
        }
    }

    pub fn compare(&mut self, other: &Self) {
        let (chance, luck) = comparison::luck(&self.lost_seeds, &other.lost_seeds);
        self.against = Some(Comparison {
            wins: other.wins,
            win_rate: other.win_rate,
            median_seconds: other.median_seconds,
            median_lowest_energy: other.median_lowest_energy,
            change: rounded(self.win_rate - other.win_rate),
            chance: rounded(chance),
            luck,
        });
    }
}

fn median(mut figures: Vec<f32>) -> f64 {
    figures.sort_by(f32::total_cmp);
    rounded(figures[(figures.len() - 1) / 2].midpoint(figures[figures.len() / 2]).into())
}

/// Unlike the usual interval, Wilson's stays honest when nearly every game is won or lost.
fn wilson_interval(wins: usize, runs: usize) -> [f64; 2] {
    let wins = wins as f64;
    let runs = runs as f64;
    let z2 = Z_95 * Z_95;
    let reach = Z_95 * (wins * (runs - wins) / runs + z2 / 4.0).sqrt();
    [-reach, reach].map(|side| rounded((wins + z2 / 2.0 + side) / (runs + z2)).abs())
}

fn rounded(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}
