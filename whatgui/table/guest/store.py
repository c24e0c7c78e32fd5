"""What a guest keeps over a restart: the checkpoint, its own sheet and draft, and its evidence."""

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from whatgui.rules.questions import Question
from whatgui.table.blob_names import numbered
from whatgui.table.environment import Address, BlobStore
from whatgui.table.guest.dice_replay import DealRecord, Evidence, SeenView, SentMove
from whatgui.table.protocol import unknown_fields
from whatgui.table.protocol.messages import encode, read_view
from whatgui.table.protocol.snapshot import NOTHING, Table


class SavedSeat(Struct, frozen=True):
    """A checkpoint, and this player's own part of it. The field names are save keys."""

    table: Table
    view: Raw = NOTHING
    addresses: tuple[Address, ...] = ()
    slipped: tuple[Question, ...] = ()


class Draft(Struct, frozen=True):
    prompt: str = ""
    text: str = ""


class GuestStore:
    """Holds these in memory, and writes each change at once or with the next `flush`."""

    def __init__(self, blobs: BlobStore, key: str) -> None:
        self._blobs = blobs
        self._unwritten: dict[str, bytes] = {}
        self.seat: SavedSeat | None = None
        self.draft = Draft()
        self.pool: tuple[Question, ...] = ()
        self.recaps: dict[int, Raw] = {}
        self.evidence: Evidence | None = None
        try:
            self._load(blobs.read(), key)
        except (KeyError, ValueError):
            blobs.set_aside()
            self.seat = None
            self._forget_game()

    def clear(self) -> None:
        self.seat = None
        self._forget_game()
        self._blobs.rewrite({})

    def save_seat(self, seat: SavedSeat) -> None:
        same_game = self.seat and _game(self.seat.table) == _game(seat.table)
        further = not self.seat or self.seat.table.lineage != seat.table.lineage
        self.seat = seat
        if same_game:
            self._unwritten["place"] = encode(seat)
            # A finished round is written at once, because the host counts on us to remember it.
            if further:
                self.flush()
        else:
            self._forget_game()
            self._blobs.rewrite({"place": encode(seat)})

    def forget_rounds_after(self, last: int) -> None:
        dropped = {f"recap/{round}" for round in self.recaps if round > last}
        self.recaps = {round: recap for round, recap in self.recaps.items() if round <= last}
        items, self._unwritten = self._blobs.read() | self._unwritten, {}
        self._blobs.rewrite({name: item for name, item in items.items() if name not in dropped})

    def save_draft(self, draft: Draft) -> None:
        self.draft = draft
        self._write({"draft": encode(draft)})

    def save_pool(self, pool: tuple[Question, ...]) -> None:
        self.pool = pool
        self._write({"pool": encode(pool)})

    def save_recap(self, round: int, recap: Raw) -> None:
        if self.recaps.get(round) != recap:
            self.recaps[round] = recap.copy()
            self._unwritten[f"recap/{round}"] = bytes(recap)

    def save_deal(self, deal: DealRecord) -> None:
        self.evidence = replace(self.evidence, deal=deal) if self.evidence else Evidence(deal)
        self._write({"pledge": encode(deal)})

    def save_view(self, seen_view: SeenView) -> None:
        if self.evidence and seen_view not in self.evidence.views[-1:]:
            self._unwritten[f"sight/{len(self.evidence.views)}"] = encode(seen_view)
            self.evidence.views.append(seen_view)

    def save_move(self, sent_move: SentMove) -> None:
        """Written at once: after a crash, a move that we had no record of would look forged."""
        if self.evidence:
            self._write({f"deed/{len(self.evidence.moves_sent)}": encode(sent_move)})
            self.evidence.moves_sent.append(sent_move)

    def mark_accepted(self, prompt: str, action: Raw) -> None:
        moves_sent = self.evidence.moves_sent if self.evidence else []
        if moves_sent and (moves_sent[-1].prompt, moves_sent[-1].action) == (prompt, action):
            moves_sent[-1] = replace(moves_sent[-1], accepted=True)
            self._unwritten[f"deed/{len(moves_sent) - 1}"] = encode(moves_sent[-1])

    def flush(self) -> None:
        if self._unwritten:
            self._write({})

    def _write(self, items: dict[str, bytes]) -> None:
        self._blobs.write(self._unwritten | items)
        self._unwritten = {}

    def _forget_game(self) -> None:
        self._unwritten = {}
        self.draft, self.pool, self.recaps, self.evidence = Draft(), (), {}, None

    def _load(self, items: dict[str, bytes], key: str) -> None:
        if not items:
            return
        decode = msgspec.json.decode
        self.seat = unknown_fields.decode(SavedSeat, items["place"])
        assert self.seat
        read_view(self.seat.table, self.seat.view)
        if not self.seat.table.member(key):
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
