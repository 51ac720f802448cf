### Norsk bokmål. Model-written. See en.ftl for the limits on length.

## Kommandoer og valg

command-transwordle = Wordle med bevegelig mål
command-solo = Start et solospill, eller hent fram det du holder på med
command-daily = Spill dagens oppgave, privat
command-guess = Gjett et ord på fem bokstaver i spillet ditt
command-duel = Utfordre en venn eller hvem som helst her. Under en duell: hent fram brettet
command-leave = Forlat duellen, utfordringen eller køen, eller gi opp et spill
command-ranked = Finn en motstander til rangert duell, på denne serveren eller en annen
command-practice = Spill duell mot datamaskinen
command-leaderboard = Vis de beste spillerne, i rangerte dueller eller dagens oppgave
command-coop = Ett brett for hele kanalen, der alle kan gjette
command-race = Alle spiller de samme ordene, på hvert sitt private brett
command-arena = En turnering med dueller, på tid
command-games = Vis spillene dine, pågående og ferdige
command-stats = Vis resultater, seiersrekker og rating for en spiller
command-settings = Endre farger, brettstil, språk og varsler
command-help = Se reglene og måtene å spille på
command-learn = Lær spillet på tre trekk
command-puzzle = Finn det ene ordet som passer på brettet
command-rush = Finn så mange ord du kan på tre minutter
command-privacy = Se, eksporter eller slett dataene dine
command-transwordle-admin = Endre Transwordles innstillinger for denne serveren
command-transwordle-mod = Skjul eller utesteng en spiller på denne serveren
menu-challenge = Utfordre til Transwordle
option-language = Språket ordene er på
language-any = Alle jeg spiller (se innstillingene)
option-private = Vis brettet bare for deg
option-word = Ordet du gjetter
option-friend = Hvem du utfordrer. Utelat for å la hvem som helst her godta
option-ranked = La duellen telle for rating og toppliste
option-rounds = Antall runder; 3 hvis du ikke velger
option-minutes = Hvor mange minutter den varer; 20 hvis du ikke velger
option-starts-in = Start av seg selv etter så mange minutter
option-clock = Hvor lenge en tur varer
option-best-of = Spill en serie: best av 3 eller 5
option-level = Hvor godt datamaskinen spiller
option-player = Hvem du vil se statistikk for. Deg selv hvis utelatt
option-by = Hva listen sorteres etter
option-kind = Hva slags nøtt; en blanding hvis du ikke velger
option-scope = Denne serveren eller alle
option-period = Hvilke spill som telles
clock-standard = Standard
clock-2m = 2 minutter
clock-1d = 1 døgn
level-easy = Lett
level-medium = Middels
level-hard = Vanskelig
order-wins = Seire
order-rating = Rating
order-daily = Dagens oppgave
order-puzzles = Nøtterating
order-rush = Beste rush
kind-find = Finn: hvilket ord er skjult?
kind-chain = Kjede: tre ord på de samme radene
kind-rewind = Spol tilbake: hvilket ord var skjult før?
scope-server = Denne serveren
scope-global = Globalt
period-all = Gjennom tidene
period-month = Denne måneden
period-week = Denne uken

## Knapper

button-guess = Gjett
button-learn = Lær å spille
button-guess-word = Gjett { $word }
button-more = Mer
button-table = Tabell
button-remind = Påminnelse
button-puzzle = Nøtt
button-hint = Hint
button-solution = Fasit
button-again = En gang til
button-set-up = Sett opp morgenposten
button-type-a-place = Skriv et sted
button-keep = Behold { $zone }
button-accept = Godta
button-decline = Avslå
button-withdraw = Trekk tilbake
button-cancel = Avbryt
button-ready = Klar
button-leave = Forlat
button-give-up = Gi opp
button-play-again = Spill igjen
button-play = Spill et eget spill
button-play-daily = Spill dagens oppgave
button-puzzle-in = Oppgaven på { $language }
button-start-solo = Spill solo
button-start-daily = Dagens oppgave
button-start-duel = Duell
button-start-ranked = Rangert
button-start-practice = Trening
button-try-again = Prøv igjen
button-rematch = Omkamp
button-join = Bli med
button-start = Start
button-end = Avslutt
button-pause = Pause
button-watch = Se på
button-drop-out = Hopp av
button-race-again = Nytt kappløp
button-arena-again = Ny arena
button-resend = Send { $word }
button-weekly = Ukentlig turnering
button-draw = Remis
button-open = Åpne brettet
button-lookout = Varsle meg
button-stop = Stopp
button-missed = Prøv bommene igjen ({ $count })
button-review = Analyse
button-share = Del
button-my-view = Min visning
button-fetch = Hent brettet
button-back = Forrige
button-next = Neste
button-on = På
button-off = Av
button-play-now = Spill
button-podiums = Tidligere pallplasser
button-daily-table = Dagens resultater
button-daily-settings = Innstillinger for dagens oppgave
button-morning = Morgenpost og tidssone
button-change = Endre
button-turn-on = Slå på
button-turn-off = Slå av
button-preview = Forhåndsvis
button-no-role = Ingen rolle
button-stop-reminders = Stopp påminnelser
button-export = Eksporter dataene mine
button-erase = Slett dataene mine
button-policy = Personvernerklæring
button-terms = Vilkår
button-support = Brukerstøtte
button-check = Sjekk denne kanalen
button-players = Skjul eller utesteng spillere
button-ban = { $days ->
        [1] Utesteng et døgn
        [7] Utesteng en uke
       *[other] Utesteng for godt
    }
button-hide = Skjul
button-find = Finn på navn
button-block = Blokker
button-reset = Nullstill topplisten

## Gjetteboksen

modal-title = Gjett ordet
modal-zone-title = Tidssone
modal-zone-label = En storby, et land eller en sone
modal-name-label = En del av et navn, eller en ID
modal-label = Et ord på fem bokstaver

## Brettet

title-solo = Transwordle
title-daily = Dagens oppgave nr. { $number }
title-friendly = Duell
title-ranked = Rangert duell
title-relaxed = Rolig duell
title-slow = Langsom duell
title-slow-numbered = Langsom duell nr. { $number }
title-practice = Trening · { $level }
computer = Datamaskinen
deleted-player = Slettet spiller
try = forsøk { $number } av { $tries }
skips = { $count ->
        [one] tiden ute én gang
       *[other] tiden ute { $count } ganger
    }
rating-change = rating { $rating } ({ $change })
board-hint = Hver bom bytter ut ordet og farger brettet på nytt.
move-miss = 🔀 Ordet er byttet.
move-waiting = 🔁 Et ventetrekk. Ordet er byttet.
move-sparks = { $warmer } varmere, { $colder } kaldere.
keyboard-untried = Ikke prøvd
legend-colours = { $green } rett plass · { $yellow } annen plass
rows-hidden = { $count ->
        [one] 1 rad
       *[other] { $count } rader
    } skjult · se Min visning
