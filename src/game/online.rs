//! The servers that places come from, and what they have already answered.

use super::launch::Launch;
use super::ui::Ui;
use crate::files::places::{Address, Geocoder, ServiceKind, TileStore};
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
