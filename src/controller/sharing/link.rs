//! A record in a link to the web app.

use std::borrow::Cow;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const MARKER: &str = "#game=";

/// The record, and then a link that opens it. The link is a comment, so the whole is still a record.
pub fn with_link(record: &str, address: &str) -> String {
    format!("{record}{{ {address}{MARKER}{} }}\n", utf8_percent_encode(record, NON_ALPHANUMERIC))
}

/// The record in a text's link, or else the text.
pub(super) fn unlinked(text: &str) -> Cow<'_, str> {
    let encoded = text.rsplit_once(MARKER).and_then(|(_, rest)| rest.split_whitespace().next());
    encoded.map_or(text.into(), |encoded| percent_decode_str(encoded).decode_utf8_lossy())
}
