//! Changing the map, and what is in hand for that.

use crate::files::draft::Address;
use crate::files::save::StampBox;
use crate::game::career::Career;
use crate::game::editor::command::{Choice, Command, Question, Verb};
use crate::game::editor::state::EditorState;
use crate::game::ui::Ui;
use crate::rules::content::city::{Area, Drawing};
use crate::rules::content::say;
use crate::rules::drafting::Ink;
use crate::rules::units::Tile;

impl EditorState {
    pub(super) fn paint(&mut self, drawing: Drawing, ui: &Ui) {
        let was_generated = self.workshop.value(&Address::level(self.level).key("map")).is_null();
        if let Some(file) = self.workshop.draw(self.level, drawing) {
            self.news = say!(
                ui.text,
                if was_generated { "editor.mapped" } else { "editor.mapCopied" },
                file = file
            );
        }
    }

    pub(super) fn load_ink(&mut self, ink: Ink) {
        let hands = &mut self.map_view.hands;
        hands.palette.load(ink, &self.workshop);
        hands.carried = None;
        hands.selection = None;
    }

    pub(super) fn eyedrop(&mut self) -> Option<()> {
        let drawing = self.map_view.drawing.as_ref()?;
        let at = self.map_view.cursor;
        let mut monuments = drawing.layout.iter().flat_map(|layout| &layout.monuments);
        let monument = monuments
            .find(|(lot, _)| lot.contains(at))
            .and_then(|&(_, id)| self.workshop.tuning.monument(id));
        let (ink, side) = Ink::found_at(drawing, at);
        let ink = monument.map_or(ink, |it| Ink::Monument(it.footprint()));
        if let Ink::Building(_) = ink {
            self.map_view.hands.palette.size = side;
        }
        self.load_ink(ink);
        Some(())
    }

    /// Gives what must follow, if anything must.
    pub(super) fn act(&mut self, verb: Verb) -> Option<Command> {
        let hands = &mut self.map_view.hands;
        let base = self.map_view.drawing.as_ref()?;
        match verb {
            _ if !hands.verbs().contains(&verb) && verb != Verb::Drop => {}
            Verb::Drop => {
                hands.carried = None;
                hands.selection = None;
                self.area_for = None;
            }
            Verb::Paste => {
                hands.carried = hands.clipboard.clone();
                hands.selection = None;
            }
            Verb::Turn if let Some(cutting) = &mut hands.carried => *cutting = cutting.turned(),
            Verb::Turn => {
                let selection = hands.selection?;
                let (drawing, place) = selection.moved(base, selection.middle(), 1);
                return Some(Command::Move(drawing.into(), place));
            }
            Verb::Copy => hands.clipboard = Some(hands.selection?.copy(base).without_start()),
            Verb::Cut | Verb::Delete => {
                let selection = hands.selection.take()?;
                if verb == Verb::Cut {
                    hands.clipboard = Some(selection.copy(base).without_start());
                }
                return Some(selection.deleted_from(base))
                    .filter(|it| it != base)
                    .map(|it| Command::Paint(it.into()));
            }
            Verb::Stamp => return Some(Command::Ask(Question::Stamp)),
        }
        None
    }

    /// One that an event has asked for is named at once, and given to that event.
    pub(super) fn name_area(&mut self, [first, last]: [Tile; 2], ui: &Ui) -> Option<Command> {
        let Some(field) = self.area_for.take() else {
            return Some(Command::Ask(Question::Area([first, last])));
        };
        let mut drawing = self.map_view.drawing.clone()?;
        let name = drawing.names.unused(ui.text.get("editor.newArea"));
        drawing.names.areas.push(Area { name: name.clone(), first, last });
        self.workshop.as_one_step(|workshop| {
            workshop.draw(self.level, drawing);
            workshop.apply(&[(field, Some(name.into()))]);
        });
        None
    }

    pub(super) fn show_stamps(&mut self, ui: &mut Ui, career: &Career) {
        let files = stamps(career).map(|it| it.list()).unwrap_or_default();
        let own = files
            .into_iter()
            .filter_map(|it| it.map_err(|cause| ui.not_loaded(cause)).ok())
            .collect();
        self.inspector.gallery = Some(self.form(&ui.text).gallery(&Choice::Stamp, own));
    }

    pub(super) fn keep_stamp(&mut self, name: &str, ui: &mut Ui, career: &Career) -> Option<()> {
        let cutting =
            self.map_view.hands.selection?.copy(self.map_view.drawing.as_ref()?).without_start();
        match stamps(career).map(|it| it.add(name, &cutting)) {
            Some(Ok(())) => self.news = say!(ui.text, "editor.stampKept", name = name),
            Some(Err(error)) => ui.not_saved(error),
            None => ui.not_saved(say!(ui.text, "notice.noProfile")),
        }
        Some(())
    }
}

pub(super) fn stamps(career: &Career) -> Option<StampBox> {
    Some(career.whole_profile()?.stamps())
}
