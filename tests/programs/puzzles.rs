//! `polterex-tune puzzle`: a thousand of each, held to solvers that share nothing with the game's.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::files::folder::Folder;
use crate::programs::bench::Bench;

fn thousand<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let out = Bench::new().run(&format!("polterex-tune puzzle {name} --seeds 0..1000 --json")).out;
    assert!(out.lines().collect::<BTreeSet<_>>().len() > 700);
    let all: Vec<T> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(all.len(), 1000);
    all
}

#[derive(Deserialize)]
struct Skyline {
    block: [usize; 2],
    clues: Vec<String>,
    solution: Vec<String>,
}

/// Every way to finish a grid, by trying each height in each place.
fn answers(grid: &mut Vec<u8>, [wide, deep]: [usize; 2]) -> Vec<Vec<u8>> {
    let side = wide * deep;
    let Some(at) = grid.iter().position(|&it| it == b'.') else { return vec![grid.clone()] };
    let groups = |at: usize| [at / side, at % side, at / side / deep * side + at % side / wide];
    let peers =
        (0..grid.len()).filter(|&it| (0..3).any(|kind| groups(it)[kind] == groups(at)[kind]));
    let taken: BTreeSet<u8> = peers.map(|it| grid[it]).collect();
    let mut found = Vec::new();
    for height in (b'1'..).take(side).filter(|it| !taken.contains(it)) {
        grid[at] = height;
        found.extend(answers(grid, [wide, deep]));
    }
    grid[at] = b'.';
    found
}

#[test]
fn each_skyline_has_just_one_answer() {
    let mut sides = BTreeSet::new();
    for Skyline { block, clues, solution } in thousand("skyline") {
        let whole = solution.concat().into_bytes();
        assert_eq!(answers(&mut clues.concat().into_bytes(), block), [&whole[..]], "{clues:?}");
        assert!(clues.concat().matches('.').count() >= 10);
        // The listed buildings keep the rule too.
        for at in 0..whole.len() {
            let mut all_but_one = whole.clone();
            all_but_one[at] = b'.';
            assert_eq!(answers(&mut all_but_one, block), [&whole[..]]);
        }
        sides.insert(solution.len());
    }
    assert_eq!(Vec::from_iter(sides), [4, 6, 9]);
}

#[derive(Deserialize)]
struct Hexword {
    words: Vec<Hex>,
    letters: Vec<Hex>,
}

#[derive(Deserialize)]
struct Hex {
    q: i32,
    r: i32,
    #[serde(alias = "letter")]
    word: String,
}

#[test]
fn each_hexword_has_different_words_that_run_round_their_blocks_and_share_letters() {
    let mut sizes = BTreeSet::new();
    let mut used = BTreeSet::new();
    for Hexword { words, letters } in thousand("hexword") {
        let letters: BTreeMap<_, _> =
            letters.into_iter().map(|it| ((it.q, it.r), it.word)).collect();
        for Hex { q, r, word } in &words {
            let ring = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
                .map(|(x, y)| &*letters[&(q + x, r + y)]);
            let twice = ring.concat().repeat(2);
            assert!(
                twice.contains(word) || twice.contains(&String::from_iter(word.chars().rev())),
                "{word}"
            );
        }
        assert!(letters.len() <= 4 * words.len() + 1);
        sizes.insert(words.iter().map(|it| &it.word).collect::<BTreeSet<_>>().len());
        used.extend(words.into_iter().map(|it| it.word));
    }
    assert_eq!(Vec::from_iter(sizes), [3, 4, 5, 6, 7]);
    assert!(used.len() >= 400, "{}", used.len());
}

#[derive(Deserialize)]
struct Sleepwalker {
    period: usize,
    phases: Vec<usize>,
    goal: Vec<usize>,
    buttons: Vec<Vec<usize>>,
    solution: Vec<usize>,
}

impl Sleepwalker {
    fn is_solved_by(&self, presses: &[usize]) -> bool {
        let past_its_goal = |machine: usize| {
            let runs = presses.iter().filter(|&&it| !self.buttons[it].contains(&machine)).count();
            (self.phases[machine] + runs + self.period - self.goal[machine]) % self.period
        };
        (0..self.phases.len()).all(|machine| past_its_goal(machine) == past_its_goal(0))
    }
}

#[test]
fn no_sleepwalker_starts_solved_or_has_a_shorter_answer_and_par_rises_by_stage() {
    for (seed, puzzle) in thousand::<Sleepwalker>("sleepwalker").into_iter().enumerate() {
        let count = puzzle.buttons.len() as u32;
        let presses = |code: usize| -> Vec<usize> {
            (0..count).flat_map(|it| vec![it as usize; code / 4_usize.pow(it) % 4]).collect()
        };
        let answers = (0..4_usize.pow(count)).map(presses).filter(|it| puzzle.is_solved_by(it));
        assert!(puzzle.is_solved_by(&puzzle.solution));
        assert_eq!(answers.map(|it| it.len()).collect::<Vec<_>>(), [[3, 4, 5, 6, 8][seed % 5]]);
        assert_eq!(puzzle.solution.len(), [3, 4, 5, 6, 8][seed % 5]);
    }
}

fn with_words(words: &[&str]) -> Folder {
    let records: Vec<_> =
        words.iter().map(|word| json!({"word": word, "clue": format!("Not {word}")})).collect();
    Folder::empty().with("hexword.json", json!({"words": records}).to_string())
}

#[test]
fn a_list_that_fills_no_grid_is_an_error_and_so_is_a_word_that_is_none() {
    with_words(&[]).fails(1, &["too few words", "hexword.json"]);
    with_words(&["banana", "bridge", "castle", "rubble"]).fails(1, &["too few words"]);
    with_words(&["banana", "house", "ice-ax", "BANANA"])
        .fails(3, &["has 5 letters", "'-', which is not", "is repeated"]);
    // Neighbours share two letters side by side, which the middle of seven cannot do all round.
    let rare = ('б'..='п').map(|only| format!("{only}{only}"));
    let many =
        rare.flat_map(|start| ["abcd", "bcda", "cdab", "dabc"].map(|end| format!("{start}{end}")));
    let many: Vec<String> = many.collect();
    with_words(&many.iter().map(String::as_str).collect::<Vec<_>>()).fails(1, &["too few words"]);
}

#[test]
fn a_pack_brings_words_of_its_own_in_any_alphabet_however_their_accents_are_saved() {
    let folder = with_words(&["Москва", "СКАЗКА", "маи\u{306}ско"])
        .with("pack.json", r#"{"id": "russian"}"#)
        .with("puzzles.json", r#"{"hexword": [{"words": 2, "lit": 1, "time": 60}]}"#);
    let words: Vec<String> =
        folder.content().words.iter().map(|it| it.letters.iter().collect()).collect();
    assert_eq!(words, ["москва", "сказка", "майско"]);
}

#[test]
fn the_first_version_of_both_files_is_read_whole() {
    let content = polterex::internal::load::load([crate::released::pins::fixture("bonus-1")])
        .unwrap()
        .content;
    let puzzles = &content.puzzles;
    assert_eq!(
        (puzzles.hint.0, puzzles.skyline[0].block, puzzles.hexword[0].words),
        (20.0, [2, 3], 2)
    );
    assert_eq!(
        (puzzles.sleepwalker[0].machines, content.words[1].clue.as_str()),
        (7, "You, to a city.")
    );
}
