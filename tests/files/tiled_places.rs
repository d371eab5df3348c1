//! Each thing on a Tiled map is where Tiled draws it.
//!
//! The cases are read as they are written here, and again as the real Tiled saves them. Its
//! rasterizer then shows that the places expected of them are its own.

use glam::{Vec2, vec2};
use image::{Rgba, RgbaImage};
use polterex::internal::mapgen::{City, Terrain};
use polterex::internal::units::Tile;

use crate::files::folder::Folder;
use crate::files::tiled::{LEVELS, city_in, run_tiled};

const SIDE: i32 = 16;
const GROUND: Rgba<u8> = Rgba([0, 0, 255, 255]);
const THING: Rgba<u8> = Rgba([255, 0, 0, 255]);
const TOWER: u32 = 11;
const LANE: u32 = 12;
const HORIZONTAL: u32 = 1 << 31;
const VERTICAL: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

/// A map of fields, with a road along row 0 and houses along row 1, and one thing more.
#[derive(Clone, Debug, Default)]
struct Map {
    is_isometric: bool,
    /// Attributes of a group round all the layers, and of the ground's layer.
    group: &'static str,
    ground: &'static str,
    /// The drawing offsets of the ground's tileset and of the thing's.
    ground_offset: [i32; 2],
    offset: [i32; 2],
    alignment: Option<&'static str>,
    layers: String,
}

