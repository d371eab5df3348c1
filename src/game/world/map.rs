//! The world map: the marker walks the paths, FIRE enters what it stands on, and a patrol roams.

use std::collections::VecDeque;

use super::card::Card;
use super::heading::{draw_heading, next_world};
use super::opening;
use super::reveal::Reveal;
use super::spots::spots_of;
use super::walker::Walker;

use crate::files::load::Source;
use crate::game::input::{Button, Input, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::campaign::{self, Move, NodeState, Reach};
use crate::rules::content::{Content, LevelId, NodeId, Site, World, WorldId};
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
        session: &mut Session,
        wanted: Option<WorldId>,
        just_beaten: Option<NodeId>,
    ) -> Self {
        let (open, last) = (session.open_worlds(), session.progress.place().map(|place| place.0));
        let id = wanted.or(last).filter(|id| open.contains(id)).unwrap_or(open[0]);
        let world = &session.content.worlds[&id];
        let patrol_path = session.progress.move_patrol(world);
        let (progress, node) = (&session.progress, footing(session, world));
        let news = just_beaten.map(|node| News { node, before: progress.before_win(id, node) });
        let chart = chart(session, world, news.as_ref());
        let mut patrol = progress.patrol_place(world).map(|node| Walker::on(&chart, node));
        if let Some((patrol, path)) = patrol.as_mut().zip(patrol_path.as_ref()) {
            *patrol = Walker::on(&chart, path[0]);
            patrol.set_off(&chart, path, PATROL_PACE);
        }
        let map = Self {
            world: id,
            reveal: Reveal::new(
                &chart,
                chart.place(node),
                HUSH,
                news.map(|_| SoundEffect::PathOpen),
            ),
            marker: Walker::on(&chart, node),
            chart,
            patrol,
            alarm: Ticks(0),
            queued: VecDeque::new(),
            is_opening: wanted.or(last).is_none()
                && session.identity.campaign.source == Source::BuiltIn
                && !session.is_touring(),
        };
        if patrol_path.is_some() || wanted.is_some() && last.is_some_and(|last| last != id) {
            map.remember(session);
        }
        map
    }

    fn remember(&self, session: &mut Session) {
        session.progress.set_place(self.world, self.marker.node);
        session.save_progress();
    }

    fn obey(&mut self, session: &mut Session, button: Button) -> Option<Go> {
        let world = &session.content.worlds[&self.world];
        match button {
            Button::Move(key) => match campaign::walk(world, self.marker.node, key) {
                Some(path) if self.travel(session, &path, SoundEffect::MapStep) => {
                    self.marker.set_off(&self.chart, &path, PACE);
                }
                _ => session.sound(SoundEffect::Denied),
            },
            Button::NextWorld => {
                let next = next_world(&session.open_worlds(), self.world);
                session.sound(if next.is_some() {
                    SoundEffect::MenuConfirm
                } else {
                    SoundEffect::Denied
                });
                return next.map(|_| Go::To(Route::World { world: next, just_beaten: None }));
            }
            Button::Phase | Button::Upgrades => {
                session.sound(SoundEffect::MenuConfirm);
                return Some(Go::Over(Route::Upgrades));
            }
            Button::Confirm | Button::Roar => return self.enter(session),
            _ => {}
        }
        None
    }

    /// Presses the keys that lead to a stop.
    fn head_for(&mut self, session: &mut Session, stop: NodeId) {
        let (world, reach) = (&session.content.worlds[&self.world], reach(session, self.world));
        let Some(moves) = campaign::route(world, &reach, self.marker.node, stop) else {
            return session.sound(SoundEffect::Denied);
        };
        let key = |step: Move| {
            if let Move::Walk(key) = step { Button::Move(key) } else { Button::Confirm }
        };
        self.queued = moves.into_iter().map(key).collect();
        self.reveal.skip();
    }

    /// What FIRE does.
    fn enter(&mut self, session: &mut Session) -> Option<Go> {
        let (world, node) = (self.world, self.marker.node);
        let stop = &session.content.worlds[&world].nodes[&node];
        let (level, site) = (stop.level, stop.site);
        if let Some(Site::Tunnel(exit)) = site {
            if self.travel(session, &[node, exit], SoundEffect::Tunnel) {
                self.marker.dive(&self.chart, exit);
            }
            return None;
        }
        session.sound(SoundEffect::MenuConfirm);
        self.remember(session);
        if let Some(Site::Bonus(kind)) = site {
            return Some(Go::To(Route::Bonus { world, node, kind }));
        }
        session.progress.set_patrol_due(world, true);
        Some(session.fire(session.visit(level?, Some((world, node)))))
    }

    /// Returns whether a path is open. If so, records the journey, and any secret that it finds.
    fn travel(&mut self, session: &mut Session, path: &[NodeId], sound: SoundEffect) -> bool {
        let (reach, end) = (reach(session, self.world), campaign::end_of(path));
        if !reach.allows(path) {
            return false;
        }
        let news =
            reach.hides(path).then(|| News { node: path[0], before: session.progress.clone() });
        session.progress.set_place(self.world, end);
        session.sound(sound);
        if news.is_some() {
            session.progress.record_secret(self.world, end);
            session.save_progress();
            self.chart = chart(session, &session.content.worlds[&self.world], news.as_ref());
            self.reveal =
                Reveal::new(&self.chart, self.reveal.eye, -HEAD_START, Some(SoundEffect::Secret));
        }
        log::info!("world={} node={}", self.world.0, end.0);
        true
    }

    /// One tick of all that moves.
    fn animate(&mut self, session: &mut Session) {
        let arrival = self.marker.step().then_some(SoundEffect::MapStep);
        for effect in self.reveal.step(self.marker.figure.at).into_iter().chain(arrival) {
            session.sound(effect);
        }
        if let Some(patrol) = self.patrol.as_mut().filter(|_| self.reveal.leaves_time()) {
            patrol.step();
        }
    }

    /// The level of the patrol's fight, if it and the marker are on one stop or bound for it.
    fn fight(&self, session: &Session) -> Option<LevelId> {
        let is_met = self.patrol.as_ref()?.node == self.marker.node && !session.is_touring();
        Some(session.content.worlds[&self.world].patrol.as_ref().filter(|_| is_met)?.level)
    }

    fn sound_alarm(&mut self, session: &mut Session, level: LevelId) -> Option<Go> {
        if self.alarm == Ticks(0) {
            session.sound(SoundEffect::Siren);
        }
        self.alarm = self.alarm + Ticks(1);
        (self.alarm >= ALARM).then(|| {
            session.progress.set_patrol_due(self.world, true);
            self.remember(session);
            Go::To(Route::Play(session.patrol_visit(self.world, level)))
        })
    }
}

