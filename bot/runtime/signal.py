"""Announces events without knowing who listens."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVarTuple

log = logging.getLogger(__name__)

Args = TypeVarTuple("Args")


class Signal(Generic[*Args]):
    def __init__(self) -> None:
        self._listeners: list[Callable[[*Args], object]] = []

    def listen(self, listener: Callable[[*Args], object]) -> None:
        self._listeners.append(listener)

    def announce(self, *args: *Args) -> None:
        for listener in self._listeners:
            try:
                listener(*args)
            except Exception:  # the event has happened, so a listener must not fail the caller
                log.exception("A listener failed")
