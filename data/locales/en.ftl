### Every string that a player sees. The syntax is Fluent's: https://projectfluent.org/

## Commands and options: at most 100 characters each

command-transwordle = Wordle with a moving target
command-solo = Start a solo game, or bring back your unfinished one
command-daily = Play today's puzzle, in private
command-guess = Guess a five-letter word in your game
command-duel = Challenge a friend, or anyone here. During a duel, bring its board back
command-leave = Leave your duel, challenge or queue, or give up a game
command-ranked = Find a ranked opponent, in this server or another
command-practice = Duel the computer
command-leaderboard = Show the best players, in ranked duels or the daily puzzle
command-coop = One board for the whole channel, on which anyone may guess
command-race = Everyone plays the same words, each on a private board
command-arena = A tournament of duels, for a set time
command-games = List your open and finished games
command-stats = Show a player's record, streaks and rating
command-settings = Change your colours, board style, language and pings
command-help = See the rules and the ways to play
command-learn = Learn the game in three moves
command-puzzle = Find the one word that fits a board
command-rush = Find as many words as you can in three minutes
command-privacy = See, export or delete your data
command-transwordle-admin = Change Transwordle's settings for this server
command-transwordle-mod = Hide or ban a player in this server
menu-challenge = Challenge to Transwordle
option-language = The language of the words
language-any = Any that I play (see the settings)
option-private = Show the board to you alone
option-word = Your guess
option-friend = Who to challenge. Leave it out to let anyone here accept
option-ranked = Count the duel towards ratings and the leaderboard
option-rounds = How many rounds; 3 if left out
option-minutes = How long it lasts; 20 if left out
option-starts-in = Start by itself after this many minutes
option-clock = How long a turn lasts
option-best-of = Play a series: best of 3 or 5
option-level = How well the computer plays
option-player = Whose stats to show. Yours if left out
option-by = What to sort by
option-kind = The kind of puzzle; a mix if left out
option-scope = This server, or everyone
option-period = Which games to count
clock-standard = Standard
clock-2m = 2 minutes
clock-1d = 1 day
level-easy = Easy
level-medium = Medium
level-hard = Hard
order-wins = Wins
order-rating = Rating
order-daily = Daily puzzle
order-puzzles = Puzzle rating
order-rush = Best rush
kind-find = Find: which word is hidden?
kind-chain = Chain: three words on the same rows
kind-rewind = Rewind: which word was hidden before?
scope-server = This server
scope-global = Global
period-all = All time
period-month = This month
period-week = This week

## Buttons: at most 80 characters, and a phone has room for far fewer

button-guess = Guess
button-learn = Learn to play
button-guess-word = Guess { $word }
button-more = More
button-table = Table
button-remind = Reminder
button-puzzle = Puzzle
button-hint = Hint
button-solution = Solution
button-again = Again
button-set-up = Set up the morning post
button-type-a-place = Type a place
button-keep = Keep { $zone }
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-cancel = Cancel
button-ready = Ready
button-leave = Leave
button-give-up = Give up
button-play-again = Play again
button-play = Play your own game
button-play-daily = Play today's puzzle
button-puzzle-in = Puzzle in { $language }
button-start-solo = Play solo
button-start-daily = Daily puzzle
button-start-duel = Duel
button-start-ranked = Ranked
button-start-practice = Practice
button-try-again = Try again
button-rematch = Rematch
button-join = Join
button-start = Start
button-end = End it
button-pause = Pause
button-watch = Watch
button-drop-out = Drop out
button-race-again = Race again
button-arena-again = New arena
button-resend = Send { $word }
button-weekly = Weekly event
button-draw = Draw
button-open = Open the board
button-lookout = Notify me
button-stop = Stop
button-missed = Retry what you missed ({ $count })
button-review = Review
button-share = Share
button-my-view = My view
button-fetch = Get the board
button-back = Back
button-next = Next
button-on = On
button-off = Off
button-play-now = Play
button-podiums = Past podiums
button-daily-table = Daily results
button-daily-settings = Daily puzzle settings
button-morning = Morning post and time zone
button-change = Change
button-turn-on = Turn on
button-turn-off = Turn off
button-preview = Preview
button-no-role = No role
button-stop-reminders = Stop reminders
button-export = Export my data
button-erase = Delete my data
button-policy = Privacy policy
button-terms = Terms
button-support = Support
button-check = Check this channel
button-players = Hide or ban players
button-ban = { $days ->
        [1] Ban for a day
        [7] Ban for a week
       *[other] Ban for good
    }
button-hide = Hide
button-find = Find by name
button-block = Block
button-reset = Reset leaderboard

## The guess box: at most 45 characters each

modal-title = Your guess
modal-zone-title = Time zone
modal-zone-label = A large city, a country or a zone
modal-name-label = Part of a name, or an id
modal-label = A five-letter word

## The board

title-solo = Transwordle
title-daily = Daily #{ $number }
title-friendly = Duel
title-ranked = Ranked duel
title-relaxed = Relaxed duel
title-slow = Slow duel
title-slow-numbered = Slow duel #{ $number }
title-practice = Practice · { $level }
computer = Computer
deleted-player = Deleted player
try = try { $number } of { $tries }
skips = { $count ->
        [one] timed out once
       *[other] timed out { $count } times
    }
rating-change = rating { $rating } ({ $change })
board-hint = Every miss changes the word and repaints the board.
move-miss = 🔀 The word changed.
move-waiting = 🔁 A waiting move. The word changed.
move-sparks = { $warmer } warmer, { $colder } colder.
keyboard-untried = Not tried
legend-colours = { $green } right place · { $yellow } elsewhere
rows-hidden = { $count ->
        [one] 1 row
       *[other] { $count } rows
    } hidden · see My view
