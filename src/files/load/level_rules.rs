//! A level's `rules`: any part of `rules.json`, in which a number may be a factor of the usual one.

use serde_json::{Value, json};

use super::data_file::DataFile;
use super::json::{self, Item, Kind, Shape};
use super::records::RulesRecord;
use super::report::{Problem, Problems};
use super::stack::DataStack;
use super::tuning::overcharge;
use crate::rules::content::{MonsterKind, OwnRules, Tuning, scaled};

/// The rules that levels start from, with every default filled in.
pub(super) struct UsualRules<'a> {
    data: &'a DataStack<'a>,
    item: Item,
}

impl<'a> UsualRules<'a> {
    pub(super) fn new(data: &'a DataStack, tuning: &Tuning) -> Option<Self> {
        let MonsterKind { stats: monster, roar, phase, .. } = tuning.monsters.first()?.clone();
        let mut rules = tuning.rules.clone();
        rules.army.damage.get_or_insert(1.0);
        let text = serde_json::to_vec(&RulesRecord { monster, roar, phase, rules }).ok()?;
        let source = json::decode("rules.json", &text).ok()?;
        let item = json::read(&source, &DataFile::Rules.shape(), &mut Problems::default())?;
        Some(Self { data, item })
    }

    /// With a level's `rules` laid over them.
    pub(super) fn under(&self, written: &Item, problems: &mut Problems) -> Option<OwnRules> {
        let mut own = written.clone();
        self.apply_factors(&mut own, Some(&self.item), &DataFile::Rules.shape(), problems);
        let mut merged = self.item.clone();
        merged.lay(own, "", &mut Vec::new(), problems);
        let RulesRecord { monster, roar, phase, rules } = merged.build(problems)?;
        if let Some(cause) = overcharge(roar.start_charges, roar.charges) {
            let message = format!("with these `rules`, {cause}");
            problems.error(&written.place, message, "give that here as well");
            return None;
        }
        Some(OwnRules { written: written.value()?, rules, monster, roar, phase })
    }

    /// Replaces each factor within `own` with the number that it comes to.
    fn apply_factors(
        &self,
        own: &mut Item,
        usual: Option<&Item>,
        shape: &Shape,
        problems: &mut Problems,
    ) {
        match shape.sole_kind() {
            Kind::Record(members) => {
                for member in members {
                    if let Some(field) = own.field_mut(&member.key) {
                        let usual = usual.and_then(|usual| usual.field(&member.key));
                        self.apply_factors(field, usual, &member.shape, problems);
                    }
                }
            }
            Kind::List(shapes, _) => {
                let usual = usual.and_then(Item::entries).unwrap_or_default();
                let entries = own.entries_mut().into_iter().flatten().zip(shapes.iter().cycle());
                for (index, (entry, shape)) in entries.enumerate() {
                    self.apply_factors(entry, usual.get(index), shape, problems);
                }
            }
            Kind::Whole(_) | Kind::Number(_) if own.plain().is_some_and(|it| it.is_object()) => {
                let place = own.place.clone();
                *own = match problems.keep(self.product(own, usual, shape)) {
                    Some(number) => Item::scalar(place, number),
                    None => Item::wrong(place),
                };
            }
            _ => {}
        }
    }

    fn product(&self, own: &Item, usual: Option<&Item>, shape: &Shape) -> Result<Value, Problem> {
        let error = |message: &str, help: &str| Problem::error(&own.place, message, help);
        let Some(factor) = own.get::<f64>("times") else {
            return Err(error("`times` is missing", "write a number, or a factor: {\"times\": 2}"));
        };
        let Some(usual) = usual.and_then(Item::value::<f64>) else {
            return Err(error("rules.json has no number here to multiply", "write a number"));
        };
        let (product, least, most) = match shape.sole_kind() {
            Kind::Whole(range) => {
                ((usual * factor).round(), Some(*range.start() as f64), Some(*range.end() as f64))
            }
            Kind::Number(bounds) => (scaled(usual, factor), bounds.least, bounds.most),
            _ => unreachable!("only a number has a factor"),
        };
        let nearest = product.clamp(least.unwrap_or(f64::MIN), most.unwrap_or(f64::MAX));
        // Any rules.json that is right by itself must load under the built-in levels.
        if nearest != product && self.data.layer_of(&own.place).is_some() {
            let message =
                format!("{factor} times {} is {product}, which is out of range", usual as f32);
            return Err(error(&message, &format!("make it come to {}", shape.kind)));
        }
        Ok(if nearest.fract() == 0.0 { json!(nearest as i64) } else { json!(nearest) })
    }
}
