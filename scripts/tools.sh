# shellcheck shell=bash
# Finds the tools that a build needs, and installs those that are missing.

readonly CONDA_RUST_VERSION=1.93.1
readonly CONDA_RUST=$CACHE/rust-$CONDA_RUST_VERSION

install_packages() {
    local sudo=()
    ((EUID == 0)) || sudo=(sudo)
    if ! has apt-get || { ((EUID != 0)) && ! has sudo; }; then
        fail "please install these Debian packages, or your system's equivalents: $*"
    fi
    say "installing $*"
    "${sudo[@]}" apt-get -qq update
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}

# need THING:PACKAGE...: installs the Debian package of each command or file that is missing.
need() {
    local pair missing=()
    for pair; do
        has "${pair%:*}" || [[ ${pair%:*} == /* && -e ${pair%:*} ]] || missing+=("${pair##*:}")
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# has_targets SYSROOT TARGET...
has_targets() {
    local target
    for target in "${@:2}"; do
        [[ -d $1/lib/rustlib/$target/lib ]] || return 1
    done
}

# find_rust TARGET...: puts first on the path a Rust that can build for each.
find_rust() {
    if has rustc && has_targets "$(rustc --print sysroot)" "$@"; then
        return
    fi
    if ! has_targets "$CONDA_RUST" "$@"; then
        has rustup && rustup target add "$@" && return
        say "rustup cannot add $*; using conda-forge's Rust $CONDA_RUST_VERSION"
        install_conda_rust "$@"
    fi
    PATH=$CONDA_RUST/bin:$PATH
    # It would look for conda's C compiler.
    export "CARGO_TARGET_$(rustc --print host-tuple | tr a-z- A-Z_)_LINKER=gcc"
}

# conda_create WHAT PREFIX ARGUMENT...
conda_create() {
    local conda
    for conda in micromamba mamba conda; do
        if has $conda; then
            $conda create --yes --quiet --override-channels --channel conda-forge --prefix "${@:2}" >&2
            return
        fi
    done
    fail "please install $1, or put micromamba, mamba or conda on the path"
}

install_conda_rust() {
    local target unpacked=$CACHE/unpacked rustup="rustup (https://rustup.rs)"
    [[ -x $CONDA_RUST/bin/cargo ]] || conda_create "$rustup" "$CONDA_RUST" "rust=$CONDA_RUST_VERSION"
    for target; do
        has_targets "$CONDA_RUST" "$target" && continue
        # A target's library suits any host, but some are published only among Windows' packages.
        local platform=()
        [[ $target == aarch64-* ]] || platform=(--platform win-64)
        rm -rf "$unpacked"
        conda_create "$rustup" "$unpacked" --no-deps "${platform[@]}" "rust-std-$target=$CONDA_RUST_VERSION"
        mv "$(find "$unpacked" -type d -path "*/lib/rustlib/$target")" "$CONDA_RUST/lib/rustlib/"
        rm -rf "$unpacked"
    done
}

# phone_cargo SUBCOMMAND TARGET FEATURE ARGUMENT...: one profile for all, so that they share their work.
phone_cargo() {
    local settings=("ICU4X_DATA_DIR=$PWD/scripts/icu-data")
    [[ $3 != android ]] || settings+=("CARGO_TARGET_$(tr a-z- A-Z_ <<<"$2")_LINKER=rust-lld")
    env "${settings[@]}" cargo "$1" --locked --profile phone --target-dir "$TARGET_DIR" --target "$2" \
        --no-default-features --features "$3" "${@:4}"
}