rows-shown = Rows { $first }–{ $last } of { $count }
copy-follows = This copy follows the game until { $clock }.
copy-stands-in = Your own copy, which nobody else can move or delete.
turn-of = { $name } **to guess**
turn-ends = ⏳ Turn ends { $countdown }, at { $clock }
turn-ends-slow = ⏳ Turn ends { $countdown }: { $clock }
turn-paused = ⏸️ Paused. The clock waits until you guess here again.
draw-offered = 🤝 { $name } offers a draw. **Draw** accepts, and a guess declines.
series-best-of = Best of { $games }
series-rematches = Score
series-drawn = { $count } drawn
series-next = The next game starts { $countdown }.
series-won = 🏅 { $name } **wins the series!**
series-conceded = 🏅 { $name } **wins the series:** the opponent left.
turn-computer = 🤖 The computer is thinking…
turn-skipped = ⏰ { $name } ran out of time.
turn-last-chance = ⚠️ One more timeout loses the duel.
turn-board-lost = { $name } has lost the board, and can get it back with `/duel`. The wait ends { $countdown }.
result-solo-solved = 🎉 **Solved in { $guesses } of { $tries }!**
result-solo-out-of-tries = **Out of tries.**
result-solo-resigned = **Gave up.**
result-unplayed = **Left before the first guess.** It does not count.
result-duel-solved = 🏆 { $winner } **wins!**
result-duel-resigned = 🏆 { $winner } **wins:** { $loser } left.
result-duel-timed-out = 🏆 { $winner } **wins:** { $loser } timed out four times.
result-draw = 🤝 **A draw:** no word is left to hide.
result-agreed = 🤝 **A draw,** by agreement.
result-aborted = **Called off.** It does not count.
last-word = The word was **{ $word }**.
meaning = Meaning
trail = Trail:
walkover = The loser never guessed, so the win does not count for rating or the leaderboard.
provisional-note = A rating has a ? for its first 10 duels.
rematch-offered = 🔁 { $name } wants a rematch.
rematch-offered-ranked = 🔁 { $name } wants a ranked rematch.
rematch-offered-over-limit = 🔁 { $name } wants a rematch, **unranked**: you two have reached the limit for now.
daily-others = You did as well as or better than { $count } of { $total ->
        [one] 1 other player
       *[other] { $total } other players
    }.
daily-others-solved = { $count } of { $total ->
        [one] 1 other player
       *[other] { $total } other players
    } solved it.
daily-streak = **🔥 { $days }** in a row
daily-points = **+{ $points }** points
daily-place = **#{ $place }** this week
freeze-earned = 🧊 You earned a streak freeze, for a day that you miss or lose.
freeze-spent = 🧊 { $count ->
        [one] A streak freeze was
       *[other] { $count } streak freezes were
    } used.
daily-listed = Your result will be listed in the servers and chats where you have opened the daily. `/transwordle settings` can keep you out.
daily-no-points = This puzzle earns no points: its day is over, or you have finished another for that day or a later one.
hard-mode = Hard mode
daily-first = You are the first to finish this puzzle.
daily-next = Done for today. The next comes { $countdown }.
daily-next-ready = A new puzzle is ready.
share-solo = Transwordle #{ $number } · { $score }
share-daily = Transwordle Daily #{ $number } · { $score }
board-lost = I can no longer show your Transwordle duel where it was. **Press the button or send `/duel` now**, or you may lose turns. Here, nobody else can delete the board. If neither player fetches it within 3 minutes, the duel may be called off.
ping-match-found = { $players } Match found! Press **Ready**: { $link }
ping-duel-started = { $players } Your duel has started: { $link }
ping-rematch = { $players } Your opponent wants a rematch: { $link }
ping-looking = { $players } Someone is looking for a duel: { $link }
slow-your-turn = { $player } Your turn in the slow duel with { $name }. It ends { $countdown }.
slow-warning = ⏰ { $player } Your turn in the slow duel with { $name } ends { $countdown }.
slow-ended-win = 🏆 { $player } You have won the slow duel with { $name }.
slow-ended-loss = { $player } { $name } has won your slow duel.
slow-ended-draw = 🤝 { $player } Your slow duel with { $name } has ended in a draw.
slow-ended-void = { $player } Your slow duel with { $name } has been called off. It does not count.
slow-ended-game = { $player } A game in your slow series with { $name } has ended.
slow-ended-conceded = 🏅 { $player } { $name } has left, so you win the series.
slow-draw-offered = 🤝 { $player } { $name } offers a draw in your slow duel.
slow-rematch-offered = 🔁 { $player } { $name } wants a rematch of your slow duel.
ping-your-turn = { $players } Your turn: { $link }

## Challenges and the queue

challenge-friend = { $host } challenges { $guest }!
challenge-anyone = { $host } challenges anyone here!
terms-friendly = One board, and a word that changes at every miss. The first to guess it wins.
terms-ranked = This duel is **ranked**: it counts towards ratings and the leaderboard.
terms-over-limit = This duel is **unranked**: only 3 duels a day, and 10 a week, count between the same two players.
terms-relaxed = One board, a word that changes at every miss, and **2 minutes** a turn.
terms-slow = One board, and **a day** for each turn. By accepting, you get a mention or a DM at your turn, an hour before it ends, and when the duel ends. `/transwordle settings` turns that off.
terms-series = **Best of { $games }:** the first to { $wins } wins.
terms-series-ranked = Games beyond 3 a day or 10 a week between you are unranked.
invite-ratings = Rating: { $ratings }
challenge-label = Challenge
queue-label = Ranked queue
series-label = Series · { $game }
rematch-label = Rematch · { $game }
queue-kept-apart = You are kept apart from one other who queued: only 3 duels a day, and 10 a week, count between the same two.
queue-meanwhile = You can play on while you wait. A match brings a ping.
lookout-started = Until { $clock } I will mention you when someone in this server is looking for a duel, at most once in { $minutes } minutes.
lookout-stopped = I will not mention you when someone is looking.
invite-footer = { $language } · expires { $countdown }
invite-started = { $host } has found an opponent. The duel is on!
invite-unseen = Discord showed this to you alone, so nobody could answer, and I have closed it. Slow mode, AutoMod or a server's settings can do that. Try another channel.
invite-erased = This is no longer open.
challenge-declined = { $guest } declined the challenge from { $host }.
challenge-withdrawn = { $host } withdrew the challenge.
challenge-expired = The challenge from { $host } expired.
queue-waiting = { $host } is looking for a ranked opponent. Anyone here can take the match.
queue-withdrawn = { $host } left the queue.
queue-expired = No opponent turned up for { $host }.
queue-unconfirmed = { $host } did not confirm in time and has left the queue. Nothing was lost.
queue-fell-through = The match fell through. { $host } is not in the queue.
match-title = Match found!
match-confirm = { $host }, are you still there? Confirm { $countdown } ({ $clock }). The clock starts when both are ready.
match-waiting = { $host } is ready. The opponent must confirm { $countdown } ({ $clock }).
match-you-are-ready = You are ready. The duel starts when both are.

