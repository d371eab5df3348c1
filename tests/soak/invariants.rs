//! What holds after every tick of every game.

use glam::Vec2;
use polterex::internal::content::Movement;
use polterex::internal::sim::state::State;
use polterex::internal::sim::{Game, Seat, Setup};

/// Aircraft come from beyond the edge and leave over it, but never by more tiles than this.
const SKY: f32 = 1000.0;

pub fn check(game: &Game) {
    let (state, setup) = (game.state(), &**game.setup());
    monsters(state, setup);
    crowds(state);
    enemies(state, setup);
    things_in_flight(state);
    assert!((0.0..=1.0).contains(&game.progress()), "{:?}", state.now);
}

fn monsters(state: &State, setup: &Setup) {
    let (ground, half) = (&state.ground, Vec2::splat(setup.half_body(Seat::FIRST)));
    let wades = setup.bulk(state.form()).is_some_and(|bulk| bulk.towering);
    for monster in state.party() {
        let mut footing = (monster.at + -half).tile().through((monster.at + half).tile());
        // A fallen ghost is towed straight after its partner, and rises where that one stands.
        let is_weightless = monster.phasing_to.is_some()
            || !monster.is_up()
            || setup.monster(monster.seat).species.locomotion.flies();
        let is_sound = monster.at.0.is_finite()
            && monster.facing.is_normalized()
            && (0.0..=setup.most_energy(monster.seat)).contains(&monster.energy)
            && ground.terrain().contains(monster.at.tile())
            && (is_weightless
                || footing
                    .all(|tile| ground.is_walkable(tile) || wades && ground.is_wadeable(tile)));
        assert!(is_sound, "{:?}: {monster:?}", state.now);
    }
}

fn crowds(state: &State) {
    for person in state.people.iter() {
        let is_sound = person.at.0.is_finite()
            && person.facing.is_normalized()
            && state.ground.is_open(person.at.tile());
        assert!(is_sound, "{:?}: {person:?}", state.now);
    }
    for car in state.traffic.cars.iter() {
        let is_sound = car.facing.is_normalized()
            && car.at.within(0.501, car.tile.centre())
            && state.ground.is_road(car.tile);
        assert!(is_sound, "{:?}: {car:?}", state.now);
    }
}

fn enemies(state: &State, setup: &Setup) {
    let (ground, army) = (&state.ground, &state.army);
    for (index, enemy) in army.enemies.iter().enumerate() {
        let (tile, kind) = (enemy.at.tile(), setup.kind_of(enemy));
        let is_in_its_element = match kind.moves {
            Movement::Drives | Movement::Flees => ground.is_open(tile),
            Movement::Sails => ground.is_navigable(tile),
            Movement::Wades | Movement::Grazes => ground.terrain().contains(tile),
            Movement::Flies | Movement::Passes | Movement::Rolls => enemy
                .at
                .within(setup.city.extent().longer() as f32 + SKY, setup.city.start().centre()),
        };
        // A tile has one holder, so no two that pass this share a tile.
        let holds_its_tiles = enemy
            .berth
            .is_none_or(|berth| [tile, berth].map(|tile| army.holder(tile)) == [Some(index); 2]);
        let is_sound = enemy.at.0.is_finite()
            && enemy.aim.is_normalized()
            && enemy.facing.is_normalized()
            && is_in_its_element
            && holds_its_tiles;
        assert!(is_sound, "{:?}: {enemy:?} of {kind:?}", state.now);
    }
}

fn things_in_flight(state: &State) {
    let shells = state.shells.iter().map(|shell| shell.at);
    let marks = state.marks.iter().map(|mark| mark.at);
    let cars = state.flying_cars.iter().map(|car| car.at);
    let active_effects = state.active_effects.iter().map(|active| active.at);
    assert!(
        shells.chain(marks).chain(cars).chain(active_effects).all(|at| at.0.is_finite()),
        "{:?}",
        state.now
    );
}