rows-shown = Rad { $first }–{ $last } av { $count }
copy-follows = Denne kopien følger spillet til { $clock }.
copy-stands-in = Din egen kopi, som ingen andre kan flytte eller slette.
turn-of = { $name } **skal gjette**
turn-ends = ⏳ Turen går ut { $countdown }, kl. { $clock }
turn-ends-slow = ⏳ Turen går ut { $countdown }: { $clock }
turn-paused = ⏸️ Satt på pause. Klokken venter til du gjetter her igjen.
draw-offered = 🤝 { $name } tilbyr remis. **Remis** godtar, og et forsøk avslår.
series-best-of = Best av { $games }
series-rematches = Stilling
series-drawn = { $count } uavgjort
series-next = Neste spill starter { $countdown }.
series-won = 🏅 { $name } **vinner serien!**
series-conceded = 🏅 { $name } **vinner serien:** motstanderen gikk.
turn-computer = 🤖 Datamaskinen tenker …
turn-skipped = ⏰ Tiden gikk ut for { $name }.
turn-last-chance = ⚠️ Går tiden ut én gang til, er duellen tapt.
turn-board-lost = { $name } har mistet brettet og kan hente det med `/duel`. Fristen går ut { $countdown }.
result-solo-solved = 🎉 **Løst på { $guesses } av { $tries } forsøk!**
result-solo-out-of-tries = **Tomt for forsøk.**
result-solo-resigned = **Ga opp.**
result-unplayed = **Forlatt før første forsøk.** Det teller ikke.
result-duel-solved = 🏆 { $winner } **vinner!**
result-duel-resigned = 🏆 { $winner } **vinner:** { $loser } forlot duellen.
result-duel-timed-out = 🏆 { $winner } **vinner:** tiden gikk ut fire ganger for { $loser }.
result-draw = 🤝 **Uavgjort:** det er ingen ord igjen å skjule.
result-agreed = 🤝 **Remis** etter avtale.
result-aborted = **Avlyst.** Spillet teller ikke.
last-word = Ordet var **{ $word }**.
meaning = Betydning
trail = Spor:
walkover = Taperen gjettet aldri, så seieren teller ikke for rating eller toppliste.
provisional-note = En rating har ? de første 10 duellene.
rematch-offered = 🔁 { $name } vil ha omkamp.
rematch-offered-ranked = 🔁 { $name } vil ha rangert omkamp.
rematch-offered-over-limit = 🔁 { $name } vil ha omkamp, **urangert**: dere har nådd grensen for nå.
daily-others = Du gjorde det minst like bra som { $count } av { $total ->
        [one] 1 annen spiller
       *[other] { $total } andre spillere
    }.
daily-others-solved = { $count } av { $total ->
        [one] 1 annen spiller
       *[other] { $total } andre spillere
    } løste den.
daily-streak = **🔥 { $days }** på rad
daily-points = **+{ $points }** poeng
daily-place = **nr. { $place }** denne uken
freeze-earned = 🧊 Du har fått en fridag, til en dag du taper eller står over.
freeze-spent = 🧊 { $count ->
        [one] Én fridag
       *[other] { $count } fridager
    } er brukt.
daily-listed = Resultatet ditt vises på serverne og i samtalene der du har åpnet dagens oppgave. `/transwordle settings` kan holde deg utenfor.
daily-no-points = Denne oppgaven gir ikke poeng: dagen er over, eller du har fullført en annen for samme dag eller en senere.
hard-mode = Vanskelig modus
daily-first = Du er den første som er ferdig med oppgaven.
daily-next = Ferdig for i dag. Den neste kommer { $countdown }.
daily-next-ready = En ny oppgave er klar.
share-solo = Transwordle nr. { $number } · { $score }
share-daily = Dagens Transwordle nr. { $number } · { $score }
board-lost = Jeg får ikke lenger vist Transwordle-duellen din der den var. **Trykk på knappen eller send `/duel` nå**, ellers kan du miste turer. Her kan ingen andre slette brettet. Hvis ingen av dere henter det innen 3 minutter, kan duellen bli avlyst.
ping-match-found = { $players } Motstander funnet! Trykk **Klar**: { $link }
ping-duel-started = { $players } Duellen er i gang: { $link }
ping-rematch = { $players } Motstanderen din vil ha omkamp: { $link }
ping-looking = { $players } Noen leter etter en duell: { $link }
slow-your-turn = { $player } Din tur i den langsomme duellen mot { $name }. Den går ut { $countdown }.
slow-warning = ⏰ { $player } Turen din i den langsomme duellen mot { $name } går ut { $countdown }.
slow-ended-win = 🏆 { $player } Du har vunnet den langsomme duellen mot { $name }.
slow-ended-loss = { $player } { $name } har vunnet den langsomme duellen deres.
slow-ended-draw = 🤝 { $player } Den langsomme duellen mot { $name } endte uavgjort.
slow-ended-void = { $player } Den langsomme duellen mot { $name } er avlyst. Den teller ikke.
slow-ended-game = { $player } Et spill i den langsomme serien mot { $name } er ferdig.
slow-ended-conceded = 🏅 { $player } { $name } har gått, så du vinner serien.
slow-draw-offered = 🤝 { $player } { $name } tilbyr remis i den langsomme duellen deres.
slow-rematch-offered = 🔁 { $player } { $name } vil ha omkamp i den langsomme duellen deres.
ping-your-turn = { $players } Din tur: { $link }

## Utfordringer og køen

challenge-friend = { $host } utfordrer { $guest }!
challenge-anyone = { $host } utfordrer hvem som helst her!
terms-friendly = Ett brett, og et ord som byttes ved hver bom. Den første som gjetter det, vinner.
terms-ranked = Duellen er **rangert**: den teller for rating og toppliste.
terms-over-limit = Duellen er **urangert**: bare 3 dueller om dagen, og 10 i uken, teller mellom de samme to spillerne.
terms-relaxed = Ett brett, et ord som byttes ved hver bom, og **2 minutter** per tur.
terms-slow = Ett brett, og **ett døgn** per tur. Godtar du, blir du nevnt eller får en DM når det er din tur, en time før den går ut, og når duellen er slutt. Det kan slås av i `/transwordle settings`.
terms-series = **Best av { $games }:** førstemann til { $wins } seire.
terms-series-ranked = Spill utover 3 om dagen eller 10 i uken mellom dere er urangerte.
invite-ratings = Rating: { $ratings }
challenge-label = Utfordring
queue-label = Rangert kø
series-label = Serie · { $game }
rematch-label = Omkamp · { $game }
queue-kept-apart = Du møter ikke en av de andre som stilte seg i kø: bare 3 dueller om dagen, og 10 i uken, teller mellom de samme to.
queue-meanwhile = Du kan spille videre mens du venter. Du blir varslet når det blir kamp.
lookout-started = Fram til { $clock } nevner jeg deg når noen på denne serveren leter etter en duell, høyst én gang per { $minutes } minutter.
lookout-stopped = Jeg nevner deg ikke når noen leter.
invite-footer = { $language } · utløper { $countdown }
invite-started = { $host } har funnet en motstander. Duellen er i gang!
invite-unseen = Discord viste dette bare til deg, så ingen kunne svare, og jeg har lukket det. Sakte modus, AutoMod eller serverens innstillinger kan være årsaken. Prøv en annen kanal.
invite-erased = Denne er ikke åpen lenger.
challenge-declined = { $guest } avslo utfordringen fra { $host }.
challenge-withdrawn = { $host } trakk tilbake utfordringen.
challenge-expired = Utfordringen fra { $host } har utløpt.
queue-waiting = { $host } leter etter en motstander til rangert duell. Hvem som helst her kan ta kampen.
queue-withdrawn = { $host } forlot køen.
queue-expired = Ingen motstander dukket opp for { $host }.
queue-unconfirmed = { $host } bekreftet ikke i tide og er ute av køen. Ingenting er tapt.
queue-fell-through = Kampen ble ikke noe av. { $host } står ikke i køen.
match-title = Motstander funnet!
match-confirm = { $host }, er du der fortsatt? Fristen går ut { $countdown } ({ $clock }). Klokken starter når begge er klare.
match-waiting = { $host } er klar. Motstanderens frist går ut { $countdown } ({ $clock }).
match-you-are-ready = Du er klar. Duellen starter når begge er det.

