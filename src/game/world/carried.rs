//! At the right of the map: the mutation that each player is carrying through this world.

use crate::game::career::Career;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::WorldId;
use crate::view::art::{Color, Label, Rect};
use crate::view::iso::{ghost_color, seat_name};
use crate::view::ui::{draw_badge, ranked_name, widgets};

/// Under the fossils.
const TOP: i32 = 37;
const HEIGHT: i32 = 28;

pub(super) fn draw_carried(ui: &Ui, career: &Career, world: WorldId, page: &mut Page<'_>) {
    let tuning = &career.content.tuning;
    let mut top = TOP;
    for seat in ui.devices.seats() {
        let Some(carried) = career.progress.carried(tuning, world, seat) else { continue };
        let Some(mutation) = tuning.mutation(carried.id) else { continue };
        let mut caption = ui.text.get("keep.carrying").to_owned();
        if ui.players() > 1 {
            caption = format!("{}  {caption}", seat_name(&ui.text, seat));
        }
        let caption = Label::small(&caption).color(Color::DIM);
        let name = ranked_name(&ui.text, mutation, carried.rank);
        let name = Label::small(&name).color(ghost_color(seat));
        let width = caption.width().max(name.width()) + 36;
        let rect = Rect::new(page.area.right - 4 - width, top, width, HEIGHT);
        widgets::plate(rect, 1.0, page.sprites);
        draw_badge(mutation, carried.rank, rect.corner().offset(15, 14), page.sprites);
        caption.draw(rect.corner().offset(31, 12), page.sprites);
        name.draw(rect.corner().offset(31, 23), page.sprites);
        top += HEIGHT + 2;
    }
}
