use glam::{IVec3, Quat};
use image::{Rgba, RgbaImage};

use super::*;
use crate::files::sheets::BUILT_IN;
use crate::view::art::{Bitmap, Color, sheet};

fn volume(name: &str, row: u32) -> Volume {
    let sheet = sheet(name);
    let sprite = sheet.frame(0, row).to_bitmap();
    Volume::new(sprite, &Depths::of(sheet), [0, row], sheet.frame_width() / 48)
}

/// A pack's, in place of a house.
fn repainted(
    width: u32,
    height: u32,
    anchor: [i32; 2],
    is_painted: impl Fn(u32, u32) -> bool,
) -> Volume {
    let picture = RgbaImage::from_fn(width, height, |x, y| {
        Rgba([200, 30, 30, 255 * u8::from(is_painted(x, y))])
    });
    Volume::new(Bitmap::new(&picture, anchor), &Depths::of(sheet("suburb/building-1")), [0, 0], 1)
}

fn is_a_building(name: &str) -> bool {
    let grid = BUILT_IN[name];
    let is_in = |folders: &[&str]| folders.iter().any(|folder| name.contains(folder));
    is_in(&["/building-", "-big/", "-land/wall", "special/"]) && grid.columns == 3
        || name.starts_with("monument/") && grid.columns == 4 && grid.rows > 1
}

#[test]
fn every_built_in_building_has_baked_depths_and_its_volume_looks_like_it() {
    let names: Vec<_> = BUILT_IN.keys().filter(|name| is_a_building(name)).collect();
    assert!(names.len() > 150, "{}", names.len());
    for name in names {
        let sheet = sheet(name);
        let is_a_loop = name.starts_with("monument/")
            || name.starts_with("special/") && !name.ends_with("landmark");
        for row in 0..if is_a_loop { 1 } else { sheet.rows() } {
            let sprite = sheet.frame(0, row).to_bitmap();
            assert!(
                Depths::of(sheet).baked_behind(&sprite, [0, row]).is_some(),
                "{name}, row {row}"
            );
        }
        let volume = volume(name, 0);
        let cloud = Cloud::of(&volume.solid, &volume, Finish::Lit);
        let drawn = cloud.draw(Quat::IDENTITY).into_bitmap();
        let shift = on_screen(cloud.pivot).as_ivec2();
        let above_yard = |&(at, _): &(glam::IVec2, u32)| {
            volume.front(at).is_some_and(|front| front / 2 - at.y > 2)
        };
        let likeness: Vec<_> = (volume.sprite.places().filter(above_yard))
            .map(|(at, own)| {
                Color(own)
                    .brightness()
                    .abs_diff(Color(drawn.pixel(at.x - shift.x, at.y - shift.y)).brightness())
                    < 24
            })
            .collect();
        let alike = likeness.iter().filter(|&&it| it).count();
        assert!(alike * 10 > likeness.len() * 6, "{name}: {alike} of {}", likeness.len());
    }
}

#[test]
fn a_sheet_of_another_shape_is_a_box_of_its_lot_and_height() {
    let volume = repainted(40, 90, [20, 80], |_, _| true);
    let [low, high] = volume.bounds;
    assert!((high - low - IVec3::new(22, 22, 64)).abs().max_element() <= 2, "{low} {high}");
    assert!(volume.solid.has(IVec3::new(0, 0, 30)));
    assert_eq!(volume.color(IVec3::new(high.x - 1, 0, 30), face::Face::East), Color(0xc8_1e_1e));
}

#[test]
fn any_picture_at_all_can_be_bitten_and_broken() {
    let odd = [
        repainted(48, 48, [24, 40], |_, _| false),
        repainted(1, 1, [0, 0], |_, _| true),
        repainted(1024, 1024, [512, 1024], |_, _| true),
        repainted(64, 64, [-1024, -1024], |_, _| true),
        repainted(64, 64, [32, 1024], |x, y| (x + y) % 2 == 0),
    ];
    for volume in odd {
        let bite = Bite { centre: IVec3::new(8, 0, 10), radius: 9.0 };
        let mut left = volume.solid.clone();
        left.remove(&bite.of(&volume.solid));
        let picture = with_holes(
            &volume,
            &left,
            &[bite],
            sheet("suburb/building-1").frame(2, 0),
            Finish::Dark,
        );
        assert_eq!(picture.bounds, volume.sprite.bounds);
        for chunk in chunks(&left, &volume, IVec3::splat(9), 1) {
            assert!(
                Cloud::of(&chunk, &volume, Finish::Dark)
                    .draw(Quat::from_rotation_x(1.0))
                    .points()
                    .count()
                    > 0
            );
        }
    }
}

#[test]
fn a_cut_loses_nothing_and_chunks_share_nothing() {
    let volume = volume("harbour-big/offices", 0);
    let [below, above] = cut(&volume.solid, 30, 2, 5);
    assert_eq!(below.count() + above.count(), volume.solid.count());
    assert!(below.bounds()[1].z <= 34 && above.bounds()[0].z >= 26);

    let mut left = volume.solid.clone();
    let pieces = chunks(&volume.solid, &volume, IVec3::splat(10), 3);
    pieces.iter().for_each(|chunk| left.remove(chunk));
    let taken: u32 = pieces.iter().map(Solid::count).sum();
    assert!(
        taken * 100 <= (volume.solid.count() - left.count()) * 103,
        "few dots are in two chunks"
    );
    assert!(taken * 10 > volume.shell.count() * 8, "most of the walls are in some chunk");
}

#[test]
fn a_turned_surface_has_no_gaps() {
    let cube = Solid::from_rows(-10..10, 0..20, |_, _| span(-10..10));
    let cloud = Cloud::painted(&cube, |_, _| Color::WHITE);
    for step in 0..40 {
        let turn = Quat::from_scaled_axis(glam::Vec3::new(0.31, 0.17, 0.23) * step as f32);
        let picture = cloud.draw(turn).into_bitmap();
        assert!(
            (-7..7).all(|x| (-7..7).all(|y| Color(picture.pixel(x, y)).brightness() > 120)),
            "at step {step}"
        );
    }
}
