//! What a value may be: the part of JSON Schema that `schemars` writes, in a form made for reading.

use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;

use crate::files::load::report::Problem;
use crate::files::load::source::Place;

/// Keywords of our own. One has the stem of the file whose names may stand for a number, and the
/// other marks a list that a patch may add to and drop from.
pub(crate) const NAMES: &str = "x-names";
pub(crate) const AMENDABLE: &str = "x-amendable";

#[derive(Clone)]
pub(crate) struct Shape {
    pub kind: Kind,
    pub nullable: bool,
    /// The field's doc comment.
    pub about: Option<String>,
    /// The stem of the file whose record it is the id of.
    pub names: Option<String>,
    pub is_amendable: bool,
}

#[derive(Clone)]
pub(crate) enum Kind {
    /// The schema says nothing that is understood here, so serde alone will judge.
    Any,
    Flag,
    Whole(RangeInclusive<i128>),
    Number(Bounds),
    /// With its length in characters.
    Text(RangeInclusive<usize>),
    Color,
    Choice(Vec<String>),
    /// Entries take the shapes in turn, so a plain list has one and a tuple several.
    List(Vec<Shape>, RangeInclusive<usize>),
    Record(Vec<Member>),
    /// Any keys, and values of one shape.
    Map(Box<Shape>),
    Either(Vec<Shape>),
}

#[derive(Clone)]
pub(crate) struct Member {
    pub key: Rc<str>,
    pub required: bool,
    pub shape: Shape,
}

#[derive(Clone)]
pub(crate) struct Bounds {
    pub least: Option<f64>,
    pub above: Option<f64>,
    pub most: Option<f64>,
    /// Whether it is kept as an `f32`.
    pub single: bool,
}

impl Member {
    pub(crate) fn missing(&self, from: &Place) -> Problem {
        Problem::missing(from, &self.key, &self.shape.kind).noting(self.shape.about.clone())
    }
}

impl Shape {
    pub(crate) const ANY: Self = Self::plain(Kind::Any);

    pub(super) const fn plain(kind: Kind) -> Self {
        Self { kind, nullable: true, about: None, names: None, is_amendable: false }
    }

    /// Its kind, or the first if it is a choice of kinds.
    pub(crate) fn sole_kind(&self) -> &Kind {
        match &self.kind {
            Kind::Either(options) => options.first().map_or(&self.kind, Self::sole_kind),
            kind => kind,
        }
    }

    pub(crate) fn of(schema: &Value) -> Self {
        let about = schema["description"].as_str().map(|about| about.replace('\n', " "));
        let (nulls, types): (Vec<_>, Vec<_>) =
            each(&schema["type"]).partition(|name| *name == "null");
        let (null_options, options): (Vec<_>, Vec<_>) = each(&schema["oneOf"])
            .chain(each(&schema["anyOf"]))
            .partition(|option| option["type"] == "null");
        let kind = match (&types[..], &options[..]) {
            ([name], []) => Kind::named(name.as_str().unwrap_or_default(), schema),
            ([], [_, ..]) => Kind::either(options.into_iter().map(Self::of).collect()),
            _ => return Self { about, ..Self::ANY },
        };
        Self {
            kind,
            nullable: !(nulls.is_empty() && null_options.is_empty()),
            about,
            names: schema[NAMES].as_str().map(str::to_owned),
            is_amendable: schema[AMENDABLE] == true,
        }
    }
}

impl Kind {
    fn named(name: &str, schema: &Value) -> Self {
        let choices = each(&schema["enum"]).chain(each(&schema["const"]));
        let choices: Vec<String> = choices.filter_map(Value::as_str).map(str::to_owned).collect();
        match name {
            "boolean" => Self::Flag,
            "integer" => Self::Whole(whole_range(schema)),
            "number" => Self::Number(Bounds {
                least: schema["minimum"].as_f64(),
                above: schema["exclusiveMinimum"].as_f64(),
                most: schema["maximum"].as_f64(),
                single: schema["format"] == "float",
            }),
            "string" if !choices.is_empty() => Self::Choice(choices),
            "string" if schema["format"] == "color-hex" => Self::Color,
            "string" => Self::Text(length(&schema["minLength"], &schema["maxLength"])),
            "array" => Self::List(
                each(&schema["items"]).map(Shape::of).collect(),
                length(&schema["minItems"], &schema["maxItems"]),
            ),
            "object" => Self::object(schema),
            _ => Self::Any,
        }
    }

