//! A *room*: players who meet in a lobby and play one round after another, on one screen or online.
//!
//! `versus` is the way in, and `screen` the room itself. Its `party` is either `hosting` or
//! `visiting`, each of which joins a state machine of `netplay` to a link of the relay.

mod chatter;
mod cities;
mod hosting;
mod lobby;
mod menus;
mod party;
mod round;
mod screen;
mod seats;
mod standings;
mod versus;
mod visiting;

pub(crate) use screen::Room;
pub(crate) use versus::Versus;
