//! Who goes into a city: each seat's monster, with the upgrades and options that count there.

use super::career::Career;
use super::input::stepped;
use super::play_request::{Entry, PlayKind, PlayRequest};
use super::ui::Ui;
use crate::rules::campaign::{self, Class};
use crate::rules::content::{Difficulty, Level, LevelId, Perks, Species};
use crate::rules::modes::Mode;
use crate::rules::sim::{Assists, Handicap, Player, Seat, Setup};
use crate::view::audio::SoundEffect;

impl Career {
    /// The game that a request for `level` starts.
    pub(super) fn setup(&self, ui: &Ui, request: PlayRequest, level: &Level) -> Setup {
        let perks = match request.kind {
            PlayKind::Level(id, Entry::Id) => {
                campaign::perks_for(&self.content, id, self.launch.loadout)
            }
            PlayKind::Mode(Mode::Daily(_)) => Perks::default(),
            _ => self.progress.perks(&self.content),
        };
        let players = Seat::ALL.map(|seat| {
            let mutations = match request.kind {
                PlayKind::Mode(Mode::Endless(run)) if run.cities > 0 => {
                    self.carried[seat.index()].clone()
                }
                PlayKind::Mode(Mode::Daily(day)) => Vec::from_iter(day.mutation(&self.content)),
                PlayKind::Level(..) if request.world().is_some() => {
                    self.progress.heirlooms(&self.content)
                }
                _ => Vec::new(),
            };
            let mutations = [mutations, self.launch.mutations.clone()].concat();
            Player { monster: self.monster_at(ui, request.kind, seat), perks, mutations }
        });
        let assists = self.assists(ui);
        let difficulty = self.class(ui, request.kind).difficulty;
        let usual = Setup::for_level(&self.content, level, request.seed);
        let mut setup = Setup { players, difficulty, assists, ..usual };
        if let Some(world) = request.world() {
            Seat::ALL.into_iter().for_each(|seat| self.progress.bring(world, seat, &mut setup));
        }
        for handicap in self.handicaps(ui, request.kind) {
            handicap.impose(&mut setup);
        }
        setup
    }

    pub(super) fn assists(&self, ui: &Ui) -> Assists {
        let asked = ui.settings.assists;
        let invincible = asked.invincible || self.launch.invincible;
        Assists { invincible, bot: self.launch.marks_autoplay, ..asked }
    }

    /// A race is run without them, as its rival was, and so is a room's game.
    pub(super) fn handicaps(&self, ui: &Ui, kind: PlayKind) -> Vec<Handicap> {
        let counts = matches!(kind, PlayKind::Level(_, Entry::Node(..) | Entry::Patrol(_)))
            && !kind.level().is_some_and(|level| self.is_job(level))
            && self.progress.campaign_finished(&self.content);
        if counts { ui.settings.handicaps.iter().copied().collect() } else { Vec::new() }
    }

    /// Whose best score a game there would be measured against.
    pub(super) fn class(&self, ui: &Ui, kind: PlayKind) -> Class {
        let is_daily = matches!(kind, PlayKind::Mode(Mode::Daily(_)));
        let first = ui.devices.seats().next().unwrap_or(Seat::FIRST);
        let monster = self.monster_at(ui, kind, first);
        Class {
            monster: self.content.tuning.monsters[monster].species.id,
            difficulty: if is_daily { Difficulty::Normal } else { ui.settings.difficulty },
            players: ui.players(),
            scoring: self.scoring(kind.level()),
            mods: self.identity.mods(kind.level()),
        }
    }

    /// That of a level that is entered from the map.
    pub fn level_class(&self, ui: &Ui, level: LevelId) -> Class {
        let class = self.class(ui, PlayKind::Mode(Mode::Endless(Default::default())));
        let scoring = self.scoring(Some(level));
        let class = Class { scoring, mods: self.identity.mods(Some(level)), ..class };
        if self.is_job(level) {
            let monster = self.content.tuning.monsters[0].species.id;
            return Class { monster, difficulty: Difficulty::Normal, players: 1, ..class };
        }
        class
    }

    fn is_job(&self, level: LevelId) -> bool {
        self.content.levels.get(&level).is_some_and(|level| level.mission.goal.is_job())
    }

    fn monster_at(&self, ui: &Ui, kind: PlayKind, seat: Seat) -> usize {
        let asked = match self.launch.monster {
            Some(id) if seat == Seat::FIRST => self.content.tuning.monster(id),
            _ => None,
        };
        match kind {
            PlayKind::Level(_, Entry::Id) if seat == Seat::FIRST => asked.unwrap_or(0),
            PlayKind::Mode(Mode::Daily(day)) => day.monster(&self.content),
            PlayKind::Mode(Mode::Custom(_)) => self.monster(ui, seat, true),
            PlayKind::Mode(Mode::Town(_)) if let Some(asked) = asked => asked,
            _ => self.monster(ui, seat, false),
        }
    }

    /// The place in the tuning of the one that a seat has chosen, or else of the first.
    pub(super) fn monster(&self, ui: &Ui, seat: Seat, are_all_open: bool) -> usize {
        let tuning = &self.content.tuning;
        let wanted = ui.settings.monsters[seat.index()];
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
        let place = stepped(self.monster(ui, seat, true), steps, monsters.len());
        ui.settings.monsters[seat.index()] = monsters[place].species.id;
        ui.save_settings();
        ui.sound(SoundEffect::MenuMove);
    }
}
