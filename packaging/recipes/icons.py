"""Draws the icon in each system's format. This runs inside the freezing environment."""

from __future__ import annotations

from pathlib import Path

from PIL import Image  # type: ignore[import-not-found, unused-ignore]
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)
_LARGEST_IN_ICO = 256
# The installer's side panel is 164 by 314 at 96 dpi; twice that stays sharp on dense screens.
_PANEL = (328, 628)
_PANEL_ICON = 256
_FELT = "#104433"


def draw_icons(drawing: Path, folder: Path) -> None:
    """Write SIZE.png, icon.ico, icon.icns and the installer's panel.bmp."""
    folder.mkdir(parents=True, exist_ok=True)
    images = {size: _render(drawing, size, folder / f"{size}.png") for size in _SIZES}
    images[_LARGEST_IN_ICO].save(
        folder / "icon.ico",
        sizes=[(size, size) for size in _SIZES if size <= _LARGEST_IN_ICO],
        append_images=list(images.values()),
    )
    images[max(_SIZES)].save(folder / "icon.icns", append_images=list(images.values()))
    panel, icon = Image.new("RGB", _PANEL, _FELT), images[_PANEL_ICON]
    margin = (panel.width - icon.width) // 2
    panel.paste(icon, (margin, 2 * margin), icon)
    panel.save(folder / "panel.bmp")


def _render(drawing: Path, size: int, path: Path) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    image.save(str(path))
    with Image.open(path) as saved:
        return saved.convert("RGBA")
