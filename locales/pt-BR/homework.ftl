### Homework, sign-in cards and marks.

homework-label = Dever de casa
homework-due = Prazo: { $day }
homework-left-to-do =
    { $goals ->
        [one] Falta fazer { $goals } coisa
       *[other] Falta fazer { $goals } coisas
    }
homework-all-done = Tudo feito. Mandou bem!
homework-done-late = Tudo feito, com um pouco de atraso.
homework-closed = Este dever já foi encerrado.
homework-goal-beat = Vença o computador em “{ $board }”
homework-goal-check = Passe no quiz de “{ $board }”
homework-goal-invent = Invente um jogo e jogue até o fim
homework-goal-met = ✓ Feito
homework-spare-board = Treine “{ $board }”
homework-begin-check = Começar<span class="unseen"> o quiz</span>
homework-invent = Inventar
homework-tries-left =
    { $tries ->
        [0] As tentativas acabaram. Avise quem dá a aula.
        [one] Resta { $tries } tentativa
       *[other] Restam { $tries } tentativas
    }
homework-check-not-yet = Ainda não. Jogue contra o computador, veja como ele vence e tente de novo.
homework-stop-game = Parar esta partida
homework-to-card = Meu cartão e meus deveres
seat-fresh-start = Quem dá a aula deixou você recomeçar do zero.
feedback-heading = De quem dá a aula · { $board }
feedback-sound = Seu raciocínio explica o resultado.
feedback-not-sound = Seu raciocínio ainda não explica o resultado.

card-heading = Acesse com seu cartão
card-code-label = Digite as dez letras do seu cartão
card-sign-in = Acessar
card-none = Não tenho cartão
card-ask-teacher = Sem cartão? Peça o seu a quem dá a aula.
homework-not-you = Não é você?
join-use-card = Tenho um cartão
join-with-card = Entrar
join-not-card-holder = Não sou eu
own-rooms-title = Meus deveres
own-rooms-hello = Olá, { $name }
own-rooms-no-homework = Nenhum dever por enquanto.
own-rooms-join = Entrar em uma aula
own-rooms-earlier = O que eu já fiz
own-rooms-sign-out = Sair, se mais gente usa este aparelho

homework-set = Passar dever
homework-title-invent = Invente um jogo
homework-set-heading = Passar dever para { $class }
homework-unreachable =
    <b>De casa, a turma não consegue acessar este servidor.</b> O link só funciona nesta rede e enquanto o Last Coin
    estiver rodando. Para uso em casa, é preciso hospedá-lo em um endereço público.
homework-boards = Os jogos
homework-goals = O que é para fazer
homework-set-beat = Vencer o computador em cada jogo
homework-set-check = Passar no quiz do primeiro jogo
homework-set-invent = Inventar um jogo e dizer quem vence
homework-due-label = Prazo: até o fim do dia
homework-instructions = Instruções, se houver
homework-way-in = Como a turma entra
homework-way-in-cards = Cada estudante recebe um cartão com seu próprio link, então o link do dever não mostra nomes.
homework-way-in-names =
    Em vez disso, deixar que toquem no próprio nome. Qualquer pessoa com o link poderá ver os nomes e usar um deles.

homework-is-due = O prazo de <b>{ $name }</b> é { $day }.
homework-was-due = O prazo de <b>{ $name }</b> era { $day }.
homework-tally = Terminaram: { $done }. Começaram: { $begun }. Não começaram: { $waiting }.
homework-copy = Copiar o link
homework-copied = Copiado
homework-link-is-local = Este link só funciona nesta rede, não em casa.
homework-link-new-tab = No Canvas ou no Moodle, configure o link para abrir em uma nova aba.
homework-needs-cards =
    Para isso, a turma precisa dos cartões. <a>Imprima-os ou envie a cada estudante seu próprio link</a>.
homework-check-heading = O quiz
homework-tries-in-hand = Tentativas restantes: { $tries }
homework-read-inventions =
    { $count ->
        [one] Ler { $count } jogo inventado
       *[other] Ler { $count } jogos inventados
    }
homework-change = Mudar a data ou encerrar
homework-close = Encerrar o dever
homework-reopen = Reabrir o dever
confirm-homework-heading = Encerrar este dever?
confirm-homework = Ninguém mais poderá fazê-lo, nem com atraso. O que já foi feito fica. Dá para reabrir na página dele.
homework-fresh-start = Deixar recomeçar
confirm-fresh-start-heading = Deixar { $name } recomeçar do zero?
confirm-fresh-start =
    O que foi feito com esse nome deixa de contar, e a pessoa recupera todas as tentativas do quiz. Isso não pode ser
    desfeito.

