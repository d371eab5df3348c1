use super::*;
use crate::rules::sim::Assists;
use crate::testing::CONTENT;

fn of_three_bots() -> Match {
    let level = CONTENT.levels.values().next().unwrap();
    let setup = Setup { assists: Assists::INVINCIBLE, ..Setup::for_level(&CONTENT, level, 1) };
    let mut this = Match::of_bots(setup, BotKind::Idle, 3);
    this.record(&CONTENT, level);
    this
}

#[test]
fn any_seat_can_leave_and_come_back_and_the_replay_verifies() {
    for leaver in Seat::first(3) {
        let mut this = of_three_bots();
        let present = |this: &Match| this.game().state().up().map(|it| it.seat).collect::<Vec<_>>();
        this.play_until(Ticks(10));
        this.seat(leaver, None);
        this.play_until(Ticks(20));
        assert!(Seat::first(3).filter(|&seat| seat != leaver).eq(present(&this)), "{leaver:?}");

        this.seat(leaver, Some(Controller::Keys(Keys::default())));
        this.play_until(Ticks(30));
        assert!(Seat::first(3).eq(present(&this)), "{leaver:?}");
        let replay = this.take_replay().unwrap();
        assert_eq!(Match::verify(Arc::new(replay.clone())), Ok(replay.verdict));
    }
}

#[test]
fn a_press_counts_in_one_tick_and_a_direction_until_it_changes() {
    let mut this = of_three_bots();
    let keys = Keys { direction: glam::Vec2::X, roars: true, ..Keys::default() };
    this.seat(Seat::SECOND, Some(Controller::Keys(keys)));
    let commands = [(); 2].map(|()| {
        this.step();
        this.commands()[Seat::SECOND]
    });
    assert_eq!(commands, [true, false].map(|roars| Command::new(glam::Vec2::X, roars)));
}

#[test]
fn a_replay_of_the_second_seat_alone_is_classed_by_that_seats_monster() {
    let level = CONTENT.levels.values().next().unwrap();
    let mut setup = Setup::for_level(&CONTENT, level, 1);
    setup.players[Seat::SECOND].monster = 2;
    let mut this = Match::of_bots(setup, BotKind::Idle, 2);
    this.seat(Seat::FIRST, None);
    this.record(&CONTENT, level);
    this.play_until(Ticks(10));
    let class = this.take_replay().unwrap().class();
    assert_eq!((class.players, class.monster), (1, CONTENT.tuning.monsters[2].species.id));
}

#[test]
fn a_bot_plays_each_built_in_job_at_par_and_its_replay_verifies() {
    let content = &*crate::testing::BUILT_IN;
    let mut pars = std::collections::BTreeSet::new();
    for level in content.levels.values().filter(|level| level.mission.goal.is_job()) {
        let mut played = Match::of_bots(Setup::for_level(content, level, 1), BotKind::Novice, 2);
        played.record(content, level);
        played.play_until(Ticks(9000));
        assert_eq!(played.game().medals(), [true; 3], "level {}", level.id);
        pars.extend(played.game().solver().map(|solver| solver.par()));
        assert!(Match::verify(played.take_replay().unwrap().into()).is_ok(), "level {}", level.id);
    }
    assert!(pars.len() >= 4, "{pars:?}");
}
