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

/// Names this build of the pages. It changes with any page, word or type of the protocol, and with each release.
pub fn build() -> &'static str {
    static BUILD: LazyLock<String> = LazyLock::new(|| {
        let mut hash = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        sources().for_each(|(_, file)| hash.update(file.version));
        hex::encode(&hash.finalize()[..8])
    });
    &BUILD
}

fn sources() -> impl Iterator<Item = (String, File)> {
    let embedded = Pages::iter().filter_map(|path| Some((path.to_string(), Pages::get(&path)?)));
    let pages = embedded.map(|(path, file)| (path, File::new(file.data, file.metadata.mimetype())));
    let words = [Language::English, Language::Japanese].into_iter().flat_map(|lang| {
        lang.page_messages().map(|(part, fluent)| {
            let json = serde_json::to_vec(&words::messages(fluent, lang)).expect("every key is a string");
            (format!("words/{part}{lang}.json"), File::new(json.into(), "application/json"))
        })
    });
    pages.chain(words)
}

/// Every file, by a path such as `js/main.js`.
pub fn files() -> &'static BTreeMap<String, File> {
    static FILES: LazyLock<BTreeMap<String, File>> = LazyLock::new(|| {
        let mut files = BTreeMap::from_iter(sources().filter(|(path, _)| !path.ends_with(".d.ts")));
        // From these a page learns its own build, and the build that is served now.
        let index = String::from_utf8_lossy(&files["index.html"].bytes).replace("BUILD", build());
        files.insert("index.html".to_owned(), File::new(index.into_bytes().into(), "text/html"));
        files.insert(
            "build.json".to_owned(),
            File::new(format!("{:?}", build()).into_bytes().into(), "application/json"),
        );
        files
    });
    &FILES
}
