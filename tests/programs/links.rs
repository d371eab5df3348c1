//! Challenge links and clips, from the command line.

use std::fs;
use std::path::Path;

use crate::programs::bench::Bench;

fn with_a_replay(flags: &str) -> (Bench, serde_json::Value) {
    let bench = Bench::new();
    let played = bench.record(&format!("polterex-tune play {flags} --record run.replay"));
    (bench, played)
}

#[test]
fn a_link_gives_its_replays_result_and_leads_to_the_site() {
    // The second is of other data, all of which the link must carry.
    for flags in ["--id 21 --seed 7 --monster 2 --players 2", "--data data --id 3 --seed 7"] {
        let (bench, played) = with_a_replay(flags);
        let link = bench.run("polterex-tune link run.replay --profile none").out;
        assert!(link.starts_with("run=") && link.lines().count() == 1);
        let again = bench.record(&format!("polterex-tune replay {link}"));
        assert_eq!([&again["score"], &again["hash"]], [&played["score"], &played["hash"]]);

        bench.write("me/settings.json", r#"{"version": 1, "site": "https://example.org/a/#id=1"}"#);
        assert_eq!(
            bench.run("polterex-tune link run.replay --profile me").out,
            format!("https://example.org/a/#{link}")
        );
        let named = bench.run("polterex-tune link run.replay --profile me --site http://b/").out;
        assert_eq!(named, format!("http://b/#{link}"));
        let cut = bench.command(&format!("polterex-tune replay {named:.200}")).output().unwrap();
        assert_eq!(cut.status.code(), Some(1));
        assert!(String::from_utf8(cut.stderr).unwrap().contains("cut short"));
    }
}

#[test]
fn a_released_link_gives_its_score_or_says_that_the_data_has_changed() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/shared-1/link.txt");
    let stored = fs::read_to_string(file).unwrap();
    let (score, link) = stored.split_once(' ').unwrap();
    let output = Bench::new().command(&format!("polterex-tune replay {link}")).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(
        said.contains(&format!("score {score},")) || said.contains("another version"),
        "{said}"
    );
}

#[cfg(feature = "game")]
#[test]
fn a_clip_is_six_seconds_under_five_megabytes_and_spares_other_files() {
    let (bench, _) = with_a_replay("--id 6 --seed 1 --max-ticks 1500");
    let clip = |flags: &str| format!("polterex --profile me --replay run.replay {flags}");
    bench.run(&clip("--clip best.gif"));
    bench.run(&clip("--clip first.gif --after 0"));
    let gif = bench.read("best.gif");
    assert!(gif.len() < 5_000_000 && gif != bench.read("first.gif"));
    let frames: Vec<_> =
        gif::Decoder::new(&gif[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|it| it.delay).sum::<u16>(), 600);
    assert!(frames.len() >= 45 && frames[0].buffer != frames[30].buffer);

    bench.write("mine.gif", "my notes");
    for flags in ["--clip mine.gif", "--clip run.replay", "--clip late.gif --after 1500"] {
        assert!(!bench.command(&clip(flags)).output().unwrap().status.success(), "{flags}");
    }
    assert_eq!(bench.read("mine.gif"), b"my notes");
}
