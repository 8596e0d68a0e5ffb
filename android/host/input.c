// The input queue, which carries one event at a time.
#include "host.h"

#include <errno.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>

enum { MAX_POINTERS = 4 };

struct AInputEvent {
    int32_t type, action, flags, key_code, repeats;
    int64_t time;
    size_t pointer_count;
    struct {
        int32_t id;
        float x, y, width;
    } pointers[MAX_POINTERS];
};

struct AInputQueue {
    int waiting;
    ALooper *looper;
    AInputEvent event;
    sem_t finished;
    bool handled;
};

static AInputQueue *current;

AInputQueue *input_new_queue(void) {
    current = calloc(1, sizeof *current);
    current->waiting = eventfd(0, EFD_NONBLOCK);
    sem_init(&current->finished, 0, 0);
    return current;
}

static bool deliver(AInputEvent event) {
    current->event = event;
    eventfd_write(current->waiting, 1);
    while (sem_wait(&current->finished) != 0) {}
    return current->handled;
}

// ACTION KEY_CODE REPEATS
bool input_key(const char *arguments) {
    AInputEvent event = {.type = AINPUT_EVENT_TYPE_KEY};
    if (sscanf(arguments, "%d %d %d", &event.action, &event.key_code, &event.repeats) != 3) fault("bad key");
    return deliver(event);
}

// ACTION FLAGS MILLISECONDS, then ID X Y WIDTH for each contact
bool input_motion(const char *arguments) {
    AInputEvent event = {.type = AINPUT_EVENT_TYPE_MOTION};
    int milliseconds, used;
    if (sscanf(arguments, "%d %d %d%n", &event.action, &event.flags, &milliseconds, &used) != 3) fault("bad motion");
    event.time = (int64_t)milliseconds * MILLISECOND;
    for (; event.pointer_count < MAX_POINTERS; event.pointer_count++) {
        __auto_type pointer = &event.pointers[event.pointer_count];
        arguments += used;
        if (sscanf(arguments, "%d %f %f %f%n", &pointer->id, &pointer->x, &pointer->y, &pointer->width, &used) != 4) {
            break;
        }
    }
    return deliver(event);
}

void AInputQueue_attachLooper(AInputQueue *queue, ALooper *looper, int ident, ALooper_callbackFunc callback,
                              void *data) {
    queue->looper = looper;
    ALooper_addFd(looper, queue->waiting, ident, ALOOPER_EVENT_INPUT, callback, data);
}

void AInputQueue_detachLooper(AInputQueue *queue) {
    if (queue->looper) ALooper_removeFd(queue->looper, queue->waiting);
    queue->looper = NULL;
}

int32_t AInputQueue_getEvent(AInputQueue *queue, AInputEvent **event) {
    eventfd_t count;
    if (eventfd_read(queue->waiting, &count) != 0) return -EAGAIN;
    *event = &queue->event;
    return 0;
}

int32_t AInputQueue_preDispatchEvent(AInputQueue *queue, AInputEvent *event) { return 0; }

void AInputQueue_finishEvent(AInputQueue *queue, AInputEvent *event, int handled) {
    queue->handled = handled;
    sem_post(&queue->finished);
}

static size_t checked(const AInputEvent *event, size_t index) {
    if (index >= event->pointer_count) fault("there is no pointer %zu", index);
    return index;
}

int32_t AInputEvent_getType(const AInputEvent *event) { return event->type; }

int32_t AInputEvent_getSource(const AInputEvent *event) {
    return event->type == AINPUT_EVENT_TYPE_KEY ? AINPUT_SOURCE_KEYBOARD : AINPUT_SOURCE_TOUCHSCREEN;
}

int32_t AKeyEvent_getAction(const AInputEvent *event) { return event->action; }
int32_t AKeyEvent_getKeyCode(const AInputEvent *event) { return event->key_code; }
int32_t AKeyEvent_getRepeatCount(const AInputEvent *event) { return event->repeats; }
int32_t AMotionEvent_getAction(const AInputEvent *event) { return event->action; }
int32_t AMotionEvent_getFlags(const AInputEvent *event) { return event->flags; }
int64_t AMotionEvent_getEventTime(const AInputEvent *event) { return event->time; }
size_t AMotionEvent_getPointerCount(const AInputEvent *event) { return event->pointer_count; }
int32_t AMotionEvent_getToolType(const AInputEvent *event, size_t index) { return AMOTION_EVENT_TOOL_TYPE_FINGER; }

int32_t AMotionEvent_getPointerId(const AInputEvent *event, size_t index) {
    return event->pointers[checked(event, index)].id;
}

float AMotionEvent_getAxisValue(const AInputEvent *event, int32_t axis, size_t index) {
    __auto_type pointer = &event->pointers[checked(event, index)];
    switch (axis) {
    case AMOTION_EVENT_AXIS_X: return pointer->x;
    case AMOTION_EVENT_AXIS_Y: return pointer->y;
    case AMOTION_EVENT_AXIS_TOUCH_MAJOR: return pointer->width;
    default: return 0;
    }
}
