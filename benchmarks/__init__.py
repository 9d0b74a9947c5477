"""Measurements. Run each as `.venv/bin/python -m benchmarks.NAME`."""