## Private spørsmål og beskjeder

which-game-guess = Du har flere spill på gang. Hvilket vil du gjette i?
which-game-after-duel = Duellen er slutt, så ordet kom for sent til den. Vil du bruke det i et annet spill?
which-puzzle = Det var oppgaven på { $shared }, og du spiller vanligvis på { $own }. Hvert språk har sin egen, og du kan spille begge. Det koster ingenting å gå før første forsøk.
which-game-after-game = Det forrige spillet ditt er slutt. Vil du bruke ordet i et annet?
which-game-fits = Ordet kan bare brukes i ett av spillene dine. Vil du bruke det der?
which-game-leave = Hvilken av disse vil du forlate?
leave-instead = Eller forlat noe annet:
leave-solo = Vil du gi opp solospillet på { $language }?
leave-solo-cost = Det teller som tap.
leave-daily = Vil du gi opp { $game } på { $language }?
leave-daily-cost = Det teller som tap, og du kan ikke spille den på nytt.
leave-friendly = Vil du forlate duellen mot { $opponent }?
leave-friendly-cost = Da taper du.
leave-ranked = Vil du forlate den rangerte duellen mot { $opponent }?
leave-ranked-cost = Da taper du, og ratingen din synker.
leave-relaxed = Vil du forlate duellen mot { $opponent }?
leave-relaxed-cost = Da taper du.
leave-slow = Vil du forlate den langsomme duellen mot { $opponent }?
leave-slow-cost = Da taper du.
leave-series = Vil du forlate serien mot { $opponent }? Da taper du den.
leave-series-cost = Du taper også serien.
left-series = Du har forlatt serien.
leave-practice = Vil du forlate treningsduellen?
leave-practice-cost = Da vinner datamaskinen.
leave-free = Du har ikke gjettet ennå, så det teller ikke.
left-game = Du er ute av spillet.
left-rematch = Du har trukket tilbake tilbudet om omkamp.
left-queue = Du har forlatt køen.
left-challenge = Du har trukket tilbake utfordringen.
cancelled = Avbrutt. Ingenting er endret.
board-refused = Discord lot meg ikke vise brettet i denne kanalen, så dette er det bare du som ser.
board-automod = Serverens AutoMod stoppet brettet, så dette er det bare du som ser.
other-language = Dette er det uferdige spillet ditt på { $language }. Fullfør det eller gi opp for å spille på et annet språk.
finish-this-duel = Fullfør denne duellen før du utfordrer noen andre.
practice-unfinished = Dette er den uferdige duellen din. Fullfør eller forlat den for å starte en ny.
daily-earlier = Denne oppgaven er fra en tidligere dag: du lot den stå uferdig, eller den nye tidssonen din ville hoppet over den. Fullfør den for å få dagens.
practice-not-ranked = En duell mot datamaskinen er aldri rangert.

## Avslag

bad-character = «{ $typed }» er ikke en bokstav på { $language }. Forsøket teller ikke.
wrong-length = Et forsøk er et ord på fem bokstaver på { $language }, og dette hadde { $length }. Forsøket teller ikke.
unknown-word = { $typed } står ikke i ordlisten for { $language }. Forsøket teller ikke.
button-suggest = Foreslå ordet
suggestion-counted = Takk! Den som driver denne boten, kan se ordet, men ikke hvem som foreslo det.
suggestion-known = Det ordet står i ordboken nå.
suggestion-limit = Du kan foreslå { $most } ord om dagen.
hard-mode-green = Vanskelig modus: bokstav { $place } må være **{ $letter }**. Forsøket teller ikke.
hard-mode-yellow = Vanskelig modus: ordet må ha { $copies ->
        [one] **{ $letter }**
       *[other] **{ $letter }** { $copies } ganger
    }. Forsøket teller ikke.
daily-table-alone = Tabellen for dagens oppgave gjelder en server eller en samtale med andre. Dine egne resultater står i `/transwordle stats`.
no-game = Du har ingen spill på gang. Start et:
game-gone = Det spillet finnes ikke lenger. Start et nytt:
duel-just-ended = Duellen er slutt, så ordet kom for sent.
game-over = Det spillet er slutt.
game-not-over = Det spillet er ikke slutt ennå.
no-guesses = Det spillet sluttet før første forsøk, så det er ingenting å vise.
spectator-solo = Dette er en annens spill. Start ditt eget:
spectator-duel = Du er tilskuer til denne duellen. **Min visning** følger den for deg, eller start din egen:
not-your-turn = Det var ikke din tur. Du kan gjette når brettet sier fra.
turn-already-played = Den turen er allerede spilt, så ikke noe mer ble talt.
turn-ran-out = Tiden gikk ut før ordet kom fram, så forsøket teller ikke.
turn-came-round = Tiden gikk ut før ordet kom fram, så forsøket teller ikke. Nå er det din tur igjen.
turn-not-begun = Brettet endret seg mens du skrev, så forsøket teller ikke.
challenge-yourself = Du kan ikke utfordre deg selv. Trening er en duell mot datamaskinen.
challenge-bot = Du kan ikke utfordre en annen bot. Trening er en duell mot meg.
nobody-here = Ingen andre ser denne samtalen. Utfordre en venn på en server, eller spill Rangert eller Trening her.
you-are-in-a-duel = Du er allerede i en duell. `/duel` henter fram brettet.
you-are-in-a-series = Neste spill i serien din starter straks. `/transwordle leave` gir den opp.
you-challenged-them = Du har allerede utfordret { $name } til en langsom duell.
series-moved-on = Pausen er over. Hvis serien fortsetter, gir du den opp med `/transwordle leave`.
series-pause = Serien din er mellom to spill. Det neste starter { $countdown }.
ranked-clock = En rangert duell har alltid standardklokken. Sløyf `clock` eller `ranked`.
practice-is-plain = Mot meg er en duell ett spill med standardklokken. Sløyf `clock` og `best_of`.
slow-limit = Du har allerede { $most } langsomme dueller og utfordringer, og det er grensen. Fullfør en, eller gi opp en med `/transwordle leave`.
slow-limit-theirs = { $name } har allerede { $most } langsomme dueller og utfordringer, og det er grensen.
draw-too-early = Remis kan tilbys når begge har gjettet to ganger.
draw-waiting = Du har tilbudt remis. Tilbudet står til motstanderen gjetter.
draw-too-soon = Det forrige tilbudet ditt ble avslått. Du kan tilby igjen etter { $rows ->
        [one] 1 rad til
       *[other] { $rows } rader til
    }.
