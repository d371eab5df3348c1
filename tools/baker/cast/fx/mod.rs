//! Effects: `billow`s of dust and fire, `spark`s of light, and what lies on the `ground`.

mod billow;
mod ground;
mod spark;

use super::easel::cell::Frame;
use super::easel::emblem::emblem;
use crate::recipe::Recipe;

pub fn recipes() -> Vec<Recipe> {
    vec![
        Frame::centred(48, 48).sheet("fx/dust", [8, 3], billow::dust),
        Frame::centred(64, 64).sheet("fx/blast", [10, 1], |cell| billow::explosion(cell, 22.0)),
        Frame::centred(28, 28).sheet("fx/pop", [6, 1], |cell| billow::explosion(cell, 9.0)),
        Frame::new([16, 22], [8, 20]).sheet("fx/fire", [8, 1], billow::fire),
        Frame::centred(36, 36).sheet("fx/impact", [5, 1], spark::impact),
        Frame::centred(22, 22).sheet("fx/muzzle", [3, 1], spark::muzzle),
        Frame::centred(16, 16).sheet("fx/shell", [4, 1], spark::shell),
        Frame::centred(8, 8).sheet("fx/wisp", [5, 1], spark::wisp),
        Frame::centred(10, 10).sheet("fx/debris", [8, 6], ground::debris),
        Frame::centred(48, 26).sheet("fx/scorch", [4, 1], ground::scorch),
        Frame::centred(144, 72).sheet("fx/glow", [1, 4], ground::glow),
        Frame::centred(44, 22).sheet("fx/shadow", [1, 4], ground::shadow),
        Frame::centred(12, 12)
            .sheet("fx/soul", [4, 1], |cell| emblem(cell, &format!("soul-{}", cell.column))),
        Frame::centred(8, 14).sheet("fx/alert", [1, 1], |cell| emblem(cell, "alert")),
    ]
}
