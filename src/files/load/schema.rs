//! Adapts a data file's schema: for a tuner's editor, and for a patch.

use schemars::Schema;
use schemars::transform::{RecursiveTransform, Transform};
use serde_json::{Map, Value, json};

use super::json::{AMENDABLE, NAMES};

/// An editor should underline what the reader refuses, and little else.
/// It offers the `names` of each file, by its stem.
pub(super) fn for_editors(mut schema: Schema, title: &str, names: &Value) -> Schema {
    RecursiveTransform(allow_quoted_numbers).transform(&mut schema);
    RecursiveTransform(|schema: &mut Schema| offer_names(schema, names)).transform(&mut schema);
    RecursiveTransform(allow_amendments).transform(&mut schema);
    RecursiveTransform(allow_spellings).transform(&mut schema);
    schema.insert("title".into(), title.into());
    // Visual Studio Code, and the editors that share its JSON server, obey these two.
    schema.insert("allowComments".into(), true.into());
    schema.insert("allowTrailingCommas".into(), true.into());
    schema
}

/// Marks the ids that `keys` lead to, through any lists on the way, as those of the file with this stem.
pub(super) fn allow_names(schema: &mut Value, keys: &[&str], stem: &str) {
    let Some(keywords) = schema.as_object_mut() else { return };
    if let Some(entries) = keywords.get_mut("items") {
        allow_names(entries, keys, stem);
    } else if let [key, rest @ ..] = keys {
        let options = keywords.get_mut("anyOf").and_then(Value::as_array_mut);
        options.into_iter().flatten().for_each(|it| allow_names(it, keys, stem));
        let field = keywords.get_mut("properties").and_then(|it| it.get_mut(key));
        field.into_iter().for_each(|it| allow_names(it, rest, stem));
    } else {
        keywords.insert(NAMES.into(), stem.into());
    }
}

/// Any other name is allowed too, since packs bring their own.
fn offer_names(schema: &mut Schema, names: &Value) {
    let Some(Value::String(stem)) = schema.remove(NAMES) else { return };
    schema.remove("pattern");
    schema.insert("anyOf".into(), json!([{"enum": names[stem]}, {}]));
}

fn allow_amendments(schema: &mut Schema) {
    if schema.remove(AMENDABLE).is_none() {
        return;
    }
    let entries = schema.get("items").cloned().unwrap_or_default();
    let list = |about: &str| json!({"description": about, "type": "array", "items": entries});
    let mut keys = json!({"add": list("Entries to put at the end of the list below.")});
    if entries.get("properties").is_none() {
        keys["drop"] = list("Entries to take out of the list below.");
    }
    schema.insert("type".into(), json!(["array", "object", "null"]));
    schema.insert("properties".into(), keys);
}

fn allow_quoted_numbers(schema: &mut Schema) {
    let mut types = match schema.get("type") {
        Some(Value::Array(types)) => types.clone(),
        one => one.into_iter().cloned().collect(),
    };
    let pattern = match types.first().and_then(Value::as_str) {
        Some("integer") => r"^-?[0-9]+(\.0+)?$",
        Some("number") => r"^-?[0-9]+(\.[0-9]+)?$",
        _ => return,
    };
    types.push("string".into());
    // Rust's widths are not formats that editors know.
    schema.remove("format");
    schema.insert("type".into(), types.into());
    schema.insert("pattern".into(), pattern.into());
}

/// Closes a record to all keys but its own, their usual other spellings, and remarks.
fn allow_spellings(schema: &mut Schema) {
    let Some(properties) = schema.get("properties").and_then(Value::as_object) else { return };
    let mut patterns = Map::from_iter([(r"^(//|\$schema$)".to_owned(), true.into())]);
    for (key, property) in properties.iter().filter(|(key, _)| has_several_words(key)) {
        patterns.insert(format!("^({})$", other_spellings(key).join("|")), property.clone());
    }
    schema.insert("patternProperties".into(), patterns.into());
    schema.insert("additionalProperties".into(), false.into());

    let Some(Value::Array(required)) = schema.remove("required") else { return };
    let (several, single): (Vec<&str>, Vec<&str>) =
        required.iter().filter_map(Value::as_str).partition(|key| has_several_words(key));
    let in_some_spelling = several.iter().map(|key| {
        let [lower, snake] = other_spellings(key);
        json!({"anyOf": [{"required": [key]}, {"required": [lower]}, {"required": [snake]}]})
    });
    schema.insert("required".into(), single.into());
    if !several.is_empty() {
        schema.insert("allOf".into(), in_some_spelling.collect());
    }
}

