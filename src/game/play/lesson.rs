//! What a defeat by a boss teaches.

use crate::rules::content::{Text, say};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Defeat, Outcome};

/// How the boss was left, and its answer. A defeat by one of the level's own rules has its own advice.
pub(super) fn lesson(text: &Text, game: &Game) -> Option<[String; 2]> {
    let (boss, weakness) = game.boss()?;
    if game.state().outcome == Some(Outcome::Lost(Defeat::Failed)) {
        return None;
    }
    let kind = game.setup().kind_of(boss);
    let fate = if boss.health == kind.health { "lesson.unharmed" } else { "lesson.harmed" };
    let answer = format!("lesson.{}", <&str>::from(weakness));
    Some([say!(text, fate, target = kind.name), say!(text, answer)])
}

#[test]
fn a_defeat_by_each_boss_names_it_and_gives_an_answer_of_its_own() {
    use std::collections::BTreeSet;

    use crate::rules::bot::BotKind;
    use crate::rules::matchplay::Match;
    use crate::rules::sim::Setup;
    use crate::rules::units::{Seconds, Ticks};

    let content = &*crate::testing::BUILT_IN;
    let mut answers = BTreeSet::new();
    for level in content.levels.values() {
        let boss = level.mission.goal.terms().target.map(|id| content.tuning.enemy(id));
        let Some(boss) = boss.filter(|it| it.weakness.is_some()) else { continue };
        let mut setup = Setup::for_level(content, level, 1);
        setup.tuning.rules.army.first_spawn = Seconds(0.1);
        let mut play = Match::of_bots(setup, BotKind::Idle, 1);
        assert_eq!(lesson(&content.text, play.game()), None);
        play.play_until(Ticks(20));
        let [fate, answer] = lesson(&content.text, play.game()).unwrap();
        assert!(fate.contains(&boss.name) && !answer.starts_with("lesson."));
        answers.insert(answer);
    }
    assert_eq!(answers.len(), content.modes.bosses.len());
}
