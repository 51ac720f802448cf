### French. Model-written. See en.ftl for the limits on length.
### Informal "tu", with a no-break space before ? ! : ; % and inside guillemets.
### guess = essai (verb: deviner, jouer), miss = raté, board = grille, tile = case,
### spark = étincelle, warmer = plus chaud, colder = plus froid, trail = piste,
### ranked = classé, rating = cote, streak = série, freeze = gel de série,
### daily puzzle = grille du jour, puzzle = énigme, Rush = Rush, race = course, arena = arène,
### co-op = coop, slow duel = duel lent, series = match, round = manche, draw = égalité,
### challenge = défi, review = bilan, leaderboard = classement, morning post = message du matin.

## Commands and options: at most 100 characters each

command-transwordle = Wordle avec une cible mouvante
command-solo = Lance une partie solo, ou reprends celle en cours
command-daily = Joue la grille du jour, en privé
command-guess = Propose un mot de cinq lettres dans ta partie
command-duel = Défie un ami, ou n'importe qui ici. Pendant un duel, réaffiche sa grille
command-leave = Quitte ton duel, ton défi ou la file, ou abandonne une partie
command-ranked = Trouve un adversaire en classé, sur ce serveur ou un autre
command-practice = Affronte l'ordinateur
command-leaderboard = Affiche les meilleurs, en duel classé ou à la grille du jour
command-coop = Une grille pour tout le salon, où tout le monde peut jouer
command-race = Les mêmes mots pour tout le monde, sur des grilles privées
command-arena = Un tournoi de duels, en temps limité
command-games = Liste tes parties en cours et terminées
command-stats = Affiche le bilan, les séries et la cote d'un joueur
command-settings = Change tes couleurs, ton style de grille, ta langue et tes mentions
command-help = Découvre les règles et les modes de jeu
command-learn = Apprends à jouer en trois coups
command-puzzle = Trouve le seul mot qui colle à une grille
command-rush = Trouve un maximum de mots en trois minutes
command-privacy = Consulte, exporte ou supprime tes données
command-transwordle-admin = Modifie les paramètres de Transwordle sur ce serveur
command-transwordle-mod = Masque ou bannis un joueur sur ce serveur
menu-challenge = Défier à Transwordle
option-language = La langue des mots
language-any = Toutes mes langues (voir les paramètres)
option-private = N'afficher la grille que pour toi
option-word = Ton essai
option-friend = Qui défier. Laisse vide pour que n'importe qui ici puisse accepter
option-ranked = Compter le duel pour la cote et le classement
option-rounds = Nombre de manches ; 3 par défaut
option-minutes = Durée en minutes ; 20 par défaut
option-starts-in = Démarrer automatiquement après ce nombre de minutes
option-clock = La durée d'un tour
option-best-of = Jouer un match, au meilleur de 3 ou 5 parties
option-level = Le niveau de l'ordinateur
option-player = De qui afficher les stats. Les tiennes par défaut
option-by = Le critère de tri
option-kind = Le type d'énigme ; un mélange par défaut
option-scope = Ce serveur, ou tout le monde
option-period = Les parties à compter
clock-standard = Standard
clock-2m = 2 minutes
clock-1d = 1 jour
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
order-wins = Victoires
order-rating = Cote
order-daily = Grille du jour
order-puzzles = Cote aux énigmes
order-rush = Meilleur Rush
kind-find = Recherche : quel est le mot caché ?
kind-chain = Chaîne : trois mots sur les mêmes lignes
kind-rewind = Flash-back : quel mot était caché avant ?
scope-server = Ce serveur
scope-global = Mondial
period-all = Depuis le début
period-month = Ce mois-ci
period-week = Cette semaine

## Buttons: at most 80 characters, and a phone has room for far fewer

button-guess = Deviner
button-learn = Apprendre
button-guess-word = Jouer { $word }
button-more = Plus
button-table = Scores
button-remind = Rappel
button-puzzle = Énigme
button-hint = Indice
button-solution = Solution
button-again = Rejouer
button-set-up = Créer le message du matin
button-type-a-place = Taper un lieu
button-keep = Garder { $zone }
button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-cancel = Annuler
button-ready = Je suis là
button-leave = Quitter
button-give-up = Abandonner
button-play-again = Rejouer
button-play = Lancer ma partie
button-play-daily = Grille du jour
button-puzzle-in = Grille : { $language }
button-start-solo = Solo
button-start-daily = Grille du jour
button-start-duel = Duel
button-start-ranked = Classé
button-start-practice = Entraînement
button-try-again = Réessayer
button-rematch = Revanche
button-join = Rejoindre
button-start = Lancer
button-end = Terminer
button-pause = Pause
button-watch = Regarder
button-drop-out = Se retirer
button-race-again = Autre course
button-arena-again = Autre arène
button-resend = Envoyer { $word }
button-weekly = Tournoi hebdo
button-draw = Égalité
button-open = Voir la grille
button-lookout = Me prévenir
button-stop = Arrêter
button-missed = Rejouer mes ratés ({ $count })
button-review = Bilan
button-share = Partager
button-my-view = Ma vue
button-fetch = Récupérer la grille
button-back = Retour
button-next = Suivant
button-on = Activé
button-off = Désactivé
button-play-now = Jouer
button-podiums = Palmarès
button-daily-table = Scores du jour
button-daily-settings = Régler la grille du jour
button-morning = Message du matin et fuseau
button-change = Modifier
button-turn-on = Activer
button-turn-off = Désactiver
button-preview = Aperçu
button-no-role = Aucun rôle
button-stop-reminders = Couper le rappel
button-export = Exporter mes données
button-erase = Effacer mes données
button-policy = Confidentialité
button-terms = Conditions
button-support = Assistance
button-check = Tester ce salon
button-players = Masquer ou bannir
button-ban = { $days ->
        [1] Bannir 1 jour
        [7] Bannir 7 jours
       *[other] Bannir à vie
    }
button-hide = Masquer
button-find = Chercher un nom
button-block = Bloquer
button-reset = Vider le classement

## The guess box: at most 45 characters each

modal-title = Ton essai
modal-zone-title = Fuseau horaire
modal-zone-label = Une grande ville, un pays ou un fuseau
modal-name-label = Une partie d'un nom, ou un identifiant
modal-label = Un mot de cinq lettres

## The board

title-solo = Transwordle
title-daily = Grille du jour n° { $number }
title-friendly = Duel
title-ranked = Duel classé
title-relaxed = Duel relax
title-slow = Duel lent
title-slow-numbered = Duel lent n° { $number }
title-practice = Entraînement · { $level }
computer = Ordinateur
deleted-player = Joueur supprimé
try = essai { $number } sur { $tries }
skips = { $count ->
        [one] { $count } tour manqué
       *[other] { $count } tours manqués
    }
rating-change = cote { $rating } ({ $change })
board-hint = Chaque raté change le mot et repeint la grille.
move-miss = 🔀 Le mot a changé.
move-waiting = 🔁 Coup d'attente. Le mot a changé.
move-sparks = { $warmer } plus chaud, { $colder } plus froid.
keyboard-untried = Pas essayées
legend-colours = { $green } bien placée · { $yellow } ailleurs
rows-hidden = { $count ->
        [one] { $count } ligne masquée
       *[other] { $count } lignes masquées
    } · voir Ma vue
rows-shown = Lignes { $first }–{ $last }/{ $count }
copy-follows = Cette copie suit le jeu jusqu'à { $clock }.
copy-stands-in = Ta copie : personne d'autre ne peut la déplacer ni la supprimer.
turn-of = { $name } **doit jouer**
turn-ends = ⏳ Fin du tour { $countdown }, à { $clock }
turn-ends-slow = ⏳ Fin du tour { $countdown } : { $clock }
turn-paused = ⏸️ En pause. Le chrono attend ton prochain essai ici.
draw-offered = 🤝 { $name } propose l'égalité. Accepte avec **Égalité**, ou joue pour refuser.
series-best-of = Au meilleur des { $games } parties
series-rematches = Score
series-drawn = { $count ->
        [one] { $count } égalité
       *[other] { $count } égalités
    }
