//! Giants and titans. Here the first house makes a giant, and growing wrecks nothing.

use super::sketch::{HELICOPTER, Sketch, east, is, wait};
use crate::rules::content::Form;

pub(super) fn grown(form: Form, rows: &[&str]) -> Sketch {
    let mut game = Sketch::with(rows, |setup| {
        setup.mission.growth = [1, 2][..form as usize].to_vec();
        setup.tuning.rules.forms.giant.burst.hits = 0;
        setup.tuning.rules.forms.titan.burst.hits = 0;
    });
    game.until(east(), is!(Grew { .. }));
    game.run(120, wait());
    assert_eq!(game.state().form(), form);
    game
}

#[test]
fn destruction_makes_it_grow_once_for_each_rung_and_flattens_the_block() {
    let mut game = Sketch::with(&["M1333333"], |setup| setup.mission.growth = vec![5, 9000]);
    game.monster().energy = 10.0;
    game.until(east(), is!(Grew { form: Form::Giant, .. }));
    assert_eq!(game.monster().energy, 100.0);
    assert_eq!(game.run(120, wait()).row(0, 8), "____3333");
    assert_eq!(game.count(is!(Grew { .. })), 1);
}

#[test]
fn a_giant_walks_through_houses_without_a_bite_and_bites_what_is_taller() {
    let mut game = grown(Form::Giant, &["##2222#3##", "M1########", "##2222####"]);
    game.run(70, east());
    assert_eq!([game.row(0, 6), game.row(2, 6)], ["______"; 2]);
    assert!(game.monster().swing_until.0 < 60, "its last bite was a ghost's");
    assert_eq!(game.run(60, east()).row(0, 8), "________");
}

#[test]
fn only_a_titan_wades_and_swats_helicopters() {
    let outcome = |form| {
        let mut game = grown(form, &["M1~~~#"]);
        let at = game.run(120, east()).monster().at.tile().x;
        (at, game.enemy_at(HELICOPTER, at, 0).run(1, wait()).enemies().len())
    };
    assert_eq!([Form::Giant, Form::Titan].map(outcome), [(1, 1), (5, 0)]);
}
