//! Which sheet shows a monster doing something.

use crate::files::sheets::names::{self, prefix};
use crate::platform::jobs;
use crate::rules::content::{Art, Build, ContestKind, Form, Species};
use crate::rules::sim::{Seat, Setup};
use crate::view::art::{Sheet, decode, sheet_for};

/// How many times as large as a ghost each form is drawn.
pub(crate) fn stature(form: Form) -> f32 {
    [1.0, 1.9, 3.1][form as usize]
}

/// The pixels above the ground at which a flier's feet are.
pub(crate) fn cruising_height(form: Form) -> f32 {
    52.0 * stature(form).sqrt()
}

/// A look, and the name of any sprites of a pack's that lie over it.
#[derive(Clone, Copy)]
pub(crate) struct Costume<'a>(Build, Option<&'a str>);

impl From<Build> for Costume<'_> {
    fn from(build: Build) -> Self {
        Self(build, None)
    }
}

impl<'a> From<&'a Species> for Costume<'a> {
    fn from(species: &'a Species) -> Self {
        Self(species.look, species.sprites.as_deref())
    }
}

/// A pterosaur never walks, and only it flies. Only a triceratops charges.
pub(crate) fn figure<'a>(costume: impl Into<Costume<'a>>, form: Form, act: &str) -> Sheet {
    let Costume(build, sprites) = costume.into();
    let (stem, twin) = act.split_at(act.find('-').unwrap_or(act.len()));
    let stem = match (build, stem) {
        (Build::Ptero, "walk" | "charge") => "fly",
        (Build::Ptero, _) | (Build::Trike, "charge") => stem,
        (_, "fly" | "charge") => "walk",
        (_, "dive") => "smash",
        _ => stem,
    };
    sheet_for(&names::of_act(build, sprites, form, &format!("{stem}{twin}")))
}

pub(crate) fn likeness(species: &Species) -> Sheet {
    sheet_for(&names::of_portrait(species))
}

/// What every level needs: all but the styles, the monsters and the bosses, which would fill most of the memory.
pub(crate) fn decode_shared() {
    let folders = ["giant/", "titan/", "trike/", "ptero/", "anky/", "boss/"];
    let styles = Art::ALL.map(Art::name);
    decode(|name| !folders.iter().chain(&styles).any(|start| name.starts_with(start)));
}

/// The same, and every style.
pub fn decode_scenery() {
    decode_shared();
    decode(|name| Art::ALL.iter().any(|art| name.starts_with(art.name())));
}

/// Starts to decode a style's sheets, in the background.
pub(crate) fn decode_style(art: Art) {
    jobs::spawn(move || decode(|name| name.starts_with(art.name())));
}

/// Starts to decode the forms that these seats can take, and the boss, in the background.
pub(crate) fn decode_figures(setup: &Setup, players: usize) {
    let growths = match setup.mission.contest.as_ref().map(|it| it.kind) {
        Some(ContestKind::Feast | ContestKind::Hunt) => Form::GROWN.len(),
        _ => setup.mission.growth.len(),
    };
    let forms = [Form::Ghost].into_iter().chain(Form::GROWN).take(1 + growths);
    let boss = setup.goal().terms().target.and_then(|id| names::of_boss(setup.tuning.enemy(id)));
    let prefixes: Vec<_> = forms
        .flat_map(|form| {
            Seat::first(players).map(move |seat| prefix(setup.monster(seat).species.look, form))
        })
        .chain(boss)
        .collect();
    jobs::spawn(move || prefixes.iter().for_each(|prefix| decode(|name| name.starts_with(prefix))));
}

#[test]
fn every_monster_has_every_act_in_every_form_and_faces_all_ways() {
    for build in [Build::Rex, Build::Trike, Build::Ptero, Build::Anky] {
        for act in ["idle", "walk", "fly", "dive", "charge", "smash", "roar", "phase"] {
            let [ghost, giant, titan] =
                [Form::Ghost, Form::Giant, Form::Titan].map(|form| figure(build, form, act));
            assert!(
                ghost.frame_width() < giant.frame_width()
                    && giant.frame_width() < titan.frame_width()
            );
            assert_eq!(
                figure(build, Form::Ghost, &format!("{act}-bones")).columns(),
                ghost.columns()
            );
        }
    }
    let [left, right] =
        [3, 7].map(|facing| figure(Build::Trike, Form::Ghost, "walk").facing(0.0, facing).bounds);
    assert_eq!((left.left, left.right, left.top), (-right.right, -right.left, right.top));
}
