//! A pack holds only what it changes, and packs lie one over another.

use polterex::internal::content::{EnemyId, LevelId, WorldId};
use polterex::internal::load::{DataFile, Loaded, Origin, Report, builtin, inspect, load};
use serde_json::{Value, json};

use crate::files::folder::{Folder, LEVELS, says};

pub fn pack(id: &str, files: &[(&str, &str)]) -> Folder {
    let manifest = Folder::empty().with("pack.json", json!({"id": id}).to_string());
    files.iter().fold(manifest, |folder, (name, text)| folder.with(name, text))
}

pub fn stacked(packs: &[&Folder]) -> Result<Loaded, Report> {
    load(packs.iter().map(|pack| pack.path()))
}

pub fn shown(packs: &[&Folder], file: DataFile) -> Value {
    let paths = Vec::from_iter(packs.iter().map(|pack| pack.path().to_owned()));
    inspect(&paths).unwrap().values.remove(&file).unwrap()
}

fn changes(pack: &Folder) -> Vec<String> {
    pack.load().unwrap().packs.remove(0).changes.into_iter().map(|change| change.line).collect()
}

const FAST: (&str, &str) = ("rules.json", r#"{"monster":{"speed":5}}"#);
const NEW_ENEMY: (&str, &str) =
    ("enemies.json", r#"{"enemies":[{"id":100,"like":0,"name":"Tankette","speed":4}]}"#);

#[test]
fn an_empty_pack_changes_nothing() {
    let loaded = pack("empty", &[]).load().unwrap();
    assert_eq!((loaded.content, loaded.warnings.to_string()), (builtin(), String::new()));
}

#[test]
fn a_one_line_mod_changes_one_value() {
    let (fast, mut expected) = (pack("fast", &[FAST]), shown(&[], DataFile::Rules));
    expected["monster"]["speed"] = json!(5.0);
    assert_eq!(
        shown(&[&fast], DataFile::Rules).to_string().replace(".0,", ","),
        expected.to_string().replace(".0,", ",")
    );
    assert_eq!(changes(&fast), ["changes monster.speed"]);
}

#[test]
fn records_merge_by_id_and_can_be_added_copied_and_removed() {
    let levels = r#"{"levels":[{"id":3,"destruct_goal":"700","story":null,"enemies":[100]}]}"#;
    let folder = pack(
        "mine",
        &[
            NEW_ENEMY,
            ("levels.json", levels),
            ("upgrades.json", r#"{"upgrades":[{"id":11,"remove":true}]}"#),
        ],
    );
    let (content, usual) = (folder.content(), builtin());
    let (level, tankette) = (&content.levels[&LevelId(3)], content.tuning.enemy(EnemyId(100)));
    assert_eq!((level.mission.goal.amount(), &level.mission.story), (Some(700), &None));
    assert_eq!(
        (&level.name, content.levels.len()),
        (&usual.levels[&LevelId(3)].name, usual.levels.len())
    );
    assert_eq!((tankette.speed, &tankette.attacks), (4.0, &usual.tuning.enemy(EnemyId(0)).attacks));
    assert_eq!(
        changes(&folder),
        ["adds enemy 100", "changes level 3: destructGoal, story, enemies", "removes upgrade 11"]
    );
}

#[test]
fn a_node_is_known_by_its_world_and_its_id() {
    let folder = pack("mine", &[("nodes.json", r#"{"nodes":[{"world":1,"id":0,"hard":false}]}"#)]);
    assert_eq!(changes(&folder), ["changes node 0 of world 1: hard"]);
    assert_eq!(folder.content().worlds[&WorldId(0)], builtin().worlds[&WorldId(0)]);
}

#[test]
fn two_mods_combine_and_where_they_differ_the_later_wins_with_a_warning() {
    let (fast, calm) =
        (pack("fast", &[FAST]), pack("calm", &[("rules.json", r#"{"monster":{"drain":1}}"#)]));
    let both = stacked(&[&fast, &calm]).unwrap();
    let stats = &both.content.tuning.monsters[0].stats;
    assert_eq!((stats.speed, stats.drain, both.warnings.warnings()), (5.0, 1.0, 0));

    let slow = pack("slow", &[("rules.json", "{\n\"monster\":{\"speed\":2}}")]);
    let clash = stacked(&[&fast, &slow]).unwrap();
    assert_eq!((clash.content.tuning.monsters[0].stats.speed, clash.warnings.warnings()), (2.0, 1));
    let places = [(&slow, ":2:20"), (&fast, ":1:21")]
        .map(|(it, at)| format!("{}{at}", it.path().join("rules.json").display()));
    says(
        &clash.warnings.to_string(),
        &["two packs change `monster.speed`", &places[0], &places[1]],
    );
}

#[test]
fn an_error_points_into_the_pack_that_set_the_value() {
    let wrong =
        pack("wrong", &[("levels.json", "{\"levels\":[\n{\"id\":3,\n \"enemies\":[77]}]}")]);
    let later = pack("later", &[("levels.json", r#"{"levels":[{"id":3,"name":"Mine"}]}"#)]);
    let report = stacked(&[&wrong, &later]).unwrap_err();
    assert_eq!(report.errors(), 1);
    says(
        &report.to_string(),
        &["no enemy 77", &format!("{}:3:13", wrong.path().join("levels.json").display())],
    );
}

#[test]
fn each_mistake_in_a_patch_is_one_error_that_names_it() {
    let cases = [
        ("rules.json", r#"{"monster":{"sped":5}}"#, "did you mean `speed`?"),
        ("rules.json", r#"{"monster":{"speed":null}}"#, "`speed` is missing"),
        ("levels.json", r#"{"levels":[{"name":"No id"}]}"#, "`id` is missing"),
        (
            "levels.json",
            r#"{"levels":[{"id":1,"cars":1},{"id":1,"cars":2}]}"#,
            "level 1 is repeated",
        ),
        (
            "levels.json",
            r#"{"levels":[{"id":1,"remove":true}]}"#,
            "level 1 is removed here, but is still used",
        ),
        ("enemies.json", r#"{"enemies":[{"id":100,"like":99}]}"#, "no enemy 99 to be like"),
        ("worlds.json", r#"{"worlds":[{"id":9,"name":"New"}]}"#, "it is missing: `style`"),
        ("buildings.json", r#"{"buildings":[{"size":2,"remove":true}]}"#, "the list has 6 entries"),
        ("pack.json", r#"{"id":"a","replaces":["level"]}"#, "did you mean \"levels\"?"),
        ("pack.json", r#"{"id":"a","replaces":["levels"]}"#, "has no such file"),
        ("pack.json", r#"{"id":"a","format":2}"#, "newer Polterex"),
        ("pack.json", "{}", "`id` is missing"),
    ];
    cases
        .into_iter()
        .for_each(|(file, text, phrase)| pack("mine", &[(file, text)]).fails(1, &[phrase]));
}

#[test]
fn a_partial_file_in_a_plain_folder_gets_one_error_that_explains_packs() {
    let whole_enemy = r#"{"enemies":[{"id":100,"name":"Cart","look":"jeep","moves":"drives","speed":2,"body":0.5,"energy":1,"score":1,"attacks":[]}]}"#;
    for (file, text) in [
        FAST,
        ("enemies.json", whole_enemy),
        ("levels.json", r#"{"levels":[{"id":3,"destructGoal":700}]}"#),
    ] {
        Folder::empty().with(file, text).fails(1, &[file, "pack.json", "only what changes"]);
    }
}

#[test]
fn a_pack_that_replaces_the_levels_loads_as_the_plain_folder_does() {
    let campaign =
        Folder::classic().with("pack.json", r#"{"id":"a","replaces":["levels","nodes.json"]}"#);
    assert_eq!(campaign.content(), Folder::classic().content());
    let row =
        pack("b", &[("levels.json", LEVELS), ("pack.json", r#"{"id":"b","replaces":["levels"]}"#)]);
    let on_top = stacked(&[&campaign, &row]).unwrap();
    assert!(on_top.sources.contains(&(DataFile::Nodes, Origin::Row)));
    says(&on_top.warnings.to_string(), &["two packs change levels.json"]);
}

#[test]
fn each_pack_finds_its_own_map_though_both_have_one_name() {
    let with_map = |id: u32, side: u32| {
        let level = json!({"levels": [{"id": id, "type": 3, "style": 0, "map": "city.png", "enemies": [], "timeLimit": 9}]});
        let mut png = std::io::Cursor::new(Vec::new());
        image::RgbImage::from_pixel(side, side, image::Rgb([0x2b, 0x28, 0x40]))
            .write_to(&mut png, image::ImageFormat::Png)
            .unwrap();
        pack(&id.to_string(), &[("levels.json", &level.to_string())])
            .with("city.png", png.into_inner())
    };
    let content = stacked(&[&with_map(100, 9), &with_map(101, 11)]).unwrap().content;
    let side = |id| {
        polterex::internal::mapgen::generate(&content.levels[&LevelId(id)].city, 0).extent().columns
    };
    assert_eq!([side(100), side(101)], [9, 11]);
}

#[test]
fn the_folder_round_a_pack_leads_to_it() {
    let parent =
        Folder::empty().with("fast/pack.json", r#"{"id":"fast"}"#).with("fast/rules.json", FAST.1);
    parent.warns(&[
        "holds no data file",
        &format!("--data {}", parent.path().join("fast").display()),
    ]);
    assert_eq!(parent.content().tuning.monsters[0].stats.speed, 5.0);
}

#[test]
fn a_file_that_nothing_uses_is_reported() {
    pack("a", &[("maps/old.tmx", ""), ("README.txt", ""), (".git/HEAD", "")])
        .warns(&["old.tmx", "nothing uses"]);
    pack("a", &[("sprites/enemy/jeeep.png", "")]).warns(&["did you mean sprites/enemy/jeep.png?"]);
    pack("a", &[("music/waltz.score", "")]).warns(&["nothing uses this score"]);
    pack("a", &[("styles.json", r#"{"styles":[{"id":0,"music":"waltz"}]}"#)])
        .warns(&["music/waltz.score"]);
}

#[test]
fn a_sheet_must_fit_its_grid() {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(20, 10).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let folder = pack("a", &[]).with("sprites/map/skull.png", png.get_ref());
    folder.fails(1, &["skull.png", "20 by 10 pixels", "make 15 by 15"]);
    let folder = folder.with(
        "sprites/map/sheets.json",
        r#"{"skull":{"frame":[10,10],"anchor":[5,5],"columns":2,"rows":1}}"#,
    );
    assert_eq!(changes(&folder), ["repaints the sheet"]);
    folder.with("sprites/map/skull.png", &png.get_ref()[..50]).fails(1, &["not a whole PNG"]);
}

#[test]
fn a_score_is_checked_line_by_line() {
    let score = "part flute 1 0\nsection a\nchords C\nflute C4 . . .\nplay a";
    assert_eq!(changes(&pack("a", &[("music/title.score", score)])), ["replaces the score"]);
    pack("a", &[("music/title.score", &score.replace("C4", "H4"))])
        .fails(1, &["title.score:4:1", "`H4` is not a cell"]);
    pack("a", &[("music/title.score", &format!("{score}{}", " a".repeat(9000)))])
        .fails(1, &["limit of 1200 seconds"]);
}

#[test]
fn what_show_gives_for_text_translates_the_whole_game_and_shares_its_progress() {
    let mut text = shown(&[], DataFile::Text);
    text["text"]["title.play"] = "Играть".into();
    for phrase in text["phrases"].as_object_mut().unwrap().values_mut() {
        *phrase = "Ω".into();
    }
    let loaded = pack("greek", &[("text.json", &text.to_string())]).load().unwrap();
    assert_eq!(
        (loaded.warnings.to_string(), loaded.content.text.get("title.play")),
        (String::new(), "Играть")
    );
    let all = format!(
        "{:?}",
        (
            &loaded.content.levels,
            &loaded.content.worlds,
            &loaded.content.upgrades,
            &loaded.content.tuning,
            &loaded.content.modes
        )
    );
    let usual = shown(&[], DataFile::Text);
    let left = usual["phrases"]
        .as_object()
        .unwrap()
        .keys()
        .filter(|it| it.contains(' ') && all.contains(&format!("{it:?}")));
    assert_eq!(Vec::from_iter(left), [""; 0]);
    let levels = polterex::internal::load::builtin().levels;
    let phrases = levels.values().flat_map(|level| [&level.name, &level.mission.story]).flatten();
    for phrase in phrases {
        assert!(usual["phrases"][phrase].is_string(), "{phrase}");
    }
    assert_eq!(loaded.identity, Default::default());
}

#[test]
fn a_translation_that_is_too_long_for_its_place_is_left_out() {
    let text = json!({"phrases": {"Rex": "x".repeat(21)}}).to_string();
    pack("a", &[("text.json", &text)]).warns(&["does not fit", "1 to 20 characters"]);
}

#[test]
fn a_character_that_cannot_be_drawn_is_a_warning() {
    let named = |name: &str| {
        Folder::classic().editing(
            "levels.json",
            r#""id":0,"#,
            &format!(r#""id":0,"name":"{name}","#),
        )
    };
    assert!(
        named("Łódź, Москва, Αθήνα — King’s “Quay”… Việt e\u{301}")
            .load()
            .unwrap()
            .warnings
            .is_empty()
    );
    named("Tokyo 東京").warns(&["cannot draw the character 東 (U+6771)"]);
}
