//! A short menu whose rows open a text field in its place.

use super::Menu;
use crate::game::screen::Page;
use crate::game::text_field::TextField;
use crate::game::ui::Ui;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::widgets::{self, LINE};
use crate::view::ui::{Paragraph, draw_skyline};

impl<C: Clone> Menu<C> {
    /// Under it is any complaint, or else the row's help. Gives the room that is left, which has a line to spare at its foot.
    pub(crate) fn draw_or_field(
        &self,
        ui: &Ui,
        heading: &str,
        field: Option<&TextField>,
        complaint: Option<&str>,
        page: &mut Page<'_>,
    ) -> Rect {
        let devices = &ui.devices;
        draw_skyline(page.area, page.age, page.sprites);
        let top = field.map_or(self.len() as i32 * LINE, |it| {
            it.height(devices) + TextField::grid_height(devices)
        });
        let mut room = page.dialog(
            [TextField::WIDTH, top + 4 * LINE + 4],
            Label::large(heading).color(Color::MINT),
        );
        if let Some(field) = field {
            room = field.draw(devices, room, page);
        } else {
            self.draw_list(Pixel::new(room.centre().x, room.top + 10), page);
            room.top += top;
        }
        let (words, color) =
            complaint.map_or((self.help(), Color::CREAM), |it| (it, widgets::SORRY));
        Paragraph::new(words, room.width(), 3).draw(
            Pixel::new(room.centre().x, room.top + 13),
            color,
            page.sprites,
        );
        page.captions.push((words.to_owned(), room));
        room
    }
}
