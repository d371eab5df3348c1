//! Shows a place: its file, line and column, and the line itself with the place underlined.

use annotate_snippets::{AnnotationKind, Element, Origin, Snippet};

use super::source::Place;

const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// A line of up to this many characters is shown whole.
const WIDTH: usize = 160;
/// Of a longer line, this many are shown on each side of the place's start.
const REACH: usize = 50;
const CUT: &str = "...";

pub(super) fn excerpt(place: &Place) -> Vec<Element<'_>> {
    let origin = Origin::path(&place.source.name);
    let Some(span) = place.span() else { return vec![origin.into()] };
    let (earlier, later) = place.source.text.split_at(span.start);
    let before = earlier.rsplit(LINE_ENDS).next().unwrap_or_default();
    let after = later.split(LINE_ENDS).next().unwrap_or_default();
    let line = line_ends(earlier) + 1;
    let column = before.chars().count() + 1;

    let fits = column + after.chars().take(WIDTH).count() <= WIDTH;
    let reach = if fits { WIDTH } else { REACH };
    let from = before.char_indices().rev().take(reach).last().map_or(0, |(offset, _)| offset);
    let to = after.char_indices().nth(reach).map_or(after.len(), |(offset, _)| offset);
    let lead = [if from > 0 { CUT } else { "" }, &before[from..]].concat();
    let shown = [lead.as_str(), &after[..to], if to < after.len() { CUT } else { "" }].concat();

    let underline = AnnotationKind::Primary.span(lead.len()..lead.len() + span.len().min(to));
    // The space gives the end of a line, or an empty one, somewhere to be underlined.
    let shown = if after.is_empty() { shown + " " } else { shown };
    let snippet = Snippet::source(shown).line_start(line).annotation(underline);
    vec![origin.line(line).char_column(column).into(), snippet.into()]
}

/// CR LF is one line end, and so is either alone.
fn line_ends(text: &str) -> usize {
    text.matches('\n').count() + text.matches('\r').count() - text.matches("\r\n").count()
}
