//! The endless run, the daily city and the custom city, each from the title.

use polterex::internal::content::{Content, Dial, GoalType, Perks};
use polterex::internal::game::Button::{Digit, Erase};
use polterex::internal::game::Route;
use polterex::internal::load::{builtin, load};
use polterex::internal::modes::{CustomCity, Day};
use polterex::internal::replay::Replay;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::campaign::player::{BACK, DOWN, FIRE, LEFT, Player, RIGHT};
use crate::campaign::rewards::rich_player;

/// Every made-up city is one of destruction, and is won in moments.
pub fn with_short_modes(mut content: Content) -> Content {
    content.modes.types = vec![GoalType::DESTRUCTION];
    content.modes.towns = None;
    content.modes.custom.plan = None;
    content.modes.mildest.destruct_goal = 40;
    content.modes.fiercest.destruct_goal = 60;
    content
}

#[test]
fn an_endless_run_adds_up_its_cities_until_one_is_lost() {
    let mut player = Player::new(with_short_modes(builtin()));
    let (mut total, mut spawn_rate) = (0, f32::MAX);
    player.press(&[DOWN]);
    for _ in 0..3 {
        assert_eq!((player.press(&[FIRE]), player.play_out()), ("play", "clear"));
        let (setup, score) = player.last_game();
        assert!(setup.mission.spawn_rate.0 < spawn_rate);
        total += score;
        spawn_rate = setup.mission.spawn_rate.0;
        assert_eq!(player.best_in("endless"), Some(total.into()));
    }
    assert_eq!(player.press(&[FIRE]), "play");
    let mut hopeless = player.content().clone();
    hopeless.tuning.monsters[0].stats.drain = 1000.0;
    player.reload(hopeless);
    assert_eq!(player.play_out(), "gameover");
    total += player.last_game().1;

    assert_eq!((player.press(&[FIRE]), player.play_out()), ("play", "gameover"));
    assert_eq!(player.last_game().0.mission.spawn_rate, player.content().modes.mildest.spawn_rate);
    player.restart(|_| {});
    assert_eq!(player.best_in("endless"), Some(total.into()));
    assert_eq!(player.progress().wins().count(), 0);
}

#[test]
fn the_daily_city_ignores_the_seed_and_the_upgrades() {
    let mut player = rich_player();
    player.trade(&player.content().upgrades.values().next().cloned().unwrap());
    player.reload(with_short_modes(player.content().clone()));
    let dawn = today();
    player.restart(|launch| launch.seed = Some(99));
    assert_eq!((player.press(&[DOWN, DOWN, FIRE, FIRE]), player.play_out()), ("play", "clear"));

    let (setup, score) = player.last_game();
    // Midnight may have come in between.
    let day = [dawn, today()].into_iter().find(|day| setup.seed == u64::from(day.number()));
    assert_eq!(setup.players[0].perks, Perks::default());
    player.restart(|_| {});
    assert_eq!(player.best_in(&format!("daily-{}", day.unwrap())), Some(score.into()));
}

#[test]
fn the_daily_has_a_briefing_and_after_a_win_a_streak_and_a_result_to_copy() {
    let mut player = Player::new(with_short_modes(builtin()));
    let day = Day(jiff::civil::date(2031, 5, 6));
    player.restart_at(Route::Daily(day), |_| {});
    assert_eq!((player.press(&[FIRE]), player.play_out()), ("play", "clear"));
    assert_eq!(day.streak(player.progress()), 1);
    assert_eq!(player.press(&[FIRE, DOWN, FIRE]), "daily");
    let result = player.screens.take_copy_request().unwrap().replace(',', "");
    for part in [day.to_string(), player.last_game().1.to_string()] {
        assert!(result.contains(&part), "no {part} in {result}");
    }
}

#[test]
fn the_title_keeps_its_cursor() {
    let mut player = Player::new(builtin());
    assert_eq!(player.press(&[DOWN, DOWN, FIRE]), "daily");
    assert_eq!([player.press(&[BACK]), player.press(&[FIRE])], ["title", "daily"]);
}

#[test]
fn a_custom_city_has_the_dials_and_the_typed_seed_and_a_shelf_of_its_own() {
    let mut player = rich_player();
    player.reload(with_short_modes(player.content().clone()));
    let campaign_run = Replay::open(&player.replay("level-0-last")).unwrap();
    let usual = CustomCity::usual(player.content());
    assert_eq!(player.press(&[BACK, DOWN, DOWN, DOWN, FIRE]), "custom");
    player.press(&[DOWN, LEFT, LEFT, DOWN, DOWN, DOWN, DOWN, RIGHT, DOWN, RIGHT]);
    player.press(&[Digit(4), Digit(0), Digit(9), Erase, Digit(7)]);
    // Going back returns to the same dials.
    for _ in 0..2 {
        assert_eq!((player.press(&[FIRE]), player.play_out()), ("play", "clear"));
        let run = Replay::open(&player.replay("custom/level-0-last")).unwrap();
        let (city, connections) = (&run.setup.city, usual.dials.get(Dial::Connections) as usize);
        assert_eq!(
            (city.extent().columns, city.connections().len()),
            (usual.dials.extent().columns - 2, connections + 1)
        );
        assert_eq!((run.setup.seed, run.style.id.0), (407, 1));
        assert_eq!(player.press(&[BACK]), "custom");
    }
    assert!(Replay::open(&player.replay("level-0-last")).unwrap() == campaign_run);
}

#[test]
fn a_custom_city_can_be_planned_oblong_and_alight_and_has_its_styles_monuments() {
    let mut player = Player::new(with_short_modes(builtin()));
    player.press(&[DOWN, DOWN, DOWN, FIRE, RIGHT, RIGHT, DOWN, DOWN, RIGHT]);
    player.press(&[DOWN, DOWN, DOWN, DOWN, DOWN, RIGHT]);
    assert_eq!((player.press(&[FIRE]), player.play_out()), ("play", "clear"));
    let setup = Replay::open(&player.replay("custom/level-0-last")).unwrap().setup;
    let (extent, layout) = (setup.city.extent(), setup.city.layout().unwrap());
    assert_eq!((extent.columns, extent.rows, setup.mission.fire), (48, 49, true));
    assert_eq!(Vec::from_iter(layout.monuments.iter().map(|it| it.1.0)), [0, 1]);
    assert!(!setup.city.river_mouths().is_empty());
}

#[test]
fn a_digit_too_many_for_a_seed_is_refused() {
    let mut player = Player::new(with_short_modes(builtin()));
    player.press(&[DOWN, DOWN, DOWN, FIRE]);
    player.press(&[Digit(9); 25]);
    assert_eq!((player.press(&[FIRE]), player.play_out()), ("play", "clear"));
    assert_eq!(player.last_game().0.seed, 9_999_999_999_999_999_999);
}

#[test]
fn a_tuners_modes_may_name_only_enemies_that_suit_their_lists() {
    let folder = TempDir::new().unwrap();
    let mut modes: Value = serde_json::from_str(include_str!("../../data/modes.json")).unwrap();
    (modes["enemies"], modes["trucks"]) = (json!([0, 999]), json!([0]));
    modes["daily"]["heat"] = json!(2);
    std::fs::write(folder.path().join("modes.json"), format!("{modes:#}")).unwrap();
    let report = load(Some(folder.path())).unwrap_err().to_string();
    for phrase in ["there is no enemy 999", "enemy 0 cannot be one of the `trucks`", "`heat`"] {
        assert!(report.contains(phrase), "no {phrase:?} in {report}");
    }
}

fn today() -> Day {
    Day(jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date())
}
