"""Draws challenges, and the wait for a ranked opponent."""

from discord import ButtonStyle

from bot.engine.words import languages
from bot.features.duels.pairing.invite import Closure, Invite, Terms
from bot.ui.actions import Accept, Block, Decline, Ready, StartLookout, StartPractice, Withdraw
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import clock, countdown, lines, mention, small
from bot.ui.text.names import label
from bot.ui.text.strings import Strings
from bot.ui.views.components import Accent, button, card
from bot.ui.views.duels.ranked import rating_of
from bot.ui.views.renderer import Card
from bot.ui.views.starters import starters
from bot.ui.views.wording import language_names

_SHARED_WORDING = (Closure.STARTED, Closure.UNSEEN, Closure.ERASED)  # one text for both kinds
_DEAD_ENDS = (Closure.EXPIRED, Closure.UNCONFIRMED, Closure.FELL_THROUGH)


def invite_card(t: Strings, invite: Invite) -> Card:
    return Card(_view(t, invite), addressee_id=invite.challenged_id)


def invite_label(t: Strings, invite: Invite) -> str:
    if invite.terms is Terms.QUEUE:
        return t("queue-label")
    guest = label(invite.guest.name) if invite.guest and invite.guest.name else None
    title, whom = t(f"title-{invite.mode.kind}"), guest or languages()[invite.language].name
    return f"{t('challenge-label')} · {whom} · {title}"


def _view(t: Strings, invite: Invite) -> Layout:
    host = mention(invite.host.id)
    guest = mention(invite.guest_id) if invite.guest_id else ""
    queued = invite.terms is Terms.QUEUE
    ids = (invite.host.id, invite.id)
    in_reach = invite.guild_id is not None and invite.mode.live
    lookout = [button(t("button-lookout"), StartLookout())] if in_reach else []
    # It stays once the challenge has closed, since a pest withdraws at once.
    guest_id = invite.challenged_id if invite.closure is not Closure.ERASED else None
    block = [button(t("button-block"), Block(invite.host.id, guest_id))] if guest_id else []
    if invite.closure:
        own_words = "queue" if queued else "challenge"
        key = f"{'invite' if invite.closure in _SHARED_WORDING else own_words}-{invite.closure}"
        ways_on = starters(t) if invite.closure in _DEAD_ENDS else []
        if invite.closure is Closure.EXPIRED and not guest:
            ways_on.append(lookout)
        return card(t(key, host=host, guest=guest), *ways_on, block, accent=Accent.OVER)

    cancel = button(t("button-cancel") if queued else t("button-withdraw"), Withdraw(*ids))
    if invite.confirm_by:
        by = {
            "host": host,
            "countdown": countdown(invite.confirm_by),
            "clock": clock(invite.confirm_by),
        }
        ready = button(t("button-ready"), Ready(*ids), ButtonStyle.success)
        if invite.confirmed:  # the opponent may have only this card in view
            beside = invite.partner is not None and invite.partner.channel == invite.channel
            waiting = lines(f"### {t('match-title')}", t("match-waiting", **by))
            return card(waiting, [ready] * beside + [cancel])
        return card(lines(f"### {t('match-title')}", t("match-confirm", **by)), [ready, cancel])

    if queued:
        asking = t("queue-waiting", host=host)
    else:
        asking = t("challenge-friend" if guest else "challenge-anyone", host=host, guest=guest)
    language = language_names(invite.languages)
    ranked = invite.terms.is_ranked
    # By mention, since a guest who has never played has no stored name.
    rated = [f"{mention(p.id)} {rating_of(p)}" for p in (invite.host, invite.guest) if p and ranked]
    text = lines(
        f"### {t(f'title-{invite.mode.kind}')}",
        asking,
        t("invite-ratings", ratings=" · ".join(rated)) if rated else None,
        t("queue-meanwhile") if queued else t(f"terms-{invite.terms}"),
        t("queue-kept-apart") if invite.kept_apart else None,
        _series(t, invite.best_of, ranked),
        small(t("invite-footer", language=language, countdown=countdown(invite.expires_at))),
    )
    accept = button(t("button-accept"), Accept(*ids), ButtonStyle.success)
    decline = [button(t("button-decline"), Decline(*ids))] if guest else []
    meanwhile = [button(t("button-start-practice"), StartPractice()), *lookout] if queued else []
    return card(text, [accept, *decline, cancel], meanwhile + block)


def _series(t: Strings, best_of: int, ranked: bool) -> str | None:
    if best_of == 1:
        return None
    terms = t("terms-series", games=best_of, wins=best_of // 2 + 1)
    return f"{terms} {t('terms-series-ranked')}" if ranked else terms
