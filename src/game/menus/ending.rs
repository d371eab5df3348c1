//! The ending: a bedtime story, and then the player's totals. Confirm turns a page, and Esc all of them.

use super::menu::draw_choice;
use crate::game::career::Career;
use crate::game::input::{Button, Input};
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::campaign::Score;
use crate::rules::content::{Text, say};
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Pixel, Sprite, sheet};
use crate::view::audio::SoundEffect;
use crate::view::ui::draw_bedtime;
use crate::view::ui::widgets::{self, Icon, LINE, icon};

const PAGES: usize = 6;
/// Seconds for which a page of the story stays up.
const PAGE: f32 = 4.2;
const TOLD: f32 = PAGE * PAGES as f32;

#[derive(Default)]
pub(crate) struct Ending {
    /// Seconds into the story, which turning a page skips.
    told: f32,
    /// How far the sun has risen, from 0 to 1. It follows the story without jumping.
    dawn: f32,
}

impl Ending {
    fn draw_page(&self, text: &Text, at: Pixel, sprites: &mut Vec<Sprite>) {
        let shown = self.told % PAGE;
        let page = say!(text, format!("story.page{}", 1 + (self.told / PAGE) as usize % PAGES));
        for (line, words) in (0..).zip(page.lines()) {
            let opacity = ((shown - 1.1 * line as f32) * 3.0).min((PAGE - shown) * 4.0);
            let at = at.offset(0, line * (LINE + 1));
            widgets::caption(Label::small(words), at, opacity.clamp(0.0, 1.0), sprites);
        }
    }

    fn draw_totals(&self, ui: &Ui, career: &Career, centre: Pixel, page: &mut Page<'_>) {
        let text = &ui.text;
        let heading = Label::large(text.get("ending.heading")).color(Color::MINT);
        let room = widgets::card(centre, [200, 124], heading, self.told - TOLD, page.sprites);
        let middle = room.centre().x;
        let moral = Label::small(text.get("ending.moral")).centred();
        moral.draw(Pixel::new(middle, room.top + 5), page.sprites);
        for (line, (icon, name, figure)) in (1..).zip(totals(career)) {
            widgets::tally_row(room, line, icon, text.get(name), &figure, page.sprites);
        }
        let thanks = Label::small(text.get("ending.thanks")).color(Color::MINT).centred();
        thanks.draw(Pixel::new(middle, room.bottom - 21), page.sprites);
        let foot = Pixel::new(middle, room.bottom - 2);
        draw_choice(text.get("ending.leave"), true, foot, page.age, page.sprites);
    }
}

fn totals(career: &Career) -> [(Sprite, &'static str, String); 4] {
    let Career { content, progress, .. } = career;
    let text = &content.text;
    let share = |count: usize, all: usize| say!(text, "ending.share", count = count, all = all);
    let levels = || content.levels.keys().copied();
    let won = levels().filter(|&level| progress.best_score(level).is_some()).count();
    let bests = levels().filter_map(|level| progress.top_score(level, career.scoring(Some(level))));
    let medals = levels().flat_map(|level| progress.medals(level)).filter(|&has| has).count();
    let owned = content.upgrades.keys().filter(|&&upgrade| progress.owns(upgrade)).count();
    let score = bests.fold(Score::default(), |sum, best| sum + best);
    let at = Pixel::default();
    let all = content.levels.len();
    let medal = Sprite::new(sheet("ui/medal").frame(0, 1), at);
    [
        (icon(Icon::Building, at), "ending.cities", share(won, all)),
        (medal, "ending.medals", share(medals, 3 * all)),
        (widgets::fossil(at), "ending.upgrades", share(owned, content.upgrades.len())),
        (icon(Icon::Star, at), "ending.total", widgets::score(text, score)),
    ]
}

impl Screen for Ending {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, _: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        self.told += Ticks::STEP;
        self.dawn += ((self.told / TOLD).min(1.0) - self.dawn) * 0.03;
        if !input.confirms() && !input.backs() {
            return None;
        } else if self.told >= TOLD {
            ui.sound(SoundEffect::MenuConfirm);
            return Some(Go::To(Route::Title));
        }
        let next_page = ((self.told / PAGE).floor() + 1.0) * PAGE;
        self.told = if input.backs() { TOLD } else { next_page } + Ticks::STEP;
        None
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let area = page.area;
        let text = &ui.text;
        page.button(area, Button::Confirm);
        let aside = area.width().min(640) / 4;
        draw_bedtime(area, area.centre().x + aside * 3 / 4, page.age, self.dawn, page.sprites);
        if self.told >= TOLD {
            return self.draw_totals(ui, career, area.centre().offset(-aside, -10), page);
        }
        self.draw_page(text, Pixel::new(area.centre().x, area.height() / 4), page.sprites);
        let keys =
            [(Button::Confirm, text.get("deed.next")), (Button::Back, text.get("deed.skip"))];
        let keys = keys.map(|(button, deed)| ui.prompt(button, deed)).join("   ");
        let keys = Label::small(&keys).color(Color::DIM);
        widgets::caption(keys, Pixel::new(area.left + 62, area.bottom - 9), 0.8, page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("ending")
    }
}