series-next = Prochaine partie { $countdown }.
series-won = 🏅 { $name } **gagne le match !**
series-conceded = 🏅 { $name } **gagne le match** par abandon.
turn-computer = 🤖 L'ordinateur réfléchit…
turn-skipped = ⏰ Temps écoulé pour { $name }.
turn-last-chance = ⚠️ Encore un tour manqué et le duel est perdu.
turn-board-lost = { $name } n'a plus la grille et peut la récupérer avec `/duel`. Fin de l'attente { $countdown }.
result-solo-solved = 🎉 **Trouvé à l'essai { $guesses }/{ $tries } !**
result-solo-out-of-tries = **Essais épuisés.**
result-solo-resigned = **Abandon.**
result-unplayed = **Partie quittée sans essai.** Elle ne compte pas.
result-duel-solved = 🏆 { $winner } **gagne !**
result-duel-resigned = 🏆 { $winner } **gagne :** { $loser } a abandonné.
result-duel-timed-out = 🏆 { $winner } **gagne :** { $loser } a manqué quatre tours.
result-draw = 🤝 **Égalité :** plus aucun mot à cacher.
result-agreed = 🤝 **Égalité** d'un commun accord.
result-aborted = **Partie annulée,** non comptée.
last-word = Le mot était **{ $word }**.
meaning = Sens
trail = Piste :
walkover = Sans essai du perdant, la victoire ne compte ni pour la cote ni au classement.
provisional-note = La cote est suivie d'un ? pendant les 10 premiers duels.
rematch-offered = 🔁 { $name } veut une revanche.
rematch-offered-ranked = 🔁 { $name } veut une revanche classée.
rematch-offered-over-limit = 🔁 { $name } veut une revanche, **non classée** : votre limite est atteinte pour le moment.
daily-others = Aussi bien ou mieux { $count ->
        [1] qu'un autre joueur
        [one] que { $count } autre joueur
       *[other] que { $count } autres joueurs
    } sur { $total }.
daily-others-solved = { $count ->
        [0] Aucun autre joueur n'a trouvé, sur { $total }.
        [one] { $count } autre joueur sur { $total } a trouvé.
       *[other] { $count } autres joueurs sur { $total } ont trouvé.
    }
daily-streak = **🔥 { $days }** de suite
daily-points = **+{ $points }** { $points ->
        [one] point
       *[other] points
    }
daily-place = **n° { $place }** cette semaine
freeze-earned = 🧊 Gel de série gagné : il couvre un jour manqué ou perdu.
freeze-spent = 🧊 { $count ->
        [one] Gel de série utilisé
       *[other] { $count } gels de série utilisés
    }.
daily-listed = Ton résultat figurera dans les serveurs et discussions où tu as ouvert la grille du jour. Pour l'éviter : `/transwordle settings`.
daily-no-points = Pas de points : le jour de cette grille est passé, ou tu en as fini une autre du même jour ou plus récente.
hard-mode = Mode difficile
daily-first = Personne n'a fini avant toi.
daily-next = Prochaine grille { $countdown }.
daily-next-ready = Nouvelle grille prête.
share-solo = Transwordle n° { $number } · { $score }
share-daily = Transwordle du jour n° { $number } · { $score }
board-lost = Je ne peux plus afficher ton duel Transwordle là où il était. **Appuie sur le bouton ou envoie `/duel` maintenant**, ou tu risques de perdre des tours. Ici, personne d'autre ne peut supprimer la grille. Si personne ne la récupère d'ici 3 minutes, le duel peut être annulé.
ping-match-found = { $players } Adversaire trouvé ! Appuie sur **Je suis là** : { $link }
ping-duel-started = { $players } Le duel a commencé : { $link }
ping-rematch = { $players } Ton adversaire veut une revanche : { $link }
ping-looking = { $players } Quelqu'un cherche un duel : { $link }
slow-your-turn = { $player } À toi dans le duel lent contre { $name }. Ton tour se termine { $countdown }.
slow-warning = ⏰ { $player } Ton tour dans le duel lent contre { $name } se termine { $countdown }.
slow-ended-win = 🏆 { $player } Tu as gagné le duel lent contre { $name }.
slow-ended-loss = { $player } { $name } a gagné votre duel lent.
slow-ended-draw = 🤝 { $player } Ton duel lent contre { $name } se termine sur une égalité.
slow-ended-void = { $player } Ton duel lent contre { $name } a été annulé. Il ne compte pas.
slow-ended-game = { $player } Une partie de ton match lent contre { $name } est terminée.
slow-ended-conceded = 🏅 { $player } { $name } a abandonné, tu gagnes donc le match.
slow-draw-offered = 🤝 { $player } { $name } propose l'égalité dans votre duel lent.
slow-rematch-offered = 🔁 { $player } { $name } veut une revanche de votre duel lent.
ping-your-turn = { $players } À toi : { $link }

## Challenges and the queue

challenge-friend = { $host } défie { $guest } !
challenge-anyone = { $host } défie n'importe qui ici !
terms-friendly = Une grille, et un mot qui change à chaque raté. Le premier qui le trouve gagne.
terms-ranked = Ce duel est **classé** : il compte pour la cote et le classement.
terms-over-limit = Ce duel est **non classé** : seuls 3 duels par jour, et 10 par semaine, comptent entre deux mêmes joueurs.
terms-relaxed = Une grille, un mot qui change à chaque raté, et **2 minutes** par tour.
terms-slow = Une grille, et **un jour** par tour. Si tu acceptes, tu recevras une mention ou un MP à ton tour, une heure avant sa fin, et à la fin du duel. Tu peux couper ces alertes dans `/transwordle settings`.
terms-series = **Au meilleur des { $games } parties :** il faut { $wins } victoires.
terms-series-ranked = Au-delà de 3 par jour ou 10 par semaine entre vous, les parties ne sont pas classées.
invite-ratings = Cote : { $ratings }
challenge-label = Défi
queue-label = File classée
series-label = Match · { $game }
rematch-label = Revanche · { $game }
queue-kept-apart = Tu ne peux pas affronter l'une des personnes de la file : seuls 3 duels par jour, et 10 par semaine, comptent entre vous.
queue-meanwhile = Tu peux jouer en attendant. Je te mentionne dès que j'ai un adversaire.
lookout-started = Jusqu'à { $clock }, je te mentionne quand quelqu'un cherche un duel sur ce serveur, au plus une fois toutes les { $minutes } min.
lookout-stopped = Je ne te mentionnerai plus quand quelqu'un cherche un duel.
invite-footer = { $language } · expire { $countdown }
invite-started = { $host } a trouvé un adversaire. Place au duel !
invite-unseen = Discord n'a montré ce message qu'à toi : personne ne pouvait répondre, alors je l'ai fermé. Cela peut venir du mode lent, d'AutoMod ou des paramètres du serveur. Essaie un autre salon.
invite-erased = Ce n'est plus disponible.
challenge-declined = { $guest } a refusé le défi lancé par { $host }.
challenge-withdrawn = { $host } a retiré son défi.
challenge-expired = Le défi lancé par { $host } a expiré.
queue-waiting = { $host } cherche un adversaire en classé. N'importe qui ici peut accepter.
queue-withdrawn = { $host } a quitté la file.
queue-expired = Aucun adversaire trouvé pour { $host }.
queue-unconfirmed = { $host } n'a pas confirmé à temps et a quitté la file, sans rien perdre.
queue-fell-through = Le duel est tombé à l'eau. { $host } n'est pas dans la file.
match-title = Adversaire trouvé !
match-confirm = { $host }, toujours là ? Confirme : le délai expire { $countdown } ({ $clock }). Le chrono démarre quand vous avez confirmé tous les deux.
match-waiting = { $host } a confirmé. Le délai de l'adversaire expire { $countdown } ({ $clock }).
match-you-are-ready = C'est noté. Le duel commence quand vous avez confirmé tous les deux.

