//! One thing that is said to the players.

use crate::rules::units::{Point, Seconds};
use crate::view::art::{Color, wrap};

/// The most letters that are shown at once, which is two rows.
const PAGE: usize = 96;

/// What kind of thing it is, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Refusal,
    Boss,
    Goal,
    /// Advice that cannot wait.
    Alarm,
    Title,
    Mutation,
    /// The story, and what a level's events say.
    Script,
    Tip,
    Advice,
    Street,
}

impl Rank {
    /// Whether it cuts the other short. If not, it waits for its turn.
    pub(super) fn interrupts(self, other: Self) -> bool {
        self < other && (self < Self::Title || other > Self::Tip)
    }

    /// How long it is worth saying while it waits.
    pub(super) fn patience(self) -> Option<Seconds> {
        match self {
            Self::Refusal | Self::Alarm | Self::Advice | Self::Street => Some(Seconds(0.1)),
            Self::Mutation | Self::Tip => Some(Seconds(8.0)),
            Self::Boss | Self::Goal | Self::Title | Self::Script => None,
        }
    }
}

/// What a line points at.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Place(Point),
    /// By their ids.
    Enemy(u32),
    Car(u32),
    Monster,
}

pub(super) struct Line {
    pub rank: Rank,
    /// In large letters, on top.
    pub heading: Option<(String, Color)>,
    /// Who speaks, or what about.
    pub label: Option<String>,
    pub words: String,
    pub color: Color,
    pub time: Seconds,
    pub target: Option<Target>,
}

impl Line {
    /// It stays for long enough for a slow reader who is also being shot at.
    pub(super) fn new(rank: Rank, words: String, color: Color) -> Self {
        let time = Seconds(2.0 + words.chars().count() as f32 / 16.0);
        Self { rank, heading: None, label: None, words, color, time, target: None }
    }

    pub(super) fn lasting(self, time: Seconds) -> Self {
        Self { time, ..self }
    }
}

/// Breaks a long speech between its sentences, or else evenly between its words.
pub(super) fn pages(words: &str) -> Vec<String> {
    let parts = words.split_inclusive(". ").flat_map(|sentence| {
        let length = sentence.chars().count();
        let even = length / length.div_ceil(PAGE).max(1) + 10;
        wrap(sentence, even.min(PAGE)).map(str::trim)
    });
    let mut pages: Vec<String> = Vec::new();
    for part in parts {
        match pages.last_mut() {
            Some(page) if page.chars().count() + part.chars().count() < PAGE => {
                *page = format!("{page} {part}")
            }
            _ => pages.push(part.to_owned()),
        }
    }
    pages
}

#[test]
fn a_long_speech_loses_no_word_and_breaks_after_a_sentence() {
    let first = "It began. The whole town has turned out for the bells, as it does every year.";
    let words = format!("{first} {}", ["and on"; 40].join(" "));
    let pages = pages(&words);
    assert_eq!(pages[0], first);
    assert_eq!(pages.join(" "), words);
    assert!(pages.iter().all(|page| page.len() <= PAGE));
}
