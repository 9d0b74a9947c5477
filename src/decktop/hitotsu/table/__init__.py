"""Hitotsu on a table: on one device, or shared between several."""
