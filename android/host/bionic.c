// The libc.so that the app loads: where Android's C library differs from glibc, which does the rest.
// Only the app binds to it, so the Java VM in the same process still gets plain glibc.
#include "host.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <linux/futex.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define GLIBC(name)                         \
    ({                                      \
        static __typeof__(&name) found;     \
        if (!found) found = glibc(#name);   \
        found;                              \
    })

// Defines `name` with Android's types, although glibc's headers have declared it with their own.
#define BIONIC(result, name, ...)                      \
    result bionic_##name(__VA_ARGS__) __asm__(#name); \
    result bionic_##name(__VA_ARGS__)

int *__errno(void) { return &errno; }

int __system_property_get(const char *name, char *value) {
    if (!strcmp(name, "ro.build.version.sdk")) return sprintf(value, "%d", api_level);
    if (!strcmp(name, "debug.soldiers.outline") && outlines_wanted) return sprintf(value, "1");
    return *value = 0;
}

BIONIC(int, strerror_r, int error, char *text, size_t size) {
    snprintf(text, size, "%s", strerror(error));
    return 0;
}

// Android always binds at once, and glibc wants to be told.
void *dlopen(const char *path, int flags) { return GLIBC(dlopen)(path, RTLD_NOW | (flags & RTLD_NOLOAD)); }

// Tells the tests of each folder that the app lists.
DIR *opendir(const char *path) {
    report("event", "listed %s", path);
    return GLIBC(opendir)(path);
}

long sysconf(int name) {
    switch (name) {
    case 0x27:
    case 0x28: return GLIBC(sysconf)(_SC_PAGESIZE);
    case 0x60:
    case 0x61: return GLIBC(sysconf)(_SC_NPROCESSORS_ONLN);
    default: fault("the host has no sysconf %#x", name);
    }
}

// Android's thread attributes are smaller than glibc's, so here they hold just the stack's size.
BIONIC(int, pthread_attr_init, size_t *stack) { return *stack = 1 << 20, 0; }
BIONIC(int, pthread_attr_setstacksize, size_t *stack, size_t size) { return *stack = size, 0; }
BIONIC(int, pthread_attr_destroy, size_t *stack) { return 0; }

typedef struct {
    void *(*run)(void *);
    void *argument;
} Start;

// Names each of the app's threads to the tests, which watch them for wake-ups.
static void *start_thread(void *boxed) {
    Start start = *(Start *)boxed;
    free(boxed);
    report("thread", "%d", gettid());
    return start.run(start.argument);
}

BIONIC(int, pthread_create, pthread_t *thread, const size_t *stack, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    GLIBC(pthread_attr_init)(&attributes);
    GLIBC(pthread_attr_setstacksize)(&attributes, *stack);
    Start *start = malloc(sizeof *start);
    *start = (Start){run, argument};
    return GLIBC(pthread_create)(thread, &attributes, start_thread, start);
}

static struct timespec shifted(struct timespec time, int64_t nanoseconds) {
    nanoseconds += time.tv_nsec;
    int64_t seconds = nanoseconds / SECOND - (nanoseconds % SECOND < 0);
    return (struct timespec){time.tv_sec + seconds, nanoseconds - seconds * SECOND};
}

// The app's clock runs ahead by the time that the looper has skipped.
int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = GLIBC(clock_gettime)(clock, time);
    static struct timespec last_read;
    if (clock == CLOCK_MONOTONIC && is_app_thread()) *time = last_read = clock_held ? last_read : *time;
    if (clock == CLOCK_MONOTONIC) *time = shifted(*time, time_skipped());
    return result;
}

// So a deadline on that clock must be put back for the kernel.
long syscall(long number, ...) {
    long arguments[6];
    va_list list;
    va_start(list, number);
    for (int i = 0; i < 6; i++) arguments[i] = va_arg(list, long);
    va_end(list);
    struct timespec deadline;
    if (number == SYS_futex && (arguments[1] & FUTEX_CMD_MASK) == FUTEX_WAIT_BITSET && arguments[3]) {
        deadline = shifted(*(struct timespec *)arguments[3], -time_skipped());
        // Emulation is too slow for the time that the app allows itself for a frame, so that wait has no end.
        arguments[3] = is_main_thread() ? 0 : (long)&deadline;
    }
    return GLIBC(syscall)(number, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
}

#ifdef __arm__
// 32-bit Android has only the 64-bit forms of these structures, and its own RTLD_DEFAULT.
BIONIC(int, stat, const char *path, struct stat64 *status) { return stat64(path, status); }
BIONIC(int, lstat, const char *path, struct stat64 *status) { return lstat64(path, status); }
BIONIC(int, fstat, int fd, struct stat64 *status) { return fstat64(fd, status); }
BIONIC(int, fstatat, int fd, const char *path, struct stat64 *status, int flags) {
    return fstatat64(fd, path, status, flags);
}
BIONIC(struct dirent64 *, readdir, DIR *folder) { return readdir64(folder); }

void *dlsym(void *library, const char *name) {
    return library == (void *)-1 ? glibc(name) : GLIBC(dlsym)(library, name);
}
#endif
