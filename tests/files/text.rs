//! A tuner's `text.json` lies over the built-in one, and can never stop the game.

use polterex::internal::content::Difficulty;
use polterex::internal::load::builtin;

use crate::files::folder::{Folder, level_adding};

fn with_lines(lines: &str) -> Folder {
    Folder::classic().with("text.json", format!(r#"{{"text": {{{lines}}}}}"#))
}

#[test]
fn a_line_replaces_its_own_and_no_other() {
    let mut expected = builtin().text;
    expected.lines.insert("hud.combo".into(), "enchaîné ×{count}".into());
    assert_eq!(with_lines(r#""hud.combo": "enchaîné ×{count}""#).content().text, expected);
}

#[test]
fn what_is_wrong_is_a_warning_and_the_built_in_line_stands() {
    let cases = [
        (with_lines(r#""title.paly": "Go""#), "did you mean `title.play`?"),
        (with_lines(r#""hud.combo": "{hits} hits""#), "no blank called {hits}"),
        (with_lines(r#""title.play": 5"#), "wrong kind"),
        (Folder::classic().with("text.json", "my notes"), "not JSON"),
    ];
    for (folder, phrase) in cases {
        folder.warns(&[phrase]);
        assert_eq!(folder.content().text, builtin().text);
    }
}

#[test]
fn a_briefing_agrees_with_its_number() {
    let briefing = |seconds: u32| {
        let folder = level_adding(&format!(r#""timeLimit": {seconds}"#)).editing(
            "levels.json",
            r#""type":1"#,
            r#""type":3"#,
        );
        folder.content().briefing(&folder.first_level(), Difficulty::Normal)
    };
    assert_eq!([1, 2].map(briefing), ["Last for 1 second.", "Last for 2 seconds."]);
}
