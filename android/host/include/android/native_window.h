// What <android/native_activity.h> needs from a header that Debian's package leaves out.
#pragma once

#include <stdint.h>

typedef struct ANativeWindow ANativeWindow;

typedef struct {
    int32_t left, top, right, bottom;
} ARect;

typedef struct {
    int32_t width, height, stride, format;
    void *bits;
    uint32_t reserved[6];
} ANativeWindow_Buffer;
