use glam::{IVec2, Vec2};
use serde_json::json;

use super::CrashKind;
use super::budget::Budget;
use crate::rules::content::{EffectKind, Goal, LevelTrigger, MonumentId, MoveKind, TitanMove};
use crate::rules::sim::{Command, Event, Setup};
use crate::rules::units::{Lot, Point, Seconds, Tile};
use crate::testing::{BUILT_IN, CONTENT};
use crate::view::art::{Canvas, Color, Paint, Sprite, Subject};
use crate::view::iso::stage::{AREA, Stage, build};

const TOWER: [&str; 3] = ["M77#########", "#77#########", "############"];

fn go(way: Vec2) -> Command {
    Command::new(way, false)
}

fn wait() -> Command {
    Command::default()
}

fn is_collapse(event: &Event) -> bool {
    matches!(event, Event::Collapsed { .. })
}

fn tower(change: impl FnOnce(&mut Setup)) -> Stage {
    Stage::new(&TOWER, |setup| {
        build(setup, Lot { corner: Tile::new(1, 0), side: 2 }, None);
        change(setup);
    })
}

/// Each pixel that shows this, with nothing else drawn. Places are from the map's corner.
fn pixels(stage: &Stage, subject: Subject) -> Vec<(IVec2, Color)> {
    const BLANK: Color = Color(0xff_00_ff);
    let (mut sprites, loose) = stage.sprites();
    let area = stage.view().area;
    sprites.retain(|sprite| sprite.subject == subject);
    sprites.insert(0, Sprite::block(area, BLANK));
    let mut canvas = Canvas::new(area.width(), area.height());
    canvas.draw_world(&sprites, &loose);
    let origin = stage.view().place(Point::default());
    let picture = canvas.to_image(1);
    let all = picture.enumerate_pixels().map(|(x, y, it)| {
        (IVec2::new(x as i32 - origin.x, y as i32 - origin.y), Color::from_channels(it.0))
    });
    all.filter(|&(_, color)| color != BLANK).collect()
}

fn kinds(stage: &Stage) -> Vec<CrashKind> {
    let mut kinds: Vec<_> = stage.crashes.iter().map(|(_, crash)| crash.kind).collect();
    kinds.dedup();
    kinds
}

#[test]
fn a_bite_leaves_a_hole_on_its_side_and_chunks_that_stay() {
    // The tower's middle is 24 pixels right of the map's corner. Its east wall is right of that.
    for (rows, way, side) in
        [(["#77M", "#77#", "####"], Vec2::NEG_X, 1), (["#77#", "#77#", "#M##"], Vec2::NEG_Y, -1)]
    {
        let mut stage =
            Stage::new(&rows, |setup| build(setup, Lot { corner: Tile::new(1, 0), side: 2 }, None));
        let whole = pixels(stage.run(200, wait()), Subject::Building);
        stage.until(go(way), |event| matches!(event, Event::Hit { .. }));
        assert!(!stage.boxes(Subject::Falling).is_empty());

        let bitten = pixels(stage.run(600, wait()), Subject::Building);
        let whole: std::collections::HashSet<_> = whole.into_iter().collect();
        let changed: Vec<_> = bitten
            .iter()
            .filter(|it| !whole.contains(it))
            .map(|(at, _)| (at.x - 24) * side)
            .collect();
        assert!(changed.len() > 100 && changed.len() < bitten.len() / 3, "{}", changed.len());
        assert!(changed.iter().sum::<i32>() > 8 * changed.len() as i32, "{way}");
        assert!(
            stage.boxes(Subject::Falling).is_empty() && pixels(&stage, Subject::Ruin).len() > 50
        );
    }
}

