//! Whole games over links of every sort.

use polterex::internal::content::ContestKind;
use polterex::internal::dice::Dice;
use polterex::internal::online::{Occupant, Sitter};
use polterex::internal::replay::Match;
use polterex::internal::units::Seconds;
use rayon::prelude::*;

use super::{blank, contest, is_soaking, together};
use crate::network::{Network, Weather};

fn play(seed: u64) {
    let mut dice = Dice::new(seed, "soak");
    let mut weather = || {
        let least = dice.between(0, 14);
        Weather {
            delay: [least, least + dice.between(0, 12)],
            loss: dice.range(0.0, 0.3),
            repeats: dice.range(0.0, 0.3),
        }
    };
    let kind = [ContestKind::Feast, ContestKind::Crown, ContestKind::Hunt].get(seed as usize % 4);
    let blank = kind.map_or_else(
        || together([1, 2, 3, 9][seed as usize / 4 % 4], seed),
        |&kind| {
            let mut short = contest(kind, 4);
            let rules = &mut short.rules;
            [rules.feast.time, rules.crown.time, rules.hunt.time] = [Seconds(10.0); 3];
            rules.feast.growth = [20, 120];
            [&mut rules.feast.arena, &mut rules.crown.arena, &mut rules.hunt.arena]
                .into_iter()
                .for_each(|it| it.size = 24);
            blank(short, seed)
        },
    );
    let early = seed as usize / 16 % 3;
    let mut net = Network::playing(blank, early, weather());
    net.host.lobby.seats[3] = Some(Sitter::new(Occupant::Bot, Default::default(), 0));
    let [comes, fails, returns] = [20, 200, 400].map(|from| from + net.dice.below(150));
    for tick in 0..800 {
        if tick == comes {
            net.invite(weather());
        } else if tick == fails {
            net.visitors[0].weather = Weather::DOWN;
        } else if tick == returns {
            net.visitors[0].weather = weather();
        }
        net.play();
    }
    let replay = net.agree();
    assert!(
        net.visitors.iter().all(|it| it.guest.parting().is_none() && it.guest.drifts() == 0),
        "seed {seed}"
    );
    assert!(replay.verdict.ticks.0 > 200, "seed {seed}");
    assert_eq!(Match::verify(replay.clone().into()), Ok(replay.verdict), "seed {seed}");
}

#[test]
fn random_games_over_bad_links_all_end_the_same_on_every_side() {
    (0..if is_soaking() { 1000 } else { 64 }).into_par_iter().for_each(play);
}
