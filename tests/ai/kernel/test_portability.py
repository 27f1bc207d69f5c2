"""A seed repeats a match on any processor only if every version of the sums agrees."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tractor_desktop.ai import kernel

COMPILER = shutil.which("gcc") or shutil.which("clang")


def printed_sums(program, *definitions):
    source, headers = Path(__file__).with_name("print_sums.c"), Path(kernel.__file__).parent
    flags = ["-O2", "-ffp-contract=off", f"-I{headers}", *definitions]
    subprocess.run([COMPILER, *flags, source, "-o", program], check=True)
    return subprocess.check_output([program], text=True).splitlines()


@pytest.mark.skipif(not COMPILER, reason="needs GCC or Clang")
def test_vector_instructions_give_the_same_numbers_as_plain_c(tmp_path):
    fast = printed_sums(tmp_path / "fast.exe")
    plain = printed_sums(tmp_path / "plain.exe", "-DTD_PLAIN_C")
    assert len(plain) == 5
    assert fast == plain
