//! What a pack adds is its own, and any other record changes the nearest one below.

use polterex::internal::content::{Content, EnemyId, LevelId, MutationId, NodeId, WorldId};
use polterex::internal::load::{DataFile, Loaded, builtin, inspect, load, pack_starter_files};
use polterex::internal::packs::{Address, Workshop};
use serde_json::{Value, json};

use crate::files::folder::{Folder, fixture, says};

/// Each file is named without its `.json`.
fn pack(files: Value) -> Folder {
    let files = files.as_object().unwrap().iter();
    files.fold(Folder::empty(), |folder, (stem, it)| {
        folder.with(&format!("{stem}.json"), it.to_string())
    })
}

fn stacked(packs: &[&Folder]) -> Loaded {
    load(packs.iter().map(|pack| pack.path())).unwrap()
}

fn army(content: &Content, level: u32) -> Vec<(&str, f32)> {
    let kinds = content.levels[&LevelId(level)].mission.enemies.iter();
    kinds.map(|&id| content.tuning.enemy(id)).map(|kind| (&*kind.name, kind.speed)).collect()
}

fn with_enemy_100(id: &str, name: &str, speed: f32, level: u32) -> Folder {
    pack(json!({
        "pack": {"id": id},
        "enemies": {"enemies": [{"id": 100, "like": 0, "name": name, "speed": speed}]},
        "levels": {"levels": [{"id": level, "enemies": [100]}]},
    }))
}

fn level(id: u32, name: &str) -> Value {
    json!({
        "id": id, "name": name, "type": 3, "style": 0, "size": 12, "density": 1, "level": 1,
        "connections": 1, "enemies": [], "timeLimit": 9,
    })
}

fn lone_node(world: u32, level: u32) -> Value {
    json!({"world": world, "id": 0, "level": level, "neighbors": [-1, -1, -1, -1], "x": 0, "y": 0})
}

/// As the tuning guide has it.
fn with_world_5(id: &str) -> Folder {
    pack(json!({
        "pack": {"id": id},
        "levels": {"levels": [level(50, id)]},
        "nodes": {"nodes": [lone_node(5, 50)]},
    }))
}

/// The level on each world's first node.
fn first_levels(content: &Content) -> Vec<String> {
    let firsts =
        content.worlds_in_order().into_iter().map(|it| it.nodes[&NodeId(0)].level.unwrap());
    firsts.map(|id| content.levels[&id].title(&content.text)).collect()
}

#[test]
fn two_mods_that_each_add_enemy_100_get_two_enemies() {
    let vans = with_enemy_100("vans", "Van", 5.0, 1);
    let drones = with_enemy_100("drones", "Drone", 2.0, 2);
    let Loaded { content, warnings, packs, .. } = stacked(&[&vans, &drones]);
    assert_eq!([army(&content, 1), army(&content, 2)], [[("Van", 5.0)], [("Drone", 2.0)]]);
    assert_eq!((&*content.tuning.enemy(EnemyId(100)).name, warnings.warnings()), ("Drone", 0));
    assert!(packs.iter().all(|pack| pack.changes[0].line == "adds enemy 100"));

    let paths = [vans.path().to_owned(), drones.path().to_owned()];
    let shown = inspect(&paths).unwrap().values.remove(&DataFile::Enemies).unwrap();
    let ids = shown["enemies"].as_array().unwrap().iter().map(|it| it["id"].as_u64().unwrap());
    assert_eq!(ids.filter(|&id| id >= 100).collect::<std::collections::BTreeSet<_>>().len(), 2);
}

#[test]
fn a_partial_record_changes_the_nearest_below_and_like_its_own_id_copies_that() {
    let vans = with_enemy_100("vans", "Van", 5.0, 1);
    let slower =
        pack(json!({"pack": {"id": "s"}, "enemies": {"enemies": [{"id": 100, "speed": 1}]}}));
    let copy = pack(json!({
        "pack": {"id": "copy"},
        "enemies": {"enemies": [{"id": 100, "like": 100, "name": "Copy"}]},
        "levels": {"levels": [{"id": 2, "enemies": [100]}]},
    }));
    let content = stacked(&[&vans, &slower, &copy]).content;
    assert_eq!([army(&content, 1), army(&content, 2)], [[("Van", 1.0)], [("Copy", 1.0)]]);
}

#[test]
fn a_mod_that_adds_mutation_100_leaves_the_fusions_alone() {
    let burp = json!({"id": 100, "like": 0, "name": "Burp"});
    let tuning =
        pack(json!({"pack": {"id": "a"}, "mutations": {"mutations": [burp]}})).content().tuning;
    let fusions = |tuning: &polterex::internal::content::Tuning| {
        let fusions = tuning.mutations.iter().filter_map(|it| Some((it.name.clone(), it.fuses?)));
        fusions.collect::<std::collections::BTreeMap<_, _>>()
    };
    assert_eq!(fusions(&tuning), fusions(&builtin().tuning));
    assert_eq!(tuning.mutation(MutationId(100)).unwrap().name, "Burp");
}

