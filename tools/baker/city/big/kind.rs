//! The sheets that every style fills, each with the size of its buildings.

#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    /// Of the lot, in tiles.
    pub side: u32,
    /// What designs aim for, in dots, with roofs and chimneys.
    pub height: u32,
}

pub const VILLA: Kind = Kind { name: "villa", side: 2, height: 26 };
pub const SHOPS: Kind = Kind { name: "shops", side: 2, height: 22 };
pub const SCHOOL: Kind = Kind { name: "school", side: 3, height: 32 };
pub const MALL: Kind = Kind { name: "mall", side: 4, height: 34 };
pub const FARM: Kind = Kind { name: "farm", side: 2, height: 30 };
pub const ROW: Kind = Kind { name: "row", side: 1, height: 30 };
pub const COURT: Kind = Kind { name: "court", side: 2, height: 34 };
pub const CHURCH: Kind = Kind { name: "church", side: 2, height: 70 };
pub const HALL: Kind = Kind { name: "hall", side: 3, height: 50 };
pub const SHED: Kind = Kind { name: "shed", side: 1, height: 22 };
pub const WAREHOUSE: Kind = Kind { name: "warehouse", side: 2, height: 24 };
pub const SILOS: Kind = Kind { name: "silos", side: 2, height: 38 };
pub const FACTORY: Kind = Kind { name: "factory", side: 3, height: 60 };
pub const WORKS: Kind = Kind { name: "works", side: 4, height: 70 };
pub const TERMINAL: Kind = Kind { name: "terminal", side: 5, height: 40 };
pub const FLATS: Kind = Kind { name: "flats", side: 2, height: 60 };
pub const OFFICES: Kind = Kind { name: "offices", side: 2, height: 88 };
pub const TOWER: Kind = Kind { name: "tower", side: 2, height: 120 };
pub const HOTEL: Kind = Kind { name: "hotel", side: 3, height: 90 };
pub const SKYSCRAPER: Kind = Kind { name: "skyscraper", side: 3, height: 165 };
