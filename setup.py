"""What pyproject.toml cannot say: the data folders that lie outside the package."""

from setuptools import find_packages, setup

# A wheel carries these inside the package; tractor_desktop.resources looks in both places.
DATA_FOLDERS = {"tractor_desktop.assets": "assets", "tractor_desktop.translations": "translations"}

setup(
    packages=[*find_packages(include=["tractor_desktop*"]), *DATA_FOLDERS],
    package_dir={"tractor_desktop": "tractor_desktop", **DATA_FOLDERS},
    package_data={"tractor_desktop.assets": ["**/*"], "tractor_desktop.translations": ["*.qm"]},
)
