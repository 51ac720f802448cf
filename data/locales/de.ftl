### German, with "du". Model-written. See en.ftl for the limits on length.
### guess = Versuch (to guess = raten), miss = Fehlversuch, board = Brett, tile = Feld,
### spark = Funke, warmer = wärmer, colder = kälter, trail = Spur, ranked = gewertet,
### rating = Rating, streak = Streak, freeze = Streak-Schutz, series = Serie,
### daily puzzle = Tagesrätsel, puzzle = Puzzle, Rush = Rush, race = Rennen, arena = Arena,
### co-op = Koop, slow duel = Fernduell, hidden word = gesuchtes Wort, turn = Zug,
### leaderboard = Rangliste.

## Commands and options: at most 100 characters each

command-transwordle = Wordle mit beweglichem Ziel
command-solo = Starte ein Solospiel oder hol dein laufendes zurück
command-daily = Spiel das heutige Tagesrätsel, ganz privat
command-guess = Rate in deinem Spiel ein Wort mit fünf Buchstaben
command-duel = Fordere jemanden heraus, oder alle hier. Im Duell: Hol das Brett zurück
command-leave = Verlass Duell, Herausforderung oder Warteschlange, oder gib ein Spiel auf
command-ranked = Such ein gewertetes Duell, auf diesem oder einem anderen Server
command-practice = Spiel ein Duell gegen den Computer
command-leaderboard = Zeig die Besten in gewerteten Duellen oder im Tagesrätsel
command-coop = Ein Brett für den ganzen Kanal, auf dem alle raten dürfen
command-race = Alle spielen dieselben Wörter, jeweils auf einem privaten Brett
command-arena = Ein Turnier aus Duellen, mit fester Dauer
command-games = Zeig deine offenen und beendeten Spiele
command-stats = Zeig Bilanz, Streaks und Rating einer Person
command-settings = Ändere Farben, Brettstil, Sprache und Pings
command-help = Sieh dir Regeln und Spielmodi an
command-learn = Lern das Spiel in drei Zügen
command-puzzle = Finde das eine Wort, das zum Brett passt
command-rush = Finde in drei Minuten so viele Wörter wie möglich
command-privacy = Deine Daten ansehen, exportieren oder löschen
command-transwordle-admin = Ändere die Transwordle-Einstellungen für diesen Server
command-transwordle-mod = Jemanden auf diesem Server ausblenden oder bannen
menu-challenge = Zu Transwordle herausfordern
option-language = Die Sprache der Wörter
language-any = Alle, die ich spiele (siehe Einstellungen)
option-private = Nur du siehst das Brett
option-word = Dein Versuch
option-friend = Wen du herausforderst. Ohne Angabe können alle hier annehmen
option-ranked = Das Duell zählt für Rating und Rangliste
option-rounds = Wie viele Runden; ohne Angabe 3
option-minutes = Dauer in Minuten; ohne Angabe 20
option-starts-in = Startet nach so vielen Minuten von selbst
option-clock = Wie lange ein Zug dauert
option-best-of = Spiel eine Serie: Best of 3 oder 5
option-level = Wie gut der Computer spielt
option-player = Wessen Statistik du sehen willst. Ohne Angabe deine
option-by = Wonach sortiert wird
option-kind = Die Art des Puzzles; ohne Angabe gemischt
option-scope = Dieser Server oder alle
option-period = Welche Spiele zählen
clock-standard = Standard
clock-2m = 2 Minuten
clock-1d = 1 Tag
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
order-wins = Siege
order-rating = Rating
order-daily = Tagesrätsel
order-puzzles = Puzzle-Rating
order-rush = Bester Rush
kind-find = Finden: Welches Wort ist gesucht?
kind-chain = Kette: drei Wörter mit denselben Zeilen
kind-rewind = Rückblick: Welches Wort war vorher gesucht?
scope-server = Dieser Server
scope-global = Global
period-all = Gesamt
period-month = Dieser Monat
period-week = Diese Woche

## Buttons: at most 80 characters, and a phone has room for far fewer

button-guess = Raten
button-learn = Spiel lernen
button-guess-word = { $word } raten
button-more = Mehr
button-table = Tabelle
button-remind = Erinnern
button-puzzle = Puzzle
button-hint = Tipp
button-solution = Lösung
button-again = Nochmal
button-set-up = Morgenpost einrichten
button-type-a-place = Ort eingeben
button-keep = { $zone } behalten
button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen
button-cancel = Abbrechen
button-ready = Bereit
button-leave = Verlassen
button-give-up = Aufgeben
button-play-again = Neues Spiel
button-play = Selbst spielen
button-play-daily = Tagesrätsel spielen
button-puzzle-in = Rätsel auf { $language }
button-start-solo = Solo spielen
button-start-daily = Tagesrätsel
button-start-duel = Duell
button-start-ranked = Gewertet
button-start-practice = Training
button-try-again = Nochmal
button-rematch = Revanche
button-join = Mitmachen
button-start = Start
button-end = Beenden
button-pause = Pause
button-watch = Zuschauen
button-drop-out = Aussteigen
button-race-again = Neues Rennen
button-arena-again = Neue Arena
button-resend = { $word } senden
button-weekly = Wochenevent
button-draw = Remis
button-open = Brett öffnen
button-lookout = Ping mich
button-stop = Stopp
button-missed = Verpasstes üben ({ $count })
button-review = Analyse
button-share = Teilen
button-my-view = Meine Sicht
button-fetch = Brett holen
button-back = Zurück
button-next = Weiter
button-on = An
button-off = Aus
button-play-now = Spielen
button-podiums = Ruhmeshalle
button-daily-table = Rätseltabelle
button-daily-settings = Tagesrätsel-Optionen
button-morning = Morgenpost und Zeitzone
button-change = Ändern
button-turn-on = Einschalten
button-turn-off = Ausschalten
button-preview = Vorschau
button-no-role = Keine Rolle
button-stop-reminders = Nicht erinnern
button-export = Datenexport
button-erase = Daten löschen
button-policy = Datenschutz
button-terms = Bedingungen
button-support = Support
button-check = Kanal prüfen
button-players = Ausblenden/Bannen
button-ban = { $days ->
        [1] 1 Tag bannen
        [7] 1 Woche bannen
       *[other] Dauerbann
    }
button-hide = Ausblenden
button-find = Namen suchen
button-block = Blockieren
button-reset = Rangliste leeren

## The guess box: at most 45 characters each

modal-title = Dein Versuch
modal-zone-title = Zeitzone
modal-zone-label = Eine Großstadt, ein Land oder eine Zone
modal-name-label = Teil eines Namens oder eine ID
modal-label = Ein Wort mit fünf Buchstaben

## The board

title-solo = Transwordle
title-daily = Tagesrätsel #{ $number }
title-friendly = Duell
title-ranked = Gewertetes Duell
title-relaxed = Ruhiges Duell
title-slow = Fernduell
title-slow-numbered = Fernduell #{ $number }
title-practice = Training · { $level }
computer = Computer
deleted-player = Gelöschte Person
try = Versuch { $number }/{ $tries }
skips = { $count ->
        [one] 1 Zug verpasst
       *[other] { $count } Züge verpasst
    }
rating-change = Rating { $rating } ({ $change })
board-hint = Jeder Fehlversuch ändert das Wort und die Farben.
move-miss = 🔀 Neues Wort.
move-waiting = 🔁 Ein Wartezug. Neues Wort.
move-sparks = { $warmer } wärmer, { $colder } kälter.
keyboard-untried = Ungenutzt
legend-colours = { $green } richtig · { $yellow } woanders
rows-hidden = { $count ->
        [one] 1 Zeile
       *[other] { $count } Zeilen
    } mehr in „Meine Sicht“
