//! The F1 panel: turn a level's dials over the running game, and watch its city regenerate.
//!
//! While loading would take the draft, its level is the tuner's experiment and is played under
//! the panel. While it would not, the panel says why, and the last good one plays on.

use super::command::{Command, Row};
use super::dials::{advice, dial_rows};
use super::form::Form;
use super::inspector::Inspector;
use super::map_view::COVERED;
use crate::game::career::Career;
use crate::game::input::{Button, Input, InputMode};
use crate::game::menus::menu::PITCH;
use crate::game::play_request::{PlayKind, PlayRequest};
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::game::workshop::Workshop;
use crate::rules::content::{LevelId, Text, say};
use crate::rules::mapgen;
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::audio::SoundEffect;
use crate::view::ui::{Paragraph, flat_city, widgets};

const WIDEST_VIEW: f32 = 3.0;
const ROWS: i32 = 12;

/// Its workshop stays with the tuner, so that the panel opens again as it was left.
pub(crate) struct TunerPanel {
    level: LevelId,
    kind: PlayKind,
    inspector: Inspector,
    ground: Option<Ground>,
    advice: (String, Color),
}

fn form<'a>(workshop: &'a Workshop, text: &'a Text) -> Form<'a> {
    Form { workshop, drawing: None, text }
}

impl TunerPanel {
    pub(crate) fn new(
        ui: &mut Ui,
        career: &mut Career,
        level: LevelId,
        request: PlayRequest,
    ) -> Self {
        let advice = (String::new(), Color::CREAM);
        let inspector = Inspector::default();
        let mut panel = Self { level, kind: request.kind, inspector, ground: None, advice };
        panel.follow_reload(ui, career, request);
        panel
    }

    fn follow_reload(&mut self, ui: &mut Ui, career: &mut Career, request: PlayRequest) {
        self.kind = request.kind;
        self.inspector.seed = request.seed;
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
        let Some(workshop) = &tuner.workshop else { return self.inspector.list.fill(Vec::new()) };
        let form = form(workshop, text);
        let mut rows = dial_rows(&form, self.level, self.inspector.seed);
        let overlay = form.yes_or_no(tuner.shows_overlay);
        rows.extend([
            Row::new(text.get("panel.overlay"), overlay).turning(|_| Some(Command::Overlay)),
            Row::new(text.get("panel.zoom"), format!("{}×", tuner.zoom))
                .turning(|by| Some(Command::Zoom(by))),
            Row::action(text.get("editor.save"), Command::Save),
        ]);
        self.inspector.list.fill(rows);
        if let Some(level) = workshop.seen.levels.get(&self.level) {
            let city = mapgen::generate(&level.city, self.inspector.seed);
            self.ground = Some(Ground::new(&city, &workshop.tuning));
        }
        let mut findings = workshop.seen.report().findings().iter();
        self.advice = match findings.find(|it| it.is_error || it.level == Some(self.level)) {
            Some(it) if it.is_error => {
                (say!(text, "panel.unplayable", cause = form.retell(it)), widgets::SORRY)
            }
            warning => (
                advice(&form, self.level).unwrap_or_default(),
                if warning.is_some() { Color::GOLD } else { Color::CREAM },
            ),
        };
    }

    fn request(&self) -> PlayRequest {
        PlayRequest { kind: self.kind, seed: self.inspector.seed }
    }

    /// What is saved is the real level at once, and no longer an experiment.
    fn save(&self, career: &mut Career) -> Result<(), String> {
        let workshop = career.tuner.workshop.as_mut().ok_or_else(String::new)?;
        workshop.follow_files();
        let outcome = workshop.seen.outcome.as_ref();
        let loaded =
            outcome.map_err(|report| format!("the file would have an error:\n{report}"))?;
        let level = loaded.content.levels.get(&self.level).cloned();
        workshop.draft.save().map_err(|error| error.to_string())?;
        career.content.levels.extend(level.map(|level| (self.level, level)));
        Ok(())
    }

