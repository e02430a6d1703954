### The first screen of the teacher's review.

summary-nothing-yet = Ninguém jogou ainda.
summary-only-practice = Fases e robôs são treino, então não mostram quem entendeu. Um quiz mostra.
summary-no-answers = As partidas foram jogadas sem celulares, então não há dados de cada estudante.
summary-too-few-answers = Há poucas respostas para dizer quem domina a estratégia.
summary-nobody-found = Ninguém descobriu a estratégia ainda.
summary-nobody-did-find = Ninguém descobriu a estratégia por conta própria.
summary-have-found =
    { $count ->
        [one] { $count } descobriu a estratégia até agora.
       *[other] { $count } descobriram a estratégia até agora.
    }
summary-found =
    { $count ->
        [one] { $count } descobriu a estratégia por conta própria.
       *[other] { $count } descobriram a estratégia por conta própria.
    }
summary-have-it =
    { $count ->
        [0] Ninguém a domina agora.
        [one] { $count } a domina agora.
       *[other] { $count } a dominam agora.
    }

summary-tabs = Partes da análise
summary-tab-summary = Resumo
summary-tab-games = Partidas
summary-tab-students = Estudantes
summary-tab-details = Estatísticas
summary-go-to-room = Ir para a sala
summary-practice =
    { $count ->
        [one] Treino para { $count } estudante que precisa
       *[other] Treino para { $count } estudantes que precisam
    }
summary-more-boards = { $boards } e mais { $count }

summary-found-heading = Descobriram por conta própria · { $count }
summary-found-nobody = Pelas respostas individuais, ninguém descobriu.
summary-found-since = Desde “{ $period }”.
summary-probably = { $name } (provavelmente)
summary-got-heading = Entenderam com a explicação · { $count }
summary-got-heading-waiting = Entenderam com a explicação
summary-got-note = Acertaram em posições que não tinham visto, ou nas partidas seguintes.
summary-got-secret = Você ainda não explicou. A discussão faz isso, e depois o quiz mostra quem domina.
summary-got-unchecked = O quiz mostra quem domina agora. Leva uns dois minutos.
summary-got-cannot-check = Este jogo não rende perguntas para um quiz. As próximas partidas vão mostrar quem domina.
summary-not-yet-heading = Ainda não · { $count }
summary-not-yet-before = Antes da revelação.
summary-not-yet-nobody = Ninguém.
summary-no-habit = Sem padrão claro.
summary-not-confirmed = Pareciam ter descoberto nas partidas, mas não mostraram isso desde então.
summary-unknown = Poucas respostas para dizer · { $count }
summary-absent = Faltas: { $names }.
summary-not-started = Ainda sem começar: { $names }.
summary-more-students = e mais { $count }

habit-completes = Fazer as duas jogadas somarem { $sum }, mesmo quando isso é um erro.
habit-copies = Copiar a jogada do outro lado.
habit-same-amount = Tirar sempre { $amount }.
habit-avoids-last = Jogar como se a última perdesse.
habit-chases-last = Jogar como se a última vencesse.
habit-near-end-only = Acertar só perto do fim.

summary-saw-from = A turma enxergou a vitória com até { $count } { pieces } em jogo
summary-saw-nothing = A turma muitas vezes não viu a vitória, mesmo perto do fim
summary-chart-note = Acertos antes da revelação, pela quantidade que restava. No chute, acerta-se { $percentage }.
summary-game-heading = A partida para comentar: { $one } contra { opponent-within }
summary-game-move = { $standing }. { $sentence }.
summary-game-choice = { $sentence }.
summary-game-seen = Perceberam: { $right } de { $students }.
summary-replay-here = Ver o replay aqui
summary-older-games = As partidas mais antigas estão na página da sala.

summary-has-it-now = Agora domina.
summary-not-yet-now = Ainda não domina.
summary-unknown-now = Poucas respostas desde a revelação para dizer.
summary-check-score = Quiz: { $right } de { $answered }.
summary-later-play = Partidas desde a revelação: { $right } de { $answered }.
summary-before-reveal = Antes da revelação: { $findings }
