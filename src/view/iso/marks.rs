//! The ground that bombs are about to hit. However many marks there are, they have one outline.

use std::ops::Range;

use super::draw_list::DrawList;
use super::projection::RADIUS_PIXELS;
use crate::rules::content::Weapon;
use crate::rules::sim::state::Mark;
use crate::rules::units::Ticks;
use crate::view::art::{Color, Pixel, Rect, Sprite, Subject, sheet};

/// Seconds before it lands in which a bomb is seen.
const LAST_FALL: f32 = 0.45;
/// Behind a building, only one row in this many of the filling shows.
const HATCH: usize = 3;
/// A gap narrower than this share of a mark's radius is closed, since nobody could aim for it.
const CHINK: f32 = 0.6;

/// A circle on the ground, in the picture's pixels.
#[derive(Clone, Copy)]
struct Disc {
    centre: Pixel,
    radius: i32,
}

/// The part of a picture that some discs cover: for each row, its stretches from left to right.
struct Region(Vec<Vec<Range<i32>>>);

impl Region {
    /// The discs come from left to right, so each can meet only the last stretches of a row. A row
    /// is `pitch` pixels high.
    fn of(discs: impl Iterator<Item = Disc>, height: i32, pitch: i32) -> Self {
        let last = (height - 1) / pitch;
        let mut rows: Vec<Vec<Range<i32>>> = vec![Vec::new(); last as usize + 1];
        for Disc { centre, radius } in discs {
            let top = ((centre.y - radius / 2) / pitch - 1).max(0);
            let bottom = ((centre.y + radius / 2) / pitch).min(last);
            for row in top..=bottom {
                let down = 2 * (row * pitch - centre.y) + pitch;
                let reach = ((radius.max(0).pow(2) - down.pow(2)).max(0) as f32).sqrt() as i32;
                if reach > 0 {
                    let chink = (radius as f32 * CHINK) as i32;
                    join(&mut rows[row as usize], centre.x - reach..centre.x + reach, chink);
                }
            }
        }
        Self(rows)
    }

    /// All that is at least a row and `margin` pixels from its edge.
    fn shrunk(&self, margin: i32) -> Self {
        let last = self.0.len() - 1;
        let row = |index: usize| {
            let between = common(&self.0[index.saturating_sub(1)], &self.0[last.min(index + 1)]);
            let deep = common(&self.0[index], &between).into_iter();
            deep.map(|it| it.start + margin..it.end - margin).filter(|it| !it.is_empty()).collect()
        };
        Self((0..=last).map(row).collect())
    }

    fn within(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| common(own, other)).collect())
    }

    /// Each stretch that is not in a region that lies within this one, after the number of its row.
    fn less<'a>(&'a self, inner: &'a Self) -> impl Iterator<Item = (usize, Range<i32>)> {
        self.stretches().flat_map(|(row, whole)| {
            let Range { start, end } = whole;
            let holes = inner.0[row].iter().filter(move |hole| (start..end).contains(&hole.start));
            let starts = [start].into_iter().chain(holes.clone().map(|hole| hole.end));
            let ends = holes.map(|hole| hole.start).chain([end]);
            let parts = starts.zip(ends).filter(|(start, end)| start < end);
            parts.map(move |(start, end)| (row, start..end))
        })
    }

    fn stretches(&self) -> impl Iterator<Item = (usize, Range<i32>)> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(row, stretches)| stretches.iter().map(move |it| (row, it.clone())))
    }
}

fn join(row: &mut Vec<Range<i32>>, mut new: Range<i32>, chink: i32) {
    while let Some(met) = row.pop_if(|last| last.end + chink >= new.start) {
        new = met.start.min(new.start)..met.end.max(new.end);
    }
    row.push(new);
}

fn common(one: &[Range<i32>], other: &[Range<i32>]) -> Vec<Range<i32>> {
    let pairs = one.iter().flat_map(|a| other.iter().map(move |b| (a, b)));
    let overlaps = pairs.map(|(a, b)| a.start.max(b.start)..a.end.min(b.end));
    overlaps.filter(|it| !it.is_empty()).collect()
}

