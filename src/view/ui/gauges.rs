//! The monster's own gauges, along the bottom: energy, roars, and the boosts that are running.

use super::widgets::{Icon, bar, icon, mutation_icon, panel, plate};
use crate::rules::content::{Boost, Text, say};
use crate::rules::sim::state::{Monster, State};
use crate::rules::sim::{Game, Seat};
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Paint, Pixel, Rect, Sprite, sheet};
use crate::view::iso::{facing_row, ghost_color, project, seat_name};

/// Below this share of its energy, the monster is warned.
pub(crate) const LOW_ENERGY: f32 = 0.3;

/// From -1 to 1, a little over once a second.
pub(crate) fn throb(game: &Game) -> f32 {
    (game.state().now.seconds() * 7.5).sin()
}

pub(crate) fn is_fading(game: &Game, monster: &Monster) -> bool {
    game.state().outcome.is_none() && monster.is_up() && game.energy_share(monster) < LOW_ENERGY
}

/// One ghost's, in the middle or side by side with the others'. `trail` is where the energy
/// stood before it last dropped, from 0 to 1.
pub(crate) fn draw_energy(
    game: &Game,
    text: &Text,
    seat: Seat,
    trail: f32,
    area: Rect,
    sprites: &mut Vec<Sprite>,
) {
    let players = game.state().party().count();
    let roar = &game.setup().monster(seat).roar;
    // With three or four there is little room, so the roars overlap and the icon goes.
    let (pitch, indent) = if players > 2 { (7, 7) } else { (14, 22) };
    let monster = &game.state().monsters[seat];
    let roars = (roar.charges as i32 - 1) * pitch + 14;
    let (name, rect) = if players == 1 {
        let key = if game.setup().mission.growth.is_empty() {
            "hud.energy".into()
        } else {
            format!("form.{}", game.state().form.name())
        };
        let centre = Pixel::new(area.centre().x, area.bottom - 17);
        (say!(text, key), Rect::around(centre, 300 + roars, 26))
    } else {
        let count = players as i32;
        let width = ((area.width() - 112) / count).min(260);
        let place = game.state().party().filter(|other| other.seat < seat).count() as i32;
        let left = (area.width() + 28 - count * (width + 2)) / 2 + 1 + place * (width + 2);
        (seat_name(text, seat), Rect::new(left, area.bottom - 30, width, 26))
    };
    let name = Label::small(&name).color(ghost_color(seat));
    let well = Rect {
        left: rect.left + indent + 5 + name.width(),
        right: rect.right - roars - 14,
        ..rect.grown(-7)
    };
    let filled = |share: f32| Rect {
        right: well.left + (well.width() as f32 * share).ceil() as i32,
        ..well
    };
    let color = if is_fading(game, monster) {
        Color::DANGER.towards(Color::GOLD, 0.25 + 0.25 * throb(game))
    } else {
        [Color(0x4f_e0_b4), Color(0xf0_b8_48), Color(0xe8_78_c8), Color(0x60_a0_f0)][seat]
    };
    panel(rect, sprites);
    sprites.extend((players <= 2).then(|| icon(Icon::Energy, rect.corner().offset(14, 13))));
    name.draw(rect.corner().offset(indent, 17), sprites);
    let with_crop = ((monster.energy + monster.crop) / game.setup().most_energy(seat)).min(1.0);
    sprites.extend([
        Sprite::block(well.grown(1), Color::INK),
        Sprite::block(filled(with_crop), color).faded(0.4),
        Sprite::block(filled(trail), Color::CREAM),
    ]);
    sprites.extend(bar(filled(game.energy_share(monster)), color));
    let notches = (1..10)
        .map(|tenth| Rect::new(well.left + well.width() * tenth / 10, well.top, 1, well.height()));
    sprites.extend(notches.map(|notch| Sprite::block(notch, Color::INK).faded(0.35)));

    if let Some(share) = game.growth() {
        let track = Rect { top: well.bottom + 2, bottom: well.bottom + 4, ..well };
        let grown = Rect { right: track.left + (track.width() as f32 * share) as i32, ..track };
        sprites.extend([Sprite::block(track, Color::INK), Sprite::block(grown, Color::GOLD)]);
    }

    // The next charge fills from below as people are squashed.
    for charge in 0..roar.charges {
        let at = Pixel::new(well.right + 12 + charge as i32 * pitch, rect.top + 13);
        let is_next = charge == monster.charges;
        let filling = if is_next { 13 * monster.squashed / roar.people_per_charge } else { 0 };
        let full = icon(Icon::RoarFull, at);
        let risen = Rect { top: at.y + 7 - filling as i32, ..Rect::EVERYWHERE };
        sprites.extend([
            icon(Icon::RoarEmpty, at),
            if charge < monster.charges { full } else { full.clipped(risen).faded(0.6) },
        ]);
    }
}

