//! Opens the window, or says what this machine lacks.

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::{Icon, Window};
use ggez::{Context, ContextBuilder, GameError};

use super::args::WindowSize;
use crate::app::cli::Failure;
use crate::app::shell::fit::{NOMINAL, SMALLEST, scale_within};
use crate::files::panics::catch_panic;

const LIBRARIES: &str =
    "On Debian or Ubuntu: sudo apt install libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6";
const DISPLAY: &str = "Run the game on a desktop, where DISPLAY or WAYLAND_DISPLAY is set.\n\
    For a machine with no screen, install Xvfb (sudo apt install xvfb xauth) and use xvfb-run.";
const DRIVER: &str = "On Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers\n\
    They include a software driver, so no graphics card is needed.";

/// A window that is not for playing has no vsync, and ignores the desktop's scaling.
pub(super) fn open(
    size: Option<WindowSize>,
    scale: u8,
    is_for_playing: bool,
) -> Result<(Context, EventLoop<()>), Failure> {
    let [least_width, least_height] = if is_for_playing { SMALLEST } else { [1.0; 2] };
    let [width, height] = size.unwrap_or_default().0.map(|side| side as f32);
    let longest = WindowSize::LONGEST as f32;
    let mode = WindowMode {
        resizable: true,
        resize_on_scale_factor_change: true,
        logical_size: (size.is_none() && is_for_playing).then_some(scaled(scale)),
        ..WindowMode::default()
            .dimensions(width.max(least_width), height.max(least_height))
            .min_dimensions(least_width, least_height)
            .max_dimensions(longest, longest)
    };
    let builder = ContextBuilder::new("polterex", "")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("Polterex").vsync(is_for_playing))
        .window_mode(mode);

    // A missing keyboard library panics deep inside winit.
    let (context, events) = catch_panic(|| builder.build())
        .map_err(|cause| advise(&format!("the window could not be opened: {cause}"), LIBRARIES))?
        .map_err(explain)?;
    context.gfx.window().set_window_icon(icon());
    log::info!("window=open");
    Ok((context, events))
}

/// Wayland may not yet say which screen a new window is on, and then the first will do.
pub(super) fn size_on_screen(window: &Window, scale: u8) -> LogicalSize<f32> {
    let screen = window.current_monitor().or_else(|| window.available_monitors().next());
    let room = screen.map(|it| it.size().to_logical::<u32>(it.scale_factor()));
    scaled(room.map_or(scale, |room| scale_within(scale, room.into())))
}

fn scaled(scale: u8) -> LogicalSize<f32> {
    NOMINAL.map(|side| side * u32::from(scale)).into()
}

fn explain(error: GameError) -> Failure {
    match error {
        GameError::GraphicsInitializationError => {
            advise("no graphics driver was found for Vulkan, Metal or DirectX 12", DRIVER)
        }
        GameError::EventLoopError(error) => {
            // winit puts a place in its own source before the cause.
            let text = error.to_string();
            let cause = text.split_once(": ").map_or(&*text, |(_, cause)| cause);
            let advice = if cause.contains("librar") { LIBRARIES } else { DISPLAY };
            advise(&format!("no display could be opened: {cause}"), advice)
        }
        other => Failure::Run(format!("the window could not be opened: {other}")),
    }
}

/// Only Linux leaves these parts to be installed.
fn advise(cause: &str, advice: &str) -> Failure {
    let is_linux = cfg!(target_os = "linux");
    Failure::Run(if is_linux { format!("{cause}\n{advice}") } else { cause.to_owned() })
}

fn icon() -> Option<Icon> {
    let file = include_bytes!("../../../resources/sprites/ui/window-icon.png");
    let picture = image::load_from_memory(file).ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}
