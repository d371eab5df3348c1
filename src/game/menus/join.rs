//! Up to three more players join, each by pressing something of their own.

use crate::files::save::{Action, Set};
use crate::game::input::{Button, Device, Input, InputMode, Post, Spot, Switch};
use crate::game::route::Go;
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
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
    pub(crate) fn new(session: &mut Session) -> Self {
        session.devices.caught = None;
        let device = session.devices.latest[0];
        Self {
            first: Post {
                device,
                set: if device == Device::Keyboard { Set::First } else { Set::Pad },
            },
        }
    }

    /// A guest's roar joins, their phase leaves, and anyone's left and right change their monster.
    fn hear(&self, session: &mut Session, switch: &Switch) -> Option<Go> {
        let action = session.settings.bindings.job(&switch.name).map(|(_, action)| action);
        let Some(post) = Post::of(switch, &session.settings.bindings) else {
            return switch.name.ends_with("Enter").then_some(Go::Back);
        };
        let guest = session.devices.guests.iter().position(|&it| it == post);
        // The arrows are the first player's until someone joins with them.
        let seat = guest
            .map(|guest| Seat::ALL[guest + 1])
            .or((post == self.first || post.device == self.first.device).then_some(Seat::FIRST));
        let may_join = guest.is_none() && post != self.first && session.players() < Seat::COUNT;
        match (action, seat) {
            (Some(Action::Roar), _) | (_, None) if may_join => {
                session.devices.guests.push(post);
                session.sound(SoundEffect::Secret);
            }
            (Some(Action::Roar), Some(Seat::FIRST)) => return Some(Go::Back),
            (Some(Action::Phase), _) if guest.is_some() => {
                session.devices.guests.retain(|&it| it != post);
                session.sound(SoundEffect::MenuBack);
            }
            (Some(way @ (Action::Left | Action::Right)), Some(seat)) if session.players() > 1 => {
                session.turn_monster(seat, if way == Action::Left { -1 } else { 1 });
            }
            _ => return None,
        }
        for seat in Seat::ALL {
            session.devices.latest[seat] = session.devices.post(seat).unwrap_or(self.first).device;
        }
        log::info!("players={}", session.players());
        None
    }

    fn draw_seat(
        &self,
        session: &Session,
        seat: Seat,
        rect: Rect,
        age: f32,
        sprites: &mut Vec<Sprite>,
    ) {
        let (text, color, top) =
            (session.text(), ghost_color(seat), Pixel::new(rect.centre().x, rect.top));
        let post = session.devices.post(seat).or((seat == Seat::FIRST).then_some(self.first));
        widgets::tile(rect, post.map(|_| color), sprites);
        Label::small(&seat_name(text, seat))
            .color(color)
            .centred()
            .draw(top.offset(0, 12), sprites);
        let Some(post) = post else {
            let is_free = |&set: &Set| {
                set != self.first.set && session.devices.guests.iter().all(|it| it.set != set)
            };
            let words = match [Set::Second, Set::First].into_iter().find(is_free) {
                Some(set) => {
                    say!(text, "join.invitation", key = session.bound_key(set, Action::Roar))
                }
                None => say!(text, "join.padsOnly"),
            };
            if seat.index() == session.players() {
                Paragraph::new(&words, SLOT - 12, 5).draw(top.offset(0, 52), Color::GOLD, sprites);
            }
            return;
        };
        let species = &session.content.tuning.monsters[session.monster(seat, false)].species;
        let frame = figure(species, Form::Ghost, "idle").facing((age * 0.8).fract(), 0);
        sprites.push(Sprite::new(frame, top.offset(0, 83)).painted(seat_paint(seat)).clipped(rect));
        let [roar, phase] = [Action::Roar, Action::Phase].map(|it| session.bound_key(post.set, it));
        let lines = [
            (
                if session.players() > 1 {
                    format!("← {} →", species.name)
                } else {
                    species.name.clone()
                },
                color,
            ),
            (
                if post.set == Set::Pad {
                    say!(text, "title.stick")
                } else {
                    session.moving_keys(post.set)
                },
                Color::DIM,
            ),
            (say!(text, "join.keys", roar = roar, phase = phase), Color::DIM),
            (
                if seat == Seat::FIRST {
                    String::new()
                } else {
                    say!(text, "join.leave", key = phase)
                },
                Color::DIM,
            ),
        ];
        for (row, (words, color)) in (0..).zip(&lines) {
            Label::small(words)
                .color(*color)
                .centred()
                .within(SLOT - 10)
                .draw(top.offset(0, 100 + row * LEADING), sprites);
        }
    }
}

impl Screen for Join {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        if input.backs() {
            session.sound(SoundEffect::MenuBack);
            return Some(Go::Back);
        }
        let switch = session.devices.caught.take()?;
        self.hear(session, &switch)
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = session.text();
        let room = widgets::dialog(
            area.centre(),
            [4 * SLOT + 28, 176],
            Label::large(text.get("join.heading")),
            age,
            sprites,
        );
        for (column, seat) in (0..).zip(Seat::ALL) {
            self.draw_seat(
                session,
                seat,
                Rect::new(room.left + column * SLOT + 3, room.top, SLOT - 6, 142),
                age,
                sprites,
            );
        }
        let foot = Pixel::new(room.centre().x, room.bottom);
        Label::small(text.get("join.advice"))
            .centred()
            .within(room.width())
            .draw(foot.offset(0, -LEADING), sprites);
        Label::small(&session.prompt(Button::Confirm, text.get("join.done")))
            .color(Color::DIM)
            .centred()
            .draw(foot, sprites);
        spots.push(Spot::button(area, Button::Back));
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Raw
    }
}
