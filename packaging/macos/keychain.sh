#!/usr/bin/env bash
# On a throwaway build machine: put the certificate, if one is given, in a new default keychain.
# Prints the variables that make build.py sign and notarise.
set -euo pipefail
[[ -n ${CERTIFICATE:-} ]] || exit 0

folder=$(mktemp -d)
keychain=$folder/signing.keychain-db
password=$(uuidgen)
base64 --decode <<<"$CERTIFICATE" >"$folder/certificate.p12"
{
    security create-keychain -p "$password" "$keychain"
    security set-keychain-settings -t 3600 "$keychain"
    security unlock-keychain -p "$password" "$keychain"
    security list-keychains -d user -s "$keychain"
    security default-keychain -s "$keychain"
    security import "$folder/certificate.p12" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
    security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain"
} >/dev/null
rm "$folder/certificate.p12"
echo "WHATGUI_SIGNING_IDENTITY=Developer ID Application"

if [[ -n ${APPLE_ID:-} ]]; then
    xcrun notarytool store-credentials whatgui \
        --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM" >/dev/null
    echo "WHATGUI_NOTARY_PROFILE=whatgui"
fi
