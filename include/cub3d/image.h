// Images: pixels in your own memory, textures made from them, and image files.
#ifndef CUB3D_IMAGE_H
#define CUB3D_IMAGE_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/// An image that is ready to be drawn as a sprite.
typedef struct cub_texture cub_texture;

/// Every pixel takes four bytes. Alpha runs from 0, transparent, to 255, and is not premultiplied.
typedef enum cub_pixel_format {
    CUB_PIXELS_XRGB,       ///< A uint32_t 0x00RRGGBB, as in a frame. Its top byte is ignored.
    CUB_PIXELS_ARGB,       ///< A uint32_t 0xAARRGGBB.
    CUB_PIXELS_RGBA_BYTES, ///< Red, green, blue and alpha in that order, as image decoders give.
} cub_pixel_format;

/// Describes pixels that you own. They may be at any alignment.
typedef struct cub_image {
    const void *pixels;     ///< The top left pixel.
    uint32_t width, height; ///< From 1 to 16,384.
    ptrdiff_t stride;       ///< Bytes from one row to the next. The default leaves no gap.
    cub_pixel_format format;
    const void *reserved[4];
} cub_image;

/// Allocates `width` by `height` pixels, not initialised, in the memory that is fastest to draw
/// in: aligned to cache lines and in huge pages, where the system allows. Any other memory works
/// too. Each side is from 1 to 16,384. On failure `*pixels` is NULL. Any thread may call these.
cub_status cub_pixels_create(uint32_t width, uint32_t height, uint32_t **pixels);
void cub_pixels_destroy(uint32_t *pixels);

typedef struct cub_texture_options {
    const cub_allocator *allocator;
    const void *reserved[4];
} cub_texture_options;

/// Copies an image into a texture, and makes its mipmaps. `options` may be NULL.
/// The caller owns `*created`, which never changes and may be shared between threads and renderers.
/// On failure it is NULL: CUB_BAD_ARGUMENT means no pixels, or a size, stride or format out of
/// range.
cub_status cub_texture_create(const cub_image *source, const cub_texture_options *options,
                              cub_texture **created);
void cub_texture_destroy(cub_texture *texture);

// A build without libpng, such as WebAssembly's, lacks the two calls below.

typedef enum cub_file_format { CUB_PNG, CUB_BMP, CUB_PPM } cub_file_format;

/// Writes an image as the bytes of a 24-bit file, without its alpha. Any thread may call it.
/// It takes its working memory from malloc.
cub_status cub_encode_image(const cub_image *source, cub_file_format format, cub_sink sink);

/// The same for a depth buffer, as a PFM (portable float map) file.
/// `depths` holds `width` by `height` values, row by row with no gap.
cub_status cub_encode_depth(const float *depths, uint32_t width, uint32_t height, cub_sink sink);

#ifdef __cplusplus
}
#endif

#endif
