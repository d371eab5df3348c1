//! Players that are programs: for tests, for balancing levels, and for the title's demo.
//!
//! A bot has what a player has. It looks at the city, at the goal's markers and at what moves near
//! it, and answers with one of the eight directions that keys can give, the roar and the phase.
//! It knows nothing of any one level, and bots differ only in their `Skill`.

mod burning;
mod charging;
mod danger;
mod duel;
mod flying;
mod forage;
mod job;
mod leash;
mod moves;
mod objective;
mod picking;
mod rivalry;
mod routes;
mod showing_off;
mod skill;
mod towers;

use danger::Threats;
use duel::Ploy;
use flying::Errand;
use glam::Vec2;
use leash::Leash;

use crate::rules::content::Locomotion;
use crate::rules::content::locomotion::Flight;
use showing_off::{Press, Stage};
pub use skill::BotKind;
use skill::Skill;

use crate::rules::dice::Dice;
use crate::rules::sim::state::Monster;
use crate::rules::sim::{Command, Game, Seat};
use crate::rules::units::{Point, Portable, Seconds, Ticks, Tile};

/// It leaves the goal to feed below the first share of its energy, until it has the second.
const HUNGRY: [f32; 2] = [0.55, 0.8];
/// The same, when the goal will not wait.
const STARVING: [f32; 2] = [0.2, 0.35];
/// In its place where there is growth, since a grown monster fades faster.
const PECKISH: [f32; 2] = [0.4, 0.6];

pub struct Bot {
    seat: Seat,
    /// The idle bot has none.
    skill: Option<Skill>,
    dice: Dice,
    /// The way to what it is after, last tile first.
    route: Vec<Tile>,
    /// What takes the place of a route for a monster that charges, and for one that flies.
    run: Option<Vec2>,
    errand: Option<Errand>,
    rethinks: Ticks,
    hesitates_until: Ticks,
    is_feeding: bool,
    leash: Leash,
    last: Command,
}

impl Bot {
    /// In the first seat.
    pub fn new(kind: BotKind, seed: u64) -> Self {
        Self::seated(Seat::FIRST, kind, seed)
    }

    pub fn seated(seat: Seat, kind: BotKind, seed: u64) -> Self {
        Self {
            seat,
            skill: kind.skill(),
            dice: Dice::new(seed.wrapping_add(seat.index() as u64), "bot"),
            route: Vec::new(),
            run: None,
            errand: None,
            rethinks: Ticks(0),
            hesitates_until: Ticks(0),
            is_feeding: false,
            leash: Leash::Slack,
            last: Command::default(),
        }
    }

    /// What it presses this tick: nothing, until its monster is there.
    pub fn command(&mut self, game: &Game) -> Command {
        let Some((skill, me)) = self.skill.zip(game.state().monsters.get(self.seat.index())) else {
            return Command::default();
        };
        if game.solver().is_some() {
            let way = job::next_tile(game).map_or(Vec2::ZERO, |next| steer(me.at, next));
            return Command::new(as_keys(way), false);
        }
        let threats = Threats::noticed(game, me, &skill);
        let partner = self.leash.heed(game, me);
        let (wanted, needs_phase) = match game.setup().locomotion(self.seat) {
            Locomotion::Flight(_) if let Some(partner) = partner => (partner - me.at, false),
            Locomotion::Flight(flight) => self.fly(game, me, &skill, flight),
            _ => {
                let wanted = self.pursue(game, me, &skill, partner);
                (wanted, self.route.last().is_some_and(|&next| routes::needs_phase(game, me, next)))
            }
        };
        let stage = Stage { game, me, skill: &skill };
        let is_free = skill.shows_off && !needs_phase && partner.is_none();
        let can_stray = is_free && !objective::is_pressing(game) && !me.is_aloft();
        let graze = if can_stray { showing_off::graze(stage, wanted) } else { None };
        let wanted = duel::round_boss(game, me, graze.unwrap_or(wanted));
        let (direction, is_cornered) = threats.safest(as_keys(threats.haul().unwrap_or(wanted)));
        let stunt = if is_free { showing_off::press(stage, direction) } else { None };
        let (direction, roars, phases) = match stunt {
            Some(Press::Roar) => (direction, true, false),
            Some(Press::Phase(way)) => (way, false, true),
            None => {
                let is_provoked = skill.uses_buttons
                    && game.state().now + Ticks(1) == self.rethinks
                    && rivalry::wants_roar(game, me);
                let roars = is_provoked || threats.call_for_roar(is_cornered);
                (direction, roars, needs_phase || threats.call_for_phase(is_cornered))
            }
        };
        // A button must come up between uses.
        let roars = roars && !self.last.roars();
        let phases = phases && !self.last.phases() && !roars;
        let intent = moves::intent(game, me, &skill);
        let direction = intent.and_then(|it| it.way).map_or(direction, as_keys);
        let phases = intent.map_or(phases, |it| it.presses);
        let choice = picking::choose(game, self.seat, &skill, &mut self.dice);
        self.last = Command::new(direction, roars).phasing(phases).choosing(choice);
        self.last
    }

