# shellcheck shell=bash
# Builds the native library with no NDK, against stubs of the phone's own libraries.

# write_stubs TARGET FOLDER. A stub defines only listed names that exist at MIN_API, so the use of
# any other fails here, and not as the app loads on an old phone.
write_stubs() {
    local target=$1 folder=$2 library
    local rustc=(rustc --edition 2024 --target "$target" -C panic=abort -C opt-level=1 -A warnings)
    mkdir -p "$folder"
    for library in $(symbols | cut -d ' ' -f 1 | sort -u); do
        {
            echo '#![no_std] #![no_builtins]'
            echo '#[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }'
            symbols | awk -v library="$library" -v api="$MIN_API" '$1 == library && $3 <= api {
                print "#[unsafe(no_mangle)] extern \"C\" fn " $2 "() {}"
            }'
        } | "${rustc[@]}" - --crate-type cdylib -C linker=rust-lld -C "link-arg=-soname=$library.so" \
            -o "$folder/$library.so"
    done
    "${rustc[@]}" android/no_unwinding.rs --crate-type lib --emit obj -o "$folder/no_unwinding.o"
    cp android/no_unwinding.ld "$folder/"
    echo 'INPUT(no_unwinding.o)' >"$folder/libunwind.a"
}

# build_library ABI FOLDER: FOLDER/lib gets the library as it ships, and FOLDER/symbols the same with its names.
# shellcheck disable=SC2153 # LIBRARY is from common.sh
build_library() {
    local target stubs flag flags=()
    target=$(rust_target "$1")
    # Named by what goes into them, so that Cargo links again when that changes.
    stubs=$TARGET_DIR/$target/stubs-$(cat android/{symbols.txt,no_unwinding.{rs,ld}} | cksum | cut -d ' ' -f 1)
    [[ -f $stubs/libunwind.a ]] || write_stubs "$target" "$stubs"
    # src/platform/android/system_fonts.rs explains the wrapping. The sort puts like functions together, which
    # compresses better.
    for flag in --no-undefined --error-limit=0 --icf=all --build-id=sha1 --wrap=getenv "-soname=$LIBRARY" \
        --bp-compression-sort=function --no-eh-frame-hdr "--script=$stubs/no_unwinding.ld" \
        "-zmax-page-size=$PAGE_SIZE" "-zcommon-page-size=$PAGE_SIZE"; do
        flags+=(-C "link-arg=$flag")
    done
    # Rust's 32-bit target leaves Neon out, though Android has required it since API 23. The search and
    # the drawing lean on it.
    [[ $1 != armeabi-v7a ]] || flags+=(-C target-feature=+neon)
    phone_cargo rustc "$target" android --lib --crate-type cdylib -- -L "$stubs" -C strip=debuginfo "${flags[@]}" ||
        fail "the $1 library did not build; if a symbol is undefined, see android/symbols.txt"
    install -D -m 644 "$TARGET_DIR/$target/phone/$LIBRARY" "$2/symbols/$1/$LIBRARY"
    mkdir -p "$2/lib/$1"
    # Rust's own objcopy knows every processor, and the system's only its own.
    LD_LIBRARY_PATH=$(rustc --print sysroot)/lib "$(rustc --print target-libdir)/../bin/rust-objcopy" \
        --strip-all "$2/symbols/$1/$LIBRARY" "$2/lib/$1/$LIBRARY"
}
