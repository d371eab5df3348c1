//! Showing a field's number, and turning it.

use serde_json::Value;

use crate::files::load::json::{Bounds, Kind};

/// Without a point that it does not need. A factor starts with an x.
pub(super) fn plain_number(value: &Value) -> String {
    if let Some(factor) = value.get("times") {
        return format!("x{}", plain_number(factor));
    }
    match value.as_f64() {
        Some(number) if value.is_f64() => (number as f32).to_string(),
        _ => value.to_string(),
    }
}

/// One step up or down, which is longer the larger the number is.
pub(super) fn stepped(from: f64, steps: i32, key: &str, kind: &Kind) -> Value {
    // The step down from 10 is that of the numbers below it.
    let size = (from + f64::from(steps.min(0)) * 0.001).abs();
    let stride = match kind {
        _ if size >= 10_000.0 => 1000.0,
        _ if size >= 1000.0 && key != "size" && key != "length" => 100.0,
        _ if size >= 200.0 || ["destructGoal", "growth"].contains(&key) => 10.0,
        Kind::Whole(_) => 1.0,
        _ if size < 2.0 => 0.1,
        _ if size < 10.0 => 0.5,
        _ if size < 30.0 => 1.0,
        _ => 5.0,
    };
    number(from + stride * f64::from(steps), kind)
}

/// Within its range, and without a point if it needs none.
pub(super) fn number(wanted: f64, kind: &Kind) -> Value {
    let (least, most) = match kind {
        Kind::Whole(range) => (*range.start() as f64, *range.end() as f64),
        Kind::Number(Bounds { least, above, most, .. }) => {
            (least.or(above.map(|it| it + 0.1)).unwrap_or(f64::MIN), most.unwrap_or(f64::MAX))
        }
        _ => (wanted, wanted),
    };
    let value = ((wanted * 1000.0).round() / 1000.0).max(least).min(most);
    if value.fract() == 0.0 || matches!(kind, Kind::Whole(_)) {
        (value as i64).into()
    } else {
        value.into()
    }
}
