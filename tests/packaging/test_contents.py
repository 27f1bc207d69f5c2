import ast
import subprocess
import sys

import pytest
from recipes import contents
from recipes.debian_depends import depends
from recipes.project import ROOT

SITE = "/build/environment/lib/python3.11/site-packages/"
MAC_GUI = "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui"
MAC_QML = "PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml"


@pytest.mark.parametrize(
    "destination",
    [
        "tractor_desktop/translations/qt_eu.qm",
        r"tractor_desktop\assets\sounds\deal.wav",
        "PySide6/Qt/lib/libQt6Multimedia.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/Qt/plugins/imageformats/libqsvg.so",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/wayland-shell-integration/libxdg-shell.so",
        "PySide6/Qt/translations/qtbase_es.qm",
        "PySide6/QtOpenGLWidgets.abi3.so",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\Qt6Svg.dll",
        r"PySide6\MSVCP140.dll",
        "pyqtgraph/Qt/QtCore/__init__.pyi",
        MAC_GUI,
        "QtGui",
    ],
)
def test_what_the_game_uses_is_kept(destination):
    assert contents.is_wanted(destination, SITE + destination, ["en", "es"])


@pytest.mark.parametrize(
    "destination",
    [
        "PySide6/Qt/lib/libQt6Quick.so.6",
        "PySide6/Qt/lib/libQt6FFmpegStub-va.so.2",
        "PySide6/Qt/lib/libavcodec.so.63",
        "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        r"PySide6\Qt6Pdf.dll",
        r"PySide6\avcodec-63.dll",
        r"PySide6\opengl32sw.dll",
        "libQt6Quick.so.6",
        MAC_QML,
        "QtQml",
    ],
)
def test_the_rest_of_qt_is_left_out(destination):
    assert not contents.is_wanted(destination, SITE + destination, ["en", "es"])


@pytest.mark.parametrize("name", ["icuuc.dll", "icudt78.dll", "mscms.dll", "UCRTBASE.DLL"])
def test_wines_stand_ins_never_reach_a_package(name):
    assert not contents.is_wanted(name, rf"C:\windows\system32\{name}", ["en"])


def test_the_systems_libraries_are_left_out_but_not_its_python():
    def wanted(source):
        return contents.is_wanted(source.rpartition("/")[2], source, ["en"])

    assert not wanted("/lib/x86_64-linux-gnu/libstdc++.so.6")
    assert not wanted("/usr/lib64/libfontconfig.so.1")
    assert wanted("/lib/x86_64-linux-gnu/libpython3.11.so.1.0")
    assert wanted("/usr/lib/python3.11/lib-dynload/_sqlite3.cpython-311-x86_64-linux-gnu.so")


def test_the_kernel_is_frozen_without_its_sources_or_the_command_line():
    modules = contents.game_modules(ROOT / "tractor_desktop")
    assert {"tractor_desktop.ui.launch", "tractor_desktop.ai.roster"} <= set(modules)
    assert [name for name in modules if ".kernel." in name] == [
        "tractor_desktop.ai.kernel.native",
        "tractor_desktop.ai.kernel.nets.architecture",
        "tractor_desktop.ai.kernel.rules.rulebooks",
        "tractor_desktop.ai.kernel.rules.tables",
    ]
    assert not [name for name in modules if name.split(".")[1] in ("cli", "lab")]


def imports_of(module):
    path = ROOT.joinpath(*module.split(".")).with_suffix(".py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.fixture(scope="module")
def names():
    modules = contents.game_modules(ROOT / "tractor_desktop")
    sources = [module for module in modules if not module.endswith(contents.KERNEL_MODULE)]
    return {name for module in sources for name in imports_of(module)}


def test_the_game_imports_nothing_that_freezing_leaves_out(names):
    left_out = tuple(f"{module}." for module in contents.UNUSED_MODULES)
    assert [name for name in names if f"{name}.".startswith(left_out)] == []
    qt = {name.split(".")[1] for name in names if name.startswith("PySide6.Qt")}
    assert qt <= {f"Qt{name}" for name in contents.QT_MODULES}
    assert contents.without_notice(names) == []


def test_no_library_needs_what_freezing_leaves_out(names):
    libraries = {name.partition(".")[0] for name in names} & contents.NOTICES.keys()
    script = f"""
import sys
sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))
import {", ".join(libraries)}
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_code_is_in_packages_and_data_is_in_assets_as_a_wheel_needs():
    files = [path for path in (ROOT / "tractor_desktop").rglob("*") if path.is_file()]
    shipped = [path for path in files if not {"__pycache__", "kernel"} & set(path.parts)]
    assert [path for path in shipped if path.suffix != ".py" and path.name[0] != "."] == []
    assert [path for path in shipped if not path.with_name("__init__.py").exists()] == []


def test_a_library_without_a_licence_notice_is_named():
    assert contents.without_notice(["json.decoder", "numpy.fft", "psutil._common"]) == ["psutil"]


def test_the_deb_depends_on_what_is_linked_and_not_bundled():
    headers = """
      NEEDED               libQt6Core.so.6
      NEEDED               libX11.so.6
      NEEDED               libgssapi_krb5.so.2
      NEEDED               libgthread-2.0.so.0
      NEEDED               libxcb.so.1
      NEEDED               libm.so.6
      NEEDED               ld-linux-x86-64.so.2
        0x069691b4 0x00 09 GLIBC_2.34
        0x0d696914 0x00 08 GLIBC_2.4
        0x0297f879 0x00 07 GLIBCXX_3.4.29
    """
    assert depends(headers, {"libQt6Core.so.6"}) == (
        "libc6 (>= 2.34), libglib2.0-0, libgssapi-krb5-2, libx11-6, libxcb1"
    )
