//! Text to a tree with spans, and slips of syntax explained in a tuner's words.

use std::ops::Range;
use std::rc::Rc;

use jsonc_parser::ast::Value;
use jsonc_parser::errors::{ParseError, ParseErrorKind as Kind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, parse_to_ast};

use crate::files::load::report::Problem;
use crate::files::load::source::{Place, Source};

const DEEPEST: usize = 64;
/// Twice what the largest `nodes.json` needs. It bounds the tree's memory, which 16 MiB does not.
const MOST_VALUES: usize = 2_000_000;

const CURLY_DOUBLE: [char; 5] = ['“', '”', '„', '«', '»'];
const CURLY_SINGLE: [char; 3] = ['‘', '’', '‚'];

/// Comments and trailing commas, and none of the parser's other leniencies.
const OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

struct Slip {
    span: Range<usize>,
    message: String,
    help: &'static str,
}

fn slip(span: Range<usize>, message: impl Into<String>, help: &'static str) -> Slip {
    Slip { span, message: message.into(), help }
}

pub(crate) fn tree(source: &Rc<Source>) -> Result<Value<'_>, Problem> {
    parse(&source.text)
        .map_err(|slip| Problem::error(&Place::new(source, slip.span), slip.message, slip.help))
}

fn parse(text: &str) -> Result<Value<'_>, Slip> {
    let run_on = skim(text)?.map(|span| unclosed_text(text, span));
    match (parse_to_ast(text, &CollectOptions::default(), &OPTIONS), run_on) {
        (Err(error), Some(run_on)) if run_on.span.start < error.range().start => Err(run_on),
        (Err(error), _) => Err(explain(text, &error)),
        (Ok(_), Some(run_on)) => Err(run_on),
        (Ok(parsed), None) => parsed.value.ok_or_else(|| {
            slip(0..0, "the file is empty", "write its contents between { and }, or delete it")
        }),
    }
}

/// Holds the limits before any tree is built, and finds the first text that runs over a line
/// end. The parser allows that, and would blame whatever follows the next quote.
fn skim(text: &str) -> Result<Option<Range<usize>>, Slip> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut depth = 0_usize;
    let mut values = 0;
    let mut run_on = None;
    while let Ok(Some(token)) = scanner.scan() {
        let span = scanner.token_start()..scanner.token_end();
        match token {
            Token::Comma | Token::Colon | Token::CommentLine(_) | Token::CommentBlock(_) => {
                continue;
            }
            Token::CloseBrace | Token::CloseBracket => {
                depth = depth.saturating_sub(1);
                continue;
            }
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::String(_) if text[span.clone()].contains(['\n', '\r']) => {
                run_on.get_or_insert(span.clone());
            }
            _ => {}
        }
        values += 1;
        if depth > DEEPEST {
            let message = format!("the nesting is deeper than the limit of {DEEPEST}");
            return Err(slip(span, message, "look for brackets that are never closed"));
        }
        if values > MOST_VALUES {
            let message = format!("the file passes the limit of {MOST_VALUES} keys and values");
            return Err(slip(span, message, "keep to 10000 levels and 50000 nodes"));
        }
    }
    Ok(run_on)
}

fn unclosed_text(text: &str, span: Range<usize>) -> Slip {
    let line = text[span.clone()].split(['\n', '\r']).next().unwrap_or_default();
    unpaired_curly_quote(text, span.start..span.start + line.len()).unwrap_or_else(|| {
        slip(span, "this quote is not closed on its line", "add the missing \" on this line")
    })
}

