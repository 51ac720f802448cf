### Brazilian Portuguese (você). Model-written. See en.ftl for the limits on length.
###
### guess: palpite, chutar · miss: erro · board: tabuleiro · tile: casa · spark: faísca
### warmer: esquentou · colder: esfriou · trail: rastro · ranked: ranqueado · rating: rating
### streak: sequência · freeze: proteção · daily puzzle: jogo do dia · puzzle: enigma
### Rush: Rush · race: corrida · arena: arena · co-op: coop · slow duel: duelo lento
### game: partida · challenge: desafio · leaderboard: ranking · morning post: post matinal
### turn: vez, or jogada for its length · share: postar
###
### Singulars are selected by [1], since [one] takes in 0 and players say "0 pontos".

## Commands and options: at most 100 characters each

command-transwordle = Wordle com alvo móvel
command-solo = Comece uma partida solo ou retome a que não terminou
command-daily = Resolva o jogo do dia, em modo privado
command-guess = Chute uma palavra de cinco letras na sua partida
command-duel = Desafie uma pessoa, ou quem estiver aqui. Durante um duelo, traz o tabuleiro de volta
command-leave = Saia do duelo, do desafio ou da fila, ou desista de uma partida
command-ranked = Ache um oponente para um duelo ranqueado, neste servidor ou em outro
command-practice = Duele com o computador
command-leaderboard = Veja quem lidera nos duelos ranqueados ou no jogo do dia
command-coop = Um tabuleiro para o canal inteiro, em que todos podem chutar
command-race = Todos jogam as mesmas palavras, cada um em um tabuleiro privado
command-arena = Um torneio de duelos, com tempo marcado
command-games = Veja suas partidas abertas e encerradas
command-stats = Veja os resultados, as sequências e o rating de alguém
command-settings = Mude as cores, o estilo do tabuleiro, o idioma e os avisos
command-help = Veja as regras e os modos de jogo
command-learn = Aprenda o jogo em três jogadas
command-puzzle = Ache a única palavra que encaixa no tabuleiro
command-rush = Ache o máximo de palavras em três minutos
command-privacy = Veja, exporte ou exclua seus dados
command-transwordle-admin = Mude as configurações do Transwordle neste servidor
command-transwordle-mod = Ocultar ou banir alguém neste servidor
menu-challenge = Desafiar no Transwordle
option-language = O idioma das palavras
language-any = Qualquer um que eu jogo (veja as configurações)
option-private = Mostrar o tabuleiro só para você
option-word = Seu palpite
option-friend = Quem desafiar. Deixe em branco para qualquer pessoa daqui poder aceitar
option-ranked = Fazer o duelo valer para o rating e o ranking
option-rounds = Quantas rodadas; o padrão é 3
option-minutes = Quantos minutos dura; o padrão é 20
option-starts-in = Em quantos minutos começar automaticamente
option-clock = O tempo de cada jogada
option-best-of = Jogar uma série: melhor de 3 ou 5
option-level = O nível do computador
option-player = De quem ver as estatísticas. Em branco, as suas
option-by = Como ordenar
option-kind = O tipo de enigma; em branco, uma mistura
option-scope = Este servidor ou todo mundo
option-period = Quais partidas contar
clock-standard = Padrão
clock-2m = 2 minutos
clock-1d = 1 dia
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
order-wins = Vitórias
order-rating = Rating
order-daily = Jogo do dia
order-puzzles = Rating de enigmas
order-rush = Melhor Rush
kind-find = Achar: qual é a palavra oculta?
kind-chain = Corrente: três palavras nas mesmas linhas
kind-rewind = Rebobinar: qual era a palavra oculta antes?
scope-server = Este servidor
scope-global = Global
period-all = Desde sempre
period-month = Este mês
period-week = Esta semana

## Buttons: at most 80 characters, and a phone has room for far fewer

button-guess = Chutar
button-learn = Aprender
button-guess-word = Chutar { $word }
button-more = Mais
button-table = Tabela
button-remind = Lembrar
button-puzzle = Enigma
button-hint = Dica
button-solution = Solução
button-again = De novo
button-set-up = Configurar post matinal
button-type-a-place = Digitar local
button-keep = Manter { $zone }
button-accept = Aceitar
button-decline = Recusar
button-withdraw = Retirar
button-cancel = Cancelar
button-ready = Confirmar
button-leave = Sair
button-give-up = Desistir
button-play-again = Jogar outra
button-play = Jogar a sua partida
button-play-daily = Jogar o de hoje
button-puzzle-in = Jogo em { $language }
button-start-solo = Jogar solo
button-start-daily = Jogo do dia
button-start-duel = Duelo
button-start-ranked = Ranqueado
button-start-practice = Treino
button-try-again = Tentar de novo
button-rematch = Revanche
button-join = Entrar
button-start = Começar
button-end = Encerrar
button-pause = Pausar
button-watch = Assistir
button-drop-out = Abandonar
button-race-again = Nova corrida
button-arena-again = Nova arena
button-resend = Enviar { $word }
button-weekly = Evento semanal
button-draw = Empate
button-open = Abrir tabuleiro
button-lookout = Me avise
button-stop = Parar
button-missed = Refazer os erros ({ $count })
button-review = Análise
button-share = Postar
button-my-view = Minha tela
button-fetch = Ver tabuleiro
button-back = Voltar
button-next = Próximo
button-on = Ligado
button-off = Desligado
button-play-now = Jogar
button-podiums = Pódios
button-daily-table = Tabela do dia
button-daily-settings = Ajustes do jogo do dia
button-morning = Post matinal e fuso horário
button-change = Mudar
button-turn-on = Ligar
button-turn-off = Desligar
button-preview = Prévia
button-no-role = Sem cargo
button-stop-reminders = Parar lembretes
button-export = Exportar dados
button-erase = Excluir dados
button-policy = Privacidade
button-terms = Termos
button-support = Suporte
button-check = Testar este canal
button-players = Ocultar ou banir
button-ban = { $days ->
        [1] Banir por 1 dia
        [7] Banir por 7 dias
       *[other] Banir de vez
    }
button-hide = Ocultar
button-find = Buscar nome
button-block = Bloquear
button-reset = Zerar ranking

## The guess box: at most 45 characters each

modal-title = Seu palpite
modal-zone-title = Fuso horário
modal-zone-label = Uma cidade grande, um país ou um fuso
modal-name-label = Parte de um nome, ou um ID
modal-label = Uma palavra de cinco letras

## The board

title-solo = Transwordle
title-daily = Jogo do dia #{ $number }
title-friendly = Duelo
title-ranked = Duelo ranqueado
title-relaxed = Duelo tranquilo
title-slow = Duelo lento
title-slow-numbered = Duelo lento #{ $number }
title-practice = Treino · { $level }
computer = Computador
deleted-player = Perfil excluído
try = palpite { $number } de { $tries }
skips = tempo esgotado { $count }×
rating-change = rating { $rating } ({ $change })
board-hint = Cada erro muda a palavra e repinta o tabuleiro.
move-miss = 🔀 A palavra mudou.
move-waiting = 🔁 Lance de espera. A palavra mudou.
move-sparks = Esquentou { $warmer }, esfriou { $colder }.
keyboard-untried = Não usadas
legend-colours = { $green } lugar certo · { $yellow } outro lugar
rows-hidden = { $count ->
        [1] 1 linha oculta
       *[other] { $count } linhas ocultas
    } · ver Minha tela
