"""Posts a result that may be shared only once."""

from collections.abc import Awaitable, Callable

from bot.ui.discord_internals import Layout
from bot.ui.failures import DISCORD_ERRORS, Failure, report
from bot.ui.interaction.reply import Reply


async def share_once(
    reply: Reply, view: Layout, give_back: Callable[[], Awaitable[object]]
) -> None:
    """Answer with a public message, and call `give_back` unless the channel got to see it."""
    shared = False
    try:
        shared = not (await reply.send(view=view, private=False)).private
        if not shared:
            await reply.say("share-forced-private")
    except DISCORD_ERRORS as error:
        ours = report(error, "A result could not be shared") is Failure.INVALID_PAYLOAD
        await reply.say("unexpected" if ours else "cannot-post")
    finally:
        if not shared:
            await give_back()