rows-shown = Zeile { $first }–{ $last } von { $count }
copy-follows = Diese Kopie wird bis { $clock } aktualisiert.
copy-stands-in = Deine Kopie. Nur du kannst sie verschieben oder löschen.
turn-of = { $name } **ist dran**
turn-ends = ⏳ Zug endet { $countdown }, um { $clock }
turn-ends-slow = ⏳ Zug endet { $countdown }: { $clock }
turn-paused = ⏸️ Pause. Die Uhr wartet, bis du hier wieder rätst.
draw-offered = 🤝 { $name } bietet Remis an. Drück **Remis** zum Annehmen oder rate zum Ablehnen.
series-best-of = Best of { $games }
series-rematches = Stand
series-drawn = { $count } remis
series-next = Nächstes Spiel { $countdown }.
series-won = 🏅 { $name } **gewinnt die Serie!**
series-conceded = 🏅 { $name } **gewinnt die Serie** durch Aufgabe.
turn-computer = 🤖 Der Computer überlegt …
turn-skipped = ⏰ { $name } hat den Zug verpasst.
turn-last-chance = ⚠️ Noch ein verpasster Zug kostet das Duell.
turn-board-lost = { $name } hat das Brett verloren, `/duel` holt es zurück. Die Frist endet { $countdown }.
result-solo-solved = 🎉 **Gelöst in Versuch { $guesses }/{ $tries }!**
result-solo-out-of-tries = **Keine Versuche mehr.**
result-solo-resigned = **Aufgegeben.**
result-unplayed = **Ohne Versuch verlassen.** Zählt nicht.
result-duel-solved = 🏆 { $winner } **gewinnt!**
result-duel-resigned = 🏆 { $winner } **gewinnt:** { $loser } hat aufgegeben.
result-duel-timed-out = 🏆 { $winner } **gewinnt:** { $loser } hat vier Züge verpasst.
result-draw = 🤝 **Remis:** Es ist kein Wort mehr übrig.
result-agreed = 🤝 **Remis** vereinbart.
result-aborted = **Abgebrochen.** Zählt nicht.
last-word = Gesucht war **{ $word }**.
meaning = Bedeutung
trail = Spur:
walkover = Die Gegenseite hat nie geraten, darum zählt der Sieg nicht für Rating und Rangliste.
provisional-note = In den ersten 10 Duellen hat das Rating ein „?“.
rematch-offered = 🔁 { $name } will Revanche.
rematch-offered-ranked = 🔁 { $name } will eine gewertete Revanche.
rematch-offered-over-limit = 🔁 { $name } will Revanche, **ungewertet**: Ihr seid vorerst am Limit.
daily-others = { $total ->
        [one] Du warst mindestens so gut wie die andere Person.
       *[other] Du warst mindestens so gut wie { $count } von { $total } anderen.
    }
daily-others-solved = { $total ->
        [one] { $count ->
            [0] Die andere Person hat es nicht gelöst.
           *[other] Die andere Person hat es gelöst.
        }
       *[other] Gelöst von { $count } der { $total } anderen.
    }
daily-streak = **🔥 { $days }** in Folge
daily-points = **+{ $points }** { $points ->
        [one] Punkt
       *[other] Punkte
    }
daily-place = **#{ $place }** diese Woche
freeze-earned = 🧊 Neuer Streak-Schutz: Er rettet einen Tag ohne Spiel oder Sieg.
freeze-spent = 🧊 { $count ->
        [one] Streak-Schutz
       *[other] { $count }× Streak-Schutz
    } verbraucht.
daily-listed = Dein Ergebnis erscheint auf Servern und in Chats, wo du das Tagesrätsel geöffnet hast. Abschaltbar in `/transwordle settings`.
daily-no-points = Keine Punkte: Der Tag dieses Rätsels ist vorbei, oder du hast für diesen oder einen späteren Tag schon eins beendet.
hard-mode = Schwerer Modus
daily-first = Vor dir war noch niemand fertig.
daily-next = Neues Rätsel { $countdown }.
daily-next-ready = Ein neues Rätsel ist da.
share-solo = Transwordle #{ $number } · { $score }
share-daily = Transwordle-Tagesrätsel #{ $number } · { $score }
board-lost = Ich kann dein Transwordle-Duell am alten Ort nicht mehr zeigen. **Drück jetzt den Button oder sende `/duel`**, sonst verlierst du womöglich Züge. Hier kann niemand sonst das Brett löschen. Holt es in den nächsten 3 Minuten niemand von euch, kann das Duell abgebrochen werden.
ping-match-found = { $players } Match gefunden! Drück **Bereit**: { $link }
ping-duel-started = { $players } Das Duell hat begonnen: { $link }
ping-rematch = { $players } Dein Gegenüber will Revanche: { $link }
ping-looking = { $players } Jemand sucht ein Duell: { $link }
slow-your-turn = { $player } Du bist im Fernduell mit { $name } dran. Dein Zug endet { $countdown }.
slow-warning = ⏰ { $player } Dein Zug im Fernduell mit { $name } endet { $countdown }.
slow-ended-win = 🏆 { $player } Du hast das Fernduell gegen { $name } gewonnen.
slow-ended-loss = { $player } { $name } hat euer Fernduell gewonnen.
slow-ended-draw = 🤝 { $player } Dein Fernduell mit { $name } ist remis ausgegangen.
slow-ended-void = { $player } Dein Fernduell mit { $name } wurde abgebrochen. Es zählt nicht.
slow-ended-game = { $player } Ein Spiel deiner Fernduell-Serie mit { $name } ist zu Ende.
slow-ended-conceded = 🏅 { $player } { $name } hat aufgegeben, du gewinnst die Serie.
slow-draw-offered = 🤝 { $player } { $name } bietet in eurem Fernduell Remis an.
slow-rematch-offered = 🔁 { $player } { $name } will Revanche für euer Fernduell.
ping-your-turn = { $players } Du bist dran: { $link }

## Challenges and the queue

challenge-friend = { $host } fordert { $guest } heraus!
challenge-anyone = { $host } fordert alle hier heraus!
terms-friendly = Ein Brett und ein Wort, das bei jedem Fehlversuch wechselt. Wer es zuerst errät, gewinnt.
terms-ranked = Dieses Duell ist **gewertet**: Es zählt für Rating und Rangliste.
terms-over-limit = Dieses Duell ist **ungewertet**: Pro Paarung zählen nur 3 Duelle am Tag und 10 in der Woche.
terms-relaxed = Ein Brett, ein Wort, das bei jedem Fehlversuch wechselt, und **2 Minuten** pro Zug.
terms-slow = Ein Brett und **ein Tag** pro Zug. Nimmst du an, kommt eine Erwähnung oder DM, wenn du dran bist, eine Stunde vor Zugende und am Ende des Duells. Abschaltbar in `/transwordle settings`.
terms-series = **Best of { $games }:** Wer zuerst { $wins } Siege hat, gewinnt.
terms-series-ranked = Nach 3 Spielen pro Tag oder 10 pro Woche zwischen euch geht es ungewertet weiter.
invite-ratings = Rating: { $ratings }
challenge-label = Herausforderung
queue-label = Warteschlange (gewertet)
series-label = Serie · { $game }
rematch-label = Revanche · { $game }
queue-kept-apart = Auf eine Person aus der Warteschlange triffst du nicht: Pro Paarung zählen nur 3 Duelle am Tag und 10 in der Woche.
queue-meanwhile = Du kannst solange weiterspielen. Findet sich jemand, pinge ich dich.
lookout-started = Bis { $clock } erwähne ich dich, wenn jemand auf diesem Server ein Duell sucht, höchstens alle { $minutes } Minuten.
lookout-stopped = Ich erwähne dich nicht mehr, wenn jemand sucht.
invite-footer = { $language } · läuft { $countdown } ab
invite-started = { $host } hat jemanden gefunden. Das Duell läuft!
invite-unseen = Discord hat das nur dir gezeigt, also konnte niemand antworten, und ich habe es geschlossen. Das kann am Slow-Modus, an AutoMod oder den Servereinstellungen liegen. Probier einen anderen Kanal.
invite-erased = Das Angebot gilt nicht mehr.
challenge-declined = { $guest } hat die Herausforderung von { $host } abgelehnt.
challenge-withdrawn = { $host } hat die Herausforderung zurückgezogen.
challenge-expired = Die Herausforderung von { $host } ist abgelaufen.
queue-waiting = { $host } sucht ein gewertetes Duell. Alle hier können annehmen.
queue-withdrawn = { $host } hat die Warteschlange verlassen.
queue-expired = Für { $host } hat sich niemand gefunden.
queue-unconfirmed = { $host } hat nicht rechtzeitig bestätigt und ist nicht mehr in der Warteschlange. Das hat keine Nachteile.
queue-fell-through = Das Match ist geplatzt. { $host } ist nicht in der Warteschlange.
match-title = Match gefunden!
match-confirm = { $host }, bist du noch da? Bestätige, die Frist endet { $countdown } ({ $clock }). Die Uhr startet, wenn beide bereit sind.
match-waiting = { $host } ist bereit. Die Frist der Gegenseite endet { $countdown } ({ $clock }).
match-you-are-ready = Du bist bereit. Das Duell startet, wenn ihr es beide seid.

