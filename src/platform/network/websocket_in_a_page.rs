//! A WebSocket in a page. `web/src/line.js` has the other half.

use http::Uri;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./line.js")]
extern "C" {
    type Line;

    #[wasm_bindgen(constructor)]
    fn new(address: &str, protocol: &str) -> Line;

    #[wasm_bindgen(method)]
    fn send(this: &Line, bytes: &[u8]);

    #[wasm_bindgen(method)]
    fn receive(this: &Line) -> Option<Vec<u8>>;

    #[wasm_bindgen(method)]
    fn close(this: &Line);

    #[wasm_bindgen(method, getter, js_name = hasEnded)]
    fn has_ended(this: &Line) -> bool;
}

pub(crate) struct WebSocket(Line);

impl WebSocket {
    pub(crate) fn open(address: &Uri, protocol: &'static str) -> Self {
        Self(Line::new(&address.to_string(), protocol))
    }

    pub(crate) fn send(&self, bytes: &[u8]) {
        self.0.send(bytes);
    }

    pub(crate) fn receive(&self) -> Option<Vec<u8>> {
        self.0.receive()
    }

    /// A browser keeps the cause to itself.
    pub(crate) fn end(&self) -> Option<String> {
        self.0
            .has_ended()
            .then(|| "there is no network, or the browser may not connect there".into())
    }

    pub(crate) fn close(self) {}
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        self.0.close();
    }
}
