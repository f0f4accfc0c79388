"""The packages that only some functions need."""

import importlib
from typing import Any

from ._native import needs_extra


def optional(module: str, extra: str) -> Any:
    """The module, or an ImportError that names the extra which brings it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise ImportError(needs_extra(module.partition(".")[0], extra), name=module) from error
