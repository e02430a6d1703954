### Players, rounds, results and the teacher's steps, which several pages share.

product-name = Last Coin
untitled-room = Sala { $code }

player-computer = O computador
player-teacher = Prof
player-class = A turma
player-lettered = Lado { $letter }
player-clock = O relógio

lesson-tournament = Torneio
lesson-practice = Treino
lesson-pairs = Duplas
lesson-experiment = Experimento da dica
about-tournament = As equipes disputam um torneio, e a campeã enfrenta um computador que nunca erra.
about-practice =
    Cada estudante joga contra o computador no próprio ritmo e pode inventar jogos. Pode ficar aberto como dever de
    casa.
about-pairs =
    As duplas jogam com um monte e depois com três, registram as partidas e escrevem sua regra. Cerca de 30 minutos.
about-experiment =
    A turma é dividida em dois grupos por sorteio, e um deles lê uma frase a mais. Isso muda o jeito de jogar? Cerca
    de 20 minutos.
default-hint =
    Existe uma estratégia que vence este jogo sempre, se você escolher bem entre jogar em primeiro ou em segundo.

round-numbered = Rodada { $number }
round-quarter-final = Quartas de final
round-semi-final = Semifinal
round-team-final = Final das equipes
round-friendly = Amistoso
round-final = Vença o computador
round-final-against-teacher = Vença quem dá a aula
round-challenge = Desafio aberto
round-practice = Treino
round-invention = Jogo inventado
round-part = Parte { $number }
round-experiment = Partida

round-quarter-finals = Quartas de final
round-semi-finals = Semifinais

champion-last-standing = Foi a única equipe que sobrou.
champion-went-furthest = Das equipes que ainda estão aqui, foi a que chegou mais longe.
champion-most-wins = Foi a que venceu mais partidas.
champion-head-to-head = Empatou em vitórias com { $teams } e foi melhor no confronto direto.
champion-lots = Empatou em tudo com { $teams } e ficou na frente no sorteio feito no início.

final-won =
    { $opponent-kind ->
        [teacher] { $champion } venceu quem dá a aula!
       *[computer] { $champion } venceu o computador!
    }
final-awarded-to-champion = { $champion } venceu a última partida, por decisão de quem dá a aula.
final-awarded-to-opponent = A vitória na última partida foi dada para { opponent-within.object }.
final-lost = { $opponent } venceu desta vez.
final-lost-with-prize = { $opponent } fica com o prêmio: { $prize }
challenge-stopped = O desafio aberto foi interrompido antes de todas as equipes terminarem.
upset = Quem dá a aula corrigiu um resultado: a equipe { $winner } avança, e a equipe { $loser } está fora.
order-by-clock = O tempo acabou, então o relógio escolheu. Quem começa: { player-within }.

step-show-rules = Mostrar as regras
step-start-huddle = Iniciar a conversa
step-draw = Sortear os confrontos
step-start-round = Iniciar a rodada { $number }
step-start-quarter-finals = Iniciar as quartas de final
step-start-semi-finals = Iniciar as semifinais
step-start-team-final = Iniciar a final das equipes
step-start-next-round = Iniciar a rodada
step-start-final =
    { $teacher ->
        [yes] Que venha quem dá a aula
       *[no] Que venha o computador
    }
step-open-challenge = Deixar todo mundo tentar
step-close-vote = Encerrar a votação
step-rematch = Revanche
step-begin = Iniciar a aula
step-end-thinking = Iniciar as partidas agora
step-open-next-part = Liberar a parte 2
step-reveal-hint-and-results = Revelar a dica e os resultados
step-show-results = Mostrar os resultados à turma
step-close-results = Tirar os resultados da tela
step-name-method = Dar nome à ideia
step-more-pictures = Mais figuras
step-next-move = Próxima jogada
step-close-screening = Fechar o replay
step-back-to-game = Voltar à partida
step-next-question = Próxima pergunta
step-show-votes = Mostrar o que disseram
step-reveal-answer = Revelar a resposta
step-start-explanation = Iniciar a explicação
step-reveal-strategy = Revelar como vencer
step-next-slide = Próximo passo
step-close-debrief = Encerrar a discussão
step-start-check = Iniciar o quiz
step-show-check-results = Parar e mostrar antes e depois
step-close-check = Encerrar o quiz
step-open-podium = Encerrar e abrir o pódio

strategy-exists-heading = Existe uma estratégia vencedora
strategy-exists = O lado que escolhe quem começa pode vencer sempre, não importa o que o outro faça. Como?
best-way-exists-heading = Existe um melhor jeito de jogar
best-way-exists = A sorte conta, mas a cada vez há uma jogada que dá a maior chance. Como descobrir qual é?

waiting-for-suggestions =
    { $students ->
        [one] esperando { $students } ideia
       *[other] esperando { $students } ideias
    }
waiting-for-captain = quem está no comando decide
waiting-for-anyone = qualquer pessoa pode jogar
waiting-for-votes = Votos: { $voted } de { $students }

vote-first-or-second = Votação: primeiro ou segundo?
vote-heading = A votação em { $position }
vote-tied-heading = Empate em { $position }, decidido por sorteio
vote-order-heading = A votação sobre quem começa
vote-order-tied-heading = Empate sobre quem começa, decidido por sorteio
vote-count =
    { $count ->
        [0] { $count } votos
        [one] { $count } voto
       *[other] { $count } votos
    }
rematch-demand = Quero revanche!
rematch-demanded = Você pediu revanche. Quem dá a aula decide.
rematch-demands =
    { $students ->
        [one] { $students } estudante quer revanche!
       *[other] { $students } estudantes querem revanche!
    }
