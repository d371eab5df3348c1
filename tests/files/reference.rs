//! The schemas and `docs/files.md` keep up with the types.

use polterex::internal::content::Dial;
use polterex::internal::load::DataFile;
use serde_json::Value;

use crate::files::folder::Folder;

const REFERENCE: &str = include_str!("../../docs/files.md");

const EVENTS: &str = include_str!("../../docs/events.md");
/// The fields of a level whose own fields are described in other places.
const ELSEWHERE: [&str; 3] = [".events", ".challenge", ".rules"];

/// Each field that holds no fields of its own, by its dotted path within a record.
fn fields(file: DataFile) -> Vec<(String, Value)> {
    let name = file.name().replace(".json", ".schema.json");
    let schema: Value = serde_json::from_slice(&Folder::full().bytes(&name)).unwrap();
    let records = &schema["properties"][file.stem()]["items"];
    let records =
        if file == DataFile::Hexword { &schema["properties"]["words"]["items"] } else { records };
    leaves("", if records.is_null() { &schema } else { records })
}

fn leaves(path: &str, schema: &Value) -> Vec<(String, Value)> {
    let record = if schema["items"]["properties"].is_object() { &schema["items"] } else { schema };
    let Some(properties) = record["properties"].as_object().filter(|_| !ELSEWHERE.contains(&path))
    else {
        return vec![(path.trim_start_matches('.').to_owned(), schema.clone())];
    };
    // Every file has a `version`, which is described once.
    let own = properties.iter().filter(|(key, _)| *key != "version");
    own.flat_map(|(key, field)| leaves(&format!("{path}.{key}"), field)).collect()
}

#[test]
fn every_field_has_a_description_and_a_row_with_its_range() {
    for &file in DataFile::ALL.iter().filter(|&&file| file != DataFile::Text) {
        let heading = format!("{}\n", file.name());
        let section =
            REFERENCE.split("\n## ").find(|section| section.starts_with(&heading)).unwrap();
        let rows: Vec<&str> = section.lines().filter(|line| line.starts_with("| `")).collect();
        let mut fields = fields(file);
        // Each contest has one, and they are described once.
        fields.retain(|(path, _)| {
            !path.starts_with("crown.arena") && !path.starts_with("hunt.arena")
        });
        for (path, schema) in &fields {
            assert!(schema["description"].is_string(), "`{path}` needs a doc comment");
            let row = rows.iter().find(|row| row.starts_with(&format!("| `{path}` |")));
            let row = row.unwrap_or_else(|| {
                panic!("docs/files.md needs a row for `{path}` under {heading}")
            });
            if let Some((least, most)) = schema["minimum"].as_f64().zip(schema["maximum"].as_f64())
            {
                let range =
                    if least == most { least.to_string() } else { format!("{least} to {most}") };
                assert!(row.contains(&range), "the row for `{path}` should say {range}");
            }
        }
        assert_eq!(rows.len(), fields.len(), "a row under {heading} has no field");
    }
}

#[test]
fn the_schema_gives_the_dials_the_generators_ranges() {
    let fields = fields(DataFile::Levels);
    for dial in Dial::ALL {
        let (_, schema) = fields.iter().find(|(path, _)| path == dial.name()).unwrap();
        let (least, most) = dial.range(*Dial::Size.range(0).end()).into_inner();
        assert_eq!((&schema["minimum"], &schema["maximum"]), (&least.into(), &most.into()));
    }
}

#[test]
fn every_key_of_a_condition_and_of_an_action_has_a_row() {
    let fields = fields(DataFile::Levels);
    let event = &fields.iter().find(|(path, _)| path == "events").unwrap().1["items"]["properties"];
    for record in [&event["when"], &event["do"]["items"]] {
        for (key, schema) in record["properties"].as_object().unwrap() {
            assert!(
                schema["description"].is_string() && EVENTS.contains(&format!("| `{key}` |")),
                "`{key}`"
            );
        }
    }
}
