//! The puzzle's rules.

use super::board::{Board, GAP, home};
use super::round::{Event, Round};
use crate::game::bonus::games::tests::rules;
use crate::rules::content::{Direction, PuzzleRules};
use crate::rules::dice::Dice;
use crate::rules::units::Ticks;

fn shuffled(rules: PuzzleRules, seed: u64) -> Round {
    let mut round = Round::new(rules, seed);
    while !round.is_shuffled() {
        assert_eq!(round.result(), None);
        round.step(Some(Direction::Down));
    }
    round
}

fn slides_to_solve(board: Board) -> u32 {
    let way = std::iter::successors(Some(board), |board| board.slid(board.best_slide()?));
    let (slides, last) = (0..).zip(way).last().unwrap();
    assert_eq!(last, Board::solved());
    slides
}

#[test]
fn a_key_slides_a_piece_its_own_way_into_the_gap() {
    let board = Board::solved().slid(Direction::Right).unwrap();
    assert_eq!([board.place(7), board.place(GAP)], [home(GAP), home(7)]);
    assert_eq!(Board::solved().slid(Direction::Left), None);
}

#[test]
fn every_shuffle_is_solved_in_just_as_many_slides() {
    for (slides, seed) in (1..=16).flat_map(|slides| (0..20).map(move |seed| (slides, seed))) {
        let round = shuffled(PuzzleRules { slides, ..rules().puzzle }, seed);
        assert_eq!(slides_to_solve(round.board), slides, "seed {seed}");
    }
}

#[test]
fn a_board_can_be_solved_however_it_has_been_muddled() {
    let mut board = Board::solved();
    let mut dice = Dice::new(1, "test");
    for _ in 0..10 {
        for _ in 0..200 {
            board = board.slid(Direction::ALL[dice.below(4)]).unwrap_or(board);
        }
        assert!((board.disorder()..=31).contains(&slides_to_solve(board)));
    }
}

#[test]
fn the_seed_alone_decides_the_shuffle() {
    let board = |seed| shuffled(rules().puzzle, seed).board;
    assert_eq!(board(3), board(3));
    assert!((0..20).filter(|&seed| board(seed) == board(3)).count() < 5);
}

#[test]
fn the_clock_waits_for_the_shuffle_counts_down_aloud_and_loses() {
    let mut round = shuffled(rules().puzzle, 1);
    let events: Vec<_> =
        (1..rules().puzzle.time.ticks().0).flat_map(|_| round.step(None)).collect();
    assert_eq!((events, round.result()), (vec![Event::Hurried; 10], None));
    round.step(None);
    assert_eq!(round.result(), Some(false));
    assert!(round.now.seconds() < 60.0);
}

#[test]
fn a_solved_board_wins_and_stays_as_it_is() {
    let mut round = shuffled(rules().puzzle, 1);
    while let Some(direction) = round.board.best_slide() {
        assert_eq!(round.step(Some(direction)), [Event::Slid]);
    }
    let left = round.left;
    assert_eq!(round.step(Some(Direction::Down)), []);
    assert_eq!((round.result(), round.left), (Some(true), left));
}

#[test]
fn hints_lead_home_but_too_slowly_to_win_by_themselves() {
    let mut round = shuffled(rules().puzzle, 1);
    while round.result().is_none() {
        round.step(round.hint);
    }
    assert_eq!((round.result(), round.left), (Some(false), Ticks(0)));
    assert!(round.board.disorder() <= 2);
}
