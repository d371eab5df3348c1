//! Round the rows and the surface: the bar along the top, and the lines along the bottom.

use strum::VariantArray;

use super::command::{Command, Tab};
use super::map_view::{COVERED, bot_color};
use super::state::EditorState;
use crate::files::load::DataFile;
use crate::game::input::Spot;
use crate::game::screen::Page;
use crate::game::workshop::Survey;
use crate::rules::content::{Text, say};
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::{Paragraph, widgets};

pub(super) const BAR: i32 = 16;
/// The spots of the bar's buttons count from here, past any row's. The problem's comes last.
const FIRST_BUTTON: usize = 1 << 30;

const ACTIONS: [(&str, Command); 5] = [
    ("editor.undo", Command::Undo),
    ("editor.redo", Command::Redo),
    ("editor.bots", Command::Bots),
    ("editor.play", Command::Play),
    ("editor.save", Command::Save),
];

/// The command of the button that has this spot, and the key of its help.
pub(super) fn button(spot: usize) -> Option<(Command, String)> {
    let tabs = Tab::VARIANTS
        .iter()
        .map(|&tab| (Command::Tab(tab), format!("tab.{}.help", <&str>::from(tab))));
    let actions = ACTIONS.into_iter().map(|(key, command)| (command, format!("{key}.help")));
    tabs.chain(actions)
        .chain([(Command::NextProblem, "editor.problem.help".into())])
        .nth(spot.checked_sub(FIRST_BUTTON)?)
}

pub(super) fn draw_bar(
    state: &EditorState,
    pointed: Option<usize>,
    text: &Text,
    page: &mut Page<'_>,
) {
    let area = page.area;
    let bar = Rect { bottom: area.top + BAR, ..area };
    let draft = &state.workshop.draft;
    page.sprites.push(Sprite::block(bar, Color::INK));
    let tabs = Tab::VARIANTS
        .iter()
        .map(|&tab| (say!(text, format!("tab.{}", <&str>::from(tab))), true, tab == state.tab));
    let can = [draft.can_undo(), draft.can_redo(), true, true, !draft.is_saved()];
    let actions = ACTIONS.iter().zip(can).map(|((key, _), can)| (say!(text, key), can, false));
    let buttons: Vec<_> = tabs.chain(actions).collect();
    let width = ((area.width() - 6) / buttons.len() as i32).min(44);
    page.spots.push(Spot { rect: bar, choice: None, button: None });
    for (index, (name, is_live, is_open)) in buttons.iter().enumerate() {
        let from_the_right = area.right - (buttons.len() - index) as i32 * width;
        let is_tab = index < Tab::VARIANTS.len();
        let left = if is_tab { index as i32 * width } else { from_the_right };
        let rect = Rect::new(left, bar.top, width, BAR);
        page.sprites.extend(is_open.then(|| Sprite::block(rect, Color::PANEL)));
        let color = match (is_open, is_live) {
            _ if pointed == Some(FIRST_BUTTON + index) => Color::GOLD,
            (true, _) => Color::MINT,
            (_, true) if is_tab => Color::CREAM,
            (_, true) => Color::AMBER,
            _ => Color::PANEL.mix(Color::DIM, 110),
        };
        let at = Pixel::new(rect.centre().x, bar.bottom - 4);
        widgets::line(name, color, at, width - 2, page.sprites);
        page.spots.push(Spot::choice(rect, FIRST_BUTTON + index));
    }
}

/// From the bottom up: the help, any problem, and any news.
pub(super) fn draw_status(state: &EditorState, help: &str, text: &Text, page: &mut Page<'_>) {
    let area = page.area;
    let mut room =
        Rect { left: COVERED + 3, right: area.right - 3, bottom: area.bottom - 1, ..area };
    let mut write = |words: &str, color: Color| {
        let words = Paragraph::new(words, room.width() - 10, 4);
        let rect = Rect { top: room.bottom - words.height() - 5, bottom: room.bottom - 2, ..room };
        if words.height() > 0 {
            widgets::plate(rect, 1.1, page.sprites);
            words.draw(Pixel::new(rect.centre().x, rect.top + 10), color, page.sprites);
            room.bottom = rect.top;
        }
        rect
    };
    write(&help.replace('`', ""), Color::DIM);
    let problems = state.problems();
    let index = state.problem % problems.len().max(1);
    if let Some(problem) = problems.get(index) {
        let other = problem.level.filter(|&level| level != state.level);
        let name = other.map(|id| state.form(text).name_of(DataFile::Levels, id.0) + ": ");
        let mut words = name.unwrap_or_default() + &problem.words;
        if problems.len() > 1 {
            words = format!("{}/{}  {words}", index + 1, problems.len());
        }
        let rect = write(&words, if problem.is_error { widgets::SORRY } else { Color::GOLD });
        page.spots.push(Spot::choice(rect, FIRST_BUTTON + Tab::VARIANTS.len() + ACTIONS.len()));
    }
    if let Some(Ok(par)) = state.job_par {
        write(&say!(text, "editor.solved", count = par), Color::MINT);
    }
    write(&state.news, Color::MINT);
}

/// Each bot's wins so far, and how long they took.
pub(super) fn draw_survey(survey: &Survey, text: &Text, area: Rect, sprites: &mut Vec<Sprite>) {
    let rect = Rect::new(area.right - 153, BAR + 3, 150, 55);
    widgets::plate(rect, 1.1, sprites);
    let heading = text.get(if survey.is_over() { "editor.surveyed" } else { "editor.surveying" });
    Label::small(heading).color(Color::DIM).within(140).draw(rect.corner().offset(5, 12), sprites);
    for (row, bot) in (1..).zip(Survey::BOTS) {
        let wins = survey.of(bot).filter(|trial| trial.is_won);
        let won = wins.clone().count();
        let played = survey.of(bot).count();
        let time = (won > 0)
            .then(|| widgets::clock(wins.map(|trial| trial.seconds).sum::<f32>() / won as f32));
        let baseline = rect.top + 12 + 12 * row;
        let at = Pixel::new(rect.left + 5, baseline);
        Label::small(bot.into()).color(bot_color(bot)).draw(at, sprites);
        let figures = [
            (say!(text, "editor.wins", won = won, played = played), 40),
            (time.unwrap_or_default(), 5),
        ];
        for (figure, inset) in figures {
            let at = Pixel::new(rect.right - inset, baseline);
            Label::small(&figure).align(Align::Right).draw(at, sprites);
        }
    }
}