draw-computer-declines = Datamaskinen spiller videre. Den godtar remis fra rad { $rows }.
lookout-needs-server = Det virker bare på en server.
you-are-queued = Du står allerede i kø til rangert duell. `/transwordle leave` tar deg ut av køen.
you-have-a-challenge-out = Du har allerede en åpen utfordring. `/transwordle leave` trekker den tilbake.
they-are-busy = { $name } er opptatt med en annen duell, utfordring eller kø. Prøv igjen senere.
they-cannot-see = Den spilleren ser ikke denne kanalen og kan derfor ikke svare.
they-take-no-challenges = { $name } har slått av utfordringer.
they-just-declined = { $name } avslo nettopp, eller svarte ikke på utfordringene dine. Du kan spørre igjen om { $seconds } s.
they-challenged-you = { $name } har allerede en utfordring ute som du kan godta, på andre vilkår. Svar på den, eller spør igjen når den er lukket.
invite-closed = Den er ikke åpen lenger: den er tatt, trukket tilbake eller utløpt.
invite-is-your-own = Den er din egen. Vent på en motstander, eller trekk den tilbake.
invite-for-another = Den utfordringen er til en annen. Start ditt eget spill:
invite-not-yours = Det er det bare { $name } som kan gjøre.
match-fell-through = Den kampen ble ikke noe av.
match-called-off-before = Du har nettopp droppet to kamper mot { $name }. Prøv igjen senere.
pair-limit = Du og { $name } har nådd grensen på 3 rangerte dueller om dagen eller 10 i uken. Dere kan fortsatt spille `/duel` for moro skyld.
rematch-started = Omkampen er allerede startet.
rematch-waiting = Du har bedt om omkamp. Den starter når { $name } også trykker Omkamp.
rematch-opponent-gone = Motstanderen har slettet dataene sine, så det blir ingen omkamp.
rematch-wrong-channel = Spill kan ikke lenger startes i kanalen der { $name } tilbød omkamp.
other-servers-off = Kamper mot andre servere er slått av på en av serverne deres.
wrong-channel = På denne serveren startes spill i: { $channels }. En administrator kan endre det med `/transwordle-admin`.
forced-private = Denne serveren gjør svarene mine private, så en motstander ville ikke sett brettet. Solospill virker her. For dueller må en administrator legge til Transwordle eller tillate eksterne apper.
share-not-yours = Bare spilleren selv kan dele dette resultatet.
share-forced-private = Discord gjør svarene mine private her, så resultatet kan ikke deles.
already-shared = Du har allerede delt dette resultatet.
daily-played-before = Du begynte på dagens oppgave før du slettet dataene dine. Det kommer en ny i morgen.
daily-not-yours = Bare spilleren selv kan se nærmere på dagens oppgave.
stats-bot = Botter har ingen statistikk.
admin-only = Det krever tillatelsen Administrer server.
banned = En moderator har utestengt deg fra Transwordle på denne serveren.
banned-until = En moderator har utestengt deg fra Transwordle på denne serveren til { $time }.
banned-everywhere = Den som driver boten, har utestengt deg fra å spille. `/transwordle privacy` virker fortsatt.
moderator-only = Det krever tillatelsen Administrer meldinger eller Administrer server.
crude-word = En server der andre ser dette brettet, tillater ikke grove ord. Forsøket teller ikke.
kept-apart = Du kan ikke spille mot { $name } her.
you-block-them = Du har blokkert { $name }. Det kan du angre i `/transwordle settings`.
block-not-yours = Bare den som ble utfordret, kan gjøre det.
block-limit = Du har blokkert { $most } spillere, og det er grensen. I `/transwordle settings` kan du slå av alle utfordringer.
block-done = { $name } kan ikke lenger utfordre deg, tilby omkamp eller møte deg i køen. En påbegynt duell fortsetter. Du kan angre i `/transwordle settings`.
unblock-done = Spilleren er ikke blokkert lenger.
cooldown = Ta det litt med ro: grensen er { $limit } på { $window } sekunder. Prøv igjen om { $seconds } s.
unknown-button = Den knappen kjenner jeg ikke. Prøv kommandoen på nytt.
stale-command = Den kommandoen er endret. Start Discord på nytt for å få den nye, og prøv igjen.
check-failed = Du kan ikke bruke den kommandoen her.
cannot-post = Discord lot meg ikke legge ut det her. Prøv igjen, eller prøv en annen kanal.
busy = Jeg har fullt opp, og pågående spill går først. Ingenting er startet. Prøv igjen om et minutt.
will-be-finished = Jeg har begynt, men fikk ikke gjort meg ferdig. Jeg prøver igjen av meg selv om et minutt eller to.
storage-failed = Jeg fikk ikke lagret det, så det teller ikke. Prøv igjen om litt.
unexpected = Noe gikk galt hos meg. Prøv igjen om litt.

## Analyse

review-guess = Analyse · forsøk { $number } av { $count }
review-summary = Analyse · oppsummering
review-played = { $name } gjettet **{ $word }** mens **{ $hidden }** var skjult.
review-won = 🎯 Det var ordet!
review-fits = ✅ Det passet med brettet.
review-never-hidden = ✅ Det passet med brettet. Det er aldri det skjulte ordet, men det kunne du ikke vite, så det vurderes som om det var mulig.
review-never-hidden-first = ➖ Det er aldri det skjulte ordet.
review-probe-own = Det kunne ikke vinne, men bokstavene gjør neste brett lett å lese.
review-probe-duel = Det kunne ikke vinne, men ga motstanderen lite hjelp.
review-won-by-luck = Det vant, men et annet ord hadde vært bedre om det hadde bommet.
review-ruled-out = ❌ Utelukket av { $tile }, rute { $place } i { $word } på rad { $row }.
review-wrong-time = ⏳ Rett ord til feil tid: { $word } var skjult ved forsøk { $number }.
review-fitted = { $count ->
        [one] Bare 1 svar passet: { $words }
        [2] 2 svar passet: { $words }
        [3] 3 svar passet: { $words }
        [4] 4 svar passet: { $words }
        [5] 5 svar passet: { $words }
       *[other] { $count } svar passet, blant annet { $words }
    }
review-repeat = 🔁 En gjentakelse bytter ordet og røper ikke noe nytt.
review-repeat-count = Gjentakelser, som telles for seg: { $count }.
review-grade-best = Utmerket.
review-grade-good = Bra.
review-grade-fair = Middels.
review-grade-weak = Svakt.
review-grade-waiting = Et ventetrekk.
review-scores = Dyktighet { $skill } · flaks { $luck }
review-best = 💡 Best var **{ $word }**:
review-wins = { $odds ->
        [0] ingen sjanse til å vinne nå
        [1] sikker seier
       *[other] vinner 1 av { $odds } ganger
    }
review-next-own = bommer det, vinner neste forsøk { $percent } % av gangene
review-next-opponent = bommer det, vinner motstanderen { $percent } % av gangene
review-averaged = Dyktighet og flaks er snittet av de første { $count } radene.
review-never-count = Av dem som passet, er { $count } ikke blant de mulige svarene.
review-player = { $name }: { $fitted } av { $guesses } forsøk passet{ $mistimed ->
        [0] .
       *[other] , og { $mistimed } kom til feil tid.
    }

## Toppliste og statistikk

leaderboard-title = 🏆 Toppliste
leaderboard-empty = Ingen rangerte dueller teller her ennå.
training-table-empty = Ingen står på denne listen ennå.
leaderboard-own = **Din plassering**
leaderboard-absent = Du står ikke på denne listen. Spill `/transwordle ranked` for å komme med.
leaderboard-hidden = En moderator har skjult deg fra denne serverens toppliste. Resultatene dine teller fortsatt på den globale.
leaderboard-footer = Seire–tap · rating (? hvis ny) · side { $page } av { $pages }
stats-title = Statistikk for { $name }
stats-empty = Ingen fullførte spill ennå.
stats-solo = **Solo** · { $games } spilt · { $percent } % vunnet
stats-streak = Seiersrekke { $current } · beste { $best }
stats-chart = Seire etter antall forsøk
stats-daily = **Dagens oppgave** · { $games } spilt · { $won } vunnet
stats-daily-streak = Dager på rad 🔥 { $current } · beste { $best }
stats-freezes = 🧊 Fridager: { $count }
stats-skill = **Dyktighet** `{ $line }` { $skill } ({ $change })
stats-puzzles = **Nøtter** · rating { $rating } · { $solved } av { $rated } på første forsøk
stats-rush = **Rush** · rekord { $best }
stats-friendly = Vennskapelig
stats-ranked = Rangert
stats-relaxed = Rolig
stats-slow = Langsom
stats-practice = Trening
stats-record = { $won } vunnet, { $lost } tapt{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } uavgjort
    }
