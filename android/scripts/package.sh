# shellcheck shell=bash
# Packs the manifest, the resources, the classes, $WORK/assets and $WORK/lib into APKs and an app bundle.

# Turns a launcher layer, which is nothing but <path> lines, into an Android vector drawable.
vector_drawable() {
    if grep -qvE '^\s*(</?svg|<path( (d|fill|stroke(-width|-linecap|-linejoin)?)="[^"]*")+ ?/>$|$)' "$1"; then
        fail "$1 may hold only paths, one a line, with a fill and a stroke"
    fi
    echo '<vector xmlns:android="http://schemas.android.com/apk/res/android"'
    echo 'android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">'
    grep '<path' "$1" | sed -e 's/ fill="none"//; s/ d=/ android:pathData=/; s/ fill=/ android:fillColor=/' \
        -e 's/ stroke=/ android:strokeColor=/; s/ stroke-width=/ android:strokeWidth=/' \
        -e 's/ stroke-linecap=/ android:strokeLineCap=/; s/ stroke-linejoin=/ android:strokeLineJoin=/'
    echo '</vector>'
}

compile_resources() {
    local layer
    cp -r android/res "$WORK/res"
    mkdir "$WORK/res/drawable"
    for layer in background foreground monochrome; do
        vector_drawable "assets/art/launcher/$layer.svg" >"$WORK/res/drawable/launcher_$layer.xml"
    done
    aapt2 compile --dir "$WORK/res" -o "$WORK/res.zip"

    INCLUDES=(-I "$FRAMEWORK")
    if [[ $FRAMEWORK != *.jar ]]; then
        echo '<manifest package="android"/>' >"$WORK/newer.xml"
        aapt2 compile --dir android/newer-attributes -o "$WORK/newer.zip"
        aapt2 link --manifest "$WORK/newer.xml" -o "$WORK/newer.apk" "$WORK/newer.zip"
        INCLUDES+=(-I "$WORK/newer.apk")
    fi
}

assemble_classes() {
    smali assemble --api "$MIN_API" --output "$WORK/classes.dex" android/smali
    # It reports a mistake, and succeeds all the same.
    [[ -s $WORK/classes.dex ]] || fail "android/smali did not assemble"
}

# link_resources OUTPUT ARGUMENT...
link_resources() {
    local code
    code=$(version_code)
    # Debian's aapt2 is older than <queries>, and would refuse it.
    aapt2 link "${INCLUDES[@]}" --warn-manifest-validation --manifest android/AndroidManifest.xml -A "$WORK/assets" -0 arsc \
        --min-sdk-version "$MIN_API" --target-sdk-version "$TARGET_API" \
        --version-code "$code" --version-name "$(version_name)" -o "$@" "$WORK/res.zip" \
        2> >(grep -v 'warn: unexpected element <queries>' >&2)
}

# write_apk ABI OUTPUT
write_apk() {
    link_resources "$WORK/$1.apk"
    (cd "$WORK" && zip -q -X "$1.apk" classes.dex "lib/$1/$LIBRARY")
    # The library is compressed, and Android unpacks it, so only its segments need page alignment.
    # Zopfli takes most of a minute, and saves about 150 KB.
    zipalign -f -z 4 "$WORK/$1.apk" "$WORK/$1-aligned.apk"
    sign_apk "$WORK/$1-aligned.apk" "$2"
}

# A bundle describes itself in protocol buffers. These give a field, by its number, as escapes for
# printf: a whole number, and a text or a message. Both must be under 128.
number_field() { printf '\\x%02x\\x%02x' $(($1 << 3)) "$2"; }
nested_field() { printf '\\x%02x\\x%02x%s' $(($1 << 3 | 2)) "$(printf %b "$2" | wc -c)" "$2"; }

# BundleConfig { bundletool { version }, optimizations { uncompress_native_libraries { enabled, 16 KB } } }
bundle_config() {
    printf %b "$(nested_field 1 "$(nested_field 2 1.18.1)")" \
        "$(nested_field 2 "$(nested_field 2 "$(number_field 1 1)$(number_field 2 2)")")"
}

# NativeLibraries { directory { path, targeting { abi { alias } } } ... }
native_libraries() {
    local abi targeting
    local -A alias=([armeabi-v7a]=2 [arm64-v8a]=3 [x86_64]=5)
    for abi; do
        targeting=$(nested_field 2 "$(nested_field 1 "$(number_field 1 "${alias[$abi]}")")")
        printf %b "$(nested_field 1 "$(nested_field 1 "lib/$abi")$targeting")"
    done
}

# write_bundle OUTPUT ABI...
write_bundle() {
    local base=$WORK/bundle/base
    local abi symbols=$WORK/bundle/BUNDLE-METADATA/com.android.tools.build.debugsymbols
    mkdir -p "$base/manifest"
    install -D -m 644 "$WORK/classes.dex" "$base/dex/classes.dex"
    # Play names the functions in a crash report from these, and sends them to no phone.
    for abi in "${@:2}"; do
        install -D -m 644 "$WORK/symbols/$abi/$LIBRARY" "$symbols/$abi/$LIBRARY.sym"
    done
    link_resources "$WORK/proto.zip" --proto-format
    unzip -q "$WORK/proto.zip" -d "$base"
    mv "$base/AndroidManifest.xml" "$base/manifest/"
    cp -r "$WORK/lib" "$base/"
    native_libraries "${@:2}" >"$base/native.pb"
    bundle_config >"$WORK/bundle/BundleConfig.pb"
    (cd "$WORK/bundle" && zip -q -X -D -r ../bundle.zip BundleConfig.pb BUNDLE-METADATA base)
    sign_bundle "$WORK/bundle.zip" "$1"
}

validate_bundle() {
    if [[ -n ${BUNDLETOOL_JAR-} ]]; then
        java -jar "$BUNDLETOOL_JAR" validate --bundle "$1" >/dev/null
    elif has bundletool; then
        bundletool validate --bundle "$1" >/dev/null
    else
        say "the bundle is not validated: put bundletool on the path, or name its jar in BUNDLETOOL_JAR"
    fi
}
