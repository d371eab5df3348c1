//! The text of a Tiled map, to be changed element by element and nowhere else.

use std::collections::BTreeMap;
use std::ops::Range;

use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

pub(super) struct Document<'a> {
    text: &'a str,
    /// In order, less all that lies within a tileset.
    pub elements: Vec<Element>,
    /// Each with what takes its place.
    changes: Vec<(Range<usize>, String)>,
}

#[derive(Clone)]
pub(super) struct Element {
    pub name: String,
    attributes: BTreeMap<String, String>,
    /// Where its opening tag is, and where all of it is.
    tag: Range<usize>,
    whole: Range<usize>,
    /// Where its closing tag starts, unless it has none.
    closing: Option<usize>,
}

impl Element {
    /// Empty if it has none.
    pub(super) fn attribute(&self, key: &str) -> &str {
        self.attributes.get(key).map_or("", String::as_str)
    }

    pub(super) fn number(&self, key: &str) -> Option<u32> {
        self.attribute(key).parse().ok()
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.attribute("name").trim().eq_ignore_ascii_case(name)
    }

    pub(super) fn holds(&self, other: &Self) -> bool {
        self.whole.contains(&other.whole.start)
    }
}

impl<'a> Document<'a> {
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let mut reader = Reader::from_str(text);
        let mut elements: Vec<Element> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().ok()?;
            let end = reader.buffer_position() as usize;
            match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    let attributes = tag.attributes().flatten().filter_map(|it| {
                        Some((
                            it.key.0.to_owned(),
                            it.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned(),
                        ))
                    });
                    if let Event::Start(_) = event {
                        open.push(elements.len());
                    }
                    let name = tag.name().0.to_owned();
                    elements.push(Element {
                        name,
                        attributes: attributes.collect(),
                        tag: start..end,
                        whole: start..end,
                        closing: None,
                    });
                }
                Event::End(_) => {
                    let index = open.pop()?;
                    elements[index].closing = Some(start);
                    elements[index].whole.end = end;
                    if elements[index].name == "tileset" {
                        elements.truncate(index + 1);
                    }
                }
                Event::Eof => return Some(Self { text, elements, changes: Vec::new() }),
                _ => {}
            }
        }
    }

    pub(super) fn named(&self, name: &str) -> Vec<Element> {
        self.elements.iter().filter(|it| it.name == name).cloned().collect()
    }

    pub(super) fn content(&self, element: &Element) -> &'a str {
        &self.text[element.tag.end..element.closing.unwrap_or(element.tag.end)]
    }

    pub(super) fn replace(&mut self, element: &Element, new: String) {
        self.changes.push((element.whole.clone(), new));
    }

    /// With its line, if it has that to itself.
    pub(super) fn remove(&mut self, element: &Element) {
        let before = self.text[..element.whole.start].trim_end_matches([' ', '\t']);
        let after = self.text[element.whole.end..].trim_start_matches('\r');
        let place = match (before.ends_with('\n'), after.strip_prefix('\n')) {
            (true, Some(rest)) => before.len()..self.text.len() - rest.len(),
            _ => element.whole.clone(),
        };
        self.changes.push((place, String::new()));
    }

    /// Whole lines, after all that it holds.
    pub(super) fn append(&mut self, element: &Element, lines: &str) {
        self.changes.push(match element.closing {
            Some(closing) => {
                let place = self.text[..closing].trim_end_matches([' ', '\t']).len();
                (place..place, lines.to_owned())
            }
            None => (
                element.tag.end - "/>".len()..element.tag.end,
                format!(">\n{lines} </{}>", element.name),
            ),
        });
    }

    /// One that it does not have is not added.
    pub(super) fn set(&mut self, element: &Element, key: &str, value: u32) {
        let opening = format!(" {key}=\"");
        if let Some(offset) = self.text[element.tag.clone()].find(&opening) {
            let start = element.tag.start + offset + opening.len();
            let length = self.text[start..].find('"').unwrap_or(0);
            self.changes.push((start..start + length, value.to_string()));
        }
    }

    /// What is added has the line ends of the rest.
    pub(super) fn finish(mut self) -> String {
        let line_end = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        self.changes.sort_by_key(|(place, _)| (place.start, place.end));
        let mut text = String::new();
        let mut done = 0;
        for (place, new) in self.changes {
            text += &self.text[done..place.start.max(done)];
            text += &new.replace('\n', line_end);
            done = place.end.max(done);
        }
        text + &self.text[done..]
    }
}
