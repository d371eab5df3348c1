//! The Map page: the tool, and the inks to load it with.

use strum::VariantArray;

use super::command::{Choice, Command, Group, Row, Verb, next_to};
use super::form::Form;
use crate::game::workshop::Workshop;
use crate::rules::content::city::{District, Terrain};
use crate::rules::content::{Movement, Special, Text, Tuning};
use crate::rules::drafting::{Ink, Tool};
use crate::rules::units::Lot;
use crate::view::art::Color;

const GROUNDS: [Terrain; 7] = [
    Terrain::Road,
    Terrain::Water,
    Terrain::Park,
    Terrain::Plaza,
    Terrain::Field,
    Terrain::Yard,
    Terrain::Pier,
];
pub(super) const AREA: Color = Color(0xff_9c_e0);

pub(super) struct Palette {
    pub tool: Tool,
    pub size: i32,
    pub group: Group,
    pub ink: Ink,
}

impl Default for Palette {
    fn default() -> Self {
        Self { tool: Tool::Line, size: 1, group: Group::Ground, ink: Ink::Ground(Terrain::Road) }
    }
}

pub(super) fn inks(group: Group, workshop: &Workshop) -> Vec<Ink> {
    match group {
        Group::Ground => GROUNDS.map(Ink::Ground).into_iter().chain([Ink::Railway]).collect(),
        Group::Buildings => {
            let kinds = Terrain::ALL
                .into_iter()
                .filter(|it| it.is_built() && it.special() != Some(Special::Monument));
            [Ink::Town].into_iter().chain(kinds.map(Ink::Building)).collect()
        }
        Group::Districts => {
            let (none, real) = District::ALL.split_at(1);
            real.iter().chain(none).map(|&it| Ink::District(it)).collect()
        }
        Group::Monuments => {
            workshop.tuning.monuments.iter().map(|it| Ink::Monument(it.footprint())).collect()
        }
        Group::Enemies => {
            let kinds = workshop.enemies().into_iter().filter(|kind| kind.moves != Movement::Flees);
            kinds.map(|kind| Ink::Enemy(kind.id)).collect()
        }
        Group::Marks => vec![Ink::Start, Ink::Area, Ink::Centre, Ink::Eraser],
    }
}

pub(super) fn color_of(ink: Ink) -> Color {
    match ink {
        Ink::Ground(terrain) | Ink::Building(terrain) => Color::from_channels(terrain.color().0),
        Ink::Railway => color_of(Ink::Ground(Terrain::Rail)),
        Ink::District(district) => Color::from_channels(district.color().0),
        Ink::Town => Color::AMBER,
        Ink::Monument(_) | Ink::Centre => Color::GOLD,
        Ink::Enemy(_) => Color::DANGER,
        Ink::Start => Color::MINT,
        Ink::Area => AREA,
        Ink::Eraser => Color::WHITE,
    }
}

/// Its name, and the key of its help.
fn describe(ink: Ink, tuning: &Tuning, text: &Text) -> (String, &'static str) {
    let own = |name: &str, help: &'static str| (text.get(name).to_owned(), help);
    match ink {
        Ink::Ground(terrain) => (terrain.name(), "ink.ground.about"),
        Ink::Building(terrain) => (terrain.name(), "ink.building.about"),
        Ink::District(district) => (district.name().into(), "ink.district.about"),
        Ink::Monument(site) => (
            tuning.monument(site.id).map(|it| it.name.clone()).unwrap_or_default(),
            "ink.monument.about",
        ),
        Ink::Enemy(id) => (tuning.enemy(id).name.clone(), "ink.enemy.about"),
        Ink::Town => own("ink.town", "ink.town.about"),
        Ink::Start => own("ink.start", "ink.start.about"),
        Ink::Centre => own("ink.centre", "ink.centre.about"),
        Ink::Railway => own("ink.railway", "ink.railway.about"),
        Ink::Area => own("ink.area", "ink.area.about"),
        Ink::Eraser => own("ink.eraser", "ink.eraser.about"),
    }
}

impl Palette {
    /// With the group that shows it, and a tool that paints.
    pub(super) fn load(&mut self, ink: Ink, workshop: &Workshop) {
        self.ink = ink;
        self.group = Group::VARIANTS
            .iter()
            .copied()
            .find(|&it| inks(it, workshop).contains(&ink))
            .unwrap_or(self.group);
        if matches!(self.tool, Tool::Select | Tool::Eyedropper) {
            self.tool = Tool::Brush;
        }
    }

    /// The `verbs` are those that can be done now.
    pub(super) fn rows(&self, is_flat: bool, zoom: f32, verbs: &[Verb], form: &Form) -> Vec<Row> {
        let text = form.text;
        let tuning = &form.workshop.tuning;
        let tool: &str = self.tool.into();
        let group: &str = self.group.into();
        let mut rows = vec![
            form.setting("editor.tool", text.get(&format!("tool.{tool}")))
                .turning(|by| next_to(Tool::VARIANTS, &self.tool, by).map(Command::Tool)),
            form.setting("editor.size", self.size.to_string())
                .turning(|by| Some(Command::Size((self.size + by).clamp(1, Lot::WIDEST)))),
            form.setting("editor.flat", form.yes_or_no(is_flat)).turning(|_| Some(Command::Flat)),
            form.setting("panel.zoom", format!("{zoom}×")).turning(|by| Some(Command::Zoom(by))),
            form.setting("editor.group", text.get(&format!("inks.{group}")))
                .turning(|by| next_to(Group::VARIANTS, &self.group, by).map(Command::Group)),
        ];
        rows.extend(inks(self.group, form.workshop).into_iter().map(|ink| {
            let (name, help) = describe(ink, tuning, text);
            let row = Row { swatch: Some(color_of(ink)), ..Row::new(name, "") };
            row.lit_if(ink == self.ink).helped(text.get(help)).confirming(Command::Ink(ink))
        }));
        rows.push(form.action("editor.stamps", Command::Choose(Choice::Stamp)));
        rows.extend(
            verbs.iter().map(|&verb| {
                form.action(&format!("verb.{}", <&str>::from(verb)), Command::Do(verb))
            }),
        );
        rows
    }
}
