### The teacher's classes.

lists-title = Turmas
lists-heading = Turmas
lists-yours = Suas turmas
lists-about =
    Não é obrigatório ter uma. Com uma turma, cada estudante toca no nome em vez de digitar, e você acompanha o
    progresso de aula em aula.
lists-student-count =
    { $count ->
        [0] { $count } estudantes
        [one] { $count } estudante
       *[other] { $count } estudantes
    }
lists-make = Adicionar uma turma
lists-paste = Cole os nomes, um por linha
lists-file = Ou escolha um arquivo
lists-file-help =
    Uma planilha, um CSV ou um arquivo exportado do Canvas, Moodle, Blackboard ou Google Sala de Aula. Só os nomes e
    as equipes ficam guardados.
lists-check = Conferir os nomes

preview-title = Conferir os nomes
preview-back = ← Recomeçar
preview-gone = Essa prévia não está mais guardada. Cole os nomes ou escolha o arquivo de novo.
preview-heading = Confira os nomes
preview-list-name = Nome da turma
preview-list-name-example = Matemática, 8º ano
preview-save = Salvar a turma
preview-compare = Ver o que mudaria
preview-student-count =
    { $count ->
        [0] { $count } estudantes
        [one] { $count } estudante
       *[other] { $count } estudantes
    }
preview-header = A linha { $line } é um cabeçalho
preview-encoding = Se as letras saíram erradas, tente outro alfabeto
preview-encoding-option = { $label } ({ $name })
preview-reread = Ler de novo
preview-keep = Manter
preview-keep-line = Manter a linha { $line }
preview-name-on-line = Nome na linha { $line }
preview-team-on-line = Equipe na linha { $line }
preview-column = O que há na coluna { $number }
preview-kept-note = As colunas sombreadas são o seu arquivo. Só os nomes marcados e suas equipes ficam guardados.

preview-role-unused = Não usada
preview-role-name = Nome completo
preview-role-first = Primeiro nome
preview-role-middle = Nome do meio
preview-role-last = Sobrenome
preview-role-team = Equipe
preview-role-name-and-team = Nome, depois equipe
preview-role-members = Integrantes de uma equipe

preview-why-title = acima da lista
preview-why-heading = um título
preview-why-not-a-student = não é estudante
preview-why-no-name = sem nome
preview-why-hidden = oculta na planilha
preview-why-repeated = já está na lista
preview-why-too-long =
    { $most ->
        [one] mais de { $most } caractere
       *[other] mais de { $most } caracteres
    }

doubt-encoding = O arquivo não informa a codificação das letras, então ela foi deduzida. Confira os acentos.
doubt-teams-or-marks =
    Uma coluna pode ser de equipes, ou então de notas ou comentários. Indique qual é o caso.
doubt-stray-quote = Há aspas na linha { $line } que não se fecham ali e foram ignoradas.
doubt-other-sheets = Várias abas têm nomes. Só a aba { $sheet } foi lida.
doubt-unknown-header = A linha { $line } pode ser um cabeçalho, embora suas palavras não tenham sido reconhecidas.
doubt-several-columns = Várias colunas podem conter os nomes. Confira quais foram usadas, e em que ordem.
doubt-name-or-team = O fim de cada linha pode ser parte do nome ou uma equipe. Confira como ele foi lido.
doubt-teams-from-above = Quem estava sem equipe ficou na que aparece acima do seu nome.
doubt-several-classes = A lista parece ter mais de uma turma.
doubt-repeated = { $name } aparece mais de uma vez. Cada uma conta como uma pessoa diferente.
doubt-odd-name = “{ $name }” não parece ser um único nome.
doubt-hidden =
    { $rows ->
        [one] { $rows } linha está oculta na planilha e ficou de fora.
       *[other] { $rows } linhas estão ocultas na planilha e ficaram de fora.
    }
doubt-dropped =
    { $rows ->
        [one] { $rows } linha ficou de fora. Confira se não é de estudante.
       *[other] { $rows } linhas ficaram de fora. Confira se nenhuma é de estudante.
    }

