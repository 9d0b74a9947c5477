"""Any design as a Gymnasium environment."""
