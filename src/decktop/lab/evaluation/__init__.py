"""How often a user's policy wins a solitaire. See docs/reference/lab.md."""

from decktop.lab.study import require

require("cloudpickle", "evaluating a policy")
