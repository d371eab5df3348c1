//! A few words that point at a thing, the first time that it matters. They stop nothing.

use std::collections::BTreeSet;

use super::line::{Line, Rank, Target};
use super::speech::Speech;
use crate::rules::content::{Armour, EnemyKind, Form, Movement, Special, Text, Weapon};
use crate::rules::sim::Game;
use crate::rules::sim::state::Building;
use crate::rules::units::{Point, Seconds, Ticks};
use crate::view::art::Color;

/// Tiles from a ghost within which a thing is worth a tip.
const NEAR: f32 = 5.5;
/// Each stays this long, and the next waits this long more.
const SHOWN: Seconds = Seconds(4.0);
const REST: Seconds = Seconds(1.5);
/// Ticks between looks for something to point at.
const GLANCE: u32 = 10;

#[derive(Default)]
pub(super) struct Tips {
    /// None is given before this.
    next: Ticks,
}

impl Tips {
    /// Returns the topic that it has just spoken of, which is not one of the `known`. Its line is
    /// `tip.` and that.
    pub(super) fn offer(
        &mut self,
        game: &Game,
        text: &Text,
        known: &BTreeSet<String>,
        speech: &mut Speech,
    ) -> Option<&'static str> {
        let now = game.state().now;
        let is_due = now >= self.next && now.0.is_multiple_of(GLANCE);
        if !is_due || !speech.has_room_for(Rank::Tip) || game.state().outcome.is_some() {
            return None;
        }
        let (topic, target) = topics(game).find(|(topic, _)| !known.contains(*topic))?;
        let words = text.get(&format!("tip.{topic}")).to_owned();
        let line = Line::new(Rank::Tip, words, Color::GOLD).lasting(SHOWN);
        speech.say(Line { target: Some(target), ..line });
        self.next = now + SHOWN.ticks() + REST.ticks();
        Some(topic)
    }
}

/// All that matters now, the most pressing first.
fn topics(game: &Game) -> impl Iterator<Item = (&'static str, Target)> {
    let state = game.state();
    let setup = game.setup();
    let me = *state.first_monster();
    let reach = NEAR * setup.reach(state.watched_form());
    let is_near = move |at: Point| at.distance(me.at) < reach;
    let building = move |is_wanted: &dyn Fn(Building) -> bool| {
        let standing =
            me.at.tile().around(reach as i32).filter_map(|tile| state.ground.standing(tile));
        let places = standing.filter(|&it| is_wanted(it)).map(|it| it.lot.centre());
        places.min_by(|a, b| a.distance(me.at).total_cmp(&b.distance(me.at))).map(Target::Place)
    };
    let near = move |mut places: &mut dyn Iterator<Item = Point>| {
        (&mut places).find(|&at| is_near(at)).map(Target::Place)
    };
    let can_kick = state.watched_form() == Form::Ghost && !setup.locomotion(me.seat).flies();
    let enemies = state.army.enemies.iter().filter(move |it| is_near(it.at));
    let enemies = enemies.filter(move |it| !setup.is_boss(setup.kind_of(it)));
    let threats =
        enemies.filter_map(|it| Some((answer_to(setup.kind_of(it))?, Some(Target::Enemy(it.id)))));
    let is_hungry = state.tally.buildings == 0;
    let food = ("food", building(&|it| is_hungry && !it.is_wall && it.special.is_none()));
    let flooded = me.at.tile().around(3).filter(|&it| state.is_flooded(it));
    let car = state.traffic.cars.iter().find(|it| can_kick && is_near(it.at));
    let others = [
        ("trick", game.tricks().any(|(_, it)| it.is_lit(state.now)).then_some(Target::Monster)),
        ("ward", near(&mut game.wards().map(|it| it.lot.centre()))),
        ("tide", near(&mut flooded.map(|it| it.centre()))),
        ("fire", near(&mut state.fires.blazes.values().map(|it| it.building.lot.centre()))),
        ("refill", (me.charges == 0 && !state.people.is_empty()).then_some(Target::Monster)),
        ("monument", building(&|it| it.monument.is_some())),
        ("topple", building(&|it| setup.topples(it) && it.monument.is_none())),
        ("car", car.map(|it| Target::Car(it.id))),
    ];
    let specials = [Special::Depot, Special::Barracks, Special::Radar, Special::Plant];
    let specials =
        specials.map(|special| (special.name(), building(&|it| it.special == Some(special))));
    let all = [food].into_iter().chain(threats).chain(others).chain(specials);
    all.filter_map(|(topic, target)| Some((topic, target?)))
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
