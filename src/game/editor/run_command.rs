//! What each command does.

use std::sync::Arc;

use super::command::{Command, Tab};
use super::confirmation::Confirmation;
use super::palette::inks;
use super::state::EditorState;
use crate::files::draft::{Address, Draft, Side};
use crate::files::export::{Export, export};
use crate::files::output::Outputs;
use crate::files::proof::{self, Prover};
use crate::game::file_kind::FileKind;
use crate::game::library::Library;
use crate::game::play_request::PlayRequest;
use crate::game::route::{Go, Route};
use crate::game::ui::Ui;
use crate::game::workshop::{Survey, keep_bot_proofs};
use crate::platform::jobs::Job;
use crate::rules::content::city::City;
use crate::rules::content::{CitySource, Level, LevelId, NodeId, say};
use crate::rules::drafting::{resized, starting_near};
use crate::rules::matchplay::Replay;
use crate::view::audio::{MUSICIAN, SoundEffect};

impl EditorState {
    pub(super) fn obey(
        &mut self,
        command: Command,
        ui: &mut Ui,
        library: &mut Library,
    ) -> Option<Go> {
        self.news.clear();
        ui.sound(SoundEffect::MenuMove);
        let text = &ui.text;
        match command {
            Command::Set(_) | Command::Seed(..) | Command::Ask(_) => {
                let drawing = self.map_view.drawing.as_ref();
                self.inspector.obey(&command, &mut self.workshop, drawing, text);
            }
            Command::Open(at, edits) => {
                if !edits.is_empty() {
                    self.workshop.apply(&edits);
                }
                self.forms.push((at, self.inspector.list.cursor));
                self.inspector.list.go_to(0);
            }
            Command::Close => self.inspector.list.go_to(self.forms.pop()?.1),

            Command::Tab(tab) => self.turn_to(tab),
            Command::Level(id) => self.level = id,
            Command::World(id) => self.world = id,
            Command::Stop(id) => {
                self.chart.chosen = Some(id);
                let level = self.workshop.world(self.world).nodes.get(&id).and_then(|it| it.level);
                self.level = level.unwrap_or(self.level);
            }
            Command::Tool(tool) => self.map_view.palette.tool = tool,
            Command::Size(size) => self.map_view.palette.size = size,
            Command::Ink(ink) => self.map_view.palette.ink = ink,
            Command::Group(group) => {
                let palette = &mut self.map_view.palette;
                palette.group = group;
                palette.ink =
                    inks(group, &self.workshop.tuning).first().copied().unwrap_or(palette.ink);
            }
            Command::Flat => self.map_view.is_flat ^= true,
            Command::Zoom(steps) => self.map_view.zoom_out(steps),

            Command::Paint(drawing) => {
                if let Some(file) = self.workshop.draw(self.level, *drawing) {
                    self.news = say!(text, "editor.mapped", file = file);
                }
            }
            Command::Resize(extent) => {
                let drawing = self.map_view.drawing.as_ref()?;
                let paint = Command::Paint(Box::new(resized(drawing, extent)));
                let question = Confirmation::of_resizing(drawing, extent, paint.clone(), text);
                return self.ask_or_obey(question, paint, ui, library);
            }
            Command::Lay(world) => self.workshop.apply(&self.workshop.world_edits(&world)),
            Command::FindTown => return Some(Go::Over(Route::FindPlace)),
            Command::ChooseTown => return Some(Go::Choose(FileKind::Town)),
            Command::AddLevel(beginning) => {
                let seed = library.career.launch.any_seed();
                self.level = self.workshop.add_level(beginning, self.world, seed);
                if self.tab != Tab::World {
                    self.turn_to(Tab::Map);
                }
            }
            Command::RemoveLevel(id) => self.workshop.remove_level(id),
            Command::RemoveEvent(level, index) => {
                let chain = self.workshop.event_chain(level, index);
                let remove = Command::RemoveEventChain(level, index);
                let question = Confirmation::of_removing(&chain, remove.clone(), text);
                return self.ask_or_obey(question, remove, ui, library);
            }
            Command::RemoveEventChain(level, index) => self.workshop.remove_event(level, index),
            Command::MoveEvent { level, from, to } => self.move_event(level, from, to, ui),
            Command::AddWorld => {
                (self.world, self.level) = self.workshop.add_world(library.career.launch.any_seed())
            }
            Command::CopySheets(file, id) => {
                let first = self.workshop.copy_sheets(file, id)?;
                if !self.save(ui) {
                    return None;
                }
                let file = self.workshop.draft.dir()?.join(first);
                self.news = say!(ui.text, "editor.copied", file = file.display());
            }
            Command::Undo => self.retrace(Draft::undo),
            Command::Redo => self.retrace(Draft::redo),
            Command::NextProblem => self.show_next_problem(),
            Command::Bots => {
                if !self.is_sound(ui) {
                    return None;
                }
                self.survey = Some(Survey::start(&library.career.content, self.level, self.seed()));
            }
            Command::Play | Command::PlayFromCursor => {
                return self.play(matches!(command, Command::Play), ui, library);
            }
            Command::Save => _ = self.save(ui),
            Command::Export => self.export(ui),
            Command::Resolve(winner) => self.resolve_clashes(winner, ui),
            Command::SwitchWork => self.switch_work(ui),
            Command::Cancel | Command::Overlay => {}
            Command::Leave => {
                let failure = self.workshop.draft.keep().err();
                let question = failure.map(|it| Confirmation::of_leaving(&it.to_string(), text));
                return self.ask_or_obey(question, Command::LeaveAnyway, ui, library);
            }
            Command::LeaveAnyway => {
                library.stop_editing(ui);
                return Some(Go::To(Route::Title));
            }
        }
        None
    }