fn has_several_words(key: &str) -> bool {
    key.contains(char::is_uppercase)
}

/// `spawnrate` and `spawn_rate`.
fn other_spellings(key: &str) -> [String; 2] {
    let parted = key
        .chars()
        .flat_map(|letter| letter.is_uppercase().then_some('_').into_iter().chain([letter]));
    [key.to_lowercase(), parted.collect::<String>().to_lowercase()]
}

/// Of a pack's file, in which any key may be left out or taken out.
/// Lists are replaced or amended, and so their entries stay strict, but for the one under `stem`, whose records are
/// told apart by their `keys`.
pub(super) fn for_patches(schema: Schema, stem: &str, keys: &[&str]) -> Schema {
    let mut schema = schema.to_value();
    if !keys.is_empty() {
        let list = &mut schema["properties"][stem];
        list.as_object_mut().and_then(|list| list.remove("minItems"));
        let strict = list["items"].clone();
        let record = &mut list["items"];
        loosen(record);
        record["required"] = keys.into();
        let fields = &mut record["properties"];
        keys.iter().for_each(|&key| fields[key] = strict["properties"][key].clone());
        fields["remove"] = json!({"description": "Takes the record out.", "type": "boolean"});
        if keys == ["id"] {
            let about = "For a new record, the id or the name of one to start from.";
            fields["like"] = json!({"description": about, "type": "integer", "format": "uint32"});
            ["id", "like"].iter().for_each(|key| fields[key][NAMES] = stem.into());
        }
        mark_lists(record);
    } else {
        mark_lists(&mut schema);
    }
    loosen(&mut schema);
    schema.try_into().unwrap_or_default()
}

/// But for those whose entries go by their places, and a level's `rules`, which lie over no list of their own.
fn mark_lists(schema: &mut Value) {
    let is_fixed = !schema["maxItems"].is_null() && schema["minItems"] == schema["maxItems"];
    if schema["items"].is_object() && !is_fixed {
        schema[AMENDABLE] = true.into();
    }
    let fields = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    fields.filter(|(key, _)| *key != "rules").for_each(|(_, field)| mark_lists(field));
}

fn loosen(schema: &mut Value) {
    let Some(keywords) = schema.as_object_mut() else { return };
    keywords.retain(|keyword, _| !["required", "if", "else"].contains(&keyword.as_str()));
    keywords.get_mut("anyOf").and_then(Value::as_array_mut).into_iter().flatten().for_each(loosen);
    let fields = keywords.get_mut("properties").and_then(Value::as_object_mut);
    for field in fields.into_iter().flat_map(|fields| fields.values_mut()) {
        loosen(field);
        allow_null(field);
    }
}

fn allow_null(schema: &mut Value) {
    let nulls = [("type", json!("null")), ("enum", Value::Null)];
    let null_options = ["anyOf", "oneOf"].map(|it| (it, json!({"type": "null"})));
    for (keyword, nothing) in nulls.into_iter().chain(null_options) {
        match schema.get_mut(keyword) {
            Some(Value::Array(options)) if !options.contains(&nothing) => options.push(nothing),
            Some(one @ Value::String(_)) => *one = json!([one, nothing]),
            _ => {}
        }
    }
}

#[test]
fn a_key_that_may_be_null_keeps_its_type() {
    let strict = schemars::json_schema!({"properties": {"speed": {"type": "number"}}});
    let loose = for_patches(strict, "rules", &[]).to_value();
    assert_eq!(loose["properties"]["speed"]["type"], json!(["number", "null"]));
}
