"""What a guest keeps over a restart: the checkpoint, its own sheet and draft, and its evidence."""

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from whatgui.rules.questions import Question
from whatgui.table.environment import Address, BlobStore
from whatgui.table.guest.dice_replay import DealRecord, Evidence, SeenView, SentMove
from whatgui.table.host.saves import numbered
from whatgui.table.protocol.messages import encode, read_view
from whatgui.table.protocol.snapshot import NOTHING, Table


class SavedSeat(Struct, frozen=True):
    table: Table
    view: Raw = NOTHING
    addresses: tuple[Address, ...] = ()
    slipped: tuple[Question, ...] = ()


class Draft(Struct, frozen=True):
    prompt: str = ""
    text: str = ""


class GuestStore:
    def __init__(self, shelf: BlobStore, key: str) -> None:
        self._shelf = shelf
        self._unwritten: dict[str, bytes] = {}
        self.place: SavedSeat | None = None
        self.draft = Draft()
        self.pool: tuple[Question, ...] = ()
        self.recaps: dict[int, Raw] = {}
        self.evidence: Evidence | None = None
        try:
            self._load(shelf.read(), key)
        except (KeyError, ValueError):
            shelf.set_aside()
            self.place = None
            self._forget_game()

    def clear(self) -> None:
        self.place = None
        self._forget_game()
        self._shelf.rewrite({})

    def note_place(self, place: SavedSeat) -> None:
        same_game = self.place and _game(self.place.table) == _game(place.table)
        self.place = place
        if same_game:
            self._unwritten["place"] = encode(place)
        else:
            self._forget_game()
            self._shelf.rewrite({"place": encode(place)})

    def note_draft(self, draft: Draft) -> None:
        self.draft = draft
        self._write({"draft": encode(draft)})

    def note_pool(self, pool: tuple[Question, ...]) -> None:
        self.pool = pool
        self._write({"pool": encode(pool)})

    def note_recap(self, round: int, recap: Raw) -> None:
        if self.recaps.get(round) != recap:
            self.recaps[round] = recap.copy()
            self._unwritten[f"recap/{round}"] = bytes(recap)

    def note_pledge(self, pledge: DealRecord) -> None:
        self.evidence = replace(self.evidence, pledge=pledge) if self.evidence else Evidence(pledge)
        self._write({"pledge": encode(pledge)})

    def note_sight(self, sight: SeenView) -> None:
        if self.evidence and sight not in self.evidence.sights[-1:]:
            self._unwritten[f"sight/{len(self.evidence.sights)}"] = encode(sight)
            self.evidence.sights.append(sight)

    def note_deed(self, deed: SentMove) -> None:
        """Written at once: a move of ours that we had no note of would look forged."""
        if self.evidence:
            self._write({f"deed/{len(self.evidence.deeds)}": encode(deed)})
            self.evidence.deeds.append(deed)

    def note_accepted(self, prompt: str, action: Raw) -> None:
        deeds = self.evidence.deeds if self.evidence else []
        if deeds and (deeds[-1].prompt, deeds[-1].action) == (prompt, action):
            deeds[-1] = replace(deeds[-1], accepted=True)
            self._unwritten[f"deed/{len(deeds) - 1}"] = encode(deeds[-1])

    def flush(self) -> None:
        if self._unwritten:
            self._write({})

    def _write(self, items: dict[str, bytes]) -> None:
        self._shelf.write(self._unwritten | items)
        self._unwritten = {}

    def _forget_game(self) -> None:
        self._unwritten = {}
        self.draft, self.pool, self.recaps, self.evidence = Draft(), (), {}, None

    def _load(self, items: dict[str, bytes], key: str) -> None:
        if not items:
            return
        decode = msgspec.json.decode
        self.place = decode(items["place"], type=SavedSeat)
        read_view(self.place.table, self.place.view)
        if not self.place.table.member(key):
            raise ValueError("the seat is another laptop's")
        self.draft = decode(items.get("draft", b"{}"), type=Draft)
        self.pool = decode(items.get("pool", b"[]"), type=tuple[Question, ...])
        self.recaps = {round: Raw(recap) for round, recap in numbered(items, "recap").items()}
        if "pledge" in items:
            self.evidence = Evidence(
                decode(items["pledge"], type=DealRecord),
                [decode(each, type=SeenView) for each in numbered(items, "sight").values()],
                [decode(each, type=SentMove) for each in numbered(items, "deed").values()],
            )


def _game(table: Table) -> tuple[str, str | None]:
    return table.id, table.match.id if table.match else None
