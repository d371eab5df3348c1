//! The first pass: each plan's water, the city's outline, its centre and its districts.

use glam::IVec2;

use super::coarse_grid::{Cell, CoarseGrid, EDGE, Spot};
use crate::rules::content::city::District;
use crate::rules::content::{Blueprint, Plan};
use crate::rules::dice::Dice;
use crate::rules::units::{Heading, Tile};

/// The hours of a clock, as directions 100 long.
const HOURS: [[i32; 2]; 12] = [
    [100, 0],
    [87, 50],
    [50, 87],
    [0, 100],
    [-50, 87],
    [-87, 50],
    [-100, 0],
    [-87, -50],
    [-50, -87],
    [0, -100],
    [50, -87],
    [87, -50],
];

pub(super) struct Land {
    pub coarse: CoarseGrid,
    /// Of the central square.
    pub centre: Tile,
    /// Where the skyline is highest.
    pub peak: Tile,
    pub industry: Tile,
    /// Places beyond water, to each of which a road must lead.
    pub far_shores: Vec<Tile>,
    /// The side on which the sea lies, which no avenue takes.
    pub seaward: Option<Heading>,
    /// The way that a railway would run, in a plan that has one.
    pub railway: Option<Heading>,
}

/// Where a plan puts things, as places on the coarse grid.
struct Sketch {
    centre: IVec2,
    downtown: IVec2,
    old: IVec2,
    industry: IVec2,
    park: IVec2,
    far_shores: Vec<IVec2>,
    seaward: Option<Heading>,
    railway: Option<Heading>,
}

/// The percentages of the map that are water, and of the land that is countryside.
pub(super) fn shares(plan: Plan) -> (i32, i32) {
    match plan {
        Plan::Coast => (28, 20),
        Plan::River => (10, 26),
        Plan::Islands => (36, 0),
        Plan::Walled => (0, 26),
        Plan::Town | Plan::Grid => (0, 35),
    }
}

pub(super) fn coarse(blueprint: &Blueprint, dice: &mut Dice) -> Land {
    let plan = blueprint.dials.plan();
    let mut coarse = CoarseGrid::new(blueprint.dials.extent(), dice);
    let water = coarse.share_of_land(shares(plan).0);
    let sketch = match plan {
        Plan::Coast => coast(&mut coarse, water, dice),
        Plan::River => river(&mut coarse, water, dice),
        Plan::Islands => islands(&mut coarse, water, dice),
        Plan::Walled => walled(dice),
        Plan::Town | Plan::Grid => town(dice),
    };
    claim_districts(&mut coarse, &sketch, blueprint, dice);
    Land {
        centre: coarse.tile(sketch.centre),
        peak: coarse.tile(sketch.downtown),
        industry: coarse.tile(sketch.industry),
        far_shores: sketch.far_shores.iter().map(|&place| coarse.tile(place)).collect(),
        seaward: sketch.seaward,
        railway: sketch.railway,
        coarse,
    }
}

fn towards(hour: usize, distance: i32) -> IVec2 {
    IVec2::from(HOURS[hour % HOURS.len()]) * distance / 100
}

fn scatter(reach: i32, dice: &mut Dice) -> IVec2 {
    IVec2::new(dice.between(-reach, reach), dice.between(-reach, reach))
}

fn any_heading(dice: &mut Dice) -> Heading {
    Heading::ALL[dice.below(4)]
}

/// A heading as a vector, and one of the two at right angles to it.
fn axes(heading: Heading, dice: &mut Dice) -> (IVec2, IVec2) {
    let ahead = heading.vector().as_ivec2();
    (ahead, ahead.perp() * [1, -1][dice.below(2)])
}

fn town(dice: &mut Dice) -> Sketch {
    let centre = scatter(190, dice);
    let hour = dice.below(12);
    let industry = towards(hour + 6, 650);
    let lies_east_or_west = industry.x.abs() > industry.y.abs();
    Sketch {
        centre,
        downtown: centre,
        old: centre + towards(hour, 450),
        industry,
        park: centre + towards(hour + [3, 9][dice.below(2)], 480),
        far_shores: Vec::new(),
        seaward: None,
        railway: Some(if lies_east_or_west { Heading::South } else { Heading::East }),
    }
}

/// The new town stands beside the old one, which has the central square.
fn walled(dice: &mut Dice) -> Sketch {
    let hour = dice.below(12);
    let centre = towards(hour + 6, dice.between(120, 240)) + scatter(50, dice);
    Sketch {
        centre,
        downtown: towards(hour, 620),
        old: centre,
        industry: towards(hour + 3, 760),
        park: towards(hour + 9, 720),
        far_shores: Vec::new(),
        seaward: None,
        railway: None,
    }
}

/// A bay, with downtown at its head and the docks along one side.
fn coast(coarse: &mut CoarseGrid, water: usize, dice: &mut Dice) -> Sketch {
    let seaward = any_heading(dice);
    let (out, along) = axes(seaward, dice);
    let head = dice.between(-280, 280);
    let width = dice.between(450, 700);
    coarse.claim(Cell::Water, water, |spot| {
        let off_head = (spot.place.dot(along) - head).abs().min(width);
        let bay = 520 - 520 * off_head * off_head / (width * width);
        spot.wobble - spot.place.dot(out) - bay
    });
    let centre = along * head - out * dice.between(130, 220);
    Sketch {
        centre,
        downtown: centre,
        old: along * (head - 560) + out * 150,
        industry: along * (head + 560) + out * 380,
        park: along * (head - dice.between(0, 400)) - out * 620,
        far_shores: Vec::new(),
        seaward: Some(seaward),
        railway: Some(if out.x == 0 { Heading::East } else { Heading::South }),
    }
}

