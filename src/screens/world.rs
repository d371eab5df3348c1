//! The world map: the marker walks the paths, and FIRE starts a level.

use std::collections::VecDeque;

use glam::DVec2;

use super::controls::{Button, Input};
use super::route::{Go, Route};
use super::screen::{Page, Screen};
use super::session::Session;
use crate::art::{Align, Color, Label, Pixel, Rect, Sprite};
use crate::audio::Effect;
use crate::campaign::{self, NodeState};
use crate::content::{Content, Direction, Level, NodeId, World, WorldId};
use crate::iso::Tileset;
use crate::ui::widgets::{self, grouped};
use crate::ui::{Chart, draw_island};

/// Pixels that the marker walks in a tick; faster if it would need more than the longest walk.
const PACE: f64 = 4.5;
const LONGEST_WALK: f64 = 50.0;
/// Pixels a second that new paths open, after a pause of this many seconds.
const FLOURISH: f64 = 260.0;
const HUSH: f32 = 0.35;

pub struct WorldMap {
    world: WorldId,
    chart: Chart,
    tileset: Tileset,
    /// Where the marker stands, or will when it arrives.
    node: NodeId,
    marker: DVec2,
    facing: DVec2,
    waypoints: VecDeque<DVec2>,
    pace: f64,
    /// Keys pressed on the way are obeyed on arrival.
    queued: VecDeque<Input>,
    owes_fanfare: bool,
}

impl WorldMap {
    pub fn new(
        session: &mut Session,
        wanted: Option<WorldId>,
        just_beaten: Option<NodeId>,
    ) -> Self {
        let (open, place) = (session.open_worlds(), session.progress.place());
        let id = wanted
            .or(place.map(|(world, _)| world))
            .filter(|id| open.contains(id))
            .unwrap_or(open[0]);
        let (content, progress, world) =
            (&session.content, &session.progress, &session.content.worlds[&id]);
        let can_stand = |&node: &NodeId| {
            world.nodes.get(&node).is_some_and(|node| node.level.is_some())
                && (session.launch.touring || progress.state(world, node) != NodeState::Locked)
        };
        let node = place.filter(|&(there, _)| there == id).map(|(_, node)| node).filter(can_stand);
        let node = node.unwrap_or_else(|| campaign::start(world));
        let chart = Chart::new(content, world, progress, session.launch.touring, just_beaten);
        let map = Self {
            world: id,
            tileset: Tileset::new(&content.styles[&world.style]),
            node,
            marker: chart.place(node),
            chart,
            facing: DVec2::new(2.0, 1.0),
            waypoints: VecDeque::new(),
            pace: PACE,
            queued: VecDeque::new(),
            owes_fanfare: just_beaten.is_some(),
        };
        if wanted.is_some() && place.is_some_and(|(there, _)| there != id) {
            map.remember(session);
        }
        map
    }

    fn remember(&self, session: &mut Session) {
        session.progress.set_place(self.world, self.node);
        session.save_progress();
    }

    fn obey(&mut self, session: &mut Session, input: &Input) -> Option<Go> {
        if let Some(key) = input.direction() {
            self.set_off(session, key);
        } else if input.fires() {
            let level = self.level(&session.content)?.id;
            session.sound(Effect::MenuConfirm);
            self.remember(session);
            return Some(Go::To(Route::Play(session.visit(level, Some((self.world, self.node))))));
        } else if input.pressed == Some(Button::NextWorld) {
            let open = session.open_worlds();
            let next = open
                .iter()
                .find(|&&id| id > self.world)
                .or(open.first())
                .filter(|&&id| id != self.world);
            session.sound(if next.is_some() { Effect::MenuConfirm } else { Effect::Denied });
            return next.map(|&next| Go::To(Route::World { world: Some(next), just_beaten: None }));
        }
        None
    }

    fn set_off(&mut self, session: &mut Session, key: Direction) {
        let world = &session.content.worlds[&self.world];
        let path = campaign::walk(world, self.node, key);
        let Some(path) =
            path.filter(|path| session.launch.touring || session.progress.can_walk(world, path))
        else {
            return session.sound(Effect::Denied);
        };
        self.waypoints = path.iter().map(|&node| self.chart.place(node)).collect();
        let length: f64 = path
            .windows(2)
            .map(|pair| self.chart.place(pair[0]).distance(self.chart.place(pair[1])))
            .sum();
        (self.node, self.pace) = (path[path.len() - 1], PACE.max(length / LONGEST_WALK));
        session.progress.set_place(self.world, self.node);
        session.sound(Effect::MapStep);
        log::info!("world={} node={}", self.world.0, self.node.0);
    }

