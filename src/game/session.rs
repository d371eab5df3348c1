//! What the screens share: the data, the player's profile, and the sounds and notices to come.

use std::collections::VecDeque;
use std::fmt::Display;
use std::path::PathBuf;

use super::data::{self, Reject};
use super::input::{Button, Switchboard};
use super::launch::Launch;
use super::records::Records;
use super::route::{Go, Link, Route};
use super::seed::fresh_seed;
use super::tuner::Tuner;
use super::visit::{Entry, Venue, Visit};
use crate::files::load::{Identity, Loaded, Media, Source};
use crate::files::replay::{Replay, SetAside};
use crate::files::save::{Action, Profile, Set, Settings, TownStore};
use crate::rules::campaign::{NodeState, Progress};
use crate::rules::content::{
    Content, Level, LevelId, MutationId, NodeId, Style, Text, WorldId, say,
};
use crate::rules::sim::{Game, Seat};
use crate::view::art::Atlas;
use crate::view::audio::{Cue, SoundEffect};
use crate::view::iso::Accessibility;

pub struct Session {
    pub launch: Launch,
    pub content: Content,
    /// The packs' sheets and scores.
    pub media: Media,
    pub(super) atlas: Atlas,
    pub(super) identity: Identity,
    pub(super) rejects: Vec<Reject>,
    /// Why the data on disk is not the data in use.
    pub(super) broken_data: Option<String>,
    /// Whether the content is the editor's. Then every path is open, and no progress is saved.
    pub(super) is_editing: bool,
    pub progress: Progress,
    pub settings: Settings,
    pub devices: Switchboard,
    /// The game that ended last, and its style.
    pub wreck: Option<(Game, Style)>,
    /// The place of the mutation that each seat has chosen, until the level takes it.
    pub(crate) picked: [Option<usize>; Seat::COUNT],
    /// What each seat brings from the last city of an endless run.
    pub(super) heritage: [Vec<MutationId>; Seat::COUNT],
    pub(super) tuner: Tuner,
    pub(super) records: Records,
    pub(super) towns: Option<TownStore>,
    pub(super) cues: Vec<Cue>,
    pub(super) notices: VecDeque<String>,
    profile: Option<Profile>,
}

impl Session {
    pub fn of(loaded: Loaded, launch: Launch) -> Self {
        let media = loaded.media;
        let atlas = Atlas::new(&media);
        Self { media, atlas, ..Self::start(loaded.content, loaded.identity, launch) }
    }

    /// With content that has no packs.
    pub fn new(content: Content, launch: Launch) -> Self {
        let source = launch.data.last().cloned().map_or(Source::BuiltIn, Source::Folder);
        Self::start(content, Identity::of_campaign(source), launch)
    }

    fn start(content: Content, identity: Identity, launch: Launch) -> Self {
        let profile = launch.profile.clone().map(|root| Profile::new(launch.storage.clone(), root));
        let (settings, notice) = profile.as_ref().map(Profile::load_settings).unwrap_or_default();
        let profile = profile.filter(|_| !launch.touring);
        let mut session = Self {
            records: Records(None),
            towns: profile.as_ref().map(Profile::towns),
            tuner: Tuner::default(),
            launch,
            content,
            media: Media::default(),
            atlas: Atlas::default(),
            identity,
            rejects: Vec::new(),
            broken_data: None,
            is_editing: false,
            progress: Progress::default(),
            settings,
            devices: Switchboard::default(),
            wreck: None,
            picked: Default::default(),
            heritage: Default::default(),
            cues: Vec::new(),
            notices: VecDeque::new(),
            profile,
        };
        session.open_campaign();
        notice.into_iter().for_each(|notice| session.tell(notice.say(session.text())));
        session
    }

    /// Takes up the progress and the replays that belong to the identity.
    pub(super) fn open_campaign(&mut self) {
        let Some(profile) = self.profile.take() else {
            self.progress = Progress::default();
            return;
        };
        let notice_of_campaigns = profile.notice_of_campaigns();
        let identify =
            |pile: &[PathBuf]| Some(data::load(&self.launch.storage, pile).ok()?.identity);
        self.report(Some(profile.join_stranded(&self.launch.source().sources(), &identify)));
        let profile = profile.for_data(self.identity.clone());
        let (progress, notice) = profile.load_progress();
        self.progress = progress;
        self.progress.follow_levels(&self.content);
        self.records = Records(Some(profile.clone()));
        self.profile = Some(profile);
        for notice in [notice_of_campaigns, notice].into_iter().flatten() {
            self.tell(notice.say(self.text()));
        }
    }

    pub(super) fn is_touring(&self) -> bool {
        self.launch.touring || self.is_editing
    }

    /// Where giving a visit up leads.
    pub(super) fn way_out(&self, visit: Visit) -> Link {
        let link = Link::out_of(visit);
        if self.is_editing && matches!(link.route, Route::Title) {
            Link::new("link.editor", link.route)
        } else {
            link
        }
    }

