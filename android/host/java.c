// A real Java VM, which checks every JNI call, with the stand-ins under java/ for Android's classes.
#include "host.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

static JNIEnv *env;
static jclass phone;
// Readable while Java has tasks for the main thread.
static int posted;

// With these options the VM speaks only to complain.
static jint JNICALL complain(FILE *stream, const char *format, va_list arguments) {
    char text[1024];
    jint length = vsnprintf(text, sizeof text, format, arguments);
    report("jvm", "%s", text);
    return length;
}

static void JNICALL report_from_java(JNIEnv *caller, jclass class, jstring kind, jstring text) {
    const char *kind_bytes = (*caller)->GetStringUTFChars(caller, kind, NULL);
    const char *text_bytes = (*caller)->GetStringUTFChars(caller, text, NULL);
    report(kind_bytes, "%s", text_bytes);
    (*caller)->ReleaseStringUTFChars(caller, text, text_bytes);
    (*caller)->ReleaseStringUTFChars(caller, kind, kind_bytes);
}

static void check(const char *step) {
    if ((*env)->ExceptionCheck(env)) {
        (*env)->ExceptionDescribe(env);
        fault("an exception is pending after %s", step);
    }
}

static void JNICALL wake_main_thread(JNIEnv *caller, jclass class) { eventfd_write(posted, 1); }

static jint JNICALL open_file(JNIEnv *caller, jclass class, jstring path, jboolean writes) {
    const char *bytes = (*caller)->GetStringUTFChars(caller, path, NULL);
    int file = open(bytes, writes ? O_WRONLY : O_RDONLY);
    (*caller)->ReleaseStringUTFChars(caller, path, bytes);
    return file;
}

static jboolean JNICALL close_file(JNIEnv *caller, jclass class, jint file) { return close(file) == 0; }

static int run_posted(int fd, int events, void *data) {
    eventfd_t count;
    eventfd_read(posted, &count);
    java_obey("run-posted", "");
    return 1;
}

void java_start(ANativeActivity *activity, const char *class_path) {
    JavaVMOption options[] = {
        {"vfprintf", complain},    {"-Xcheck:jni", NULL},       {"-Xint", NULL}, {"-Xmx64m", NULL},
        {"-XX:+UseSerialGC", NULL}, {"-XX:-UsePerfData", NULL}, {"-Xrs", NULL},  {NULL, NULL},
    };
    int count = sizeof options / sizeof *options;
    if (asprintf(&options[count - 1].optionString, "-Djava.class.path=%s", class_path) < 0) abort();
    JavaVMInitArgs arguments = {.version = JNI_VERSION_1_6, .nOptions = count, .options = options};
    if (JNI_CreateJavaVM(&activity->vm, (void **)&env, &arguments) != JNI_OK) fault("the VM did not start");
    activity->env = env;

    phone = (*env)->FindClass(env, "host/Phone");
    check("loading the stand-ins");
    JNINativeMethod methods[] = {
        {"report", "(Ljava/lang/String;Ljava/lang/String;)V", report_from_java},
        {"wakeMainThread", "()V", wake_main_thread},
        {"openFile", "(Ljava/lang/String;Z)I", open_file},
        {"closeFile", "(I)Z", close_file},
    };
    (*env)->RegisterNatives(env, phone, methods, sizeof methods / sizeof *methods);
    check("registering the host's methods");
    posted = eventfd(0, EFD_NONBLOCK);
    ALooper_addFd(ALooper_forThread(), posted, ALOOPER_POLL_CALLBACK, ALOOPER_EVENT_INPUT, run_posted, NULL);
}

jobject java_new_activity(void) {
    jmethodID method = (*env)->GetStaticMethodID(env, phone, "newActivity", "()Landroid/app/Activity;");
    jobject local = (*env)->CallStaticObjectMethod(env, phone, method);
    check("newActivity");
    jobject global = (*env)->NewGlobalRef(env, local);
    (*env)->DeleteLocalRef(env, local);
    return global;
}

static void call_phone(const char *method_name, const char *name, const char *value) {
    jmethodID method = (*env)->GetStaticMethodID(env, phone, method_name, "(Ljava/lang/String;Ljava/lang/String;)V");
    jstring java_name = (*env)->NewStringUTF(env, name), java_value = (*env)->NewStringUTF(env, value);
    (*env)->CallStaticVoidMethod(env, phone, method, java_name, java_value);
    check(name);
    (*env)->DeleteLocalRef(env, java_name);
    (*env)->DeleteLocalRef(env, java_value);
}

void java_set(const char *name, const char *value) { call_phone("set", name, value); }
void java_obey(const char *command, const char *argument) { call_phone("obey", command, argument); }
