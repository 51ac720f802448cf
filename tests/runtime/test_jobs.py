import pytest

from bot.runtime.jobs import RETRY_SECONDS
from bot.store import jobs
from bot.store.jobs import Job


@pytest.fixture
async def done(w):
    """The subject of each job that was run, and the second in which it was."""
    runs, began = [], w.env.now().timestamp()

    async def work(job):
        runs.append((job.subject_id, round(w.env.now().timestamp() - began)))
        if job.subject_id == 13 and len(runs) == 1:
            raise RuntimeError

    w.prepare = lambda bot: bot.core.jobs.register("test", work)
    await w.restart()
    return runs


async def plan(w, subject_id, seconds, kind="test"):
    job = Job(kind, subject_id, w.env.now().timestamp() + seconds)
    await w.env.bot.database.write(jobs.put, job)
    with w.env._bot_scope():
        w.env.bot.core.jobs.wake_at("test", job.due_at)


async def test_jobs_are_done_once_each_at_their_time_across_restarts(w, done):
    for subject_id, seconds in ((1, 900), (2, 100), (3, 500), (4, 50), (4, 700)):
        await plan(w, subject_id, seconds)
    await plan(w, 5, 200, kind="of a cog that is not loaded")
    await w.wait(300)
    await w.restart(downtime=300)
    await w.wait(600)
    await w.restart()
    assert done == [(2, 100), (3, 600), (4, 700), (1, 900)]
    assert w.sql("SELECT subject_id FROM jobs") == [(5,)]


async def test_a_job_that_fails_is_tried_again_and_holds_up_no_other(w, done, expected_errors):
    expected_errors.append("The job test failed")
    await plan(w, 13, 10)
    await plan(w, 14, 20)
    await w.wait(300)
    assert done == [(13, 10), (14, 20), (13, 10 + RETRY_SECONDS)]


async def test_a_job_is_run_within_an_hour_after_the_clock_steps_past_it(w, done):
    await plan(w, 1, 3 * 86_400)
    await plan(w, 2, 29 * 3600)
    w.system_clock_error = 30 * 3600
    await w.wait(3 * 86_400)
    assert done == [(2, 3600), (1, 42 * 3600)]


async def test_an_offer_lapses_on_the_board_after_a_restart(w):
    board = await w.win(w.alice, w.bob, ranked=False)
    await w.click(w.alice, board, "Rematch")
    await w.restart()
    await w.wait(120)
    assert "wants a rematch" not in str(board.components)
    assert w.sql("SELECT * FROM offers") == w.sql("SELECT * FROM jobs") == []
