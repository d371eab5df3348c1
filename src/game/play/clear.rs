//! Level clear: the tally counts up, the grade and the new medals are stamped in, and Confirm moves on at any time.

use super::ceremony::Ceremony;
use super::share::draw_share_button;
use crate::game::input::{Button, Input, Spot};
use crate::game::menus::menu::draw_choice;
use crate::game::route::{ClearSummary, Go, Medal};
use crate::game::screen::{Page, Screen, passes};
use crate::game::ui::Ui;
use crate::rules::content::Text;
use crate::view::art::{Align, Color, Label, Paint, Pixel, Rect, Sprite, sheet};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets::{self, Icon, LINE, clock, grouped};

/// Seconds in which the path of ruin has the picture to itself, and that each line takes to count up.
const SURVEY: f32 = 2.6;
const COUNT: f32 = 0.18;
/// The most that the tally has.
const LINES: usize = 8;
const TOTALLED: f32 = SURVEY + COUNT * (LINES + 1) as f32;
/// Seconds from one new medal to the next, and that each takes to come down.
const STAMP: f32 = 0.45;
const FALL: f32 = 0.16;

/// Pixels between a panel and the edges of the picture.
const MARGIN: i32 = 4;
/// Across each panel.
const WIDTH: i32 = 200;
/// From one medal to the next.
const MEDAL: i32 = 29;

pub(crate) struct Clear(pub ClearSummary);

impl Clear {
    /// It starts once the tally is totalled.
    fn ceremony(&self) -> Ceremony<'_> {
        Ceremony { grading: &self.0.grading, is_best: self.0.is_best_grade }
    }

    fn lines(&self) -> i32 {
        LINES as i32 - i32::from(self.0.tricks.is_none())
    }

    /// When the medal at `index` lands if it is new; past the last, when the fossils are paid.
    fn moment(&self, index: usize) -> f32 {
        let earlier = self.0.medals.iter().flatten().take(index);
        let stamped = earlier.filter(|&&medal| medal == Medal::New).count();
        TOTALLED + self.ceremony().length() + STAMP * (1 + stamped) as f32
    }

    fn sound_at(&self, age: f32) -> Option<SoundEffect> {
        let stamps = |(index, &medal)| medal == Medal::New && passes(age, self.moment(index));
        if passes(age, TOTALLED) {
            Some(if self.0.is_record { SoundEffect::NewBest } else { SoundEffect::TallyDone })
        } else if (SURVEY..TOTALLED).contains(&age) && passes(age, (age * 20.0).round() / 20.0) {
            Some(SoundEffect::TallyTick)
        } else if self.0.medals.iter().flatten().enumerate().any(stamps) {
            Some(SoundEffect::Medal)
        } else {
            (self.0.fossils > 0 && passes(age, self.moment(3))).then_some(SoundEffect::Purchase)
        }
    }

    fn draw_tally(&self, text: &Text, room: Rect, age: f32, sprites: &mut Vec<Sprite>) {
        let ClearSummary { tally, time, tricks, bites, .. } = self.0;
        let mut lines = vec![
            (Icon::Building, text.get("clear.buildings"), tally.buildings.into()),
            match bites {
                Some(bites) => (Icon::RoarFull, text.get("clear.bites"), bites.into()),
                None => (Icon::Tank, text.get("clear.enemies"), tally.enemies.into()),
            },
            (Icon::Car, text.get("clear.cars"), tally.cars.into()),
            (Icon::Person, text.get("clear.people"), tally.people.into()),
            (Icon::Star, text.get("clear.combo"), tally.best_combo.into()),
            (Icon::Clock, text.get("clear.time"), time.seconds() as u64),
            (Icon::Energy, text.get("clear.energy"), tally.energy_bonus),
        ];
        if let Some(count) = tricks {
            lines.insert(4, (Icon::RoarFull, text.get("clear.tricks"), count as u64));
        }
        for (line, (icon, name, total)) in lines.into_iter().enumerate() {
            let Some(so_far) = counted(line, total, age) else { return };
            let figure = if icon == Icon::Clock { clock(so_far as f32) } else { grouped(so_far) };
            let icon = widgets::icon(icon, Pixel::default());
            widgets::tally_row(room, line as i32, icon, name, &figure, sprites);
        }
    }

    fn draw_score(&self, text: &Text, room: Rect, age: f32, sprites: &mut Vec<Sprite>) {
        let Some(score) = counted(LINES, self.0.tally.score, age) else { return };
        let baseline = room.top + self.lines() * LINE + 19;
        let left = room.width() - Label::large(&grouped(self.0.tally.score)).width() - 6;
        Label::large(text.get("clear.score"))
            .within(left)
            .draw(Pixel::new(room.left, baseline), sprites);
        let figure = grouped(score);
        let figure = Label::large(&figure).color(Color::GOLD).align(Align::Right);
        figure.draw(Pixel::new(room.right, baseline), sprites);
        let middle = room.centre().x;
        widgets::news(&self.0.news, Pixel::new(middle, baseline + 17), room.width(), sprites);
        let foot = Pixel::new(middle, room.bottom - 2);
        draw_choice(text.get(self.0.onward.label), true, foot, age, sprites);
    }

    /// Returns the height of their panel, with the gap over it.
    fn draw_medals(&self, ui: &Ui, area: Rect, age: f32, sprites: &mut Vec<Sprite>) -> i32 {
        let text = &ui.text;
        let Some(medals) = self.0.medals else { return 0 };
        let size = [WIDTH, 3 * MEDAL + if self.0.fossils > 0 { 24 } else { 0 }];
        let heading = Label::large(text.get("medal.heading")).color(Color::GOLD);
        let centre = in_corner(area, -1, size);
        let room = widgets::card(centre, size, heading, age - SURVEY, sprites);
        for (index, (medal, [name, term])) in medals.into_iter().zip(&self.0.terms).enumerate() {
            let at = room.corner().offset(14, 12 + index as i32 * MEDAL);
            let since = match medal {
                Medal::Missing => f32::NEG_INFINITY,
                Medal::Held => f32::INFINITY,
                Medal::New => age - self.moment(index),
            };
            draw_medal(index as u32, at, since, sprites);
            let color = if since >= 0.0 { Color::GOLD } else { Color::DIM };
            Label::small(name).color(color).draw(at.offset(22, -2), sprites);
            Label::small(term).within(room.width() - 30).draw(at.offset(22, 10), sprites);
            if medal == Medal::New && since >= 0.0 {
                let tag =
                    Label::small(text.get("medal.new")).color(Color::MINT).align(Align::Right);
                tag.draw(Pixel::new(room.right, at.y - 2), sprites);
            }
        }
        if self.0.fossils > 0 && age >= self.moment(3) {
            let foot = Pixel::new(room.centre().x, room.bottom + 2);
            widgets::reward(text, self.0.fossils, foot, sprites);
        }
        size[1] + widgets::HEAD + 2
    }
}

