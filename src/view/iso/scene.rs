//! One game as it is seen.

use glam::Vec2;

use super::accessibility::Accessibility;
use super::active_effects::draw_active_effects;
use super::army::draw_army;
use super::atmosphere::Atmosphere;
use super::boss::Boss;
use super::buildings::Buildings;
use super::camera::Camera;
use super::contest::draw_contest;
use super::crowd::draw_crowd;
use super::draw_list::DrawList;
use super::effect_materials::draw_thrown;
use super::effects::Effects;
use super::entrance::entering;
use super::flames::draw_engines;
use super::ghost::Ghost;
use super::gunfire::draw_fire;
use super::job::draw_job;
use super::landscape::Landscape;
use super::openings::draw_openings;
use super::particles::Particles;
use super::player_markers::{draw_leash, draw_rival};
use super::projection::View;
use super::props::Stuff;
use super::remains::Remains;
use super::sights::Sight;
use super::signs::draw_signs;
use super::tide::draw_tide;
use super::tileset::Tileset;
use super::trains::draw_train;
use super::tremors::Tremors;
use super::weather::draw_weather;
use super::wreck::{Crash, CrashKind, Crop};
use crate::rules::content::{Arrival, Build, EffectKind, Form, Style};
use crate::rules::dice::Dice;
use crate::rules::sim::state::{Building, Outcome};
use crate::rules::sim::{Event, Game, Seat};
use crate::rules::units::{Point, Seconds, Ticks};
use crate::view::art::{LoosePictures, Paint, Rect, Sprite, Subject};

/// How long an enemy flashes when it is harmed.
const FLASH: Ticks = Ticks(7);
/// Props farther from the monsters than this many tiles are left alone.
const IN_SIGHT: f32 = 20.0;
const USUAL_AREA: Rect = Rect::new(0, 0, 640, 360);

pub(crate) struct Scene {
    tileset: Tileset,
    dice: Dice,
    camera: Camera,
    atmosphere: Atmosphere,
    ghosts: [Ghost; Seat::COUNT],
    /// Whether it is being played, and so may have loose pictures.
    is_live: bool,
    has_footfall: bool,
    buildings: Buildings,
    landscape: Landscape,
    /// The props that broke in the last tick.
    broken: Vec<(Stuff, Point)>,
    remains: Remains,
    tremors: Tremors,
    boss: Boss,
    pub(super) particles: Particles,
    /// Where and when an enemy was last harmed without being wrecked.
    struck: Option<(Point, Ticks)>,
    /// Where a raced run is now, and where it is going.
    pub rival: Option<(Build, [Point; 2])>,
}

impl Scene {
    pub(crate) fn new(game: &Game, style: &Style) -> Self {
        let tileset = Tileset::new(style);
        let mut scene = Self {
            tileset,
            dice: Dice::new(game.setup().seed, "cosmetics"),
            camera: Camera::new(game),
            atmosphere: Atmosphere::of(game),
            ghosts: Default::default(),
            is_live: false,
            has_footfall: false,
            buildings: Buildings::new(style, game.setup().seed),
            landscape: Landscape::new(&game.setup().city, style).bare_if(game.solver().is_some()),
            broken: Vec::new(),
            remains: Remains::default(),
            tremors: Tremors::default(),
            boss: Boss::default(),
            particles: Particles::default(),
            struck: None,
            rival: None,
        };
        scene.observe_street(game);
        scene
    }

    /// With no clutter, and a camera that stays on one place.
    pub(crate) fn of_a_set(game: &Game, style: &Style, at: Point, zoom: f32) -> Self {
        let scene = Self::new(game, style);
        let camera = scene.camera.fixed(Sight { zoom, at, pull: 1.0 });
        Self { camera, landscape: scene.landscape.bare_if(true), ..scene }
    }

    /// One that gains height springs up.
    pub(crate) fn crop(&mut self, game: &Game, building: Building, crop: Crop, grows: bool) {
        self.buildings.wrecker.crop(building, crop);
        self.buildings.sprouts.extend(grows.then_some((building.id, game.state().now)));
    }

    pub(crate) fn paint(&mut self, building: Building, paint: Paint) {
        self.buildings.paints.insert(building.id, paint);
    }

    /// Takes in a tick. Call it once after each.
    pub(crate) fn observe(&mut self, game: &Game) {
        self.is_live = true;
        self.buildings.observe(game, self.camera.focus(), self.camera.zoom());
        self.observe_street(game);
    }

