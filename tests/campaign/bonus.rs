//! The five bonus games, and the screens round them.

use polterex::internal::art::{Compositor, Layers, Pixel, Rect, Shape, Subject};
use polterex::internal::audio::SoundEffect;
use polterex::internal::content::{BonusKind, Content, Site};
use polterex::internal::game::{BonusDoor, BonusRequest, Route, Signal};
use polterex::internal::input::{Device, Grip, Keystroke, Pointer};
use polterex::internal::load::builtin;
use polterex::internal::puzzles::{Hexword, Skyline, Sleepwalker};

use crate::campaign::player::{
    BACK, DOWN, FIRE, KEYS, LEFT, Player, RIGHT, UP, with_a_short_first_level,
};

/// The first stop of a kind.
pub fn stop(content: &Content, kind: BonusKind) -> Route {
    let mut nodes =
        content.worlds.values().flat_map(|it| it.nodes.values().map(|node| (it.id, node)));
    let (world, node) = nodes.find(|(_, node)| node.site == Some(Site::Bonus(kind))).unwrap();
    Route::Bonus(BonusRequest::at_stop(content, kind, world, node.id))
}

#[test]
fn a_fall_pauses_with_the_focus_and_pays_for_its_first_win_only() {
    let mut content = with_a_short_first_level();
    let fall = &mut content.tuning.rules.bonus.fall;
    fall.time.0 = 10.0;
    fall.lives = 9;
    fall.mercy.0 = 5.0;
    let (reward, mut player) = (content.tuning.rules.fossils.bonus, Player::new(content));
    player.restart_at(stop(player.content(), BonusKind::Fall), |_| {});
    player.screens.feed(Signal::Blur);
    player.wait(3600);
    assert_eq!((player.screen(), player.fossils()), ("pause", 0));

    assert_eq!((player.press(&[FIRE]), player.play_out()), ("bonus", "prize"));
    player.wait(60);
    assert_eq!((player.press(&[DOWN, FIRE]), player.play_out()), ("bonus", "prize"));
    assert_eq!(player.press(&[FIRE]), "world");
    player.restart(|_| {});
    assert_eq!(player.fossils(), reward);
}

#[test]
fn a_puzzle_left_alone_pays_nothing_and_can_be_tried_again() {
    let mut content = with_a_short_first_level();
    content.tuning.rules.bonus.puzzle.slides = 1;
    let (reward, mut player) = (content.tuning.rules.fossils.bonus, Player::new(content));
    player.restart_at(stop(player.content(), BonusKind::Puzzle), |launch| launch.autoplay = false);
    assert_eq!((player.play_out(), player.fossils()), ("prize", 0));
    // One of the four keys solves it.
    for key in [UP, DOWN, LEFT, RIGHT] {
        if player.fossils() == 0 {
            assert_eq!(player.press(&[FIRE]), "bonus");
            player.wait(300);
            if player.press(&[key]) == "bonus" {
                player.play_out();
            }
        }
    }
    assert_eq!((player.fossils(), player.press(&[FIRE])), (reward, "world"));
}

#[test]
fn after_a_restart_the_puzzle_is_of_the_newest_replay_or_else_of_a_bots_run() {
    let mut player = Player::new(with_a_short_first_level());
    player.win_first_level();
    let (wrecked, puzzle) = (player.last_game(), stop(player.content(), BonusKind::Puzzle));
    player.restart_at(puzzle.clone(), |launch| launch.seed = Some(2));
    assert!(player.last_game() == wrecked);

    std::fs::write(player.replay("level-0-last"), "damaged").unwrap();
    player.restart_at(puzzle, |_| {});
    let (setup, score) = player.last_game();
    assert!(setup.seed == 2 && score > 0);
    assert_eq!(player.press(&[BACK, UP, FIRE]), "world");
}

const AREA: Rect = Rect::new(0, 0, 640, 360);
const PAD: Device = Device::Pad(0);

