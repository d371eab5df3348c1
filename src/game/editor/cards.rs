//! What each gallery offers, and the picture on each card.

use std::sync::Arc;

use serde_json::{Value, json};

use super::command::{Choice, Command, Group};
use super::form::Form;
use super::gallery::{Card, Gallery};
use super::labels::label;
use super::palette::inks;
use crate::files::draft::Address;
use crate::files::load::DataFile;
use crate::files::save::Stamp;
use crate::files::sheets::names;
use crate::game::workshop::{Beginning, Recipe};
use crate::rules::content::city::{Drawing, Terrain};
use crate::rules::content::{
    Blueprint, CitySource, Dials, EnemyKind, GoalType, LevelId, Plan, Style, say,
};
use crate::rules::drafting::{Cutting, Ink};
use crate::rules::mapgen;
use crate::rules::units::{Extent, Grid, Tile};
use crate::view::art::{Bitmap, sheet, sheet_for};
use crate::view::iso::{Model, enemy_thumbnail, likeness, thumbnail};
use crate::view::ui::widgets::Icon;

type Picture = Option<Arc<Bitmap>>;

impl Form<'_> {
    /// The `stamps` are the player's own.
    pub(super) fn gallery(&self, choice: &Choice, stamps: Vec<Stamp>) -> Gallery {
        let text = self.text;
        match *choice {
            Choice::Value(ref at) => Gallery::new(label(text, at), self.value_cards(at)),
            Choice::NewEvent(level) => {
                Gallery::new(text.get("gallery.event"), self.event_cards(level))
            }
            Choice::Type(level) => Gallery::new(text.get("gallery.type"), self.type_cards(level)),
            Choice::Boss(level) => Gallery::new(text.get("gallery.boss"), self.boss_cards(level)),
            Choice::Ink(group) => Gallery::new(
                say!(text, format!("inks.{}", <&str>::from(group))),
                self.ink_cards(group),
            ),
            Choice::Stamp => Gallery::new(text.get("editor.stamps"), self.stamp_cards(stamps)),
        }
    }

    fn value_cards(&self, at: &Address) -> Vec<Card> {
        let file = at.document.shape();
        let Some((shape, _)) = at.shape(&file) else { return Vec::new() };
        let named = shape.names.as_deref().and_then(DataFile::called);
        let options = self.choices(at, shape).into_iter().flatten();
        let mut cards: Vec<Card> = options
            .map(|(value, name)| {
                let card = Card {
                    is_lit: *self.value(at) == value,
                    ..Card::new(name, Command::Set(self.edits(at, value.clone())))
                };
                match (named.zip(value.as_u64()), at.name(), value.as_str()) {
                    (Some((file, id)), ..) => self.of_record(card, file, id as u32),
                    (_, "bonus", Some(game)) => card
                        .helped(say!(self.text, format!("card.{game}.about")))
                        .showing(Some(thumbnail(&[sheet(&format!("map/{game}")).frame(0, 0)]))),
                    (_, "plan", _) => card.showing(self.plan_picture(value)),
                    _ => card,
                }
            })
            .collect();
        if ["at", "enters", "in", "from"].contains(&at.name()) && self.drawing.is_some() {
            let draw = Card::new(self.text.get("editor.drawArea"), Command::DrawArea(at.clone()));
            cards.insert(0, draw.helped(self.text.get("editor.drawArea.help")));
        }
        cards
    }

    /// With the record's picture, and what it says of itself.
    fn of_record(&self, card: Card, file: DataFile, id: u32) -> Card {
        let tuning = &self.workshop.tuning;
        let record = self.value(&Address::record(file, &[id]));
        let about = ["text", "epithet", "story"].iter().find_map(|key| record[key].as_str());
        let picture = match file {
            DataFile::Enemies => {
                tuning.enemies.iter().find(|it| it.id.0 == id).map(enemy_thumbnail)
            }
            DataFile::Monuments => {
                let monument = tuning.monuments.iter().find(|it| it.id.0 == id);
                monument.map(|it| thumbnail(&[sheet_for(&names::of_monument(it)).frame(0, 0)]))
            }
            DataFile::Mutations => {
                let mutation = tuning.mutations.iter().find(|it| it.id.0 == id);
                mutation.map(|it| thumbnail(&[sheet("ui/mutation").frame(it.icon, 0)]))
            }
            DataFile::Monsters => {
                let kind = tuning.monsters.iter().find(|it| it.species.id.0 == id);
                kind.map(|it| thumbnail(&[likeness(&it.species).frame(0, 0)]))
            }
            DataFile::Styles => {
                let style = self.workshop.seen.styles.iter().find(|it| it.id.0 == id);
                style.and_then(|style| self.town_picture(Plan::Town, style, 3.5))
            }
            _ => None,
        };
        card.helped(about.unwrap_or_default()).showing(picture)
    }

    fn type_cards(&self, level: Option<LevelId>) -> Vec<Card> {
        let now = level.and_then(|id| self.workshop.recipe_of(id));
        let possible = GoalType::all()
            .filter(|&it| !it.uses("target") || !self.workshop.targets(it).is_empty());
        let card = |r#type: GoalType| {
            let command = if r#type == GoalType::BOSS {
                Command::Choose(Choice::Boss(level))
            } else {
                making(level, Recipe::of(r#type))
            };
            let card = Card {
                is_lit: now.is_some_and(|it| it.r#type == r#type),
                ..Card::new(self.type_name(r#type), command)
            };
            card.helped(say!(self.text, format!("type.{}.help", r#type.name)))
                .showing(self.type_picture(r#type))
        };
        possible.map(card).collect()
    }

    fn type_picture(&self, r#type: GoalType) -> Picture {
        if r#type.uses("target") {
            return self.workshop.targets(r#type).first().map(|it| enemy_thumbnail(it));
        }
        let rows: &[&str] = match r#type.name {
            "survival" => return self.workshop.army().first().map(|it| enemy_thumbnail(it)),
            "clock" => return Some(thumbnail(&[sheet("ui/icon").frame(Icon::Clock as u32, 0)])),
            "trains" => return Some(thumbnail(&[sheet("vehicle/locomotive").frame(0, 0)])),
            "alarms" => return Some(thumbnail(&[sheet("fx/alert").frame(0, 0)])),
            "landmarks" => &[":::", ":L:", ":::"],
            "spare" => &["212", "1L,", "2,."],
            "job" => &[",,,,,", "7,7,F", ",,,,,"],
            _ => &["432", "32#", "2##"],
        };
        let extent = Extent::new(rows[0].len() as i32, rows.len() as i32);
        let rows: Vec<String> = rows.iter().map(|&row| row.into()).collect();
        self.block_picture(&Cutting::of(Grid::from_rows(
            extent,
            &rows,
            &Terrain::ALL,
            Terrain::letter,
        )?))
    }

    fn boss_cards(&self, level: Option<LevelId>) -> Vec<Card> {
        let now = level.and_then(|id| self.workshop.recipe_of(id)?.target);
        let card = |kind: &EnemyKind| {
            let command = making(level, Recipe { r#type: GoalType::BOSS, target: Some(kind.id) });
            let how = kind.weakness.map_or("topple", <&str>::from);
            let card = Card { is_lit: now == Some(kind.id), ..Card::new(&kind.name, command) };
            card.helped(say!(self.text, format!("weakness.{how}"), target = kind.name))
                .showing(Some(enemy_thumbnail(kind)))
        };
        self.workshop.targets(GoalType::BOSS).into_iter().map(card).collect()
    }

    fn ink_cards(&self, group: Group) -> Vec<Card> {
        let cards = inks(group, self.workshop).into_iter().filter_map(|ink| {
            let (file, id) = match ink {
                Ink::Enemy(id) => (DataFile::Enemies, id.0),
                Ink::Monument(site) => (DataFile::Monuments, site.id.0),
                _ => return None,
            };
            Some(self.of_record(Card::new(self.name_of(file, id), Command::Ink(ink)), file, id))
        });
        cards.collect()
    }

    fn stamp_cards(&self, own: Vec<Stamp>) -> Vec<Card> {
        let card = |Stamp { name, cutting, file }: Stamp| {
            let (name, help) = match file {
                Some(_) => (name, "editor.stamps.own"),
                None => (say!(self.text, format!("stamp.{name}")), "editor.stamps.usual"),
            };
            let picture = self.block_picture(&cutting);
            let card = Card {
                clear: file.map(Command::RemoveStamp),
                ..Card::new(name, Command::TakeStamp(cutting.into()))
            };
            card.helped(self.text.get(help)).showing(picture)
        };
        own.into_iter().chain(Stamp::built_in()).map(card).collect()
    }

    /// Each is whole as it is, and is then changed on its own page.
    fn event_cards(&self, level: LevelId) -> Vec<Card> {
        let at = Address::level(level).key("events").index(self.workshop.event_count(level));
        let soldier = self.workshop.army().first().map(|kind| kind.id);
        let events = [
            ("ambush", json!({"when": {"meter": 50}, "do": [{"spawn": soldier, "count": 3}]})),
            (
                "line",
                json!({"when": {"seconds": 5}, "do": [{"say": self.text.get("event.new.line.say")}]}),
            ),
            (
                "waves",
                json!({"when": {"seconds": 15}, "every": 15, "do": [{"spawn": soldier, "count": 2}]}),
            ),
            ("fire", json!({"when": {"seconds": 20}, "do": [{"fire": 4}]})),
            ("crowd", json!({"when": {"seconds": 10}, "do": [{"people": 60}]})),
            ("blackout", json!({"when": {"meter": 50}, "do": [{"dark": true}]})),
            (
                "flood",
                json!({"when": {"seconds": 20}, "do": [
                    {"tide": {"of": "water", "from": "edge", "covers": 25, "time": 60, "drain": 6}},
                ]}),
            ),
            (
                "barrage",
                json!({"when": {"seconds": 15}, "every": 8, "do": [
                    {"barrage": {"count": 4, "spread": 7, "radius": 1.4, "time": 1.8, "damage": 8, "hits": 4}},
                ]}),
            ),
            (
                "act",
                json!({"when": {"meter": 100}, "do": [{"goal": {"type": 3, "timeLimit": 20}}]}),
            ),
            ("rebuild", json!({"when": {"meter": 60}, "do": [{"rebuild": true}]})),
        ];
        let card = |(name, event): (&str, Value)| {
            let command = Command::Open(at.clone(), vec![(at.clone(), Some(event))]);
            Card::new(say!(self.text, format!("event.new.{name}")), command)
                .helped(say!(self.text, format!("event.new.{name}.help")))
        };
        events.into_iter().map(card).collect()
    }

    fn plan_picture(&self, plan: Value) -> Picture {
        self.town_picture(
            serde_json::from_value(plan).ok()?,
            self.workshop.seen.styles.first()?,
            20.0,
        )
    }

    /// Of the middle of a small generated city.
    fn town_picture(&self, plan: Plan, style: &Style, radius: f32) -> Picture {
        let dials = Dials::planned([32, 5, 5, 3], plan, None).ok()?;
        let city =
            mapgen::generate(&CitySource::Generated(Blueprint::new(dials, style.features)), 1);
        Some(
            Model::new(city.drawing(), &self.workshop.tuning, style)
                .thumbnail(city.extent().middle(), radius),
        )
    }

    fn block_picture(&self, cutting: &Cutting) -> Picture {
        /// Tiles of field round it, which keep the monster's start out of the picture.
        const MARGIN: i32 = 10;
        const LARGEST_SHOWN: i32 = 32;
        let Extent { columns, rows } = cutting.extent();
        let [columns, rows] = [columns, rows].map(|side| side.min(LARGEST_SHOWN));
        let extent = Extent::new(columns + 2 * MARGIN, rows + 2 * MARGIN);
        let fields = Drawing {
            start: Some(Tile::new(0, 0)),
            ..Drawing::of(Grid::filled(extent, Terrain::Field))
        };
        let drawing = cutting.laid_on(&fields, Tile::new(MARGIN, MARGIN));
        let model = Model::new(drawing, &self.workshop.tuning, self.workshop.seen.styles.first()?);
        Some(model.thumbnail(
            extent.middle() + glam::Vec2::splat(-0.8),
            (columns + rows) as f32 / 3.0 + 0.7,
        ))
    }
}

fn making(level: Option<LevelId>, recipe: Recipe) -> Command {
    level.map_or(Command::AddLevel(Beginning::Generated(recipe)), |id| Command::Retype(id, recipe))
}
