#!/usr/bin/env bash
# Build the packages and try them as a player would. Needs Debian or Ubuntu, and root.
#   check.sh linux|debian|wine|source|evening [--no-build] [PYTEST OPTIONS]
# The app runs only in network namespaces. Pictures of its window are left in build/pictures.
set -euo pipefail
cd "$(dirname "$0")/../.."

check=${1:-}
packages=(iproute2 xvfb xdotool)
case $check in
    linux)
        systems=(linux)
        packages+=(desktop-file-utils pulseaudio pulseaudio-utils)
        packages+=(speech-dispatcher speech-dispatcher-espeak-ng)
        ;;
    debian) systems=(linux) packages+=(debootstrap weston) ;;
    wine) systems=(linux windows) ;;
    evening) systems=(linux) packages+=(nftables chromium) ;;
    source) systems=() packages+=(debootstrap) ;;
    *) echo "Usage: $0 linux|debian|wine|source|evening [--no-build] [PYTEST OPTIONS]" >&2; exit 2 ;;
esac
shift
if [[ ${1:-} == --no-build ]]; then
    systems=()
    shift
fi

if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends "${packages[@]}"
fi
for system in "${systems[@]}"; do
    python3 packaging/build.py "$system"
done
[[ $check != evening ]] || python3 packaging/bootstrap.py python -m tests.compat.release
python3 packaging/bootstrap.py pytest "tests/packaging/check_$check.py" -n0 --timeout=900 "$@"
