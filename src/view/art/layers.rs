//! A frame in two layers, so that the world can pull back while the HUD stays as it is.

use super::canvas::Canvas;
use super::frame::LoosePictures;
use super::screen::Rect;
use super::sprite::Sprite;

pub struct Layers {
    /// The picture, in the HUD's pixels.
    pub area: Rect,
    pub world: WorldLayer,
    /// All that lies flat on the glass, menus included.
    pub hud: Vec<Sprite>,
}

pub struct WorldLayer {
    /// How many of its pixels lie across one of the HUD's: less than 1 only in a close-up.
    pub zoom: f32,
    /// How much of that is only to undo the enlarging of the HUD, for larger text.
    pub widening: f32,
    pub sprites: Vec<Sprite>,
    /// The HUD's sprites may show these too.
    pub loose: LoosePictures,
}

impl WorldLayer {
    /// Makes the view this many times as wide as usual, and returns the zoom that does so.
    pub(crate) fn pull_back(&mut self, times: f32) -> f32 {
        self.zoom = times * self.widening;
        self.zoom
    }
}

impl Layers {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            world: WorldLayer {
                zoom: 1.0,
                widening: 1.0,
                sprites: Vec::new(),
                loose: LoosePictures::default(),
            },
            hud: Vec::new(),
        }
    }

    /// Empties it for another frame, and keeps its memory.
    pub fn reset(&mut self, area: Rect) {
        self.area = area;
        self.world.zoom = 1.0;
        self.world.sprites.clear();
        self.world.loose = LoosePictures::default();
        self.hud.clear();
    }
}

/// In a 16:9 window larger text is four thirds the size, so at this the world's pixels are whole.
const WIDENED_DETAIL: i32 = 4;

/// Draws layers into one picture.
pub struct Compositor {
    picture: Canvas,
    /// For a world whose pixels are not the picture's.
    world: Canvas,
}

impl Default for Compositor {
    fn default() -> Self {
        Self { picture: Canvas::new(1, 1), world: Canvas::new(1, 1) }
    }
}

impl Compositor {
    /// The picture has up to `finest` pixels across for each of the HUD's, as many as keep the
    /// world crisp. With no zoom it has one, and both layers go straight into it.
    pub fn compose(&mut self, layers: &Layers, finest: i32) -> &Canvas {
        let Layers { area, world, hud } = layers;
        let is_widened = world.widening > 1.0 && !world.sprites.is_empty();
        let needed = if is_widened { WIDENED_DETAIL } else { world.zoom.ceil() as i32 };
        let detail = needed.min(finest).max(1);
        self.picture.fit(area.scaled(detail as f32));
        if area.scaled(world.zoom) == self.picture.area() {
            self.picture.draw_world(&world.sprites, &world.loose);
        } else {
            self.world.fit(area.scaled(world.zoom));
            self.world.draw_world(&world.sprites, &world.loose);
            self.picture.stretch(&self.world);
        }
        self.picture.draw_hud(hud, &world.loose, detail);
        &self.picture
    }
}

#[test]
fn the_world_shrinks_and_the_hud_does_not() {
    use super::color::Color;

    let red = Color(0xff_00_00);
    let blue = Color(0x00_00_ff);
    for (zoom, finest) in [(1.0, 3), (1.5, 2), (2.0, 1), (2.0, 2), (3.0, 2)] {
        let mut layers = Layers::new(Rect::new(0, 0, 24, 4));
        layers.world.zoom = zoom;
        layers.world.sprites.push(Sprite::block(Rect::new(0, 0, 12, 99), red));
        layers.hud.push(Sprite::block(Rect::new(18, 0, 6, 4), blue));
        let picture = Compositor::default().compose(&layers, finest).to_image(1);
        let share = |color: Color| {
            let pixels = picture.pixels().filter(|pixel| pixel.0 == color.channels());
            pixels.count() as f32 / picture.pixels().len() as f32
        };
        assert_eq!([share(red), share(blue)], [0.5 / zoom, 0.25], "at {zoom}");
    }
}
