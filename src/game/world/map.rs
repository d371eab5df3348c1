//! The world map: the marker walks the paths, Confirm enters what it stands on, and a patrol roams.

use std::collections::VecDeque;

use super::card::Card;
use super::heading::{draw_heading, next_world};
use super::opening;
use super::reveal::Reveal;
use super::walker::Walker;
use crate::view::art::{Pixel, Rect};

use crate::files::load::Source;
use crate::game::career::Career;
use crate::game::input::{Button, Input, Spot};
use crate::game::play_request::Entry;
use crate::game::route::{BonusRequest, Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::campaign::{self, Move, NodeState, Reach};
use crate::rules::content::{Direction, LevelId, NodeId, Site, World, WorldId};
use crate::rules::units::Ticks;
use crate::view::audio::SoundEffect;
use crate::view::ui::{Chart, News, Outlook, draw_island};

/// Pixels that the marker and the patrol walk in a tick.
const PACE: f64 = 4.5;
const PATROL_PACE: f64 = 3.0;
/// Seconds from the map's opening until anything on it moves by itself.
const HUSH: f32 = 0.35;
/// Seconds by which a secret path unrolls ahead of the marker.
const HEAD_START: f32 = 0.25;
/// From meeting the patrol to its fight.
const ALARM: Ticks = Ticks(50);

pub(crate) struct WorldMap {
    world: WorldId,
    chart: Chart,
    reveal: Reveal,
    marker: Walker,
    /// Until it is beaten.
    patrol: Option<Walker>,
    /// How long the marker and the patrol have stood together.
    alarm: Ticks,
    /// Keys pressed on the way are obeyed on arrival.
    queued: VecDeque<Button>,
    /// Whether the opening still covers it.
    is_opening: bool,
}

impl WorldMap {
    pub(crate) fn new(
        ui: &mut Ui,
        career: &mut Career,
        wanted: Option<WorldId>,
        just_beaten: Option<NodeId>,
    ) -> Self {
        let open = career.open_worlds();
        let last = career.progress.place().map(|place| place.0);
        let id = wanted.or(last).filter(|id| open.contains(id)).unwrap_or(open[0]);
        let world = &career.content.worlds[&id];
        let patrol_path = career.progress.move_patrol(world);
        let progress = &career.progress;
        let node = footing(career, world);
        let news = just_beaten.map(|node| News { node, before: progress.before_win(id, node) });
        let chart = chart(career, world, news.as_ref());
        let mut patrol = progress.patrol_place(world).map(|node| Walker::on(&chart, node));
        if let Some((patrol, path)) = patrol.as_mut().zip(patrol_path.as_ref()) {
            *patrol = Walker::on(&chart, path[0]);
            patrol.set_off(&chart, path, PATROL_PACE);
        }
        let fanfare = news.map(|_| SoundEffect::PathOpen);
        let map = Self {
            world: id,
            reveal: Reveal::new(&chart, chart.place(node), HUSH, fanfare),
            marker: Walker::on(&chart, node),
            chart,
            patrol,
            alarm: Ticks(0),
            queued: VecDeque::new(),
            is_opening: wanted.or(last).is_none()
                && career.identity.campaign.source == Source::BuiltIn
                && !career.is_touring(),
        };
        if patrol_path.is_some() || wanted.is_some() && last.is_some_and(|last| last != id) {
            map.remember(ui, career);
        }
        map
    }

    fn remember(&self, ui: &mut Ui, career: &mut Career) {
        career.progress.set_place(self.world, self.marker.node);
        career.save_progress(ui);
    }

    fn obey(&mut self, ui: &mut Ui, career: &mut Career, button: Button) -> Option<Go> {
        let world = &career.content.worlds[&self.world];
        match button {
            Button::Move(key) => match campaign::walk(world, self.marker.node, key) {
                Some(path) if self.travel(ui, career, &path, SoundEffect::MapStep) => {
                    self.marker.set_off(&self.chart, &path, PACE);
                }
                _ => ui.sound(SoundEffect::Denied),
            },
            Button::NextWorld => {
                let next = next_world(&career.open_worlds(), self.world);
                let sound =
                    if next.is_some() { SoundEffect::MenuConfirm } else { SoundEffect::Denied };
                ui.sound(sound);
                return next.map(|_| Go::To(Route::World { world: next, just_beaten: None }));
            }
            Button::Phase | Button::Upgrades => {
                ui.sound(SoundEffect::MenuConfirm);
                return Some(Go::Over(Route::Upgrades));
            }
            Button::Confirm | Button::Roar => return self.enter(ui, career),
            _ => {}
        }
        None
    }

    /// Presses the keys that lead to a stop.
    fn head_for(&mut self, ui: &mut Ui, career: &Career, stop: NodeId) {
        let world = &career.content.worlds[&self.world];
        let reach = reach(career, self.world);
        let Some(moves) = campaign::route(world, &reach, self.marker.node, stop) else {
            return ui.sound(SoundEffect::Denied);
        };
        let key = |step: Move| {
            if let Move::Walk(key) = step { Button::Move(key) } else { Button::Confirm }
        };
        self.queued = moves.into_iter().map(key).collect();
        self.reveal.skip();
    }

    /// What Confirm does.
    fn enter(&mut self, ui: &mut Ui, career: &mut Career) -> Option<Go> {
        let world = self.world;
        let node = self.marker.node;
        let stop = &career.content.worlds[&world].nodes[&node];
        let level = stop.level;
        let site = stop.site;
        if let Some(Site::Tunnel(exit)) = site {
            if self.travel(ui, career, &[node, exit], SoundEffect::Tunnel) {
                self.marker.dive(&self.chart, exit);
            }
            return None;
        }
        ui.sound(SoundEffect::MenuConfirm);
        self.remember(ui, career);
        if let Some(Site::Bonus(kind)) = site {
            return Some(Go::To(Route::Bonus(BonusRequest::at_stop(
                &career.content,
                kind,
                world,
                node,
            ))));
        }
        career.progress.set_patrol_due(world, true);
        let request = career.request(level?, Entry::Node(world, node));
        // A beaten level first offers a race.
        Some(match career.progress.state(&career.content.worlds[&world], node) {
            NodeState::Beaten => Go::Over(Route::Rematch(request)),
            _ => Go::To(Route::Play(request)),
        })
    }

    /// Returns whether a path is open. If so, records the journey, and any secret that it finds.
    fn travel(
        &mut self,
        ui: &mut Ui,
        career: &mut Career,
        path: &[NodeId],
        sound: SoundEffect,
    ) -> bool {
        let reach = reach(career, self.world);
        let end = campaign::end_of(path);
        if !reach.allows(path) {
            return false;
        }
        let news =
            reach.hides(path).then(|| News { node: path[0], before: career.progress.clone() });
        career.progress.set_place(self.world, end);
        ui.sound(sound);
        if news.is_some() {
            career.progress.record_secret(self.world, end);
            career.save_progress(ui);
            self.chart = chart(career, &career.content.worlds[&self.world], news.as_ref());
            self.reveal =
                Reveal::new(&self.chart, self.reveal.eye, -HEAD_START, Some(SoundEffect::Secret));
        }
        log::info!("world={} node={}", self.world.0, end.0);
        true
    }

    /// One tick of all that moves.
    fn animate(&mut self, ui: &mut Ui) {
        let arrival = self.marker.step().then_some(SoundEffect::MapStep);
        for effect in self.reveal.step(self.marker.figure.at).into_iter().chain(arrival) {
            ui.sound(effect);
        }
        if let Some(patrol) = &mut self.patrol
            && self.reveal.leaves_time()
        {
            patrol.step();
        }
    }

    /// The level of the patrol's fight, if it and the marker are on one stop or bound for it.
    fn fight(&self, career: &Career) -> Option<LevelId> {
        let is_met = self.patrol.as_ref()?.node == self.marker.node && !career.is_touring();
        let patrol = career.content.worlds[&self.world].patrol.as_ref()?;
        is_met.then_some(patrol.level)
    }

    fn sound_alarm(&mut self, ui: &mut Ui, career: &mut Career, level: LevelId) -> Option<Go> {
        if self.alarm == Ticks(0) {
            ui.sound(SoundEffect::Siren);
        }
        self.alarm = self.alarm + Ticks(1);
        (self.alarm >= ALARM).then(|| {
            career.progress.set_patrol_due(self.world, true);
            self.remember(ui, career);
            Go::To(Route::Play(career.request(level, Entry::Patrol(self.world))))
        })
    }
}

impl Screen for WorldMap {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, age: f32) -> Option<Go> {
        // The key that ends the opening is obeyed too, so it never costs a press.
        self.is_opening &= input.pressed.is_none() && age < opening::LENGTH;
        // The map is on top again, so whatever Confirm opened over it led to no level.
        career.progress.set_patrol_due(self.world, false);
        if input.backs() {
            ui.sound(SoundEffect::MenuBack);
            return Some(Go::To(Route::Title));
        }
        if let Some(stop) = input.pointed.map(|stop| NodeId(stop as u32))
            && input.confirms()
            && stop != self.marker.node
        {
            self.head_for(ui, career, stop);
        // A held key repeats, and must not send the marker on after it is let go.
        } else if input.pressed.is_some() && (!input.is_repeat || self.marker.is_still()) {
            self.reveal.skip();
            self.queued.extend(input.pressed);
        }
        self.animate(ui);
        if !self.marker.is_still() {
            None
        } else if let Some(level) = self.fight(career) {
            self.patrol.as_ref().filter(|patrol| patrol.is_still())?;
            self.sound_alarm(ui, career, level)
        } else {
            let next = self.queued.pop_front()?;
            self.obey(ui, career, next)
        }
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let area = page.area;
        if self.is_opening {
            page.button(area, Button::Confirm);
            return opening::draw_opening(ui, area, page.age, page.sprites);
        }
        let world = &career.content.worlds[&self.world];
        let outlook = Outlook {
            chart: &self.chart,
            style: &career.content.styles[&world.style],
            eye: self.reveal.eye,
            marker: self.marker.figure,
            patrol: self.patrol.as_ref().map(|patrol| patrol.figure),
            is_alarm: self.alarm > Ticks(0),
            flourish: self.reveal.flourish(),
            time: page.age,
        };
        let stops = draw_island(&outlook, area, page.sprites);
        page.spots.extend(spots_of(&stops, self.marker.node, area));
        draw_heading(ui, career, world, page);
        let card = match self.fight(career) {
            Some(level) if outlook.is_alarm => Card::of_patrol(ui, career, level),
            _ => Card::of_stop(ui, career, world, &world.nodes[&self.marker.node]),
        };
        page.spots.push(card.draw(ui, area, page.sprites));
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music(if self.is_opening { "ending" } else { "map" })
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        matches!(event, ScreenEvent::Reloaded(_))
            .then(|| Go::To(Route::World { world: Some(self.world), just_beaten: None }))
    }
}

