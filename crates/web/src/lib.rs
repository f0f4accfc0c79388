//! The pages, embedded. The server serves these files, and `cargo xtask web` writes them out.

mod words;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use numeron_engine::Language;
use sha2::{Digest, Sha256};

#[derive(rust_embed::Embed)]
#[folder = "pages"]
struct Pages;

/// A file as it is served.
pub struct File {
    /// Its content.
    pub bytes: Cow<'static, [u8]>,
    /// Its media type.
    pub media_type: String,
    /// A text that changes whenever the content does.
    pub version: String,
}

impl File {
    fn new(bytes: Cow<'static, [u8]>, media_type: &str) -> File {
        File { version: hex::encode(&Sha256::digest(&bytes)[..12]), media_type: media_type.to_owned(), bytes }
    }
}

/// Every file, by a path such as `js/main.js`.
pub fn files() -> &'static BTreeMap<String, File> {
    static FILES: LazyLock<BTreeMap<String, File>> = LazyLock::new(|| {
        let served = Pages::iter().filter(|path| !path.ends_with(".d.ts"));
        let embedded = served.filter_map(|path| Some((path.to_string(), Pages::get(&path)?)));
        let pages = embedded.map(|(path, file)| (path, File::new(file.data, file.metadata.mimetype())));
        let words = [Language::English, Language::Japanese].map(|lang| {
            let json = serde_json::to_vec(&words::messages(lang)).expect("every key is a string");
            (format!("words/{lang}.json"), File::new(json.into(), "application/json"))
        });
        pages.chain(words).collect()
    });
    &FILES
}