stats-rating = **Rating** · { $rating } · nr. { $place } globalt
stats-course = `{ $line }` topp { $peak }
stats-head-to-head = **Innbyrdes** · { $name }: { $record }

## Hjelp

help-title = Slik spiller du
help-rules = Gjett ordet på fem bokstaver. **Hver bom bytter ut ordet**, og hele brettet farges på nytt etter det nye.
help-colours = { $green } rett plass · { $yellow } annen plass · { $grey } ikke med
help-sparks = En gnist viser at en rute skiftet farge: ✦ er varmere, ✧ kaldere. Brettet stemmer alltid med ordet som er skjult nå.
help-modes-title = Måter å spille på
help-modes =
    I **solo** og **dagens oppgave** har du { $tries } forsøk.
    En **duell** har ett brett og { $seconds } sekunder per tur, og den første som gjetter ordet, vinner. Tiden kan gå ut { $skips } ganger; neste gang taper du. **Rangert** teller for topplisten, og **Trening** er mot datamaskinen.
help-together = En hel kanal kan dele et **lagspill**, ha et **kappløp** på de samme ordene eller holde en **arena** med dueller.
help-training = I en **nøtt** passer bare ett ord, og **rush** går på tid.
help-controls = For å gjette trykker du **Gjett** eller sender `/guess`. For å slutte sender du `/transwordle leave`.
help-more = Et ord du har skrevet, blir aldri skjult. Engelske svar har amerikansk stavemåte. Brett med høy kontrast og for skjermlesere finner du i `/transwordle settings`.
welcome =
    ### Transwordle er her
    Wordle med bevegelig mål: hver bom bytter ut ordet. Lær det på ett minutt, eller velg et spill.
welcome-admins = For administratorer: en morgenpost får folk tilbake hver dag. De andre innstillingene er i `/transwordle-admin`.
learn-title = Lær å spille · { $step } av { $steps }
learn-start = Finn det skjulte ordet på fem bokstaver. I denne leksjonen viser jeg det: det er **{ $hidden }**.
    Bom med vilje, og se hva som skjer.
learn-first-miss = { $word } var bom, og **hver bom bytter ut ordet** med et tilfeldig nytt. Nå er det **{ $hidden }**, og fargene sammenligner forsøket ditt med det nye ordet.
    Bom én gang til, og følg med på denne raden.
learn-second-miss = Ordet er byttet igjen, og nå er det hemmelig. **Gamle rader farges på nytt** etter det nye ordet, så { $word } har nye farger. En gnist viser hver rute som skiftet:
learn-colder = ✧ kaldere: { $letter } gikk fra { $before } til { $now }
learn-warmer = ✦ varmere: { $letter } gikk fra { $before } til { $now }
learn-question = Glem de gamle fargene. **Hvilket ord passer med begge radene slik de er nå?**
learn-wrong = Det kan ikke være { $word }: se på { $tile } i { $row }.
learn-solved-title = 🎉 Du fant det!
learn-solved = Det er hele spillet: les brettet på nytt etter hver bom, og gjett et ord som passer med alle radene. I et ekte spill trykker du **Gjett** og skriver et ord selv.
puzzle-title-find = Nøtt
puzzle-title-chain = Kjede
puzzle-title-rewind = Spol tilbake
puzzle-at-stake = Rating { $rating } · første forsøk teller
puzzle-rated = Rating { $rating } ({ $change })
puzzle-unrated = Teller ikke, siden du tok et hint
puzzle-from-review = Fra spillet ditt · teller ikke
puzzle-find = **Hvilket ord passer med alle radene?**
puzzle-chain = **Ord 1 av 3.** Hvilket ord passer med alle radene?
puzzle-chain-next = ✅ { $word }! **Ord { $number } av 3** har farget radene på nytt.
puzzle-rewind = Ordet ble nettopp byttet til { $word }. **Hvilket ord var skjult før?**
puzzle-sparks = Kaldt til varmt er { $colours }. ✦ ble varmere, ✧ kaldere, og resten er uendret.
puzzle-hint = 💡 `{ $letters }`
puzzle-wrong = ❌ Ikke **{ $word }**: { $letter }, rute { $place } i { $row }, ville vært { $implied }, men er { $shown }.
puzzle-wrong-before = ❌ Ikke **{ $word }**: { $letter }, rute { $place } i { $row }, ville vært { $implied }, men var { $shown }.
puzzle-solved = 🎉 Løst: **{ $word }**.
puzzle-fitted = 🎉 Det passer. Ordet var **{ $word }**.
puzzle-open = Denne er fortsatt åpen, så den kommer først.
puzzle-review-done = Det var alt du bommet på i dette spillet.
rush-title = Rush
rush-rules = Finn så mange ord du kan på **tre minutter**. Hvert forsøk bytter ut ordet, enten du treffer eller bommer. Brettet beholder de fem siste forsøkene, så hvert av dem er et spor til neste ord.
rush-begin = Begynn med et valgfritt ord.
rush-hit = ✅ **{ $word }** var riktig!
rush-miss = ▫️ Bom: det var { $word }.
rush-ends = Slutter { $countdown }, klokken { $clock }
rush-paused = Pause med { $seconds } s igjen, fram til neste forsøk.
rush-score = { $count } ord
rush-best = Rekorden din er { $best }.
rush-new-best = 🏆 Ny personlig rekord!
rush-got-away = Slapp unna: { $words }
rush-on-its-board = Du er i et rush, så bruk knappene på brettet. `/transwordle rush` henter det fram.
set-up-title = Morgenpost · { $step } av 3
set-up-channel = Hver dag kan jeg legge ut gårsdagens resultater, med en knapp til den nye oppgaven. I hvilken kanal?
set-up-zone = Hva er klokken der de fleste medlemmene er? Dagen deres starter ved midnatt der.
set-up-hour = Når på dagen skal jeg legge den ut?
set-up-done = Morgenposten er allerede på. Du kan endre den i `/transwordle-admin`.
choose-hour = Klokkeslett

## Innstillinger

settings-title = Innstillinger
settings-page-board = Brett
settings-page-games = Spill
settings-page-pings = Varsler
setting-high-contrast = Høy kontrast
setting-high-contrast-hint = Oransje og blått i stedet for grønt og gult.
setting-sparks = Gnister
setting-sparks-hint = Merk rutene som ble varmere eller kaldere.
setting-text-style = Tekstbrett
setting-text-style-hint = Bokstaver som tekst. Passer for skjermlesere.
setting-large-tiles = Store ruter
setting-large-tiles-hint = Så lenge brettet har høyst 10 rader.
setting-hard-mode = Vanskelig modus
setting-hard-mode-hint = I solospill og dagens oppgave må du bruke de grønne og gule bokstavene på brettet.
setting-hard-mode-waits = ℹ️ Endringen av vanskelig modus gjelder fra neste spill.
setting-turn-ping = Varsle når det er min tur
setting-turn-ping-hint = Du blir nevnt når det er din tur i en vanlig duell.
setting-slow-notices = Varsler i langsomme dueller
setting-slow-notices-hint = Du blir nevnt eller får en DM ved din tur, før den går ut, og ved tilbud om remis eller slutt.
setting-challenges = Utfordringer
setting-challenges-hint = La andre utfordre deg.
setting-language = Ordspråk
setting-language-hint = For spillene du starter.
setting-ranked-languages = Språk jeg spiller
setting-ranked-languages-hint = For rangerte dueller, når du godtar alle språk.
settings-unblock = Opphev en blokkering
setting-language-differs = ℹ️ Det du spiller nå, fortsetter på { $language }.
language-automatic = Automatisk
offer = Ordene her er på { $given }. Vil du heller spille på { $own }?
offer-hint = Jeg spør bare én gang. Du kan også velge i `/transwordle settings`.
offer-taken = De neste spillene dine blir på { $language }.
offer-taken-server = Nye spill på denne serveren, og dagens oppgave, blir på { $language }.
button-offer-me = Ja, for meg
button-offer-server = For hele serveren

