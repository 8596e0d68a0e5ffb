# shellcheck shell=bash
# Names and helpers for the scripts in android/, which all run from the project's root.

export PLATFORM=android
source scripts/common.sh

readonly MIN_API=26 TARGET_API=36 PAGE_SIZE=16384 LIBRARY=libsixteen_soldiers.so
readonly ENTRY=sixteen_soldiers_on_create
export MIN_API TARGET_API PAGE_SIZE LIBRARY ENTRY

rust_target() {
    case $1 in
        arm64-v8a) echo aarch64-linux-android ;;
        armeabi-v7a) echo armv7-linux-androideabi ;;
        x86_64) echo x86_64-linux-android ;;
        *) fail "unknown ABI '$1'; choose from arm64-v8a, armeabi-v7a and x86_64" ;;
    esac
}

version_name() { sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1; }

# 1.2.3 is 1002003, so that a later version is always a larger number.
version_code() {
    local major minor patch
    IFS=.+- read -r major minor patch _ <<<"$(version_name)"
    ((minor < 1000 && patch < 1000)) || fail "the version's minor and patch numbers must be below 1000"
    echo $((major * 1000000 + minor * 1000 + patch))
}

# The rows of android/symbols.txt: library, name, first API level.
symbols() { grep -v '^#' android/symbols.txt | grep .; }
