import os
import subprocess
import sys

import pytest

from tests.support.histories import record_of_match
from tractor_desktop.store.record_writer import save_record


@pytest.mark.parametrize(
    ("encoding", "printed"),
    [("utf-8", "Iñaki 小明"), ("gbk", r"I\xf1aki 小明"), ("cp1252", r"Iñaki \u5c0f\u660e")],
)
def test_what_the_console_cannot_encode_is_printed_as_an_escape(tmp_path, encoding, printed):
    save_record(record_of_match(rounds=0), tmp_path / "Iñaki 小明.tractor")
    main = "import sys; from tractor_desktop.cli.main import main; sys.exit(main())"
    run = subprocess.run(
        [sys.executable, "-c", main, "verify", "Iñaki 小明.tractor"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
        encoding=encoding,
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.startswith(f"{printed}.tractor: ok")
