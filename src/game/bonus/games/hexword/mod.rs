//! Hexword as it is played: what each press does. The `cursor` is on a sign or a block, `signs`
//! draws those over the real buildings, and the `ring` holds the clue and the letters to pick.

mod cursor;
mod ring;
mod signs;

use self::cursor::Cursor;
use self::ring::Ring;
use super::dashboard::{self, Dashboard, answer, hear_the_clock};
use super::game::{Bonus, bots_press};
use super::set::{Scenery, Set, falling_inward};
use crate::game::input::{Button, Input, InputMode, Keystroke, Shortcut};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{Word, say};
use crate::rules::puzzles::hexword::Round;
use crate::rules::sim::{Demise, Seat};
use crate::rules::units::{Seconds, Ticks};
use crate::view::art::{Color, Rect, Sprite};
use crate::view::audio::{Cue, SoundEffect};

const HINT: Button = Button::Shortcut(Shortcut::Focus);
const TURN: Button = Button::Shortcut(Shortcut::NextTab);
/// Seconds from the last word to the prize.
const FINALE: f32 = 5.0;

pub(super) struct Hexword {
    round: Round,
    set: Set,
    cursor: Cursor,
    ring: Ring,
    /// What has been typed since the cursor was last put anywhere.
    typed: Vec<char>,
    /// Which blocks have been told to fall.
    dropped: Vec<bool>,
}

impl Hexword {
    pub(super) fn new(round: Round, alphabet: Vec<char>, scenery: Scenery<'_>) -> Self {
        let cursor = Cursor::new(&round);
        Self {
            set: signs::set_for(&cursor, &round, scenery),
            cursor,
            ring: Ring::new(alphabet),
            typed: Vec::new(),
            dropped: vec![false; round.blocks.len()],
            round,
        }
    }

    fn obey(&mut self, input: &Input) -> Option<Cue> {
        let places = self.cursor.places.len();
        let moved = Cue::centred(SoundEffect::MenuMove);
        Some(match input.pressed? {
            Button::Confirm if let Some(spot) = input.pointed => match spot.checked_sub(places) {
                Some(letter) => self.write(*self.ring.letters.get(letter)?),
                None => {
                    self.typed.clear();
                    self.ring.chosen = None;
                    self.cursor.click(&self.round, spot);
                    moved
                }
            },
            Button::Typed(Keystroke { text: Some(letter), has_control: false, .. })
                if letter.is_alphabetic() =>
            {
                self.write(letter)
            }
            Button::Move(_) if self.ring.chosen.is_some() && input.is_tilted => return None,
            Button::Move(way) if self.ring.chosen.is_some() => {
                self.ring.step(way);
                moved
            }
            Button::Move(way) => {
                self.typed.clear();
                self.cursor.step(&self.round, way);
                moved
            }
            Button::Confirm | Button::Roar => match self.ring.chosen {
                Some(letter) => self.write(self.ring.letters[letter]),
                None if self.cursor.is_on_a_block(&self.round) => self.turn(),
                None => {
                    self.ring.chosen = Some(0);
                    Cue::centred(SoundEffect::MenuConfirm)
                }
            },
            TURN | Button::Typed(Keystroke { text: Some(' '), .. }) => self.turn(),
            Button::Erase => {
                let sign = self.cursor.sign(&self.round);
                if self.round.is_lit(sign) || self.round.letter(sign).is_none() {
                    self.cursor.advance(&self.round, 5);
                }
                self.typed.pop();
                self.round.erase(self.cursor.sign(&self.round));
                Cue::centred(SoundEffect::MenuBack)
            }
            HINT => answer(
                self.round.hint(self.cursor.reading(&self.round)).is_some(),
                SoundEffect::Secret,
            ),
            _ => return None,
        })
    }

    fn turn(&mut self) -> Cue {
        self.typed.clear();
        self.cursor.turn();
        Cue::centred(SoundEffect::Slide)
    }

    /// A sign that is lit is typed over, and stays as it is.
    fn write(&mut self, letter: char) -> Cue {
        let is_written = self.round.write(self.cursor.sign(&self.round), letter);
        self.typed.push(Word::folded(letter));
        self.cursor.advance(&self.round, 1);
        Cue { step: self.typed.len() as u32 % 12, ..answer(is_written, SoundEffect::ComboNote) }
    }

