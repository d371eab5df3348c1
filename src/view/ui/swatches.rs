//! The picture of the tileset that goes with a Tiled map.

use image::{Rgba, RgbaImage};

use crate::files::tmx::Brush;
use crate::rules::content::Tuning;
use crate::rules::content::city::{Lane, Terrain};
use crate::view::art::{Canvas, Color, Label, Pixel, Rect, Sprite};

/// What is left of this colour becomes clear.
const CLEAR: Color = Color(0x01_02_03);
const SIDE: i32 = Brush::SIDE as i32;

pub fn swatches(tuning: &Tuning) -> RgbaImage {
    let brushes = Brush::all(tuning);
    let columns = Brush::COLUMNS as i32;
    let mut canvas =
        Canvas::new(columns * SIDE, brushes.len().div_ceil(columns as usize) as i32 * SIDE);
    let mut sprites = vec![Sprite::block(canvas.area(), CLEAR)];
    for (index, brush) in (0..).zip(brushes) {
        let cell = Rect::new(index % columns * SIDE, index / columns * SIDE, SIDE, SIDE);
        draw(brush, cell, &mut sprites);
    }
    canvas.draw(&sprites);
    let picture = canvas.to_image(1);
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let color @ [r, g, b] = picture[(x, y)].0;
        Rgba([r, g, b, if color == CLEAR.channels() { 0 } else { u8::MAX }])
    })
}

/// Districts and lanes lie over the ground, so they leave most of their tiles clear.
fn draw(brush: Brush, cell: Rect, sprites: &mut Vec<Sprite>) {
    let own = |terrain: Terrain| Color::from_channels(terrain.color().0);
    let (fill, sign) = match brush {
        Brush::Terrain(terrain) if terrain.is_built() => {
            (Some(own(terrain)), terrain.letter().to_string())
        }
        Brush::Terrain(terrain) => return sprites.push(Sprite::block(cell, own(terrain))),
        Brush::District(district) => {
            let chip = Rect::new(cell.left, cell.top, 4, 4);
            return sprites.push(Sprite::block(chip, Color::from_channels(district.color().0)));
        }
        Brush::Lane(Lane::OneWay(heading)) => (None, ["→", "↓", "←", "↑"][heading as usize].into()),
        Brush::Lane(_) => (None, "+".into()),
        Brush::Start => (Some(Color::MINT), "S".into()),
        Brush::LandEntry => (Some(Color::WHITE), "in".into()),
        Brush::WaterEntry => (Some(Color(0x70_b0_ff)), "in".into()),
        Brush::Centre => (None, "★".into()),
        Brush::Monument(id) => (Some(Color::GOLD), id.0.to_string()),
        Brush::Enemy(id) => (Some(Color::DANGER), id.0.to_string()),
    };
    if let Some(fill) = fill {
        sprites.extend([
            Sprite::block(cell, fill.mix(Color::INK, 110)),
            Sprite::block(cell.grown(-1), fill),
        ]);
    }
    let at = Pixel::new(cell.centre().x, cell.bottom - 4);
    Label::small(&sign).centred().within(SIDE).draw(at, sprites);
}