    /// The same, less what happens to buildings. A scene that does no more has no loose pictures.
    pub(crate) fn observe_street(&mut self, game: &Game) {
        let state = game.state();
        self.camera.follow(game, &self.buildings.facades, &mut self.dice);
        self.particles.advance(|seat| state.monsters[seat].at);
        let usual = View::zoomed(self.camera.focus(), USUAL_AREA, self.camera.zoom());
        self.atmosphere.observe(game, &self.buildings.facades, usual);
        self.remains.observe(game);
        let harm = |event: &Event| {
            if let Event::EnemyHarmed { at, .. } = *event { Some((at, state.now)) } else { None }
        };
        self.struck = game
            .events()
            .iter()
            .find_map(harm)
            .or(self.struck.filter(|&(_, since)| state.now - since < FLASH));

        let mut effects = Effects {
            particles: &mut self.particles,
            camera: &mut self.camera,
            dice: &mut self.dice,
        };
        game.events().iter().for_each(|&event| effects.show(event, &game.setup().tuning));
        for &crash in self.buildings.wrecker.crashes() {
            effects.crash(crash, &state.ground);
        }
        self.boss.observe(game, &mut effects);
        if let Some((boss, _)) =
            entering(game).filter(|(it, _)| state.now == it.arrived + Arrival::FALL.ticks())
        {
            effects.touchdown(boss.at, game.setup().kind_of(boss).body);
        }
        self.has_footfall = false;
        for monster in state.party() {
            let ghost = &mut self.ghosts[monster.seat.index()];
            ghost.observe(game, &self.buildings, monster);
            if monster.is_charging() && state.now.0.is_multiple_of(4) {
                effects.wake(
                    monster.at
                        + monster.facing
                            * -game.setup().half_bulk(monster.seat, state.forms[monster.seat]),
                    state.forms[monster.seat],
                );
            }
            let footfall = ghost.footfall(monster, state.forms[monster.seat]);
            self.has_footfall |= footfall.is_some() && state.is_watched(monster.seat);
            if let Some(foot) = footfall
                && state.forms[monster.seat] != Form::Ghost
            {
                effects.stomp(foot, state.forms[monster.seat]);
                self.tremors.start(foot, state.forms[monster.seat], state.now);
                if state.forms[monster.seat] == Form::Titan && self.is_live {
                    self.buildings.wrecker.tread(&state.ground, foot, monster.facing);
                }
            }
            if let Some(stage) = &state.moves[monster.seat].stage
                && state.now.0.is_multiple_of(4)
            {
                effects.stir(stage, monster);
            }
            if state.now.0.is_multiple_of(5)
                && monster.is_up()
                && !matches!(state.outcome, Some(Outcome::Lost(_)))
            {
                effects.wisps(monster.at + monster.facing * -0.6, 1, 0.4);
            }
        }
        self.broken.clear();
        for (at, reach) in footprints(game, self.buildings.wrecker.crashes())
            .filter(|(at, _)| at.within(IN_SIGHT, state.focus()))
        {
            for prop in self.landscape.flatten(&game.setup().city, at, reach) {
                effects.debris(prop.foot, 0.4, 7, prop.stuff.color(), Vec2::ZERO);
                self.broken.push((prop.stuff, prop.foot));
            }
        }
    }

    /// The props that broke in the last tick, and where.
    pub(crate) fn broken(&self) -> &[(Stuff, Point)] {
        &self.broken
    }

    /// What the falling buildings did in the last tick.
    pub(crate) fn crashes(&self) -> &[Crash] {
        self.buildings.wrecker.crashes()
    }

    /// How many slabs and chunks of buildings are in motion.
    #[cfg(test)]
    pub(super) fn pieces(&self) -> usize {
        self.buildings.wrecker.pieces()
    }

    /// How many times as wide as usual the camera wants the view.
    pub(crate) fn zoom(&self) -> f32 {
        self.camera.zoom()
    }

    /// Whether the camera is on a monument that is coming down.
    pub(crate) fn is_watching_a_fall(&self, game: &Game) -> bool {
        self.camera.sights.is_watching_a_fall(game)
    }

    /// At a win, how long it is until the camera pulls back over the ruins.
    pub(crate) fn until_aftermath(&self, game: &Game) -> Seconds {
        self.camera.sights.until_aftermath(game)
    }

