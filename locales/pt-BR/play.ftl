### Games that no room records.

play-title = Jogar
play-choose-heading = Jogue uma partida
play-against = Contra quem?
play-against-beginner = Computador: iniciante
play-against-learner = Computador: pensa um pouco à frente
play-against-perfect = Computador: perfeito
play-against-friend = Outra pessoa, neste aparelho
play-join-class = Prefiro entrar em uma sala

play-first-or-second = Primeiro ou segundo?
play-your-turn = Sua vez.
play-you-win = Você venceu!
play-computer-wins = O computador venceu.
play-friend-turn = Vez do lado { $number }.
play-friend-wins = O lado { $number } venceu!
play-again = Jogar de novo
play-choose-another = Escolher outro jogo

try-title = Testar outras jogadas
try-back = ← Voltar ao replay
try-from = A partir da jogada { $number } · nada aqui fica registrado
try-your-move = Você joga como { player-within }. Sua vez.
try-you-win = Você venceu.
try-computer-wins = O computador venceu.
try-who-wins = Quem vence a partir daqui?
try-start-again = Recomeçar da jogada { $number }
