### The teacher's dashboard, and the pages for signing in.

dashboard-title = Salas
dashboard-heading = Jogue 21 moedas com sua turma
dashboard-about =
    Cinco equipes se revezam tirando 1, 2 ou 3 moedas, e quem tira a última vence. A campeã enfrenta um computador
    que nunca erra.
dashboard-open-room = Abrir uma sala
dashboard-room-options = Pôr um título ou um prêmio, ou mudar as equipes
dashboard-no-classes =
    Uma sala não precisa de turma. <a>Adicione uma turma</a> para acompanhá-la ao longo do ano e passar deveres.
dashboard-your-rooms = Suas salas
dashboard-no-rooms = Nenhuma ainda. Toda sala que você abrir fica guardada aqui, com todas as partidas.
dashboard-room-live = Ao vivo
dashboard-room-finished = Encerrada
dashboard-room-unfinished = Inacabada
dashboard-student-count =
    { $count ->
        [0] { $count } estudantes
        [one] { $count } estudante
       *[other] { $count } estudantes
    }
dashboard-game-count =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }

settings-yours = Seus aparelhos
settings-try = Veja se um celular alcança este computador.
settings-phone = Conduza a aula enquanto circula.
settings-devices =
    { $count ->
        [0] Nenhum aparelho está conectado como você.
        [one] { $count } aparelho está conectado como você.
       *[other] { $count } aparelhos estão conectados como você.
    }
settings-password = Você pode acessar como { $name }.
settings-no-password = Escolha uma, para acessar sem o link.
settings-sign-out = Sair neste navegador
settings-time-zone = As datas e os prazos estão no fuso horário do seu navegador, { $zone }.
settings-server = Este servidor
settings-network = Escolha o endereço informado aos celulares.
settings-backups = Guarde uma cópia de tudo.
settings-colleagues = Convide colegas ou redefina a senha de alguém.
settings-names-kept = Os nomes ficam guardados até você apagá-los.
settings-names-erased =
    { $months ->
        [one] Os nomes são apagados após { $months } mês.
       *[other] Os nomes são apagados após { $months } meses.
    }
settings-free-play-is-on = Visitantes podem <a>jogar sem turma</a>, menos quando isso puder ajudar em uma competição.
settings-free-play-turn-off = Desativar
settings-free-play-is-off = O jogo sem turma está desativado.
settings-free-play-turn-on = Ativar

devices-heading = Aparelhos com acesso
devices-about =
    Um celular que leu um código pode conduzir as salas de hoje, e os outros aparelhos podem fazer tudo o que você
    faz. Desconecte os que você perdeu ou não reconhece.
devices-unknown = Um navegador
devices-by-link = Pelo link de inicialização · { $date }
devices-by-code = Escaneando um código · { $date }
devices-by-password = Com sua senha · { $date }
devices-this-one = Este
devices-sign-out = Desconectar
devices-sign-out-others = Desconectar todos, menos este

password-about =
    Com nome e senha, você acessa de qualquer navegador. O link que o Last Coin exibe continua funcionando.
    Senhas precisam de https para ficar protegidas.
password-signs-out = Alterar ou remover a senha desconecta você de todos os outros navegadores.
password-save = Salvar
password-remove = Remover minha senha

sign-in-title = Acessar
sign-in-heading = Acessar
sign-in-name = Nome
sign-in-password = Senha
sign-in-button = Acessar
sign-in-for-owner = Se o Last Coin roda no seu computador, inicie-o de novo. Isso já dá acesso a você.

invitation-heading = Escolha uma senha
invitation-name = Você vai acessar como
invitation-password = Senha
invitation-password-length =
    { $least ->
        [one] Pelo menos { $least } caractere.
       *[other] Pelo menos { $least } caracteres.
    }
invitation-button = Salvar e acessar

phone-code-title = Usar meu celular
phone-code-heading = Conduza a aula pelo celular
phone-code-warning =
    A próxima página mostra um código que permite a um celular <b>conduzir as salas de hoje</b>. Confira se esta tela
    não está sendo projetada.
phone-code-show = Mostrar o código
phone-code-scan = Escaneie com seu celular. Funciona uma vez só, nos próximos dois minutos.
phone-code-link = O link de acesso
phone-code-hide = Ocultar o código
phone-code-use = Usar este celular como controle remoto
remote-heading = Salas de hoje
remote-no-rooms = Nenhuma sala está aberta. Abra uma no seu computador.
remote-about = Este celular pode conduzir estas salas por 12 horas. Para todo o resto, use seu computador.
remote-see-computer = Abra a análise no seu computador.
