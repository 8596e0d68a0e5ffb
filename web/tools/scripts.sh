# shellcheck shell=bash
# What the scripts in web/ share.

export PLATFORM=web WASM=wasm32-unknown-unknown
source scripts/common.sh
source scripts/tools.sh

# show_help ARGUMENT...: prints the script's opening comment and exits, if there is any argument.
show_help() {
    (($#)) || return 0
    sed -n '2,/^set /s/^# \?//p' "web/${0##*/}"
    [[ $1 == -h || $1 == --help ]] || fail "unknown argument '$1'"
    exit
}

install_node_packages() {
    need node:nodejs npm:npm
    # Debian 12's is too old for Playwright.
    if (($(node -p 'parseInt(process.versions.node)') < 20)); then
        [[ -x $CACHE/node/bin/node ]] || conda_create "Node.js 20 or later" "$CACHE/node" nodejs=22
        PATH=$CACHE/node/bin:$PATH
    fi
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] ||
        npm ci --prefix web --ignore-scripts --no-audit --no-fund --loglevel error
}

# Chromium is found on the path, or where CHROMIUM says.
need_chromium() { [[ -n ${CHROMIUM-} ]] || need chromium:chromium; }

# build_native_engine PROFILE
build_native_engine() {
    cargo build --locked --profile "$1" --target-dir "$TARGET_DIR" --no-default-features --bin soldiers-engine
}
