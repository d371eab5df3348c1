//! Progress and settings on disk.

use std::fs;

use polterex::internal::campaign::{BestGrade, Class, Progress, Score, Scoring};
use polterex::internal::content::{Difficulty, Grade, LevelId, NodeId, WorldId};
use polterex::internal::save::{Action, Crt, Profile, Set, Settings, Steering};
use polterex::internal::sim::Assists;

use crate::files::folder::{Folder, says};
use polterex::internal::load::builtin;

const PROGRESS_1: &str = include_str!("../fixtures/profile-1/progress.json");
const PROGRESS_2: &str = include_str!("../fixtures/profile-2/progress.json");
const SETTINGS_1: &str = include_str!("../fixtures/profile-1/settings.json");

fn profile(folder: &Folder) -> Profile {
    Profile::at(folder.path().to_owned())
}

fn winning(level: u32, score: u64) -> Progress {
    let mut progress = Progress::default();
    progress.record_win(WorldId(0), NodeId(level), LevelId(level), score);
    progress
}

#[test]
fn nothing_is_made_until_a_save() {
    let folder = Folder::empty();
    let profile = Profile::at(folder.path().join("new/player"));
    assert_eq!(profile.load_progress(), (Progress::default(), None));
    assert_eq!(profile.load_settings(), (Settings::default(), None));
    assert!(!profile.dir().exists());
    profile.save_progress(&winning(1, 10)).unwrap();
    assert_eq!(profile.load_progress(), (winning(1, 10), None));
}

#[test]
fn version_1_loads_for_ever() {
    let folder =
        Folder::empty().with("progress.json", PROGRESS_1).with("settings.json", SETTINGS_1);
    let mut expected = winning(0, 4200);
    expected.record_win(WorldId(7), NodeId(3), LevelId(99), u64::MAX);
    expected.record_patrol(WorldId(0), LevelId(8), Score { points: 900, is_assisted: true });
    expected.record_medals(LevelId(0), [true, false, true]);
    expected.record_bonus(WorldId(0), NodeId(12));
    expected.record_secret(WorldId(0), NodeId(10));
    expected.set_patrol_due(WorldId(1), true);
    expected.record_mode("endless", Score { points: 77, is_assisted: true });
    expected.set_place(WorldId(7), NodeId(3));
    expected.set_place(WorldId(0), NodeId(1));
    assert_eq!(profile(&folder).load_progress(), (expected, None));
    let (settings, notice) = profile(&folder).load_settings();
    let jobs =
        ["KeyW", "ShiftLeft", "Numpad0", "Select"].map(|it| settings.bindings.job(it).unwrap());
    assert_eq!(jobs.map(|(set, _)| set), Set::ALL);
    assert_eq!(
        jobs.map(|(_, action)| action),
        [Action::Up, Action::Roar, Action::Phase, Action::Pause]
    );
    assert_eq!(settings.key_labels.name(&builtin().text, "KeyW"), "Z");
    let expected = Settings {
        difficulty: Difficulty::Hard,
        assists: Assists { speed: 70, no_drain: true, ..Assists::INVINCIBLE },
        fullscreen: true,
        window_scale: 3,
        crt: Crt::Amber,
        shake: 25,
        reduced_flashes: true,
        larger_text: true,
        colour_blind: true,
        music: 3,
        effects: 10,
        steering: Steering::Grid,
        dead_zone: 35,
        ..settings.clone()
    };
    assert_eq!((settings, notice), (expected, None));
}

#[test]
fn version_2_loads_for_ever_with_the_older_scores_apart() {
    let folder = Folder::empty().with("progress.json", PROGRESS_2);
    let (progress, notice) = profile(&folder).load_progress();
    let class = Class { scoring: Scoring::Tricks, ..Class::USUAL };
    let bests = [class, Class::USUAL].map(|class| progress.level_best(LevelId(0), class));
    assert_eq!((bests, notice), ([Some(2_400_000.into()), Some(4200.into())], None));
    let endless = [class, Class::USUAL].map(|class| progress.mode_best(&class.key("endless")));
    assert_eq!(endless, [Some(50.into()), Some(77_000.into())]);
    let earned = BestGrade { grade: Grade::A, untried: Some("Timber!".into()) };
    assert_eq!(progress.level_grade(LevelId(0)), Some(&earned));
    assert!(progress.has_done("Dominoes") && !progress.has_done("Timber!"));
}