/// The middle of a card in a bottom corner: the left one for a `side` of -1, and the right for 1.
fn in_corner(area: Rect, side: i32, [width, height]: [i32; 2]) -> Pixel {
    let aside = side * ((area.width() - width) / 2 - MARGIN);
    Pixel::new(area.centre().x + aside, area.bottom - MARGIN - (height + widgets::HEAD) / 2)
}

/// How far a line has counted towards its total, once it has begun.
fn counted(line: usize, total: u64, age: f32) -> Option<u64> {
    let share = f64::from((age - SURVEY) / COUNT) - line as f64;
    (share > 0.0).then_some((total as f64 * share.min(1.0)) as u64)
}

/// Its empty place, and over that the medal, which landed `since` seconds ago.
fn draw_medal(column: u32, at: Pixel, since: f32, sprites: &mut Vec<Sprite>) {
    let [empty, medal] = [0, 1].map(|row| Sprite::new(sheet("ui/medal").frame(column, row), at));
    sprites.push(empty.warped([2.0; 2], 0.0));
    if since >= 0.0 {
        let flash = Paint::Wash(Color::WHITE, (255.0 * (1.0 - since * 4.0)) as u8);
        sprites.push(medal.painted(flash).warped([2.0; 2], 0.0));
    } else if since > -FALL {
        let height = -since / FALL;
        sprites.push(medal.warped([2.0 + 5.0 * height; 2], -0.6 * height).faded(1.2 - height));
    }
}

impl Screen for Clear {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, age: f32) -> Option<Go> {
        self.sound_at(age - self.0.finale).into_iter().for_each(|effect| ui.sound(effect));
        ui.cues.extend(self.ceremony().cue_at(age - self.0.finale - TOTALLED));
        if let Some(share) =
            self.0.share.clone().filter(|_| input.pressed == Some(Button::NextWorld))
        {
            return Some(Go::Over(share));
        }
        let route = if input.backs() { &self.0.back } else { &self.0.onward.route };
        (input.confirms_deliberately(age) || input.backs()).then(|| {
            ui.sound(SoundEffect::MenuConfirm);
            Go::To(route.clone())
        })
    }

    /// The ruins show between the panels.
    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let Page { area, ref mut sprites, ref mut spots, .. } = *page;
        let age = page.age - self.0.finale;
        let text = &ui.text;
        spots.push(Spot::button(area, Button::Confirm));
        if age < SURVEY {
            return;
        }
        let heading = Label::large(text.get("clear.heading")).color(Color::MINT);
        let size = [WIDTH, 51 + self.lines() * LINE + widgets::LEADING * self.0.news.len() as i32];
        let room = widgets::card(in_corner(area, 1, size), size, heading, age - SURVEY, sprites);
        self.draw_tally(text, room, age, sprites);
        self.draw_score(text, room, age, sprites);
        if self.0.share.is_some() {
            let over_it = Pixel::new(room.centre().x, (room.top - 46).max(12));
            spots.push(draw_share_button(ui, over_it, sprites));
        }
        let height = self.draw_medals(ui, area, age, sprites);
        if age >= TOTALLED - COUNT {
            let foot = Rect::new(area.left + MARGIN, area.bottom - MARGIN - height, WIDTH, 0);
            self.ceremony().draw(ui, foot, age - TOTALLED, sprites);
        }
    }
}
