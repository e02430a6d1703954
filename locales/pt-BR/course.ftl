### The course of six lessons: its pages, its worksheets, and the recorded games that lead from one lesson to the next.

course-title = Aulas
course-heading = Seis aulas de 45 minutos
course-heading-for = Seis aulas para { $class }
course-numbered = { $number }. { $name }
course-open = Abrir esta aula
course-carry-on = Continuar esta aula
course-notes = Roteiro e folha de exercícios
course-all-lessons = Todas as aulas
course-all-taught = Você já deu a última aula
course-done = Dada: { $day }
course-next-time = Na próxima aula: { $lesson }
course-own-heading = Outra coisa
course-own-about =
    Faça uma atividade com qualquer jogo: torneio, mapas, robôs, a trilha, treino, a ficha em duplas ou o experimento da
    dica.
course-build-own = Montar sua própria aula
room-of-class = { $class } · { $subject }

course-the-game = O jogo
course-how-to-play =
    Dois lados se revezam, e nada fica escondido. Uma posição é chamada de dourada se quem tem de jogar nela perde
    contra um jogo perfeito. Então, para vencer, é preciso deixar uma posição dourada.
course-timings = Minutos
course-how-to-run =
    Abra a aula e o projetor, e deixe a turma entrar. Depois, aperte sempre o maior botão, ou use um passador de slides.
    Ela não depende de nenhuma aula anterior.
course-debrief = Discussão
course-debrief-about = Os slides constroem a resposta com a turma e a revelam.
course-check = Quiz
course-check-about = Cada estudante responde a algumas perguntas sem ajuda, o que mostra quem já domina.
course-ask = O que perguntar
course-mistakes = Erros comuns
course-easier = Mais fácil
course-harder = Mais difícil
course-answer = Mostrar a resposta
course-on-paper = No papel
course-on-paper-about = A folha de exercícios dispensa celulares e também serve como dever de casa.
course-worksheet = Folha de exercícios e gabarito
course-back-to-notes = ← Voltar ao roteiro
course-set-homework = Passar este dever
course-homework-needs-class = Para passar como dever, escolha uma turma em “Aulas”.
course-homework-prove = Inventar um jogo, mapeá-lo e demonstrar quem vence

worksheet-about = Uma página para a turma e, em outra, o gabarito. O gabarito é impresso, mas não aparece aqui.
worksheet-play-heading = Jogue
worksheet-play = Jogue cada jogo com sua dupla, riscando a lápis.
worksheet-first-or-second = Primeiro ou segundo?
worksheet-map-heading = Mapeie
worksheet-map =
    Uma posição é dourada se quem tem de jogar nela perde. Comece por onde o jogo termina e circule as douradas. Uma
    posição não é dourada se uma jogada pode deixar uma dourada.
worksheet-explain-heading = Explique

course-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
course-behind =
    { $minutes ->
        [one] A aula está { $minutes } minuto atrasada. Você pode avançar agora ou continuar outro dia.
       *[other] A aula está { $minutes } minutos atrasada. Você pode avançar agora ou continuar outro dia.
    }
course-skip = Pular para o próximo passo
step-open-lesson-step = Ir para o passo { $number }
room-recap = Os momentos que você destacou da última vez estão no projetor.
step-begin-step = Iniciar este passo
interval-heading = Hora de conversar sobre isso
recap-heading = Na última aula
closing-heading = O que descobrimos

games-start-with = Comece por <a>{ $game }</a>.
lead-key = Cada barra é uma jogada. Ela fica do lado de quem podia forçar a vitória depois dela.
lead-spoken = { $player }: podia forçar a vitória depois de { $moves } de { $all } jogadas.
story-no-slip = { $player } podia vencer desde o início e nunca perdeu a vantagem.
story-lost-by-order = { $player } perdeu na escolha de quem começa.
story-one-slip = Um só erro decidiu a partida, em { $place }.
story-changed-hands =
    { $times ->
        [one] A vantagem mudou de lado { $times } vez, em { $place }.
       *[other] A vantagem mudou de lado { $times } vezes, a última em { $place }.
    }
story-missed = Passou despercebido para { $missed } de { $answered }.
replay-next-game = Próxima partida
replay-plans = Os planos naquele momento

star-this = ☆ Destacar este momento
star-deciding = Destacar a jogada decisiva
star-is-set = Tem um momento em destaque
star-note = Um comentário para a turma, se quiser
star-save = ★ Salvar o comentário
star-remove = Remover a estrela
star-heading = Momentos em destaque
star-opens-next-lesson = Eles vão abrir a próxima aula desta turma, no projetor.
star-open-next-lesson = Abrir a próxima aula com estes momentos
moment-played = Em { $place }, a escolha foi: { $move }.
cap-stars = Uma sala pode ter até { $most } momentos em destaque.
