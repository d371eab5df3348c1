//! All that lies on the glass in a level. With its words it covers at most an eighth of a picture
//! of 640 by 360, so its letters have no plates and its gauges are thin.

use std::collections::BTreeSet;

use super::announcements::{announce_events, announce_level};
use super::callouts::Callouts;
use super::caption::draw_caption;
use super::gauges::{
    LOW_ENERGY, draw_boosts, draw_energy, draw_mutations, draw_wind, gauged, throb,
};
use super::gestures::Gestures;
use super::hints::{Hints, KeyNames};
use super::hud_fading::Vitals;
use super::job::draw_bites;
use super::lit_tricks::draw_lit_tricks;
use super::meter::draw_meter;
use super::minimap::draw_minimap;
use super::monument_bar::MonumentBar;
use super::obstacles::{Obstacles, hull};
use super::player_names::PlayerNames;
use super::score::Score;
use super::scoreboard;
use super::signpost::{Signpost, draw_credit};
use super::speech::Speech;
use super::tags::Tags;
use super::threats::draw_arrows;
use super::tips::Tips;
use crate::rules::content::Text;
use crate::rules::sim::{Event, Game, Seat};
use crate::rules::units::{Seconds, Ticks};
use crate::view::art::{Color, Label, LoosePictures, Pixel, Rect, Sprite, Subject};
use crate::view::iso::{Accessibility, View};

/// The red at the edges of the picture lasts this long and cannot start again sooner, which keeps
/// large flashes to two a second, whatever the tuning.
const STING: Ticks = Ticks(30);
/// After a win it is gone in this long, and leaves the picture to the ruins.
const LEAVING: Seconds = Seconds(0.6);

/// The gauges lag a little behind the game, so that changes are seen to happen.
#[derive(Default)]
pub(crate) struct Hud {
    pub names: PlayerNames,
    pub gestures: Gestures,
    /// Where each ghost's energy stood before it last dropped, from 0 to 1.
    trails: [f32; Seat::COUNT],
    meter: f32,
    stung: Option<Ticks>,
    won: Option<Ticks>,
    score: Score,
    callouts: Callouts,
    monument: MonumentBar,
    tags: Tags,
    speech: Speech,
    hints: Hints,
    tips: Tips,
    signpost: Signpost,
}

/// The picture of the world that a HUD is drawn over.
#[derive(Clone, Copy)]
pub(crate) struct Backdrop<'a> {
    pub view: View,
    pub blend: f32,
    pub access: Accessibility,
    pub sprites: &'a [Sprite],
}

impl Hud {
    pub(crate) fn new(game: &Game, text: &Text, title: String) -> Self {
        let mut hud = Self::default();
        announce_level(game, text, title, &mut hud.speech);
        hud
    }

    pub(crate) fn observe(&mut self, game: &Game, text: &Text) {
        let state = game.state();
        for (trail, monster) in self.trails.iter_mut().zip(&state.monsters) {
            *trail = (*trail - 0.004).max(game.energy_share(monster));
        }
        self.meter += (game.progress() - self.meter) * 0.2;
        self.stung = self.stung.filter(|&since| state.now - since < STING);
        for event in game.events() {
            match event {
                Event::MonsterHurt { seat, .. } | Event::Struck { seat, .. }
                    if state.is_watched(*seat) =>
                {
                    self.stung = self.stung.or(Some(state.now))
                }
                Event::Won => self.won = Some(state.now),
                _ => {}
            }
        }
        self.score.observe(game);
        self.callouts.observe(game);
        self.monument.observe(game);
        self.tags.observe(game);
        self.gestures.advance();
        announce_events(game, text, &mut self.speech);
        scoreboard::announce(game, text, &self.names, &mut self.speech);
        if state.outcome.is_none() {
            self.hints.observe(game, text, &mut self.speech);
            self.signpost.observe(game, &mut self.speech);
        }
        self.speech.advance(state.now);
    }