## Private questions and notes

which-game-guess = Du hast mehrere offene Spiele. Für welches ist dieser Versuch?
which-game-after-duel = Dein Duell ist vorbei, dafür kam der Versuch zu spät. Willst du ihn in einem anderen Spiel nutzen?
which-puzzle = Das war das Rätsel auf { $shared }, du spielst aber meist auf { $own }. Jede Sprache hat ihr eigenes, und du kannst beide spielen. Vor dem ersten Versuch auszusteigen kostet nichts.
which-game-after-game = Dein letztes Spiel ist vorbei. Willst du das Wort in einem anderen spielen?
which-game-fits = Das Wort geht nur in einem deiner offenen Spiele. Willst du es dort spielen?
which-game-leave = Was davon willst du verlassen?
leave-instead = Oder verlass etwas anderes:
leave-solo = Dein Solospiel auf { $language } aufgeben?
leave-solo-cost = Das zählt als Niederlage.
leave-daily = { $game } auf { $language } aufgeben?
leave-daily-cost = Das zählt als Niederlage, und du kannst es nicht noch mal spielen.
leave-friendly = Das Duell gegen { $opponent } verlassen?
leave-friendly-cost = Dann verlierst du es.
leave-ranked = Das gewertete Duell gegen { $opponent } verlassen?
leave-ranked-cost = Dann verlierst du es, und dein Rating sinkt.
leave-relaxed = Das Duell gegen { $opponent } verlassen?
leave-relaxed-cost = Dann verlierst du es.
leave-slow = Das Fernduell gegen { $opponent } verlassen?
leave-slow-cost = Dann verlierst du es.
leave-series = Die Serie gegen { $opponent } verlassen? Dann verlierst du sie.
leave-series-cost = Du verlierst auch die Serie.
left-series = Du hast die Serie verlassen.
leave-practice = Das Trainingsduell verlassen?
leave-practice-cost = Dann gewinnt der Computer.
leave-free = Du hast noch nicht geraten, also zählt es nicht.
left-game = Du hast das Spiel verlassen.
left-rematch = Du hast dein Revanche-Angebot zurückgezogen.
left-queue = Du hast die Warteschlange verlassen.
left-challenge = Du hast deine Herausforderung zurückgezogen.
cancelled = Abgebrochen. Alles bleibt, wie es war.
board-refused = Discord ließ mich das Brett in diesem Kanal nicht zeigen, darum siehst nur du es.
board-automod = AutoMod hat das Brett auf diesem Server blockiert, darum siehst nur du es.
other-language = Das ist dein laufendes Spiel auf { $language }. Spiel es zu Ende oder gib auf, um die Sprache zu wechseln.
finish-this-duel = Beende dieses Duell, bevor du jemand anderen herausforderst.
practice-unfinished = Das ist dein laufendes Duell. Beende oder verlass es, um ein neues zu starten.
daily-earlier = Dieses Rätsel ist von einem früheren Tag: Du hast es nicht beendet, oder deine neue Zeitzone hätte es übersprungen. Beende es, dann kommt das heutige.
practice-not-ranked = Ein Duell gegen den Computer ist nie gewertet.

## Refusals

bad-character = „{ $typed }“ gehört nicht zum Alphabet ({ $language }). Der Versuch zählt nicht.
wrong-length = Das Wort braucht fünf Buchstaben ({ $language }), deins hatte { $length }. Der Versuch zählt nicht.
unknown-word = { $typed } steht nicht im Wörterbuch ({ $language }). Der Versuch zählt nicht.
button-suggest = Wort vorschlagen
suggestion-counted = Danke! Wer diesen Bot betreibt, sieht das Wort, aber nicht, von wem es kommt.
suggestion-known = Das Wort steht inzwischen im Wörterbuch.
suggestion-limit = Du kannst { $most } Wörter am Tag vorschlagen.
hard-mode-green = Schwerer Modus: Buchstabe { $place } muss **{ $letter }** sein. Der Versuch zählt nicht.
hard-mode-yellow = Schwerer Modus: Das Wort muss { $copies ->
        [one] ein **{ $letter }**
       *[other] { $copies }-mal **{ $letter }**
    } enthalten. Der Versuch zählt nicht.
daily-table-alone = Die Rätseltabelle gibt es nur auf Servern und in Chats mit anderen. Deine Ergebnisse stehen in `/transwordle stats`.
no-game = Du hast kein laufendes Spiel. Starte eins:
game-gone = Das Spiel gibt es nicht mehr. Starte ein neues:
duel-just-ended = Dein Duell ist vorbei, der Versuch kam zu spät.
game-over = Das Spiel ist vorbei.
game-not-over = Das Spiel ist noch nicht vorbei.
no-guesses = Das Spiel endete vor dem ersten Versuch, es gibt also nichts zu sehen.
spectator-solo = Das ist nicht dein Spiel. Starte dein eigenes:
spectator-duel = Du schaust bei diesem Duell zu. Verfolge es mit **Meine Sicht** oder starte dein eigenes:
not-your-turn = Du warst nicht dran. Das Brett zeigt dir, wann du raten kannst.
turn-already-played = Der Zug wurde schon gespielt, dieser Versuch zählt also nicht.
turn-ran-out = Deine Zeit war um, bevor der Versuch ankam. Er zählt nicht.
turn-came-round = Deine Zeit war um, bevor der Versuch ankam. Er zählt nicht. Jetzt bist du wieder dran.
turn-not-begun = Das Brett hat sich geändert, während du getippt hast. Der Versuch zählt nicht.
challenge-yourself = Du kannst dich nicht selbst herausfordern. Im Training spielst du gegen den Computer.
challenge-bot = Du kannst keinen anderen Bot herausfordern. Im Training spielst du gegen mich.
nobody-here = Niemand sonst sieht diesen Chat. Fordere jemanden auf einem Server heraus, oder wähl hier „Gewertet“ oder „Training“.
you-are-in-a-duel = Du bist schon in einem Duell. `/duel` holt das Brett zurück.
you-are-in-a-series = Gleich startet das nächste Spiel deiner Serie. Mit `/transwordle leave` gibst du sie auf.
you-challenged-them = Du hast { $name } schon zum Fernduell herausgefordert.
series-moved-on = Die Pause ist vorbei. Falls die Serie weiterläuft, kannst du sie mit `/transwordle leave` aufgeben.
series-pause = Deine Serie macht gerade Pause. Das nächste Spiel startet { $countdown }.
ranked-clock = Ein gewertetes Duell hat immer die Standardzeit. Lass `clock` oder `ranked` weg.
practice-is-plain = Gegen mich gibt es nur ein einzelnes Spiel mit Standardzeit. Lass `clock` und `best_of` weg.
slow-limit = Du hast schon { $most } Fernduelle und Herausforderungen, mehr geht nicht. Beende eins oder gib eins mit `/transwordle leave` auf.
slow-limit-theirs = { $name } hat schon { $most } Fernduelle und Herausforderungen, mehr geht nicht.
draw-too-early = Remis kannst du anbieten, sobald ihr beide zweimal geraten habt.
draw-waiting = Du hast Remis angeboten. Das gilt, bis dein Gegenüber rät.
draw-too-soon = Dein letztes Angebot wurde abgelehnt. Ein neues geht nach { $rows ->
        [one] 1 weiteren Zeile
       *[other] { $rows } weiteren Zeilen
    }.
