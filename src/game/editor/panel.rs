//! The F1 panel: turn a level's dials over the running game, and watch its city regenerate.
//!
//! While loading would take the draft, its level is the tuner's experiment and is played under
//! the panel. While it would not, the panel says why, and the last good one plays on.

use super::choices::Choices;
use super::command::{Command, Question, Row};
use super::dials::{advice, dial_rows, reseeding};
use super::form::Form;
use super::map_view::COVERED;
use super::prompt::{Prompt, Reply, edits_for};
use crate::game::career::Career;
use crate::game::input::{Button, Input, InputMode, Spot};
use crate::game::menus::menu::{Menu, PITCH};
use crate::game::play_request::PlayRequest;
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::seed::fresh_seed;
use crate::game::ui::Ui;
use crate::game::workshop::Workshop;
use crate::rules::content::{LevelId, Text, say};
use crate::rules::mapgen;
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::audio::SoundEffect;
use crate::view::ui::{Paragraph, draw_flat_city, widgets};

const WIDEST_VIEW: f32 = 3.0;
const ROWS: i32 = 12;

/// Its workshop stays with the tuner, so that the panel opens again as it was left.
pub(crate) struct TunerPanel {
    level: LevelId,
    request: PlayRequest,
    list: Menu<Command>,
    prompt: Option<Prompt>,
    ground: Option<Ground>,
    advice: (String, Color),
}

fn form<'a>(workshop: &'a Workshop, text: &'a Text) -> Form<'a> {
    Form { choices: Choices { workshop, areas: Vec::new() }, text }
}

impl TunerPanel {
    pub(crate) fn new(
        ui: &mut Ui,
        career: &mut Career,
        level: LevelId,
        request: PlayRequest,
    ) -> Self {
        let advice = (String::new(), Color::CREAM);
        let mut panel =
            Self { level, request, list: Menu::default(), prompt: None, ground: None, advice };
        panel.follow_reload(ui, career, request);
        panel
    }

    fn follow_reload(&mut self, ui: &mut Ui, career: &mut Career, request: PlayRequest) {
        self.request = request;
        if career.tuner.workshop.is_none() {
            let opened = Workshop::open(&career.launch.storage, &career.launch.data);
            career.tuner.workshop = opened.map_err(|report| ui.tell(report)).ok();
        }
        let advice = std::mem::replace(&mut self.advice, (String::new(), Color::CREAM));
        self.refresh(ui, career);
        // The reload that follows a save must not wipe out the word that it was saved.
        if advice.0 == ui.text.get("panel.saved") {
            self.advice = advice;
        }
    }

    fn refresh(&mut self, ui: &Ui, career: &Career) {
        let text = &ui.text;
        let tuner = &career.tuner;
        let Some(workshop) = &tuner.workshop else { return self.list.fill(Vec::new()) };
        let form = form(workshop, text);
        let mut rows = dial_rows(&form, self.level, self.request.seed);
        let overlay = text.get(if tuner.shows_overlay { "panel.yes" } else { "panel.no" });
        rows.extend([
            Row::new(text.get("panel.overlay"), overlay).turning(|_| Some(Command::Overlay)),
            Row::new(text.get("panel.zoom"), format!("{}×", tuner.zoom))
                .turning(|by| Some(Command::Zoom(by))),
            Row::action(text.get("editor.save"), Command::Save),
        ]);
        self.list.fill(rows);
        if let Some(level) = workshop.seen.levels.get(&self.level) {
            self.ground = Some(Ground::new(
                &mapgen::generate(&level.city, self.request.seed),
                &workshop.tuning,
            ));
        }
        let mut findings = workshop.seen.report().findings().iter();
        self.advice = match findings.find(|it| it.is_error || it.level == Some(self.level)) {
            Some(it) if it.is_error => (
                say!(text, "panel.unplayable", cause = it.message, help = it.help).replace('`', ""),
                widgets::SORRY,
            ),
            warning => (
                advice(&form, self.level).unwrap_or_default(),
                if warning.is_some() { Color::GOLD } else { Color::CREAM },
            ),
        };
    }

    fn command(&mut self, ui: &Ui, career: &Career, input: &Input) -> Option<Command> {
        let Some(mut prompt) = self.prompt.take() else { return self.list.command(input) };
        match (prompt.tick(input, &ui.devices), &prompt.question) {
            (Some(Reply::Answer(typed)), Question::Value(at)) => {
                match edits_for(&form(career.tuner.workshop.as_ref()?, &ui.text), at, &typed) {
                    Ok(edits) => return Some(Command::Set(edits)),
                    Err(complaint) => prompt.complaint = complaint,
                }
            }
            (Some(_), _) => return None,
            (None, _) => {}
        }
        self.prompt = Some(prompt);
        None
    }