    /// Whether a monster's foot came down in the last tick.
    pub(crate) fn has_footfall(&self) -> bool {
        self.has_footfall
    }

    /// What the camera sees, `blend` of the way from the last tick to this one.
    pub(crate) fn view(&self, area: Rect, zoom: f32, blend: f32, access: Accessibility) -> View {
        self.camera.view(area, zoom, blend, access.shake)
    }

    /// The world's layer. Its sprites may show the pictures that it returns.
    pub(crate) fn draw(
        &self,
        game: &Game,
        view: View,
        blend: f32,
        access: Accessibility,
        sprites: &mut Vec<Sprite>,
    ) -> LoosePictures {
        let mut list = self.draw_list(game, view, blend, access);
        let weather = game.setup().mission.sky.and_then(|sky| sky.weather);
        draw_weather(&mut list, weather.unwrap_or(self.tileset.weather), self.tileset.haze);
        let first = sprites.len();
        let loose = list.finish(sprites);
        access.recolour_signs(&mut sprites[first..]);
        loose
    }

    /// Everything but the weather.
    pub(super) fn draw_list(
        &self,
        game: &Game,
        view: View,
        blend: f32,
        access: Accessibility,
    ) -> DrawList {
        let state = game.state();
        let mut list = DrawList::new(view, state.now.seconds() + blend * Ticks::STEP);
        list.access = access;
        self.landscape.draw(&mut list, game, self.is_live && self.atmosphere.is_even(game));
        list.showing(Subject::Effect, |list| self.buildings.draw(list, game, blend));
        list.showing(Subject::Effect, |list| self.particles.draw_dust(list));
        self.remains.draw(&mut list, state.now);
        draw_tide(&mut list, state);
        draw_crowd(&mut list, state, &self.tremors, blend);
        self.atmosphere.shade(&mut list, game);
        state.train.into_iter().for_each(|train| draw_train(&mut list, train, blend));
        draw_engines(&mut list, state, blend);
        list.showing(Subject::Effect, |list| {
            self.particles.draw_lights(list);
            draw_active_effects(list, state, blend);
            for monster in state.party() {
                self.ghosts[monster.seat.index()].draw(list, game, monster, blend);
            }
            draw_thrown(list, game, blend);
            draw_contest(list, game, blend);
            draw_leash(list, game);
            if let Some((build, [at, next])) = self.rival {
                draw_rival(list, build, at, next);
            }
            draw_signs(list, game);
            draw_job(list, game);
            draw_openings(list, game);
        });
        let struck = self.struck.map(|(at, _)| at);
        list.showing(Subject::Enemy, |list| draw_army(list, game, struck, blend));
        let boss_at = game.boss().map(|(boss, _)| boss.at);
        let is_boss_struck = struck.zip(boss_at).is_some_and(|(at, boss)| at.within(1.5, boss));
        list.showing(Subject::Enemy, |list| self.boss.draw(list, game, is_boss_struck, blend));
        list.showing(Subject::Warning, |list| draw_fire(list, game, blend));
        list
    }
}

/// Each place where something heavy is, and how far round it flattens props.
fn footprints<'a>(game: &'a Game, crashes: &'a [Crash]) -> impl Iterator<Item = (Point, f32)> {
    let state = game.state();
    let setup = game.setup();
    let monsters = state.up().filter(|monster| !monster.is_aloft()).map(|monster| {
        (monster.at, setup.half_bulk(monster.seat, state.forms[monster.seat]) + 0.25)
    });
    let grounded =
        state.army.enemies.iter().filter(|enemy| !setup.kind_of(enemy).moves.is_airborne());
    let rollers = state.active_effects.iter().filter(|it| {
        matches!(it.effect.does, EffectKind::Roll | EffectKind::Skid | EffectKind::Whirl)
    });
    let blasts = game.events().iter().filter_map(|event| match *event {
        Event::Exploded { at, radius, .. } | Event::MarkLanded { at, radius, .. } => {
            Some((at, radius))
        }
        _ => None,
    });
    monsters
        .chain(grounded.map(|enemy| (enemy.at, setup.kind_of(enemy).body / 2.0 + 0.05)))
        .chain(rollers.map(|active| (active.at, active.effect.radius)))
        .chain(blasts)
        .chain(
            crashes
                .iter()
                .filter(|it| it.kind == CrashKind::Landing)
                .map(|it| (it.at, 0.4 + it.width / 2.0)),
        )
}
