//! Zips as people make them load, and harmful ones are refused.

use std::io::{Cursor, Write};

use polterex::internal::load::{Loaded, Report, load};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::folder::{Folder, says};

const MANIFEST: &[u8] = br#"{"id": "fast"}"#;
const RULES: &[u8] = br#"{"monster": {"speed": 5}}"#;

fn zipped<'a>(entries: impl IntoIterator<Item = (impl ToString, &'a [u8])>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(name.to_string(), SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn loading(zip: &[u8]) -> Result<Loaded, Report> {
    load([Folder::empty().with("fast.zip", zip).path().join("fast.zip")])
}

#[track_caller]
fn refused(zip: &[u8], phrase: &str) {
    says(&loading(zip).map(drop).unwrap_err().to_string(), &["fast.zip", phrase]);
}

#[test]
fn an_enclosing_folder_litter_and_backslashes_make_no_difference() {
    let junk: &[u8] = b"\0\x05\x16\x07";
    let zips = [
        vec![("pack.json", MANIFEST), ("rules.json", RULES)],
        vec![("./pack.json", MANIFEST), ("./RULES.json", RULES)],
        vec![
            ("fast\\", &[][..]),
            ("fast\\pack.json", MANIFEST),
            ("fast\\rules.json", RULES),
            ("fast\\Thumbs.db", junk),
        ],
        vec![("a/fast/pack.json", MANIFEST), ("a/fast/rules.json", RULES), ("read me.txt", junk)],
        vec![
            ("fast/pack.json", MANIFEST),
            ("fast/rules.json", RULES),
            ("fast/.DS_Store", junk),
            ("__MACOSX/fast/._pack.json", junk),
        ],
    ];
    for entries in zips {
        let loaded = loading(&zipped(entries.clone())).unwrap();
        assert_eq!(
            (loaded.content.tuning.monsters[0].stats.speed, loaded.warnings.to_string()),
            (5.0, String::new()),
            "{entries:?}"
        );
    }
}

#[test]
fn an_entry_that_leads_outside_is_refused() {
    for name in
        ["../evil.json", "a/../../evil", "..\\evil", "/etc/evil", "C:\\evil", "\\\\host\\evil"]
    {
        refused(&zipped([("pack.json", MANIFEST), (name, RULES)]), "leads outside the pack");
    }
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.add_symlink("pack.json", "../pack.json", SimpleFileOptions::default()).unwrap();
    refused(writer.finish().unwrap().get_ref(), "leads outside the pack");
}

#[test]
fn a_zip_past_its_limits_is_refused_before_anything_is_unpacked() {
    let zeros = vec![0; (16 << 20) + 1];
    refused(&zipped([("big", &zeros[..])]), "limit of 16 MiB");
    refused(&zipped((0..17).map(|index| (index, &zeros[1..]))), "limit of 256 MiB");
    refused(&zipped((0..4001).map(|index| (index, RULES))), "limit of 4000 files");
    refused(&vec![0; (64 << 20) + 1], "limit of 64 MiB");
}

#[test]
fn an_entry_that_is_larger_than_it_says_is_refused() {
    let rules = [RULES, &[b' '; 975]].concat();
    let mut zip = zipped([("pack.json", MANIFEST), ("rules.json", &rules)]);
    for at in 0..zip.len() - 4 {
        if zip[at..at + 4] == (rules.len() as u32).to_le_bytes() {
            zip[at..at + 4].copy_from_slice(&30_u32.to_le_bytes());
        }
    }
    refused(&zip, "cannot read the file");
}

#[test]
fn what_is_not_one_whole_pack_says_so() {
    refused(&zipped([("pack.json", MANIFEST)])[..60], "not a whole zip");
    refused(&zipped([("a/pack.json", MANIFEST), ("b/pack.json", MANIFEST)]), "several packs");
    refused(&zipped([("pack.json", MANIFEST), ("Pack.json", MANIFEST)]), "two entries");
}
