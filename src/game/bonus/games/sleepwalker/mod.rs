//! Sleepwalker as it is played: what each press does. The `works` are the machines on their decks,
//! with the `mayor` among them, and the `dials` say how each stands and what holds it.

mod dials;
mod mayor;
mod works;

use self::works::Works;
use super::dashboard::{self, Dashboard, answer, hear_the_clock};
use super::game::{Bonus, bots_press};
use super::set::Scenery;
use crate::game::input::{Button, Input};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::rules::puzzles::sleepwalker::{Event, MachineKind, Round};
use crate::rules::sim::Seat;
use crate::rules::units::Ticks;
use crate::view::art::Color;
use crate::view::audio::{Cue, SoundEffect};

const HINT: Button = Button::Upgrades;
/// Once the machines are lined up, everything goes this many times as fast.
const HASTE: usize = 2;
/// From his reaching the bed to the prize.
const REST: Ticks = Ticks(170);

pub(super) struct Sleepwalker {
    round: Round,
    works: Works,
    chosen: usize,
    /// Whether a hint has chosen it.
    is_hinted: bool,
    rested: Ticks,
}

impl Sleepwalker {
    pub(super) fn new(round: Round, scenery: Scenery<'_>) -> Self {
        Self {
            works: Works::new(&round, scenery),
            round,
            chosen: 0,
            is_hinted: false,
            rested: Ticks(0),
        }
    }

    fn obey(&mut self, input: &Input) -> Option<Cue> {
        let buttons = self.round.puzzle.buttons.len();
        self.chosen = input.turned(input.pointed.unwrap_or(self.chosen), buttons);
        let pressed = input.pressed?;
        self.is_hinted = false;
        Some(match pressed {
            Button::Confirm | Button::Roar => {
                answer(self.round.press(self.chosen), SoundEffect::MenuConfirm)
            }
            Button::Digit(number) if (1..=buttons).contains(&number.into()) => {
                self.chosen = usize::from(number) - 1;
                answer(self.round.press(self.chosen), SoundEffect::MenuConfirm)
            }
            Button::Move(_) => Cue::centred(SoundEffect::MenuMove),
            HINT => {
                let hint = self.round.hint();
                self.chosen = hint.unwrap_or(self.chosen);
                self.is_hinted = hint.is_some();
                answer(self.is_hinted, SoundEffect::Secret)
            }
            _ => return None,
        })
    }

    fn sound_of(event: Event) -> Cue {
        let (effect, gain) = match event {
            Event::Held(_) => (SoundEffect::Phase, 0.6),
            Event::Slammed(_) => (SoundEffect::Stomp, 0.3),
            Event::Mishap(MachineKind::Crusher) => (SoundEffect::Squash, 1.0),
            Event::Mishap(MachineKind::Door) => (SoundEffect::Bat, 1.0),
            Event::Mishap(MachineKind::Lift) => (SoundEffect::Scream, 1.0),
            Event::SetOff => (SoundEffect::MapStep, 0.6),
            Event::LinedUp => (SoundEffect::PathOpen, 1.0),
        };
        Cue { gain, ..Cue::centred(effect) }
    }

    fn coaching(&self, ui: &Ui) -> (String, Color) {
        let text = &ui.text;
        let number = self.chosen + 1;
        let Round { presses, par, .. } = self.round;
        match presses {
            _ if self.is_hinted => (say!(text, "sleepwalker.try", number = number), Color::MINT),
            0 => (
                say!(
                    text,
                    "sleepwalker.start",
                    key = ui.key_for(Seat::FIRST, Button::Confirm),
                    number = number
                ),
                Color::CREAM,
            ),
            _ => (say!(text, "sleepwalker.rule", presses = presses, par = par), Color::CREAM),
        }
    }
}

impl Bonus for Sleepwalker {
    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        let is_won = self.result() == Some(true);
        if self.result().is_none() {
            cues.extend(self.obey(input));
            hear_the_clock(self.round.clock, cues);
        }
        for _ in 0..if is_won { HASTE } else { 1 } {
            for event in self.round.tick() {
                if !matches!(event, Event::Slammed(place) if self.works.has_fallen(place)) {
                    cues.push(Self::sound_of(event));
                }
            }
        }
        self.works.tick(&self.round, cues);
        self.rested = self.rested + Ticks(self.round.is_out().into());
    }

    /// It works the answer out from the dials.
    fn bot(&self, now: Ticks) -> Input {
        bots_press(now, || {
            let button = *self.round.puzzle.solution().first()?;
            self.round.holding().is_none().then_some((Button::Digit(button as u8 + 1), None))
        })
    }

    fn result(&self) -> Option<bool> {
        self.round.result()
    }

    fn points(&self) -> u64 {
        self.round.points()
    }

    fn has_ended(&self) -> bool {
        self.rested >= REST
    }

    fn music(&self) -> &'static str {
        "harbour"
    }

    fn draw(&self, ui: &Ui, blend: f32, page: &mut Page<'_>) {
        let room = dashboard::room(page.area);
        let is_won = self.result() == Some(true);
        let tops =
            self.works.draw(ui, &self.round, (!is_won).then_some(self.chosen), room, blend, page);
        if is_won {
            return;
        }
        dials::draw_dials(&self.round, self.chosen, &tops, page.sprites);
        dials::draw_buttons(&self.round, self.chosen, room, page);
        Dashboard {
            name: "sleepwalker",
            clock: self.round.clock,
            hint: HINT,
            tools: &[],
            coaching: self.coaching(ui),
        }
        .draw(ui, page);
    }
}
