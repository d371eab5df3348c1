//! The site's files. Every name but `index.html` and `sw.js` holds a digest of what is in it, so no
//! cache can ever mix two versions.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;
use xxhash_rust::xxh3::xxh3_64;

use crate::art;

type Files = BTreeMap<String, Vec<u8>>;

/// `built` is the folder in which cargo left the WebAssembly.
pub fn build(built: &Path, site: &Path) -> Result<()> {
    let types = site.with_file_name("web-types");
    let [game, game_code] = bound(&built.join("polterex.wasm"), "game", &types)?;
    let [unpacker, unpacker_code] =
        bound(&built.join("polterex_unpacker.wasm"), "unpacker", &types)?;
    let mut code = Files::from([
        ("game.js".into(), game),
        ("game.bin".into(), packed(&game_code)?),
        ("unpacker.js".into(), unpacker),
        ("unpacker.bin".into(), unpacker_code),
    ]);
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
    let scripts: Vec<_> = code.keys().filter(|name| !name.ends_with(".bin")).collect();
    let binaries =
        ["unpacker.bin", "game.bin"].map(|url| json!({"url": url, "size": code[url].len()}));
    let contents = json!({"code": binaries, "art": bundles, "scripts": scripts});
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

/// A module's script and its code. Its types are left in the `folder`, for the type checker.
fn bound(wasm: &Path, name: &str, folder: &Path) -> Result<[Vec<u8>; 2]> {
    let mut bindgen = Bindgen::new();
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.input_path(wasm).out_name(name).web(true)?.typescript(true).generate(folder)?;
    let read = |end: &str| fs::read(folder.join(format!("{name}{end}")));
    Ok([read(".js")?, read("_bg.wasm")?])
}

fn packed(code: &[u8]) -> Result<Vec<u8>> {
    // WebAssembly's instructions are not aligned, so the byte before says more than the place does.
    let options = LzmaOptions { dict_size: 16 << 20, lc: 4, pb: 0, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(code.len() as u64))?;
    writer.write_all(code)?;
    Ok(writer.finish()?)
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