/// With the seed 1, and nobody else at the controls.
fn at_stage(kind: BonusKind, stage: usize) -> Player {
    let mut player = Player::new(builtin());
    player
        .restart_at(Route::Bonus(BonusRequest { kind, stage, door: BonusDoor::Title }), |launch| {
            launch.autoplay = false
        });
    player
}

impl Player {
    fn says(&self, words: &str) -> bool {
        self.screens.captions(AREA).iter().any(|it| it.0.contains(words))
    }

    fn touch(&mut self, rect: Rect) {
        let at: Pixel = rect.centre();
        self.screens.feed(Signal::Tap(Pointer { area: AREA, at, clicks: true, grip: Grip::None }));
        self.wait(1);
    }

    fn touch_caption(&mut self, caption: &str) {
        self.touch(
            self.screens.captions(AREA).into_iter().rfind(|it| it.0 == caption).expect(caption).1,
        );
    }

    fn touch_choice(&mut self, choice: usize) {
        self.touch(
            self.screens.spots(AREA).into_iter().find(|it| it.choice == Some(choice)).unwrap().rect,
        );
    }

    /// `tools/screens` keeps the picture.
    fn pose_bonus(&self, name: &str, area: Rect) {
        let mut layers = Layers::new(area);
        self.screens.draw(&mut layers, 1.0);
        let picture = Compositor::default().compose(&layers, 2).to_image(1);
        if let Some(folder) = std::env::var_os("POLTEREX_SCREENS") {
            picture.save(std::path::Path::new(&folder).join(format!("bonus-{name}.png"))).unwrap();
        }
    }

    fn has_scored(&mut self, kind: BonusKind, stage: usize) -> bool {
        self.wait(200);
        self.progress().bonus_best(kind, stage).is_some()
    }
}

#[test]
fn the_bot_wins_every_stop_for_fossils_and_a_best_and_each_ends_in_a_collapse() {
    let content = builtin();
    for world in content.worlds.values() {
        for node in world.nodes.values() {
            let Some(Site::Bonus(kind)) = node.site else { continue };
            let request = BonusRequest::at_stop(&content, kind, world.id, node.id);
            let name = format!("{}-{}", kind.name(), request.stage);
            let mut player = Player::new(content.clone());
            player.restart_at(Route::Bonus(request), |_| {});
            player.wait(60);
            player.pose_bonus(&name, AREA);
            player.pose_bonus(&format!("{name}-small"), Rect::new(0, 0, 480, 270));
            for [width, height] in [[1, 1], [2, 300], [300, 2], [480, 720]] {
                player.pose_bonus("odd", Rect::new(0, 0, width, height));
            }
            assert!(
                (0..3600).any(|_| {
                    player.wait(1);
                    player.fossils() > 0
                }),
                "{name}"
            );
            player.heard.clear();
            for moment in 0..6 {
                player.wait(if kind == BonusKind::Sleepwalker { 80 } else { 45 });
                player.pose_bonus(&format!("{name}-end-{moment}"), AREA);
            }
            assert!(player.screen() == "prize" || player.play_out() == "prize");
            let falls = player
                .heard
                .iter()
                .filter(|it| matches!(it, SoundEffect::Landing | SoundEffect::Storey));
            assert!(falls.count() >= 20, "{name}");
            assert!(player.progress().bonus_best(kind, request.stage).unwrap().points > 0);
            player.wait(80);
            player.pose_bonus(&format!("{name}-prize"), AREA);
        }
    }
}

#[test]
fn left_alone_each_is_lost_and_is_then_on_the_titles_list_with_no_best() {
    assert!(!Player::new(builtin()).says("Bonus games"));
    for &kind in BonusKind::ALL {
        let mut player = at_stage(kind, 0);
        assert_eq!((player.play_out(), player.progress().bonus_best(kind, 0)), ("prize", None));
        player.restart(|launch| launch.autoplay = true);
        player.touch_caption("Bonus games");
        assert_eq!(
            (player.press(&[FIRE]), player.play_out(), player.fossils()),
            ("bonus", "prize", 0)
        );
        assert_eq!(player.press(&[FIRE]), "bonuses");
        assert!(player.progress().bonus_best(kind, 0).is_some());
        player.wait(40);
        player.pose_bonus("list", AREA);
    }
}

