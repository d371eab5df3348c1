//! The window and its loop.
//!
//! ggez opens the window and draws. The loop is our own, because `ggez::event::run` spins
//! between frames, hangs on a hidden window, and forgets errors.

use std::panic;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ggez::conf::{Backend, FullscreenType, WindowMode, WindowSetup};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use ggez::winit::window::{Icon, WindowId};
use ggez::{Context, ContextBuilder, GameError};

use super::args::Args;
use super::display::Display;
use super::gamepad::Gamepads;
use super::keyboard;
use super::speaker::Speaker;
use super::watcher::Watcher;
use crate::cli::{self, Failure};
use crate::screens::{Clock, Shell};

/// What the window is opened for.
pub enum Errand {
    Play,
    Screenshot(PathBuf),
    /// Draw this many frames, noting how long each took.
    Time {
        frames: usize,
        taken: Vec<Duration>,
    },
}

struct Window {
    context: Context,
    display: Display,
    shell: Shell,
    speaker: Option<Speaker>,
    gamepads: Gamepads,
    watcher: Option<Watcher>,
    errand: Errand,
    clock: Clock,
    last_frame: Instant,
    next_frame: Instant,
    frame_time: Duration,
    has_focus: bool,
    is_hidden: bool,
    /// Set when the loop is to end.
    ending: Option<Result<(), Failure>>,
}

pub fn run(
    shell: Shell,
    args: &Args,
    errand: Errand,
    watcher: Option<Watcher>,
) -> Result<(), Failure> {
    let is_playing = matches!(errand, Errand::Play);
    let (context, events) = open(args, is_playing)?;
    let millihertz = context
        .gfx
        .window()
        .current_monitor()
        .and_then(|monitor| monitor.refresh_rate_millihertz());
    // Vsync does the pacing where it works, so the cap sits just above the monitor's rate.
    let rate = args.fps.unwrap_or(millihertz.map_or(60, |rate| (rate / 1000).max(60)) + 2);
    let mut window = Window {
        display: Display::new(&context.gfx),
        context,
        shell,
        speaker: (is_playing && !args.mute).then(Speaker::open).flatten(),
        gamepads: Gamepads::open(),
        watcher,
        errand,
        clock: Clock::default(),
        last_frame: Instant::now(),
        next_frame: Instant::now(),
        frame_time: if is_playing { Duration::from_secs(1) / rate } else { Duration::ZERO },
        has_focus: false,
        is_hidden: false,
        ending: None,
    };
    events
        .run_app(&mut window)
        .map_err(|error| Failure::Run(format!("the window failed: {error}")))?;
    window.ending.unwrap_or(Ok(()))
}

fn open(args: &Args, vsync: bool) -> Result<(Context, EventLoop<()>), Failure> {
    let [width, height] = args.window.unwrap_or_default().0.map(|side| side as f32);
    let mut mode = WindowMode::default().dimensions(width, height).resizable(true);
    mode.resize_on_scale_factor_change = true;
    mode.logical_size = (args.window.is_none() && vsync).then_some(LogicalSize::new(width, height));
    let builder = ContextBuilder::new("polterex", "")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("Polterex").vsync(vsync))
        .window_mode(mode);

    // A missing keyboard library panics deep inside winit.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(panic::AssertUnwindSafe(|| builder.build()));
    panic::set_hook(hook);
    const LIBRARIES: &str = "sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1";
    let (context, events) = built
        .map_err(|_| format!("a window library is missing. On Debian or Ubuntu: {LIBRARIES}"))
        .and_then(|built| {
            built.map_err(|error| match error {
                GameError::GraphicsInitializationError => "no Vulkan driver was found (or Metal, or DirectX 12). \
                    On Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers".to_owned(),
                other => format!(
                    "no display could be opened. Run the game on a desktop, with DISPLAY or WAYLAND_DISPLAY set, \
                    or install xvfb and use xvfb-run. On Debian or Ubuntu a desktop also needs: {LIBRARIES}\ncause: {other}"
                ),
            })
        })
        .map_err(Failure::Run)?;
    let icon =
        image::load_from_memory(include_bytes!("../../resources/sprites/ui/window-icon.png")).ok();
    let icon = icon.and_then(|icon| {
        Icon::from_rgba(icon.to_rgba8().into_raw(), icon.width(), icon.height()).ok()
    });
    context.gfx.window().set_window_icon(icon);
    Ok((context, events))
}

impl Window {
    /// Says whether the errand is done.
    fn frame(&mut self) -> Result<bool, Failure> {
        let start = Instant::now();
        let elapsed = start - std::mem::replace(&mut self.last_frame, start);
        self.next_frame = (self.next_frame + self.frame_time).max(start);
        match &mut self.errand {
            Errand::Play => self.play(elapsed),
            Errand::Time { .. } => drop(self.shell.tick()),
            Errand::Screenshot(_) => {}
        }
        let (gfx, failed) = (&mut self.context.gfx, |error: GameError| {
            Failure::Run(format!("drawing failed: {error}"))
        });
        if !self.is_hidden {
            self.display.show(gfx, &self.shell, self.clock.blend()).map_err(failed)?;
        }
        match &mut self.errand {
            Errand::Play => Ok(self.shell.has_quit()),
            Errand::Screenshot(path) => {
                cli::save_picture(&Display::read_back(gfx).map_err(failed)?, &[], path)
                    .map(|()| true)
            }
            Errand::Time { frames, taken } => {
                taken.push(start.elapsed());
                if taken.len() < *frames {
                    return Ok(false);
                }
                taken.sort();
                let millis = |percent: usize| {
                    taken[(taken.len() - 1) * percent / 100].as_secs_f64() * 1000.0
                };
                cli::print_json(&serde_json::json!({"medianMs": millis(50), "p99Ms": millis(99)}))
                    .map(|()| true)
            }
        }
    }

    fn play(&mut self, elapsed: Duration) {
        self.gamepads.feed(&mut self.shell.controls);
        if let Some(loaded) = self.watcher.as_ref().and_then(Watcher::news) {
            self.shell.reload(loaded);
        }
        for _ in 0..self.clock.advance(elapsed) {
            let cues = self.shell.tick();
            if let Some(speaker) = &self.speaker {
                speaker.play(cues, &self.shell);
            }
        }
    }

    fn toggle_fullscreen(&mut self) {
        let is_full = self.context.gfx.window().fullscreen().is_some();
        let wanted = if is_full { FullscreenType::Windowed } else { FullscreenType::Desktop };
        self.context
            .gfx
            .set_fullscreen(wanted)
            .unwrap_or_else(|error| log::warn!("no full screen: {error}"));
    }
}

impl ApplicationHandler for Window {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, events: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.ending.get_or_insert(Ok(()));
                events.exit();
            }
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            // A window that never had the focus has not lost it.
            WindowEvent::Focused(has_focus) => {
                if std::mem::replace(&mut self.has_focus, has_focus)
                    && !has_focus
                    && matches!(self.errand, Errand::Play)
                {
                    self.shell.lose_focus();
                }
            }
            WindowEvent::KeyboardInput { event, .. } if keyboard::toggles_fullscreen(&event) => {
                self.toggle_fullscreen()
            }
            // Synthetic presses are of keys that went down for another window, such as Alt+Tab's.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                keyboard::feed(&event, &mut self.shell.controls)
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.ending.is_none() && Instant::now() >= self.next_frame {
            self.ending = self.frame().map(|is_done| is_done.then_some(())).transpose();
        }
        if self.ending.is_some() {
            events.exit();
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }
}
