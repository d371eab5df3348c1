//! The mayor: walking, flattened, falling, and at last in bed.

use std::f32::consts::FRAC_PI_2;

use crate::rules::puzzles::sleepwalker::{BEAT, CYCLE, MachineKind, Round};
use crate::view::art::{Color, Label, Pixel, Sprite, sheet};

pub(super) fn draw_mayor(round: &Round, feet: Pixel, time: f32, sprites: &mut Vec<Sprite>) {
    let stride = (round.along + CYCLE) as u32 / 5;
    let standing = |at: Pixel| Sprite::new(sheet("bonus/mayor").frame(stride, 0), at);
    let stars = |at: Pixel| Sprite::new(sheet("fx/stars").frame((time * 12.0) as u32, 0), at);
    let Some((place, age)) = round.mishap else {
        if round.is_out() {
            sprites.push(standing(feet.offset(9, -6)).warped([1.0; 2], -1.15));
        } else {
            sprites.push(standing(feet));
        }
        return draw_snores(feet, time, sprites);
    };
    let age = age.seconds();
    match round.machines[place].kind {
        // He comes up with the crusher, and floats down like a leaf.
        MachineKind::Crusher => {
            let lifted = ((age - 0.05) * 170.0).clamp(0.0, 28.0) - (age - 0.3).max(0.0) * 40.0;
            let sway = ((age - 0.3).max(0.0) * 14.0).sin();
            let at = feet.offset((7.0 * sway) as i32, -lifted as i32);
            sprites.push(standing(at).warped([2.1, 0.16], 0.3 * sway));
        }
        // He goes over backward like a plank.
        MachineKind::Door => {
            let over = ((age - 0.15) * 4.0).clamp(0.0, 1.0).powi(2);
            sprites.push(
                standing(feet.offset(-(4.0 * over) as i32, 0))
                    .warped([1.0; 2], -0.8 * FRAC_PI_2 * over),
            );
            sprites.push(stars(feet.offset(-(22.0 * over) as i32, -30 + (14.0 * over) as i32)));
        }
        // He treads the air until he notices.
        MachineKind::Lift => {
            let fall = (age - 0.4).max(0.0);
            let treading = sheet("bonus/mayor").frame((age * BEAT as f32 * 2.0) as u32, 0);
            let at = feet.offset(4, (700.0 * fall * fall) as i32);
            sprites.push(
                Sprite::new(treading, at)
                    .warped([1.0, 1.0 + 2.0 * fall], 0.0)
                    .faded(1.0 - 3.0 * fall),
            );
            sprites.push(Sprite::new(sheet("fx/alert").frame(0, 0), feet.offset(6, -40)));
        }
    }
}

fn draw_snores(feet: Pixel, time: f32, sprites: &mut Vec<Sprite>) {
    for snore in [0.0, 0.33, 0.67] {
        let age = (time * 0.7 + snore).fract();
        let at = feet.offset(-6 - (12.0 * age) as i32, -26 - (16.0 * age) as i32);
        Label::small("z").color(Color::ICE).faded(2.0 - 2.0 * age).draw(at, sprites);
    }
}
