import gc

import shiboken6
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.surfaces import backdrop


def wrappers():
    gc.collect()
    return sum(issubclass(type(each), QWidget) for each in gc.get_objects())


def test_a_deleted_list_leaves_nothing_behind(qapp):
    before = wrappers()
    for _ in range(5):
        page = QWidget()
        ScrollList(page).set_rows([QWidget()])
        shiboken6.delete(page)
    del page
    assert wrappers() <= before


def test_the_picture_cache_grows_with_the_largest_window(qapp):
    QPixmapCache.setCacheLimit(1)
    backdrop.cache_clear()
    backdrop(1280, 720, 1.0)
    assert QPixmapCache.cacheLimit() == 3 * 3600
    backdrop(640, 360, 1.0)
    assert QPixmapCache.cacheLimit() == 3 * 3600
