// Tells the tests what happens: one line each, as a kind, a tab and a text.
#include "host.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static FILE *output;

void report_start(void) {
    // The app points standard output at logcat.
    output = fdopen(dup(STDOUT_FILENO), "w");
}

static void report_list(const char *kind, const char *format, va_list arguments) {
    char *text;
    if (vasprintf(&text, format, arguments) < 0) abort();
    flockfile(output);
    fprintf(output, "%s\t", kind);
    for (const char *next = text; *next; next++) {
        // A unit separator stands for a line break.
        fputc(*next == '\n' ? '\x1f' : *next, output);
    }
    fputc('\n', output);
    fflush(output);
    funlockfile(output);
    free(text);
}

void report(const char *kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_list(kind, format, arguments);
    va_end(arguments);
}

void fault(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_list("fault", format, arguments);
    _exit(EXIT_FAILURE);
}

int __android_log_write(int priority, const char *tag, const char *text) {
    report("log", "%c\t%s\t%s", "??VDIWEF"[priority & 7], tag, text);
    return 1;
}
