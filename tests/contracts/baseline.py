"""The contracts as they were released, without their prose. `make contract-baseline` runs this to move it on."""

import json

from tests.contracts.documents import ASYNCAPI, OPENAPI


def baseline_path(contract):
    return contract.path.parent / "baseline" / contract.path.name


def without_prose(part):
    if isinstance(part, list):
        return [without_prose(each) for each in part]
    if isinstance(part, dict):
        return {key: without_prose(value) for key, value in part.items() if not _is_prose(key, value)}
    return part


def _is_prose(key, value):
    # A field may be called `description` too, and then its value is a schema.
    return key in ("example", "examples") or (key in ("description", "summary") and isinstance(value, str))


if __name__ == "__main__":
    for contract in (OPENAPI, ASYNCAPI):
        baseline_path(contract).write_text(json.dumps(without_prose(contract.document), indent=1) + "\n")
