//! What a style must provide for its planned cities.

use super::flat::{Avenue, Field, Lane, Railway, Track, Waterfront, Yard};
use super::wall::Wall;
use crate::city::style::Prop;

pub struct District {
    pub ground: Yard,
    pub props: &'static [Prop],
}

pub struct Land {
    /// The name of the style that it belongs to.
    pub style: &'static str,
    pub downtown: District,
    pub old: District,
    pub suburb: District,
    pub industry: District,
    pub park: District,
    pub fields: [Field; 6],
    pub country_props: &'static [Prop],
    pub woods: [Prop; 4],
    pub beach: Yard,
    pub avenue: Avenue,
    pub lane: Lane,
    pub track: Track,
    pub railway: Railway,
    pub waterfront: Waterfront,
    pub wall: Wall,
}

impl Land {
    /// Each with the name of its sheet.
    pub fn districts(&self) -> [(&'static str, &District); 5] {
        [
            ("downtown", &self.downtown),
            ("old", &self.old),
            ("suburb", &self.suburb),
            ("industry", &self.industry),
            ("park", &self.park),
        ]
    }

    /// The kinds of prop for each place that has any.
    pub fn props(&self) -> impl Iterator<Item = (&'static str, &[Prop])> {
        let in_town = self.districts().map(|(name, district)| (name, district.props));
        in_town.into_iter().chain([("country", self.country_props), ("wood", &self.woods[..])])
    }
}
