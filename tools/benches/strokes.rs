//! A stroke on a map of 256 by 256 in the editor, from the mouse to the picture, against a frame at 60 a second.

use polterex::internal::art::{Compositor, Layers, Pixel, Rect};
use polterex::internal::game::{Launch, Route, ScreenStack, Session, Signal};
use polterex::internal::input::{Grip, Pointer};
use polterex::internal::load::builtin;

use crate::report::{medians, millis, percentile, row};

const AREA: Rect = Rect::new(0, 0, 640, 360);
const FRAME: f64 = 1000.0 / 60.0;
const LEVELS: &str = r#"{"levels": [{"id": 0, "type": 1, "style": 0, "plan": "town", "size": 256, "density": 5,
    "level": 5, "connections": 4, "seed": 1, "enemies": [], "destructGoal": 700}]}"#;

pub fn run() {
    let dir = tempfile::tempdir().expect("there is a temporary folder");
    std::fs::write(dir.path().join("levels.json"), LEVELS).expect("it can be written");
    let session = Session::new(builtin(), Launch::default());
    let mut screens = ScreenStack::new(session, Route::Editor(dir.path().into(), None));
    let mut layers = Layers::new(AREA);
    let mut compositor = Compositor::default();
    let mut frame = |x: i32, y: i32, clicks: bool, grip: Grip| {
        millis(|| {
            screens.feed(Signal::Mouse(Pointer { area: AREA, at: Pixel::new(x, y), clicks, grip }));
            screens.tick();
            layers.reset(AREA);
            screens.draw(&mut layers, 1.0);
            compositor.compose(&layers, 2);
        })
    };
    let mut y = 100;
    let [still, dragging, ending] = medians(|| {
        y += 20;
        let mut still = [(); 30].map(|()| frame(300, y, false, Grip::None));
        let mut dragging: Vec<f64> =
            (0..30).map(|step| frame(300 + 8 * step, y, step == 0, Grip::Left)).collect();
        [
            percentile(&mut still, 50),
            percentile(&mut dragging, 90),
            frame(540, y, false, Grip::None),
        ]
    });
    row("a stroke's frame, against a still one", dragging, still, 1.5);
    row("a stroke's frame, against 1/60 s", dragging, FRAME, 1.0);
    row("writing and checking it, against 1/60 s", ending, FRAME, 6.0);
}
