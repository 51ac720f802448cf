### Spanish, neutral between Spain and Latin America, with tú. Model-written. See en.ftl for the limits on length.
### guess = intento (to guess = adivinar), miss = fallo, board = tablero, tile = casilla, spark = chispa,
### warmer = más caliente, colder = más fría, trail = rastro, ranked = competitivo, rating = rating,
### streak = racha, freeze = protector de racha, daily puzzle = reto diario, puzzle = acertijo, Rush = Rush,
### race = carrera, arena = arena, co-op = cooperativo, slow duel = duelo lento, challenge = desafío,
### leaderboard = clasificación, computer = máquina, morning post = resumen matutino.

## Commands and options: at most 100 characters each

command-transwordle = Wordle con un blanco móvil
command-solo = Empieza una partida individual o retoma la que tienes a medias
command-daily = Juega el reto de hoy, en privado
command-guess = Prueba una palabra de cinco letras en tu partida
command-duel = Desafía a alguien o a todo el canal. Durante un duelo, recupera su tablero
command-leave = Sal de tu duelo, desafío o cola, o abandona una partida
command-ranked = Busca rival para un duelo competitivo, en este servidor o en otro
command-practice = Juega un duelo contra la máquina
command-leaderboard = Mira quién lidera los duelos competitivos o el reto diario
command-coop = Un tablero para todo el canal, donde cualquiera puede adivinar
command-race = Todos juegan las mismas palabras, en tableros privados
command-arena = Un torneo de duelos con tiempo limitado
command-games = Mira tus partidas abiertas y terminadas
command-stats = Mira los resultados, las rachas y el rating de alguien
command-settings = Cambia tus colores, estilo de tablero, idioma y avisos
command-help = Mira las reglas y los modos de juego
command-learn = Aprende a jugar en tres jugadas
command-puzzle = Encuentra la única palabra que encaja en un tablero
command-rush = Encuentra todas las palabras que puedas en tres minutos
command-privacy = Consulta, exporta o borra tus datos
command-transwordle-admin = Cambia los ajustes de Transwordle en este servidor
command-transwordle-mod = Oculta o banea a alguien en este servidor
menu-challenge = Desafiar en Transwordle
option-language = El idioma de las palabras
language-any = Cualquiera de los míos (ver ajustes)
option-private = Mostrarte el tablero solo a ti
option-word = Tu intento
option-friend = A quién desafiar. Si lo omites, cualquiera de aquí puede aceptar
option-ranked = Contar el duelo para el rating y la clasificación
option-rounds = Cuántas rondas; 3 si lo omites
option-minutes = Cuánto dura; 20 si lo omites
option-starts-in = Empezar automáticamente tras estos minutos
option-clock = Cuánto dura un turno
option-best-of = Jugar una serie: al mejor de 3 o de 5
option-level = El nivel de la máquina
option-player = De quién ver las estadísticas. Las tuyas si lo omites
option-by = Cómo ordenar
option-kind = El tipo de acertijo; una mezcla si lo omites
option-scope = Este servidor o todo el mundo
option-period = Qué partidas contar
clock-standard = Estándar
clock-2m = 2 minutos
clock-1d = 1 día
level-easy = Fácil
level-medium = Normal
level-hard = Difícil
order-wins = Victorias
order-rating = Rating
order-daily = Reto diario
order-puzzles = Rating de acertijos
order-rush = Mejor Rush
kind-find = Busca: ¿cuál es la palabra oculta?
kind-chain = Cadena: tres palabras con las mismas filas
kind-rewind = Rebobina: ¿cuál era la palabra anterior?
scope-server = Este servidor
scope-global = Global
period-all = Histórico
period-month = Este mes
period-week = Esta semana

## Buttons: at most 80 characters, and a phone has room for far fewer

button-guess = Adivinar
button-learn = Tutorial
button-guess-word = Probar { $word }
button-more = Más
button-table = Top
button-remind = Avísame
button-puzzle = Acertijo
button-hint = Pista
button-solution = Solución
button-again = Otra vez
button-set-up = Crear resumen matutino
button-type-a-place = Buscar lugar
button-keep = Mantener { $zone }
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-cancel = Cancelar
button-ready = ¡Vamos!
button-leave = Salir
button-give-up = Rendirse
button-play-again = Otra partida
button-play = Juega tu partida
button-play-daily = Jugar el reto de hoy
button-puzzle-in = Reto en { $language }
button-start-solo = Individual
button-start-daily = Reto diario
button-start-duel = Duelo
button-start-ranked = Competitivo
button-start-practice = Práctica
button-try-again = Reintentar
button-rematch = Revancha
button-join = Unirse
button-start = Empezar
button-end = Terminar
button-pause = Pausa
button-watch = Mirar
button-drop-out = Retirarse
button-race-again = Otra carrera
button-arena-again = Otra arena
button-resend = Enviar { $word }
button-weekly = Evento semanal
button-draw = Empate
button-open = Abrir tablero
button-lookout = Avísame
button-stop = Parar
button-missed = Repasar tus fallos ({ $count })
button-review = Análisis
button-share = Compartir
button-my-view = Mi vista
button-fetch = Traer tablero
button-back = Atrás
button-next = Siguiente
button-on = Sí
button-off = No
button-play-now = Jugar
button-podiums = Podios
button-daily-table = Tabla del reto
button-daily-settings = Ajustes del reto diario
button-morning = Resumen y zona horaria
button-change = Cambiar
button-turn-on = Activar
button-turn-off = Desactivar
button-preview = Vista previa
button-no-role = Sin rol
button-stop-reminders = No recordármelo
button-export = Exportar datos
button-erase = Borrar datos
button-policy = Privacidad
button-terms = Términos
button-support = Soporte
button-check = Revisar este canal
button-players = Ocultar o banear
button-ban = { $days ->
        [1] Baneo de un día
        [7] Baneo de 7 días
       *[other] Baneo permanente
    }
button-hide = Ocultar
button-find = Buscar nombre
button-block = Bloquear
button-reset = Reiniciar tablas

## The guess box: at most 45 characters each

modal-title = Tu intento
modal-zone-title = Zona horaria
modal-zone-label = Una ciudad grande, un país o una zona
modal-name-label = Parte de un nombre o un ID
modal-label = Una palabra de cinco letras

## The board

title-solo = Transwordle
title-daily = Reto diario #{ $number }
title-friendly = Duelo
title-ranked = Duelo competitivo
title-relaxed = Duelo relajado
title-slow = Duelo lento
title-slow-numbered = Duelo lento #{ $number }
title-practice = Práctica · { $level }
computer = Máquina
deleted-player = Perfil borrado
try = intento { $number } de { $tries }
skips = { $count ->
        [one] 1 turno perdido
       *[other] { $count } turnos perdidos
    }
rating-change = rating { $rating } ({ $change })
board-hint = Cada fallo cambia la palabra y repinta el tablero.
move-miss = 🔀 Nueva palabra.
move-waiting = 🔁 Jugada de espera. Nueva palabra.
move-sparks = Más calientes: { $warmer }, más frías: { $colder }.
keyboard-untried = Sin probar
legend-colours = { $green } en su lugar · { $yellow } en otro
rows-hidden = { $count ->
        [one] 1 fila oculta
       *[other] { $count } filas ocultas
    } · ver Mi vista
