//! Shows the finished picture: scaled up by a whole number, plain or through the CRT shader.

use ggez::graphics::{
    self, BlendMode, DrawParam, GraphicsContext, Image, ImageFormat, Sampler, Shader, ShaderBuilder,
};
use ggez::{GameError, GameResult};
use image::{RgbImage, imageops};

use crate::art::{Canvas, Sprite};
use crate::cli::Failure;
use crate::save::Crt;
use crate::screens::Shell;

/// The picture is about this size. Other window shapes see more city, never stretched pixels.
const NOMINAL: [u32; 2] = [640, 360];

pub struct Display {
    sprites: Vec<Sprite>,
    canvas: Canvas,
    texture: Image,
    crt: Option<Shader>,
}

/// The size of the picture for a window, and the window's pixels for each of its own. Rounding
/// leans towards the larger picture, so that menus always have 480 by 270.
fn fit(window: [u32; 2]) -> ([i32; 2], u32) {
    let scale = (0..2)
        .map(|axis| (window[axis] + NOMINAL[axis] / 2) / NOMINAL[axis])
        .min()
        .unwrap_or(1)
        .max(1);
    (window.map(|side| side.div_ceil(scale).max(1) as i32), scale)
}

/// What a window of this size would show with the filter off.
pub fn plain_picture(shell: &Shell, window: [u32; 2]) -> RgbImage {
    let ([width, height], scale) = fit(window);
    let (mut canvas, mut sprites) = (Canvas::new(width, height), Vec::new());
    shell.draw(canvas.area(), 1.0, &mut sprites);
    canvas.draw(&sprites);
    imageops::crop_imm(&canvas.to_image(scale), 0, 0, window[0], window[1]).to_image()
}

impl Display {
    pub fn new(gfx: &GraphicsContext) -> Self {
        let canvas = Canvas::new(1, 1);
        Self { sprites: Vec::new(), texture: texture_for(gfx, &canvas), canvas, crt: None }
    }

    pub fn show(
        &mut self,
        gfx: &mut GraphicsContext,
        shell: &Shell,
        blend: f32,
    ) -> Result<(), Failure> {
        let ([width, height], scale) = fit([gfx.frame().width(), gfx.frame().height()]);
        if [self.canvas.area().width(), self.canvas.area().height()] != [width, height] {
            self.canvas = Canvas::new(width, height);
            self.texture = texture_for(gfx, &self.canvas);
        }
        self.sprites.clear();
        shell.draw(self.canvas.area(), blend, &mut self.sprites);
        self.canvas.draw(&self.sprites);
        self.upload(gfx);
        self.present(gfx, scale, shell.settings().crt).map_err(failure)
    }

    fn present(&mut self, gfx: &mut GraphicsContext, scale: u32, crt: Crt) -> GameResult {
        gfx.begin_frame()?;
        let mut frame = graphics::Canvas::from_frame(gfx, None);
        frame.set_blend_mode(BlendMode::REPLACE);
        let mut placing = DrawParam::new().scale([scale as f32; 2]);
        match crt {
            Crt::Off => frame.set_sampler(Sampler::nearest_clamp()),
            tube => {
                frame.set_shader(self.crt_shader(gfx)?);
                // The shader reads the colour's alpha as the choice of tube.
                placing = placing.color([1.0, 1.0, 1.0, f32::from(tube == Crt::Colour)]);
            }
        }
        frame.draw(&self.texture, placing);
        frame.finish(gfx)?;
        gfx.end_frame()
    }

    /// The frame that was last shown.
    pub fn read_back(gfx: &GraphicsContext) -> Result<RgbImage, Failure> {
        let frame = gfx.frame();
        let is_bgra =
            matches!(frame.format(), ImageFormat::Bgra8Unorm | ImageFormat::Bgra8UnormSrgb);
        let bytes = frame.to_pixels(gfx).map_err(failure)?;
        Ok(RgbImage::from_fn(frame.width(), frame.height(), |x, y| {
            let pixel = &bytes[(y * frame.width() + x) as usize * 4..];
            image::Rgb(if is_bgra { [2, 1, 0] } else { [0, 1, 2] }.map(|channel| pixel[channel]))
        }))
    }

    /// Into the one texture: a new image each frame would fill ggez's cache of bind groups.
    fn upload(&self, gfx: &GraphicsContext) {
        let texture = self.texture.wgpu().texture();
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(texture.width() * 4),
            rows_per_image: None,
        };
        gfx.wgpu().queue.write_texture(
            texture.as_image_copy(),
            bytemuck::cast_slice(self.canvas.pixels()),
            layout,
            texture.size(),
        );
    }

    fn crt_shader(&mut self, gfx: &GraphicsContext) -> GameResult<&Shader> {
        let built = self.crt.take().map_or_else(
            || ShaderBuilder::new().fragment_code(include_str!("crt.wgsl")).build(gfx),
            Ok,
        );
        Ok(self.crt.insert(built?))
    }
}

fn failure(error: GameError) -> Failure {
    Failure::Run(format!("drawing failed: {error}"))
}

fn texture_for(gfx: &GraphicsContext, canvas: &Canvas) -> Image {
    let (bytes, area) = (bytemuck::cast_slice(canvas.pixels()), canvas.area());
    Image::from_pixels(
        gfx,
        bytes,
        ImageFormat::Bgra8UnormSrgb,
        area.width() as u32,
        area.height() as u32,
    )
}

#[test]
fn any_window_is_covered_by_whole_pixels() {
    assert_eq!(fit([1280, 720]), ([640, 360], 2));
    assert_eq!(fit([1920, 1080]), ([640, 360], 3));
    assert_eq!(fit([3440, 1440]), ([860, 360], 4));
    assert_eq!(fit([960, 540]), ([480, 270], 2));
    assert_eq!(fit([0, 0]), ([1, 1], 1));
}
