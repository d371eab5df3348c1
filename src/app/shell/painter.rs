//! The processor's part of showing the screens.

use super::fit::Fit;
use crate::game::ScreenStack;
use crate::view::art::{Canvas, Compositor, Layers, Rect};

pub(crate) struct Painter {
    layers: Layers,
    compositor: Compositor,
}

impl Painter {
    pub(crate) fn new() -> Self {
        Self { layers: Layers::new(Rect::new(0, 0, 1, 1)), compositor: Compositor::default() }
    }

    /// The picture, and how much the window must scale it up.
    pub(crate) fn paint(&mut self, screens: &ScreenStack, fit: Fit, blend: f32) -> (&Canvas, f32) {
        let Fit { area, scale, enlargement } = fit;
        self.layers.reset(area);
        self.layers.world.widening = enlargement;
        screens.draw(&mut self.layers, blend);
        let canvas = self.compositor.compose(&self.layers, scale.round() as i32);
        (canvas, scale / (canvas.area().width() / area.width()) as f32)
    }
}