## Private questions and notes

which-game-guess = Tu as plusieurs parties en cours. Cet essai est pour laquelle ?
which-game-after-duel = Ton duel est fini, cet essai arrive donc trop tard. Le jouer dans une autre partie ?
which-puzzle = C'était la grille dans une autre langue ({ $shared }) que la tienne ({ $own }). Chaque langue a sa grille, et tu peux jouer les deux. Quitter avant ton premier essai ne coûte rien.
which-game-after-game = Ta dernière partie est finie. Jouer ce mot dans une autre ?
which-game-fits = Ce mot n'est jouable que dans une de tes parties en cours. Le jouer dans celle-ci ?
which-game-leave = Que veux-tu quitter ?
leave-instead = Ou quitte autre chose :
leave-solo = Abandonner ta partie solo ({ $language }) ?
leave-solo-cost = Cela compte comme une défaite.
leave-daily = Abandonner « { $game } » ({ $language }) ?
leave-daily-cost = Cela compte comme une défaite, et tu ne pourras pas la rejouer.
leave-friendly = Quitter le duel contre { $opponent } ?
leave-friendly-cost = Tu le perdras.
leave-ranked = Quitter le duel classé contre { $opponent } ?
leave-ranked-cost = Tu le perdras, et ta cote baissera.
leave-relaxed = Quitter le duel contre { $opponent } ?
leave-relaxed-cost = Tu le perdras.
leave-slow = Quitter le duel lent contre { $opponent } ?
leave-slow-cost = Tu le perdras.
leave-series = Quitter le match contre { $opponent } ? Tu le perdras.
leave-series-cost = Tu perdras aussi le match.
left-series = Tu as quitté le match.
leave-practice = Quitter le duel d'entraînement ?
leave-practice-cost = L'ordinateur gagnera.
leave-free = Tu n'as pas encore joué, donc cela ne comptera pas.
left-game = Tu as quitté la partie.
left-rematch = Tu as retiré ton offre de revanche.
left-queue = Tu as quitté la file.
left-challenge = Tu as retiré ton défi.
cancelled = Annulé. Rien n'a changé.
board-refused = Discord m'empêche d'afficher la grille dans ce salon : celle-ci n'est visible que par toi.
board-automod = L'AutoMod de ce serveur a bloqué la grille : celle-ci n'est visible que par toi.
other-language = Voici ta partie en cours ({ $language }). Termine-la ou abandonne pour jouer dans une autre langue.
finish-this-duel = Termine ce duel avant de défier quelqu'un d'autre.
practice-unfinished = Voici ton duel en cours. Termine-le ou quitte-le pour en lancer un autre.
daily-earlier = Cette grille date d'un jour précédent : tu ne l'as pas finie, ou ton nouveau fuseau l'aurait sautée. Termine-la pour avoir celle d'aujourd'hui.
practice-not-ranked = Un duel contre l'ordinateur n'est jamais classé.

## Refusals

bad-character = « { $typed } » n'est pas une lettre de cette langue ({ $language }). L'essai n'a pas compté.
wrong-length = Il faut un mot de cinq lettres ({ $language }), et le tien en a { $length }. L'essai n'a pas compté.
unknown-word = { $typed } n'est pas dans le dictionnaire ({ $language }). L'essai n'a pas compté.
button-suggest = Suggérer ce mot
suggestion-counted = Merci ! La personne qui gère ce bot verra le mot, mais pas qui l'a suggéré.
suggestion-known = Ce mot est maintenant dans le dictionnaire.
suggestion-limit = Tu peux suggérer { $most } mots par jour.
hard-mode-green = Mode difficile : la lettre n° { $place } doit être **{ $letter }**. L'essai n'a pas compté.
hard-mode-yellow = Mode difficile : l'essai doit contenir { $copies ->
        [one] **{ $letter }**
       *[other] { $copies } fois **{ $letter }**
    }. Il n'a pas compté.
