//! What a visitor is told when something fails.

use std::io::{self, Write};
use std::sync::Arc;

use axum::Json;
use axum::http::StatusCode;
use numeron_app::{Error, Refusal};
use numeron_engine::Language;
use numeron_store::{Store, StoreError};
use serde_json::{Value, json};

pub type Failure = (StatusCode, Json<Value>);

pub fn failure(status: StatusCode, message: &str) -> Failure {
    (status, Json(json!({"error": message})))
}

pub fn refused(refusal: Refusal) -> Failure {
    (StatusCode::from_u16(refusal.code.status()).unwrap_or(StatusCode::BAD_REQUEST), Json(json!(refusal)))
}

pub fn busy() -> Failure {
    refused(Error::Busy.refusal(Language::English))
}

/// A limit is the visitor's to know. Any other cause names the server's paths, so it goes to the one who runs it.
pub fn for_visitor(error: StoreError) -> Error {
    if let StoreError::HistoryFull(_) | StoreError::ServerFull = error {
        return error.into();
    }
    // The log may be on the same full disk.
    let _ = writeln!(io::stderr(), "{error}");
    unsaved()
}

pub fn unsaved() -> Error {
    Error::Storage("The server cannot read or save games. サーバーが対局を読み書きできません。".to_owned())
}

/// Runs work that waits for the database on a thread that may, and words its failure for the visitor.
pub async fn on_store<T: Send + 'static>(
    store: &Arc<Store>,
    work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
) -> Result<T, Error> {
    let store = store.clone();
    tokio::task::spawn_blocking(move || work(&store).map_err(for_visitor)).await.unwrap_or(Err(Error::Busy))
}
