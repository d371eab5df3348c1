//! The buttons round and over the surface. One list of them serves the picture and the mouse alike.

use strum::VariantArray;

use super::command::{ChartTool, Choice, Command, Group, Tab};
use super::map_view::COVERED;
use super::state::EditorState;
use crate::game::screen::Page;
use crate::rules::content::{Text, say};
use crate::rules::drafting::Tool;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::widgets;

pub(super) const BAR: i32 = 16;
pub(super) const CHIP: i32 = 14;
/// The spots of the controls count from here, past any row's.
const FIRST_SPOT: usize = 1 << 30;

pub(super) struct Control {
    pub rect: Rect,
    pub name: String,
    pub help: String,
    pub command: Command,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// In the bar: whether it is open, and whether it can be done.
    Tab(bool),
    Action(bool),
    /// A small plate over the surface, which is lit if it is in use.
    Chip(bool),
    /// The same, for something to do.
    Deed,
    /// Something else draws it.
    Unseen,
}

impl Control {
    /// With the catalogue's name and help, and no place yet.
    pub(super) fn new(text: &Text, key: &str, command: Command, look: Look) -> Self {
        let help = text.find(&format!("{key}.help")).unwrap_or_default().to_owned();
        Self { rect: Rect::new(0, 0, 0, 0), name: say!(text, key), help, command, look }
    }

    pub(super) fn name_width(&self) -> i32 {
        Label::small(&self.name).width() + 9
    }

    pub(super) fn at(self, corner: Pixel) -> Self {
        Self { rect: Rect::new(corner.x, corner.y, self.name_width(), CHIP), ..self }
    }
}

pub(super) fn pointed_at(controls: Vec<Control>, spot: Option<usize>) -> Option<Control> {
    controls.into_iter().nth(spot?.checked_sub(FIRST_SPOT)?)
}

pub(super) fn bar(state: &EditorState, text: &Text, area: Rect) -> Vec<Control> {
    let draft = &state.workshop.draft;
    let tabs = Tab::VARIANTS.iter().map(|&tab| {
        Control::new(
            text,
            &format!("tab.{}", <&str>::from(tab)),
            Command::Tab(tab),
            Look::Tab(tab == state.tab),
        )
    });
    let actions = [
        ("editor.addLevel", Command::Choose(Choice::Type(None)), true),
        ("editor.undo", Command::Undo, draft.can_undo()),
        ("editor.redo", Command::Redo, draft.can_redo()),
        ("editor.bots", Command::Bots, true),
        ("editor.play", Command::Play, true),
        ("editor.save", Command::Save, !draft.is_saved()),
    ];
    let actions =
        actions.map(|(key, command, can)| Control::new(text, key, command, Look::Action(can)));
    let mut controls: Vec<Control> = tabs.chain(actions).collect();
    let count = controls.len() as i32;
    let width = ((area.width() - 6) / count).min(44);
    for (index, control) in (0..).zip(&mut controls) {
        let is_tab = matches!(control.look, Look::Tab(_));
        let left = if is_tab { index * width } else { area.right - (count - index) * width };
        control.rect = Rect::new(left, area.top, width, BAR);
    }
    controls
}

/// In rows along the top of the surface.
pub(super) fn toolbar(state: &EditorState, text: &Text, area: Rect) -> Vec<Control> {
    let mut controls = Vec::new();
    let mut corner = Pixel::new(0, area.top + BAR + 1 - CHIP);
    for strip in strips(state, text).into_iter().filter(|it| !it.is_empty()) {
        corner.x = area.right;
        for control in strip {
            let mut control = control.at(corner);
            if control.rect.right > area.right {
                corner = Pixel::new(COVERED + 3, corner.y + CHIP + 1);
                control = control.at(corner);
            }
            corner.x = control.rect.right + 1;
            controls.push(control);
        }
    }
    controls
}

fn strips(state: &EditorState, text: &Text) -> Vec<Vec<Control>> {
    let chip = |section: &str, name: &str, command: Command, look: Look| {
        Control::new(text, &format!("{section}.{name}"), command, look)
    };
    let hands = &state.map_view.hands;
    let is_painting = hands.carried.is_none();
    match state.tab {
        Tab::World => {
            let tool = |&it: &ChartTool| {
                chip("chart", it.into(), Command::ChartTool(it), Look::Chip(it == state.chart.tool))
            };
            vec![ChartTool::VARIANTS.iter().map(tool).collect()]
        }
        Tab::Map => {
            let tool = |&it: &Tool| {
                chip(
                    "tool",
                    it.into(),
                    Command::Tool(it),
                    Look::Chip(is_painting && it == hands.palette.tool),
                )
            };
            let verbs = hands
                .verbs()
                .into_iter()
                .map(|it| chip("verb", it.into(), Command::Do(it), Look::Deed));
            let group = |&it: &Group| {
                let has_pictures = matches!(it, Group::Monuments | Group::Enemies);
                let command = if has_pictures {
                    Command::Choose(Choice::Ink(it))
                } else {
                    Command::Group(it)
                };
                chip(
                    "inks",
                    it.into(),
                    command,
                    Look::Chip(is_painting && it == hands.palette.group),
                )
            };
            let stamps = Control::new(
                text,
                "editor.stamps",
                Command::Choose(Choice::Stamp),
                Look::Chip(!is_painting),
            );
            vec![
                Tool::VARIANTS.iter().map(tool).chain(verbs).collect(),
                Group::VARIANTS.iter().map(group).chain([stamps]).collect(),
            ]
        }
        _ => Vec::new(),
    }
}

pub(super) fn draw(controls: &[Control], pointed: Option<usize>, page: &mut Page<'_>) {
    for (spot, Control { rect, name, look, .. }) in (FIRST_SPOT..).zip(controls) {
        page.choice(*rect, spot, name);
        match look {
            Look::Unseen => continue,
            Look::Tab(true) => page.sprites.push(Sprite::block(*rect, Color::PANEL)),
            Look::Tab(false) | Look::Action(_) => {}
            Look::Chip(true) => page.sprites.extend([
                Sprite::block(*rect, Color::MINT),
                Sprite::block(rect.grown(-1), Color::INK),
            ]),
            Look::Chip(false) => widgets::plate(*rect, 1.1, page.sprites),
            Look::Deed => page.sprites.extend([
                Sprite::block(*rect, Color::INK),
                Sprite::block(rect.grown(-1), Color::PANEL),
            ]),
        }
        let color = match look {
            _ if pointed == Some(spot) => Color::GOLD,
            Look::Tab(true) | Look::Chip(true) => Color::MINT,
            Look::Action(true) | Look::Deed => Color::AMBER,
            Look::Action(false) => Color::PANEL.mix(Color::DIM, 110),
            _ => Color::CREAM,
        };
        widgets::line(
            name,
            color,
            Pixel::new(rect.centre().x, rect.bottom - 4),
            rect.width() - 2,
            page.sprites,
        );
    }
}