    fn ask_or_obey(
        &mut self,
        question: Option<Confirmation>,
        command: Command,
        ui: &mut Ui,
        library: &mut Library,
    ) -> Option<Go> {
        self.confirmation = question;
        if self.confirmation.is_some() { None } else { self.obey(command, ui, library) }
    }

    fn retrace(&mut self, step: fn(&mut Draft)) {
        step(&mut self.workshop.draft);
        self.workshop.look();
        self.forms.retain(|(at, _)| !self.workshop.value(&at.parent()).is_null());
    }

    /// Its form, which is open, goes with it.
    fn move_event(&mut self, level: LevelId, from: usize, to: usize, ui: &mut Ui) {
        let first = from.min(to);
        if !self.workshop.swap_events(level, first) {
            ui.sound(SoundEffect::Denied);
            self.news = say!(ui.text, "editor.unmoved", first = first, second = first + 1);
        } else if let Some((form, _)) = self.forms.last_mut() {
            *form = Address::level(level).key("events").index(to);
        }
    }

    fn resolve_clashes(&mut self, winner: Side, ui: &mut Ui) {
        match self.workshop.draft.resolve_clashes(winner) {
            Ok(kept) if kept.is_empty() => {}
            Ok(kept) => {
                let kept: Vec<_> = kept.iter().map(|path| path.display().to_string()).collect();
                let key = if winner == Side::Mine { "editor.insisted" } else { "editor.yielded" };
                self.news = say!(ui.text, key, files = kept.join(", "));
            }
            Err(error) => ui.not_saved(error),
        }
        self.workshop.look();
    }

    fn switch_work(&mut self, ui: &mut Ui) {
        match self.workshop.draft.switch_work() {
            Ok(()) => self.news = say!(ui.text, "editor.switched"),
            Err(error) => ui.not_saved(error),
        }
        self.workshop.look();
    }

    /// Keeps each that proves its level.
    pub(super) fn take_wins(&mut self, wins: Vec<Replay>, ui: &Ui, library: &Library) {
        for replay in wins {
            let id = replay.level;
            let bytes = replay.to_bytes().ok();
            let own = self.own_levels().contains(&id);
            if let Some(bytes) = bytes
                && own
                && proof::judge(replay, &library.career.content).is_some()
            {
                self.workshop.draft.write(&proof::file_of(id), Some(bytes.into()));
                self.workshop.apply(&[]);
                self.news = say!(ui.text, "editor.proven");
            } else if own {
                self.news = say!(ui.text, "editor.noProof");
            }
        }
    }

