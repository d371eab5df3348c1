//! From words to places, by Photon's `/api`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::error::{PlaceError, brief};
use super::service::{Address, Question, Service, parsed};
use crate::files::osm::tags::one_line;
use crate::rules::units::LatLon;

const MOST_PLACES: usize = 5;
const MOST_MEBIBYTES: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub name: String,
    /// What it is, its town and its country, to tell it from its namesakes.
    pub whereabouts: String,
    pub at: LatLon,
}

pub(crate) struct Geocoder {
    pub service: Service,
    /// Nothing is asked twice.
    answers: BTreeMap<String, Vec<Place>>,
}

pub(crate) struct Search {
    words: String,
    question: Option<Question>,
}

#[derive(Deserialize)]
struct Collection {
    features: Vec<Value>,
}

impl Geocoder {
    pub(crate) fn at(address: Address) -> Self {
        Self { service: Service::at(address), answers: BTreeMap::new() }
    }

    fn address_for(&self, words: &str) -> Result<Address, PlaceError> {
        let address = self.service.address.to_string();
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs([("q", words), ("limit", &MOST_PLACES.to_string()), ("lang", "en")])
            .finish();
        format!("{address}{}{query}", if address.contains('?') { '&' } else { '?' }).parse()
    }
}

impl Search {
    pub(crate) fn new(words: String) -> Self {
        Self { words, question: None }
    }

    /// Gives at least one place, once it is done.
    pub(crate) fn advance(
        &mut self,
        geocoder: &mut Geocoder,
    ) -> Result<Option<Vec<Place>>, PlaceError> {
        if let Some(places) = geocoder.answers.get(&self.words) {
            if places.is_empty() {
                return Err(PlaceError::NoSuchPlace(brief(&self.words)));
            }
            return Ok(Some(places.clone()));
        }
        let question = match &mut self.question {
            Some(question) => question,
            none => none
                .insert(geocoder.service.ask(geocoder.address_for(&self.words)?, MOST_MEBIBYTES)?),
        };
        if let Some(body) = geocoder.service.answer(question) {
            let collection = body.and_then(|body| parsed::<Collection>(&body, "a list of places"));
            let features = collection.map_err(|trouble| question.to.blame(trouble))?.features;
            let places = features.iter().filter_map(place).take(MOST_PLACES).collect();
            geocoder.answers.insert(self.words.clone(), places);
        }
        Ok(None)
    }
}

/// A house has no name, but a street and a number.
fn place(feature: &Value) -> Option<Place> {
    let point = &feature["geometry"]["coordinates"];
    let at = LatLon::new(point[1].as_f64()?, point[0].as_f64()?)?;
    let text = |key: &str| one_line(feature["properties"][key].as_str()?);
    let house: Vec<_> = ["housenumber", "street"].into_iter().filter_map(text).collect();
    let own = [text("name"), one_line(&house.join(" "))];
    let mut names: Vec<_> =
        own.into_iter().chain(["city", "state", "country"].map(text)).flatten().collect();
    names.dedup();
    let name = if names.is_empty() { at.to_string() } else { names.remove(0) };
    let kind = text("osm_value").filter(|it| it != "yes");
    names.splice(..0, kind.map(|it| it.replace('_', " ")));
    Some(Place { name, whereabouts: names.join(", "), at })
}
