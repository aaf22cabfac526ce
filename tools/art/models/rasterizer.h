// A small triangle rasterizer. The canvas's heights are its depth buffer. Lighting picks a step of
// a palette ramp, so the models have the same colours as the walls.
#ifndef ART_MODELS_RASTERIZER_H
#define ART_MODELS_RASTERIZER_H

#include "canvas.h"
#include "models/transform.h"

typedef struct {
    ramp material; ///< Fire and aether are emissive: light and shadow do not affect them.
    float tone;
    float gloss; ///< From 0 for cloth to 1 for polished metal.
    float grain; ///< Mottling, in steps.
} surface;

typedef struct {
    canvas *canvas;
    transform view; ///< From world space to camera space.
    point center;   ///< Where the camera's axis meets the canvas.
    float distance; ///< From the eye to z = 0, where a unit is one texel.
    float exposure; ///< Added to every tone.
} rasterizer;

typedef struct {
    vec3 at, normal;
    point grain; ///< Texture coordinates, so that its mottling moves with it.
} vertex;

/// For what stands on the floor, with the origin `margin` texels above the middle of the last row.
rasterizer raster_for_sprite(canvas *c, float scale, float margin);

/// For what the player holds. The middle of the top row is the middle of the screen.
rasterizer raster_for_viewmodel(canvas *c);

point raster_project(const rasterizer *s, vec3 at);

/// Both sides are drawn.
void raster_triangle(const rasterizer *s, surface k, vertex a, vertex b, vertex c);

/// Casts shadows, darkens the edges between shapes, and outlines the sprite.
void raster_finish(const rasterizer *s);

#endif
