// Scales pixel art by a factor that is not whole: flat within a pixel, and soft only at its edges.

struct VertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

@group(1) @binding(0)
var picture: texture_2d<f32>;

@group(1) @binding(1)
var smoothing: sampler;

@fragment
fn fs_main(in: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(picture));
    let pixel = in.uv * size;
    let seam = round(pixel);
    let place = seam + clamp((pixel - seam) / fwidth(pixel), vec2(-0.5), vec2(0.5));
    return vec4(textureSampleLevel(picture, smoothing, place / size, 0.0).rgb, 1.0);
}