/// In a level with fire, the way that it will spread. Returns where the gauge ends.
pub(crate) fn draw_wind(game: &Game, text: &Text, corner: Pixel, sprites: &mut Vec<Sprite>) -> i32 {
    if !game.setup().mission.fire {
        return corner.y;
    }
    let Some(wind) = game.state().fires.wind else { return corner.y };
    let name = Label::small(text.get("hud.wind"));
    let arrows = sheet("ui/arrow");
    let rect = Rect::new(corner.x, corner.y, name.width() + 34, 22);
    plate(rect, 1.0, sprites);
    name.draw(corner.offset(6, 15), sprites);
    let arrow = arrows.frame(0, facing_row(project(wind.vector()), arrows.rows()));
    let at = Pixel::new(rect.right - 13, rect.top + 11);
    sprites.push(Sprite::new(arrow, at).painted(Paint::Dye(Color::CREAM, 120)));
    rect.bottom + 2
}

/// Each monster's mutations, by their pictures, the newest first. Returns where they end.
pub(crate) fn draw_mutations(game: &Game, corner: Pixel, sprites: &mut Vec<Sprite>) -> i32 {
    const ACROSS: usize = 4;
    const PITCH: i32 = 25;
    let state = game.state();
    let mut top = corner.y;
    let most = ACROSS * if state.party().count() > 1 { 1 } else { 3 };
    for seat in state.party().map(|monster| monster.seat) {
        let held = state.held_mutations[seat.index()].held.iter().rev().take(most);
        let held: Vec<_> = held
            .filter_map(|&(id, ready)| Some((game.setup().tuning.mutation(id)?, ready)))
            .collect();
        for row in held.chunks(ACROSS) {
            plate(Rect::new(corner.x, top, row.len() as i32 * PITCH + 3, PITCH + 1), 1.0, sprites);
            let edge = Rect::new(corner.x, top + 1, 1, PITCH - 1);
            sprites.push(Sprite::block(edge, ghost_color(seat)));
            for (column, &(mutation, ready)) in (0..).zip(row) {
                let at = Pixel::new(corner.x + 14 + column * PITCH, top + 13);
                // It fills up again as it rests.
                let picture = mutation_icon(mutation.icon, at);
                let resting = (24.0 * (ready - state.now).seconds() / mutation.rest.0) as i32;
                sprites.extend([
                    picture.faded(0.35),
                    picture.clipped(Rect { top: top + 1 + resting, ..Rect::EVERYWHERE }),
                ]);
            }
            top += PITCH + 2;
        }
    }
    top
}

/// Each with its time left and its ghost's seat, the soonest to run out first.
fn running_boosts(state: &State) -> Vec<(Ticks, Seat, Boost)> {
    let mut running = Vec::new();
    for monster in state.party() {
        let boosts = Boost::ALL.into_iter().filter(|&boost| monster.has(boost, state.now));
        running.extend(
            boosts.map(|boost| (monster.boosts[boost as usize] - state.now, monster.seat, boost)),
        );
    }
    running.sort_by_key(|&(left, ..)| left);
    running
}

/// In a column that starts at `corner`. Returns where it ends.
pub(crate) fn draw_boosts(
    game: &Game,
    text: &Text,
    corner: Pixel,
    sprites: &mut Vec<Sprite>,
) -> i32 {
    let mut top = corner.y;
    for (left, seat, boost) in running_boosts(game.state()) {
        let left = left.seconds();
        let owner = if seat == Seat::FIRST { String::new() } else { seat_name(text, seat) + " " };
        let name = say!(text, format!("boost.{}", boost.name()));
        let rect = Rect::new(corner.x, top, 92, 22);
        let fuse = (62.0 * left / game.setup().rules().pickups.lasts.0) as i32;
        plate(rect, 1.0, sprites);
        let picture = sheet("fx/pickup").frame(0, boost as u32);
        sprites.push(Sprite::new(picture, rect.corner().offset(12, 11)));
        Label::small(&format!("{owner}{name} {}", left.ceil()))
            .draw(rect.corner().offset(25, 12), sprites);
        let fuse = Rect::new(rect.left + 25, rect.top + 16, fuse, 2);
        sprites.push(Sprite::block(fuse, ghost_color(seat)));
        top += 24;
    }
    top
}

#[test]
fn the_boost_that_runs_out_first_is_listed_first() {
    use crate::rules::content::LevelId;
    let content = &*crate::testing::CONTENT;
    let setup = crate::rules::sim::Setup::for_level(content, &content.levels[&LevelId(0)], 1);
    let mut state = Game::new(setup.into()).state().clone();
    state.monsters[0].boosts[..4].copy_from_slice(&[300, 0, 60, 200].map(Ticks));
    let listed = running_boosts(&state).into_iter().map(|(left, _, boost)| (left.0, boost));
    assert!(listed.eq([(60, Boost::ALL[2]), (200, Boost::ALL[3]), (300, Boost::ALL[0])]));
}
