//! Runs one test of this program again, in a process of its own.

use std::env;
use std::process::{Command, Stdio};

use polterex::internal::save::Profile;

use crate::scratch::Scratch;

const PROFILE: &str = "POLTEREX_TEST_CHILD_PROFILE";

/// In a child, the profile that it is to save into. In the parent there is none.
pub fn profile() -> Option<Profile> {
    env::var_os(PROFILE).map(|dir| Profile::at(dir.into()))
}

/// `launch` is a line of `sh` that is to be followed by the program, such as `exec`. The child
/// speaks on its standard error.
pub fn command(test: &str, launch: &str, scratch: &Scratch) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!(r#"{launch} "$0" --exact {test} --nocapture"#)])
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
