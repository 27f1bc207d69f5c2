"""What pyproject.toml cannot say: the data folders outside the package, and the compiled kernel."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError, CompileError

# A wheel carries these inside the package; tractor_desktop.resources looks in both places.
DATA_FOLDERS = {"tractor_desktop.assets": "assets", "tractor_desktop.translations": "translations"}

KERNEL = Path("tractor_desktop/ai/kernel")
KERNEL_SOURCES = ["**/*.pyx", "**/*.pxi", "**/*.pxd", "**/*.h"]
# Fusing a product with a sum would make the nets' numbers differ between processors.
C_FLAGS = ["-O3", "-g0", "-fno-wrapv", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math"]
DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "cdivision": True,
    "boundscheck": False,
    "wraparound": False,
    "auto_pickle": False,
    "autotestdict": False,
}
CHECKED_FLAGS = [
    *("-O1", "-g1", "-DTD_CHECKED", "-fno-sanitize-recover=all"),
    "-fsanitize=address,undefined,bounds-strict,float-cast-overflow",
    # This hides Python's own structs, whose last arrays overrun their declared size by design.
    "-DPy_LIMITED_API=0x030B0000",
]

# Zig holds a whole C compiler in a wheel. It is large, so it is fetched only where there is none.
ZIG = "ziglang~=0.17.1"
ZIG_PROCESSORS = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "aarch64", "arm64": "aarch64"}
ZIG_SYSTEMS = {"linux": "linux-gnu.2.28", "darwin": "macos.11.0", "win32": "windows-gnu"}


def has_compiler() -> bool:
    from distutils.ccompiler import new_compiler
    from distutils.sysconfig import customize_compiler

    # A Mac without Xcode's tools has a cc all the same, which opens a dialog.
    if sys.platform == "darwin" and subprocess.call(["/usr/bin/xcode-select", "--print-path"]):
        return False
    compiler = new_compiler()
    customize_compiler(compiler)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <stdlib.h>\nint main(void) { return EXIT_SUCCESS; }\n")
        try:
            compiler.link_executable(compiler.compile([str(source)], folder), "probe", folder)
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def zig_target() -> str | None:
    """Return what Zig is to compile for, or None to leave the kernel to the system's compiler."""
    choice = os.environ.get("TRACTOR_COMPILER")
    if choice == "system" or (choice != "zig" and has_compiler()):
        return None
    # Windows on Arm names the real processor even to a Python built for x64.
    machine = "amd64" if sysconfig.get_platform() == "win-amd64" else platform.machine()
    processor, system = ZIG_PROCESSORS.get(machine.lower()), ZIG_SYSTEMS.get(sys.platform)
    return processor and system and f"{processor}-{system}"


ZIG_TARGET = zig_target()


def compile_with_zig(ext: Extension, target: str, module: Path) -> None:
    headers = [*ext.include_dirs, sysconfig.get_path("include"), sysconfig.get_path("platinclude")]
    library = Path(
        sys.base_prefix, "libs", f"python{sysconfig.get_config_var('py_version_nodot')}.lib"
    )
    own_flags = {
        # Debian keeps one of Python's headers among the system's.
        "linux": ["-idirafter", "/usr/include"],
        "darwin": ["-undefined", "dynamic_lookup"],
        "win32": ["-DMS_WIN64=", str(library)],
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder, module.name)
        command = [
            *(sys.executable, "-m", "ziglang", "cc", "-target", target, "-shared", "-s"),
            *("-DNDEBUG", *C_FLAGS, *(f"-I{each}" for each in headers)),
            *(f"-D{name}={value}" for name, value in ext.define_macros),
            *(*ext.sources, *own_flags[sys.platform], "-o", str(built)),
        ]
        caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), folder)
        if subprocess.call(command, env=caches | os.environ):
            raise CompileError("Zig could not compile the kernel")
        module.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(built, module)


def source_digest() -> str:
    paths = sorted(path.as_posix() for pattern in KERNEL_SOURCES for path in KERNEL.glob(pattern))
    sources = "".join(Path(path).read_text(encoding="utf-8") for path in paths)
    return sha256(sources.encode()).hexdigest()[:16]


class BuildKernel(build_ext):
    """Translates the kernel only when it is built, and into the build folder."""

    user_options = [  # noqa: RUF012 (as setuptools declares it)
        *build_ext.user_options,
        ("checked", None, "check all bounds, under GCC's address and behaviour sanitizers"),
    ]
    boolean_options = [*build_ext.boolean_options, "checked"]  # noqa: RUF012
    checked = False

    def build_extension(self, ext: Extension) -> None:
        from Cython.Build import cythonize

        (translated,) = cythonize(  # type: ignore[no-untyped-call]
            [Extension(ext.name, ext.sources)],
            build_dir=self.build_temp,
            include_path=["."],
            compiler_directives=DIRECTIVES | {"boundscheck": bool(self.checked)},
            force=True,
        )
        ext.sources = translated.sources
        ext.include_dirs = [str(KERNEL)]
        ext.define_macros = [("TD_SOURCE_DIGEST", f"0x{source_digest()}ULL")]
        if ZIG_TARGET:
            compile_with_zig(ext, ZIG_TARGET, Path(self.get_ext_fullpath(ext.name)))
            return
        if self.compiler.compiler_type != "msvc":
            ext.extra_link_args = CHECKED_FLAGS if self.checked else []
            ext.extra_compile_args = C_FLAGS + ext.extra_link_args
        super().build_extension(ext)


setup(
    packages=[*find_packages(include=["tractor_desktop*"]), *DATA_FOLDERS],
    package_dir={"tractor_desktop": "tractor_desktop", **DATA_FOLDERS},
    include_package_data=False,
    package_data={
        "tractor_desktop.ai.kernel": [*KERNEL_SOURCES, "*.pyi"],
        "tractor_desktop.assets": ["**/*"],
        "tractor_desktop.translations": ["*.qm"],
    },
    setup_requires=[ZIG] if ZIG_TARGET else [],
    # Optional: if nothing can compile it the game installs, less its strongest players.
    ext_modules=[
        Extension("tractor_desktop.ai.kernel.native", [str(KERNEL / "native.pyx")], optional=True)
    ],
    cmdclass={"build_ext": BuildKernel},
)
