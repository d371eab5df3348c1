//! Along the bottom of the map: what the marker is standing on, and what FIRE does there.

use crate::files::load::counted;
use crate::game::input::{Button, Spot};
use crate::game::session::Session;
use crate::rules::content::{BonusKind, LevelId, Node, Site, World};
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite, sheet};
use crate::view::ui::widgets;

const WIDTH: i32 = 440;

#[derive(Default)]
pub struct Card {
    name: String,
    /// A word for what is special about it.
    tag: Option<(&'static str, Color)>,
    about: String,
    /// Whether each has been earned. Only a level has any.
    medals: Vec<bool>,
    /// The best score, or the reward.
    record: String,
    /// What FIRE does, if anything.
    action: &'static str,
}

impl Card {
    pub fn of_stop(session: &Session, world: &World, node: &Node) -> Self {
        let card = match (node.level, node.site) {
            (Some(level), _) => Self::of_level(session, level),
            (_, Some(Site::Bonus(kind))) => {
                Self::of_bonus(session, kind, session.progress.has_bonus(world.id, node.id))
            }
            _ => Self {
                name: "Tunnel".to_owned(),
                about: "It comes up somewhere else.".to_owned(),
                action: "dive in",
                ..Self::default()
            },
        };
        let tags = [
            (node.boss, ("BOSS", Color::DANGER)),
            (node.hard, ("HARD", Color::DANGER)),
            (node.secret, ("SECRET", Color::MINT)),
            (world.forts().contains(&node.id), ("FORT", Color::GOLD)),
        ];
        Self { tag: tags.into_iter().find(|tag| tag.0).map(|tag| tag.1).or(card.tag), ..card }
    }

    pub fn of_patrol(session: &Session, level: LevelId) -> Self {
        Self { tag: Some(("PATROL", Color::DANGER)), action: "", ..Self::of_level(session, level) }
    }

    pub fn draw(&self, session: &Session, area: Rect, sprites: &mut Vec<Sprite>) -> Spot {
        let width = WIDTH.min(area.width() - 8);
        let rect = Rect::around(Pixel::new(area.centre().x, area.bottom - 24), width, 42);
        let (left, mut right) = (rect.left + 12, rect.right - 12);
        let [upper, lower] = [rect.top + 18, rect.top + 33];
        widgets::panel(rect, sprites);

        let action = if self.action.is_empty() {
            String::new()
        } else {
            session.prompt(Button::Confirm, self.action)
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
        let name = Label::small(&self.name).within(right - left - record.width() - 56);
        name.draw(Pixel::new(left, upper), sprites);
        if let Some((tag, color)) = self.tag {
            Label::small(tag)
                .color(color)
                .draw(Pixel::new(left + name.width() + 8, upper), sprites);
        }
        Spot::button(rect, Button::Confirm)
    }

    fn of_level(session: &Session, id: LevelId) -> Self {
        let (level, best) = (&session.content.levels[&id], session.progress.best_score(id));
        Self {
            name: level.title(),
            tag: None,
            about: level.briefing(&session.content.tuning, session.settings.difficulty),
            medals: session.progress.medals(id).to_vec(),
            record: best.map(|best| format!("Best {} ", widgets::score(best))).unwrap_or_default(),
            action: "smash",
        }
    }

    fn of_bonus(session: &Session, kind: BonusKind, is_won: bool) -> Self {
        let (name, about) = match kind {
            BonusKind::Puzzle => ("Puzzle Tent", "Slide a wrecked city back together."),
            BonusKind::Fall => ("Star Dive", "Fall from space, and dodge the asteroids."),
        };
        let reward = counted(session.content.tuning.rules.fossils.bonus as usize, "fossil");
        Self {
            name: name.to_owned(),
            tag: Some(("BONUS", Color::MINT)),
            about: about.to_owned(),
            medals: Vec::new(),
            record: if is_won { "Won".to_owned() } else { format!("Win {reward}") },
            action: "play",
        }
    }
}
