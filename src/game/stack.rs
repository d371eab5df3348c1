//! The stack of screens, and what is drawn over them all.

use std::sync::Arc;

use super::data::Troubles;
use super::file_kind::FileKind;
use super::input::{
    Button, Controls, Device, Grip, Input, InputMode, Pointer, Shortcut, Spot, point_at,
};
use super::open::OpenScreen;
use super::route::{Go, Route};
use super::session::Session;
use super::signal::Signal;
use crate::files::load::{Loaded, Report};
use crate::files::save::Settings;
use crate::rules::content::{Direction, say};
use crate::rules::sim::Seat;
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Layers, Rect, Sprite};
use crate::view::audio::Cue;
use crate::view::ui::{draw_report, widgets};

/// A new screen is wiped in over this long. It takes keys from its first tick.
const WIPE: Ticks = Ticks(18);
const NOTICE: Ticks = Ticks(360);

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
    has_quit: bool,
}

impl ScreenStack {
    pub fn new(mut session: Session, first: Route) -> Self {
        let question = matches!(first, Route::Title).then(|| session.ask_of_lookalikes()).flatten();
        let stack = vec![OpenScreen::open(first, &mut session)];
        log::info!("screen={}", stack[0].name);
        let (controls, wipe_left, notice_age) = (Controls::default(), Ticks(0), Ticks(0));
        let mut screens = Self {
            controls,
            session,
            stack,
            wipe_left,
            notice_age,
            parked: None,
            importing: None,
            file_request: None,
            has_quit: false,
        };
        screens.follow(question);
        screens
    }

    /// Plays one tick, and returns the sounds that it made.
    pub fn tick(&mut self) -> Vec<Cue> {
        let (input, players) = (self.input(), self.session.players());
        self.wipe_left = self.wipe_left - Ticks(1);
        self.stack.iter_mut().for_each(|open| open.age = open.age + Ticks(1));
        if self.parked.is_some() && input.pressed == Some(Button::TunerPanel) {
            self.follow(Some(Go::To(Route::Title)));
        } else if let [under @ .., top] = &mut self.stack[..] {
            under.iter_mut().for_each(|open| open.screen.wait(&mut self.session));
            let go = top.screen.tick(&mut self.session, &input, top.age.seconds());
            self.follow(go);
        }
        if let Some(editor) = &mut self.parked {
            editor.screen.wait(&mut self.session);
        }
        if self.session.players() != players {
            self.controls.centre_sticks();
        }
        self.notice_age =
            if self.session.notices.is_empty() { Ticks(0) } else { self.notice_age + Ticks(1) };
        if self.notice_age >= NOTICE {
            self.notice_age = Ticks(0);
            self.session.notices.pop_front();
        }
        std::mem::take(&mut self.session.cues)
    }

    /// The bottom screen, and the top one over it.
    pub fn draw(&self, layers: &mut Layers, blend: f32) {
        for open in self.stack[..1].iter().chain(self.stack[1..].last()) {
            open.draw(&self.session, layers, blend);
        }
        let (area, sprites, text) = (layers.area, &mut layers.hud, self.session.text());
        if self.wipe_left > Ticks(0) {
            widgets::wipe(area, 1.0 - self.wipe_left.seconds() / WIPE.seconds(), sprites);
        }
        if let Some(share) = self.importing {
            let heading = Label::large(text.get("towns.reading")).color(Color::MINT);
            let room = widgets::dialog(area.centre(), [280, 12], heading, 1.0, sprites);
            sprites.push(Sprite::block(room, Color::INK));
            sprites.extend(widgets::bar(
                Rect { right: room.left + (room.width() as f32 * share) as i32, ..room },
                Color::GOLD,
            ));
        }
        if let Some(report) = &self.session.broken_data {
            let heading = Label::small(text.get("notice.brokenData"));
            draw_report(area, heading.color(Color::DANGER), report, sprites);
        } else if let Some(notice) = self.notice() {
            draw_report(
                area,
                Label::small(text.get("notice.heading")).color(Color::GOLD),
                notice,
                sprites,
            );
        }
    }

