//! The fall, as a screen uses it.

use super::fall::Fall;
use super::game::Bonus;
use crate::game::input::Input;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::BonusRules;
use crate::testing::CONTENT;
use crate::view::art::{Layers, Pixel, Rect};

pub(crate) fn rules() -> BonusRules {
    CONTENT.clone().tuning.rules.bonus
}

fn sprites(game: &impl Bonus, ui: &Ui) -> Vec<(Pixel, u8)> {
    let Layers { area, world, hud } = &mut Layers::new(Rect::new(0, 0, 480, 270));
    let (spots, captions) = &mut Default::default();
    game.draw(
        ui,
        1.0,
        &mut Page { area: *area, age: 0.0, blend: 1.0, world, sprites: hud, spots, captions },
    );
    hud.iter().map(|sprite| (sprite.at, sprite.alpha)).collect()
}

#[test]
fn the_fall_shakes_and_flashes_only_as_the_options_allow() {
    let [usual, mut still, mut calm] =
        [(); 3].map(|()| Ui::new(CONTENT.text.clone(), None, false, false));
    still.settings.shake = 0;
    calm.settings.reduced_flashes = true;
    for eased in [still, calm] {
        let mut fall = Fall::new(&rules(), 1);
        let differs = |_| {
            fall.tick(&Input::default(), &mut Vec::new());
            sprites(&fall, &usual) != sprites(&fall, &eased)
        };
        assert!((0..3600).any(differs));
    }
}
