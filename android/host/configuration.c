// The native copy of the phone's settings, which the app reads only when Java fails it.
#include "host.h"

#include <android/asset_manager_jni.h>
#include <android/configuration.h>
#include <stdlib.h>
#include <string.h>

AAssetManager *AAssetManager_fromJava(JNIEnv *env, jobject assets) {
    static char manager;
    return (AAssetManager *)&manager;
}

AConfiguration *AConfiguration_new(void) { return malloc(1); }
void AConfiguration_delete(AConfiguration *configuration) { free(configuration); }
void AConfiguration_copy(AConfiguration *to, AConfiguration *from) {}
void AConfiguration_fromAssetManager(AConfiguration *configuration, AAssetManager *assets) {}
void AConfiguration_getLanguage(AConfiguration *configuration, char *language) { memcpy(language, "en", 2); }
void AConfiguration_getCountry(AConfiguration *configuration, char *country) { memcpy(country, "GB", 2); }
int32_t AConfiguration_getDensity(AConfiguration *configuration) { return ACONFIGURATION_DENSITY_HIGH; }

// android-activity names these in a trace message, which is never formatted.
#define UNUSED(name) \
    int32_t AConfiguration_get##name(AConfiguration *configuration) { fault("the host has no " #name); }
UNUSED(Keyboard)
UNUSED(KeysHidden)
UNUSED(Mcc)
UNUSED(Mnc)
UNUSED(NavHidden)
UNUSED(Navigation)
UNUSED(Orientation)
UNUSED(ScreenLong)
UNUSED(ScreenSize)
UNUSED(SdkVersion)
UNUSED(Touchscreen)
UNUSED(UiModeNight)
UNUSED(UiModeType)
