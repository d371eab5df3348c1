//! Finds a character's glyph, building accented letters from a letter and its marks.

use glam::IVec2;
use polterex::internal::art::BOX;
use unicode_normalization::UnicodeNormalization;

use crate::cast::easel::drawing::Drawing;

pub const CAP_HEIGHT: i32 = 7;
/// Rows above a capital, for its accent.
pub const HEADROOM: i32 = 3;

/// Those whose drawings have a word for a name.
const SIGNS: [(char, &str); 6] =
    [(BOX, "box"), ('↑', "up"), ('↓', "down"), ('←', "left"), ('→', "right"), ('★', "star")];

/// Characters, and under each the one that it looks like.
const TWINS: [(&str, &str); 5] = [
    ("АВЕКМНОРСТХЅІЈҮӨӘӀаеорсухѕіјћһәӏ", "ABEKMHOPCTXSIJYΘƏIaeopcyxsijħhəl"),
    ("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκνο", "ABГEZHIKMNOПPTYФXкvo"),
    ("ĐƉĸǝɛµ", "ÐÐкəεμ"),
    ("‐‑‒―−‛‟′″‧ʻʼʹʺ΄\u{ad}", "--–—–‘“'\"·‘’'\"´-"),
    ("ǀǁǃ", "|‖!"),
];

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Above,
    Below,
    /// At the foot of its right edge, or at the top.
    Tail,
    Shoulder,
}

const MARKS: [(char, &str, Side); 25] = [
    ('\u{300}', "grave", Side::Above),
    ('\u{301}', "acute", Side::Above),
    ('\u{302}', "circumflex", Side::Above),
    ('\u{303}', "tilde", Side::Above),
    ('\u{304}', "macron", Side::Above),
    ('\u{306}', "breve", Side::Above),
    ('\u{307}', "dot", Side::Above),
    ('\u{308}', "diaeresis", Side::Above),
    ('\u{309}', "hook", Side::Above),
    ('\u{30a}', "ring", Side::Above),
    ('\u{30b}', "hungarumlaut", Side::Above),
    ('\u{30c}', "caron", Side::Above),
    ('\u{30f}', "doublegrave", Side::Above),
    ('\u{311}', "arch", Side::Above),
    ('\u{31b}', "horn", Side::Shoulder),
    ('\u{323}', "dot", Side::Below),
    ('\u{324}', "diaeresis", Side::Below),
    ('\u{325}', "ring", Side::Below),
    ('\u{326}', "comma", Side::Below),
    ('\u{327}', "cedilla", Side::Below),
    ('\u{328}', "ogonek", Side::Tail),
    ('\u{32d}', "circumflex", Side::Below),
    ('\u{32e}', "breve", Side::Below),
    ('\u{330}', "tilde", Side::Below),
    ('\u{331}', "macron", Side::Below),
];

/// The name of the drawing of a character without its marks.
pub fn bare_name(character: char) -> String {
    let mut parts = character.nfd();
    let first = parts.next().unwrap_or(character);
    let twin = TWINS.iter().find_map(|(these, those)| {
        these.chars().zip(those.chars()).find(|pair| pair.0 == first).map(|pair| pair.1)
    });
    let is_topped = parts.any(|mark| MARKS.iter().any(|it| it.0 == mark && it.2 == Side::Above));
    match twin.unwrap_or(first) {
        'i' if is_topped => "ı".into(),
        'j' if is_topped => "ȷ".into(),
        letter => SIGNS.iter().find(|it| it.0 == letter).map_or(letter.into(), |it| it.1.into()),
    }
}

/// The glyph from the first of `files` that has it, with `HEADROOM` above.
pub fn compose(character: char, files: &[&str]) -> Option<Drawing> {
    let find = |name: &str| files.iter().find_map(|file| Drawing::find(file, name));
    let name = bare_name(character);
    let bare = find(&name)?;
    let width = bare.size().x;
    let is_short = !bare.rows.iter().take(2).flatten().any(|&it| it == b'#');
    let mut glyph = Drawing::default().under(&bare, IVec2::Y * HEADROOM);
    let mut marks_above = 0;
    for mark in character.nfd().skip(1) {
        let &(_, mark, side) = MARKS.iter().find(|it| it.0 == mark)?;
        // On a tall letter a caron is written as an apostrophe, and over a g a cedilla is a comma.
        let (mark, side) = match (mark, name.as_str()) {
            ("caron", "d" | "l" | "t" | "L") => ("horn", Side::Shoulder),
            ("cedilla", "g") => ("comma", Side::Above),
            _ => (mark, side),
        };
        let mark = find(mark)?;
        let middle = ((width - mark.size().x) / 2).max(0);
        let corner = match (side, marks_above, is_short) {
            (Side::Below, ..) => IVec2::new(middle, HEADROOM + CAP_HEIGHT),
            (Side::Tail, ..) => IVec2::new((width - 2).max(0), HEADROOM + CAP_HEIGHT),
            (Side::Shoulder, ..) => IVec2::new(width, HEADROOM + i32::from(is_short) - 1),
            (Side::Above, 0, true) => IVec2::new(middle, 2),
            (Side::Above, 0, false) | (Side::Above, _, true) => IVec2::new(middle, 0),
            (Side::Above, ..) => IVec2::new(middle + 3, 0),
        };
        marks_above += i32::from(side == Side::Above);
        glyph = glyph.under(&mark, corner);
    }
    Some(glyph)
}

#[test]
fn the_alphabets_and_their_punctuation_have_glyphs() {
    let greek = ('Ά'..='ώ').filter(|letter| letter.is_alphabetic());
    let wanted = ('!'..='~').chain('¡'..='ſ').chain('Ḁ'..='ẙ').chain('Ạ'..='ỹ').chain('Ѐ'..='џ');
    let wanted = wanted.chain(greek).chain("ȘțǎƠưƏҐґ‘’‚“”„–—…•‹›€№".chars());
    let lacking = wanted.filter(|&letter| compose(letter, &[super::SMALL]).is_none());
    assert_eq!(String::from_iter(lacking), "");
}