rows-shown = Filas { $first }–{ $last } de { $count }
copy-follows = Esta copia se actualiza hasta las { $clock }.
copy-stands-in = Tu propia copia, que nadie más puede mover ni borrar.
turn-of = **Le toca a** { $name }
turn-ends = ⏳ El turno acaba { $countdown } ({ $clock })
turn-ends-slow = ⏳ El turno acaba { $countdown }: { $clock }
turn-paused = ⏸️ En pausa. El reloj espera a que vuelvas a jugar aquí.
draw-offered = 🤝 { $name } ofrece empate. Acepta con **Empate** o rechaza jugando.
series-best-of = Al mejor de { $games }
series-rematches = Marcador
series-drawn = { $count ->
        [one] 1 empate
       *[other] { $count } empates
    }
series-next = Próxima partida { $countdown }.
series-won = 🏅 { $name } **gana la serie.**
series-conceded = 🏅 { $name } **gana la serie:** su rival se fue.
turn-computer = 🤖 La máquina piensa…
turn-skipped = ⏰ { $name } agotó su tiempo.
turn-last-chance = ⚠️ Si pierde otro turno, pierde el duelo.
turn-board-lost = { $name } perdió el tablero y puede recuperarlo con `/duel`. La espera acaba { $countdown }.
result-solo-solved = 🎉 **¡Resuelto en { $guesses } de { $tries }!**
result-solo-out-of-tries = **No quedan intentos.**
result-solo-resigned = **Partida abandonada.**
result-unplayed = **Partida abandonada sin jugar.** No cuenta.
result-duel-solved = 🏆 **Gana** { $winner }
result-duel-resigned = 🏆 { $winner } **gana:** { $loser } se fue.
result-duel-timed-out = 🏆 { $winner } **gana:** { $loser } agotó su tiempo cuatro veces.
result-draw = 🤝 **Empate:** no quedan palabras por ocultar.
result-agreed = 🤝 **Empate** acordado.
result-aborted = **Partida anulada.** No cuenta.
last-word = La palabra era **{ $word }**.
meaning = Definición
trail = Rastro:
walkover = Quien perdió no jugó: no cuenta para el rating ni la clasificación.
provisional-note = El rating lleva “?” en los primeros 10 duelos.
rematch-offered = 🔁 { $name } pide revancha.
rematch-offered-ranked = 🔁 { $name } pide revancha competitiva.
rematch-offered-over-limit = 🔁 { $name } pide revancha **amistosa**: por ahora, se alcanzó el límite.
daily-others = Igualaste o superaste a { $count } de { $total ->
        [one] 1 persona
       *[other] { $total } personas
    }.
daily-others-solved = { $count ->
        [one] Lo resolvió 1
       *[other] Lo resolvieron { $count }
    } de { $total ->
        [one] 1 persona
       *[other] { $total } personas
    }.
daily-streak = 🔥 Racha de **{ $days }**
daily-points = **+{ $points }** { $points ->
        [one] punto
       *[other] puntos
    }
daily-place = **#{ $place }** esta semana
freeze-earned = 🧊 Ganaste un protector de racha, por si un día no juegas o pierdes.
freeze-spent = 🧊 { $count ->
        [one] Se usó un protector
       *[other] Se usaron { $count } protectores
    }.
daily-listed = Tu resultado se verá en los servidores y chats donde hayas abierto el reto diario. Puedes evitarlo en `/transwordle settings`.
daily-no-points = Este reto no da puntos: su día ya pasó, o ya terminaste otro de ese día o de uno posterior.
hard-mode = Modo difícil
daily-first = Nadie lo terminó antes que tú.
daily-next = Próximo reto { $countdown }.
daily-next-ready = Ya hay un reto nuevo.
share-solo = Transwordle #{ $number } · { $score }
share-daily = Transwordle diario #{ $number } · { $score }
board-lost = Ya no puedo mostrar tu duelo de Transwordle donde estaba. **Pulsa el botón o envía `/duel` ahora**, o podrías perder turnos. Aquí nadie más puede borrar el tablero. Si nadie lo recupera en 3 minutos, el duelo puede anularse.
ping-match-found = { $players } ¡Hay rival! Pulsa **¡Vamos!**: { $link }
ping-duel-started = { $players } Tu duelo ya empezó: { $link }
ping-rematch = { $players } Tu rival pide revancha: { $link }
ping-looking = { $players } Alguien busca un duelo: { $link }
slow-your-turn = { $player } Es tu turno en el duelo lento con { $name }. Acaba { $countdown }.
slow-warning = ⏰ { $player } Tu turno en el duelo lento con { $name } acaba { $countdown }.
slow-ended-win = 🏆 { $player } Ganaste el duelo lento con { $name }.
slow-ended-loss = { $player } { $name } te ganó el duelo lento.
slow-ended-draw = 🤝 { $player } Tu duelo lento con { $name } terminó en empate.
slow-ended-void = { $player } Tu duelo lento con { $name } se anuló. No cuenta.
slow-ended-game = { $player } Terminó una partida de tu serie lenta con { $name }.
slow-ended-conceded = 🏅 { $player } { $name } se fue, así que ganas la serie.
slow-draw-offered = 🤝 { $player } { $name } te ofrece un empate en el duelo lento.
slow-rematch-offered = 🔁 { $player } { $name } te pide la revancha del duelo lento.
ping-your-turn = { $players } Te toca: { $link }

## Challenges and the queue

challenge-friend = ¡{ $host } desafía a { $guest }!
challenge-anyone = ¡{ $host } desafía a quien se atreva!
terms-friendly = Un tablero y una palabra que cambia con cada fallo. Gana quien la adivine primero.
terms-ranked = Este duelo es **competitivo**: cuenta para el rating y la clasificación.
terms-over-limit = Este duelo es **amistoso**: entre las mismas dos personas solo cuentan 3 duelos al día y 10 por semana.
terms-relaxed = Un tablero, una palabra que cambia con cada fallo y **2 minutos** por turno.
terms-slow = Un tablero y **un día** por turno. Si aceptas, recibirás una mención o un MD cuando te toque, una hora antes de que acabe tu turno y al final del duelo. Se desactiva en `/transwordle settings`.
terms-series = **Al mejor de { $games }:** gana quien llegue a { $wins }.
terms-series-ranked = Pasadas las 3 partidas al día o 10 por semana con el mismo rival, son amistosas.
invite-ratings = Rating: { $ratings }
challenge-label = Desafío
queue-label = Cola competitiva
series-label = Serie · { $game }
rematch-label = Revancha · { $game }
queue-kept-apart = Hay alguien en la cola con quien no te emparejo: entre las mismas dos personas solo cuentan 3 duelos al día y 10 por semana.
queue-meanwhile = Puedes jugar mientras esperas. Te aviso si hay rival.
lookout-started = Hasta las { $clock } te mencionaré cuando alguien busque un duelo en este servidor, como mucho una vez cada { $minutes } min.
lookout-stopped = No te mencionaré cuando alguien busque un duelo.
invite-footer = { $language } · expira { $countdown }
invite-started = { $host } ya tiene rival. ¡Empieza el duelo!
invite-unseen = Discord te mostró esto solo a ti y nadie podía responder, así que lo cerré. Puede deberse al modo lento, a AutoMod o a los ajustes del servidor. Prueba en otro canal.
invite-erased = Esto ya no está disponible.
challenge-declined = { $guest } rechazó el desafío de { $host }.
challenge-withdrawn = { $host } retiró el desafío.
challenge-expired = El desafío de { $host } expiró.
queue-waiting = { $host } busca rival para un duelo competitivo. Cualquiera de aquí puede aceptar.
queue-withdrawn = { $host } salió de la cola.
queue-expired = No apareció rival para { $host }.
queue-unconfirmed = { $host } no confirmó a tiempo y salió de la cola. No pierde nada.
queue-fell-through = El duelo no se concretó. { $host } no está en la cola.
match-title = ¡Hay rival!
match-confirm = { $host }, ¿sigues ahí? El plazo para confirmar acaba { $countdown } ({ $clock }). El reloj arranca cuando ambos confirmen.
match-waiting = { $host } ya confirmó. El plazo de su rival acaba { $countdown } ({ $clock }).
match-you-are-ready = Ya confirmaste. El duelo empieza cuando lo haga tu rival.

