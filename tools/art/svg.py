"""The deck's colours, and the few SVG elements that it is drawn with.

Qt renders neither clip paths nor much CSS, so everything is a plain path.
"""

from __future__ import annotations

import math

WIDTH, HEIGHT = 250, 350
CORNER = 18

SUIT = "currentColor"
"""The card's own colour, set once on the root element so that the game can change it."""
PAPER = "#fffdf7"
EDGE = "#a39d8c"
INK = "#1b2030"
RED = "#c8202f"
WINE = "#7d1f2f"
GOLD = "#efbf4d"
BRASS = "#c48f2a"
CREAM = "#f9efd6"
BLUE = "#2f5f9e"
NIGHT = "#232c4b"
TEAL = "#1f7f78"
LEAF = "#4d9455"
STEEL = "#cfd8e0"
NONE = "none"
OUTLINE = 2.0


def fill(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def shape(path: str, colour: str, edge: str = INK, width: float = OUTLINE) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{edge}" stroke-width="{width:g}"/>'


def line(path: str, colour: str = INK, width: float = OUTLINE) -> str:
    return shape(path, NONE, colour, width)


def rod(path: str, colour: str, width: float) -> str:
    """Draw a thick line with an outline."""
    return line(path, INK, width + 2 * OUTLINE) + line(path, colour, width)


def dot(x: float, y: float, radius: float, colour: str, edge: str = NONE) -> str:
    outline = "" if edge == NONE else f' stroke="{edge}" stroke-width="1.7"'
    return f'<circle cx="{x:.4g}" cy="{y:.4g}" r="{radius:g}" fill="{colour}"{outline}/>'


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """Return the path of a rounded rectangle."""
    across, down, arc = width - 2 * radius, height - 2 * radius, f"a{radius:g} {radius:g} 0 0 1"
    return (
        f"M{x + radius:g} {y:g}h{across:g}{arc} {radius:g} {radius:g}v{down:g}"
        f"{arc} {-radius:g} {radius:g}h{-across:g}{arc} {-radius:g} {-radius:g}v{-down:g}"
        f"{arc} {radius:g} {-radius:g}z"
    )


def star(points: int, outer: float, inner: float) -> str:
    """Return the path of a star about the origin, with one point straight up."""
    corners = (
        (inner if step % 2 else outer, math.pi * step / points) for step in range(2 * points)
    )
    return "M" + "L".join(f"{r * math.sin(a):.1f} {-r * math.cos(a):.1f}" for r, a in corners) + "Z"


def group(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({x:.4g} {y:.4g})"
    transform += f" rotate({turn:g})" if turn else ""
    transform += f" scale({scale:.3g})" if scale != 1 else ""
    return group(transform, *parts)


def mirrored(*parts: str) -> str:
    """Draw the parts and their reflection in x = 0."""
    return "".join(parts) + group("scale(-1 1)", *parts)


def around(count: int, *parts: str) -> str:
    """Repeat the parts evenly about the origin."""
    return "".join(group(f"rotate({360 * step / count:g})", *parts) for step in range(count))


def both_ways(name: str, *parts: str) -> str:
    """Draw the parts, and again for someone across the table."""
    turned = group(f"rotate(180 {WIDTH / 2:g} {HEIGHT / 2:g})", f'<use href="#{name}"/>')
    return f'<g id="{name}">{"".join(parts)}</g>{turned}'


def document(*parts: str, colour: str = INK, view: str = f"0 0 {WIDTH} {HEIGHT}") -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">\n'
        f'<g color="{colour}" stroke-linecap="round" stroke-linejoin="round">\n'
        + "\n".join(parts)
        + "\n</g>\n</svg>\n"
    )


def blank_card() -> str:
    return shape(box(1.25, 1.25, WIDTH - 2.5, HEIGHT - 2.5, CORNER - 1.25), PAPER, EDGE, 2.5)
