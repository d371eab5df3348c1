//! Ways to damage a file.

use polterex::internal::dice::Dice;
use polterex::internal::load::parse;
use serde_json::{Value, json};

const SCRAPS: [&str; 22] = [
    "\"", "\\", "{", "}", "[", "]", ",", ":", "-", "e", "0", " ", "/*", "//", "\r", "\0", "”",
    "漢", "\u{feff}", "\\ud800", "\t", "\u{301}",
];

/// Cuts it short, or puts stray bytes or scraps of JSON into it.
pub fn to_bytes(sound: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for _ in 0..dice.between(1, 3) {
        let at = dice.below(bytes.len() + 1);
        let end = bytes.len().min(at + dice.below(4));
        match dice.below(8) {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, dice.bits() as u8),
            _ => drop(bytes.splice(at..end, dice.pick(&SCRAPS).unwrap().bytes())),
        }
    }
    bytes
}

/// Keeps it JSON, with values of the wrong kind or from the ends of their types.
pub fn to_values(sound: &[u8], dice: &mut Dice) -> Vec<u8> {
    let numbers = json!([-1, 0, 1, 2, 7, 0.5, 1e-30, 255, 1024, 1e30, 1e300]);
    let ends = json!([i32::MIN, i32::MAX, u32::MAX, u64::MAX]);
    let others = json!([null, true, "", "2", "wades", "sails", "ram", "leap", [], [[]], {}]);
    with_values(sound, dice.pick(&[numbers, ends, others]).unwrap(), dice)
}

/// Either of those.
pub fn to_json(sound: &[u8], dice: &mut Dice) -> Vec<u8> {
    if dice.chance(0.25) { to_bytes(sound, dice) } else { to_values(sound, dice) }
}

/// Puts in one or two from the array `values`.
pub fn with_values(sound: &[u8], values: &Value, dice: &mut Dice) -> Vec<u8> {
    let mut file: Value = parse("sound", sound).unwrap();
    for _ in 0..dice.between(1, 2) {
        replace_some(&mut file, dice.pick(values.as_array().unwrap()).unwrap().clone(), dice);
    }
    file.to_string().into_bytes()
}

/// Replaces a value at a random depth, usually a leaf.
fn replace_some(value: &mut Value, new: Value, dice: &mut Dice) {
    let mut children: Vec<&mut Value> = match value {
        Value::Array(entries) => entries.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if children.is_empty() || dice.chance(0.05) {
        *value = new;
    } else {
        let child = children.swap_remove(dice.below(children.len()));
        replace_some(child, new, dice);
    }
}
