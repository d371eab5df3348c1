//! What OpenStreetMap's tags mean to the game.

use unicode_normalization::UnicodeNormalization;

use super::element::Tags;
use crate::files::sheets::letters::can_draw;
use crate::rules::content::MonumentLook as Look;
use crate::rules::hometown::{Cover, Feature, Rank, Sight, Thing, Use};

const LONGEST_NAME: usize = 80;
const METRES_A_STOREY: f32 = 3.2;

pub(crate) fn point(tags: &Tags) -> Option<Feature> {
    let place = match tags.get("place") {
        "city" => Some(2500.0),
        "town" | "borough" => Some(2000.0),
        "village" | "suburb" => Some(1000.0),
        "quarter" | "neighbourhood" | "hamlet" => Some(400.0),
        _ => None,
    };
    let fuel = (tags.get("amenity") == "fuel").then_some(Thing::Fuel);
    feature(tags, place.map(|reach| Thing::Place { reach }).or(fuel))
}

pub(crate) fn way(tags: &Tags) -> Option<Feature> {
    feature(tags, building(tags).or_else(|| line(tags)).or_else(|| cover(tags).map(Thing::Cover)))
}

pub(crate) fn area(tags: &Tags) -> Option<Feature> {
    feature(tags, building(tags).or_else(|| cover(tags).map(Thing::Cover)))
}

fn feature(tags: &Tags, thing: Option<Thing>) -> Option<Feature> {
    if is_buried(tags) {
        return None;
    }
    let sight = sight(tags);
    let thing = thing.or(sight.and(Some(Thing::Site)))?;
    let text = |key: &str| one_line(tags.get(key));
    let name = match name(tags) {
        None if tags.has("highway") => text("ref"),
        name => name,
    };
    let town = text("addr:suburb").or_else(|| text("addr:city"));
    Some(Feature { thing, sight, name, town, lines: Vec::new(), holes: Vec::new() })
}

/// A building stands even if it has a station or a car park under it, or one on its roof.
fn is_buried(tags: &Tags) -> bool {
    let is_under_ground =
        !matches!(tags.get("tunnel"), "" | "building_passage" | "avalanche_protector")
            || matches!(tags.get("location"), "underground" | "underwater");
    if is_under_ground {
        return true;
    } else if !tags.has("building") {
        return matches!(tags.get("parking"), "underground" | "rooftop")
            || tags.get("station") == "subway"
            || tags.has("indoor");
    }
    let is_a_cellar = tags.get("layer").starts_with('-')
        || tags.get("building:levels") == "0"
        || tags.get("parking") == "underground"
            && matches!(tags.get("building"), "yes" | "parking");
    is_a_cellar && storeys(tags).is_none()
}

/// As it is written there if the fonts have its letters. Else a mapper's spelling beats ours.
fn name(tags: &Tags) -> Option<String> {
    let keys = [
        "name",
        "name:en",
        "int_name",
        "name:ja-Latn",
        "name:ja_rm",
        "name:ko-Latn",
        "name:zh-Latn-pinyin",
    ];
    let mut names = keys.into_iter().filter_map(|key| one_line(tags.get(key)));
    names.find(|name| name.nfc().all(can_draw)).or_else(|| one_line(tags.get("name")))
}

/// Nothing if it is blank.
pub(crate) fn one_line(text: &str) -> Option<String> {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(LONGEST_NAME).collect();
    (!words.is_empty()).then(|| words.join(" ").chars().take(LONGEST_NAME).collect())
}

fn is_dry(tags: &Tags) -> bool {
    tags.has("intermittent") || matches!(tags.get("basin"), "detention" | "infiltration")
}

