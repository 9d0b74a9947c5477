"""The lab's processes on one machine, which may be a cluster's."""

from decktop.workers import Pool


def local_pool(size: int) -> Pool:
    """Makes a pool whose workers all go through a set of cards in the same order."""
    return Pool(size, imports_main=False, environment={"PYTHONHASHSEED": "0"})
