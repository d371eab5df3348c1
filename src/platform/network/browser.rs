//! Requests in a page, where the browser makes them. `web/src/requests.js` has the other half.

use http::Uri;
use wasm_bindgen::prelude::wasm_bindgen;

use super::reply::{NoReply, PATIENCE, Reply};

#[wasm_bindgen(raw_module = "./requests.js")]
extern "C" {
    type Asking;

    #[wasm_bindgen(constructor)]
    fn new(address: &str, most_bytes: usize, milliseconds: u32) -> Asking;

    #[wasm_bindgen(method, getter)]
    fn outcome(this: &Asking) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn status(this: &Asking) -> u16;

    #[wasm_bindgen(method, getter, js_name = retryAfter)]
    fn retry_after(this: &Asking) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn body(this: &Asking) -> Vec<u8>;
}

pub(crate) struct Request(Asking);

impl Request {
    pub(crate) fn get(address: &Uri, most_bytes: usize) -> Self {
        Self(Asking::new(&address.to_string(), most_bytes, PATIENCE.as_millis() as u32))
    }

    pub(crate) fn reply(&self) -> Option<Result<Reply, NoReply>> {
        let Self(asking) = self;
        Some(match &*asking.outcome()? {
            "answered" => Ok(Reply {
                status: asking.status(),
                retry_after: asking.retry_after(),
                body: asking.body(),
            }),
            "late" => Err(NoReply::Late),
            "large" => Err(NoReply::TooLarge),
            // A browser keeps the cause to itself.
            _ => Err(NoReply::Unreachable(
                "there is no network, or it does not let pages ask".into(),
            )),
        })
    }
}
