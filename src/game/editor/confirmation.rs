//! Asks before a command that takes more than it seems to, or that the bots propose.

use super::command::Command;
use super::labels::label;
use crate::game::input::Input;
use crate::game::menus::menu::{Menu, PITCH, Row};
use crate::game::screen::Page;
use crate::game::workshop::{Aim, EventChain, Proposal, Survey};
use crate::rules::content::city::{District, Drawing, Terrain};
use crate::rules::content::{Text, say};
use crate::rules::units::{Extent, Tile};
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::{Paragraph, widgets};

const WIDTH: i32 = 300;

pub(super) struct Confirmation {
    heading: String,
    /// What would be lost.
    warning: String,
    /// The first declines, so that a second press of the same key loses nothing.
    answers: Menu<Command>,
}

impl Confirmation {
    /// Nothing if the map would lose only bare fields.
    pub(super) fn of_resizing(
        drawing: &Drawing,
        extent: Extent,
        command: Command,
        text: &Text,
    ) -> Option<Self> {
        let cut_off = drawing.terrain.tiles().filter(|&tile| !extent.contains(tile));
        let count = cut_off.filter(|&tile| holds_anything(drawing, tile)).count() as u64;
        if count == 0 {
            return None;
        }
        let key = "editor.cut.warning";
        let warning = say!(text, key, count = count, columns = extent.columns, rows = extent.rows);
        Some(Self::new(text.get("editor.cut"), warning, text.get("editor.cut.yes"), command, text))
    }

    /// Nothing if nothing waits for the event.
    pub(super) fn of_removing(chain: &EventChain, command: Command, text: &Text) -> Option<Self> {
        let waiting: Vec<String> =
            chain.events[1..].iter().map(|it| (it + 1).to_string()).collect();
        let mut warnings = Vec::new();
        if !waiting.is_empty() {
            let key = "editor.awaited.events";
            warnings.push(say!(text, key, count = waiting.len(), events = waiting.join(", ")));
        }
        if chain.has_challenge {
            warnings.push(say!(text, "editor.awaited.challenge"));
        }
        if warnings.is_empty() {
            return None;
        }
        let heading = say!(text, "editor.awaited", event = chain.events[0] + 1);
        Some(Self::new(&heading, warnings.join(" "), text.get("editor.awaited.yes"), command, text))
    }

    /// For a level that becomes a job, or stops being one.
    pub(super) fn of_another_city(command: Command, text: &Text) -> Self {
        let warning = say!(text, "editor.anotherCity.warning");
        Self::new(
            text.get("editor.anotherCity"),
            warning,
            text.get("editor.anotherCity.yes"),
            command,
            text,
        )
    }

    pub(super) fn of_proposal(proposal: &Proposal, text: &Text) -> Self {
        let turns = proposal.turns.iter().map(|it| {
            say!(text, "aim.turn", dial = label(text, &it.at), from = it.from, to = it.to)
        });
        let wins = Survey::BOTS.into_iter().zip(proposal.wins).map(|(bot, [from, to])| {
            say!(
                text,
                "aim.wins",
                bot = <&str>::from(bot),
                from = from,
                to = to,
                games = Survey::GAMES
            )
        });
        let mut lines: Vec<String> = turns.chain([" ".into()]).chain(wins).collect();
        match proposal.aim {
            _ if !proposal.is_within_reach => lines.push(say!(text, "aim.outOfReach")),
            Aim::Easy => {}
            Aim::Fair | Aim::Hard => lines.push(say!(text, "aim.brink")),
        }
        let heading = say!(text, format!("aim.{}", <&str>::from(proposal.aim)));
        Self::new(
            &heading,
            lines.join("\n"),
            text.get("aim.yes"),
            Command::Tune(proposal.edits()),
            text,
        )
    }

    /// For work that could not be kept.
    pub(super) fn of_leaving(cause: &str, text: &Text) -> Self {
        let warning = say!(text, "editor.unkept.warning", cause = cause);
        let yes = text.get("editor.unkept.yes");
        Self::new(text.get("editor.unkept"), warning, yes, Command::LeaveAnyway, text)
    }

    fn new(heading: &str, warning: String, yes: &str, command: Command, text: &Text) -> Self {
        let answers = Menu::of(vec![
            Row::action(text.get("editor.cancel"), Command::Cancel),
            Row::action(yes, command),
        ]);
        Self { heading: heading.into(), warning, answers }
    }

    /// Nothing until it has been answered.
    pub(super) fn tick(&mut self, input: &Input) -> Option<Command> {
        if input.backs() { Some(Command::Cancel) } else { self.answers.command(input) }
    }

    pub(super) fn draw(&self, page: &mut Page<'_>) {
        let paragraphs: Vec<_> =
            self.warning.lines().map(|it| Paragraph::new(it, WIDTH - 40, 6)).collect();
        let size = [WIDTH, paragraphs.iter().map(Paragraph::height).sum::<i32>() + 3 * PITCH];
        let heading = Label::small(&self.heading).color(Color::MINT);
        let room = widgets::dialog(page.area.centre(), size, heading, 1.0, page.sprites);
        let mut at = Pixel::new(room.centre().x, room.top + 8);
        for paragraph in paragraphs {
            paragraph.draw(at, Color::CREAM, page.sprites);
            at.y += paragraph.height();
        }
        page.cover();
        page.captions.push((self.warning.clone(), room));
        self.answers.draw_scrolling(Rect { top: room.bottom - 2 * PITCH, ..room }, true, page);
    }
}

/// A field is in a suburb where nobody has said otherwise.
fn holds_anything(drawing: &Drawing, tile: Tile) -> bool {
    let is_laid_out = drawing.layout.as_ref().is_some_and(|layout| {
        layout.centre == tile
            || !matches!(layout.districts[tile], District::None | District::Suburb)
    });
    drawing.terrain[tile] != Terrain::Field
        || is_laid_out
        || drawing.start == Some(tile)
        || drawing.posts.iter().any(|post| post.at == tile)
        || drawing.names.areas.iter().any(|area| area.contains(tile))
}