draw-computer-declines = Der Computer spielt weiter. Remis nimmt er ab Zeile { $rows } an.
lookout-needs-server = Das geht nur auf einem Server.
you-are-queued = Du bist schon in der Warteschlange. Mit `/transwordle leave` verlässt du sie.
you-have-a-challenge-out = Du hast schon eine offene Herausforderung. `/transwordle leave` zieht sie zurück.
they-are-busy = { $name } steckt in einem anderen Duell, einer Herausforderung oder der Warteschlange. Versuch es später noch mal.
they-cannot-see = Die Person sieht diesen Kanal nicht und könnte nicht antworten.
they-take-no-challenges = { $name } hat Herausforderungen ausgeschaltet.
they-just-declined = { $name } hat gerade abgelehnt oder nicht auf deine Herausforderungen geantwortet. In { $seconds } s kannst du wieder fragen.
they-challenged-you = { $name } hat schon eine Herausforderung zu anderen Bedingungen offen, die du annehmen kannst. Antworte darauf oder frag wieder, wenn sie geschlossen ist.
invite-closed = Das Angebot gilt nicht mehr: Es wurde angenommen oder zurückgezogen, oder es ist abgelaufen.
invite-is-your-own = Das ist dein eigenes Angebot. Warte, bis jemand annimmt, oder zieh es zurück.
invite-for-another = Die Herausforderung gilt jemand anderem. Starte dein eigenes Spiel:
invite-not-yours = Das kann nur { $name }.
match-fell-through = Das Match ist geplatzt.
match-called-off-before = Du hast gerade zwei Matches mit { $name } platzen lassen. Versuch es später noch mal.
pair-limit = Du und { $name } habt das Limit von 3 gewerteten Duellen pro Tag oder 10 pro Woche erreicht. Zum Spaß geht `/duel` weiterhin.
rematch-started = Die Revanche hat schon begonnen.
rematch-waiting = Du hast Revanche angeboten. Sie startet, wenn auch { $name } „Revanche“ drückt.
rematch-opponent-gone = Dein Gegenüber hat die eigenen Daten gelöscht, darum gibt es keine Revanche.
rematch-wrong-channel = Im Kanal, in dem { $name } die Revanche angeboten hat, können keine Spiele mehr starten.
other-servers-off = Auf einem eurer Server sind Matches mit anderen Servern ausgeschaltet.
wrong-channel = Auf diesem Server starten Spiele in: { $channels }. Admins können das mit `/transwordle-admin` ändern.
forced-private = Dieser Server macht meine Antworten privat, dein Gegenüber könnte das Brett also nicht sehen. Solospiele gehen hier. Für Duelle bitte die Admins, Transwordle hinzuzufügen oder externe Apps zu erlauben.
share-not-yours = Nur wer gespielt hat, kann dieses Ergebnis teilen.
share-forced-private = Discord macht meine Antworten hier privat, darum lässt sich das Ergebnis nicht teilen.
already-shared = Du hast dieses Ergebnis schon geteilt.
daily-played-before = Du hast das heutige Rätsel begonnen, bevor du deine Daten gelöscht hast. Morgen gibt es ein neues.
daily-not-yours = In ein Tagesrätsel kann nur schauen, wer es selbst spielt.
stats-bot = Bots haben keine Statistik.
admin-only = Dafür brauchst du die Berechtigung „Server verwalten“.
banned = Die Moderation hat dich auf diesem Server von Transwordle gebannt.
banned-until = Die Moderation hat dich auf diesem Server bis { $time } von Transwordle gebannt.
banned-everywhere = Die Person, die diesen Bot betreibt, hat dich vom Spielen ausgeschlossen. `/transwordle privacy` geht weiterhin.
moderator-only = Dafür brauchst du die Berechtigung „Nachrichten verwalten“ oder „Server verwalten“.
crude-word = Ein Server, auf dem andere dieses Brett sehen, erlaubt keine derben Wörter. Der Versuch zählt nicht.
kept-apart = Du kannst hier nicht gegen { $name } spielen.
you-block-them = Du hast { $name } blockiert. In `/transwordle settings` kannst du das aufheben.
block-not-yours = Das kann nur, wer herausgefordert wurde.
block-limit = Du hast { $most } Personen blockiert, mehr geht nicht. In `/transwordle settings` kannst du alle Herausforderungen ausschalten.
block-done = { $name } kann dich nicht mehr herausfordern, dir keine Revanche anbieten und dich nicht in der Warteschlange treffen. Ein begonnenes Duell läuft weiter. In `/transwordle settings` kannst du das aufheben.
unblock-done = Die Person ist nicht mehr blockiert.
cooldown = Nicht so schnell: Das Limit ist { $limit } in { $window } Sekunden. Versuch es in { $seconds } s noch mal.
unknown-button = Den Button kenne ich nicht. Probier den Befehl noch mal.
stale-command = Der Befehl hat sich geändert. Starte Discord neu und versuch es noch mal.
check-failed = Den Befehl kannst du hier nicht nutzen.
cannot-post = Discord ließ mich das hier nicht posten. Versuch es noch mal oder in einem anderen Kanal.
busy = Ich bin ausgelastet, und laufende Spiele gehen vor. Nichts wurde gestartet. Versuch es in einer Minute noch mal.
will-be-finished = Ich habe angefangen, bin aber nicht fertig geworden. In ein, zwei Minuten versuche ich es von selbst noch mal.
storage-failed = Ich konnte das nicht speichern, also zählt es nicht. Versuch es gleich noch mal.
unexpected = Bei mir ist etwas schiefgelaufen. Versuch es gleich noch mal.

## Review

review-guess = Analyse · Versuch { $number } von { $count }
review-summary = Analyse · Fazit
review-played = { $name } hat **{ $word }** geraten, gesucht war **{ $hidden }**.
review-won = 🎯 Das war das Wort!
review-fits = ✅ Es passte zum Brett.
review-never-hidden = ✅ Es passte zum Brett. Es ist nie die Lösung, aber das konntest du nicht wissen. Darum wird es bewertet, als könnte es eine sein.
review-never-hidden-first = ➖ Dieses Wort ist nie die Lösung.
review-probe-own = Es konnte nicht gewinnen, aber seine Buchstaben machen das nächste Brett leicht lesbar.
review-probe-duel = Es konnte nicht gewinnen, half der Gegenseite aber kaum.
review-won-by-luck = Es hat gewonnen, aber bei einem Fehlversuch wäre ein anderes Wort besser gewesen.
review-ruled-out = ❌ Ausgeschlossen durch { $tile }, Feld { $place } von { $word } in Zeile { $row }.
review-wrong-time = ⏳ Richtiges Wort, falscher Moment: { $word } war bei Versuch { $number } gesucht.
review-fitted = { $count ->
        [one] Nur 1 Lösung passte: { $words }
        [2] 2 Lösungen passten: { $words }
        [3] 3 Lösungen passten: { $words }
        [4] 4 Lösungen passten: { $words }
        [5] 5 Lösungen passten: { $words }
       *[other] { $count } Lösungen passten, etwa { $words }
    }
review-repeat = 🔁 Eine Wiederholung ändert das Wort und verrät nichts Neues.
review-repeat-count = Wiederholungen, separat gezählt: { $count }.
review-grade-best = Hervorragend.
review-grade-good = Gut.
review-grade-fair = Ordentlich.
review-grade-weak = Schwach.
review-grade-waiting = Ein Wartezug.
review-scores = Können { $skill } · Glück { $luck }
review-best = 💡 Am besten war **{ $word }**:
review-wins = { $odds ->
        [0] jetzt keine Siegchance
        [1] sicherer Sieg
       *[other] gewinnt in 1 von { $odds } Fällen
    }
review-next-own = geht es daneben, trifft dein nächster Versuch zu { $percent } %
review-next-opponent = geht es daneben, gewinnt die Gegenseite zu { $percent } %
review-averaged = Können und Glück sind der Schnitt der ersten { $count } Zeilen.
review-never-count = { $count ->
        [one] Von den passenden ist 1 keine mögliche Lösung.
       *[other] Von den passenden sind { $count } keine möglichen Lösungen.
    }
review-player = { $name }: { $fitted } von { $guesses ->
        [one] 1 Versuch
       *[other] { $guesses } Versuchen
    } { $fitted ->
        [one] passte
       *[other] passten
    }{ $mistimed ->
        [0] .
        [one] , und 1 kam im falschen Moment.
       *[other] , und { $mistimed } kamen im falschen Moment.
    }

## Leaderboard and stats

leaderboard-title = 🏆 Rangliste
leaderboard-empty = Hier zählt noch kein gewertetes Duell.
training-table-empty = Auf dieser Liste steht noch niemand.
leaderboard-own = **Dein Platz**
leaderboard-absent = Du stehst nicht auf dieser Liste. Spiel `/transwordle ranked`, um draufzukommen.
leaderboard-hidden = Die Moderation hat dich in der Rangliste dieses Servers ausgeblendet. In der globalen zählen deine Ergebnisse weiter.
leaderboard-footer = Siege–Niederlagen · Rating (? = neu) · Seite { $page }/{ $pages }
stats-title = Statistik für { $name }
stats-empty = Noch keine beendeten Spiele.
stats-solo = **Solo** · { $games } gespielt · { $percent } % gewonnen
stats-streak = Streak { $current } · Rekord { $best }
stats-chart = Siege nach Zahl der Versuche
stats-daily = **Tagesrätsel** · { $games } gespielt · { $won } gelöst
stats-daily-streak = Tages-Streak 🔥 { $current } · Rekord { $best }
stats-freezes = 🧊 Streak-Schutz: { $count }
stats-skill = **Können** `{ $line }` { $skill } ({ $change })
stats-puzzles = **Puzzles** · Rating { $rating } · { $solved } von { $rated } auf Anhieb
stats-rush = **Rush** · Rekord { $best }
stats-friendly = Ungewertet
stats-ranked = Gewertet
stats-relaxed = Ruhig
stats-slow = Fernduell
stats-practice = Training
stats-record = { $won } gewonnen, { $lost } verloren{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } remis
    }
