//! Random values that fit the data's schemas, so that a new field is tried as soon as it exists.

use polterex::internal::dice::Dice;
use serde_json::Value;

use crate::folder::starter;

/// The schema of the data file `stem.json`.
pub fn schema(stem: &str) -> Value {
    serde_json::from_slice(starter(&format!("{stem}.schema.json"))).unwrap()
}

/// The schema of one of its records.
pub fn record_schema(stem: &str) -> Value {
    schema(stem)["properties"][stem]["items"].take()
}

/// An optional field is there one time in two.
pub fn invent(schema: &Value, dice: &mut Dice) -> Value {
    if let Some(choices) = schema["enum"].as_array() {
        return dice.choose(choices.iter().filter(|choice| !choice.is_null())).unwrap().clone();
    }
    if let Some(shapes) = schema["anyOf"].as_array()
        && schema["type"].is_null()
    {
        // The first shape is the usual one, such as a number beside its factor.
        let shape = if dice.chance(0.8) { &shapes[0] } else { dice.choose(shapes.iter()).unwrap() };
        return invent(shape, dice);
    }
    // Of several types, the first is the usual one.
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        Some("object") => record(schema, dice),
        Some("array") => {
            let [least, most] = [("minItems", 0), ("maxItems", 4)]
                .map(|(key, usual)| schema[key].as_i64().unwrap_or(usual) as i32);
            let count = dice.between(least, most.min(least + 4));
            (0..count).map(|_| invent(&schema["items"], dice)).collect()
        }
        Some("integer") => (number(schema, dice).round() as i64).into(),
        Some("number") => number(schema, dice).into(),
        Some("boolean") => dice.chance(0.5).into(),
        Some("string") => "Łódź 東京".into(),
        _ => panic!("nothing can be invented for {schema}"),
    }
}

fn record(schema: &Value, dice: &mut Dice) -> Value {
    // A key with several spellings is required in any of them.
    let spelled = schema["allOf"].as_array().into_iter().flatten();
    let spelled = spelled.map(|choice| &choice["anyOf"][0]["required"][0]);
    let required: Vec<&Value> =
        spelled.chain(schema["required"].as_array().into_iter().flatten()).collect();
    let fields = schema["properties"].as_object().unwrap().iter();
    let invented = fields.filter_map(|(key, field)| {
        let is_there = required.iter().any(|&name| name == key) || dice.chance(0.5);
        is_there.then(|| (key.clone(), invent(field, dice)))
    });
    invented.collect()
}

/// Mostly near the low end of its range, and now and then at either end exactly.
fn number(schema: &Value, dice: &mut Dice) -> f64 {
    let least = schema["minimum"].as_f64().unwrap_or(1e-9);
    let most = schema["maximum"].as_f64().unwrap_or(1000.0);
    match dice.below(12) {
        0 => least,
        1 => most,
        _ => (least - 1.0 + (most - least + 1.0).powf(dice.range(0.0, 1.0).into())).max(least),
    }
}
