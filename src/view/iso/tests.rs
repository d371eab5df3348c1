use std::sync::Arc;

use glam::Vec2;

use super::particles::MOST_PARTICLES;
use super::*;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::city::City;
use crate::rules::content::{Goal, LevelId, StyleId};
use crate::rules::sim::{Command, Event, Game, Setup};
use crate::rules::units::{Point, Tile};
use crate::view::art::{Canvas, Color, Paint, Pixel, Rect, Sprite, Subject};

use crate::testing::CONTENT;
const AREA: Rect = Rect::new(0, 0, 640, 360);

pub(super) fn scene_of(rows: &[&str], change: impl FnOnce(&mut Setup)) -> (Game, Scene) {
    let mut setup = Setup {
        city: City::sketch(rows),
        ..Setup::for_level(&CONTENT, &CONTENT.levels[&LevelId(0)], 1)
    };
    change(&mut setup);
    let game = Game::new(Arc::new(setup));
    let scene = Scene::new(&game, &CONTENT.styles[&StyleId(0)]);
    (game, scene)
}

fn play(game: &mut Game, scene: &mut Scene, ticks: u32, command: Command) -> Vec<Sprite> {
    for _ in 0..ticks {
        game.step(&[command]);
        scene.observe(game);
    }
    let mut sprites = Vec::new();
    let access = Accessibility::default();
    scene.draw(game, scene.view(AREA, 1.0, 1.0, access), 1.0, access, &mut sprites);
    sprites
}

#[test]
fn a_tile_is_a_48_by_24_diamond_and_projection_undoes() {
    assert_eq!(
        [project(Vec2::X), project(Vec2::Y)],
        [Vec2::new(24.0, 12.0), Vec2::new(-24.0, 12.0)]
    );
    assert_eq!(unproject(project(Vec2::new(3.0, -5.0))), Vec2::new(3.0, -5.0));
    assert_eq!([Vec2::X, Vec2::ONE, Vec2::NEG_Y].map(|way| facing_row(way, 8)), [0, 1, 6]);
}

#[test]
fn a_view_lists_the_tile_under_each_of_its_pixels() {
    let view = View::centred_on(Point::new(-3.3, 41.7), Rect::new(0, 0, 101, 57));
    let tiles: Vec<Tile> = view.tiles(0).collect();
    assert!(
        (0..101).all(|x| (0..57).all(|y| tiles.contains(&view.point(Pixel::new(x, y)).tile())))
    );
}