## Private questions and notes

which-game-guess = Tienes varias partidas abiertas. ¿Para cuál es este intento?
which-game-after-duel = Tu duelo ya terminó, así que ese intento llegó tarde. ¿Lo juegas en otra partida?
which-puzzle = Ese era el reto en { $shared }, y sueles jugar en { $own }. Cada idioma tiene el suyo y puedes jugar ambos. Salir antes del primer intento no cuesta nada.
which-game-after-game = Tu última partida ya terminó. ¿Juegas esa palabra en otra?
which-game-fits = Esa palabra solo vale en una de tus partidas abiertas. ¿La juegas ahí?
which-game-leave = ¿De dónde quieres salir?
leave-instead = O sal de otra cosa:
leave-solo = ¿Te rindes en tu partida individual en { $language }?
leave-solo-cost = Cuenta como derrota.
leave-daily = ¿Te rindes en el { $game } en { $language }?
leave-daily-cost = Cuenta como derrota y no podrás volver a jugarlo.
leave-friendly = ¿Salir del duelo contra { $opponent }?
leave-friendly-cost = Lo perderás.
leave-ranked = ¿Salir del duelo competitivo contra { $opponent }?
leave-ranked-cost = Lo perderás y tu rating bajará.
leave-relaxed = ¿Salir del duelo contra { $opponent }?
leave-relaxed-cost = Lo perderás.
leave-slow = ¿Salir del duelo lento contra { $opponent }?
leave-slow-cost = Lo perderás.
leave-series = ¿Salir de la serie contra { $opponent }? La perderás.
leave-series-cost = También perderás la serie.
left-series = Saliste de la serie.
leave-practice = ¿Salir del duelo de práctica?
leave-practice-cost = Ganará la máquina.
leave-free = Aún no has hecho ningún intento, así que no contará.
left-game = Saliste de la partida.
left-rematch = Retiraste tu oferta de revancha.
left-queue = Saliste de la cola.
left-challenge = Retiraste tu desafío.
cancelled = Cancelado. Todo sigue igual.
board-refused = Discord no me dejó mostrar el tablero en este canal, así que este solo lo ves tú.
board-automod = El AutoMod del servidor bloqueó el tablero, así que este solo lo ves tú.
other-language = Esta es tu partida pendiente en { $language }. Termínala o ríndete para jugar en otro idioma.
finish-this-duel = Termina este duelo antes de desafiar a alguien más.
practice-unfinished = Este es tu duelo pendiente. Termínalo o sal de él para empezar otro.
daily-earlier = Este reto es de un día anterior: lo dejaste a medias, o tu nueva zona horaria se lo habría saltado. Termínalo para jugar el de hoy.
practice-not-ranked = Un duelo contra la máquina nunca es competitivo.

## Refusals

bad-character = “{ $typed }” no es una letra en { $language }. El intento no cuenta.
wrong-length = La palabra debe tener cinco letras en { $language }, y esa tenía { $length }. El intento no cuenta.
unknown-word = { $typed } no está en el diccionario ({ $language }). El intento no cuenta.
button-suggest = Sugerir palabra
suggestion-counted = ¡Gracias! Quien gestiona este bot puede ver la palabra, pero no quién la sugirió.
suggestion-known = Esa palabra ya está en el diccionario.
suggestion-limit = Puedes sugerir { $most } palabras al día.
hard-mode-green = Modo difícil: la letra { $place } debe ser **{ $letter }**. El intento no cuenta.
hard-mode-yellow = Modo difícil: el intento debe llevar { $copies ->
        [one] la **{ $letter }**
       *[other] la **{ $letter }** { $copies } veces
    }. Este no cuenta.
daily-table-alone = La tabla del reto diario es para servidores o chats con más gente. Tus resultados están en `/transwordle stats`.
no-game = No tienes ninguna partida en curso. Empieza una:
game-gone = Esa partida ya no existe. Empieza otra:
duel-just-ended = Tu duelo ya terminó, así que ese intento llegó tarde.
game-over = Esa partida ya terminó.
game-not-over = Esa partida aún no ha terminado.
no-guesses = Esa partida terminó antes del primer intento, así que no hay nada que ver.
spectator-solo = Esta partida es de otra persona. Empieza la tuya:
spectator-duel = Estás mirando este duelo. Síguelo con **Mi vista** o empieza el tuyo:
not-your-turn = No era tu turno. Podrás jugar cuando lo indique el tablero.
turn-already-played = Ese turno ya se jugó, así que este intento no cuenta.
turn-ran-out = Tu turno acabó antes de que llegara ese intento, así que no cuenta.
turn-came-round = Tu turno acabó antes de que llegara ese intento, así que no cuenta. Ahora te toca otra vez.
turn-not-begun = El tablero cambió mientras escribías, así que el intento no cuenta.
challenge-yourself = No puedes desafiar a tu propia cuenta. Elige Práctica para jugar contra la máquina.
challenge-bot = No puedes desafiar a otro bot. Elige Práctica para jugar contra mí.
nobody-here = Nadie más ve este chat. Desafía a alguien en un servidor, o elige aquí Competitivo o Práctica.
you-are-in-a-duel = Ya estás en un duelo. Recupera el tablero con `/duel`.
you-are-in-a-series = La próxima partida de tu serie está por empezar. Puedes abandonar con `/transwordle leave`.
you-challenged-them = Ya desafiaste a { $name } a un duelo lento.
series-moved-on = La pausa terminó. Si la serie sigue, puedes abandonarla con `/transwordle leave`.
series-pause = Tu serie está entre dos partidas. La próxima empieza { $countdown }.
ranked-clock = Un duelo competitivo siempre usa el reloj estándar. Quita `clock` o `ranked`.
practice-is-plain = Contra mí, un duelo es una sola partida con el reloj estándar. Quita `clock` y `best_of`.
slow-limit = Ya tienes { $most } duelos y desafíos lentos, que es el límite. Termina uno o abandónalo con `/transwordle leave`.
slow-limit-theirs = { $name } ya tiene { $most } duelos y desafíos lentos, que es el límite.
draw-too-early = Se puede ofrecer un empate cuando cada cual lleve dos intentos.
draw-waiting = Ofreciste un empate. Sigue en pie hasta que juegue tu rival.
draw-too-soon = Tu última oferta fue rechazada. Podrás hacer otra dentro de { $rows ->
        [one] 1 fila
       *[other] { $rows } filas
    }.