    /// Says whether the export has just ended.
    pub(super) fn finish_export(&mut self, ui: &mut Ui) -> bool {
        match Job::finish(&mut self.exporting) {
            None => return false,
            Some(Err(cause)) => {
                self.news.clear();
                ui.not_saved(cause);
            }
            Some(Ok(Export { file, provers, left_out })) => {
                let file = ui.hand_over(&file);
                log::info!("exported={}", file.escape_debug());
                let unproven = provers.values().filter(|it| it.is_none()).count() as u64;
                let key = if unproven == 0 { "editor.exported" } else { "editor.unproven" };
                self.news = say!(ui.text, key, file = file, count = unproven);
                if !left_out.is_empty() {
                    let files = left_out.join(", ");
                    log::info!("left_out={}", files.escape_debug());
                    let list =
                        say!(ui.text, "editor.leftOut", count = left_out.len(), files = files);
                    self.news = format!("{} {list}", self.news);
                }
                self.provers = provers;
                ui.sound(SoundEffect::MenuConfirm);
            }
        }
        true
    }

    fn turn_to(&mut self, tab: Tab) {
        self.tab = tab;
        self.chart.frame_all();
        self.forms.clear();
        self.inspector.list.go_to(0);
    }

    /// The first click goes to the one that is shown, if that is elsewhere.
    fn show_next_problem(&mut self) {
        let problems = self.problems();
        let Some(shown) = problems.get(self.problem % problems.len().max(1)) else { return };
        let other_level = shown.level.filter(|&it| it != self.level);
        match (other_level, shown.at.filter(|&it| it != self.map_view.cursor)) {
            (Some(level), _) => self.level = level,
            (_, Some(tile)) => self.map_view.look_at(tile),
            _ => self.problem += 1,
        }
    }

    fn is_sound(&mut self, ui: &mut Ui) -> bool {
        let is_sound = self.workshop.loaded().is_some();
        if !is_sound {
            ui.sound(SoundEffect::Denied);
            self.news = say!(ui.text, "editor.unsound");
        }
        is_sound
    }

    fn play(&mut self, is_from_the_start: bool, ui: &mut Ui, library: &mut Library) -> Option<Go> {
        if !self.is_sound(ui) {
            return None;
        }
        if self.tab == Tab::World {
            library.career.progress.set_place(self.world, self.chart.chosen.unwrap_or(NodeId(0)));
            return Some(Go::Park(Route::map_of(self.world)));
        }
        let moved = |level: &Level| {
            let drawing = starting_near(self.map_view.drawing.clone()?, self.map_view.cursor);
            let city = City::try_from(drawing).ok()?;
            Some(Level { city: CitySource::Drawn(Arc::new(city)), ..level.clone() })
        };
        let level = library.career.content.levels.get(&self.level)?;
        library.career.tuner.experiment = if is_from_the_start { None } else { moved(level) };
        Some(Go::Park(Route::Play(PlayRequest::by_id(self.level, self.seed()))))
    }

    /// Says whether it did.
    fn save(&mut self, ui: &mut Ui) -> bool {
        let saved = self.workshop.draft.save();
        self.news = match &saved {
            Ok(()) => {
                log::info!("saved");
                let folder = self.workshop.draft.dir().unwrap_or("".as_ref()).display();
                let key = if ui.is_in_a_page { "editor.savedInPage" } else { "editor.saved" };
                say!(ui.text, key, folder = folder)
            }
            Err(error) if self.workshop.draft.clashes().is_empty() => {
                say!(ui.text, "notice.notSaved", cause = error)
            }
            Err(error) => say!(ui.text, "editor.clash", cause = error),
        };
        ui.sound(if saved.is_ok() { SoundEffect::MenuConfirm } else { SoundEffect::Denied });
        saved.is_ok()
    }

    /// The zip goes beside the pack's folder.
    fn export(&mut self, ui: &mut Ui) {
        if self.exporting.is_some() || !self.is_sound(ui) || !self.save(ui) {
            return;
        }
        let below = self.workshop.below.clone();
        let pack = self.workshop.draft.bundle();
        self.news = say!(ui.text, "editor.exporting");
        self.exporting = Some(Job::start(move || {
            let made = export(&below, &pack, None, Outputs::new(pack.storage(), false), MUSICIAN)
                .map_err(|it| it.to_string())?;
            let by_bots = made.provers.iter().filter(|(_, prover)| **prover == Some(Prover::Bot));
            keep_bot_proofs(&made.file, &pack, by_bots.map(|(id, _)| *id))
                .map_err(|it| it.to_string())?;
            Ok(made)
        }));
    }
}
