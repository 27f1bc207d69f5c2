"""What pyproject.toml cannot say: the data folders outside the package, and the compiled kernel."""

from hashlib import sha256
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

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
]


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
    # Optional: without a C compiler the game installs, less its strongest players.
    ext_modules=[
        Extension("tractor_desktop.ai.kernel.native", [str(KERNEL / "native.pyx")], optional=True)
    ],
    cmdclass={"build_ext": BuildKernel},
)
