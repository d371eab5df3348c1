//! Which sound device to play on: the default one, wherever it moves, or failing that any other.

use std::time::Duration;

use super::faults::Retry;
use crate::platform::clock::Moment;

/// How often the system is asked which device is its default. Windows does not move a stream when
/// that changes, and rodio does not tell of it.
const LOOK_INTERVAL: Duration = Duration::from_secs(1);

/// The system's sound devices.
pub(super) trait Devices {
    /// A stream to one of them.
    type Line;

    /// It differs once another device is the default. It opens nothing, so it is quick.
    fn default_id(&self) -> Option<String>;

    fn open_default(&self) -> Result<Self::Line, String>;

    fn open_any(&self) -> Option<Self::Line>;

    fn has_failed(&self, line: &Self::Line) -> bool;
}

pub(super) struct Output<D: Devices> {
    devices: D,
    line: Option<D::Line>,
    /// As it was at the last look.
    default_id: Option<String>,
    next_look: Moment,
    /// When to try the default device again. There is none while the line leads to it.
    retry: Option<Retry>,
}

impl<D: Devices> Output<D> {
    pub(super) fn open(devices: D, now: Moment) -> Self {
        let mut output = Self {
            default_id: devices.default_id(),
            devices,
            line: None,
            next_look: now + LOOK_INTERVAL,
            retry: Some(Retry::starting(now)),
        };
        if let Err(cause) = output.connect() {
            log::warn!("no sound device, so playing in silence until one is found ({cause})");
        }
        output
    }

    /// The line to play on at this moment, if there is any.
    pub(super) fn line(&mut self, now: Moment) -> Option<&mut D::Line> {
        if self.line.take_if(|line| self.devices.has_failed(line)).is_some() {
            log::warn!("the sound device has gone, so playing in silence until one is found");
            self.retry = Some(Retry::starting(now));
        }
        let has_changed = self.default_has_changed(now);
        if has_changed {
            self.retry = Some(Retry::starting(now));
        }
        let is_due = self.retry.as_mut().is_some_and(|retry| retry.is_due(now));
        if (has_changed || is_due)
            && let Err(cause) = self.connect()
        {
            log::debug!("sound: {cause}");
        }
        self.line.as_mut()
    }

    fn default_has_changed(&mut self, now: Moment) -> bool {
        if now < self.next_look {
            return false;
        }
        self.next_look = now + LOOK_INTERVAL;
        let before = std::mem::replace(&mut self.default_id, self.devices.default_id());
        before != self.default_id
    }

    /// A line that works is kept until the default one has opened. It fails only if that leaves none.
    fn connect(&mut self) -> Result<(), String> {
        match self.devices.open_default() {
            Ok(line) => {
                log::debug!("sound=default");
                self.line = Some(line);
                self.retry = None;
            }
            Err(cause) if self.line.is_none() => {
                self.line = Some(self.devices.open_any().ok_or(cause)?);
            }
            Err(_) => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    struct Machine {
        default: Cell<Option<&'static str>>,
        working: RefCell<Vec<&'static str>>,
        /// How often the default device has been opened, or tried.
        tries: Cell<u32>,
    }

    impl Machine {
        fn set(&self, default: Option<&'static str>, working: &[&'static str]) {
            self.default.set(default);
            self.working.replace(working.to_vec());
        }
    }

    impl Devices for &Machine {
        type Line = &'static str;

        fn default_id(&self) -> Option<String> {
            self.default.get().map(String::from)
        }

        fn open_default(&self) -> Result<Self::Line, String> {
            self.tries.set(self.tries.get() + 1);
            match self.default.get() {
                Some(name) if !self.has_failed(&name) => Ok(name),
                _ => Err("it is not there".into()),
            }
        }

        fn open_any(&self) -> Option<Self::Line> {
            self.working.borrow().first().copied()
        }

        fn has_failed(&self, line: &Self::Line) -> bool {
            !self.working.borrow().contains(line)
        }
    }

    /// A game that is running on a machine, by a clock of its own.
    struct Game<'a> {
        output: Output<&'a Machine>,
        now: Moment,
    }

    impl<'a> Game<'a> {
        fn start(machine: &'a Machine) -> Self {
            let now = Moment::now();
            Self { output: Output::open(machine, now), now }
        }

        fn device_after(&mut self, seconds: u32) -> Option<&'static str> {
            for _ in 0..seconds * 50 {
                self.now += Duration::from_millis(20);
                self.output.line(self.now);
            }
            self.output.line(self.now).copied()
        }
    }

    #[test]
    fn sound_moves_to_headphones_and_back_and_is_otherwise_left_alone() {
        let machine = Machine::default();
        machine.set(Some("speakers"), &["speakers"]);
        let mut game = Game::start(&machine);
        assert_eq!(game.device_after(100), Some("speakers"));
        machine.set(Some("headphones"), &["speakers", "headphones"]);
        assert_eq!(game.device_after(1), Some("headphones"));
        machine.set(Some("speakers"), &["speakers"]);
        assert_eq!(game.device_after(1), Some("speakers"));
        assert_eq!(game.device_after(100), Some("speakers"));
        assert_eq!(machine.tries.get(), 3);
    }

    #[test]
    fn a_device_that_is_missing_at_launch_is_used_once_it_becomes_the_default() {
        let machine = Machine::default();
        let mut game = Game::start(&machine);
        assert_eq!(game.device_after(100), None);
        machine.set(Some("headphones"), &["headphones"]);
        assert_eq!(game.device_after(1), Some("headphones"));
    }

    /// As under ALSA, where the default has one name whatever is behind it.
    #[test]
    fn a_default_that_does_not_open_is_tried_less_and_less_often_until_it_does() {
        let machine = Machine::default();
        machine.set(Some("default"), &[]);
        let mut game = Game::start(&machine);
        assert_eq!(game.device_after(100), None);
        assert_eq!(machine.tries.get(), 8);
        machine.set(Some("default"), &["monitor"]);
        assert_eq!(game.device_after(30), Some("monitor"));
        machine.set(Some("default"), &["monitor", "default"]);
        assert_eq!(game.device_after(30), Some("default"));
    }

    #[test]
    fn the_old_device_plays_on_until_the_new_default_is_ready() {
        let machine = Machine::default();
        machine.set(Some("speakers"), &["monitor", "speakers"]);
        let mut game = Game::start(&machine);
        machine.set(Some("headset"), &["monitor", "speakers"]);
        assert_eq!(game.device_after(2), Some("speakers"));
        machine.set(Some("headset"), &["monitor", "speakers", "headset"]);
        assert_eq!(game.device_after(2), Some("headset"));
    }

    #[test]
    fn a_device_that_goes_and_comes_back_is_opened_again() {
        let machine = Machine::default();
        machine.set(Some("default"), &["default"]);
        let mut game = Game::start(&machine);
        machine.set(Some("default"), &[]);
        assert_eq!(game.device_after(2), None);
        machine.set(Some("default"), &["default"]);
        assert_eq!(game.device_after(2), Some("default"));
    }
}
