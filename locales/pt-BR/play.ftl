### Games that no room records.

play-title = Jogar
play-choose-heading = Jogue uma partida
play-against = Contra quem?
play-against-beginner = Computador: iniciante
play-against-learner = Computador: pensa um pouco à frente
play-against-perfect = Computador: perfeito
play-against-friend = Outra pessoa, neste aparelho
play-warm-up = Aquecimento: quantas pedras?
play-join-class = Ir à aula

play-your-turn = Sua vez.
play-you-win = Você venceu!
play-computer-wins = O computador venceu.
play-choose-another = Escolher outro jogo
table-title = Mesa
table-turn = { $player }: sua vez
table-undo = Desfazer
table-start-again = Recomeçar
table-computer-takes-over = Passar este lado ao computador
table-go-second = Jogar em segundo
table-swap-sides = Trocar de lado
table-play-both = Jogar pelos dois lados
table-start-from = Começar com…
table-rows-label = Qual quantidade? Para várias fileiras, digite 3, 5, 7
table-takes-label = O que pode tirar: 1-3, ou 1,3,4, ou { $any }
table-lay-out = Pôr na mesa

table-back-to-replay = ← Voltar ao replay
table-from-move = A partir da jogada { $number } · nada aqui fica registrado
table-who-wins = Quem vence a partir daqui?
