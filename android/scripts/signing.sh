# shellcheck shell=bash
# The key that signs the app. Android installs an update, and keeps the saves, only under the same key.

# Sets ANDROID_KEYSTORE, ANDROID_KEYSTORE_PASSWORD and ANDROID_KEY_ALIAS, unless the user has.
find_key() {
    export ANDROID_KEYSTORE_PASSWORD
    : "${ANDROID_KEY_ALIAS:=sixteen-soldiers}"
    if [[ -z ${ANDROID_KEYSTORE-} ]]; then
        use_own_key "${XDG_DATA_HOME:-$HOME/.local/share}/sixteen-soldiers-signing"
    fi
    [[ -f $ANDROID_KEYSTORE ]] || fail "there is no keystore at $ANDROID_KEYSTORE"
    [[ -n ${ANDROID_KEYSTORE_PASSWORD-} ]] || fail "set ANDROID_KEYSTORE_PASSWORD for $ANDROID_KEYSTORE"
    local answer
    answer=$(keytool -list -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD \
        -alias "$ANDROID_KEY_ALIAS" 2>&1) ||
        fail "cannot read the key '$ANDROID_KEY_ALIAS' in $ANDROID_KEYSTORE: ${answer%%$'\n'*}"
}

use_own_key() {
    local folder=$1
    ANDROID_KEYSTORE=$folder/key.p12
    if [[ ! -f $ANDROID_KEYSTORE ]]; then
        say "making a signing key in $folder; keep a copy of that folder, since every update needs it"
        install -d -m 700 "$folder"
        head -c 24 /dev/urandom | base64 >"$folder/password"
        keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -storepass:file "$folder/password" \
            -alias "$ANDROID_KEY_ALIAS" -dname "CN=Sixteen Soldiers" -keyalg RSA -keysize 3072 -validity 18250
    fi
    [[ -f $folder/password ]] || fail "the password of $ANDROID_KEYSTORE is gone from $folder/password"
    ANDROID_KEYSTORE_PASSWORD=$(<"$folder/password")
}

# sign_apk UNSIGNED SIGNED
sign_apk() {
    apksigner sign --ks "$ANDROID_KEYSTORE" --ks-pass env:ANDROID_KEYSTORE_PASSWORD \
        --ks-key-alias "$ANDROID_KEY_ALIAS" --v1-signing-enabled false --v4-signing-enabled false --out "$2" "$1"
}

# sign_bundle UNSIGNED SIGNED
sign_bundle() {
    local answer
    # It warns that the key is self-signed, as Android's keys are.
    answer=$(jarsigner -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD \
        -signedjar "$2" "$1" "$ANDROID_KEY_ALIAS" 2>&1) || fail "cannot sign the bundle: $answer"
}
