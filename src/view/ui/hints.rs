//! A key is named when it would help, a refusal is explained, and a new mutation is described.

use super::gauges::is_fading;
use super::job::dead_end;
use super::line::{Line, Rank};
use super::ranks::ranked_name;
use super::speech::Speech;
use crate::rules::content::{EffectKind, MoveKind, Text, Weakness, Weapon, say};
use crate::rules::sim::state::{Enemy, JobState, Monster, MoveStage};
use crate::rules::sim::{Event, Game, Seat};
use crate::rules::units::{Point, Seconds, Ticks};
use crate::view::art::Color;
use crate::view::iso::seat_name;

const REFUSAL: Seconds = Seconds(1.2);
const NEWS: Seconds = Seconds(3.0);
/// Advice stays for this long after it has stopped being true, so that it does not flicker.
const LINGER: Seconds = Seconds(0.8);
/// A cue goes at once, since acting on it late would waste a charge.
const CUE: Seconds = Seconds(0.2);

/// A titan's move is explained no more often than this.
const LESSONS: u32 = 3;

/// What one player's switches are called.
pub(crate) struct KeyNames {
    pub moves: String,
    pub roar: String,
    pub phase: String,
}

#[derive(Default)]
pub(super) struct Hints {
    /// Where each stood at first.
    starts: [Option<Point>; Seat::COUNT],
    has_moved: [bool; Seat::COUNT],
    has_roared: [bool; Seat::COUNT],
    has_phased: [bool; Seat::COUNT],
    has_dropped: [bool; Seat::COUNT],
    has_dived: [bool; Seat::COUNT],
    /// How often each has begun its titan's move, and whether it has seen one through.
    moves_begun: [u32; Seat::COUNT],
    has_made_move: [bool; Seat::COUNT],
}

impl Hints {
    pub(super) fn observe(&mut self, game: &Game, text: &Text, speech: &mut Speech) {
        let refusal = |seat, key: &str| {
            let line = Line::new(Rank::Refusal, say!(text, key), Color::CREAM);
            addressed(game, text, seat, line.lasting(REFUSAL))
        };
        for monster in game.state().party() {
            let start = *self.starts[monster.seat].get_or_insert(monster.at);
            self.has_moved[monster.seat] |= monster.at != start;
        }
        for event in game.events() {
            match *event {
                Event::Mutated { seat, .. }
                | Event::RoarRefused { seat }
                | Event::PhaseRefused { seat }
                    if !game.state().is_watched(seat) => {}
                Event::Roared { seat, .. } => self.has_roared[seat] = true,
                Event::Phased { seat, .. } => self.has_phased[seat] = true,
                Event::EffectEnded { by, does: EffectKind::Drop, .. } => {
                    self.has_dropped[by] = true
                }
                Event::Slammed { by, .. } => self.has_dived[by] = true,
                Event::MoveBegan { seat, .. } => self.moves_begun[seat] += 1,
                Event::MoveThrew { by, .. } => self.has_made_move[by] = true,
                Event::Mutated { seat, mutation, rank } if game.state().now > Ticks(0) => {
                    let Some(mutation) = game.setup().tuning.mutation(mutation) else { continue };
                    let Some(power) = mutation.power(rank) else { continue };
                    let (key, color) = match mutation.fuses {
                        Some(_) if rank == 1 => ("hint.fused", Color::GOLD),
                        _ => ("hint.mutated", Color::MINT),
                    };
                    let name = ranked_name(text, mutation, rank);
                    let words = say!(text, key, name = name, text = power.text);
                    let line = Line::new(Rank::Mutation, words, color).lasting(NEWS);
                    speech.say(addressed(game, text, seat, line));
                }
                Event::RoarRefused { seat } => speech.repeat(refusal(seat, "hint.noRoar")),
                Event::PhaseRefused { seat } => speech.repeat(refusal(seat, "hint.noPhase")),
                _ => {}
            }
        }
    }

    /// `keys` are each seat's.
    pub(super) fn advise(&self, game: &Game, text: &Text, keys: &[KeyNames], speech: &mut Speech) {
        let advice = game.state().watched().filter(|it| it.is_up()).filter_map(|monster| {
            let line = self.advice(game, text, monster, keys.get(monster.seat.index())?)?;
            Some(addressed(game, text, monster.seat, line))
        });
        if let Some(line) = advice.min_by_key(|line| line.rank)
            && game.state().outcome.is_none()
        {
            speech.repeat(line);
        }
    }