/// Each mark fills from its middle as its moment comes.
pub(super) fn draw_marks(list: &mut DrawList, marks: &[Mark], now: Ticks) {
    let view = list.view;
    let disc = |mark: &Mark| Disc {
        centre: view.place(mark.at),
        radius: (mark.radius * RADIUS_PIXELS) as i32,
    };
    let discs = marks.iter().map(|mark| (disc(mark), mark));
    let mut seen: Vec<_> =
        discs.filter(|(disc, _)| view.area.grown(disc.radius + 96).contains(disc.centre)).collect();
    if seen.is_empty() {
        return;
    }
    seen.sort_by_key(|(disc, _)| disc.centre.x);

    let pitch = list.thick(1).max(1);
    let region = |radius: &dyn Fn(i32, &Mark) -> i32| {
        let discs = seen.iter().map(|&(it, mark)| Disc { radius: radius(it.radius, mark), ..it });
        Region::of(discs, view.area.height(), pitch)
    };
    let rimmed = region(&|radius, _| radius + 4 * pitch);
    let whole = region(&|radius, _| radius + 2 * pitch);
    let inside = whole.shrunk(2 * pitch);
    let cores = region(&|radius, mark| {
        let share = (now - mark.made).seconds() / (mark.lands - mark.made).seconds();
        (radius as f32 * share.min(1.0)) as i32
    });
    let filled = cores.within(&inside);

    let strip = |(row, stretch): (usize, Range<i32>), color: Color| {
        let rect = Rect::new(stretch.start, row as i32 * pitch, stretch.len() as i32, pitch);
        Sprite::block(rect, color).showing(Subject::Warning)
    };
    list.litter.extend(rimmed.less(&whole).map(|it| strip(it, Color::INK).faded(0.6)));
    list.litter.extend(inside.less(&filled).map(|it| strip(it, Color::DANGER).faded(0.16)));
    list.litter.extend(filled.stretches().map(|it| strip(it, Color::DANGER).faded(0.42)));
    for stretch in filled.stretches().filter(|(row, _)| row.is_multiple_of(HATCH)) {
        list.trace(strip(stretch, Color::DANGER).faded(0.5));
    }
    for stretch in whole.less(&inside) {
        list.lay(strip(stretch, Color::DANGER), 0.75);
    }
    seen.iter().for_each(|(_, mark)| draw_bomb(list, mark, now));
}

fn draw_bomb(list: &mut DrawList, mark: &Mark, now: Ticks) {
    let left = (mark.lands - now).seconds();
    if matches!(mark.weapon, Weapon::Mortar | Weapon::Carpet | Weapon::Ring) && left < LAST_FALL {
        let bomb = list.sprite_above(sheet("fx/bomb").frame(0, 0), mark.at, left * 14.0);
        list.lay(bomb.showing(Subject::Warning), 1.0);
    }
}

#[cfg(test)]
mod tests {
    use super::super::projection::View;
    use super::*;
    use crate::rules::units::Point;
    use crate::view::art::Canvas;

    const AREA: Rect = Rect::new(0, 0, 640, 360);

    fn view() -> View {
        View::centred_on(Point::default(), AREA)
    }

    fn sprites_of(places: impl Iterator<Item = Point>) -> Vec<Sprite> {
        let weapon = Weapon::Strafe;
        let mark = |at| Mark {
            at,
            radius: 1.0,
            damage: 1.0,
            harm: crate::rules::sim::state::Harm::Barrage,
            weapon,
            made: Ticks(0),
            lands: Ticks(60),
        };
        let mut list = DrawList::new(view(), 0.0);
        draw_marks(&mut list, &places.map(mark).collect::<Vec<_>>(), Ticks(0));
        let mut sprites = Vec::new();
        list.finish(&mut sprites);
        sprites
    }

    /// How often the middle row of the picture crosses an outline.
    fn crossings(across: &[f32]) -> usize {
        let mut canvas = Canvas::new(640, 360);
        canvas.draw(&sprites_of(across.iter().map(|&it| Point::new(it, -it))));
        let picture = canvas.to_image(1);
        let row: Vec<_> =
            (0..640).map(|x| picture[(x, 180)].0 == Color::DANGER.channels()).collect();
        row.windows(2).filter(|pair| !pair[0] && pair[1]).count()
    }

    #[test]
    fn marks_that_meet_have_one_outline_and_a_gap_between_them_stays() {
        assert_eq!(crossings(&[1.0, -1.0, 0.0]), 2);
        assert_eq!(crossings(&[0.75, -0.75]), 2);
        assert_eq!(crossings(&[1.4, -1.4]), 4);
    }

    #[test]
    fn hundreds_of_marks_take_no_more_sprites_than_their_outline() {
        let carpet = |side: i32| {
            let step = 4.0 / (side - 1) as f32;
            let places = Rect::new(0, 0, side, side).places();
            sprites_of(places.map(|at| Point(at.as_vec2() * step - 2.0))).len()
        };
        assert!(carpet(30) <= carpet(5), "{} and {}", carpet(30), carpet(5));
    }
}
