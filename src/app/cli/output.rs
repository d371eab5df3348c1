//! Results go to standard output and all else to standard error; neither ever panics.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use clap::CommandFactory;
use clap_complete::Shell;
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

/// The script that teaches a shell the flags of the program whose command line is `Args`.
pub fn print_completions<Args: CommandFactory>(shell: Shell) -> Result<(), Failure> {
    let mut command = Args::command();
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    // Not straight to standard output, where a closed pipe would make it panic.
    clap_complete::generate(shell, &mut command, &name, &mut script);
    // For bash, clap_complete 4.6 spells a hyphen in the program's name in two ways, and so never
    // finds the flags of a subcommand.
    let [odd, usual] = ["__subcmd__", "__"].map(|hyphen| name.replace('-', hyphen));
    print(String::from_utf8_lossy(&script).replace(&odd, &usual).trim_end())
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
    ProgressBar::new(steps).with_style(style("{wide_bar} {pos}/{len} ({eta} left)"))
}

pub(crate) fn percent_bar(doing: &'static str) -> ProgressBar {
    ProgressBar::new(100).with_message(doing).with_style(style("{msg} {wide_bar} {percent}%"))
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is sound")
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