draw-computer-declines = La máquina sigue jugando. Acepta el empate desde la fila { $rows }.
lookout-needs-server = Eso solo funciona en un servidor.
you-are-queued = Ya estás en la cola competitiva. Puedes salir con `/transwordle leave`.
you-have-a-challenge-out = Ya tienes un desafío abierto. Puedes retirarlo con `/transwordle leave`.
they-are-busy = { $name } está en otro duelo, desafío o cola. Prueba más tarde.
they-cannot-see = Esa persona no ve este canal, así que no podría responder.
they-take-no-challenges = { $name } tiene los desafíos desactivados.
they-just-declined = { $name } acaba de rechazar tus desafíos o de dejarlos sin respuesta. Podrás enviar otro en { $seconds } s.
they-challenged-you = { $name } ya tiene un desafío que puedes aceptar, con otras condiciones. Respóndelo o vuelve a probar cuando se cierre.
invite-closed = Eso ya no está disponible: se aceptó, se retiró o expiró.
invite-is-your-own = Ese es el tuyo. Espera a tener rival o retíralo.
invite-for-another = Ese desafío es para otra persona. Empieza tu propia partida:
invite-not-yours = Solo { $name } puede hacer eso.
match-fell-through = Ese duelo no se concretó.
match-called-off-before = Acabas de dejar pasar dos duelos con { $name }. Prueba más tarde.
pair-limit = Con { $name } ya llegaste al límite de 3 duelos competitivos al día o 10 por semana. Aún puedes usar `/duel` por diversión.
rematch-started = Esa revancha ya empezó.
rematch-waiting = Pediste revancha. Empezará cuando { $name } también pulse Revancha.
rematch-opponent-gone = Tu rival borró sus datos, así que no puede haber revancha.
rematch-wrong-channel = Ya no se pueden empezar partidas en el canal donde { $name } pidió la revancha.
other-servers-off = Los duelos con otros servidores están desactivados en tu servidor o en el de tu rival.
wrong-channel = En este servidor, las partidas empiezan en: { $channels }. Un admin puede cambiarlo con `/transwordle-admin`.
forced-private = Este servidor hace privadas mis respuestas, así que tu rival no vería el tablero. Las partidas individuales sí funcionan. Para los duelos, pide a un admin que añada Transwordle o permita aplicaciones externas.
share-not-yours = Solo quien jugó puede compartir este resultado.
share-forced-private = Aquí Discord hace privadas mis respuestas, así que no se puede compartir el resultado.
already-shared = Ya compartiste este resultado.
daily-played-before = Empezaste el reto de hoy antes de borrar tus datos. Mañana habrá otro.
daily-not-yours = Una partida del reto diario solo la puede ver quien la juega.
stats-bot = Los bots no tienen estadísticas.
admin-only = Para eso necesitas el permiso Gestionar servidor.
banned = Un moderador te baneó de Transwordle en este servidor.
banned-until = Un moderador te baneó de Transwordle en este servidor hasta el { $time }.
banned-everywhere = Quien gestiona este bot te baneó del juego. Aún puedes usar `/transwordle privacy`.
moderator-only = Para eso necesitas el permiso Gestionar mensajes o Gestionar servidor.
crude-word = Este tablero se ve en un servidor que no permite groserías. El intento no cuenta.
kept-apart = Aquí no puedes jugar contra { $name }.
you-block-them = Bloqueaste a { $name }. Puedes deshacerlo en `/transwordle settings`.
block-not-yours = Solo quien recibió el desafío puede hacer eso.
block-limit = Ya bloqueaste a { $most } personas, que es el límite. Puedes desactivar todos los desafíos en `/transwordle settings`.
block-done = { $name } ya no puede desafiarte, pedirte revancha ni cruzarse contigo en la cola. Si hay un duelo empezado, continúa. Puedes deshacer el bloqueo en `/transwordle settings`.
unblock-done = Desbloqueaste a esa persona.
cooldown = Más despacio: el límite es de { $limit } en { $window } s. Vuelve a probar en { $seconds } s.
unknown-button = No conozco ese botón. Vuelve a usar el comando.
stale-command = Ese comando cambió. Reinicia Discord para tener el nuevo y vuelve a probar.
check-failed = No puedes usar ese comando aquí.
cannot-post = Discord no me dejó publicar eso aquí. Prueba de nuevo o en otro canal.
busy = Tengo mucho trabajo y las partidas en curso van primero. No se inició nada. Vuelve a probar en un minuto.
will-be-finished = Empecé, pero no pude terminar. Lo reintentaré por mi cuenta en un par de minutos.
storage-failed = No pude guardarlo, así que no cuenta. Vuelve a probar en un momento.
unexpected = Algo falló por mi parte. Vuelve a probar en un momento.

## Review

review-guess = Análisis · intento { $number } de { $count }
review-summary = Análisis · resumen
review-played = { $name } probó **{ $word }** cuando la palabra oculta era **{ $hidden }**.
review-won = 🎯 ¡Esa era la palabra!
review-fits = ✅ Encajaba en el tablero.
review-never-hidden = ✅ Encajaba en el tablero. Nunca es la palabra oculta, pero no podías saberlo, así que se evalúa como si pudiera serlo.
review-never-hidden-first = ➖ Nunca es la palabra oculta.
review-probe-own = No podía ganar, pero sus letras hacen fácil leer el siguiente tablero.
review-probe-duel = No podía ganar, pero ayudaba poco al rival.
review-won-by-luck = Ganó, pero en caso de fallar habría sido mejor otra palabra.
review-ruled-out = ❌ La descartaba la { $tile } de { $word } (fila { $row }, casilla { $place }).
review-wrong-time = ⏳ Palabra correcta, pero a destiempo: { $word } estaba oculta en el intento { $number }.
review-fitted = { $count ->
        [one] Solo encajaba 1 respuesta: { $words }
        [2] Encajaban 2 respuestas: { $words }
        [3] Encajaban 3 respuestas: { $words }
        [4] Encajaban 4 respuestas: { $words }
        [5] Encajaban 5 respuestas: { $words }
       *[other] Encajaban { $count } respuestas, como { $words }
    }
review-repeat = 🔁 Repetir cambia la palabra y no revela nada nuevo.
review-repeat-count = Repeticiones, que se cuentan aparte: { $count }.
review-grade-best = excelente.
review-grade-good = bien.
review-grade-fair = regular.
review-grade-weak = flojo.
review-grade-waiting = jugada de espera.
review-scores = Habilidad { $skill } · suerte { $luck }
review-best = 💡 La mejor era **{ $word }**:
review-wins = { $odds ->
        [0] no puede ganar ahora
        [1] victoria segura
       *[other] gana 1 de cada { $odds } veces
    }
review-next-own = si falla, tu siguiente intento gana el { $percent }% de las veces
review-next-opponent = si falla, el rival gana el { $percent }% de las veces
review-averaged = Habilidad y suerte son promedios de las primeras { $count } filas.
review-never-count = { $count ->
        [one] De los que encajaban, 1 no es una respuesta posible.
       *[other] De los que encajaban, { $count } no son respuestas posibles.
    }
review-player = { $name }: { $fitted ->
        [one] encajaba 1
       *[other] encajaban { $fitted }
    } de { $guesses ->
        [one] 1 intento
       *[other] { $guesses } intentos
    }{ $mistimed ->
        [0] .
        [one] , y 1 llegó a destiempo.
       *[other] , y { $mistimed } llegaron a destiempo.
    }

## Leaderboard and stats

leaderboard-title = 🏆 Clasificación
leaderboard-empty = Aquí aún no cuenta ningún duelo competitivo.
training-table-empty = Aún no hay nadie en esta tabla.
leaderboard-own = **Tu puesto**
leaderboard-absent = No estás en esta tabla. Juega `/transwordle ranked` para entrar.
leaderboard-hidden = Un moderador te ocultó de la clasificación de este servidor. Tus resultados siguen contando en la global.
leaderboard-footer = Victorias–derrotas · rating (? si es nuevo) · pág. { $page } de { $pages }
stats-title = Estadísticas de { $name }
stats-empty = Aún no hay partidas terminadas.
stats-solo = **Individual** · { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    } · { $percent }% de victorias
stats-streak = Racha { $current } · récord { $best }
stats-chart = Victorias por número de intentos
stats-daily = **Reto diario** · { $games ->
        [one] 1 jugado
       *[other] { $games } jugados
    } · { $won ->
        [one] 1 ganado
       *[other] { $won } ganados
    }