fn line(tags: &Tags) -> Option<Thing> {
    let is_bridge = tags.has("bridge");
    let width = |usual: f32| Thing::Stream {
        width: measure(tags.get("width")).unwrap_or(usual).min(200.0),
    };
    Some(match (tags.get("railway"), tags.get("waterway")) {
        _ if tags.get("area") == "yes" => return None,
        _ if let Some(rank) = rank(tags) => Thing::Street { rank, is_bridge },
        ("rail" | "light_rail" | "narrow_gauge" | "subway" | "preserved", _) => Thing::Rail,
        (_, "river" | "canal" | "stream") if is_dry(tags) => return None,
        (_, "river") => width(20.0),
        (_, "canal") => width(12.0),
        (_, "stream") if tags.has("name") => width(6.0),
        _ if tags.get("natural") == "coastline" => Thing::Coast,
        _ if matches!(tags.get("man_made"), "pier" | "breakwater") => Thing::Pier,
        _ if tags.get("barrier") == "city_wall" || tags.get("historic") == "citywalls" => {
            Thing::Wall
        }
        _ => return None,
    })
}

fn rank(tags: &Tags) -> Option<Rank> {
    let lanes = measure(tags.get("lanes")).unwrap_or(0.0);
    let is_one_way_by_nature = tags.get("highway") == "motorway"
        || tags.get("highway").ends_with("_link")
        || tags.has("junction");
    let is_two_way = tags.denies("oneway") || !tags.has("oneway") && !is_one_way_by_nature;
    Some(match tags.get("highway").trim_end_matches("_link") {
        "motorway" | "trunk" | "primary" if is_two_way => Rank::Avenue,
        "secondary" | "tertiary" if lanes >= 4.0 => Rank::Avenue,
        "motorway" | "trunk" | "primary" | "secondary" | "tertiary" | "busway" => Rank::Main,
        "residential" | "unclassified" | "living_street" | "road" => Rank::Street,
        "pedestrian" => Rank::Lane,
        "service" if tags.get("service") != "parking_aisle" => Rank::Lane,
        "track" if tags.has("name") => Rank::Lane,
        "footway" if matches!(tags.get("footway"), "sidewalk" | "crossing") => return None,
        "footway" | "path" | "steps" | "cycleway" | "track" => Rank::Path,
        _ => return None,
    })
}

fn building(tags: &Tags) -> Option<Thing> {
    let purpose = match tags.get("building") {
        "" if tags.has("building:part") => {
            return Some(Thing::BuildingPart { storeys: storeys(tags)? });
        }
        "" | "roof" | "carport" | "ruins" | "bridge" | "ship" | "houseboat" => return None,
        _ if tags.get("amenity") == "fuel" => return Some(Thing::Fuel),
        "garage" | "garages" | "shed" | "hut" | "kiosk" | "greenhouse" | "cabin" | "bungalow"
        | "static_caravan" => Use::Shed,
        "house" | "detached" | "semidetached_house" | "terrace" | "farm" => Use::House,
        "apartments" | "dormitory" | "hotel" | "office" | "hospital" | "university" => Use::Block,
        "industrial" | "warehouse" | "factory" | "hangar" | "barn" | "retail" | "supermarket"
        | "school" | "sports_hall" => Use::Hall,
        _ => Use::Unknown,
    };
    Some(Thing::Building { purpose, storeys: storeys(tags) })
}

fn storeys(tags: &Tags) -> Option<f32> {
    let by_height = measure(tags.get("height")).map(|metres| metres / METRES_A_STOREY);
    by_height.or_else(|| measure(tags.get("building:levels")))
}

fn cover(tags: &Tags) -> Option<Cover> {
    let is = |key: &str, values: &[&str]| values.contains(&tags.get(key));
    Some(match tags.get("landuse") {
        _ if is_dry(tags) => return None,
        _ if is("natural", &["water"]) || is("waterway", &["riverbank", "dock"]) => Cover::Water,
        _ if is("amenity", &["fuel"]) => Cover::Fuel,
        _ if is("man_made", &["pier", "breakwater"]) => Cover::Pier,
        _ if is("place", &["square"]) || is("highway", &["pedestrian"]) => Cover::Square,
        _ if is("amenity", &["marketplace"]) => Cover::Square,
        _ if is("leisure", &["park", "garden", "pitch", "playground", "golf_course"]) => {
            Cover::Park
        }
        _ if is("leisure", &["nature_reserve", "common", "stadium"]) => Cover::Park,
        _ if is("natural", &["wood", "scrub", "heath", "grassland", "wetland"]) => Cover::Park,
        _ if is("amenity", &["grave_yard"]) => Cover::Park,
        "reservoir" | "basin" => Cover::Water,
        "forest" | "grass" | "cemetery" | "recreation_ground" | "village_green" | "allotments" => {
            Cover::Park
        }
        "farmland" | "meadow" | "orchard" | "vineyard" => Cover::Fields,
        "industrial" | "railway" | "port" | "quarry" | "depot" => Cover::Industry,
        "commercial" | "retail" => Cover::Shops,
        "residential" => Cover::Homes,
        _ => return None,
    })
}

