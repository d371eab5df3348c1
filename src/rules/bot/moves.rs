//! How a bot uses a titan's own move: when it begins one, and how it sees it through.

use glam::Vec2;

use super::duel;
use super::objective;
use super::routes::key_ways;
use super::skill::Skill;
use crate::rules::content::{MoveKind, TitanMove, Weakness};
use crate::rules::dice::scatter;
use crate::rules::sim::Game;
use crate::rules::sim::state::{Building, Enemy, Monster, MoveStage, Wielded};
use crate::rules::units::{Point, Portable, Ranking, Seconds, Ticks};

/// A move pays if it looks like wrecking this much.
const WORTHWHILE: f32 = 120.0;
/// A bot that noticed nothing would overlook a move for up to this long after its rest.
const OVERSIGHT: Seconds = Seconds(40.0);
/// It makes no move with a ward within this many tiles of where it can throw. Towers fall on.
const BERTH: f32 = 10.0;
/// Below this share of its energy, a meal is worth the time even when the goal is elsewhere.
const HUNGRY: f32 = 0.7;
/// The radius of the loop that it flies, in tiles.
const LOOP: f32 = 2.8;
/// The share of its reaction by which it is late for a beat.
const LAG: f32 = 0.35;

/// What a move asks of the controls in this tick.
#[derive(Clone, Copy)]
pub(super) struct Intent {
    /// Whether the phase button is down. It comes up by itself between presses.
    pub presses: bool,
    /// With none, the stick is free.
    pub way: Option<Vec2>,
}

/// Nothing if the move leaves both the stick and the phase button free.
pub(super) fn intent(game: &Game, me: &Monster, skill: &Skill) -> Option<Intent> {
    let state = game.state();
    let rules = game.setup().titan_move(me.seat, state.forms[me.seat])?;
    let titan = Titan { game, me, skill, rules };
    let own = &state.moves[me.seat];
    match &own.stage {
        None => titan.begin(own.target?),
        Some(MoveStage::Tearing(_) | MoveStage::Bulldozing(_)) => Some(titan.keep_off()),
        Some(MoveStage::Carrying(wielded)) => Some(titan.carry(wielded)),
        Some(MoveStage::Swinging(wielded)) => Some(titan.swing(wielded)),
        Some(MoveStage::Circling(wake)) => Some(titan.circle(wake)),
        Some(MoveStage::Spinning(_)) => None,
        Some(MoveStage::Knocking { tower, .. }) => Some(titan.knock(*tower, state.now - own.since)),
    }
}

struct Titan<'a> {
    game: &'a Game,
    me: &'a Monster,
    skill: &'a Skill,
    rules: &'a TitanMove,
}

