//! Which of the mutations on offer a bot takes, and when it asks for others.

use super::skill::Skill;
use crate::rules::content::{Matter, MutationId, Weakness};
use crate::rules::dice::Dice;
use crate::rules::sim::{Choice, Game, Seat, Setup};

/// Fire for a boss that burns, or what makes a fusion, or a higher rank. With none of those on
/// offer it redraws, if that could bring one, and else takes any.
pub(super) fn choose(game: &Game, seat: Seat, skill: &Skill, dice: &mut Dice) -> Option<Choice> {
    let setup = game.setup();
    let own = &game.state().held_mutations[seat.index()];
    if own.offer.is_empty() {
        return None;
    }
    let burns_the_boss = |id| needs_fire(setup) && is_fiery(setup, id, own.rank(id) + 1);
    let fuses = |id| setup.fusion_with(own, id).is_some();
    let rises = |id| (1..setup.tuning.top_rank(id)).contains(&own.rank(id));
    let wishes: [&dyn Fn(MutationId) -> bool; 3] = [&burns_the_boss, &fuses, &rises];
    let wanted = wishes.iter().find_map(|wish| own.offer.iter().position(|&id| wish(id)));
    if let Some(place) = wanted {
        return Some(Choice::Take(place));
    }
    let mut others = setup.tuning.mutations.iter().map(|it| it.id);
    let is_wished_for = |id| setup.mission.allows(id) && wishes.iter().any(|wish| wish(id));
    if skill.uses_buttons && own.redraws > 0 && others.any(is_wished_for) {
        return Some(Choice::Redraw);
    }
    Some(Choice::Take(dice.below(own.offer.len())))
}

fn needs_fire(setup: &Setup) -> bool {
    let target = setup.goal().terms().target;
    target.is_some_and(|id| setup.tuning.enemy(id).weakness == Some(Weakness::Fire))
}

fn is_fiery(setup: &Setup, id: MutationId, rank: usize) -> bool {
    let power = setup.tuning.mutation(id).and_then(|it| it.power(rank));
    power.is_some_and(|it| it.effects.iter().any(|effect| effect.of == Some(Matter::Fire)))
}
