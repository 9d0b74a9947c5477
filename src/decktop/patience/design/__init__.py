"""The `.cardz` file: its model, its checks, and the checked `Rules` that come of them."""