## Personvern

privacy-title = Dataene dine
privacy-stored =
    Transwordle kan ikke lese meldingene dine. Dette lagres:
    - Discord-ID-en, visningsnavnet og innstillingene dine
    - spillene, nøttene og rushene dine: forsøk, resultater, motstandere og serveren du spilte fra
    - ratingen og topplistetallene dine, som andre kan se
    - hvor du har åpnet dagens oppgave, resultatene og pallplassene dine der, og påminnelsen din
    - kappløpene og arenaene dine, med poeng og plassering
    - hvor mye flaks du har hatt i dagens oppgave, hvem du blokkerer, og hvem som har skjult eller utestengt deg
    - hvilke meldinger som viser brettene dine, og i noen minutter nøklene som redigerer dem
privacy-kept = For at sletting ikke skal bli et smutthull, beholdes en nøkkelbasert hash av ID-en din etterpå: for dagens oppgave til datoen er over overalt, i et døgn hvis du var med i et kappløp eller en arena, for ukens rangerte motstandere til mandag, og så lenge du er skjult, utestengt eller blokkert.
export-ready = Her er alt som er lagret under Discord-ID-en din.
export-too-large = Dataene dine er for store for en fil på Discord. Be den som driver boten om en kopi.
privacy-backups = Sikkerhetskopier beholder dataene dine en stund etter at du sletter dem. Kopien som boten tar før en oppgradering, fjernes etter 30 dager.
erase-question = Vil du slette spillene, statistikken, ratingen og innstillingene dine for godt? En pågående duell går tapt. Motstanderne beholder sine egne resultater, uten navnet ditt. Meldinger som alt er lagt ut på Discord, blir stående.
erase-done = Dataene dine er slettet.

## Serverinnstillinger

admin-title = Serverinnstillinger
admin-page-roles = Roller
admin-channels = Spillkanaler
admin-channels-hint = Spill kan startes i disse og i trådene deres.
admin-every-channel = Alle kanaler
admin-language = Ordspråk
admin-language-hint = For spillere som ikke har valgt selv.
button-channel-languages = Kanalspråk
channel-languages-hint = Spill som starter i en slik kanal, får kanalens ord, med mindre spilleren har valgt et språk.
channel-languages-pick = Velg en kanal
channel-languages-full = Høyst { $most } kanaler kan ha sitt eget språk.
language-as-server = Samme som serveren
setting-clean-boards = Rene brett
setting-clean-boards-hint = Avvis grove ord der andre kan se dem.
setting-private-solo = Private solobrett
setting-private-solo-hint = Med mindre spilleren ber om et offentlig.
setting-other-servers = Kamper mot andre servere
setting-other-servers-hint = La køen til rangerte dueller lete utenfor serveren.
admin-looking = Rolle for dueller
admin-looking-hint = Varsles når noen leter etter en motstander, høyst én gang i timen.
admin-hosts = Hvem kan være vert
admin-hosts-hint = En rolle som kan åpne kappløp og arenaer. Moderatorer kan alltid.
admin-champion = Mesterrolle
admin-champion-hint = Flyttes hver mandag til ukens vinnere i dagens oppgave og rangerte dueller.
champion-unsuitable = Velg en vanlig rolle på denne serveren: ikke @everyone, og ikke rollen til en app.
champion-powerful = Den rollen har moderatorrettigheter, så jeg deler den ikke ut. Lag en enkel rolle til dette.
champion-no-permission = Jeg trenger Administrer roller. Åpne Roller i serverinnstillingene, velg rollen min og slå det på.
champion-above-the-bot = Åpne Roller i serverinnstillingene, og dra rollen min over den.
champion-unchecked = Discord svarte ikke, så jeg fikk ikke sjekket rollen. Prøv igjen om litt.
champion-not-yours = Du kan bare velge en rolle du selv kunne gitt: det krever Administrer roller og en rolle over den.
admin-too-lucky = 🎲 { $count ->
        [one] Én spiller
       *[other] { $count } spillere
    } har hatt usannsynlig mye flaks i dagens oppgave.
players-hint = En skjult spiller kan spille, men vises ikke i tabellene. En utestengt kan heller ikke spille her.
player-hint = Utestenger du spilleren, avlyses spillene deres her. Skjuler du dem, tas de bare ut av tabellene.
players-member = Velg et medlem
players-known = Eller noen fra tabellene
players-lift = Opphev en utestenging, eller vis en spiller igjen
players-none-found = Ingen navn i tabellene inneholder det.
players-now-hidden = ✅ { $name } er nå skjult.
players-now-banned = ✅ { $name } er nå utestengt.
players-lifted = ✅ Det er opphevet.
players-not-yourself = Du kan ikke utestenge deg selv.
sanction-hide = skjult
sanction-ban = utestengt
sanction-until = utestengt til { $time }
sanction-for-good = utestengt for godt
sanction-by = av { $name }
too-lucky = 🎲 { $name } kjenner kanskje dagens ord. Flaks gir en slik rekke sjeldnere enn 1 av { $odds } ganger.
reset-question = Vil du nullstille serverens topplister for rangerte dueller, dagens oppgave, nøtter og rush for godt? Rating, statistikk, tidligere pallplasser og den globale topplisten blir som før.
reset-done = Serverens toppliste er nullstilt.

## Tabeller og pallplasser for dagens oppgave

and-more = og { $count } til
daily-table-title = 🏆 Dagens oppgave
daily-table-today = I dag · nr. { $number }
daily-table-points = Poeng · { $period }
daily-table-rule = { $played } for å spille, pluss { $solved } minus antall forsøk hvis du løser den. Færre enn { $fewest } teller som { $fewest }.
podiums-title = 🏆 Tidligere pallplasser
podiums-none = Ingen uke eller måned har endt med en vinner ennå.
podium-daily = Dagens oppgave · { $when }
podium-wins = Rangerte seire · { $when }
podium-week = uke { $number }, { $year }
podium-month = { MONTH($date) }
titles-daily-week = 🏆 Ukemester i dagens oppgave ×{ $count }
titles-daily-month = 🏆 Månedsmester i dagens oppgave ×{ $count }
titles-wins-week = 🏆 Ukemester i rangerte dueller ×{ $count }
titles-wins-month = 🏆 Månedsmester i rangerte dueller ×{ $count }

## Morgenposten

