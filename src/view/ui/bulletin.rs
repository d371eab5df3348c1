//! What a level's events say, and each new goal: one at a time, over the gauges.

use std::collections::VecDeque;

use super::paragraph::Paragraph;
use super::widgets::plate;
use crate::rules::content::{Text, say};
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Seconds, Ticks};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};

const WIDEST: i32 = 300;
const FADE: f32 = 0.2;

#[derive(Default)]
pub(super) struct Bulletin {
    /// The first is showing.
    queue: VecDeque<News>,
    since: Ticks,
}

enum News {
    Line { by: Option<String>, words: String },
    Goal,
}

/// Long enough for a slow reader who is also being shot at.
pub(super) fn reading_time(words: &str) -> Seconds {
    Seconds(2.0 + words.chars().count() as f32 / 16.0)
}

impl News {
    fn time(&self) -> Ticks {
        match self {
            Self::Line { words, .. } => reading_time(words).ticks(),
            Self::Goal => Seconds(4.0).ticks(),
        }
    }
}

impl Bulletin {
    pub(super) fn observe(&mut self, game: &Game) {
        let now = game.state().now;
        if self.queue.front().is_none_or(|news| now - self.since >= news.time()) {
            self.queue.pop_front();
            self.since = now;
        }
        for event in game.events() {
            let &Event::Triggered { index } = event else { continue };
            let acts = &game.setup().mission.events[index].r#do;
            // The last word cannot wait for its turn.
            if game.state().outcome.is_some() {
                *self = Self { queue: VecDeque::new(), since: now };
            }
            // Nor can a new goal, whose clock may be running.
            if acts.iter().any(|act| act.goal.is_some()) {
                self.queue.push_front(News::Goal);
                self.since = now;
            }
            let lines = acts
                .iter()
                .filter_map(|act| Some(News::Line { words: act.say.clone()?, by: act.by.clone() }));
            self.queue.extend(lines);
        }
    }

    /// `foot` is the middle of its bottom edge.
    pub(super) fn draw(&self, game: &Game, text: &Text, foot: Pixel, sprites: &mut Vec<Sprite>) {
        let Some(news) = self.queue.front() else { return };
        let (by, words, color) = match news {
            News::Line { by, words } => (by.clone(), words.clone(), Color::CREAM),
            News::Goal => {
                (Some(say!(text, "hud.newGoal")), game.setup().briefing(text), Color::GOLD)
            }
        };
        let age = game.state().now - self.since;
        let opacity = (age.min(news.time() - age).seconds() / FADE).min(1.0);
        let paragraph = Paragraph::new(&words, WIDEST, 4);
        let name = by.as_deref().map(|by| Label::small(by).color(Color::MINT).centred());
        let above = if name.is_some() { 12 } else { 0 };
        let width = paragraph.width().max(name.map_or(0, |name| name.width())) + 18;
        let height = above + paragraph.height() + 8;
        let rect = Rect::new(foot.x - width / 2, foot.y - height, width, height);
        plate(rect, opacity, sprites);
        name.iter()
            .for_each(|name| name.faded(opacity).draw(Pixel::new(foot.x, rect.top + 12), sprites));
        paragraph.faded(opacity).draw(Pixel::new(foot.x, rect.top + above + 12), color, sprites);
    }
}
