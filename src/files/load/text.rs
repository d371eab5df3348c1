//! `text.json`: a tuner's lines, laid over the built-in ones.
//!
//! The catalogue grows with every screen, so an old file must never replace it whole. No line can
//! break a game, so all that is wrong here is a warning, and the built-in line stands.

use super::data_file::DataFile;
use super::folder::{Folder, Origin};
use super::json::{Item, nearest};
use super::report::{Problem, Problems};
use crate::rules::content::Text;

pub(crate) fn read(folder: &Folder, problems: &mut Problems) -> Option<Text> {
    let mut text = Text(folder.read_built_in(DataFile::Text, problems)?.get("text")?);
    if folder.origin(DataFile::Text) != Origin::BuiltIn {
        let theirs = problems.leniently(|problems| folder.read(DataFile::Text, problems));
        for (key, line) in
            theirs.iter().filter_map(|root| root.field("text")).flat_map(Item::members)
        {
            problems.keep(replace(&mut text, key, line));
        }
    }
    Some(text)
}

fn replace(text: &mut Text, key: &str, item: &Item) -> Result<(), Problem> {
    let Some(line) = item.value::<String>() else { return Ok(()) };
    let Some(usual) = text.0.get_mut(key) else {
        let help = nearest(key, text.0.keys().map(String::as_str)).map_or_else(
            || "`polterex-tune init` writes a file with every key".to_owned(),
            |key| format!("did you mean `{key}`?"),
        );
        return Err(Problem::warning(&item.place, format!("no line is called `{key}`"), help));
    };
    let stranger = Text::blanks(&line).find(|&blank| !Text::blanks(usual).any(|it| it == blank));
    if let Some(blank) = stranger {
        let message = format!("`{key}` has no blank called {{{blank}}}");
        return Err(Problem::warning(
            &item.place,
            message,
            format!("the built-in line is {usual:?}"),
        ));
    }
    *usual = line;
    Ok(())
}
