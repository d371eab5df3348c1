//! Notices what is new in a lobby: who has come or gone, and who has made a gesture.

use super::party::Party;
use super::round::Round;
use crate::game::ui::Ui;
use crate::rules::netplay::Gesture;
use crate::rules::sim::Seat;
use crate::rules::units::Ticks;
use crate::view::audio::SoundEffect;

const SHOWN: Ticks = Ticks(150);

#[derive(Default)]
pub(super) struct Chatter {
    players: usize,
    /// Each seat's latest, and how much longer the lobby shows it.
    gestures: [(Option<(u8, Gesture)>, Ticks); Seat::COUNT],
}

impl Chatter {
    pub(super) fn listen(&mut self, ui: &mut Ui, party: &Party, mut round: Option<&mut Round>) {
        let Some(lobby) = party.lobby() else { return };
        let players = lobby.taken().count();
        let before = std::mem::replace(&mut self.players, players);
        if players != before && party.is_online() {
            log::info!("players={players}");
            ui.sound(if players > before { SoundEffect::Secret } else { SoundEffect::MenuBack });
        }
        for seat in Seat::ALL {
            let (known, left) = &mut self.gestures[seat];
            let latest = lobby.seats[seat].as_ref().and_then(|it| it.gesture);
            *left = *left - Ticks(1);
            // What was said before this player came is not news.
            if std::mem::replace(known, latest) == latest || before == 0 {
                continue;
            }
            let Some((_, gesture)) = latest else { continue };
            *left = SHOWN;
            ui.sound(if gesture == Gesture::Ping {
                SoundEffect::GoalStep
            } else {
                SoundEffect::Pickup
            });
            if let Some(live) = round.as_mut().and_then(|it| it.live.as_mut())
                && let Some(at) = live.game().state().monsters.get(seat.index()).map(|it| it.at)
            {
                live.hud.gestures.show(seat, gesture, at);
            }
        }
    }

    pub(super) fn said(&self) -> [Option<Gesture>; Seat::COUNT] {
        self.gestures
            .map(|(latest, left)| if left > Ticks(0) { latest.map(|it| it.1) } else { None })
    }
}
