//! A clip: the best seconds of a run, drawn again from its replay as a GIF.
//!
//! It is made in short steps, so that a progress bar can move between them on one thread.

use std::sync::Arc;

use gif::EncodingError;

use super::live::LiveGame;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::rules::matchplay::{Highlights, Match, Replay};
use crate::rules::units::{TICKS_PER_SECOND, Ticks};
use crate::view::art::{Color, Compositor, Label, Layers, Pixel, Rect};
use crate::view::film::{Film, Reel};
use crate::view::ui::widgets;

const AREA: Rect = Rect::new(0, 0, 416, 234);
const FRAMES: usize = 90;
/// Ticks from one frame to the next.
const GAP: u32 = 4;
/// The scene watches for this long first, so that what is already falling is seen to.
const RUN_UP: Ticks = Ticks(150);
/// The ticks in a step with nothing to draw.
const STRIDE: u32 = 150;
/// In bytes.
const LARGEST: usize = 4_900_000;
/// The colours, how loosely they are matched, and one frame in how many, to try in turn until it
/// fits. The last always does.
const QUALITIES: [(u8, u8, usize); 6] =
    [(255, 0, 1), (192, 20, 1), (128, 36, 1), (96, 56, 1), (128, 40, 2), (64, 60, 6)];

pub struct ClipMaker {
    replay: Arc<Replay>,
    stage: Stage,
    film: Film,
}

enum Stage {
    Searching(Box<Match>, Highlights),
    Winding { played: Box<Match>, start: Ticks },
    Filming { live: Box<LiveGame>, start: Ticks, compositor: Compositor },
    Printing { reel: Box<Reel>, quality: usize, next: usize },
    Done,
}

impl ClipMaker {
    /// With no `start`, it finds the best.
    pub fn new(replay: Arc<Replay>, start: Option<Ticks>) -> Self {
        let played = Box::new(Match::of_replay(&replay));
        let stage = match start {
            Some(start) => Stage::Winding { played, start },
            None => Stage::Searching(played, Highlights::default()),
        };
        Self { replay, stage, film: Film::new([AREA.right as u16, AREA.bottom as u16]) }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let through =
            |played: &Match, end: Ticks| played.game().state().now.0 as f32 / end.0.max(1) as f32;
        match &self.stage {
            Stage::Searching(played, _) => {
                0.15 * through(played, self.replay.verdict.ticks).min(1.0)
            }
            Stage::Winding { played, start } => 0.15 + 0.1 * through(played, *start),
            Stage::Filming { .. } => 0.25 + 0.55 * self.film.len() as f32 / FRAMES as f32,
            Stage::Printing { next, .. } => 0.8 + 0.2 * *next as f32 / FRAMES as f32,
            Stage::Done => 1.0,
        }
    }

    /// Gives the file at the last.
    pub fn step(&mut self, ui: &Ui) -> Result<Option<Vec<u8>>, EncodingError> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Searching(played, highlights) => self.search(played, highlights),
            Stage::Winding { played, start } => self.wind(ui, played, start),
            Stage::Filming { mut live, start, mut compositor } if self.film.len() < FRAMES => {
                self.shoot(ui, &mut live, start, &mut compositor);
                Stage::Filming { live, start, compositor }
            }
            Stage::Filming { .. } => self.start_printing(0)?,
            Stage::Printing { reel, quality, next } if is_too_large(&reel, quality, next) => {
                self.start_printing(quality + 1)?
            }
            Stage::Printing { reel, next: FRAMES.., .. } => return reel.finish().map(Some),
            Stage::Printing { mut reel, quality, next } => {
                let (.., every) = QUALITIES[quality];
                let end = FRAMES.min(next + 6);
                for index in (next..end).step_by(every) {
                    self.film.print(
                        index,
                        hundredths(index + every) - hundredths(index),
                        &mut reel,
                    )?;
                }
                Stage::Printing { reel, quality, next: end }
            }
            Stage::Done => Stage::Done,
        };
        Ok(None)
    }

    fn search(&self, mut played: Box<Match>, mut highlights: Highlights) -> Stage {
        for _ in 0..STRIDE {
            if !played.step_until(self.replay.verdict.ticks) {
                let start = highlights.best(Ticks(FRAMES as u32 * GAP));
                return Stage::Winding { played: Match::of_replay(&self.replay).into(), start };
            }
            highlights.note(played.game());
        }
        Stage::Searching(played, highlights)
    }

    fn wind(&self, ui: &Ui, mut played: Box<Match>, start: Ticks) -> Stage {
        if (0..STRIDE).all(|_| played.step_until(start - RUN_UP)) {
            return Stage::Winding { played, start };
        }
        let live = LiveGame::new(*played, &self.replay.style, &ui.text, String::new());
        Stage::Filming { live: live.into(), start, compositor: Compositor::default() }
    }

    fn shoot(&mut self, ui: &Ui, live: &mut LiveGame, start: Ticks, compositor: &mut Compositor) {
        let is_early = |live: &LiveGame| !live.played.is_over() && live.game().state().now < start;
        let was_early = is_early(live);
        for _ in 0..if was_early { 3 * GAP } else { GAP } {
            if live.played.is_over() {
                live.rest(&ui.text, &mut Vec::new());
            } else if is_early(live) == was_early {
                live.step(&ui.text, &mut Vec::new());
            }
        }
        if was_early {
            return;
        }
        let mut layers = Layers::new(AREA);
        let Layers { world, hud: sprites, .. } = &mut layers;
        let mut page = Page {
            area: AREA,
            age: 0.0,
            blend: 1.0,
            world,
            sprites,
            spots: &mut Vec::new(),
            captions: &mut Vec::new(),
        };
        live.draw_world(ui, None, &mut page);
        let Replay { title, setup, .. } = &*self.replay;
        let credit = setup.city.names().credit.as_deref().unwrap_or_default();
        let stamp = say!(ui.text, "clip.stamp", title = format!("{title:.30}"), seed = setup.seed);
        for (words, baseline) in [(stamp.as_str(), AREA.bottom - 7), (credit, 13)] {
            let label = Label::small(words).color(Color::GOLD).within(AREA.right - 20);
            let at = Pixel::new(AREA.right - 8 - label.width() / 2, baseline);
            if !words.is_empty() {
                widgets::caption(label, at, 1.0, &mut layers.hud);
            }
        }
        self.film.add(compositor.compose(&layers, 1));
    }

    fn start_printing(&self, quality: usize) -> Result<Stage, EncodingError> {
        let (colors, slack, _) = QUALITIES[quality];
        Ok(Stage::Printing { reel: self.film.reel(colors, slack)?.into(), quality, next: 0 })
    }
}

/// When a frame is first shown, in hundredths of a second.
fn hundredths(frame: usize) -> u16 {
    (frame as u32 * GAP * 100 / TICKS_PER_SECOND) as u16
}

/// Whether it is, or by its first frames will be.
fn is_too_large(reel: &Reel, quality: usize, printed: usize) -> bool {
    let foreseen = reel.len() * FRAMES / printed.max(FRAMES / 4);
    quality + 1 < QUALITIES.len() && (reel.len() > LARGEST || foreseen > LARGEST * 5 / 4)
}