    pub(super) fn text(&self) -> &Text {
        &self.content.text
    }

    /// The unsaved experiment that a visit plays in place of its level, if there is one.
    pub fn experiment(&self, visit: Visit) -> Option<&Level> {
        let is_visited =
            |level: &&Level| matches!(visit.venue, Venue::Level(id, _) if id == level.id);
        self.tuner.experiment.as_ref().filter(is_visited)
    }

    pub fn visit(&self, level: LevelId, node: Option<(WorldId, NodeId)>) -> Visit {
        self.enter(level, node.map_or(Entry::Id, |(world, node)| Entry::Node(world, node)))
    }

    pub fn patrol_visit(&self, world: WorldId, level: LevelId) -> Visit {
        self.enter(level, Entry::Patrol(world))
    }

    /// The seed is the command line's, else the level's own, else new.
    fn enter(&self, level: LevelId, entry: Entry) -> Visit {
        let seed = self.launch.seed.or(self.content.levels[&level].seed).unwrap_or_else(fresh_seed);
        Visit { venue: Venue::Level(level, entry), seed }
    }

    /// What FIRE on a level node does: a beaten one first offers a race.
    pub(super) fn fire(&self, visit: Visit) -> Go {
        match visit.venue {
            Venue::Level(_, Entry::Node(world, node))
                if self.progress.state(&self.content.worlds[&world], node) == NodeState::Beaten =>
            {
                Go::Over(Route::Rematch(visit))
            }
            _ => Go::To(Route::Play(visit)),
        }
    }

    pub(super) fn players(&self) -> usize {
        1 + self.devices.guests.len()
    }

    pub(super) fn access(&self) -> Accessibility {
        let Settings { shake, reduced_flashes, colour_blind, .. } = self.settings;
        Accessibility {
            shake: f32::from(shake) / 100.0,
            is_calm: reduced_flashes,
            is_colour_blind: colour_blind,
        }
    }

    /// What a seat should press for a button, on the device that it used last.
    pub(super) fn key_for(&self, seat: Seat, button: Button) -> String {
        let switch = self.devices.switch_for(seat, button, &self.settings.bindings);
        self.settings.key_labels.name(self.text(), switch.unwrap_or("?"))
    }

    pub(super) fn bound_key(&self, set: Set, action: Action) -> String {
        self.settings
            .key_labels
            .name(self.text(), self.settings.bindings.switch(set, action).unwrap_or(""))
    }

    /// Such as "WASD", with spaces if any name is longer than a letter.
    pub(super) fn moving_keys(&self, set: Set) -> String {
        let moves = [Action::Up, Action::Left, Action::Down, Action::Right];
        let names = moves.map(|action| self.bound_key(set, action));
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " })
    }

    /// Such as "Enter: smash", for the first player.
    pub(super) fn prompt(&self, button: Button, deed: &str) -> String {
        say!(self.text(), "menu.prompt", key = self.key_for(Seat::FIRST, button), deed = deed)
    }

    pub(super) fn open_worlds(&self) -> Vec<WorldId> {
        if self.is_touring() {
            self.content.worlds_in_order().iter().map(|world| world.id).collect()
        } else {
            self.progress.open_worlds(&self.content)
        }
    }

    pub(super) fn sound(&mut self, effect: SoundEffect) {
        self.cues.push(Cue::centred(effect));
    }

    /// Shows a notice in the window, and logs it.
    pub(super) fn tell(&mut self, notice: impl Display) {
        let notice = notice.to_string();
        if !self.notices.contains(&notice) {
            log::warn!("{}", notice.escape_debug());
            self.notices.push_back(notice);
        }
    }

    pub(super) fn save_progress(&mut self) {
        let profile = self.profile.as_ref().filter(|_| !self.is_editing);
        self.report(profile.map(|profile| profile.save_progress(&self.progress)));
    }

    pub(super) fn save_settings(&mut self) {
        self.report(self.profile.as_ref().map(|profile| profile.save_settings(&self.settings)));
    }

    pub(super) fn save_replay(&mut self, venue: Venue, replay: &Replay) {
        if self.is_editing {
            return self.tuner.wins.extend(replay.is_won().then(|| replay.clone()));
        }
        let handicaps = self.handicaps(venue);
        let (key, file) = match self.records.keep(&self.content, venue, &handicaps, replay) {
            Ok(None) => return,
            Ok(Some(SetAside::Retired(file))) => ("notice.runRetired", file),
            Ok(Some(SetAside::Damaged(file))) => ("notice.runDamaged", file),
            Err(error) => return self.not_saved(error),
        };
        self.tell(say!(self.text(), key, file = file.display()));
    }

    /// The game goes on when something cannot be saved.
    fn report(&mut self, saved: Option<Result<(), impl Display>>) {
        if let Some(Err(error)) = saved {
            self.not_saved(error);
        }
    }

    pub(super) fn not_saved(&mut self, cause: impl Display) {
        self.tell(say!(self.text(), "notice.notSaved", cause = cause));
    }
}
