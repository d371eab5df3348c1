//! Along the bottom of the map: what the marker is standing on, and what Confirm does there.

use crate::game::bests::Bests;
use crate::game::career::Career;
use crate::game::input::{Button, Spot};
use crate::game::route::BonusRequest;
use crate::game::ui::Ui;
use crate::rules::content::{Grade, Level, LevelId, Node, Site, World, par, say};
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite, sheet};
use crate::view::ui::widgets::{self, grouped};
use crate::view::ui::{Paragraph, draw_grade_badge, grade_letter};

const WIDTH: i32 = 472;
const ROW: i32 = 13;

#[derive(Default)]
pub(crate) struct Card {
    name: String,
    /// The key of a word for what is special about it.
    tag: Option<(&'static str, Color)>,
    about: String,
    /// Whether each has been earned. Only a level has any.
    medals: Vec<bool>,
    /// The best score, or the reward.
    record: String,
    /// The key of what Confirm does, if it does anything.
    action: &'static str,
    /// Only a level has one.
    report: Option<Report>,
}

/// A level's grade, and a row of words for it.
struct Report {
    grade: Option<Grade>,
    /// The par and what would raise the grade, the most needed first. As many are shown as fit.
    aims: Vec<String>,
    /// The best score from before tricks, or nothing.
    older: String,
}

impl Card {
    pub(crate) fn of_stop(ui: &Ui, career: &Career, world: &World, node: &Node) -> Self {
        let text = &ui.text;
        let card = match (node.level, node.site) {
            (Some(level), _) => Self::of_level(ui, career, level),
            (_, Some(Site::Bonus(kind))) => {
                let request = BonusRequest::at_stop(&career.content, kind, world.id, node.id);
                Self::of_bonus(ui, career, request, career.progress.has_bonus(world.id, node.id))
            }
            _ => Self {
                name: say!(text, "card.tunnel"),
                about: say!(text, "card.tunnel.about"),
                action: "deed.dive",
                ..Self::default()
            },
        };
        let tags = [
            (node.boss, ("card.boss", Color::DANGER)),
            (node.hard, ("card.hard", Color::DANGER)),
            (node.secret, ("card.secret", Color::MINT)),
            (world.forts().contains(&node.id), ("card.fort", Color::GOLD)),
        ];
        Self { tag: tags.into_iter().find(|tag| tag.0).map(|tag| tag.1).or(card.tag), ..card }
    }

    pub(crate) fn of_patrol(ui: &Ui, career: &Career, level: LevelId) -> Self {
        let tag = Some(("card.patrol", Color::DANGER));
        Self { tag, action: "", ..Self::of_level(ui, career, level) }
    }

    pub(crate) fn draw(&self, ui: &Ui, area: Rect, sprites: &mut Vec<Sprite>) -> Spot {
        let text = &ui.text;
        let width = WIDTH.min(area.width() - 8);
        let height = 42 + if self.report.is_some() { ROW } else { 0 };
        let rect = Rect::new(area.centre().x - width / 2, area.bottom - 3 - height, width, height);
        let left = rect.left + if self.report.is_some() { 52 } else { 12 };
        let mut right = rect.right - 12;
        let [upper, lower] = [rect.top + 18, rect.top + 32];
        widgets::panel(rect, sprites);
        if let Some(report) = &self.report {
            draw_grade_badge(
                text,
                report.grade,
                Pixel::new(rect.left + 27, rect.centre().y),
                sprites,
            );
            report.draw_words(Pixel::new(left, lower + ROW), right - left, sprites);
        }

        let action = if self.action.is_empty() {
            String::new()
        } else {
            ui.prompt(Button::Confirm, text.get(self.action))
        };
        let action = Label::small(&action).color(Color::GOLD).align(Align::Right);
        action.draw(Pixel::new(right, lower), sprites);
        let about = Label::small(&self.about).color(Color::DIM);
        about.within(right - left - action.width() - 8).draw(Pixel::new(left, lower), sprites);

        for (column, &is_earned) in self.medals.iter().enumerate().rev() {
            let medal = sheet("ui/medal").frame(column as u32, is_earned.into());
            sprites.push(Sprite::new(medal, Pixel::new(right - 7, upper - 4)));
            right -= 18;
        }
        let record = Label::small(&self.record).color(Color::MINT).align(Align::Right);
        record.draw(Pixel::new(right, upper), sprites);
        let mut name = Label::small(&self.name);
        if !name.fits(right - left - record.width() - 56) {
            draw_long_name(&self.name, rect, sprites);
            name = Label::small("");
        }
        name.draw(Pixel::new(left, upper), sprites);
        if let Some((tag, color)) = self.tag {
            let at = Pixel::new(left + name.width() + 8, upper);
            Label::small(text.get(tag)).color(color).draw(at, sprites);
        }
        Spot::button(rect, Button::Confirm)
    }

