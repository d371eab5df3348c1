//! Bytes to text and back: UTF-8, or UTF-16 with a byte order mark.

use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use crate::files::load::report::Problem;
use crate::files::load::source::{Place, Source};
use crate::files::storage::MOST_BYTES;

/// The text of a file, without its mark.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Rc<Source>, Problem> {
    if bytes.len() > MOST_BYTES {
        let message = format!("the file is larger than the limit of {} MiB", MOST_BYTES >> 20);
        return Err(Problem::error(&Place::whole(name), message, "make it smaller"));
    }
    let (text, _, is_garbled) = UTF_8.decode(bytes);
    let source = Rc::new(Source { name: name.to_owned(), text: text.into_owned() });
    // UTF-32, and UTF-16 with no mark, come out as text that is full of zeros.
    let flaw = if is_garbled { char::REPLACEMENT_CHARACTER } else { '\0' };
    let Some(offset) = source.text.find(flaw).filter(|&offset| is_garbled || offset < 2) else {
        return Ok(source);
    };
    Err(Problem::error(
        &Place::new(&source, offset..offset + flaw.len_utf8()),
        "the file's encoding is neither UTF-8 nor UTF-16 with a byte order mark",
        "save the file again with the encoding UTF-8",
    ))
}

/// New text for a file, in its encoding and with its mark. `encoding_rs` writes no UTF-16.
pub(crate) fn encode_like(file: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
    let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    let body = if encoding == UTF_8 {
        text.into()
    } else {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    [&file[..mark], &body].concat()
}
