//! The site's files. Every name but `index.html` and `sw.js` holds a digest of what is in it, so no
//! cache can ever mix two versions.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZero;
use std::path::Path;

use anyhow::Result;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;
use xxhash_rust::xxh3::xxh3_64;
use zopfli::{Format, Options};

use crate::art;

type Files = BTreeMap<String, Vec<u8>>;

pub fn build(wasm: &Path, site: &Path) -> Result<()> {
    let mut code = bound(wasm, &site.with_file_name("web-types"))?;
    for entry in fs::read_dir("web/src")? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.ends_with(".d.ts") {
            code.insert(name, fs::read(entry.path())?);
        }
    }
    let mut files = Files::new();
    let mut bundles = Vec::new();
    for bundle in art::bundles()? {
        let name = format!("art/{}-{}.bin", bundle.name, digest(&bundle.bytes));
        bundles.push(
            json!({"url": format!("../{name}"), "size": bundle.bytes.len(), "files": bundle.files}),
        );
        files.insert(name, bundle.bytes);
    }
    let scripts: Vec<_> = code.keys().filter(|name| *name != "game.bin").collect();
    let game = json!({"url": "game.bin", "size": code["game.bin"].len()});
    let contents = json!({"game": game, "art": bundles, "scripts": scripts});
    code.insert("contents.js".into(), format!("export default {contents};\n").into_bytes());

    let page = fs::read_to_string("web/index.html")?;
    let all: Vec<u8> = code.values().flatten().copied().chain(page.bytes()).collect();
    let folder = format!("v-{}", digest(&all));
    let page = page.replace("VERSION/", &format!("{folder}/")).into_bytes();
    // The copy for offline play must be this version's, whatever the host has by then.
    code.insert("index.html".into(), page.clone());
    files.extend(code.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));
    files.insert("index.html".into(), page);
    files.insert("sw.js".into(), fs::read("web/sw.js")?);
    files.insert(format!("{folder}/icon.png"), fs::read("resources/sprites/ui/window-icon.png")?);
    write(site, files)
}

/// The game as a module, and its code. That is packed here, since not every host would.
/// The module's types are left in the `folder`, for the type checker.
fn bound(wasm: &Path, folder: &Path) -> Result<Files> {
    let mut bindgen = Bindgen::new();
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.input_path(wasm).out_name("game").web(true)?.typescript(true).generate(folder)?;
    let options = Options { iteration_count: NonZero::<u64>::MIN, ..Options::default() };
    let mut code = Vec::new();
    zopfli::compress(
        options,
        Format::Gzip,
        fs::File::open(folder.join("game_bg.wasm"))?,
        &mut code,
    )?;
    let module = fs::read(folder.join("game.js"))?;
    Ok(Files::from([("game.js".into(), module), ("game.bin".into(), code)]))
}

fn digest(bytes: &[u8]) -> String {
    format!("{:012x}", xxh3_64(bytes) >> 16)
}

/// In place of whatever an earlier build left there.
fn write(site: &Path, files: Files) -> Result<()> {
    if site.join("sw.js").exists() {
        fs::remove_dir_all(site)?;
    }
    for (name, bytes) in files {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
