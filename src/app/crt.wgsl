// An old monitor: a curved face, scanlines, and a glow round whatever is bright.
// The vertex colour is the phosphor's, and its alpha is how much true colour is kept.

struct VertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

@group(1) @binding(0)
var picture: texture_2d<f32>;

@group(1) @binding(1)
var linear: sampler;

const CURVATURE: vec2<f32> = vec2<f32>(0.03, 0.045);
const SCANLINE_DEPTH: f32 = 0.42;
const GLOW: f32 = 0.3;
const TAU: f32 = 6.2831853;

fn look(uv: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(picture, linear, uv, 0.0).rgb;
}

@fragment
fn fs_main(in: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(picture));
    let flat = in.uv * 2.0 - 1.0;
    let curved = flat * (1.0 + flat.yx * flat.yx * CURVATURE);
    let uv = curved * 0.5 + 0.5;

    // Sharp within a pixel and soft only at its edges, so that the curve causes no shimmer.
    let texel = uv * size;
    let crisp = floor(texel) + 0.5 + sign(fract(texel) - 0.5) * max(abs(fract(texel) - 0.5) - 0.25, vec2(0.0)) * 2.0;
    let reach = vec2<f32>(2.5, 1.5) / size;
    let halo = (look(uv + reach) + look(uv - reach) + look(uv + reach * vec2(1.0, -1.0)) + look(uv - reach * vec2(1.0, -1.0))) / 4.0;

    // The lines follow the glass's own rows: curved ones would beat against them.
    let line = 1.0 - SCANLINE_DEPTH * (0.5 + 0.5 * cos((in.uv.y * size.y - 0.75) * TAU));
    let lit = look(crisp / size) * line * 1.15 + halo * GLOW;
    let amber = in.color.rgb * pow(dot(lit, vec3<f32>(0.3, 0.55, 0.15)), 0.9) * 1.5;

    let edge = clamp((1.0 - abs(curved)) * size / 4.0, vec2(0.0), vec2(1.0));
    let shade = edge.x * edge.y * (1.0 - 0.14 * dot(curved, curved));
    return vec4<f32>(mix(amber, lit, in.color.a) * shade, 1.0);
}
