//! The stack of screens, and what is drawn over them all.

use std::path::PathBuf;
use std::sync::Arc;

use super::career::Career;
use super::data::Troubles;
use super::file_kind::FileKind;
use super::input::{
    Button, Controls, Device, Grip, Input, InputMode, Keystroke, Pointer, Shortcut, Spot, point_at,
};
use super::open::OpenScreen;
use super::route::{Go, Route};
use super::screen::ScreenEvent;
use super::session::Session;
use super::signal::Signal;
use super::ui::Ui;
use crate::files::load::{Loaded, Report};
use crate::files::save::Settings;
use crate::rules::content::{Direction, say};
use crate::rules::hometown::Hometown;
use crate::rules::sim::Seat;
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Layers, Rect};
use crate::view::audio::Cue;
use crate::view::ui::{draw_report, widgets};

/// A new screen is wiped in over this long. It takes keys from its first tick.
const WIPE: Ticks = Ticks(18);
const NOTICE: Ticks = Ticks(360);
const THUMBS_DEAD_ZONE: f32 = 0.15;
/// In letters: more than any field holds.
const LONGEST_PASTE: usize = 2000;

pub struct ScreenStack {
    pub controls: Controls,
    session: Session,
    /// Never empty.
    stack: Vec<OpenScreen>,
    wipe_left: Ticks,
    notice_age: Ticks,
    /// The editor, while its pack is being played.
    parked: Option<OpenScreen>,
    /// How much of a dropped map has been read.
    importing: Option<f32>,
    file_request: Option<FileKind>,
    copy_request: Option<String>,
    wants_paste: bool,
    has_quit: bool,
}

impl ScreenStack {
    pub fn new(mut session: Session, first: Route) -> Self {
        let question =
            matches!(first, Route::Title).then(|| session.library.ask_of_lookalikes()).flatten();
        let stack = vec![OpenScreen::open(first, &mut session)];
        log::info!("screen={}", stack[0].name);
        let mut screens = Self {
            controls: Controls::default(),
            session,
            stack,
            wipe_left: Ticks(0),
            notice_age: Ticks(0),
            parked: None,
            importing: None,
            file_request: None,
            copy_request: None,
            wants_paste: false,
            has_quit: false,
        };
        screens.follow(question);
        screens
    }

    /// Plays one tick, and returns the sounds that it made.
    pub fn tick(&mut self) -> Vec<Cue> {
        let input = self.input();
        let players = self.session.ui.players();
        self.wipe_left = self.wipe_left - Ticks(1);
        self.stack.iter_mut().for_each(|open| open.age = open.age + Ticks(1));
        if self.parked.is_some() && input.pressed == Some(Button::TunerPanel) {
            self.follow(Some(Go::To(Route::Title)));
        } else if let [under @ .., top] = &mut self.stack[..] {
            for open in under {
                open.screen.handle(&mut self.session, ScreenEvent::Covered);
            }
            let go = top.screen.tick(&mut self.session, &input, top.age.seconds());
            self.follow(go);
        }
        if let Some(editor) = &mut self.parked {
            editor.screen.handle(&mut self.session, ScreenEvent::Covered);
        }
        if self.session.ui.players() != players {
            self.controls.centre_sticks();
        }
        self.notice_age =
            if self.session.ui.notices.is_empty() { Ticks(0) } else { self.notice_age + Ticks(1) };
        if self.notice_age >= NOTICE {
            self.notice_age = Ticks(0);
            self.session.ui.notices.pop_front();
        }
        std::mem::take(&mut self.session.ui.cues)
    }