    pub fn feed(&mut self, signal: Signal) {
        let (input_mode, controls) = (self.input_mode(), &mut self.controls);
        let Session { devices, settings, .. } = &mut self.session;
        match signal {
            Signal::Down(switch, typed) => {
                let has_learnt =
                    typed.is_some_and(|typed| settings.key_labels.learn(&switch.name, &typed));
                devices.press(switch, &settings.bindings, input_mode, controls);
                if has_learnt {
                    self.session.save_settings();
                }
            }
            Signal::Up(switch) => devices.release(&switch, controls),
            Signal::Tilt(pad, tilt) => {
                devices.tilt(pad, tilt, f32::from(settings.dead_zone) / 100.0, controls)
            }
            Signal::Unplugged => {
                self.session.tell(say!(self.session.text(), "notice.unplugged"));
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
            Signal::Wheel(steps) => controls.tap(
                Seat::FIRST,
                Button::Move(if steps < 0 { Direction::Up } else { Direction::Down }),
            ),
            Signal::Typed(keystroke) if input_mode.is_editing() => {
                devices.latest[0] = Device::Keyboard;
                controls.tap(Seat::FIRST, Button::Typed(keystroke));
            }
            Signal::Typed(_) => {}
            Signal::Composing(text) => devices.composing = text,
            Signal::DroppedZip(path) => {
                let go = self.session.install(&path);
                self.follow(go);
            }
            Signal::NothingChosen(kind) => {
                self.session.tell(kind.advice(self.session.text(), self.session.launch.source()))
            }
            Signal::Blur => self.interrupt(),
            Signal::Importing(share) => self.importing = Some(share),
            Signal::Imported(town) => {
                self.importing = None;
                match *town {
                    Ok(town) => {
                        let city = Arc::new(town.city.clone());
                        let route = self.session.adopt(town);
                        let is_taken = self.stack[0].screen.takes_town(&mut self.session, &city);
                        self.follow((!is_taken).then_some(Go::To(route)));
                    }
                    Err(cause) => self.session.tell(say!(
                        self.session.text(),
                        "notice.notLoaded",
                        cause = cause
                    )),
                }
            }
            Signal::Fullscreen(is_on) => {
                settings.fullscreen = is_on;
                self.session.save_settings();
            }
        }
    }

    /// Takes in the data as it has just been saved. A level starts again on the same seed. The
    /// editor watches its own pack.
    pub fn reload(&mut self, loaded: Result<(Loaded, Troubles), Report>) {
        if self.session.is_editing {
            return;
        }
        log::info!("reload={}", if loaded.is_ok() { "ok" } else { "failed" });
        let (loaded, troubles) = match loaded {
            Ok(loaded) => loaded,
            Err(report) => {
                self.session.broken_data = Some(report.to_string());
                return;
            }
        };
        let has_other_owners = !loaded.identity.has_the_owners_of(&self.session.identity);
        let old = self.session.take_data(loaded);
        self.session.tell_of(troubles);
        match self.stack[0].screen.on_reload(&old, &self.session) {
            // A game of one pack's level must not be won in another's.
            Some(Route::Play(visit)) if has_other_owners && visit.world().is_some() => {
                self.follow(Some(Go::To(Route::Title)))
            }
            // The panel stays open over the new city.
            Some(Route::Play(visit)) if self.top().screen.outlives_reload() => {
                self.follow(Some(Go::Under(Route::Play(visit))));
                self.stack[1].screen.revisit(&mut self.session, visit);
            }
            route => self.follow(route.map(Go::To)),
        }
    }

    pub fn screen(&self) -> &'static str {
        self.top().name
    }

    /// The one that is showing.
    pub fn notice(&self) -> Option<&str> {
        self.session.notices.front().map(String::as_str)
    }

    /// What the mouse can point at, in a picture of this size.
    pub fn spots(&self, area: Rect) -> Vec<Spot> {
        self.top().draw(&self.session, &mut Layers::new(area), 1.0)
    }

    pub fn input_mode(&self) -> InputMode {
        self.top().screen.input_mode()
    }

    /// How fast ticks should come, in percent.
    pub fn speed(&self) -> u8 {
        self.top().screen.speed()
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn settings(&self) -> &Settings {
        &self.session.settings
    }

    /// The score that should be playing, and whether it should be muffled.
    pub fn music(&self) -> (Option<&str>, bool) {
        (self.stack[0].screen.music(), self.top().screen.muffles_music())
    }

    pub fn music_layers(&self) -> u8 {
        self.stack[0].screen.music_layers()
    }

    /// What a screen has asked the file dialog for, since this was last called.
    pub fn take_file_request(&mut self) -> Option<FileKind> {
        self.file_request.take()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn top(&self) -> &OpenScreen {
        &self.stack[self.stack.len() - 1]
    }

    fn input(&mut self) -> Input {
        let mut input = self.controls.take();
        if let Some(pointer) = input.pointer {
            point_at(&self.spots(pointer.area), &mut input);
        }
        input
    }

    fn interrupt(&mut self) {
        self.session.devices.release_all(&mut self.controls);
        let go = self.stack.last_mut().and_then(|top| top.screen.on_blur(&self.session));
        self.follow(go);
    }

    /// Gives the screens that were there.
    fn replace_all(&mut self, route: Route) -> Vec<OpenScreen> {
        let keeps_experiment = match route {
            Route::Play(visit) => self.session.experiment(visit).is_some(),
            Route::Editor(..) => true,
            _ => false,
        };
        if !keeps_experiment {
            self.session.tuner.forget();
        }
        self.wipe_left = WIPE;
        std::mem::replace(&mut self.stack, vec![OpenScreen::open(route, &mut self.session)])
    }

    fn follow(&mut self, go: Option<Go>) {
        let Some(go) = go else { return };
        let changes_screen = !matches!(go, Go::Quit | Go::Under(_) | Go::Choose(_));
        match go {
            Go::Choose(kind) => self.file_request = Some(kind),
            Go::Quit => self.has_quit = true,
            Go::Under(route) => self.stack[0] = OpenScreen::open(route, &mut self.session),
            Go::To(Route::Title) if let Some(editor) = self.parked.take() => {
                self.session.tuner.forget();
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
