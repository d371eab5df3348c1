//! Results go to standard output and all else to standard error; neither ever panics.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::failure::Failure;

/// One line of results.
pub fn print(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{}", printable(line)).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Run(format!("cannot write the results: {error}")),
    })
}

/// What a terminal would obey is escaped, so a script still reads the text exactly.
pub fn print_json(record: &impl Serialize) -> Result<(), Failure> {
    print_escaped(serde_json::to_string(record))
}

/// The same, indented over many lines.
pub fn print_json_tall(record: &impl Serialize) -> Result<(), Failure> {
    print_escaped(serde_json::to_string_pretty(record))
}

fn print_escaped(json: serde_json::Result<String>) -> Result<(), Failure> {
    let json = json.map_err(|error| Failure::Run(error.to_string()))?;
    let spell = |letter: char| {
        if is_obeyed(letter) && letter != '\n' {
            format!("\\u{:04x}", u32::from(letter))
        } else {
            letter.into()
        }
    };
    print(json.chars().map(spell).collect::<String>())
}

/// One line that is not a result. If it cannot be written there is nobody to tell.
pub fn note(line: impl Display) {
    writeln!(io::stderr(), "{}", printable(line)).ok();
}

fn printable(line: impl Display) -> String {
    line.to_string().replace(|letter: char| is_obeyed(letter) && letter != '\n', "\u{fffd}")
}

/// Users' text may hold what a terminal would act on and not show: control characters, and
/// Unicode's own line breaks and changes of direction.
fn is_obeyed(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// It shows only on a terminal.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} ({eta} left)");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

pub(super) fn percent_bar(doing: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
    ProgressBar::new(100)
        .with_message(doing)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// For work that cannot be counted in steps. It too shows only on a terminal.
pub fn spinner(doing: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(doing);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

#[test]
fn escape_sequences_never_reach_the_terminal() {
    assert_eq!(printable("a\u{1b}[2J\r\nb"), "a\u{fffd}[2J\u{fffd}\nb");
}