stats-rating = **Rating** · { $rating } · Platz { $place } global
stats-course = `{ $line }` Bestwert { $peak }
stats-head-to-head = **Direktvergleich** · { $name }: { $record }

## Help

help-title = So geht’s
help-rules = Errate das Wort mit fünf Buchstaben. **Jeder Fehlversuch ändert das Wort**, und das ganze Brett wird passend umgefärbt.
help-colours = { $green } richtig · { $yellow } woanders · { $grey } nicht drin
help-sparks = Funken markieren geänderte Felder: ✦ wurde wärmer, ✧ kälter. Das Brett passt immer zum gerade gesuchten Wort.
help-modes-title = Spielmodi
help-modes =
    Im **Solospiel** und im **Tagesrätsel** hast du { $tries } Versuche.
    Ein **Duell** hat ein Brett und { $seconds } Sekunden pro Zug. Wer das Wort zuerst errät, gewinnt. Wer mehr als { $skips } Züge verpasst, verliert. **Gewertet** zählt für die Rangliste, **Training** geht gegen den Computer.
help-together = Ein ganzer Kanal kann im **Koop** gemeinsam raten, im **Rennen** dieselben Wörter spielen oder sich in der **Arena** duellieren.
help-training = Im **Puzzle** passt nur ein Wort, **Rush** geht auf Zeit.
help-controls = Drück **Raten** oder sende `/guess`. Zum Aufhören sende `/transwordle leave`.
help-more = Was du schon eingegeben hast, ist nie die Lösung. Englische Lösungen haben US-Schreibweise. Hohen Kontrast und Screenreader-Bretter gibt es in `/transwordle settings`.
welcome =
    ### Transwordle ist da
    Wordle mit beweglichem Ziel: Jeder Fehlversuch ändert das Wort. Lern es in einer Minute oder wähl ein Spiel.
welcome-admins = Für Admins: Eine Morgenpost holt die Leute täglich zurück. Alles Weitere steht in `/transwordle-admin`.
learn-title = Spiel lernen · { $step } von { $steps }
learn-start = Finde das gesuchte Wort mit fünf Buchstaben. Zum Üben verrate ich es dir: Es ist **{ $hidden }**.
    Rate absichtlich falsch und schau, was passiert.
learn-first-miss = { $word } war falsch, und **jeder Fehlversuch ändert das Wort**, rein zufällig. Jetzt ist es **{ $hidden }**, und die Farben vergleichen deinen Versuch mit diesem neuen Wort.
    Rate noch mal falsch und achte auf diese Zeile.
learn-second-miss = Wieder ein neues Wort, diesmal geheim. **Alte Zeilen werden passend umgefärbt**, also hat { $word } neue Farben. Ein Funke markiert jedes geänderte Feld:
learn-colder = ✧ kälter: { $letter } wurde von { $before } zu { $now }
learn-warmer = ✦ wärmer: { $letter } wurde von { $before } zu { $now }
learn-question = Vergiss die alten Farben. **Welches Wort passt jetzt zu beiden Zeilen?**
learn-wrong = { $word } kann es nicht sein: Schau auf { $tile } in { $row }.
learn-solved-title = 🎉 Gefunden!
learn-solved = Das ist schon alles: Lies das Brett nach jedem Fehlversuch neu und rate ein Wort, das zu allen Zeilen passt. Im echten Spiel drückst du **Raten** und gibst ein beliebiges Wort ein.
puzzle-title-find = Puzzle
puzzle-title-chain = Kette
puzzle-title-rewind = Rückblick
puzzle-at-stake = Rating { $rating } · erster Versuch zählt
puzzle-rated = Rating { $rating } ({ $change })
puzzle-unrated = Ungewertet, da mit Tipp
puzzle-from-review = Aus deinem Spiel · ungewertet
puzzle-find = **Welches Wort passt zu allen Zeilen?**
puzzle-chain = **Wort 1 von 3.** Welches passt zu allen Zeilen?
puzzle-chain-next = ✅ { $word }! **Wort { $number } von 3** hat die Zeilen umgefärbt.
puzzle-rewind = Das Wort wurde gerade zu { $word }. **Welches war vorher gesucht?**
puzzle-sparks = Von kalt zu warm: { $colours }. ✦ wurde wärmer, ✧ kälter, der Rest blieb gleich.
puzzle-hint = 💡 `{ $letters }`
puzzle-wrong = ❌ Nicht **{ $word }**: { $letter }, Feld { $place } von { $row }, wäre { $implied }, ist aber { $shown }.
puzzle-wrong-before = ❌ Nicht **{ $word }**: { $letter }, Feld { $place } von { $row }, wäre { $implied } gewesen, war aber { $shown }.
puzzle-solved = 🎉 Gelöst: **{ $word }**.
puzzle-fitted = 🎉 Das passt. Gesucht war **{ $word }**.
puzzle-open = Dieses Puzzle ist noch offen und kommt zuerst dran.
puzzle-review-done = Mehr hast du in diesem Spiel nicht verpasst.
rush-title = Rush
rush-rules = Finde in **drei Minuten** so viele Wörter wie möglich. Jeder Versuch ändert das Wort, ob Treffer oder nicht. Deine letzten fünf Versuche bleiben stehen, als Hinweise aufs nächste Wort.
rush-begin = Fang mit irgendeinem Wort an.
rush-hit = ✅ **{ $word }** war richtig!
rush-miss = ▫️ Daneben: Es war { $word }.
rush-ends = Endet { $countdown }, um { $clock }
rush-paused = Pause bis zum nächsten Versuch, noch { $seconds } s.
rush-score = { $count ->
        [one] 1 Wort
       *[other] { $count } Wörter
    }
rush-best = Dein Rekord: { $best }.
rush-new-best = 🏆 Dein neuer Rekord!
rush-got-away = Entwischt: { $words }
rush-on-its-board = Du bist in einem Rush, nutz also die Buttons an dessen Brett. `/transwordle rush` holt es zurück.
set-up-title = Morgenpost · { $step } von 3
set-up-channel = Ich kann täglich die Ergebnisse von gestern posten, mit einem Button zum neuen Rätsel. In welchem Kanal?
set-up-zone = Wie spät ist es bei den meisten Mitgliedern? Ihr Tag beginnt dort um Mitternacht.
set-up-hour = Um wie viel Uhr soll ich posten?
set-up-done = Die Morgenpost ist schon an. Du kannst sie in `/transwordle-admin` ändern.
choose-hour = Uhrzeit

## Settings

settings-title = Einstellungen
settings-page-board = Brett
settings-page-games = Spiele
settings-page-pings = Pings
setting-high-contrast = Hoher Kontrast
setting-high-contrast-hint = Orange und Blau statt Grün und Gelb.
setting-sparks = Funken
setting-sparks-hint = Markieren wärmere und kältere Felder.
setting-text-style = Textbrett
setting-text-style-hint = Buchstaben als Text. Für Screenreader.
setting-large-tiles = Große Felder
setting-large-tiles-hint = Bei bis zu 10 Zeilen auf dem Brett.
setting-hard-mode = Schwerer Modus
setting-hard-mode-hint = Im Solospiel und Tagesrätsel musst du die grünen und gelben Buchstaben nutzen.
setting-hard-mode-waits = ℹ️ Die Änderung am schweren Modus gilt ab dem nächsten Spiel.
setting-turn-ping = Ping bei meinem Zug
setting-turn-ping-hint = Erwähnung, wenn du im Live-Duell dran bist.
setting-slow-notices = Fernduell-Hinweise
setting-slow-notices-hint = Erwähnung oder DM bei deinem Zug, vor Zugende, bei Remisangebot und Spielende.
setting-challenges = Herausforderungen
setting-challenges-hint = Andere dürfen dich herausfordern.
setting-language = Sprache der Wörter
setting-language-hint = Für Spiele, die du startest.
setting-ranked-languages = Meine Spielsprachen
setting-ranked-languages-hint = Für gewertete Duelle, wenn du alle Sprachen zulässt.
settings-unblock = Blockierung aufheben
setting-language-differs = ℹ️ Was du gerade spielst, bleibt auf { $language }.
language-automatic = Automatisch
offer = Die Sprache der Wörter ist hier „{ $given }“. Willst du lieber auf { $own } spielen?
offer-hint = Ich frage nur einmal. Du kannst auch in `/transwordle settings` wählen.
offer-taken = Deine nächsten Spiele sind auf { $language }.
offer-taken-server = Neue Spiele auf diesem Server und sein Tagesrätsel sind ab jetzt auf { $language }.
button-offer-me = Ja, für mich
button-offer-server = Für den Server

