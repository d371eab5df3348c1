//! What the page reports, and the signals that it comes to. `web/src/messages.d.ts` has the other half.

use glam::Vec2;
use serde::Deserialize;

use crate::app::shell::fit::Fit;
use crate::app::shell::typing::{Modifiers, Press, committed};
use crate::app::shell::wheel::Wheel;
use crate::game::Signal;
use crate::game::input::{Device, Grip, Pointer, Switch};

/// In the order of the W3C's standard gamepad, by the names that the desktop saves them under.
const PAD_BUTTONS: [&str; 17] = [
    "South",
    "East",
    "West",
    "North",
    "LeftTrigger",
    "RightTrigger",
    "LeftTrigger2",
    "RightTrigger2",
    "Select",
    "Start",
    "LeftThumb",
    "RightThumb",
    "DPadUp",
    "DPadDown",
    "DPadLeft",
    "DPadRight",
    "Mode",
];

/// Places are in the screen's own pixels, from the picture's corner.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Input {
    /// `text` is what it types, if anything.
    KeyDown {
        code: String,
        text: String,
        modifiers: Modifiers,
    },
    KeyUp {
        code: String,
    },
    Text {
        text: String,
    },
    Pasted {
        text: String,
    },
    Composing {
        text: String,
    },
    /// `buttons` are those that are down, as in a `PointerEvent`.
    Mouse {
        at: [f64; 2],
        buttons: u8,
        clicks: bool,
    },
    Wheel {
        pixels: f32,
    },
    Tap {
        at: [f64; 2],
    },
    Thumb {
        tilt: [f32; 2],
    },
    /// One of the buttons on a touch screen, or a swipe.
    Touch {
        name: String,
    },
    PadButton {
        pad: usize,
        button: usize,
        is_down: bool,
    },
    PadTilt {
        pad: usize,
        tilt: [f32; 2],
    },
    Unplugged,
    Blur,
    Fullscreen {
        is_on: bool,
    },
    Copied {
        is_copied: bool,
    },
    NotStored {
        cause: String,
    },
    NotOpened {
        cause: String,
    },
    Overtaken,
}

impl Input {
    pub(super) fn signals(self, fit: Fit, wheel: &mut Wheel) -> Vec<Signal> {
        let pointer =
            |at, clicks, grip| Pointer { area: fit.area, at: fit.pixel(at), clicks, grip };
        vec![match self {
            Self::KeyDown { code, text, modifiers } => return key_down(&code, &text, modifiers),
            Self::KeyUp { code } => Signal::Up(key(&code)),
            Self::Text { text } => return committed(&text),
            Self::Pasted { text } => Signal::Pasted(text),
            Self::Composing { text } => Signal::Composing(text),
            Self::Mouse { at, buttons, clicks } => {
                let grip = [Grip::None, Grip::Left].get(usize::from(buttons)).copied();
                Signal::Mouse(pointer(at, clicks, grip.unwrap_or(Grip::Other)))
            }
            Self::Wheel { pixels } => return wheel.scroll(pixels).into_iter().collect(),
            Self::Tap { at } => Signal::Tap(pointer(at, true, Grip::None)),
            Self::Thumb { tilt } => Signal::Thumb(Vec2::from(tilt)),
            Self::Touch { name } => {
                let switch = Switch::new(Device::Touch, name);
                return vec![Signal::Down(switch.clone(), None), Signal::Up(switch)];
            }
            Self::PadButton { pad, button, is_down } => {
                let Some(&name) = PAD_BUTTONS.get(button) else { return Vec::new() };
                let switch = Switch::new(Device::Pad(pad), name);
                if is_down { Signal::Down(switch, None) } else { Signal::Up(switch) }
            }
            Self::PadTilt { pad, tilt } => Signal::Tilt(pad, Vec2::from(tilt)),
            Self::Unplugged => Signal::Unplugged,
            Self::Blur => Signal::Blur,
            Self::Fullscreen { is_on } => Signal::Fullscreen(is_on),
            Self::Copied { is_copied } => Signal::Copied(is_copied),
            Self::NotStored { cause } => Signal::NotStored(cause),
            Self::NotOpened { cause } => Signal::Imported(Box::new(Err(cause))),
            Self::Overtaken => Signal::Overtaken,
        }]
    }
}

/// The desktop calls the Meta keys Super.
fn key(code: &str) -> Switch {
    Switch::new(Device::Keyboard, code.replace("Meta", "Super"))
}

/// A browser does not say what is printed on a key, so that is judged from what it types.
fn key_down(code: &str, text: &str, modifiers: Modifiers) -> Vec<Signal> {
    let is_plain = modifiers == Modifiers::default() && !text.is_empty();
    let label = text.to_lowercase().chars().next().filter(|it| !modifiers.alt || it.is_ascii());
    let keystrokes = Press { place: code, label, text, modifiers }.keystrokes();
    let down = Signal::Down(key(code), is_plain.then(|| text.to_lowercase()));
    [down].into_iter().chain(keystrokes.into_iter().map(Signal::Typed)).collect()
}
