//! The schema of a pack's file, in which any key may be left out or taken out.

use schemars::Schema;
use serde_json::{Value, json};

/// Lists are replaced whole and so stay strict, but for the one under `stem`, whose records are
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
            let about = "For a new record, the id of one to start from.";
            fields["like"] = json!({"description": about, "type": "integer", "format": "uint32"});
        }
    }
    loosen(&mut schema);
    schema.try_into().unwrap_or_default()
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
    let nulls = [("type", json!("null")), ("enum", Value::Null)].into_iter();
    for (keyword, nothing) in
        nulls.chain(["anyOf", "oneOf"].map(|it| (it, json!({"type": "null"}))))
    {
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