answers-judge = Acertou? Avalie e responda
answers-prediction-right = A previsão está certa.
answers-prediction-wrong = A previsão está errada.
answers-reply-label = Sua resposta, visível para quem inventou o jogo
answers-send-reply = Enviar a resposta

cards-about =
    O cartão dá a cada estudante seu lugar e seus deveres, em qualquer aparelho. Imprima e recorte, ou envie a cada
    estudante seu próprio link.
cards-export = Baixar os links
cards-copy = Copiar o link<span class="unseen"> de { $name }</span>
cards-make =
    { $count ->
        [one] Criar { $count } cartão
       *[other] Criar { $count } cartões
    }
cards-type-at = Escaneie ou digite em { $address }
cards-type-in-class = Abra o endereço informado na aula e digite este código. Não mostre a ninguém.
cards-replace = Substituir este cartão<span class="unseen">, de { $name }</span>
confirm-card-heading = Substituir o cartão de { $name }?
confirm-card = O cartão antigo para de funcionar, e os aparelhos que o usaram são desconectados. O trabalho feito fica.
confirm-card-button = Substituir

marks-title = Notas
marks-heading = Lançar no seu livro de notas
marks-nothing-yet = As notas aparecem depois que esta turma tiver uma aula ou um dever.
marks-about = Escolha seu livro de notas e receba o mesmo arquivo com uma coluna a mais, pronto para importar.
marks-for = A nota é de
marks-for-lesson = Participação em { $name }, { $day }
marks-for-homework = Dever: { $name }, passado em { $day }
marks-for-all-lessons = Participação em todas as aulas
marks-for-help =
    Na aula, quem responde sempre que há tempo tira nota máxima, acertando ou errando, e quem falta tira 0. No
    dever, a nota segue as metas cumpridas até agora, mesmo com atraso.
marks-column = Nome da nova coluna
marks-points = Nota máxima
marks-file = Seu livro de notas
marks-file-help = Exportado do Canvas, do Moodle ou de uma planilha, em CSV. Nada dele fica guardado.
marks-match = Associar os nomes
matches-heading = Nomes associados: { $matched } de { $rows }
matches-unmatched =
    { $rows ->
        [one] { $rows } nome não bate com ninguém, ou bate com mais de uma pessoa. Diga quem é, ou deixe sem nota.
       *[other]
            { $rows } nomes não batem com ninguém, ou batem com mais de uma pessoa. Diga quem são, ou deixe sem nota.
    }
matches-in-file = No seu livro de notas
matches-in-class = Na turma, com a nota
matches-who-is = Quem é { $name }
matches-nobody = Ninguém: deixar em branco
matches-could-be = Será que é { $student }?
matches-columns = Ler os nomes de outras colunas
matches-name-column = Nomes completos ou primeiros nomes
matches-last-name-column = Sobrenomes, se tiverem uma coluna
matches-no-column = Nenhuma
matches-again = Associar de novo
matches-student-and-mark = { $student }: <b>{ $mark }</b>
matches-student-without-mark = { $student }: sem nota, pois não era da turma na época
matches-spare = Na turma, sem nome associado: { $names }.
matches-download = Baixar o livro de notas
matches-importing =
    No Canvas, importe o arquivo e transforme a coluna em uma nova tarefa. No Moodle, identifique estudantes pelo
    e-mail e mapeie a coluna para um item de nota com a mesma nota máxima.

gradebook-too-large = Esse arquivo tem mais de { $megabytes } MB, ou linhas demais para uma turma.
gradebook-workbook = Isso é uma planilha. Salve como CSV e escolha esse arquivo.
gradebook-not-text = Isso não é um livro de notas em texto. Exporte como CSV e escolha esse arquivo.
gradebook-open-quote = Há aspas na linha { $line } que nunca se fecham. Exporte o livro de notas de novo.
gradebook-no-names = Nenhum nome foi encontrado no arquivo. Ele precisa de uma coluna como Nome.
gradebook-heading-taken = O livro de notas já tem uma coluna com esse nome. Escolha outro.
gradebook-heading-forbidden =
    { $system } ignoraria ou leria errado uma coluna com “{ $words }” no nome. Escolha outro nome.
gradebook-heading-unwritable = Esse arquivo não aceita algumas letras do nome da coluna. Escolha um mais simples.