daily-table-alone = Le classement de la grille du jour n'existe que sur un serveur ou dans une discussion à plusieurs. Tes résultats sont dans `/transwordle stats`.
no-game = Tu n'as aucune partie en cours. Lances-en une :
game-gone = Cette partie n'existe plus. Lances-en une autre :
duel-just-ended = Ton duel est fini, cet essai arrive donc trop tard.
game-over = Cette partie est terminée.
game-not-over = Cette partie n'est pas encore terminée.
no-guesses = Cette partie s'est terminée avant le premier essai : il n'y a rien à montrer.
spectator-solo = C'est la partie de quelqu'un d'autre. Lance la tienne :
spectator-duel = Tu regardes ce duel. Suis-le avec **Ma vue**, ou lance le tien :
not-your-turn = Ce n'était pas ton tour. Tu pourras jouer quand la grille l'indiquera.
turn-already-played = Ce tour a déjà été joué, rien d'autre n'a donc été compté.
turn-ran-out = Ton essai est arrivé après la fin de ton tour : il n'a pas compté.
turn-came-round = Ton essai est arrivé après la fin de ton tour : il n'a pas compté. C'est de nouveau à toi.
turn-not-begun = La grille a changé pendant que tu écrivais : l'essai n'a pas compté.
challenge-yourself = Tu ne peux pas te défier toi-même. L'Entraînement est un duel contre l'ordinateur.
challenge-bot = Tu ne peux pas défier un autre bot. L'Entraînement est un duel contre moi.
nobody-here = Personne d'autre ne voit cette discussion. Défie un ami sur un serveur, ou joue ici en Classé ou en Entraînement.
you-are-in-a-duel = Tu es déjà en duel. `/duel` réaffiche sa grille.
you-are-in-a-series = La prochaine partie de ton match va commencer. Pour abandonner : `/transwordle leave`.
you-challenged-them = Tu as déjà proposé un duel lent à { $name }.
series-moved-on = La pause est finie. Si le match continue, `/transwordle leave` permet d'abandonner.
series-pause = Ton match est entre deux parties. La prochaine commence { $countdown }.
ranked-clock = Un duel classé a toujours le chrono standard. Enlève `clock` ou `ranked`.
practice-is-plain = Contre moi, un duel se joue en une partie, au chrono standard. Enlève `clock` et `best_of`.
slow-limit = Tu as déjà { $most } duels et défis lents, c'est le maximum. Termines-en un, ou abandonnes-en un avec `/transwordle leave`.
slow-limit-theirs = { $name } a déjà { $most } duels et défis lents, c'est le maximum.
draw-too-early = Pour proposer l'égalité, il faut deux essais de chaque côté.
draw-waiting = Tu as proposé l'égalité. L'offre tient jusqu'au prochain essai de ton adversaire.
draw-too-soon = Ta dernière offre a été refusée. Tu pourras en refaire une dans { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }.
draw-computer-declines = L'ordinateur continue. Il accepte l'égalité à partir de la ligne { $rows }.
lookout-needs-server = Cela ne marche que sur un serveur.
you-are-queued = Tu es déjà dans la file classée. Pour en sortir : `/transwordle leave`.
you-have-a-challenge-out = Tu as déjà un défi en attente. Pour le retirer : `/transwordle leave`.
they-are-busy = { $name } a déjà un duel, un défi ou une place dans la file. Réessaie plus tard.
they-cannot-see = Cette personne ne voit pas ce salon, elle ne pourrait donc pas répondre.
they-take-no-challenges = { $name } a désactivé les défis.
they-just-declined = { $name } vient de refuser, ou n'a pas répondu à tes défis. Tu pourras redemander dans { $seconds } s.
they-challenged-you = { $name } a déjà lancé un défi que tu peux accepter, à d'autres conditions. Réponds-y, ou redemande quand il sera clos.
invite-closed = Cette offre n'est plus ouverte : elle a été acceptée, retirée, ou elle a expiré.
invite-is-your-own = Cette offre est la tienne. Attends un adversaire, ou retire-la.
invite-for-another = Ce défi est pour quelqu'un d'autre. Lance ta propre partie :
invite-not-yours = Il n'y a que { $name } qui puisse faire ça.
match-fell-through = Ce duel est tombé à l'eau.
match-called-off-before = Tu viens de laisser tomber deux duels contre { $name }. Réessaie plus tard.
pair-limit = { $name } et toi avez atteint la limite de 3 duels classés par jour, ou 10 par semaine. Il reste `/duel`, pour le plaisir.
rematch-started = Cette revanche a déjà commencé.
rematch-waiting = Tu as demandé une revanche. Elle commence quand { $name } appuie aussi sur Revanche.
rematch-opponent-gone = Ton adversaire a effacé ses données : pas de revanche possible.
rematch-wrong-channel = On ne peut plus lancer de partie dans le salon où { $name } a proposé la revanche.
other-servers-off = Les duels entre serveurs sont désactivés sur l'un de vos serveurs.
wrong-channel = Sur ce serveur, les parties se lancent dans : { $channels }. Un admin peut changer cela avec `/transwordle-admin`.
forced-private = Ce serveur rend mes réponses privées : un adversaire ne verrait pas la grille. Le solo marche ici. Pour les duels, demande à un admin d'ajouter Transwordle ou d'autoriser les applications externes.
share-not-yours = Seule la personne qui a joué peut partager ce résultat.
share-forced-private = Discord rend mes réponses privées ici : impossible de partager le résultat.
already-shared = Tu as déjà partagé ce résultat.
daily-played-before = Tu as commencé la grille du jour avant d'effacer tes données. Il y en aura une nouvelle demain.
daily-not-yours = Seule la personne qui l'a jouée peut consulter une grille du jour.
stats-bot = Les bots n'ont pas de stats.
admin-only = Il te faut la permission Gérer le serveur.
banned = La modération t'a interdit Transwordle sur ce serveur.
banned-until = La modération t'a interdit Transwordle sur ce serveur jusqu'au { $time }.
banned-everywhere = La personne qui gère ce bot t'a interdit de jouer. `/transwordle privacy` marche toujours.
moderator-only = Il te faut la permission Gérer les messages ou Gérer le serveur.
crude-word = Un serveur où d'autres voient cette grille interdit les mots grossiers. L'essai n'a pas compté.
kept-apart = Tu ne peux pas jouer contre { $name } ici.
you-block-them = Tu as bloqué { $name }. Pour annuler : `/transwordle settings`.
block-not-yours = Seule la personne défiée peut faire ça.
block-limit = Tu as bloqué { $most } joueurs, c'est le maximum. `/transwordle settings` permet de désactiver tous les défis.
block-done = { $name } ne peut plus te défier, te proposer de revanche ni te croiser dans la file. Un duel déjà commencé continue. Pour débloquer : `/transwordle settings`.
unblock-done = Cette personne n'est plus bloquée.
cooldown = Doucement : pas plus de { $limit } fois en { $window } secondes. Réessaie dans { $seconds } s.
unknown-button = Je ne connais pas ce bouton. Relance la commande.
stale-command = Cette commande a changé. Redémarre Discord pour avoir la nouvelle, puis réessaie.
check-failed = Tu ne peux pas utiliser cette commande ici.
cannot-post = Discord m'empêche de publier cela ici. Réessaie, ou change de salon.
busy = Je suis débordé, et les parties en cours passent d'abord. Rien n'a été lancé. Réessaie dans une minute.
will-be-finished = J'ai commencé, sans pouvoir finir. Je réessaierai de moi-même d'ici une minute ou deux.
storage-failed = Je n'ai pas pu l'enregistrer, cela n'a donc pas compté. Réessaie dans un instant.
unexpected = Il y a eu un problème de mon côté. Réessaie dans un instant.

## Review

review-guess = Bilan · essai { $number } sur { $count }
review-summary = Bilan · résumé
review-played = { $name } a joué **{ $word }** quand le mot caché était **{ $hidden }**.
review-won = 🎯 C'était le bon mot !
review-fits = ✅ Ce mot collait à la grille.
review-never-hidden = ✅ Ce mot collait à la grille. Il n'est jamais le mot caché, mais tu ne pouvais pas le savoir : il est noté comme s'il pouvait l'être.
review-never-hidden-first = ➖ Ce mot n'est jamais le mot caché.
review-probe-own = Il ne pouvait pas gagner, mais ses lettres rendent la grille suivante facile à lire.
review-probe-duel = Il ne pouvait pas gagner, mais il aidait peu l'adversaire.
review-won-by-luck = Il a gagné, mais un autre mot aurait été meilleur en cas de raté.
review-ruled-out = ❌ Exclu par { $tile }, case { $place } du mot { $word }, ligne { $row }.
review-wrong-time = ⏳ Bon mot, mauvais moment : { $word } était caché à l'essai { $number }.
review-fitted = { $count ->
        [0] Aucune réponse ne collait.
        [one] Une seule réponse collait : { $words }
        [2] 2 réponses collaient : { $words }
        [3] 3 réponses collaient : { $words }
        [4] 4 réponses collaient : { $words }
        [5] 5 réponses collaient : { $words }
       *[other] { $count } réponses collaient, dont { $words }
    }
review-repeat = 🔁 Une répétition change le mot sans rien révéler.
review-repeat-count = Répétitions, comptées à part : { $count }.
review-grade-best = Excellent.
review-grade-good = Bon.
review-grade-fair = Passable.
review-grade-weak = Faible.
review-grade-waiting = Un coup d'attente.
review-scores = Adresse { $skill } · chance { $luck }
review-best = 💡 Le meilleur coup était **{ $word }** :
review-wins = { $odds ->
        [0] aucune chance de gagner sur ce coup
        [1] victoire assurée
       *[other] gagne 1 fois sur { $odds }
    }
review-next-own = s'il rate, ton essai suivant gagne dans { $percent } % des cas
review-next-opponent = s'il rate, l'adversaire gagne dans { $percent } % des cas
review-averaged = Adresse et chance sont des moyennes sur les { $count } premières lignes.
review-never-count = { $count ->
        [one] Parmi ceux qui collaient, { $count } n'est pas une réponse possible.
       *[other] Parmi ceux qui collaient, { $count } ne sont pas des réponses possibles.
    }
review-player = { $name } : { $fitted ->
        [one] { $fitted } essai sur { $guesses } collait
       *[other] { $fitted } essais sur { $guesses } collaient
    }{ $mistimed ->
        [0] .
        [one] , et { $mistimed } est arrivé au mauvais moment.
       *[other] , et { $mistimed } sont arrivés au mauvais moment.
    }

## Leaderboard and stats

leaderboard-title = 🏆 Classement
leaderboard-empty = Aucun duel classé ne compte encore ici.
training-table-empty = Personne n'est encore dans ce classement.
leaderboard-own = **Ta place**
leaderboard-absent = Tu n'es pas dans ce classement. Pour y entrer : `/transwordle ranked`.
leaderboard-hidden = La modération a masqué ton nom dans le classement du serveur. Tes résultats comptent toujours au classement mondial.
leaderboard-footer = Victoires–défaites · cote (? si provisoire) · page { $page }/{ $pages }
stats-title = Stats · { $name }
stats-empty = Aucune partie terminée pour l'instant.
stats-solo = **Solo** · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } · { $percent } % de victoires
stats-streak = Série : { $current } · record : { $best }
stats-chart = Victoires par nombre d'essais
stats-daily = **Grille du jour** · { $games ->
        [one] { $games } jouée
       *[other] { $games } jouées
    } · { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }
