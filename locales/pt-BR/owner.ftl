### Pages for the teacher who runs the server.

backups-title = Backups
backups-heading = Backups
backups-about =
    Um backup é um único arquivo com todas as salas. Pode ser feito com partidas em andamento. Baixe-o, para que não
    fique no mesmo disco.
backups-make = Fazer um backup agora
backups-size = { $kilobytes } KB
backups-delete = Excluir<span class="unseen" translate="no"> { $file }</span>
backups-put-back = Restaurar este
backups-restoring-keeps =
    Salas e turmas voltam a ser como eram. Senhas e cartões ficam como estão agora, e toda pessoa apagada, removida ou
    desconectada continua assim.
backups-restoring = Pare o Last Coin e execute isto em um terminal: <code translate="no">{ $command }</code>
backups-daily =
    O Last Coin faz sozinho um backup diário. Ele guarda os dos últimos 14 dias, e nunca menos de sete. Um backup
    feito por você fica até ser excluído.
backups-keep-erased-text =
    { $count ->
        [one] <a>{ $count } backup</a> ainda contém o que foi apagado e será substituído em até 14 dias.
       *[other] <a>{ $count } backups</a> ainda contêm o que foi apagado e serão substituídos em até 14 dias.
    }
backups-erased-text-goes = Contém algo que foi apagado depois e será substituído.
backups-erased-text-stays = Contém algo que foi apagado depois e fica até você excluí-lo.
backups-replace-daily = Substituir agora

disk-damaged = <b>O banco de dados está danificado</b>, então algumas salas podem não abrir, e os backups podem falhar.
disk-restore =
    Para voltar ao último backup íntegro, pare o Last Coin e execute isto em um terminal:
    <code translate="no">{ $command }</code>
disk-no-backup = A pasta dele não tem nenhum backup íntegro. Exporte as salas de que precisa enquanto elas ainda abrem.
disk-tell-the-owner = Avise quem administra este servidor.
disk-failing = <b>Não é possível salvar nada.</b> O disco pode estar cheio. Libere espaço, e o jogo continua.
disk-low = O disco tem só { $megabytes } MB livres. Libere espaço antes da próxima aula.

colleagues-title = Colegas
colleagues-heading = Colegas
colleagues-send-link =
    Envie este link para { $name }. Ele funciona uma vez só, vale por uma semana e não será mostrado de novo.
colleagues-invite-heading = Convidar colega
colleagues-invite-about =
    A pessoa escolhe uma senha e vê só as próprias salas, turmas e jogos. Senhas precisam de https para ficar
    protegidas.
colleagues-name = O nome com que a pessoa vai acessar
colleagues-invite = Criar um link
colleagues-on-this-server = Neste servidor
colleagues-none = Só você.
colleagues-room-count =
    { $count ->
        [0] { $count } salas
        [one] { $count } sala
       *[other] { $count } salas
    }
colleagues-link-unused = ainda não usou o link
colleagues-reset = Redefinir a senha
colleagues-remove = Remover

names-heading = Salas antigas
names-about =
    O Last Coin pode apagar os nomes e as respostas escritas das salas antigas de todo o corpo docente. Antes ele faz
    um backup, e as partidas ficam. Em uma sala, isso só acontece após uma semana sem atividade; em um dever, após ser
    encerrado. Cada sala então sai da página da turma e deixa de contar para as notas.
names-clock-leapt =
    Este computador diz que hoje é { $date }, muito depois da última vez que o Last Coin funcionou. As salas antigas
    mantêm os nomes até você <a>confirmar que a data está certa</a>.
names-confirm-date = Este computador diz que hoje é <b>{ $date }</b>. Só continue se isso estiver certo.
names-months = Meses após a abertura da sala
names-months-note = Deixe em branco para guardar os nomes até você apagá-los.
names-confirm-heading =
    { $months ->
        [one] Anonimizar as salas após { $months } mês?
       *[other] Anonimizar as salas após { $months } meses?
    }
names-confirm =
    { $rooms ->
        [0] Nenhuma sala é tão antiga ainda.
        [one] { $rooms } sala já tem esse tempo e perde os nomes agora.
       *[other] { $rooms } salas já têm esse tempo e perdem os nomes agora.
    } O que for apagado não pode ser recuperado.
names-confirm-button = Sim, anonimizar
