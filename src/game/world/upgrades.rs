//! The upgrade menu: a column for each branch. Confirm buys, or sells back at the full price.

use crate::game::career::Career;
use crate::game::input::{Button, Input, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::{Content, Direction, Text, Upgrade, say};
use crate::view::art::{Align, Color, Label, Paint, Pixel, Rect, Sprite, sheet};
use crate::view::audio::SoundEffect;
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::{self, Icon};

/// The branches and the upgrades of each that are seen at once. Any more scroll.
const SHOWN: [usize; 2] = [3, 4];
/// Pixels from one upgrade's slot to the next, across and down, and the gap that is left.
const PITCH: [i32; 2] = [140, 33];
const GAP: i32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Availability {
    Owned,
    Affordable,
    TooDear,
    /// The upgrade that it needs is not owned.
    Locked,
}

#[derive(Default)]
pub(crate) struct Upgrades {
    branch: usize,
    row: usize,
    /// The first branch and row in view.
    scroll: [usize; 2],
    /// The age at which the upgrade under the cursor was bought.
    bought: Option<f32>,
}

/// In order of their lowest ids, and each in order of id.
fn branches(content: &Content) -> Vec<Vec<&Upgrade>> {
    let mut branches: Vec<Vec<&Upgrade>> = Vec::new();
    for upgrade in content.upgrades.values() {
        match branches.iter_mut().find(|branch| branch[0].branch == upgrade.branch) {
            Some(branch) => branch.push(upgrade),
            None => branches.push(vec![upgrade]),
        }
    }
    branches
}

fn availability(career: &Career, upgrade: &Upgrade) -> Availability {
    if career.progress.owns(upgrade.id) {
        Availability::Owned
    } else if career.progress.can_buy(&career.content, upgrade.id) {
        Availability::Affordable
    } else if upgrade.needs.is_some_and(|needed| !career.progress.owns(needed)) {
        Availability::Locked
    } else {
        Availability::TooDear
    }
}

impl Upgrades {
    fn chosen<'a>(&self, content: &'a Content) -> Option<&'a Upgrade> {
        branches(content).get(self.branch)?.get(self.row).copied()
    }

    /// Round the ends.
    fn step(&mut self, content: &Content, key: Direction) {
        let branches = branches(content);
        let turned = |index: usize, count: usize, [back, on]: [Direction; 2]| {
            let step = usize::from(key == on) + usize::from(key == back) * (count - 1);
            (index.min(count - 1) + step) % count
        };
        if !branches.is_empty() {
            self.branch = turned(self.branch, branches.len(), [Direction::Left, Direction::Right]);
            let rows = branches[self.branch].len();
            self.row = turned(self.row, rows, [Direction::Up, Direction::Down]);
        }
        for (axis, cursor) in [self.branch, self.row].into_iter().enumerate() {
            self.scroll[axis] =
                self.scroll[axis].clamp(cursor.saturating_sub(SHOWN[axis] - 1), cursor);
        }
    }

    fn trade(&mut self, ui: &mut Ui, career: &mut Career, age: f32) {
        let Some(id) = self.chosen(&career.content).map(|upgrade| upgrade.id) else { return };
        if career.progress.owns(id) {
            career.progress.refund(&career.content, id);
            ui.sound(SoundEffect::Refund);
        } else if career.progress.buy(&career.content, id) {
            self.bought = Some(age);
            ui.sound(SoundEffect::Purchase);
        } else {
            return ui.sound(SoundEffect::Denied);
        }
        career.save_progress(ui);
    }

    fn draw_branches(&self, ui: &Ui, career: &Career, room: Rect, page: &mut Page<'_>) {
        let branches = branches(&career.content);
        let [first_branch, first_row] = self.scroll;
        let shown = branches.iter().enumerate().skip(first_branch).take(SHOWN[0]);
        for (column, (index, branch)) in (0..).zip(shown) {
            let left = room.left + column * PITCH[0];
            let width = PITCH[0] - GAP;
            let name = Label::small(&branch[0].branch).color(Color::MINT).centred().within(width);
            name.draw(Pixel::new(left + width / 2, room.top + 5), page.sprites);
            let shown = branch.iter().enumerate().skip(first_row).take(SHOWN[1]);
            for (place, (row, upgrade)) in (0..).zip(shown) {
                let slot = Rect::new(left, room.top + 11 + place * PITCH[1], width, PITCH[1] - GAP);
                let availability = availability(career, upgrade);
                if place > 0 && upgrade.needs == Some(branch[row - 1].id) {
                    let color =
                        if availability == Availability::Locked { Color::INK } else { Color::MINT };
                    let link = Rect::new(left + 14, slot.top - GAP, 2, GAP);
                    page.sprites.push(Sprite::block(link, color));
                }
                draw_slot(&ui.text, upgrade, availability, slot, page.sprites);
                if (index, row) == (self.branch, self.row) {
                    self.draw_cursor(slot, page.age, page.sprites);
                }
                page.spots.push(Spot::choice(slot, row * branches.len() + index));
            }
        }
        let has_more_below = branches.iter().any(|it| first_row + SHOWN[1] < it.len());
        let more = [
            (first_branch > 0, "←", room.left - 6, 5),
            (first_branch + SHOWN[0] < branches.len(), "→", room.right + 4, 5),
            (first_row > 0, "↑", room.right + 5, 24),
            (has_more_below, "↓", room.right + 5, 134),
        ];
        for (_, arrow, x, down) in more.into_iter().filter(|&(is_more, ..)| is_more) {
            let at = Pixel::new(x, room.top + down);
            Label::small(arrow).color(Color::GOLD).centred().draw(at, page.sprites);
        }
    }

    fn draw_cursor(&self, slot: Rect, age: f32, sprites: &mut Vec<Sprite>) {
        let corners = widgets::corners(Rect { left: slot.left - 1, top: slot.top - 1, ..slot });
        let color = Color::GOLD.towards(Color::WHITE, 0.3 + 0.3 * (age * 6.0).sin());
        sprites.extend(Sprite::outline(corners, color));
        let flash = self.bought.map_or(0.0, |bought| 0.8 - (age - bought) * 2.5);
        sprites.push(Sprite::block(slot, Color::MINT).faded(flash));
    }
}

