//! Gives a record sprites of its own, as copies of its look's to paint over.

use super::Workshop;
use crate::files::draft::Address;
use crate::files::load::DataFile;
use crate::files::sheets::{BUILT_IN, built_in_png, names};
use crate::files::storage::{names_a_device, slug};
use crate::rules::content::{EnemyKind, Monument, Species, Style};

impl Workshop {
    /// Gives the path of the first. No file is overwritten.
    pub(crate) fn copy_sheets(&mut self, file: DataFile, id: u32) -> Option<String> {
        let record = Address::record(file, &[id]);
        let own = self.value(&record.key("sprites")).as_str().map(slug);
        let plain = slug(self.value(&record.key("name")).as_str().unwrap_or_default());
        let mut others = self.value(&Address::file(file)).as_array().into_iter().flatten();
        let is_taken =
            BUILT_IN.keys().any(|sheet| sheet.split(['/', '-']).any(|part| part == plain))
                || names_a_device(plain.as_ref())
                || others.any(|other| other["sprites"] == *plain);
        let name = own.unwrap_or(if is_taken { format!("{plain:.28}-{id}") } else { plain });
        let sprites = Some(name.clone());
        let tuning = &self.tuning;
        let sheets = match file {
            DataFile::Enemies => {
                let kind = tuning.enemies.iter().find(|it| it.id.0 == id)?;
                names::all_of_enemy(&EnemyKind { sprites, ..kind.clone() })
            }
            DataFile::Monuments => {
                let monument = tuning.monuments.iter().find(|it| it.id.0 == id)?;
                vec![names::of_monument(&Monument { sprites, ..monument.clone() })]
            }
            DataFile::Monsters => {
                let species =
                    tuning.monsters.iter().map(|it| &it.species).find(|it| it.id.0 == id)?;
                names::all_of_species(&Species { sprites, ..species.clone() })
            }
            _ => {
                let style = self.seen.styles.iter().find(|it| it.id.0 == id)?;
                names::all_of_style(&Style { sprites, ..style.clone() })
            }
        };
        let copies = sheets.iter().filter_map(|it| {
            Some((format!("sprites/{}.png", it.own.as_ref()?), built_in_png(&it.model)?))
        });
        let copies = Vec::from_iter(copies);
        for (path, png) in &copies {
            if self.draft.read(path).is_none() {
                self.draft.write(path, Some((*png).into()));
            }
        }
        self.apply(&[(record.key("sprites"), Some(name.into()))]);
        copies.into_iter().next().map(|(path, _)| path)
    }
}
