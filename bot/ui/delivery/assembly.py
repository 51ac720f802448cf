"""Puts delivery together."""

import discord

from bot.core.assembly import Core
from bot.core.notices import Notices
from bot.ui.delivery.boards.audiences import Audiences
from bot.ui.delivery.boards.board_check import BoardCheck
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.fallbacks import Fallbacks
from bot.ui.delivery.boards.handovers import Handovers
from bot.ui.delivery.boards.held_changes import HeldChanges
from bot.ui.delivery.boards.pings import Pings
from bot.ui.delivery.boards.responder import Responder
from bot.ui.delivery.boards.updater import Updater
from bot.ui.delivery.delivery import Delivery
from bot.ui.delivery.notices.courier import DiscordCourier
from bot.ui.delivery.notices.once import Once
from bot.ui.delivery.notices.welcomes import Welcomes
from bot.ui.delivery.refusals import Refusals
from bot.ui.delivery.transport.gateway_probe import GatewayProbe
from bot.ui.delivery.transport.requests import Requests
from bot.ui.delivery.transport.role_changes import RoleChanges
from bot.ui.delivery.transport.routes import Routes
from bot.ui.delivery.transport.server_events import ServerEvents
from bot.ui.delivery.transport.server_questions import ServerQuestions
from bot.ui.views.renderer import Renderer


class Messaging:
    def __init__(
        self, client: discord.Client, core: Core, renderer: Renderer, requests: Requests
    ) -> None:
        scheduler, events, ids = core.scheduler, core.events, core.ids
        routes = Routes(client, scheduler)
        displays = Displays(
            db=core.db,
            scheduler=scheduler,
            events=events,
            players=core.players,
            housekeeping=core.housekeeping,
            renderer=renderer,
            routes=routes,
            pings=Pings(scheduler, routes),
        )
        updater = Updater(scheduler, displays, routes, requests)
        self.gateway_probe = gateway = GatewayProbe(client, core.reach, scheduler.monotonic)
        self.server_events = ServerEvents(client, scheduler.load, core.reach, events)

        # For interactions.
        self.changes = HeldChanges(displays, updater)
        self.delivery = Delivery(ids, routes, displays, updater, Responder(displays, updater))
        self.audiences = Audiences(displays)
        self.refusals = Refusals(scheduler, routes)

        # For the core and the features, which each know it by a protocol of their own.
        self.handovers = Handovers(scheduler, ids, displays, self.changes)
        self.server_facts = ServerQuestions(
            client, scheduler, core.reach, routes, self.server_events
        )
        self.roles = RoleChanges(core.reach, self.server_facts)
        courier = DiscordCourier(
            client=client,
            db=core.db,
            scheduler=scheduler,
            renderer=renderer,
            routes=routes,
            once=Once(client, scheduler, routes, self.server_facts),
            displays=displays,
            changes=self.changes,
            handovers=self.handovers,
        )
        self.notices = notices = Notices(core.db, scheduler, core.jobs, courier)
        self.welcomes = Welcomes(client, scheduler, core.servers, notices)
        self.board_check = BoardCheck(
            scheduler, events, displays, updater, core.matches, notices, gateway
        )

        displays.needs_fallbacks.listen(Fallbacks(scheduler, ids, displays, updater).send)
        events.changed.listen(self.changes.deliver)  # after `displays` has marked them outdated
        events.restyled.listen(updater.repaint)