    /// Says whether the level or its city may have changed.
    fn obey(&mut self, command: Command, career: &mut Career) -> Option<()> {
        let text = &career.content.text;
        let tuner = &mut career.tuner;
        let workshop = tuner.workshop.as_mut()?;
        let seed = match command {
            Command::Set(edits) => {
                workshop.apply(&edits);
                return Some(());
            }
            Command::Seed(seed) => seed,
            Command::Reroll => fresh_seed(),
            Command::Ask(Question::Value(at)) => {
                self.prompt = Some(Prompt::for_value(workshop, at, &self.list.chosen()?.help));
                return None;
            }
            Command::Zoom(steps) => {
                tuner.zoom = (tuner.zoom + 0.5 * steps as f32).clamp(1.0, WIDEST_VIEW);
                return None;
            }
            other => {
                tuner.shows_overlay ^= matches!(other, Command::Overlay);
                return None;
            }
        };
        self.request.seed = seed;
        workshop.apply(&reseeding(&form(workshop, text), self.level, seed));
        Some(())
    }

    /// What is saved is the real level at once, and no longer an experiment.
    fn save(&self, career: &mut Career) -> Result<(), String> {
        let workshop = career.tuner.workshop.as_mut().ok_or_else(String::new)?;
        workshop.follow_files();
        let loaded = workshop
            .seen
            .outcome
            .as_ref()
            .map_err(|report| format!("the file would have an error:\n{report}"))?;
        let level = loaded.content.levels.get(&self.level).cloned();
        workshop.draft.save().map_err(|error| error.to_string())?;
        career.content.levels.extend(level.map(|level| (self.level, level)));
        Ok(())
    }

    /// Makes the draft's level the one that is played, if loading would take it.
    fn try_out(&self, ui: &mut Ui, career: &mut Career) -> Option<Go> {
        let loaded = career.tuner.workshop.as_ref().and_then(Workshop::loaded);
        let level = loaded.and_then(|it| it.content.levels.get(&self.level)).cloned();
        ui.sound(if level.is_some() { SoundEffect::MenuMove } else { SoundEffect::Denied });
        career.tuner.experiment =
            Some(level?).filter(|it| *it != career.content.levels[&self.level]);
        Some(Go::Under(Route::Play(self.request)))
    }
}

impl Screen for TunerPanel {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        match input.pressed {
            _ if self.prompt.is_some() => {}
            Some(Button::Back | Button::TunerPanel) => return Some(Go::Back),
            Some(Button::NextWorld) => {
                let dir = career.tuner.workshop.as_ref()?.draft.dir()?;
                return Some(Go::To(Route::Editor(dir.to_owned(), Some(self.request))));
            }
            _ => {}
        }
        let command = self.command(ui, career, input)?;
        if !matches!(command, Command::Save) {
            let is_changed = self.obey(command, career).is_some();
            self.refresh(ui, career);
            return is_changed.then(|| self.try_out(ui, career))?;
        }
        let saved = self.save(career).map_err(|cause| ui.not_saved(cause));
        self.advice = (
            say!(ui.text, if saved.is_ok() { "panel.saved" } else { "panel.notSaved" }),
            Color::GOLD,
        );
        saved.ok().and_then(|()| self.try_out(ui, career))
    }

    fn draw(&self, ui: &Ui, career: &Career, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = &ui.text;
        let rect = Rect::new(4, 4, COVERED + 12, area.height() - 8);
        let room = Rect { top: rect.top + 24, ..rect.grown(-7) };
        widgets::panel(rect, sprites);
        let heading = say!(text, "panel.heading", level = self.level);
        Label::small(&heading).color(Color::MINT).draw(rect.corner().offset(12, 18), sprites);
        let rows = Rect { bottom: room.top + ROWS * PITCH, ..room };
        spots.extend(self.list.draw_scrolling(rows, true, sprites));

        let mut top = rows.bottom + 10;
        if career.tuner.workshop.as_ref().is_some_and(|it| it.draft.dir().is_some()) {
            let link = ui.prompt(Button::NextWorld, text.get("panel.editor"));
            Label::small(&link)
                .color(Color::AMBER)
                .draw(Pixel::new(room.left + 5, top - 1), sprites);
            spots.push(Spot::button(
                Rect::new(room.left, rows.bottom, room.width(), PITCH),
                Button::NextWorld,
            ));
            top += PITCH + 2;
        }
        let advice = Paragraph::new(&self.advice.0, room.width() - 4, 6);
        advice.draw(Pixel::new(room.centre().x, top + 2), self.advice.1, sprites);
        top += advice.height().max(2 * PITCH);
        let side = (room.bottom - top - 3).min(room.width());
        if let Some(ground) = &self.ground
            && side > 0
        {
            draw_flat_city(ground, Rect::new(room.centre().x - side / 2, top, side, side), sprites);
        }
        if let Some(prompt) = &self.prompt {
            prompt.draw(area, &ui.devices, age, sprites);
            *spots = vec![Spot::button(area, Button::Confirm)];
        }
    }

    fn handle(&mut self, ui: &mut Ui, career: &mut Career, event: ScreenEvent) -> Option<Go> {
        let ScreenEvent::LevelReloaded(request) = event else { return None };
        self.follow_reload(ui, career, request);
        Some(Go::Under(Route::Play(request)))
    }

    fn mood(&self) -> Mood<'_> {
        let input_mode = if self.prompt.is_some() { InputMode::Typing } else { InputMode::Menu };
        Mood { input_mode, ..Mood::default() }
    }
}
