"""How far apart two colours look, with ordinary sight and with each kind of colour blindness."""

from itertools import combinations

import numpy as np

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "ordinary": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def _linear(colour):
    channels = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)


def contrast(first, second):
    """The ratio of the Web Content Accessibility Guidelines."""
    darker, lighter = sorted(_TO_XYZ[1] @ _linear(colour) for colour in (first, second))
    return (lighter + 0.05) / (darker + 0.05)


def cielab(colour, sight):
    shares = _TO_XYZ @ np.clip(SIGHTS[sight] @ _linear(colour), 0, 1) / _TO_XYZ.sum(axis=1)
    x, y, z = np.where(shares > 0.008856, np.cbrt(shares), 7.787 * shares + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def least_difference(colours, sight):
    """The CIE 1976 distance between the two that look most alike. About 2 is just noticeable."""
    seen = [cielab(colour, sight) for colour in colours]
    return min(np.linalg.norm(first - second) for first, second in combinations(seen, 2))