impl Titan<'_> {
    fn press(&self, way: Vec2) -> Intent {
        Intent { presses: !self.me.phase_held, way: Some(way) }
    }

    fn hold(&self, way: Vec2) -> Intent {
        Intent { presses: true, way: Some(way) }
    }

    fn keep_off(&self) -> Intent {
        Intent { presses: false, way: None }
    }

    fn begin(&self, target: Building) -> Option<Intent> {
        let needs_a_hold = self.rules.does == MoveKind::Cyclone;
        if !self.is_allowed() {
            // A press that was meant to phase would begin it.
            return (!needs_a_hold).then(|| self.keep_off());
        }
        // With empty talons, the press would cost it a phase.
        let is_empty =
            needs_a_hold && self.me.is_aloft() && self.me.load.is_none() && !self.me.phase_held;
        if !self.is_inclined() || is_empty {
            return None;
        }
        let (gain, way) = self.best_way(target.lot.centre(), target.lot.side);
        let intent = if needs_a_hold { self.hold(way) } else { self.press(way) };
        (gain >= WORTHWHILE || self.quarry().is_some()).then_some(intent)
    }

    /// Not near what must be spared, nor with what a boss must be beaten with.
    fn is_allowed(&self) -> bool {
        let is_near =
            |ward: Building| ward.lot.centre().distance(self.me.at) <= self.rules.reach + BERTH;
        let needs_the_city = duel::boss(self.game).is_some() && self.quarry().is_none();
        self.skill.uses_buttons && !needs_the_city && !self.game.wards().any(is_near)
    }

    /// Whether it has noticed that the move is ready, and has time for it.
    fn is_inclined(&self) -> bool {
        let state = self.game.state();
        let rested = state.moves[self.me.seat].ready;
        let luck = scatter(rested.0 as i32, self.game.setup().seed as i32) % 100;
        let oversight = OVERSIGHT * ((1.0 - self.skill.alertness) * luck as f32 / 100.0);
        let is_called_away = self.game.objectives().next().is_some()
            && (objective::is_urgent(self.game) || self.game.energy_share(self.me) > HUNGRY);
        state.now >= rested + oversight.ticks() && (self.quarry().is_some() || !is_called_away)
    }

    /// A boss that a tower can be hurled at.
    fn quarry(&self) -> Option<&Enemy> {
        let (boss, weakness) = duel::boss(self.game)?;
        (weakness == Weakness::Topple && self.rules.does == MoveKind::Hurl).then_some(boss)
    }

    fn carry(&self, wielded: &Wielded) -> Intent {
        let Some(boss) = self.quarry() else {
            return self.press(self.best_way(self.me.at, wielded.tower.lot.side).1);
        };
        let way = boss.at - self.me.at;
        let is_open = way.magnitude() < self.rules.reach && !boss.stance.is_dazed();
        Intent { presses: is_open && !self.me.phase_held, way: Some(way) }
    }

    /// It swings to the full, unless it has a boss in its sights.
    fn swing(&self, wielded: &Wielded) -> Intent {
        let side = wielded.tower.lot.side;
        let Some(boss) = self.quarry() else {
            return self.hold(self.best_way(self.me.at, side).1);
        };
        let would_hit = wielded.landing.distance(boss.at) <= self.rules.radius_for(side);
        Intent { presses: !would_hit, way: Some(boss.at - self.me.at) }
    }

    fn knock(&self, tower: Building, age: Ticks) -> Intent {
        let due = self.rules.time.ticks() + (self.skill.reaction * LAG).ticks();
        let (_, way) = self.best_way(tower.lot.centre(), tower.lot.side);
        Intent { presses: age >= due && !self.me.phase_held, way: Some(way) }
    }

    /// Clockwise, from the way that it set off.
    fn circle(&self, wake: &[Point]) -> Intent {
        let &[first, second, ..] = wake else { return self.hold(self.me.facing) };
        let centre = first + first.towards(second).perp() * LOOP;
        let outward = centre.towards(self.me.at);
        self.hold(outward.perp() + outward * (LOOP - self.me.at.distance(centre)))
    }

    /// The key along which the move would wreck the most, and how much. `held` is where the
    /// building is that it would throw, and `side` is that one's.
    fn best_way(&self, held: Point, side: i32) -> (f32, Vec2) {
        let Monster { at, facing, .. } = *self.me;
        let reach = self.rules.reach;
        let radius = self.rules.radius_for(side);
        let lane = |from: Point, way: Vec2, radius: f32| {
            let steps = 1..=(reach / (2.0 * radius)) as u32;
            let places = steps.map(|step| from + way * 2.0 * radius * step as f32);
            places.map(|place| self.worth(place, radius)).sum::<f32>()
        };
        let gain = |way: Vec2| match self.rules.does {
            MoveKind::Hurl => self.worth(at, 4.0) + self.worth(at + way * reach, radius),
            MoveKind::Bulldoze if way.dot(facing) < 0.7 => 0.0,
            MoveKind::Bulldoze => lane(at, way, MoveStage::BLADE),
            // It wrecks nothing while it flies the loop.
            MoveKind::Cyclone => self.worth(at + way.perp() * LOOP, LOOP + 2.0) / 3.0,
            MoveKind::Knock => lane(held, way, radius) * f32::from(self.rules.count) / 2.0,
        };
        let ways = key_ways().filter(|&way| way != Vec2::ZERO);
        ways.map(|way| (gain(way), way)).most_by(|it| it.0).unwrap_or((0.0, facing))
    }

    /// The destruction that stands in a circle.
    fn worth(&self, centre: Point, radius: f32) -> f32 {
        let setup = self.game.setup();
        let share = |it: Building| setup.spoils(it).destruction as f32 / it.lot.side.pow(2) as f32;
        let ground = &self.game.state().ground;
        centre.circle(radius).filter_map(|tile| ground.standing(tile)).map(share).sum()
    }
}
