//! On a beaten node: a new city, or a race against one's best run on the city of that run.

use crate::files::replay::Verdict;
use crate::game::input::Input;
use crate::game::menus::{Menu, lists};
use crate::game::records::NoRival;
use crate::game::route::{Go, Link, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::game::visit::{Entry, Venue, Visit};
use crate::rules::content::{CitySource, Content};
use crate::view::art::{Color, Label, Pixel};
use crate::view::audio::SoundEffect;
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::{self, LINE, clock, grouped};

#[derive(Clone, Copy)]
enum Choice {
    Afresh,
    Race,
    Back,
}

const CHOICES: [Choice; 3] = [Choice::Afresh, Choice::Race, Choice::Back];

pub struct Rematch {
    afresh: Visit,
    race: Result<(Visit, Verdict), NoRival>,
    title: String,
    /// Whether the level has the one city, whatever is chosen.
    is_fixed: bool,
    menu: Menu,
}

impl Rematch {
    pub fn new(session: &Session, visit: Visit) -> Self {
        let level = visit.level(&session.content);
        let race = match visit.venue {
            Venue::Level(id, Entry::Node(world, node)) => {
                session.records.rival(&session.content, id).map(|best| {
                    let venue = Venue::Level(id, Entry::Race(world, node));
                    (Visit { venue, seed: best.setup.seed }, best.verdict)
                })
            }
            _ => Err(NoRival::Missing),
        };
        let is_fixed = session.launch.seed.or(level.seed).is_some()
            || matches!(level.city, CitySource::Painted(_));
        Self { afresh: visit, race, title: level.title(), is_fixed, menu: Menu::default() }
    }

    fn explanation(&self) -> String {
        match (CHOICES[self.menu.cursor], &self.race) {
            (Choice::Afresh, _) if self.is_fixed => "The same streets, all built up again.".into(),
            (Choice::Afresh, _) => "The same goal, in streets that you have never seen.".into(),
            (Choice::Race, Ok((_, best))) => format!(
                "Your old self took {} and scored {}.\nFinish first on the same streets.",
                clock(best.ticks.seconds()),
                grouped(best.score)
            ),
            (Choice::Race, Err(why)) => why.to_string(),
            (Choice::Back, _) => "Let them rebuild in peace.".into(),
        }
    }
}

impl Screen for Rematch {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        if input.fires()
            && matches!((CHOICES[self.menu.cursor], &self.race), (Choice::Race, Err(_)))
        {
            session.sound(SoundEffect::Denied);
            return None;
        }
        let choice = self.menu.choose(&CHOICES, input, session);
        Some(match choice.or(input.backs().then_some(Choice::Back))? {
            Choice::Afresh => Go::To(Route::Play(self.afresh)),
            Choice::Race => Go::To(Route::Play(self.race.as_ref().ok()?.0)),
            Choice::Back => Go::Back,
        })
    }

    fn draw(&self, _session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let heading = Label::large(&self.title).color(Color::MINT);
        let room = widgets::dialog(area.centre(), [280, 84], heading, age, sprites);
        let top = Pixel::new(room.centre().x, room.top + 10);
        let afresh = if self.is_fixed { "Play again" } else { "New city" };
        let race = "Race your best run";
        spots.extend(lists::list(&[afresh, race, "Back"], self.menu.cursor, top, age, sprites));
        if self.race.is_err() {
            let beside = top.offset(Label::small(race).width() / 2 + 11, LINE - 4);
            sprites.push(widgets::icon(widgets::Icon::Padlock, beside));
        }
        let explanation = self.explanation();
        let explanation = Paragraph::new(&explanation, room.width() - 30, 2);
        explanation.draw(top.offset(0, 3 * LINE + 9), Color::CREAM, sprites);
    }

    /// Its level may be gone.
    fn on_reload(&self, _old: &Content, _session: &Session) -> Option<Route> {
        Some(Link::out_of(self.afresh).route)
    }
}
