//! The menus that lie over a round: one while it is played, and one when it is over.

use strum::VariantArray;

use super::lobby::{Order, action, removal};
use super::party::Party;
use super::round::Round;
use super::standings::Standings;
use crate::game::input::Button;
use crate::game::menus::menu::{Menu, Row};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::rules::netplay::Gesture;
use crate::rules::sim::Seat;
use crate::view::art::Label;
use crate::view::ui::gesture_words;
use crate::view::ui::widgets::LINE;

/// The digits from 1 make each in turn, and a pad's spare button pings.
pub(super) fn gesture_of(button: Button) -> Option<Gesture> {
    match button {
        Button::Digit(digit) => Gesture::VARIANTS.get(usize::from(digit).checked_sub(1)?).copied(),
        Button::Upgrades => Some(Gesture::Ping),
        _ => None,
    }
}

pub(super) fn in_play(ui: &Ui, party: &Party, round: &Round) -> Vec<Row<Order>> {
    let text = &ui.text;
    let mut rows = vec![action(text, "pause.resume", Order::Resume)];
    rows.extend(round.deal(party).map(|_| action(text, "room.choose", Order::Cards)));
    if party.is_online() {
        rows.extend((1..).zip(Gesture::VARIANTS).map(|(digit, &gesture)| {
            Row::action(
                say!(text, "menu.prompt", key = digit, deed = gesture_words(text, gesture)),
                Order::Make(gesture),
            )
        }));
    }
    rows.push(action(text, "options.heading", Order::Options));
    let Party::Hosting(hosting) = party else {
        rows.push(action(text, "lobby.leave", Order::Leave));
        return rows;
    };
    rows.extend(hosting.link.as_ref().map(|_| action(text, "lobby.invite", Order::Invite)));
    rows.extend(Seat::ALL.into_iter().filter_map(|seat| removal(text, party, seat)));
    rows.push(action(text, "room.stop", Order::Stop));
    rows
}

pub(super) fn draw_in_play(ui: &Ui, party: &Party, menu: &Menu<Order>, page: &mut Page<'_>) {
    let heading = ui.text.get(if party.is_online() { "room.goesOn" } else { "pause.heading" });
    let room = page.dialog([240, menu.len() as i32 * LINE], Label::large(heading));
    menu.draw_at_foot(room, page);
}

pub(super) fn afterwards(
    ui: &Ui,
    party: &Party,
    standings: &Standings,
    has_parted: bool,
) -> Vec<Row<Order>> {
    let text = &ui.text;
    let again = match party {
        Party::Hosting(it) if it.next.is_some() => {
            Some(action(text, "link.nextCity", Order::Start))
        }
        Party::Hosting(_) => Some(action(text, "link.again", Order::Start)),
        Party::Visiting(_) => None,
    };
    let rows = [
        again,
        (!has_parted).then(|| action(text, "room.lobby", Order::ToLobby)),
        standings.run.as_ref().map(|_| action(text, "share.heading", Order::Share)),
        Some(action(text, "lobby.leave", Order::Leave)),
    ];
    rows.into_iter().flatten().collect()
}