    /// For a game that is being played. `keys` are each seat's.
    pub(crate) fn advise(&mut self, game: &Game, text: &Text, keys: &[KeyNames]) {
        self.hints.advise(game, text, keys, &mut self.speech);
    }

    /// Gives a tip if one is due that is not `known`, and returns its topic.
    pub(crate) fn offer_tip(
        &mut self,
        game: &Game,
        text: &Text,
        known: &BTreeSet<String>,
    ) -> Option<&'static str> {
        // The tips are about a rampage.
        if game.state().job.is_some() || game.contest().is_some() {
            return None;
        }
        self.tips.offer(game, text, known, &mut self.speech)
    }

    /// Its words keep off what is in `sprites` already.
    pub(crate) fn draw(
        &self,
        game: &Game,
        text: &Text,
        backdrop: Backdrop<'_>,
        loose: &mut LoosePictures,
        sprites: &mut Vec<Sprite>,
    ) {
        let Backdrop { view, blend, access, .. } = backdrop;
        let mut obstacles = Obstacles::of(backdrop.sprites, view);
        obstacles.taken.extend(hull(sprites));
        self.draw_alarm(game, access, sprites);
        let since = self.won.map_or(0.0, |won| (game.state().now - won).seconds());
        let mut corner = Rect::default();
        if since < LEAVING.0 {
            let first = sprites.len();
            corner = self.draw_gauges(game, text, backdrop, &mut obstacles, loose, sprites);
            for sprite in &mut sprites[first..] {
                *sprite = sprite.faded(1.0 - since / LEAVING.0);
            }
        }
        let words = sprites.len();
        if let Some(turn) = self.speech.speaking() {
            draw_caption(game, view, turn, &mut obstacles, sprites);
        }
        let speaking = self.speech.speaking().is_some();
        // Several players' gauges and names leave no room for both. The trick is still listed as lit.
        if !speaking || game.state().party().count() == 1 {
            self.callouts.draw(game, text, speaking, &mut obstacles, sprites);
        }
        let first = sprites.len();
        self.tags.draw(game, (view, blend), text, &self.names, &mut obstacles, sprites);
        access.recolour_signs(&mut sprites[first..]);
        self.gestures.draw(game, text, view, blend, sprites);
        sprites[words..].iter_mut().for_each(|sprite| sprite.subject = Subject::Text);
        if self.won.is_none() {
            let Rect { right, bottom, .. } = view.hud;
            let track = Rect { left: 14, top: 54, right: right - 30, bottom: bottom - 34 };
            draw_arrows(game, view, access, track, corner, sprites);
        }
    }

    /// Returns the room that the minimap and all under it take.
    fn draw_gauges(
        &self,
        game: &Game,
        text: &Text,
        Backdrop { view, access, .. }: Backdrop<'_>,
        obstacles: &mut Obstacles,
        loose: &mut LoosePictures,
        sprites: &mut Vec<Sprite>,
    ) -> Rect {
        let area = view.hud;
        let vitals = Vitals::of(game, view, obstacles);
        let mut part = |draw: &mut dyn FnMut(&mut Vec<Sprite>)| {
            let first = sprites.len();
            draw(sprites);
            let rect = vitals.fade(&mut sprites[first..]);
            obstacles.taken.extend(rect);
            rect.unwrap_or_default()
        };
        let minimap =
            part(&mut |sprites| draw_minimap(game, view, access, &self.gestures, loose, sprites));
        let under_it = Pixel::new(minimap.left, minimap.bottom + 2);
        let column = part(&mut |sprites| draw_column(game, text, under_it, sprites));
        let beside_it = Pixel::new(minimap.right + 5, minimap.top);
        if game.contest().is_none() {
            part(&mut |sprites| self.score.draw(game, text, beside_it, sprites));
            part(&mut |sprites| draw_lit_tricks(game, beside_it.offset(0, 40), sprites));
            part(&mut |sprites| self.monument.draw(game, area, sprites));
            part(&mut |sprites| {
                draw_meter(game, text, self.meter, self.score.thump, area, sprites)
            });
        }
        for seat in gauged(game).map(|monster| monster.seat) {
            part(&mut |sprites| match game.state().job {
                Some(_) => draw_bites(game, text, area, sprites),
                None => draw_energy(game, text, seat, self.trails[seat], area, sprites),
            });
        }
        part(&mut |sprites| draw_credit(game, area, sprites));
        // These never fade, since in a contest something is always near them.
        let mut firm = |draw: &dyn Fn(&mut Vec<Sprite>)| {
            let first = sprites.len();
            draw(sprites);
            obstacles.taken.extend(hull(&sprites[first..]));
        };
        firm(&|sprites| scoreboard::draw_clock(game, text, area, sprites));
        firm(&|sprites| scoreboard::draw_scores(game, text, &self.names, area, sprites));
        firm(&|sprites| scoreboard::draw_countdown(game, text, area, sprites));
        Rect { bottom: minimap.bottom.max(column.bottom), ..minimap }
    }

    /// Low energy throbs about once a second, and a hit stings. When calm, it only deepens.
    fn draw_alarm(&self, game: &Game, access: Accessibility, sprites: &mut Vec<Sprite>) {
        let state = game.state();
        let most = state.watched().map(|monster| game.energy_share(monster)).fold(0.0, f32::max);
        let lack = (1.0 - most / LOW_ENERGY).max(0.0);
        let pulse = f32::from(!access.is_calm);
        let sting =
            self.stung.map_or(0.0, |since| 1.0 - (state.now - since).seconds() / STING.seconds());
        // A rival does not fade, and one who has fallen has nothing left to lose.
        let lack = if game.contest().is_none() && state.watched().any(|it| it.is_up()) {
            lack
        } else {
            0.0
        };
        if state.outcome.is_none() {
            let strength =
                (lack.sqrt() * (0.4 + 0.12 * throb(game) * pulse)).max(sting * 0.55 * pulse);
            sprites.push(Sprite::vignette(Color::DANGER, strength));
        }
    }
}