stats-daily-streak = Racha diaria 🔥 { $current } · récord { $best }
stats-freezes = 🧊 Protectores de racha: { $count }
stats-skill = **Habilidad** `{ $line }` { $skill } ({ $change })
stats-puzzles = **Acertijos** · rating { $rating } · { $solved } de { $rated } a la primera
stats-rush = **Rush** · récord { $best }
stats-friendly = Amistosos
stats-ranked = Competitivos
stats-relaxed = Relajados
stats-slow = Lentos
stats-practice = Práctica
stats-record = { $won ->
        [one] 1 victoria
       *[other] { $won } victorias
    }, { $lost ->
        [one] 1 derrota
       *[other] { $lost } derrotas
    }{ $drawn ->
        [0] { "" }
        [one] , 1 empate
       *[other] , { $drawn } empates
    }
stats-rating = **Rating** · { $rating } · puesto global { $place }
stats-course = `{ $line }` máximo { $peak }
stats-head-to-head = **Cara a cara** · { $name }: { $record }

## Help

help-title = Cómo jugar
help-rules = Adivina la palabra de cinco letras. **Cada fallo cambia la palabra**, y todo el tablero se repinta según la nueva.
help-colours = { $green } en su lugar · { $yellow } en otro · { $grey } no está
help-sparks = Una chispa marca la casilla que cambió: ✦ más caliente, ✧ más fría. El tablero siempre refleja la palabra oculta actual.
help-modes-title = Modos de juego
help-modes =
    La partida **individual** y el **reto diario** dan { $tries } intentos.
    Un **duelo** tiene un tablero y { $seconds } segundos por turno, y gana quien adivine primero. Puedes agotar el tiempo { $skips ->
        [one] una vez
       *[other] { $skips } veces
    }; una más y pierdes. **Competitivo** cuenta para la clasificación y **Práctica** es contra la máquina.
help-together = Todo un canal puede jugar un tablero **cooperativo**, una **carrera** con las mismas palabras o una **arena** de duelos.
help-training = En un **acertijo** solo encaja una palabra, y **Rush** es contrarreloj.
help-controls = Para jugar, pulsa **Adivinar** o envía `/guess`. Para salir, `/transwordle leave`.
help-more = Una palabra que ya escribiste nunca será la oculta. En inglés se usa la ortografía de EE. UU. Hay tableros de alto contraste y para lector de pantalla en `/transwordle settings`.
welcome =
    ### Llegó Transwordle
    Wordle con un blanco móvil: cada fallo cambia la palabra. Aprende en un minuto o elige un modo.
welcome-admins = Para admins: un resumen matutino hace que la gente vuelva cada día. Los demás ajustes están en `/transwordle-admin`.
learn-title = Tutorial · { $step } de { $steps }
learn-start = Encuentra la palabra oculta de cinco letras. En esta lección te la muestro: es **{ $hidden }**.
    Falla a propósito y mira qué pasa.
learn-first-miss = { $word } no era, y **cada fallo cambia la palabra**, al azar. Ahora es **{ $hidden }**, y los colores comparan tu intento con esa palabra nueva.
    Falla otra vez y no pierdas de vista esta fila.
learn-second-miss = La palabra volvió a cambiar, y esta vez es secreta. **Las filas anteriores se repintan** según la nueva, así que { $word } tiene otros colores. Una chispa marca cada casilla que cambió:
learn-colder = ✧ más fría: la { $letter } pasó de { $before } a { $now }
learn-warmer = ✦ más caliente: la { $letter } pasó de { $before } a { $now }
learn-question = Olvida los colores de antes. **¿Qué palabra encaja en las dos filas tal como están ahora?**
learn-wrong = No puede ser { $word }: fíjate en la { $tile } de { $row }.
learn-solved-title = 🎉 ¡La encontraste!
learn-solved = Ese es todo el juego: tras cada fallo, vuelve a leer el tablero y prueba una palabra que encaje en todas las filas. En una partida real, pulsas **Adivinar** y escribes la que quieras.
puzzle-title-find = Acertijo
puzzle-title-chain = Cadena
puzzle-title-rewind = Rebobina
puzzle-at-stake = Rating { $rating } · tu primer intento cuenta
puzzle-rated = Rating { $rating } ({ $change })
puzzle-unrated = Sin rating, porque usaste una pista
puzzle-from-review = De tu partida · sin rating
puzzle-find = **¿Qué palabra encaja en todas las filas?**
puzzle-chain = **Palabra 1 de 3.** ¿Cuál encaja en todas las filas?
puzzle-chain-next = ✅ ¡{ $word }! La **palabra { $number } de 3** repintó las filas.
puzzle-rewind = La palabra acaba de cambiar a { $word }. **¿Cuál estaba oculta antes?**
puzzle-sparks = De frío a caliente: { $colours }. ✦ más caliente, ✧ más fría, y el resto no cambió.
puzzle-hint = 💡 `{ $letters }`
puzzle-wrong = ❌ No es **{ $word }**: la { $letter }, casilla { $place } de { $row }, sería { $implied }, pero es { $shown }.
puzzle-wrong-before = ❌ No era **{ $word }**: la { $letter }, casilla { $place } de { $row }, habría sido { $implied }, pero era { $shown }.
puzzle-solved = 🎉 Resuelto: **{ $word }**.
puzzle-fitted = 🎉 Esa encaja. La palabra era **{ $word }**.
puzzle-open = Este sigue abierto, así que va primero.
puzzle-review-done = Eso es todo lo que se te escapó en esta partida.
rush-title = Rush
rush-rules = Encuentra todas las palabras que puedas en **tres minutos**. Cada intento cambia la palabra, aciertes o no. El tablero guarda tus últimos cinco intentos, y cada uno da pistas de la siguiente.
rush-begin = Empieza con cualquier palabra.
rush-hit = ✅ ¡Era **{ $word }**!
rush-miss = ▫️ Fallo: era { $word }.
rush-ends = Acaba { $countdown } ({ $clock })
rush-paused = En pausa hasta tu próximo intento. Tiempo restante: { $seconds } s.
rush-score = { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }
rush-best = Tu récord es { $best }.
rush-new-best = 🏆 ¡Nuevo récord personal!
rush-got-away = Sin acertar: { $words }
rush-on-its-board = Estás en un Rush, así que usa los botones de su tablero. Recupéralo con `/transwordle rush`.
set-up-title = Resumen matutino · { $step } de 3
set-up-channel = Cada día puedo publicar los resultados de ayer, con un botón para el nuevo reto. ¿En qué canal?
set-up-zone = ¿Qué hora es donde está la mayoría de tus miembros? Su día empieza a la medianoche de allí.
set-up-hour = ¿A qué hora lo publico?
set-up-done = El resumen matutino ya está activado. Puedes cambiarlo en `/transwordle-admin`.
choose-hour = La hora

## Settings

settings-title = Ajustes
settings-page-board = Tablero
settings-page-games = Partidas
settings-page-pings = Avisos
setting-high-contrast = Alto contraste
setting-high-contrast-hint = Naranja y azul, no verde y amarillo.
setting-sparks = Chispas
setting-sparks-hint = Marcan las casillas más calientes o frías que antes.
setting-text-style = Tablero de texto
setting-text-style-hint = Letras como texto, para lectores de pantalla.
setting-large-tiles = Casillas grandes
setting-large-tiles-hint = En tableros de hasta 10 filas.
setting-hard-mode = Modo difícil
setting-hard-mode-hint = En individual y reto diario, debes usar las letras verdes y amarillas del tablero.
setting-hard-mode-waits = ℹ️ El cambio de modo difícil se aplica desde tu próxima partida.
setting-turn-ping = Aviso de turno
setting-turn-ping-hint = Una mención cuando te toca en un duelo en vivo.
setting-slow-notices = Avisos de duelo lento
setting-slow-notices-hint = Mención o MD cuando te toca, antes de que acabe tu turno, si te ofrecen empate y al final.
setting-challenges = Desafíos
setting-challenges-hint = Permite que te desafíen.
setting-language = Idioma de las palabras
setting-language-hint = Para las partidas que empieces.
setting-ranked-languages = Idiomas en los que juego
setting-ranked-languages-hint = Para duelos competitivos, si aceptas cualquier idioma.
settings-unblock = Desbloquear a alguien
setting-language-differs = ℹ️ Lo que juegas ahora sigue en { $language }.
language-automatic = Automático
offer = Aquí las palabras están en { $given }. ¿Prefieres jugar en { $own }?
offer-hint = Solo lo pregunto una vez. También puedes elegir en `/transwordle settings`.
offer-taken = Tus próximas partidas serán en { $language }.
offer-taken-server = Las partidas nuevas de este servidor y su reto diario serán en { $language }.
button-offer-me = Sí, para mí
button-offer-server = Para todo el servidor

