"""Works out the .deb's dependencies from the libraries that its files link to.

dpkg-shlibdeps would need each of them on the building machine, and would tie the package to
that machine's release.
"""

from __future__ import annotations

import re
from collections.abc import Collection

_PARTS_OF_LIBC = re.compile(r"(ld-linux.*|lib(c|dl|m|pthread|resolv|rt|util))\.so\.\d+")
_IRREGULAR = {
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}


def depends(headers: str, bundled: Collection[str]) -> str:
    """Return the Depends field, given ``objdump -p`` of every binary and the files' names."""
    needed = set(re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)) - set(bundled)
    packages = {_package_of(name) for name in needed if not _PARTS_OF_LIBC.fullmatch(name)}
    libc = max(int(minor) for minor in re.findall(r"\bGLIBC_2\.(\d+)", headers))
    return ", ".join([f"libc6 (>= 2.{libc})", *sorted(packages)])


def _package_of(library: str) -> str:
    """Follow Debian's rule: libX11.so.6 is in libx11-6, and libxcb.so.1 in libxcb1."""
    name, _, version = library.lower().replace("_", "-").partition(".so.")
    return _IRREGULAR.get(library, f"{name}{'-' if name[-1].isdigit() else ''}{version}")