morning-title = Dagens oppgave nr. { $number } er klar
morning-streak = 🔥 Serverens rekke { $current } · rekord { $best }
morning-yesterday = **I går** · { $count } spilte
morning-milestone = 🎉 { $days } dager på rad: { $names }
morning-nobody = Ingen fullførte gårsdagens oppgave.
morning-finished = Ferdige i dag:
morning-first = Ingen er ferdig i dag ennå.
fact-lucky = 🍀 { $name } fant det blant { $odds } mulige ord.
fact-mistimed = ⏳ { $name } hadde rett ord til feil tid.
fact-first = 🐓 { $name } ble først ferdig.
morning-panel-title = Morgenpost
morning-panel-hint = Hver dag: gårsdagens resultater, serverens rekke og en Spill-knapp. Den tier etter en uke uten spillere.
morning-preview = 👁️ **En forhåndsvisning**, som bare du ser.
morning-preview-off = 👁️ **En forhåndsvisning.** Ingenting legges ut før du trykker **Slå på**.
choose-channel = Kanalen den legges ut i
choose-role = En rolle å varsle, om du vil
is-off = Den er **av**.
schedule-on = ✅ **På.** Neste gang er { $countdown }: { $time }.
schedule-under-way = ✅ **På.** Den for { $time } er åpen nå.
schedule-quiet = 💤 **Stille** fordi ingen har spilt dagens oppgave her på en uke. Den kommer tilbake når noen gjør det.
schedule-stopped-gone = ⛔ **Stoppet** fordi kanalen var borte. Velg en annen.
schedule-stopped-closed = ⛔ **Stoppet** fordi jeg ikke fikk skrive i kanalen. Jeg trenger Vis kanal og Send meldinger der.
schedule-stopped-blocked = ⛔ **Stoppet** fordi AutoMod blokkerte meldingen. Se over serverens AutoMod-regler.
schedule-stopped-no-games = ⛔ **Stoppet** fordi spill ikke kunne startes i kanalen. Velg en spillkanal.
schedule-stopped-no-bot = ⛔ **Stoppet** fordi selve boten ikke er på denne serveren. Legg den til med invitasjonslenken.
schedule-turn-on-again = Slå den så på igjen.
schedule-owed = Den for { $time } har ikke kommet fram.
obstacle-no-bot = Selve boten er ikke på denne serveren, så den kan ikke legge ut noe. Legg den til med invitasjonslenken.
obstacle-gone = Velg først en kanal som finnes.
obstacle-closed = Jeg trenger Vis kanal og Send meldinger i { $channel }.
obstacle-no-games = Spill kan ikke startes i { $channel }, så Spill ville ikke virket der. Velg en spillkanal.
role-cannot-be-pinged = Den rollen ville ikke blitt varslet. Tillat alle å nevne den i innstillingene dens.

## Spillerens innstillinger for dagens oppgave

daily-settings-title = Innstillinger for dagens oppgave
zone-own = Dagen din starter ved midnatt i `{ $zone }`.
zone-automatic = Automatisk: sonen til serveren der du spiller, ellers UTC. Nå er det `{ $zone }`.
zone-server = `{ $zone }`. Medlemmer uten egen tidssone bruker denne.
zone-examples = For eksempel Oslo, Tyskland, CET eller UTC+5:30. La det stå tomt for automatisk.
zone-ambiguous = «{ $typed }» kan bety flere tidssoner. Hvilken er det?
zone-unknown = Jeg kjenner ikke «{ $typed }». Velg en sone som viser riktig tid, eller prøv et land eller en større by.
choose-zone = Klokken nå, og sonen
zone-chosen = ✅ I `{ $zone }` er det nå { $time }.
setting-listed = Vis resultatene mine
setting-listed-hint = På serverne og i samtalene der du har åpnet dagens oppgave.
setting-reminder = Påminnelse på DM
setting-reminder-hint = Bare hvis du ikke har spilt. Den stopper hvis jeg ikke kan sende deg DM, eller etter en uke uten at du spiller.
reminder = Du er ikke ferdig med dagens Transwordle ennå.
reminder-last = Du er ikke ferdig med dagens Transwordle ennå. Etter en uke med slike stopper jeg her; `/transwordle settings` slår dem på igjen.
reminder-stopped = Ingen flere påminnelser. `/transwordle settings` slår dem på igjen.

## En spillers spill

games-open = Pågående spill
games-proposals = Utfordringer og tilbud
games-queued = Du står i kø
games-you-challenge = Din utfordring
games-challenges-you = Utfordrer deg
games-you-offer = Du vil ha omkamp
games-offers-you = Vil ha omkamp
games-finished = Ferdige spill
games-your-turn = Din tur
games-their-turn = Motstanderens tur
games-win = Vunnet
games-loss = Tapt
games-draw = Uavgjort
games-void = Teller ikke
games-rows = { $count ->
        [one] 1 rad
       *[other] { $count } rader
    }

## Lagspill

title-coop = Lagspill
coop-everyone = Alle
coop-anyone = Alle kan gjette
coop-solved = 🎉 { $name } **løste det på { $guesses } av { $tries }!**
coop-ended = **Avsluttet uløst.**
coop-useful = 💡 Nyttigste forsøk: **{ $word }**, av { $name }
coop-streak = 🔥 Kanalens seiersrekke: { $streak }
coop-twice-running = Du gjettet sist. Slipp til noen andre, eller vent { $seconds } s. Dette forsøket teller ikke.
coop-starter-only = Bare den som startet brettet, eller en moderator, kan avslutte det. Det avsluttes av seg selv etter et døgn uten forsøk.
coop-unseen = Discord viste ikke brettet til kanalen. Hvem som helst kan hente det med `/transwordle coop`.
coop-other-language = Brettet i denne kanalen er på et annet språk. Det må bli ferdig før et nytt kan starte.
overtaken = Noen andre gjettet først, så forsøket ditt teller ikke. Slik er brettet nå:
leave-coop = Vil du avslutte lagspillet for alle? Kanalens seiersrekke blir stående.
leave-coop-free = Vil du avslutte lagspillet? Ingen har gjettet ennå, så det teller ikke.
stats-coop = **Lagspill** · { $games } spilt · { $won } løst
together-alone = Ingen andre ser denne samtalen. Prøv på en server.
together-forced-private = Denne serveren gjør svarene mine private, så ingen andre ville sett spillet. Be en administrator legge til Transwordle eller tillate eksterne apper.

## Kappløp og arenaer

tournament-joined = **{ $count } av { $most } er med:**
tournament-host = Vert: { $name }
tournament-starts = { $language } · starter { $countdown }
tournament-waits = { $language } · verten trykker Start · utløper { $countdown }
tournament-ended-over = 🏁 **Ferdig.**
tournament-unplayed = Ingen spilte.
tournament-unfinished = Ingen spill ble ferdige i tide.
tournament-gave-way = Serverens ukentlige turnering trengte kanalen.
tournament-ended-cancelled = **Avlyst.**
tournament-ended-expired = Ingen startet, så lobbyen er utløpt.
tournament-standing = Du er nummer { $place } av { $count }, med { $points } poeng.
tournament-hidden = En moderator har skjult deg på denne serveren, så du kan spille, men står ikke på tabellen.
tournament-cancel-question = Vil du avslutte for alle, uten noen vinner?
tournament-over = Den turneringen er slutt.
tournament-host-only = Bare verten eller en moderator kan gjøre det.
tournament-hosts-only = På denne serveren kan bare moderatorer og { $role } åpne kappløp og arenaer.
tournament-one-at-a-time = Du er allerede vert for en turnering i { $channel }. Fullfør eller avlys den først.
tournament-elsewhere = Det virker bare på serveren der turneringen er.
tournament-in-channel = Denne kanalen har allerede et kappløp eller en arena på gang, og det kan bare være én om gangen.
tournament-joined-already = Du er allerede med.
tournament-not-joined = Du er ikke med.
tournament-not-begun = Det har ikke startet ennå.
tournament-begun = Det har allerede startet. Trykk **Spill**.
tournament-needs-two = Det trengs minst to spillere. Vent til noen blir med.
tournament-full = Det er fullt: grensen er { $most } spillere.
tournament-played-before = Du spilte i denne turneringen før du slettet dataene dine, så du kan ikke bli med igjen.
tournament-needs-bot = Dette krever at selve boten er på en server. Andre steder lar Discord meg redigere en tabell i bare 15 minutter. Lagspill og dueller virker her.
left-lobby = Du har forlatt lobbyen.
stepped-out = Du får ikke noe nytt spill før du trykker **Spill**. Poengene dine står.