impl Screen for WorldMap {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        // The key that ends the opening is obeyed too, so it never costs a press.
        self.is_opening &= input.pressed.is_none() && age < opening::LENGTH;
        // The map is on top again, so whatever FIRE opened over it led to no level.
        session.progress.set_patrol_due(self.world, false);
        if input.backs() {
            session.sound(SoundEffect::MenuBack);
            return Some(Go::To(Route::Title));
        }
        let clicked = input.pointed.filter(|_| input.fires()).map(|stop| NodeId(stop as u32));
        if let Some(stop) = clicked.filter(|&stop| stop != self.marker.node) {
            self.head_for(session, stop);
        // A held key repeats, and must not send the marker on after it is let go.
        } else if input.pressed.is_some() && (!input.is_repeat || self.marker.is_still()) {
            self.reveal.skip();
            self.queued.extend(input.pressed);
        }
        self.animate(session);
        if !self.marker.is_still() {
            None
        } else if let Some(level) = self.fight(session) {
            self.patrol.as_ref().filter(|patrol| patrol.is_still())?;
            self.sound_alarm(session, level)
        } else {
            let next = self.queued.pop_front()?;
            self.obey(session, next)
        }
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        if self.is_opening {
            spots.push(Spot::button(area, Button::Confirm));
            return opening::draw_opening(session, area, age, sprites);
        }
        let world = &session.content.worlds[&self.world];
        let outlook = Outlook {
            chart: &self.chart,
            style: &session.content.styles[&world.style],
            eye: self.reveal.eye,
            marker: self.marker.figure,
            patrol: self.patrol.as_ref().map(|patrol| patrol.figure),
            is_alarm: self.alarm > Ticks(0),
            flourish: self.reveal.flourish(),
            time: age,
        };
        let stops = draw_island(&outlook, area, sprites);
        spots.extend(spots_of(&stops, self.marker.node, area));
        spots.extend(draw_heading(session, world, area, age, sprites));
        let card = match self.fight(session).filter(|_| outlook.is_alarm) {
            Some(level) => Card::of_patrol(session, level),
            None => Card::of_stop(session, world, &world.nodes[&self.marker.node]),
        };
        spots.push(card.draw(session, area, sprites));
    }

    fn music(&self) -> Option<&str> {
        Some(if self.is_opening { "ending" } else { "map" })
    }

    fn on_reload(&self, _old: &Content, _session: &Session) -> Option<Route> {
        Some(Route::World { world: Some(self.world), just_beaten: None })
    }
}

fn reach(session: &Session, world: WorldId) -> Reach<'_> {
    Reach::new(&session.progress, &session.content.worlds[&world]).touring(session.is_touring())
}

fn chart(session: &Session, world: &World, news: Option<&News>) -> Chart {
    Chart::new(&session.content, world, &session.progress, session.is_touring(), news)
}

/// Where the marker last stood in a world, if it still can, and else the start.
fn footing(session: &Session, world: &World) -> NodeId {
    let reach = reach(session, world.id);
    let can_stand = |&id: &NodeId| {
        world.nodes.get(&id).is_some_and(|node| node.is_stop())
            && reach.state(id) != NodeState::Locked
            && !reach.hides(&[id])
    };
    session.progress.place_in(world.id).filter(can_stand).unwrap_or_else(|| campaign::start(world))
}