/// What is under the minimap.
fn draw_column(game: &Game, text: &Text, mut corner: Pixel, sprites: &mut Vec<Sprite>) {
    if game.setup().assists.any() {
        Label::small(text.get("hud.assisted")).color(Color::DIM).draw(corner.offset(0, 9), sprites);
        corner.y += 12;
    }
    corner.y = draw_wind(game, text, corner, sprites);
    corner.y = draw_mutations(game, corner, sprites);
    draw_boosts(game, text, corner, sprites);
}

#[test]
fn the_picture_and_the_hud_follow_a_bite_that_is_taken_back() {
    use crate::rules::bot::{Bot, BotKind};
    use crate::rules::sim::Setup;
    use crate::view::iso::Scene;

    let content = &*crate::testing::BUILT_IN;
    let level = content.levels.values().find(|level| level.mission.goal.is_job()).unwrap();
    let mut game = Game::new(Setup::for_level(content, level, 1).into());
    let mut scene = Scene::new(&game, content.style_of(level));
    let mut hud = Hud::new(&game, &content.text, String::new());
    let mut bot = Bot::new(BotKind::Expert, 1);
    while game.state().job.as_ref().unwrap().taken_back < 2 {
        let takes_back = game.state().tally.buildings >= 2;
        game.step(&[bot.command(&game).phasing(takes_back)]);
        scene.observe(&game);
        hud.observe(&game, &content.text);
        assert!(game.state().now < Ticks(3600));
    }
    let access = Accessibility::default();
    let view = scene.view(Rect::new(0, 0, 640, 360), scene.zoom(), 1.0, access);
    let mut sprites = Vec::new();
    let _pictures = scene.draw(&game, view, 1.0, access, &mut sprites);
    assert!(sprites.iter().all(|it| !matches!(it.subject, Subject::Falling | Subject::Ruin)));
}
