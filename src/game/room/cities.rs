//! Where a room can play, and the game that it gets there.

use std::sync::Arc;

use crate::game::career::Career;
use crate::game::play_request::{Entry, PlayKind, PlayRequest};
use crate::game::ui::Ui;
use crate::rules::campaign::{NodeState, Reach, stops};
use crate::rules::content::{Contest, Mission, PartyMode, Text, say};
use crate::rules::matchplay::{Recorder, Replay};
use crate::rules::modes::{CustomCity, Mode, Run};
use crate::rules::netplay::{Lobby, Occupant};
use crate::rules::sim::{Assists, Game, Seat, Setup};

/// A new city, Endless, each level that the player's map has open, and each of their towns.
pub(super) fn choices(career: &Career, mode: PartyMode) -> Vec<Option<PlayKind>> {
    let endless = (mode == PartyMode::Together).then_some(Mode::Endless(Run::default()));
    let towns = career.content.hometowns.keys().map(|&id| PlayKind::Mode(Mode::Town(id)));
    let kinds = endless.map(PlayKind::Mode).into_iter().chain(open_levels(career)).chain(towns);
    [None].into_iter().chain(kinds.map(Some)).collect()
}

/// A job is for one.
fn open_levels(career: &Career) -> Vec<PlayKind> {
    let content = &career.content;
    let mut levels = Vec::new();
    for world in career.open_worlds().iter().map(|id| &content.worlds[id]) {
        let reach = Reach::new(&career.progress, world).touring(career.is_touring());
        let open = stops(world).filter(|node| reach.state(node.id) != NodeState::Locked);
        levels.extend(open.filter_map(|node| {
            let level = node.level.filter(|id| !content.levels[id].mission.goal.is_job())?;
            Some(PlayKind::Level(level, Entry::Room(world.id, node.id)))
        }));
    }
    levels
}

pub(super) fn name_of(text: &Text, career: &Career, city: Option<PlayKind>) -> String {
    let content = &career.content;
    let name = match city {
        Some(PlayKind::Level(id, _)) => content.levels.get(&id).map(|level| level.title(text)),
        Some(PlayKind::Mode(Mode::Endless(_))) => Some(say!(text, "title.endless")),
        Some(PlayKind::Mode(Mode::Town(id))) => content
            .hometowns
            .get(&id)
            .map(|city| city.names().town.clone().unwrap_or_else(|| say!(text, "towns.heading"))),
        _ => None,
    };
    name.unwrap_or_else(|| say!(text, "lobby.newCity"))
}

pub(super) fn request_for(career: &Career, city: Option<PlayKind>) -> PlayRequest {
    match city {
        Some(PlayKind::Level(id, entry)) => career.request(id, entry),
        Some(kind) => PlayRequest { kind, seed: career.launch.any_seed() },
        None => PlayRequest::of_mode(
            Mode::Custom(CustomCity::usual(&career.content)),
            career.launch.any_seed(),
        ),
    }
}

/// The recording of a round that has not begun.
pub(super) fn blank(
    ui: &Ui,
    career: &Career,
    lobby: &Lobby,
    request: PlayRequest,
) -> Option<Replay> {
    let content = &career.content;
    let site = request.level(content)?;
    let (level, mut setup) = match lobby.mode.contest() {
        Some(kind) => {
            let rivals = [1, 2, 3].map(|seat| lobby.seats[seat].is_some());
            let contest = Contest { kind, rivals, titan: lobby.titan, rules: content.contests };
            let is_made_for_it = matches!(request.kind, PlayKind::Mode(Mode::Custom(_)));
            let level = contest.level(content, (!is_made_for_it).then_some(&*site), request.seed);
            let setup = Setup::for_level(content, &level, request.seed).levelled();
            (level, setup)
        }
        None => {
            let mut setup = career.setup(ui, request, &site);
            let bot = setup.assists.bot || lobby.seats_of(Occupant::Bot).next().is_some();
            setup.assists = Assists { speed: Assists::FULL_SPEED, bot, ..setup.assists };
            setup.mission.roaming = true;
            (site.into_owned(), setup)
        }
    };
    for seat in Seat::ALL {
        let wanted =
            lobby.seats[seat].as_ref().map_or(seat.index(), |sitter| lobby.monster_of(sitter));
        setup.players[seat].monster = wanted % setup.tuning.monsters.len();
    }
    let game = Game::new(Arc::new(setup));
    Some(Recorder::new(content, &level, &game).finish(&game))
}

/// Where on a guest's own map the host's game lies, if they have that level open, and just as it was played.
pub(super) fn own_request(career: &Career, played: &Replay) -> Option<PlayRequest> {
    let kind = open_levels(career).into_iter().find(|kind| kind.level() == Some(played.level))?;
    let theirs = &played.setup;
    let own = Setup::for_level(&career.content, &career.content.levels[&played.level], theirs.seed);
    let is_same = own.city == theirs.city
        && own.tuning == theirs.tuning
        && Mission { roaming: true, ..own.mission } == theirs.mission;
    is_same.then_some(PlayRequest { kind, seed: theirs.seed })
}
