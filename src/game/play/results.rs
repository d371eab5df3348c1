//! Enters a finished game in the player's progress, and says what it earned.

use std::cmp::Ordering;

use super::grading::{grading, record_grade};
use super::lesson::lesson;
use crate::game::bests::Bests;
use crate::game::career::Career;
use crate::game::play_request::{Entry, PlayKind, PlayRequest};
use crate::game::route::{ClearSummary, GameOverSummary, Grading, Link, Medal, Route};
use crate::game::ui::Ui;
use crate::rules::campaign::{Class, NodeState, Score, Scoring, name_of_level};
use crate::rules::content::{LevelId, NodeId, Text, WorldId, say};
use crate::rules::matchplay::Verdict;
use crate::rules::modes::Mode;
use crate::rules::sim::state::{Defeat, Outcome};
use crate::rules::sim::{Game, Solver};
use crate::rules::units::Ticks;
use crate::view::ui::widgets::{self, grouped};

/// In seconds.
const LONGEST_FINALE: f32 = 4.0;

/// The win of an unsaved experiment, which earns nothing.
pub(crate) fn experiment(
    ui: &Ui,
    request: PlayRequest,
    game: &Game,
    grading: Grading,
) -> ClearSummary {
    let news = vec![say!(ui.text, "clear.experiment")];
    ClearSummary { news, ..bare(&ui.text, request, game, grading) }
}

fn bare(text: &Text, request: PlayRequest, game: &Game, grading: Grading) -> ClearSummary {
    let tricks = game.tricks().filter(|(_, trick)| trick.times > 0).count();
    let grand = game.state().active_effects.iter().filter(|active| active.is_grand());
    let left = grand.map(|active| (active.ends() - game.state().now).seconds());
    ClearSummary {
        finale: left.fold(0.0, f32::max).min(LONGEST_FINALE),
        tally: game.state().tally,
        time: game.state().now,
        medals: None,
        terms: medal_terms(text, game),
        fossils: 0,
        is_record: false,
        grading,
        is_best_grade: false,
        tricks: game.tricks().next().map(|_| tricks),
        bites: game.state().job.as_ref().map(|job| job.bites()),
        news: Vec::new(),
        onward: Link::again("link.again", request),
        back: Link::out_of(request).route,
        share: None,
    }
}

/// `rival` is the run that was raced, if any.
pub(crate) fn win(
    ui: &mut Ui,
    career: &mut Career,
    request: PlayRequest,
    game: &Game,
    grading: Grading,
    rival: Option<&Verdict>,
) -> ClearSummary {
    let mut summary = bare(&ui.text, request, game, grading);
    let own = (summary.time, summary.tally.score);
    summary.news.extend(rival.map(|rival| match request.kind {
        PlayKind::Challenge => challenge_result(&ui.text, own.1, rival.score),
        _ => race_result(&ui.text, own, (rival.ticks, rival.score)),
    }));
    match request.kind {
        PlayKind::Challenge => summary.is_record = rival.is_some_and(|it| own.1 > it.score),
        PlayKind::Level(_, Entry::Id) => summary.medals = Some(medals([false; 3], game.medals())),
        PlayKind::Level(level, entry) => {
            win_on_the_map(ui, career, level, entry, game, &mut summary)
        }
        PlayKind::Mode(mode) => {
            let score = score_of(game);
            if let Some(name) = mode.record_key() {
                summary.is_best_grade = record_grade(&mut career.progress, &name, game);
            }
            (summary.is_record, summary.news) = score_mode(ui, career, mode, game, true);
            if let Mode::Daily(day) = mode {
                let days = day.streak(&career.progress);
                summary.news.push(say!(ui.text, "daily.streak", count = days));
                summary.onward = Link::new("link.share", Route::Daily(day));
            }
            if let Mode::Endless(run) = mode {
                let run = run.after(&career.content, request.seed, score);
                let seed = request.seed.wrapping_add(1);
                let seats = game.state().held_mutations.each_ref();
                career.carried = seats.map(|it| it.held.iter().map(|&(id, _)| id).collect());
                let next = match career.content.modes.towns {
                    Some(_) => Route::Crossroads(run, seed),
                    None => Route::Play(PlayRequest::of_mode(Mode::Endless(run), seed)),
                };
                summary.onward = Link::new("link.nextCity", next);
            }
        }
    }
    if score_of(game).is_assisted {
        summary.news.insert(0, say!(ui.text, "clear.assisted"));
    }
    summary
}

pub(crate) fn loss(
    ui: &mut Ui,
    career: &mut Career,
    request: PlayRequest,
    game: &Game,
    cause: Defeat,
) -> GameOverSummary {
    let score = score_of(game);
    let news = match request.kind {
        PlayKind::Mode(mode @ Mode::Endless(_)) => score_mode(ui, career, mode, game, false).1,
        _ => Vec::new(),
    };
    let links = [Link::again("link.retry", request), career.way_out(request)];
    let lesson = lesson(&ui.text, game);
    GameOverSummary { cause, lesson, progress: game.progress(), score, news, links, share: None }
}

