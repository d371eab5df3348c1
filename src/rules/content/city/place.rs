//! The places that a level's events can name.

use super::layout::District;
use super::names::{Area, Names};

#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    Area(&'a Area),
    District(District),
    Centre,
    Start,
    /// With several, the place between them.
    Monster,
}

impl<'a> Place<'a> {
    /// In any letter case. A map's own areas and monuments come first.
    pub(crate) fn named(name: &str, names: &'a Names) -> Option<Self> {
        let name = name.to_lowercase();
        let mut areas = names.areas.iter().chain(&names.monuments);
        let area = areas.find(|area| area.name.to_lowercase() == name);
        area.map(Self::Area).or_else(|| Self::everywhere().find(|it| it.0 == name).map(|it| it.1))
    }

    /// Those that need no map.
    pub(crate) fn everywhere() -> impl Iterator<Item = (&'static str, Self)> {
        let districts = District::ALL.iter().map(|&it| (it.name(), Self::District(it)));
        let points = [("centre", Self::Centre), ("start", Self::Start), ("monster", Self::Monster)];
        points.into_iter().chain(districts)
    }
}
