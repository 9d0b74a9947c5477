"""A saved game of Patience carries its design and every move that undo reaches."""

from decktop.core.playable import Effects, Json, require
from decktop.patience import shelves
from decktop.patience.library.designs import DesignLibrary
from decktop.patience.library.marks import YOURS
from decktop.patience.table.playable import spelt_out
from decktop.patience.table.session import Session
from decktop.runtime.spec import SaveFormat
from decktop.store import Store


class PatienceSaves(SaveFormat[Session]):
    def title(self, state: Session) -> str:
        return state.attempt.turn.board.rules.file.name

    def export(self, state: Session) -> Json:
        return spelt_out(state)

    def fingerprint(self, state: Session) -> Json:
        """Leaves out the next deal's design, which an upgrade or an edit replaces."""
        return spelt_out(state._replace(design=state.attempt.design))

    async def restore(self, saved: Json, now_ms: int, effects: Effects | None) -> Session:
        require("pages" not in saved, "state: a file must spell out its moves")
        return await super().restore(saved, now_ms, effects)

    def table(self, name: str) -> str:
        """Keeps the name. A game from a larger catalogue than this becomes one of Your games."""
        return name if name in shelves.index() or name.startswith(YOURS) else f"{YOURS}{name}"[:100]

    def setup(self, state: Session) -> Json:
        return {"design": state.design}

    def on_opened(self, state: Session, table: str, store: Store) -> None:
        DesignLibrary(store).adopt(table, state.design)