    /// The bottom screen, and the top one over it.
    pub fn draw(&self, layers: &mut Layers, blend: f32) {
        for open in self.stack[..1].iter().chain(self.stack[1..].last()) {
            open.draw(&self.session, layers, blend);
        }
        let area = layers.area;
        let sprites = &mut layers.hud;
        let text = &self.session.ui.text;
        if self.wipe_left > Ticks(0) {
            widgets::wipe(area, 1.0 - self.wipe_left.seconds() / WIPE.seconds(), sprites);
        }
        if let Some(share) = self.importing {
            let heading = Label::large(text.get("towns.reading")).color(Color::MINT);
            let room = widgets::dialog(area.centre(), [280, 12], heading, 1.0, sprites);
            widgets::progress(room, share, sprites);
        }
        if let Some(report) = &self.session.library.broken_data {
            let heading = Label::small(text.get("notice.brokenData"));
            draw_report(area, heading.color(Color::DANGER), report, sprites);
        } else if let Some(notice) = self.notice() {
            let heading = Label::small(text.get("notice.heading")).color(Color::GOLD);
            draw_report(area, heading, notice, sprites);
        }
    }

    pub fn feed(&mut self, signal: Signal) {
        let leads_away = matches!(
            signal,
            Signal::DroppedZip(_)
                | Signal::DroppedReplay(_)
                | Signal::Importing(_)
                | Signal::Imported(_)
        );
        if leads_away && self.is_online() {
            self.importing = None;
            return self.session.ui.not_loaded(say!(self.session.ui.text, "room.leaveFirst"));
        }
        let input_mode = self.input_mode();
        let controls = &mut self.controls;
        let Ui { devices, settings, .. } = &mut self.session.ui;
        match signal {
            Signal::Down(switch, typed) => {
                let has_learnt =
                    typed.is_some_and(|typed| settings.key_labels.learn(&switch.name, &typed));
                devices.press(switch, &settings.bindings, input_mode, controls);
                if has_learnt {
                    self.session.ui.save_settings();
                }
            }
            Signal::Up(switch) => devices.release(&switch, controls),
            Signal::Tilt(pad, tilt) => devices.tilt(
                Device::Pad(pad),
                tilt,
                f32::from(settings.dead_zone) / 100.0,
                controls,
            ),
            Signal::Thumb(tilt) => devices.tilt(Device::Touch, tilt, THUMBS_DEAD_ZONE, controls),
            Signal::Tap(pointer) => {
                self.feed(Signal::Mouse(pointer));
                self.session.ui.devices.latest[0] = Device::Touch;
            }
            Signal::Unplugged => {
                self.session.ui.tell(say!(self.session.ui.text, "notice.unplugged"));
                self.interrupt();
            }
            Signal::Mouse(pointer) => {
                if pointer.clicks {
                    devices.latest[0] = Device::Keyboard;
                }
                let clicks = pointer.clicks && pointer.grip != Grip::Other;
                match input_mode {
                    InputMode::Editor | InputMode::Typing => {
                        controls.point(Pointer { clicks, ..pointer })
                    }
                    _ if pointer.clicks && !clicks => controls.tap(Seat::FIRST, Button::Back),
                    InputMode::Level => {}
                    _ => controls.point(Pointer { grip: Grip::None, ..pointer }),
                }
            }
            Signal::Wheel(steps) if input_mode.is_editing() => {
                controls.tap(Seat::FIRST, Button::Shortcut(Shortcut::Wheel(steps)))
            }
            Signal::Wheel(..0) => controls.tap(Seat::FIRST, Button::Move(Direction::Up)),
            Signal::Wheel(_) => controls.tap(Seat::FIRST, Button::Move(Direction::Down)),
            Signal::Typed(Keystroke {
                shortcut: Some('v'), has_control: true, text: None, ..
            }) if input_mode == InputMode::Typing => {
                self.wants_paste = true;
            }
            Signal::Pasted(text) if input_mode == InputMode::Typing => {
                devices.pasted = text.chars().take(LONGEST_PASTE).collect();
                controls.tap(Seat::FIRST, Button::Shortcut(Shortcut::Paste));
            }
            Signal::Typed(keystroke) if input_mode.is_editing() => {
                devices.latest[0] = Device::Keyboard;
                controls.tap(Seat::FIRST, Button::Typed(keystroke));
            }
            Signal::Typed(_) | Signal::Pasted(_) => {}
            Signal::Composing(text) => devices.composing = text,
            Signal::DroppedZip(path) => {
                let go = self.session.library.open_zip(&mut self.session.ui, &path);
                self.follow(go);
            }
            Signal::DroppedReplay(path) => {
                let go = self.session.library.career.watch(&mut self.session.ui, &path);
                self.follow(go);
            }
            Signal::NotStored(cause) => {
                self.session.ui.tell(say!(self.session.ui.text, "notice.notStored", cause = cause))
            }
            Signal::Overtaken => self.session.library.career.save_progress(&mut self.session.ui),
            Signal::NothingChosen(kind) => {
                let Session { ui, library } = &mut self.session;
                ui.tell(kind.advice(&ui.text, library.career.launch.source()));
            }
            Signal::Copied(is_copied) => {
                let go = self.send(self.stack.len() - 1, ScreenEvent::Copied(is_copied));
                self.follow(go);
            }
            Signal::Blur => self.interrupt(),
            Signal::Importing(share) => self.importing = Some(share),
            Signal::Imported(town) => {
                self.importing = None;
                match *town {
                    Ok(town) => self.take_town(town),
                    Err(cause) => self.session.ui.not_loaded(cause),
                }
            }
            Signal::Fullscreen(is_on) => {
                settings.fullscreen = is_on;
                self.session.ui.save_settings();
            }
        }
    }

