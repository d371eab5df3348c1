//! A running game: keys go in, and its log comes out.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::window::desktop::Desktop;

/// Only a game that has hung takes this long over anything.
const PATIENCE: Duration = Duration::from_secs(180);

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Child,
    lines: Receiver<String>,
    /// All that has been read of the log.
    pub log: String,
}

impl<'a> Game<'a> {
    /// Returns once the window is open and has the keyboard.
    pub fn start(desktop: &'a Desktop, flags: &str) -> Self {
        Self::spawn(desktop, &mut desktop.polterex(flags))
    }

    pub fn spawn(desktop: &'a Desktop, polterex: &mut Command) -> Self {
        let mut process = polterex.stderr(Stdio::piped()).spawn().unwrap();
        let (stderr, (sender, lines)) = (BufReader::new(process.stderr.take().unwrap()), channel());
        thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        let mut game = Self { desktop, process, lines, log: String::new() };
        game.wait_for("window=open");
        game.focus();
        game
    }

    /// With no window manager, nothing else gives the window the keyboard.
    pub fn focus(&mut self) {
        self.on_window("windowfocus %1");
        self.wait_for("focus=true");
    }

    /// Runs an xdotool command in which `%1` is the game's window. An empty one gives its id.
    pub fn on_window(&self, command: &str) -> String {
        self.desktop.xdotool(&format!("search --onlyvisible --name ^Polterex$ {command}"))
    }

    /// Sends it the signal with this name.
    pub fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }

    /// Taps each of these keys in turn.
    pub fn press(&self, keys: &str) {
        self.desktop.xdotool(&format!("key {keys}"));
    }

    /// Reads on to the next line that holds `phrase`, and returns the rest of that line.
    #[track_caller]
    pub fn wait_for(&mut self, phrase: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        while let Some(line) = self.next_line(deadline) {
            if let Some((_, rest)) = line.split_once(phrase) {
                return rest.to_owned();
            }
        }
        panic!("the game ended without logging {phrase:?}:\n{}", self.log);
    }

    /// For what the game does by itself, which it may have done before it had the keyboard.
    #[track_caller]
    pub fn wait_until_logged(&mut self, phrase: &str) {
        if !self.log.contains(phrase) {
            self.wait_for(phrase);
        }
    }

    /// Presses a key, and checks which screen comes next.
    #[track_caller]
    pub fn press_for(&mut self, key: &str, screen: &str) {
        self.press(key);
        assert_eq!(self.wait_for("screen="), screen, "after {key}:\n{}", self.log);
    }

    /// Presses Enter on each screen until a level starts, and returns the level's id.
    #[track_caller]
    pub fn enter_level(&mut self) -> String {
        for _ in 0..5 {
            self.press("Return");
            if self.wait_for("screen=") == "play" {
                let (_, rest) = self.log.rsplit_once("level=").unwrap();
                return rest.split_whitespace().next().unwrap().to_owned();
            }
        }
        panic!("Enter does not lead into a level:\n{}", self.log);
    }

    /// Waits for the game to end, and gives its exit status.
    pub fn status(&mut self) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        while self.next_line(deadline).is_some() {}
        self.process.wait().unwrap().code()
    }

    /// `None` once the game has ended.
    #[track_caller]
    fn next_line(&mut self, deadline: Instant) -> Option<String> {
        let line = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        assert!(line != Err(RecvTimeoutError::Timeout), "waited in vain after:\n{}", self.log);
        line.ok().inspect(|line| self.log.extend([line, "\n"]))
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
