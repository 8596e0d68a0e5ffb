// A real Java VM, which checks every JNI call, with the stand-ins under java/ for Android's classes.
#include "host.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static JNIEnv *env;
static jclass phone;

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
    JNINativeMethod method = {"report", "(Ljava/lang/String;Ljava/lang/String;)V", report_from_java};
    (*env)->RegisterNatives(env, phone, &method, 1);
    check("registering report");
}

jobject java_new_activity(void) {
    jmethodID method = (*env)->GetStaticMethodID(env, phone, "newActivity", "()Landroid/app/Activity;");
    jobject local = (*env)->CallStaticObjectMethod(env, phone, method);
    check("newActivity");
    jobject global = (*env)->NewGlobalRef(env, local);
    (*env)->DeleteLocalRef(env, local);
    return global;
}

void java_set(const char *name, const char *value) {
    jmethodID method = (*env)->GetStaticMethodID(env, phone, "set", "(Ljava/lang/String;Ljava/lang/String;)V");
    jstring java_name = (*env)->NewStringUTF(env, name), java_value = (*env)->NewStringUTF(env, value);
    (*env)->CallStaticVoidMethod(env, phone, method, java_name, java_value);
    check("set");
    (*env)->DeleteLocalRef(env, java_name);
    (*env)->DeleteLocalRef(env, java_value);
}
