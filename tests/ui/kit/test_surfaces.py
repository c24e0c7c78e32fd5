from PySide6.QtGui import QPixmapCache

from whatgui.ui.kit.surfaces import backdrop


def test_the_picture_cache_grows_with_the_largest_window(qapp):
    QPixmapCache.setCacheLimit(1)
    backdrop.cache_clear()
    backdrop(1280, 720, 1.0)
    assert QPixmapCache.cacheLimit() == 3 * 3600
    backdrop(640, 360, 1.0)
    assert QPixmapCache.cacheLimit() == 3 * 3600