rows-shown = Linhas { $first }–{ $last } de { $count }
copy-follows = Esta cópia acompanha a partida até { $clock }.
copy-stands-in = Sua cópia, que ninguém mais pode mover ou excluir.
turn-of = **Vez de** { $name }
turn-ends = ⏳ A vez acaba { $countdown }, às { $clock }
turn-ends-slow = ⏳ A vez acaba { $countdown }: { $clock }
turn-paused = ⏸️ Em pausa. O relógio espera seu próximo palpite aqui.
draw-offered = 🤝 { $name } propõe empate. **Empate** aceita; um palpite recusa.
series-best-of = Melhor de { $games }
series-rematches = Placar
series-drawn = { $count ->
        [1] 1 empate
       *[other] { $count } empates
    }
series-next = A próxima começa { $countdown }.
series-won = 🏅 { $name } **vence a série!**
series-conceded = 🏅 { $name } **vence a série:** o oponente saiu.
turn-computer = 🤖 Computador pensando…
turn-skipped = ⏰ Acabou o tempo de { $name }.
turn-last-chance = ⚠️ Se o tempo acabar de novo, perde o duelo.
turn-board-lost = { $name } ficou sem o tabuleiro e pode reavê-lo com `/duel`. O prazo acaba { $countdown }.
result-solo-solved = 🎉 **Acertou em { $guesses } de { $tries }!**
result-solo-out-of-tries = **Acabaram os palpites.**
result-solo-resigned = **Desistiu.**
result-unplayed = **Saiu antes do primeiro palpite.** Não conta.
result-duel-solved = 🏆 { $winner } **vence!**
result-duel-resigned = 🏆 { $winner } **vence:** { $loser } saiu.
result-duel-timed-out = 🏆 { $winner } **vence:** { $loser } estourou o tempo 4 vezes.
result-draw = 🤝 **Empate:** não há mais palavras a ocultar.
result-agreed = 🤝 **Empate** por acordo.
result-aborted = **Partida anulada.** Não conta.
last-word = A palavra era **{ $word }**.
meaning = Definição
trail = Rastro:
walkover = Quem perdeu nem chutou, então a vitória não vale para rating nem ranking.
provisional-note = O rating tem ? nos 10 primeiros duelos.
rematch-offered = 🔁 { $name } quer revanche.
rematch-offered-ranked = 🔁 { $name } quer revanche ranqueada.
rematch-offered-over-limit = 🔁 { $name } quer revanche **não ranqueada**: vocês estão no limite.
daily-others = Você igualou ou superou { $total ->
        [1] a outra pessoa que jogou
       *[other] { $count } das outras { $total } pessoas
    }.
daily-others-solved = { $total ->
        [1] A outra pessoa que jogou { $count ->
            [0] não acertou
           *[other] acertou
        }
       *[other] Das outras { $total } pessoas, { $count ->
            [0] nenhuma acertou
            [1] 1 acertou
           *[other] { $count } acertaram
        }
    }.
daily-streak = **🔥 { $days }** { $days ->
        [1] dia
       *[other] dias
    }
daily-points = **+{ $points }** { $points ->
        [1] ponto
       *[other] pontos
    }
daily-place = **{ $place }º** na semana
freeze-earned = 🧊 Nova proteção de sequência: cobre uma falta ou derrota.
freeze-spent = 🧊 { $count ->
        [1] Uma proteção de sequência foi usada
       *[other] { $count } proteções de sequência foram usadas
    }.
daily-listed = Seu resultado aparecerá nos servidores e chats onde você abriu o jogo do dia. Para ficar de fora, use `/transwordle settings`.
daily-no-points = Este jogo não vale pontos: o dia dele passou, ou você já terminou outro desse dia ou de um posterior.
hard-mode = Modo difícil
daily-first = Você terminou antes de todos.
daily-next = Por hoje é só. Volte { $countdown }.
daily-next-ready = Já saiu um jogo novo.
share-solo = Transwordle #{ $number } · { $score }
share-daily = Transwordle do dia #{ $number } · { $score }
board-lost = Não consigo mais mostrar seu duelo de Transwordle onde ele estava. **Aperte o botão ou envie `/duel` agora**, ou você pode perder a vez. Aqui, ninguém mais pode excluir o tabuleiro. Se nenhum de vocês o buscar em 3 minutos, o duelo pode ser anulado.
ping-match-found = { $players } Duelo encontrado! Aperte **Confirmar**: { $link }
ping-duel-started = { $players } Seu duelo começou: { $link }
ping-rematch = { $players } Seu oponente quer revanche: { $link }
ping-looking = { $players } Alguém está procurando um duelo: { $link }
slow-your-turn = { $player } Sua vez no duelo lento com { $name }. Ela acaba { $countdown }.
slow-warning = ⏰ { $player } Sua vez no duelo lento com { $name } acaba { $countdown }.
slow-ended-win = 🏆 { $player } Você venceu o duelo lento com { $name }.
slow-ended-loss = { $player } { $name } venceu o duelo lento de vocês.
slow-ended-draw = 🤝 { $player } Seu duelo lento com { $name } terminou empatado.
slow-ended-void = { $player } Seu duelo lento com { $name } foi anulado. Ele não conta.
slow-ended-game = { $player } Terminou uma partida da sua série lenta com { $name }.
slow-ended-conceded = 🏅 { $player } { $name } saiu, então você vence a série.
slow-draw-offered = 🤝 { $player } { $name } propõe empate no duelo lento de vocês.
slow-rematch-offered = 🔁 { $player } { $name } quer revanche do duelo lento de vocês.
ping-your-turn = { $players } Sua vez: { $link }

## Challenges and the queue

challenge-friend = { $host } desafia { $guest }!
challenge-anyone = { $host } desafia qualquer pessoa aqui!
terms-friendly = Um tabuleiro e uma palavra que muda a cada erro. Vence quem acertar primeiro.
terms-ranked = Este duelo é **ranqueado**: vale para o rating e o ranking.
terms-over-limit = Este duelo **não é ranqueado**: entre as mesmas duas pessoas, só contam 3 duelos por dia e 10 por semana.
terms-relaxed = Um tabuleiro, uma palavra que muda a cada erro e **2 minutos** por jogada.
terms-slow = Um tabuleiro e **um dia** por jogada. Ao aceitar, você recebe uma menção ou DM na sua vez, uma hora antes de ela acabar e no fim do duelo. Desligue isso em `/transwordle settings`.
terms-series = **Melhor de { $games }:** ganha quem chegar a { $wins } vitórias.
terms-series-ranked = Além de 3 por dia ou 10 por semana, as partidas entre vocês não são ranqueadas.
invite-ratings = Rating: { $ratings }
challenge-label = Desafio
queue-label = Fila ranqueada
series-label = Série · { $game }
rematch-label = Revanche · { $game }
queue-kept-apart = Você não pode enfrentar uma das pessoas que entraram na fila: entre as mesmas duas, só contam 3 duelos por dia e 10 por semana.
queue-meanwhile = Você pode jogar enquanto espera. Eu aviso quando achar um duelo.
lookout-started = Até { $clock }, vou mencionar você quando alguém neste servidor procurar um duelo, no máximo uma vez a cada { $minutes } minutos.
lookout-stopped = Não vou mencionar você quando alguém procurar um duelo.
invite-footer = { $language } · expira { $countdown }
invite-started = { $host } achou um oponente. O duelo começou!
invite-unseen = O Discord mostrou isto só para você, então ninguém poderia responder, e eu encerrei. A causa pode ser o modo lento, o AutoMod ou as configurações do servidor. Tente outro canal.
invite-erased = Isto não está mais aberto.
challenge-declined = { $guest } recusou o desafio de { $host }.
challenge-withdrawn = { $host } retirou o desafio.
challenge-expired = O desafio de { $host } expirou.
queue-waiting = { $host } procura oponente para um duelo ranqueado. Qualquer pessoa aqui pode aceitar.
queue-withdrawn = { $host } saiu da fila.
queue-expired = Não apareceu oponente para { $host }.
queue-unconfirmed = { $host } não confirmou a tempo e saiu da fila, sem perder nada.
queue-fell-through = O duelo não aconteceu. { $host } não está na fila.
match-title = Duelo encontrado!
match-confirm = { $host }, ainda está aí? Confirme { $countdown } ({ $clock }). O relógio começa quando os dois confirmarem.
match-waiting = { $host } confirmou. O oponente precisa confirmar { $countdown } ({ $clock }).
match-you-are-ready = Você confirmou. O duelo começa quando os dois confirmarem.

