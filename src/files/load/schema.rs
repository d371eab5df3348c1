//! Schemas for a tuner's editor, which should underline what the reader refuses and little else.

use schemars::Schema;
use schemars::transform::{RecursiveTransform, Transform};
use serde_json::{Map, Value, json};

pub(super) fn for_editors(mut schema: Schema, title: &str) -> Schema {
    RecursiveTransform(allow_quoted_numbers).transform(&mut schema);
    RecursiveTransform(allow_spellings).transform(&mut schema);
    schema.insert("title".into(), title.into());
    // Visual Studio Code, and the editors that share its JSON server, obey these two.
    schema.insert("allowComments".into(), true.into());
    schema.insert("allowTrailingCommas".into(), true.into());
    schema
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