## Privacy

privacy-title = Deine Daten
privacy-stored =
    Transwordle kann deine Nachrichten nicht lesen. Es speichert:
    - deine Discord-ID, deinen Anzeigenamen und deine Einstellungen;
    - deine Spiele, Puzzles und Rushes: Versuche, Ergebnisse, gegen wen und von welchem Server du gespielt hast;
    - dein Rating und deine Ranglistenwerte, die andere sehen können;
    - wo du das Tagesrätsel geöffnet hast, deine Ergebnisse und Podestplätze dort und deine Erinnerung;
    - deine Rennen und Arenen, mit Punkten und Plätzen;
    - wie viel Glück du im Tagesrätsel hattest, wen du blockierst und wer dich ausgeblendet oder gebannt hat;
    - welche Nachrichten deine Bretter zeigen, und für ein paar Minuten die Tokens zum Bearbeiten.
privacy-kept = Damit niemand durch Löschen Regeln umgeht, bleibt danach ein schlüsselbasierter Hash deiner ID gespeichert: fürs heutige Rätsel, bis sein Datum überall vorbei ist; einen Tag, wenn du gerade in einem Rennen oder einer Arena warst; für die gewerteten Paarungen dieser Woche bis Montag; und solange du ausgeblendet, gebannt oder blockiert bist.
export-ready = Hier ist alles, was unter deiner Discord-ID gespeichert ist.
export-too-large = Deine Daten sind zu groß für eine Datei auf Discord. Bitte die Person, die diesen Bot betreibt, um eine Kopie.
privacy-backups = In Backups bleiben deine Daten nach dem Löschen noch eine Weile. Die Kopie, die der Bot vor einem Upgrade anlegt, wird nach 30 Tagen entfernt.
erase-question = Deine Spiele, Statistiken, Einstellungen und dein Rating endgültig löschen? Ein laufendes Duell verlierst du. Wer gegen dich gespielt hat, behält die eigenen Ergebnisse, ohne deinen Namen. Schon gepostete Nachrichten bleiben auf Discord.
erase-done = Deine Daten sind gelöscht.

## Server settings

admin-title = Servereinstellungen
admin-page-roles = Rollen
admin-channels = Spielkanäle
admin-channels-hint = In diesen Kanälen und ihren Threads können Spiele starten.
admin-every-channel = Alle Kanäle
admin-language = Sprache der Wörter
admin-language-hint = Für alle, die keine gewählt haben.
button-channel-languages = Kanalsprachen
channel-languages-hint = Spiele in so einem Kanal nutzen dessen Sprache, außer man hat selbst eine gewählt.
channel-languages-pick = Wähle einen Kanal
channel-languages-full = Höchstens { $most } Kanäle können eine eigene Sprache haben.
language-as-server = Wie der Server
setting-clean-boards = Saubere Bretter
setting-clean-boards-hint = Lehnt derbe Wörter ab, wo andere sie sehen.
setting-private-solo = Private Solobretter
setting-private-solo-hint = Öffentlich nur auf eigenen Wunsch.
setting-other-servers = Matches mit anderen Servern
setting-other-servers-hint = Die Warteschlange sucht auch außerhalb.
admin-looking = Rolle für Duelle
admin-looking-hint = Wird gepingt, wenn jemand ein Duell sucht, höchstens stündlich.
admin-hosts = Wer hosten darf
admin-hosts-hint = Diese Rolle darf Rennen und Arenen eröffnen. Mods dürfen es immer.
admin-champion = Champion-Rolle
admin-champion-hint = Geht montags an die Wochenbesten in Tagesrätsel und gewerteten Duellen.
champion-unsuitable = Wähl eine normale Rolle dieses Servers: nicht @everyone und keine App-Rolle.
champion-powerful = Die Rolle hat Moderationsrechte, darum vergebe ich sie nicht. Erstell dafür eine einfache Rolle.
champion-no-permission = Ich brauche „Rollen verwalten“. Öffne in den Servereinstellungen „Rollen“, wähl meine Rolle und schalte es ein.
champion-above-the-bot = Öffne in den Servereinstellungen „Rollen“ und zieh meine Rolle über diese.
champion-unchecked = Discord hat nicht geantwortet, ich konnte die Rolle nicht prüfen. Versuch es gleich noch mal.
champion-not-yours = Du kannst nur Rollen wählen, die du selbst vergeben könntest: Dazu brauchst du „Rollen verwalten“ und eine höhere Rolle.
admin-too-lucky = 🎲 { $count ->
        [one] Eine Person hat
       *[other] { $count } Personen haben
    } verdächtig viel Glück im Tagesrätsel.
players-hint = Ausgeblendete können spielen, stehen aber in keiner Liste. Gebannte können hier zudem nicht spielen.
player-hint = Ein Bann bricht die Spiele der Person auf diesem Server ab. Ausblenden nimmt sie nur aus den Tabellen.
players-member = Mitglied wählen
players-known = Oder jemanden aus den Tabellen
players-lift = Entbannen oder wieder einblenden
players-none-found = Kein Name in den Tabellen enthält das.
players-now-hidden = ✅ { $name } ist jetzt ausgeblendet.
players-now-banned = ✅ { $name } ist jetzt gebannt.
players-lifted = ✅ Aufgehoben.
players-not-yourself = Du kannst dich nicht selbst bannen.
sanction-hide = ausgeblendet
sanction-ban = gebannt
sanction-until = gebannt bis { $time }
sanction-for-good = dauerhaft gebannt
sanction-by = von { $name }
too-lucky = 🎲 { $name } kennt vielleicht die Wörter des Tagesrätsels. Per Zufall klappt so ein Lauf in weniger als 1 von { $odds } Fällen.
reset-question = Die Ranglisten dieses Servers für gewertete Duelle, Tagesrätsel, Puzzles und Rush endgültig leeren? Ratings, Statistiken, Ruhmeshalle und globale Rangliste bleiben.
reset-done = Die Rangliste dieses Servers ist geleert.

## The daily puzzle's tables and podiums

and-more = und { $count } weitere
daily-table-title = 🏆 Tagesrätsel
daily-table-today = Heute · #{ $number }
daily-table-points = Punkte · { $period }
daily-table-rule = { $played } Punkte fürs Mitspielen, fürs Lösen zusätzlich { $solved } minus deine Versuche. Weniger als { $fewest } Versuche zählen als { $fewest }.
podiums-title = 🏆 Ruhmeshalle
podiums-none = Noch hat niemand eine Woche oder einen Monat gewonnen.
podium-daily = Tagesrätsel-Punkte · { $when }
podium-wins = Gewertete Siege · { $when }
podium-week = KW { $number }, { $year }
podium-month = { MONTH($date) }
titles-daily-week = 🏆 Wochensieg, Tagesrätsel ×{ $count }
titles-daily-month = 🏆 Monatssieg, Tagesrätsel ×{ $count }
titles-wins-week = 🏆 Wochensieg, gewertete Duelle ×{ $count }
titles-wins-month = 🏆 Monatssieg, gewertete Duelle ×{ $count }

## The morning post