    fn advice(&self, game: &Game, text: &Text, monster: &Monster, keys: &KeyNames) -> Option<Line> {
        let state = game.state();
        let seat = monster.seat;
        let is_near = |enemy: &Enemy| {
            let reach = game.setup().roar_radius(seat, game.state().forms[seat]);
            let shrugs_it_off = game.setup().weakness(game.setup().kind_of(enemy)).is_some();
            !shrugs_it_off && enemy.at.distance(monster.at) < reach
        };
        let is_caught = state.now < monster.held_until
            || state.marks.iter().any(|mark| mark.at.distance(monster.at) < mark.radius);
        let is_hooked =
            |enemy: &Enemy| enemy.is_using(Weapon::Harpoon, game.setup().kind_of(enemy));
        let is_held = state.now < monster.held_until;
        let is_lined_up = |job: &JobState| job.aim.is_some() && job.bites() + job.taken_back == 0;
        let (rank, key, button) = if let Some(key) = dead_end(game) {
            (Rank::Alarm, key, keys.phase.as_str())
        } else if state.job.as_ref().is_some_and(is_lined_up) {
            (Rank::Alarm, "hint.bite", keys.roar.as_str())
        } else if is_held && state.army.enemies.iter().any(is_hooked) {
            (Rank::Alarm, "hint.haul", "")
        } else if monster.charges > 0 && game.would_roar_harm_boss(monster) {
            (Rank::Alarm, "hint.roarNow", keys.roar.as_str())
        } else if monster.is_aloft() && monster.crop > 0.0 && game.energy_share(monster) < 0.5 {
            (Rank::Alarm, "hint.land", "")
        } else if !self.has_phased[seat] && is_caught {
            (Rank::Alarm, "hint.phase", keys.phase.as_str())
        } else if is_fading(game, monster) {
            (Rank::Alarm, "hint.fading", "")
        } else if let Some((rank, key)) = self.lesson(game, seat) {
            (rank, key, keys.phase.as_str())
        } else if monster.load.is_some() && !self.has_dropped[seat] {
            (Rank::Advice, "hint.drop", keys.phase.as_str())
        } else if monster.is_aloft() && !self.has_dived[seat] {
            (Rank::Advice, "hint.dive", "")
        } else if !self.has_roared[seat]
            && monster.charges > 0
            && !matches!(game.boss(), Some((_, Weakness::Roar)))
            && state.army.enemies.iter().any(is_near)
        {
            (Rank::Advice, "hint.roar", keys.roar.as_str())
        } else if !self.has_moved[seat] {
            (Rank::Advice, "hint.move", keys.moves.as_str())
        } else {
            return None;
        };
        let color = if key == "hint.fading" { Color(0xff_8a_5a) } else { Color::GOLD };
        let words = say!(text, key, key = button.to_ascii_uppercase());
        let linger = if key == "hint.roarNow" { CUE } else { LINGER };
        Some(Line::new(rank, words, color).lasting(linger))
    }

    /// The next step of a titan's own move. Once that has begun, the words cannot wait.
    fn lesson(&self, game: &Game, seat: Seat) -> Option<(Rank, &'static str)> {
        let own = &game.state().moves[seat];
        let does = game.setup().titan_move(seat, game.state().forms[seat])?.does;
        let begun = self.moves_begun[seat];
        let key = match (&own.stage, does) {
            // Its first press throws a storey, so the lesson outlasts the first throw.
            (Some(MoveStage::Knocking { .. }), _) if begun == 1 => "hint.beat",
            _ if self.has_made_move[seat] || begun > LESSONS => return None,
            (Some(MoveStage::Tearing(_) | MoveStage::Carrying(_)), _) => "hint.swing",
            (Some(MoveStage::Swinging(_)), _) => "hint.throw",
            (Some(MoveStage::Bulldozing(_)), _) => "hint.toss",
            (Some(MoveStage::Circling(_)), _) => "hint.loop",
            (None, _) if own.target.is_none() => return None,
            (None, MoveKind::Hurl) => "hint.hurl",
            (None, MoveKind::Bulldoze) => "hint.bulldoze",
            (None, MoveKind::Cyclone) => "hint.cyclone",
            (None, MoveKind::Knock) => "hint.knock",
            (Some(_), _) => return None,
        };
        Some((if own.stage.is_some() { Rank::Alarm } else { Rank::Advice }, key))
    }
}

/// Where several play, a line says whom it is for.
fn addressed(game: &Game, text: &Text, seat: Seat, line: Line) -> Line {
    if game.state().watched().count() <= 1 {
        return line;
    }
    Line { words: format!("{}  {}", seat_name(text, seat), line.words), ..line }
}

#[test]
fn against_a_boss_that_a_roar_harms_the_roar_is_named_only_when_it_would() {
    use crate::rules::sim::{Command, Setup};

    let content = &*crate::testing::BUILT_IN;
    let is_its_level = |level: &&crate::rules::content::Level| {
        let boss = level.mission.goal.terms().target.map(|id| content.tuning.enemy(id));
        boss.is_some_and(|it| it.weakness == Some(Weakness::Roar))
    };
    let mut setup =
        Setup::for_level(content, content.levels.values().find(is_its_level).unwrap(), 1);
    setup.assists.invincible = true;
    setup.tuning.rules.army.first_spawn = Seconds(0.1);
    let mut game = Game::new(setup.into());
    let keys = KeyNames { moves: "m".into(), roar: "r".into(), phase: "p".into() };
    let mut cues = 0;
    for _ in 0..600 {
        game.step(&[Command::default()]);
        let line = Hints::default().advice(&game, &content.text, &game.state().monsters[0], &keys);
        if line.is_some_and(|it| it.words.starts_with("R:")) {
            let mut heeded = game.clone();
            heeded.step(&[Command::new(glam::Vec2::ZERO, true)]);
            cues += 1;
            let left = game.boss().unwrap().0.stance.ticks_left(game.state().now);
            assert!(heeded.standing().done > 0 || left <= Some(Ticks(1)));
        }
    }
    assert!(cues > 30, "{cues}");
}

#[test]
fn the_keys_for_moving_are_named_until_the_monster_has_moved() {
    use crate::rules::sim::{Command, Setup};

    let content = &*crate::testing::BUILT_IN;
    let level = content.levels.values().next().unwrap();
    let mut game = Game::new(Setup::for_level(content, level, 1).into());
    let keys = KeyNames { moves: "wasd".into(), roar: "r".into(), phase: "p".into() };
    let mut hints = Hints::default();
    let advice = [glam::Vec2::ZERO, glam::Vec2::NEG_Y].map(|push| {
        game.step(&[Command::new(push, false)]);
        hints.observe(&game, &content.text, &mut Speech::default());
        hints.advice(&game, &content.text, &game.state().monsters[0], &keys).map(|it| it.words)
    });
    assert_eq!(advice, [Some("WASD: move".to_owned()), None]);
}
