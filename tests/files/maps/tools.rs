//! What `polterex-tune` shows of the optional fields.

use std::process::Command;

use super::{sampler, sampler_with};
use crate::files::folder::{Folder, says};

/// Its standard output.
fn tune(folder: &Folder, args: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_polterex-tune"));
    let output = command.current_dir(folder.path()).args(args.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn walk_names_what_it_meets_and_fire_takes_a_tunnel() {
    let walk = |keys: &str| tune(&sampler(), &format!("walk --data . {keys}"));
    says(&walk("right,fire,up,fire,right"), &["1  (leads nowhere)", "8 -> 9", "(level 6, hard)"]);
    let round = ["(gate of 3, bridge, level 9, boss)", "(level 5, patrol 8)", "(level 7, secret)"];
    says(&walk("down,up,up"), &round);
    says(&walk("--from 2 left,right"), &["(puzzle bonus)"]);
}

#[test]
fn world_draws_each_mark() {
    let diagram = |folder: Folder| {
        tune(&folder, "world --data . -o world.png");
        folder.bytes("world.png")
    };
    let whole = diagram(sampler());
    let marks = [r#", "hard":true"#, r#", "secret":true"#, r#", "gate":3"#].map(|mark| (mark, ""));
    for (old, new) in marks.into_iter().chain([("[2,1]}", "[2]}")]) {
        assert!(diagram(sampler_with(old, new)) != whole, "{old}");
    }
}
