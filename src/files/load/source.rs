//! A file's text, and places in it.

use std::fmt::Display;
use std::ops::Range;
use std::rc::Rc;

pub(crate) struct Source {
    /// What messages call the file.
    pub name: String,
    pub text: String,
}

/// What a message points at.
#[derive(Clone)]
pub(crate) struct Place {
    pub source: Rc<Source>,
    /// Bytes of the text, or none for the file as a whole. Narrow, as every value has one.
    span: Option<Range<u32>>,
}

impl Place {
    pub(crate) fn new(source: &Rc<Source>, span: Range<usize>) -> Self {
        Self { source: Rc::clone(source), span: Some(span.start as u32..span.end as u32) }
    }

    /// A file or folder as a whole.
    pub(crate) fn whole(name: impl Display) -> Self {
        Self { source: Rc::new(Source { name: name.to_string(), text: String::new() }), span: None }
    }

    /// A line of a file, counted from 1.
    pub(crate) fn line(source: &Rc<Source>, number: usize) -> Self {
        let mut lines = source.text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(number.saturating_sub(1)).map(str::len).sum();
        Self::new(source, start..start + lines.next().map_or(0, |line| line.trim_end().len()))
    }

    pub(crate) fn span(&self) -> Option<Range<usize>> {
        self.span.as_ref().map(|span| span.start as usize..span.end as usize)
    }
}
