//! Whether the window can be seen and has the player's attention, from what each platform says.
//!
//! ggez waits for a surface to draw on without reading events, so a frame that is begun on a
//! window with none never ends.

use std::time::Duration;

use ggez::winit::event::WindowEvent;
use ggez::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use ggez::winit::window::Window;

use crate::platform::clock::Moment;

/// A compositor that has not asked for a frame in this long has hidden the window.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Platform {
    /// A covered window has no surface, and a new one counts as covered until an event says not.
    MacOs,
    /// It says nothing of hiding a window, but stops asking for frames, and would not take one.
    Wayland,
    Other,
}

impl Platform {
    pub(super) fn of(window: &Window) -> Self {
        match window.window_handle().map(|it| it.as_raw()) {
            Ok(RawWindowHandle::AppKit(_)) => Self::MacOs,
            Ok(RawWindowHandle::Wayland(_)) => Self::Wayland,
            _ => Self::Other,
        }
    }
}

pub(super) struct Presence {
    platform: Platform,
    is_covered: bool,
    /// The only word that Windows gives of minimising.
    has_no_area: bool,
    /// Nothing until it first has the focus, which with no window manager may be never.
    has_focus: Option<bool>,
    /// When the last frame was begun, until Wayland asks for another.
    unanswered: Option<Moment>,
}

impl Presence {
    pub(super) fn new(platform: Platform) -> Self {
        let is_covered = platform == Platform::MacOs;
        Self { platform, is_covered, has_no_area: false, has_focus: None, unanswered: None }
    }

    pub(super) fn note(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Occluded(is_covered) => self.is_covered = is_covered,
            WindowEvent::Resized(size) => self.has_no_area = size.width == 0 || size.height == 0,
            WindowEvent::Focused(has_focus) if has_focus || self.has_focus.is_some() => {
                self.has_focus = Some(has_focus);
            }
            WindowEvent::RedrawRequested => self.unanswered = None,
            _ => {}
        }
    }

    /// Notes that a frame is about to be shown, and says whether to ask for word of the next.
    pub(super) fn begin_frame(&mut self, now: Moment) -> bool {
        self.unanswered = (self.platform == Platform::Wayland).then_some(now);
        self.unanswered.is_some()
    }

    /// When a frame that is `due` may start. It waits a little for that word, so as not to be skipped.
    pub(super) fn start_of(&self, due: Moment) -> Moment {
        self.unanswered.map_or(due, |since| due.max(since + PATIENCE))
    }

    pub(super) fn has_area(&self) -> bool {
        !self.has_no_area
    }

    pub(super) fn has_surface(&self) -> bool {
        self.has_area() && !(self.is_covered && self.platform == Platform::MacOs)
    }

    pub(super) fn is_seen(&self) -> bool {
        self.has_area() && !self.is_covered && self.unanswered.is_none()
    }

    /// Whether the player has gone to another window.
    pub(super) fn is_left(&self) -> bool {
        self.has_focus == Some(false)
    }
}

#[cfg(test)]
mod tests {
    use ggez::winit::event::WindowEvent::{Focused, Occluded, RedrawRequested, Resized};

    use super::*;

    fn after_each<const N: usize>(
        platform: Platform,
        events: [WindowEvent; N],
        ask: fn(&Presence) -> bool,
    ) -> [bool; N] {
        let mut presence = Presence::new(platform);
        events.map(|event| {
            presence.note(&event);
            ask(&presence)
        })
    }

    fn resized(width: u32, height: u32) -> WindowEvent {
        Resized((width, height).into())
    }

    #[test]
    fn on_macos_nothing_is_drawn_until_the_window_is_shown_or_while_it_is_covered() {
        let events =
            [resized(1280, 720), Focused(true), Occluded(false), Occluded(true), Occluded(false)];
        let surfaces = after_each(Platform::MacOs, events, Presence::has_surface);
        assert_eq!(surfaces, [false, false, true, false, true]);
    }

    #[test]
    fn on_windows_nothing_is_drawn_while_the_window_is_minimised() {
        let events = [Focused(true), Focused(false), resized(0, 0), resized(1280, 720)];
        for ask in [Presence::has_surface, Presence::is_seen] {
            assert_eq!(after_each(Platform::Other, events.clone(), ask), [true, true, false, true]);
        }
    }

    #[test]
    fn on_wayland_a_frame_is_drawn_only_when_asked_for_and_the_game_goes_on_without() {
        let mut presence = Presence::new(Platform::Wayland);
        let now = Moment::now();
        let [soon, late] = [16, 500].map(|millis| now + Duration::from_millis(millis));
        presence.note(&resized(1280, 720));
        assert!(presence.is_seen() && presence.begin_frame(now));
        presence.note(&Focused(false));
        assert!(!presence.is_seen());
        assert_eq!([soon, late].map(|due| presence.start_of(due)), [now + PATIENCE, late]);
        presence.note(&RedrawRequested);
        assert!(presence.is_seen() && presence.start_of(soon) == soon);
        assert!(!Presence::new(Platform::Other).begin_frame(now));
    }

    #[test]
    fn on_x11_a_covered_window_is_not_seen_but_can_still_be_timed() {
        let ask = |it: &Presence| it.has_surface() && !it.is_seen();
        let events = [Occluded(true), Occluded(false)];
        assert_eq!(after_each(Platform::Other, events, ask), [true, false]);
    }

    #[test]
    fn a_window_that_never_had_the_focus_has_not_been_left() {
        let events = [false, true, false, true].map(Focused);
        let left = after_each(Platform::Other, events, Presence::is_left);
        assert_eq!(left, [false, false, true, false]);
    }
}
