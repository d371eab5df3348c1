//! The collapse with which the sliding puzzle and the fall end, in a downtown with the ghost in its square.

use glam::Vec2;

use super::game::Bonus;
use super::set::{Board, Scenery, Set};
use crate::game::input::{Input, InputMode};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::city::District;
use crate::rules::sim::{Demise, Event, Plot, Seat};
use crate::rules::units::{Heading, Seconds, Ticks, Tile};
use crate::view::audio::{Cue, SoundEffect};
use crate::view::ui::widgets::wipe;

/// In ticks after the win: the cut to the city, the blow, and the end.
const CUT: Ticks = Ticks(50);
const BLOW: Ticks = Ticks(75);
const END: Ticks = Ticks(330);

#[derive(Clone, Copy)]
pub(super) enum Blow {
    /// The towers go over like dominoes.
    Roar,
    /// What is near goes into the air, and the rest goes down where it stands.
    Impact,
}

pub(super) struct WithFinale<G> {
    game: G,
    blow: Blow,
    set: Set,
    won_for: Ticks,
}

impl<G> WithFinale<G> {
    pub(super) fn new(game: G, blow: Blow, scenery: Scenery<'_>) -> Self {
        let square = |tile: Tile| tile.centre().within(3.0, Plot::MIDDLE.centre() + Vec2::ONE);
        let plot = Plot::new(District::Downtown, scenery.seed, square);
        let board = Board {
            centre: Plot::MIDDLE.centre() + Vec2::splat(-1.5),
            size: Vec2::new(780.0, 400.0),
        };
        Self {
            game,
            blow,
            set: Set::new(scenery, plot, board, Some(Plot::MIDDLE)),
            won_for: Ticks(0),
        }
    }

    fn strike(&mut self, cues: &mut Vec<Cue>) {
        let at = Plot::MIDDLE.centre();
        let blow = self.blow;
        let (event, sound) = match blow {
            Blow::Roar => {
                (Event::Roared { seat: Seat::FIRST, at, radius: 12.0 }, SoundEffect::Roar)
            }
            Blow::Impact => {
                (Event::Exploded { by: Seat::FIRST, at, radius: 4.0 }, SoundEffect::Explosion)
            }
        };
        self.set.diorama.staged.push(event);
        cues.push(Cue::centred(sound));
        self.set.bring_down(|lot, _| {
            let away = lot.centre() - at;
            let outward = Heading::nearest(away);
            let demise = match blow {
                Blow::Roar => Demise::Topple(outward),
                Blow::Impact if away.length() < 7.0 => Demise::Blast(outward),
                Blow::Impact => Demise::Collapse,
            };
            Some((Seconds(0.14 * (away.length() - 2.0).max(0.0)), demise))
        });
    }
}

impl<G: Bonus> Bonus for WithFinale<G> {
    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.won_for = self.won_for + Ticks((self.result() == Some(true)).into());
        if self.won_for < CUT {
            return self.game.tick(input, cues);
        } else if self.won_for == BLOW {
            self.strike(cues);
        }
        self.set.tick(cues);
    }

    fn bot(&self, now: Ticks) -> Input {
        self.game.bot(now)
    }

    fn result(&self) -> Option<bool> {
        self.game.result()
    }

    fn points(&self) -> u64 {
        self.game.points()
    }

    fn has_ended(&self) -> bool {
        self.won_for >= END
    }

    fn music(&self) -> &'static str {
        self.game.music()
    }

    fn input_mode(&self) -> InputMode {
        self.game.input_mode()
    }

    fn draw(&self, ui: &Ui, blend: f32, page: &mut Page<'_>) {
        if self.won_for < CUT {
            return self.game.draw(ui, blend, page);
        }
        self.set.draw(ui, page.area, blend, page);
        if self.won_for < BLOW {
            wipe(page.area, (self.won_for - CUT).seconds() * 3.5, page.sprites);
        }
    }
}