## Private questions and notes

which-game-guess = Você tem várias partidas abertas. Para qual é este palpite?
which-game-after-duel = Seu duelo acabou, e o palpite chegou tarde. Quer usá-lo em outra partida?
which-puzzle = Esse era o jogo em { $shared }, e você costuma jogar em { $own }. Cada idioma tem o seu, e dá para jogar os dois. Sair antes do primeiro palpite não custa nada.
which-game-after-game = Sua última partida acabou. Quer usar essa palavra em outra?
which-game-fits = Essa palavra só serve em uma das suas partidas abertas. Quer usá-la lá?
which-game-leave = De qual você quer sair?
leave-instead = Ou saia de outra coisa:
leave-solo = Desistir da sua partida solo em { $language }?
leave-solo-cost = Conta como derrota.
leave-daily = Desistir do { $game } em { $language }?
leave-daily-cost = Conta como derrota, e você não poderá jogá-lo de novo.
leave-friendly = Sair do duelo contra { $opponent }?
leave-friendly-cost = Você vai perder.
leave-ranked = Sair do duelo ranqueado contra { $opponent }?
leave-ranked-cost = Você vai perder, e seu rating vai cair.
leave-relaxed = Sair do duelo contra { $opponent }?
leave-relaxed-cost = Você vai perder.
leave-slow = Sair do duelo lento contra { $opponent }?
leave-slow-cost = Você vai perder.
leave-series = Sair da série contra { $opponent }? Você vai perdê-la.
leave-series-cost = Você também vai perder a série.
left-series = Você saiu da série.
leave-practice = Sair do duelo de treino?
leave-practice-cost = O computador vai vencer.
leave-free = Você ainda não chutou, então não vai contar.
left-game = Você saiu da partida.
left-rematch = Você retirou seu pedido de revanche.
left-queue = Você saiu da fila.
left-challenge = Você retirou seu desafio.
cancelled = Cancelado. Nada mudou.
board-refused = O Discord não me deixou mostrar o tabuleiro neste canal, então só você vê este.
board-automod = O AutoMod do servidor bloqueou o tabuleiro, então só você vê este.
other-language = Esta é sua partida inacabada em { $language }. Termine ou desista para jogar em outro idioma.
finish-this-duel = Termine este duelo antes de desafiar outra pessoa.
practice-unfinished = Este é seu duelo inacabado. Termine ou saia para começar outro.
daily-earlier = Este jogo é de um dia anterior: você não o terminou, ou seu novo fuso horário o pularia. Termine-o para receber o de hoje.
practice-not-ranked = Um duelo contra o computador nunca é ranqueado.

## Refusals

bad-character = “{ $typed }” não é uma letra em { $language }. O palpite não contou.
wrong-length = O palpite precisa ser uma palavra de cinco letras em { $language }, e o seu tinha { $length }. Ele não contou.
unknown-word = { $typed } não está no dicionário de { $language }. O palpite não contou.
button-suggest = Sugerir palavra
suggestion-counted = Valeu! Quem mantém este bot vê a palavra, mas não quem a sugeriu.
suggestion-known = Essa palavra já está no dicionário.
suggestion-limit = Você pode sugerir { $most } palavras por dia.
hard-mode-green = Modo difícil: a { $place }ª letra tem que ser **{ $letter }**. O palpite não contou.
hard-mode-yellow = Modo difícil: o palpite precisa ter { $copies ->
        [1] **{ $letter }**
       *[other] **{ $letter }** { $copies } vezes
    }. Ele não contou.
daily-table-alone = A tabela do dia é para servidores ou chats com outras pessoas. Seus resultados estão em `/transwordle stats`.
no-game = Você não tem partida em andamento. Comece uma:
game-gone = Essa partida não existe mais. Comece outra:
duel-just-ended = Seu duelo acabou, e o palpite chegou tarde.
game-over = Essa partida acabou.
game-not-over = Essa partida ainda não acabou.
no-guesses = Essa partida acabou antes do primeiro palpite, então não há o que mostrar.
spectator-solo = Esta partida é de outra pessoa. Comece a sua:
spectator-duel = Você está assistindo a este duelo. Acompanhe em **Minha tela** ou comece o seu:
not-your-turn = Não era sua vez. Chute quando o tabuleiro avisar.
turn-already-played = Essa vez já foi jogada, então nada mais contou.
turn-ran-out = Sua vez acabou antes de o palpite chegar, então ele não contou.
turn-came-round = Sua vez acabou antes de o palpite chegar, então ele não contou. Agora é sua vez de novo.
turn-not-begun = O tabuleiro mudou enquanto você digitava, então o palpite não contou.
challenge-yourself = Você não pode se desafiar. O Treino é um duelo contra o computador.
challenge-bot = Você não pode desafiar outro bot. O Treino é um duelo contra mim.
nobody-here = Ninguém mais vê este chat. Desafie alguém em um servidor, ou jogue Ranqueado ou Treino aqui.
you-are-in-a-duel = Você já está em um duelo. `/duel` traz o tabuleiro de volta.
you-are-in-a-series = A próxima partida da sua série já vai começar. Para desistir, use `/transwordle leave`.
you-challenged-them = Você já desafiou { $name } para um duelo lento.
series-moved-on = A pausa acabou. Se a série continuar, use `/transwordle leave` para desistir.
series-pause = Sua série está entre duas partidas. A próxima começa { $countdown }.
ranked-clock = Um duelo ranqueado sempre usa o relógio padrão. Tire `clock` ou `ranked`.
practice-is-plain = Contra mim, o duelo é uma só partida com o relógio padrão. Tire `clock` e `best_of`.
slow-limit = Você já tem { $most } duelos e desafios lentos, que é o limite. Termine um, ou desista de um com `/transwordle leave`.
slow-limit-theirs = { $name } já tem { $most } duelos e desafios lentos, que é o limite.
draw-too-early = Só dá para propor empate depois de dois palpites de cada lado.
draw-waiting = Você propôs empate. A proposta vale até seu oponente chutar.
draw-too-soon = Sua última proposta foi recusada. Você pode propor de novo daqui a { $rows ->
        [1] 1 linha
       *[other] { $rows } linhas
    }.