#[test]
fn a_stop_that_an_earlier_release_won_is_on_the_list_and_the_flag_saves_nothing() {
    let mut player = Player::new(builtin());
    let request = BonusRequest { kind: BonusKind::Skyline, stage: 0, door: BonusDoor::Flag };
    player.restart_at(Route::Bonus(request), |_| {});
    assert_eq!((player.play_out(), player.files().len()), ("prize", 0));
    std::fs::write(
        player.profile().join("progress.json"),
        r#"{"version": 1, "wins": [], "bonuses": [{"world": 1, "node": 34}]}"#,
    )
    .unwrap();
    player.restart(|_| {});
    player.touch_caption("Bonus games");
    assert!(player.says("Star Dive") && player.fossils() == 2);
}

#[test]
fn no_tower_of_any_skyline_hides_another() {
    for stage in 0..5 {
        let player = at_stage(BonusKind::Skyline, stage);
        let mut layers = Layers::new(AREA);
        player.screens.draw(&mut layers, 1.0);
        let buildings = layers.world.sprites.iter().filter(|it| it.subject == Subject::Building);
        let boxes: Vec<(Pixel, Rect)> = buildings
            .filter_map(|it| {
                if let Shape::Frame(frame) = it.shape {
                    Some((it.at, frame.bounds.moved(it.at)))
                } else {
                    None
                }
            })
            .collect();
        let cells = player.screens.spots(AREA).into_iter().filter(|it| it.choice.is_some());
        for cell in cells {
            let on_hud = |at: Pixel| {
                Pixel::new(
                    (at.x as f32 / layers.world.zoom) as i32,
                    (at.y as f32 / layers.world.zoom) as i32,
                )
            };
            let &(foot, own) = boxes.iter().find(|it| cell.rect.contains(on_hud(it.0))).unwrap();
            // A mast may cross the shadow of the tower behind it.
            let body = Rect { bottom: foot.y + 9, ..own };
            assert!(
                !boxes.iter().any(|&(other, its)| other.y > foot.y && its.meets(body)),
                "stage {stage}"
            );
        }
    }
}

#[test]
fn skyline_is_won_by_keys_by_a_pad_and_by_touch() {
    let puzzle = Skyline::new(builtin().puzzles.skyline[0], 1);
    let heights = &puzzle.solution.heights;
    let towers = || (0..16).filter(|&it| puzzle.clues.heights[it] == 0);
    for way in ["keys", "pad", "touch"] {
        let mut player = at_stage(BonusKind::Skyline, 0);
        player.touch_choice(puzzle.clues.heights.iter().position(|&it| it != 0).unwrap());
        assert!(player.says("listed"));
        let mut cursor = puzzle.clues.heights.iter().position(|&it| it != 0).unwrap();
        for tower in towers() {
            let (device, prefix) = if way == "pad" { (PAD, "DPad") } else { (KEYS, "Arrow") };
            while way != "touch" && cursor != tower {
                let is_in_its_row = cursor / 4 == tower / 4;
                player.tap(
                    device,
                    &format!("{prefix}{}", if is_in_its_row { "Right" } else { "Down" }),
                );
                cursor = if is_in_its_row {
                    cursor / 4 * 4 + (cursor + 1) % 4
                } else {
                    (cursor + 4) % 16
                };
            }
            match way {
                "keys" => _ = player.tap(KEYS, &format!("Digit{}", heights[tower])),
                "pad" => (heights[tower]..=4).for_each(|_| _ = player.tap(PAD, "South")),
                _ => {
                    player.touch_choice(tower);
                    player.touch_caption(&format!("↓ {}", heights[tower]));
                }
            }
        }
        assert!(player.has_scored(BonusKind::Skyline, 0), "{way}");
    }
}

