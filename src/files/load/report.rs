//! Errors and warnings: gathered while checking, then written out as a compiler would.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use annotate_snippets::{Group, Level, Renderer};

use super::excerpt::excerpt;
use super::source::Place;
use crate::rules::content::{LevelId, WorldId};

/// Problems past this many are only counted, which bounds time and memory.
const MOST_SHOWN: usize = 100;

pub(super) const HOW_TO_PACK: &str = "a file in a plain folder replaces the built-in one whole. To give only what \
                   changes, make the folder a pack: put {\"id\": \"mine\"} in a pack.json beside it";

/// Everything that was found wrong, errors first, in the order of the files.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Report {
    text: String,
    errors: usize,
    warnings: usize,
    findings: Vec<Finding>,
}

/// One error or warning, without its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub is_error: bool,
    pub message: String,
    pub help: String,
    /// The level that it is about, if any.
    pub level: Option<LevelId>,
    /// And the world whose map it is about.
    pub world: Option<WorldId>,
    /// What messages call its file.
    pub file: String,
}

impl Report {
    /// Those that it shows.
    pub(crate) fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Whether its one error is that a plain folder's file holds only changes.
    pub fn is_partial(&self) -> bool {
        self.findings.first().is_some_and(|it| it.help == HOW_TO_PACK)
    }

    pub fn is_empty(&self) -> bool {
        self.errors + self.warnings == 0
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn warnings(&self) -> usize {
        self.warnings
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// The same as `Display`, so that it can be read when it comes out of `main` or an `unwrap`.
impl fmt::Debug for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

impl std::error::Error for Report {}

pub(crate) struct Problem {
    finding: Box<Finding>,
    at: Place,
    note: Option<String>,
    /// A second place, and what is there.
    other: Option<(&'static str, Place)>,
}

impl Problem {
    /// `message` says what is wrong, and `help` what to do.
    pub(crate) fn error(at: &Place, message: impl Display, help: impl Display) -> Self {
        let message = message.to_string();
        let help = help.to_string();
        let file = at.source.name.clone();
        let finding =
            Box::new(Finding { is_error: true, message, help, level: None, world: None, file });
        Self { finding, at: at.clone(), note: None, other: None }
    }

    pub(crate) fn warning(at: &Place, message: impl Display, help: impl Display) -> Self {
        let mut problem = Self::error(at, message, help);
        problem.finding.is_error = false;
        problem
    }

    pub(super) fn missing(from: &Place, key: &str, wanted: impl Display) -> Self {
        let help = format!("add \"{key}\": and then {wanted}");
        Self::error(from, format!("`{key}` is missing"), help)
    }

    pub(crate) fn noting(self, note: Option<String>) -> Self {
        Self { note, ..self }
    }

    pub(crate) fn repeating(self, first: &Place) -> Self {
        self.beside("the first is here", first)
    }

    pub(crate) fn beside(self, what: &'static str, place: &Place) -> Self {
        Self { other: Some((what, place.clone())), ..self }
    }

    fn render(&self) -> String {
        let level = if self.finding.is_error { Level::ERROR } else { Level::WARNING };
        // It may quote a key or a name that has line ends of its own.
        let message = self.finding.message.replace('\n', "\\n");
        let main = Group::with_title(level.primary_title(message))
            .elements(excerpt(&self.at))
            .elements(self.note.iter().map(|note| Level::NOTE.message(note)))
            .element(Level::HELP.message(&self.finding.help));
        let other =
            self.other.iter().map(|it| Level::NOTE.primary_title(it.0).elements(excerpt(&it.1)));
        let groups: Vec<Group> = [main].into_iter().chain(other).collect();
        // Excerpts are already cut to length.
        let text = Renderer::plain().term_width(1000).render(&groups);
        // An excerpt gives its own file and column, so the renderer's line for them is empty.
        text.lines().filter(|line| line.trim() != ":::").collect::<Vec<_>>().join("\n")
    }
}

#[derive(Default)]
pub(crate) struct Problems {
    /// By whether it is only a warning, and then by file, offset and arrival.
    shown: BTreeMap<(bool, String, usize, usize), Problem>,
    errors: usize,
    warnings: usize,
    is_lenient: bool,
    /// The level or the world that is being checked.
    pub level: Option<LevelId>,
    pub world: Option<WorldId>,
    /// Whether any error is that a key or a record is not there.
    pub is_lacking: bool,
}

impl Problems {
    pub(crate) fn add(&mut self, mut problem: Problem) {
        problem.finding.is_error &= !self.is_lenient;
        problem.finding.level = self.level;
        problem.finding.world = self.world;
        let is_warning = !problem.finding.is_error;
        self.errors += usize::from(!is_warning);
        self.warnings += usize::from(is_warning);
        let offset = problem.at.span().map_or(0, |span| span.start);
        let file = problem.finding.file.clone();
        self.shown.insert((is_warning, file, offset, self.errors + self.warnings), problem);
        if self.shown.len() > MOST_SHOWN {
            self.shown.pop_last();
        }
    }

    pub(super) fn error(&mut self, at: &Place, message: impl Display, help: impl Display) {
        self.add(Problem::error(at, message, help));
    }

    pub(super) fn warn(&mut self, at: &Place, message: impl Display, help: impl Display) {
        self.add(Problem::warning(at, message, help));
    }

    /// Whatever `work` finds wrong is only a warning.
    pub(crate) fn leniently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.is_lenient = true;
        let done = work(self);
        self.is_lenient = false;
        done
    }

    /// The value, or nothing once its problem has been added.
    pub(crate) fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    pub(crate) fn errors(&self) -> usize {
        self.errors
    }

    /// Takes back the errors that are about levels, and says which levels had any.
    pub(crate) fn forgive_levels(&mut self) -> Vec<LevelId> {
        let is_of_a_level =
            |_: &_, it: &mut Problem| it.finding.is_error && it.finding.level.is_some();
        let forgiven = self.shown.extract_if(.., is_of_a_level);
        let levels: Vec<_> = forgiven.filter_map(|(_, problem)| problem.finding.level).collect();
        self.errors -= levels.len();
        levels
    }

    pub(crate) fn first_message(&self) -> &str {
        self.shown.values().next().map_or("", |problem| &problem.finding.message)
    }

    pub(crate) fn add_to_first_help(&mut self, more: &str) {
        if let Some(problem) = self.shown.values_mut().next() {
            problem.finding.help += more;
        }
    }

    /// What was made and the warnings, unless there has been an error.
    pub(crate) fn judge<T>(self, made: Option<T>) -> Result<(T, Report), Report> {
        match (made, self.into_report()) {
            (Some(made), report) if report.errors == 0 => Ok((made, report)),
            (_, report) => Err(report),
        }
    }

    pub(crate) fn into_report(self) -> Report {
        let Self { shown, errors, warnings, .. } = self;
        let mut parts: Vec<String> = shown.values().map(Problem::render).collect();
        let totals = [(errors, "error"), (warnings, "warning")];
        let totals = totals.into_iter().filter(|&(count, _)| count > 0);
        let totals: Vec<String> = totals.map(|(count, noun)| counted(count, noun)).collect();
        if errors + warnings > MOST_SHOWN {
            parts.push(format!("{}; the first {MOST_SHOWN} are shown", totals.join(" and ")));
        } else if errors + warnings > 1 {
            parts.push(totals.join(" and "));
        }
        let findings = shown.into_values().map(|problem| *problem.finding).collect();
        Report { text: parts.join("\n\n"), errors, warnings, findings }
    }
}

/// "1 level", "2 levels".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
