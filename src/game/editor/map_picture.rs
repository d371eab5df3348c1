//! The city's picture in the editor, with its marks, its flaws, an event's places and the bots' heat.

use super::command::Group;
use super::map_view::{MapView, Preview};
use super::palette::{AREA, color_of};
use crate::game::screen::Page;
use crate::game::workshop::Survey;
use crate::rules::content::Text;
use crate::rules::content::city::{Drawing, Flaw, Place};
use crate::rules::drafting::Ink;
use crate::rules::units::Tile;
use crate::view::art::{Color, Label, Sprite, sheet};
use crate::view::iso::{Model, View, frame_tiles, tint};
use crate::view::ui::widgets;

impl MapView {
    /// `places` are those of the event that is being looked at.
    pub(super) fn draw(
        &self,
        survey: Option<&Survey>,
        places: &[String],
        text: &Text,
        page: &mut Page<'_>,
    ) {
        let Some((base, model)) = self.drawing.as_ref().zip(self.model.as_ref()) else {
            return page.sprites.push(Sprite::block(page.area, Color::INK));
        };
        let drawing = self.preview.as_ref().map_or(base, |it| &it.drawing);
        let view = self.view(page.area);
        page.world.zoom = self.zoom();
        let world = &mut page.world.sprites;
        let inside = view.tiles(0).filter(|&tile| drawing.terrain.contains(tile));
        match &self.preview {
            _ if self.is_flat => {
                world.push(Sprite::block(view.area, Color::INK));
                world.extend(
                    inside
                        .clone()
                        .map(|tile| tint(view, tile, color_of(Ink::Ground(drawing.terrain[tile])))),
                );
            }
            Some(Preview { model: Some(own), .. }) => own.draw(view, world),
            Some(_) => draw_sketch(model, [base, drawing], view, world),
            None => model.draw(view, world),
        }
        if let Some(layout) = &drawing.layout
            && self.is_loaded
            && self.hands.palette.group == Group::Districts
        {
            world.extend(inside.map(|tile| {
                tint(view, tile, color_of(Ink::District(layout.districts[tile]))).faded(0.55)
            }));
        }
        for (tile, heat) in survey.into_iter().flat_map(Survey::heat).filter(|it| it.1 > 0.15) {
            world.push(
                tint(view, tile, Color::DANGER.towards(Color::GOLD, heat.powi(4)))
                    .faded(0.8 * heat),
            );
        }
        let pulse = 0.6 + 0.15 * (page.age * 5.0).sin();
        for place in places.iter().filter_map(|name| Place::named(name, &drawing.names)) {
            let covered = view
                .tiles(0)
                .filter(|&tile| drawing.terrain.contains(tile) && covers(place, drawing, tile));
            world.extend(covered.map(|tile| tint(view, tile, AREA).faded(pulse)));
        }
        self.draw_marks(drawing, view, text, page.sprites);
        for tile in self.flaws.iter().flat_map(Flaw::tiles).copied().take(200) {
            let bob = (page.age * 6.0).sin() as i32;
            let top = view.on_hud(view.place(tile.centre())).offset(0, bob - 12);
            frame_tiles(view, [tile; 2], Color::DANGER, page.sprites);
            page.sprites.push(Sprite::new(sheet("fx/alert").frame(0, 0), top));
        }
        let reach = if self.is_loaded || self.wants_area {
            self.hands.reach(base, self.cursor)
        } else {
            [self.cursor; 2]
        };
        frame_tiles(view, reach, Color::WHITE, page.sprites);
        if self.is_loaded
            && let Some(selection) = self.hands.selection
        {
            frame_tiles(view, selection.corners, Color::GOLD, page.sprites);
            let tiles = view.tiles(0).filter(|&tile| selection.contains(tile));
            page.world.sprites.extend(tiles.map(|tile| tint(view, tile, Color::GOLD).faded(0.3)));
        }
    }

    fn draw_marks(&self, drawing: &Drawing, view: View, text: &Text, sprites: &mut Vec<Sprite>) {
        let mut mark = |corners: [Tile; 2], color: Color, name: &str| {
            let middle = corners[0].centre().lerp(corners[1].centre(), 0.5);
            frame_tiles(view, corners, color, sprites);
            if !name.is_empty() && view.shows(middle) {
                let at = view.on_hud(view.place(middle)).offset(0, 15);
                widgets::caption(Label::small(name).color(color).within(90), at, 0.9, sprites);
            }
        };
        let far = Tile::new(self.extent().columns - 1, self.extent().rows - 1);
        mark([Tile::new(0, 0), far], Color::DIM, "");
        drawing.names.areas.iter().take(200).for_each(|area| {
            mark([area.first, area.last].map(|it| self.extent().clamp(it, -2)), AREA, &area.name)
        });
        if self.is_flat {
            for post in &drawing.posts {
                mark([post.at; 2], Color::DANGER, "");
            }
        }
        if self.is_loaded {
            for &entry in drawing.connections.iter().take(64) {
                mark([entry; 2], Color::AMBER, text.get("editor.entry"));
            }
            if let Some(start) = drawing.start {
                mark([start; 2], Color::MINT, text.get("ink.start"));
            }
        }
        if let Some(layout) = &drawing.layout
            && self.is_loaded
            && self.hands.palette.ink == Ink::Centre
        {
            mark([layout.centre; 2], Color::GOLD, text.get("ink.centre"));
        }
    }
}

/// The old model, with each tile that has changed drawn over it.
fn draw_sketch(model: &Model, [old, new]: [&Drawing; 2], view: View, sprites: &mut Vec<Sprite>) {
    model.draw(view, sprites);
    let mut changed: Vec<Tile> =
        view.tiles(0).filter(|&tile| new.terrain.get(tile) != old.terrain.get(tile)).collect();
    changed.sort_by_key(|tile| tile.x + tile.y);
    for tile in changed {
        let terrain = new.terrain[tile];
        sprites.push(
            model
                .sketch(view, tile, terrain)
                .unwrap_or_else(|| tint(view, tile, color_of(Ink::Ground(terrain)))),
        );
    }
}

/// A place that is a point covers the tiles round it. The monster's is nowhere until it is played.
fn covers(place: Place, drawing: &Drawing, tile: Tile) -> bool {
    let layout = drawing.layout.as_ref();
    let is_near = |point: Tile| point.steps_to(tile) <= 2;
    match place {
        Place::Area(area) => area.contains(tile),
        Place::District(district) => layout.is_some_and(|it| it.districts[tile] == district),
        Place::Centre => {
            is_near(layout.map_or(drawing.terrain.extent().middle().tile(), |it| it.centre))
        }
        Place::Start => drawing.start.is_some_and(is_near),
        Place::Monster => false,
    }
}
