//! "Make it easy, fair or hard": the bots search for dials at which a level is so.
//!
//! The dials are turned together, in *notches* of pressure. The search halves its range to find the
//! most that one bot can bear. Then all three play the level as it is and as it would be, on other seeds,
//! and the pressure is eased until that bot wins enough of those too.

use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use super::survey::{Survey, Trial, games};
use super::{Edit, Workshop};
use crate::files::draft::Address;
use crate::platform::jobs::Feed;
use crate::rules::bot::BotKind;
use crate::rules::content::LevelId;

/// What each notch multiplies the pressure by, and how many there are each way.
const NOTCH: f64 = 1.15;
const NOTCHES: i32 = 15;
/// About as many games as a search takes.
const GAMES: usize = (5 + 2 * Survey::BOTS.len()) * Survey::GAMES;

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Aim {
    Easy,
    Fair,
    Hard,
}

impl Aim {
    /// Who must win, and how many games of ten.
    fn standard(self) -> (BotKind, usize) {
        match self {
            Self::Easy => (BotKind::Novice, 9),
            Self::Fair => (BotKind::Casual, 8),
            Self::Hard => (BotKind::Expert, 7),
        }
    }
}

pub(crate) struct Proposal {
    pub aim: Aim,
    pub turns: Vec<Turn>,
    /// Of each of the survey's bots: as the level is, and as it would be.
    pub wins: [[usize; 2]; Survey::BOTS.len()],
    /// Whether the dials reach as far as the aim.
    pub is_within_reach: bool,
}

/// One dial's change.
pub(crate) struct Turn {
    pub at: Address,
    pub from: f64,
    pub to: f64,
}

impl Proposal {
    pub(crate) fn edits(&self) -> Vec<Edit> {
        edits(&self.turns)
    }
}

/// It stops when it is dropped.
pub(crate) struct Search {
    news: Feed<Option<Proposal>>,
    games_played: usize,
}

impl Search {
    /// The level must be playable.
    pub(crate) fn start(workshop: &Workshop, level: LevelId, seed: u64, aim: Aim) -> Self {
        let mut searcher = Searcher {
            workshop: workshop.fork(),
            level,
            seed,
            aim,
            // Easy is never harder than it is.
            stage: Stage::Narrowing {
                borne: -NOTCHES - 1,
                unborne: if aim == Aim::Easy { 1 } else { NOTCHES + 1 },
            },
            games: None,
            winners: Vec::new(),
        };
        Self { news: Feed::in_steps(std::iter::from_fn(move || searcher.step())), games_played: 0 }
    }

    pub(crate) fn poll(&mut self) -> Option<Proposal> {
        self.news.news().inspect(|_| self.games_played += 1).flatten().next()
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        (self.games_played as f32 / GAMES as f32).min(1.0)
    }
}

#[derive(Clone, Copy)]
enum Stage {
    /// The most notches that are known to be borne, and the fewest that are known not to be.
    Narrowing {
        borne: i32,
        unborne: i32,
    },
    PlayingAsItIs {
        notches: i32,
    },
    PlayingAsProposed {
        notches: i32,
        before: [usize; Survey::BOTS.len()],
    },
    Over,
}

struct Searcher {
    workshop: Workshop,
    level: LevelId,
    seed: u64,
    aim: Aim,
    stage: Stage,
    /// Those of the stage, and who has won those that have ended.
    games: Option<Box<dyn Iterator<Item = Option<Trial>> + Send>>,
    winners: Vec<BotKind>,
}

impl Searcher {
    /// It has news at the end of each game, and the last is the proposal.
    fn step(&mut self) -> Option<Option<Option<Proposal>>> {
        let Some(games) = &mut self.games else {
            self.games = Some(self.next_games()?);
            return Some(None);
        };
        Some(match games.next() {
            Some(None) => None,
            Some(Some(trial)) => {
                self.winners.extend(trial.is_won.then_some(trial.bot));
                Some(None)
            }
            None => self.end_stage().map(Some),
        })
    }

