//! The other files that a map, a tileset or a template needs in order to open in Tiled.

use std::path::PathBuf;

use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};
use serde_json::Value;

/// Its tilesets, their pictures and its templates, from its own folder. The picture of an image
/// layer is only something to trace over, and is not among them. Any other kind of file has none.
pub(crate) fn references(file: &[u8]) -> Vec<PathBuf> {
    let (text, ..) = encoding_rs::UTF_8.decode(file);
    let written = match text.trim_start().chars().next() {
        Some('<') => in_xml(&text),
        Some('{') => in_json(&text),
        _ => Vec::new(),
    };
    written.iter().map(|path| path.replace('\\', "/").into()).collect()
}

fn in_xml(text: &str) -> Vec<String> {
    let mut reader = Reader::from_str(text);
    let mut found = Vec::new();
    loop {
        let element = match reader.read_event() {
            Ok(Event::Start(layer)) if layer.name().0 == "imagelayer" => {
                reader.read_to_end(layer.name()).ok();
                continue;
            }
            Ok(Event::Start(element) | Event::Empty(element)) => element,
            Ok(Event::Eof) | Err(_) => return found,
            Ok(_) => continue,
        };
        let key = match element.name().0 {
            "tileset" | "image" => "source",
            "object" => "template",
            _ => continue,
        };
        if let Ok(Some(attribute)) = element.try_get_attribute(key)
            && let Ok(path) = attribute.normalized_value(XmlVersion::Implicit1_0)
        {
            found.push(path.into_owned());
        }
    }
}

/// A tileset has one picture, or one for each tile. It is the file itself, or lies in a map.
fn in_json(text: &str) -> Vec<String> {
    let file: Value = serde_json::from_str(text).unwrap_or_default();
    let tilesets = file["tilesets"].as_array().into_iter().flatten().chain([&file]);
    let holders = tilesets.flat_map(|it| it["tiles"].as_array().into_iter().flatten().chain([it]));
    holders.filter_map(|holder| holder["image"].as_str()).map(str::to_owned).collect()
}

#[test]
fn tilesets_their_pictures_and_templates_count_but_no_backdrop() {
    let map = r#"<map><tileset source="a &amp; b.tsx"/><tileset><image source="art\c.png"/></tileset>
        <imagelayer><image source="photo.jpg"/></imagelayer><object template="d.tx"/></map>"#;
    assert_eq!(references(map.as_bytes()), ["a & b.tsx", "art/c.png", "d.tx"].map(PathBuf::from));
    let tileset = br#"{"image": "all.png", "tiles": [{"id": 0}, {"image": "one.png"}]}"#;
    assert_eq!(references(tileset), ["one.png", "all.png"].map(PathBuf::from));
    let map = br#"{"tilesets": [{"image": "within.png"}], "layers": [{"image": "photo.jpg"}]}"#;
    assert_eq!(references(map), [PathBuf::from("within.png")]);
}
