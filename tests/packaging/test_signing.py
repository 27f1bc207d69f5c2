"""Apple's tools are played by a list of answers: this holds the order of the steps, no more."""

import json
import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage
from recipes import macos, signing, windows
from recipes.project import Job, write
from recipes.shell import PackagingError

ACCOUNT = {"APPLE_ID": "id", "APPLE_TEAM_ID": "team", "APPLE_APP_PASSWORD": "secret"}


@pytest.fixture
def sign(monkeypatch, tmp_path):
    def with_variables(status="Accepted", **variables):
        steps = []

        def run(*words):
            steps.append(words[2] if words[0] == "xcrun" else words[0])
            return json.dumps({"id": "1", "status": status}) if "submit" in words else "the log"

        monkeypatch.setattr(signing, "run", run)
        for name in ("MACOS_SIGN_IDENTITY", *ACCOUNT):
            monkeypatch.setenv(name, variables.get(name, ""))
        signing.sign_and_notarise(tmp_path / "game.dmg")
        return steps

    return with_variables


def test_an_image_is_signed_and_notarised_as_far_as_the_secrets_go(sign):
    assert sign() == sign(**ACCOUNT) == []
    assert sign(MACOS_SIGN_IDENTITY="A1") == ["codesign"]
    assert sign(MACOS_SIGN_IDENTITY="A1", **ACCOUNT) == ["codesign", "submit", "staple"]


def test_a_refusal_or_half_an_account_fails_the_build(sign):
    with pytest.raises(PackagingError, match="Invalid:\nthe log"):
        sign("Invalid", MACOS_SIGN_IDENTITY="A1", **ACCOUNT)
    with pytest.raises(PackagingError, match="needs APPLE_TEAM_ID, APPLE_APP_PASSWORD"):
        sign(MACOS_SIGN_IDENTITY="A1", APPLE_ID="id")


def test_a_busy_disk_image_is_tried_again_but_not_for_ever(monkeypatch):
    failures = [PackagingError("Resource busy")] * 8

    def run(*words):
        if failures:
            raise failures.pop()
        return "created"

    monkeypatch.setattr(macos, "run", run)
    monkeypatch.setattr(macos, "_PAUSES", [0] * 5)
    with pytest.raises(PackagingError, match="busy"):
        macos.hdiutil("create")
    assert macos.hdiutil("create") == "created"


@pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ["makensis", "osslsigncode", "openssl"])),
    reason="needs NSIS and osslsigncode on Linux",
)
def test_the_program_the_uninstaller_and_the_installer_are_signed(qapp, monkeypatch, tmp_path):
    key = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out certificate"
    subprocess.run(key.split(), cwd=tmp_path, check=True, capture_output=True)
    signer = f"""cd {tmp_path} && echo "$1" >> signed &&
        osslsigncode sign -certs certificate -key key -in "$1" -out out && mv out "$1" """
    picture = QImage(16, 16, QImage.Format.Format_RGB32)
    picture.fill(0)
    assert all(picture.save(str(tmp_path / name)) for name in ("icon.ico", "panel.bmp"))
    job = Job(tmp_path, tmp_path / "the app", None, quick=True)
    program, installer = job.package("game.exe"), tmp_path / "the setup.exe"
    monkeypatch.setenv("WINDOWS_SIGN_COMMAND", "")
    windows.make_installer(signing.TEMPLATES, tmp_path, program, "amd64-unicode", job)
    assert not signing.has_authenticode(program)

    monkeypatch.setenv("WINDOWS_SIGN_COMMAND", f"sh {write(tmp_path / 'sign', signer)}")
    for _ in range(2):
        signing.sign_windows_folder(job.dist)
    windows.make_installer(job.dist, tmp_path, installer, "x86-unicode", job)
    assert signing.has_authenticode(program)
    assert signing.has_authenticode(installer)
    assert len((tmp_path / "signed").read_text().splitlines()) == 3
