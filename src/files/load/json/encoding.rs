//! Bytes to text and back: UTF-8 and UTF-16, with or without a byte order mark.

use std::rc::Rc;

use crate::files::disk::MOST_BYTES;
use crate::files::load::report::Problem;
use crate::files::load::source::{Place, Source};

const MARK: &str = "\u{feff}";
const RESAVE: &str = "save the file again with the encoding UTF-8";

#[derive(Clone, Copy)]
pub struct Encoding {
    form: Form,
    marked: bool,
}

#[derive(Clone, Copy)]
enum Form {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// Where there is no mark, the zero byte of the first bracket or space tells.
    pub fn of(bytes: &[u8]) -> Self {
        let (form, marked) = match bytes {
            [0xef, 0xbb, 0xbf, ..] => (Form::Utf8, true),
            [0xff, 0xfe, ..] => (Form::Utf16Little, true),
            [0xfe, 0xff, ..] => (Form::Utf16Big, true),
            [_, 0, ..] => (Form::Utf16Little, false),
            [0, _, ..] => (Form::Utf16Big, false),
            _ => (Form::Utf8, false),
        };
        Self { form, marked }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = [if self.marked { MARK } else { "" }, text].concat();
        match self.form {
            Form::Utf8 => text.into_bytes(),
            Form::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Form::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    /// The text, with a stand-in for whatever is not text, and whether it was all text.
    fn text(self, bytes: &[u8]) -> (String, bool) {
        let unit = match self.form {
            Form::Utf8 => {
                return (String::from_utf8_lossy(bytes).into(), str::from_utf8(bytes).is_ok());
            }
            Form::Utf16Little => u16::from_le_bytes,
            Form::Utf16Big => u16::from_be_bytes,
        };
        let (pairs, odd_byte) = bytes.as_chunks();
        // Half a unit is passed on as half a surrogate pair, which is no more text than it is.
        let units = pairs.iter().copied().map(unit).chain(odd_byte.iter().map(|_| 0xd800));
        let units: Vec<u16> = units.collect();
        (String::from_utf16_lossy(&units), String::from_utf16(&units).is_ok())
    }
}

/// The text of a file, without its byte order mark.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Rc<Source>, Problem> {
    if bytes.len() > MOST_BYTES {
        let message = format!("the file is larger than the limit of {} MiB", MOST_BYTES >> 20);
        return Err(Problem::error(&Place::whole(name), message, "make it smaller"));
    }
    let (mut text, is_text) = Encoding::of(bytes).text(bytes);
    if text.starts_with(MARK) {
        text.drain(..MARK.len());
    }
    let source = Rc::new(Source { name: name.to_owned(), text });
    if matches!(
        bytes,
        [0xff, 0xfe, 0, 0, ..]
            | [0, 0, 0xfe, 0xff, ..]
            | [1..=127, 0, 0, 0, ..]
            | [0, 0, 0, 1..=127, ..]
    ) {
        let at = Place::whole(format!("{name}:1:1"));
        return Err(Problem::error(&at, "the file's encoding is UTF-32", RESAVE));
    }
    match source.text.match_indices(char::REPLACEMENT_CHARACTER).next() {
        Some((offset, stand_in)) if !is_text => {
            let at = Place::new(&source, offset..offset + stand_in.len());
            Err(Problem::error(&at, "the file's encoding is neither UTF-8 nor UTF-16", RESAVE))
        }
        _ => Ok(source),
    }
}
