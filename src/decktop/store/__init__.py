"""Everything that Decktop keeps for its user, in one SQLite file."""

from decktop.store.database import StoreError, data_folder
from decktop.store.store import Store

__all__ = ["Store", "StoreError", "data_folder"]
