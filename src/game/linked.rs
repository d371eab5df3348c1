//! Where a link leads.

use super::play_request::{Entry, PlayRequest};
use super::route::{Destination, Route};
use super::session::Session;
use crate::files::link::{LevelLink, Link};
use crate::rules::content::{LevelId, MonsterId, say};

impl Session {
    /// The first screen for a link, or why it has none.
    pub fn follow(&mut self, link: &str) -> Result<Route, String> {
        match link.parse::<Link>().map_err(|error| error.to_string())? {
            Link::Run(challenge) => Ok(Route::Challenge(challenge.into())),
            Link::Town(square) => {
                Ok(Route::Square(Destination { square, name: None, is_from_a_link: true }.into()))
            }
            Link::Pack(address) => Ok(Route::FetchPack(address)),
            Link::Join(invitation) if self.career().launch.trusts(&self.ui, &invitation.relay) => {
                Ok(Route::JoinRoom(invitation))
            }
            Link::Join(invitation) => Ok(Route::Versus(Some(invitation))),
            Link::Level(link) => self.enter(link),
        }
    }

    /// The same, but one that is wrong leads to the title, and the player is told why.
    pub fn follow_or_tell(&mut self, link: &str) -> Route {
        self.follow(link).unwrap_or_else(|cause| {
            self.ui.tell(say!(self.ui.text, "notice.notOpened", cause = cause));
            Route::Title
        })
    }

    fn enter(&mut self, link: LevelLink) -> Result<Route, String> {
        let career = &mut self.library.career;
        let content = &career.content;
        if let Some(id) = link.id.filter(|&id| !content.levels.contains_key(&LevelId(id))) {
            return Err(format!(
                "there is no level {id}; it may be a pack's, which must be installed first"
            ));
        } else if let Some(id) =
            link.monster.filter(|&id| content.tuning.monster(MonsterId(id)).is_none())
        {
            return Err(format!("there is no monster {id}"));
        }
        let launch = &mut career.launch;
        launch.monster = link.monster.map(MonsterId).or(launch.monster);
        launch.autoplay |= link.autoplay;
        launch.marks_autoplay |= link.autoplay;
        launch.invincible |= link.invincible;
        let Some(id) = link.id else {
            launch.seed = link.seed.or(launch.seed);
            return Ok(Route::Title);
        };
        let request = career.request(LevelId(id), Entry::Id);
        Ok(Route::Play(PlayRequest { seed: link.seed.unwrap_or(request.seed), ..request }))
    }
}