encoding-unicode = Qualquer idioma
encoding-western = Europa Ocidental
encoding-central = Europa Central
encoding-baltic = Báltico
encoding-cyrillic = Cirílico
encoding-greek = Grego
encoding-turkish = Turco
encoding-hebrew = Hebraico
encoding-arabic = Árabe
encoding-vietnamese = Vietnamita
encoding-thai = Tailandês
encoding-simplified-chinese = Chinês simplificado
encoding-traditional-chinese = Chinês tradicional
encoding-japanese = Japonês
encoding-korean = Coreano
encoding-other = Outro

class-list-title = Turma
class-list-open-room = Abrir uma sala para { $class }
class-tabs = Partes da página da turma
class-tab-progress = Progresso
class-tab-students = Estudantes e equipes
class-tab-cards = Cartões de acesso
class-list-tap-help = Toque em um nome para corrigir, transferir, arquivar ou apagar.
class-list-archived = Nomes arquivados
class-list-namesake = Outra pessoa tem este nome. Acrescente uma inicial, para cada uma saber onde tocar.
class-list-add-heading = Adicionar estudante
class-list-student-name = Nome
class-list-student-team = Equipe, se houver
class-list-add = Adicionar
class-list-newer-heading = Usar uma lista mais nova
class-list-newer-help = Antes, você vai ver o que mudaria.
class-list-adopt-label = Uma sala que foi aberta sem turma
class-list-adopt-help = Os nomes iguais são associados na hora. Você pode associar os outros depois.
class-list-adopt = Incluir nesta turma
class-list-rename = Renomear a turma
class-list-delete = Excluir esta turma

progress-student = Estudante
progress-no-lessons = Cada aula que você abrir para esta turma vira uma coluna aqui.
progress-have-it =
    { $have ->
        [0] { $have } de { $came } dominam
        [one] { $have } de { $came } domina
       *[other] { $have } de { $came } dominam
    }
progress-found-it = ★ Descobriu
progress-has-it = ✓ Domina
progress-not-yet = Ainda não
progress-too-few = Poucas respostas
progress-absent = Faltou
progress-not-in-class = Não era da turma
progress-done = ✓ Fez
progress-done-late = ✓ Fez, com atraso
progress-begun = Começou, { $met } de { $goals }
progress-not-started = Não começou
progress-homework-done = Dever · feito por { $done } de { $students }
progress-taking-part = Participação
progress-taking-part-note = uma aula perdida conta como 0
progress-moved = Agora em outra turma
progress-key =
    <b>Descobriu</b>: achou a estratégia por conta própria. <b>Domina</b>: mostrou que sabe depois da sua
    explicação, ou em um mapa corrigido por contestações. São estimativas para decidir o que ensinar a seguir, e não
    notas.
progress-unlinked =
    { $seats ->
        [one] Em { $room }, { $seats } estudante digitou um nome que não está na lista.
       *[other] Em { $room }, { $seats } estudantes digitaram nomes que não estão na lista.
    } <a>Diga de quem se trata</a>.
progress-missed-erasure =
    O registro de { $room } está danificado, e não foi possível apagar tudo. Ele ainda pode ter textos de alguém que
    você apagou. <a>Exclua essa sala</a>.
progress-export-workbook = Exportar para Excel
progress-export-csv = Exportar como CSV

newer-heading = O que mudaria em { $class }
newer-nothing = Nada. A lista é igual à da turma.
newer-unchanged =
    { $count ->
        [0] Ninguém fica como está.
        [one] { $count } estudante fica como está.
       *[other] { $count } estudantes ficam como estão.
    }
newer-name-and-team = { $name } ({ $team })
newer-added = Nomes novos na lista
newer-add = Adicionar
newer-is-really = É { $student }
newer-leave-out = Deixar de fora
newer-changed = Mudanças
newer-becomes = { $before } passa a ser { $after }
newer-comes-back = { $student } sai dos nomes arquivados
newer-missing = Fora da lista
newer-missing-help = O histórico fica guardado. Quem você escolheu acima continua na turma.
newer-archive = Arquivar { $student }
newer-apply = Fazer estas mudanças

pupil-back = ← Voltar para { $list }
pupil-move-label = Outra turma
pupil-move = Transferir
pupil-archive = Arquivar
pupil-archive-help = Para quem saiu da turma. As salas deixam de oferecer o nome, e o histórico fica.
pupil-unarchive = Trazer de volta
pupil-erase = Apagar nome e textos