## Privacy

privacy-title = Tus datos
privacy-stored =
    Transwordle no puede leer tus mensajes. Guarda:
    - tu ID de Discord, tu nombre para mostrar y tus ajustes;
    - tus partidas, acertijos y Rush: intentos, resultados, rivales y el servidor desde el que jugaste;
    - tu rating y tus totales de la clasificación, que otros pueden ver;
    - dónde abriste el reto diario, tus resultados y podios allí, y tu recordatorio;
    - tus carreras y arenas, con tus puntos y puestos;
    - cuánta suerte tuviste en los retos diarios, a quién bloqueas y quién te ocultó o baneó;
    - qué mensajes muestran tus tableros y, por unos minutos, los tokens para editarlos.
privacy-kept = Para que borrar no sirva para saltarse una regla, después se conserva un hash con clave de tu ID: para el reto de hoy, hasta que su fecha acabe en todo el mundo; un día, si jugabas una carrera o arena; para tus rivales competitivos de esta semana, hasta el lunes; y mientras te tengan en una lista de ocultos, baneos o bloqueos.
export-ready = Aquí está todo lo que se guarda con tu ID de Discord.
export-too-large = Tus datos no caben en un archivo de Discord. Pide una copia a quien gestiona este bot.
privacy-backups = Las copias de seguridad conservan tus datos un tiempo tras borrarlos. La que hace el bot antes de actualizarse se elimina a los 30 días.
erase-question = ¿Borrar para siempre tus partidas, estadísticas, rating y ajustes? Si tienes un duelo en curso, lo pierdes. Tus rivales conservan sus resultados, sin tu nombre. Los mensajes ya publicados en Discord se quedan.
erase-done = Tus datos se borraron.

## Server settings

admin-title = Ajustes del servidor
admin-page-roles = Roles
admin-channels = Canales de juego
admin-channels-hint = Se pueden empezar partidas en ellos y en sus hilos.
admin-every-channel = Todos los canales
admin-language = Idioma de las palabras
admin-language-hint = Para quien no haya elegido uno.
button-channel-languages = Idiomas por canal
channel-languages-hint = Las partidas que empiezan en ese canal usan su idioma, salvo que quien juega haya elegido uno.
channel-languages-pick = Elige un canal
channel-languages-full = Como máximo, { $most } canales pueden tener idioma propio.
language-as-server = El del servidor
setting-clean-boards = Tableros limpios
setting-clean-boards-hint = Rechaza groserías donde otros puedan verlas.
setting-private-solo = Individuales en privado
setting-private-solo-hint = Salvo que se pida un tablero público.
setting-other-servers = Duelos con otros servidores
setting-other-servers-hint = La cola competitiva busca también fuera de aquí.
admin-looking = Rol para duelos
admin-looking-hint = Se menciona si alguien busca rival, como mucho una vez por hora.
admin-hosts = Quién puede organizar
admin-hosts-hint = Un rol que puede abrir carreras y arenas. Los moderadores siempre pueden.
admin-champion = Rol de campeón
admin-champion-hint = Pasa cada lunes a quienes ganen la semana en el reto diario y en competitivo.
champion-unsuitable = Elige un rol normal de este servidor: ni @everyone ni el de una aplicación.
champion-powerful = Ese rol tiene permisos de moderación, así que no lo asignaré. Crea uno básico para esto.
champion-no-permission = Necesito Gestionar roles. En Ajustes del servidor, abre Roles, elige el mío y actívalo.
champion-above-the-bot = En Ajustes del servidor, abre Roles y arrastra el mío por encima de ese.
champion-unchecked = Discord no respondió y no pude comprobar ese rol. Vuelve a probar en un momento.
champion-not-yours = Solo puedes elegir un rol que tú podrías asignar: necesitas Gestionar roles y un rol superior.
admin-too-lucky = 🎲 { $count ->
        [one] Una persona tiene
       *[other] { $count } personas tienen
    } una suerte inverosímil en el reto diario.
players-hint = Si ocultas a alguien, puede jugar, pero no sale en las tablas. Si lo baneas, tampoco puede jugar aquí.
player-hint = Un baneo anula sus partidas en este servidor. Ocultar solo quita su nombre de las tablas.
players-member = Elige un miembro
players-known = O alguien de las tablas
players-lift = Quitar un baneo o volver a mostrar
players-none-found = Ningún nombre de las tablas contiene eso.
players-now-hidden = ✅ Ocultaste a { $name }.
players-now-banned = ✅ Baneaste a { $name }.
players-lifted = ✅ Sanción retirada.
players-not-yourself = No puedes banear tu propia cuenta.
sanction-hide = perfil oculto
sanction-ban = baneo
sanction-until = baneo hasta el { $time }
sanction-for-good = baneo permanente
sanction-by = por { $name }
too-lucky = 🎲 Puede que { $name } conozca las palabras del reto diario. Por azar, algo así pasa menos de 1 vez de cada { $odds }.
reset-question = ¿Reiniciar para siempre las tablas de duelos competitivos, puntos diarios, acertijos y Rush de este servidor? No cambian los ratings, las estadísticas, los podios anteriores ni la clasificación global.
reset-done = Se reinició la clasificación de este servidor.

## The daily puzzle's tables and podiums

and-more = y { $count } más
daily-table-title = 🏆 Reto diario
daily-table-today = Hoy · #{ $number }
daily-table-points = Puntos · { $period }
daily-table-rule = Ganas { $played } por jugar y, si lo resuelves, otros { $solved } menos tus intentos. Se cuentan al menos { $fewest } intentos.
podiums-title = 🏆 Podios anteriores
podiums-none = Nadie ha ganado aún una semana ni un mes.
podium-daily = Puntos diarios · { $when }
podium-wins = Victorias competitivas · { $when }
podium-week = semana { $number } de { $year }
podium-month = { MONTH($date) }
titles-daily-week = 🏆 Título semanal, reto diario ×{ $count }
titles-daily-month = 🏆 Título mensual, reto diario ×{ $count }
titles-wins-week = 🏆 Título semanal, competitivo ×{ $count }
titles-wins-month = 🏆 Título mensual, competitivo ×{ $count }

## The morning post

morning-title = Ya está aquí el reto diario #{ $number }
morning-streak = 🔥 Racha del servidor { $current } · récord { $best }
morning-yesterday = **Ayer** · { $count ->
        [one] 1 participante
       *[other] { $count } participantes
    }
