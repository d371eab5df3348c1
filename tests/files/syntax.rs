//! Errors of encoding and syntax, and how an error is shown.

use polterex::internal::load::parse;

use crate::files::folder::{Folder, LEVELS, level_adding, levels_with, utf16};

fn levels(bytes: impl AsRef<[u8]>) -> Folder {
    Folder::classic().with("levels.json", bytes)
}

#[test]
fn an_error_looks_like_a_compilers() {
    let report = parse::<[u8; 2]>("pair.json", b"[1,\n 2.5]").unwrap_err();
    let expected = "\
error: an entry of the file is 2.5, which is not a whole number
 --> pair.json:2:2
  |
2 |  2.5]
  |  ^^^
  |
  = help: write a whole number from 0 to 255";
    assert_eq!(report.to_string(), expected);
}

#[test]
fn lines_and_columns_count_the_same_however_the_file_is_saved() {
    let text = LEVELS.replacen(r#""id":2, "type":1"#, r#""name":"é漢", "id":2, "type":0"#, 1);
    let marked = format!("\u{feff}{text}");
    let ends = ["\r\n", "\r"].map(|end| text.replace('\n', end).into_bytes());
    for bytes in ends.into_iter().chain([utf16(&marked, u16::to_le_bytes), marked.into_bytes()]) {
        levels(bytes).fails(1, &["levels.json:4:32", "4 |   {\"name\""]);
    }
}

#[test]
fn a_long_line_is_cut_round_the_error_and_keeps_its_column() {
    let text = format!("[{}true{}]", "1, ".repeat(1000), ", 1".repeat(1000));
    let report = parse::<Vec<u8>>("long.json", text.as_bytes()).unwrap_err().to_string();
    let lines: Vec<&str> = report.lines().collect();
    assert!(report.len() < 500 && lines[1].ends_with("long.json:1:3002"), "{report}");
    assert_eq!(lines[3].find("true"), lines[4].find("^^^^"));
}

#[test]
fn an_empty_file() {
    for text in ["", " \n", "\u{feff}", "// soon\n"] {
        levels(text).fails(1, &["the file is empty", "levels.json:1:1"]);
    }
}

#[test]
fn a_missing_comma() {
    levels_with("\"type\":1,", "\"type\":1").fails(1, &["a comma is missing", "levels.json:2:20"]);
    levels_with("},", "}").fails(1, &["a comma is missing", "levels.json:2:"]);
}

#[test]
fn curly_quotes_at_either_end() {
    for (key, column) in [("“type”", 12), ("\"type”", 17), ("‘type’", 12)] {
        levels_with("\"type\"", key).fails(1, &["curly quotes", &format!("json:2:{column}")]);
    }
    levels_with("500 }", "500, \"name\":\"Oslo” }").fails(1, &["curly quotes", "json:2:"]);
    let name = level_adding(r#""name": "Tom’s “Town”""#).first_level().name;
    assert_eq!(name.as_deref(), Some("Tom’s “Town”"));
}

#[test]
fn another_encoding() {
    let (head, tail) = LEVELS.split_at(14);
    let latin1 = [head.as_bytes(), b"/* caf\xe9 */", tail.as_bytes()].concat();
    levels(latin1).fails(1, &["neither UTF-8 nor UTF-16", "levels.json:2:9"]);
    let utf32: Vec<u8> =
        LEVELS.chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect();
    levels(utf32).fails(1, &["neither UTF-8 nor UTF-16"]);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        levels(utf16(LEVELS, unit)).fails(1, &["with a byte order mark", "save the file again"]);
    }
}

#[test]
fn other_slips_are_named() {
    let slips = [
        ("\"size\":16", "size:16", "no quotes"),
        ("\"size\":16", "'size':16", "single quotes"),
        ("\"size\":16", "\"size\" 16", "colon"),
        ("\"size\":16", "\"size\":", "no value"),
        ("\"size\":16", "\"size\":016", "start with 0"),
        ("\"size\":16", "\"size\":16,5", "cannot hold a comma"),
        ("\"size\":16", "\"size\":0x10", "does not write a number"),
        ("\"size\":16", "\"size\":\u{200b}16", "U+200B"),
        ("\"size\":16", "\"size\":NaN", "no NaN or Infinity"),
        ("\"size\":16", "\"size\":big", "not JSON"),
        ("\"size\":16", "\"size\":16 /* ", "comment is never closed"),
        ("\"size\":16", "\"map\":\"maps\\city.png\"", "backslash"),
        ("500 }", "500, \"name\":\"Oslo }", "not closed on its line"),
    ];
    for (old, new, phrase) in slips {
        levels_with(old, new).fails(1, &[phrase, "levels.json:2:"]);
    }
    levels(LEVELS.trim_end().trim_end_matches('}')).fails(1, &["{ is never closed"]);
    levels(format!("```json\n{LEVELS}```")).fails(1, &["code fence"]);
    levels(LEVELS.repeat(2)).fails(1, &["more after the end"]);
}
