//! The threats that a bot has noticed, and its answers to them.

use glam::Vec2;

use super::duel;
use super::routes::key_ways;
use super::skill::Skill;
use crate::rules::content::{Movement, Weakness, Weapon};
use crate::rules::dice::scatter;
use crate::rules::sim::Game;
use crate::rules::sim::state::{Enemy, Monster, Shell, Stance};
use crate::rules::units::{Point, Ranking, Ticks};

/// It gives a threat this many tiles more room than it must.
const MARGIN: f32 = 0.2;
/// It imagines each way for this many seconds, in steps of this many.
const FORESIGHT: f32 = 0.9;
const GLANCE: f32 = 0.1;
/// With no safe way, it reaches for a button when the hit is this many seconds off.
const IMMINENT: f32 = 0.35;
/// Below this share of its energy it spends a roar on a single enemy.
const DESPERATE: f32 = 0.35;

/// A circle that hurts from `starts` seconds on, while it moves in a straight line.
struct Threat {
    at: Point,
    velocity: Vec2,
    radius: f32,
    starts: f32,
    ends: f32,
}

impl Threat {
    /// One that strikes once, in so many seconds. Even if that is far off, it is kept clear of.
    fn sudden(at: Point, radius: f32, wait: f32) -> Self {
        let starts = wait.min(FORESIGHT - GLANCE);
        Self { at, velocity: Vec2::ZERO, radius, starts, ends: starts + GLANCE }
    }
}

pub(crate) struct Threats<'a> {
    game: &'a Game,
    me: &'a Monster,
    skill: &'a Skill,
    threats: Vec<Threat>,
}

impl<'a> Threats<'a> {
    pub(crate) fn noticed(game: &'a Game, me: &'a Monster, skill: &'a Skill) -> Self {
        let mut noticed = Self { game, me, skill, threats: Vec::new() };
        let state = game.state();
        let half = game.setup().half_bulk(me.seat, game.state().forms[me.seat]);
        let until = |moment: Ticks| (moment - state.now).seconds();
        let can_reach = |shell: &&Shell| shell.is_high || shell.homes || !me.is_aloft();
        let shells = state.shells.iter().filter(|it| noticed.notices(it.at, it.fired));
        let shells = shells.filter(can_reach).map(|&Shell { at, velocity, bursts, .. }| Threat {
            at,
            velocity,
            radius: half * 1.3,
            starts: 0.0,
            ends: until(bursts),
        });
        let marks = state.marks.iter().filter(|mark| noticed.notices(mark.at, mark.made));
        let marks = marks.map(|mark| Threat::sudden(mark.at, mark.radius, until(mark.lands)));
        let kinds = &game.setup().tuning.enemies;
        let bearing = |weapon| state.army.if_any(|kind| kinds[kind].has(weapon)).iter();
        let rams = bearing(Weapon::Ram).filter_map(|enemy| noticed.ram(enemy, half));
        let rails = bearing(Weapon::Rail).flat_map(|enemy| noticed.rail(enemy, half)).flatten();
        noticed.threats = shells.chain(marks).chain(rams).chain(rails).collect();
        noticed
    }

    /// The way nearest to `wanted` that is safe, or else is hit last; and whether that is soon.
    pub(crate) fn safest(&self, wanted: Vec2) -> (Vec2, bool) {
        if self.first_hit(wanted).is_none() {
            return (wanted, false);
        }

        let merit =
            |way: Vec2| self.first_hit(way).unwrap_or(2.0 * FORESIGHT) + 0.01 * way.dot(wanted);
        let best = key_ways().map(|way| (merit(way), way)).most_by(|it| it.0);
        let (merit, way) = best.unwrap_or((0.0, wanted));
        (way, merit < IMMINENT)
    }

    pub(crate) fn call_for_roar(&self, is_cornered: bool) -> bool {
        let state = self.game.state();
        let setup = self.game.setup();
        let monster = self.me;
        if !self.skill.uses_buttons || monster.charges == 0 {
            return false;
        }
        if let Some((boss, Weakness::Roar)) = duel::boss(self.game) {
            let mut leaps = state.marks.iter().filter(|mark| mark.weapon == Weapon::Leap);
            return boss.is_using(Weapon::Leap, setup.kind_of(boss))
                && boss.at.distance(monster.at)
                    <= setup.roar_radius(monster.seat, state.forms[monster.seat])
                && leaps.any(|mark| self.notices(mark.at, mark.made));
        }
        // It goes by enemies well inside the radius, which stands for seeing them late.
        let reach = (setup.roar_radius(self.me.seat, state.forms[self.me.seat])
            - self.skill.reaction.0)
            .min(self.skill.sight);
        let is_near = |enemy: &Enemy| enemy.at.distance(monster.at) <= reach;
        if !state.army.any_near(monster.at, reach + 1.0, is_near) {
            return false;
        }
        let near = state.army.enemies.iter().filter(|it| is_near(it)).map(|it| setup.kind_of(it));
        let near = near.filter(|it| it.moves != Movement::Rolls && setup.weakness(it).is_none());
        // What cannot be stepped on counts double.
        let worth: u32 = near.map(|kind| 1 + u32::from(kind.moves.is_airborne())).sum();
        let has_reason = is_cornered
            || self.is_beamed()
            || monster.charges == setup.monster(self.me.seat).roar.charges;
        // The ace keeps a charge for a trick.
        let is_saving = self.skill.shows_off && !has_reason;
        worth >= 2 && !is_saving
            || worth >= 1 && (has_reason || self.game.energy_share(monster) < DESPERATE)
    }

