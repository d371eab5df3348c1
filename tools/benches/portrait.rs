//! `polterex-mapgen --iso` at the largest size that is not shrunk, against only packing the same
//! picture in the plain way.

use std::process::Command;

use crate::report::{medians, millis, row};

pub fn run() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let file = folder.path().join("city.png");
    let mut mapgen = Command::new(env!("CARGO_BIN_EXE_polterex-mapgen"));
    mapgen.args(["--size", "316", "--seed", "1", "--iso", "-o"]).arg(&file);
    let [whole, plain] = medians(|| {
        let whole = millis(|| assert!(mapgen.output().expect("it starts").status.success()));
        let mut reader = image::ImageReader::open(&file).expect("it wrote a file");
        reader.no_limits();
        let picture = reader.decode().expect("it is a PNG").into_rgb8();
        let mut encoder = png::Encoder::new(std::io::sink(), picture.width(), picture.height());
        encoder.set_color(png::ColorType::Rgb);
        [whole, millis(|| encoder.write_header().and_then(|mut it| it.write_image_data(&picture)))]
    });
    row("--iso at size 316, against plain packing", whole, plain, 0.5);
}
