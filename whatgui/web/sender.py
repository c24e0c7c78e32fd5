"""Sends a browser only what has changed, and remembers what its buttons do."""

from whatgui.presenter import page_shell
from whatgui.presenter.language import Language
from whatgui.presenter.page import Command, Page
from whatgui.table.protocol.messages import encode
from whatgui.web import messages
from whatgui.web.channel import Channel


class PageSender:
    """Knows what one browser is showing."""

    def __init__(self, channel: Channel) -> None:
        self.step = ""
        self._channel = channel
        self._page = b""
        self._page_commands: dict[str, Command] = {}
        self._shell_for: tuple[str, str] | None = None
        self._shell_commands: dict[str, Command] = {}
        self._bookmarked: object = None

    def command(self, id: str) -> Command | None:
        """None if no button that is now shown has it."""
        return self._page_commands.get(id) or self._shell_commands.get(id)

    def show(self, page: Page, game: str, language: Language) -> None:
        if self._shell_for != (game, language.code):
            self._shell_for = game, language.code
            words, dialogs = page_shell.words(language), page_shell.dialogs(game, language)
            shell, self._shell_commands = messages.encode(
                messages.Shell(language.tag, words, dialogs)
            )
            self._channel.send(shell)
        encoded, self._page_commands = messages.encode(messages.Show(page))
        if encoded != self._page:
            self._page, self.step = encoded, page.step
            self._channel.send(encoded)

    def bookmark(self, memo: messages.Memo, hosts: tuple[str, ...]) -> None:
        if (memo, hosts) != self._bookmarked:
            self._bookmarked = memo, hosts
            self.send(messages.Bookmark(memo.table, hosts, encode(memo).decode()))

    def send(self, message: messages.Down) -> None:
        self._channel.send(messages.encode(message)[0])
