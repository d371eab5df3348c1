//! Passing on the run that has just ended: as a challenge link, a clip or a replay.

use super::clip::ClipMaker;
use crate::files::link::Link;
use crate::files::replay::{Challenge, RecordedRun};
use crate::files::storage::slug;
use crate::game::career::Career;
use crate::game::input::{Button, Input, Spot};
use crate::game::menus::menu::{Menu, Row};
use crate::game::route::Go;
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::{Paragraph, widgets};

#[derive(Clone, Copy)]
enum Choice {
    Link,
    Clip,
    Replay,
    Back,
}

pub(crate) struct Share {
    run: RecordedRun,
    menu: Menu<Choice>,
    /// The last that was offered to the clipboard.
    link: String,
    clip: Option<ClipMaker>,
    /// What came of the last choice, or why nothing did.
    news: Option<Result<String, String>>,
}

impl Share {
    pub(crate) fn new(ui: &Ui, run: RecordedRun) -> Self {
        let choices = [
            ("share.link", Choice::Link),
            ("share.clip", Choice::Clip),
            ("share.replay", Choice::Replay),
        ];
        let rows = choices.map(|(key, choice)| {
            Row::action(ui.text.get(key), choice).helped(ui.text.get(&format!("{key}.help")))
        });
        let rows = rows.into_iter().chain([Row::action(ui.text.get("menu.back"), Choice::Back)]);
        Self { run, menu: Menu::of(rows.collect()), link: String::new(), clip: None, news: None }
    }

    fn save(&mut self, ui: &mut Ui, career: &Career, end: &str, bytes: Result<Vec<u8>, String>) {
        let replay = &self.run.replay;
        let stem = format!("polterex-{}-{}", slug(&replay.title), replay.verdict.score);
        let saved = bytes.and_then(|bytes| career.export(ui, &stem, end, &bytes));
        self.news = Some(saved.map(|file| say!(ui.text, "share.saved", file = file)));
    }

    fn copy_link(&mut self, ui: &Ui, career: &Career) -> Option<Go> {
        let site = career.site(ui);
        match Link::to_run(&Challenge::of(&self.run), site) {
            Ok(link) => {
                log::info!("link={link}");
                self.link = link;
                Some(Go::Copy(self.link.clone()))
            }
            Err(error) => {
                self.news = Some(Err(error.to_string()));
                None
            }
        }
    }
}

/// For the screens that lead here. It is centred on the baseline `at`.
pub(super) fn draw_share_button(ui: &Ui, at: Pixel, sprites: &mut Vec<Sprite>) -> Spot {
    let words = ui.prompt(Button::NextWorld, ui.text.get("deed.share"));
    let label = Label::small(&words).color(Color::GOLD);
    widgets::caption(label, at, 1.0, sprites);
    Spot::button(Rect::around(at.offset(0, -4), label.width() + 24, 26), Button::NextWorld)
}

impl Screen for Share {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        if let Some(clip) = &mut self.clip {
            let made = clip.step(ui).map_err(|error| error.to_string()).transpose();
            if made.is_some() || input.backs() {
                self.clip = None;
            }
            self.save(ui, career, ".gif", made?);
            return None;
        }
        let before = self.menu.cursor;
        let choice = self.menu.choose(ui, input).or(input.backs().then_some(Choice::Back));
        if choice.is_some() || self.menu.cursor != before {
            self.news = None;
        }
        match choice? {
            Choice::Link => return self.copy_link(ui, career),
            Choice::Clip => self.clip = Some(ClipMaker::new(self.run.replay.clone(), None)),
            Choice::Replay => {
                let bytes = self.run.replay.to_bytes().map_err(|error| error.to_string());
                self.save(ui, career, ".replay", bytes);
            }
            Choice::Back => return Some(Go::Back),
        }
        None
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        let room =
            page.dialog([320, 116], Label::large(ui.text.get("share.heading")).color(Color::MINT));
        self.menu.draw_list(Pixel::new(room.centre().x, room.top + 10), page);
        let foot = Pixel::new(room.centre().x, room.top + 82);
        let (words, color) = match &self.news {
            _ if self.clip.is_some() => (ui.text.get("share.filming"), Color::CREAM),
            None => (self.menu.help(), Color::CREAM),
            Some(Ok(news)) => (news.as_str(), Color::MINT),
            Some(Err(cause)) => (cause.as_str(), widgets::SORRY),
        };
        Paragraph::new(words, room.width(), 3).draw(foot, color, page.sprites);
        if let Some(clip) = &self.clip {
            let well = Rect::around(foot.offset(0, 14), room.width(), 10);
            widgets::progress(well, clip.progress(), page.sprites);
        }
    }

    fn mood(&self) -> Mood<'_> {
        Mood::muffled()
    }

    fn handle(&mut self, ui: &mut Ui, career: &mut Career, event: ScreenEvent) -> Option<Go> {
        match event {
            ScreenEvent::Copied(true) => {
                let key = if self.link.contains('#') { "share.copied" } else { "share.copiedBare" };
                self.news = Some(Ok(say!(ui.text, key)));
            }
            ScreenEvent::Copied(false) => {
                self.save(ui, career, ".txt", Ok(format!("{}\n", self.link).into_bytes()))
            }
            _ => {}
        }
        None
    }
}