    fn fly(&mut self, game: &Game, me: &Monster, skill: &Skill, flight: &Flight) -> (Vec2, bool) {
        let now = game.state().now;
        if now >= self.rethinks {
            self.heed_hunger(game, me);
            self.errand = flying::choose(game, me, skill, flight, self.is_feeding, &mut self.dice);
            self.rethinks = now + skill.reaction.ticks();
        }
        flying::pursue(game, me, skill, self.errand)
    }

    fn heed_hunger(&mut self, game: &Game, me: &Monster) {
        let limits = if objective::is_urgent(game) { STARVING } else { HUNGRY };
        let has_growth = !game.setup().mission.growth.is_empty();
        let limits = if has_growth && limits == STARVING { PECKISH } else { limits };
        self.is_feeding = game.energy_share(me) < limits[usize::from(self.is_feeding)];
    }

    /// `partner` is where it must go first, to slacken the leash.
    fn pursue(&mut self, game: &Game, me: &Monster, skill: &Skill, partner: Option<Point>) -> Vec2 {
        let now = game.state().now;
        let here = me.at.tile();
        if let Some(passed) = self.route.iter().position(|&tile| tile == here) {
            self.route.truncate(passed);
            if self.route.is_empty() && self.dice.chance(skill.hesitancy) {
                self.hesitates_until =
                    now + Seconds(self.dice.range(0.5, 2.0) * skill.reaction.0).ticks();
            }
        }
        let is_astray =
            |&next: &Tile| next.steps_to(here) > 1 && !routes::needs_phase(game, me, next);
        let is_lost = self.route.last().is_none_or(is_astray);
        if is_lost && self.run.is_none() || now >= self.rethinks {
            self.heed_hunger(game, me);
            let current = self.route.first().copied();
            let call = match partner {
                Some(at) => Some(Ploy::Rush(at)),
                None if self.is_feeding => None,
                None if skill.shows_off && !objective::is_pressing(game) => {
                    let detour = Stage { game, me, skill }.detour();
                    detour.or_else(|| objective::call(game, me, current))
                }
                None => objective::call(game, me, current),
            };
            let is_lure = matches!(call, Some(Ploy::Lure(_) | Ploy::Skirt(_)));
            let to_goal =
                call.and_then(|it| it.route(game, me)).filter(|it| is_lure || !it.is_empty());
            self.run = match game.setup().locomotion(self.seat) {
                Locomotion::Charge(charge) if to_goal.is_none() => {
                    charging::best_run(game, me, skill, charge, &mut self.dice)
                }
                _ => None,
            };
            self.route = to_goal
                .unwrap_or_else(|| forage::best_route(game, me, skill, current, &mut self.dice));
            self.rethinks = now + Seconds(skill.reaction.0 * 2.0).ticks();
        }
        match self.route[..] {
            _ if now < self.hesitates_until => Vec2::ZERO,
            [.., next] if routes::needs_phase(game, me, next) => next.centre() - here.centre(),
            _ if let Some(way) = self.run => way,
            [tower] if !self.is_feeding && duel::would_miss(game, me, tower) => Vec2::ZERO,
            [.., next] => steer(me.at, next),
            [] => Vec2::ZERO,
        }
    }
}

/// Straight into a neighbouring tile, once lined up well enough to fit.
fn steer(at: Point, next: Tile) -> Vec2 {
    const LINED_UP: f32 = 0.3;
    let ahead = next.centre() - at.tile().centre();
    let inward = at.tile().centre() - at;
    let aside = inward - ahead * inward.dot(ahead);
    if aside.magnitude() > LINED_UP { aside } else { ahead }
}

/// The nearest of the eight directions that keys give.
fn as_keys(direction: Vec2) -> Vec2 {
    /// The sine of half the angle between two of them.
    const HALF_STEP: f32 = 0.383;
    let unit = direction.unit_or_zero();
    unit.map(|axis| if axis.abs() > HALF_STEP { axis.signum() } else { 0.0 }).unit_or_zero()
}
