//! What is wrong with the pack, in the editor's own words, and the fix for the problem that is shown.

use super::form::Form;
use super::labels::label_of_key;
use crate::files::load::{DataFile, Finding};
use crate::game::workshop::{Remedy, Workshop};
use crate::platform::jobs::Job;
use crate::rules::content::city::{Drawing, Flaw};
use crate::rules::content::{GoalType, LevelId, NodeId, WorldId, say};
use crate::rules::drafting::mended;
use crate::rules::units::Tile;

/// Advice with any of these is for someone who types the files.
const OF_THE_FILES: [&str; 5] = ["\"", ".json", "polterex-tune", "--", "node"];

pub(super) struct Problem {
    pub words: String,
    pub is_error: bool,
    pub level: Option<LevelId>,
    pub world: Option<WorldId>,
    pub at: Option<Tile>,
    source: Source,
}

enum Source {
    Flaw(Flaw),
    Finding(Finding),
}

#[derive(Clone)]
pub(super) enum Fix {
    Paint(&'static str, Box<Drawing>),
    Remedy(Remedy),
}

impl Fix {
    /// The key of what its button says.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Paint(name, _) => name,
            Self::Remedy(remedy) => remedy.name(),
        }
    }
}

#[derive(Default)]
pub(super) struct Problems {
    /// Errors first, and of each the map's and then this level's.
    pub all: Vec<Problem>,
    /// Which is shown.
    pub place: usize,
    pub fix: Option<Fix>,
    is_fix_sought: bool,
    seeking: Option<Job<Option<Fix>>>,
}

impl Problems {
    /// `flaws` are those of the level's map.
    pub(super) fn find(form: &Form, level: LevelId, flaws: &[Flaw]) -> Self {
        let of_the_map = flaws.iter().map(|flaw| Problem {
            words: form.tell_of(flaw),
            is_error: true,
            level: Some(level),
            world: None,
            at: flaw.tiles().first().copied(),
            source: Source::Flaw(flaw.clone()),
        });
        let findings = form.workshop.seen.report().findings().iter();
        let rest =
            findings.filter(|it| flaws.iter().all(|flaw| !it.message.ends_with(&flaw.to_string())));
        let rest = rest.map(|finding| Problem {
            words: form.retell(finding),
            is_error: finding.is_error,
            level: finding.level,
            world: finding.world,
            at: None,
            source: Source::Finding(finding.clone()),
        });
        let mut all: Vec<Problem> = of_the_map.chain(rest).collect();
        all.sort_by_key(|it| (!it.is_error, it.level != Some(level)));
        Self { all, ..Self::default() }
    }

    pub(super) fn shown(&self) -> Option<&Problem> {
        self.all.get(self.place)
    }

    pub(super) fn show_next(&mut self) {
        let place = (self.place + 1) % self.all.len().max(1);
        *self = Self { all: std::mem::take(&mut self.all), place, ..Self::default() };
    }

    /// In the background. Says whether it has just been found.
    pub(super) fn seek_fix(
        &mut self,
        workshop: &Workshop,
        drawing: Option<&Drawing>,
        seed: u64,
    ) -> bool {
        if let Some(fix) = Job::finish(&mut self.seeking) {
            self.fix = fix;
            return self.fix.is_some();
        }
        if std::mem::replace(&mut self.is_fix_sought, true) {
            return false;
        }
        self.seeking = match (self.shown().map(|it| &it.source), drawing) {
            (Some(Source::Flaw(flaw)), Some(drawing)) => {
                let flaw = flaw.clone();
                let drawing = drawing.clone();
                Some(Job::start(move || {
                    Some(Fix::Paint(
                        name_of_mending(&flaw, &drawing),
                        mended(&drawing, &flaw)?.into(),
                    ))
                }))
            }
            (Some(Source::Finding(finding)), _) => {
                let finding = finding.clone();
                let fork = workshop.fork();
                Some(Job::start(move || fork.remedy_for(&finding, seed).map(Fix::Remedy)))
            }
            _ => None,
        };
        false
    }
}

fn name_of_mending(flaw: &Flaw, drawing: &Drawing) -> &'static str {
    match *flaw {
        Flaw::NoConnection => "fix.entry",
        Flaw::Marker(_, at, _) if drawing.start == Some(at) => "fix.start",
        Flaw::Marker(..) | Flaw::Lots(_) => "fix.remove",
        _ => "fix.roads",
    }
}

impl Form<'_> {
    /// With plain names for its keys and its ids, and without advice on how to type a file.
    pub(super) fn retell(&self, finding: &Finding) -> String {
        let is_for_typists = OF_THE_FILES.iter().any(|it| finding.help.contains(it));
        let words = if is_for_typists {
            finding.message.clone()
        } else {
            format!("{}; {}", finding.message, finding.help)
        };
        let mut words = self.plainly(&words, finding.world);
        if finding.level.is_none()
            && finding.world.is_none()
            && let Some(file) = finding.file.rsplit(['/', '\\']).next()
        {
            words = format!("{file}: {words}");
        }
        sentence(&words)
    }

    fn tell_of(&self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::NoConnection => say!(self.text, "problem.noEntry"),
            Flaw::Corners(_) => say!(self.text, "problem.corner"),
            Flaw::Strays(_) | Flaw::Networks(_) => say!(self.text, "problem.cutOff"),
            Flaw::Marker(what, _, fault) => {
                sentence(&self.plainly(&format!("the {what} {fault}"), None))
            }
            other => sentence(&other.to_string()),
        }
    }

    fn plainly(&self, words: &str, world: Option<WorldId>) -> String {
        let named = |(index, part): (usize, &str)| match index % 2 {
            0 => self.with_names(part, world),
            _ => format!("“{}”", label_of_key(self.text, part.rsplit('.').next().unwrap_or(part))),
        };
        words
            .replace("no node uses level", "no stop leads to level")
            .split('`')
            .enumerate()
            .map(named)
            .collect()
    }

    /// Such as "level 3", which becomes that level's name.
    fn with_names(&self, words: &str, world: Option<WorldId>) -> String {
        let mut told: Vec<String> = Vec::new();
        for word in words.split(' ') {
            let digits = word.trim_end_matches(|it: char| it.is_ascii_punctuation());
            let name = digits
                .parse()
                .ok()
                .zip(told.last())
                .and_then(|(id, noun)| self.name_for(noun, id, world));
            match name {
                Some(name) => {
                    told.pop();
                    told.push(name + &word[digits.len()..]);
                }
                None => told.push(word.into()),
            }
        }
        told.join(" ")
    }

    fn name_for(&self, noun: &str, id: u32, world: Option<WorldId>) -> Option<String> {
        let name = match noun {
            "event" => return Some(say!(self.text, "event.number", number = id.saturating_add(1))),
            "type" => self.type_name(GoalType::all().find(|it| it.number() == id)?),
            "node" => self.stop_name(self.workshop.world(world?).nodes.get(&NodeId(id))?),
            _ => {
                let file = DataFile::ALL.iter().copied().find(|file| file.noun() == noun)?;
                self.workshop.ids(file).contains(&id).then(|| self.name_of(file, id))?
            }
        };
        Some(format!("“{name}”"))
    }
}

fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let stop = (!words.ends_with(['.', '?'])).then_some('.');
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(stop).collect()
}
