//! The mutations: those that have been found, how the fusions are made, and the heirlooms.

use crate::game::career::Career;
use crate::game::input::{Button, Input, Spot, stepped};
use crate::game::route::Go;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{Direction, Mutation, MutationId, say};
use crate::view::art::{Color, Label, Paint, Pixel, Rect};
use crate::view::audio::SoundEffect;
use crate::view::ui::{Paragraph, widgets};

const ACROSS: usize = 8;
const PER_PAGE: usize = 4 * ACROSS;
const PITCH: i32 = 34;
const UNFOUND: Paint = Paint::Wash(Color(0x3c_34_68), u8::MAX);

#[derive(Default)]
pub(super) struct MutationChapter {
    cursor: usize,
}

impl MutationChapter {
    pub(super) fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input) -> Option<Go> {
        let step = match input.direction() {
            Some(Direction::Up) => -(ACROSS as i32),
            Some(Direction::Down) => ACROSS as i32,
            _ => input.turn(),
        };
        let count = career.content.tuning.mutations.len().max(1);
        let next = input.pointed.unwrap_or(stepped(self.cursor, step, count));
        ui.move_cursor(&mut self.cursor, next);
        if let Some(mutation) = career.content.tuning.mutations.get(self.cursor)
            && input.confirms()
            && (career.progress.owns_every_upgrade(&career.content)
                || career.progress.heirlooms.contains(&mutation.id))
        {
            let has_traded = career.progress.trade_heirloom(&career.content, mutation.id);
            ui.sound(if has_traded { SoundEffect::Purchase } else { SoundEffect::Denied });
            career.save_progress(ui);
            return None;
        }
        (input.backs() || input.confirms()).then_some(Go::Back)
    }

    /// Returns the room under its heading.
    pub(super) fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) -> Rect {
        let text = &ui.text;
        let all = &career.content.tuning.mutations;
        let is_found = |it: &Mutation| career.progress.found.contains(&it.id);
        let found = all.iter().filter(|it| is_found(it)).count();
        let heading = say!(text, "book.heading", found = found, total = all.len());
        let size = [ACROSS as i32 * PITCH + 44, 4 * PITCH + 72];
        let room = page.dialog(size, Label::large(&heading).color(Color::MINT));
        let heirlooms = career.progress.heirlooms(&career.content);
        let shown = all.iter().enumerate().skip(self.cursor / PER_PAGE * PER_PAGE).take(PER_PAGE);
        for (index, mutation) in shown {
            let [column, row] =
                [index % ACROSS, index % PER_PAGE / ACROSS].map(|it| it as i32 * PITCH);
            let rect = Rect::new(room.left + 10 + column, room.top + row, PITCH - 4, PITCH - 4);
            let paint = if is_found(mutation) { Paint::Own } else { UNFOUND };
            widgets::tile(rect, (index == self.cursor).then_some(Color::GOLD), page.sprites);
            page.sprites.push(widgets::mutation_icon(mutation.icon, rect.centre()).painted(paint));
            if heirlooms.contains(&mutation.id) {
                page.sprites.push(widgets::fossil(Pixel::new(rect.right - 3, rect.bottom - 3)));
            }
            page.spots.push(Spot::choice(rect, index));
        }
        let Some(mutation) = all.get(self.cursor) else { return room };
        let name = |id: MutationId| {
            let found = career.content.tuning.mutation(id).filter(|it| is_found(it));
            found.map_or(text.get("book.unknown"), |it| &it.name)
        };
        let (title, color) = match mutation.fuses {
            Some([first, second]) => {
                let [first, second, fusion] = [first, second, mutation.id].map(name);
                let recipe =
                    say!(text, "book.fusion", first = first, second = second, fusion = fusion);
                (recipe, Color::GOLD)
            }
            None => (name(mutation.id).to_owned(), Color::MINT),
        };
        let below = Pixel::new(room.centre().x, room.top + 4 * PITCH + 12);
        widgets::line(&title, color, below, room.width() + 12, page.sprites);
        let about = if is_found(mutation) { &mutation.text } else { text.get("book.missing") };
        let about = Paragraph::new(about, room.width(), 3);
        about.draw(below.offset(0, 16), Color::CREAM, page.sprites);
        let offer = offer(ui, career, mutation.id);
        let offer = Label::small(&offer).color(Color::GOLD).centred().within(room.width() + 12);
        offer.draw(Pixel::new(below.x, room.bottom), page.sprites);
        room
    }
}

/// What fossils can do for this mutation.
fn offer(ui: &Ui, career: &Career, id: MutationId) -> String {
    let Career { content, progress, .. } = career;
    let text = &ui.text;
    let price = progress.heirloom_price(content);
    let fossils = widgets::fossils(text, price);
    if progress.heirlooms(content).contains(&id) {
        ui.prompt(Button::Confirm, text.get("heirloom.sell"))
    } else if !progress.owns_every_upgrade(content) {
        say!(text, "heirloom.locked")
    } else if !progress.may_inherit(content, id) {
        String::new()
    } else if price <= progress.fossils(content) {
        ui.prompt(Button::Confirm, &say!(text, "heirloom.buy", fossils = fossils))
    } else {
        say!(text, "heirloom.tooDear", fossils = fossils, count = progress.fossils(content))
    }
}
