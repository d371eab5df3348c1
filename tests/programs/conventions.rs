//! What all three programs promise: help, a version, exit statuses, and no panic.

use std::process::Stdio;

use crate::programs::bench::{Bench, programs};

/// A line for each tool and command that prints results.
const PRINTERS: [&str; 9] = [
    "polterex-mapgen --data data --id 0 --seeds 0..1000000000 --json",
    "polterex-mapgen --as-level",
    "polterex-tune check --data data",
    "polterex-tune walk --data data right",
    "polterex-tune play --data data --id 0 --max-ticks 9",
    "polterex-tune balance --data data --seeds 0..1 --max-ticks 9",
    "polterex-tune init fresh",
    "polterex-mapgen --completions bash",
    "polterex-tune completions bash",
];

#[test]
fn every_program_and_command_has_help_with_an_example() {
    let commands =
        ["check", "walk", "play", "solve", "replay", "balance", "world", "init", "completions"];
    let commands = commands.map(|command| format!("polterex-tune {command}"));
    for name in programs().into_iter().chain(commands.iter().map(String::as_str)) {
        let help = Bench::new().run(&format!("{name} --help"));
        let (_, examples) = help.out.split_once("Example").expect(name);
        assert!(examples.contains(name) && help.err.is_empty(), "{name}:\n{}", help.out);
    }
}

#[test]
fn every_program_gives_its_name_and_version() {
    for name in programs() {
        let version = Bench::new().run(&format!("{name} --version")).out;
        assert_eq!(version, format!("{name} {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn both_tools_print_completions_and_write_nothing() {
    let bench = Bench::new();
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        for (line, word) in [
            ("polterex-mapgen --completions", "as-level"),
            ("polterex-tune completions", "balance"),
        ] {
            let script = bench.run(&format!("{line} {shell}")).out;
            assert!(script.contains(word) && !script.contains('\u{fffd}'), "{shell}:\n{script}");
        }
    }
    assert!(!bench.path("city.png").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_the_flags_of_a_command() {
    let script = Bench::new().run("polterex-tune completions bash").out;
    let tab = r#"COMP_WORDS=(polterex-tune balance --see) COMP_CWORD=2
        completer=$(complete -p polterex-tune | grep -o ' _[^ ]*')
        $completer polterex-tune --see balance
        echo "${COMPREPLY[@]}""#;
    let mut bash = assert_cmd::Command::new("bash");
    bash.write_stdin(script + tab).assert().stdout("--seeds\n");
}

#[test]
fn bad_usage_is_status_2() {
    let bench = Bench::new();
    for name in programs() {
        bench.fails(2, &format!("{name} --nonsense"), "--nonsense");
    }
    for (line, why) in [
        ("polterex-tune", "Usage"),
        ("polterex-tune play", "--id"),
        ("polterex-tune play --id 0 --bot robot", "expert"),
        ("polterex-tune balance --seeds 5..5", "no seed"),
        ("polterex-tune balance --seeds 0..18446744073709551615", "the most is"),
        ("polterex-mapgen --seeds 7", "0..20"),
        ("polterex-mapgen --seed 18446744073709551616", "--seed"),
        ("polterex-mapgen --size 7", "8 to 1024"),
        ("polterex-mapgen --density 11", "1 to 10"),
        ("polterex-mapgen --size 8 --connections 9", "1 to 8"),
        ("polterex-mapgen --style 4000", "no style 4000"),
        ("polterex-mapgen --scale 0", "--scale"),
        ("polterex-mapgen --stages --iso", "cannot be used with"),
        ("polterex-mapgen --seeds 0..10001", "at most 10000"),
    ] {
        bench.fails(2, line, why);
    }
}

#[test]
fn bad_data_and_a_missing_level_are_status_1() {
    let bench = Bench::new();
    bench.write("broken/levels.json", "{\"levels\": [\n  {\"id\" 0}]}");
    for name in programs() {
        let name = name.replace("tune", "tune play");
        bench.fails(1, &format!("{name} --data broken --id 0"), "levels.json:2:");
        bench.fails(1, &format!("{name} --data nowhere --id 0"), "nowhere");
        bench.fails(1, &format!("{name} --data data --id 77"), "the data has 0, 1, 2, 3, 4");
    }
}

#[test]
fn a_file_that_cannot_be_written_is_status_1() {
    for line in [
        "polterex-mapgen -o",
        "polterex-tune world --data data -o",
        "polterex-tune balance --data data --seeds 0..1 --max-ticks 9 -o",
        "polterex-tune play --data data --id 0 --max-ticks 9 --record",
    ] {
        for path in ["nowhere/file", "data"] {
            Bench::new().fails(1, &format!("{line} {path}"), &format!("cannot write {path}"));
        }
    }
}

#[test]
fn a_closed_pipe_ends_a_program_quietly() {
    let closed = || std::io::pipe().unwrap().1;
    let helps = programs().into_iter().map(|name| format!("{name} --help"));
    for line in helps.chain(PRINTERS.map(String::from)) {
        let bench = Bench::new();
        let ended = bench.command(&line).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(ended.code(), Some(0), "{line}");
    }
}

#[test]
fn a_failure_keeps_its_status_when_nobody_is_listening() {
    let bench = Bench::new();
    let mut failing = bench.command("polterex-tune check --data nowhere");
    let ended = failing.stdout(Stdio::null()).stderr(std::io::pipe().unwrap().1).status();
    assert_eq!(ended.unwrap().code(), Some(1));
}

#[test]
fn there_is_no_progress_bar_off_a_terminal() {
    let said = Bench::new().run("polterex-mapgen --size 8 --seeds 0..200 -o sheet.png");
    assert_eq!((&*said.out, &*said.err), ("", "wrote sheet.png\n"));
}

#[test]
fn a_seed_that_was_picked_is_shown_and_gives_the_same_result_again() {
    let bench = Bench::new();
    for name in ["polterex-mapgen --json", "polterex-tune play --max-ticks 300"] {
        let first = bench.run(&format!("{name} --data data --id 0"));
        let seed = first.err.trim().strip_prefix("seed ").unwrap();
        assert!(seed.len() <= 6, "{seed} is not short");
        assert_eq!(bench.run(&format!("{name} --data data --id 0 --seed {seed}")).out, first.out);
    }
}