fn reach(career: &Career, world: WorldId) -> Reach<'_> {
    Reach::new(&career.progress, &career.content.worlds[&world]).touring(career.is_touring())
}

fn chart(career: &Career, world: &World, news: Option<&News>) -> Chart {
    Chart::new(&career.content, world, &career.progress, career.is_touring(), news)
}

/// Where the marker last stood in a world, if it still can, and else the start.
fn footing(career: &Career, world: &World) -> NodeId {
    let reach = reach(career, world.id);
    let can_stand = |&id: &NodeId| {
        world.nodes.get(&id).is_some_and(|node| node.is_stop())
            && reach.state(id) != NodeState::Locked
            && !reach.hides(&[id])
    };
    career.progress.place_in(world.id).filter(can_stand).unwrap_or_else(|| campaign::start(world))
}

/// The stops in view, each numbered by its id. Under them, a lane runs from the marker to each
/// edge and presses that way's key, which reaches stops that are out of view, and secrets.
fn spots_of(stops: &[(NodeId, Pixel)], marker: NodeId, area: Rect) -> Vec<Spot> {
    let pad = |at: Pixel| Rect::around(at.offset(0, -6), 44, 40);
    let lanes = stops.iter().filter(|&&(id, _)| id == marker).flat_map(|&(_, at)| {
        [
            (Rect { top: area.top, ..pad(at) }, Direction::Up),
            (Rect { bottom: area.bottom, ..pad(at) }, Direction::Down),
            (Rect { left: area.left, ..pad(at) }, Direction::Left),
            (Rect { right: area.right, ..pad(at) }, Direction::Right),
        ]
    });
    let lanes = lanes.map(|(rect, key)| Spot::button(rect, Button::Move(key)));
    lanes.chain(stops.iter().map(|&(id, at)| Spot::choice(pad(at), id.0 as usize))).collect()
}
