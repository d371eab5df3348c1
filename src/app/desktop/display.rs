//! Shows the finished picture: scaled up, plain or through the CRT shader.

use ggez::graphics::{
    self, BlendMode, DrawParam, GraphicsContext, Image, ImageFormat, Sampler, Shader, ShaderBuilder,
};
use ggez::{GameError, GameResult};
use image::{GrayImage, RgbImage, imageops};

use crate::app::cli::Failure;
use crate::app::shell::fit::Fit;
use crate::app::shell::painter::Painter;
use crate::files::save::Crt;
use crate::game::ScreenStack;
use crate::platform::clock::Moment;
use crate::view::art::{Canvas, Rect};

pub(super) struct Display {
    painter: Painter,
    texture: Image,
    crt: Option<Shader>,
    sharp: Option<Shader>,
}

/// What a window of this size would show with the filter off.
pub(super) fn plain_picture(screens: &ScreenStack, window: [u32; 2]) -> RgbImage {
    let mut painter = Painter::new();
    let (canvas, scale) =
        painter.paint(screens, Fit::new(window, screens.settings().larger_text), 1.0);
    let area = canvas.area();
    let mut picture = canvas.to_image(scale.ceil() as u32);
    if scale.fract() > 0.0 {
        let [width, height] =
            [area.width(), area.height()].map(|side| (side as f32 * scale).round() as u32);
        picture = imageops::resize(&picture, width, height, imageops::Triangle);
    }
    imageops::crop_imm(&picture, 0, 0, window[0], window[1]).to_image()
}

/// What each pixel of that picture shows.
pub(super) fn labels(screens: &ScreenStack, window: [u32; 2]) -> GrayImage {
    let mut painter = Painter::new();
    let (canvas, scale) =
        painter.paint(screens, Fit::new(window, screens.settings().larger_text), 1.0);
    let labels = canvas.labels();
    let under = |at: u32, side: u32| (((at as f32 + 0.5) / scale) as u32).min(side - 1);
    GrayImage::from_fn(window[0], window[1], |x, y| {
        labels[(under(x, labels.width()), under(y, labels.height()))]
    })
}

impl Display {
    pub(super) fn new(gfx: &GraphicsContext) -> Self {
        let canvas = Canvas::new(1, 1);
        Self { painter: Painter::new(), texture: texture_for(gfx, &canvas), crt: None, sharp: None }
    }

    pub(super) fn fit(gfx: &GraphicsContext, screens: &ScreenStack) -> Fit {
        Fit::new([gfx.frame().width(), gfx.frame().height()], screens.settings().larger_text)
    }

    /// Returns when the picture was ready for the GPU.
    pub(super) fn show(
        &mut self,
        gfx: &mut GraphicsContext,
        screens: &ScreenStack,
        blend: f32,
    ) -> Result<Moment, Failure> {
        let (canvas, scale) = self.painter.paint(screens, Self::fit(gfx, screens), blend);
        let painted = Moment::now();
        if canvas.area()
            != Rect::new(0, 0, self.texture.width() as i32, self.texture.height() as i32)
        {
            self.texture = texture_for(gfx, canvas);
        }
        upload(gfx, &self.texture, canvas);
        self.present(gfx, scale, screens.settings().crt).map_err(failure)?;
        Ok(painted)
    }

    fn present(&mut self, gfx: &mut GraphicsContext, scale: f32, crt: Crt) -> GameResult {
        gfx.begin_frame()?;
        let mut frame = graphics::Canvas::from_frame(gfx, None);
        frame.set_blend_mode(BlendMode::REPLACE);
        let mut placing = DrawParam::new().scale([scale; 2]);
        match crt {
            Crt::Off if scale.fract() == 0.0 => frame.set_sampler(Sampler::nearest_clamp()),
            Crt::Off => frame.set_shader(shader(&mut self.sharp, include_str!("sharp.wgsl"), gfx)?),
            tube => {
                frame.set_shader(shader(&mut self.crt, include_str!("crt.wgsl"), gfx)?);
                // The shader reads the colour's alpha as the choice of tube.
                placing = placing.color([1.0, 1.0, 1.0, f32::from(tube == Crt::Colour)]);
            }
        }
        frame.draw(&self.texture, placing);
        frame.finish(gfx)?;
        gfx.end_frame()
    }

    /// The frame that was last shown.
    pub(super) fn read_back(gfx: &GraphicsContext) -> Result<RgbImage, Failure> {
        let frame = gfx.frame();
        let is_bgra =
            matches!(frame.format(), ImageFormat::Bgra8Unorm | ImageFormat::Bgra8UnormSrgb);
        let bytes = frame.to_pixels(gfx).map_err(failure)?;
        Ok(RgbImage::from_fn(frame.width(), frame.height(), |x, y| {
            let pixel = &bytes[(y * frame.width() + x) as usize * 4..];
            image::Rgb(if is_bgra { [2, 1, 0] } else { [0, 1, 2] }.map(|channel| pixel[channel]))
        }))
    }
}

/// Into the one texture: a new image each frame would fill ggez's cache of bind groups.
fn upload(gfx: &GraphicsContext, image: &Image, canvas: &Canvas) {
    let texture = image.wgpu().texture();
    let layout = wgpu::TexelCopyBufferLayout {
        offset: 0,
        bytes_per_row: Some(texture.width() * 4),
        rows_per_image: None,
    };
    let bytes = bytemuck::cast_slice(canvas.pixels());
    gfx.wgpu().queue.write_texture(texture.as_image_copy(), bytes, layout, texture.size());
}

/// Each is built when it is first used.
fn shader<'a>(
    built: &'a mut Option<Shader>,
    code: &str,
    gfx: &GraphicsContext,
) -> GameResult<&'a Shader> {
    let shader =
        built.take().map_or_else(|| ShaderBuilder::new().fragment_code(code).build(gfx), Ok);
    Ok(built.insert(shader?))
}

fn failure(error: GameError) -> Failure {
    Failure::Run(format!("drawing failed: {error}"))
}

fn texture_for(gfx: &GraphicsContext, canvas: &Canvas) -> Image {
    let bytes = bytemuck::cast_slice(canvas.pixels());
    let [width, height] = [canvas.area().width(), canvas.area().height()].map(|side| side as u32);
    Image::from_pixels(gfx, bytes, ImageFormat::Bgra8UnormSrgb, width, height)
}
