//! Which dots are filled, as one bit each. The origin is the middle of the lot, on the ground.

use std::ops::Range;

use glam::{IVec3, Vec3};

use super::face::Face;

/// A row runs along x from minus this up to it, which holds the widest lot.
pub(super) const REACH: i32 = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Solid {
    ys: Range<i32>,
    zs: Range<i32>,
    rows: Vec<u128>,
}

/// The bits of a row for these xs.
pub(crate) fn span(xs: Range<i32>) -> u128 {
    let from = |x: i32| u128::MAX.checked_shl((x + REACH).max(0) as u32).unwrap_or(0);
    from(xs.start) & !from(xs.end)
}

/// The x of each filled dot of a row.
pub(super) fn filled(mut row: u128) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = row.trailing_zeros() as i32 - REACH;
        row &= row.checked_sub(1)?;
        Some(lowest)
    })
}

impl Solid {
    /// `row` is given y and z.
    pub(crate) fn from_rows(
        ys: Range<i32>,
        zs: Range<i32>,
        row: impl Fn(i32, i32) -> u128,
    ) -> Self {
        let mut rows = Vec::with_capacity(ys.len() * zs.len());
        for z in zs.clone() {
            rows.extend(ys.clone().map(|y| row(y, z)));
        }
        Self { ys, zs, rows }
    }

    #[inline]
    pub(crate) fn row(&self, y: i32, z: i32) -> u128 {
        self.index(y, z).map_or(0, |index| self.rows[index])
    }

    #[inline]
    pub(crate) fn has(&self, dot: IVec3) -> bool {
        (-REACH..REACH).contains(&dot.x) && self.row(dot.y, dot.z) >> (dot.x + REACH) & 1 == 1
    }

    /// A dot outside its rows is left out.
    pub(super) fn fill(&mut self, dot: IVec3) {
        if let Some(index) = self.index(dot.y, dot.z)
            && (-REACH..REACH).contains(&dot.x)
        {
            self.rows[index] |= 1 << (dot.x + REACH);
        }
    }

    pub(crate) fn remove(&mut self, other: &Self) {
        for (y, z, row) in other.rows() {
            if let Some(index) = self.index(y, z) {
                self.rows[index] &= !row;
            }
        }
    }

    /// Its part that lies in these rows, and under `mask`.
    pub(crate) fn part(
        &self,
        ys: Range<i32>,
        zs: Range<i32>,
        mask: impl Fn(i32, i32) -> u128,
    ) -> Self {
        let ys = ys.start.max(self.ys.start)..ys.end.min(self.ys.end);
        let zs = zs.start.max(self.zs.start)..zs.end.min(self.zs.end);
        Self::from_rows(ys, zs, |y, z| match self.row(y, z) {
            0 => 0,
            row => row & mask(y, z),
        })
    }

    pub(crate) fn layers(&self, zs: Range<i32>) -> Self {
        self.part(self.ys.clone(), zs, |_, _| u128::MAX)
    }

    /// With no empty rows round it.
    pub(crate) fn trimmed(&self) -> Self {
        let [low, high] = self.bounds();
        self.part(low.y..high.y, low.z..high.z, |_, _| u128::MAX)
    }

    pub(crate) fn masked(&self, mask: impl Fn(i32, i32) -> u128) -> Self {
        self.part(self.ys.clone(), self.zs.clone(), mask)
    }

    /// Each row that has anything in it, after its y and z.
    pub(super) fn rows(&self) -> impl Iterator<Item = (i32, i32, u128)> {
        let layers = self.zs.clone().zip(self.rows.chunks(self.ys.len().max(1)));
        let rows = layers
            .flat_map(|(z, rows)| self.ys.clone().zip(rows).map(move |(y, &row)| (y, z, row)));
        rows.filter(|&(.., row)| row != 0)
    }

    /// For each dot of a row, whether the one next to this face of it is filled.
    #[inline(always)]
    pub(super) fn beside(&self, y: i32, z: i32, face: Face) -> u128 {
        match face {
            Face::East => self.row(y, z) >> 1,
            Face::West => self.row(y, z) << 1,
            _ => self.row(y + face.normal().y, z + face.normal().z),
        }
    }

    /// Less its outermost dots. What touches the ground is not outermost.
    pub(super) fn peeled(&self) -> Self {
        self.masked(|y, z| {
            let faces = Face::ALL.into_iter().filter(|&face| z > 0 || face != Face::Bottom);
            faces.fold(u128::MAX, |row, face| row & self.beside(y, z, face))
        })
    }

    /// Its part that is more than two dots from `other`.
    pub(crate) fn clear_of(&self, other: &Self) -> Self {
        self.masked(|y, z| {
            let near = [(0, 0), (2, 0), (-2, 0), (0, 2), (0, -2)]
                .map(|(dy, dz)| other.row(y + dy, z + dz));
            let near = near.into_iter().fold(0, |all, row| all | row);
            !(near | near << 1 | near << 2 | near >> 1 | near >> 2)
        })
    }

    pub(crate) fn count(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// The filled dots at one height.
    pub(crate) fn count_at(&self, z: i32) -> u32 {
        self.ys.clone().map(|y| self.row(y, z).count_ones()).sum()
    }

    /// The lowest and the highest corner of the box round it. Both are 0 if it is empty.
    pub(crate) fn bounds(&self) -> [IVec3; 2] {
        let boxes = self.rows().map(|(y, z, row)| {
            let first = row.trailing_zeros() as i32 - REACH;
            let end = REACH - row.leading_zeros() as i32;
            [IVec3::new(first, y, z), IVec3::new(end, y + 1, z + 1)]
        });
        boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default()
    }

    /// The first filled dot on a line, within the length of the tallest building.
    pub(crate) fn first_met(&self, from: Vec3, way: Vec3) -> Option<IVec3> {
        let steps = 0..2 * REACH + self.zs.len() as i32;
        steps.map(|step| (from + way * step as f32).floor().as_ivec3()).find(|&dot| self.has(dot))
    }

    #[inline]
    fn index(&self, y: i32, z: i32) -> Option<usize> {
        let is_inside = self.ys.contains(&y) && self.zs.contains(&z);
        is_inside.then(|| {
            ((z - self.zs.start) * (self.ys.end - self.ys.start) + y - self.ys.start) as usize
        })
    }
}
