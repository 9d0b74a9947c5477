"""The translations of Patience."""

from decktop.core.language import Catalogue

CATALOGUE = Catalogue(__file__)
tr, ntr, ptr = CATALOGUE.tr, CATALOGUE.ntr, CATALOGUE.ptr
DATA_MESSAGES = "decktop.patience.library.messages"
"""Lists the texts of the catalogue's designs that are translated too."""