fn draw_slot(
    text: &Text,
    upgrade: &Upgrade,
    availability: Availability,
    slot: Rect,
    sprites: &mut Vec<Sprite>,
) {
    let (ground, ink, paint) = match availability {
        Availability::Owned => (Color::PANEL.towards(Color::MINT, 0.22), Color::MINT, Paint::Own),
        Availability::Affordable => (Color::INK, Color::CREAM, Paint::Own),
        Availability::TooDear => (Color::INK, Color::DIM, Paint::Wash(Color::PANEL, 90)),
        Availability::Locked => (Color::INK, Color::DIM, Paint::Wash(Color::PANEL, 170)),
    };
    sprites.push(Sprite::block(slot, ground));
    let corner = slot.corner();
    let icon = sheet("ui/upgrade").frame(upgrade.icon, 0);
    sprites.push(Sprite::new(icon, corner.offset(15, 14)).painted(paint));
    let name = Label::small(&upgrade.name).color(ink).within(slot.width() - 34);
    name.draw(corner.offset(31, 12), sprites);
    if availability == Availability::Owned {
        let owned = Label::small(text.get("upgrades.owned"));
        return owned.draw(corner.offset(31, 24), sprites);
    }
    let color = if availability == Availability::Affordable { Color::GOLD } else { Color::DIM };
    sprites.push(widgets::fossil(corner.offset(37, 20)));
    Label::small(&upgrade.cost.to_string()).color(color).draw(corner.offset(46, 24), sprites);
    if availability == Availability::Locked {
        sprites.push(widgets::icon(Icon::Padlock, Pixel::new(slot.right - 9, slot.top + 20)));
    }
}