draw-computer-declines = O computador segue jogando. Ele aceita empate a partir da linha { $rows }.
lookout-needs-server = Isso só funciona em um servidor.
you-are-queued = Você já está na fila ranqueada. Para sair, use `/transwordle leave`.
you-have-a-challenge-out = Você já tem um desafio aberto. Para retirá-lo, use `/transwordle leave`.
they-are-busy = { $name } está em outro duelo, desafio ou fila. Tente mais tarde.
they-cannot-see = Essa pessoa não vê este canal, então não poderia responder.
they-take-no-challenges = { $name } desligou os desafios.
they-just-declined = { $name } acabou de recusar ou não respondeu aos seus desafios. Você pode chamar de novo em { $seconds } s.
they-challenged-you = { $name } já tem um desafio aberto que você pode aceitar, com outras regras. Responda a ele, ou chame de novo quando ele fechar.
invite-closed = Isso não está mais aberto: foi aceito, foi retirado ou expirou.
invite-is-your-own = Esse é o seu. Espere um oponente ou retire-o.
invite-for-another = Esse desafio é para outra pessoa. Comece a sua partida:
invite-not-yours = Só { $name } pode fazer isso.
match-fell-through = Esse duelo não aconteceu.
match-called-off-before = Você acabou de largar dois duelos com { $name }. Tente mais tarde.
pair-limit = Você e { $name } chegaram ao limite de 3 duelos ranqueados por dia ou 10 por semana. Ainda dá para usar `/duel` por diversão.
rematch-started = Essa revanche já começou.
rematch-waiting = Você pediu revanche. Ela começa quando { $name } também apertar Revanche.
rematch-opponent-gone = Seu oponente excluiu os próprios dados, então não há como ter revanche.
rematch-wrong-channel = Não dá mais para começar partidas no canal em que { $name } pediu a revanche.
other-servers-off = Os duelos com outros servidores estão desligados em um dos servidores de vocês.
wrong-channel = Neste servidor, as partidas começam em: { $channels }. Um admin pode mudar isso com `/transwordle-admin`.
forced-private = Este servidor deixa minhas respostas privadas, então um oponente não veria o tabuleiro. Partidas solo funcionam aqui. Para duelos, peça a um admin que adicione o Transwordle ou permita apps externos.
share-not-yours = Só quem jogou pode postar este resultado.
share-forced-private = O Discord deixa minhas respostas privadas aqui, então não dá para postar o resultado.
already-shared = Você já postou este resultado.
daily-played-before = Você começou o jogo de hoje antes de excluir seus dados. Amanhã tem outro.
daily-not-yours = Só quem jogou pode ver uma partida do jogo do dia.
stats-bot = Bots não têm estatísticas.
admin-only = Para isso, você precisa da permissão Gerenciar servidor.
banned = A moderação baniu você do Transwordle neste servidor.
banned-until = A moderação baniu você do Transwordle neste servidor até { $time }.
banned-everywhere = Quem mantém este bot baniu você do jogo. `/transwordle privacy` ainda funciona.
moderator-only = Para isso, você precisa da permissão Gerenciar mensagens ou Gerenciar servidor.
crude-word = Um servidor em que outras pessoas veem este tabuleiro não permite palavrões. O palpite não contou.
kept-apart = Você não pode jogar contra { $name } aqui.
you-block-them = Você bloqueou { $name }. Para desfazer, use `/transwordle settings`.
block-not-yours = Só quem recebeu o desafio pode fazer isso.
block-limit = Você bloqueou { $most } pessoas, que é o limite. Em `/transwordle settings`, dá para desligar todos os desafios.
block-done = { $name } não pode mais desafiar você, pedir revanche nem encontrar você na fila. Um duelo já iniciado continua. Para desbloquear, use `/transwordle settings`.
unblock-done = Essa pessoa não está mais bloqueada.
cooldown = Vá com calma: o limite é de { $limit } em { $window } segundos. Tente de novo em { $seconds } s.
unknown-button = Não conheço esse botão. Tente o comando de novo.
stale-command = Esse comando mudou. Reinicie o Discord para receber o novo e tente outra vez.
check-failed = Você não pode usar esse comando aqui.
cannot-post = O Discord não me deixou postar isso aqui. Tente de novo, ou em outro canal.
busy = Estou ocupado, e as partidas em andamento vêm primeiro. Nada foi iniciado. Tente de novo em um minuto.
will-be-finished = Comecei, mas não consegui terminar. Vou tentar de novo por conta própria em um ou dois minutos.
storage-failed = Não consegui salvar isso, então não contou. Tente de novo daqui a pouco.
unexpected = Algo deu errado do meu lado. Tente de novo daqui a pouco.

## Review

review-guess = Análise · palpite { $number } de { $count }
review-summary = Análise · resumo
review-played = { $name } chutou **{ $word }** quando a palavra era **{ $hidden }**.
review-won = 🎯 Era essa a palavra!
review-fits = ✅ Encaixava no tabuleiro.
review-never-hidden = ✅ Encaixava no tabuleiro. Essa nunca é a palavra oculta, mas não dava para saber, então é avaliada como se pudesse ser.
review-never-hidden-first = ➖ Essa nunca é a palavra oculta.
review-probe-own = Não podia vencer, mas essas letras facilitam a leitura do próximo tabuleiro.
review-probe-duel = Não podia vencer, mas ajudou pouco o oponente.
review-won-by-luck = Venceu, mas, em caso de erro, outra palavra teria sido melhor.
review-ruled-out = ❌ Descartada por { $tile }, casa { $place } de { $word }, na linha { $row }.
review-wrong-time = ⏳ Palavra certa, hora errada: { $word } era a oculta no palpite { $number }.
review-fitted = { $count ->
        [1] Só 1 resposta encaixava: { $words }
        [2] 2 respostas encaixavam: { $words }
        [3] 3 respostas encaixavam: { $words }
        [4] 4 respostas encaixavam: { $words }
        [5] 5 respostas encaixavam: { $words }
       *[other] { $count } respostas encaixavam, como { $words }
    }
review-repeat = 🔁 Repetir muda a palavra e não revela nada novo.
review-repeat-count = Repetições, contadas à parte: { $count }.
review-grade-best = Excelente.
review-grade-good = Bom.
review-grade-fair = Razoável.
review-grade-weak = Fraco.
review-grade-waiting = Lance de espera.
review-scores = Técnica { $skill } · sorte { $luck }
review-best = 💡 O melhor palpite era **{ $word }**:
review-wins = { $odds ->
        [0] sem chance de vencer agora
        [1] vitória certa
       *[other] vence 1 vez em { $odds }
    }
review-next-own = se errar, seu próximo palpite vence { $percent }% das vezes
review-next-opponent = se errar, o oponente vence { $percent }% das vezes
review-averaged = Técnica e sorte são médias das { $count } primeiras linhas.
review-never-count = { $count ->
        [1] Dos que encaixavam, 1 não é uma resposta possível.
       *[other] Dos que encaixavam, { $count } não são respostas possíveis.
    }
review-player = { $name }: { $fitted } de { $guesses ->
        [1] 1 palpite
       *[other] { $guesses } palpites
    } { $fitted ->
        [one] encaixava
       *[other] encaixavam
    }{ $mistimed ->
        [0] .
        [1] , e 1 veio na hora errada.
       *[other] , e { $mistimed } vieram na hora errada.
    }

## Leaderboard and stats

leaderboard-title = 🏆 Ranking
leaderboard-empty = Nenhum duelo ranqueado conta aqui ainda.
training-table-empty = Ainda não há ninguém neste ranking.
leaderboard-own = **Sua posição**
leaderboard-absent = Você não está neste ranking. Jogue `/transwordle ranked` para entrar.
leaderboard-hidden = A moderação ocultou você do ranking deste servidor. Seus resultados ainda contam no global.
leaderboard-footer = Vitórias–derrotas · rating (? se novo) · pág. { $page } de { $pages }
stats-title = Estatísticas de { $name }
stats-empty = Nenhuma partida encerrada ainda.
stats-solo = **Solo** · { $games ->
        [1] 1 partida
       *[other] { $games } partidas
    } · venceu { $percent }%
