//! A scratch folder in which to run the programs. Its `data` starts as the classic levels and nodes.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;

use image::RgbImage;
use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Bench(TempDir);

/// What a program printed.
pub struct Printed {
    pub out: String,
    pub err: String,
}

impl Bench {
    pub fn new() -> Self {
        let bench = Self(TempDir::new().unwrap());
        bench.write("data/levels.json", include_str!("../fixtures/classic/levels.json"));
        bench.write("data/nodes.json", include_str!("../fixtures/classic/nodes.json"));
        bench
    }

    /// These levels in place of the classic ones, laid out in a row.
    pub fn with_levels(levels: &[Value]) -> Self {
        let bench = Self(TempDir::new().unwrap());
        bench.write("data/levels.json", json!({ "levels": levels }).to_string());
        bench
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn picture(&self, name: &str) -> RgbImage {
        image::open(self.path(name)).unwrap().into_rgb8()
    }

    /// A PNG's text chunks.
    pub fn notes(&self, name: &str) -> BTreeMap<String, String> {
        let png = png::Decoder::new(Cursor::new(self.read(name))).read_info().unwrap();
        let chunks = png.info().uncompressed_latin1_text.iter();
        chunks.map(|chunk| (chunk.keyword.clone(), chunk.text.clone())).collect()
    }

    /// Runs a line that must pass, with this many MiB of memory to write to.
    #[cfg(target_os = "linux")]
    #[track_caller]
    pub fn run_within(&self, mebibytes: u32, line: &str) {
        let (program, script) =
            (self.command(line), format!("ulimit -d {}; exec \"$@\"", mebibytes << 10));
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, "sh"]).arg(program.get_program()).args(program.get_args());
        let output = shell.current_dir(self.0.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }

    /// `line` is as one would type it, with no quoting.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(match words.next() {
            #[cfg(feature = "game")]
            Some("polterex") => env!("CARGO_BIN_EXE_polterex"),
            Some("polterex-mapgen") => env!("CARGO_BIN_EXE_polterex-mapgen"),
            Some("polterex-tune") => env!("CARGO_BIN_EXE_polterex-tune"),
            other => panic!("{other:?} is not one of the programs"),
        });
        command.args(words).current_dir(self.0.path());
        // Nothing listens there, and only a request that is not for loopback goes to it.
        command
            .env("ALL_PROXY", "http://127.0.0.1:1")
            .env_remove("NO_PROXY")
            .env_remove("no_proxy");
        command.env("HOME", self.0.path()).env("XDG_DATA_HOME", self.0.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "RUST_LOG"] {
            command.env_remove(name);
        }
        command
    }

    /// It must succeed.
    #[track_caller]
    pub fn run(&self, line: &str) -> Printed {
        self.run_for(0, line)
    }

    /// It must end with this status and no result, and say why.
    #[track_caller]
    pub fn fails(&self, status: i32, line: &str, why: &str) {
        let Printed { out, err } = self.run_for(status, line);
        assert!(out.is_empty() && err.contains(why), "{line}: no {why:?} in:\n{err}{out}");
    }

    /// With `--json`, when every line of its results must be an object.
    #[track_caller]
    pub fn records(&self, line: &str) -> Vec<Value> {
        let out = self.run(&format!("{line} --json")).out;
        out.lines().map(|line| Value::Object(serde_json::from_str(line).unwrap())).collect()
    }

    #[track_caller]
    pub fn record(&self, line: &str) -> Value {
        let [record] = self.records(line).try_into().expect("there is one line");
        record
    }

    /// It must end with this status.
    #[track_caller]
    pub fn run_for(&self, status: i32, line: &str) -> Printed {
        let output = self.command(line).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}:\n{err}");
        Printed { out, err }
    }
}

/// A small level of destruction, with `fields` added or in place of its own.
pub fn level(fields: Value) -> Value {
    let mut level = json!({
        "id": 0, "type": 1, "style": 0, "size": 16, "density": 1, "level": 1, "connections": 1,
        "enemies": [0], "spawnRate": 10, "destructGoal": 40,
    });
    level.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    level
}

/// The rows of a city that `polterex-mapgen --json` printed.
pub fn rows(city: &Value) -> Vec<String> {
    serde_json::from_value(city["rows"].clone()).unwrap()
}

/// The programs that this build has.
pub fn programs() -> Vec<&'static str> {
    let game = cfg!(feature = "game").then_some("polterex");
    game.into_iter().chain(["polterex-mapgen", "polterex-tune"]).collect()
}
