//! A wrecked city for the puzzle, when none has been wrecked since the game started.

use std::sync::Arc;

use crate::files::replay::{Playback, Replay};
use crate::game::session::Session;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{NodeId, Style, WorldId};
use crate::rules::sim::Game;
use crate::rules::units::Seconds;

/// The most of a recording that is played again, and how long a bot is let loose. The screen
/// waits for either.
const REPLAYED: Seconds = Seconds(300.0);
const RAMPAGE: Seconds = Seconds(40.0);

/// The city of the newest replay, or else a bot's work on the level nearest to a node.
pub(crate) fn find(session: &Session, world: WorldId, node: NodeId) -> (Game, Style) {
    session.records.newest().map_or_else(|| by_bot(session, world, node), replayed)
}

/// Under changed rules the commands wreck other buildings, which serves as well.
fn replayed(replay: Replay) -> (Game, Style) {
    let (mut game, style) = (Game::new(replay.setup.clone()), replay.style.clone());
    let mut playback = Playback::new(Arc::new(replay));
    for _ in 0..REPLAYED.ticks().0 {
        playback.next_commands().into_iter().for_each(|commands| game.step(commands));
    }
    (game, style)
}

fn by_bot(session: &Session, world: WorldId, node: NodeId) -> (Game, Style) {
    let (content, nodes) = (&session.content, &session.content.worlds[&world].nodes);
    let distance = |[x, y]: [i32; 2]| {
        let [here_x, here_y] = nodes[&node].cell;
        x.abs_diff(here_x) + y.abs_diff(here_y)
    };
    let levels = nodes.values().filter_map(|node| Some((distance(node.cell), node.level?)));
    let (_, id) = levels.min().expect("loading refuses a world with no level");
    let (visit, level) = (session.visit(id, None), &content.levels[&id]);
    let mut game = Game::new(Arc::new(session.setup(visit, level)));
    let mut bot = Bot::new(BotKind::Expert, visit.seed);
    while game.state().outcome.is_none() && game.state().now < RAMPAGE.ticks() {
        game.step(&[bot.command(&game)]);
    }
    (game, content.style_of(level).clone())
}
