"""Every control that a release has posted, by its literal custom_id. Add cases; remove none."""

import json

from bot.ui import actions
from tests.world import MISSES, rows, text, told

# What these do is tested with their cogs.
MEANINGS = {
    "tw:submit:7:2:9:1": actions.SubmitGuess(game_id=7, turn=2, contents=9, after_refusal=True),
    "tw:retry:7:a%3Ab": actions.TryAgain(game_id=7, typed="a:b"),
    "tw:fetch:7": actions.FetchBoard(game_id=7),
    "tw:open:7": actions.OpenGame(game_id=7),
    "tw:draw:7": actions.Draw(game_id=7),
    "tw:leave-series:7": actions.AskToLeaveSeries(game_id=7),
    "tw:leave-series!:7": actions.LeaveSeries(game_id=7),
    "tw:view-rows:7:20:1": actions.MyViewRows(game_id=7, last_row=20, button=1),
    "tw:games:2:1": actions.GamesPage(page=2, button=1),
    "tw:lookout": actions.StartLookout(),
    "tw:lookout-stop": actions.StopLookout(),
    "tw:start-solo:nb": actions.StartSolo(language="nb"),
    "tw:start-daily:nb": actions.StartDaily(language="nb"),
    "tw:start-duel": actions.StartDuel(),
    "tw:start-ranked": actions.StartRanked(),
    "tw:start-practice": actions.StartPractice(),
    "tw:start-coop:nb": actions.StartCoop(language="nb"),
    "tw:start-race:3:nb": actions.StartRace(rounds=3, language="nb"),
    "tw:start-arena:20:nb": actions.StartArena(minutes=20, language="nb"),
    "tw:join:7": actions.Join(tournament_id=7),
    "tw:start:7": actions.Start(tournament_id=7),
    "tw:play:7": actions.Play(tournament_id=7),
    "tw:step-out:7": actions.StepOut(tournament_id=7),
    "tw:watch:7": actions.Watch(tournament_id=7),
    "tw:cancel:7": actions.AskToCancel(tournament_id=7),
    "tw:cancel!:7": actions.Cancel(tournament_id=7),
    "tw:today:20454": actions.PlayToday(posted_on=20454),
    "tw:daily-top:7:week:2:1": actions.DailyTablePage(caller_id=7, period="week", page=2, button=1),
    "tw:podiums:wins:1:2:3": actions.PodiumPage(contest="wins", worldwide=True, page=2, button=3),
    "tw:daily-settings": actions.OpenDailySettings(),
    "tw:set-listed:listed:0": actions.SetListed(setting="listed", on=False),
    "tw:zone:1": actions.AskForZone(for_server=True),
    "tw:zone!": actions.SetZone(),
    "tw:set-reminder": actions.SetReminder(),
    "tw:stop-reminders": actions.StopReminders(),
    "tw:admin-zone!": actions.SetServerZone(),
    "tw:admin-morning": actions.OpenMorning(),
    "tw:admin-morning-channel": actions.SetMorningChannel(),
    "tw:admin-morning-hour": actions.SetMorningHour(),
    "tw:admin-morning-role:none": actions.SetMorningRole(control="none"),
    "tw:admin-morning-switch:1": actions.SwitchMorning(on=True),
    "tw:admin-morning-preview": actions.PreviewMorning(),
    "tw:admin-looking-role:none": actions.SetLookingRole(control="none"),
    "tw:admin-weekly": actions.OpenWeekly(),
    "tw:admin-weekly-set:role_id:none": actions.SetWeekly(setting="role_id", control="none"),
    "tw:admin-weekly-switch:1": actions.SwitchWeekly(on=True),
    "tw:admin-check": actions.CheckChannel(),
    "tw:rematch-withdraw:7": actions.WithdrawOffer(game_id=7),
    "tw:puzzle-missed:7:1": actions.ReviewPuzzle(game_id=7, in_place=True),
    "tw:set-ranked-languages": actions.SetRankedLanguages(),
    "tw:use-language:de:1": actions.UseLanguage(language="de", for_server=True),
    "tw:admin-language-channel": actions.PickLanguageChannel(),
    "tw:admin-channel-language:7": actions.SetChannelLanguage(channel_id=7),
    "tw:suggest:de:qwert": actions.SuggestWord(language="de", word="qwert"),
    "tw:admin-host-role:control": actions.SetHostRole(control="control"),
    "tw:admin-champion-role:control": actions.SetChampionRole(control="control"),
    "tw:admin-page:page": actions.AdminPage(page="page"),
    "tw:settings-page:games": actions.SettingsPage(page="games"),
    "tw:help-page:1": actions.HelpPage(page=1),
    "tw:learn": actions.Learn(),
    "tw:lesson:de:2:tisch": actions.LessonMove(language="de", step=2, answer="tisch"),
    "tw:admin-set-up": actions.SetUp(),
    "tw:admin-set-up-step:step:control": actions.SetUpStep(step="step", control="control"),
    "tw:admin-set-up-zone": actions.AskForSetUpZone(),
    "tw:admin-set-up-zone!:7": actions.SetUpZone(contents=7),
    "tw:admin-players": actions.OpenPlayers(),
    "tw:admin-players-page:7:8": actions.PlayersPage(page=7, button=8),
    "tw:admin-find": actions.AskForName(),
    "tw:admin-find!": actions.FindPlayer(),
    "tw:admin-pick:control": actions.PickPlayer(control="control"),
    "tw:admin-ban:7:1": actions.Ban(player_id=7, days=1),
    "tw:admin-hide!:7": actions.Hide(player_id=7),
    "tw:admin-lift": actions.LiftSanction(),
    "tw:block:7:8": actions.Block(host_id=7, guest_id=8),
    "tw:unblock": actions.Unblock(),
    "tw:zone-pick:control": actions.PickZone(control="control"),
    "tw:admin-zone-pick:control": actions.PickServerZone(control="control"),
    "tw:puzzle:find:de:1": actions.NextPuzzle(wish="find", language="de", in_place=True),
    "tw:puzzle-guess:7:8:wish": actions.OpenPuzzleBox(puzzle_id=7, stage=8, wish="wish"),
    "tw:puzzle-submit:7:8:wish:10": actions.SubmitPuzzle(
        puzzle_id=7, stage=8, wish="wish", contents=10
    ),
    "tw:puzzle-hint:7:8:wish:10": actions.PuzzleHint(puzzle_id=7, stage=8, wish="wish", number=10),
    "tw:puzzle-solution:7:8:wish": actions.ShowSolution(puzzle_id=7, stage=8, wish="wish"),
    "tw:rush": actions.OpenRush(),
    "tw:rush-start:de": actions.StartRush(language="de"),
    "tw:rush-guess:7": actions.OpenRushBox(run_id=7),
    "tw:rush-submit:7:8:9": actions.SubmitRush(run_id=7, turn=8, contents=9),
    "tw:rush-stop:7": actions.StopRush(run_id=7),
    "tw:rush-share:7": actions.ShareRush(run_id=7),
    "tw:training-page:7:scope:puzzles:10:11": actions.TrainingPage(
        caller_id=7, scope="scope", discipline="puzzles", page=10, button=11
    ),
}


