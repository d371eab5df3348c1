//! A few words over a thing, the first time that it matters. They come one at a time, and stop nothing.

use std::collections::BTreeSet;

use super::bulletin::reading_time;
use super::widgets::caption;
use crate::rules::content::{Armour, EnemyKind, Form, Movement, Special, Text, Weapon};
use crate::rules::sim::Game;
use crate::rules::sim::state::Building;
use crate::rules::units::{Point, Seconds, Ticks};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::{View, entering, stature};

/// Tiles from a ghost within which a thing is worth a tip.
const NEAR: f32 = 5.5;
/// Each stays this long, and the next waits this long more.
const SHOWN: Seconds = Seconds(4.0);
const REST: Seconds = Seconds(1.5);
/// Ticks between looks for something to point at.
const GLANCE: u32 = 10;

#[derive(Default)]
pub(crate) struct Tips {
    latest: Option<Tip>,
}

struct Tip {
    /// Its line is `tip.` and this.
    topic: &'static str,
    subject: Subject,
    since: Ticks,
}

#[derive(Clone, Copy)]
enum Subject {
    Place(Point),
    /// By their ids.
    Enemy(u32),
    Car(u32),
    Monster,
}

impl Tips {
    /// Returns the topic that it has just begun to show, which is not one of the `known`.
    pub(crate) fn observe(
        &mut self,
        game: &Game,
        known: &BTreeSet<String>,
    ) -> Option<&'static str> {
        let now = game.state().now;
        let story = game.setup().mission.story.as_deref().map_or(Seconds(3.0), reading_time);
        let after = |tip: &Tip| tip.since + SHOWN.ticks() + REST.ticks();
        let next = self.latest.as_ref().map_or((story * 0.5).ticks(), after);
        if now < next || !now.0.is_multiple_of(GLANCE) || entering(game).is_some() {
            return None;
        }
        let (topic, subject) = topics(game).find(|(topic, _)| !known.contains(*topic))?;
        self.latest = Some(Tip { topic, subject, since: now });
        Some(topic)
    }

    pub(crate) fn draw(&self, game: &Game, view: View, text: &Text, sprites: &mut Vec<Sprite>) {
        let state = game.state();
        if state.outcome.is_some() {
            return;
        }
        let Some(tip) = &self.latest else { return };
        let age = (state.now - tip.since).seconds();
        let opacity = (age.min(SHOWN.0 - age) * 5.0).clamp(0.0, 1.0);
        let place = match tip.subject {
            Subject::Place(at) => Some((at, 0.9)),
            Subject::Enemy(id) => {
                state.army.enemies.iter().find(|it| it.id == id).map(|it| (it.at, 1.0))
            }
            Subject::Car(id) => {
                state.traffic.cars.iter().find(|it| it.id == id).map(|it| (it.at, 0.4))
            }
            Subject::Monster => None,
        };
        // A tip outlasts its subject, which may be eaten at once.
        let (point, height) =
            place.unwrap_or((state.first_monster().at, 1.9 * stature(state.form)));
        let target = view.on_hud(view.place_above(point, height));
        let key = format!("tip.{}", tip.topic);
        let label = Label::small(text.get(&key)).color(Color::GOLD).within(view.hud.width() - 70);
        let half = label.width() / 2 + 10;
        let area = view.hud;
        let x = target.x.min(area.right - 36 - half).max(half);
        let at = Pixel::new(x, (target.y - 18).min(area.bottom - 110).max(126));
        let me = state.first_monster().at;
        let [feet, head] = [0.0, 1.8 * stature(state.form)]
            .map(|height| view.on_hud(view.place_above(me, height)));
        let hides_monster =
            (at.x - feet.x).abs() < half + 24 && (head.y..feet.y + 14).contains(&at.y);
        let at = if hides_monster { Pixel::new(at.x, feet.y + 30) } else { at };
        sprites.push(Sprite::line(at, target, Color::GOLD).faded(opacity));
        sprites.push(Sprite::block(Rect::around(target, 3, 3), Color::GOLD).faded(opacity));
        caption(label, at, opacity, sprites);
    }
}

/// All that matters now, the most pressing first.
fn topics(game: &Game) -> impl Iterator<Item = (&'static str, Subject)> {
    let state = game.state();
    let setup = game.setup();
    let me = *state.first_monster();
    let reach = NEAR * setup.reach(state.form);
    let is_near = move |at: Point| at.distance(me.at) < reach;
    let building = move |is_wanted: &dyn Fn(Building) -> bool| {
        let standing =
            me.at.tile().around(reach as i32).filter_map(|tile| state.ground.standing(tile));
        let places = standing.filter(|&it| is_wanted(it)).map(|it| it.lot.centre());
        places.min_by(|a, b| a.distance(me.at).total_cmp(&b.distance(me.at))).map(Subject::Place)
    };
    let near = move |mut places: &mut dyn Iterator<Item = Point>| {
        (&mut places).find(|&at| is_near(at)).map(Subject::Place)
    };
    let can_kick = state.form == Form::Ghost && !setup.locomotion(me.seat).flies();
    let enemies = state.army.enemies.iter().filter(move |it| is_near(it.at));
    let enemies = enemies.filter(move |it| !setup.is_boss(setup.kind_of(it)));
    let threats =
        enemies.filter_map(|it| Some((answer_to(setup.kind_of(it))?, Some(Subject::Enemy(it.id)))));
    let food = ("food", building(&|it| !it.is_wall && it.special.is_none()));
    let flooded = me.at.tile().around(3).filter(|&it| state.is_flooded(it));
    let car = state.traffic.cars.iter().find(|it| can_kick && is_near(it.at));
    let others = [
        ("ward", near(&mut game.wards().map(|it| it.lot.centre()))),
        ("tide", near(&mut flooded.map(|it| it.centre()))),
        ("fire", near(&mut state.fires.blazes.values().map(|it| it.building.lot.centre()))),
        ("refill", (me.charges == 0 && !state.people.is_empty()).then_some(Subject::Monster)),
        ("monument", building(&|it| it.monument.is_some())),
        ("topple", building(&|it| setup.topples(it) && it.monument.is_none())),
        ("car", car.map(|it| Subject::Car(it.id))),
    ];
    let specials = [Special::Depot, Special::Barracks, Special::Radar, Special::Plant];
    let specials =
        specials.map(|special| (special.name(), building(&|it| it.special == Some(special))));
    let all = [food].into_iter().chain(threats).chain(others).chain(specials);
    all.filter_map(|(topic, subject)| Some((topic, subject?)))
}

/// It goes by what a kind does, so that it is true of a tuner's own.
fn answer_to(kind: &EnemyKind) -> Option<&'static str> {
    let weapon = kind.attacks.first().map(|attack| attack.weapon);
    Some(match (kind.moves, weapon) {
        (Movement::Flees, _) => "flees",
        (Movement::Rolls, _) => "rolls",
        (Movement::Grazes, _) => "grazes",
        _ if kind.armour == Some(Armour::Front) => "shield",
        (Movement::Flies, Some(Weapon::Shell)) => "flies",
        (Movement::Sails, Some(Weapon::Shell)) => "sails",
        _ => weapon?.into(),
    })
}

#[test]
fn every_kind_of_enemy_has_a_tip_with_words() {
    let content = &*crate::testing::CONTENT;
    for kind in &content.tuning.enemies {
        let topic = answer_to(kind).unwrap();
        assert!(content.text.find(&format!("tip.{topic}")).is_some(), "{topic}");
    }
}