morning-title = Tagesrätsel #{ $number } ist da
morning-streak = 🔥 Server-Streak { $current } · Rekord { $best }
morning-yesterday = **Gestern** · { $count } dabei
morning-milestone = 🎉 { $days } Tage in Folge: { $names }
morning-nobody = Niemand hat das Rätsel von gestern beendet.
morning-finished = Heute schon fertig:
morning-first = Heute ist noch niemand fertig.
fact-lucky = 🍀 { $name } hat unter { $odds } möglichen Wörtern das richtige erwischt.
fact-mistimed = ⏳ { $name } hatte ein richtiges Wort im falschen Moment.
fact-first = 🐓 { $name } war zuerst fertig.
morning-panel-title = Morgenpost
morning-panel-hint = Bringt täglich die Ergebnisse von gestern, den Server-Streak und den Button „Spielen“. Ruht, wenn eine Woche niemand spielt.
morning-preview = 👁️ **Eine Vorschau**, die nur du siehst.
morning-preview-off = 👁️ **Eine Vorschau.** Gepostet wird erst, wenn du **Einschalten** drückst.
choose-channel = Kanal wählen
choose-role = Rolle zum Pingen (optional)
is-off = Zurzeit **aus**.
schedule-on = ✅ **An.** Nächster Termin { $countdown }: { $time }.
schedule-under-way = ✅ **An.** Der Termin am { $time } ist jetzt offen.
schedule-quiet = 💤 **Ruht**, weil hier seit einer Woche niemand das Tagesrätsel spielt. Sobald jemand spielt, geht es weiter.
schedule-stopped-gone = ⛔ **Gestoppt**, weil der Kanal weg war. Wähl einen anderen.
schedule-stopped-closed = ⛔ **Gestoppt**, weil ich im Kanal nicht posten durfte. Ich brauche dort „Kanal anzeigen“ und „Nachrichten senden“.
schedule-stopped-blocked = ⛔ **Gestoppt**, weil AutoMod die Nachricht blockiert hat. Prüf die AutoMod-Regeln des Servers.
schedule-stopped-no-games = ⛔ **Gestoppt**, weil im Kanal keine Spiele starten konnten. Wähl einen Spielkanal.
schedule-stopped-no-bot = ⛔ **Gestoppt**, weil der Bot selbst nicht auf diesem Server ist. Füg ihn per Einladungslink hinzu.
schedule-turn-on-again = Schalte es dann wieder ein.
schedule-owed = Der Post vom { $time } ist nicht durchgekommen.
obstacle-no-bot = Der Bot selbst ist nicht auf diesem Server und kann nicht posten. Füg ihn per Einladungslink hinzu.
obstacle-gone = Wähl zuerst einen Kanal, den es gibt.
obstacle-closed = Ich brauche „Kanal anzeigen“ und „Nachrichten senden“ in { $channel }.
obstacle-no-games = In { $channel } können keine Spiele starten, „Spielen“ ginge dort also nicht. Wähl einen Spielkanal.
role-cannot-be-pinged = Die Rolle würde nicht gepingt. Erlaube in ihren Einstellungen allen, sie zu erwähnen.

## A player's settings for the daily puzzle

daily-settings-title = Tagesrätsel-Optionen
zone-own = Dein Tag beginnt um Mitternacht in `{ $zone }`.
zone-automatic = Automatisch: die des Servers, auf dem du spielst, sonst UTC. Zurzeit `{ $zone }`.
zone-server = `{ $zone }`. Gilt für Mitglieder ohne eigene Zeitzone.
zone-examples = Etwa Berlin, Österreich, CET oder UTC+5:30. Leer heißt automatisch.
zone-ambiguous = „{ $typed }“ passt zu mehreren Zeitzonen. Welche meinst du?
zone-unknown = „{ $typed }“ kenne ich nicht. Wähl eine Zone mit der richtigen Uhrzeit, oder probier ein Land oder eine größere Stadt.
choose-zone = Aktuelle Uhrzeit und Zone
zone-chosen = ✅ In `{ $zone }` ist es jetzt { $time }.
setting-listed = Meine Ergebnisse zeigen
setting-listed-hint = Auf Servern und in Chats, wo du das Tagesrätsel geöffnet hast.
setting-reminder = Erinnerung per DM
setting-reminder-hint = Nur wenn du nicht gespielt hast. Endet, wenn meine DMs nicht ankommen oder du sie eine Woche ignorierst.
reminder = Du hast das heutige Transwordle noch nicht beendet.
reminder-last = Du hast das heutige Transwordle noch nicht beendet. Nach einer Woche Erinnerungen höre ich jetzt auf; in `/transwordle settings` schaltest du sie wieder ein.
reminder-stopped = Keine Erinnerungen mehr. In `/transwordle settings` schaltest du sie wieder ein.

## A player's games

games-open = Offene Spiele
games-proposals = Herausforderungen und Angebote
games-queued = Du bist in der Warteschlange
games-you-challenge = Deine Herausforderung
games-challenges-you = Fordert dich heraus
games-you-offer = Du willst Revanche
games-offers-you = Will Revanche
games-finished = Beendete Spiele
games-your-turn = Du bist dran
games-their-turn = Gegenüber ist dran
games-win = Gewonnen
games-loss = Verloren
games-draw = Remis
games-void = Zählt nicht
games-rows = { $count ->
        [one] 1 Zeile
       *[other] { $count } Zeilen
    }

## Co-op

title-coop = Koop
coop-everyone = Alle
coop-anyone = Alle dürfen raten
coop-solved = 🎉 { $name } **löst es in Versuch { $guesses }/{ $tries }!**
coop-ended = **Ungelöst beendet.**
coop-useful = 💡 Größte Hilfe: **{ $word }** von { $name }
coop-streak = 🔥 Kanal-Streak { $streak }
coop-twice-running = Du hast zuletzt geraten. Lass andere ran oder warte { $seconds } s. Der Versuch zählt nicht.
coop-starter-only = Nur Mods und wer dieses Brett gestartet hat, können es beenden. Nach einem Tag ohne Versuch endet es von selbst.
coop-unseen = Discord hat das Brett dem Kanal nicht gezeigt. Alle können es mit `/transwordle coop` zurückholen.
coop-other-language = Das Brett dieses Kanals hat eine andere Sprache. Es muss enden, bevor ein neues startet.
overtaken = Jemand war schneller, dein Versuch zählt also nicht. So sieht das Brett jetzt aus:
leave-coop = Das Koop-Spiel für alle beenden? Der Streak des Kanals bleibt.
leave-coop-free = Das Koop-Spiel beenden? Noch hat niemand geraten, also zählt es nicht.
stats-coop = **Koop** · { $games } gespielt · { $won } gelöst
together-alone = Niemand sonst sieht diesen Chat. Probier es auf einem Server.
together-forced-private = Dieser Server macht meine Antworten privat, niemand sonst könnte also das Spiel sehen. Bitte die Admins, Transwordle hinzuzufügen oder externe Apps zu erlauben.

## Races and arenas

tournament-joined = **{ $count } von { $most } dabei:**
tournament-host = Host: { $name }
tournament-starts = { $language } · startet { $countdown }
tournament-waits = { $language } · der Host drückt Start · läuft { $countdown } ab
tournament-ended-over = 🏁 **Beendet.**
tournament-unplayed = Niemand hat gespielt.
tournament-unfinished = Kein Spiel wurde rechtzeitig beendet.
tournament-gave-way = Das Wochenevent des Servers brauchte diesen Kanal.
tournament-ended-cancelled = **Abgebrochen.**
tournament-ended-expired = Abgelaufen, weil niemand gestartet hat.
tournament-standing = Du bist auf Platz { $place } von { $count }, mit { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkten
    }.
tournament-hidden = Die Moderation hat dich auf diesem Server ausgeblendet. Du kannst spielen, stehst aber nicht in der Tabelle.
tournament-cancel-question = Für alle beenden, ohne dass jemand gewinnt?
tournament-over = Das Event ist vorbei.
tournament-host-only = Das können nur der Host und Mods.
tournament-hosts-only = Auf diesem Server können nur Mods und { $role } Rennen oder Arenen eröffnen.
tournament-one-at-a-time = Du hostest schon ein Event in { $channel }. Beende es erst oder brich es ab.
tournament-elsewhere = Das geht nur auf dem Server des Events.
tournament-in-channel = In diesem Kanal läuft schon ein Rennen oder eine Arena, und es geht nur eins auf einmal.
tournament-joined-already = Du bist schon dabei.
tournament-not-joined = Du bist nicht dabei.
tournament-not-begun = Es hat noch nicht begonnen.
tournament-begun = Es hat schon begonnen. Drück **Spielen**.
tournament-needs-two = Ihr müsst mindestens zu zweit sein. Warte, bis jemand mitmacht.
tournament-full = Alles voll: Mehr als { $most } können nicht mitspielen.
tournament-played-before = Du hast bei diesem Event mitgespielt, bevor du deine Daten gelöscht hast, und kannst nicht noch mal einsteigen.
tournament-needs-bot = Dafür muss der Bot selbst auf einem Server sein. Woanders lässt mich Discord eine Tabelle nur 15 Minuten lang bearbeiten. Koop und Duelle gehen hier.
left-lobby = Du hast die Lobby verlassen.
stepped-out = Du bekommst kein neues Spiel, bis du **Spielen** drückst. Deine Punkte bleiben.

