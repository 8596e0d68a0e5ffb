// AAudio, with a loudspeaker that reports when it is heard.
#include "host.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { CHANNELS = 2, SAMPLE_RATE = 16000, BURSTS_PER_SECOND = 25, BURST = SAMPLE_RATE / BURSTS_PER_SECOND };
// From <aaudio/AAudio.h>, which Debian does not have.
enum { ERROR_DISCONNECTED = -899, ERROR_UNAVAILABLE = -889, FORMAT_FLOAT = 2, STATE_STARTED = 4, STATE_STOPPED = 10 };

// Serves as both a builder and the stream that it opens.
typedef struct Stream {
    int32_t (*callback)(struct Stream *stream, void *data, void *samples, int32_t frames);
    void *data;
    int32_t format;
    _Atomic bool playing;
    pthread_t thread;
} Stream;

_Atomic bool audio_missing, closes_fail;
_Atomic int audio_streams, playing_streams;

static void *play(void *argument) {
    Stream *stream = argument;
    for (bool was_heard = false; stream->playing; usleep(1000000 / BURSTS_PER_SECOND)) {
        float samples[BURST * CHANNELS], peak = 0;
        for (int i = 0; i < BURST * CHANNELS; i++) samples[i] = NAN;
        stream->callback(stream, stream->data, samples, BURST);
        for (int i = 0; i < BURST * CHANNELS; i++) {
            if (!(fabsf(samples[i]) <= 1)) fault("a sample is unwritten or out of range");
            peak = fmaxf(peak, samples[i]);
        }
        bool is_heard = peak > 0.05f;
        if (is_heard && !was_heard) report("event", "sound");
        was_heard = is_heard;
    }
    return NULL;
}

int32_t AAudio_createStreamBuilder(Stream **builder) {
    *builder = calloc(1, sizeof **builder);
    return 0;
}

void AAudioStreamBuilder_setFormat(Stream *builder, int32_t format) { builder->format = format; }
void AAudioStreamBuilder_setPerformanceMode(Stream *builder, int32_t mode) {}

void AAudioStreamBuilder_setDataCallback(Stream *builder, __typeof__(builder->callback) callback, void *data) {
    builder->callback = callback;
    builder->data = data;
}

int32_t AAudioStreamBuilder_openStream(Stream *builder, Stream **stream) {
    if (audio_missing) return report("event", "audio refused"), ERROR_UNAVAILABLE;
    if (builder->format != FORMAT_FLOAT) fault("the host plays only floats");
    *stream = malloc(sizeof **stream);
    **stream = *builder;
    audio_streams++;
    return 0;
}

int32_t AAudioStreamBuilder_delete(Stream *builder) {
    free(builder);
    return 0;
}

int32_t AAudioStream_getChannelCount(Stream *stream) { return CHANNELS; }
int32_t AAudioStream_getFormat(Stream *stream) { return stream->format; }
int32_t AAudioStream_getSampleRate(Stream *stream) { return SAMPLE_RATE; }
int32_t AAudioStream_getState(Stream *stream) { return stream->playing ? STATE_STARTED : STATE_STOPPED; }

int32_t AAudioStream_requestStart(Stream *stream) {
    stream->playing = true;
    playing_streams++;
    return -pthread_create(&stream->thread, NULL, play, stream);
}

int32_t AAudioStream_requestStop(Stream *stream) {
    if (stream->playing) {
        stream->playing = false;
        playing_streams--;
        pthread_join(stream->thread, NULL);
    }
    return 0;
}

int32_t AAudioStream_close(Stream *stream) {
    if (stream->playing) fault("a stream was closed while it played");
    free(stream);
    audio_streams--;
    return closes_fail ? ERROR_DISCONNECTED : 0;
}
