//! Numbers, words and flags, in each way that they may be written.

use jsonc_parser::ast;
use serde_json::{Number, Value};

use super::shape::{Bounds, Kind};
use super::spelling::{nearest, same_word};
use crate::rules::content::HexColor;

/// Each completes "`size` is 16.5, which ...".
const WRONG_KIND: &str = "is the wrong kind of value";
const OUT_OF_RANGE: &str = "is out of range";
const NOT_A_NUMBER: &str = "is not a number";
const NOT_WHOLE: &str = "is not a whole number";

/// The clean value, or what is wrong with it.
pub(crate) fn scalar(written: &ast::Value, kind: &Kind) -> Result<Value, String> {
    use ast::Value::{BooleanLit, NumberLit, StringLit};
    match (kind, written) {
        (Kind::Flag | Kind::Any, BooleanLit(flag)) => Ok(flag.value.into()),
        (Kind::Flag, StringLit(text)) => {
            text.value.to_lowercase().parse().map(Value::Bool).map_err(|_| WRONG_KIND.into())
        }
        (Kind::Whole(_) | Kind::Number(_), StringLit(text)) => number(text.value.trim(), kind),
        (Kind::Whole(_) | Kind::Number(_) | Kind::Any, NumberLit(digits)) => {
            number(digits.value, kind)
        }
        (_, StringLit(text)) => word(&text.value, kind),
        _ => Err(WRONG_KIND.into()),
    }
}

fn word(text: &str, kind: &Kind) -> Result<Value, String> {
    match kind {
        Kind::Any => Ok(text.into()),
        Kind::Text(length) => match text.chars().count() {
            count if length.contains(&count) => Ok(text.into()),
            count => Err(format!("has {count} characters")),
        },
        Kind::Color if HexColor::try_from(text.to_owned()).is_ok() => Ok(text.into()),
        Kind::Color => Err("is not a colour".into()),
        Kind::Choice(words) => {
            let words = words.iter().map(String::as_str);
            words.clone().find(|word| same_word(word, text)).map(Value::from).ok_or_else(|| {
                let guess = nearest(text, words).map(|word| format!("; did you mean \"{word}\"?"));
                format!("is not one of the choices{}", guess.unwrap_or_default())
            })
        }
        _ => Err(WRONG_KIND.into()),
    }
}

fn number(text: &str, kind: &Kind) -> Result<Value, String> {
    // Rust would also read "inf" and "NaN".
    let is_numeral = text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    if !is_numeral {
        return Err(NOT_A_NUMBER.into());
    }
    let rough: f64 = text.parse().map_err(|_| NOT_A_NUMBER)?;
    let number = match kind {
        Kind::Whole(range) => {
            let whole = whole(text).ok_or(NOT_WHOLE)?;
            if range.contains(&whole) { Number::from_i128(whole) } else { None }
        }
        Kind::Number(bounds) => within(rough, bounds).and_then(Number::from_f64),
        _ => whole(text).and_then(Number::from_i128).or(Number::from_f64(rough)),
    };
    Ok(number.ok_or(OUT_OF_RANGE)?.into())
}

/// Compares at the precision that is kept, so that 1e-60 is not above 0, and an `f32` that was
/// written out from the end of its range is still in it.
fn within(number: f64, bounds: &Bounds) -> Option<f64> {
    let kept = |number: f64| if bounds.single { f64::from(number as f32) } else { number };
    let number = kept(number);
    let fits = bounds.least.is_none_or(|least| number >= kept(least))
        && bounds.above.is_none_or(|floor| number > kept(floor))
        && bounds.most.is_none_or(|most| number <= kept(most));
    fits.then_some(number)
}

/// A numeral's exact value, if it is whole; one too large saturates. Going through a float would
/// change a large seed.
fn whole(numeral: &str) -> Option<i128> {
    let (mantissa, exponent) = numeral.split_once(['e', 'E']).unwrap_or((numeral, "0"));
    let unsigned = mantissa.trim_start_matches(['+', '-']);
    let (units, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = [units, fraction].concat();
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Some(0);
    }
    let zeros = exponent.parse::<f64>().ok()? + units.len() as f64 - significant.len() as f64;
    let scale = (zeros >= 0.0).then(|| 10_i128.saturating_pow(zeros as u32))?;
    let size = significant.parse().unwrap_or(i128::MAX).saturating_mul(scale);
    Some(if mantissa.starts_with('-') { -size } else { size })
}

#[test]
fn whole_numbers_are_read_exactly() {
    for numeral in ["160", "160.00", "1.6e2", "1600E-1", "0.016e+4", "0160"] {
        assert_eq!(whole(numeral), Some(160), "{numeral}");
    }
    assert_eq!(whole("18446744073709551615.0"), Some(u64::MAX.into()));
    assert_eq!(["-1.0", "-0", "0e999", "1e999"].map(whole), [-1, 0, 0, i128::MAX].map(Some));
    assert_eq!(["16.5", "1e-999", "16.000000000000000000001"].map(whole), [None; 3]);
}
