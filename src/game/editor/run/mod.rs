//! What each command does.

mod painting;
mod playing;
mod saving;

use super::command::{Choice, Command, Tab};
use super::confirmation::Confirmation;
use super::palette::inks;
use super::problems::Fix;
use super::state::EditorState;
use crate::files::draft::{Address, Draft};
use crate::game::file_kind::FileKind;
use crate::game::library::Library;
use crate::game::route::{Go, Route};
use crate::game::ui::Ui;
use crate::game::workshop::Beginning;
use crate::rules::content::{LevelId, say};
use crate::rules::drafting::resized;
use crate::rules::modes::hometown_level;
use crate::view::audio::SoundEffect;

impl EditorState {
    pub(super) fn obey(
        &mut self,
        command: Command,
        ui: &mut Ui,
        library: &mut Library,
    ) -> Option<Go> {
        self.news.clear();
        self.map_view.touch();
        ui.sound(SoundEffect::MenuMove);
        let text = &ui.text;
        let hands = &mut self.map_view.hands;
        let seed = library.career.launch.any_seed();
        match command {
            Command::Choose(Choice::Stamp) => self.show_stamps(ui, &library.career),
            Command::Set(_) | Command::Seed(..) | Command::Ask(_) | Command::Choose(_) => {
                let drawing = self.map_view.drawing.as_ref();
                self.inspector.obey(&command, &mut self.workshop, drawing, text);
            }
            Command::CopyText(words) => return Some(Go::Copy(words)),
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
            Command::ChartTool(tool) => self.chart.tool = tool,
            Command::Tool(tool) => {
                hands.palette.tool = tool;
                hands.carried = None;
                hands.selection = None;
            }
            Command::Size(size) => hands.palette.size = size,
            Command::Ink(ink) => self.load_ink(ink),
            Command::Group(group) => {
                hands.palette.group = group;
                self.load_ink(*inks(group, &self.workshop).first()?);
            }
            Command::Eyedrop => self.eyedrop()?,
            Command::TakeStamp(cutting) => {
                hands.carried = Some(*cutting);
                hands.selection = None;
            }
            Command::KeepStamp(name) => self.keep_stamp(&name, ui, &library.career)?,
            Command::RemoveStamp(file) => {
                painting::stamps(&library.career)?
                    .remove(&file)
                    .unwrap_or_else(|error| ui.not_saved(error));
                self.show_stamps(ui, &library.career);
            }
            Command::Flat => self.map_view.is_flat ^= true,
            Command::Zoom(steps) => self.map_view.zoom_out(steps),

            Command::Paint(drawing) => self.paint(*drawing, ui),
            Command::Move(drawing, place) => {
                hands.selection = Some(place);
                self.paint(*drawing, ui);
            }
            Command::Do(verb) => {
                let next = self.act(verb)?;
                return self.obey(next, ui, library);
            }
            Command::DrawArea(field) => {
                self.area_for = Some(field);
                self.news = say!(text, "editor.drawArea.help");
            }
            Command::Area(corners) => {
                let next = self.name_area(corners, ui)?;
                return self.obey(next, ui, library);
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
            Command::Refuse => {
                self.news = say!(text, format!("chart.{}.refused", <&str>::from(self.chart.tool)));
                ui.sound(SoundEffect::Denied);
            }
            Command::AddTown(city) => {
                let level = hometown_level(&city, &library.career.content);
                return self.obey(Command::AddLevel(Beginning::Town(level.into())), ui, library);
            }
            Command::AddLevel(beginning) => {
                self.level = self.workshop.add_level(beginning, self.world, seed);
                // The other pages are as good a place to go on from.
                self.turn_to(if self.tab == Tab::Pack { Tab::Map } else { self.tab });
            }
            Command::Retype(level, recipe) => {
                let retype = Command::RetypeAnyway(level, recipe);
                let is_drastic = self.workshop.needs_another_city(level, recipe);
                let question =
                    is_drastic.then(|| Confirmation::of_another_city(retype.clone(), text));
                return self.ask_or_obey(question, retype, ui, library);
            }
            Command::RetypeAnyway(level, recipe) => {
                self.workshop.retype(level, recipe, self.seed())
            }
            Command::CopyLevel(id) => self.level = self.workshop.copy_level(id, self.world),
            Command::SwapLevels(one, other) => self.workshop.swap_levels(one, other),
            Command::CopyEvent(level, index) => {
                let place = self.workshop.copy_event(level, index);
                self.forms.last_mut()?.0 = Address::level(level).key("events").index(place);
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
            Command::AddWorld => (self.world, self.level) = self.workshop.add_world(seed),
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
            Command::Fix => match self.problems.fix.take()? {
                Fix::Paint(_, drawing) => self.paint(*drawing, ui),
                Fix::Remedy(remedy) => self.workshop.remedy(remedy, self.seed()),
            },
            Command::Bots => self.survey(ui, library),
            Command::Aim(aim) => self.aim(aim, ui, library),
            Command::Tune(edits) => {
                self.workshop.apply(&edits);
                self.catch_up(ui, library);
                self.survey(ui, library);
            }
            Command::HideBots => {
                self.survey = None;
                self.search = None;
            }
            Command::Watch(replay) => return Some(Go::Park(Route::Defeat(replay))),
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
        self.map_view.hands.selection = None;
        self.forms.retain(|(at, _)| !self.workshop.value(&at.parent()).is_null());
    }

    /// Its form, which is open, goes with it.
    fn move_event(&mut self, level: LevelId, from: usize, to: usize, ui: &mut Ui) {
        let first = from.min(to);
        if !self.workshop.swap_events(level, first) {
            ui.sound(SoundEffect::Denied);
            self.news = say!(ui.text, "editor.unmoved", first = first + 1, second = first + 2);
        } else if let Some((form, _)) = self.forms.last_mut() {
            *form = Address::level(level).key("events").index(to);
        }
    }

    fn turn_to(&mut self, tab: Tab) {
        self.tab = tab;
        self.chart.frame_all();
        self.forms.clear();
        self.area_for = None;
        self.inspector.list.go_to(0);
    }

    /// The first click goes to the one that is shown, if that is elsewhere.
    fn show_next_problem(&mut self) {
        let Some(shown) = self.problems.shown() else { return };
        let other_level = shown.level.filter(|&it| it != self.level);
        let other_world = shown.world.filter(|&it| it != self.world || self.tab != Tab::World);
        match (other_level, other_world, shown.at.filter(|&it| it != self.map_view.cursor)) {
            (Some(level), ..) => self.level = level,
            (_, Some(world), _) => {
                self.world = world;
                self.turn_to(Tab::World);
            }
            (.., Some(tile)) => self.map_view.look_at(tile),
            _ => self.problems.show_next(),
        }
    }

    /// If not, it says that there is an error to fix.
    fn allow(&mut self, is_allowed: bool, ui: &mut Ui) -> bool {
        if !is_allowed {
            ui.sound(SoundEffect::Denied);
            self.news = say!(ui.text, "editor.unsound");
        }
        is_allowed
    }
}
