"""A minimal Debian in a folder, to install things in and throw away."""

import os
import shutil
import ssl
import subprocess

from project import CACHE

_SUITE = os.environ.get("WHATGUI_DEBIAN_SUITE", "bookworm")
_PRISTINE = CACHE / f"debian-{_SUITE}"
_PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"
_TRUSTED = "/etc/outer-certificates.pem"
# The mounts exist only for the command, so deleting the folder can never reach through them.
_ENTER = """set -e
root=$1; shift
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
until [ "$1" = -- ]; do mkdir -p "$root$1"; mount --bind "$1" "$root$1"; shift; done
shift
exec chroot "$root" "$@"
"""


class Debian:
    def __init__(self, folder):
        if not _PRISTINE.exists():
            new = _PRISTINE.with_suffix(".new")
            shutil.rmtree(new, ignore_errors=True)
            new.mkdir(parents=True)
            subprocess.run(["debootstrap", "--variant=minbase", _SUITE, new], check=True)
            new.rename(_PRISTINE)
        self.root = folder / "debian"
        subprocess.run(["cp", "--archive", _PRISTINE, self.root], check=True)
        # So that it reaches the registries wherever this machine does.
        for file in ("etc/hosts", "etc/resolv.conf"):
            shutil.copyfile(f"/{file}", self.root / file)
        shutil.copyfile(ssl.get_default_verify_paths().cafile, f"{self.root}{_TRUSTED}")
        self.shell("useradd --create-home player && apt-get -qq update")

    def enter(self, *shared):
        """What goes before a command. These folders of this machine are seen inside too."""
        return ("unshare", "--mount", "sh", "-c", _ENTER, "sh", self.root, *shared, "--")

    def shell(self, script):
        """As root, and with nothing of this machine's environment."""
        env = [_PATH, "HOME=/root", "DEBIAN_FRONTEND=noninteractive", "WHATGUI_INTERFACES=loopback"]
        env += [f"SSL_CERT_FILE={_TRUSTED}", f"PIP_CERT={_TRUSTED}"]
        command = [*self.enter(), "env", "-i", *env, "sh", "-ec", script]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    def as_player(self, folder):
        """What goes before a command of an ordinary user, who has the screen and this folder."""
        folder.mkdir(exist_ok=True)
        folder.chmod(0o777)
        user = ("/usr/bin/setpriv", "--reuid=player", "--regid=player", "--clear-groups")
        home = ("/usr/bin/env", _PATH, "HOME=/home/player", "LANG=C.UTF-8")
        return (*self.enter("/tmp/.X11-unix", folder), *user, *home)

    def close(self):
        shutil.rmtree(self.root)