## Private questions and notes

which-game-guess = You have several games open. Which one is this guess for?
which-game-after-duel = Your duel is over, so that guess came too late for it. Play it in another game?
which-puzzle = That was the puzzle in { $shared }, and you usually play in { $own }. Each language has its own, and you can play both. Leaving before your first guess costs nothing.
which-game-after-game = Your last game is over. Play that word in another?
which-game-fits = That word can be played in only one of your open games. Play it there?
which-game-leave = Which of these do you want to leave?
leave-instead = Or leave something else:
leave-solo = Give up your solo game in { $language }?
leave-solo-cost = It counts as a loss.
leave-daily = Give up { $game } in { $language }?
leave-daily-cost = It counts as a loss, and you cannot play it again.
leave-friendly = Leave the duel against { $opponent }?
leave-friendly-cost = You will lose it.
leave-ranked = Leave the ranked duel against { $opponent }?
leave-ranked-cost = You will lose it, and your rating will fall.
leave-relaxed = Leave the duel against { $opponent }?
leave-relaxed-cost = You will lose it.
leave-slow = Leave the slow duel against { $opponent }?
leave-slow-cost = You will lose it.
leave-series = Leave the series against { $opponent }? You will lose it.
leave-series-cost = You will also lose the series.
left-series = You have left the series.
leave-practice = Leave the practice duel?
leave-practice-cost = The computer will win.
leave-free = You have not guessed yet, so it will not count.
left-game = You are out of the game.
left-rematch = You have withdrawn your offer of a rematch.
left-queue = You have left the queue.
left-challenge = You have withdrawn your challenge.
cancelled = Cancelled. Nothing has changed.
board-refused = Discord would not let me show the board in this channel, so only you can see this one.
board-automod = This server's AutoMod blocked the board, so only you can see this one.
other-language = This is your unfinished game in { $language }. Finish it or give it up to play in another language.
finish-this-duel = Finish this duel before you challenge someone else.
practice-unfinished = This is your unfinished duel. Finish it or leave it to start another.
daily-earlier = This puzzle is from an earlier day: you left it unfinished, or your new time zone would have skipped it. Finish it to get today's.
practice-not-ranked = A duel against the computer is never ranked.

## Refusals

bad-character = “{ $typed }” is not a letter in { $language }. The guess did not count.
wrong-length = A guess is a five-letter word in { $language }, and that had { $length }. The guess did not count.
unknown-word = { $typed } is not in the dictionary for { $language }. The guess did not count.
button-suggest = Suggest this word
suggestion-counted = Thank you! Whoever runs this bot can see the word, but not who suggested it.
suggestion-known = That word is in the dictionary now.
suggestion-limit = You can suggest { $most } words a day.
hard-mode-green = Hard mode: letter { $place } must be **{ $letter }**. The guess did not count.
hard-mode-yellow = Hard mode: the guess must have { $copies ->
        [one] **{ $letter }**
       *[other] **{ $letter }** { $copies } times
    }. It did not count.
daily-table-alone = The daily table is for a server or a chat with other people. Your own results are in `/transwordle stats`.
no-game = You have no game going. Start one:
game-gone = That game no longer exists. Start a new one:
duel-just-ended = Your duel is over, so that guess came too late.
game-over = That game is over.
game-not-over = That game is not over yet.
no-guesses = That game ended before its first guess, so there is nothing to show.
spectator-solo = This is someone else's game. Start your own:
spectator-duel = You are watching this duel. **My view** follows it for you, or start your own:
not-your-turn = It was not your turn. You can guess when the board says so.
turn-already-played = That turn has been played already, so nothing more was counted.
turn-ran-out = Your turn ran out before that guess arrived, so it did not count.
turn-came-round = Your turn ran out before that guess arrived, so it did not count. It is your turn again now.
turn-not-begun = The board changed while you were typing, so the guess did not count.
challenge-yourself = You cannot challenge yourself. Practice is a duel against the computer.
challenge-bot = You cannot challenge another bot. Practice is a duel against me.
nobody-here = Nobody else can see this chat. Challenge a friend in a server, or play Ranked or Practice here.
you-are-in-a-duel = You are in a duel already. `/duel` brings its board back.
you-are-in-a-series = The next game of your series is about to start. `/transwordle leave` gives it up.
you-challenged-them = You have a slow challenge out to { $name } already.
series-moved-on = The pause is over. If the series goes on, `/transwordle leave` gives it up.
series-pause = Your series is between two games. The next starts { $countdown }.
ranked-clock = A ranked duel always has the standard clock. Leave out `clock` or `ranked`.
practice-is-plain = Against me, a duel is one game on the standard clock. Leave out `clock` and `best_of`.
slow-limit = You have { $most } slow duels and challenges already, which is the limit. Finish one, or give one up with `/transwordle leave`.
slow-limit-theirs = { $name } has { $most } slow duels and challenges already, which is the limit.
draw-too-early = A draw can be offered once each of you has guessed twice.
draw-waiting = You have offered a draw. It stands until your opponent guesses.
draw-too-soon = Your last offer was declined. You can offer again after { $rows ->
        [one] 1 more row
       *[other] { $rows } more rows
    }.
