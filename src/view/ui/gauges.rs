//! The monster's own gauges, along the bottom and under the minimap: energy, roars, mutations and
//! the boosts that are running.

use super::ranks::draw_pips;
use super::widgets::{Icon, bar, casing, icon, mutation_icon, share_of};
use crate::rules::content::{Boost, Text, say};
use crate::rules::sim::state::{Monster, State};
use crate::rules::sim::{Game, Seat};
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Paint, Pixel, Rect, Sprite, sheet};
use crate::view::iso::{facing_row, ghost_color, project, seat_name};

/// Below this share of its energy, the monster is warned.
pub(crate) const LOW_ENERGY: f32 = 0.3;
/// The length of the energy bar, by the number of players.
const WELLS: [i32; Seat::COUNT] = [190, 120, 70, 60];
/// The most mutations that are shown, of all the players together, and the most boosts.
const MOST_MUTATIONS: usize = 6;
const MOST_BOOSTS: usize = 4;

/// From -1 to 1, a little over once a second.
pub(crate) fn throb(game: &Game) -> f32 {
    (game.state().now.seconds() * 7.5).sin()
}

pub(crate) fn is_fading(game: &Game, monster: &Monster) -> bool {
    game.state().outcome.is_none()
        && game.contest().is_none()
        && monster.is_up()
        && game.energy_share(monster) < LOW_ENERGY
}

