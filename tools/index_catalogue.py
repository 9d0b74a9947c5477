"""Writes the catalogue's index, and the facts for finding relatives. Run it after any change."""

import sys

from decktop.core.errors import FileError
from decktop.patience.library.indexing import indexed, written
from decktop.patience.library.relatives import FACTS, catalogue_digests
from decktop.patience.shelves import INDEX

if __name__ == "__main__":
    try:
        INDEX.write_bytes(written(indexed()))
    except FileError as error:
        sys.exit(str(error))
    FACTS.write_bytes(written(catalogue_digests()))
