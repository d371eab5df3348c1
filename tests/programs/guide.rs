//! `docs/tuning.md`, followed as it is written.

use crate::programs::bench::Bench;

const GUIDE: &str = include_str!("../../docs/tuning.md");

#[test]
fn the_tuners_guide_leads_from_a_one_line_mod_to_a_zip_with_a_new_world() {
    let bench = Bench::new();
    let edit = |file: &str, old: &str, new: &str| {
        let text = String::from_utf8(bench.read(file)).unwrap();
        assert!(text.contains(old), "{file} has no {old}");
        bench.write(file, text.replacen(old, new, 1));
    };
    let mut casual_wins = Vec::new();
    let mut file = "";
    for (index, part) in GUIDE.split("```").enumerate() {
        if let Some(text) = part.strip_prefix("json").filter(|_| index % 2 == 1) {
            bench.write(file, text);
        }
        file = part.rsplit('`').nth(1).unwrap_or_default();
        for line in part.lines() {
            if let [_, old, _, new, ..] = line.split('`').collect::<Vec<_>>()[..]
                && line.contains("In level 50, change")
            {
                edit("mine/levels.json", old, new);
            } else if line.starts_with("    polterex-") {
                let printed = bench.run(line);
                assert!(!printed.err.contains("warning"), "{line}: {}", printed.err);
                let row = printed.out.lines().find(|row| row.starts_with("   50  casual"));
                casual_wins.extend(row.map(|row| {
                    row.split([' ', '/'])
                        .filter_map(|word| word.parse::<u32>().ok())
                        .nth(1)
                        .unwrap()
                }));
            }
        }
    }
    assert!(matches!(casual_wins[..], [0..=10, 24..=30]), "{casual_wins:?}");
    assert_eq!(
        bench.record("polterex-tune walk --data mine.zip --world 5 down,up,right")["path"],
        serde_json::json!([0, 1, 0, 2, 3])
    );
}
