"""The one PyInstaller spec, for all three systems. build.py runs it on the installed wheel."""

import sys
from pathlib import Path

import tractor_desktop
from tractor_desktop.ai.search.code_digest import HASHED_PACKAGES

sys.path.append(SPECPATH)

from recipes import contents, macos, signing, windows
from recipes.icons import draw_icons
from recipes.project import COMMAND, VERSION, write

package = Path(tractor_desktop.__file__).parent
icons = Path(DISTPATH).resolve().parent / "icons"
languages = [path.stem.partition("_")[2] for path in package.glob("translations/tractor_*.qm")]
modules = contents.game_modules(package)
draw_icons(package / "assets" / "icon.svg", icons)

# Not the package's own __main__.py, whose folder would be searched for top-level modules.
script = write(Path(workpath, f"{COMMAND}.py"), (package / "__main__.py").read_text("utf-8"))
found = Analysis(
    [str(script)],
    datas=[(str(package / name), f"{package.name}/{name}") for name in ("assets", "translations")],
    hiddenimports=[*modules, *(f"PySide6.Qt{name}" for name in contents.QT_MODULES)],
    excludes=list(contents.UNUSED_MODULES),
    # The judge's version is a hash of their sources.
    module_collection_mode={f"{package.name}.{name}": "pyz+py" for name in HASHED_PACKAGES},
)
frozen = {name for name, _, _ in found.pure}
# PyInstaller passes in silence over a module that it cannot compile.
if skipped := set(modules) - frozen - {f"{package.name}.{contents.KERNEL_MODULE}"}:
    sys.exit(f"these modules could not be frozen: {', '.join(sorted(skipped))}")
if unlicensed := contents.without_notice(frozen):
    sys.exit(f"assets/licences/ has no notice for {', '.join(unlicensed)}")
files = [
    (destination, source, kind)
    for destination, source, kind in [*found.binaries, *found.datas]
    if contents.is_wanted(destination, source, languages)
]

details = {}
if sys.platform == "win32":
    resource = write(Path(workpath, "version.txt"), windows.version_resource())
    details = {"icon": str(icons / "icon.ico"), "version": str(resource)}
if identity := signing.mac_identity():
    details = {"codesign_identity": identity, "entitlements_file": str(signing.ENTITLEMENTS)}
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=COMMAND,
    console=False,
    upx=False,
    **details,
)
folder = COLLECT(program, files, name=COMMAND, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.APP,
        icon=str(icons / "icon.icns"),
        bundle_identifier=macos.BUNDLE_ID,
        version=VERSION,
        info_plist=macos.info_plist(),
    )
