//! A message of any length across the top of the picture, in columns as a terminal would set it.

use super::widgets::panel;
use crate::view::art::{Label, Rect, Sprite, wrap};

const PITCH: i32 = 6;
const ROW: i32 = 11;

pub(crate) fn draw_report(area: Rect, heading: Label, text: &str, sprites: &mut Vec<Sprite>) {
    let columns = (area.width() - 40) / PITCH;
    let rows = (area.height() * 2 / 3 - 40) / ROW;
    let lines = lay_out(text, columns.max(1) as usize, rows.max(1) as usize);
    let rect = Rect::new(8, 8, area.width() - 16, 36 + lines.len() as i32 * ROW);
    panel(rect, sprites);
    heading.within(rect.width() - 24).draw(rect.corner().offset(12, 18), sprites);
    for (row, line) in (0..).zip(&lines) {
        Label::small(line)
            .fixed_pitch(PITCH)
            .draw(rect.corner().offset(12, 33 + row * ROW), sprites);
    }
}

/// Prose wraps. A quoted line and the carets under it scroll sideways together instead.
fn lay_out(text: &str, columns: usize, rows: usize) -> Vec<String> {
    let source: Vec<&str> = text.lines().take(rows + 1).collect();
    let carets = |index: usize| source.get(index).filter(|line| gutter(line).is_some())?.find('^');
    let set = |(index, line): (usize, &&str)| -> Vec<String> {
        let Some(gutter) = gutter(line) else {
            return wrap(line, columns).map(str::to_owned).collect();
        };
        let skip = carets(index)
            .or(carets(index + 1))
            .map_or(0, |column| column.saturating_sub(columns * 2 / 3));
        vec![
            line[..gutter].chars().chain(line[gutter..].chars().skip(skip)).take(columns).collect(),
        ]
    };
    source.iter().enumerate().flat_map(set).take(rows).collect()
}

/// The width of the line number and bar before a quoted line, if it is one.
fn gutter(line: &str) -> Option<usize> {
    line.find("| ")
        .filter(|&bar| line[..bar].bytes().all(|byte| byte == b' ' || byte.is_ascii_digit()))
        .map(|bar| bar + 2)
}

#[test]
fn carets_stay_under_what_they_point_at() {
    let text = "error: it is wrong\n2 | abcdefghijklmnopqrstuvwxyz\n  |                    ^^";
    assert_eq!(lay_out(text, 15, 9), ["error: it is ", "wrong", "2 | nopqrstuvwx", "  |       ^^"]);
}
