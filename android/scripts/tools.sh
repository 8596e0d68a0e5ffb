# shellcheck shell=bash
# Finds Android's packaging tools, beside those that every build needs.

source scripts/tools.sh

newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }

# Prefers an Android SDK's tools to Debian's, and sets FRAMEWORK to Android's own resources.
find_packaging_tools() {
    local sdk build_tools
    FRAMEWORK=/usr/share/android-framework-res/framework-res.apk
    for sdk in "${ANDROID_HOME-}" "${ANDROID_SDK_ROOT-}" "$HOME/Android/Sdk"; do
        build_tools=$(newest "$sdk"/build-tools/*)
        [[ -n $sdk && -x $build_tools/aapt2 ]] || continue
        PATH=$build_tools:$PATH
        if [[ -f $sdk/platforms/android-$TARGET_API/android.jar ]]; then
            FRAMEWORK=$sdk/platforms/android-$TARGET_API/android.jar
        fi
        break
    done
    need aapt2:aapt zipalign:zipalign apksigner:apksigner "$FRAMEWORK:android-framework-res" \
        smali:libsmali-java jarsigner:default-jdk-headless zip:zip unzip:unzip readelf:binutils gcc:gcc /usr/include/stdio.h:libc6-dev
}
