"""A host's invitation. It waits for a yes, over whatever page is open."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from whatgui.table.session import Session
from whatgui.ui.kit.banner import Bulletin, Deed
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.home.page import HomePage


def invitation(laptop: Session, home: HomePage | None) -> Bulletin | None:
    table = next((table for table in laptop.tables if table.invited), None)
    if not (table and home):
        return None
    text = QCoreApplication.translate("Invitation", "{name} invites you to play")
    yes = QCoreApplication.translate("Invitation", "Sit down")
    no = QCoreApplication.translate("Invitation", "No, thanks")
    deeds = (
        Deed(yes, partial(home.nearby.knock, table.id), Kind.GOLD),
        Deed(no, partial(laptop.decline, table.id)),
    )
    return Bulletin(text.format(name=isolate(table.name)), Icon.CARDS, deeds)
