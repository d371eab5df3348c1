//! Pictures typed as text, a character to a pixel.
//!
//! A file holds strips with blank lines between them. A strip's first line names its drawings,
//! and the drawings stand side by side below it with spaces between them. `.` is clear.

use glam::{IVec2, Vec2};

const BLANK: u8 = b'.';

#[derive(Clone, Default)]
pub struct Drawing {
    pub rows: Vec<Vec<u8>>,
}

impl Drawing {
    pub fn find(file: &str, name: &str) -> Option<Self> {
        let lines: Vec<&str> = file.lines().collect();
        lines.split(|line| line.is_empty()).find_map(|strip| {
            let (names, rows) = strip.split_first()?;
            let place = names.split_whitespace().position(|other| other == name)?;
            let cut = |row: &&str| Some(row.split_whitespace().nth(place)?.as_bytes().to_vec());
            Some(Self { rows: rows.iter().filter_map(cut).collect() })
        })
    }

    pub fn named(file: &str, name: &str) -> Self {
        Self::find(file, name).unwrap_or_else(|| panic!("no drawing is named {name}"))
    }

    pub fn from_fn(size: IVec2, mark_at: impl Fn(IVec2) -> Option<u8>) -> Self {
        let row = |y| (0..size.x).map(|x| mark_at(IVec2::new(x, y)).unwrap_or(BLANK)).collect();
        Self { rows: (0..size.y).map(row).collect() }
    }

    pub fn size(&self) -> IVec2 {
        IVec2::new(self.rows.first().map_or(0, Vec::len) as i32, self.rows.len() as i32)
    }

    /// The mark at `place`, counted from the top left.
    pub fn at(&self, place: IVec2) -> Option<u8> {
        let mark = *self.rows.get(place.y as usize)?.get(place.x as usize)?;
        (mark != BLANK).then_some(mark)
    }

    /// The mark at `point`, measured from the drawing's middle.
    pub fn about_centre(&self, point: Vec2) -> Option<u8> {
        self.at(point.floor().as_ivec2() + self.size() / 2)
    }

    /// With `other` drawn on top, its top left at `corner`.
    pub fn under(&self, other: &Self, corner: IVec2) -> Self {
        let size = self.size().max(corner + other.size());
        Self::from_fn(size, |place| other.at(place - corner).or(self.at(place)))
    }
}

#[test]
fn a_drawing_is_cut_from_its_strip_by_name() {
    let file = "a b\n#. x\n.# y\n\nc\nzz\n";
    assert_eq!(Drawing::named(file, "b").rows, [b"x", b"y"]);
    assert_eq!(Drawing::named(file, "c").size(), IVec2::new(2, 1));
    assert_eq!(Drawing::named(file, "a").at(IVec2::X), None);
}
