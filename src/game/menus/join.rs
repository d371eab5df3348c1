//! Up to three more players join, each by pressing something of their own.

use crate::files::save::{Action, Set};
use crate::game::career::Career;
use crate::game::input::{Button, Device, Input, InputMode, Post, Spot, Switch};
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
        let device = ui.devices.latest[0];
        Self {
            first: Post {
                device,
                set: if device == Device::Keyboard { Set::First } else { Set::Pad },
            },
        }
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

    fn draw_seat(
        &self,
        ui: &Ui,
        career: &Career,
        seat: Seat,
        rect: Rect,
        age: f32,
        sprites: &mut Vec<Sprite>,
    ) {
        let text = &ui.text;
        let color = ghost_color(seat);
        let top = Pixel::new(rect.centre().x, rect.top);
        let post = ui.devices.is_taken(seat).then(|| ui.devices.post(seat).unwrap_or(self.first));
        widgets::tile(rect, post.map(|_| color), sprites);
        Label::small(&seat_name(text, seat))
            .color(color)
            .centred()
            .draw(top.offset(0, 12), sprites);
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
                Paragraph::new(&words, SLOT - 12, 5).draw(top.offset(0, 52), Color::GOLD, sprites);
            }
            return;
        };
        let species = &career.content.tuning.monsters[career.monster(ui, seat, false)].species;
        let frame = figure(species, Form::Ghost, "idle").facing((age * 0.8).fract(), 0);
        sprites.push(Sprite::new(frame, top.offset(0, 83)).painted(seat_paint(seat)).clipped(rect));
        let [roar, phase] = [Action::Roar, Action::Phase].map(|it| ui.bound_key(post.set, it));
        let lines = [
            (
                if ui.players() > 1 {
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
                    ui.moving_keys(post.set)
                },
                Color::DIM,
            ),
            (say!(text, "join.keys", roar = roar, phase = phase), Color::DIM),
            (
                if ui.players() == 1 && seat == Seat::FIRST {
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
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        if input.backs() {
            ui.sound(SoundEffect::MenuBack);
            return Some(Go::Back);
        }
        let switch = ui.devices.caught.take()?;
        self.hear(ui, career, &switch)
    }

    fn draw(&self, ui: &Ui, career: &Career, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = &ui.text;
        let room = widgets::dialog(
            area.centre(),
            [4 * SLOT + 28, 176],
            Label::large(text.get("join.heading")),
            age,
            sprites,
        );
        for (column, seat) in (0..).zip(Seat::ALL) {
            self.draw_seat(
                ui,
                career,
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
        Label::small(&ui.prompt(Button::Confirm, text.get("join.done")))
            .color(Color::DIM)
            .centred()
            .draw(foot, sprites);
        spots.push(Spot::button(area, Button::Back));
    }

    fn mood(&self) -> Mood<'_> {
        let input_mode = InputMode::Raw;
        Mood { input_mode, ..Mood::default() }
    }
}
