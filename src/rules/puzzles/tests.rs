//! The rules of a round of each game. What the generators make is held to other solvers in `tests/programs`.

use super::skyline::{Hint, TOO_TALL};
use super::sleepwalker::{BEAT, CYCLE, Event};
use super::{hexword, skyline, sleepwalker};
use crate::rules::content::Word;
use crate::rules::units::Seconds;
use crate::testing::CONTENT;

#[test]
fn a_bite_takes_a_storey_a_clash_shows_and_all_can_be_taken_back() {
    let mut round = skyline::Round::new(&CONTENT.puzzles, 0, 1);
    let start = round.district.clone();
    let step = start.deduce().unwrap();
    let mut seen = Vec::new();
    for _ in 0..5 {
        assert!(round.bite(step.tower));
        seen.push(round.district.heights[step.tower]);
    }
    assert_eq!(seen, [4, 3, 2, 1, TOO_TALL]);

    let listed = (0..16)
        .find(|&it| round.is_listed(it) && start.shared_group(it, step.tower).is_some())
        .unwrap();
    assert!(!round.bite(listed) && !round.bite_to(step.tower, 5));
    round.bite_to(step.tower, start.heights[listed]);
    assert!(round.district.clash(step.tower).is_some() && round.district.clash(listed).is_some());
    assert!(round.note(step.tower, 2) && round.is_noted(step.tower, 2));
    assert_eq!(std::iter::from_fn(|| round.take_back()).count(), 7);
    assert_eq!((&round.district, round.is_noted(step.tower, 2)), (&start, false));
}

#[test]
fn a_hint_mends_a_mistake_first_and_costs_time_that_must_be_there() {
    let mut round = skyline::Round::new(&CONTENT.puzzles, 4, 1);
    let step = round.district.deduce().unwrap();
    let before = round.clock.left;
    round.bite_to(step.tower, step.height % 9 + 1);
    assert_eq!(
        [round.hint(), round.hint()],
        [Some(Hint::Mistake(step.tower)), Some(Hint::Step(step))]
    );
    assert_eq!(before - round.clock.left, Seconds(30.0).ticks());
    while round.hint().is_some() {}
    assert_eq!(round.result(), None, "hints alone are too dear to win");
}

#[test]
fn every_filling_that_answers_the_clues_is_accepted() {
    // Either way round, and with the shared letters in either of two places.
    let word = |letters: &str| Word {
        letters: Vec::from_iter(letters.chars()).try_into().unwrap(),
        clue: letters.into(),
    };
    let words = [word("banana"), word("planet")];
    let mut puzzles = CONTENT.puzzles.clone();
    puzzles.hexword[0].words = 2;
    puzzles.hexword[0].lit = 0;
    let fillings = (0..40).map(|seed| hexword::Hexword::new(&words, 2, seed));
    let alike = |it: &hexword::Hexword| it.blocks == hexword::Hexword::new(&words, 2, 0).blocks;
    let fillings: std::collections::BTreeSet<_> =
        fillings.filter(alike).map(|it| it.signs).collect();
    assert!(fillings.len() >= 4);
    for signs in fillings {
        let mut round = hexword::Round::new(&puzzles, &words, 0, 0);
        signs
            .into_iter()
            .for_each(|(sign, letter)| _ = round.write(sign, letter.to_ascii_uppercase()));
        assert_eq!(round.result(), Some(true));
    }
}

#[test]
fn no_word_is_given_whole_and_no_writing_or_hint_makes_a_crossword_impossible() {
    for seed in 0..50 {
        let mut puzzles = CONTENT.puzzles.clone();
        puzzles.hexword.iter_mut().for_each(|stage| stage.lit = seed % 13);
        let mut round =
            hexword::Round::new(&puzzles, &CONTENT.words, seed as usize % 5, seed.into());
        assert!(
            round.blocks.iter().all(|block| block.at.around().iter().any(|&it| !round.is_lit(it)))
        );
        let right = round.worked_out();
        let around = round.blocks[1].at.around();
        for turn in 1..6 {
            (0..6)
                .for_each(|sign| _ = round.write(around[sign], right[&around[(sign + turn) % 6]]));
        }
        round.hint(round.blocks[0].at.around());
        round.worked_out().into_iter().for_each(|(sign, letter)| _ = round.write(sign, letter));
        assert_eq!(round.result(), Some(true), "seed {seed}");
    }
}

#[test]
fn the_mayor_comes_to_grief_at_the_first_machine_that_is_out_of_step_and_sets_off_again_within_a_second()
 {
    for seed in 0..200 {
        let mut round = sleepwalker::Round::new(&CONTENT.puzzles, seed as usize % 5, seed);
        let first = round.puzzle.phases.iter().position(|&phase| phase != 0).unwrap();
        for _ in 0..2 {
            assert!(
                (0..11 * CYCLE)
                    .any(|_| round.tick().iter().any(|it| matches!(it, Event::Mishap(_))))
            );
            assert_eq!(round.mishap.unwrap().0, first, "seed {seed}");
            assert!((0..60).any(|_| round.tick().contains(&Event::SetOff)));
        }
    }
}

#[test]
fn once_the_machines_are_lined_up_he_walks_out_unharmed_and_each_spare_press_costs() {
    for seed in 0..200 {
        let mut scores = Vec::new();
        for spare in [0, 4] {
            let mut round = sleepwalker::Round::new(&CONTENT.puzzles, seed as usize % 5, seed);
            for button in [round.puzzle.solution()[1..].to_vec(), vec![0; spare]].concat() {
                round.press(button);
                (0..BEAT + seed as i32).for_each(|_| _ = round.tick());
            }
            round.puzzle.solution().into_iter().for_each(|button| _ = round.press(button));
            (0..BEAT).for_each(|_| _ = round.tick());
            assert_eq!(round.result(), Some(true), "seed {seed}");
            assert!(round.machines.iter().all(|it| it.lag % CYCLE == 0));
            let events: Vec<Event> = (0..12 * CYCLE).flat_map(|_| round.tick()).collect();
            assert!(
                round.is_out() && !events.iter().any(|it| matches!(it, Event::Mishap(_))),
                "seed {seed}"
            );
            scores.push((round.presses - round.par, round.clock.points() - round.points()));
        }
        assert!(scores.iter().all(|&(spare, lost)| lost == 50 * spare as u64) && scores[0].0 == 0);
    }
}
