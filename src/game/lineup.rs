//! Who goes into a city: each seat's monster, with the upgrades and options that count there.

use super::career::Career;
use super::ui::Ui;
use super::visit::{Entry, Venue, Visit};
use crate::rules::campaign::{self, Class, Score};
use crate::rules::content::{Difficulty, Level, LevelId, Perks, Species};
use crate::rules::modes::Mode;
use crate::rules::sim::{Assists, Handicap, Player, Seat, Setup};
use crate::view::audio::SoundEffect;

impl Career {
    /// The game of a visit to `level`.
    pub(super) fn setup(&self, ui: &Ui, visit: Visit, level: &Level) -> Setup {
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
                    self.carried[seat.index()].clone()
                }
                Venue::Mode(Mode::Daily(day)) => Vec::from_iter(day.mutation(&self.content)),
                Venue::Level(..) if visit.world().is_some() => {
                    self.progress.heirlooms(&self.content)
                }
                _ => Vec::new(),
            };
            let mutations = [mutations, self.launch.mutations.clone()].concat();
            Player { monster: self.monster_at(ui, visit.venue, seat), perks, mutations }
        });
        let asked = ui.settings.assists;
        let invincible = asked.invincible || self.launch.invincible;
        let assists = Assists { invincible, bot: self.launch.marks_autoplay, ..asked };
        let difficulty = self.class(ui, visit.venue).difficulty;
        let mut setup = Setup {
            players,
            difficulty,
            assists,
            ..Setup::for_level(&self.content, level, visit.seed)
        };
        self.handicaps(ui, visit.venue)
            .into_iter()
            .for_each(|handicap| handicap.impose(&mut setup));
        setup
    }

    /// A race is run without them, as its rival was.
    pub(super) fn handicaps(&self, ui: &Ui, venue: Venue) -> Vec<Handicap> {
        let counts = matches!(venue, Venue::Level(_, Entry::Node(..) | Entry::Patrol(_)))
            && self.progress.campaign_finished(&self.content);
        ui.settings.handicaps.iter().copied().filter(|_| counts).collect()
    }

    /// Whose best score a game there would be measured against.
    pub(super) fn class(&self, ui: &Ui, venue: Venue) -> Class {
        let is_daily = matches!(venue, Venue::Mode(Mode::Daily(_)));
        Class {
            monster: self.content.tuning.monsters[self.monster_at(ui, venue, Seat::FIRST)]
                .species
                .id,
            difficulty: if is_daily { Difficulty::Normal } else { ui.settings.difficulty },
            players: ui.players(),
            mods: self.identity.mods(venue.level()),
        }
    }

    /// The best score in a mode, as it would be played now.
    pub(super) fn mode_best(&self, ui: &Ui, mode: Mode) -> Option<Score> {
        self.progress.mode_best(&self.class(ui, Venue::Mode(mode)).key(&mode.record_key()?))
    }

    /// That of a level that is entered from the map.
    pub fn level_class(&self, ui: &Ui, level: LevelId) -> Class {
        let class = self.class(ui, Venue::Mode(Mode::Endless(Default::default())));
        Class { mods: self.identity.mods(Some(level)), ..class }
    }

    fn monster_at(&self, ui: &Ui, venue: Venue, seat: Seat) -> usize {
        let asked = self
            .launch
            .monster
            .filter(|_| seat == Seat::FIRST)
            .and_then(|id| self.content.tuning.monster(id));
        match venue {
            Venue::Level(_, Entry::Id) if seat == Seat::FIRST => asked.unwrap_or(0),
            Venue::Mode(Mode::Daily(day)) => day.monster(&self.content),
            Venue::Mode(Mode::Custom(_)) => self.monster(ui, seat, true),
            Venue::Mode(Mode::Town(_)) if let Some(asked) = asked => asked,
            _ => self.monster(ui, seat, false),
        }
    }

    /// The place in the tuning of the one that a seat has chosen, or else of the first.
    pub(super) fn monster(&self, ui: &Ui, seat: Seat, are_all_open: bool) -> usize {
        let (tuning, wanted) = (&self.content.tuning, ui.settings.monsters[seat.index()]);
        let is_allowed = |&place: &usize| {
            are_all_open || seat != Seat::FIRST || self.is_open(ui, &tuning.monsters[place].species)
        };
        tuning.monster(wanted).filter(is_allowed).unwrap_or(0)
    }

    /// All are open when several play.
    pub(super) fn is_open(&self, ui: &Ui, species: &Species) -> bool {
        ui.players() > 1 || self.is_touring() || self.progress.has_unlocked(&self.content, species)
    }

    /// Gives a seat the monster that is `steps` on, round the ends, whether or not it is open.
    pub(super) fn turn_monster(&self, ui: &mut Ui, seat: Seat, steps: i32) {
        let monsters = &self.content.tuning.monsters;
        let place = (self.monster(ui, seat, true) as i32 + steps).rem_euclid(monsters.len() as i32);
        ui.settings.monsters[seat.index()] = monsters[place as usize].species.id;
        ui.save_settings();
        ui.sound(SoundEffect::MenuMove);
    }
}