/// Partners see each other's energy, and rivals do not.
pub(super) fn gauged(game: &Game) -> impl Iterator<Item = &Monster> + Clone {
    game.state().party().filter(|it| game.contest().is_none() || game.state().is_watched(it.seat))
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
    let party = gauged(game);
    let players = party.clone().count() as i32;
    let roar = &game.setup().monster(seat).roar;
    let monster = &game.state().monsters[seat];
    let name = match players {
        1 if game.setup().mission.growth.is_empty() && game.contest().is_none() => {
            say!(text, "hud.energy")
        }
        1 => say!(text, format!("form.{}", game.state().forms[seat].name())),
        _ => seat_name(text, seat),
    };
    let name = Label::small(&name).color(ghost_color(seat)).within(80);
    // With three or four there is little room, so the roars overlap.
    let pitch = if players > 2 { 7 } else { 14 };
    let trimmings = name.width() + (roar.charges as i32 - 1) * pitch + 24;
    let room = area.width() / players;
    let length = (room - trimmings - 10).min(WELLS[players as usize - 1]).max(10);
    let stride = room.min(length + trimmings + 24);
    let place = party.filter(|other| other.seat < seat).count() as i32;
    let middle = area.centre().x + (2 * place + 1 - players) * stride / 2;
    let left = middle - (length + trimmings) / 2;
    let well = Rect::new(left + name.width() + 5, area.bottom - 16, length, 7);
    let filled = |share: f32| share_of(well, share);
    let color = if is_fading(game, monster) {
        Color::DANGER.towards(Color::GOLD, 0.25 + 0.25 * throb(game))
    } else {
        [Color(0x4f_e0_b4), Color(0xf0_b8_48), Color(0xe8_78_c8), Color(0x60_a0_f0)][seat]
    };
    let growth = Rect { top: well.bottom + 1, bottom: well.bottom + 3, ..well };
    let bottom = if game.growth(seat).is_some() { growth.bottom } else { well.bottom };
    casing(Rect { bottom, ..well }, sprites);
    name.draw(Pixel::new(left, well.bottom + 1), sprites);
    let with_crop = ((monster.energy + monster.crop) / game.setup().most_energy(seat)).min(1.0);
    sprites.extend([
        Sprite::block(filled(with_crop), color).faded(0.4),
        Sprite::block(filled(trail), Color::CREAM),
    ]);
    sprites.extend(bar(filled(game.energy_share(monster)), color));
    let notches = (1..10)
        .map(|tenth| Rect::new(well.left + well.width() * tenth / 10, well.top, 1, well.height()));
    sprites.extend(notches.map(|notch| Sprite::block(notch, Color::INK).faded(0.35)));

    sprites
        .extend(game.growth(seat).map(|share| Sprite::block(share_of(growth, share), Color::GOLD)));

    // The next charge fills from below as people are squashed.
    for charge in 0..roar.charges {
        let at = Pixel::new(well.right + 11 + charge as i32 * pitch, well.top + 4);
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
    name.draw(corner.offset(0, 13), sprites);
    let arrow = arrows.frame(0, facing_row(project(wind.vector()), arrows.rows()));
    let at = corner.offset(name.width() + 13, 9);
    sprites.push(Sprite::new(arrow, at).painted(Paint::Dye(Color::CREAM, 120)));
    corner.y + 20
}

/// Each monster's newest mutations, by their pictures, and how many more it has. Returns where
/// they end.
pub(crate) fn draw_mutations(game: &Game, corner: Pixel, sprites: &mut Vec<Sprite>) -> i32 {
    const ACROSS: usize = 3;
    const PITCH: i32 = 24;
    let state = game.state();
    let players = state.party().count();
    let mut top = corner.y;
    for seat in state.party().map(|monster| monster.seat) {
        let own = &state.held_mutations[seat.index()];
        let held: Vec<_> = own.ranked().collect();
        let newest = held.iter().rev().take(MOST_MUTATIONS / players);
        let shown: Vec<_> =
            newest.filter_map(|it| Some((game.setup().tuning.mutation(it.id)?, it.rank))).collect();
        let mut end = corner.x;
        for row in shown.chunks(ACROSS) {
            let edge = Rect::new(corner.x, top + 2, 2, PITCH - 4);
            sprites.extend((players > 1).then(|| Sprite::block(edge, ghost_color(seat))));
            for (column, &(mutation, rank)) in (0..).zip(row) {
                let at = Pixel::new(corner.x + 14 + column * PITCH, top + 12);
                // It fills up again as it rests.
                let picture = mutation_icon(mutation.icon, at);
                let rest = mutation.power(rank).map_or(mutation.rest, |power| power.rest);
                let resting =
                    (24.0 * (own.ready(mutation.id) - state.now).seconds() / rest.0) as i32;
                sprites.extend([
                    picture.faded(0.35),
                    picture.clipped(Rect { top: top + resting, ..Rect::EVERYWHERE }),
                ]);
                draw_pips(rank, at, sprites);
            }
            end = corner.x + 4 + row.len() as i32 * PITCH;
            top += PITCH + 1;
        }
        if held.len() > shown.len() {
            let more = format!("+{}", held.len() - shown.len());
            Label::small(&more).color(ghost_color(seat)).draw(Pixel::new(end, top - 9), sprites);
        }
    }
    top
}

/// Each with its time left and its ghost's seat, the soonest to run out first.
fn running_boosts(state: &State) -> Vec<(Ticks, Seat, Boost)> {
    let mut running = Vec::new();
    for monster in state.watched() {
        let boosts = Boost::ALL.into_iter().filter(|&boost| monster.has(boost, state.now));
        running.extend(
            boosts.map(|boost| (monster.boosts[boost as usize] - state.now, monster.seat, boost)),
        );
    }
    running.sort_by_key(|&(left, ..)| left);
    running
}

/// In a column that starts at `corner`.
pub(crate) fn draw_boosts(game: &Game, text: &Text, corner: Pixel, sprites: &mut Vec<Sprite>) {
    let running = running_boosts(game.state());
    for (row, &(left, seat, boost)) in (0..).zip(running.iter().take(MOST_BOOSTS)) {
        let corner = corner.offset(0, 19 * row);
        let owner = if seat == Seat::FIRST { String::new() } else { seat_name(text, seat) + " " };
        let name = say!(text, format!("boost.{}", boost.name()));
        let picture = sheet("fx/pickup").frame(0, boost as u32);
        sprites.push(Sprite::new(picture, corner.offset(9, 9)));
        Label::small(&format!("{owner}{name}")).draw(corner.offset(20, 11), sprites);
        let length = 40.0 * left.seconds() / game.setup().rules().pickups.lasts.0;
        let fuse = Rect::new(corner.x + 21, corner.y + 14, length as i32, 2);
        sprites.push(Sprite::block(fuse, ghost_color(seat)));
    }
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
