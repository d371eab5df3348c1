//! Asks what should become of a pack, where the game must not guess.

use super::menu::{Menu, Row};
use crate::files::load::Manifest;
use crate::files::save::Likeness;
use crate::game::input::Input;
use crate::game::library::Library;
use crate::game::route::{Go, PackQuestion, Route};
use crate::game::screen::{Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::{Text, say};
use crate::view::art::{Color, Label, Pixel};
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::LINE;

#[derive(Clone, Copy)]
enum Answer {
    Cancel,
    KeepBoth,
    Replace,
    Remove,
}

pub(crate) struct AskAboutPack {
    question: PackQuestion,
    menu: Menu<Answer>,
}

impl AskAboutPack {
    /// The first answer loses nothing.
    pub(crate) fn new(text: &Text, question: PackQuestion) -> Self {
        let answers: &[_] = match question {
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
        };
        let rows = answers.iter().map(|&(answer, key)| Row::action(text.get(key), answer));
        Self { question, menu: Menu::of(rows.collect()) }
    }

    fn words(&self, ui: &Ui) -> String {
        let text = &ui.text;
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

    fn act(&self, ui: &mut Ui, library: &mut Library, answer: Answer) {
        library.change_shelf(ui, |shelf| match &self.question {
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
pub(super) fn described(text: &Text, manifest: &Manifest) -> String {
    let author = manifest.author.as_ref().map(|author| say!(text, "packs.by", author = author));
    let mut words = vec![format!("“{}”", manifest.title()), manifest.version()];
    words.extend(author);
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

impl Screen for AskAboutPack {
    type Uses = Library;

    fn tick(&mut self, ui: &mut Ui, library: &mut Library, input: &Input, _age: f32) -> Option<Go> {
        match self.menu.choose(ui, input) {
            None if !input.backs() => None,
            None | Some(Answer::Cancel) => Some(Go::Back),
            Some(answer) => {
                self.act(ui, library, answer);
                Some(match &self.question {
                    _ if library.career.tuner.is_editing => Go::Back,
                    PackQuestion::Rivals { new, zip: Some(_), .. } => {
                        Go::To(Route::Installed(new.pack_name()))
                    }
                    _ => Go::To(Route::Packs),
                })
            }
        }
    }

    fn draw(&self, ui: &Ui, _: &Library, page: &mut Page<'_>) {
        const WIDTH: i32 = 340;
        let text = &ui.text;
        let words = self.words(ui);
        let words = Paragraph::new(&words, WIDTH - 20, 8);
        let height = words.height() + 16 + self.menu.len() as i32 * LINE;
        let heading = Label::large(text.get("ask.heading")).color(Color::MINT);
        let room = page.dialog([WIDTH, height], heading);
        let top = Pixel::new(room.centre().x, room.top + 9);
        words.draw(top, Color::CREAM, page.sprites);
        let at = top.offset(0, words.height() + 10);
        self.menu.draw_list(at, page);
    }
}
