"""Signs and notarises, if the environment names the means. Otherwise packages are unsigned."""

from __future__ import annotations

import json
import os
import struct
from pathlib import Path

from recipes.project import TEMPLATES
from recipes.shell import PackagingError, announce, run

ENTITLEMENTS = TEMPLATES / "entitlements.plist"
_NOTARY_OPTIONS = {
    "--apple-id": "APPLE_ID",
    "--team-id": "APPLE_TEAM_ID",
    "--password": "APPLE_APP_PASSWORD",
}


def windows_command() -> str | None:
    """Return the command that signs the file named after it. No word of it has a space."""
    return os.environ.get("WINDOWS_SIGN_COMMAND") or None


def sign_windows_folder(folder: Path) -> None:
    """Smart App Control judges every library too. Python's and Qt's keep their own signatures."""
    if command := windows_command():
        announce("Signing the program and its libraries")
        for path in sorted(folder.rglob("*")):
            if path.suffix.lower() in (".exe", ".dll", ".pyd") and not has_authenticode(path):
                run(*command.split(), path)


def has_authenticode(program: Path) -> bool:
    image = program.read_bytes()
    optional_header = struct.unpack_from("<I", image, 0x3C)[0] + 24
    is_64_bit = struct.unpack_from("<H", image, optional_header)[0] == 0x20B
    _, size = struct.unpack_from("<II", image, optional_header + (144 if is_64_bit else 128))
    return bool(size)


def mac_identity() -> str | None:
    return os.environ.get("MACOS_SIGN_IDENTITY") or None


def seal_app(app: Path) -> None:
    """Sign the bundle again after adding to it. PyInstaller has signed the code inside."""
    if identity := mac_identity():
        hardened = ("--options", "runtime", "--timestamp", "--entitlements", ENTITLEMENTS)
        run("codesign", "--force", *hardened, "--sign", identity, app)
    else:
        # Apple silicon runs nothing without a signature. This one vouches for no developer.
        run("codesign", "--force", "--deep", "--sign", "-", app)


def sign_and_notarise(image: Path) -> None:
    if not (identity := mac_identity()):
        return
    run("codesign", "--timestamp", "--sign", identity, image)
    if not any(map(os.environ.get, _NOTARY_OPTIONS.values())):
        return
    if unset := [name for name in _NOTARY_OPTIONS.values() if not os.environ.get(name)]:
        raise PackagingError(f"notarising also needs {', '.join(unset)}")
    announce("Waiting for Apple's notary")
    account = [f"{option}={os.environ[name]}" for option, name in _NOTARY_OPTIONS.items()]
    waiting = ("--wait", "--timeout", "45m", "--output-format", "json")
    # It exits 0 on a refusal too.
    verdict = json.loads(run("xcrun", "notarytool", "submit", image, *account, *waiting))
    if verdict["status"] != "Accepted":
        reasons = run("xcrun", "notarytool", "log", verdict["id"], *account)
        raise PackagingError(f"Apple's notary answered {verdict['status']}:\n{reasons}")
    run("xcrun", "stapler", "staple", image)
