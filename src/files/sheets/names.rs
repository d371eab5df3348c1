//! What the sheets of each enemy, monument, monster and style are called.
//!
//! A record's `look` or `art` names built-in sheets. Its `sprites` names a pack's own, each of
//! which has one of those as its *model*: what gives its grid, and stands in for it if it is missing.

use super::BUILT_IN;
use crate::files::bundle::spelling;
use crate::rules::content::{Art, Build, EnemyKind, Form, Look, Monument, Species, Style};

/// The ends of the names of an enemy's sheets.
const POSES: [&str; 3] = ["", "-warn", "-wreck"];
/// And those of a style's folders.
const STYLE_FOLDERS: [&str; 3] = ["", "-big", "-land"];

pub(crate) struct SheetName {
    pub own: Option<String>,
    pub model: String,
}

impl SheetName {
    fn new(sprites: Option<&str>, own: impl FnOnce(&str) -> String, model: String) -> Self {
        Self { own: sprites.map(|it| spelling::key(&own(it))), model }
    }
}

/// In one of the [`POSES`].
pub(crate) fn of_enemy(kind: &EnemyKind, pose: &str) -> SheetName {
    let model = match kind.look {
        Look::Tank if pose == "-wreck" => "tank/wreck".into(),
        Look::Tank => "tank/hull".into(),
        Look::Ghost => "monster/hurt-bones".into(),
        look => format!("enemy/{look:?}{pose}").to_lowercase(),
    };
    SheetName::new(kind.sprites.as_deref(), |own| format!("enemy/{own}{pose}"), model)
}

/// What the names of a solid boss's large sheets start with, if its look has them.
pub(crate) fn of_boss(kind: &EnemyKind) -> Option<String> {
    let start = format!("boss/{:?}-", kind.look).to_lowercase();
    (kind.solid && BUILT_IN.contains_key(&format!("{start}0"))).then_some(start)
}

pub(crate) fn of_monument(monument: &Monument) -> SheetName {
    let model = format!("monument/{}", <&str>::from(monument.look));
    SheetName::new(monument.sprites.as_deref(), |own| format!("monument/{own}"), model)
}

/// What the names of a form's built-in sheets start with.
pub(crate) fn prefix(build: Build, form: Form) -> String {
    match (build, form) {
        (Build::Rex, Form::Ghost) => "monster/".into(),
        (Build::Rex, _) => format!("{}/", form.name()),
        _ => format!("{}/{}-", <&str>::from(build), form.name()),
    }
}

pub(crate) fn of_act(build: Build, sprites: Option<&str>, form: Form, act: &str) -> SheetName {
    SheetName::new(sprites, |own| format!("{own}/{}-{act}", form.name()), prefix(build, form) + act)
}

pub(crate) fn of_portrait(species: &Species) -> SheetName {
    let folder = if species.look == Build::Rex { "monster" } else { species.look.into() };
    let own = |own: &str| format!("{own}/portrait");
    SheetName::new(species.sprites.as_deref(), own, format!("{folder}/portrait"))
}

/// `rest` is all that follows the style's name, as in `-big/tower`.
pub(crate) fn of_scenery(art: Art, sprites: Option<&str>, rest: &str) -> SheetName {
    SheetName::new(sprites, |own| format!("{own}{rest}"), format!("{}{rest}", art.name()))
}

pub(crate) fn all_of_enemy(kind: &EnemyKind) -> Vec<SheetName> {
    POSES.map(|pose| of_enemy(kind, pose)).into()
}

pub(crate) fn all_of_species(species: &Species) -> Vec<SheetName> {
    let mut names = vec![of_portrait(species)];
    for form in [Form::Ghost, Form::Giant, Form::Titan] {
        let acts = after(prefix(species.look, form)).filter(|&act| act != "portrait");
        names.extend(acts.map(|act| of_act(species.look, species.sprites.as_deref(), form, act)));
    }
    names
}

pub(crate) fn all_of_style(style: &Style) -> Vec<SheetName> {
    let in_folder = |folder: &'static str| {
        after(format!("{}{folder}/", style.art.name())).map(move |name| {
            of_scenery(style.art, style.sprites.as_deref(), &format!("{folder}/{name}"))
        })
    };
    STYLE_FOLDERS.into_iter().flat_map(in_folder).collect()
}

/// The rest of each built-in name that starts so.
fn after(start: String) -> impl Iterator<Item = &'static str> {
    BUILT_IN.keys().filter_map(move |name| name.strip_prefix(&start))
}