/// What Confirm would do, or why it would not.
fn offer(ui: &Ui, career: &Career, upgrade: &Upgrade) -> String {
    let text = &ui.text;
    let Career { content, progress, .. } = career;
    match availability(career, upgrade) {
        Availability::Owned => {
            let mut after = progress.clone();
            after.refund(content, upgrade.id);
            let refund = after.fossils(content).saturating_sub(progress.fossils(content));
            let key = if refund > upgrade.cost { "upgrades.refundAll" } else { "upgrades.refund" };
            ui.prompt(Button::Confirm, &say!(text, key, fossils = widgets::fossils(text, refund)))
        }
        Availability::Affordable => {
            let price = widgets::fossils(text, upgrade.cost);
            ui.prompt(Button::Confirm, &say!(text, "upgrades.buy", fossils = price))
        }
        Availability::TooDear => {
            let lack = upgrade.cost.saturating_sub(progress.fossils(content));
            say!(text, "upgrades.tooDear", fossils = widgets::fossils(text, lack))
        }
        Availability::Locked => {
            let needed = upgrade.needs.and_then(|id| content.upgrades.get(&id));
            say!(text, "upgrades.locked", name = needed.map_or("", |needed| &needed.name))
        }
    }
}

impl Screen for Upgrades {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, age: f32) -> Option<Go> {
        if let Some(slot) = input.pointed {
            let count = branches(&career.content).len();
            self.branch = slot % count;
            self.row = slot / count;
        }
        if input.backs() || matches!(input.pressed, Some(Button::Phase | Button::Upgrades)) {
            ui.sound(SoundEffect::MenuBack);
            return Some(Go::Back);
        } else if input.pressed == Some(Button::NextWorld)
            && career.progress.owns_every_upgrade(&career.content)
        {
            return Some(Go::Over(Route::Book));
        } else if let Some(key) = input.direction() {
            self.step(&career.content, key);
            self.bought = None;
            ui.sound(SoundEffect::MenuMove);
        } else if input.confirms() {
            self.trade(ui, career, age);
        }
        None
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        let size = [SHOWN[0] as i32 * PITCH[0] - GAP + 28, 194];
        let heading = Label::large(text.get("upgrades.heading"));
        let room = page.dialog(size, heading);
        let purse = career.progress.fossils(&career.content).to_string();
        let purse = Label::large(&purse).color(Color::GOLD).align(Align::Right);
        purse.draw(Pixel::new(room.right, room.top - 11), page.sprites);
        page.sprites
            .push(widgets::fossil(Pixel::new(room.right - purse.width() - 10, room.top - 18)));
        page.button(Rect::new(room.left - 6, room.top - 28, 60, 20), Button::Back);
        let back = ui.prompt(Button::Back, text.get("deed.back"));
        Label::small(&back).color(Color::DIM).draw(room.corner().offset(0, -14), page.sprites);
        self.draw_branches(ui, career, room, page);

        let foot = Pixel::new(room.centre().x, room.bottom + 1);
        if career.progress.owns_every_upgrade(&career.content) {
            let prompt = ui.prompt(Button::NextWorld, text.get("heirloom.open"));
            let prompt = Label::small(&prompt).color(Color::GOLD);
            widgets::caption(prompt, foot.offset(0, 28), 1.0, page.sprites);
            page.button(Rect::around(foot.offset(0, 25), 220, 15), Button::NextWorld);
        }
        let Some(upgrade) = self.chosen(&career.content) else {
            let none = Label::small(text.get("upgrades.none"));
            return none.centred().draw(room.centre(), page.sprites);
        };
        let about = Paragraph::new(&upgrade.text, room.width(), 2);
        about.draw(foot.offset(0, -15 - about.height() / 2 - 2), Color::CREAM, page.sprites);
        let can_trade =
            matches!(availability(career, upgrade), Availability::Owned | Availability::Affordable);
        let offer = offer(ui, career, upgrade);
        let offer = Label::small(&offer).color(if can_trade { Color::GOLD } else { Color::DIM });
        offer.centred().within(room.width()).draw(foot, page.sprites);
    }
}