    pub(crate) fn call_for_phase(&self, is_cornered: bool) -> bool {
        let can_afford = self.me.energy > 3.0 * self.game.setup().phase_cost(self.me.seat);
        self.skill.uses_buttons && can_afford && (is_cornered || self.is_beamed())
    }

    /// The way to pull, if a harpoon holds it.
    pub(crate) fn haul(&self) -> Option<Vec2> {
        let state = self.game.state();
        let setup = self.game.setup();
        if !self.skill.uses_buttons || state.now >= self.me.held_until {
            return None;
        }
        let is_holding = |enemy: &&Enemy| enemy.is_using(Weapon::Harpoon, setup.kind_of(enemy));
        Some(state.army.enemies.iter().find(is_holding)?.at.towards(self.me.at))
    }

    /// A rail's line shows from the start of its wind-up. It is taken as a row of circles.
    fn rail(&self, enemy: &Enemy, half: f32) -> Option<impl Iterator<Item = Threat> + use<>> {
        let attack = *self.game.setup().attack_of(enemy).filter(|it| it.weapon == Weapon::Rail)?;
        let Enemy { at, aim, stance: Stance::WindingUp { until }, .. } = *enemy else {
            return None;
        };
        let wait = (until - self.game.state().now).seconds();
        let circle = move |step| Threat::sudden(at + aim * step as f32, attack.radius + half, wait);
        self.notices(self.me.at, until - attack.wind_up.ticks())
            .then(|| (1..=attack.carry() as u32).map(circle))
    }

    fn is_beamed(&self) -> bool {
        let state = self.game.state();
        let setup = self.game.setup();
        let is_noticed = |enemy: &Enemy| match (enemy.stance, setup.attack_of(enemy)) {
            (Stance::Attacking { until }, Some(attack)) => {
                attack.weapon == Weapon::Beam && self.notices(enemy.at, until - attack.time.ticks())
            }
            _ => false,
        };
        state.now < self.me.held_until && state.army.enemies.iter().any(is_noticed)
    }

    /// Whether it has seen something that began at `since`. What it overlooks, it overlooks for good.
    fn notices(&self, at: Point, since: Ticks) -> bool {
        let state = self.game.state();
        let is_heeded = || {
            (scatter(since.0 as i32, self.game.setup().seed as i32) % 100)
                < (self.skill.alertness * 100.0) as u32
        };
        state.now - since >= self.skill.reaction.ticks()
            && at.distance(self.me.at)
                <= self.skill.sight * self.game.setup().reach(state.forms[self.me.seat])
            && is_heeded()
    }

    /// A ram's line shows from the start of its wind-up.
    fn ram(&self, enemy: &Enemy, half: f32) -> Option<Threat> {
        let now = self.game.state().now;
        let kind = self.game.setup().kind_of(enemy);
        let attack = self.game.setup().attack_of(enemy).filter(|it| it.weapon == Weapon::Ram)?;
        let (launch, end) = match enemy.stance {
            Stance::WindingUp { until } => (until, until + attack.time.ticks()),
            Stance::Attacking { until } => (until - attack.time.ticks(), until),
            _ => return None,
        };
        let starts = (launch - now).seconds();
        let ends = (end - now).seconds();
        // The corners of a square body reach farther than a round one.
        let radius = (half + kind.body / 2.0) * if kind.solid { 1.0 } else { 1.3 };
        let threat =
            Threat { at: enemy.at, velocity: enemy.aim * attack.speed, radius, starts, ends };
        self.notices(enemy.at, launch - attack.wind_up.ticks()).then_some(threat)
    }

    /// Seconds until the monster would be hit, going this way until it meets a wall.
    fn first_hit(&self, way: Vec2) -> Option<f32> {
        let ground = &self.game.state().ground;
        let rules = self.game.setup().monster(self.me.seat);
        let flies = rules.species.locomotion.flies();
        let bulk = self.game.setup().bulk(self.game.state().forms[self.me.seat]);
        let speed = rules.speed() * bulk.map_or(1.0, |bulk| bulk.speed);
        let tramples = bulk.map_or(0, |bulk| bulk.tramples);
        let is_trampled =
            |tile| ground.standing(tile).is_some_and(|it| ground.hits_of(it) <= tramples);
        let mut at = self.me.at;
        let glances = if self.threats.is_empty() { 0 } else { (FORESIGHT / GLANCE) as u32 };
        (1..=glances).map(|glance| glance as f32 * GLANCE).find(|&time| {
            let next = at + way * speed * GLANCE;
            let ahead = (next + way * rules.stats.body / 2.0).tile();
            at = if flies || ground.is_walkable(ahead) || is_trampled(ahead) { next } else { at };
            self.threats.iter().any(|threat| {
                let there = threat.at + threat.velocity * (time - threat.starts);
                (threat.starts..=threat.ends).contains(&time)
                    && there.distance(at) < threat.radius + MARGIN
            })
        })
    }
}