stats-daily-streak = Série quotidienne : 🔥 { $current } · record : { $best }
stats-freezes = 🧊 Gels de série : { $count }
stats-skill = **Adresse** `{ $line }` { $skill } ({ $change })
stats-puzzles = **Énigmes** · cote { $rating } · { $solved } sur { $rated } du premier coup
stats-rush = **Rush** · record : { $best }
stats-friendly = Amical
stats-ranked = Classé
stats-relaxed = Relax
stats-slow = Lent
stats-practice = Entraînement
stats-record = { $won ->
        [one] { $won } gagné
       *[other] { $won } gagnés
    }, { $lost ->
        [one] { $lost } perdu
       *[other] { $lost } perdus
    }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } égalité
       *[other] , { $drawn } égalités
    }
stats-rating = **Cote** · { $rating } · rang mondial { $place }
stats-course = `{ $line }` record : { $peak }
stats-head-to-head = **Face-à-face** · { $name } : { $record }

## Help

help-title = Comment jouer
help-rules = Devine le mot de cinq lettres. **Chaque raté change le mot**, et toute la grille est repeinte d'après le nouveau.
help-colours = { $green } bien placée · { $yellow } ailleurs · { $grey } absente
help-sparks = Une étincelle marque une case qui a changé : ✦ plus chaud, ✧ plus froid. La grille reflète toujours le mot caché actuel.
help-modes-title = Modes de jeu
help-modes =
    En **solo** ou sur la **grille du jour**, tu as { $tries } essais.
    En **duel** : une grille, { $seconds } secondes par tour, et le premier qui trouve gagne. Tu peux manquer { $skips } tours ; un de plus et tu perds. Le mode **Classé** compte pour le classement, et l'**Entraînement** t'oppose à l'ordinateur.
help-together = Tout un salon peut jouer en **coop**, faire la **course** sur les mêmes mots ou ouvrir une **arène** de duels.
help-training = Une **énigme** n'a qu'une solution, et **Rush** se joue contre la montre.
help-controls = Pour jouer, appuie sur **Deviner** ou envoie `/guess`. Pour arrêter : `/transwordle leave`.
help-more = Un mot déjà tapé n'est jamais caché. En anglais, l'orthographe est américaine. Contraste élevé et lecteur d'écran : `/transwordle settings`.
welcome =
    ### Transwordle est là
    Wordle avec une cible mouvante : chaque raté change le mot. Apprends en une minute, ou choisis un mode.
welcome-admins = Pour les admins : un message du matin fait revenir les gens chaque jour. Les autres paramètres sont dans `/transwordle-admin`.
learn-title = Apprendre à jouer · { $step } sur { $steps }
learn-start = Trouve le mot caché de cinq lettres. Pour cette leçon, je te le montre : c'est **{ $hidden }**.
    Rate exprès, et regarde ce qui se passe.
learn-first-miss = { $word }, c'est raté, et **chaque raté change le mot**, au hasard. C'est maintenant **{ $hidden }**, et les couleurs comparent ton essai à ce nouveau mot.
    Rate encore une fois, et surveille cette ligne.
learn-second-miss = Le mot a encore changé, et cette fois il est secret. **Les anciennes lignes sont repeintes** d'après le nouveau mot : { $word } a donc d'autres couleurs. Une étincelle marque chaque case qui a changé :
learn-colder = ✧ plus froid : { $letter } passe de { $before } à { $now }
learn-warmer = ✦ plus chaud : { $letter } passe de { $before } à { $now }
learn-question = Oublie les anciennes couleurs. **Quel mot colle aux deux lignes telles qu'elles sont ?**
learn-wrong = Ça ne peut pas être { $word } : regarde { $tile } dans { $row }.
learn-solved-title = 🎉 Tu l'as trouvé !
learn-solved = Tout le jeu est là : après chaque raté, relis la grille et joue un mot qui colle à toutes les lignes. Dans une vraie partie, appuie sur **Deviner** et tape le mot que tu veux.
puzzle-title-find = Énigme
puzzle-title-chain = Chaîne
puzzle-title-rewind = Flash-back
puzzle-at-stake = Cote { $rating } · ton premier essai compte
puzzle-rated = Cote { $rating } ({ $change })
puzzle-unrated = Non classée, car tu as pris un indice
puzzle-from-review = Tirée de ta partie · non classée
puzzle-find = **Quel mot colle à chaque ligne ?**
puzzle-chain = **Mot 1 sur 3.** Quel mot colle à chaque ligne ?
puzzle-chain-next = ✅ { $word } ! Le **mot { $number } sur 3** a repeint les lignes.
puzzle-rewind = Le mot vient de changer : c'est { $word }. **Quel mot était caché avant ?**
puzzle-sparks = Du froid au chaud : { $colours }. ✦ plus chaud, ✧ plus froid, le reste n'a pas changé.
puzzle-hint = 💡 `{ $letters }`
puzzle-wrong = ❌ Pas **{ $word }** : { $letter }, case { $place } du mot { $row }, serait { $implied } et non { $shown }.
puzzle-wrong-before = ❌ Pas **{ $word }** : { $letter }, case { $place } du mot { $row }, aurait été { $implied } et non { $shown }.
puzzle-solved = 🎉 Trouvé : **{ $word }**.
puzzle-fitted = 🎉 Ça colle. Le mot était **{ $word }**.
puzzle-open = Celle-ci est encore en cours, elle passe donc d'abord.
puzzle-review-done = C'est tout ce que tu avais raté dans cette partie.
rush-title = Rush
rush-rules = Trouve un maximum de mots en **trois minutes**. Chaque essai, réussi ou raté, change le mot. La grille garde tes cinq derniers essais : autant d'indices pour le mot suivant.
rush-begin = Joue un premier mot.
rush-hit = ✅ **{ $word }**, trouvé !
rush-miss = ▫️ Raté : c'était { $word }.
rush-ends = Fin { $countdown }, à { $clock }
rush-paused = En pause jusqu'à ton prochain essai. Il reste { $seconds } s.
rush-score = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
rush-best = Ton record : { $best }.
rush-new-best = 🏆 Nouveau record perso !
rush-got-away = Ratés : { $words }
rush-on-its-board = Tu es en plein Rush : utilise les boutons de sa grille. `/transwordle rush` la réaffiche.
set-up-title = Message du matin · { $step } sur 3
set-up-channel = Chaque jour, je peux publier les résultats de la veille, avec un bouton vers la nouvelle grille. Dans quel salon ?
set-up-zone = Quelle heure est-il chez la plupart de tes membres ? Leur journée commence à minuit là-bas.
set-up-hour = À quelle heure dois-je publier ?
set-up-done = Le message du matin est déjà activé. Tu peux le modifier dans `/transwordle-admin`.
choose-hour = L'heure

## Settings

settings-title = Paramètres
settings-page-board = Grille
settings-page-games = Parties
settings-page-pings = Mentions
setting-high-contrast = Contraste élevé
setting-high-contrast-hint = Orange et bleu, pas vert et jaune.
setting-sparks = Étincelles
setting-sparks-hint = Marquent les cases réchauffées ou refroidies.
setting-text-style = Grille en texte
setting-text-style-hint = Lettres en texte, pour lecteurs d'écran.
setting-large-tiles = Grandes cases
setting-large-tiles-hint = Tant que la grille a 10 lignes au plus.
setting-hard-mode = Mode difficile
setting-hard-mode-hint = Solo et grille du jour : il faut réutiliser les lettres vertes et jaunes.
setting-hard-mode-waits = ℹ️ Ce changement de mode vaut dès ta prochaine partie.
setting-turn-ping = Mention à mon tour
setting-turn-ping-hint = Quand c'est à toi dans un duel en direct.
setting-slow-notices = Alertes de duel lent
setting-slow-notices-hint = Mention ou MP à ton tour, avant sa fin, pour une offre d'égalité et en fin de duel.
setting-challenges = Défis
setting-challenges-hint = Les autres peuvent te défier.
setting-language = Langue des mots
setting-language-hint = Pour les parties que tu lances.
setting-ranked-languages = Mes langues
setting-ranked-languages-hint = En duel classé, quand tu acceptes toutes tes langues.
settings-unblock = Débloquer un joueur
setting-language-differs = ℹ️ Ta partie en cours garde sa langue ({ $language }).
language-automatic = Automatique
offer = Langue des mots ici : { $given }. Tu préfères la tienne ({ $own }) ?
offer-hint = Je ne le demande qu'une fois. Tu peux aussi choisir dans `/transwordle settings`.
offer-taken = Langue de tes prochaines parties : { $language }.
offer-taken-server = Langue des nouvelles parties et de la grille du jour sur ce serveur : { $language }.
button-offer-me = Oui, pour moi
button-offer-server = Pour tout le serveur

