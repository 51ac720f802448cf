"""Reports what Check this channel found."""

import platform
from collections.abc import Mapping
from enum import StrEnum
from importlib.metadata import version
from typing import NamedTuple

from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings

_LONGEST_CAUSE = 70


class Step(StrEnum):
    BOT_IN_SERVER = "bot-in-server"
    PERMISSIONS = "permissions"
    GAMES_ALLOWED = "games-allowed"
    EDIT_ANSWER = "edit-answer"
    POST_BY_TOKEN = "post-by-token"
    POST_BY_CHANNEL = "post-by-channel"
    EDIT_BY_TOKEN = "edit-by-token"
    EDIT_BY_CHANNEL = "edit-by-channel"
    PRIVATE_FOLLOW_UP = "private-follow-up"
    LARGEST_BOARD = "largest-board"
    GATEWAY = "gateway"
    CLEAN_UP = "clean-up"


class Finding(NamedTuple):
    passed: bool
    cause: str = ""


def facts(findings: Mapping[Step, Finding], channel_type: str, tiles: bool) -> str:
    """Return the findings for a bug report: in English, and with no id, name or token."""

    def line(step: Step) -> str:
        if (finding := findings.get(step)) is None:
            return f"{step}: not tried"
        cause = finding.cause[:_LONGEST_CAUSE].replace("`", "'")
        return f"{step}: {'ok' if finding.passed else 'FAILED'} {cause}".rstrip()

    return lines(
        *(f"{package} {version(package)}" for package in ("transwordle", "discord.py")),
        f"Python {platform.python_version()}, {platform.system()}",
        f"channel: {channel_type}",
        f"tiles: {'uploaded' if tiles else 'not yet'}",
        *map(line, Step),
    )


def report(t: Strings, findings: Mapping[Step, Finding], pasteable: str) -> str:
    failed = [step for step in Step if step in findings and not findings[step].passed]
    samples = Step.PRIVATE_FOLLOW_UP not in failed
    return lines(
        f"### {t('check-title')}",
        *([f"❌ {t(f'check-failed-{step}')}" for step in failed] or [f"✅ {t('check-passed')}"]),
        t("check-see-samples") if samples else None,
        small(t("check-paste")),
        f"```\n{pasteable}\n```",
    )
