import math
from collections import Counter

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPixmap

from whatgui.ui.games.cup.art.die import numeral, paint_die
from whatgui.ui.games.cup.dodecahedron import dot, faces, facets
from whatgui.ui.kit import theme


def test_it_is_a_regular_dodecahedron():
    assert sorted(faces()) == list(range(1, 13))
    corners = Counter(corner for face in faces().values() for corner in face.corners)
    assert list(corners.values()) == [3] * 20
    edge = 4 / (math.sqrt(3) * (1 + math.sqrt(5)))
    for face in faces().values():
        for at, corner in enumerate(face.corners):
            assert math.dist(corner, face.corners[at - 1]) == pytest.approx(edge)
            assert dot(corner, face.centre) == pytest.approx(dot(face.centre, face.centre))


def test_opposite_faces_add_to_13():
    for number, face in faces().items():
        assert faces()[13 - number].centre == pytest.approx([-part for part in face.centre])


def area(points):
    """Above zero if they run clockwise on a screen."""
    pairs = zip(points, (*points[1:], points[0]), strict=True)
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairs) / 2


@pytest.mark.parametrize("number", range(1, 13))
def test_the_rolled_face_is_largest_and_no_numeral_is_mirrored(number):
    seen = facets(number)
    assert max(seen, key=lambda facet: area(facet.outline)).number == number
    assert 13 - number not in [facet.number for facet in seen]
    assert all(area(facet.square) > 0 for facet in seen)
    assert len({round(facet.light, 3) for facet in seen}) > 3


def test_a_large_numeral_is_round_and_not_a_polygon():
    inked = []

    class Printer(QPainter):
        def fillPath(self, path, ink):
            inked.append((ink == theme.INK, path.elementCount()))

    canvas = QPixmap(10, 10)
    with Printer(canvas) as painter:
        paint_die(painter, QPointF(), 100, 8)
    assert dict(inked)[True] >= 60


def test_only_6_and_9_are_underlined():
    def underlined(number):
        outlines = [polygon.boundingRect() for polygon in numeral(number).toSubpathPolygons()]
        lowest = max(outlines, key=lambda outline: outline.top())
        return lowest.width() > 3 * lowest.height()

    assert set(filter(underlined, faces())) == {6, 9}
