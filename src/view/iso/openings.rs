//! Gold rings on what would harm the boss now, so that its answer can be seen.

use super::draw_list::{DrawList, Pool};
use super::projection::RADIUS_PIXELS;
use crate::rules::content::{Weakness, Weapon};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Building, Enemy, Monster};
use crate::rules::units::{Heading, Point, Ranking};
use crate::view::art::{Color, Paint, Sprite, sheet};

/// Tiles from a monster within which a building is pointed out.
const NEAR: i32 = 9;

pub(super) fn draw_openings(list: &mut DrawList, game: &Game) {
    let Some((boss, weakness)) = game.boss() else { return };
    let setup = game.setup();
    let kind = setup.kind_of(boss);
    for monster in game.state().up() {
        if weakness == Weakness::Roar && boss.is_using(Weapon::Leap, kind) && monster.charges > 0 {
            draw_ring(
                list,
                monster.at,
                setup.roar_radius(monster.seat, game.state().forms[monster.seat]),
            );
        }
        let ground = &game.state().ground;
        let near = monster.at.tile().around(NEAR).filter_map(|tile| ground.standing(tile));
        let useful = near.filter(|&it| is_of_use(game, monster, boss, weakness, it));
        if let Some(building) = useful.least_by(|it| it.lot.centre().distance(monster.at)) {
            draw_pointer(list, building);
        }
    }
}

fn is_of_use(
    game: &Game,
    monster: &Monster,
    boss: &Enemy,
    weakness: Weakness,
    building: Building,
) -> bool {
    let setup = game.setup();
    match weakness {
        Weakness::Topple => {
            let fall = Heading::nearest(building.lot.centre() - monster.at);
            let body = setup.kind_of(boss).body;
            let topple = setup.topple(building, monster.seat);
            topple.is_some_and(|it| it.covers(building.lot, fall, boss.at, body))
        }
        Weakness::Crash => setup.topples(building),
        Weakness::Fire => game.state().fires.blazes.contains_key(&building.id),
        Weakness::Roar | Weakness::Shove => false,
    }
}

fn draw_pointer(list: &mut DrawList, building: Building) {
    let centre = building.lot.centre();
    let height = 1.0 + 0.27 * f32::from(building.size.get());
    draw_ring(list, centre, 0.75 * building.lot.side as f32);
    list.light(list.view.place(centre), Pool::Wide, Color::GOLD, 0.3);
    list.lay(list.sprite_above(sheet("fx/goal").frame(list.beat(8.0), 0), centre, height), 1.0);
}

fn draw_ring(list: &mut DrawList, centre: Point, radius: f32) {
    let radius = (radius * RADIUS_PIXELS) as i32;
    let ring =
        Sprite::ring(list.view.place(centre), radius, list.thick(2), Paint::Tint(Color::GOLD));
    list.lay(ring, 0.7);
}
