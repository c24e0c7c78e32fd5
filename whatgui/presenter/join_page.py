"""A browser's pages before it has a seat: typing a name, and knocking."""

from whatgui.presenter.language import Language
from whatgui.presenter.names import isolate
from whatgui.presenter.page import (
    Button,
    Choice,
    Command,
    Field,
    Form,
    Group,
    Join,
    Leave,
    Option,
    Page,
    Parts,
    Player,
    Text,
)
from whatgui.presenter.table_page import game_box
from whatgui.table.protocol.limits import COLOURS, MAX_NAME
from whatgui.table.protocol.snapshot import Table


def join_page(table: Table, last: Join, notice: str, language: Language) -> Page:
    """`last` is what this browser asked for before, and `notice` says why it has no seat."""

    def join(form: Form, *, watch: bool = False) -> Join:
        return Join(form.text("name"), form.number("look") % COLOURS, watch)

    name = Field(
        "name",
        language.translate("Page", "Your name"),
        MAX_NAME,
        language.translate("Page", "What’s your name?"),
        last.name,
    )
    looks = Choice(
        "look",
        language.translate("Page", "Choose another colour"),
        tuple(Option(str(look), Player("", look)) for look in range(COLOURS)),
        layout="cycle",
        initial=str(last.look),
    )
    watch = Button(
        language.translate("Page", "Just watch"),
        Command("watch", lambda form: join(form, watch=True)),
        "quiet",
        "eye",
    )
    return Page(
        _table_name(table, language),
        language.translate("Page", "Type your name, and pull up a chair."),
        parts=(*game_box(table, language), Group((looks, name), "row"), *_lost(table, language)),
        actions=(Button(language.translate("Page", "Join"), Command("join", join)),),
        extras=(watch,),
        yours=True,
        surface="felt",
        step="join",
        notices=(Text(notice),) if notice else (),
    )


def _lost(table: Table, language: Language) -> Parts:
    """For somebody who has had to scan again: a button for each seat whose phone is away."""
    label = language.translate("Page", "I am {name}")
    buttons = tuple(
        Button(
            label.format(name=isolate(member.name)),
            Command(f"back-{member.id}", Join(member.name, member.colour)),
            "plain",
        )
        for member in table.members
        if member.has_lost_browser
    )
    hint = language.translate("Page", "Playing already? Ask the host for your seat back.")
    return (Text(hint, "note"), Group(buttons, "grid")) if buttons else ()


def knocking_page(table: Table, asked: Join, language: Language) -> Page:
    cancel = Button(language.translate("Page", "Cancel"), Command("cancel", Leave()), "quiet")
    return Page(
        language.translate("Page", "Knocking…"),
        language.translate("Page", "The host will let you in. Your knock shows on their screen."),
        parts=(*game_box(table, language), Player(asked.name, asked.look, status="awaited")),
        extras=(cancel,),
        surface="felt",
        step="knocking",
    )


def _table_name(table: Table, language: Language) -> str:
    if host := table.member(table.host):
        return language.translate("Page", "{name}’s table").format(name=isolate(host.name))
    return language.translate("Page", "Join the table")
