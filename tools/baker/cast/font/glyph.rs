//! Finds a character's glyph, building accented letters from a letter and a mark.

use glam::IVec2;

use crate::cast::easel::drawing::Drawing;

pub const CAP_HEIGHT: i32 = 7;
/// Rows above a capital, for its accent.
pub const HEADROOM: i32 = 3;

/// The glyphs that stand in for the control characters from U+007F on.
const SYMBOLS: [&str; 6] = ["box", "up", "down", "left", "right", "star"];

/// A mark, the letters that carry it, and the same letters bare.
const ACCENTS: [(&str, &str, &str); 7] = [
    ("grave", "ÀÈÌÒÙàèìòù", "AEIOUaeıou"),
    ("acute", "ÁÉÍÓÚÝáéíóúý", "AEIOUYaeıouy"),
    ("circumflex", "ÂÊÎÔÛâêîôû", "AEIOUaeıou"),
    ("tilde", "ÃÑÕãñõ", "ANOano"),
    ("diaeresis", "ÄËÏÖÜäëïöüÿ", "AEIOUaeıouy"),
    ("ring", "Åå", "Aa"),
    ("cedilla", "Çç", "Cc"),
];

/// The glyph from the first of `files` that has it, with `HEADROOM` above; or else the box.
pub fn compose(character: char, files: &[&str]) -> Drawing {
    if matches!(character, ' ' | '\u{a0}') {
        return Drawing::default();
    }
    let find = |name: &str| files.iter().find_map(|file| Drawing::find(file, name));
    let (letter, accent) = split(character);
    let symbol = SYMBOLS.get((letter as usize).wrapping_sub(0x7f));
    let name = symbol.map_or(letter.to_string(), |symbol| symbol.to_string());
    let bare = find(&name).or_else(|| find("box"));
    let glyph = Drawing::default().under(&bare.unwrap_or_default(), IVec2::Y * HEADROOM);
    let Some(mark) = accent.and_then(find) else { return glyph };
    let top = match accent {
        Some("cedilla") => HEADROOM + CAP_HEIGHT,
        _ if letter.is_lowercase() => 2,
        _ => 0,
    };
    glyph.under(&mark, IVec2::new((glyph.size().x - mark.size().x) / 2, top))
}

fn split(character: char) -> (char, Option<&'static str>) {
    let accented = ACCENTS.iter().find_map(|&(mark, marked, bare)| {
        let (_, letter) = marked.chars().zip(bare.chars()).find(|pair| pair.0 == character)?;
        Some((letter, Some(mark)))
    });
    accented.unwrap_or((character, None))
}

#[test]
fn every_latin_letter_and_sign_has_a_glyph_of_its_own() {
    let rows = |character| compose(character, &[super::SMALL]).rows;
    let unknown = rows('\u{7f}');
    let wanted = ('!'..='~').chain('\u{80}'..='\u{84}').chain('À'..='ÿ');
    assert_eq!(wanted.filter(|&character| rows(character) == unknown).collect::<String>(), "");
}