fn layer(name: &str, attributes: &str, gid: impl Fn(i32, i32) -> u32) -> String {
    let cells: Vec<_> = (0..SIDE * SIDE).map(|at| gid(at % SIDE, at / SIDE).to_string()).collect();
    let data = format!(r#"<data encoding="csv">{}</data>"#, cells.join(","));
    format!(r#"<layer name="{name}" width="{SIDE}" height="{SIDE}" {attributes}>{data}</layer>"#)
}

/// A tower that is painted at x 6, y 6.
fn painted(attributes: &str) -> Map {
    let layers = layer("buildings", attributes, |x, y| if (x, y) == (6, 6) { TOWER } else { 0 });
    Map { layers, ..Map::default() }
}

/// A tower that is an object at x 8, y 8.
fn placed(layer: &str, object: &str) -> Map {
    let object = format!(r#"<object id="1" gid="{TOWER}" x="128" y="128" {object}/>"#);
    Map { layers: format!("<objectgroup {layer}>{object}</objectgroup>"), ..Map::default() }
}

fn isometric(map: Map) -> Map {
    Map { is_isometric: true, ..map }
}

impl Map {
    fn tile(&self) -> Vec2 {
        vec2(if self.is_isometric { 32.0 } else { 16.0 }, 16.0)
    }

    fn folder(&self) -> Folder {
        let Self { group, ground, layers, ground_offset, offset, .. } = self;
        let width = self.tile().x;
        let orientation = if self.is_isometric { "isometric" } else { "orthogonal" };
        let alignment = self.alignment.unwrap_or("unspecified");
        let size = format!(r#"tilewidth="{width}" tileheight="16""#);
        let ground = layer("ground", ground, |_, y| y.min(2) as u32 + 1);
        let map = format!(
            r#"<map version="1.8" orientation="{orientation}" width="{SIDE}" height="{SIDE}" {size}>
            <tileset firstgid="1" name="ground" {size}>
              <tileoffset x="{}" y="{}"/><image source="ground.png"/>
              <tile id="0" type="road"/><tile id="1" type="size 1"/><tile id="2" type="field"/>
            </tileset>
            <tileset firstgid="{TOWER}" name="things" {size} objectalignment="{alignment}">
              <tileoffset x="{}" y="{}"/><image source="things.png"/>
              <tile id="0" type="size 7"/><tile id="1" type="lane east"/>
            </tileset>
            <group {group}>{ground}{layers}</group>
            <objectgroup name="room for what overhangs" offsetx="64" offsety="64"/></map>"#,
            ground_offset[0], ground_offset[1], offset[0], offset[1]
        );
        let folder = Folder::empty().with("levels.json", LEVELS).with("city.tmx", map);
        let width = width as u32;
        RgbaImage::from_pixel(3 * width, 16, GROUND)
            .save(folder.path().join("ground.png"))
            .unwrap();
        // The tower fills its tile. The lane has only a spot, on the side that it leads to.
        let things = RgbaImage::from_fn(2 * width, 16, |x, y| {
            let is_spot = x >= width * 7 / 4 && (y >= 12 || !self.is_isometric);
            if x < width || is_spot { THING } else { Rgba([0; 4]) }
        });
        things.save(folder.path().join("things.png")).unwrap();
        folder
    }

    /// The middle of the thing in Tiled's own picture, in tiles of the ground.
    fn drawn_at(&self) -> Vec2 {
        let folder = self.folder();
        run_tiled("tmxrasterizer", &folder, &["--no-smoothing", "city.tmx", "drawn.png"]);
        let picture = image::open(folder.path().join("drawn.png")).unwrap().into_rgba8();
        let middle = |colour: Rgba<u8>| {
            let pixels = picture.enumerate_pixels().filter(|(.., pixel)| **pixel == colour);
            let places: Vec<_> = pixels.map(|(x, y, _)| vec2(x as f32, y as f32)).collect();
            let low = places.iter().copied().reduce(Vec2::min).unwrap();
            low.midpoint(places.iter().copied().reduce(Vec2::max).unwrap())
        };
        let Vec2 { x, y } = (middle(THING) - middle(GROUND)) / self.tile();
        SIDE as f32 / 2.0 + if self.is_isometric { vec2(y + x, y - x) } else { vec2(x, y) }
    }
}

/// Each map, with the corner and the side of its tower's lot.
fn towers() -> Vec<(Map, [i32; 3])> {
    let wide = r#"width="32" height="32""#;
    let upright = r#"width="64" height="32""#;
    let turned = |size: &str, degrees: i32| placed("", &format!(r#"{size} rotation="{degrees}""#));
    let moved = r#"offsetx="32" offsety="16""#;
    let mut cases = vec![
        (painted(moved), [8, 7, 1]),
        (painted(r#"offsetx="-19.5" offsety="-4""#), [5, 6, 1]),
        (painted(r#"x="3" y="1""#), [9, 7, 1]),
        (isometric(painted(moved)), [8, 6, 1]),
        (Map { group: moved, ..painted("") }, [6, 6, 1]),
        (Map { ground: moved, ..painted("") }, [4, 5, 1]),
        (Map { offset: [48, -16], ..painted("") }, [9, 5, 1]),
        (Map { offset: [48, -16], ..isometric(painted(r#"offsetx="16""#)) }, [7, 3, 1]),
        (Map { ground_offset: [16, 0], ..painted("") }, [5, 6, 1]),
        (placed("", ""), [8, 7, 1]),
        (placed(moved, wide), [10, 7, 2]),
        (Map { group: moved, ..placed("", wide) }, [8, 6, 2]),
        (Map { offset: [8, 16], ..placed("", wide) }, [9, 8, 2]),
        (Map { offset: [8, 0], ..turned(wide, 90) }, [8, 9, 2]),
        (turned(wide, 90), [8, 8, 2]),
        (turned(wide, 180), [6, 8, 2]),
        (turned(wide, -90), [6, 6, 2]),
        (Map { alignment: Some("center"), ..turned(wide, 45) }, [7, 7, 2]),
        (isometric(placed("", "")), [7, 7, 1]),
        (isometric(placed(moved, upright)), [8, 6, 2]),
        (Map { offset: [16, 0], ..isometric(placed("", upright)) }, [7, 5, 2]),
        (isometric(turned(upright, 180)), [8, 8, 2]),
    ];
    let alignments = [
        ("topleft", [8, 8], [9, 7]),
        ("top", [7, 8], [8, 8]),
        ("topright", [6, 8], [7, 9]),
        ("left", [8, 7], [8, 6]),
        ("center", [7, 7], [7, 7]),
        ("right", [6, 7], [6, 8]),
        ("bottomleft", [8, 6], [7, 5]),
        ("bottom", [7, 6], [6, 6]),
        ("bottomright", [6, 6], [5, 7]),
    ];
    for (name, [x, y], [iso_x, iso_y]) in alignments {
        let alignment = Some(name);
        cases.push((Map { alignment, ..placed("", wide) }, [x, y, 2]));
        cases.push((Map { alignment, ..isometric(placed("", upright)) }, [iso_x, iso_y, 2]));
    }
    cases
}

fn tower_in(city: &City) -> [i32; 3] {
    let is_tower = |&tile: &Tile| Terrain::symbol(city.terrain()[tile]) == '7';
    let tiles: Vec<_> = city.extent().tiles().filter(is_tower).collect();
    [tiles[0].x, tiles[0].y, tiles.len().isqrt() as i32]
}

/// Each map, with the way that its "lane east" at x 6, y 0 runs.
fn lanes() -> Vec<(Map, &'static str)> {
    let lane = |flips: u32| Map {
        layers: layer("lanes", "", |x, y| if (x, y) == (6, 0) { LANE | flips } else { 0 }),
        ..Map::default()
    };
    vec![
        (lane(0), "East"),
        (lane(HORIZONTAL), "West"),
        (lane(VERTICAL), "East"),
        (lane(HORIZONTAL | VERTICAL), "West"),
        (lane(DIAGONAL), "South"),
        (lane(DIAGONAL | HORIZONTAL), "South"),
        (lane(DIAGONAL | VERTICAL), "North"),
        (lane(DIAGONAL | HORIZONTAL | VERTICAL), "North"),
        // The bit that turns a tile only on a hexagonal map.
        (lane(1 << 28), "East"),
        (isometric(lane(0)), "East"),
        (isometric(lane(HORIZONTAL)), "South"),
        (isometric(lane(VERTICAL)), "North"),
        (isometric(lane(HORIZONTAL | VERTICAL)), "West"),
    ]
}

#[test]
fn offsets_alignments_and_turns_place_a_building() {
    for (map, lot) in towers() {
        let folder = map.folder();
        assert_eq!(tower_in(&city_in(&folder)), lot, "{map:?}");
        assert!(!folder.load().unwrap().warnings.to_string().contains("in the map"), "{map:?}");
    }
}

#[test]
fn a_flipped_lane_runs_the_way_that_its_arrow_points() {
    for (map, heading) in lanes() {
        let lane = city_in(&map.folder()).lane(Tile::new(6, 0));
        assert_eq!(format!("{lane:?}"), format!("OneWay({heading})"), "{map:?}");
    }
}

#[test]
#[ignore = "needs Tiled"]
fn those_places_are_where_the_real_tiled_draws_them() {
    for (map, [x, y, side]) in towers() {
        let middle = vec2(x as f32, y as f32) + side as f32 / 2.0;
        let drawn = map.drawn_at();
        assert!(drawn.abs_diff_eq(middle, 0.3), "{drawn} for {middle}: {map:?}");
    }
    for (map, heading) in lanes() {
        let arrow = map.drawn_at() - vec2(6.5, 0.5);
        let drawn = match arrow.normalize().round().as_ivec2().to_array() {
            [1, 0] => "East",
            [0, 1] => "South",
            [-1, 0] => "West",
            [0, -1] => "North",
            _ => "askew",
        };
        assert_eq!(drawn, heading, "{arrow}: {map:?}");
    }
}

#[test]
#[ignore = "needs Tiled"]
fn they_are_the_same_once_the_real_tiled_has_saved_them_as_json() {
    for (map, lot) in towers() {
        let folder = map.folder().editing("levels.json", "city.tmx", "city.tmj");
        run_tiled("tiled", &folder, &["--export-map", "json", "city.tmx", "city.tmj"]);
        assert_eq!(tower_in(&city_in(&folder)), lot, "{map:?}");
    }
}

#[test]
fn an_offset_that_only_lines_up_a_larger_picture_moves_nothing() {
    let tall = |offset: [i32; 2]| {
        let folder = Map { offset, ..isometric(painted("")) }.folder();
        let old = r#"name="things" tilewidth="32" tileheight="16""#;
        city_in(&folder.editing("city.tmx", old, r#"name="things" tilewidth="64" tileheight="48""#))
    };
    assert_eq!(tower_in(&tall([-16, 16])), [6, 6, 1]);
    assert_eq!(tower_in(&tall([-16, -32])), [4, 4, 1]);
}

#[test]
fn an_offset_that_leaves_a_tile_in_doubt_is_told_of() {
    let half = painted(r#"offsetx="-8""#).folder();
    assert_eq!(tower_in(&city_in(&half)), [6, 6, 1]);
    half.warns(&["`buildings` has tiles that are drawn half a tile from", "x 6, y 6"]);
    painted(r#"offsetx="24""#).folder().fails(1, &["halfway between", "a whole number of tiles"]);
    painted(r#"offsetx="160""#).folder().warns(&["drawn off the map, as at x 16, y 6"]);
    painted(r#"offsetx="1e30""#).folder().warns(&["drawn off the map"]);
}

#[test]
fn shapes_are_turned_as_on_the_screen() {
    let shapes = r#"<objectgroup>
        <object type="area" name="Docks" x="128" y="64" width="48" height="32" rotation="90"/>
        <object type="start" x="80" y="80" width="16" height="48"><text>here</text></object>
        </objectgroup>"#;
    let city = city_in(&Map { layers: shapes.into(), ..Map::default() }.folder());
    let area = &city.names().areas[0];
    assert_eq!([area.first, area.last], [Tile::new(6, 4), Tile::new(7, 6)]);
    assert_eq!(city.start(), Tile::new(5, 6));

    // Four tiles each way is 64 pixels down the screen, and a quarter turn makes that 64 to the left.
    let street = r#"<objectgroup><object type="street" name="Elm" x="128" y="128" rotation="90">
        <polyline points="0,0 64,64"/></object></objectgroup>"#;
    let city = city_in(&isometric(Map { layers: street.into(), ..Map::default() }).folder());
    assert_eq!(city.names().streets[0].course, [Tile::new(8, 8), Tile::new(6, 10)]);
}
