// An old monitor: a curved face, scanlines, a grille, and a glow round whatever is bright.
// The vertex colour's alpha chooses the tube: 1 for colour and 0 for amber. All light is linear.

struct VertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

@group(1) @binding(0)
var picture: texture_2d<f32>;

@group(1) @binding(1)
var smoothing: sampler;

const CURVATURE = vec2(0.022, 0.034);
// In pixels of the picture.
const CORNER_RADIUS = 12.0;
const SCANLINE_DEPTH = 0.36;
const GRILLE_DEPTH = 0.16;
const GLOW = 0.32;
const VIGNETTE = 0.16;
const AMBER = vec3(1.0, 0.34, 0.004);
const WHITE_HOT = vec3(0.0, 0.52, 0.26);
const TAU = 6.2831853;

fn look(uv: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(picture, smoothing, uv, 0.0).rgb;
}

// Flat within a pixel and soft only at its edges, so that the curve causes no shimmer.
fn sharpened(pixel: vec2<f32>, zoom: f32) -> vec2<f32> {
    let seam = round(pixel);
    return seam + clamp((pixel - seam) * zoom, vec2(-0.5), vec2(0.5));
}

// Each look lies between four pixels, so four of them average sixteen.
fn halo(uv: vec2<f32>, size: vec2<f32>) -> vec3<f32> {
    let falling = vec2(1.25, 1.0) / size;
    let rising = vec2(falling.x, -falling.y);
    let mean = (look(uv + falling) + look(uv - falling) + look(uv + rising) + look(uv - rising)) / 4.0;
    return mean * smoothstep(0.05, 0.6, max(mean.r, max(mean.g, mean.b)));
}

// Red counts for far more than the eye gives it: it marks the enemies, which must stand out.
fn in_amber(light: vec3<f32>) -> vec3<f32> {
    let danger = max(light.r - 2.0 * max(light.g, light.b), 0.0);
    let heat = max(dot(light, vec3(0.3, 0.58, 0.12)) + 1.6 * danger - 0.014, 0.0);
    let level = 1.0 - exp(-1.7 * heat);
    return AMBER * level * 1.15 + WHITE_HOT * level * level * level;
}

// The lines follow the monitor's own rows, for curved ones would beat against them. A bright beam
// is a wide one. Unzoomed, there is no room for a gap.
fn scanline(row: f32, zoom: f32, light: vec3<f32>) -> vec3<f32> {
    let depth = SCANLINE_DEPTH * saturate(zoom - 1.0) * (1.0 - 0.5 * saturate(light));
    return 1.0 - depth * cos((row + 0.5 / zoom) * TAU);
}

// Stripes of red, green and blue, one pixel of the monitor each.
fn grille(column: f32) -> vec3<f32> {
    return 1.0 + GRILLE_DEPTH * cos((floor(column) - vec3(0.0, 1.0, 2.0)) * TAU / 3.0);
}

// 1 on the glass and 0 beyond its rounded edge. `place` runs from -1 to 1.
fn glass(place: vec2<f32>, size: vec2<f32>) -> f32 {
    let corner = max((abs(place) - 1.0) * size / 2.0 + CORNER_RADIUS, vec2(0.0));
    return saturate((CORNER_RADIUS - length(corner)) / 1.5) * (1.0 - VIGNETTE * dot(place, place));
}

@fragment
fn fs_main(in: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(picture));
    let zoom = round(1.0 / (fwidth(in.uv.y) * size.y));
    let straight = in.uv * 2.0 - 1.0;
    let curved = straight * (1.0 + straight.yx * straight.yx * CURVATURE);
    let uv = curved * 0.5 + 0.5;

    let beam = look(sharpened(uv * size, zoom) / size);
    let light = beam + halo(uv, size) * GLOW;
    let tube = mix(in_amber(light), light * grille(in.position.x), in.color.a);
    return vec4(tube * scanline(in.uv.y * size.y, zoom, beam) * glass(curved, size), 1.0);
}
