//! A wrecked city for the puzzle, when none has been wrecked since the game started.

use std::sync::Arc;

use crate::game::career::Career;
use crate::game::play_request::Entry;
use crate::game::ui::Ui;
use crate::rules::bot::BotKind;
use crate::rules::content::{Style, World};
use crate::rules::matchplay::{Match, Replay};
use crate::rules::sim::Game;
use crate::rules::units::Seconds;

/// The most of a recording that is played again, and how long a bot is let loose. The screen
/// waits for either.
const REPLAYED: Seconds = Seconds(300.0);
const RAMPAGE: Seconds = Seconds(40.0);

/// The city of the newest replay, or else a bot's work on a world's first level.
pub(crate) fn find(ui: &Ui, career: &Career, world: &World) -> (Game, Style) {
    career.records().newest().map_or_else(|| by_bot(ui, career, world), replayed)
}

/// Under changed rules the commands wreck other buildings, which serves as well.
fn replayed(replay: Replay) -> (Game, Style) {
    let style = replay.style.clone();
    let mut played = Match::of_replay(&Arc::new(replay));
    played.play_until(REPLAYED.ticks());
    (played.game().clone(), style)
}

fn by_bot(ui: &Ui, career: &Career, world: &World) -> (Game, Style) {
    let content = &career.content;
    let id = world
        .nodes
        .values()
        .find_map(|node| node.level)
        .expect("loading refuses a world with no level");
    let level = &content.levels[&id];
    let setup = career.setup(ui, career.request(id, Entry::Id), level);
    let mut played = Match::of_bots(setup, BotKind::Expert, 1);
    played.play_until(RAMPAGE.ticks());
    (played.game().clone(), content.style_of(level).clone())
}
