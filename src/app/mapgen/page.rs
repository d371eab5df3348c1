//! The generator's page. Its address holds the flags of the command line, as `size=60&seed=7`, so
//! the two give the same files and the same errors.

use std::io::Read;
use std::path::Path;

use clap::Parser;
use serde_json::{Value, json};

use super::args::Args;
use super::output::Request;
use super::subject::DEFAULT_DIALS;
use crate::app::cli::Failure;
use crate::files::bundle::zip;
use crate::files::output::Outputs;
use crate::files::storage::{Storage, file_name};
use crate::rules::content::{Content, Dial, Features, Plan};

/// The flags that an address may hold, besides the dials and the features.
const CHOICES: [&str; 5] = ["plan", "length", "style", "monuments", "seed"];

/// What the page can show or save.
#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Product {
    Map,
    Stages,
    Iso,
    /// A zip of the map for Tiled, its tileset and that one's picture.
    Tiled,
    Level,
}

/// What the page's controls are made from.
pub(crate) fn controls(content: &Content) -> Value {
    let dials = Dial::ALL.map(|dial| {
        let range = dial.range(DEFAULT_DIALS[0]);
        let usual = DEFAULT_DIALS[dial as usize];
        json!({"name": dial.name(), "least": range.start(), "most": range.end(), "usual": usual})
    });
    let sides = Plan::Grid.sides();
    let length = json!({"name": "length", "least": sides.start(), "most": sides.end()});
    let features = Features::NAMES.into_iter().zip(Features::MOST);
    let features = features.map(|(name, most)| json!({"name": name, "least": 0, "most": most}));
    let dials: Vec<_> = dials.into_iter().chain([length]).chain(features).collect();
    let plans: Vec<_> = Plan::ALL.iter().map(|it| [it.name(); 2]).collect();
    let styles = content.styles.values().map(|it| [it.id.0.to_string(), it.name.clone()]);
    let monuments =
        content.tuning.monuments.iter().map(|it| [it.id.0.to_string(), it.name.clone()]);
    json!({
        "dials": dials, "plans": plans,
        "styles": styles.collect::<Vec<_>>(), "monuments": monuments.collect::<Vec<_>>(),
    })
}

/// `settings` are the flags' names and values.
pub(crate) fn make(
    settings: &[(String, String)],
    product: Product,
    content: &Content,
) -> Result<Vec<u8>, String> {
    let args = arguments(settings, product)?;
    let storage = Storage::memory();
    let outputs = Outputs::new(&storage, false);
    let made =
        Request::of(&args).and_then(|it| super::make(&args, it, content, &outputs, |_| Ok(())));
    let record = made.map_err(|failure| match failure {
        Failure::Usage(cause) | Failure::Run(cause) | Failure::Report(cause) => cause,
        Failure::ClosedPipe => String::new(),
    })?;
    if let Some(record) = record {
        return Ok(format!("{record}\n").into_bytes());
    }
    written(&storage).map_err(|cause| cause.to_string())
}

fn arguments(settings: &[(String, String)], product: Product) -> Result<Args, String> {
    let known = || CHOICES.into_iter().chain(Dial::ALL.map(Dial::name)).chain(Features::NAMES);
    if let Some((name, _)) = settings.iter().find(|(name, _)| known().all(|it| it != name)) {
        return Err(format!("there is no dial called {name:.40?}"));
    }
    let own = match product {
        Product::Map => "--output=city.png",
        Product::Stages => "--stages",
        Product::Iso => "--iso",
        Product::Tiled => "--output=city.tmx",
        Product::Level => "--as-level",
    };
    let flags = settings.iter().map(|(name, value)| format!("--{name}={value:.200}"));
    let line = ["polterex-mapgen".to_owned(), own.to_owned()].into_iter().chain(flags);
    Args::try_parse_from(line).map_err(|error| {
        let message = error.to_string();
        message.lines().next().unwrap_or_default().trim_start_matches("error: ").to_owned()
    })
}

/// The one file, or else a zip of them all.
fn written(storage: &Storage) -> std::io::Result<Vec<u8>> {
    let mut files = Vec::new();
    for path in storage.files_under(Path::new("")) {
        let mut bytes = Vec::new();
        storage.open(&path)?.read_to_end(&mut bytes)?;
        files.push((file_name(&path), bytes));
    }
    if let [(_, only)] = &mut files[..] {
        return Ok(std::mem::take(only));
    }
    Ok(zip::pack(files.iter().map(|(name, bytes)| (&name[..], &bytes[..])))?.to_vec())
}

#[test]
fn an_address_gives_what_the_flags_would_and_can_name_no_other_flag() {
    let content = &*crate::testing::BUILT_IN;
    let make = |address: &str, product| {
        let pairs = address.split('&').filter_map(|it| it.split_once('='));
        let settings: Vec<_> = pairs.map(|(name, value)| (name.into(), value.into())).collect();
        make(&settings, product, content)
    };
    let record: Value =
        serde_json::from_slice(&make("plan=coast&size=30&seed=7", Product::Level).unwrap())
            .unwrap();
    assert_eq!(
        [&record["plan"], &record["size"], &record["seed"]],
        [&json!("coast"), &json!(30), &json!(7)]
    );
    for picture in [Product::Map, Product::Stages, Product::Iso] {
        assert!(image::load_from_memory(&make("size=12&seed=7", picture).unwrap()).is_ok());
    }
    let tiled = zip::Zip::new(make("size=12&seed=7", Product::Tiled).unwrap().into()).unwrap();
    assert_eq!(tiled.names(), ["city.tiles.png", "city.tmx", "city.tsx"]);

    let refusal = |address| make(address, Product::Map).unwrap_err();
    assert_eq!(refusal("osm=/etc/passwd"), "there is no dial called \"osm\"");
    assert!(refusal("size=2000&seed=1").contains("from 8 to 1024"));
    assert!(refusal("seed=x").contains("--seed"));
    assert_eq!(controls(content)["dials"].as_array().unwrap().len(), 14);
}
