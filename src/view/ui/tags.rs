//! The words that follow a monster about: whose it is, its call for help, and what it has just lost.

use super::obstacles::Obstacles;
use super::placement::{Placement, SPARE};
use super::player_names::PlayerNames;
use crate::rules::content::Text;
use crate::rules::sim::state::Monster;
use crate::rules::sim::{Event, Game, Seat};
use crate::rules::units::{Seconds, Ticks};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::{View, cruising_height, ghost_color, stature};

const DAMAGE_SHOWN: Seconds = Seconds(0.9);
/// The pixels that a ghost reaches from its feet: up, down and to the side.
const REACH: [f32; 3] = [60.0, 12.0, 36.0];

#[derive(Default)]
pub(super) struct Tags {
    names: [Placement; Seat::COUNT],
    damage: [Option<Damage>; Seat::COUNT],
}

/// Hits in quick succession add up.
#[derive(Default)]
struct Damage {
    total: f32,
    until: Ticks,
    placement: Placement,
}

impl Tags {
    pub(super) fn observe(&mut self, game: &Game) {
        let now = game.state().now;
        for damage in &mut self.damage {
            damage.take_if(|it| now >= it.until);
        }
        for event in game.events() {
            let (seat, damage) = match *event {
                Event::MonsterHurt { seat, damage, .. } => (seat, damage),
                Event::Struck { seat, loss: loss @ 1.., .. } => (seat, loss as f32),
                _ => continue,
            };
            let shown = self.damage[seat].get_or_insert_default();
            shown.total += damage;
            shown.until = now + DAMAGE_SHOWN.ticks();
        }
    }

    pub(super) fn draw(
        &self,
        game: &Game,
        (view, blend): (View, f32),
        text: &Text,
        names: &PlayerNames,
        obstacles: &mut Obstacles,
        sprites: &mut Vec<Sprite>,
    ) {
        let state = game.state();
        for monster in state.party() {
            let seat = monster.seat;
            let [near, far] = [1.0, 1.35].map(|times| body(game, view, blend, monster, times));
            let mut put = |label: Label, height: i32, placement: &Placement, best: usize| {
                let mut places = [near, far].map(|it| round(it, label.width() + 2, height));
                places.iter_mut().for_each(|places| places.rotate_left(best));
                let chosen = placement.choose(places.as_flattened(), obstacles, state.now);
                chosen.map(|(rect, opacity)| (rect.corner().offset(1, height - 3), opacity))
            };
            let is_in_sight = view.hud.meets(near);
            if state.party().count() > 1 && state.outcome.is_none() && is_in_sight {
                let call = if monster.is_up() { "" } else { text.get("hud.reviveMe") };
                let name = format!("{} {call}", names.of(text, seat));
                let label = Label::small(name.trim_end()).color(ghost_color(seat));
                if let Some((at, opacity)) = put(label, 12, &self.names[seat], 0) {
                    label.faded(opacity).draw(at, sprites);
                }
            }
            if let Some(Damage { total, until, placement }) = &self.damage[seat]
                && is_in_sight
            {
                let figure = format!("-{}", total.round());
                let label = Label::large(&figure).color(Color::DANGER);
                if let Some((at, opacity)) = put(label, 19, placement, 1) {
                    label
                        .faded(opacity.min(4.0 * (*until - state.now).seconds()))
                        .draw(at, sprites);
                }
            }
        }
    }
}

/// The room that a monster takes, this many times over. It does not follow the monster's poses, or
/// the words would shake.
pub(super) fn body(game: &Game, view: View, blend: f32, monster: &Monster, times: f32) -> Rect {
    let form = game.state().forms[monster.seat];
    let lift = cruising_height(form) * monster.height;
    let feet = view.on_hud(view.place(monster.was.lerp(monster.at, blend)).offset(0, -lift as i32));
    let reach = |pixels: f32| view.on_hud(Pixel::new((pixels * times * stature(form)) as i32, 0)).x;
    let [up, down, aside] = REACH.map(reach);
    Rect::new(feet.x - aside, feet.y - up, 2 * aside, up + down).grown(SPARE)
}

/// Above it, by its right shoulder, by its left, and below.
fn round(body: Rect, width: i32, height: i32) -> [Rect; 4] {
    let middle = body.centre().x - width / 2;
    let shoulder = body.top + SPARE;
    [
        (middle, body.top - height),
        (body.right, shoulder),
        (body.left - width, shoulder),
        (middle, body.bottom),
    ]
    .map(|(x, y)| Rect::new(x, y, width, height))
}