stats-streak = Sequência { $current } · recorde { $best }
stats-chart = Vitórias por número de palpites
stats-daily = **Jogo do dia** · jogou { $games } · venceu { $won }
stats-daily-streak = Sequência diária 🔥 { $current } · recorde { $best }
stats-freezes = 🧊 Proteções de sequência: { $count }
stats-skill = **Técnica** `{ $line }` { $skill } ({ $change })
stats-puzzles = **Enigmas** · rating { $rating } · acertou de primeira { $solved } de { $rated }
stats-rush = **Rush** · recorde { $best }
stats-friendly = Amistoso
stats-ranked = Ranqueado
stats-relaxed = Tranquilo
stats-slow = Lento
stats-practice = Treino
stats-record = { $won ->
        [1] 1 vitória
       *[other] { $won } vitórias
    }, { $lost ->
        [1] 1 derrota
       *[other] { $lost } derrotas
    }{ $drawn ->
        [0] { "" }
        [1] , 1 empate
       *[other] , { $drawn } empates
    }
stats-rating = **Rating** · { $rating } · posição global { $place }
stats-course = `{ $line }` pico { $peak }
stats-head-to-head = **Confronto direto** · { $name }: { $record }

## Help

help-title = Como jogar
help-rules = Adivinhe a palavra de cinco letras. **Cada erro muda a palavra**, e todo o tabuleiro é repintado conforme a nova.
help-colours = { $green } lugar certo · { $yellow } outro lugar · { $grey } não tem
help-sparks = A faísca marca a casa que mudou: ✦ esquentou, ✧ esfriou. O tabuleiro sempre reflete a palavra oculta atual.
help-modes-title = Modos de jogo
help-modes =
    No **solo** e no **jogo do dia**, são { $tries } palpites.
    O **duelo** tem um tabuleiro e { $seconds } segundos por jogada, e vence quem acertar primeiro. Você pode estourar o tempo { $skips } vezes; na seguinte, perde. O **Ranqueado** vale para o ranking, e o **Treino** é contra o computador.
help-together = O canal todo pode jogar em **coop**, apostar **corrida** com as mesmas palavras ou duelar na **arena**.
help-training = No **enigma** só uma palavra encaixa, e o **Rush** é contra o relógio.
help-controls = Para jogar, aperte **Chutar** ou envie `/guess`. Para parar, `/transwordle leave`.
help-more = Uma palavra já digitada nunca é a oculta. As respostas em inglês usam a grafia americana. Há tabuleiros de alto contraste e para leitor de tela em `/transwordle settings`.
welcome =
    ### O Transwordle chegou
    Wordle com alvo móvel: cada erro muda a palavra. Aprenda em um minuto ou escolha um modo.
welcome-admins = Para admins: um post matinal traz o pessoal de volta todo dia. As outras configurações estão em `/transwordle-admin`.
learn-title = Aprenda a jogar · { $step } de { $steps }
learn-start = Ache a palavra oculta de cinco letras. Nesta lição, vou mostrá-la: é **{ $hidden }**.
    Erre de propósito e veja o que acontece.
learn-first-miss = Não era { $word }, e **cada erro muda a palavra**, ao acaso. Agora ela é **{ $hidden }**, e as cores comparam seu palpite com essa nova palavra.
    Erre mais uma vez e fique de olho nesta linha.
learn-second-miss = A palavra mudou de novo, e agora é segredo. **As linhas antigas são repintadas** para a nova palavra, então { $word } tem novas cores. Uma faísca marca cada casa que mudou:
learn-colder = ✧ esfriou: { $letter } foi de { $before } para { $now }
learn-warmer = ✦ esquentou: { $letter } foi de { $before } para { $now }
learn-question = Esqueça as cores antigas. **Qual palavra encaixa nas duas linhas como estão agora?**
learn-wrong = Não pode ser { $word }: veja { $tile } em { $row }.
learn-solved-title = 🎉 Você achou!
learn-solved = O jogo é isso: a cada erro, releia o tabuleiro e chute uma palavra que encaixe em todas as linhas. Em uma partida de verdade, você aperta **Chutar** e digita qualquer palavra.
puzzle-title-find = Enigma
puzzle-title-chain = Corrente
puzzle-title-rewind = Rebobinar
puzzle-at-stake = Rating { $rating } · vale o primeiro palpite
puzzle-rated = Rating { $rating } ({ $change })
puzzle-unrated = Não vale rating, pois você pediu dica
puzzle-from-review = Da sua partida · não vale rating
puzzle-find = **Qual palavra encaixa em todas as linhas?**
puzzle-chain = **Palavra 1 de 3.** Qual encaixa em todas as linhas?
puzzle-chain-next = ✅ { $word }! A **palavra { $number } de 3** repintou as linhas.
puzzle-rewind = A palavra acaba de mudar para { $word }. **Qual era a oculta antes?**
puzzle-sparks = Do frio ao quente: { $colours }. ✦ esquentou, ✧ esfriou, e o resto não mudou.
puzzle-hint = 💡 `{ $letters }`
puzzle-wrong = ❌ Não é **{ $word }**: { $letter }, casa { $place } de { $row }, seria { $implied }, mas é { $shown }.
puzzle-wrong-before = ❌ Não era **{ $word }**: { $letter }, casa { $place } de { $row }, teria sido { $implied }, mas era { $shown }.
puzzle-solved = 🎉 Acertou: **{ $word }**.
puzzle-fitted = 🎉 Essa encaixa. A palavra era **{ $word }**.
puzzle-open = Este ainda está aberto, então vem primeiro.
puzzle-review-done = Isso foi tudo o que você deixou passar nesta partida.
rush-title = Rush
rush-rules = Ache o máximo de palavras em **três minutos**. Todo palpite, certo ou errado, muda a palavra. O tabuleiro guarda seus cinco últimos palpites, e cada um é uma pista para a próxima palavra.
rush-begin = Comece com qualquer palavra.
rush-hit = ✅ Era **{ $word }** mesmo!
rush-miss = ▫️ Errou: era { $word }.
rush-ends = Acaba { $countdown }, às { $clock }
rush-paused = Em pausa até seu próximo palpite, faltando { $seconds } s.
rush-score = { $count ->
        [1] 1 palavra
       *[other] { $count } palavras
    }
rush-best = Seu recorde é { $best }.
rush-new-best = 🏆 Novo recorde pessoal!
rush-got-away = Deixou escapar: { $words }
rush-on-its-board = Você está em um Rush, então use os botões do tabuleiro dele. `/transwordle rush` o traz de volta.
set-up-title = Post matinal · { $step } de 3
set-up-channel = Todo dia, posso postar os resultados de ontem, com um botão para o novo jogo. Em qual canal?
set-up-zone = Que horas são onde está a maioria dos membros? O dia deles começa à meia-noite de lá.
set-up-hour = A que horas devo postar?
set-up-done = O post matinal já está ligado. Para mudá-lo, use `/transwordle-admin`.
choose-hour = O horário

## Settings

settings-title = Configurações
settings-page-board = Tabuleiro
settings-page-games = Partidas
settings-page-pings = Avisos
setting-high-contrast = Alto contraste
setting-high-contrast-hint = Laranja e azul, não verde e amarelo.
setting-sparks = Faíscas
setting-sparks-hint = Marcam a casa que esquentou ou esfriou.
setting-text-style = Tabuleiro em texto
setting-text-style-hint = Letras em texto, para leitores de tela.
setting-large-tiles = Casas grandes
setting-large-tiles-hint = Em tabuleiros de até 10 linhas.
setting-hard-mode = Modo difícil
setting-hard-mode-hint = No solo e no jogo do dia, exige as letras verdes e amarelas do tabuleiro.
setting-hard-mode-waits = ℹ️ A mudança do modo difícil vale a partir da próxima partida.
setting-turn-ping = Avisar na minha vez
setting-turn-ping-hint = Uma menção na sua vez em duelos ao vivo.
setting-slow-notices = Avisos de duelo lento
setting-slow-notices-hint = Menção ou DM na sua vez, antes de ela acabar, em proposta de empate e no fim.
setting-challenges = Desafios
setting-challenges-hint = Permitir que desafiem você.
setting-language = Idioma das palavras
setting-language-hint = Para as partidas que você começa.
setting-ranked-languages = Idiomas que eu jogo
setting-ranked-languages-hint = Para ranqueados, se você aceitar qualquer idioma.
settings-unblock = Desbloquear alguém
setting-language-differs = ℹ️ O que você está jogando agora continua em { $language }.
language-automatic = Automático
offer = As palavras aqui estão em { $given }. Prefere jogar em { $own }?
offer-hint = Só pergunto uma vez. Você também pode escolher em `/transwordle settings`.
offer-taken = Suas próximas partidas serão em { $language }.
offer-taken-server = As novas partidas deste servidor, e o jogo do dia, serão em { $language }.
button-offer-me = Sim, para mim
button-offer-server = Para o servidor todo

## Privacy

privacy-title = Seus dados
privacy-stored =
    O Transwordle não pode ler suas mensagens. Ele guarda:
    - seu ID do Discord, nome exibido e configurações;
    - suas partidas, enigmas e Rushes: palpites, resultados, oponentes e o servidor de onde jogou;
    - seu rating e seus totais no ranking, que outros podem ver;
    - onde você abriu o jogo do dia, seus resultados e pódios lá, e seu lembrete;
    - suas corridas e arenas, com pontos e posições;
    - quanta sorte teve ao acertar o jogo do dia, quem você bloqueia e quem ocultou ou baniu você;
    - quais mensagens mostram seus tabuleiros e, por alguns minutos, os tokens que as editam.
privacy-kept = Para a exclusão não servir para burlar regras, fica guardado um hash com chave do seu ID: para o jogo de hoje, até a data acabar no mundo todo; por um dia, se você estava em uma corrida ou arena; para os oponentes ranqueados da semana, até segunda; e enquanto durar uma ocultação, banimento ou bloqueio contra você.
export-ready = Aqui está tudo o que há guardado com o seu ID do Discord.
export-too-large = Seus dados são grandes demais para um arquivo no Discord. Peça uma cópia a quem mantém este bot.
privacy-backups = Os backups guardam seus dados por um tempo após a exclusão. A cópia que o bot faz antes de uma atualização é apagada após 30 dias.
erase-question = Excluir para sempre suas partidas, estatísticas, rating e configurações? Um duelo em andamento vira derrota. Seus oponentes mantêm os resultados deles, sem o seu nome. As mensagens já postadas no Discord ficam.
erase-done = Seus dados foram excluídos.

## Server settings

admin-title = Configurações do servidor
admin-page-roles = Cargos
admin-channels = Canais de jogo
admin-channels-hint = As partidas podem começar neles e em seus tópicos.
admin-every-channel = Todos os canais
admin-language = Idioma das palavras
admin-language-hint = Para quem não escolheu um.
button-channel-languages = Idiomas por canal
channel-languages-hint = As partidas iniciadas em um canal desses usam o idioma dele, a menos que a pessoa tenha escolhido um.
channel-languages-pick = Escolha um canal
channel-languages-full = No máximo { $most } canais podem ter idioma próprio.
language-as-server = O mesmo do servidor
setting-clean-boards = Sem palavrões
setting-clean-boards-hint = Recusa palavrões onde outros podem ver.
setting-private-solo = Solo privado
setting-private-solo-hint = A menos que a pessoa peça um público.
setting-other-servers = Duelos com outros servidores
setting-other-servers-hint = A fila ranqueada busca além deste servidor.
admin-looking = Cargo de duelos
admin-looking-hint = Mencionado quando alguém procura oponente, até uma vez por hora.
admin-hosts = Quem pode organizar
admin-hosts-hint = Cargo que pode abrir corridas e arenas. A moderação sempre pode.
admin-champion = Cargo de campeão
admin-champion-hint = Toda segunda, vai para quem venceu a semana no jogo do dia e no ranqueado.
champion-unsuitable = Escolha um cargo comum deste servidor: nem @everyone, nem o de um app.
champion-powerful = Esse cargo tem poderes de moderação, então não vou distribuí-lo. Crie um cargo simples para isso.
champion-no-permission = Preciso de Gerenciar cargos. Em Config. do servidor, abra Cargos, escolha o meu e ative essa permissão.
champion-above-the-bot = Em Config. do servidor, abra Cargos e arraste o meu para cima desse.
champion-unchecked = O Discord não respondeu, então não pude verificar esse cargo. Tente de novo daqui a pouco.
champion-not-yours = Você só pode escolher um cargo que poderia dar: é preciso ter Gerenciar cargos e um cargo acima dele.
admin-too-lucky = 🎲 { $count ->
        [1] Uma pessoa tem
       *[other] { $count } pessoas têm
    } sorte demais no jogo do dia para ser verdade.
players-hint = Ocultar: a pessoa joga, mas não é listada. Banir: além disso, ela não pode jogar aqui.
player-hint = Banir anula as partidas da pessoa neste servidor. Ocultar só a tira das tabelas.
players-member = Escolha um membro
players-known = Ou alguém das tabelas
players-lift = Desbanir ou voltar a mostrar alguém
players-none-found = Nenhum nome nas tabelas contém isso.
players-now-hidden = ✅ Você ocultou { $name }.
players-now-banned = ✅ Você baniu { $name }.
players-lifted = ✅ Restrição removida.
players-not-yourself = Você não pode se banir.
sanction-hide = ocultação
sanction-ban = banimento
sanction-until = banimento até { $time }
sanction-for-good = banimento permanente
sanction-by = por { $name }
too-lucky = 🎲 { $name } talvez saiba as palavras do jogo do dia. Por acaso, isso acontece menos de 1 vez em { $odds }.
reset-question = Zerar para sempre os rankings deste servidor de duelos ranqueados, pontos do jogo do dia, enigmas e Rush? Ratings, estatísticas, pódios anteriores e o ranking global não mudam.
reset-done = O ranking deste servidor foi zerado.

## The daily puzzle's tables and podiums

and-more = e mais { $count }
daily-table-title = 🏆 Jogo do dia
daily-table-today = Hoje · #{ $number }
daily-table-points = Pontos · { $period }
daily-table-rule = { $played } pontos por jogar e, se acertar, mais { $solved } menos o número de palpites. Menos de { $fewest } palpites contam como { $fewest }.
podiums-title = 🏆 Pódios anteriores
podiums-none = Nenhuma semana ou mês terminou com vencedor ainda.
podium-daily = Pontos do jogo do dia · { $when }
podium-wins = Vitórias ranqueadas · { $when }
podium-week = semana { $number } de { $year }
podium-month = { MONTH($date) }
titles-daily-week = 🏆 Título semanal, jogo do dia ×{ $count }
titles-daily-month = 🏆 Título mensal, jogo do dia ×{ $count }
titles-wins-week = 🏆 Título semanal, ranqueado ×{ $count }
titles-wins-month = 🏆 Título mensal, ranqueado ×{ $count }

## The morning post

morning-title = Saiu o jogo do dia #{ $number }
morning-streak = 🔥 Sequência do servidor { $current } · recorde { $best }
morning-yesterday = **Ontem** · { $count ->
        [1] 1 jogou
       *[other] { $count } jogaram
    }
morning-milestone = 🎉 { $days } dias seguidos: { $names }
morning-nobody = Ninguém terminou o jogo de ontem.
morning-finished = Quem terminou hoje:
morning-first = Ninguém terminou hoje ainda.
fact-lucky = 🍀 { $name } acertou entre { $odds } palavras possíveis.
fact-mistimed = ⏳ { $name } chutou a palavra certa na hora errada.
fact-first = 🐓 { $name } terminou primeiro.
morning-panel-title = Post matinal
morning-panel-hint = Todo dia: os resultados de ontem, a sequência do servidor e o botão Jogar. Pausa após uma semana sem ninguém jogar.
morning-preview = 👁️ **Uma prévia**, que só você vê.
morning-preview-off = 👁️ **Uma prévia.** Nada é postado até você apertar **Ligar**.
choose-channel = O canal onde postar
choose-role = Um cargo a mencionar, se quiser
is-off = Está **desligado**.
schedule-on = ✅ **Ligado.** O próximo é { $countdown }: { $time }.
schedule-under-way = ✅ **Ligado.** O de { $time } está aberto agora.
schedule-quiet = 💤 **Em pausa**, pois há uma semana ninguém joga o jogo do dia aqui. Volta quando alguém jogar.
schedule-stopped-gone = ⛔ **Parado**, pois o canal não existe mais. Escolha outro.
schedule-stopped-closed = ⛔ **Parado**, pois não tive permissão para postar no canal. Preciso de Ver canal e Enviar mensagens lá.
schedule-stopped-blocked = ⛔ **Parado**, pois o AutoMod bloqueou a mensagem. Confira as regras do AutoMod deste servidor.
schedule-stopped-no-games = ⛔ **Parado**, pois não dava para começar partidas no canal. Escolha um canal de jogo.
schedule-stopped-no-bot = ⛔ **Parado**, pois o bot em si não está neste servidor. Adicione-o pelo link de convite.
schedule-turn-on-again = Depois, ligue de novo.
schedule-owed = O de { $time } não foi enviado.
obstacle-no-bot = O bot em si não está neste servidor, então não pode postar. Adicione-o pelo link de convite.
obstacle-gone = Primeiro, escolha um canal que exista.
obstacle-closed = Preciso de Ver canal e Enviar mensagens em { $channel }.
obstacle-no-games = Não dá para começar partidas em { $channel }, então Jogar não funcionaria lá. Escolha um canal de jogo.
role-cannot-be-pinged = Esse cargo não seria notificado. Nas configurações dele, permita que qualquer um o mencione.

## A player's settings for the daily puzzle

daily-settings-title = Ajustes do jogo do dia
zone-own = Seu dia começa à meia-noite em `{ $zone }`.
zone-automatic = Automático: o do servidor onde você joga, ou então UTC. Agora é `{ $zone }`.
zone-server = `{ $zone }`. Vale para membros que não definiram um fuso.
zone-examples = Como São Paulo, Manaus, EST ou UTC-3. Deixe em branco para automático.
zone-ambiguous = “{ $typed }” pode ser mais de um fuso horário. Qual deles?
zone-unknown = Não conheço “{ $typed }”. Escolha um fuso com a hora certa, ou tente um país ou uma cidade maior.
choose-zone = A hora atual e o fuso
zone-chosen = ✅ Hora atual em `{ $zone }`: { $time }.
setting-listed = Listar meus resultados
setting-listed-hint = Nos servidores e chats onde você abriu o jogo do dia.
setting-reminder = Lembrete por DM
setting-reminder-hint = Só se você não jogou. É desligado se eu não puder mandar DM ou se você o ignorar por uma semana.
reminder = Você ainda não terminou o Transwordle de hoje.
reminder-last = Você ainda não terminou o Transwordle de hoje. Depois de uma semana de lembretes, paro por aqui; para religá-los, use `/transwordle settings`.
reminder-stopped = Chega de lembretes. Para religá-los, use `/transwordle settings`.

## A player's games

games-open = Partidas abertas
games-proposals = Desafios e propostas
games-queued = Você está na fila
games-you-challenge = Seu desafio
games-challenges-you = Desafia você
games-you-offer = Você quer revanche
games-offers-you = Quer revanche
games-finished = Partidas encerradas
games-your-turn = Sua vez
games-their-turn = Vez do oponente
games-win = Vitória
games-loss = Derrota
games-draw = Empate
games-void = Não contou
games-rows = { $count ->
        [1] 1 linha
       *[other] { $count } linhas
    }

## Co-op

title-coop = Coop
coop-everyone = Todos
coop-anyone = Todos podem chutar
coop-solved = 🎉 { $name } **acertou em { $guesses } de { $tries }!**
coop-ended = **Acabou sem acerto.**
coop-useful = 💡 Palpite mais útil: **{ $word }**, de { $name }
coop-streak = 🔥 Sequência do canal: { $streak }
coop-twice-running = O último palpite foi seu. Deixe outra pessoa jogar ou espere { $seconds } s. Este não contou.
coop-starter-only = Só quem começou este tabuleiro, ou a moderação, pode encerrá-lo. Ele se encerra sozinho após um dia parado.
coop-unseen = O Discord não mostrou o tabuleiro ao canal. Qualquer pessoa pode trazê-lo de volta com `/transwordle coop`.
coop-other-language = O tabuleiro deste canal está em outro idioma. Ele precisa acabar para outro começar.
overtaken = O palpite de outra pessoa chegou antes, então o seu não contou. O tabuleiro está assim:
leave-coop = Encerrar a partida coop para todos? A sequência do canal não muda.
leave-coop-free = Encerrar a partida coop? Ninguém chutou ainda, então ela não vai contar.
stats-coop = **Coop** · jogou { $games } · resolveu { $won }
together-alone = Ninguém mais vê este chat. Tente em um servidor.
together-forced-private = Este servidor deixa minhas respostas privadas, então ninguém mais veria a partida. Peça a um admin que adicione o Transwordle ou permita apps externos.

## Races and arenas

tournament-joined = **Participantes ({ $count } de { $most }):**
tournament-host = Organização: { $name }
tournament-starts = { $language } · começa { $countdown }
tournament-waits = { $language } · quem organiza aperta Começar · expira { $countdown }
tournament-ended-over = 🏁 **Encerrada.**
tournament-unplayed = Ninguém jogou.
tournament-unfinished = Nenhuma partida terminou a tempo.
tournament-gave-way = O evento semanal do servidor precisou deste canal.
tournament-ended-cancelled = **Cancelada.**
tournament-ended-expired = Ninguém deu a largada, então ela expirou.
tournament-standing = Você está em { $place }º lugar de { $count }, com { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }.
tournament-hidden = A moderação ocultou você neste servidor, então você pode jogar, mas fica fora da classificação.
tournament-cancel-question = Encerrar para todos, sem vencedor?
tournament-over = Esse evento acabou.
tournament-host-only = Só quem organiza, ou a moderação, pode fazer isso.
tournament-hosts-only = Neste servidor, só a moderação e { $role } podem abrir uma corrida ou arena.
tournament-one-at-a-time = Você já está organizando um evento em { $channel }. Termine ou cancele esse primeiro.
tournament-elsewhere = Isso só funciona no servidor do evento.
tournament-in-channel = Este canal já tem uma corrida ou arena em andamento, e só pode haver uma por vez.
tournament-joined-already = Você já entrou.
tournament-not-joined = Você não entrou.
tournament-not-begun = Ainda não começou.
tournament-begun = Já começou. Aperte **Jogar**.
tournament-needs-two = É preciso ter pelo menos duas pessoas. Espere alguém entrar.
tournament-full = Lotou: o limite é de { $most } pessoas.
tournament-played-before = Você jogou neste evento antes de excluir seus dados, então não pode entrar de novo.
tournament-needs-bot = Isso só funciona em um servidor que tenha o bot. Fora disso, o Discord só me deixa editar um placar por 15 minutos. Coop e duelos funcionam aqui.
left-lobby = Você saiu da sala de espera.
stepped-out = Você não recebe outra partida até apertar **Jogar**. Seus pontos ficam.

title-race = Corrida
won-race = 🏆 { $names } **{ $count ->
        [1] vence
       *[other] vencem
    } a corrida!**
title-race-round = Corrida · rodada { $round } de { $rounds }
race-rules = Todos jogam as mesmas palavras, em tabuleiros privados. { $rounds ->
        [1] Uma rodada
       *[other] { $rounds } rodadas
    } de { $minutes } minutos. Quanto menos palpites, mais pontos. O tempo desempata.
race-round = A **rodada { $round } de { $rounds }** acaba { $countdown }.
race-break = Fim da **rodada { $round } de { $rounds }**. A próxima começa { $countdown }.
race-legend = Pontos · palpites na rodada. Acertar vale { $points } menos os palpites.
race-legend-over = Pontos · tempo. Acertar vale { $points } menos os palpites.
race-ends = ⏳ A rodada acaba { $countdown }, às { $clock }
race-time-up = **A rodada acabou.**
race-waiting = As palavras e a Análise saem no fim da rodada, no máximo { $countdown }.
race-next = O próximo tabuleiro vem aqui { $countdown }, ou quando todos apertarem **Jogar**.
race-next-if-asked = A próxima rodada começa { $countdown }. Aperte **Jogar** para entrar.
joined-race = Você entrou. Seu tabuleiro aparece aqui quando a corrida começar.
waiting-race = Se houver outra rodada, seu tabuleiro aparece aqui quando ela começar.
round-not-over = Isso fica oculto até a rodada acabar.
you-are-in-a-race = Você está em uma rodada de corrida. **Jogar**, no placar dela, traz seu tabuleiro de volta.
leave-race = Desistir desta rodada da corrida?
leave-race-cost = Você não ganha pontos por ela.
left-round = Você desistiu desta rodada.
stats-race = **Rodadas de corrida** · jogou { $games } · resolveu { $won }
titles-race-won = 🏆 Venceu { $count ->
        [1] 1 corrida
       *[other] { $count } corridas
    }

title-arena = Arena
won-arena = 🏆 { $names } **{ $count ->
        [1] vence
       *[other] vencem
    } a arena!**
arena-rules = Duelos em tabuleiros privados, um após o outro, por { $minutes } min. Vitória vale 2 e empate 1, em dobro após duas vitórias seguidas.
arena-status = Acaba { $countdown }. Aperte **Jogar** para duelar.
arena-legend = 🔥 pontua em dobro · 💤 em pausa. Partidas inacabadas no fim não pontuam.
arena-legend-over = Desempate: mais vitórias, depois menos derrotas.
arena-points = { $points } { $points ->
        [1] pt
       *[other] pts
    }
arena-next = Durante a arena, seu próximo tabuleiro aparece aqui, se você não estiver em pausa.
arena-watching = Depois vem a próxima partida de quem lidera. Se parar, aperte **Assistir** de novo.
arena-ends = A arena acaba { $countdown }.
arena-outlasted = 🏁 A arena acabou, e esta partida não pontua mais.
arena-place = { $name }: { $place }º de { $count }, { $points } { $points ->
        [1] pt
       *[other] pts
    }
arena-paused = 💤 { $name } está em pausa até apertar **Jogar**.
arena-empty-draw = Empate por acordo só pontua a partir da linha { $rows }, e uma vez por dupla.
arena-thrown = Vitória por abandono só pontua se quem perdeu chutou, e uma vez por dupla.
arena-too-late = A arena já tinha acabado, e esta partida não pontua.
arena-nothing-to-watch = Não há partida para assistir agora.
joined-arena = Você entrou. Quando começar, aperte **Jogar** para duelar.
waiting-arena = Procurando oponente. Se surgir alguém antes do fim da arena, seu tabuleiro aparece aqui.
ping-arena-started = { $players } A arena começou. Aperte **Jogar**: { $link }
ping-arena-paused = { $players } Não consigo mais enviar seu tabuleiro, então você está em pausa. Aperte **Jogar**: { $link }
ping-round-waits = { $players } A corrida está esperando você. Aperte **Jogar**: { $link }
ping-round-started = { $players } A corrida começou enquanto você está em outra partida. Aperte **Jogar** quando puder: { $link }
leave-arena = Sair do duelo da arena contra { $opponent }?
leave-arena-cost = Você vai perder e ficar em pausa.
stats-arena = Arena
titles-arena-won = 🏆 Venceu { $count ->
        [1] 1 arena
       *[other] { $count } arenas
    }
weekly-hint = A sala de espera abre 15 minutos antes do início. O horário é o de `{ $zone }`.
weekly-arena = Uma arena de { $length } minutos
weekly-race = Uma corrida de { $length } rodadas
weekday = { WEEKDAY($day) }

## Check this channel

check-running = Já há um teste em andamento neste servidor. Espere o relatório.
check-under-way = Testando este canal…
check-test-message = Um admin está testando o Transwordle aqui. Esta mensagem pode ser excluída.
check-title = Teste deste canal
check-passed = Tudo o que consigo testar funciona aqui.
check-see-samples = Veja as amostras acima, também no celular. Só você pode vê-las.
check-paste = Para relatar um bug. Não contém token, ID nem nome.
check-failed-bot-in-server = O bot em si não está neste servidor. Adicione-o pelo link de convite.
check-failed-permissions = Preciso de Ver canal e Enviar mensagens aqui (em um tópico, Enviar mensagens em tópicos).
check-failed-games-allowed = Não dá para começar partidas aqui, pois este não é um canal de jogo do servidor.
check-failed-edit-answer = Não consigo editar minhas respostas, então os tabuleiros privados ficarão desatualizados.
check-failed-post-by-token = Não consigo postar após uma resposta, então podem faltar avisos.
check-failed-post-by-channel = Não consigo postar por conta própria: sem post matinal, corrida ou arena aqui.
check-failed-edit-by-token = Não consigo editar o que postei após uma resposta.
check-failed-edit-by-channel = Não consigo editar pelo canal, então tabuleiros parados por 15 minutos ficarão desatualizados.
check-failed-private-follow-up = Uma resposta privada extra falhou, então os tabuleiros de corrida podem não chegar sozinhos.
check-failed-largest-board = O Discord recusou o maior tabuleiro, então duelos longos podem parar de aparecer.
check-failed-gateway = O gateway não respondeu, então cada jogada pode durar mais do que deveria.
check-failed-clean-up = Não consegui excluir uma mensagem de teste. Exclua-a, por favor.
check-sample-name = Nome de exemplo
check-look-title = Amostras para conferir
check-look-boards = O duelo longo acima deve terminar mostrando de quem é a vez e um horário, em cada estilo.
check-look-tiles = Letras e faíscas devem estar legíveis, e a segunda fileira, maior, em uma só linha.
check-look-keyboard = Nenhuma fileira de teclas deve quebrar.
check-look-no-tiles = As imagens das casas ainda não foram enviadas. Teste de novo quando forem.
check-look-text = Cinco quadrados e cinco letras com faíscas, em uma só linha.
check-look-countdown = Deve haver uma contagem regressiva de dois minutos, ou ao menos a hora certa.
check-look-name = Da esquerda para a direita: 1, um nome, 12–3, 1200.
