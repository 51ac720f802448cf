"""Challenges, and the wait for a ranked opponent."""

from discord import ButtonStyle, ui

from bot.engine.words import languages
from bot.play.pairing.invite import Closure, Invite, Terms
from bot.ui.actions import Accept, Decline, Ready, Withdraw
from bot.ui.text.markup import clock, countdown, lines, mention, small
from bot.ui.text.strings import strings
from bot.ui.views.components import Accent, button, card
from bot.ui.views.starters import starters

_ALIKE = (Closure.STARTED, Closure.UNSEEN, Closure.ERASED)  # for a challenge and the queue
_DEAD_ENDS = (Closure.EXPIRED, Closure.UNCONFIRMED, Closure.FELL_THROUGH)


def invite_card(invite: Invite) -> ui.LayoutView:
    t, host = strings(invite.language), mention(invite.host.id)
    guest = mention(invite.guest_id) if invite.guest_id else ""
    queued = invite.terms is Terms.QUEUE
    ids = (invite.host.id, invite.id)
    if invite.closure:
        own_words = "queue" if queued else "challenge"
        key = f"{'invite' if invite.closure in _ALIKE else own_words}-{invite.closure}"
        ways_on = starters(t) if invite.closure in _DEAD_ENDS else []
        return card(t(key, host=host, guest=guest), *ways_on, accent=Accent.OVER)

    cancel = button(t("button-cancel") if queued else t("button-withdraw"), Withdraw(*ids))
    if invite.confirm_by:
        by = {
            "host": host,
            "countdown": countdown(invite.confirm_by),
            "clock": clock(invite.confirm_by),
        }
        if invite.confirmed:
            return card(lines(f"### {t('match-title')}", t("match-waiting", **by)), [cancel])
        ready = button(t("button-ready"), Ready(*ids), ButtonStyle.success)
        return card(lines(f"### {t('match-title')}", t("match-confirm", **by)), [ready, cancel])

    if queued:
        asking = t("queue-waiting", host=host)
    else:
        asking = t("challenge-friend" if guest else "challenge-anyone", host=host, guest=guest)
    language = languages()[invite.language].name
    text = lines(
        f"### {t(f'title-{invite.mode.kind}')}",
        asking,
        None if queued else t(f"terms-{invite.terms}"),
        small(t("invite-footer", language=language, countdown=countdown(invite.expires_at))),
    )
    accept = button(t("button-accept"), Accept(*ids), ButtonStyle.success)
    decline = [button(t("button-decline"), Decline(*ids))] if guest else []
    return card(text, [accept, *decline, cancel])
