// The window, which checks each frame that it is given.
#include "host.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RGBA_8888 = 1, RGBX_8888 = 2, RGB_565 = 4 };
// Rows are padded, and now and then the last frame cannot be kept, as on a phone.
enum { ROW_PADDING = 10, FRAMES_PER_LOST_BUFFER = 50 };

struct ANativeWindow {
    _Atomic int width, height;
    int format;
    _Atomic bool abandoned;
    ANativeWindow_Buffer buffer;
    ARect dirty;
};

_Atomic bool posts_fail;
_Atomic int frames, small_frames;
static ANativeWindow *current;
// Held from a lock to its post.
static pthread_mutex_t drawing = PTHREAD_MUTEX_INITIALIZER;

static uint32_t *row(const ANativeWindow *window, int y) {
    return (uint32_t *)window->buffer.bits + y * window->buffer.stride;
}

ANativeWindow *window_new(int width, int height) {
    current = calloc(1, sizeof *current);
    current->format = RGB_565;
    window_resize(width, height);
    return current;
}

void window_resize(int width, int height) {
    current->width = width;
    current->height = height;
}

void window_abandon(void) { current->abandoned = true; }

void window_show(void) {
    pthread_mutex_lock(&drawing);
    bool is_drawn = current->buffer.width == current->width && current->buffer.height == current->height;
    pthread_mutex_unlock(&drawing);
    if (!is_drawn) report("event", "unpainted when first shown at %d x %d", current->width, current->height);
}

// As a binary PPM file.
void window_save(const char *path) {
    pthread_mutex_lock(&drawing);
    FILE *file = fopen(path, "wb");
    if (!file) fault("cannot write %s", path);
    int width = current->buffer.width, height = current->buffer.height;
    fprintf(file, "P6 %d %d 255\n", width, height);
    for (int y = 0; y < height; y++) {
        uint8_t line[3 * width + 1];
        for (int x = 0; x < width; x++) memcpy(&line[3 * x], &row(current, y)[x], 4);
        fwrite(line, 3, width, file);
    }
    fclose(file);
    pthread_mutex_unlock(&drawing);
}

// Windows are never freed, so they need no count.
void ANativeWindow_acquire(ANativeWindow *window) {}
void ANativeWindow_release(ANativeWindow *window) {}

int32_t ANativeWindow_getWidth(ANativeWindow *window) { return window->width; }
int32_t ANativeWindow_getHeight(ANativeWindow *window) { return window->height; }

int32_t ANativeWindow_setBuffersGeometry(ANativeWindow *window, int32_t width, int32_t height, int32_t format) {
    if (width || height) fault("the buffers would no longer follow the window's size");
    window->format = format;
    return 0;
}

int32_t ANativeWindow_lock(ANativeWindow *window, ANativeWindow_Buffer *buffer, ARect *dirty) {
    if (window->abandoned) fault("the app drew after its window was destroyed");
    if (window->format != RGBA_8888 && window->format != RGBX_8888) fault("the window is not in 32-bit colour");
    pthread_mutex_lock(&drawing);
    int width = window->width, height = window->height, stride = width + ROW_PADDING;
    bool resized = window->buffer.width != width || window->buffer.height != height;
    if (resized) {
        free(window->buffer.bits);
        window->buffer = (ANativeWindow_Buffer){width, height, stride, window->format, calloc(stride * height, 4), {0}};
    }
    window->dirty = !dirty || resized || frames % FRAMES_PER_LOST_BUFFER == 0 ? (ARect){0, 0, width, height} : *dirty;
    ARect area = window->dirty;
    if (area.left < 0 || area.top < 0 || area.right > width || area.bottom > height) fault("dirt beyond the window");
    // What the app must repaint starts out transparent.
    for (int y = area.top; y < area.bottom; y++) memset(&row(window, y)[area.left], 0, 4 * (area.right - area.left));
    if (dirty) *dirty = area;
    *buffer = window->buffer;
    return 0;
}

int32_t ANativeWindow_unlockAndPost(ANativeWindow *window) {
    ARect area = window->dirty;
    bool whole = true;
    for (int y = area.top; y < area.bottom; y++) {
        const uint32_t *pixels = row(window, y);
        if (pixels[window->buffer.width]) fault("the app wrote past the end of row %d", y);
        whole &= (pixels[area.left] & pixels[(area.left + area.right) / 2] & pixels[area.right - 1]) >> 24 == 0xff;
    }
    if (!whole) report("event", "unpainted %d %d", window->buffer.width, window->buffer.height);
    small_frames += 10 * (area.right - area.left) * (area.bottom - area.top) < window->width * window->height;
    frames++;
    pthread_mutex_unlock(&drawing);
    return posts_fail ? -ENODEV : 0;
}
