//! Zips as people make them load, and harmful ones are refused.

use std::io::{Cursor, Write};
use std::process::Command;

use polterex::internal::load::{Loaded, Report, load};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::files::folder::{Folder, says};
use crate::files::tiled::{LEVELS, drawn};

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

/// A pack of one level, whose map has the name that `levels.json` calls it by.
fn map_pack(name: &str) -> [(String, Vec<u8>); 3] {
    let levels = LEVELS.replace("city.tmx", name).replace(r#""id": 0"#, r#""id": 100"#);
    [
        ("pack.json".into(), MANIFEST.into()),
        ("levels.json".into(), levels.into()),
        (name.into(), drawn("").bytes("city.tmx")),
    ]
}

fn folder_of(files: &[(String, Vec<u8>)]) -> Folder {
    files.iter().fold(Folder::empty(), |folder, (name, bytes)| folder.with(name, bytes))
}

/// Stored, with each name as the bytes that are given, and with an extra field for the last.
fn zipped_raw(entries: &[(&[u8], &[u8])], last_extra: &[u8]) -> Vec<u8> {
    let mut zip = Vec::new();
    let mut directory = Vec::new();
    for (index, &(name, bytes)) in entries.iter().enumerate() {
        let extra = if index + 1 == entries.len() { last_extra } else { &[] };
        let size = (bytes.len() as u32).to_le_bytes();
        let lengths = [name.len(), extra.len()].map(|it| (it as u16).to_le_bytes()).concat();
        let header =
            [&[20, 0, 0, 0, 0, 0, 0, 0, 33, 0][..], &crc(bytes), &size, &size, &lengths].concat();
        let offset = (zip.len() as u32).to_le_bytes();
        directory
            .extend([b"PK\x01\x02\x14\0", &header[..], &[0; 10], &offset, name, extra].concat());
        zip.extend([b"PK\x03\x04", &header[..], name, extra, bytes].concat());
    }
    let count = (entries.len() as u16).to_le_bytes();
    let place = [directory.len(), zip.len()].map(|it| (it as u32).to_le_bytes()).concat();
    [&zip[..], &directory, b"PK\x05\x06\0\0\0\0", &count, &count, &place, &[0, 0]].concat()
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// The pack of [`map_pack`], with its map's name written as these bytes.
fn with_map_as(name: &str, written: &[u8], extra: &[u8]) -> Vec<u8> {
    let [manifest, levels, map] = map_pack(name).map(|(_, bytes)| bytes);
    zipped_raw(&[(b"pack.json", &manifest), (b"levels.json", &levels), (written, &map)], extra)
}

/// With no file left over.
#[track_caller]
fn loads_whole(loaded: Result<Loaded, Report>) {
    let warnings = loaded.unwrap().warnings.to_string();
    assert!(!warnings.contains("nothing uses"), "{warnings}");
}

#[test]
fn accents_match_whether_they_are_joined_to_their_letters_or_not() {
    let joined = "Pl\u{e4}ne/K\u{f6}ln.tmx";
    let apart = "pla\u{308}ne/ko\u{308}ln.tmx";
    for (named, written) in [(joined, apart), (apart, joined), (apart, apart)] {
        loads_whole(loading(&with_map_as(named, written.as_bytes(), &[])));
        let mut files = map_pack(named);
        files[2].0 = written.into();
        loads_whole(folder_of(&files).load());
    }
    refused(&zipped([(joined, RULES), (apart, RULES)]), "two entries");
}

/// "Омск.tmx", as a Russian Windows writes it.
const IN_CODE_PAGE_866: &[u8] = b"\x8e\xac\xe1\xaa.tmx";

#[test]
fn a_name_in_an_unknown_code_page_is_refused_only_if_it_is_needed_and_not_found() {
    let zip = with_map_as("Омск.tmx", IN_CODE_PAGE_866, &[]);
    refused(&zip, "code page");
    refused(&zip, "zip the pack again");
    refused(&with_map_as("omsk.tmx", IN_CODE_PAGE_866, &[]), "not found");
    loads_whole(loading(&with_map_as("Köln.tmx", b"K\x94ln.tmx", &[])));
    let in_a_folder: [(&[u8], &[u8]); 3] = [
        (b"\x8e\xac/pack.json", MANIFEST),
        (b"\x8e\xac/rules.json", RULES),
        (b"\x8e\xac/readme \xe1\xaa.txt", b""),
    ];
    loads_whole(loading(&zipped_raw(&in_a_folder, &[])));
}

#[test]
fn a_score_that_is_lost_to_a_code_page_says_so() {
    let [manifest, levels, map] = map_pack("city.tmx").map(|(_, bytes)| bytes);
    let styles = r#"{"styles": [{"id": 0, "music": "ночь"}]}"#;
    let entries: [(&[u8], &[u8]); 5] = [
        (b"pack.json", &manifest),
        (b"levels.json", &levels),
        (b"city.tmx", &map),
        (b"styles.json", styles.as_bytes()),
        (b"music/\xad\xae\xe7\xec.score", b""),
    ];
    let said = loading(&zipped_raw(&entries, &[])).map_or_else(|it| it, |it| it.warnings);
    says(&said.to_string(), &["code page"]);
}

#[test]
fn a_unicode_path_beside_a_name_is_used_unless_the_name_has_changed_since() {
    let field = |of: &[u8]| {
        let name = "Омск.tmx".as_bytes();
        [b"up", &[name.len() as u8 + 5, 0, 1][..], &crc(of), name].concat()
    };
    loads_whole(loading(&with_map_as("Омск.tmx", IN_CODE_PAGE_866, &field(IN_CODE_PAGE_866))));
    loads_whole(loading(&with_map_as("omsk.tmx", b"omsk.tmx", &field(IN_CODE_PAGE_866))));
}

fn zipped_with(options: SimpleFileOptions) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in map_pack("city.tmx") {
        writer.start_file(name, options).unwrap();
        writer.write_all(&bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn other_methods_and_zip64_load_and_an_unknown_method_says_what_to_do() {
    let options = SimpleFileOptions::default();
    for method in [CompressionMethod::Bzip2, CompressionMethod::Ppmd, CompressionMethod::Xz] {
        loads_whole(loading(&zipped_with(options.compression_method(method))));
    }
    loads_whole(loading(&zipped_with(options.large_file(true))));

    let mut zip = zipped_raw(&[(b"pack.json", MANIFEST)], &[]);
    let directory = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[directory + 10] = 97;
    refused(&zip, "zip the pack again with Deflate");
}

#[test]
#[ignore = "needs 7-Zip and zip"]
fn what_the_real_programs_write_loads_or_says_what_to_do() {
    let folder = folder_of(&map_pack("Омск.tmx"));
    let made_by = |line: &str| {
        let target = Folder::empty();
        let zip = target.path().join("made.zip");
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).arg(&zip).arg(".").current_dir(folder.path()).env("LC_ALL", "C.UTF-8");
        let output = command.output().expect("tools/test installs 7-Zip and zip");
        assert!(output.status.success(), "{line}: {output:?}");
        target.bytes("made.zip")
    };
    for method in ["Copy", "Deflate", "Deflate64", "BZip2", "LZMA", "PPMd", "XZ"] {
        loads_whole(loading(&made_by(&format!("7z a -tzip -mm={method}"))));
    }
    // Zip64, and sizes that follow each file as they do from macOS.
    for line in ["zip -r", "zip -r -fz", "zip -r -fd"] {
        loads_whole(loading(&made_by(line)));
    }
    for line in ["7z a -tzip -pSesame", "7z a -tzip -pSesame -mem=AES256"] {
        refused(&made_by(line), "locked with a password");
    }
    refused(&made_by("7z a -t7z"), "unpack it and make one zip");
}