#[test]
fn a_tower_leans_snaps_and_lands_in_turn_where_and_when_the_rules_say() {
    for time in [0.0, 0.6, 3.0] {
        let mut stage = tower(|setup| setup.tuning.rules.topple_time = Seconds(time));
        let lands = stage.until(go(Vec2::X), is_collapse) + Seconds(time).ticks().0;
        stage.run(400, wait());
        use CrashKind::*;
        assert_eq!(kinds(&stage), [Chips, Creak, Crack, Landing, Settling]);
        let landings: Vec<_> =
            stage.crashes.iter().filter(|(_, crash)| crash.kind == Landing).collect();
        assert!(landings.len() >= 3 && landings.is_sorted_by(|a, b| a.1.at.0.x < b.1.at.0.x));
        assert!(time == 0.0 || landings.is_sorted_by(|a, b| a.0 < b.0));
        for (tick, crash) in landings {
            assert!(tick.abs_diff(lands) <= 10, "{tick} is not {lands}");
            assert!(
                (3.0..7.0).contains(&crash.at.0.x) && (0.0..2.0).contains(&crash.at.0.y),
                "{crash:?}"
            );
        }
    }
}

#[test]
fn no_two_falls_are_the_same_but_one_game_always_looks_the_same() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let mut stage = tower(|setup| setup.seed = seed);
        stage.until(go(Vec2::X), is_collapse);
        pixels(stage.run(400, wait()), Subject::Ruin)
    });
    assert!(first == again && first != other);
}

#[test]
fn what_is_falling_is_solid() {
    let mut stage = tower(|_| {});
    stage.until(go(Vec2::X), is_collapse);
    for _ in 0..10 {
        let (sprites, _) = stage.run(6, wait()).sprites();
        let falling: Vec<_> = sprites.iter().filter(|it| it.subject == Subject::Falling).collect();
        assert!(!falling.is_empty());
        assert!(
            falling
                .iter()
                .all(|it| it.alpha == 255 && matches!(it.paint, Paint::Own | Paint::Tint(_)))
        );
    }
}

#[test]
fn a_heap_grows_with_what_fell() {
    let [house, block, tower] = ["1", "3", "7"].map(|size| {
        let mut stage = Stage::new(
            &["#######", "#######", &format!("M{size}#####"), "#######", "#######"],
            |_| {},
        );
        stage.until(go(Vec2::X), is_collapse);
        pixels(stage.run(400, wait()), Subject::Ruin).len()
    });
    assert!(house < block && block < tower, "{house} {block} {tower}");
}

#[test]
fn a_house_bursts_and_a_block_goes_down_storey_on_storey() {
    let [house, block] = ["M1##", "M3##"].map(|row| {
        let mut stage = Stage::new(&[row], |_| {});
        stage.until(go(Vec2::X), is_collapse);
        stage.crashes.retain(|(_, crash)| crash.kind != CrashKind::Chips);
        kinds(stage.run(200, wait()))
    });
    use CrashKind::*;
    assert_eq!(house, [Burst]);
    assert_eq!(block, [Creak, Storey, Landing, Settling]);
}

#[test]
fn the_tide_sinks_and_fire_slumps() {
    let acts = [
        (
            json!({"tide": {"of": "water", "from": "edge", "covers": 100, "time": 1, "drain": 0}}),
            CrashKind::Gurgle,
        ),
        (json!({"fire": 1}), CrashKind::Embers),
    ];
    for (act, kind) in acts {
        let mut stage = Stage::new(&["M###", "####", "##3#", "####"], |setup| {
            setup.mission.fire = true;
            setup.tuning.rules.fire.burn_out = 0.0;
            setup.tuning.rules.fire.engines.most = 0;
            setup.mission.events =
                serde_json::from_value(json!([{"when": {"seconds": 1}, "do": [act]}])).unwrap();
        });
        stage.until(wait(), is_collapse);
        assert_eq!(kinds(stage.run(200, wait())), [kind]);
    }
}

