//! Saves and options in `localStorage`, which says at once whether a write has worked.
//!
//! A file is one item, `SECONDS:BYTES`: when it was written, and its contents deflated, with
//! one character to a byte. Players' saves are in this form, so it must stay readable.

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use std::io::Read;
use wasm_bindgen::{JsCast, JsValue};
use wayworn_app::{Host, Seconds, Stored};

const REFUSED: &str = "This browser does not let the game keep saves. Allow this site to store \
    data, or open the game in a tab of its own.";
const FULL: &str = "The browser's storage for this site is full. Delete a save, and try again.";
/// Other pages of a site can write to its storage too.
const MAX_FILE_BYTES: u64 = 256 << 20;

pub struct Browser {
    /// A site such as itch.io gives one storage to many games.
    prefix: String,
}

impl Browser {
    pub fn new(game_id: &str) -> Self {
        let id = js_sys::encode_uri_component(game_id);
        Self {
            prefix: format!("wayworn/{id}/"),
        }
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }
}

impl Host for Browser {
    fn list(&self) -> Vec<Stored> {
        let Ok(storage) = storage() else {
            return Vec::new();
        };
        let stored = |index| {
            let key = storage.key(index).ok()??;
            let name = key.strip_prefix(&self.prefix)?.to_owned();
            let item = storage.get_item(&key).ok()??;
            let written = item.split(':').next()?.parse().unwrap_or(0);
            let written = Seconds(written);
            Some(Stored { name, written })
        };
        (0..storage.length().unwrap_or(0))
            .filter_map(stored)
            .collect()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let item = storage()?.get_item(&self.key(name)).map_err(explain)?;
        let damaged = || format!("The browser's copy of {name} is damaged.");
        item.map(|item| decode(&item).ok_or_else(damaged))
            .transpose()
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let mut packed = Vec::new();
        let deflated = ZlibEncoder::new(bytes, Compression::default()).read_to_end(&mut packed);
        deflated.map_err(|error| error.to_string())?;
        let mut item = format!("{}:", self.now().0);
        item.extend(packed.into_iter().map(char::from));
        storage()?.set_item(&self.key(name), &item).map_err(explain)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        storage()?.remove_item(&self.key(name)).map_err(explain)
    }

    fn now(&self) -> Seconds {
        Seconds((js_sys::Date::now() / 1000.0) as u64)
    }
}

fn decode(item: &str) -> Option<Vec<u8>> {
    let letters = item.split_once(':')?.1.chars();
    let packed: Vec<u8> = letters
        .map(|it| it.try_into().ok())
        .collect::<Option<_>>()?;
    let mut bytes = Vec::new();
    let mut unpacked = ZlibDecoder::new(&packed[..]).take(MAX_FILE_BYTES);
    unpacked.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

fn storage() -> Result<web_sys::Storage, String> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| REFUSED.into())
}

fn explain(error: JsValue) -> String {
    let is_full = |error: &js_sys::Error| error.name() == "QuotaExceededError";
    if error.dyn_ref().is_some_and(is_full) {
        FULL
    } else {
        REFUSED
    }
    .into()
}