fn explain(text: &str, error: &ParseError) -> Slip {
    let span = error.range().start..error.range().end;
    if let Some(slip) = wrong_character(text, span.start) {
        return slip;
    }
    let (before, after) = text.split_at(span.start);
    let digit = |letter: char| letter.is_ascii_digit();
    let (message, help) = match error.kind() {
        Kind::ExpectedComma if before.ends_with('0') && after.starts_with(digit) => {
            ("a number cannot start with 0", "remove the zeros in front")
        }
        Kind::ExpectedComma => ("a comma is missing", "add a comma here"),
        Kind::ExpectedStringObjectProperty if before.ends_with(',') && after.starts_with(digit) => {
            ("a number cannot hold a comma", "write 1500 or 1.5, not 1,500 or 1,5")
        }
        Kind::ExpectedStringObjectProperty => {
            ("this key has no quotes", "put it between \" and \"")
        }
        Kind::ExpectedColonAfterObjectKey => ("a colon is missing", "write \"key\": value"),
        Kind::SingleQuotedStringsNotAllowed => ("JSON has no single quotes", "use \" for each '"),
        Kind::UnexpectedComma => {
            ("there is no value before this comma", "add one, or remove the comma")
        }
        Kind::UnexpectedCloseBrace | Kind::UnexpectedCloseBracket => {
            ("this bracket comes too soon", "add the missing value, or close the last [ with ]")
        }
        Kind::UnexpectedTokenInObject | Kind::UnexpectedColon => (
            "this does not belong here",
            "look just before it for a missing bracket or key, or a doubled comma",
        ),
        Kind::UnterminatedObject => {
            ("this { is never closed", "add the }; the file may be cut short")
        }
        Kind::UnterminatedArray => {
            ("this [ is never closed", "add the ]; the file may be cut short")
        }
        Kind::ExpectedObjectValue => {
            ("the file ends before this value", "add the rest of the file")
        }
        Kind::UnterminatedCommentBlock => ("this comment is never closed", "end it with */"),
        Kind::MultipleRootJsonValues => (
            "there is more after the end of the JSON",
            "remove it, or the bracket that closes too soon",
        ),
        Kind::String(cause) => {
            let help = "close text with \", and write \\\\ for a backslash inside it";
            return slip(span, cause.to_string().to_lowercase(), help);
        }
        Kind::UnexpectedToken if after.starts_with("```") => (
            "a Markdown code fence was pasted with the JSON",
            "remove the lines that start with ```",
        ),
        Kind::UnexpectedToken | Kind::UnexpectedWord
            if after.starts_with("NaN") || after.starts_with("Infinity") =>
        {
            ("JSON has no NaN or Infinity", "write a number like 16, -1 or 0.5")
        }
        Kind::UnexpectedToken | Kind::UnexpectedWord => (
            "this is not JSON",
            "put text between \" and \", write true and false in lower case, and start a \
             comment with //",
        ),
        _ => ("JSON does not write a number this way", "write it like 16, -1 or 0.5"),
    };
    slip(span, message, help)
}

/// A character that a word processor or a web page has put in.
fn wrong_character(text: &str, offset: usize) -> Option<Slip> {
    let letter = text[offset..].chars().next()?;
    let span = offset..offset + letter.len_utf8();
    if CURLY_DOUBLE.contains(&letter) || CURLY_SINGLE.contains(&letter) {
        return Some(curly_quote(span));
    }
    if letter.is_control() && !letter.is_whitespace()
        || !(letter.is_ascii() || letter.is_alphanumeric() || letter.is_whitespace())
    {
        let message = format!("the character U+{:04X} does not belong here", u32::from(letter));
        let help = "it may be invisible, or look like another; delete it and type that part again";
        return Some(slip(span, message, help));
    }
    // Text that was closed with a curly quote has run on to the next straight one, just before.
    let closing = text[..offset].rfind('"')?;
    unpaired_curly_quote(text, text[..closing].rfind('"')?..closing)
}

fn unpaired_curly_quote(text: &str, within: Range<usize>) -> Option<Slip> {
    let mut quotes = text[within.clone()].match_indices(CURLY_DOUBLE);
    let (offset, quote) = quotes.next_back()?;
    let start = within.start + offset;
    quotes.count().is_multiple_of(2).then(|| curly_quote(start..start + quote.len()))
}

fn curly_quote(span: Range<usize>) -> Slip {
    let help = "replace each with a straight \", and turn off your editor's smart quotes";
    slip(span, "JSON has no curly quotes", help)
}
