//! The window's loop.
//!
//! ggez opens the window and draws. The loop is our own, because `ggez::event::run` spins
//! between frames, hangs on a hidden window, and forgets errors.

use std::mem::replace;

use ggez::Context;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::{PhysicalPosition, PhysicalSize};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::ModifiersState;
use ggez::winit::window::{Fullscreen, WindowId};

use super::args::Args;
use super::batch::BatchJob;
use super::clipboard::Clipboard;
use super::display::Display;
use super::gamepad::Gamepads;
use super::importer::Importer;
use super::mouse::Mouse;
use super::presence::{Platform, Presence};
use super::speaker::{Speaker, System};
use super::watcher::Watcher;
use super::{keyboard, opening};
use crate::app::cli::Failure;
use crate::app::shell::pace::Pace;
use crate::game::input::InputMode;
use crate::game::{ScreenStack, Signal};
use crate::platform::clock::Moment;
use crate::platform::jobs;

struct Window {
    context: Context,
    display: Display,
    screens: ScreenStack,
    speaker: Option<Speaker>,
    gamepads: Gamepads,
    mouse: Mouse,
    modifiers: ModifiersState,
    /// The settings that the window last followed.
    is_fullscreen: bool,
    scale: u8,
    shows_cursor: bool,
    allows_ime: bool,
    watcher: Watcher,
    importer: Importer,
    clipboard: Clipboard,
    job: Option<BatchJob>,
    pace: Pace,
    presence: Presence,
    /// Set when the loop is to end.
    ending: Option<Result<(), Failure>>,
}

/// Until the job is done, or with none until the player quits.
pub(super) fn run(
    screens: ScreenStack,
    args: &Args,
    job: Option<BatchJob>,
    watcher: Watcher,
) -> Result<(), Failure> {
    jobs::spawn(crate::view::iso::decode_shared);
    let (context, events) =
        opening::open(args.window, screens.settings().window_scale, job.is_none())?;
    let platform = Platform::of(context.gfx.window());
    let mut window = Window {
        display: Display::new(&context.gfx),
        speaker: (job.is_none() && !args.mute).then(|| Speaker::open(System, Moment::now())),
        gamepads: Gamepads::open(),
        mouse: Mouse::default(),
        modifiers: ModifiersState::empty(),
        // `--window` stands until the player asks for something else.
        is_fullscreen: args.window.is_some() && screens.settings().fullscreen,
        scale: screens.settings().window_scale,
        shows_cursor: true,
        allows_ime: false,
        pace: Pace::new(args.fps.unwrap_or_else(|| usual_rate(&context)), Moment::now()),
        context,
        screens,
        watcher,
        importer: Importer::default(),
        clipboard: Clipboard::default(),
        job,
        presence: Presence::new(platform),
        ending: None,
    };
    if window.job.is_none() && args.window.is_none() {
        window.resize();
    }
    events
        .run_app(&mut window)
        .map_err(|error| Failure::Run(format!("the window failed: {error}")))?;
    window.screens.close();
    window.ending.unwrap_or(Ok(()))
}

/// Vsync does the pacing where it works, so the cap sits just above the fastest monitor's rate.
fn usual_rate(context: &Context) -> u32 {
    let monitors = context.gfx.window().available_monitors();
    let millihertz = monitors.filter_map(|monitor| monitor.refresh_rate_millihertz());
    millihertz.fold(60_000, u32::max) / 1000 + 2
}

impl Window {
    /// Says whether the run is over.
    fn frame(&mut self) -> Result<bool, Failure> {
        if let Some(job) = &mut self.job {
            return Ok(self.presence.has_surface()
                && job.frame(&mut self.screens, &mut self.display, &mut self.context.gfx)?);
        }
        let signals = self.gamepads.signals(self.presence.is_left());
        self.feed(signals);
        if let Some(loaded) = self.watcher.news().last() {
            self.screens.reload(loaded);
        }
        self.importer.update(&mut self.screens, self.context.gfx.window());
        for _ in 0..self.pace.begin_frame(Moment::now(), self.screens.speed()) {
            let cues = self.screens.tick();
            if let Some(line) = self.speaker.as_mut().and_then(|it| it.line(Moment::now())) {
                line.play(cues, &self.screens);
            }
        }
        self.clipboard.update(&mut self.screens);
        self.follow_settings();
        self.follow_text_field();
        if self.presence.is_seen() {
            if self.presence.begin_frame(Moment::now()) {
                self.context.gfx.window().pre_present_notify();
                self.context.gfx.window().request_redraw();
            }
            self.display.show(&mut self.context.gfx, &self.screens, self.pace.blend())?;
        }
        Ok(self.screens.has_quit())
    }

