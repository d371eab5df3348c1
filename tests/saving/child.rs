//! Runs one test of this program again, in a process of its own.

use std::env;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Instant;

use polterex::internal::dice::Dice;
use polterex::internal::save::Profile;

use crate::saving::scratch::Scratch;

const PROFILE: &str = "POLTEREX_TEST_CHILD_PROFILE";

/// In a child, the profile that it is to save into. In the parent there is none.
pub fn profile() -> Option<Profile> {
    folder().map(Profile::at)
}

pub fn folder() -> Option<PathBuf> {
    env::var_os(PROFILE).map(PathBuf::from)
}

/// `launch` is a line of `sh` that is to be followed by the program, such as `exec`. The child
/// speaks on its standard error.
pub fn command(test: &str, launch: &str, scratch: &Scratch) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!(r#"{launch} "$0" --exact saving::{test} --nocapture"#)])
        .arg(env::current_exe().unwrap())
        .env(PROFILE, scratch.dir())
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    command
}

/// Runs a child that must pass, and gives what it said.
#[track_caller]
pub fn run(test: &str, launch: &str, scratch: &Scratch) -> String {
    let output = command(test, launch, scratch).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{}:\n{said}", output.status);
    said
}

/// Kills a child that says a number after each save, and gives the last that it said.
pub fn kill_while_saving(test: &str, scratch: &Scratch, dice: &mut Dice) -> u32 {
    const SIGKILL: i32 = 9;
    let mut saver = command(test, "exec", scratch).spawn().unwrap();
    let lines = BufReader::new(saver.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut saved = lines.map(|line| line.parse::<u32>().expect(&line));
    // One save is timed, so that the kills spread over the whole of one on any disk.
    saved.next().unwrap();
    let (began, second) = (Instant::now(), saved.next().unwrap());
    sleep(began.elapsed().mul_f32(dice.range(0.0, 2.0)));
    saver.kill().unwrap();
    assert_eq!(saver.wait().unwrap().signal(), Some(SIGKILL));
    saved.last().unwrap_or(second)
}
