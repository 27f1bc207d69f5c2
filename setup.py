"""What pyproject.toml cannot say: the data folders outside the package, and the compiled kernel."""

import re
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

# A wheel carries these inside the package; tractor_desktop.resources looks in both places.
DATA_FOLDERS = {"tractor_desktop.assets": "assets", "tractor_desktop.translations": "translations"}

KERNEL = Path("tractor_desktop/ai/kernel")
KERNEL_IMPORT = re.compile(
    r"^from tractor_desktop\.ai\.kernel\.([\w.]+) import (?:\([^)]*\)|.*)$", re.MULTILINE
)
IMPLIED_DECORATORS = {
    # No function that runs without the GIL raises, and checking each call would take the GIL.
    "@cython.nogil": "@cython.exceptval(check=False)",
    # A net's sums stay in registers only if the compiler has no choice.
    "@cython.inline": '@cython.callspec("TD_ALWAYS_INLINE")',
}
# Fusing a product with a sum would make the nets' numbers differ between processors.
C_FLAGS = ["-O3", "-g0", "-fno-wrapv", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math"]
DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "cdivision": True,
    "boundscheck": False,
    "wraparound": False,
    "auto_pickle": False,
}


def joined_source(module: str, joined: set[str]) -> str:
    """Return a kernel module's source after that of the kernel modules that it imports."""
    if module in joined:
        return ""
    joined.add(module)
    source = (KERNEL / f"{module.replace('.', '/')}.py").read_text(encoding="utf-8")
    imported = [joined_source(name, joined) for name in KERNEL_IMPORT.findall(source)]
    return "\n".join([*imported, KERNEL_IMPORT.sub("", source)])


class BuildKernel(build_ext):
    """Compiles the kernel as one C file in the build folder, so that its parts are inlined."""

    def build_extension(self, ext: Extension) -> None:
        from Cython.Build import cythonize

        source = Path(self.build_temp, "native.py")
        source.parent.mkdir(parents=True, exist_ok=True)
        text = joined_source("native", set())
        for decorator, implied in IMPLIED_DECORATORS.items():
            text = re.sub(rf"(?m)^( *){decorator}$", rf"\g<0>\n\1{implied}", text)
        source.write_text(text, encoding="utf-8")
        (translated,) = cythonize(  # type: ignore[no-untyped-call]
            [Extension(ext.name, [str(source)])],
            include_path=["."],
            compiler_directives=DIRECTIVES,
            force=True,
        )
        ext.sources = translated.sources
        ext.include_dirs = [str(KERNEL)]
        if self.compiler.compiler_type != "msvc":
            ext.extra_compile_args = C_FLAGS
        super().build_extension(ext)


setup(
    packages=[*find_packages(include=["tractor_desktop*"]), *DATA_FOLDERS],
    package_dir={"tractor_desktop": "tractor_desktop", **DATA_FOLDERS},
    include_package_data=False,
    package_data={
        "tractor_desktop.ai.kernel": ["*.h", "*.pxd"],
        "tractor_desktop.assets": ["**/*"],
        "tractor_desktop.translations": ["*.qm"],
    },
    # Optional: without a C compiler the game installs, less its strongest players.
    ext_modules=[
        Extension("tractor_desktop.ai.kernel.native", [str(KERNEL / "native.py")], optional=True)
    ],
    cmdclass={"build_ext": BuildKernel},
)
