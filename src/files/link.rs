//! Links: a place in the game, by what follows the `#` of the page's address.

use std::str::FromStr;

use super::places::{Address, PlaceError};
use super::relay::{Invitation, InvitationError};
use super::replay::{Challenge, ChallengeError};
use crate::rules::hometown::Part;
use crate::rules::units::LatLon;

const RUN: &str = "run=";
const TOWN: &str = "town=";
const PACK: &str = "pack=";
const JOIN: &str = "join=";

pub enum Link {
    Level(LevelLink),
    Run(Box<Challenge>),
    Town(TownLink),
    /// Where a pack's zip is.
    Pack(Address),
    Join(Invitation),
}

/// A square of the real world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TownLink {
    pub at: LatLon,
    pub metres: Option<u32>,
}

/// With no `id` it leads to the title.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct LevelLink {
    pub id: Option<u32>,
    pub seed: Option<u64>,
    pub monster: Option<u32>,
    pub autoplay: bool,
    pub invincible: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Challenge(#[from] ChallengeError),
    #[error("the link's {0} is {1:?}, which is not a whole number that it can be")]
    NotANumber(&'static str, String),
    #[error("the link's town is {0:?}; {1}")]
    NotAPlace(String, &'static str),
    #[error("the link's pack: {0}")]
    Pack(PlaceError),
    #[error(transparent)]
    Invitation(#[from] InvitationError),
    #[error("the link has {0:?}, which this Polterex does not know")]
    Unknown(String),
}

impl Link {
    /// Whether it is meant as a challenge, and not as the name of a file.
    pub fn is_a_run(text: &str) -> bool {
        after_hash(text).starts_with(RUN)
    }

    /// With no site it is only the code.
    pub(crate) fn to_room(invitation: &Invitation, site: Option<&str>) -> String {
        match start_at(site) {
            start if start.is_empty() => invitation.to_string(),
            start => format!("{start}{JOIN}{invitation}"),
        }
    }

    /// The link to a run, at a site if there is one.
    pub fn to_run(challenge: &Challenge, site: Option<&str>) -> Result<String, ChallengeError> {
        Ok(format!("{}{RUN}{}", start_at(site), challenge.to_code()?))
    }
}

impl TownLink {
    /// At a site if there is one.
    pub(crate) fn to_link(self, site: Option<&str>) -> String {
        let metres = self.metres.map(|it| format!("&metres={it}")).unwrap_or_default();
        format!("{}{TOWN}{}{metres}", start_at(site), self.at)
    }

    fn read(text: &str) -> Result<Self, LinkError> {
        let mut parts = text.split('&');
        let place = parts.next().unwrap_or_default().replace("%2C", ",").replace("%20", " ");
        let at =
            place.parse().map_err(|help| LinkError::NotAPlace(format!("{place:.40}"), help))?;
        let mut link = Self { at, metres: None };
        for part in parts.filter(|part| !part.is_empty()) {
            let value = part
                .strip_prefix("metres=")
                .ok_or_else(|| LinkError::Unknown(format!("{part:.40}")))?;
            let metres = value.parse().ok().filter(|metres| Part::SIDES.contains(metres));
            link.metres = Some(
                metres.ok_or_else(|| LinkError::NotANumber("metres", format!("{value:.40}")))?,
            );
        }
        Ok(link)
    }
}

fn start_at(site: Option<&str>) -> String {
    let page = site.map(|site| site.split('#').next().unwrap_or_default().trim());
    page.filter(|it| !it.is_empty()).map_or(String::new(), |it| format!("{it}#"))
}

impl FromStr for Link {
    type Err = LinkError;

    /// A whole address, or just what follows its `#`. A mail may have broken it into lines, and a
    /// sentence may have put a stop or a bracket after it.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text =
            after_hash(text).trim_end_matches([' ', '\r', '\n', '.', ',', ')', '>', '!', '"']);
        if let Some(code) = text.strip_prefix(RUN) {
            let code: String = code.split_whitespace().collect();
            return Ok(Self::Run(Challenge::from_code(&code)?.into()));
        } else if text.starts_with(JOIN) {
            return Ok(Self::Join(text.parse()?));
        } else if let Some(rest) = text.strip_prefix(TOWN) {
            return TownLink::read(rest).map(Self::Town);
        } else if let Some(address) = text.strip_prefix(PACK) {
            // An address that is written plainly keeps its own escapes.
            let unescaped = form_urlencoded::parse(text.as_bytes()).next().unwrap_or_default().1;
            let address = if address.contains("://") { address } else { &unescaped };
            return address.parse().map(Self::Pack).map_err(LinkError::Pack);
        }
        let mut link = LevelLink::default();
        for part in text.split('&').filter(|part| !part.is_empty()) {
            match part.split_once('=').unwrap_or((part, "")) {
                ("id", value) => link.id = Some(number("id", value)?),
                ("seed", value) => link.seed = Some(number("seed", value)?),
                ("monster", value) => link.monster = Some(number("monster", value)?),
                ("autoplay", "" | "1" | "true") => link.autoplay = true,
                ("invincible", "" | "1" | "true") => link.invincible = true,
                _ => return Err(LinkError::Unknown(format!("{part:.40}"))),
            }
        }
        Ok(Self::Level(link))
    }
}

fn after_hash(text: &str) -> &str {
    text.split_once('#').map_or(text, |(_, rest)| rest).trim_start()
}

fn number<T: FromStr>(name: &'static str, value: &str) -> Result<T, LinkError> {
    value.parse().map_err(|_| LinkError::NotANumber(name, format!("{value:.40}")))
}

#[test]
fn a_link_is_read_whole_or_from_its_hash_and_names_what_is_wrong() {
    let read = |text: &str| match text.parse() {
        Ok(Link::Level(link)) => Ok(link),
        Ok(_) => unreachable!(),
        Err(error) => Err(LinkError::to_string(&error)),
    };
    let whole = || LevelLink {
        id: Some(3),
        seed: Some(7),
        monster: Some(1),
        autoplay: true,
        invincible: false,
    };
    assert_eq!(read("https://example.org/a/#id=3&seed=7&monster=1&autoplay)."), Ok(whole()));
    assert_eq!(read("autoplay&monster=1&seed=7&id=3"), Ok(whole()));
    assert_eq!(read("#"), Ok(LevelLink::default()));
    assert!(read("id=-1").unwrap_err().contains("id is \"-1\""));
    assert!(read("<b>&id=3").unwrap_err().contains("\"<b>\""));
    assert!(read("run=AQ").unwrap_err().contains("cut short"));
    assert!(read("pack=file:///a.zip").unwrap_err().contains("begins with https://"));
    for link in [
        "pack=https://example.org/a%20b.zip?c=1&d",
        "pack=https%3A%2F%2Fexample.org%2Fa%2520b.zip%3Fc%3D1%26d",
    ] {
        assert!(
            matches!(link.parse(), Ok(Link::Pack(it)) if it.to_string() == "https://example.org/a%20b.zip?c=1&d")
        );
    }
    assert!(read("town=91,0").unwrap_err().contains("latitude"));
    assert!(read("town=1,2&metres=99").unwrap_err().contains("metres is \"99\""));
    let town = TownLink { at: LatLon::new(-33.9, 151.2).unwrap(), metres: Some(800) };
    assert_eq!(
        town.to_link(Some("https://example.org/#id=1")),
        "https://example.org/#town=-33.9,151.2&metres=800"
    );
    assert!(matches!(town.to_link(None).parse(), Ok(Link::Town(again)) if again == town));
}
