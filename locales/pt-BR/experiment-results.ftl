### The results of an experiment, for the teacher.

results-title = Resultados
results-runs-pooled =
    { $runs ->
        [one] { $runs } aplicação reunida
       *[other] { $runs } aplicações reunidas
    }
results-group-sizes =
    { $second ->
        [0] { $first } contra { $second } estudantes
        [one] { $first } contra { $second } estudante
       *[other] { $first } contra { $second } estudantes
    }
results-games-each =
    { $games ->
        [one] { $games } partida por pessoa
       *[other] { $games } partidas por pessoa
    }
results-hint-question = A dica mudou o jeito de jogar?
results-order-question = O jogo menor ajudou no maior?
results-other-activity = Atividade { $number }
results-this-room = Só esta sala
results-pool = Reunir as { $runs } aplicações deste experimento
results-show-hint = Mostrar o que a dica dizia
results-slide-shows-wins = O projetor vai mostrar quantas pessoas de cada grupo venceram nesta sala.
results-slide-reveals-hint =
    O projetor vai mostrar a dica e quantas pessoas de cada grupo venceram nesta sala. Mostrada a dica, não dá para
    voltar atrás.
results-slide-is-up = Os resultados estão no projetor.

results-small-sample = Com { $first } contra { $second }, dá para concluir pouco.
results-significant-gap =
    Se o total do segundo grupo em uma medida fosse { $second }, o do primeiro precisaria chegar a pelo menos
    { $first } para que o acaso fosse uma explicação improvável (p abaixo de 0,05).
results-no-significant-gap =
    Se metade do segundo grupo fizesse algo, nem o primeiro grupo inteiro fazendo o mesmo descartaria o acaso.
results-reading-p =
    Um p alto não prova que não há efeito e, entre várias medidas, um p baixo pode surgir por acaso. As linhas finas
    são intervalos de 95%.
results-pooling-note =
    Reunidas, as aplicações contam como uma só turma, seja qual for o texto das dicas. Só com uma lista de turma dá
    para reconhecer a mesma pessoa em outra sala.
results-repeaters =
    { $students ->
        [one] { $students } estudante participou mais de uma vez. Só a primeira conta.
       *[other] { $students } estudantes participaram mais de uma vez. Só a primeira conta.
    } As partidas seguintes ficam de fora, pois vieram depois de já ter jogado ou lido a dica.
results-experienced =
    Parte da turma ({ $students }) já tinha participado de um experimento na mesma sala, o que confunde a diferença
    entre os grupos.
results-without-games =
    { $students ->
        [one] { $students } estudante não terminou nenhuma partida e ficou de fora.
       *[other] { $students } estudantes não terminaram nenhuma partida e ficaram de fora.
    }
results-unreadable-rooms =
    { $rooms ->
        [one] { $rooms } sala não pôde ser lida e ficou de fora.
       *[other] { $rooms } salas não puderam ser lidas e ficaram de fora.
    }
results-told-beforehand =
    Parte da turma já tinha ouvido falar de uma estratégia nesta sala, o que confunde a diferença entre os grupos.

results-with-hint = Com a dica
results-without-hint = Sem a dica
results-six-first = Seis antes
results-six-after = Seis depois

results-right-order = Escolheram a ordem certa, na primeira partida
results-right-opening = Abriram com uma jogada vencedora, na primeira partida
results-perfect-game = Fizeram uma partida perfeita
results-won = Venceram uma partida
results-sound-explanation = Deram uma explicação válida, entre as avaliadas

results-interval = { $low } a { $high }
results-p-value = Teste exato de Fisher: p = { $p }
results-p-value-below = Teste exato de Fisher: p &lt; { $p }
results-no-games = Ninguém terminou uma partida ainda.
results-published =
    Dufwenberg, Sundaram e Butler (2010) observaram jogo perfeito em <b>{ $percentage }</b> das partidas de quem
    estava do lado que pode garantir a vitória.
results-here = Aqui, o resultado foi <b>{ $percentage }</b> ({ $perfect } de { $games }).
results-own-words = Nas palavras da turma
results-unmarked-in-pool =
    { $count ->
        [one] Falta avaliar { $count } explicação, na sala dela.
       *[other] Falta avaliar { $count } explicações, cada uma na sua sala.
    }
results-mark =
    { $count ->
        [one] Avaliar { $count } explicação
       *[other] Avaliar { $count } explicações
    }