    fn next_games(&self) -> Option<Box<dyn Iterator<Item = Option<Trial>> + Send>> {
        let (notches, bots, first) = match self.stage {
            Stage::Narrowing { borne, unborne } => {
                (borne.midpoint(unborne), &[self.aim.standard().0][..], 1000)
            }
            Stage::PlayingAsItIs { .. } => (0, &Survey::BOTS[..], 0),
            Stage::PlayingAsProposed { notches, .. } => (notches, &Survey::BOTS[..], 0),
            Stage::Over => return None,
        };
        let mut fork = self.workshop.fork();
        fork.apply(&edits(&self.turns(notches)));
        // A level that loading refuses is one that nobody wins.
        Some(
            match fork.playable().filter(|it| {
                fork.is_finished(self.level) && it.content.levels.contains_key(&self.level)
            }) {
                Some(loaded) => {
                    Box::new(games(loaded.content.clone(), self.level, self.seed, bots, first))
                }
                None => Box::new(std::iter::empty()),
            },
        )
    }

    fn end_stage(&mut self) -> Option<Proposal> {
        self.games = None;
        let winners = std::mem::take(&mut self.winners);
        let wins_of = |bot: BotKind| winners.iter().filter(|&&it| it == bot).count();
        let wins = Survey::BOTS.map(wins_of);
        let (judge, needed) = self.aim.standard();
        match self.stage {
            Stage::Narrowing { borne, unborne } => {
                let tried = borne.midpoint(unborne);
                let [borne, unborne] =
                    if wins_of(judge) >= needed { [tried, unborne] } else { [borne, tried] };
                self.stage = match unborne - borne {
                    1 => Stage::PlayingAsItIs { notches: borne },
                    _ => Stage::Narrowing { borne, unborne },
                };
            }
            Stage::PlayingAsItIs { notches } => {
                self.stage = Stage::PlayingAsProposed { notches, before: wins }
            }
            // Ten games can flatter a notch.
            Stage::PlayingAsProposed { notches, before }
                if wins_of(judge) < needed && notches > -NOTCHES =>
            {
                self.stage = Stage::PlayingAsProposed { notches: notches - 1, before };
            }
            Stage::PlayingAsProposed { notches, before } => {
                self.stage = Stage::Over;
                return Some(Proposal {
                    aim: self.aim,
                    turns: self.turns(notches),
                    wins: std::array::from_fn(|bot| [before[bot], wins[bot]]),
                    is_within_reach: wins_of(judge) >= needed && notches < NOTCHES,
                });
            }
            Stage::Over => {}
        }
        None
    }

    /// The drain and the army's damage follow the pressure. The army's pace and a deadline follow its root.
    fn turns(&self, notches: i32) -> Vec<Turn> {
        let Some(level) = self.workshop.seen.levels.get(&self.level) else { return Vec::new() };
        let tuning = level.tuning(&self.workshop.tuning);
        let mission = &level.mission;
        let at = Address::level(self.level);
        let rules = at.key("rules");
        let has_an_army = !mission.enemies.is_empty();
        let deadline =
            if mission.goal.has_deadline() { mission.goal.terms().time_limit } else { None };
        let dials = [
            (
                rules.key("monster").key("drain"),
                Some(tuning.monsters[0].stats.drain),
                1.0,
                [0.1, 50.0],
            ),
            (
                rules.key("army").key("damage"),
                tuning.rules.army.damage.or(Some(1.0)),
                1.0,
                [0.1, 10.0],
            ),
            (at.key("spawnRate"), has_an_army.then_some(mission.spawn_rate.0), -0.5, [0.5, 120.0]),
            (at.key("timeLimit"), deadline.map(|it| it.0), -0.5, [5.0, 3600.0]),
        ];
        let turns = dials.into_iter().filter_map(|(at, from, power, [least, most])| {
            let from = f64::from(from.filter(|&it| it > 0.0)?);
            let to = (from * NOTCH.powf(f64::from(notches) * power)).clamp(least, most);
            let [from, to] = [from, to]
                .map(|it| if it < 20.0 { (it * 10.0).round() / 10.0 } else { it.round() });
            (notches != 0 && to != from).then_some(Turn { at, from, to })
        });
        turns.collect()
    }
}

fn edits(turns: &[Turn]) -> Vec<Edit> {
    let plain = |it: f64| if it.fract() == 0.0 { json!(it as u64) } else { json!(it) };
    turns.iter().map(|turn| (turn.at.clone(), Some(plain(turn.to)))).collect()
}