## Privacy

privacy-title = Tes données
privacy-stored =
    Transwordle ne peut pas lire tes messages. Il conserve :
    - ton identifiant Discord, ton nom d'affichage et tes paramètres ;
    - tes parties, énigmes et Rush : essais, résultats, adversaires et serveur d'où tu as joué ;
    - ta cote et tes totaux au classement, visibles par les autres ;
    - où tu as ouvert la grille du jour, tes résultats et podiums là-bas, et ton rappel ;
    - tes courses et arènes, avec tes points et tes places ;
    - ta part de chance aux grilles du jour résolues, qui tu bloques, et qui a masqué ou banni ton profil ;
    - quels messages affichent tes grilles et, quelques minutes, les jetons qui les modifient.
privacy-kept = Pour que l'effacement ne serve pas à contourner une règle, un hachage à clé de ton identifiant est ensuite conservé : pour la grille du jour, jusqu'à ce que sa date soit passée partout ; un jour si tu jouais une course ou une arène ; jusqu'à lundi pour tes adversaires classés de la semaine ; et tant que ton profil est masqué, banni ou bloqué.
export-ready = Voici tout ce qui est conservé sous ton identifiant Discord.
export-too-large = Tes données sont trop lourdes pour un fichier Discord. Demande une copie à la personne qui gère ce bot.
privacy-backups = Les sauvegardes gardent tes données un temps après leur effacement. La copie que fait le bot avant une mise à jour est supprimée après 30 jours.
erase-question = Effacer pour de bon tes parties, tes stats, ta cote et tes paramètres ? Un duel en cours sera perdu. Tes adversaires gardent leurs résultats, sans ton nom. Les messages déjà publiés sur Discord restent.
erase-done = Tes données sont effacées.

## Server settings

admin-title = Paramètres du serveur
admin-page-roles = Rôles
admin-channels = Salons de jeu
admin-channels-hint = Les parties se lancent dans ces salons et leurs fils.
admin-every-channel = Tous les salons
admin-language = Langue des mots
admin-language-hint = Pour les joueurs qui n'en ont pas choisi.
button-channel-languages = Langues des salons
channel-languages-hint = Les parties lancées dans l'un de ces salons prennent sa langue, sauf si le joueur en a choisi une.
channel-languages-pick = Choisis un salon
channel-languages-full = { $most } salons au plus peuvent avoir leur propre langue.
language-as-server = Comme le serveur
setting-clean-boards = Grilles sans gros mots
setting-clean-boards-hint = Les refuser là où d'autres les voient.
setting-private-solo = Grilles solo privées
setting-private-solo-hint = Sauf si le joueur en veut une publique.
setting-other-servers = Duels entre serveurs
setting-other-servers-hint = Ouvrir la file classée aux autres serveurs.
admin-looking = Rôle des duels
admin-looking-hint = Mentionné si on cherche un adversaire, une fois par heure au plus.
admin-hosts = Qui peut organiser
admin-hosts-hint = Rôle pouvant ouvrir courses et arènes, en plus des modérateurs.
admin-champion = Rôle de champion
admin-champion-hint = Remis chaque lundi aux vainqueurs de la semaine (grille du jour et classé).
champion-unsuitable = Choisis un rôle ordinaire du serveur : ni @everyone, ni celui d'une application.
champion-powerful = Ce rôle a des pouvoirs de modération, je ne le donnerai donc pas. Crée un rôle simple pour cela.
champion-no-permission = Il me faut Gérer les rôles. Dans Paramètres du serveur, ouvre Rôles, choisis le mien et active cette permission.
champion-above-the-bot = Dans Paramètres du serveur, ouvre Rôles et glisse le mien au-dessus de celui-ci.
champion-unchecked = Discord n'a pas répondu, je n'ai pas pu vérifier ce rôle. Réessaie dans un instant.
champion-not-yours = Tu ne peux choisir qu'un rôle que tu pourrais donner toi-même : il faut Gérer les rôles, et un rôle plus élevé.
admin-too-lucky = 🎲 Grille du jour : { $count ->
        [one] un joueur a
       *[other] { $count } joueurs ont
    } une chance suspecte.
players-hint = Un joueur masqué peut jouer, mais n'apparaît pas dans les classements. Banni, il ne peut même plus jouer ici.
player-hint = Bannir annule ses parties sur ce serveur. Masquer le retire seulement des classements.
players-member = Choisis un membre
players-known = Ou quelqu'un des classements
players-lift = Débannir ou réafficher un joueur
players-none-found = Aucun nom des classements ne contient cela.
players-now-hidden = ✅ Tu as masqué { $name }.
players-now-banned = ✅ Tu as banni { $name }.
players-lifted = ✅ Sanction levée.
players-not-yourself = Tu ne peux pas te bannir toi-même.
sanction-hide = profil masqué
sanction-ban = profil banni
sanction-until = profil banni jusqu'au { $time }
sanction-for-good = profil banni à vie
sanction-by = par { $name }
too-lucky = 🎲 { $name } connaît peut-être les mots du jour. Le hasard donne de tels résultats moins d'une fois sur { $odds }.
reset-question = Vider pour de bon les classements du serveur (duels classés, grille du jour, énigmes et Rush) ? Les cotes, les stats, le palmarès et le classement mondial ne changent pas.
reset-done = Le classement du serveur est remis à zéro.

## The daily puzzle's tables and podiums

and-more = et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
daily-table-title = 🏆 Grille du jour
daily-table-today = Aujourd'hui · n° { $number }
daily-table-points = Points · { $period }
daily-table-rule = Points : { $played } pour avoir joué et, si tu trouves, { $solved } moins ton nombre d'essais (compté pour { $fewest } au minimum).
podiums-title = 🏆 Palmarès
podiums-none = Aucune semaine ni aucun mois n'a encore eu de vainqueur.
podium-daily = Grille du jour · { $when }
podium-wins = Victoires en classé · { $when }
podium-week = semaine { $number } de { $year }
podium-month = { MONTH($date) }
titles-daily-week = 🏆 Titre de la semaine, grille du jour ×{ $count }
titles-daily-month = 🏆 Titre du mois, grille du jour ×{ $count }
titles-wins-week = 🏆 Titre de la semaine, classé ×{ $count }
titles-wins-month = 🏆 Titre du mois, classé ×{ $count }

## The morning post

