//! Unicode's compatibility form, in which a full-width digit is a plain one.

use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

/// The static site is built with `host_nfkc` and puts the browser's own here, which spares it the tables.
pub static HOST_NFKC: OnceLock<fn(&str) -> String> = OnceLock::new();

pub(crate) fn nfkc(text: &str) -> String {
    if text.is_ascii() {
        text.to_owned()
    } else if cfg!(host_nfkc) {
        HOST_NFKC.get().expect("the host supplies it as it starts")(text)
    } else {
        text.nfkc().collect()
    }
}