    fn feed(&mut self, signals: impl IntoIterator<Item = Signal>) {
        signals.into_iter().for_each(|signal| self.screens.feed(signal));
    }

    fn next_frame(&self) -> Moment {
        self.presence.start_of(self.pace.next_frame)
    }

    /// To the player's scale, or the largest that the screen has room for.
    fn resize(&mut self) {
        let window = self.context.gfx.window();
        let mut id = window.id();
        let size = opening::size_on_screen(window, self.scale);
        // Where the answer is given at once, as on Wayland, no event need follow.
        if let Some(size) = window.request_inner_size(size) {
            let mut event = WindowEvent::Resized(size);
            ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        }
    }

    /// An input method is let in only while a text field is open, as it would swallow other keys.
    fn follow_text_field(&mut self) {
        let is_typing = self.screens.input_mode() == InputMode::Typing;
        if replace(&mut self.allows_ime, is_typing) == is_typing {
            return;
        }
        log::debug!("ime={is_typing}");
        let window = self.context.gfx.window();
        window.set_ime_allowed(is_typing);
        // The field is in the middle of the window, and the candidates go under it.
        let size = window.inner_size();
        window.set_ime_cursor_area(
            PhysicalPosition::new(size.width / 4, size.height * 9 / 20),
            PhysicalSize::new(size.width / 2, size.height / 10),
        );
        self.screens.feed(Signal::Composing(String::new()));
    }

    /// Not through ggez, which would leave full screen at the first size and not the player's own.
    fn follow_settings(&mut self) {
        let window = self.context.gfx.window();
        let settings = self.screens.settings();
        if replace(&mut self.is_fullscreen, settings.fullscreen) != settings.fullscreen {
            window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        let is_in_menu = self.screens.input_mode() != InputMode::Level;
        if replace(&mut self.shows_cursor, is_in_menu) != is_in_menu {
            window.set_cursor_visible(is_in_menu);
        }
        if window.fullscreen().is_none()
            && replace(&mut self.scale, settings.window_scale) != settings.window_scale
        {
            self.resize();
        }
    }
}

impl ApplicationHandler for Window {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        let was_left = self.presence.is_left();
        self.presence.note(&event);
        // ggez's frame must have some area.
        if self.presence.has_area() || !matches!(event, WindowEvent::Resized(_)) {
            ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.ending.get_or_insert(Ok(()));
            }
            _ if self.job.is_some() => {}
            WindowEvent::DroppedFile(path) => self.importer.open(path, &mut self.screens),
            WindowEvent::Focused(has_focus) => {
                log::debug!("focus={has_focus}");
                if self.presence.is_left() && !was_left {
                    self.screens.feed(Signal::Blur);
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Ime(event) => self.feed(keyboard::composed(event)),
            // These are keys that went down for another window, such as Alt+Tab's.
            WindowEvent::KeyboardInput { is_synthetic: true, .. } => {}
            WindowEvent::KeyboardInput { event, .. } if keyboard::toggles_fullscreen(&event) => {
                self.is_fullscreen = self.context.gfx.window().fullscreen().is_some();
                self.screens.feed(Signal::Fullscreen(!self.is_fullscreen));
            }
            WindowEvent::KeyboardInput { event, .. } => {
                self.feed(keyboard::signal(&event));
                self.feed(keyboard::typed(&event, self.modifiers));
            }
            other => {
                let fit = Display::fit(&self.context.gfx, &self.screens);
                let signal = self.mouse.signal(&other, fit);
                self.feed(signal);
            }
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        // A job never advances the pace, so its next frame is always due.
        if self.ending.is_none() && Moment::now() >= self.next_frame() {
            self.ending = match self.frame() {
                Ok(false) => None,
                Ok(true) => Some(Ok(())),
                Err(failure) => Some(Err(failure)),
            };
        }
        if self.ending.is_some() {
            events.exit();
        }
        let is_held_up = self.job.is_some() && !self.presence.has_surface();
        events.set_control_flow(if is_held_up {
            ControlFlow::Wait
        } else {
            ControlFlow::WaitUntil(self.next_frame())
        });
    }
}
