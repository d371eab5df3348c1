//! A row of buttons.

use crate::game::input::Button;
use crate::game::screen::Page;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::widgets::{self, LINE};

/// Side by side along the foot of the room. A click on one presses it.
pub(crate) fn draw_buttons(buttons: &[(Button, String)], room: Rect, page: &mut Page<'_>) {
    let width = room.width() / buttons.len().max(1) as i32;
    for (index, (button, words)) in (0..).zip(buttons) {
        let rect =
            Rect::new(room.left + index * width + 2, room.bottom - LINE, width - 4, LINE + 3);
        widgets::tile(rect, None, page.sprites);
        let label = Label::small(words).color(Color::CREAM).within(width - 8).centred();
        label.draw(Pixel::new(rect.centre().x, rect.top + 12), page.sprites);
        page.button(rect, *button);
    }
}