/// A room's game, which has ended. Gives the news, and an endless run's next city if it has one.
pub(crate) fn enter_round(
    ui: &mut Ui,
    career: &mut Career,
    request: PlayRequest,
    game: &Game,
) -> (Vec<String>, Option<PlayRequest>) {
    if let Some(Outcome::Lost(cause)) = game.state().outcome {
        return (loss(ui, career, request, game, cause).news, None);
    }
    let grading = grading(&ui.text, &career.progress, game, 0);
    let ClearSummary { mut news, fossils, onward, .. } =
        win(ui, career, request, game, grading, None);
    news.extend((fossils > 0).then(|| format!("+{}", widgets::fossils(&ui.text, fossils))));
    let next = match (request.kind, onward.route) {
        (_, Route::Crossroads(run, seed)) => Some(PlayRequest::of_mode(Mode::Endless(run), seed)),
        (PlayKind::Mode(Mode::Endless(_)), Route::Play(next)) => Some(next),
        _ => None,
    };
    (news, next)
}

fn score_of(game: &Game) -> Score {
    Score { points: game.state().tally.score, is_assisted: game.setup().assists.any() }
}

/// It counts everyone who took part, however briefly. The monster is that of the first at this machine.
fn class_of(career: &Career, level: Option<LevelId>, game: &Game) -> Class {
    let setup = game.setup();
    let first = game.state().first_viewer();
    Class {
        monster: setup.monster(first).species.id,
        difficulty: setup.difficulty,
        players: game.state().players().count().max(1),
        scoring: Scoring::of(setup.rules()),
        mods: career.identity.mods(level),
    }
}

fn win_on_the_map(
    ui: &mut Ui,
    career: &mut Career,
    level: LevelId,
    entry: Entry,
    game: &Game,
    summary: &mut ClearSummary,
) {
    let score = score_of(game);
    let earned = game.medals();
    let before = career.progress.clone();
    let were_open = career.open_worlds();
    let class = class_of(career, Some(level), game);
    career.progress.record_level(level, class, score);
    match entry {
        Entry::Node(world, node) | Entry::Race(world, node) | Entry::Room(world, node) => {
            career.progress.record_win(world, node, level, score);
            let was_beaten = before.state(&career.content.worlds[&world], node);
            let just_beaten = (was_beaten != NodeState::Beaten).then_some(node);
            summary.back = Route::World { world: Some(world), just_beaten };
        }
        Entry::Patrol(world) => _ = career.progress.record_patrol(world, level, score),
        Entry::Id => {}
    }
    career.progress.record_medals(level, earned);
    summary.is_best_grade = record_grade(&mut career.progress, &name_of_level(level), game);
    let handicaps = career.handicaps(ui, PlayKind::Level(level, entry)).len() as u32;
    if !score.is_assisted && career.progress.record_handicaps(level, handicaps) {
        summary.news.push(say!(ui.text, "clear.handicaps", count = handicaps));
    }
    career.save_progress(ui);

    let content = &career.content;
    let progress = &career.progress;
    summary.medals = Some(medals(before.medals(level), earned));
    summary.fossils = progress.fossils(content).saturating_sub(before.fossils(content));
    if let Some(opened) = career.open_worlds().into_iter().find(|id| !were_open.contains(id)) {
        let name = &content.worlds[&opened].name;
        summary.news.push(say!(content.text, "clear.worldOpen", world = name));
        summary.back = Route::map_of(opened);
    } else if let Some(best) = before.level_best(level, class) {
        summary.is_record = beats(score, best);
        summary.news.push(against_best(&content.text, score, best));
    } else if let Some(older) = class.older().and_then(|older| before.level_best(level, older)) {
        summary.is_record = true;
        summary.news.extend(first_with_tricks(&content.text, older));
    }
    let species = content.tuning.monsters.iter().map(|kind| &kind.species);
    let unlocked = species
        .filter(|it| progress.has_unlocked(content, it) && !before.has_unlocked(content, it));
    summary.news.extend(unlocked.map(|it| say!(content.text, "clear.monsterOpen", name = it.name)));
    if progress.campaign_finished(content) && !before.campaign_finished(content) {
        summary.news.push(say!(content.text, "clear.handicapsOpen"));
    }
    let is_finale = entry.node().is_some_and(|node| is_last_boss(career, node));
    if progress.campaign_finished(content) && (is_finale || !before.campaign_finished(content)) {
        summary.back = Route::Ending;
    }
    summary.onward = Link::new("link.continue", summary.back.clone());
}

fn is_last_boss(career: &Career, (world, node): (WorldId, NodeId)) -> bool {
    let last = career.content.worlds_in_order().pop();
    last.is_some_and(|last| last.id == world && last.nodes[&node].boss)
}