#[test]
fn each_manner_throws_its_chunks_in_a_way_of_its_own() {
    use super::manner::Manner::*;
    // How far along the blow, how far aside and how high a chunk of the wall and one of the roof go, and when.
    let marks = [Burst, Cave(1.0), Plough, Bat, Crush, Blast, Burn, Shatter].map(|manner| {
        let dice = &mut crate::rules::dice::Dice::new(1, "test");
        [0.2, 0.9].map(|up| {
            let throws =
                (0..50).map(|_| manner.throw(glam::Vec3::new(0.0, 0.8, up), Vec2::X, dice));
            throws.map(|it| it.velocity.extend(100.0 * it.delay)).sum::<glam::Vec4>() / 50.0
        })
    });
    for (index, one) in marks.iter().enumerate() {
        for other in &marks[..index] {
            assert!(
                one[0].distance(other[0]) + one[1].distance(other[1]) > 70.0,
                "{one:?} is like {other:?}"
            );
        }
    }
}

#[test]
fn a_batted_house_flies_whole_and_breaks_where_it_lands() {
    let mut stage = Stage::new(&["############", "M2##########", "############"], |setup| {
        setup.players[0].monster = 3
    });
    stage.until(go(Vec2::X), |event| matches!(event, Event::Uprooted { .. }));
    assert_eq!(stage.run(8, wait()).scene.pieces(), 1);
    let (_, last) = *stage.run(200, wait()).crashes.last().unwrap();
    assert!(last.kind == CrashKind::Landing && last.at.0.x > 4.0, "{last:?}");
}

#[test]
fn each_monument_sheds_parts_and_falls_for_three_seconds_in_view() {
    for monument in &BUILT_IN.tuning.monuments {
        let side = monument.footprint().side;
        let row = format!("{}##########", "*".repeat(side as usize));
        let rows: Vec<_> =
            (0..side).map(|y| format!("{}{row}", if y == side / 2 { "M" } else { "#" })).collect();
        let mut stage = Stage::new(&rows.iter().map(String::as_str).collect::<Vec<_>>(), |setup| {
            setup.tuning = BUILT_IN.tuning.clone();
            build(setup, Lot { corner: Tile::new(1, 0), side }, Some(MonumentId(monument.id.0)));
        });
        stage.until(go(Vec2::X), is_collapse);
        let mut sheddings: Vec<_> = stage
            .crashes
            .iter()
            .filter(|(_, it)| it.kind == CrashKind::Crack)
            .map(|it| it.0)
            .collect();
        sheddings.dedup();
        assert!(sheddings.len() >= 2, "{} shed at {sheddings:?}", monument.name);
        for _ in 0..6 {
            let falling = stage.run(30, wait()).boxes(Subject::Falling);
            assert!(stage.scene.is_watching_a_fall(&stage.game));
            assert!(stage.scene.pieces() > 0, "{}", monument.name);
            // The camera follows what rolls or flies away.
            if monument
                .effects
                .iter()
                .any(|it| matches!(it.does, EffectKind::Roll | EffectKind::Launch))
            {
                continue;
            }
            assert!(!falling.is_empty(), "{}", monument.name);
            assert!(
                stage.scene.zoom() > 1.3 && falling.iter().all(|it| it.top > 0),
                "{}",
                monument.name
            );
        }
        assert_eq!(stage.run(600, wait()).scene.pieces(), 0, "{}", monument.name);
    }
}

#[test]
fn a_lot_is_swept_when_it_is_built_on_again() {
    let mut stage = Stage::new(&["########", "#####M1#", "########"], |setup| {
        setup.mission.renew = Some(Seconds(5.0))
    });
    stage.until(go(Vec2::X), is_collapse);
    let middle = IVec2::new(120, 96);
    let on_lot = |stage: &Stage| {
        pixels(stage, Subject::Ruin)
            .iter()
            .filter(|(at, _)| at.manhattan_distance(middle) < 4)
            .count()
    };
    assert!(on_lot(stage.run(200, go(Vec2::NEG_X))) > 20);
    stage.until(wait(), |event| matches!(event, Event::Regrew { .. }));
    assert!(on_lot(&stage) < 5);
}