#[test]
fn skyline_names_a_clash_takes_notes_from_a_pad_and_explains_its_hint() {
    let mut player = at_stage(BonusKind::Skyline, 2);
    assert!((0..6).any(|_| {
        player.tap(PAD, "South");
        player.says("already")
    }));
    player.wait(8);
    player.pose_bonus("skyline-bite", AREA);
    player.tap(PAD, "North");
    assert!(player.says("was wrong"));
    assert_eq!(
        player.tap(PAD, "RightTrigger South South DPadUp South DPadUp DPadUp South East"),
        "bonus"
    );
    player.wait(60);
    player.pose_bonus("skyline-notes", AREA);
    player.touch_caption("hint -15 s");
    assert!(player.says("It must be"));
    assert_eq!(player.tap(PAD, "East"), "pause");
}

#[test]
fn hexword_starts_on_its_first_word_which_keys_a_pad_or_a_finger_can_write() {
    let content = builtin();
    let puzzle = Hexword::new(&content.words, 3, 1);
    for way in ["keys", "pad", "stick", "touch"] {
        let mut player = at_stage(BonusKind::Hexword, 0);
        let (_, word) = puzzle.blocks.iter().find(|it| player.says(&it.1.clue)).unwrap();
        if ["pad", "stick"].contains(&way) {
            player.tap(PAD, "South");
        }
        let mut chosen = 0;
        for letter in word.letters {
            let place = letter as usize - 'a' as usize;
            match way {
                "keys" => player
                    .screens
                    .feed(Signal::Typed(Keystroke::composed(letter.to_ascii_uppercase()))),
                "touch" => player.touch_caption(&format!("{}?", letter.to_ascii_uppercase())),
                "pad" => (0..(place + 26 - std::mem::replace(&mut chosen, place)) % 26)
                    .for_each(|_| _ = player.tap(PAD, "DPadRight")),
                _ => {
                    let angle = (place as f32 + 0.1) / 26.0 * std::f32::consts::TAU;
                    player.screens.feed(Signal::Tilt(0, glam::vec2(angle.sin(), -angle.cos())));
                }
            }
            player.wait(2);
            if player.heard.contains(&SoundEffect::GoalStep) {
                break;
            } else if ["pad", "stick"].contains(&way) {
                player.pose_bonus("hexword-ring", AREA);
                player.tap(PAD, "South");
            }
        }
        player.wait(40);
        player.pose_bonus("hexword-drop", AREA);
        assert!(player.heard.contains(&SoundEffect::GoalStep) && !player.says(&word.clue), "{way}");
    }
}

#[test]
fn hexword_says_when_the_right_word_lies_wrongly() {
    let mut player = at_stage(BonusKind::Hexword, 0);
    let puzzle = Hexword::new(&player.content().words, 3, 1);
    let (_, word) = puzzle.blocks.iter().find(|it| player.says(&it.1.clue)).unwrap();
    player.touch_caption("turn");
    word.letters
        .into_iter()
        .for_each(|it| player.screens.feed(Signal::Typed(Keystroke::composed(it))));
    player.wait(10);
    assert!(player.says("lies another way"));
}

#[test]
fn sleepwalker_is_won_by_keys_by_a_pad_and_by_touch() {
    let presses = Sleepwalker::new(builtin().puzzles.sleepwalker[3], 1).solution();
    for way in ["keys", "pad", "touch"] {
        let mut player = at_stage(BonusKind::Sleepwalker, 3);
        let mut chosen = 0;
        for &button in &presses {
            match way {
                "keys" => _ = player.tap(KEYS, &format!("Digit{}", button + 1)),
                "touch" => player.touch_choice(button),
                _ => {
                    (0..(button + 4 - std::mem::replace(&mut chosen, button)) % 4)
                        .for_each(|_| _ = player.tap(PAD, "DPadRight"));
                    player.tap(PAD, "South");
                }
            }
        }
        assert!(player.has_scored(BonusKind::Sleepwalker, 3), "{way}");
    }
}
