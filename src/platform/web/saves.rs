//! The store's side of the transactions that `saves.js` runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::store::{BrowserSaves, FileRow, SaveFault, Store};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ path: string, bytes: Uint8Array | null }")]
    pub type Row;
    #[wasm_bindgen(method, getter)]
    fn path(this: &Row) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Row) -> JsValue;
}

/// Any page of the same host can write to the database, so a row may hold anything. Contents that are
/// not bytes count as an empty file, which the store reports as damaged.
fn files(rows: Vec<Row>) -> impl Iterator<Item = FileRow> {
    let contents = |bytes: JsValue| bytes.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
    rows.into_iter().filter_map(move |row| {
        let bytes = Some(row.bytes()).filter(|bytes| !bytes.is_null()).map(contents);
        Some(FileRow { path: row.path().as_string()?, bytes })
    })
}

#[wasm_bindgen]
pub struct Saves {
    rounds: BrowserSaves,
    changed: Arc<AtomicBool>,
    /// Until the session takes it.
    store: Option<Store>,
}

#[wasm_bindgen]
impl Saves {
    #[wasm_bindgen(constructor)]
    pub fn new(rows: Vec<Row>) -> Saves {
        let changed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&changed);
        let (store, rounds) = BrowserSaves::open(files(rows), move || flag.store(true, Relaxed));
        Saves { rounds, changed, store: Some(store) }
    }

    /// Whether the store has asked for a round since the last call.
    #[wasm_bindgen(js_name = takeRequest)]
    pub fn take_request(&self) -> bool {
        self.changed.swap(false, Relaxed)
    }

    /// Takes in the rows that other tabs have changed, and gives the files to put.
    #[wasm_bindgen(js_name = beginRound, unchecked_return_type = "[path: string, bytes: Uint8Array | null][]")]
    pub fn begin_round(&mut self, changed_elsewhere: Vec<Row>) -> Array {
        self.rounds.absorb(files(changed_elsewhere));
        let pair = |FileRow { path, bytes }| {
            let bytes = bytes.map_or(JsValue::NULL, |bytes| Uint8Array::from(&bytes[..]).into());
            Array::of2(&path.into(), &bytes)
        };
        self.rounds.begin_round().into_iter().map(pair).collect()
    }

    /// Browsers do not say reliably why they refused, and the remedy is the same as for a full disk.
    #[wasm_bindgen(js_name = finishRound)]
    pub fn finish_round(&mut self, committed: bool) {
        self.rounds.finish_round(if committed { Ok(()) } else { Err(SaveFault::DiskFull) });
    }

    /// The milliseconds until the next round is due, if anything is unsaved.
    #[wasm_bindgen(js_name = nextRoundIn)]
    pub fn next_round_in(&self) -> Option<f64> {
        let delay = self.rounds.retry_delay().unwrap_or_default();
        self.rounds.has_waiting_writes().then_some(1000.0 * delay.as_secs_f64())
    }
}

impl Saves {
    pub(super) fn take_store(&mut self) -> Option<Store> {
        self.store.take()
    }
}
