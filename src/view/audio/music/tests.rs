//! The song format, and what must be true of every song.

use super::jukebox::SCORES;
use super::song::Song;

/// One beat a second, so that times can be read off the text.
fn parse(body: &str) -> Result<Song, String> {
    Song::parse(&format!("tempo 60\npart bass 1 0\npart flute 1 0\nsection a\n{body}"))
        .map_err(|it| it.to_string())
}

/// The pitch, start and length of each note.
fn notes(body: &str) -> Vec<(i32, f32, f32)> {
    let notes = parse(body).unwrap().notes;
    notes.iter().map(|note| (note.pitch.unwrap(), note.start, note.length)).collect()
}

#[test]
fn every_score_parses_and_is_a_long_loop_in_which_every_part_plays() {
    for (name, text) in SCORES {
        let song = Song::parse(text).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(song.seconds >= 45.0, "{name} lasts {} s", song.seconds);
        for (index, part) in song.parts.iter().enumerate() {
            let plays = song.notes.iter().any(|note| note.part == index);
            assert!(plays, "{name} never uses its {}", part.instrument.name);
        }
    }
}

#[test]
fn a_tie_holds_a_note_into_the_next_bar_of_a_continued_line() {
    let played = notes("chords C | C\nflute C4 . . E4\nflute - - . .\nplay a");
    assert_eq!(played, [(60, 0.0, 1.0), (64, 3.0, 3.0)]);
}

#[test]
fn a_short_line_repeats_and_follows_the_chords() {
    let played = notes("chords C | Dm G\nbass 1 . 3' .\nplay a");
    assert_eq!(played, [(36, 0.0, 1.0), (52, 2.0, 1.0), (38, 4.0, 1.0), (59, 6.0, 1.0)]);
}

#[test]
fn swing_delays_the_off_beat() {
    let played = notes("swing 0.75\nchords C\nflute C4 D4 . . . . . .\nplay a");
    assert_eq!(played, [(60, 0.0, 0.75), (62, 0.75, 0.25)]);
}

#[test]
fn a_section_like_another_can_hand_over_or_drop_its_lines() {
    let text = "chords C\nflute C4 . . .\nsection b like a\nbass takes flute\n\
                section c like b\nbass off\nplay a b c";
    let song = parse(text).unwrap();
    let played: Vec<_> = song.notes.iter().map(|note| (note.part, note.start)).collect();
    assert_eq!((played, song.seconds), (vec![(1, 0.0), (0, 4.0)], 12.0));
}

#[test]
fn a_mistake_is_named_and_placed() {
    for (body, expected) in [
        ("bass 1 . . . | 1 . .", "line 5: the bar `1 . .` should have 4 cells"),
        ("bass 1 . H4 .", "line 5: `H4` is not a cell"),
        ("tuba 1 . . .", "line 5: `tuba` is not a part"),
        ("chords C | | G", "line 5: a bar has no chord"),
        ("tempo 0", "line 5: `0` is not a number"),
        ("chords C\nbass 1 . .\nplay a", "section a: `bass` has bars that do not divide"),
        ("chords C\nbass 1 . . . | 1 . . .\nplay a", "section a: `bass` does not repeat evenly"),
        ("chords C\nbass x . . .\nplay a", "section a: `bass` has a cell that it cannot play"),
        ("play a", "section a: it has no `chords`"),
        ("chords C", "there is no `play`"),
    ] {
        let error = parse(body).err().unwrap_or_default();
        assert!(error.starts_with(expected), "{body:?} gave {error:?}");
    }
}