#[test]
fn two_copies_keep_the_better_grade_and_every_trick() {
    let folder = Folder::empty().with("progress.json", PROGRESS_1);
    let copies = [(Grade::A, "Dominoes"), (Grade::C, "Shush")].map(|(grade, trick)| {
        let copy = profile(&folder);
        let (mut progress, _) = copy.load_progress();
        progress.record_grade("level-0", BestGrade { grade, untried: None });
        progress.record_trick(trick);
        (copy, progress)
    });
    copies.iter().for_each(|(copy, progress)| copy.save_progress(progress).unwrap());
    let (merged, _) = profile(&folder).load_progress();
    assert_eq!(merged.level_grade(LevelId(0)).map(|best| best.grade), Some(Grade::A));
    assert!(merged.has_done("Dominoes") && merged.has_done("Shush"));
    assert_eq!(merged.level_best(LevelId(0), Class::USUAL), Some(4200.into()));
}

#[test]
fn settings_that_are_left_out_take_their_defaults() {
    let folder = Folder::empty().with("settings.json", r#"{"version": 1, "music": 0}"#);
    assert_eq!(
        profile(&folder).load_settings(),
        (Settings { music: 0, ..Settings::default() }, None)
    );
}

#[test]
fn saving_keeps_what_is_there_and_backs_it_up() {
    let folder = Folder::empty().with("progress.json", PROGRESS_1);
    for _ in 0..2 {
        profile(&folder).save_progress(&winning(1, 5)).unwrap();
    }
    assert_eq!(folder.text("progress.backup.json"), PROGRESS_1);
    profile(&folder).save_progress(&winning(0, 1)).unwrap();
    let (merged, _) = profile(&folder).load_progress();
    assert_eq!(
        [0, 1, 99].map(|id| merged.best_score(LevelId(id))),
        [4200, 5, u64::MAX].map(|points| Some(points.into()))
    );
    assert_eq!(merged.place(), Some((WorldId(0), NodeId(1))));
}

#[test]
fn copies_that_save_at_once_lose_nothing() {
    let folder = Folder::empty();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let profile = profile(&folder);
            scope.spawn(move || {
                (0..5).for_each(|win| profile.save_progress(&winning(copy * 5 + win, 1)).unwrap())
            });
        }
    });
    assert_eq!(profile(&folder).load_progress().0.wins().count(), 20);
}

#[test]
fn each_copy_saves_only_the_settings_that_it_changed() {
    let folder = Folder::empty();
    let (one, other) = (profile(&folder), profile(&folder));
    let (usual, _) = one.load_settings();
    other.load_settings();
    one.save_settings(&Settings { music: 1, ..usual.clone() }).unwrap();
    other.save_settings(&Settings { crt: Crt::Colour, ..usual.clone() }).unwrap();
    assert_eq!(one.load_settings().0, Settings { music: 1, crt: Crt::Colour, ..usual.clone() });
    assert!(one.save_settings(&Settings { music: 11, ..usual }).is_err());
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_backup_used() {
    let mut folder = Folder::empty().with("progress.backup.json", PROGRESS_1);
    let damages = [&PROGRESS_1[..60], "", "\0\0\0\0", "[]", r#"{"version": 0, "wins": []}"#];
    for (count, damage) in (1..).zip(damages) {
        folder = folder.with("progress.json", damage);
        let (progress, notice) = profile(&folder).load_progress();
        let aside = format!("progress.damaged-{count}.json");
        says(&notice.unwrap().say(&builtin().text), &[&aside, "backup is in use"]);
        assert_eq!(
            (progress.best_score(LevelId(0)), &*folder.text(&aside)),
            (Some(4200.into()), damage)
        );
        assert_eq!(profile(&folder).load_progress(), (progress, None));
    }
}

#[test]
fn damage_with_no_backup_starts_afresh() {
    let folder = Folder::empty().with("settings.json", SETTINGS_1.replace("10", "99"));
    let (settings, notice) = profile(&folder).load_settings();
    assert_eq!(settings, Settings::default());
    says(
        &notice.unwrap().say(&builtin().text),
        &["settings.damaged-1.json", "no backup", "`effects` is 99"],
    );
}

#[test]
fn a_newer_version_is_never_touched() {
    for newer in [r#"{"version": 3, "stars": {"a": [1.5, null]}}"#, r#"{"version": 3, "wins": []}"#]
    {
        let folder = Folder::empty().with("progress.json", newer);
        says(
            &profile(&folder).load_progress().1.unwrap().say(&builtin().text),
            &["newer Polterex (format 3)"],
        );
        assert!(profile(&folder).save_progress(&winning(0, 1)).is_err());
        assert_eq!(folder.text("progress.json"), newer);
    }
}

#[test]
fn a_profile_that_cannot_be_written_says_so() {
    let folder = Folder::empty().with("file", "");
    let error = Profile::at(folder.path().join("file")).save_progress(&winning(0, 1)).unwrap_err();
    says(&error.to_string(), &["cannot write", "file"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
