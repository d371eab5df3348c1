//! Asks what should become of a pack, where the game must not guess.

use super::cursor::Menu;
use super::lists;
use crate::files::load::Manifest;
use crate::files::save::Likeness;
use crate::game::input::Input;
use crate::game::route::{Go, PackQuestion, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::content::{Text, say};
use crate::view::art::{Color, Label, Pixel};
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::{self, LINE};

#[derive(Clone, Copy)]
enum Answer {
    Cancel,
    KeepBoth,
    Replace,
    Remove,
}

pub(crate) struct AskAboutPack {
    question: PackQuestion,
    menu: Menu,
}

impl AskAboutPack {
    pub(crate) fn new(question: PackQuestion) -> Self {
        Self { question, menu: Menu::default() }
    }

    /// With their keys. The first loses nothing.
    fn answers(&self) -> &'static [(Answer, &'static str)] {
        match self.question {
            PackQuestion::Remove(_) => {
                &[(Answer::Cancel, "ask.keep"), (Answer::Remove, "ask.remove")]
            }
            PackQuestion::Rivals { likeness: Likeness::OlderVersion, .. } => {
                &[(Answer::Cancel, "ask.keepNewer"), (Answer::Replace, "ask.useOlder")]
            }
            PackQuestion::Rivals { likeness: Likeness::Lookalike, .. } => &[
                (Answer::KeepBoth, "ask.keepBoth"),
                (Answer::Replace, "ask.replace"),
                (Answer::Cancel, "ask.later"),
            ],
        }
    }

    fn words(&self, session: &Session) -> String {
        let text = session.text();
        match &self.question {
            PackQuestion::Remove(pack) => say!(text, "ask.remove.words", pack = pack.title()),
            PackQuestion::Rivals { old, new, likeness, .. } => {
                let key = match likeness {
                    Likeness::OlderVersion => "ask.older.words",
                    Likeness::Lookalike => "ask.lookalike.words",
                };
                let old = old.manifest.as_ref().map_or(String::new(), |it| described(text, it));
                say!(text, key, old = old, new = described(text, new))
            }
        }
    }

    fn act(&self, session: &mut Session, answer: Answer) {
        session.change_shelf(|shelf| match &self.question {
            PackQuestion::Remove(pack) => shelf.remove(pack),
            PackQuestion::Rivals { old, new, zip, likeness } => {
                if let Answer::KeepBoth = answer {
                    shelf.keep_apart(old, &new.pack_name());
                }
                if let Some(zip) = zip {
                    shelf.install(new, zip)?;
                }
                match (answer, likeness) {
                    (Answer::Replace, Likeness::Lookalike) => shelf.retire(old, &new.pack_name()),
                    _ => Ok(()),
                }
            }
        });
    }
}

/// Such as "Venice 1.0 by Polterex".
fn described(text: &Text, manifest: &Manifest) -> String {
    let author = manifest.author.as_ref().map(|author| say!(text, "packs.by", author = author));
    let mut words = vec![format!("“{}”", manifest.title()), manifest.version()];
    words.extend(author);
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

impl Screen for AskAboutPack {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        match self.menu.choose(self.answers(), input, session) {
            None if !input.backs() => None,
            None | Some((Answer::Cancel, _)) => Some(Go::Back),
            Some((answer, _)) => {
                self.act(session, answer);
                Some(if session.is_editing { Go::Back } else { Go::To(Route::Packs) })
            }
        }
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        const WIDTH: i32 = 340;
        let text = session.text();
        let words = self.words(session);
        let words = Paragraph::new(&words, WIDTH - 20, 8);
        let labels: Vec<&str> = self.answers().iter().map(|(_, key)| text.get(key)).collect();
        let height = words.height() + 16 + labels.len() as i32 * LINE;
        let heading = Label::large(text.get("ask.heading")).color(Color::MINT);
        let room = widgets::dialog(area.centre(), [WIDTH, height], heading, age, sprites);
        let top = Pixel::new(room.centre().x, room.top + 9);
        words.draw(top, Color::CREAM, sprites);
        let at = top.offset(0, words.height() + 10);
        spots.extend(lists::list(&labels, self.menu.cursor, at, age, sprites));
    }
}