#[test]
fn a_whole_record_with_an_id_that_is_left_to_the_built_in_data_changes_it() {
    let content = pack(json!({"pack": {"id": "a"}, "levels": {"levels": [level(3, "Mine")]}}));
    let content = content.editing("levels.json", "\"id\":3", "\"id\":3,\"plan\":null,\"monuments\":null,\"growth\":null,\"events\":null,\"length\":null,\"challenge\":null").content();
    assert_eq!(content.levels.len(), builtin().levels.len());
    assert_eq!(content.levels[&LevelId(3)].name.as_deref(), Some("Mine"));
}

#[test]
fn a_pack_from_the_guide_keeps_working_when_the_data_below_takes_its_numbers() {
    let later = pack(json!({
        "levels": {"levels": [level(0, "First"), level(50, "Later")]},
        "nodes": {"nodes": [lone_node(0, 0), lone_node(5, 50)]},
    }));
    let Loaded { content, warnings, .. } =
        stacked(&[&later, &with_world_5("a"), &with_world_5("b")]);
    assert_eq!(first_levels(&content), ["First", "Later", "a", "b"]);
    assert_eq!(content.worlds[&WorldId(5)].nodes[&NodeId(0)].level, Some(LevelId(50)));
    assert_eq!((content.levels[&LevelId(50)].name.as_deref(), warnings.warnings()), (Some("b"), 0));
}

#[test]
fn a_pack_can_lengthen_the_world_of_another() {
    let node =
        json!({"world": 5, "id": 1, "level": 51, "neighbors": [-1, -1, 0, -1], "x": 1, "y": 0});
    let more = pack(json!({
        "pack": {"id": "more"},
        "levels": {"levels": [level(51, "More")]},
        "nodes": {"nodes": [{"world": 5, "id": 0, "neighbors": [-1, -1, -1, 1]}, node]},
    }));
    let content = stacked(&[&with_world_5("a"), &more, &with_world_5("b")]).content;
    let added = content.worlds_in_order().split_off(builtin().worlds.len());
    assert_eq!(added.iter().map(|world| world.nodes.len()).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn a_mod_of_a_built_in_level_lands_on_another_campaign_only_if_it_requires_that() {
    let campaign = pack(json!({
        "pack": {"id": "isle", "replaces": ["levels"]},
        "levels": {"levels": [level(3, "Isle")]},
    }));
    let renaming = |manifest: Value| {
        let levels = json!({"levels": [{"id": 3, "name": "Modded"}, {"id": 30, "cars": 1}]});
        let nodes = json!({"nodes": [{"world": 1, "id": 0, "hard": true}]});
        pack(json!({"pack": manifest, "levels": levels, "nodes": nodes}))
    };
    let spared = stacked(&[&campaign, &renaming(json!({"id": "a"}))]);
    assert_eq!(spared.content, campaign.content());
    says(
        &spared.warnings.to_string(),
        &["changes the built-in campaign", r#""requires": ["isle"]"#],
    );

    let levels = json!({"levels": [{"id": 3, "name": "Modded"}]});
    let builder = pack(json!({"pack": {"id": "a", "requires": ["isle"]}, "levels": levels}));
    let content = stacked(&[&campaign, &builder]).content;
    assert_eq!(content.levels[&LevelId(3)].name.as_deref(), Some("Modded"));
    builder.fails(1, &["requires \"isle\", which is missing"]);
}

#[test]
fn every_new_pack_has_an_id_of_its_own() {
    let [one, other] = [(); 2].map(|()| {
        let manifest = pack_starter_files("mine", &[]).remove(0).bytes;
        serde_json::from_slice::<Value>(&manifest).unwrap()["id"].take()
    });
    assert!(one != other && one.as_str().unwrap().starts_with("mine-"), "{one} and {other}");
}

#[test]
fn a_map_means_its_own_packs_enemy() {
    let marker = r#"<objectgroup><object type="enemy 100" x="8" y="8"/></objectgroup></map>"#;
    let mut mapped = with_enemy_100("vans", "Van", 5.0, 1);
    for name in ["city.tmx", "city.tsx"] {
        mapped = mapped.with(name, std::fs::read(fixture("tiled-1").join(name)).unwrap());
    }
    let levels = json!({"levels": [
        {"id": 100, "type": 3, "style": 0, "map": "city.tmx", "enemies": [], "timeLimit": 9},
    ]});
    let mapped = mapped
        .editing("city.tmx", "</map>", marker)
        .editing("enemies.json", "\"like\":0", "\"like\":0,\"moves\":\"flies\"")
        .with("levels.json", levels.to_string());
    let content = stacked(&[&mapped, &with_enemy_100("drones", "Drone", 2.0, 2)]).content;
    let city = polterex::internal::mapgen::generate(&content.levels[&LevelId(100)].city, 0);
    assert_eq!(content.tuning.enemy(city.posts().last().unwrap().enemy).name, "Van");
}

#[test]
fn editing_a_level_of_the_campaign_below_makes_the_pack_require_it() {
    let campaign = pack(json!({
        "pack": {"id": "isle", "replaces": ["levels"]},
        "levels": {"levels": [level(3, "Isle")]},
    }));
    let mine = pack(json!({"pack": {"id": "mine"}}));
    let mut workshop = Workshop::over(&[campaign.path().into(), mine.path().into()]).unwrap();
    workshop.apply(&[(Address::level(LevelId(3)).key("name"), Some("Mine".into()))]);
    let content = &workshop.loaded().unwrap().content;
    assert_eq!(content.levels[&LevelId(3)].name.as_deref(), Some("Mine"));
}
