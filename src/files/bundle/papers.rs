//! The files of a pack that are for people to read.

const PAPERS: [&str; 9] = [
    "readme",
    "licence",
    "licences",
    "license",
    "licenses",
    "copying",
    "notice",
    "credits",
    "changelog",
];
const DOCUMENTS: [&str; 10] =
    ["txt", "md", "markdown", "rst", "adoc", "html", "rtf", "pdf", "odt", "docx"];

/// Whether it is a readme, a licence or the like, such as `README.fr.md` or `LICENSE-APACHE-2.0`.
pub(crate) fn is_for_people(name: &str) -> bool {
    let file = name.rsplit('/').next().unwrap_or(name).to_lowercase();
    let first_word = file.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    let is_document = match file.rsplit_once('.') {
        Some((_, end)) => DOCUMENTS.contains(&end) || end.parse::<u8>().is_ok(),
        None => true,
    };
    PAPERS.contains(&first_word) && is_document
}
