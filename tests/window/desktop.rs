//! An X server for one test, and a folder holding the classic data and the player's profile.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

const INSTALL: &str = "tools/test installs Xvfb and xdotool";

pub struct Desktop {
    server: Child,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        Self::with_a_screen_of("1024x768")
    }

    pub fn with_a_screen_of(size: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("data")).unwrap();
        for name in ["levels.json", "nodes.json"] {
            let classic = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/classic");
            fs::copy(classic.join(name), folder.path().join("data").join(name)).unwrap();
        }
        // The server picks a free display, and prints its number once it is ready.
        let mut server = Command::new("Xvfb")
            .args(format!("-displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset").split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect(INSTALL);
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let desktop = Self { server, display: format!(":{}", number.trim()), folder };
        assert!(!number.is_empty(), "Xvfb did not start");
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The text of `data/levels.json` with the first `old` replaced.
    #[track_caller]
    pub fn levels_with(&self, old: &str, new: &str) -> String {
        let levels = self.read("data/levels.json");
        assert!(levels.contains(old), "no {old} in:\n{levels}");
        levels.replacen(old, new, 1)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// The game on this display, with these flags. Its window is small, to be quick in software.
    pub fn polterex(&self, flags: &str) -> Command {
        self.polterex_at_its_own_size(&format!("--window 480x270 {flags}"))
    }

    pub fn polterex_at_its_own_size(&self, flags: &str) -> Command {
        self.command(&format!("--data data --profile profile {flags}"))
    }

    pub fn polterex_with_no_data(&self, flags: &str) -> Command {
        self.command(&format!("--window 480x270 {flags}"))
    }

    fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_polterex"));
        command
            .args(["--seed", "7"])
            .args(flags.split_whitespace())
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
            // With no configuration ALSA finds no device, so the tests are silent on any machine.
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .env("RUST_LOG", "polterex=debug");
        command
    }

    /// Gives what it printed.
    #[track_caller]
    pub fn xdotool(&self, line: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(line.split_whitespace()).env("DISPLAY", &self.display).output();
        let output = output.expect(INSTALL);
        assert!(output.status.success(), "xdotool {line}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }
}

impl Drop for Desktop {
    /// Asked to stop, the server removes its socket; `Child::kill` would leave that behind.
    fn drop(&mut self) {
        Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status().ok();
        self.server.wait().ok();
    }
}
