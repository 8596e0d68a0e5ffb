# shellcheck shell=bash
# Gathers the licences of the fonts and the crates that ship, and refuses one that allows only the GPL.

# Whether a licence expression leaves a choice that is no kind of GPL.
avoids_gpl() {
    [[ $1 == *GPL* ]] || return 0
    [[ $1 != *' AND '* ]] && grep -qv GPL <<<"$(tr / '\n' <<<"${1// OR //}")"
}

# Name, version and licence of each crate from a registry that the platform links for any of the targets.
linked_crates() {
    cargo tree --locked --no-default-features --features "${FEATURES:-$PLATFORM}" "${@/#/--target=}" \
        --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p}|{l}' |
        sed -n 's/^\([^ ]*\) v\([^ ]*\)|/\1 \2 /p' | sort -u
}

# write_licences FOLDER TARGET...: crates.txt names each crate's texts, and each text is kept once.
write_licences() {
    local folder=$1 crates name version licence file text
    crates=$(linked_crates "${@:2}")
    mkdir -p "$folder"
    cp assets/fonts/OFL.txt "$folder/fonts.txt"
    {
        echo "The Rust standard library: MIT OR Apache-2.0"
        while read -r name version licence; do
            [[ -n $licence ]] || fail "the crate $name names no licence"
            avoids_gpl "$licence" || fail "the crate $name is under $licence, and nothing under the GPL may be linked"
            echo "$name $version: $licence"
            for file in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-$version"/{[Ll][Ii][Cc][Ee][Nn]*,LICENSES/*,COPY*,NOTICE*}; do
                [[ -f $file && ${file##*/} != *GPL* ]] || continue
                text=text-$(cksum <"$file" | tr ' ' -).txt
                install -m 644 "$file" "$folder/$text"
                echo "    ${file##*/}: $text"
            done
        done <<<"$crates"
    } >"$folder/crates.txt"
}

# write_licences_as_one FILE TARGET...: the texts are so alike that one file compresses far better than many.
write_licences_as_one() {
    local folder
    folder=$(mktemp -d)
    write_licences "$folder" "${@:2}"
    (cd "$folder" && tail -n +1 crates.txt fonts.txt text-*.txt) >"$1"
    rm -r "$folder"
}