    fn object(schema: &Value) -> Self {
        let Some(properties) = schema["properties"].as_object() else {
            let by_pattern = schema["patternProperties"].as_object();
            let values = by_pattern.and_then(|patterns| patterns.values().next());
            let values = values.unwrap_or(&schema["additionalProperties"]);
            return Self::Map(Box::new(Shape::of(values)));
        };
        let fields = properties.iter().map(|(key, property)| Member {
            key: key.as_str().into(),
            required: each(&schema["required"]).any(|required| required == key),
            shape: Shape::of(property),
        });
        Self::Record(fields.collect())
    }

    /// An enum whose variants have doc comments arrives as one option for each word.
    fn either(options: Vec<Shape>) -> Self {
        let words = options.iter().map(|option| match &option.kind {
            Self::Choice(words) => Some(words.clone()),
            _ => None,
        });
        let words: Option<Vec<_>> = words.collect();
        words.map_or(Self::Either(options), |words| Self::Choice(words.concat()))
    }
}

/// Completes the sentence "write ...".
impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => write!(out, "a value"),
            Self::Flag => write!(out, "true or false"),
            Self::Whole(range) if range.start() == range.end() => write!(out, "{}", range.start()),
            Self::Whole(range) => {
                write!(out, "a whole number from {} to {}", range.start(), range.end())
            }
            Self::Number(bounds) => {
                let limits = [("from", bounds.least), ("above", bounds.above), ("to", bounds.most)];
                write!(out, "a number")?;
                limits.into_iter().try_for_each(|(word, limit)| {
                    limit.map_or(Ok(()), |limit| write!(out, " {word} {limit}"))
                })
            }
            Self::Text(length) => write!(out, "text{} in quotes", of_length(length, "characters")),
            Self::Color => write!(out, "a colour like \"#ffd24a\""),
            Self::Choice(words) => write!(out, "one of \"{}\"", words.join("\", \"")),
            Self::List(_, length) => write!(out, "a list{} in [ ]", of_length(length, "entries")),
            Self::Record(fields) => {
                let keys: Vec<&str> = fields.iter().map(|field| &*field.key).collect();
                write!(out, "a record in {{ }}, whose keys are `{}`", keys.join("`, `"))
            }
            Self::Map(_) => write!(out, "a record in {{ }}"),
            Self::Either(options) => {
                let options: Vec<String> =
                    options.iter().map(|option| option.kind.to_string()).collect();
                write!(out, "{}", options.join(", or "))
            }
        }
    }
}

fn of_length(length: &RangeInclusive<usize>, things: &str) -> String {
    match (*length.start(), *length.end()) {
        (0, usize::MAX) => String::new(),
        (least, usize::MAX) => format!(" of {least} or more {things}"),
        (least, most) if least == most => format!(" of exactly {least} {things}"),
        (least, most) => format!(" of {least} to {most} {things}"),
    }
}

/// A keyword's values, whether it has none, one or a list.
fn each(keyword: &Value) -> std::slice::Iter<'_, Value> {
    match keyword {
        Value::Null => [].iter(),
        Value::Array(values) => values.iter(),
        one => std::slice::from_ref(one).iter(),
    }
}

fn length(least: &Value, most: &Value) -> RangeInclusive<usize> {
    let count = |limit: &Value| limit.as_u64().map(|limit| limit as usize);
    count(least).unwrap_or(0)..=count(most).unwrap_or(usize::MAX)
}

/// The stated range, or else the Rust type's. Narrower types than these state theirs.
fn whole_range(schema: &Value) -> RangeInclusive<i128> {
    let (least, most) = match schema["format"].as_str() {
        Some("uint32") => (0, u32::MAX.into()),
        Some("int32") => (i32::MIN.into(), i32::MAX.into()),
        Some("uint64" | "uint") => (0, u64::MAX.into()),
        _ => (i64::MIN.into(), i64::MAX.into()),
    };
    let stated = |keyword: &str| schema[keyword].as_number().and_then(|limit| limit.as_i128());
    stated("minimum").unwrap_or(least)..=stated("maximum").unwrap_or(most)
}
