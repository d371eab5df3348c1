//! Which words count as the same, and which one a wrong word was meant to be.

use unicode_normalization::UnicodeNormalization;

/// Messages quote no more than this many characters of what was written.
const LONGEST_QUOTE: usize = 40;

/// `spawnRate`, `spawnrate` and `spawn_rate` are one word.
pub(crate) fn same_word(one: &str, other: &str) -> bool {
    one == other || letters(one).eq(letters(other))
}

/// A record's name, in any letter case of any script.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    let folded = |name: &str| name.nfc().collect::<String>().to_lowercase();
    same_word(&folded(one), &folded(other))
}

/// The word that `written` is a slip of, or a part of, if any is near enough.
pub(crate) fn nearest<'a>(written: &str, words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let written: String = letters(written).take(LONGEST_QUOTE).collect();
    let near = words.filter_map(|word| {
        let plain: String = letters(word).take(LONGEST_QUOTE).collect();
        let edits = strsim::osa_distance(&written, &plain);
        let (shorter, longer) =
            if written.len() < plain.len() { (&written, &plain) } else { (&plain, &written) };
        let is_slip = edits <= longer.len().div_ceil(3) && edits < longer.len();
        let is_part = shorter.len() >= 4 && longer.contains(shorter);
        (is_slip || is_part).then_some((edits, word))
    });
    near.min_by_key(|&(edits, _)| edits).map(|(_, word)| word)
}

/// Keys that are for people and editors, and mean nothing to the game.
pub(crate) fn is_remark(key: &str) -> bool {
    key.starts_with("//") || key == "$schema"
}

pub(crate) fn shortened(written: &str) -> String {
    match written.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}...", &written[..end]),
        None => written.to_owned(),
    }
}

fn letters(word: &str) -> impl Iterator<Item = char> {
    let joins = |letter: &char| matches!(letter, '_' | '-') || letter.is_whitespace();
    word.chars().filter(move |letter| !joins(letter)).map(|letter| letter.to_ascii_lowercase())
}

#[test]
fn slips_and_parts_are_recognised_and_strangers_are_not() {
    let guess = |written| nearest(written, ["id", "x", "size", "destructGoal"].into_iter());
    let guesses = ["szie", "goal", "destruction_goal", "ids", "z", "weather"].map(guess);
    let goal = Some("destructGoal");
    assert_eq!(guesses, [Some("size"), goal, goal, Some("id"), None, None]);
}