def test_an_id_keeps_its_meaning():
    for custom_id, meant in MEANINGS.items():
        name, fields = actions.split_custom_id(custom_id)
        assert (name, type(meant).read(fields)) == (meant.name, meant)


async def test_every_id_has_a_handler(w):
    admin = w.member("admin", admin=True)
    box = {"type": 18, "component": {"type": 4, "custom_id": "word", "value": "UTC"}}

    async def is_known(custom_id):
        await w.wait(10)
        panel, seen = await w.show(admin, "transwordle privacy"), len(w.bodies())
        # One payload serves a button, a menu and a modal.
        data = {"custom_id": custom_id, "component_type": 2, "values": ["8"], "components": [box]}
        w.overrides[admin.id] = {"data": data}
        await w.click(admin, panel, "Export my data")
        del w.overrides[admin.id]
        return "I do not know that button" not in str(w.bodies()[seen:])

    ids = [*MEANINGS, "tw:never-posted"]
    assert [custom_id for custom_id in ids if not await is_known(custom_id)] == ["tw:never-posted"]


def newest(w, table):
    return w.sql(f"SELECT max(id) FROM {table}")[0][0]


async def test_invites(w):
    async def press(person, card, name):
        await w.forge(person, card, f"tw:{name}:{w.alice.id}:{newest(w, 'invites')}")
        return text(card)

    assert "withdrew" in await press(w.alice, await w.show(w.alice, "duel"), "withdraw")
    assert "declined" in await press(w.bob, await w.show(w.alice, "duel", friend=w.bob), "decline")
    assert "to guess" in await press(w.bob, await w.show(w.alice, "duel"), "accept")
    await w.leave(w.alice)
    waiting = await w.show(w.alice, "transwordle ranked")
    ready = f"tw:ready:{w.alice.id}:{newest(w, 'invites')}"
    await w.wait(70)
    await w.show(w.bob, "transwordle ranked")
    await w.forge(w.alice, waiting, ready)
    assert "is ready" in text(waiting)


