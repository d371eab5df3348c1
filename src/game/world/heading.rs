//! Along the top of the map: the world and the way to the others, and the fossils.

use super::carried::draw_carried;
use crate::game::career::Career;
use crate::game::input::Button;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::campaign::stops;
use crate::rules::content::{World, WorldId};
use crate::view::art::{Align, Color, Label, Pixel, Rect};
use crate::view::ui::widgets::{self, Icon, grouped, icon};

pub(crate) fn draw_heading(ui: &Ui, career: &Career, world: &World, page: &mut Page<'_>) {
    let tally = tally(career, world);
    let name = Label::large(&world.name).color(Color::MINT).within(page.area.width() - 260);
    let tally = Label::small(&tally).color(Color::CREAM);
    let rect = Rect::new(4, 4, name.width() + tally.width() + 48, 30);
    widgets::panel(rect, page.sprites);
    name.draw(rect.corner().offset(11, 22), page.sprites);
    page.sprites.push(icon(Icon::Building, rect.corner().offset(name.width() + 27, 15)));
    tally.draw(rect.corner().offset(name.width() + 37, 19), page.sprites);
    let open = career.open_worlds();
    if let Some(next) = next_world(&open, world.id) {
        let hint = ui.prompt(Button::NextWorld, &career.content.worlds[&next].name);
        let hint = Label::small(&hint).color(Color::DIM).within(140);
        let at = Pixel::new(13 + hint.width() / 2, rect.bottom + 12);
        widgets::caption(hint, at, 1.0, page.sprites);
    }
    page.button(Rect { bottom: rect.bottom + 16, ..rect }, Button::NextWorld);
    draw_purse(ui, career, page);
    draw_carried(ui, career, world.id, page);
}

/// The one that Tab leads to: the next that is open, and after the last the first.
pub(crate) fn next_world(open: &[WorldId], here: WorldId) -> Option<WorldId> {
    let later = open.iter().skip_while(|&&id| id != here).nth(1);
    later.or(open.first()).copied().filter(|&id| id != here)
}

/// The levels beaten, of those that can be seen.
fn tally(career: &Career, world: &World) -> String {
    let progress = &career.progress;
    let seen = stops(world).filter(|node| node.level.is_some() && !progress.is_hidden(world, node));
    let beaten: Vec<bool> = seen.map(|node| progress.has_beaten(world, node)).collect();
    format!("{}/{}", beaten.iter().filter(|&&is_beaten| is_beaten).count(), beaten.len())
}

fn draw_purse(ui: &Ui, career: &Career, page: &mut Page<'_>) {
    let fossils = grouped(career.progress.fossils(&career.content).into());
    let fossils = Label::small(&fossils).color(Color::CREAM).align(Align::Right);
    let width = fossils.width() + 40;
    let rect = Rect::new(page.area.right - 4 - width, 4, width, 30);
    widgets::panel(rect, page.sprites);
    page.sprites.push(widgets::fossil(rect.corner().offset(16, 15)));
    fossils.draw(rect.corner().offset(width - 11, 19), page.sprites);
    let Career { content, progress, .. } = career;
    if progress.can_buy_any(content) || progress.can_afford_an_heirloom(content) {
        let shine = Color::GOLD.towards(Color::WHITE, (page.age * 5.0).sin().max(0.0));
        let hint = ui.prompt(Button::Upgrades, ui.text.get("deed.upgrade"));
        let hint = Label::small(&hint).color(shine);
        let at = Pixel::new(rect.left - 10 - hint.width() / 2, 22);
        widgets::caption(hint, at, 1.0, page.sprites);
    }
    page.button(Rect { left: rect.left - 80, ..rect }, Button::Upgrades);
}
