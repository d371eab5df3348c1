//! A solid boss as it is seen.

use glam::Vec2;
use serde_json::json;

use super::boss_figure::BossFigure;
use super::figure::figure;
use super::stage::Stage;
use crate::rules::content::{Build, EnemyKind, Form, Weakness};
use crate::rules::sim::{Command, Event};
use crate::testing::CONTENT;
use crate::view::art::{Frame, Pixel, Shape, Subject};

/// Each boss with a weakness, made solid.
fn solid_kinds() -> impl Iterator<Item = EnemyKind> {
    let bosses = CONTENT.tuning.enemies.iter().filter(|kind| kind.weakness.is_some());
    bosses.map(|kind| EnemyKind { solid: true, body: 3.4, ..kind.clone() })
}

/// From the side.
fn shape(kind: &EnemyKind, health: u32) -> Shape {
    BossFigure::new(kind, health, "", 0, Vec2::new(-1.0, 1.0)).at(Pixel::new(0, 0)).shape
}

#[test]
fn each_is_as_large_as_the_form_that_meets_it_and_looks_different_after_each_third() {
    let size = |frame: Frame| frame.bounds.width() * frame.bounds.height();
    assert!(solid_kinds().count() > 0);
    for kind in solid_kinds() {
        let form = if kind.weakness == Some(Weakness::Shove) { Form::Titan } else { Form::Giant };
        let monster = figure(Build::Rex, form, "walk").facing(0.0, 3);
        let shapes = [kind.health, kind.health / 2, 1].map(|health| shape(&kind, health));
        let [Shape::Frame(whole), Shape::Frame(harmed), Shape::Frame(failing)] = shapes else {
            panic!("{} has no large sheets", kind.name);
        };
        assert!(size(whole) >= size(monster), "{}", kind.name);
        assert!(whole != harmed && harmed != failing, "{}", kind.name);
    }
}

#[test]
fn one_with_sprites_of_the_usual_size_is_shown_enlarged() {
    let kind = solid_kinds().next().unwrap();
    let own = EnemyKind { sprites: Some("mecha".into()), ..kind.clone() };
    assert!(matches!(shape(&kind, 1), Shape::Frame(_)));
    assert!(matches!(shape(&own, 1), Shape::Warped { scale, .. } if scale[0] > 1.2));
}

#[test]
fn the_camera_closes_on_it_as_it_arrives_and_keeps_the_monster_in_the_picture() {
    let street = "#".repeat(15);
    let mut rows = vec![street.as_str(); 15];
    rows[7] = "#######M#######";
    let kind = solid_kinds().next().unwrap();
    let target = kind.id;
    let mut stage = Stage::new(&rows, |setup| {
        setup.mission.goal = serde_json::from_value(json!({"type": 6, "target": target})).unwrap();
        let place = setup.tuning.place_of(target);
        setup.tuning.enemies[place] = kind;
    });
    stage.until(Command::default(), |it| matches!(it, Event::EnemyArrived { .. }));
    let area = stage.run(150, Command::default()).view().area;
    let boss = stage.boxes(Subject::Enemy)[0];
    assert!(
        2 * boss.height() > area.height() && area.overlap(boss) == boss,
        "{boss:?} in {area:?}"
    );
    assert!(area.contains(stage.view().place(stage.game.state().focus())));
    assert!(stage.run(120, Command::default()).scene.zoom() >= 1.0);
}
