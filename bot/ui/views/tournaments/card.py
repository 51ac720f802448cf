"""Draws a tournament's one public message, from lobby to podium. Each format has a subclass."""

from abc import ABC, abstractmethod

from discord import ButtonStyle

from bot.engine.words import languages
from bot.features.tournaments.tournament import Entrant, Tournament
from bot.store.tournaments import Phase
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import countdown, fits, lines, role_mention, small
from bot.ui.text.names import label, plain
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.components import Accent, Item, button, card
from bot.ui.views.wording import place_mark

_NAMES_IN_LOBBY = 30
_NAMES_IN_RESULT = 5


def tournament_label(t: Strings, tournament: Tournament, channel_name: str | None) -> str:
    channel = [f"#{label(channel_name)}"] if channel_name else []
    return " · ".join([t(f"title-{tournament.format.kind}"), *channel])


def standing_of(t: Strings, tournament: Tournament, entrant: Entrant) -> str | None:
    """Return the entrant's place and points as a sentence, if they are listed and have played."""
    standings = tournament.standings()
    place = next((place for place, other in standings if other is entrant), None)
    if place is None:
        return None
    return t("tournament-standing", place=place, count=len(standings), points=entrant.points)


class TournamentCard(ABC):
    most_listed: int

    def __init__(self, t: Strings, tournament: Tournament) -> None:
        self.tournament, self.t = tournament, t

    @abstractmethod
    def rules(self) -> str: ...

    @abstractmethod
    def status(self) -> str:
        """Return the line under the title while the tournament is being played."""

    @abstractmethod
    def facts(self, entrant: Entrant) -> str:
        """Return what follows a name in the standings."""

    @abstractmethod
    def legend(self) -> str: ...

    @abstractmethod
    def playing_buttons(self) -> list[Item]:
        """Return the buttons that follow Play."""

    @abstractmethod
    def again(self) -> Item: ...

    def message(self) -> Layout:
        t, tournament, id_ = self.t, self.tournament, self.tournament.id
        title = f"### {t(f'title-{tournament.format.kind}')}"
        cancel = button(t("button-cancel"), actions.AskToCancel(id_))
        if tournament.phase is Phase.LOBBY:
            join = button(t("button-join"), actions.Join(id_), ButtonStyle.success)
            start = button(t("button-start"), actions.Start(id_), ButtonStyle.primary)
            leave = button(t("button-leave"), actions.StepOut(id_))
            role = role_mention(tournament.role_id) if tournament.role_id else None
            text = lines(title, role, self.rules(), *self._lobby())
            return card(text, [join, start], [leave, cancel])
        if not tournament.ended:
            play = button(t("button-play-now"), actions.Play(id_), ButtonStyle.primary)
            text = self._with_standings(lines(title, self.status()))
            return card(text, [play, *self.playing_buttons()], [cancel])
        heading = lines(title, t(f"tournament-ended-{tournament.phase}"))
        if tournament.phase is not Phase.OVER:
            why = t("tournament-gave-way") if tournament.gave_way else None
            return card(lines(heading, why), [self.again()], accent=Accent.OVER)
        if not any(
            entry.guesses for _, e in tournament.standings() for entry in e.entries.values()
        ):
            begun = any(entrant.playing for entrant in tournament.entrants.values())
            key = "tournament-unfinished" if begun else "tournament-unplayed"
            return card(lines(heading, t(key)), [self.again()], accent=Accent.OVER)
        return card(self._with_standings(heading), [self.again()], accent=Accent.WON)

    def result(self) -> Layout:
        """Draw the message that congratulates the winner."""
        t, tournament = self.t, self.tournament
        winners = [entrant.player.name for entrant in tournament.winners()]
        names = wording.names(t, list(map(plain, winners)), _NAMES_IN_RESULT)
        podium = [
            self._line(place, entrant)
            for place, entrant in tournament.standings()[:_NAMES_IN_RESULT]
            if place <= 3 and entrant.points
        ]
        cheer = t(f"won-{tournament.format.kind}", names=names, count=len(winners))
        return card(lines(cheer, *podium), [self.again()], accent=Accent.WON)

    def due(self) -> str:
        return countdown(self.tournament.due_at or 0)

    def _lobby(self) -> list[str | None]:
        t, tournament = self.t, self.tournament
        visible = {e.player.id: e.player.name for e in tournament.visible_entrants()}
        names, host = list(visible.values()), visible.get(tournament.host_id or 0)
        joined = t("tournament-joined", count=len(names), most=tournament.format.most_players)
        key = "tournament-starts" if tournament.starts_at else "tournament-waits"
        language = languages()[tournament.language].name
        return [
            host and t("tournament-host", name=plain(host)),
            f"{joined} {wording.names(t, list(map(plain, names)), _NAMES_IN_LOBBY)}",
            small(t(key, language=language, countdown=self.due())),
        ]

    def _line(self, place: int | None, entrant: Entrant) -> str:
        mark = place_mark(place, entrant.points > 0) if place else "`–`"
        return f"{mark} {plain(entrant.player.name)} · {self.facts(entrant)}"

    def _with_standings(self, heading: str) -> str:
        """Return the heading and as many of the standings as the message has room for."""
        tournament = self.tournament
        waiting = [] if tournament.ended else tournament.visible_entrants()
        unranked = [(None, e) for e in waiting if not tournament.format.is_ranked(e)]
        standings = [*tournament.standings(), *unranked]
        listed = [self._line(place, entrant) for place, entrant in standings[: self.most_listed]]
        while True:
            left_out = len(standings) - len(listed)
            more = self.t("and-more", count=left_out) if left_out else None
            if fits(text := lines(heading, *listed, more, small(self.legend()))):
                return text
            listed.pop()
