//! Between rounds: the host chooses the game, the city and the bots, and each player a monster.

use strum::VariantArray;

use super::hosting::Hosting;
use super::party::Party;
use super::seats::draw_seats;
use crate::game::career::Career;
use crate::game::input::stepped;
use crate::game::menus::menu::{Menu, Row, RowLook};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::bot::BotKind;
use crate::rules::content::{PartyMode, Text, say};
use crate::rules::netplay::{Gesture, Lobby, Occupant};
use crate::rules::sim::Seat;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::iso::seat_name;
use crate::view::ui::widgets::{self, LEADING, LINE};
use crate::view::ui::{Paragraph, draw_skyline};

const SKILLS: [BotKind; 3] = [BotKind::Novice, BotKind::Casual, BotKind::Expert];
const ROWS: i32 = 11;

/// What a row of any of a room's menus does.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Start,
    Invite,
    /// To the screen on which more join at this machine.
    Players,
    Turn(Dial, i32),
    Resume,
    Cards,
    Make(Gesture),
    Options,
    Stop,
    Share,
    ToLobby,
    Leave,
}

#[derive(Clone, Copy)]
pub(super) enum Dial {
    Mode,
    City,
    Titan,
    Monster,
    Seat(Seat),
    Skill,
}

pub(super) fn action(text: &Text, key: &str, order: Order) -> Row<Order> {
    Row::action(text.get(key), order)
}

fn dial(text: &Text, key: &str, value: &str, dial: Dial) -> Row<Order> {
    Row::new(text.get(key), value).turning(|steps| Some(Order::Turn(dial, steps)))
}

pub(super) fn rows(ui: &Ui, party: &Party) -> Vec<Row<Order>> {
    let text = &ui.text;
    let leave = action(text, "lobby.leave", Order::Leave);
    let Some(lobby) = party.lobby() else { return vec![leave] };
    let mode =
        dial(text, "lobby.mode", text.get(&format!("party.{}", lobby.mode.name())), Dial::Mode);
    let city = dial(text, "lobby.city", lobby.city.as_str(), Dial::City);
    let own = match party {
        Party::Hosting(_) => lobby.seats[0].as_ref(),
        Party::Visiting(it) => Some(&it.guest.own),
    };
    let monster = own.and_then(|sitter| lobby.monsters.get(lobby.monster_of(sitter)));
    let monster =
        dial(text, "lobby.monster", monster.map_or("", |it| it.0.as_str()), Dial::Monster);
    let Party::Hosting(hosting) = party else {
        let [mode, city] =
            [mode, city].map(|row| Row { look: RowLook::Heading, turns: [None; 2], ..row });
        return vec![mode, city, monster, leave];
    };
    let invite = match hosting.link {
        Some(_) => {
            action(text, "lobby.invite", Order::Invite).helped(text.get("lobby.invite.help"))
        }
        None => action(text, "lobby.players", Order::Players).helped(text.get("title.coop.help")),
    };
    let mut rows = vec![action(text, "lobby.start", Order::Start), invite, mode, city, monster];
    if lobby.mode == PartyMode::Hunt {
        rows.push(dial(
            text,
            "lobby.titan",
            &party.names(text).of(text, Seat::ALL[lobby.titan]),
            Dial::Titan,
        ));
    }
    rows.extend(Seat::ALL.into_iter().skip(1).filter_map(|seat| seat_row(text, party, seat)));
    if lobby.seats_of(Occupant::Bot).next().is_some() {
        rows.push(dial(
            text,
            "lobby.bots",
            text.get(&format!("lobby.skill.{}", hosting.skill.name())),
            Dial::Skill,
        ));
    }
    rows.push(leave);
    rows
}

fn seat_row(text: &Text, party: &Party, seat: Seat) -> Option<Row<Order>> {
    let key = match party.lobby()?.seats[seat].as_ref().map(|it| it.occupant) {
        None => "lobby.nobody",
        Some(Occupant::Bot) => "lobby.bot",
        Some(_) => return removal(text, party, seat),
    };
    Some(
        Row::new(seat_name(text, seat), text.get(key))
            .turning(|_| Some(Order::Turn(Dial::Seat(seat), 1))),
    )
}

