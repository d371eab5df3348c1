//! The generator's page.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::mapgen::page;
use crate::files::load;
use crate::rules::content::Content;

#[wasm_bindgen]
pub struct Generator(Content);

impl Default for Generator {
    fn default() -> Self {
        Self(load::builtin())
    }
}

#[wasm_bindgen]
impl Generator {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// As JSON.
    pub fn controls(&self) -> String {
        page::controls(&self.0).to_string()
    }

    /// `settings` is a JSON list of names and values. Gives the file, or says what is wrong.
    pub fn make(&self, settings: &str, product: &str) -> Result<Vec<u8>, String> {
        let settings: Vec<_> = serde_json::from_str(settings).map_err(|error| error.to_string())?;
        page::make(&settings, product.parse().map_err(|_| product.to_owned())?, &self.0)
    }
}
