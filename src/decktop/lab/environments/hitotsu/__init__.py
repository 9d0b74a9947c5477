"""Hitotsu as a PettingZoo environment."""