fn sight(tags: &Tags) -> Option<Sight> {
    let is = |key: &str, values: &[&str]| values.contains(&tags.get(key));
    let is_famous = tags.has("wikipedia") || tags.has("wikidata");
    let is_a_subway = is("station", &["subway"])
        || is("subway", &["yes"]) && !tags.has("train") && !tags.has("building");
    let (look, fame) = match tags.get("man_made") {
        _ if tags.has("disused") && !tags.has("building") || is_a_subway => return None,
        _ if is("attraction", &["big_wheel"]) => (Look::Wheel, 5),
        "lighthouse" => (Look::Lighthouse, 4),
        "water_tower" => (Look::Watertower, 2),
        "crane" => (Look::Crane, 1),
        _ if !tags.has("name") => return None,
        _ if is("building", &["stadium"]) || is("leisure", &["stadium"]) => (Look::Stadium, 5),
        _ if is("building", &["train_station"]) => (Look::Station, 6),
        _ if is("railway", &["station"]) => (Look::Station, 3),
        _ if is("historic", &["castle", "fort"]) || is("building", &["castle"]) => (Look::Fort, 6),
        _ if is("building", &["cathedral"]) => (Look::Minster, 6),
        _ if is("building", &["church"]) => (Look::Minster, 4),
        _ if is("amenity", &["place_of_worship"]) && is("religion", &["christian"]) => {
            (Look::Minster, 2)
        }
        _ if is("tower:type", &["bell_tower", "clock", "defensive", "minaret"])
            || is("historic", &["tower", "city_gate"]) =>
        {
            (Look::Belfry, 3)
        }
        "tower" if !is("tower:type", &["communication", "observation"]) => (Look::Belfry, 2),
        "tower" | "communications_tower" | "mast" => (Look::Mast, 3),
        _ if is("building", &["pyramid"]) || is("tomb", &["pyramid"]) => (Look::Pyramid, 6),
        // These also name rooms and shop fronts, so each must be a building of its own.
        _ if !tags.has("building") => return None,
        _ if is("amenity", &["townhall", "place_of_worship"])
            || is("building", &["palace", "mosque", "temple", "synagogue"]) =>
        {
            (Look::Hall, 3)
        }
        _ if is("amenity", &["theatre", "courthouse"]) || is("tourism", &["museum"]) => {
            (Look::Hall, 2)
        }
        _ => return None,
    };
    Some(Sight { look, fame: fame + 2 * u8::from(is_famous) })
}

/// A count or a length in metres, as mappers write them. Of several, the largest.
fn measure(text: &str) -> Option<f32> {
    let values = text.split([';', '-']).filter_map(|value| {
        let value = value.trim().trim_start_matches(['~', '>', '<']);
        let unit = value.trim_start_matches(|it: char| it.is_ascii_digit() || ".,".contains(it));
        let number = value.strip_suffix(unit)?;
        let is_in_feet = ["'", "ft", "feet"].iter().any(|feet| unit.trim().starts_with(feet));
        Some(number.replace(',', ".").parse::<f32>().ok()? * if is_in_feet { 0.3048 } else { 1.0 })
    });
    values.filter(|&value| value > 0.0 && !text.starts_with('-')).reduce(f32::max)
}

#[test]
fn measures_are_read_as_mappers_write_them() {
    for (text, metres) in [
        ("12", 12.0),
        ("12 m", 12.0),
        ("7,5m", 7.5),
        ("3;4", 4.0),
        ("2-3", 3.0),
        ("~9", 9.0),
        ("100 ft", 30.48),
        ("100'4\"", 30.48),
    ] {
        assert_eq!(measure(text), Some(metres), "{text}");
    }
    assert_eq!(["", "tall", "-1", "0", "1.2.3"].map(measure), [None; 5]);
}
