//! What lies over the surface: the buttons, the bots' panel, and the lines along the bottom.

use super::command::{Command, Tab};
use super::controls::{self, BAR, CHIP, Control, Look};
use super::map_view::COVERED;
use super::report::Report;
use super::state::EditorState;
use crate::files::load::DataFile;
use crate::game::input::Spot;
use crate::game::screen::Page;
use crate::rules::content::{Text, say};
use crate::view::art::{Color, Pixel, Rect, Sprite};
use crate::view::ui::{Paragraph, widgets};

/// Pixels at the bottom that are the help's, so that nothing moves when that changes.
const HELP: i32 = 31;

/// All of it, laid out for one picture.
pub(super) struct Chrome<'a> {
    pub controls: Vec<Control>,
    report: Option<Report<'a>>,
    /// Each with its plate.
    lines: Vec<(String, Color, Rect)>,
    /// For the lines, less what they have taken.
    room: Rect,
}

impl<'a> Chrome<'a> {
    pub(super) fn of(state: &'a EditorState, text: &'a Text, area: Rect) -> Self {
        let mut controls = controls::toolbar(state, text, area);
        let top = controls.last().map_or(area.top + BAR, |it| it.rect.bottom) + 3;
        controls.extend(controls::bar(state, text, area));
        let report = if state.tab == Tab::World {
            None
        } else {
            Report::of(state, text, Rect { top, ..area })
        };
        controls.extend(report.iter().flat_map(|it| it.controls(area)));
        let room =
            Rect { left: COVERED + 3, right: area.right - 3, bottom: area.bottom - HELP, ..area };
        let mut chrome = Self { controls, report, lines: Vec::new(), room };
        chrome.add_problem(state, text);
        if let Some(Ok(par)) = state.job_par {
            chrome.add_line(say!(text, "editor.solved", count = par), Color::MINT);
        }
        chrome.add_line(state.news.clone(), Color::MINT);
        chrome
    }

    /// With its fix under it.
    fn add_problem(&mut self, state: &EditorState, text: &Text) {
        let problems = &state.problems;
        let Some(problem) = problems.shown() else { return };
        if let Some(fix) = &problems.fix {
            let button = Control {
                help: say!(text, "editor.fix.help"),
                ..Control::new(text, fix.name(), Command::Fix, Look::Deed)
            };
            let width = button.name_width();
            self.room.bottom -= CHIP + 1;
            self.controls
                .push(button.at(Pixel::new(self.room.centre().x - width / 2, self.room.bottom)));
        }
        let other = problem.level.filter(|&level| level != state.level);
        let name = other.map(|id| state.form(text).name_of(DataFile::Levels, id.0) + ": ");
        let mut words = name.unwrap_or_default() + &problem.words;
        if problems.all.len() > 1 {
            words = format!("{}/{}  {words}", problems.place + 1, problems.all.len());
        }
        let rect = self
            .add_line(words.clone(), if problem.is_error { widgets::SORRY } else { Color::GOLD });
        let help = say!(text, "editor.problem.help");
        self.controls.push(Control {
            rect,
            name: words,
            help,
            command: Command::NextProblem,
            look: Look::Unseen,
        });
    }

    /// Above those that are there.
    fn add_line(&mut self, words: String, color: Color) -> Rect {
        let height = Paragraph::new(&words, self.room.width() - 10, 4).height();
        let rect =
            Rect { top: self.room.bottom - height - 5, bottom: self.room.bottom - 2, ..self.room };
        if height > 0 {
            self.room.bottom = rect.top;
            self.lines.push((words, color, rect));
        }
        rect
    }

    pub(super) fn draw(mut self, help: &str, pointed: Option<usize>, page: &mut Page<'_>) {
        let bar = Rect { bottom: page.area.top + BAR, ..page.area };
        page.sprites.push(Sprite::block(bar, Color::INK));
        page.spots.push(Spot { rect: bar, choice: None, button: None });
        self.report.iter().for_each(|report| report.draw(page));
        self.room.bottom = page.area.bottom - 1;
        self.add_line(help.replace('`', ""), Color::DIM);
        for (words, color, rect) in &self.lines {
            widgets::plate(*rect, 1.1, page.sprites);
            Paragraph::new(words, rect.width() - 10, 4).draw(
                Pixel::new(rect.centre().x, rect.top + 10),
                *color,
                page.sprites,
            );
        }
        controls::draw(&self.controls, pointed, page);
    }
}
