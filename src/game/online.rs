//! The servers that places come from and what they have already answered, and the relay.

use super::launch::Launch;
use super::ui::Ui;
use crate::files::places::{Address, Geocoder, ServiceKind, TileStore};
use crate::files::relay::Relay;
use crate::rules::content::say;

#[derive(Default)]
pub(crate) struct Online {
    geocoder: Option<Geocoder>,
    tiles: Option<TileStore>,
}

impl Online {
    pub(super) fn geocoder(&mut self, ui: &Ui, launch: &Launch) -> Result<&mut Geocoder, String> {
        let address = allowed(ui, launch, ServiceKind::Geocoder)?;
        self.geocoder.take_if(|it| it.service.address != address);
        Ok(self.geocoder.get_or_insert_with(|| Geocoder::at(address)))
    }

    pub(super) fn tiles(&mut self, ui: &Ui, launch: &Launch) -> Result<&mut TileStore, String> {
        let address = allowed(ui, launch, ServiceKind::Tiles)?;
        self.tiles.take_if(|it| it.service.address != address);
        Ok(self.tiles.get_or_insert_with(|| TileStore::at(address)))
    }
}

impl Launch {
    /// The one that this player's rooms go through.
    pub(super) fn own_relay(&self, ui: &Ui) -> Result<Relay, String> {
        let set = ui.settings.relay.as_deref().map(str::parse);
        self.relay.clone().map(Ok).or(set).unwrap_or_else(|| Ok(Relay::usual()))
    }

    /// The one to use for a room that is `wanted` on one. The command line's always is.
    pub(super) fn allowed_relay(&self, ui: &Ui, wanted: Relay) -> Result<Relay, String> {
        match &self.relay {
            Some(named) => Ok(named.clone()),
            None if self.is_online => Ok(wanted),
            None => Err(say!(ui.text, "servers.offline")),
        }
    }

    /// Whether a link may lead to a relay without the player being asked first.
    pub(super) fn trusts(&self, ui: &Ui, relay: &Relay) -> bool {
        self.relay.is_some()
            || self.own_relay(ui).is_ok_and(|own| own == *relay)
            || self.page.as_deref().is_some_and(|page| relay.is_beside(page))
    }

    /// The command line's.
    pub(super) fn server(&self, kind: ServiceKind) -> Option<&Address> {
        if kind == ServiceKind::Geocoder { self.geocoder.as_ref() } else { self.tiles.as_ref() }
    }
}

/// Who would be asked.
pub(super) fn host(ui: &Ui, launch: &Launch, kind: ServiceKind) -> String {
    let address = ui.settings.address(kind, launch.server(kind));
    address.map_or_else(|_| say!(ui.text, "servers.nobody"), |it| it.host().to_owned())
}

fn allowed(ui: &Ui, launch: &Launch, kind: ServiceKind) -> Result<Address, String> {
    if !launch.is_online && launch.server(kind).is_none() {
        return Err(say!(ui.text, "servers.offline"));
    }
    ui.settings.address(kind, launch.server(kind)).map_err(|error| error.to_string())
}