/// It winds between downtown on one bank and the old town on the other.
fn river(coarse: &mut CoarseGrid, water: usize, dice: &mut Dice) -> Sketch {
    let flow = any_heading(dice);
    let (down, across) = axes(flow, dice);
    let middle = dice.between(-250, 250);
    let swing = dice.between(180, 360);
    let tilt = dice.between(-18, 18);
    let bank = dice.between(160, 260);
    let course = |along: i32| {
        let off_middle = (along - middle).abs().min(800);
        let eased = off_middle * off_middle / 800 * (2400 - 2 * off_middle) / (800 * 8);
        bank - swing * eased / 100 + tilt * (along - middle) / 100
    };
    coarse.claim(Cell::Water, water, |spot| {
        (spot.place.dot(across) + spot.wobble / 2 - course(spot.place.dot(down))).abs()
    });
    let beside = |along: i32, off: i32| down * along + across * (course(along) + off);
    let centre = beside(middle, -400);
    Sketch {
        centre,
        downtown: centre,
        old: beside(middle - 150, 330),
        industry: beside(680, 150),
        park: beside(-600, -280),
        far_shores: vec![beside(-520, 330), beside(520, 330)],
        seaward: None,
        railway: Some(if down.x == 0 { Heading::East } else { Heading::South }),
    }
}

/// One island in the middle and a ring of others. Canals run where two are equally near.
fn islands(coarse: &mut CoarseGrid, water: usize, dice: &mut Dice) -> Sketch {
    let cells = coarse.cells.extent().shorter();
    let hours: &[usize] = if cells < 40 { &[0, 4, 8] } else { &[0, 2, 5, 7, 10] };
    let centre = scatter(110, dice);
    let first = dice.below(12);
    let ring: Vec<_> = hours
        .iter()
        .map(|hour| towards(first + hour, dice.between(680, 780)) + scatter(70, dice))
        .collect();
    let two_nearest = |spot: Spot| {
        let bent = Spot { place: spot.place + IVec2::splat(spot.wobble / 3), ..spot };
        let others = ring.iter().map(|&island| bent.distance(island));
        others.fold([bent.distance(centre) - 60, i32::MAX], |[first, second], gap| {
            [first.min(gap), second.min(first.max(gap))]
        })
    };
    let canal = (4 * EDGE / cells).max(70);
    let canals = coarse.claim_where(Cell::Water, |spot| {
        let [first, second] = two_nearest(spot);
        second - first < canal
    });
    coarse.claim(Cell::Water, water.saturating_sub(canals), |spot| {
        let [first, second] = two_nearest(spot);
        spot.wobble / 2 - 2 * first + second / 2 - spot.rim()
    });
    Sketch {
        centre,
        downtown: centre,
        old: ring[0],
        industry: ring[ring.len() / 2],
        park: ring[ring.len() - 1] * 5 / 4,
        far_shores: ring,
        seaward: None,
        railway: None,
    }
}

fn claim_districts(
    coarse: &mut CoarseGrid,
    sketch: &Sketch,
    blueprint: &Blueprint,
    dice: &mut Dice,
) {
    let plan = blueprint.dials.plan();
    // The town reaches out in lobes, and stops short of the map's edge.
    let hour = dice.below(12);
    let lobes =
        [sketch.old, sketch.industry, sketch.downtown, towards(hour, 650), towards(hour + 5, 650)];
    let country = coarse.share_of_land(shares(plan).1);
    coarse.claim(Cell::Land(District::None), country, |spot| {
        let from_lobes = lobes.iter().map(|&lobe| spot.distance(lobe) + 330);
        spot.wobble * 3 / 2 - from_lobes.fold(spot.distance(sketch.centre), i32::min) - spot.rim()
    });

    let is_walled = plan == Plan::Walled;
    let downtown = if plan == Plan::Islands { 18 } else { 13 };
    let quarters = [
        (Cell::Land(District::Old), if is_walled { 18 } else { 0 }, sketch.old),
        (Cell::Land(District::Downtown), downtown, sketch.downtown),
        (Cell::Land(District::Old), if is_walled { 0 } else { 11 }, sketch.old),
        (Cell::Land(District::Industry), 12, sketch.industry),
        // A pond.
        (Cell::Water, i32::from(plan == Plan::Town && coarse.extent.shorter() >= 40), sketch.park),
        (Cell::Land(District::Park), 4, sketch.park),
    ];
    for (kind, percent, heart) in quarters {
        let count = coarse.share_of_land(percent);
        // A pond has no ragged edge, which might leave an island in it.
        let raggedness = i32::from(kind != Cell::Water);
        coarse.claim(kind, count, |spot| spot.block_distance(heart) + raggedness * spot.wobble / 4);
    }
    let greens = coarse.share_of_land(i32::from(blueprint.features.parks)) / 4;
    coarse.claim(Cell::Land(District::Park), greens, |spot| spot.wobble);
    coarse.claim_where(Cell::Land(District::Suburb), |_| true);
}