#[test]
fn however_much_falls_at_once_all_of_it_comes_to_rest() {
    let depots = vec!["FFFFFFFFFFFFFFFFFFFFFFFFFFFFFF"; 29];
    let mut stage =
        Stage::new(&[&["MFFFFFFFFFFFFFFFFFFFFFFFFFFFFF"], &depots[..]].concat(), |_| {});
    stage.until(go(Vec2::X), is_collapse);
    let most = (0..900).map(|_| stage.run(1, wait()).scene.pieces()).max().unwrap();
    assert!((300..=1500).contains(&most), "{most}");
    assert_eq!(stage.scene.pieces(), 0);
    assert!(stage.boxes(Subject::Building).is_empty());
}

#[test]
fn past_the_budget_far_pieces_get_coarser_than_near_ones() {
    let coarseness =
        |pieces, x| Budget::new(Point::default(), 1.0, pieces).coarseness(Point::new(x, 0.0));
    assert_eq!([coarseness(100, 1.0), coarseness(100, 9.0)], [1.0; 2]);
    assert!(coarseness(600, 9.0) > 1.5 * coarseness(600, 1.0));
}

#[test]
fn a_bystander_is_cut_away_round_the_monster_and_what_it_bites_never_is() {
    let mut stage = Stage::new(&["7###", "#M##", "##7#", "####"], |_| {});
    let cut = pixels(stage.run(30, wait()), Subject::Cutaway);
    let chest = IVec2::new(0, 36 - 22);
    assert!(cut.len() > 300 && cut.iter().all(|(at, _)| at.distance_squared(chest) < 46 * 46));

    let mut stage = Stage::new(&["####", "#M7#", "####"], |_| {});
    stage.until(go(Vec2::X), |event| matches!(event, Event::Hit { .. }));
    for _ in 0..60 {
        assert!(stage.run(1, go(Vec2::X)).boxes(Subject::Cutaway).is_empty());
    }
}

#[test]
fn after_a_win_the_camera_pulls_back_over_the_whole_path() {
    let goal = 30 * CONTENT.tuning.buildings[0].destruction;
    let mut stage = Stage::new(&[&format!("M{}", "1".repeat(30))], |setup| {
        setup.mission.goal = Goal::destruction(goal)
    });
    stage.until(go(Vec2::X), |event| *event == Event::Won);
    let shows = |stage: &Stage, x: i32| {
        stage.view().area.contains(stage.view().place(Tile::new(x, 0).centre()))
    };
    assert!(!shows(&stage, 1));
    stage.run(300, wait());
    assert!(shows(&stage, 1) && shows(&stage, 30));
}

fn brightness(pixels: &[(IVec2, Color)]) -> u8 {
    Color::mean(pixels.iter().map(|it| it.1)).expect("some pixels").brightness()
}

#[test]
fn a_frozen_tower_stays_blue_as_it_falls_and_shatters_as_it_lands() {
    let freeze = json!({"effect": {"does": "freeze", "time": 0.5, "reach": 6}});
    let mut stage = tower(|setup| setup.mission.events = at_once(freeze));
    stage.until(wait(), |event| matches!(event, Event::Frozen { .. }));
    let standing = brightness(&pixels(stage.run(60, wait()), Subject::Building));
    stage.until(go(Vec2::X), is_collapse);
    let falling = pixels(stage.run(10, wait()), Subject::Falling);
    let [red, _, blue] = Color::mean(falling.iter().map(|it| it.1)).unwrap().channels();
    assert!(blue > red + 50 && brightness(&falling) < standing + 25, "{red} {blue}");
    assert!(kinds(stage.run(200, wait())).contains(&CrashKind::Shatter));
}

fn at_once(act: serde_json::Value) -> Vec<LevelTrigger> {
    serde_json::from_value(json!([{"when": {"seconds": 0.1}, "do": [act]}])).unwrap()
}