async def test_a_solo_game(w):
    board = (await w.forge(w.alice, await w.solo(w.bob), "tw:solo:en")).response
    game = newest(w, "games")
    modal = await w.forge(w.alice, board, f"tw:guess:{game}:0")
    submit = [{"type": 18, "component": {"type": 4, "custom_id": "word", "value": MISSES[0]}}]
    w.overrides[w.alice.id] = {"data": {"custom_id": f"tw:submit:{game}:0", "components": submit}}
    await w.alice.submit_modal(modal, {"word": "other"})
    question = (await w.forge(w.alice, board, f"tw:leave:{game}")).response
    await w.forge(w.alice, question, "tw:dismiss")
    assert "Cancelled" in text(question)
    question = (await w.forge(w.alice, board, f"tw:leave!:{game}:1")).response
    assert "counts as a loss" in text(question)
    other = await w.show(w.alice, "transwordle settings")
    await w.forge(w.alice, other, f"tw:guess-in:{game}:1:{MISSES[1]}")
    await w.forge(w.alice, question, f"tw:leave!:{game}:0")
    assert (rows(board), "Gave up" in text(board)) == (MISSES[:2], True)
    assert "X/10" in text((await w.forge(w.alice, board, f"tw:share:{game}")).response)
    page = (await w.forge(w.alice, board, f"tw:review:{game}")).response
    await w.forge(w.alice, page, f"tw:review-page:{game}:1:0")
    assert "guess 2 of 2" in text(page)
    assert "Daily #1" in told(await w.forge(w.alice, board, "tw:daily:en"))


async def test_a_duel(w):
    board = await w.duel()
    game = newest(w, "games")
    await w.trade_misses(MISSES[:16])
    view = (await w.forge(w.carol, board, f"tw:view:{game}")).response
    assert rows(view)[-1] == MISSES[15]
    await w.forge(w.carol, view, f"tw:view-page:{game}:0:1")
    assert rows(view)[0] == MISSES[0]
    await w.leave(w.alice)
    await w.forge(w.bob, board, f"tw:rematch:{game}")
    assert "wants a rematch" in text(board)


async def test_the_leaderboard(w):
    await w.win(w.alice, w.bob)
    board = await w.solo()
    await w.forge(w.alice, board, f"tw:top:{w.alice.id}:global:week:rating:0:1")
    assert "Global · Rating · This week" in text(board)


async def test_settings_and_privacy(w):
    panel = await w.show(w.alice, "transwordle settings")
    for name in ("high_contrast", "text_style", "turn_ping"):
        await w.forge(w.alice, panel, f"tw:set:{name}:1")
    for name in ("sparks", "challenges"):
        await w.forge(w.alice, panel, f"tw:set:{name}:0")
    await w.forge(w.alice, panel, "tw:set-language", "nb")
    (file,) = (await w.forge(w.alice, panel, "tw:export")).response.attachments
    (player,) = json.loads(await file.read())["player"]
    changed = {"high_contrast": 1, "text_style": 1, "turn_ping": 1, "sparks": 0, "challenges": 0}
    assert player.items() >= (changed | {"language": "nb"}).items()
    await w.forge(w.alice, panel, "tw:erase")
    assert "for good?" in text(panel)
    await w.forge(w.alice, panel, "tw:erase!")
    assert w.sql("SELECT * FROM players") == []


async def test_the_admin_panel(w):
    admin = w.member("admin", admin=True)
    panel = await w.show(admin, "transwordle-admin")
    await w.forge(admin, panel, "tw:admin-set:private_solo:1")
    await w.forge(admin, panel, "tw:admin-set:other_servers:0")
    await w.forge(admin, panel, "tw:admin-channels:menu", w.channel.id)
    await w.forge(admin, panel, "tw:admin-language", "nb")
    settings = "SELECT channels, language, private_solo, other_servers FROM servers"
    assert w.sql(settings) == [(str(w.channel.id), "nb", 1, 0)]
    await w.forge(admin, panel, "tw:admin-hide:1:member", w.alice.id)
    await w.forge(admin, panel, "tw:admin-hide:1:leader", w.bob.id)
    await w.forge(admin, panel, "tw:admin-hide:0:hidden", w.alice.id)
    assert w.sql("SELECT player_id FROM sanctions") == [(w.bob.id,)]
    question = await w.forge(admin, panel, "tw:admin-reset")
    assert "for good?" in told(question)
    await w.forge(admin, question.response, "tw:admin-reset!")
    assert "is reset" in text(question.response)
