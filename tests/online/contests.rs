//! The three contests, as bots play them.

use polterex::internal::bot::BotKind;
use polterex::internal::content::{ContestKind, Form, LevelId};
use polterex::internal::load::load;
use polterex::internal::replay::{Match, Replay};
use polterex::internal::sim::state::Crown;
use polterex::internal::sim::{Event, Game, Setup};
use rayon::prelude::*;
use serde_json::Value;

use super::{CONTENT, contest, is_soaking};
use crate::programs::bench::Bench;
use crate::released::pins::fixture;

fn of_bots(kind: ContestKind, players: usize, site: Option<u32>, seed: u64) -> Match {
    let level =
        contest(kind, players).level(&CONTENT, site.map(|id| &CONTENT.levels[&LevelId(id)]), seed);
    let mut played = Match::of_bots(
        Setup::for_level(&CONTENT, &level, seed).levelled(),
        BotKind::Expert,
        players,
    );
    played.record(&CONTENT, &level);
    played
}

/// `look` is given each tick's game before and after.
fn watch(mut played: Match, mut look: impl FnMut(&Game, &Game)) -> Match {
    while !played.is_over() {
        let before = played.game().clone();
        played.step();
        look(&before, played.game());
    }
    played
}

#[test]
fn in_a_feast_each_grows_alone_and_a_tower_robs_a_rival() {
    let [mut robberies, mut unequal] = [0; 2];
    watch(of_bots(ContestKind::Feast, 4, None, 1), |before, after| {
        unequal += u32::from(
            after.state().forms.contains(&Form::Titan)
                && after.state().forms.contains(&Form::Giant),
        );
        let [was, is] = [before, after].map(|it| it.contest().unwrap().1);
        for event in after.events() {
            if let Event::Struck { seat, by, loss: loss @ 1.., .. } = *event {
                assert!(
                    is.scores[by] >= was.scores[by].min(loss)
                        && is.stunned_until[seat] > after.state().now
                );
                robberies += u32::from(is.scores[seat] < was.scores[seat]);
            }
        }
    });
    assert!(robberies > 0 && unequal > 0, "{robberies} {unequal}");
}

#[test]
fn only_the_wearer_of_the_crown_scores_and_a_blow_knocks_it_off() {
    let mut knocks = 0;
    watch(of_bots(ContestKind::Crown, 4, None, 2), |before, after| {
        let [was, is] = [before, after].map(|it| it.contest().unwrap().1);
        let wearer = if let Some(Crown::Worn(seat)) = was.crown { Some(seat) } else { None };
        let is_struck = after
            .events()
            .iter()
            .any(|it| matches!(it, Event::Struck { seat, .. } if Some(*seat) == wearer));
        let gain = if after.state().now.0 >= 93 * 60 { 2 } else { 1 };
        let mut scores = was.scores;
        wearer.iter().for_each(|&seat| scores[seat] += if is_struck { 0 } else { gain });
        assert_eq!(is.scores, scores);
        assert!(!is_struck || matches!(is.crown, Some(Crown::Loose { .. })));
        knocks += u32::from(is_struck);
    });
    assert!(knocks > 5, "{knocks}");
}

#[test]
fn a_titan_loses_only_the_health_that_the_ghosts_are_credited_with() {
    let played = watch(of_bots(ContestKind::Hunt, 3, None, 3), |_, after| {
        assert_eq!(after.state().forms, [Form::Titan, Form::Ghost, Form::Ghost, Form::Ghost]);
    });
    let (contest, standing) = played.game().contest().unwrap();
    assert!(standing.scores[1] > 0 && standing.scores[2] > 0);
    assert_eq!(
        standing.health + standing.scores[1] + standing.scores[2],
        contest.rules.hunt.health[1]
    );
}

#[test]
fn a_contest_in_any_city_ends_and_its_replay_verifies() {
    let sites: Vec<u32> =
        CONTENT.levels.keys().map(|id| id.0).step_by(if is_soaking() { 1 } else { 9 }).collect();
    sites.into_par_iter().enumerate().for_each(|(index, site)| {
        let kind = [ContestKind::Feast, ContestKind::Crown, ContestKind::Hunt][index % 3];
        let mut played = of_bots(kind, 2 + index % 3, Some(site), 1);
        while !played.is_over() {
            played.step();
        }
        assert!(played.game().state().army.enemies.is_empty());
        let replay =
            Replay::from_bytes(&played.take_replay().unwrap().to_bytes().unwrap()).unwrap();
        assert_eq!(Match::verify(replay.clone().into()), Ok(replay.verdict), "level {site}");
    });
}

#[test]
fn play_names_the_winner_and_every_score() {
    let play = |flags: &str| -> Value {
        serde_json::from_str(
            &Bench::new().run(&format!("polterex-tune play --seed 1 --json {flags}")).out,
        )
        .unwrap()
    };
    let crown = play("--mode crown --players 3");
    let scores: Vec<u64> = serde_json::from_value(crown["scores"].clone()).unwrap();
    assert_eq!(
        (scores.len(), Some(&scores[crown["winner"].as_u64().unwrap() as usize])),
        (3, scores.iter().max())
    );
    let together = play("--mode together --players 2 --id 1");
    assert_eq!((&together["winner"], &together["scores"][1]), (&Value::Null, &together["score"]));
}

#[test]
fn the_first_version_of_the_file_loads_and_the_first_recordings_verify() {
    let folder = fixture("contests-1");
    assert_eq!(load([&folder]).unwrap().content.contests.hunt.health, [50, 85, 115]);
    for name in ["together", "feast", "crown", "hunt"] {
        let replay = Replay::open(&folder.join(format!("{name}.replay"))).unwrap();
        assert!(replay.is_won() && replay.setup.mission.roaming);
        assert_eq!(Match::verify(replay.clone().into()), Ok(replay.verdict), "{name}");
    }
}
