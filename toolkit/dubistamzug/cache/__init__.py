"""The one cache: a function's results, kept under a digest of its arguments and of the toolkit.

A cached function must read nothing but its arguments and the toolkit's own files, and callers
must not change its result. The less it is given, the longer its results stay valid: see
`edition.slices`.
"""

from collections.abc import Callable
from functools import update_wrapper
from typing import Generic, ParamSpec, TypeVar, cast

from dubistamzug.cache import store
from dubistamzug.cache.digests import digest, toolkit_digest

__all__ = ["cached", "digest", "toolkit_digest"]

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class cached(Generic[Arguments, Result]):
    """A decorator like `functools.cache`, whose results outlast the process."""

    def __init__(self, function: Callable[Arguments, Result]) -> None:
        update_wrapper(self, function)
        self._function = function
        self._name = f"{function.__module__}.{function.__qualname__}"

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        key = self.key(*args, **kwargs)
        result = store.read(key)
        if result is store.MISSING:
            result = self._function(*args, **kwargs)
            store.write(key, result)
        return cast(Result, result)

    def key(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> str:
        return digest(toolkit_digest(), self._name, args, kwargs)

    def holds(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> bool:
        """Whether a call would probably be answered without work."""
        return store.holds(self.key(*args, **kwargs))