draw-computer-declines = The computer plays on. It accepts a draw from row { $rows }.
lookout-needs-server = That works only in a server.
you-are-queued = You are in the ranked queue already. `/transwordle leave` takes you out.
you-have-a-challenge-out = You have an open challenge already. `/transwordle leave` withdraws it.
they-are-busy = { $name } is busy with another duel, challenge or queue. Try again later.
they-cannot-see = That player cannot see this channel, so they could not answer.
they-take-no-challenges = { $name } has turned challenges off.
they-just-declined = { $name } has just declined, or left your challenges unanswered. You can ask again in { $seconds } s.
they-challenged-you = { $name } already has a challenge out that you can accept, on other terms. Answer that, or ask again when it has closed.
invite-closed = That is no longer open: it was taken or withdrawn, or it expired.
invite-is-your-own = That one is your own. Wait for an opponent, or withdraw it.
invite-for-another = That challenge is for someone else. Start your own game:
invite-not-yours = Only { $name } can do that.
match-fell-through = That match fell through.
match-called-off-before = You have dropped two matches with { $name } just now. Try again later.
pair-limit = You and { $name } have reached the limit of 3 ranked duels a day, or 10 a week. You can still `/duel` for fun.
rematch-started = That rematch has already started.
rematch-waiting = You have asked for a rematch. It starts when { $name } presses Rematch too.
rematch-opponent-gone = Your opponent has deleted their data, so there can be no rematch.
rematch-wrong-channel = Games can no longer start in the channel where { $name } offered the rematch.
other-servers-off = Matches with other servers are turned off in one of your servers.
wrong-channel = In this server, games start in: { $channels }. An admin can change that with `/transwordle-admin`.
forced-private = This server makes my replies private, so an opponent could not see the board. Solo games work here. For duels, ask an admin to add Transwordle or to allow external apps.
share-not-yours = Only the player can share this result.
share-forced-private = Discord makes my replies private here, so the result cannot be shared.
already-shared = You have shared this result already.
daily-played-before = You began today's puzzle before you deleted your data. There is a new one tomorrow.
daily-not-yours = Only its player can look into a daily game.
stats-bot = Bots have no stats.
admin-only = You need the Manage Server permission for that.
banned = A moderator has banned you from Transwordle in this server.
banned-until = A moderator has banned you from Transwordle in this server until { $time }.
banned-everywhere = The person who runs this bot has banned you from playing. `/transwordle privacy` still works.
moderator-only = You need the Manage Messages or Manage Server permission for that.
crude-word = A server where others see this board allows no crude words. The guess did not count.
kept-apart = You cannot play against { $name } here.
you-block-them = You have blocked { $name }. `/transwordle settings` can undo that.
block-not-yours = Only the player who was challenged can do that.
block-limit = You have blocked { $most } players, which is the limit. `/transwordle settings` can turn off all challenges.
block-done = { $name } can no longer challenge you, offer you a rematch or meet you in the queue. A duel that has begun goes on. `/transwordle settings` can undo the block.
unblock-done = That player is no longer blocked.
cooldown = Slow down a little: the limit is { $limit } in { $window } seconds. Try again in { $seconds } s.
unknown-button = I do not know that button. Try the command again.
stale-command = That command has changed. Restart Discord to get the new one, and try again.
check-failed = You cannot use that command here.
cannot-post = Discord would not let me post that here. Try again, or try another channel.
busy = I am busy, and games in progress come first. Nothing has started. Try again in a minute.
will-be-finished = I have begun, but could not finish. I will try again by myself within a minute or two.
storage-failed = I could not save that, so it did not count. Try again in a moment.
unexpected = Something went wrong on my side. Try again in a moment.

## Review

review-guess = Review · guess { $number } of { $count }
review-summary = Review · summary
review-played = { $name } guessed **{ $word }** while **{ $hidden }** was hidden.
review-won = 🎯 That was the word!
review-fits = ✅ It fitted the board.
review-never-hidden = ✅ It fitted the board. It is never the hidden word, but you could not know that, so it is graded as if it could be.
review-never-hidden-first = ➖ It is never the hidden word.
review-probe-own = It could not win, but its letters make the next board easy to read.
review-probe-duel = It could not win, but it gave the opponent little help.
review-won-by-luck = It won, but another word would have been better if it had missed.
review-ruled-out = ❌ Ruled out by { $tile }, tile { $place } of { $word } in row { $row }.
review-wrong-time = ⏳ Right word, wrong time: { $word } was hidden at guess { $number }.
review-fitted = { $count ->
        [one] Only 1 answer fitted: { $words }
        [2] 2 answers fitted: { $words }
        [3] 3 answers fitted: { $words }
        [4] 4 answers fitted: { $words }
        [5] 5 answers fitted: { $words }
       *[other] { $count } answers fitted, such as { $words }
    }
review-repeat = 🔁 A repeat changes the word and tells nothing new.
review-repeat-count = Repeats, which are counted apart: { $count }.
review-grade-best = Excellent.
review-grade-good = Good.
review-grade-fair = Fair.
review-grade-weak = Weak.
review-grade-waiting = A waiting move.
review-scores = Skill { $skill } · luck { $luck }
review-best = 💡 Best was **{ $word }**:
review-wins = { $odds ->
        [0] no chance to win now
        [1] a certain win
       *[other] wins 1 time in { $odds }
    }
review-next-own = if it misses, your next guess wins { $percent }% of the time
review-next-opponent = if it misses, the opponent wins { $percent }% of the time
review-averaged = Skill and luck are averages over the first { $count } rows.
review-never-count = { $count ->
        [one] Of those that fitted, 1 is not a possible answer.
       *[other] Of those that fitted, { $count } are not possible answers.
    }
review-player = { $name }: { $fitted } of { $guesses ->
        [one] 1 guess
       *[other] { $guesses } guesses
    } fitted{ $mistimed ->
        [0] .
       *[other] , and { $mistimed } came at the wrong time.
    }

## Leaderboard and stats

leaderboard-title = 🏆 Leaderboard
leaderboard-empty = No ranked duel counts here yet.
training-table-empty = Nobody is on this board yet.
leaderboard-own = **Your place**
leaderboard-absent = You are not on this board. Play `/transwordle ranked` to get on it.
leaderboard-hidden = A moderator has hidden you from this server's leaderboard. Your results still count on the global one.
leaderboard-footer = Wins–losses · rating (? if new) · page { $page } of { $pages }
stats-title = Stats for { $name }
stats-empty = No finished games yet.
stats-solo = **Solo** · { $games } played · { $percent }% won
stats-streak = Streak { $current } · best { $best }
stats-chart = Wins by number of guesses
stats-daily = **Daily** · { $games } played · { $won } won
stats-daily-streak = Daily streak 🔥 { $current } · best { $best }
stats-freezes = 🧊 Streak freezes: { $count }
stats-skill = **Skill** `{ $line }` { $skill } ({ $change })
stats-puzzles = **Puzzles** · rating { $rating } · { $solved } of { $rated } at the first try
stats-rush = **Rush** · best { $best }
stats-friendly = Friendly
stats-ranked = Ranked
stats-relaxed = Relaxed
stats-slow = Slow
stats-practice = Practice
stats-record = { $won } won, { $lost } lost{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } drawn
    }
