//! Effects: `billow`s of dust and fire, the `blaze` on a building, `spark`s of light, what lies on
//! the `ground`, and the `token`s that float over it.

mod billow;
mod blaze;
mod ground;
mod missile;
mod spark;
mod token;

use super::easel::cell::Frame;
use super::easel::emblem::emblem;
use crate::recipe::Recipe;

pub fn recipes() -> Vec<Recipe> {
    vec![
        Frame::centred(48, 48).sheet("fx/dust", [8, 3], billow::dust),
        Frame::centred(64, 64).sheet("fx/blast", [10, 1], |cell| billow::explosion(cell, 22.0)),
        Frame::centred(28, 28).sheet("fx/pop", [6, 1], |cell| billow::explosion(cell, 9.0)),
        Frame::new([16, 22], [8, 20]).sheet("fx/fire", [8, 1], billow::fire),
        Frame::new([52, 78], [26, 72]).sheet("fx/blaze", [8, 3], blaze::blaze),
        Frame::centred(36, 36).sheet("fx/impact", [5, 1], spark::impact),
        Frame::centred(22, 22).sheet("fx/muzzle", [3, 1], spark::muzzle),
        Frame::centred(16, 16).sheet("fx/shell", [4, 1], spark::shell),
        Frame::centred(36, 24).sheet("fx/missile", [2, 16], missile::missile),
        Frame::centred(8, 8).sheet("fx/wisp", [5, 1], spark::wisp),
        Frame::centred(10, 10).sheet("fx/debris", [8, 6], ground::debris),
        Frame::centred(48, 26).sheet("fx/scorch", [4, 1], ground::scorch),
        Frame::centred(144, 72).sheet("fx/glow", [1, 4], ground::glow),
        Frame::centred(44, 22).sheet("fx/shadow", [1, 4], ground::shadow),
        Frame::centred(12, 12)
            .sheet("fx/soul", [4, 1], |cell| emblem(cell, &format!("soul-{}", cell.column))),
        Frame::centred(8, 14).sheet("fx/alert", [1, 1], |cell| emblem(cell, "alert")),
        Frame::centred(11, 11).sheet("fx/bomb", [1, 1], |cell| emblem(cell, "bomb")),
        Frame::centred(25, 25).sheet("fx/pickup", [8, token::PICKUPS.len() as u32], token::pickup),
        Frame::new([13, 18], [6, 17]).sheet("fx/goal", [6, 1], token::goal),
        Frame::new([27, 24], [13, 21]).sheet("fx/crown", [8, 1], token::crown),
        Frame::centred(37, 21).sheet("fx/stars", [6, 1], token::stars),
        Frame::centred(13, 13).sheet("map/glint", [8, 1], token::glint),
    ]
}