    fn drop_solved_blocks(&mut self, cues: &mut Vec<Cue>) {
        for (block, is_dropped) in self.round.blocks.iter().zip(&mut self.dropped) {
            if block.is_solved && !std::mem::replace(is_dropped, true) {
                self.set.diorama.doom(signs::tile_of(block.at), Seconds(0.15), Demise::Collapse);
                cues.push(Cue::centred(SoundEffect::GoalStep));
            }
        }
        if self.result() == Some(true) {
            self.set.bring_down(|_, away| (away.length() > 5.0).then(|| falling_inward(0.0, away)));
            cues.push(Cue::centred(SoundEffect::Roar));
        } else if self.round.blocks[self.cursor.block].is_solved
            && self.cursor.leave_for_an_unsolved(&self.round)
        {
            self.typed.clear();
            self.ring.chosen = None;
        }
    }

    fn coaching(&self, ui: &Ui) -> (String, Color) {
        let text = &ui.text;
        let key = ui.key_for(Seat::FIRST, Button::Confirm);
        let last_six = self.typed.last_chunk::<6>();
        match self.ring.chosen {
            _ if last_six
                .is_some_and(|it| self.round.blocks[self.cursor.block].is_answered_by(it)) =>
            {
                (say!(text, "hexword.misplaced"), Color::GOLD)
            }
            Some(_) => (
                say!(
                    text,
                    "hexword.picking",
                    key = key,
                    back = ui.key_for(Seat::FIRST, Button::Back)
                ),
                Color::CREAM,
            ),
            None if !self.dropped.contains(&true) => {
                (say!(text, "hexword.start", key = key), Color::CREAM)
            }
            None => (say!(text, "hexword.rule"), Color::CREAM),
        }
    }
}

impl Bonus for Hexword {
    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        if self.result().is_none() {
            if input.is_tilted {
                self.ring.aim(input.pushes[0]);
            }
            cues.extend(self.obey(input));
            self.round.tick();
            hear_the_clock(self.round.clock, cues);
            self.drop_solved_blocks(cues);
        }
        self.set.tick(cues);
    }

    /// It knows the answers to the clues, and works out how they lie.
    fn bot(&self, now: Ticks) -> Input {
        bots_press(now, || {
            let letter = *self.round.worked_out().get(&self.cursor.sign(&self.round))?;
            Some((Button::Typed(Keystroke::composed(letter)), None))
        })
    }

    fn result(&self) -> Option<bool> {
        self.round.result()
    }

    fn points(&self) -> u64 {
        self.round.clock.points()
    }

    fn has_ended(&self) -> bool {
        self.set.fallen_for() >= FINALE
    }

    fn goes_back(&mut self) -> bool {
        self.ring.chosen.take().is_some()
    }

    fn music(&self) -> &'static str {
        "neon"
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Editor
    }

    fn draw(&self, ui: &Ui, blend: f32, page: &mut Page<'_>) {
        let room = dashboard::room(page.area);
        let across = (room.width() * 23 / 50).min(room.height() - 4).min(260);
        let beside = Rect { left: room.right - across - 4, ..room };
        let view = self.set.draw(ui, Rect { right: beside.left, ..room }, blend, page);
        if self.set.chrome() == 0.0 {
            return;
        }
        page.world
            .sprites
            .push(Sprite::block(view.area, Color::INK).faded(0.3 * self.set.chrome()));
        signs::draw(&self.round, &self.cursor, view, self.set.chrome(), page);
        if self.result() == Some(true) {
            return;
        }
        self.ring.draw(
            &self.round,
            &self.cursor,
            Rect::around(beside.centre(), across, across),
            page,
        );
        let tools = [
            (TURN, ui.text.get("hexword.turn"), false),
            (Button::Erase, ui.text.get("hexword.erase"), false),
        ];
        Dashboard {
            name: "hexword",
            clock: self.round.clock,
            hint: HINT,
            tools: &tools,
            coaching: self.coaching(ui),
        }
        .draw(ui, page);
    }
}