stats-rating = **Rating** · { $rating } · global rank { $place }
stats-course = `{ $line }` peak { $peak }
stats-head-to-head = **Head to head** · { $name }: { $record }

## Help

help-title = How to play
help-rules = Guess the five-letter word. **Every miss changes the word**, and the whole board is repainted to match the new one.
help-colours = { $green } right place · { $yellow } elsewhere · { $grey } not in it
help-sparks = A spark marks a tile that changed: ✦ got warmer, ✧ got colder. The board is always true to the word hidden now.
help-modes-title = Ways to play
help-modes =
    A **solo** game or the **daily puzzle** has { $tries } tries.
    A **duel** has one board and { $seconds } seconds a turn, and the first to guess the word wins. You may run out of time { $skips } times; once more loses. **Ranked** is for the leaderboard, and **Practice** is against the computer.
help-together = A whole channel can share a **co-op** board, **race** on the same words, or hold an **arena** of duels.
help-training = A **puzzle** has one word that fits, and **Rush** is against the clock.
help-controls = To guess, press **Guess** or send `/guess`. To stop, send `/transwordle leave`.
help-more = A word that you have typed is never hidden. English answers use American spelling. High-contrast and screen-reader boards are in `/transwordle settings`.
welcome =
    ### Transwordle is here
    Wordle with a moving target: every miss changes the word. Learn it in a minute, or pick a game.
welcome-admins = For admins: a morning post brings people back each day. The other settings are in `/transwordle-admin`.
learn-title = Learn to play · { $step } of { $steps }
learn-start = Find the hidden five-letter word. For this lesson I will show it: it is **{ $hidden }**.
    Miss on purpose, and see what happens.
learn-first-miss = { $word } missed, and **every miss changes the word**, at random. Now it is **{ $hidden }**, and the colours compare your guess with that new word.
    Miss once more, and keep an eye on this row.
learn-second-miss = The word changed again, and this time it is secret. **Old rows are repainted** for the new word, so { $word } has new colours. A spark marks each tile that changed:
learn-colder = ✧ colder: { $letter } went from { $before } to { $now }
learn-warmer = ✦ warmer: { $letter } went from { $before } to { $now }
learn-question = Forget the old colours. **Which word fits both rows as they are now?**
learn-wrong = It cannot be { $word }: look at { $tile } in { $row }.
learn-solved-title = 🎉 You found it!
learn-solved = That is the whole game: after each miss, read the board afresh and guess a word that fits every row. In a real game you press **Guess** and type any word.
puzzle-title-find = Puzzle
puzzle-title-chain = Chain
puzzle-title-rewind = Rewind
puzzle-at-stake = Rating { $rating } · your first try counts
puzzle-rated = Rating { $rating } ({ $change })
puzzle-unrated = Not rated, since you took a hint
puzzle-from-review = From your game · not rated
puzzle-find = **Which word fits every row?**
puzzle-chain = **Word 1 of 3.** Which word fits every row?
puzzle-chain-next = ✅ { $word }! **Word { $number } of 3** has repainted the rows.
puzzle-rewind = The word has just changed to { $word }. **Which word was hidden before?**
puzzle-sparks = Cold to warm is { $colours }. ✦ got warmer, ✧ colder, and the rest did not change.
puzzle-hint = 💡 `{ $letters }`
puzzle-wrong = ❌ Not **{ $word }**: { $letter }, tile { $place } of { $row }, would be { $implied }, but it is { $shown }.
puzzle-wrong-before = ❌ Not **{ $word }**: { $letter }, tile { $place } of { $row }, would have been { $implied }, but it was { $shown }.
puzzle-solved = 🎉 Solved: **{ $word }**.
puzzle-fitted = 🎉 That fits. The word was **{ $word }**.
puzzle-open = This one is still open, so it comes first.
puzzle-review-done = That was all that you missed in this game.
rush-title = Rush
rush-rules = Find as many words as you can in **three minutes**. Every guess changes the word, hit or miss. The board keeps your last five guesses, so each is a clue to the next word.
rush-begin = Begin with any word.
rush-hit = ✅ **{ $word }** was right!
rush-miss = ▫️ Missed: it was { $word }.
rush-ends = Ends { $countdown }, at { $clock }
rush-paused = Paused with { $seconds } s left, until your next guess.
rush-score = { $count ->
        [one] 1 word
       *[other] { $count } words
    }
rush-best = Your best is { $best }.
rush-new-best = 🏆 A new personal best!
rush-got-away = Got away: { $words }
rush-on-its-board = You are in a rush, so use the buttons on its board. `/transwordle rush` brings it back.
set-up-title = Morning post · { $step } of 3
set-up-channel = Each day I can post yesterday's results, with a button for the new puzzle. In which channel?
set-up-zone = What time is it where most of your members are? Their day starts at midnight there.
set-up-hour = At what hour should I post?
set-up-done = The morning post is on already. You can change it in `/transwordle-admin`.
choose-hour = The hour

## Settings

