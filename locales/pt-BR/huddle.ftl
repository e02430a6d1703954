### The teams' time to talk before a round, and the plans that they write in it.

huddle-heading = Façam um plano em equipe
huddle-try-things = Teste ideias aqui. Ninguém mais vê.
huddle-ready = Equipe pronta!
huddle-you-are-ready = Sua equipe está pronta. Você pode continuar testando.
huddle-all-ready = Todas as equipes estão prontas.
huddle-time-left = Tempo para conversar: { $clock }
huddle-teams-ready = Equipes prontas: { $ready } de { $teams }

plan-title = Nosso plano
plan-label = Nosso plano, em uma frase
plan-write = Escreva, se quiser
plan-change = Mudar
plan-from-before = Sua equipe fez o plano antes de você chegar. Pergunte qual é.
plan-question = Como sua equipe vai tentar vencer?
plan-readers = Nenhuma outra equipe vê o plano durante as partidas. Quem dá a aula pode mostrá-lo depois.
plan-save = Salvar o plano

plans-heading = Como os planos das equipes mudaram
plans-before-draw = Antes do sorteio
plans-before-round = Para: { $round }
plans-show-or-erase = Mostrar ou apagar planos
plans-erase = Apagar os planos da equipe
confirm-erase-plans-heading = Apagar os planos da equipe { $team }?
confirm-erase-plans = Todos os planos que esta equipe escreveu nesta sala serão apagados para sempre.

plans-put-up = Mostrar os planos
plans-take-down = Ocultar os planos
plans-wall-heading = O que as equipes planejaram
plans-at-first = No começo: { $plan }
plans-more-teams =
    { $teams ->
        [one] Mais { $teams } equipe escreveu um plano.
       *[other] Mais { $teams } equipes escreveram planos.
    }