title-race = Rennen
won-race = 🏆 { $names } **{ $count ->
        [one] gewinnt
       *[other] gewinnen
    } das Rennen!**
title-race-round = Rennen · Runde { $round } von { $rounds }
race-rules = Alle spielen dieselben Wörter, auf privaten Brettern. { $rounds ->
        [one] Eine Runde
       *[other] { $rounds } Runden
    } à { $minutes } Minuten. Weniger Versuche bringen mehr Punkte, bei Gleichstand zählt die Zeit.
race-round = **Runde { $round } von { $rounds }** endet { $countdown }.
race-break = **Runde { $round } von { $rounds }** ist vorbei. Weiter geht’s { $countdown }.
race-legend = Punkte · Versuche der Runde. Lösen bringt { $points } Punkte minus Versuche.
race-legend-over = Punkte · Zeit. Lösen bringt { $points } Punkte minus Versuche.
race-ends = ⏳ Runde endet { $countdown }, um { $clock }
race-time-up = **Die Runde ist um.**
race-waiting = Wörter und Analyse gibt es am Rundenende, spätestens { $countdown }.
race-next = Dein nächstes Brett kommt { $countdown }, oder wenn alle **Spielen** drücken.
race-next-if-asked = Nächste Runde { $countdown }. Drück **Spielen**, um dabei zu sein.
joined-race = Du bist dabei. Dein Brett erscheint hier, wenn das Rennen startet.
waiting-race = Falls noch eine Runde kommt, erscheint dein Brett zum Start hier.
round-not-over = Das bleibt bis zum Rundenende geheim.
you-are-in-a-race = Du bist gerade in einer Rennrunde. **Spielen** an der Tabelle des Rennens holt dein Brett zurück.
leave-race = Diese Runde des Rennens aufgeben?
leave-race-cost = Du bekommst dafür keine Punkte.
left-round = Du hast diese Runde aufgegeben.
stats-race = **Rennrunden** · { $games } gespielt · { $won } gelöst
titles-race-won = 🏆 Sieg in { $count ->
        [one] 1 Rennen
       *[other] { $count } Rennen
    }

title-arena = Arena
won-arena = 🏆 { $names } **{ $count ->
        [one] gewinnt
       *[other] gewinnen
    } die Arena!**
arena-rules = { $minutes } Min. lang Duell auf Duell, auf privaten Brettern. Ein Sieg bringt 2 Punkte, ein Remis 1, nach zwei Siegen in Folge das Doppelte.
arena-status = Endet { $countdown }. Drück **Spielen** für ein Duell.
arena-legend = 🔥 punktet doppelt · 💤 pausiert. Was am Ende noch läuft, zählt nicht.
arena-legend-over = Bei Gleichstand zählen mehr Siege, dann weniger Niederlagen.
arena-points = { $points } Pkt.
arena-next = Solange die Arena läuft und du nicht pausierst, kommt hier dein nächstes Brett.
arena-watching = Danach folgt das nächste Spiel von Platz 1. Falls nicht, drück wieder **Zuschauen**.
arena-ends = Arena endet { $countdown }.
arena-outlasted = 🏁 Die Arena ist vorbei, das Spiel bringt keine Punkte.
arena-place = { $name }: Platz { $place } von { $count }, { $points } Pkt.
arena-paused = 💤 { $name } pausiert. Weiter geht’s mit **Spielen**.
arena-empty-draw = Ein vereinbartes Remis punktet erst ab Zeile { $rows } und nur einmal pro Paarung.
arena-thrown = Ein kampfloser Sieg punktet nur, wenn die Gegenseite geraten hat, und nur einmal pro Paarung.
arena-too-late = Die Arena war vorbei, das Spiel bringt keine Punkte.
arena-nothing-to-watch = Gerade gibt es kein Spiel zum Zuschauen.
joined-arena = Du bist dabei. Drück nach dem Start **Spielen** für ein Duell.
waiting-arena = Ich suche ein Duell für dich. Findet sich vor Ende der Arena jemand, erscheint dein Brett hier.
ping-arena-started = { $players } Die Arena hat begonnen. Drück **Spielen**: { $link }
ping-arena-paused = { $players } Ich kann dir kein Brett mehr schicken, darum pausierst du. Drück **Spielen**: { $link }
ping-round-waits = { $players } Das Rennen wartet auf dich. Drück **Spielen**: { $link }
ping-round-started = { $players } Das Rennen hat begonnen, du bist aber noch in einem anderen Spiel. Drück danach **Spielen**: { $link }
leave-arena = Das Arena-Duell gegen { $opponent } verlassen?
leave-arena-cost = Dann verlierst du es und pausierst.
stats-arena = Arena
titles-arena-won = 🏆 Sieg in { $count ->
        [one] 1 Arena
       *[other] { $count } Arenen
    }
weekly-hint = Die Lobby öffnet 15 Minuten vor dem Start. Die Uhrzeit gilt für `{ $zone }`.
weekly-arena = Eine Arena über { $length } Minuten
weekly-race = Ein Rennen über { $length } Runden
weekday = { WEEKDAY($day) }

## Check this channel

check-running = Auf diesem Server läuft schon eine Prüfung. Warte auf den Bericht.
check-under-way = Ich prüfe diesen Kanal …
check-test-message = Ein Admin prüft hier Transwordle. Diese Nachricht kann gelöscht werden.
check-title = Prüfung dieses Kanals
check-passed = Alles, was ich testen kann, funktioniert hier.
check-see-samples = Sieh dir die Beispiele oben an, auch am Handy. Nur du siehst sie.
check-paste = Für einen Fehlerbericht. Ohne Tokens, IDs und Namen.
check-failed-bot-in-server = Der Bot selbst ist nicht auf diesem Server. Füg ihn per Einladungslink hinzu.
check-failed-permissions = Ich brauche hier „Kanal anzeigen“ und „Nachrichten senden“ (im Thread: „Nachrichten in Threads senden“).
check-failed-games-allowed = Hier können keine Spiele starten, denn das ist kein Spielkanal des Servers.
check-failed-edit-answer = Ich kann meine Antworten nicht bearbeiten, private Bretter bleiben also stehen.
check-failed-post-by-token = Ich kann nach einer Antwort nicht posten, es können also Pings fehlen.
check-failed-post-by-channel = Ich kann nicht von selbst posten: Morgenpost, Rennen und Arena gehen hier nicht.
check-failed-edit-by-token = Ich kann nicht bearbeiten, was ich nach einer Antwort gepostet habe.
check-failed-edit-by-channel = Ich kann nicht über den Kanal bearbeiten, Bretter bleiben also nach 15 Minuten Ruhe stehen.
check-failed-private-follow-up = Eine private Folgenachricht schlug fehl, Bretter im Rennen kommen also vielleicht nicht von selbst.
check-failed-largest-board = Discord hat das größte Brett abgelehnt, lange Duelle werden also vielleicht nicht mehr angezeigt.
check-failed-gateway = Das Gateway hat nicht geantwortet, Züge können also zu lange dauern.
check-failed-clean-up = Ich konnte eine Testnachricht nicht löschen. Bitte lösch sie.
check-sample-name = Testperson
check-look-title = Beispiele zum Ansehen
check-look-boards = Unter dem langen Duell oben sollte in jedem Stil stehen, wer dran ist, samt Uhrzeit.
check-look-tiles = Buchstaben und Funken sollten lesbar sein, die zweite Reihe größer und ohne Umbruch.
check-look-keyboard = Keine Tastenreihe sollte umbrechen.
check-look-no-tiles = Die Felder sind noch nicht hochgeladen. Prüf danach noch mal.
check-look-text = Fünf Quadrate und fünf Buchstaben mit Funken, in einer Zeile.
check-look-countdown = Es sollte zwei Minuten herunterzählen oder zumindest die richtige Zeit zeigen.
check-look-name = Von links: 1, ein Name, 12–3, 1200.