    fn save_and_say(&mut self, ui: &mut Ui, career: &mut Career) -> Option<Go> {
        let is_saved = self.save(career).map_err(|cause| ui.not_saved(cause)).is_ok();
        let key = if is_saved { "panel.saved" } else { "panel.notSaved" };
        self.advice = (say!(ui.text, key), Color::GOLD);
        if is_saved { self.try_out(ui, career) } else { None }
    }

    /// Makes the draft's level the one that is played, if loading would take it.
    fn try_out(&self, ui: &mut Ui, career: &mut Career) -> Option<Go> {
        let loaded = career.tuner.workshop.as_ref().and_then(Workshop::loaded);
        let level = loaded.and_then(|it| it.content.levels.get(&self.level)).cloned();
        ui.sound(if level.is_some() { SoundEffect::MenuMove } else { SoundEffect::Denied });
        career.tuner.experiment =
            Some(level?).filter(|it| *it != career.content.levels[&self.level]);
        Some(Go::Under(Route::Play(self.request())))
    }
}

impl Screen for TunerPanel {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        match input.pressed {
            _ if self.inspector.has_a_dialog() => {}
            Some(Button::Back | Button::TunerPanel) => return Some(Go::Back),
            Some(Button::NextWorld) => {
                let dir = career.tuner.workshop.as_ref()?.draft.dir()?;
                return Some(Go::To(Route::Editor(dir.to_owned(), Some(self.request()))));
            }
            _ => {}
        }
        let tuner = &mut career.tuner;
        let workshop = tuner.workshop.as_mut()?;
        let command = self.inspector.command(input, &ui.devices, &form(workshop, &ui.text))?;
        let is_changed = self.inspector.obey(&command, workshop, None, &ui.text);
        match command {
            Command::Save => return self.save_and_say(ui, career),
            Command::CopyText(words) => return Some(Go::Copy(words)),
            Command::Overlay => tuner.shows_overlay ^= true,
            Command::Zoom(by) => {
                tuner.zoom = (tuner.zoom + 0.5 * by as f32).clamp(1.0, WIDEST_VIEW)
            }
            _ => {}
        }
        self.refresh(ui, career);
        if is_changed { self.try_out(ui, career) } else { None }
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        let rect = Rect::new(4, 4, COVERED + 12, page.area.height() - 8);
        let room = Rect { top: rect.top + 24, ..rect.grown(-7) };
        widgets::panel(rect, page.sprites);
        let heading = say!(text, "panel.heading", level = self.level);
        Label::small(&heading).color(Color::MINT).draw(rect.corner().offset(12, 18), page.sprites);
        let rows = Rect { bottom: room.top + ROWS * PITCH, ..room };
        self.inspector.list.draw_scrolling(rows, true, page);

        let mut top = rows.bottom + 10;
        if career.tuner.workshop.as_ref().is_some_and(|it| it.draft.dir().is_some()) {
            let link = ui.prompt(Button::NextWorld, text.get("panel.editor"));
            let at = Pixel::new(room.left + 5, top - 1);
            Label::small(&link).color(Color::AMBER).draw(at, page.sprites);
            let row = Rect::new(room.left, rows.bottom, room.width(), PITCH);
            page.button(row, Button::NextWorld);
            top += PITCH + 2;
        }
        let advice = Paragraph::new(&self.advice.0, room.width() - 4, 6);
        advice.draw(Pixel::new(room.centre().x, top + 2), self.advice.1, page.sprites);
        top += advice.height().max(2 * PITCH);
        let side = (room.bottom - top - 3).min(room.width());
        if let Some(ground) = &self.ground
            && side > 0
        {
            let frame = Rect::new(room.centre().x - side / 2, top, side, side);
            page.sprites.push(flat_city(ground, frame, &mut page.world.loose));
        }
        self.inspector.draw_dialog(&ui.devices, page);
    }

    fn handle(&mut self, ui: &mut Ui, career: &mut Career, event: ScreenEvent) -> Option<Go> {
        let ScreenEvent::LevelReloaded(request) = event else { return None };
        self.follow_reload(ui, career, request);
        Some(Go::Under(Route::Play(request)))
    }

    fn mood(&self) -> Mood<'_> {
        let input_mode =
            if self.inspector.prompt.is_some() { InputMode::Typing } else { InputMode::Menu };
        Mood { input_mode, ..Mood::default() }
    }
}
