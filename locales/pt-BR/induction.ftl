debrief-university-wording = Linguagem universitária
debrief-plain-wording = Linguagem simples
step-show-whole-map = Mostrar o mapa inteiro
seat-question-from-games = Das partidas de vocês
gold-next-number = Qual é o próximo número dourado?
gold-next-place = Qual é a próxima posição dourada?
gold-start = Comece pelo fim. Se é sua vez e não há mais jogadas, você perdeu. Pintamos isso de dourado.
gold-start-last-loses =
    Comece pelo fim. Se é sua vez e não há mais jogadas, você venceu. Dourado é onde você perde de qualquer jeito.
gold-guess-tap = Toque na primeira casa em que todas as jogadas perdem.
gold-guess-sent = Você disse { $place }. Olhe para o telão.
gold-votes-key = Os números pequenos são os votos de vocês.
formal-next = Qual é a próxima P-posição?
formal-start =
    Em uma P-posição (dourada) vence o jogador anterior, e em uma N-posição, o próximo. Na convenção normal, toda
    posição terminal é P.
formal-start-last-loses =
    Em uma P-posição (dourada) vence o jogador anterior, e em uma N-posição, o próximo. Na convenção misère, toda
    posição terminal é N.
formal-congruence = n ≡ { $residues } (mod { $divisor })
formal-lower-bound = n ≥ { $least }
formal-letter-lost = P
formal-letter-won = N

gold-guess-right = Isso! { $place } é dourado.
gold-so-far = Em dourado: { $places }. Quem tem que jogar dali perde. Se você consegue chegar ao dourado, vence.
gold-answer = Em dourado: { $places }
gold-why =
    Por quê? Estas são todas as jogadas a partir de { $place }. Embaixo de cada uma há uma resposta que devolve o
    outro lado ao dourado.
gold-why-last-move = Por quê? Qualquer jogada a partir de { $place } é a última, e a última jogada perde.
gold-why-some-last-moves = Uma jogada sem resposta é a última, e ela perde.
gold-why-more-moves = As jogadas que não cabem aqui também têm resposta.
gold-whole-heading = O mapa inteiro
gold-whole =
    Nenhuma jogada vai de dourado para dourado. De qualquer outro lugar, alguma jogada chega ao dourado. Então vá
    sempre para o dourado.
gold-repeats = O padrão se repete a cada { $period }.
reason-every-move-has-a-reply = Faça o que fizer aqui, o outro lado tem uma resposta que vence.
projector-right-moves =
    { $moves ->
        [one] Há { $moves } jogada certa.
       *[other] Há { $moves } jogadas certas.
    }
formal-so-far = Últimas que sabemos ser P: { $places }. Uma posição com uma jogada para uma P-posição é N.
formal-answer = Do tipo P: { $places }
formal-why = Todo sucessor de { $place } é uma N-posição, como mostra a jogada desenhada abaixo dele.
formal-whole-heading = As P-posições
formal-rule = Restando n, as P-posições são { $formula }.
formal-whole =
    Nenhuma jogada liga duas delas, e toda outra posição não terminal alcança alguma. Por indução no tamanho, jogar
    para uma P-posição vence.
formal-reason = Isso deixa uma P-posição, logo toda resposta pode ser rebatida.
formal-tree-heading = Indução retroativa na árvore do jogo
formal-tree =
    Rotule as folhas pelas regras. Qualquer outro nó é N se tem um filho P, e P se não tem nenhum. Assim, em um jogo
    finito de informação perfeita, sem acaso nem empates, sempre há um jogador com estratégia vencedora (Zermelo).
