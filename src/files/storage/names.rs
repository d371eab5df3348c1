//! The names of files. Those that are made up will do on every system.

use std::path::{Path, PathBuf};

/// A path's last part, as text.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A name as a part of a file's name, on any system.
pub(crate) fn slug(name: &str) -> String {
    let name = deunicode::deunicode(name).to_lowercase();
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug = format!("{:.40}", words.collect::<Vec<_>>().join("-"));
    if slug.is_empty() { "unnamed".into() } else { slug }
}

/// Whether Windows would take any part of the path for a device: `con`, `AUX.tmx`, `com1 .zip`.
pub(crate) fn names_a_device(path: &Path) -> bool {
    path.iter().any(|part| {
        let part = part.to_string_lossy().to_lowercase();
        let stem = part.split('.').next().unwrap_or_default().trim_end();
        let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
        let is_digit = |port: &str| port.chars().count() == 1 && "0123456789¹²³".contains(port);
        ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem)
            || port.is_some_and(is_digit)
    })
}

/// The first of `city.png`, `city-2.png` and so on that will do.
pub(crate) fn first_name(usual: &Path, will_do: impl Fn(&Path) -> bool) -> PathBuf {
    let dir = usual.parent().unwrap_or(Path::new(""));
    let stem = usual.file_stem().unwrap_or_default().to_string_lossy();
    let end = format!(".{}", usual.extension().unwrap_or_default().display());
    numbered_paths(dir, &stem, &end).find(|path| will_do(path)).unwrap_or_default()
}

pub(super) fn numbered_paths(dir: &Path, stem: &str, end: &str) -> impl Iterator<Item = PathBuf> {
    // A number after `con.old` would leave it a device.
    let safe_stem =
        if names_a_device(stem.as_ref()) { stem.replace('.', "-") } else { stem.into() };
    let numbered = (2..u32::MAX).map(move |count| format!("{safe_stem}-{count}{end}"));
    let names = [format!("{stem}{end}")].into_iter().chain(numbered);
    names.filter(|name| !names_a_device(name.as_ref())).map(|name| dir.join(name))
}

#[test]
fn no_name_that_is_made_up_is_a_device_on_windows() {
    for name in ["con", "AUX.tmx", "nul.tar.gz", "com1 .zip", "maps/lpt³/a.png", "conin$"] {
        assert!(names_a_device(name.as_ref()), "{name}");
    }
    for name in ["console", "con-2.zip", "com10", "com", "my.aux", "con-0a1b2c3d.tmx"] {
        assert!(!names_a_device(name.as_ref()), "{name}");
    }
    let first = numbered_paths("packs".as_ref(), &slug("Con"), ".zip").next();
    assert_eq!(first, Some("packs/con-2.zip".into()));
    assert_eq!(first_name("aux.v1.zip".as_ref(), |_| true), Path::new("aux-v1-2.zip"));
}
