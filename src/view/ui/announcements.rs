//! What a level says: its name and story, its events' lines, each new goal, and its boss's name.

use super::line::{Line, Rank, Target, pages};
use super::speech::Speech;
use crate::rules::content::city::Place;
use crate::rules::content::{Act, Arrival, Text, say};
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Seconds, Ticks};
use crate::view::art::Color;
use crate::view::iso::entering;

const TITLE: Seconds = Seconds(3.0);
const NEW_GOAL: Seconds = Seconds(4.0);
const CLEAR: Seconds = Seconds(2.0);

pub(super) fn announce_level(game: &Game, text: &Text, title: String, speech: &mut Speech) {
    let briefing = Line::new(Rank::Title, game.setup().briefing(text), Color::CREAM);
    speech.say(Line { heading: Some((title, Color::MINT)), ..briefing.lasting(TITLE) });
    for page in game.setup().mission.story.iter().flat_map(|story| pages(story)) {
        speech.say(Line::new(Rank::Script, page, Color::CREAM));
    }
}

pub(super) fn announce_events(game: &Game, text: &Text, speech: &mut Speech) {
    let setup = game.setup();
    let has_won = game.events().iter().any(|event| matches!(event, Event::Won));
    // The last word cannot wait for its turn.
    if game.events().iter().any(|event| matches!(event, Event::Won | Event::Lost)) {
        *speech = Speech::default();
    }
    let briefing = |rank| Line::new(rank, setup.briefing(text), Color::GOLD);
    let boss = entering(game).map(|(boss, _)| boss);
    if let Some(boss) = boss.filter(|boss| game.state().now == boss.arrived + Ticks(1)) {
        let kind = setup.kind_of(boss);
        let heading = Some((kind.name.to_uppercase(), Color::WHITE));
        let label = kind.epithet.clone();
        speech.say(Line { heading, label, ..briefing(Rank::Boss).lasting(Arrival::WHOLE) });
    }
    for event in game.events() {
        let &Event::Triggered { index } = event else { continue };
        let acts = &setup.mission.events[index].r#do;
        if boss.is_none() && acts.iter().any(|act| act.goal.is_some()) {
            let label = Some(say!(text, "hud.newGoal"));
            speech.repeat(Line { label, ..briefing(Rank::Goal).lasting(NEW_GOAL) });
        }
        for act in acts {
            for page in act.say.iter().flat_map(|words| pages(words)) {
                let line = Line::new(Rank::Script, page, Color::CREAM);
                speech.say(Line { label: act.by.clone(), target: pointed_at(game, act), ..line });
            }
        }
    }
    if has_won && game.contest().is_none() && speech.has_room_for(Rank::Script) {
        let heading = Some((say!(text, "clear.heading"), Color::MINT));
        let line = Line::new(Rank::Title, String::new(), Color::CREAM).lasting(CLEAR);
        speech.say(Line { heading, ..line });
    }
}

/// Only a map's own area is small and fixed enough to point at.
fn pointed_at(game: &Game, act: &Act) -> Option<Target> {
    match Place::named(act.at.as_ref()?, game.setup().city.names())? {
        Place::Area(area) => Some(Target::Place(area.middle())),
        _ => None,
    }
}