/// Keeps a mode's best score. Returns whether this one beat it, and the news.
fn score_mode(
    ui: &mut Ui,
    career: &mut Career,
    mode: Mode,
    game: &Game,
    is_won: bool,
) -> (bool, Vec<String>) {
    let score = score_of(game);
    let mut total = score;
    let mut news = Vec::new();
    if let Mode::Endless(run) = mode {
        total = run.after(&career.content, game.setup().seed, score).score;
        let text = &ui.text;
        let cities = run.cities + u32::from(is_won);
        let key = "clear.run";
        let score = widgets::score(text, total);
        news.push(say!(text, key, count = grouped(cities.into()), score = score));
    }
    let name = match mode.record_key() {
        Some(name) if total.points > 0 => name,
        _ => return (false, news),
    };
    let class = class_of(career, None, game);
    let Bests { score: best, older, .. } = career.bests_of(&name, class);
    career.progress.record_mode(&class.key(&name), total);
    career.save_progress(ui);
    if best.is_none()
        && let Some(older) = older
    {
        news.extend(first_with_tricks(&ui.text, older));
        return (true, news);
    }
    news.extend(best.map(|best| against_best(&ui.text, total, best)));
    (best.is_some_and(|best| beats(total, best)), news)
}

fn medal_terms(text: &Text, game: &Game) -> [[String; 2]; 3] {
    let setup = game.setup();
    let rules = &setup.rules().medals;
    let hurts = match rules.hurts {
        0 => say!(text, "medal.unhurt.never"),
        hurts => say!(text, "medal.unhurt.terms", count = hurts),
    };
    let third = match &setup.mission.challenge {
        Some(challenge) => [challenge.name.clone(), challenge.text.clone()],
        None if setup.goal().is_job() => [say!(text, "medal.sure"), say!(text, "medal.sure.terms")],
        None => [say!(text, "medal.combo"), say!(text, "medal.combo.terms", count = rules.combo)],
    };
    let second = match game.solver().map(Solver::par) {
        Some(par) => [say!(text, "medal.par"), say!(text, "medal.par.terms", count = par)],
        None => [say!(text, "medal.unhurt"), hurts],
    };
    [[say!(text, "medal.win"), say!(text, "medal.win.terms")], second, third]
}

fn medals(held: [bool; 3], earned: [bool; 3]) -> [Medal; 3] {
    std::array::from_fn(|medal| match (held[medal], earned[medal]) {
        (true, _) => Medal::Held,
        (false, true) => Medal::New,
        (false, false) => Medal::Missing,
    })
}

/// Nothing is no record, even against an assisted score.
fn beats(score: Score, best: Score) -> bool {
    score.points > 0 && score > best
}

fn against_best(text: &Text, score: Score, best: Score) -> String {
    if beats(score, best) {
        say!(text, "score.newBest")
    } else {
        say!(text, "score.best", score = widgets::score(text, best))
    }
}

fn first_with_tricks(text: &Text, older: Score) -> [String; 2] {
    [say!(text, "score.newBest"), widgets::older_score(text, older)]
}

fn points(text: &Text, count: u64) -> String {
    say!(text, "race.points", count = grouped(count))
}

fn challenge_result(text: &Text, score: u64, rival: u64) -> String {
    let margin = points(text, score.abs_diff(rival));
    match score.cmp(&rival) {
        Ordering::Greater => say!(text, "challenge.beaten", margin = margin),
        Ordering::Less => say!(text, "challenge.short", margin = margin),
        Ordering::Equal => say!(text, "race.tie"),
    }
}

/// The quicker wins. Where both take as long, as in a survival, the higher score does.
fn race_result(
    text: &Text,
    (time, score): (Ticks, u64),
    (rival_time, rival_score): (Ticks, u64),
) -> String {
    let margin = match time.0.abs_diff(rival_time.0) {
        0 => points(text, score.abs_diff(rival_score)),
        gap => say!(text, "race.seconds", seconds = format!("{:.2}", Ticks(gap).seconds())),
    };
    match rival_time.cmp(&time).then(score.cmp(&rival_score)) {
        Ordering::Greater => say!(text, "race.won", margin = margin),
        Ordering::Less => say!(text, "race.lost", margin = margin),
        Ordering::Equal => say!(text, "race.tie"),
    }
}

#[test]
fn a_race_goes_to_the_quicker_and_then_to_the_higher_score() {
    let against_best = |ticks, score| {
        race_result(&crate::testing::CONTENT.text, (Ticks(ticks), score), (Ticks(600), 5000))
    };
    assert_eq!(against_best(570, 10), "You won the race by 0.50 s!");
    assert_eq!(against_best(660, 9000), "Your old self won by 1.00 s");
    assert_eq!(against_best(600, 6200), "You won the race by 1,200 points!");
    assert_eq!(against_best(600, 5000), "The race is a dead heat");
}

#[test]
fn a_score_of_nothing_is_no_new_best() {
    let assisted = Score { points: 900, is_assisted: true };
    assert_eq!(
        against_best(&crate::testing::CONTENT.text, 0.into(), assisted),
        "Best 900 (assisted)"
    );
}
