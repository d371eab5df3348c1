//! The player's real towns: taking one in, and finding those that are kept.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::career::Career;
use super::play_request::PlayRequest;
use super::route::Route;
use super::ui::Ui;
use crate::files::save::Profile;
use crate::rules::content::city::City;
use crate::rules::content::{Content, TownId, say};
use crate::rules::hometown::Hometown;
use crate::rules::modes::Mode;
use crate::view::ui::swatches;

impl Career {
    /// Keeps a town that has just been imported, and gives the way into it.
    pub(crate) fn adopt(
        &mut self,
        ui: &mut Ui,
        Hometown { city, is_filled_in, .. }: Hometown,
    ) -> Route {
        let id = TownId::of(&city);
        let tuning = &self.content.tuning;
        if let Some(Err(error)) = self
            .profile
            .as_ref()
            .map(Profile::towns)
            .map(|store| store.keep(&city, tuning, &swatches(tuning)))
        {
            ui.not_saved(error);
        }
        if is_filled_in {
            ui.tell(say!(ui.text, "notice.filledIn"));
        }
        self.content.hometowns.insert(id, Arc::new(city));
        self.town_route(id)
    }

    pub(super) fn town_route(&self, id: TownId) -> Route {
        Route::Play(PlayRequest::of_mode(Mode::Town(id), self.launch.any_seed()))
    }

    /// The `old` content's towns, less any that name what the session's lacks.
    pub(super) fn towns_that_fit(&self, old: &Content) -> BTreeMap<TownId, Arc<City>> {
        let mut towns = old.hometowns.clone();
        towns.retain(|_, city| City::checked(city.drawing(), &self.content.tuning).is_ok());
        towns
    }

    /// Reads those that are kept into the content.
    pub(super) fn open_towns(&mut self, ui: &mut Ui) {
        for town in self
            .profile
            .as_ref()
            .map(Profile::towns)
            .map(|store| store.all(&self.content.tuning))
            .unwrap_or_default()
        {
            match town {
                Ok(city) => drop(self.content.hometowns.insert(TownId::of(&city), Arc::new(city))),
                Err(cause) => ui.not_loaded(cause),
            }
        }
    }
}