#[test]
fn a_blackout_darkens_the_ruins_too() {
    let [lit, dark] = [false, true].map(|is_dark| {
        let mut stage = tower(|setup| setup.mission.events = at_once(json!({"dark": is_dark})));
        stage.until(go(Vec2::X), is_collapse);
        brightness(&pixels(stage.run(400, wait()), Subject::Ruin))
    });
    assert!(f32::from(dark) < 0.65 * f32::from(lit), "{dark} against {lit}");
}

#[test]
fn nothing_smoulders_under_the_tide() {
    let tide =
        json!({"tide": {"of": "water", "from": "edge", "covers": 100, "time": 1, "drain": 0}});
    let rows = [&["M22222222222"], &["222222222222"; 11][..]].concat();
    let mut stage = Stage::new(&rows, |setup| setup.mission.events = at_once(tide));
    stage.run(1800, wait());
    let flames =
        stage.boxes(Subject::Effect).into_iter().filter(|it| it.left > AREA.centre().x + 99);
    assert!(stage.boxes(Subject::Building).is_empty());
    assert_eq!(flames.count(), 0);
}

#[test]
fn a_pull_back_over_a_path_too_long_to_fit_starts_from_the_monster() {
    let goal = 75 * CONTENT.tuning.buildings[0].destruction;
    let mut stage = Stage::new(&[&format!("M{}", "1".repeat(80))], |setup| {
        setup.mission.goal = Goal::destruction(goal)
    });
    stage.until(go(Vec2::X), |event| *event == Event::Won);
    for _ in 0..4 {
        let view = stage.run(45, wait()).view();
        assert!(view.area.contains(view.place(stage.game.state().focus())));
    }
}

/// Growing wrecks nothing, and it then faces east.
fn titan(does: MoveKind, rows: &[&str]) -> Stage {
    let mut stage = Stage::new(rows, |setup| {
        setup.mission.growth = vec![0, 0];
        setup.mission.mutations = Some(Vec::new());
        setup.tuning.rules.forms.giant.burst.hits = 0;
        setup.tuning.rules.forms.titan.burst.hits = 0;
        let time = Seconds(0.5);
        setup.tuning.monsters[0].species.titan_move =
            Some(TitanMove { does, rest: time, time, count: 3, reach: 8.0, radius: 1.0, hits: 1 });
    });
    stage.run(150, wait()).run(1, go(Vec2::X));
    stage
}

#[test]
fn a_hurled_tower_stays_in_one_piece_until_it_lands_where_the_rules_say() {
    let mut stage = titan(MoveKind::Hurl, &["M##7########"]);
    stage.run(1, wait().phasing(true)).run(120, wait());
    assert_eq!(stage.boxes(Subject::Falling).len(), 1);
    stage.run(40, wait().phasing(true));
    let lands = stage.until(wait(), |event| matches!(event, Event::EffectEnded { .. }));
    let (tick, crash) = *stage.crashes.last().unwrap();
    assert_eq!((tick, crash.kind), (lands, CrashKind::Landing));
    assert!(crash.at.distance(Point::new(8.5, 0.5)) < 1.0, "{crash:?}");
}

#[test]
fn a_storey_leaves_the_tower_and_the_others_drop_into_its_place() {
    let mut stage = titan(MoveKind::Knock, &["M##7########"]);
    let top = |stage: &Stage| pixels(stage, Subject::Falling).iter().map(|it| it.0.y).min();
    let before = top(stage.run(2, wait().phasing(true)));
    assert_eq!(stage.run(35, wait()).boxes(Subject::Falling).len(), 3);
    assert!(top(&stage) > before.map(|top| top + 8));
}

#[test]
fn a_titans_steps_crack_the_road_for_good_and_a_ghosts_do_not() {
    let road = ["############", "M###########", "############"];
    let cracked = |mut stage: Stage| {
        let at_once = pixels(stage.run(90, go(Vec2::X)), Subject::Ruin).len();
        assert_eq!(pixels(stage.run(600, wait()), Subject::Ruin).len(), at_once);
        at_once > 0
    };
    assert!(cracked(titan(MoveKind::Hurl, &road)) && !cracked(Stage::new(&road, |_| {})));
}