settings-title = Settings
settings-page-board = Board
settings-page-games = Games
settings-page-pings = Pings
setting-high-contrast = High contrast
setting-high-contrast-hint = Orange and blue, not green and yellow.
setting-sparks = Sparks
setting-sparks-hint = Mark the tiles that got warmer or colder.
setting-text-style = Text board
setting-text-style-hint = Letters as text. Suits screen readers.
setting-large-tiles = Large tiles
setting-large-tiles-hint = While a board has up to 10 rows.
setting-hard-mode = Hard mode
setting-hard-mode-hint = Solo and daily guesses must use the green and yellow letters on the board.
setting-hard-mode-waits = ℹ️ The change of hard mode applies from your next game.
setting-turn-ping = Ping on my turn
setting-turn-ping-hint = A mention when it is your turn in a live duel.
setting-slow-notices = Slow duel notices
setting-slow-notices-hint = A mention or a DM at your turn, before it ends, and at a draw offer or the end.
setting-challenges = Challenges
setting-challenges-hint = Let others challenge you.
setting-language = Word language
setting-language-hint = For the games that you start.
setting-ranked-languages = Languages that I play
setting-ranked-languages-hint = For ranked duels, when you accept any language.
settings-unblock = Unblock a player
setting-language-differs = ℹ️ What you are playing now stays in { $language }.
language-automatic = Automatic
offer = The words here are in { $given }. Would you rather play in { $own }?
offer-hint = I ask only once. You can also choose in `/transwordle settings`.
offer-taken = Your next games will be in { $language }.
offer-taken-server = New games in this server, and its daily puzzle, will be in { $language }.
button-offer-me = Yes, for me
button-offer-server = For the whole server

## Privacy

privacy-title = Your data
privacy-stored =
    Transwordle cannot read your messages. It stores:
    - your Discord id, display name and settings;
    - your games, puzzles and rushes: guesses, results, opponents and the server that you played from;
    - your rating and leaderboard totals, which others can see;
    - where you have opened the daily, your results and podiums there, and your reminder;
    - your races and arenas, with your points and places;
    - how lucky your daily solves have been, whom you block, and who has hidden or banned you;
    - which messages show your boards, and for a few minutes the tokens that edit them.
privacy-kept = So that deleting is no way round a rule, a keyed hash of your id is kept afterwards: for today's puzzle until its date has ended everywhere, for a day if you were playing a race or an arena, for this week's ranked opponents until Monday, and for as long as you are hidden, banned or blocked.
export-ready = Here is all that is stored under your Discord id.
export-too-large = Your data is too large for a file on Discord. Ask the person who runs this bot for a copy.
privacy-backups = Backups keep your data for a while after you delete it. The copy that the bot takes before an upgrade is removed after 30 days.
erase-question = Delete your games, stats, rating and settings for good? A duel in progress is lost. Your opponents keep their own results, without your name. Messages already posted on Discord stay.
erase-done = Your data is deleted.

## Server settings

admin-title = Server settings
admin-page-roles = Roles
admin-channels = Game channels
admin-channels-hint = Games can start in these and in their threads.
admin-every-channel = Every channel
admin-language = Word language
admin-language-hint = For players who have not chosen one.
button-channel-languages = Channel languages
channel-languages-hint = Games that start in such a channel get its words, unless the player has chosen a language.
channel-languages-pick = Choose a channel
channel-languages-full = At most { $most } channels can have a language of their own.
language-as-server = Same as the server
setting-clean-boards = Clean boards
setting-clean-boards-hint = Refuse crude words where others can see them.
setting-private-solo = Private solo boards
setting-private-solo-hint = Unless the player asks for a public one.
setting-other-servers = Matches with other servers
setting-other-servers-hint = Let the ranked queue look beyond this server.
admin-looking = Role for duels
admin-looking-hint = Pinged when someone looks for an opponent, at most once an hour.
admin-hosts = Who may host
admin-hosts-hint = A role that may open races and arenas. Moderators always may.
admin-champion = Champion role
admin-champion-hint = Moves each Monday to the winners of the week's daily and ranked tables.
champion-unsuitable = Choose an ordinary role of this server: not @everyone, and not an app's.
champion-powerful = That role has moderating powers, so I will not hand it out. Make a plain role for this.
champion-no-permission = I need Manage Roles. In Server Settings, open Roles, choose my role and turn that on.
champion-above-the-bot = In Server Settings, open Roles and drag my role above that one.
champion-unchecked = Discord did not answer, so I could not check that role. Try again in a moment.
champion-not-yours = You can choose only a role that you could give yourself: that takes Manage Roles, and a role above it.
admin-too-lucky = 🎲 { $count ->
        [one] One player's daily record is
       *[other] { $count } players' daily records are
    } too lucky to be true.
players-hint = A hidden player can play, but is not listed. A banned one cannot play here either.
player-hint = A ban calls off their games in this server. Hiding only takes them off its tables.
players-member = Choose a member
players-known = Or someone from the tables
players-lift = Lift a ban, or show a player again
players-none-found = No name in the tables has that in it.
players-now-hidden = ✅ { $name } is now hidden.
players-now-banned = ✅ { $name } is now banned.
players-lifted = ✅ That is lifted.
players-not-yourself = You cannot ban yourself.
sanction-hide = hidden
sanction-ban = banned
sanction-until = banned until { $time }
sanction-for-good = banned for good
sanction-by = by { $name }
too-lucky = 🎲 { $name } may know the daily words. Chance gives such a run less than 1 time in { $odds }.
reset-question = Reset this server's boards for ranked duels, daily points, puzzles and Rush for good? Ratings, stats, past podiums and the global leaderboard stay as they are.
reset-done = This server's leaderboard is reset.

## The daily puzzle's tables and podiums

and-more = and { $count } more
daily-table-title = 🏆 Daily puzzle
daily-table-today = Today · #{ $number }
daily-table-points = Points · { $period }
daily-table-rule = { $played } for playing, plus { $solved } minus your guesses if you solve it. Fewer than { $fewest } count as { $fewest }.
podiums-title = 🏆 Past podiums
podiums-none = No week or month has ended with a winner yet.
podium-daily = Daily points · { $when }
podium-wins = Ranked wins · { $when }
podium-week = week { $number }, { $year }
podium-month = { MONTH($date) }
titles-daily-week = 🏆 Weekly champion, daily puzzle ×{ $count }
titles-daily-month = 🏆 Monthly champion, daily puzzle ×{ $count }
titles-wins-week = 🏆 Weekly champion, ranked ×{ $count }
titles-wins-month = 🏆 Monthly champion, ranked ×{ $count }

## The morning post

