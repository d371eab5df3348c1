//! The files of `src/`.

use std::fs;
use std::path::Path;

pub struct Source {
    /// Such as `["rules", "sim", "setup"]`.
    pub module: Vec<String>,
    /// Without its comments.
    pub code: String,
}

impl Source {
    pub fn new(path: &str, text: &str) -> Self {
        let path = path.trim_end_matches(".rs").trim_end_matches("/mod");
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        Self {
            module: path.split('/').map(str::to_owned).collect(),
            code: Vec::from_iter(lines).join("\n"),
        }
    }

    /// Its tests are in files called so, or else at its end.
    pub fn without_tests(&self) -> &str {
        let marks = ["#[test]", "#[cfg(test)]\nmod tests {"];
        let end =
            marks.iter().filter_map(|mark| self.code.find(mark)).min().unwrap_or(self.code.len());
        if self.module.iter().any(|name| name == "tests") { "" } else { &self.code[..end] }
    }
}

pub fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == "rs") {
                let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
                sources.push(Source::new(&name, &fs::read_to_string(&path).unwrap()));
            }
        }
    }
    sources
}
