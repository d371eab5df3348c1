//! What a player has typed or pasted. Only words go to the geocoder: a point is understood here.

use super::error::PlaceError;
use crate::rules::units::LatLon;

/// The letters of openstreetmap.org's short links, each of which halves the world six times.
const SHORT_LINK: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_~";

const COMPASS: [char; 4] = ['N', 'S', 'E', 'W'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Point(LatLon),
    Words(String),
}

impl Query {
    pub(crate) const LONGEST: usize = 400;

    pub(crate) fn read(text: &str) -> Result<Self, PlaceError> {
        if text.chars().count() > Self::LONGEST {
            return Err(PlaceError::TooLong(Self::LONGEST));
        }
        let words: Vec<_> = text.split_whitespace().collect();
        let text = words.join(" ");
        let marks = ["://", "geo:", "openstreetmap.org", "osm.org", "#map=", "town="];
        if let Some((_, fields)) = text.split_once("openstreetmap.org/search?")
            && in_link(&text).is_none()
            && let Some((_, words)) =
                form_urlencoded::parse(fields.as_bytes()).find(|it| it.0 == "query")
        {
            return Self::read(&words);
        }
        let degrees = if marks.iter().any(|mark| text.contains(mark)) {
            Some(in_link(&text).ok_or(PlaceError::LinkWithoutPlace)?)
        } else {
            coordinates(&text)
        };
        match degrees {
            Some([lat, lon]) => {
                LatLon::new(lat, lon).map(Self::Point).ok_or(PlaceError::NotOnEarth)
            }
            None if text.is_empty() => Err(PlaceError::Blank),
            None => Ok(Self::Words(text)),
        }
    }
}

/// A marker comes before the middle of the view.
fn in_link(link: &str) -> Option<[f64; 2]> {
    let link = link.replace("%2C", ",").replace("%2F", "/");
    let value = |key: &str| link.split(['?', '&', '#']).find_map(|part| part.strip_prefix(key));
    let pair = |lat: &str, lon: &str| Some([value(lat)?.parse().ok()?, value(lon)?.parse().ok()?]);
    let leading = |text: &str| {
        let mut numbers = text.split([',', '/', ';', '?', '&']).map(|it| it.parse().ok());
        Some([numbers.next()??, numbers.next()??])
    };
    pair("mlat=", "mlon=")
        .or_else(|| leading(value("map=")?.split_once('/')?.1))
        .or_else(|| pair("lat=", "lon="))
        .or_else(|| leading(value("town=").or(value("geo:"))?))
        .or_else(|| leading(link.split_once("/@")?.1))
        .or_else(|| in_short_link(link.split_once(".org/go/")?.1))
}

fn in_short_link(code: &str) -> Option<[f64; 2]> {
    let mut corner = [-90.0, -180.0];
    let mut size = [180.0, 360.0];
    for digit in code.chars().map_while(|letter| SHORT_LINK.find(letter)) {
        for bit in (0..6).rev() {
            let axis = bit % 2;
            size[axis] /= 2.0;
            corner[axis] += size[axis] * (digit >> bit & 1) as f64;
        }
    }
    (size[0] < 1.0).then_some(corner)
}

/// In degrees, or with minutes and seconds; signed, or with the letters of the compass.
fn coordinates(text: &str) -> Option<[f64; 2]> {
    let text = text.trim_matches(['(', ')']).replace('−', "-").to_uppercase();
    let is_lettered = text.contains(['N', 'S']) && text.contains(['E', 'W']);
    let (first, second) = if !is_lettered {
        pair(&text)?
    } else if text.starts_with(COMPASS) {
        text.split_at(text.rfind(COMPASS)?)
    } else {
        text.split_at(text.find(COMPASS)? + 1)
    };
    let (lat, lon) = if first.contains(['E', 'W']) { (second, first) } else { (first, second) };
    Some([angle(lat, ['N', 'S'])?, angle(lon, ['E', 'W'])?])
}

