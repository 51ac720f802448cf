"""Challenges, and the wait for a ranked opponent."""

from discord import ButtonStyle, ui

from bot.engine.words import languages
from bot.store.records import Closure, Invite, Terms
from bot.ui.components import Accent, Action, Item, button, card
from bot.ui.markup import clock, countdown, lines, mention, small
from bot.ui.strings import strings


def invite_card(invite: Invite) -> ui.LayoutView:
    t, host = strings(invite.language), mention(invite.host.id)
    guest = mention(invite.guest_id) if invite.guest_id else ""
    queued = invite.terms is Terms.QUEUE

    def control(label: str, action: Action, style: ButtonStyle = ButtonStyle.secondary) -> Item:
        return button(label, action, invite.host.id, invite.id, style=style)

    if invite.closure:
        ending = f"queue-{invite.closure}" if queued else f"challenge-{invite.closure}"
        key = "invite-started" if invite.closure is Closure.STARTED else ending
        return card(t(key, host=host, guest=guest), accent=Accent.OVER)

    cancel = control(t("button-cancel") if queued else t("button-withdraw"), Action.WITHDRAW)
    if invite.confirm_by:
        by = {
            "host": host,
            "countdown": countdown(invite.confirm_by),
            "clock": clock(invite.confirm_by),
        }
        if invite.confirmed:
            return card(lines(f"### {t('match-title')}", t("match-waiting", **by)), [cancel])
        ready = control(t("button-ready"), Action.READY, ButtonStyle.success)
        return card(lines(f"### {t('match-title')}", t("match-confirm", **by)), [ready, cancel])

    if queued:
        asking = t("queue-waiting", host=host)
    else:
        asking = t("challenge-friend" if guest else "challenge-anyone", host=host, guest=guest)
    language = languages()[invite.language].name
    text = lines(
        f"### {t('title-ranked') if invite.terms.ranked else t('title-friendly')}",
        asking,
        None if queued else t(f"terms-{invite.terms}"),
        small(t("invite-footer", language=language, countdown=countdown(invite.expires_at))),
    )
    accept = control(t("button-accept"), Action.ACCEPT, ButtonStyle.success)
    decline = [control(t("button-decline"), Action.DECLINE)] if guest else []
    return card(text, [accept, *decline, cancel])