morning-milestone = 🎉 { $days } días seguidos: { $names }
morning-nobody = Nadie terminó el reto de ayer.
morning-finished = Terminado hoy por:
morning-first = Hoy aún no ha terminado nadie.
fact-lucky = 🍀 { $name } la encontró entre { $odds } palabras posibles.
fact-mistimed = ⏳ { $name } dio con una palabra correcta a destiempo.
fact-first = 🐓 { $name } terminó antes que nadie.
morning-panel-title = Resumen matutino
morning-panel-hint = Cada día: los resultados de ayer, la racha del servidor y un botón Jugar. Se pausa tras una semana sin jugadores.
morning-preview = 👁️ **Vista previa**, que solo ves tú.
morning-preview-off = 👁️ **Vista previa.** No se publica nada hasta que pulses **Activar**.
choose-channel = Elige un canal
choose-role = Un rol que mencionar, si quieres
is-off = Está **desactivado**.
schedule-on = ✅ **Activado.** El próximo será { $countdown }: { $time }.
schedule-under-way = ✅ **Activado.** El del { $time } ya está abierto.
schedule-quiet = 💤 **En pausa**: nadie juega aquí el reto diario desde hace una semana. Volverá cuando alguien juegue.
schedule-stopped-gone = ⛔ **Detenido**: su canal desapareció. Elige otro.
schedule-stopped-closed = ⛔ **Detenido**: no tuve permiso para publicar en su canal. Allí necesito Ver canal y Enviar mensajes.
schedule-stopped-blocked = ⛔ **Detenido**: AutoMod bloqueó su mensaje. Revisa las reglas de AutoMod del servidor.
schedule-stopped-no-games = ⛔ **Detenido**: no se podían empezar partidas en su canal. Elige un canal de juego.
schedule-stopped-no-bot = ⛔ **Detenido**: el bot no es miembro de este servidor. Añádelo con su enlace de invitación.
schedule-turn-on-again = Luego vuelve a activarlo.
schedule-owed = El del { $time } no se ha podido publicar.
obstacle-no-bot = El bot no es miembro de este servidor, así que no puede publicar. Añádelo con su enlace de invitación.
obstacle-gone = Primero elige un canal que exista.
obstacle-closed = Necesito Ver canal y Enviar mensajes en { $channel }.
obstacle-no-games = No se pueden empezar partidas en { $channel }, así que Jugar no funcionaría. Elige un canal de juego.
role-cannot-be-pinged = Ese rol no recibiría el aviso. En sus ajustes, permite que cualquiera lo mencione.

## A player's settings for the daily puzzle

daily-settings-title = Ajustes del reto diario
zone-own = Tu día empieza a la medianoche de `{ $zone }`.
zone-automatic = Automática: la del servidor donde juegas o, si no, UTC. Ahora es `{ $zone }`.
zone-server = `{ $zone }`. La usan los miembros sin zona horaria.
zone-examples = Por ejemplo: Madrid, Colombia, EST o UTC+5:30. Déjalo vacío para que sea automática.
zone-ambiguous = “{ $typed }” puede ser más de una zona horaria. ¿Cuál es?
zone-unknown = No conozco “{ $typed }”. Elige una zona con la hora correcta, o prueba con un país o una ciudad más grande.
choose-zone = La hora actual y la zona
zone-chosen = ✅ Hora actual en `{ $zone }`: { $time }.
setting-listed = Mostrar mis resultados
setting-listed-hint = En los servidores y chats donde abriste el reto diario.
setting-reminder = Recordatorio por MD
setting-reminder-hint = Solo si no has jugado. Se detiene si no puedo enviarte MD o si lo ignoras una semana.
reminder = Aún no has terminado el Transwordle de hoy.
reminder-last = Aún no has terminado el Transwordle de hoy. Tras una semana de recordatorios, este es el último; puedes reactivarlos en `/transwordle settings`.
reminder-stopped = No habrá más recordatorios. Puedes reactivarlos en `/transwordle settings`.

## A player's games

games-open = Partidas abiertas
games-proposals = Desafíos y ofertas
games-queued = Estás en la cola
games-you-challenge = Tu desafío
games-challenges-you = Te desafía
games-you-offer = Pides revancha
games-offers-you = Pide revancha
games-finished = Partidas terminadas
games-your-turn = Tu turno
games-their-turn = Turno del rival
games-win = Victoria
games-loss = Derrota
games-draw = Empate
games-void = No cuenta
games-rows = { $count ->
        [one] 1 fila
       *[other] { $count } filas
    }

## Co-op

title-coop = Cooperativo
coop-everyone = Todo el mundo
coop-anyone = Juega quien quiera
coop-solved = 🎉 ¡{ $name } **lo resolvió en { $guesses } de { $tries }**!
coop-ended = **Terminó sin resolver.**
coop-useful = 💡 Intento más útil: **{ $word }**, de { $name }
coop-streak = 🔥 Racha del canal { $streak }
coop-twice-running = El último intento fue tuyo. Deja jugar a alguien más o espera { $seconds } s. Este no cuenta.
coop-starter-only = Solo quien abrió este tablero, o un moderador, puede terminarlo. Termina solo tras un día sin actividad.
coop-unseen = Discord no mostró el tablero al canal. Cualquiera puede recuperarlo con `/transwordle coop`.
coop-other-language = El tablero de este canal está en otro idioma. Debe terminar antes de empezar otro.
overtaken = Alguien se te adelantó, así que tu intento no cuenta. El tablero ahora está así:
leave-coop = ¿Terminar la partida cooperativa para todos? La racha del canal no cambia.
leave-coop-free = ¿Terminar la partida cooperativa? Aún no hay intentos, así que no contará.
stats-coop = **Cooperativo** · { $games ->
        [one] 1 jugado
       *[other] { $games } jugados
    } · { $won ->
        [one] 1 resuelto
       *[other] { $won } resueltos
    }
together-alone = Nadie más ve este chat. Prueba en un servidor.
together-forced-private = Este servidor hace privadas mis respuestas, así que nadie más vería la partida. Pide a un admin que añada Transwordle o permita aplicaciones externas.

## Races and arenas

