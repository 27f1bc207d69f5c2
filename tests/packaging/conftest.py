import sys
from pathlib import Path

# The scripts import their modules from beside themselves, since packaging/ is not a package.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
