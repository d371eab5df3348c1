//! What a press and a drag on the map do, with the tool that is in hand and whatever has been picked up.

use super::command::{Command, Verb};
use super::palette::Palette;
use super::surface::Hold;
use crate::rules::content::city::Drawing;
use crate::rules::drafting::{Cutting, Ink, Part, Selection, Stroke, Tool};
use crate::rules::units::{Lot, Tile};

#[derive(Default)]
pub(super) struct Hands {
    pub palette: Palette,
    pub selection: Option<Selection>,
    pub clipboard: Option<Cutting>,
    /// It follows the cursor, and each press lays it down.
    pub carried: Option<Cutting>,
    gesture: Option<Gesture>,
}

enum Gesture {
    Stroke(Stroke),
    /// Each with the tile that it began on.
    Boxing(Tile),
    Moving(Selection, Tile),
    Area(Tile),
    Laying,
    Eyedropping,
}

impl Hands {
    /// `wants_area` overrules the tool.
    pub(super) fn press(&mut self, drawing: &Drawing, at: Tile, wants_area: bool) -> Hold {
        let Palette { tool, size, ink, .. } = self.palette;
        let under = Selection::at(drawing, at);
        // Any building would otherwise be dragged off by whoever starts a box on it.
        let is_a_marker = matches!(under.part, Part::Enemy | Part::Start);
        let held = self.selection.filter(|it| it.contains(at)).or(is_a_marker.then_some(under));
        let (gesture, hold) = match tool {
            _ if wants_area => (Gesture::Area(at), Hold::UntilPressed),
            _ if self.carried.is_some() => (Gesture::Laying, Hold::Tap),
            Tool::Eyedropper => (Gesture::Eyedropping, Hold::Tap),
            Tool::Select => {
                (held.map_or(Gesture::Boxing(at), |it| Gesture::Moving(it, at)), Hold::UntilPressed)
            }
            _ if ink == Ink::Area => (Gesture::Area(at), Hold::UntilPressed),
            _ => {
                let hold = match (ink.spreads(), tool) {
                    (true, Tool::Brush) => Hold::WhileDown,
                    (true, Tool::Line | Tool::Box) => Hold::UntilPressed,
                    _ if ink == Ink::Railway => Hold::UntilPressed,
                    _ => Hold::Tap,
                };
                (Gesture::Stroke(Stroke::new(ink, tool, size, at)), hold)
            }
        };
        self.gesture = Some(gesture);
        hold
    }

    pub(super) fn drag_to(&mut self, at: Tile) {
        if let Some(Gesture::Stroke(stroke)) = &mut self.gesture {
            stroke.drag_to(at);
        }
    }

    pub(super) fn release(&mut self, base: &Drawing, at: Tile) -> Option<Command> {
        let changed = self.preview(base, at).filter(|it| it != base).map(Box::new);
        match self.gesture.take()? {
            Gesture::Stroke(_) | Gesture::Laying => return changed.map(Command::Paint),
            Gesture::Eyedropping => return Some(Command::Eyedrop),
            Gesture::Area(from) => {
                return Some(Command::Area(Selection::between([from, at]).corners));
            }
            Gesture::Boxing(from) | Gesture::Moving(_, from) if from == at => {
                self.selection = Some(Selection::at(base, at))
            }
            Gesture::Boxing(from) => self.selection = Some(Selection::between([from, at])),
            Gesture::Moving(selection, from) => {
                return Some(Command::Move(changed?, moved(selection, base, from, at).1));
            }
        }
        // Nothing has changed but what can be done next.
        Some(Command::Cancel)
    }

    pub(super) fn cancel(&mut self) {
        self.gesture = None;
    }

    /// The map as it would be after a release here, unless that would change nothing.
    pub(super) fn preview(&self, base: &Drawing, at: Tile) -> Option<Drawing> {
        match (&self.gesture, &self.carried) {
            (Some(Gesture::Stroke(stroke)), _) => Some(stroke.laid_on(base)),
            (&Some(Gesture::Moving(selection, from)), _) if from != at => {
                Some(moved(selection, base, from, at).0)
            }
            (None | Some(Gesture::Laying), Some(cutting)) => {
                Some(cutting.laid_on(base, cutting.corners_about(at, base.terrain.extent())[0]))
            }
            _ => None,
        }
    }

    /// The tiles that the cursor stands for.
    pub(super) fn reach(&self, base: &Drawing, at: Tile) -> [Tile; 2] {
        let Palette { tool, size, ink, .. } = self.palette;
        let side = match (&self.gesture, ink) {
            (&Some(Gesture::Boxing(from) | Gesture::Area(from)), _) => {
                return Selection::between([from, at]).corners;
            }
            (Some(Gesture::Stroke(stroke)), _) if ink.spreads() && tool == Tool::Box => {
                return stroke.corners();
            }
            _ if let Some(cutting) = &self.carried => {
                return cutting.corners_about(at, base.terrain.extent());
            }
            _ if matches!(tool, Tool::Select | Tool::Eyedropper) => 1,
            (_, Ink::Monument(site)) => site.side,
            _ if ink.spreads() && matches!(tool, Tool::Brush | Tool::Line) => size,
            _ => 1,
        };
        let lot = Lot::about(at, side);
        [lot.corner, lot.far_corner()]
    }

    /// Those that can be done now.
    pub(super) fn verbs(&self) -> Vec<Verb> {
        if self.carried.is_some() {
            return vec![Verb::Turn, Verb::Drop];
        }
        let mut verbs = match self.selection.map(|it| it.part) {
            None => Vec::new(),
            Some(Part::Start | Part::Centre) => vec![Verb::Cut],
            Some(Part::Everything | Part::Building) => {
                vec![Verb::Copy, Verb::Cut, Verb::Turn, Verb::Delete, Verb::Stamp]
            }
            Some(_) => vec![Verb::Copy, Verb::Cut, Verb::Turn, Verb::Delete],
        };
        verbs.extend(self.clipboard.is_some().then_some(Verb::Paste));
        verbs
    }
}

fn moved(selection: Selection, base: &Drawing, from: Tile, to: Tile) -> (Drawing, Selection) {
    let middle = selection.middle();
    selection.moved(base, Tile::new(middle.x + to.x - from.x, middle.y + to.y - from.y), 0)
}
