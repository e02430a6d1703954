### Getting into a room, on a student's phone.

front-heading = Jogue com sua turma
front-code-label = Digite as cinco letras do telão
front-next = Continuar
front-free-play = Jogar sem turma
front-earlier-rooms = Voltar a uma aula em que eu estava
front-teacher-link = Eu dou a aula

join-title = Entrar
join-titled-room = { $title } · Sala { $code }
join-carry-on = Continuar como { $name }
join-was-that-you = Era você, em outro celular? <a>Recupere seu lugar</a>.
join-lost-seats = Você já estava jogando? Toque no seu nome.
join-locked = Esta sala está trancada
join-ask-to-unlock = Peça a quem dá a aula para destrancar.
join-try-again = Tentar de novo
join-tap-name = Toque no seu nome
join-not-listed = Meu nome não está aqui
join-nickname-heading = Vamos jogar?
join-nickname-note = Você vai ganhar um apelido.
join-name-heading = Qual é o seu nome?
join-name-label = Seu nome
join-team-label = Sua equipe
join-smallest-team = Quero ficar na menor equipe
join-team-size = { $count }<span class="unseen"> até agora</span>
join-only-team = Você vai ficar na equipe { $team }.
join-button = Entrar
join-recover-link = Já tenho um lugar em outro celular

recover-heading = Recupere seu lugar
recover-nickname-label = O apelido que você ganhou
recover-name-label = O nome com que você entrou
recover-code-label = O código do seu lugar, se souber
recover-use-code = Usar meu código
recover-ask-teacher = Sem código: pedir a quem dá a aula
recover-join-link = Entrar com um novo nome
