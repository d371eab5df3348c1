//! The machines on their decks, in front of real factories, and their fall behind the mayor.
//!
//! A *bay* is two tiles of his way: the first and the last have a bed, and each between has a machine.

use glam::Vec2;

use super::mayor::draw_mayor;
use crate::game::bonus::games::set::{Board, Scenery, Set, falling_inward};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::city::District;
use crate::rules::dice::scatter;
use crate::rules::puzzles::sleepwalker::{BEAT, CYCLE, Machine, MachineKind, Round};
use crate::rules::sim::{Demise, Event, Plot, Seat};
use crate::rules::units::{Heading, Point, Seconds, Tile};
use crate::view::art::{Color, Paint, Pixel, Rect, Sprite, sheet};
use crate::view::audio::{Cue, SoundEffect};
use crate::view::iso::{project, unproject};

/// Pixels from one deck to the next, that a crusher's head and a door travel, and from a deck to its dial.
pub(super) const STOREY: i32 = 40;
const STROKE: f32 = 33.0;
const SLIDE: f32 = 17.0;
const HEADROOM: i32 = 86;
/// What the poltergeist has hold of.
const POSSESSED: Paint = Paint::Dye(Color::MINT, 150);

/// In the order of their sheet.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Deck,
    Stilts,
    CrusherPosts,
    CrusherHead,
    CrusherHousing,
    DoorFrame,
    Door,
    Shaft,
    Platform,
    Bed,
}

pub(super) struct Works {
    set: Set,
    /// The middle of the first bay.
    start: Point,
    /// The decks under each bay.
    levels: Vec<i32>,
    /// When each bay that has fallen did, in seconds.
    fallen: Vec<f32>,
}

impl Works {
    pub(super) fn new(round: &Round, scenery: Scenery<'_>) -> Self {
        let mut levels = vec![0, 0];
        for machine in &round.machines {
            levels.push(levels[levels.len() - 1] + i32::from(machine.kind == MachineKind::Lift));
        }
        let bays = levels.len() as i32;
        let first = Tile::new(Plot::MIDDLE.x - bays, Plot::MIDDLE.y);
        let start = first.centre();
        let top = -(HEADROOM + 2) as f32;
        let bottom = 24.0 * bays as f32;
        let centre = start + unproject(Vec2::new(24.0 * (bays - 1) as f32, top.midpoint(bottom)));
        let board =
            Board { centre, size: Vec2::new(48.0 * bays as f32 + 40.0, (bottom - top).min(320.0)) };
        let plot = Plot::new(District::Industry, scenery.seed, |tile| {
            (-1..9).contains(&(tile.y - first.y))
        });
        Self { set: Set::new(scenery, plot, board, None), start, levels, fallen: Vec::new() }
    }

    /// Whether a machine has.
    pub(super) fn has_fallen(&self, machine: usize) -> bool {
        machine + 1 < self.fallen.len()
    }

    pub(super) fn tick(&mut self, round: &Round, cues: &mut Vec<Cue>) {
        let next = self.fallen.len();
        let is_passed = round.along >= (next as i32 + 1) * CYCLE && round.mishap.is_none();
        if round.result() == Some(true) && is_passed {
            let at = self.middle(next);
            self.fallen.push(self.set.time(0.0));
            self.set.diorama.staged.push(Event::Exploded { by: Seat::FIRST, at, radius: 0.9 });
            cues.push(Cue { gain: 0.6, ..Cue::centred(SoundEffect::Explosion) });
            self.set.diorama.doom_all(|lot| {
                let away = lot.centre() - at;
                let is_behind = away.x < 1.0 && away.x > -6.0 && (-7.0..0.0).contains(&away.y);
                is_behind.then_some((Seconds(-0.1 * away.y), Demise::Topple(Heading::South)))
            });
            if round.is_out() {
                self.set.bring_down(|_, away| Some(falling_inward(0.0, away)));
            }
        }
        self.set.tick(cues);
    }

    fn middle(&self, bay: usize) -> Point {
        self.start + Vec2::X * 2.0 * bay as f32
    }

