// image_size.h: an image's size from its header, so that a huge one is refused before it is decoded.
#pragma once

#include "shared/base/bytes.h"

typedef struct {
    uint32_t width, height;
} image_size;

bool image_size_read(bytes file, image_size *size); // False unless it is a PNG or a JPEG.
