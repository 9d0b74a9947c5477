import json


def schema() -> None:
    """Print the JSON Schema of a design file, for an editor to check and complete with.

    Example: `decktop schema > cardz.schema.json`
    """
    from decktop.patience.design.schema import json_schema

    print(json.dumps(json_schema(), indent=2))
