"""A .deb, and the same frozen folder as a portable .tar.xz."""

from __future__ import annotations

import gzip
import hashlib
import os
import platform
import shutil
from collections.abc import Iterator
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from xml.sax.saxutils import escape

from recipes.debian_depends import depends
from recipes.freezing import freeze_natively
from recipes.project import (
    APP_ID,
    AUTHORS,
    COMMAND,
    LICENCES,
    RECORD_KINDS,
    RECORD_MEDIA_TYPE,
    RECORD_SUFFIX,
    ROOT,
    TEMPLATES,
    VERSION,
    Job,
    filled,
    write,
)
from recipes.shell import announce, emptied, require, require_system, run
from recipes.wheel import UV

_TOOLS = {
    **UV,
    "cc": "apt install gcc",
    "strip": "apt install binutils",
    "objdump": "apt install binutils",
    "dpkg-deb": "apt install dpkg",
    "tar": "apt install tar",
    "xz": "apt install xz-utils",
}
_LIMIT_MB = 60
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
# Debian's format demands an address. The project has none, and .invalid is reserved to say so.
_MAINTAINER = f"{AUTHORS} <no-address@{COMMAND}.invalid>"


def build(job: Job) -> list[Path]:
    require_system("linux", "Linux")
    require(_TOOLS)
    os.umask(0o022)
    app = freeze_natively(job.work) / COMMAND
    _tidy(app)
    packages = [_deb(app, job), _archive(app, job)]
    for package in packages:
        job.hold_to_limit(package, _LIMIT_MB)
    return packages


def deb_name() -> str:
    return f"{COMMAND}_{VERSION}_{_architecture()}.deb"


def archive_name() -> str:
    return f"{COMMAND}-{VERSION}-linux-{platform.machine()}.tar.xz"


def add_desktop_files(share: Path, homepage: str | None) -> None:
    _add_entry_and_file_type(share)
    url = f'<url type="homepage">{escape(homepage)}</url>' if homepage else ""
    date = datetime.now(UTC).date()
    details = filled(
        "metainfo.xml", id=APP_ID, version=VERSION, date=date, url=url, type=RECORD_MEDIA_TYPE
    )
    write(share / "metainfo" / f"{APP_ID}.metainfo.xml", details)


def add_menu_script(app: Path, icons: Path) -> None:
    """Give the portable folder its ``menu-entry`` script, and the files that it installs."""
    _add_entry_and_file_type(app / "share")
    _add_icons(app / "share" / "icons" / "hicolor", icons)
    shutil.copyfile(TEMPLATES / "menu-entry", app / "menu-entry").chmod(0o755)


def _add_entry_and_file_type(share: Path) -> None:
    entry = f"{COMMAND}.desktop"
    write(share / "applications" / entry, filled(entry, type=RECORD_MEDIA_TYPE))
    comments = "\n    ".join(
        f'<comment xml:lang="{code}">{kind}</comment>'.replace(' xml:lang="en"', "")
        for code, kind in RECORD_KINDS.items()
    )
    file_type = filled("mime.xml", type=RECORD_MEDIA_TYPE, suffix=RECORD_SUFFIX, comments=comments)
    write(share / "mime" / "packages" / f"{COMMAND}.xml", file_type)


def _tidy(app: Path) -> None:
    """Strip Python and the kernel. Qt comes stripped, and stripping breaks numpy's libraries."""
    patterns = ("libpython*", "lib-dynload/*.so", "kernel/*.so", "msgspec/*.so")
    run("strip", "--strip-unneeded", *(path for each in patterns for path in app.rglob(each)))
    for path in _files(app):
        path.chmod(0o755 if path == app / COMMAND else 0o644)


def _deb(app: Path, job: Job) -> Path:
    announce("Making the .deb")
    root = emptied(job.work / "deb")
    share = root / "usr" / "share"
    shutil.copytree(app, root / "usr" / "lib" / COMMAND, symlinks=True)
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    add_desktop_files(share, job.homepage)
    _add_icons(share / "icons" / "hicolor", job.work / "icons")
    _add_documents(share)
    control = filled(
        "control",
        version=VERSION,
        architecture=_architecture(),
        maintainer=_MAINTAINER,
        kilobytes=sum(path.stat().st_size // 1024 + 1 for path in _files(root)),
        depends=_dependencies(app),
        homepage=f"Homepage: {job.homepage}\n" if job.homepage else "",
    )
    sums = "".join(
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"
        for path in _files(root)
    )
    write(root / "DEBIAN" / "control", control)
    write(root / "DEBIAN" / "md5sums", sums)
    deb = job.package(deb_name())
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{_effort(job)}", "--build", root, deb)
    return deb


def _archive(app: Path, job: Job) -> Path:
    announce("Making the .tar.xz")
    shutil.copytree(LICENCES, app / "licences")
    add_menu_script(app, job.work / "icons")
    archive = job.package(archive_name())
    run(
        *("tar", "--create", "--xz", "--sort=name", "--owner=0", "--group=0", "--numeric-owner"),
        *("--file", archive, "--directory", app.parent, app.name),
        env={"XZ_OPT": f"-{_effort(job)}"},
    )
    return archive


def _dependencies(app: Path) -> str:
    libraries = [path for path in _files(app) if ".so" in path.suffixes]
    headers = run("objdump", "-p", app / COMMAND, *libraries, env={"LC_ALL": "C"})
    return depends(headers, {path.name for path in libraries})


def _add_icons(theme: Path, icons: Path) -> None:
    sources = {f"{size}x{size}": icons / f"{size}.png" for size in ICON_SIZES}
    for size, source in {**sources, "scalable": ROOT / "assets" / "icon.svg"}.items():
        (theme / size / "apps").mkdir(parents=True)
        shutil.copyfile(source, theme / size / "apps" / f"{COMMAND}{source.suffix}")


def _add_documents(share: Path) -> None:
    documents = share / "doc" / COMMAND
    notices = (path.read_text(encoding="utf-8") for path in sorted(LICENCES.glob("*.txt")))
    write(documents / "copyright", f"\n{'=' * 78}\n".join(notices))
    write(share / "lintian" / "overrides" / COMMAND, (TEMPLATES / "lintian-overrides").read_text())
    changes = (
        f"{COMMAND} ({VERSION}) stable; urgency=medium\n\n  * Version {VERSION}.\n\n"
        f" -- {_MAINTAINER}  {format_datetime(datetime.now(UTC))}\n"
    )
    manual = filled(f"{COMMAND}.6", version=VERSION, date=datetime.now(UTC).date())
    for path, text in {
        documents / "changelog.gz": changes,
        share / "man" / "man6" / f"{COMMAND}.6.gz": manual,
    }.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(text.encode(), mtime=0))


def _files(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())


def _architecture() -> str:
    return run("dpkg", "--print-architecture").strip()


def _effort(job: Job) -> int:
    return 0 if job.quick else 6
