//! Up to three more players join, each by pressing something of their own.

use crate::files::save::{Action, Set};
use crate::game::career::Career;
use crate::game::input::{Button, Device, Input, InputMode, Post, Switch};
use crate::game::route::Go;
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::{Form, say};
use crate::rules::sim::Seat;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::iso::{figure, ghost_color, seat_name, seat_paint};
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::{self, LEADING};

const SLOT: i32 = 108;

pub(crate) struct Join {
    /// What the first player opened this with, which nobody else can have.
    first: Post,
}

impl Join {
    pub(crate) fn new(ui: &mut Ui) -> Self {
        ui.devices.caught = None;
        Self { first: Post::on(ui.devices.latest[0], Set::First) }
    }

    /// A roar joins, a phase leaves, and left and right change that player's monster.
    fn hear(&self, ui: &mut Ui, career: &Career, switch: &Switch) -> Option<Go> {
        let action = ui.settings.bindings.job(&switch.name).map(|(_, action)| action);
        let Some(post) = Post::of(switch, &ui.settings.bindings) else {
            return switch.name.ends_with("Enter").then_some(Go::Back);
        };
        let guest = ui.devices.seat_at(post);
        // The arrows are the first player's until someone joins with them.
        let seat = guest.or((post.device == self.first.device).then_some(Seat::FIRST));
        let own = guest.or((post == self.first).then_some(Seat::FIRST));
        let vacancy = match own {
            Some(own) => Some(own).filter(|&own| !ui.devices.is_taken(own)),
            None => ui.devices.free_seat(),
        };
        match (action, seat) {
            (Some(Action::Roar), _) | (_, None) if let Some(vacancy) = vacancy => {
                ui.devices.join(vacancy, post);
                ui.sound(SoundEffect::Secret);
            }
            (Some(Action::Roar), Some(Seat::FIRST)) => return Some(Go::Back),
            (Some(Action::Phase), _) if let Some(own) = own => {
                ui.devices.leave(own);
                ui.sound(SoundEffect::MenuBack);
            }
            (Some(way @ (Action::Left | Action::Right)), Some(seat)) if ui.players() > 1 => {
                career.turn_monster(ui, seat, if way == Action::Left { -1 } else { 1 });
            }
            _ => return None,
        }
        for seat in Seat::ALL {
            ui.devices.latest[seat] = ui.devices.post(seat).unwrap_or(self.first).device;
        }
        log::info!("players={}", ui.players());
        None
    }

    fn draw_seat(&self, ui: &Ui, career: &Career, seat: Seat, rect: Rect, page: &mut Page<'_>) {
        let text = &ui.text;
        let color = ghost_color(seat);
        let top = Pixel::new(rect.centre().x, rect.top);
        let post = ui.devices.is_taken(seat).then(|| ui.devices.post(seat).unwrap_or(self.first));
        widgets::tile(rect, post.map(|_| color), page.sprites);
        let name = seat_name(text, seat);
        Label::small(&name).color(color).centred().draw(top.offset(0, 12), page.sprites);
        let Some(post) = post else {
            let is_free = |&set: &Set| {
                let is_the_firsts = set == self.first.set;
                let post = Post { device: Device::Keyboard, set };
                is_the_firsts == (seat == Seat::FIRST) && ui.devices.seat_at(post).is_none()
            };
            let words = match [Set::Second, Set::First].into_iter().find(is_free) {
                Some(set) => {
                    say!(text, "join.invitation", key = ui.bound_key(set, Action::Roar))
                }
                None => say!(text, "join.padsOnly"),
            };
            if seat == Seat::FIRST || ui.devices.free_seat() == Some(seat) {
                let words = Paragraph::new(&words, SLOT - 12, 5);
                words.draw(top.offset(0, 52), Color::GOLD, page.sprites);
            }
            return;
        };
        let species = &career.content.tuning.monsters[career.monster(ui, seat, false)].species;
        let frame = figure(species, Form::Ghost, "idle").facing((page.age * 0.8).fract(), 0);
        page.sprites
            .push(Sprite::new(frame, top.offset(0, 83)).painted(seat_paint(seat)).clipped(rect));
        let [roar, phase] = [Action::Roar, Action::Phase].map(|it| ui.bound_key(post.set, it));
        let is_alone = ui.players() == 1;
        let name =
            if is_alone { species.name.clone() } else { format!("← {} →", species.name) };
        let moves = match post.set {
            Set::Pad => say!(text, "title.stick"),
            keys => ui.moving_keys(keys),
        };
        let mut lines = vec![name, moves, say!(text, "join.keys", roar = roar, phase = phase)];
        if !is_alone || seat != Seat::FIRST {
            lines.push(say!(text, "join.leave", key = phase));
        }
        for (row, words) in (0..).zip(&lines) {
            let color = if row == 0 { color } else { Color::DIM };
            let at = top.offset(0, 100 + row * LEADING);
            widgets::line(words, color, at, SLOT - 10, page.sprites);
        }
    }
}

impl Screen for Join {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        if input.backs() {
            ui.sound(SoundEffect::MenuBack);
            return Some(Go::Back);
        }
        let switch = ui.devices.caught.take()?;
        self.hear(ui, career, &switch)
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        let heading = Label::large(text.get("join.heading"));
        let room = page.dialog([4 * SLOT + 28, 176], heading);
        for (column, seat) in (0..).zip(Seat::ALL) {
            let rect = Rect::new(room.left + column * SLOT + 3, room.top, SLOT - 6, 142);
            self.draw_seat(ui, career, seat, rect, page);
        }
        let foot = Pixel::new(room.centre().x, room.bottom);
        let advice = Label::small(text.get("join.advice")).centred().within(room.width());
        advice.draw(foot.offset(0, -LEADING), page.sprites);
        let done = ui.prompt(Button::Confirm, text.get("join.done"));
        Label::small(&done).color(Color::DIM).centred().draw(foot, page.sprites);
        page.button(page.area, Button::Back);
    }

    fn mood(&self) -> Mood<'_> {
        Mood { input_mode: InputMode::Raw, ..Mood::default() }
    }
}