tournament-joined = **Participantes ({ $count } de { $most }):**
tournament-host = Organiza: { $name }
tournament-starts = { $language } · empieza { $countdown }
tournament-waits = { $language } · quien organiza pulsa Empezar · expira { $countdown }
tournament-ended-over = 🏁 **Finalizada.**
tournament-unplayed = Nadie jugó.
tournament-unfinished = Ninguna partida terminó a tiempo.
tournament-gave-way = El evento semanal del servidor necesitaba este canal.
tournament-ended-cancelled = **Evento cancelado.**
tournament-ended-expired = Nadie la inició, así que expiró.
tournament-standing = Estás en el puesto { $place } de { $count }, con { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
tournament-hidden = Un moderador te ocultó en este servidor: puedes jugar, pero no sales en la clasificación.
tournament-cancel-question = ¿Terminar el evento para todos, sin que nadie gane?
tournament-over = Ese evento ya terminó.
tournament-host-only = Solo quien organiza o un moderador puede hacer eso.
tournament-hosts-only = En este servidor, solo los moderadores y { $role } pueden abrir una carrera o una arena.
tournament-one-at-a-time = Ya organizas un evento en { $channel }. Termínalo o cancélalo primero.
tournament-elsewhere = Eso solo funciona en el servidor del evento.
tournament-in-channel = Este canal ya tiene una carrera o una arena, y solo puede haber una a la vez.
tournament-joined-already = Ya te uniste.
tournament-not-joined = No te has unido.
tournament-not-begun = Aún no ha empezado.
tournament-begun = Ya empezó. Pulsa **Jugar**.
tournament-needs-two = Hacen falta al menos dos personas. Espera a que se una alguien.
tournament-full = Ya no cabe nadie: el límite es de { $most } participantes.
tournament-played-before = Jugaste en este evento antes de borrar tus datos, así que no puedes volver a unirte.
tournament-needs-bot = Para esto, el bot debe ser miembro del servidor. Si no, Discord solo me deja editar un marcador durante 15 minutos. El cooperativo y los duelos sí funcionan aquí.
left-lobby = Saliste de la sala.
stepped-out = No tendrás otra partida hasta que pulses **Jugar**. Conservas tus puntos.

title-race = Carrera
won-race = 🏆 ¡{ $names } **{ $count ->
        [one] gana
       *[other] ganan
    } la carrera**!
title-race-round = Carrera · ronda { $round } de { $rounds }
race-rules = Todos juegan las mismas palabras, en tableros privados. { $rounds ->
        [one] Una ronda
       *[other] { $rounds } rondas
    } de { $minutes } min. Menos intentos dan más puntos, y el tiempo desempata.
race-round = La **ronda { $round } de { $rounds }** acaba { $countdown }.
race-break = Acabó la **ronda { $round } de { $rounds }**. La próxima empieza { $countdown }.
race-legend = Puntos · intentos de esta ronda. Acertar da { $points } puntos, menos uno por intento.
race-legend-over = Puntos · tiempo. Acertar da { $points } puntos, menos uno por intento.
race-ends = ⏳ La ronda acaba { $countdown } ({ $clock })
race-time-up = **Fin de la ronda.**
race-waiting = Verás las palabras y el Análisis al acabar la ronda, { $countdown } como mucho.
race-next = Tu próximo tablero sale aquí { $countdown }, o cuando todos pulsen **Jugar**.
race-next-if-asked = La próxima ronda empieza { $countdown }. Pulsa **Jugar** para entrar.
joined-race = Ya estás dentro. Tu tablero saldrá aquí cuando empiece la carrera.
waiting-race = Si hay otra ronda, tu tablero saldrá aquí cuando empiece.
round-not-over = Eso sigue oculto hasta que acabe la ronda.
you-are-in-a-race = Estás en una ronda de una carrera. Recupera tu tablero con **Jugar**, en su marcador.
leave-race = ¿Te rindes en esta ronda de la carrera?
leave-race-cost = No te dará puntos.
left-round = Te rendiste en esta ronda.
stats-race = **Rondas de carrera** · { $games ->
        [one] 1 jugada
       *[other] { $games } jugadas
    } · { $won ->
        [one] 1 resuelta
       *[other] { $won } resueltas
    }
titles-race-won = 🏆 { $count ->
        [one] 1 carrera ganada
       *[other] { $count } carreras ganadas
    }

title-arena = Arena
won-arena = 🏆 ¡{ $names } **{ $count ->
        [one] gana
       *[other] ganan
    } la arena**!
arena-rules = Duelos en tableros privados, uno tras otro, durante { $minutes } min. Ganar da 2 puntos y empatar, 1; el doble tras dos victorias seguidas.
arena-status = Acaba { $countdown }. Pulsa **Jugar** para tener rival.
arena-legend = 🔥 puntúa doble · 💤 en pausa. Las partidas sin acabar al final no puntúan.
arena-legend-over = Desempate: más victorias y luego menos derrotas.
arena-points = { $points } { $points ->
        [one] pt
       *[other] pts
    }
arena-next = Mientras dure la arena, tu próximo tablero sale aquí, si no estás en pausa.
arena-watching = Luego verás la próxima partida de quien lidera. Si se detiene, pulsa **Mirar** otra vez.
arena-ends = La arena acaba { $countdown }.
arena-outlasted = 🏁 La arena terminó, así que esta partida ya no puntúa.
arena-place = { $name }: puesto { $place } de { $count }, { $points } { $points ->
        [one] pt
       *[other] pts
    }
arena-paused = 💤 { $name } está en pausa hasta que pulse **Jugar**.
arena-empty-draw = Un empate acordado solo puntúa desde la fila { $rows }, y una vez por pareja.
arena-thrown = Un abandono solo puntúa si quien pierde hizo algún intento, y una vez por pareja.
arena-too-late = La arena ya había acabado: esta partida no puntúa.
arena-nothing-to-watch = Ahora no hay ninguna partida que mirar.
joined-arena = Ya estás dentro. Cuando empiece, pulsa **Jugar** para tener rival.
waiting-arena = Buscando rival. Si aparece antes de que acabe la arena, tu tablero saldrá aquí.
ping-arena-started = { $players } La arena ya empezó. Pulsa **Jugar**: { $link }
ping-arena-paused = { $players } Ya no puedo enviarte un tablero, así que estás en pausa. Pulsa **Jugar**: { $link }
ping-round-waits = { $players } La carrera te espera. Pulsa **Jugar**: { $link }
ping-round-started = { $players } La carrera empezó y estás en otra partida. Pulsa **Jugar** cuando puedas: { $link }
leave-arena = ¿Salir del duelo de arena contra { $opponent }?
leave-arena-cost = Lo perderás y quedarás en pausa.
stats-arena = Arena
titles-arena-won = 🏆 { $count ->
        [one] 1 arena ganada
       *[other] { $count } arenas ganadas
    }
weekly-hint = La sala se abre 15 minutos antes de empezar. La hora es la de `{ $zone }`.
weekly-arena = Una arena de { $length } minutos
weekly-race = Una carrera de { $length ->
        [one] una ronda
       *[other] { $length } rondas
    }
weekday = { WEEKDAY($day) }

## Check this channel

check-running = Ya hay una revisión en curso en este servidor. Espera su informe.
check-under-way = Revisando este canal…
check-test-message = Un admin está revisando Transwordle aquí. Este mensaje se puede borrar.
check-title = Revisión de este canal
check-passed = Todo lo que puedo probar funciona aquí.
check-see-samples = Mira las muestras de arriba, también en un teléfono. Solo las ves tú.
check-paste = Para informar de un error. No incluye tokens, ID ni nombres.
check-failed-bot-in-server = El bot no es miembro de este servidor. Añádelo con su enlace de invitación.
check-failed-permissions = Aquí necesito Ver canal y Enviar mensajes (en un hilo, Enviar mensajes en hilos).
check-failed-games-allowed = Aquí no se pueden empezar partidas: no es un canal de juego del servidor.
check-failed-edit-answer = No puedo editar mis respuestas, así que los tableros privados se atrasarán.
check-failed-post-by-token = No puedo publicar tras una respuesta, así que pueden faltar avisos.
check-failed-post-by-channel = No puedo publicar por mi cuenta: aquí no habrá resumen matutino, carreras ni arenas.
check-failed-edit-by-token = No puedo editar lo que publico tras una respuesta.
check-failed-edit-by-channel = No puedo editar a través del canal, así que los tableros se atrasarán tras 15 minutos sin uso.
check-failed-private-follow-up = Falló un mensaje privado de seguimiento: los tableros de carrera quizá no lleguen solos.
check-failed-largest-board = Discord rechazó el tablero más grande, así que los duelos largos pueden dejar de verse.
check-failed-gateway = El gateway no respondió, así que los turnos pueden durar más de lo debido.
check-failed-clean-up = No pude borrar un mensaje de prueba. Bórralo, por favor.
check-sample-name = Perfil de prueba
check-look-title = Muestras para revisar
check-look-boards = El duelo largo de arriba debe terminar con a quién le toca y una hora, en cada estilo.
check-look-tiles = Las letras y chispas deben leerse bien, y la segunda fila verse más grande, en una línea.
check-look-keyboard = Ninguna fila de teclas debe partirse.
check-look-no-tiles = Las casillas aún no se han subido. Repite la revisión cuando estén.
check-look-text = Cinco cuadrados y cinco letras con chispas, en una línea.
check-look-countdown = Debe descontar dos minutos, o al menos mostrar la hora correcta.
check-look-name = Desde la izquierda: 1, un nombre, 12–3, 1200.
