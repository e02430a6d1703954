### The page that asks the teacher before something that cannot be undone.

confirm-title = Tem certeza?
confirm-go-on = Continuar
confirm-cancel = Deixar como está

confirm-others-heading =
    { $games ->
        [one] Isso afeta outra partida
       *[other] Isso afeta outras { $games } partidas
    }
confirm-others =
    { $games ->
        [one] Se você continuar, esta partida será anulada.
       *[other] Se você continuar, estas partidas serão anuladas.
    }
confirm-others-comfort = As jogadas ficam no registro, e o que ainda precisa ser jogado recomeça.
confirm-replay-heading = Refazer esta partida?
confirm-replay = Ela será anulada e não poderá ser recuperada. As jogadas ficam no registro.
confirm-end-heading = Encerrar esta atividade?
confirm-end = Não será possível retomá-la. Tudo o que já foi jogado fica no registro.
confirm-end-games =
    { $games ->
        [one] Uma partida ainda está em andamento e será interrompida.
       *[other] { $games } partidas ainda estão em andamento e serão interrompidas.
    }
confirm-end-button = Encerrar agora

confirm-shuffle-heading = Misturar as equipes?
confirm-shuffle =
    Todo mundo entra em um novo sorteio de equipes, e não dá para recuperar as antigas. As partidas terminadas ficam
    com quem as jogou. Cada equipe mantém sua posição no torneio.
confirm-remove-heading = Remover { $name } da sala?
confirm-remove = A pessoa perde o lugar, e qualquer partida só dela é interrompida. As jogadas ficam no registro.
confirm-remove-listed =
    A pessoa perde o lugar, e qualquer partida só dela é interrompida. As jogadas ficam no registro, e outra pessoa
    pode usar este nome. Se ela só tocou no nome errado, use “Na verdade, é…”, para que o trabalho vá junto com ela.
confirm-remove-button = Remover
confirm-merge-heading = { $name } é, na verdade, { $into }?
confirm-merge =
    O lugar de { $name } é fechado, e todas as respostas e partidas dele passam para { $into }. Isso não pode ser
    desfeito.
confirm-merge-button = Sim, é a mesma pessoa
confirm-erase-heading = Apagar o nome e os textos de { $name }?
confirm-erase =
    As jogadas ficam, identificadas por um número, e o celular da pessoa é desconectado. Isso não pode ser desfeito.
confirm-erase-backups =
    Os backups que o Last Coin fez sozinho são substituídos em até 14 dias. As exportações e os backups que alguém
    pediu ficam como estão.
confirm-erase-namesake = Outra pessoa tem o mesmo nome e continua na lista. Esta aparece como <b>{ $name }</b>.
confirm-erase-team = A pessoa está na equipe { $team }.
confirm-erase-here = A pessoa é apagada só desta sala.
confirm-erase-tapped = <b>{ $name }</b>, cujo nome foi escolhido neste lugar, continua na turma.
confirm-erase-listed =
    { $rooms ->
        [0] A pessoa é apagada da turma { $class }. Ela não esteve em nenhuma sala.
        [one] A pessoa é apagada da turma { $class } e da sala abaixo.
       *[other] A pessoa é apagada da turma { $class } e das { $rooms } salas abaixo.
    }
confirm-erase-button = Apagar
confirm-anonymise-heading = Anonimizar esta sala?
confirm-anonymise =
    { $students ->
        [0] Isso apaga o título.
        [one] Isso apaga o título, e também o nome e as respostas escritas de { $students } estudante.
       *[other] Isso apaga o título, e também os nomes e as respostas escritas de { $students } estudantes.
    } Os celulares são desconectados, e as partidas ficam. Não dá para desfazer.
confirm-anonymise-class =
    <b>A sala sai da página da turma e deixa de contar para as notas.</b> A turma mantém sua lista de estudantes.

confirm-announce-heading = Contar à turma que existe uma estratégia vencedora?
confirm-announce = A turma não fica sabendo qual é. Não dá para voltar atrás.
confirm-announce-button = Contar
confirm-reveal-heading = Revelar o segredo?
confirm-reveal = Cada estudante vai poder ver quais jogadas acertou em: { $boards }. Não dá para voltar atrás.
confirm-reveal-button = Revelar
confirm-key-heading = Liberar o gabarito da parte { $part }?
confirm-key =
    Cada ficha vai dizer quem deveria ter vencido cada partida da parte { $part } e qual foi o primeiro erro. Não dá
    para voltar atrás.
confirm-key-button = Liberar agora
confirm-check-heading = Parar o quiz?
confirm-check =
    { $students ->
        [one] { $students } estudante não terminou e não vai receber mais perguntas.
       *[other] { $students } estudantes não terminaram e não vão receber mais perguntas.
    } Você pode repeti-lo pela página de análise.
confirm-check-button = Parar agora
confirm-debrief-heading = Substituir a discussão em andamento?
confirm-debrief =
    { $answers ->
        [0] A discussão é encerrada e teria de começar de novo.
        [one] A turma deu { $answers } resposta nela, que o projetor não vai mais mostrar.
       *[other] A turma deu { $answers } respostas nela, que o projetor não vai mais mostrar.
    }
confirm-debrief-button = Substituir

confirm-delete-button = Excluir de vez
confirm-list-heading = Excluir a turma { $list }?
confirm-list =
    { $students ->
        [0] Ela não tem estudantes.
        [one] Não será mais possível acompanhar { $students } estudante de sala em sala.
       *[other] Não será mais possível acompanhar { $students } estudantes de sala em sala.
    } As salas que a usaram mantêm os nomes até você anonimizá-las.
confirm-board-heading = Excluir o jogo { $board }?
confirm-board = Ele sai dos seus jogos salvos. As partidas já jogadas ficam.
confirm-backup-heading = Excluir este backup?
confirm-backup = O arquivo <code translate="no">{ $file }</code> não poderá ser recuperado.
confirm-replace-backups-heading = Substituir os backups que contêm texto apagado?
confirm-replace-backups =
    Um novo backup é feito e verificado. Depois, estes são excluídos, e você não poderá mais voltar a eles:
    <code translate="no">{ $files }</code>

confirm-reset-heading = Redefinir a senha de { $name }?
confirm-reset =
    A pessoa é desconectada de todos os aparelhos, e a senha e os links anteriores param de funcionar. Você recebe um
    novo link para enviar a ela.
confirm-colleague-heading = Remover { $name }?
confirm-colleague =
    A pessoa é desconectada de todos os aparelhos, e as salas, turmas e jogos dela passam para você. Isso não pode
    ser desfeito.
