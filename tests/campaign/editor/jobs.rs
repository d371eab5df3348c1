//! A demolition job, from the Pack page to a win.

use polterex::internal::load::load;
use polterex::internal::sim::{Game, Setup};

use super::Maker;

#[test]
fn a_new_job_works_as_it_is() {
    let mut maker = Maker::new();
    maker.click("Pack > + Demolition job");
    maker.types("s");
    let loaded = load([maker.dir()]).unwrap();
    assert_eq!(loaded.warnings.to_string(), "");
    let level = loaded.content.levels.values().last().unwrap();
    let game = Game::new(Setup::for_level(&loaded.content, level, 1).into());
    assert_eq!(game.solver().unwrap().answer().map(<[_]>::len), Ok(1));

    maker.types("g");
    assert_eq!((maker.0.screen(), maker.0.play_out()), ("play", "clear"));
}