    fn walk(&mut self, session: &mut Session) {
        let mut stride = self.pace;
        while let Some(&next) = self.waypoints.front() {
            let gap = self.marker.distance(next);
            self.facing = (next - self.marker).normalize_or(self.facing);
            self.marker = self.marker.move_towards(next, stride);
            if gap > stride {
                return;
            }
            stride -= gap;
            self.waypoints.pop_front();
        }
        session.sound(Effect::MapStep);
    }

    fn level<'a>(&self, content: &'a Content) -> Option<&'a Level> {
        content.levels.get(&content.worlds[&self.world].nodes[&self.node].level?)
    }

    fn draw_heading(
        &self,
        session: &Session,
        world: &World,
        area: Rect,
        sprites: &mut Vec<Sprite>,
    ) {
        let stops = world.nodes.values().filter(|node| node.level.is_some());
        let beaten =
            stops.clone().filter(|node| session.progress.can_walk(world, &[node.id])).count();
        let count = format!("★ {beaten}/{}", stops.count());
        let (name, count) = (
            Label::large(&world.name).color(Color::MINT).within(area.width() - 200),
            Label::small(&count),
        );
        let rect = Rect::new(4, 4, name.width() + count.width() + 32, 30);
        widgets::panel(rect, sprites);
        name.draw(rect.corner().offset(11, 22), sprites);
        count.color(Color::GOLD).draw(rect.corner().offset(name.width() + 21, 19), sprites);
        if session.open_worlds().len() > 1 {
            widgets::caption(
                Label::small("Tab: other worlds").color(Color::DIM),
                Pixel::new(area.right - 56, 16),
                1.0,
                sprites,
            );
        }
    }

    fn draw_card(&self, session: &Session, level: &Level, area: Rect, sprites: &mut Vec<Sprite>) {
        let rect = Rect::around(Pixel::new(area.centre().x, area.bottom - 17), 360, 26);
        let best = session
            .progress
            .best_score(level.id)
            .map_or(String::new(), |best| format!("Best {}", grouped(best)));
        widgets::panel(rect, sprites);
        Label::small(&level.title()).within(170).draw(rect.corner().offset(12, 17), sprites);
        Label::small(&best)
            .color(Color::MINT)
            .align(Align::Right)
            .draw(rect.corner().offset(268, 17), sprites);
        Label::small("Enter: smash")
            .color(Color::GOLD)
            .align(Align::Right)
            .draw(rect.corner().offset(348, 17), sprites);
    }
}

impl Screen for WorldMap {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        if age >= HUSH && std::mem::take(&mut self.owes_fanfare) {
            session.sound(Effect::PathOpen);
        }
        if input.backs() {
            session.sound(Effect::MenuBack);
            return Some(Go::To(Route::Title));
        }
        // A held key repeats, and must not send the marker on after it is let go.
        if input.pressed.is_some() && (!input.is_repeat || self.waypoints.is_empty()) {
            self.queued.push_back(*input);
        }
        if self.waypoints.is_empty() {
            let next = self.queued.pop_front()?;
            return self.obey(session, &next);
        }
        self.walk(session);
        None
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, .. }: Page<'_>) {
        let flourish = f64::from(age - HUSH) * FLOURISH * f64::from(1.0 + age * age / 4.0);
        draw_island(
            &self.chart,
            &self.tileset,
            (self.marker, self.facing),
            flourish,
            age,
            area,
            sprites,
        );
        self.draw_heading(session, &session.content.worlds[&self.world], area, sprites);
        if let Some(level) = self.level(&session.content) {
            self.draw_card(session, level, area, sprites);
        }
    }

    fn music(&self) -> Option<&'static str> {
        Some("map")
    }

    fn on_reload(&self, _old: &Content, _session: &Session) -> Option<Route> {
        Some(Route::World { world: Some(self.world), just_beaten: None })
    }
}
