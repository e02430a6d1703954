### The check: a few private questions after the reveal.

check-question-number = Sem ajuda · pergunta { $number } de até { $total }
check-their-move =
    { $move-kind ->
        [count] O outro lado avançou { $move }, até { $count }.
        [queen] O outro lado moveu { $move }.
       *[take] O outro lado tirou { $move }.
    }
check-has-it = Agora você domina o jogo!
check-not-yet = Não foi desta vez. Sua página mostra como vencer.
check-stopped = O quiz terminou.
check-in-private = Você divide este aparelho, então só quem dá a aula vê seu resultado.
check-score = Você acertou { $right } de { $answers }, em posições que ainda não tinha visto.

check-heading = E agora, quem domina o jogo?
check-instructions = Algumas posições novas, no seu celular. Responda sem ajuda.
check-about = Só você e quem dá a aula veem suas respostas.
check-progress =
    { $finished ->
        [0] { $finished } de { $students } terminaram
        [one] { $finished } de { $students } terminou
       *[other] { $finished } de { $students } terminaram
    }
check-results-heading = Antes e depois
check-before = Antes da revelação
check-after = Agora
check-so-far = Até agora, o projetor mostraria isto.
check-found-it = por conta própria
check-have-it =
    { $students ->
        [0] dominam a estratégia
        [one] domina a estratégia
       *[other] dominam a estratégia
    }
check-unfinished =
    { $students ->
        [one] { $students } estudante não terminou.
       *[other] { $students } estudantes não terminaram.
    }

next-heading = E agora?
next-question = Conseguem resolver este de trás para a frente?
next-play = Jogar agora: { $board }

check-running = O quiz está nos celulares. Terminaram: { $finished } de { $students }.
check-showing = O projetor mostra o antes e o depois da turma, sem nomes.
check-again = Repetir o quiz
