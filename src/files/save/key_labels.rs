//! What to call a switch on the screen.

use std::collections::BTreeMap;

use crate::rules::content::{Text, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What is printed on the keys that are not as on a US keyboard. No window system says so
/// beforehand, so each is learnt when it is first pressed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct KeyLabels(BTreeMap<String, String>);

/// What a US keyboard prints, where that is neither in the key's name nor among the marks.
const NAMES: [(&str, &str); 3] =
    [("BracketLeft", "["), ("BracketRight", "]"), ("IntlBackslash", "<")];
/// Marks are named in words, as a lone dot is easily missed.
const MARKS: [(&str, &str); 10] = [
    (".", "Period"),
    (",", "Comma"),
    ("/", "Slash"),
    ("\\", "Backslash"),
    (";", "Semicolon"),
    (":", "Colon"),
    ("'", "Quote"),
    ("`", "Backquote"),
    ("-", "Minus"),
    ("=", "Equal"),
];

impl KeyLabels {
    /// What players call a switch.
    pub fn name(&self, text: &Text, switch: &str) -> String {
        let label = self.label(switch);
        match label.strip_prefix("Numpad") {
            Some(key) => say!(text, "key.Numpad", key = key),
            None => text.find(&format!("key.{label}")).map_or(label, str::to_owned),
        }
    }

    fn label(&self, switch: &str) -> String {
        self.0.get(switch).cloned().unwrap_or_else(|| usual_name(switch))
    }

    /// A key has typed this with no modifier. Digits keep their names, as do keys whose legend
    /// the fonts lack. Returns whether this was news.
    pub(crate) fn learn(&mut self, switch: &str, typed: &str) -> bool {
        let is_shown = |letter: char| matches!(letter, '!'..='~' | '¡'..='þ');
        let keeps_name = switch.starts_with("Digit") || switch.starts_with("Numpad");
        if keeps_name || !typed.chars().all(is_shown) {
            return false;
        }
        let legend = look_up(&MARKS, typed).unwrap_or_else(|| typed.to_ascii_uppercase());
        let is_news = legend != self.label(switch);
        if legend == usual_name(switch) {
            self.0.remove(switch);
        } else {
            self.0.insert(switch.to_owned(), legend);
        }
        is_news
    }
}

fn look_up(table: &[(&str, &str)], key: &str) -> Option<String> {
    table.iter().find(|&&(other, _)| other == key).map(|&(_, name)| name.to_owned())
}

fn usual_name(switch: &str) -> String {
    let bare = switch.strip_prefix("Key").or(switch.strip_prefix("Digit")).unwrap_or(switch);
    look_up(&NAMES, switch).unwrap_or_else(|| bare.to_owned())
}
