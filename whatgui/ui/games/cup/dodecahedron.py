"""The die as a solid: its faces, and how they look from a chair. Right is x, up y, near z."""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

Vector = tuple[float, float, float]
Point = tuple[float, float]

_PHI = (1 + math.sqrt(5)) / 2
_EYE = 6.0
_LAMP = (-0.42, 0.62, 0.66)
# The rolled face leans back and aside, so that it reads clearly and the solid still looks solid.
_LEAN, _TURN = -0.2, 0.1
_NUMERAL = 0.41


class DieFace(NamedTuple):
    number: int
    centre: Vector
    corners: tuple[Vector, ...]
    """In order round the face, from the one that the numeral's top points at."""


class Facet(NamedTuple):
    """A face as seen, with y downward, on a die of radius about 1."""

    number: int
    outline: tuple[Point, ...]
    square: tuple[Point, ...]
    """Where the numeral goes, clockwise from its top left."""
    light: float


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _plus(a: Vector, b: Vector, times: float) -> Vector:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


def _unit(a: Vector) -> Vector:
    return _plus((0, 0, 0), a, 1 / math.sqrt(dot(a, a)))


def _cycled(y: float, z: float) -> list[Vector]:
    return [(0, y, z), (y, z, 0), (z, 0, y)]


def _axes(centre: Vector, top: Vector) -> tuple[Vector, Vector, Vector]:
    out, up = _unit(centre), _unit(_plus(top, centre, -1))
    return _cross(up, out), up, out


def _face(number: int, normal: Vector, vertices: list[Vector]) -> DieFace:
    five = sorted(vertices, key=lambda vertex: -round(dot(vertex, normal), 6))[:5]
    centre = _plus((0, 0, 0), normal, dot(five[0], normal))
    right, up, _ = _axes(centre, five[0])
    five.sort(key=lambda each: (math.atan2(dot(each, right), dot(each, up)) + 0.1) % math.tau)
    return DieFace(number, centre, tuple(five))


@cache
def faces() -> dict[int, DieFace]:
    cube = [(x, y, z) for x, y, z in product((1.0, -1.0), repeat=3)]
    roofs = [v for a, b in product((1, -1), repeat=2) for v in _cycled(a / _PHI, b * _PHI)]
    vertices = [_unit(vertex) for vertex in (*cube, *roofs)]
    normals = [_unit(normal) for side in (1, -1) for normal in _cycled(_PHI, side)]
    made = {}
    for number, normal in zip((1, 11, 3, 9, 5, 7), normals, strict=True):
        made[number] = _face(number, normal, vertices)
        made[13 - number] = _face(13 - number, _plus((0, 0, 0), normal, -1), vertices)
    return made


@cache
def facets(number: int) -> tuple[Facet, ...]:
    """The visible faces of a die that shows `number`."""
    shown = faces()[number]
    axes = _axes(shown.centre, shown.corners[0])
    cos, sin = math.cos(_TURN), math.sin(_TURN)
    cos_lean, sin_lean = math.cos(_LEAN), math.sin(_LEAN)

    def transform_at(vector: Vector) -> Vector:
        x, y, z = (dot(vector, axis) for axis in axes)
        y, z = y * cos_lean - z * sin_lean, y * sin_lean + z * cos_lean
        return x * cos + z * sin, y, z * cos - x * sin

    seen = []
    for face in faces().values():
        centre = transform_at(face.centre)
        if dot(centre, _plus((0, 0, _EYE), centre, -1)) <= 0:
            continue
        corners = [transform_at(corner) for corner in face.corners]
        right, up, out = _axes(centre, corners[0])
        square = (
            _plus(_plus(centre, right, x * _NUMERAL), up, y * _NUMERAL)
            for x, y in ((-1, 1), (1, 1), (1, -1), (-1, -1))
        )
        outline = tuple(map(_projected, corners))
        light = max(0.0, dot(out, _LAMP))
        seen.append(Facet(face.number, outline, tuple(map(_projected, square)), light))
    return tuple(seen)


def _projected(vector: Vector) -> Point:
    nearness = _EYE / (_EYE - vector[2])
    return vector[0] * nearness, -vector[1] * nearness
