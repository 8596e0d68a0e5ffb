# shellcheck shell=bash
# Names and helpers for the scripts in android/, ios/ and web/, which all run from the project's root.

readonly CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/sixteen-soldiers
readonly TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
export CACHE TARGET_DIR

say() { echo "$PLATFORM: $*" >&2; }

fail() {
    echo "error: $*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }
