//! Swaps two neighbours in a list of a JSON file, each with its comments.

use std::ops::Range;

use jsonc_parser::ast::Array;
use jsonc_parser::common::Ranged;

use super::address::Address;
use super::splice::find;
use crate::files::load::json;

/// The entry at `first` changes places with the next. Nothing if the file has no such entries.
pub(crate) fn swapped(file: &[u8], list: &Address, first: usize) -> Option<Vec<u8>> {
    let source = json::decode("", file).ok()?;
    let tree = json::tree(&source).ok()?;
    let text: &str = &source.text;
    let array = find(&tree, &list.steps, text)?.as_array()?;
    let upper = Entry::of(array, first, text)?;
    let lower = Entry::of(array, first + 1, text)?;

    let mut pairs = vec![(upper.value, lower.value)];
    pairs.extend(upper.above.zip(lower.above));
    pairs.extend(upper.beside.zip(lower.beside));
    let mut moves: Vec<_> =
        pairs.into_iter().flat_map(|(a, b)| [(a.clone(), b.clone()), (b, a)]).collect();
    moves.sort_by_key(|(place, _)| (place.start, place.end));
    let mut swapped = text.to_owned();
    // From the end, so that the ranges that are left still hold.
    for (place, filling) in moves.into_iter().rev() {
        swapped.replace_range(place, &text[filling]);
    }
    Some(json::encode_like(file, &swapped))
}

/// Ranges of bytes. An entry that does not have its lines to itself has no comments of its own.
struct Entry {
    /// The whole lines between it and the entry before.
    above: Option<Range<usize>>,
    value: Range<usize>,
    /// The rest of its last line, past any comma.
    beside: Option<Range<usize>>,
}

impl Entry {
    fn of(array: &Array, index: usize, text: &str) -> Option<Self> {
        let entry = array.elements.get(index)?;
        let from = array.elements[..index].last().map_or(array.start() + 1, Ranged::end);
        let to = array.elements.get(index + 1).map_or(array.end() - 1, Ranged::start);
        Some(Self {
            above: lines_above(text, from..entry.start()),
            value: entry.start()..entry.end(),
            beside: rest_of_line(text, entry.end()..to),
        })
    }
}

fn lines_above(text: &str, gap: Range<usize>) -> Option<Range<usize>> {
    let start = gap.start + text[gap.clone()].find('\n')? + 1;
    text[start..gap.end].lines().all(is_blank_or_comment).then_some(start..gap.end)
}

fn rest_of_line(text: &str, gap: Range<usize>) -> Option<Range<usize>> {
    let line = &text[gap.clone()];
    let line = &line[..line.find(['\r', '\n'])?];
    let rest = line.trim_start().strip_prefix(',').unwrap_or(line);
    let end = gap.start + line.len();
    is_blank_or_comment(rest).then_some(end - rest.len()..end)
}

/// A `*/` may end a comment that began on another line.
fn is_blank_or_comment(line: &str) -> bool {
    let line = line.trim();
    line.is_empty() || line.starts_with("//") && !line.contains("*/")
}