title-race = Kappløp
won-race = 🏆 { $names } **{ $count ->
        [one] vinner
       *[other] deler seieren i
    } kappløpet!**
title-race-round = Kappløp · runde { $round } av { $rounds }
race-rules = Alle spiller de samme ordene, på private brett. { $rounds ->
        [one] Én runde
       *[other] { $rounds } runder
    } på { $minutes } minutter. Færre forsøk gir flere poeng, og tiden skiller ved likhet.
race-round = **Runde { $round } av { $rounds }** slutter { $countdown }.
race-break = **Runde { $round } av { $rounds }** er over. Neste starter { $countdown }.
race-legend = Poeng · forsøk i denne runden. En løsning gir { $points } minus antall forsøk.
race-legend-over = Poeng · tid. En løsning gir { $points } minus antall forsøk.
race-ends = ⏳ Runden slutter { $countdown }, kl. { $clock }
race-time-up = **Runden er over.**
race-waiting = Ordene og analysen kommer når runden er slutt, senest { $countdown }.
race-next = Neste brett dukker opp her { $countdown }, eller når alle har trykket **Spill**.
race-next-if-asked = Neste runde starter { $countdown }. Trykk **Spill** for å være med.
joined-race = Du er med. Brettet ditt dukker opp her når kappløpet starter.
waiting-race = Blir det en runde til, dukker brettet ditt opp her når den starter.
round-not-over = Det er skjult til runden er slutt.
you-are-in-a-race = Du er midt i en runde av et kappløp. **Spill**, på tabellen, henter brettet ditt.
leave-race = Vil du gi opp denne runden av kappløpet?
leave-race-cost = Da får du ingen poeng for den.
left-round = Du har gitt opp denne runden.
stats-race = **Kappløpsrunder** · { $games } spilt · { $won } løst
titles-race-won = 🏆 Vinner av { $count } kappløp

title-arena = Arena
won-arena = 🏆 { $names } **{ $count ->
        [one] vinner
       *[other] deler seieren i
    } arenaen!**
arena-rules = Dueller på private brett, den ene etter den andre, i { $minutes } min. Seier gir 2 poeng og remis 1, doblet etter to seire på rad.
arena-status = Slutter { $countdown }. Trykk **Spill** for å få en motstander.
arena-legend = 🔥 får doble poeng · 💤 har pause. Spill som pågår ved slutt, gir ingen poeng.
arena-legend-over = Ved likhet teller flest seire, og så færrest tap.
arena-points = { $points } p
arena-next = Så lenge arenaen varer, dukker neste brett opp her, hvis du ikke har pause.
arena-watching = Dette går videre til lederens neste spill. Hvis det stopper, trykker du **Se på** igjen.
arena-ends = Arenaen slutter { $countdown }.
arena-outlasted = 🏁 Arenaen er slutt, så dette spillet gir ikke lenger poeng.
arena-place = { $name }: nummer { $place } av { $count }, { $points } p
arena-paused = 💤 { $name } har pause, og kommer tilbake med **Spill**.
arena-empty-draw = Avtalt remis gir poeng først fra rad { $rows }, og én gang mellom de samme to.
arena-thrown = Seier ved frafall gir poeng bare hvis taperen har gjettet, og én gang mellom de samme to.
arena-too-late = Arenaen var slutt, så dette spillet gir ingen poeng.
arena-nothing-to-watch = Det er ingen spill å se på akkurat nå.
joined-arena = Du er med. Når det starter, trykker du **Spill** for å få en motstander.
waiting-arena = Leter etter en motstander. Hvis en dukker opp før arenaen er slutt, kommer brettet ditt her.
ping-arena-started = { $players } Arenaen har startet. Trykk **Spill**: { $link }
ping-arena-paused = { $players } Jeg kan ikke lenger sende deg et brett, så du er satt på pause. Trykk **Spill**: { $link }
ping-round-waits = { $players } Kappløpet venter på deg. Trykk **Spill**: { $link }
ping-round-started = { $players } Kappløpet har startet mens du er i et annet spill. Trykk **Spill** når du er ledig: { $link }
leave-arena = Vil du forlate arenaduellen mot { $opponent }?
leave-arena-cost = Da taper du, og får pause.
stats-arena = Arena
titles-arena-won = 🏆 Vinner av { $count ->
        [one] 1 arena
       *[other] { $count } arenaer
    }
weekly-hint = Lobbyen åpner 15 minutter før start. Klokkeslettet er i `{ $zone }`.
weekly-arena = En arena på { $length } minutter
weekly-race = Et kappløp på { $length } runder
weekday = { WEEKDAY($day) }

## Check this channel

check-running = En sjekk pågår allerede på denne serveren. Vent på rapporten.
check-under-way = Sjekker denne kanalen …
check-test-message = En administrator sjekker Transwordle her. Denne meldingen kan slettes.
check-title = Sjekk av denne kanalen
check-passed = Alt jeg kan prøve, virker her.
check-see-samples = Se på eksemplene ovenfor, også på en telefon. Bare du kan se dem.
check-paste = Til en feilrapport. Den inneholder ingen nøkkel, ID eller navn.
check-failed-bot-in-server = Selve boten er ikke på denne serveren. Legg den til med invitasjonslenken.
check-failed-permissions = Jeg trenger Vis kanal og Send meldinger her (i en tråd: Send meldinger i tråder).
check-failed-games-allowed = Spill kan ikke startes her, siden dette ikke er en av serverens spillkanaler.
check-failed-edit-answer = Jeg kan ikke redigere svarene mine, så private brett blir hengende etter.
check-failed-post-by-token = Jeg kan ikke legge ut noe etter et svar, så varsler kan utebli.
check-failed-post-by-channel = Jeg kan ikke legge ut noe selv: ingen morgenpost, kappløp eller arena her.
check-failed-edit-by-token = Jeg kan ikke redigere det jeg la ut etter et svar.
check-failed-edit-by-channel = Jeg kan ikke redigere via kanalen, så brett som står i 15 minutter, henger etter.
check-failed-private-follow-up = En privat oppfølging feilet, så kappløpsbrett kommer kanskje ikke av seg selv.
check-failed-largest-board = Discord avviste det største brettet, så lange dueller kan slutte å vises.
check-failed-gateway = Gatewayen svarte ikke, så turer kan vare lenger enn de skal.
check-failed-clean-up = Jeg fikk ikke slettet en testmelding. Slett den gjerne.
check-sample-name = Prøvespiller
check-look-title = Eksempler du kan se på
check-look-boards = Den lange duellen ovenfor skal slutte med hvem sin tur det er og et klokkeslett, i hver stil som vises.
check-look-tiles = Bokstaver og gnister skal være lesbare, og den andre raden større, på én linje.
check-look-keyboard = Ingen tasterad skal brytes.
check-look-no-tiles = Rutene er ikke lastet opp ennå. Sjekk igjen når de er det.
check-look-text = Fem ruter og fem bokstaver med gnister, på én linje.
check-look-countdown = Den skal telle ned to minutter, eller i det minste vise riktig klokkeslett.
check-look-name = Fra venstre: 1, et navn, 12–3, 1200.