    fn of_level(ui: &Ui, career: &Career, id: LevelId) -> Self {
        let text = &ui.text;
        let level = &career.content.levels[&id];
        let bests = career.level_bests(ui, id);
        let handicaps = career.progress.handicaps.get(&id);
        let handicaps = handicaps.map(|&count| say!(text, "card.handicaps", count = count) + " ");
        Self {
            name: level.title(text),
            tag: None,
            about: career.content.briefing(level, ui.settings.difficulty),
            medals: career.progress.medals(id).to_vec(),
            record: Bests { grade: None, older: None, ..bests }.line(text)
                + " "
                + &handicaps.unwrap_or_default(),
            action: "deed.smash",
            report: Some(Report {
                grade: bests.grade,
                aims: aims(career, level),
                older: bests.older.map(|it| widgets::older_score(text, it)).unwrap_or_default(),
            }),
        }
    }

    fn of_bonus(ui: &Ui, career: &Career, request: BonusRequest, is_won: bool) -> Self {
        let kind = request.kind;
        let text = &ui.text;
        let reward = widgets::fossils(text, career.content.tuning.rules.fossils.bonus);
        Self {
            name: say!(text, format!("card.{}", kind.name())),
            tag: Some(("card.bonus", Color::MINT)),
            about: say!(text, format!("card.{}.about", kind.name())),
            medals: Vec::new(),
            record: match career.progress.bonus_best(kind, request.stage) {
                _ if !is_won => say!(text, "card.reward", fossils = reward),
                Some(best) => say!(text, "score.best", score = widgets::score(text, best)),
                None => say!(text, "card.won"),
            },
            action: "deed.play",
            report: None,
        }
    }
}

impl Report {
    /// From the baseline `at`.
    fn draw_words(&self, at: Pixel, width: i32, sprites: &mut Vec<Sprite>) {
        let older = Label::small(&self.older).color(Color::DIM).align(Align::Right);
        older.draw(at.offset(width, 0), sprites);
        let mut rows = (1..=self.aims.len()).rev().map(|count| self.aims[..count].concat());
        let row = rows.find(|row| Label::small(row).fits(width - older.width() - 6));
        Label::small(&row.unwrap_or_default()).draw(at, sprites);
    }
}

fn aims(career: &Career, level: &Level) -> Vec<String> {
    let content = &career.content;
    let text = &content.text;
    if level.mission.goal.is_job() {
        return vec![say!(text, "grade.byBites")];
    }
    let par = par(&level.mission, &content.tuning_of(level));
    let mut aims = vec![say!(text, "grade.par", par = grouped(par))];
    let Some(best) = career.progress.level_grade(level.id) else { return aims };
    let Some(next) = best.grade.next() else { return aims };
    let points = grouped(next.least(par));
    let next = say!(text, "grade.at", grade = grade_letter(text, next), points = points);
    aims.push(format!(" · {next}"));
    let mut tricks = content.tuning.tricks.iter();
    if let Some(trick) = tricks.find(|trick| best.untried.as_ref() == Some(&trick.name)) {
        aims.push(format!(" · {}", say!(text, "grade.try", name = trick.name)));
        aims.push(format!(" ({})", trick.text));
    }
    aims
}

/// On a plate of its own, above the card.
fn draw_long_name(name: &str, card: Rect, sprites: &mut Vec<Sprite>) {
    let name = Paragraph::new(name, card.width() - 24, 3);
    let top = card.top - name.height() - 5;
    widgets::plate(Rect { top, bottom: card.top - 1, ..card }, 1.0, sprites);
    name.draw(Pixel::new(card.centre().x, top + 11), Color::CREAM, sprites);
}
