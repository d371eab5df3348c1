//! What mutations do to the body: each grows out of the monster's back, once for each rank.
//!
//! A growth is made of what the mutation's effects are, and takes root where the body's outline
//! is in this frame. So a pack's mutations and monsters need no more data or art.

use glam::Vec2;

use super::figure::stature;
use super::projection::project;
use crate::rules::content::{EffectKind, Matter, Mutation, Ranked};
use crate::rules::sim::{Game, Seat};
use crate::view::art::{Color, Frame, Paint, Pixel, Shape, Sprite, Subject, looks, sheet};

/// Where along the back each mutation grows, from -1 at the tail to 1 at the snout.
const PLACES: [f32; 6] = [-0.1, -0.55, 0.45, -0.32, 0.18, -0.8];
/// Each rank's growth: how far along from that place, and its size.
const RANKS: [(f32, f32); 3] = [(0.0, 1.0), (-0.13, 0.8), (0.13, 0.8)];
/// How much larger they all are for each rank past the first.
const SWELL: f32 = 0.15;
/// They are larger than life, to be seen past the body's own spines.
const BOLDNESS: f32 = 1.25;
const STEEL: Color = Color(0xc8_d4_e0);
const SPARK: Color = Color(0xff_e8_60);
const WATER: Color = Color(0x40_88_f8);

/// Adds them to a monster's sprites, the last of which is its body and stays the last.
pub(super) fn add_growths(
    parts: &mut Vec<Sprite>,
    game: &Game,
    seat: Seat,
    facing: Vec2,
    time: f32,
) {
    let Some(&body) = parts.last() else { return };
    let (frame, scale) = match body.shape {
        Shape::Frame(frame) => (frame, 1.0),
        Shape::Warped { frame, scale, .. } => (frame, scale[1]),
        _ => return,
    };
    let forward = project(facing).x.signum();
    let alpha = parts.iter().map(|part| part.alpha).max().unwrap_or(0);
    let size = BOLDNESS * scale * stature(game.state().forms[seat]).powf(0.85);
    let held = game.state().held_mutations[seat.index()].ranked();
    let mut growths = Vec::new();
    for (Ranked { id, rank }, place) in held.zip(PLACES) {
        let Some(mutation) = game.setup().tuning.mutation(id) else { continue };
        let size = size * (1.0 + SWELL * (rank - 1) as f32);
        for &(aside, share) in RANKS.iter().take(rank).rev() {
            let along = forward * (place + aside);
            let Some(root) = root(frame, along) else { continue };
            let [x, y] = [root.x, root.y].map(|it| (it as f32 * scale) as i32);
            let beat = (time * 10.0 + 20.0 * (1.0 + along)) as u32;
            let (look, paint, natural) = growth(mutation, beat);
            let size = size * share * natural;
            // A picture's anchor may be anywhere in it, and only its foot is to be hidden.
            let foot = look.bounds.bottom - look.bounds.height() / 5;
            let at = body.at.offset(x, y - (foot as f32 * size) as i32);
            let sprite = Sprite::new(look, at).painted(paint).warped([size; 2], 0.4 * along);
            let sprite = Sprite { alpha, ..sprite }.showing(Subject::Monster);
            growths.extend(sprite.outlined(Color::INK));
        }
    }
    parts.splice(..0, growths);
}

/// On the top of the body, from -1 at its left to 1 at its right.
fn root(body: Frame, along: f32) -> Option<Pixel> {
    let bounds = body.bounds;
    let x = bounds.centre().x + (along * bounds.width() as f32 / 2.0) as i32;
    let top = (bounds.top..bounds.bottom).find(|&y| body.pixel(x, y) >> 24 > 127)?;
    Some(Pixel::new(x, top))
}

/// With the scale at which it suits a ghost.
fn growth(mutation: &Mutation, beat: u32) -> (Frame, Paint, f32) {
    let own = |name: &str, scale: f32| (sheet(name).frame(beat, 0), Paint::Own, scale);
    let dyed = |name: &str, color: Color, scale: f32| {
        (sheet(name).frame(beat, 0), Paint::Dye(color, 170), scale)
    };
    match mutation.effects.first().map(|effect| (effect.of, effect.does)) {
        Some((Some(Matter::Fire), _) | (None, EffectKind::Blast)) => own("fx/fire", 1.1),
        Some((Some(Matter::Ice), _) | (None, EffectKind::Freeze)) => own("monument/frost", 0.7),
        Some((Some(Matter::Souls), _) | (None, EffectKind::Crowd)) => own("fx/soul", 1.4),
        Some((Some(Matter::Tank), _)) => dyed("tank/turret", STEEL, 0.8),
        Some((Some(Matter::Car), _)) => dyed("monument/wheel-rolling", STEEL, 0.17),
        Some((None, EffectKind::Lightning)) => dyed("monument/frost", SPARK, 0.7),
        Some((None, EffectKind::Flood)) => dyed("fx/fire", WATER, 1.1),
        Some((None, EffectKind::Whirl)) => own("monument/whirlwind", 0.22),
        Some((None, EffectKind::Sweep)) => own("monument/lamp", 0.45),
        Some((None, EffectKind::Launch)) => own("monument/rocket-flying", 0.14),
        // Many are of stone, so each takes the colour of its picture.
        _ => {
            let (color, _) = sheet("ui/mutation").frame(mutation.icon, 0).mean();
            (sheet("monument/frost").frame(0, 0), looks::ramp(color), 0.7)
        }
    }
}

#[test]
fn every_rank_shows_on_the_body_in_every_form() {
    use super::stage::Stage;
    use crate::rules::content::MutationId;
    use crate::rules::sim::Command;

    for growth in [vec![], vec![0], vec![0, 0]] {
        let counts = [0, 1, 2, 3].map(|rank| {
            let mut stage = Stage::new(&["M#"], |setup| {
                crate::testing::add_ranks(&mut setup.tuning);
                setup.mission.growth = growth.clone();
                setup.players[0].mutations = vec![MutationId(0); rank];
            });
            let (sprites, _) = stage.run(60, Command::default()).sprites();
            sprites.iter().filter(|sprite| sprite.subject == Subject::Monster).count()
        });
        assert!(counts.is_sorted_by(|fewer, more| fewer < more), "{counts:?} with {growth:?}");
    }
}
