import pytest

from whatgui.ui.screens.table import news_feed, page, timed_news

_AN_HOUR = 3600


@pytest.fixture(autouse=True)
def news_stays_until_it_is_read(monkeypatch):
    """Otherwise a slow machine could miss it. `skip_waits` moves the waits on."""
    monkeypatch.setattr(news_feed, "LOST_SECONDS", _AN_HOUR)
    monkeypatch.setattr(news_feed, "GATHERING_SECONDS", _AN_HOUR)
    monkeypatch.setattr(timed_news, "_SHOWN_MS", 1000 * _AN_HOUR)
    monkeypatch.setattr(page, "_NOTICE_MS", 1000 * _AN_HOUR)