/// Nothing unless a guest is in the seat.
pub(super) fn removal(text: &Text, party: &Party, seat: Seat) -> Option<Row<Order>> {
    party.lobby()?.seats[seat]
        .as_ref()
        .filter(|it| matches!(it.occupant, Occupant::Guest | Occupant::Away))?;
    let row = Row::action(
        say!(text, "lobby.remove", name = party.names(text).of(text, seat)),
        Order::Turn(Dial::Seat(seat), 1),
    );
    Some(row.helped(text.get("lobby.remove.help")))
}

pub(super) fn turn(ui: &mut Ui, career: &mut Career, party: &mut Party, dial: Dial, steps: i32) {
    match party {
        Party::Hosting(hosting) => turn_as_host(ui, career, hosting, dial, steps),
        Party::Visiting(visiting) => {
            let count = visiting.guest.lobby().map_or(0, |(lobby, _)| lobby.monsters.len());
            let own = &mut visiting.guest.own;
            own.monster = stepped(own.monster, steps, count.max(1));
        }
    }
}

fn turn_as_host(ui: &mut Ui, career: &mut Career, hosting: &mut Hosting, dial: Dial, steps: i32) {
    fn next<T: Copy + PartialEq>(all: &[T], now: T, steps: i32) -> T {
        all[stepped(all.iter().position(|&it| it == now).unwrap_or(0), steps, all.len())]
    }
    let lobby = &mut hosting.host.lobby;
    match dial {
        Dial::Mode => {
            let mode = next(PartyMode::VARIANTS, lobby.mode, steps);
            hosting.turn_mode(career, mode);
        }
        Dial::City => hosting.turn_city(career, steps),
        Dial::Titan => {
            let taken: Vec<usize> = lobby.taken().map(|(seat, _)| seat.index()).collect();
            lobby.titan = next(&taken, lobby.titan, steps);
        }
        Dial::Monster => {
            career.launch.monster = None;
            career.turn_monster(ui, Seat::FIRST, steps);
        }
        Dial::Seat(seat) => hosting.turn_seat(seat),
        Dial::Skill => hosting.skill = next(&SKILLS, hosting.skill, steps),
    }
}

pub(super) fn draw(
    ui: &Ui,
    party: &Party,
    lobby: &Lobby,
    menu: &Menu<Order>,
    said: [Option<Gesture>; Seat::COUNT],
    page: &mut Page<'_>,
) {
    let text = &ui.text;
    draw_skyline(page.area, page.age, page.sprites);
    let heading =
        Label::large(text.get(if party.is_online() { "lobby.online" } else { "lobby.local" }));
    let room = page.dialog([468, ROWS * LINE + 4 * LEADING], heading.color(Color::MINT));
    let upper = Rect { bottom: room.top + ROWS * LINE + 4, ..room };
    menu.draw_table(Rect { right: room.left + 212, ..upper }, page);
    draw_seats(
        ui,
        party,
        lobby,
        said,
        Rect { left: room.left + 228, right: room.right + 6, ..upper },
        page,
    );

    let foot = Pixel::new(room.centre().x, upper.bottom + 10);
    let about = say!(text, format!("party.{}.help", lobby.mode.name()));
    let help = if menu.help().is_empty() { &about } else { menu.help() };
    Paragraph::new(help, room.width(), 2).draw(foot, Color::CREAM, page.sprites);
    let (words, color) = match (party.hold_up(text), party) {
        (Some((words, _)), _) => (words, widgets::SORRY),
        (None, Party::Visiting(_)) => (say!(text, "lobby.waiting"), Color::MINT),
        (None, Party::Hosting(it)) => (
            it.link.as_ref().map(|link| link.invitation().to_string()).unwrap_or_default(),
            Color::GOLD,
        ),
    };
    Paragraph::new(&words, room.width(), 2).draw(foot.offset(0, 2 * LEADING), color, page.sprites);
    page.captions.push((words, room));
}
