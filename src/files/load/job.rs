//! Checks a demolition job: that the solver can do it, and that its record holds nothing that a job leaves out.

use super::json::Item;
use super::report::{Problem, Problems, counted};
use crate::rules::content::{CityFacts, CitySource, Level, Tuning};
use crate::rules::sim::{Game, Setup, Unsolved, check_extent};

pub(super) fn check_job(
    record: &Item,
    level: &Level,
    city: CityFacts,
    tuning: &Tuning,
    problems: &mut Problems,
) {
    warn_of_unused(record, level, problems);
    if matches!(level.city, CitySource::Generated(_)) && level.seed.is_none() {
        let message = "the job has a new city on every visit, so nobody can say that it works";
        return problems.warn(record.place_of("type"), message, "give it a `map`, or a `seed`");
    }
    // The extent is known without making the city, which may be huge.
    let solved = check_extent(city.census.extent).and_then(|()| {
        let game =
            Game::new(Setup::with_tuning(level, tuning.clone(), level.seed.unwrap_or(0)).into());
        game.solver().map_or(Ok(()), |solver| solver.answer().map(drop))
    });
    if let Err(why) = solved {
        problems.add(unsolved(record, level.mission.goal.bites().unwrap_or(0), why));
    }
}

fn unsolved(record: &Item, bites: u32, why: Unsolved) -> Problem {
    let bites = counted(bites as usize, "bite");
    let (message, help) = match why {
        Unsolved::Impossible { needs: Some(needs) } => (
            format!("the job cannot be done in {bites}: it takes {needs}"),
            format!("raise `bites` to {needs} or more, or line more buildings up"),
        ),
        Unsolved::Impossible { needs: None } => (
            format!("the job cannot be done in {bites}: {why}"),
            "raise `bites`, line more buildings up, and see that each can be reached or struck \
             without striking a landmark"
                .into(),
        ),
        Unsolved::TooLarge { .. } | Unsolved::TooDeep { .. } => (
            format!("the job has no par, because {why}"),
            "give it a smaller city, with fewer buildings".into(),
        ),
    };
    Problem::warning(record.place_of("bites"), message, help)
}

fn warn_of_unused(record: &Item, level: &Level, problems: &mut Problems) {
    let mission = &level.mission;
    let has_posts = matches!(&level.city, CitySource::Drawn(city) if !city.posts().is_empty());
    let uses = [
        ("enemies", !mission.enemies.is_empty() || has_posts, "no army"),
        ("growth", !mission.growth.is_empty(), "no growth"),
        ("cars", mission.cars > Some(0), "no cars"),
        ("fire", mission.fire, "no fire"),
        ("pickups", mission.pickups.is_some(), "no pick-ups"),
        ("renew", mission.renew.is_some(), "nothing that grows back"),
        ("par", mission.par.is_some(), "the par that the solver finds"),
        (
            "events",
            mission.acts().any(|act| *act != act.remark()),
            "only events that speak or change the sky",
        ),
    ];
    for (key, _, has) in uses.into_iter().filter(|&(_, is_used, _)| is_used) {
        let message = format!("a job has {has}, so this is not used");
        problems.warn(record.place_of(key), message, "remove it, or change `type`");
    }
}
