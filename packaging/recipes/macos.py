"""An .app in a .dmg, for the kind of processor that builds it."""

from __future__ import annotations

import platform
import shutil
from pathlib import Path

from recipes.freezing import freeze_natively
from recipes.project import APP_ID, COMMAND, COPYRIGHT, LICENCES, TITLES, VERSION, Job, write
from recipes.shell import announce, emptied, require, require_system, run
from recipes.wheel import UV

APP = f"{TITLES['en']}.app"
BUNDLE_ID = APP_ID.replace("_", "-")
_OLDEST_MACOS = "14.0"
_PROCESSORS = {"arm64": "apple-silicon", "x86_64": "intel"}
# Apple names Chinese by its script, not by a country.
MAC_TITLES = {code.replace("zh_CN", "zh-Hans"): title for code, title in TITLES.items()}
_XCODE = "xcode-select --install"


def build(job: Job) -> list[Path]:
    require_system("darwin", "macOS")
    require({**UV, "cc": _XCODE, "codesign": _XCODE, "hdiutil": "part of macOS"})
    app = freeze_natively(job.work) / APP
    announce("Making the disk image")
    volume = emptied(job.work / "volume")
    app = app.rename(volume / APP)
    add_languages(app)
    # Apple silicon runs nothing without a signature. This one vouches for no developer.
    run("codesign", "--force", "--deep", "--sign", "-", app)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copytree(LICENCES, volume / "Licences")
    image = job.package(image_name())
    run(
        *("hdiutil", "create", "-volname", TITLES["en"], "-srcfolder", volume),
        *("-fs", "HFS+", "-format", "UDZO" if job.quick else "ULMO", image),
    )
    return [image]


def image_name() -> str:
    return f"{COMMAND}-{VERSION}-macos-{_PROCESSORS[platform.machine()]}.dmg"


def info_plist() -> dict[str, object]:
    return {
        "CFBundleName": TITLES["en"],
        "CFBundleDisplayName": TITLES["en"],
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(MAC_TITLES),
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSHasLocalizedDisplayName": True,
        "LSMinimumSystemVersion": _OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "NSRequiresAquaSystemAppearance": False,
    }


def add_languages(app: Path) -> None:
    """Name the app in each language, in the Finder and in the application menu."""
    for code, title in MAC_TITLES.items():
        write(
            app / "Contents" / "Resources" / f"{code}.lproj" / "InfoPlist.strings",
            f'"CFBundleName" = "{title}";\n"CFBundleDisplayName" = "{title}";\n',
        )
