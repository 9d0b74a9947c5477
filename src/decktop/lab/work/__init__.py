"""Where the lab does its work: on local processes or a Dask cluster, with users' code timed."""