morning-title = Daily #{ $number } is out
morning-streak = 🔥 Server streak { $current } · record { $best }
morning-yesterday = **Yesterday** · { $count } played
morning-milestone = 🎉 { $days } days in a row: { $names }
morning-nobody = Nobody finished yesterday's puzzle.
morning-finished = Finished today:
morning-first = Nobody has finished today yet.
fact-lucky = 🍀 { $name } found it among { $odds } possible words.
fact-mistimed = ⏳ { $name } had a right word at the wrong time.
fact-first = 🐓 { $name } was the first to finish.
morning-panel-title = Morning post
morning-panel-hint = Each day: yesterday's results, the server's streak and a Play button. It goes quiet after a week without players.
morning-preview = 👁️ **A preview**, which only you can see.
morning-preview-off = 👁️ **A preview.** Nothing is posted until you press **Turn on**.
choose-channel = The channel to post in
choose-role = A role to ping, if you like
is-off = It is **off**.
schedule-on = ✅ **On.** The next is { $countdown }: { $time }.
schedule-under-way = ✅ **On.** The one for { $time } is open now.
schedule-quiet = 💤 **Quiet**, because nobody has played the daily here for a week. It comes back when someone does.
schedule-stopped-gone = ⛔ **Stopped**, because its channel was gone. Choose another.
schedule-stopped-closed = ⛔ **Stopped**, because I was not allowed to post in its channel. I need View Channel and Send Messages there.
schedule-stopped-blocked = ⛔ **Stopped**, because AutoMod blocked its message. Check this server's AutoMod rules.
schedule-stopped-no-games = ⛔ **Stopped**, because games could not start in its channel. Choose a game channel.
schedule-stopped-no-bot = ⛔ **Stopped**, because the bot itself is not in this server. Add it with its invite link.
schedule-turn-on-again = Then turn it on again.
schedule-owed = The one for { $time } has not got through.
obstacle-no-bot = The bot itself is not in this server, so it cannot post. Add it with its invite link.
obstacle-gone = Choose a channel that exists first.
obstacle-closed = I need View Channel and Send Messages in { $channel }.
obstacle-no-games = Games cannot start in { $channel }, so Play would not work there. Choose a game channel.
role-cannot-be-pinged = That role would not be pinged. In its settings, allow anyone to mention it.

## A player's settings for the daily puzzle

daily-settings-title = Daily puzzle settings
zone-own = Your day starts at midnight in `{ $zone }`.
zone-automatic = Automatic: that of the server where you play, or else UTC. Now it is `{ $zone }`.
zone-server = `{ $zone }`. Members without a time zone use this one.
zone-examples = Such as Oslo, Germany, EST or UTC+5:30. Leave it empty for automatic.
zone-ambiguous = “{ $typed }” can mean more than one time zone. Which is it?
zone-unknown = I do not know “{ $typed }”. Choose a zone that shows the right time, or try a country or a larger city.
choose-zone = The time now, and the zone
zone-chosen = ✅ In `{ $zone }` it is now { $time }.
setting-listed = List my results
setting-listed-hint = In the servers and chats where you have opened the daily.
setting-reminder = Reminder by DM
setting-reminder-hint = Only if you have not played. It stops if I cannot DM you, or if you ignore it for a week.
reminder = You have not finished today's Transwordle yet.
reminder-last = You have not finished today's Transwordle yet. After a week of these I will stop here; `/transwordle settings` turns them on again.
reminder-stopped = No more reminders. `/transwordle settings` turns them on again.

## A player's games

games-open = Open games
games-proposals = Challenges and offers
games-queued = You are in the queue
games-you-challenge = Your challenge
games-challenges-you = Challenges you
games-you-offer = You want a rematch
games-offers-you = Wants a rematch
games-finished = Finished games
games-your-turn = Your turn
games-their-turn = Their turn
games-win = Won
games-loss = Lost
games-draw = Drawn
games-void = Not counted
games-rows = { $count ->
        [one] 1 row
       *[other] { $count } rows
    }

## Co-op

title-coop = Co-op
coop-everyone = Everyone
coop-anyone = Anyone may guess
coop-solved = 🎉 { $name } **solved it in { $guesses } of { $tries }!**
coop-ended = **Ended unsolved.**
coop-useful = 💡 Most useful guess: **{ $word }**, by { $name }
coop-streak = 🔥 Channel streak { $streak }
coop-twice-running = You made the last guess. Let someone else go, or wait { $seconds } s. This one did not count.
coop-starter-only = Only whoever started this board, or a moderator, can end it. It ends by itself after an idle day.
coop-unseen = Discord did not show the board to the channel. Anyone can bring it back with `/transwordle coop`.
coop-other-language = This channel's board is in another language. It must end before a new one starts.
overtaken = Someone else's guess came first, so yours did not count. The board is now:
leave-coop = End the co-op game for everyone? The channel's streak stays as it is.
leave-coop-free = End the co-op game? Nobody has guessed yet, so it will not count.
stats-coop = **Co-op** · { $games } played · { $won } solved
together-alone = Nobody else can see this chat. Try it in a server.
together-forced-private = This server makes my replies private, so nobody else could see the game. Ask an admin to add Transwordle, or to allow external apps.

## Races and arenas