morning-title = La grille du jour n° { $number } est là
morning-streak = 🔥 Série du serveur : { $current } · record : { $best }
morning-yesterday = **Hier** · { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
morning-milestone = 🎉 { $days } jours de suite : { $names }
morning-nobody = Personne n'a fini la grille d'hier.
morning-finished = Ont fini aujourd'hui :
morning-first = Personne n'a encore fini aujourd'hui.
fact-lucky = 🍀 { $name } a trouvé parmi { $odds } mots possibles.
fact-mistimed = ⏳ { $name } a joué un bon mot au mauvais moment.
fact-first = 🐓 { $name } a fini avant tout le monde.
morning-panel-title = Message du matin
morning-panel-hint = Chaque jour : les résultats de la veille, la série du serveur et un bouton Jouer. En veille après une semaine sans joueurs.
morning-preview = 👁️ **Aperçu**, visible uniquement par toi.
morning-preview-off = 👁️ **Aperçu.** Rien n'est publié tant que tu n'appuies pas sur **Activer**.
choose-channel = Le salon où publier
choose-role = Un rôle à mentionner, si tu veux
is-off = **Désactivé.**
schedule-on = ✅ **Activé.** Prochain { $countdown } : { $time }.
schedule-under-way = ✅ **Activé.** Celui du { $time } est ouvert.
schedule-quiet = 💤 **En veille** : personne n'a joué la grille du jour ici depuis une semaine. Il reviendra dès que quelqu'un y jouera.
schedule-stopped-gone = ⛔ **Arrêté** : son salon a disparu. Choisis-en un autre.
schedule-stopped-closed = ⛔ **Arrêté** : je n'avais pas le droit de publier dans son salon. Il m'y faut Voir le salon et Envoyer des messages.
schedule-stopped-blocked = ⛔ **Arrêté** : AutoMod a bloqué son message. Vérifie les règles AutoMod du serveur.
schedule-stopped-no-games = ⛔ **Arrêté** : on ne pouvait pas lancer de partie dans son salon. Choisis un salon de jeu.
schedule-stopped-no-bot = ⛔ **Arrêté** : le bot lui-même n'est pas sur ce serveur. Ajoute-le avec son lien d'invitation.
schedule-turn-on-again = Ensuite, réactive-le.
schedule-owed = Celui du { $time } n'a pas été publié.
obstacle-no-bot = Le bot lui-même n'est pas sur ce serveur et ne peut donc pas publier. Ajoute-le avec son lien d'invitation.
obstacle-gone = Choisis d'abord un salon qui existe.
obstacle-closed = Il me faut Voir le salon et Envoyer des messages dans { $channel }.
obstacle-no-games = On ne peut pas lancer de partie dans { $channel } : Jouer n'y marcherait pas. Choisis un salon de jeu.
role-cannot-be-pinged = Ce rôle ne serait pas notifié. Dans ses paramètres, permets à tout le monde de le mentionner.

## A player's settings for the daily puzzle

daily-settings-title = Paramètres de la grille du jour
zone-own = Ta journée commence à minuit, fuseau `{ $zone }`.
zone-automatic = Automatique : celui du serveur où tu joues, sinon UTC. Actuellement `{ $zone }`.
zone-server = `{ $zone }`. S'applique aux membres qui n'ont pas choisi de fuseau.
zone-examples = Par ex. Paris, Canada, CET ou UTC+5:30. Laisse vide pour l'automatique.
zone-ambiguous = « { $typed } » peut désigner plusieurs fuseaux. Lequel est le bon ?
zone-unknown = Je ne connais pas « { $typed } ». Choisis un fuseau à la bonne heure, ou essaie un pays ou une plus grande ville.
choose-zone = L'heure actuelle et le fuseau
zone-chosen = ✅ Heure actuelle dans le fuseau `{ $zone }` : { $time }.
setting-listed = Afficher mes résultats
setting-listed-hint = Dans les serveurs et discussions où tu as ouvert la grille du jour.
setting-reminder = Rappel par MP
setting-reminder-hint = Seulement si tu n'as pas joué. Cesse si mes MP sont refusés, ou ignorés une semaine.
reminder = Tu n'as pas encore fini le Transwordle du jour.
reminder-last = Tu n'as pas encore fini le Transwordle du jour. Après une semaine de rappels, je m'arrête là ; `/transwordle settings` les réactive.
reminder-stopped = Fini les rappels. `/transwordle settings` les réactive.

## A player's games

games-open = Parties en cours
games-proposals = Défis et offres
games-queued = Tu es dans la file
games-you-challenge = Ton défi
games-challenges-you = Te défie
games-you-offer = Tu veux une revanche
games-offers-you = Veut une revanche
games-finished = Parties terminées
games-your-turn = À toi
games-their-turn = À l'adversaire
games-win = Victoire
games-loss = Défaite
games-draw = Égalité
games-void = Non comptée
games-rows = { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }

## Co-op

title-coop = Coop
coop-everyone = Tout le monde
coop-anyone = Ouvert à tous
coop-solved = 🎉 { $name } **a trouvé à l'essai { $guesses }/{ $tries } !**
coop-ended = **Partie terminée, mot non trouvé.**
coop-useful = 💡 Essai le plus utile : **{ $word }**, par { $name }
coop-streak = 🔥 Série du salon : { $streak }
coop-twice-running = Tu viens de jouer, cet essai n'a donc pas compté. Laisse la main à quelqu'un d'autre, ou attends { $seconds } s.
coop-starter-only = Seuls la personne qui a lancé cette grille et les modérateurs peuvent y mettre fin. Elle s'arrête seule après un jour sans essai.
coop-unseen = Discord n'a pas montré la grille au salon. N'importe qui peut la réafficher avec `/transwordle coop`.
coop-other-language = La grille de ce salon est dans une autre langue. Il faut la terminer avant d'en lancer une autre.
overtaken = Un autre essai est arrivé avant le tien, qui n'a pas compté. Voici la grille :
leave-coop = Terminer la partie coop pour tout le monde ? La série du salon ne change pas.
leave-coop-free = Terminer la partie coop ? Personne n'a encore joué, elle ne comptera donc pas.
stats-coop = **Coop** · { $games ->
        [one] { $games } jouée
       *[other] { $games } jouées
    } · { $won ->
        [one] { $won } résolue
       *[other] { $won } résolues
    }
together-alone = Personne d'autre ne voit cette discussion. Essaie sur un serveur.
together-forced-private = Ce serveur rend mes réponses privées : personne d'autre ne verrait la partie. Demande à un admin d'ajouter Transwordle ou d'autoriser les applications externes.

## Races and arenas

tournament-joined = **{ $count ->
        [one] { $count } inscrit
       *[other] { $count } inscrits
    } sur { $most } :**
tournament-host = Hôte : { $name }
tournament-starts = { $language } · début { $countdown }
tournament-waits = { $language } · l'hôte appuie sur Lancer · expire { $countdown }
tournament-ended-over = 🏁 **Terminé.**
tournament-unplayed = Personne n'a joué.
tournament-unfinished = Aucune partie ne s'est terminée à temps.
tournament-gave-way = Le tournoi hebdo du serveur avait besoin de ce salon.
tournament-ended-cancelled = **Annulé.**
tournament-ended-expired = Personne n'a lancé le tournoi, il a donc expiré.
tournament-standing = Tu es n° { $place } sur { $count }, avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
tournament-hidden = La modération a masqué ton nom sur ce serveur : tu peux jouer, mais hors classement.
tournament-cancel-question = Y mettre fin pour tout le monde, sans vainqueur ?
tournament-over = Ce tournoi est terminé.
tournament-host-only = Seuls l'hôte et les modérateurs peuvent faire ça.
tournament-hosts-only = Sur ce serveur, seuls les modérateurs et { $role } peuvent ouvrir une course ou une arène.
tournament-one-at-a-time = Tu organises déjà un tournoi dans { $channel }. Termine-le ou annule-le d'abord.
tournament-elsewhere = Cela ne marche que sur le serveur du tournoi.
tournament-in-channel = Ce salon a déjà une course ou une arène en cours, et il ne peut y en avoir qu'une à la fois.
tournament-joined-already = Tu participes déjà.
tournament-not-joined = Tu n'as pas rejoint ce tournoi.
tournament-not-begun = Ça n'a pas encore commencé.
tournament-begun = Ça a déjà commencé. Appuie sur **Jouer**.
tournament-needs-two = Il faut au moins deux joueurs. Attends que quelqu'un s'inscrive.
tournament-full = C'est complet : la limite est de { $most } joueurs.
tournament-played-before = Tu as joué dans ce tournoi avant d'effacer tes données : tu ne peux pas y revenir.
tournament-needs-bot = Il faut que le bot lui-même soit sur le serveur. Ailleurs, Discord ne me laisse modifier un tableau des scores que 15 minutes. La coop et les duels marchent ici.
left-lobby = Tu as quitté la salle d'attente.
stepped-out = Pas de nouvelle partie tant que tu n'appuies pas sur **Jouer**. Tu gardes tes points.

title-race = Course
won-race = 🏆 { $names } **{ $count ->
        [one] gagne
       *[other] gagnent
    } la course !**
title-race-round = Course · manche { $round } sur { $rounds }
race-rules = Les mêmes mots pour tous, sur des grilles privées. { $rounds ->
        [one] Une manche
       *[other] { $rounds } manches
    } de { $minutes } min. Moins d'essais, plus de points ; le temps départage.
race-round = **Manche { $round } sur { $rounds }** : fin { $countdown }.
race-break = **Manche { $round } sur { $rounds }** terminée. La suivante commence { $countdown }.
race-legend = Points · essais de la manche. Trouver vaut { $points } moins les essais.
race-legend-over = Points · temps. Trouver vaut { $points } moins les essais.
race-ends = ⏳ Fin de manche { $countdown }, à { $clock }
race-time-up = **Manche finie.**
race-waiting = Les mots et le bilan arrivent en fin de manche, { $countdown } au plus tard.
race-next = Prochaine grille ici { $countdown }, ou dès que tout le monde a appuyé sur **Jouer**.
race-next-if-asked = Prochaine manche { $countdown }. Appuie sur **Jouer** pour en être.
joined-race = Tu participes. Ta grille apparaîtra ici au départ de la course.
waiting-race = S'il y a une autre manche, ta grille apparaîtra ici dès son début.
round-not-over = Cela reste caché jusqu'à la fin de la manche.
you-are-in-a-race = Tu es en pleine manche d'une course. **Jouer**, sur son tableau des scores, réaffiche ta grille.
leave-race = Abandonner cette manche de la course ?
leave-race-cost = Elle ne te rapportera aucun point.
left-round = Tu as abandonné cette manche.
stats-race = **Manches de course** · { $games ->
        [one] { $games } jouée
       *[other] { $games } jouées
    } · { $won ->
        [one] { $won } résolue
       *[other] { $won } résolues
    }
titles-race-won = 🏆 { $count ->
        [one] { $count } course gagnée
       *[other] { $count } courses gagnées
    }

title-arena = Arène
won-arena = 🏆 { $names } **{ $count ->
        [one] remporte
       *[other] remportent
    } l'arène !**
arena-rules = Des duels à la chaîne sur des grilles privées, pendant { $minutes } min. Une victoire vaut 2 points, une égalité 1, et le double après deux victoires de suite.
arena-status = Fin { $countdown }. Appuie sur **Jouer** pour un duel.
arena-legend = 🔥 points doublés · 💤 en pause. Une partie non finie à temps vaut 0.
arena-legend-over = Les ex æquo sont départagés par le plus de victoires, puis le moins de défaites.
arena-points = { $points } { $points ->
        [one] pt
       *[other] pts
    }
arena-next = Tant que dure l'arène, ta prochaine grille arrive ici, sauf si tu es en pause.
arena-watching = Tu suivras ensuite la prochaine partie du leader. Si ça s'arrête, appuie de nouveau sur **Regarder**.
arena-ends = Fin de l'arène { $countdown }.
arena-outlasted = 🏁 L'arène est finie : cette partie ne rapporte plus rien.
arena-place = { $name } : n° { $place } sur { $count }, { $points } { $points ->
        [one] pt
       *[other] pts
    }
arena-paused = 💤 { $name } est en pause. **Jouer** pour reprendre.
arena-empty-draw = Une égalité d'un commun accord ne rapporte qu'à partir de la ligne { $rows }, et une seule fois entre deux mêmes joueurs.
arena-thrown = Un forfait ne rapporte que si le perdant a joué, et une seule fois entre deux mêmes joueurs.
arena-too-late = L'arène était finie : cette partie ne rapporte rien.
arena-nothing-to-watch = Aucune partie à regarder pour le moment.
joined-arena = Tu participes. Quand ça commence, appuie sur **Jouer** pour avoir un adversaire.
waiting-arena = Je cherche un adversaire. Si j'en trouve un avant la fin de l'arène, ta grille apparaîtra ici.
ping-arena-started = { $players } L'arène a commencé. Appuie sur **Jouer** : { $link }
ping-arena-paused = { $players } Je ne peux plus t'envoyer de grille, te voilà en pause. Appuie sur **Jouer** : { $link }
ping-round-waits = { $players } La course t'attend. Appuie sur **Jouer** : { $link }
ping-round-started = { $players } La course a commencé pendant ton autre partie. Appuie sur **Jouer** dès que tu es libre : { $link }
leave-arena = Quitter le duel d'arène contre { $opponent } ?
leave-arena-cost = Tu le perdras, et tu seras en pause.
stats-arena = Arène
titles-arena-won = 🏆 { $count ->
        [one] { $count } arène gagnée
       *[other] { $count } arènes gagnées
    }
weekly-hint = Les inscriptions ouvrent 15 minutes avant. Fuseau : `{ $zone }`.
weekly-arena = Une arène de { $length } minutes
weekly-race = Une course en { $length ->
        [one] { $length } manche
       *[other] { $length } manches
    }
weekday = { WEEKDAY($day) }

## Check this channel

check-running = Un test est déjà en cours sur ce serveur. Attends son rapport.
check-under-way = Test du salon en cours…
check-test-message = Un admin teste Transwordle ici. Ce message peut être supprimé.
check-title = Test de ce salon
check-passed = Tout ce que je peux tester marche ici.
check-see-samples = Regarde les exemples ci-dessus, sur téléphone aussi. Personne d'autre ne les voit.
check-paste = Pour signaler un bug. Ne contient ni jeton, ni identifiant, ni nom.
check-failed-bot-in-server = Le bot lui-même n'est pas sur ce serveur. Ajoute-le avec son lien d'invitation.
check-failed-permissions = Il me faut Voir le salon et Envoyer des messages ici (dans un fil, Envoyer des messages dans les fils).
check-failed-games-allowed = On ne peut pas lancer de partie ici : ce n'est pas un salon de jeu du serveur.
check-failed-edit-answer = Je ne peux pas modifier mes réponses : les grilles privées ne seront pas à jour.
check-failed-post-by-token = Je ne peux pas publier après une réponse : des mentions peuvent manquer.
check-failed-post-by-channel = Je ne peux pas publier de moi-même : ni message du matin, ni course, ni arène ici.
check-failed-edit-by-token = Je ne peux pas modifier ce que j'ai publié après une réponse.
check-failed-edit-by-channel = Je ne peux pas modifier via le salon : les grilles laissées 15 minutes ne seront plus à jour.
check-failed-private-follow-up = Un message de suivi privé a échoué : les grilles de course risquent de ne pas arriver seules.
check-failed-largest-board = Discord a refusé la plus grande grille : les longs duels risquent de ne plus s'afficher.
check-failed-gateway = La passerelle n'a pas répondu : les tours peuvent durer plus que prévu.
check-failed-clean-up = Je n'ai pas pu supprimer un message de test. Merci de le faire.
check-sample-name = Joueur test
check-look-title = Exemples à vérifier
check-look-boards = Le long duel ci-dessus doit se terminer par le nom de qui doit jouer et une heure, dans chaque style affiché.
check-look-tiles = Lettres et étincelles doivent être lisibles, et la deuxième rangée plus grande, sur une ligne.
check-look-keyboard = Aucune rangée de touches ne doit passer à la ligne.
check-look-no-tiles = Les cases ne sont pas encore importées. Refais le test quand elles le seront.
check-look-text = Cinq carrés et cinq lettres avec étincelles, sur une ligne.
check-look-countdown = Le chrono doit décompter deux minutes, ou au moins afficher la bonne heure.
check-look-name = De gauche à droite : 1, un nom, 12–3, 1200.