#[test]
fn ground_comes_first_then_what_stands_by_depth_then_the_air() {
    let mut list = DrawList::new(View::centred_on(Point::default(), AREA), 0.0);
    let numbered = |number: i32| Sprite::block(Rect::new(number, 0, 1, 1), Color::INK);
    list.air.push(numbered(5));
    list.stand(Point::new(2.0, 1.0), [numbered(3), numbered(4)]);
    list.stand(Point::new(0.0, 2.5), [numbered(2)]);
    list.ground.push(numbered(1));
    let mut sprites = Vec::new();
    list.finish(&mut sprites);
    assert_eq!(sprites.iter().map(|sprite| sprite.at.x).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
}

#[test]
fn a_tank_behind_towers_shows_as_a_silhouette() {
    let (mut game, mut scene) = scene_of(&["M7777", "77#77", "77777", "77777", "77777"], |setup| {
        setup.mission.garrison = 1
    });
    let mut sprites = play(&mut game, &mut scene, 1, Command::default());
    let picture = |sprites: &[Sprite]| {
        let mut canvas = Canvas::new(640, 360);
        canvas.draw(sprites);
        canvas.pixels().to_vec()
    };
    let with = picture(&sprites);
    sprites.retain(|sprite| !matches!(sprite.paint, Paint::Hidden(Color::DANGER, _)));
    assert!(with.iter().zip(picture(&sprites)).filter(|(a, b)| **a != *b).count() > 200);
}

#[test]
fn particles_stop_at_their_cap() {
    let depots = vec!["FFFFFFFFFFFFFFFF"; 15];
    let (mut game, mut scene) = scene_of(&[&["MFFFFFFFFFFFFFFF"], &depots[..]].concat(), |setup| {
        setup.mission.goal = Goal::destruction(99_999)
    });
    let most = (0..200).map(|_| {
        game.step(&[Command::new(Vec2::X, false)]);
        scene.observe(&game);
        scene.particles.count()
    });
    assert_eq!(most.max(), Some(MOST_PARTICLES));
}

#[test]
fn every_level_keeps_the_ghost_in_view_and_draws_with_no_void() {
    for level in CONTENT.levels.values() {
        let mut game = Game::new(Arc::new(Setup::for_level(&CONTENT, level, 3)));
        let mut bot = Bot::new(BotKind::Expert, 3);
        let mut scene = Scene::new(&game, CONTENT.style_of(level));
        for tick in 0..900 {
            game.step(&[bot.command(&game)]);
            scene.observe(&game);
            let view = scene.view(AREA, scene.zoom(), 1.0, Accessibility::default());
            let feet = view.on_hud(view.place(game.state().monsters[0].at));
            assert!(AREA.grown(-60).contains(feet), "level {} at tick {tick}: {feet:?}", level.id);
        }
        // A new scene draws its ground tile by tile.
        let mut scene = Scene::new(&game, CONTENT.style_of(level));
        let sprites = play(&mut game, &mut scene, 0, Command::default());
        let over = |backdrop: Color| {
            let mut canvas = Canvas::new(640, 360);
            canvas.draw(&[&[Sprite::block(AREA, backdrop)], &sprites[..]].concat());
            canvas.pixels().to_vec()
        };
        assert!(
            over(Color::WHITE) == over(Color::INK),
            "level {} has a hole in its ground",
            level.id
        );
    }
}

#[test]
fn the_camera_follows_the_second_player_once_the_first_has_left() {
    let (mut game, mut scene) = scene_of(&["M###########################"], |_| {});
    for _ in 0..300 {
        game.step(&[Command::ABSENT, Command::new(Vec2::X, false)]);
        scene.observe(&game);
    }
    let second = game.state().monsters[1].at;
    let view = scene.view(AREA, 1.0, 1.0, Accessibility::default());
    assert!(second.0.x > 10.0, "{second:?}");
    assert!(AREA.grown(-60).contains(view.on_hud(view.place(second))));
}

#[test]
fn a_sign_shows_through_a_building_but_not_through_a_monster_or_what_is_falling() {
    let mut list = DrawList::new(View::centred_on(Point::default(), AREA), 0.0);
    let square = |x: i32| Sprite::block(Rect::new(x, 0, 1, 1), Color::WHITE).hiding();
    let subjects = [Subject::Building, Subject::Falling, Subject::Monster];
    list.stand(Point::default(), (1..).zip(subjects).map(|(x, it)| square(x).showing(it)));
    list.lay(Sprite::block(Rect::new(0, 0, 4, 1), Color::DANGER), 1.0);
    let mut sprites = Vec::new();
    list.finish(&mut sprites);
    let mut canvas = Canvas::new(4, 1);
    canvas.draw(&sprites);
    let seen: Vec<_> = canvas.to_image(1).pixels().map(|it| Color::from_channels(it.0)).collect();
    assert_eq!(seen, [Color::DANGER, Color::DANGER, Color::WHITE, Color::WHITE]);
}

#[test]
fn what_is_attacked_is_never_cut_away_and_what_collapses_is_seen_to_fall() {
    let mut cutaways = 0;
    for level in CONTENT.levels.values().step_by(12) {
        let mut game = Game::new(Arc::new(Setup::for_level(&CONTENT, level, 1)));
        let mut bot = Bot::new(BotKind::Expert, 1);
        let mut scene = Scene::new(&game, CONTENT.style_of(level));
        let mut attacked = None;
        let mut collapsed = None;
        for tick in 0..900 {
            let command = bot.command(&game);
            let sprites = play(&mut game, &mut scene, 1, command);
            let view = scene.view(AREA, 1.0, 1.0, Accessibility::default());
            for event in game.events() {
                match *event {
                    Event::Hit { building, .. } => attacked = Some((building, tick)),
                    Event::Collapsed { building, by: Some(_), .. }
                        if AREA.contains(view.place(building.lot.centre())) =>
                    {
                        collapsed = collapsed.or(Some(tick))
                    }
                    _ => {}
                }
            }
            for cut in sprites.iter().filter(|sprite| sprite.subject == Subject::Cutaway) {
                cutaways += 1;
                let Some((building, _)) = attacked.filter(|it| tick < it.1 + 60) else { continue };
                let around = Rect::around(view.place(building.lot.centre()), 12, 4);
                assert!(!around.contains(cut.at), "level {} at tick {tick}", level.id);
            }
            collapsed.take_if(|_| sprites.iter().any(|sprite| sprite.subject == Subject::Falling));
            assert!(collapsed.is_none_or(|it| tick < it + 60), "level {} at tick {tick}", level.id);
        }
    }
    assert!(cutaways > 0);
}

#[test]
fn the_ground_is_the_same_in_pages_as_in_tiles_and_follows_a_blackout() {
    let mut stage = super::stage::Stage::new(&["MP#.", "#.:#", "=~.1"], |_| {});
    let landscape =
        super::landscape::Landscape::new(&stage.game.setup().city, &CONTENT.styles[&StyleId(0)]);
    let picture = |game: &Game, is_even: bool| {
        let mut list = DrawList::new(View::centred_on(Point::new(1.3, 2.0), AREA), 0.0);
        landscape.draw(&mut list, game, is_even);
        let mut canvas = Canvas::new(640, 360);
        canvas.draw_world(&list.ground, &list.loose);
        canvas.to_image(1)
    };
    let lit = picture(&stage.game, true);
    assert!(lit == picture(&stage.game, false));
    stage.until(Command::new(Vec2::X, false), |it| {
        matches!(it, crate::rules::sim::Event::BlackedOut { .. })
    });
    let dark = picture(&stage.game, true);
    assert!(dark != lit && dark == picture(&stage.game, false));
}
