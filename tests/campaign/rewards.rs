//! Medals, fossils and upgrades, and what is kept of them.

use polterex::internal::audio::SoundEffect;
use polterex::internal::campaign::{Loadout, Progress};
use polterex::internal::content::{Grade, LevelId, Perks};
use polterex::internal::game::{PlayRequest, Route, Signal};

use crate::campaign::player::{BACK, FIRE, Player, with_a_short_first_level};

const FIRST: LevelId = LevelId(0);

/// On the map after a first win, which has paid for everything.
pub fn rich_player() -> Player {
    let mut content = with_a_short_first_level();
    content.tuning.rules.fossils.level = 100;
    let mut player = Player::new(content);
    player.win_first_level();
    assert_eq!(player.press(&[FIRE]), "world");
    player.wait(300);
    player
}

#[test]
fn a_medal_is_stamped_and_paid_for_once() {
    let mut content = with_a_short_first_level();
    content.tuning.rules.medals.hurts = 1000;
    content.tuning.rules.medals.combo = 1;
    let fossils = content.tuning.rules.fossils.clone();
    let mut player = Player::new(content);
    player.win_first_level();
    player.wait(600);
    assert_eq!(player.progress().medals(FIRST), [true; 3]);

    assert_eq!(player.press(&[FIRE, FIRE, FIRE]), "play");
    assert_eq!(player.play_out(), "clear");
    player.wait(600);
    assert_eq!(player.heard.iter().filter(|&&effect| effect == SoundEffect::Medal).count(), 3);
    assert_eq!(player.fossils(), fossils.level + fossils.medals);
}

#[test]
fn a_win_is_saved_before_its_clear_screen_is_left() {
    let mut player = Player::new(with_a_short_first_level());
    player.win_first_level();
    let (progress, (_, score)) = (player.progress().clone(), player.last_game());
    player.restart(|_| {});
    assert_eq!((player.progress(), progress.best_score(FIRST)), (&progress, Some(score.into())));
}

#[test]
fn a_grade_is_stamped_and_kept_and_a_worse_game_does_not_lower_it() {
    let with_par = |par| {
        let mut content = with_a_short_first_level();
        content.levels.get_mut(&FIRST).unwrap().mission.par = Some(par);
        content
    };
    let mut player = Player::new(with_par(1));
    player.win_first_level();
    player.wait(600);
    let times_heard = |effect| player.heard.iter().filter(|&&it| it == effect).count();
    assert_eq!([SoundEffect::GradeRung, SoundEffect::GradeStamp].map(times_heard), [4, 1]);

    let mut player = player.with_content(with_par(1_000_000_000));
    assert_eq!((player.press(&[FIRE, FIRE, FIRE]), player.play_out()), ("play", "clear"));
    player.restart(|_| {});
    assert_eq!(player.progress().level_grade(FIRST).map(|best| best.grade), Some(Grade::S));
}

#[test]
fn an_upgrade_is_bought_kept_used_and_refunded_in_full() {
    let mut player = rich_player();
    let (purse, upgrade) = (player.fossils(), player.content().upgrades.values().next().cloned());
    let upgrade = upgrade.unwrap();
    player.trade(&upgrade);
    player.restart(|_| {});
    assert_eq!(player.fossils(), purse - upgrade.cost);

    assert_eq!(player.press(&[FIRE, FIRE, FIRE]), "play");
    player.play_out();
    assert_eq!(player.last_game().0.players[0].perks, upgrade.perks);

    let purse = player.fossils();
    assert_eq!(player.press(&[BACK]), "world");
    player.trade(&upgrade);
    player.restart(|_| {});
    assert_eq!(player.fossils(), purse + upgrade.cost);
}

#[test]
fn an_upgrade_is_refused_until_the_one_that_it_needs_is_owned() {
    let mut player = rich_player();
    let upgrade = player.content().upgrades.values().find(|it| it.needs.is_some()).cloned();
    let purse = player.fossils();
    player.trade(&upgrade.unwrap());
    assert_eq!((player.fossils(), player.heard.contains(&SoundEffect::Denied)), (purse, true));
}

#[test]
fn a_level_played_by_id_has_the_outfit_asked_for_and_earns_nothing() {
    let mut player = Player::new(with_a_short_first_level());
    let all = player.content().upgrades.values().map(|upgrade| upgrade.perks).sum();
    for (loadout, perks) in [(Loadout::None, Perks::default()), (Loadout::All, all)] {
        player.restart_at(Route::Play(PlayRequest::by_id(FIRST, 7)), |launch| {
            launch.loadout = loadout
        });
        assert_eq!(player.play_out(), "clear");
        assert_eq!(
            (player.last_game().0.players[0].perks, player.progress()),
            (perks, &Progress::default())
        );
    }
}

#[test]
fn losing_the_focus_pauses_a_level_until_it_is_resumed() {
    let mut player = Player::new(with_a_short_first_level());
    assert_eq!(player.press(&[FIRE, FIRE]), "play");
    player.screens.feed(Signal::Blur);
    player.screens.feed(Signal::Blur);
    player.wait(3600);
    assert_eq!(player.screen(), "pause");
    assert_eq!((player.press(&[FIRE]), player.play_out()), ("play", "clear"));
}
