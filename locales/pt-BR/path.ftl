lesson-path = A trilha
world-coins = O campo das moedas
world-rules = Outras regras
world-mirrors = Espelhos
world-queen = A rainha
world-piles = Muitos montes
path-who-is-playing = Quem vai jogar?
path-star-count =
    { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
path-stars-of = Estrelas: { $earned } de { $most }
path-play = Jogar: { $level }
path-puzzles = Enigmas
path-map-of = Mapa ({ $board })
path-any-game = Escolher um jogo, ou jogar com alguém
path-stays-here = Suas estrelas ficam neste aparelho.
path-back = ← Fases
path-back-to-homework = Voltar ao meu dever

path-star-game = Partida da estrela: { $number } de { $games }
path-puzzle-number = Enigma { $number } de { $puzzles }
path-who-starts = Você escolhe. Joga em primeiro ou em segundo?
path-your-start =
    { $piece ->
        [queen] Você começa. Toque em uma casa.
        [stones] Você começa. Toque nas pedras.
        [sticks] Você começa. Toque nos palitos.
       *[coins] Você começa. Toque nas moedas.
    }
path-my-move =
    { $move-kind ->
        [queen] Eu movi { $move }.
       *[take] Eu tirei { $move }.
    }
path-find-the-move = Ache uma jogada para me vencer.
path-right-answer = Isso! Agora não consigo vencer.
path-wrong-answer = Agora eu consigo vencer.
path-round-won = Essa você venceu!
path-i-won = Desta vez eu venci.
path-offer-hint = Quer uma dica?
path-it-turned-here = Aqui você ainda podia vencer. Tente outra coisa.
path-rewind = Onde o jogo virou?
path-try-again = De novo
path-go-on = Continuar
path-hint = Dica

path-hint-at-once = Você pode vencer com uma jogada só.
path-hint-can-win = Tem um jeito de me vencer sempre.
path-hint-can-win-choosing = Você pode me vencer sempre, se escolher bem quem começa.
path-hint-lost-at = Você perdeu quando ficou com { $place }. Consegue deixar { $place } <b>para mim</b>?
path-hint-leave = Com { $place }, eu não consigo vencer. Pode deixar isso para mim?
path-hint-smaller = Tente antes um jogo menor: <a>{ $level }</a>.
path-hint-gold = Em dourado: { $places }. Quem tem que jogar dali perde.
path-hint-map = Marque mais dourados em um mapa
path-hint-too-late = Daqui eu consigo vencer. Desfaça e procure outro caminho.
path-hint-picture = Meu segredo está no desenho aí embaixo.

path-beat-tortoise = Você venceu a tartaruga!
path-beat-fox = Você venceu a raposa!
path-beat-butterfly = Você venceu a borboleta!
path-beat-dragon = Você venceu o dragão!
path-beat-robot = Você venceu o robô!
path-puzzles-solved = Você resolveu todos!
path-star-won = Três partidas novas, e você venceu todas!
path-picture-opening = Você tirou { $amount }.
path-picture-then-rounds =
    { $times ->
        [one] Depois, minha jogada e a sua <b>somaram { $sum }</b>.
       *[other] Depois, minha jogada e a sua <b>somaram { $sum }</b>, { $times } vezes.
    }
path-picture-rounds =
    { $times ->
        [one] Eu comecei, e minha jogada e a sua <b>somaram { $sum }</b>.
       *[other] Eu comecei, e minha jogada e a sua <b>somaram { $sum }</b>, { $times } vezes.
    }
path-picture-last-coin = Assim, a última sobrou para mim.
path-picture-groups = Você me deixou grupos completos e a última moeda.
path-picture-gold = Você me deixou os números dourados. Não consigo vencer com nenhum deles.
path-picture-squares = Você me deixou em casas douradas. Elas são seguras para você.
path-picture-mirror = Você me deixou fileiras iguais, e assim pôde copiar minhas jogadas.
path-picture-columns = Você me deixou montes em que todos os grupos de 1, 2, 4 e 8 têm par.
path-picture-other-way = Você me deixou isto. Consegue vencer também igualando as fileiras?
path-for-grown-up = Para uma pessoa adulta
path-ask-size = Pergunte: “Com { $size }, você jogaria em primeiro? Por quê?”
path-ask-mirror = Pergunte: “Com duas fileiras de 20, você jogaria em primeiro? Por quê?”
path-ask-queen = Pergunte: “Qual é a próxima casa segura? Como você sabe?”
path-ask-piles = Pergunte: “Com montes de 1, 4 e 5, você jogaria em primeiro? Por quê?”
path-next = Próxima: { $level }
path-play-again = Jogar de novo
path-again-unhelped = De novo, sem ajuda
path-try-for-star = Tentar a última estrela

path-all-passed = Você passou de todas as fases. Consegue ganhar todas as estrelas?
path-check-is-next = Você passou de todas as fases. Agora mostre o que sabe, sem dicas.
path-check-not-yet = Ainda não. Jogue algumas fases de novo, ou pergunte a quem dá a aula.
cap-path-acts = Você já fez { $most } jogadas na trilha, que é o máximo que uma atividade guarda.

about-path =
    Cada estudante avança no seu ritmo por jogos pequenos, com dicas e desenhos. A trilha ensina a estratégia, então
    use-a depois de uma competição, e não antes.
set-up-world = Mundo
set-up-world-levels =
    { $levels ->
        [one] { $world } ({ $levels } fase)
       *[other] { $world } ({ $levels } fases)
    }
set-up-try-path = Experimentar as fases
homework-set-path = Passar das fases da trilha, que tem dicas
homework-no-path = Nenhuma fase
homework-goal-path = Passe das fases: { $world }
homework-open-path = Abrir
room-path-finished = Terminaram a trilha: { $finished } de { $students }.
room-path-stuck-count = Travaram: { $students }.
room-path-help = A fase em que cada estudante está. “Travou” indica três derrotas nela, ou dois minutos sem jogar.
room-path-stuck-on = Travou em { $level }
room-path-starts-at = Começa em { $level }
room-path-detail = Concluídas: { $passed } de { $levels } · Derrotas: { $losses } · Dicas: { $hints }
room-path-all-passed = Passou de todas as fases
room-path-passed-check = Passou no quiz
room-path-failed-check = Não passou no quiz
projector-path-instructions =
    Entrem pelo celular. Vocês vão jogar jogos pequenos, um depois do outro, e juntar estrelas.
projector-path-stars =
    { $stars ->
        [0] Temos { $stars } estrelas
        [one] Temos { $stars } estrela
       *[other] Temos { $stars } estrelas
    }
projector-path-key = Embaixo de cada fase: quantas pessoas já passaram dela.