/// A comma may part the two or be a decimal point, and a zoom may follow. Two whole numbers with only
/// a space or a slash between may be a postcode or a house.
fn pair(text: &str) -> Option<(&str, &str)> {
    let has_a_fraction = |part: &str| part.trim_matches(',').contains(['.', ',']);
    let fractions =
        |mark| text.split_once(mark).filter(|&(a, b)| has_a_fraction(a) && has_a_fraction(b));
    if let Some(pair) = text.split_once(';').or(fractions('/')) {
        Some(pair)
    } else if text.contains('.') && text.contains(',') {
        let mut parts = text.split(',');
        parts.next().zip(parts.next())
    } else {
        text.split_once(", ").or(fractions(' ')).or(text.split_once(','))
    }
}

fn angle(text: &str, [forward, back]: [char; 2]) -> Option<f64> {
    let text = text.trim_matches([' ', ',', ';']).replace(',', ".");
    let sign = if text.starts_with('-') || text.contains(back) { -1.0 } else { 1.0 };
    let digits = text.trim_start_matches(['-', '+']).trim_matches([forward, back]);
    let parts =
        digits.split([' ', '°', 'º', '\'', '"', '′', '″', '’', '”']).filter(|it| !it.is_empty());
    let number = |part: &str| part.parse::<f64>().ok().filter(|it| it.is_finite() && *it >= 0.0);
    let parts: Vec<_> = parts.map(number).collect::<Option<_>>()?;
    let degrees: f64 = parts.iter().zip([1.0, 60.0, 3600.0]).map(|(part, each)| part / each).sum();
    (1..=3).contains(&parts.len()).then_some(sign * degrees)
}

#[test]
fn a_point_is_read_however_it_is_pasted() {
    for text in [
        "51.511,-0.055",
        " (51.511, −0.055)\n",
        "51.511 -0.055",
        "51,511; -0,055",
        "51,511 -0,055",
        "51.511,-0.055,17",
        "0.055W 51.511N",
        "https://www.openstreetmap.org/search?query=51.511%2C-0.055",
        "51,511, -0,055",
        "51.511° N, 0.055° W",
        "N 51° 30.66' W 0° 3.3'",
        "51°30′39.6″N 0°03′18″W",
        "geo:51.511,-0.055?z=17",
        "https://www.openstreetmap.org/#map=17/51.511/-0.055&layers=C",
        "openstreetmap.org/way/7#map=17/51.511/-0.055",
        "https://www.openstreetmap.org/?mlat=51.511&mlon=-0.055#map=9/50/1",
        "https://example.org/game/#town=51.511%2C-0.055&metres=800",
        "https://example.org/maps/@51.511,-0.055,15z",
    ] {
        assert_eq!(
            Query::read(text),
            Ok(Query::Point(LatLon::new(51.511, -0.055).unwrap())),
            "{text}"
        );
    }
    let [lat, lon] = in_link("https://www.openstreetmap.org/go/0EEQjE--").unwrap();
    assert!((lat - 51.511).abs() < 0.001 && (lon - 0.055).abs() < 0.001, "{lat},{lon}");
}

#[test]
fn only_words_are_left_for_the_geocoder() {
    for text in [
        "New South Wales",
        "10 Downing Street, London",
        "114 55",
        "12/3",
        "1.5, High Street",
        "Nan, Inf",
        "5 NE",
        "東京",
    ] {
        assert_eq!(Query::read(text), Ok(Query::Words(text.into())));
    }
    assert_eq!(
        Query::read("openstreetmap.org/search?query=St+Ives"),
        Ok(Query::Words("St Ives".into()))
    );
    let errors = [" ", "139.7, 35.7", "https://www.openstreetmap.org/way/7", &"a".repeat(401)];
    let causes = [
        PlaceError::Blank,
        PlaceError::NotOnEarth,
        PlaceError::LinkWithoutPlace,
        PlaceError::TooLong(400),
    ];
    assert_eq!(errors.map(Query::read), causes.map(Err));
}
