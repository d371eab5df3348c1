//! Who goes into a city: each seat's monster, with the upgrades and options that count there.

use super::session::Session;
use super::visit::{Entry, Venue, Visit};
use crate::rules::campaign::{self, Class};
use crate::rules::content::{Difficulty, Level, LevelId, Perks, Species};
use crate::rules::modes::Mode;
use crate::rules::sim::{Assists, Handicap, Player, Seat, Setup};
use crate::view::audio::SoundEffect;

impl Session {
    /// The game of a visit to `level`.
    pub(super) fn setup(&self, visit: Visit, level: &Level) -> Setup {
        let perks = match visit.venue {
            Venue::Level(id, Entry::Id) => {
                campaign::perks_for(&self.content, id, self.launch.loadout)
            }
            Venue::Mode(Mode::Daily(_)) => Perks::default(),
            _ => self.progress.perks(&self.content),
        };
        let players = Seat::ALL.map(|seat| {
            let mutations = match visit.venue {
                Venue::Mode(Mode::Endless(run)) if run.cities > 0 => {
                    self.heritage[seat.index()].clone()
                }
                Venue::Mode(Mode::Daily(day)) => Vec::from_iter(day.mutation(&self.content)),
                Venue::Level(..) if visit.world().is_some() => {
                    self.progress.heirlooms(&self.content)
                }
                _ => Vec::new(),
            };
            let mutations = [mutations, self.launch.mutations.clone()].concat();
            Player { monster: self.monster_at(visit.venue, seat), perks, mutations }
        });
        let asked = self.settings.assists;
        let invincible = asked.invincible || self.launch.invincible;
        let assists = Assists { invincible, bot: self.launch.marks_autoplay, ..asked };
        let difficulty = self.class(visit.venue).difficulty;
        let mut setup = Setup {
            players,
            difficulty,
            assists,
            ..Setup::for_level(&self.content, level, visit.seed)
        };
        self.handicaps(visit.venue).into_iter().for_each(|handicap| handicap.impose(&mut setup));
        setup
    }

    /// A race is run without them, as its rival was.
    pub(super) fn handicaps(&self, venue: Venue) -> Vec<Handicap> {
        let counts = matches!(venue, Venue::Level(_, Entry::Node(..) | Entry::Patrol(_)))
            && self.progress.campaign_finished(&self.content);
        self.settings.handicaps.iter().copied().filter(|_| counts).collect()
    }

    /// Whose best score a game there would be measured against.
    pub(super) fn class(&self, venue: Venue) -> Class {
        let is_daily = matches!(venue, Venue::Mode(Mode::Daily(_)));
        Class {
            monster: self.content.tuning.monsters[self.monster_at(venue, Seat::FIRST)].species.id,
            difficulty: if is_daily { Difficulty::Normal } else { self.settings.difficulty },
            players: self.players(),
            mods: self.identity.mods(venue.level()),
        }
    }

    /// That of a level that is entered from the map.
    pub fn level_class(&self, level: LevelId) -> Class {
        let class = self.class(Venue::Mode(Mode::Endless(Default::default())));
        Class { mods: self.identity.mods(Some(level)), ..class }
    }

    fn monster_at(&self, venue: Venue, seat: Seat) -> usize {
        let asked = self
            .launch
            .monster
            .filter(|_| seat == Seat::FIRST)
            .and_then(|id| self.content.tuning.monster(id));
        match venue {
            Venue::Level(_, Entry::Id) if seat == Seat::FIRST => asked.unwrap_or(0),
            Venue::Mode(Mode::Daily(day)) => day.monster(&self.content),
            Venue::Mode(Mode::Custom(_)) => self.monster(seat, true),
            Venue::Mode(Mode::Town(_)) if let Some(asked) = asked => asked,
            _ => self.monster(seat, false),
        }
    }

    /// The place in the tuning of the one that a seat has chosen, or else of the first.
    pub(super) fn monster(&self, seat: Seat, are_all_open: bool) -> usize {
        let (tuning, wanted) = (&self.content.tuning, self.settings.monsters[seat.index()]);
        let is_allowed = |&place: &usize| {
            are_all_open || seat != Seat::FIRST || self.is_open(&tuning.monsters[place].species)
        };
        tuning.monster(wanted).filter(is_allowed).unwrap_or(0)
    }

    /// All are open with company.
    pub(super) fn is_open(&self, species: &Species) -> bool {
        self.players() > 1
            || self.is_touring()
            || self.progress.has_unlocked(&self.content, species)
    }

    /// Gives a seat the monster that is `steps` on, round the ends, whether or not it is open.
    pub(super) fn turn_monster(&mut self, seat: Seat, steps: i32) {
        let monsters = &self.content.tuning.monsters;
        let place = (self.monster(seat, true) as i32 + steps).rem_euclid(monsters.len() as i32);
        self.settings.monsters[seat.index()] = monsters[place as usize].species.id;
        self.save_settings();
        self.sound(SoundEffect::MenuMove);
    }
}
