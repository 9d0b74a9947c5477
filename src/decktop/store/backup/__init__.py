"""Everything in a data folder as one file, and merging such a file into another folder."""