tournament-joined = **{ $count } of { $most } joined:**
tournament-host = Host: { $name }
tournament-starts = { $language } · starts { $countdown }
tournament-waits = { $language } · the host presses Start · expires { $countdown }
tournament-ended-over = 🏁 **Finished.**
tournament-unplayed = Nobody played.
tournament-unfinished = No game was finished in time.
tournament-gave-way = The server's weekly event needed this channel.
tournament-ended-cancelled = **Cancelled.**
tournament-ended-expired = Nobody started it, so it has expired.
tournament-standing = You are number { $place } of { $count }, with { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
tournament-hidden = A moderator has hidden you in this server, so you can play but are not in the standings.
tournament-cancel-question = End it for everyone, with no winner?
tournament-over = That event is over.
tournament-host-only = Only the host or a moderator can do that.
tournament-hosts-only = In this server, only moderators and { $role } can open a race or an arena.
tournament-one-at-a-time = You are hosting an event in { $channel } already. Finish or cancel that first.
tournament-elsewhere = That works only in the event's own server.
tournament-in-channel = This channel has a race or an arena going already, and there can be only one at a time.
tournament-joined-already = You have joined already.
tournament-not-joined = You have not joined.
tournament-not-begun = It has not started yet.
tournament-begun = It has started already. Press **Play**.
tournament-needs-two = It takes at least two players. Wait for someone to join.
tournament-full = It is full: the limit is { $most } players.
tournament-played-before = You played in this event before you deleted your data, so you cannot join it again.
tournament-needs-bot = This needs the bot itself in a server. Elsewhere, Discord lets me edit a scoreboard for only 15 minutes. Co-op and duels work here.
left-lobby = You have left the lobby.
stepped-out = You get no new game until you press **Play**. Your points stay.

title-race = Race
won-race = 🏆 { $names } **{ $count ->
        [one] wins
       *[other] win
    } the race!**
title-race-round = Race · round { $round } of { $rounds }
race-rules = Everyone plays the same words, on private boards. { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } of { $minutes } minutes. Fewer guesses score more, and time breaks ties.
race-round = **Round { $round } of { $rounds }** ends { $countdown }.
race-break = **Round { $round } of { $rounds }** is over. The next starts { $countdown }.
race-legend = Points · guesses this round. A solve scores { $points } minus its guesses.
race-legend-over = Points · time. A solve scores { $points } minus its guesses.
race-ends = ⏳ Round ends { $countdown }, at { $clock }
race-time-up = **The round is over.**
race-waiting = The words and Review come when the round ends, { $countdown } at the latest.
race-next = Your next board appears here { $countdown }, or when everyone has pressed **Play**.
race-next-if-asked = The next round starts { $countdown }. Press **Play** to be in it.
joined-race = You have joined. Your board appears here when the race starts.
waiting-race = If there is another round, your board appears here when it starts.
round-not-over = That stays hidden until the round ends.
you-are-in-a-race = You are in a round of a race. **Play**, on its scoreboard, brings your board back.
leave-race = Give up this round of the race?
leave-race-cost = You get no points for it.
left-round = You have given up this round.
stats-race = **Race rounds** · { $games } played · { $won } solved
titles-race-won = 🏆 Winner of { $count ->
        [one] 1 race
       *[other] { $count } races
    }

title-arena = Arena
won-arena = 🏆 { $names } **{ $count ->
        [one] wins
       *[other] win
    } the arena!**
arena-rules = Duels on private boards, one after another, for { $minutes } min. A win scores 2 and a draw 1, doubled after two wins in a row.
arena-status = Ends { $countdown }. Press **Play** to be paired.
arena-legend = 🔥 scores double · 💤 paused. Games still going at the end score nothing.
arena-legend-over = Ties go to more wins, and then to fewer losses.
arena-points = { $points } pts
arena-next = While the arena lasts, your next board appears here, unless you are paused.
arena-watching = This goes on to the leader's next game. If it stops, press **Watch** again.
arena-ends = The arena ends { $countdown }.
arena-outlasted = 🏁 The arena is over, so this game no longer scores.
arena-place = { $name }: number { $place } of { $count }, { $points } pts
arena-paused = 💤 { $name } is paused until they press **Play**.
arena-empty-draw = An agreed draw scores only from row { $rows }, and once between the same two.
arena-thrown = A forfeit scores only if the loser has guessed, and once between the same two.
arena-too-late = The arena had ended, so this game scores nothing.
arena-nothing-to-watch = No game can be watched right now.
joined-arena = You have joined. When it starts, press **Play** to be paired.
waiting-arena = Looking for an opponent. If one turns up before the arena ends, your board appears here.
ping-arena-started = { $players } The arena has started. Press **Play**: { $link }
ping-arena-paused = { $players } I can no longer send you a board, so you are paused. Press **Play**: { $link }
ping-round-waits = { $players } The race is waiting for you. Press **Play**: { $link }
ping-round-started = { $players } The race has started while you are in another game. Press **Play** when you are free: { $link }
leave-arena = Leave the arena duel against { $opponent }?
leave-arena-cost = You will lose it, and be paused.
stats-arena = Arena
titles-arena-won = 🏆 Winner of { $count ->
        [one] 1 arena
       *[other] { $count } arenas
    }
weekly-hint = Its lobby opens 15 minutes before it starts. The hour is in `{ $zone }`.
weekly-arena = An arena of { $length } minutes
weekly-race = A race of { $length } rounds
weekday = { WEEKDAY($day) }

## Check this channel

check-running = A check is running in this server already. Wait for its report.
check-under-way = Checking this channel…
check-test-message = An admin is checking Transwordle here. This message can be deleted.
check-title = Check of this channel
check-passed = Everything that I can try works here.
check-see-samples = Look at the samples above, on a phone too. Only you can see them.
check-paste = For a bug report. It holds no token, id or name.
check-failed-bot-in-server = The bot itself is not in this server. Add it with its invite link.
check-failed-permissions = I need View Channel and Send Messages here (in a thread, Send Messages in Threads).
check-failed-games-allowed = Games cannot start here, since this is not one of the server's game channels.
check-failed-edit-answer = I cannot edit my answers, so private boards will fall behind.
check-failed-post-by-token = I cannot post after an answer, so pings may be missing.
check-failed-post-by-channel = I cannot post by myself: no morning post, race or arena here.
check-failed-edit-by-token = I cannot edit what I posted after an answer.
check-failed-edit-by-channel = I cannot edit through the channel, so boards left for 15 minutes will fall behind.
check-failed-private-follow-up = A private follow-up failed, so race boards may not arrive by themselves.
check-failed-largest-board = Discord refused the largest board, so long duels may stop showing.
check-failed-gateway = The gateway did not answer, so turns may last longer than they should.
check-failed-clean-up = I could not delete a test message. Please delete it.
check-sample-name = Sample player
check-look-title = Samples to look at
check-look-boards = The long duel above should end in whose turn it is and a time, in each style shown.
check-look-tiles = Letters and sparks should be legible, and the second row larger, on one line.
check-look-keyboard = No row of keys should wrap.
check-look-no-tiles = The tiles are not uploaded yet. Check again when they are.
check-look-text = Five squares and five letters with sparks, on one line.
check-look-countdown = It should count down two minutes, or at least show the right time.
check-look-name = From the left: 1, a name, 12–3, 1200.