    /// What the `chosen` button holds is ringed. Gives the place on the HUD above each machine.
    pub(super) fn draw(
        &self,
        ui: &Ui,
        round: &Round,
        chosen: Option<usize>,
        room: Rect,
        blend: f32,
        page: &mut Page<'_>,
    ) -> Vec<Pixel> {
        let view = self.set.draw(ui, room, blend, page);
        let sprites = &mut page.world.sprites;
        let time = self.set.time(blend);
        let dusk = 0.5 / (1 + self.fallen.len()) as f32;
        sprites.push(Sprite::block(view.area, Color::INK).faded(dusk * self.set.chrome()));
        let holds = |button: Option<usize>, bay: usize| {
            button.is_some_and(|it| {
                round.puzzle.buttons[it].iter().any(|&machine| machine + 1 == bay)
            })
        };
        let his_bay = (round.along + CYCLE / 2).div_euclid(CYCLE).max(0) as usize;
        let mut tops = Vec::new();
        for (bay, &level) in self.levels.iter().enumerate() {
            let ground = view.place(self.middle(bay));
            let deck = ground.offset(0, -STOREY * level);
            let machine = bay.checked_sub(1).and_then(|it| round.machines.get(it));
            let past = round.along - bay as i32 * CYCLE;
            let stilts =
                (0..level).map(|storey| (Part::Stilts, ground.offset(0, -STOREY * storey)));
            let (behind, in_front) = parts(machine, deck, past);
            let put = |parts: Vec<(Part, Pixel)>, sprites: &mut Vec<Sprite>| {
                for (part, at) in parts {
                    let sprite = Sprite::new(sheet("bonus/works").frame(part as u32, 0), at);
                    let moves = matches!(part, Part::CrusherHead | Part::Door | Part::Platform);
                    match self.fallen.get(bay) {
                        Some(since) => sprites.push(tumbled(
                            sprite,
                            ground,
                            scatter(bay as i32, part as i32),
                            time - since,
                        )),
                        None if moves && holds(round.holding(), bay) => {
                            sprites.extend(sprite.painted(POSSESSED).outlined(Color::WHITE))
                        }
                        None if moves && holds(chosen, bay) => {
                            sprites.extend(sprite.outlined(Color::MINT))
                        }
                        None => sprites.push(sprite),
                    }
                }
            };
            put(stilts.chain(behind).collect(), sprites);
            if bay == his_bay {
                let rise = if machine.is_some_and(|it| it.kind == MachineKind::Lift) {
                    ride(past)
                } else {
                    0
                };
                let along = project(Vec2::X * 2.0 * past as f32 / CYCLE as f32).as_ivec2();
                draw_mayor(round, deck.offset(along.x, along.y - 2 - rise), time, sprites);
            }
            put(in_front, sprites);
            tops.extend(machine.map(|_| view.on_hud(deck.offset(0, -HEADROOM))));
        }
        tops
    }
}

/// Each with where it is.
type Parts = Vec<(Part, Pixel)>;

/// Those of a bay that are behind the mayor, and those in front. He is so many ticks `past` its middle.
fn parts(machine: Option<&Machine>, deck: Pixel, past: i32) -> (Parts, Parts) {
    let floor = (Part::Deck, deck);
    let Some(&Machine { kind, beat, .. }) = machine else {
        return (vec![floor, (Part::Bed, deck)], Vec::new());
    };
    // From the start of its cycle, either way.
    let beat = (beat + CYCLE / 2) % CYCLE - CYCLE / 2;
    match kind {
        MachineKind::Crusher => {
            let lifted = if beat < 0 {
                (CYCLE / 2 + beat - 3) as f32 / 10.0
            } else {
                (CYCLE / 2 - beat) as f32 / 5.0
            };
            let head = deck.offset(0, -2 - (STROKE * lifted.clamp(0.0, 1.0)) as i32);
            (
                vec![floor, (Part::CrusherPosts, deck)],
                vec![(Part::CrusherHead, head), (Part::CrusherHousing, deck)],
            )
        }
        MachineKind::Door => {
            let open = (SLIDE * ((BEAT + 1 - beat.abs()) as f32 / 6.0).clamp(0.0, 1.0)) as i32;
            let doorway = vec![(Part::Door, deck.offset(open, -open / 2)), (Part::DoorFrame, deck)];
            if past < 0 {
                (vec![floor], doorway)
            } else {
                ([vec![floor], doorway].concat(), Vec::new())
            }
        }
        MachineKind::Lift => {
            let is_ridden = (1 - BEAT..BEAT).contains(&past);
            let going_down = beat.signum() * CYCLE / 2 - beat;
            let rise = ride(if is_ridden {
                past
            } else if beat.abs() <= BEAT {
                beat
            } else {
                going_down
            });
            (vec![(Part::Shaft, deck), (Part::Platform, deck.offset(0, -rise))], Vec::new())
        }
    }
}

/// Pixels that a lift has risen, so many ticks from halfway up.
fn ride(ticks: i32) -> i32 {
    let share = ((ticks as f32 / (BEAT - 4) as f32 + 1.0) / 2.0).clamp(0.0, 1.0);
    (STOREY as f32 * share * share * (3.0 - 2.0 * share)) as i32
}

/// Thrown up by a blast, it turns over, comes down and chars.
fn tumbled(sprite: Sprite, ground: Pixel, luck: u32, age: f32) -> Sprite {
    let stray = (luck % 200) as f32 / 100.0 - 1.0;
    let flight = age.min(0.9);
    let drop = 330.0 * age * age - (70.0 + (luck >> 8 & 63) as f32) * age;
    let at = Pixel::new(
        sprite.at.x + (46.0 * stray * flight) as i32,
        (sprite.at.y + drop.min(999.0) as i32).min(ground.y + 6),
    );
    let charred = Paint::Wash(Color::INK, (age * 130.0).min(150.0) as u8);
    Sprite { at, ..sprite }
        .painted(charred)
        .warped([1.0; 2], 1.7 * stray.signum() * flight)
        .faded((2.0 - age).max(0.0) * 2.0)
}