    /// Takes in the data as it has just been saved. A level starts again on the same seed. The
    /// editor watches its own pack.
    pub fn reload(&mut self, loaded: Result<(Loaded, Troubles), Report>) {
        if self.session.career().tuner.is_editing {
            return;
        }
        log::info!("reload={}", if loaded.is_ok() { "ok" } else { "failed" });
        let (loaded, troubles) = match loaded {
            Ok(loaded) => loaded,
            Err(report) => {
                self.session.library.broken_data = Some(report.to_string());
                return;
            }
        };
        let Session { ui, library } = &mut self.session;
        let has_other_owners = !loaded.identity.has_the_owners_of(&library.career.identity);
        let old = library.take_data(ui, loaded);
        library.tell_of(ui, troubles);
        let go = match self.send(0, ScreenEvent::Reloaded(&old)) {
            // A game of one pack's level must not be won in another's.
            Some(Go::To(Route::Play(request))) if has_other_owners && request.world().is_some() => {
                Some(Go::To(Route::Title))
            }
            again @ Some(Go::To(Route::Play(request))) => {
                self.send(self.stack.len() - 1, ScreenEvent::LevelReloaded(request)).or(again)
            }
            other => other,
        };
        self.follow(go);
    }

    pub fn screen(&self) -> &'static str {
        self.top().name
    }

    /// The one that is showing.
    pub fn notice(&self) -> Option<&str> {
        self.session.ui.notices.front().map(String::as_str)
    }

    /// What the mouse can point at, in a picture of this size.
    pub fn spots(&self, area: Rect) -> Vec<Spot> {
        self.top().draw(&self.session, &mut Layers::new(area), 1.0).0
    }

    /// What the rows, cards and buttons among those say, each with where it is.
    pub fn captions(&self, area: Rect) -> Vec<(String, Rect)> {
        self.top().draw(&self.session, &mut Layers::new(area), 1.0).1
    }

    pub fn input_mode(&self) -> InputMode {
        self.top().screen.mood().input_mode
    }

    /// How fast ticks should come, in percent.
    pub fn speed(&self) -> u8 {
        self.top().screen.mood().speed
    }

    pub fn is_online(&self) -> bool {
        self.stack[0].screen.mood().is_online
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn career(&self) -> &Career {
        self.session.career()
    }

    pub fn settings(&self) -> &Settings {
        &self.session.ui.settings
    }

    /// The score that should be playing, and whether it should be muffled.
    pub fn music(&self) -> (Option<&str>, bool) {
        (self.stack[0].screen.mood().music, self.top().screen.mood().muffles_music)
    }

    pub fn music_layers(&self) -> u8 {
        self.stack[0].screen.mood().music_layers
    }

    /// What a screen has asked the file dialog for, since this was last called.
    pub fn take_file_request(&mut self) -> Option<FileKind> {
        self.file_request.take()
    }

    /// What a screen has asked to put on the clipboard, since this was last called.
    pub fn take_copy_request(&mut self) -> Option<String> {
        self.copy_request.take()
    }

    /// Whether the keys have asked for the clipboard's text, since this was last called.
    pub fn take_paste_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_paste)
    }

    /// In a page, the files that have been made for the player since this was last called.
    pub fn take_downloads(&mut self) -> Vec<PathBuf> {
        std::mem::take(&mut self.session.ui.downloads)
    }

    /// Call it before the program ends, or whenever it may be ended without notice.
    pub fn close(&mut self) {
        self.send(0, ScreenEvent::Closing);
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn top(&self) -> &OpenScreen {
        &self.stack[self.stack.len() - 1]
    }

    /// To the screen at this height.
    fn send(&mut self, height: usize, event: ScreenEvent) -> Option<Go> {
        self.stack[height].screen.handle(&mut self.session, event)
    }

    /// The editor takes it as a level, and anywhere else it is played.
    fn take_town(&mut self, town: Hometown) {
        let city = Arc::new(town.city.clone());
        let route = self.session.library.career.adopt(&mut self.session.ui, town);
        let answer = self.send(0, ScreenEvent::TownImported(&city));
        self.follow(answer.or(Some(Go::To(route))));
    }

    fn input(&mut self) -> Input {
        let is_in_a_level = self.input_mode() == InputMode::Level;
        let mut input = if is_in_a_level { self.controls.take_all() } else { self.controls.take() };
        if let Some(pointer) = input.pointer {
            point_at(&self.spots(pointer.area), &mut input);
        }
        input
    }

    fn interrupt(&mut self) {
        self.session.ui.devices.release_all(&mut self.controls);
        let go = self.send(self.stack.len() - 1, ScreenEvent::Blurred);
        self.follow(go);
    }

    /// Gives the screens that were there.
    fn replace_all(&mut self, route: Route) -> Vec<OpenScreen> {
        let keeps_experiment = match route {
            Route::Play(request) => self.session.career().experiment(request).is_some(),
            Route::Editor(..) => true,
            _ => false,
        };
        if !keeps_experiment {
            self.session.library.career.tuner.forget();
        }
        self.close();
        self.session.library.give_media_back();
        self.wipe_left = WIPE;
        std::mem::replace(&mut self.stack, vec![OpenScreen::open(route, &mut self.session)])
    }

    fn follow(&mut self, go: Option<Go>) {
        let Some(go) = go else { return };
        let mut changes_screen =
            !matches!(go, Go::Stay | Go::Quit | Go::Under(_) | Go::Choose(_) | Go::Copy(_));
        match go {
            Go::Choose(kind) => self.file_request = Some(kind),
            Go::Copy(words) => self.copy_request = Some(words),
            Go::Stay => {}
            Go::Town(town) => {
                self.stack.truncate(1);
                let before = self.screen();
                self.take_town(*town);
                // A new screen has said so itself.
                changes_screen = self.screen() == before;
            }
            Go::Pick(picks) => {
                self.stack.truncate(1);
                self.send(0, ScreenEvent::Picked(picks));
            }
            Go::Quit => self.has_quit = true,
            Go::Under(route) => self.stack[0] = OpenScreen::open(route, &mut self.session),
            Go::To(Route::Title) if let Some(editor) = self.parked.take() => {
                self.session.library.career.tuner.forget();
                self.stack = vec![editor];
            }
            Go::To(route) => drop(self.replace_all(route)),
            Go::Park(route) => self.parked = self.replace_all(route).pop(),
            Go::Over(route) => self.stack.push(OpenScreen::open(route, &mut self.session)),
            Go::Back => self.stack.truncate((self.stack.len() - 1).max(1)),
        }
        if changes_screen {
            log::info!("screen={}", self.screen());
        }
    }
}
