"""An .app in a .dmg, for the kind of processor that builds it."""

from __future__ import annotations

import platform
import shutil
import time
from pathlib import Path

from recipes import signing
from recipes.freezing import freeze_natively
from recipes.project import (
    APP_ID,
    COMMAND,
    COPYRIGHT,
    LICENCES,
    RECORD_KINDS,
    RECORD_MEDIA_TYPE,
    RECORD_SUFFIX,
    TITLES,
    VERSION,
    Job,
    write,
)
from recipes.shell import PackagingError, Word, announce, emptied, require, require_system, run
from recipes.wheel import UV

APP = f"{TITLES['en']}.app"
BUNDLE_ID = APP_ID.replace("_", "-")
_OLDEST_MACOS = "14.4"
_RECORD_TYPE = f"{BUNDLE_ID}.record"
_PAUSES = (2, 5, 15, 30, 60)
_PROCESSORS = {"arm64": "apple-silicon", "x86_64": "intel"}
# Apple names Chinese by its script, not by a country.
MAC_CODES = {code: code.replace("zh_CN", "zh-Hans") for code in TITLES}
_XCODE = "xcode-select --install"


def build(job: Job) -> list[Path]:
    require_system("darwin", "macOS")
    require({**UV, "cc": _XCODE, "codesign": _XCODE, "hdiutil": "part of macOS"})
    app = freeze_natively(job.work) / APP
    announce("Making the disk image")
    volume = emptied(job.work / "volume")
    app = app.rename(volume / APP)
    add_languages(app)
    signing.seal_app(app)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copytree(LICENCES, volume / "Licences")
    image = job.package(image_name())
    hdiutil(
        *("create", "-ov", "-volname", TITLES["en"], "-srcfolder", volume),
        *("-fs", "HFS+", "-format", "UDZO" if job.quick else "ULMO", image),
    )
    signing.sign_and_notarise(image)
    return [image]


def hdiutil(*words: Word) -> str:
    """Try several times: a virus scanner or Spotlight often keeps a new volume busy."""
    for seconds in _PAUSES:
        try:
            return run("hdiutil", *words)
        except PackagingError as error:
            announce(f"Trying again in {seconds} s, as {error}")
            time.sleep(seconds)
    return run("hdiutil", *words)


def image_name() -> str:
    return f"{COMMAND}-{VERSION}-macos-{_PROCESSORS[platform.machine()]}.dmg"


def info_plist() -> dict[str, object]:
    return {
        "CFBundleName": TITLES["en"],
        "CFBundleDisplayName": TITLES["en"],
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(MAC_CODES.values()),
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": RECORD_KINDS["en"],
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_RECORD_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _RECORD_TYPE,
                "UTTypeDescription": RECORD_KINDS["en"],
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [RECORD_SUFFIX.removeprefix(".")],
                    "public.mime-type": [RECORD_MEDIA_TYPE],
                },
            }
        ],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSHasLocalizedDisplayName": True,
        "LSMinimumSystemVersion": _OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "NSRequiresAquaSystemAppearance": False,
    }


def add_languages(app: Path) -> None:
    """Name the app and its files in each language, in the Finder and in the application menu."""
    for code, title in TITLES.items():
        names = {"CFBundleName": title, "CFBundleDisplayName": title}
        names[RECORD_KINDS["en"]] = RECORD_KINDS[code]
        write(
            app / "Contents" / "Resources" / f"{MAC_CODES[code]}.lproj" / "InfoPlist.strings",
            "".join(f'"{key}" = "{name}";\n' for key, name in names.items()),
        )
