import configparser
import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from checks.history import finished_rounds, give_person_the_lead, person_has_led
from checks.playing import check_contents
from PySide6.QtGui import QImage
from recipes import linux, macos, windows
from recipes.project import APP_ID, LICENCES, PACKAGING, ROOT, TEMPLATES, TITLES, VERSION, Job
from recipes.shell import PackagingError

from tractor_desktop import __version__
from tractor_desktop.engine.seats import Seat
from tractor_desktop.store.history import History

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="these recipes run on Linux")


def build_with_no_tools(system, tmp_path):
    # -S: a player's bare Python, with none of the project's libraries.
    command = [sys.executable, "-S", PACKAGING / "build.py", system, "--work", tmp_path]
    env = {**os.environ, "PATH": str(tmp_path)}
    return subprocess.run(command, env=env, capture_output=True, text=True)


@on_linux
@pytest.mark.parametrize(
    ("system", "words"),
    [
        ("linux", ["uv (", "dpkg-deb (", "xz (apt install xz-utils)"]),
        ("windows", ["wine (", "makensis (apt install nsis)", "micromamba (", "mingw32-gcc ("]),
        ("macos", ["only be done on macOS"]),
    ],
)
def test_a_build_names_all_that_it_lacks_on_one_line(system, words, tmp_path):
    done = build_with_no_tools(system, tmp_path)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert [word for word in words if word not in line] == []


def test_an_oversized_package_fails_the_build(tmp_path):
    job = Job(tmp_path, tmp_path, None, quick=False)
    package = job.package("game.deb")
    package.write_bytes(bytes(1_100_000))
    with pytest.raises(PackagingError, match=r"game\.deb is 1\.1 MB; the limit is 1 MB"):
        job.hold_to_limit(package, 1)


def test_the_menu_entry_and_the_appstream_data_agree(tmp_path):
    linux.add_desktop_files(tmp_path, "https://example.org/?a&b")
    component = ElementTree.parse(tmp_path / "metainfo" / f"{APP_ID}.metainfo.xml")
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "applications" / component.findtext("launchable"), encoding="utf-8")
    assert entry["Desktop Entry"]["Exec"].split()[0] == component.findtext("provides/binary")
    for code in TITLES.keys() - {"en"}:
        assert entry["Desktop Entry"][f"Name[{code}]"] == TITLES[code]
    assert [name.text for name in component.findall("name")] == list(TITLES.values())
    assert component.find("releases/release").get("version") == VERSION == __version__
    assert component.findtext("url") == "https://example.org/?a&b"


@pytest.mark.parametrize(
    ("validator", "folder"),
    [
        (["desktop-file-validate"], "applications"),
        (["appstreamcli", "validate", "--no-net"], "metainfo"),
    ],
)
def test_the_desktop_files_are_valid(validator, folder, tmp_path):
    if not shutil.which(validator[0]):
        pytest.skip(f"{validator[0]} is not installed")
    linux.add_desktop_files(tmp_path, "https://example.org")
    done = subprocess.run([*validator, *(tmp_path / folder).iterdir()], capture_output=True)
    assert done.returncode == 0, done.stdout


def test_the_installer_says_everything_in_each_language():
    script = (TEMPLATES / "installer.nsi").read_text(encoding="utf-8")
    used = set(re.findall(r"\$\((\w+)\)", script))
    languages = re.findall(r"MUI_LANGUAGE (\w+)", script)
    assert len(languages) == len(TITLES)
    for language in map(str.upper, languages):
        assert set(re.findall(rf"LangString (\w+) \${{LANG_{language}}}", script)) == used


@pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed")
def test_the_installer_compiles_without_a_warning(qapp, tmp_path):
    picture = QImage(16, 16, QImage.Format.Format_RGB32)
    picture.fill(0)
    assert picture.save(str(tmp_path / "icon.ico"))
    assert picture.save(str(tmp_path / "panel.bmp"))
    job = Job(tmp_path, tmp_path / "dist", "https://example.org", quick=True)
    installer = job.package(windows.INSTALLER)
    windows.make_installer(LICENCES, tmp_path, installer, "x86-unicode", job)
    assert b'requestedExecutionLevel level="asInvoker"' in installer.read_bytes()


def test_the_mac_app_is_named_in_each_language_that_it_declares(tmp_path):
    macos.add_languages(tmp_path)
    for code, title in zip(
        macos.info_plist()["CFBundleLocalizations"], TITLES.values(), strict=True
    ):
        strings = tmp_path / "Contents" / "Resources" / f"{code}.lproj" / "InfoPlist.strings"
        assert f'"CFBundleName" = "{title}";' in strings.read_text("utf-8")


def test_the_check_misses_neither_a_sound_nor_the_kernel(tmp_path):
    package = tmp_path / "tractor_desktop"
    for folder in ("assets", "translations"):
        shutil.copytree(ROOT / folder, package / folder)
    with pytest.raises(PackagingError, match="kernel"):
        check_contents(package)
    (package / "assets" / "sounds" / "deal.wav").unlink()
    with pytest.raises(PackagingError, match=r"deal\.wav is not in the package"):
        check_contents(package)


def test_the_drag_check_starts_from_the_persons_lead(tmp_path):
    give_person_the_lead(tmp_path)
    assert not person_has_led(tmp_path)
    history = History.open(tmp_path)
    log = history.resume_latest(autoplayed=False)
    log.apply(log.match.round.decision(Seat.SOUTH, log.match.round.view(Seat.SOUTH).hand[:1]))
    history.close()
    assert person_has_led(tmp_path)
    assert finished_rounds(tmp_path) == []
