### What the review says about one student.

period-debrief = Discussão
period-in-activity = { $period } (atividade { $activity })

finding-has-it = Domina a estratégia.
finding-has-it-since =
    { $period-kind ->
        [round] Domina a estratégia desde a rodada { $period }.
        [quarter-finals] Domina a estratégia desde as quartas de final.
        [semi-finals] Domina a estratégia desde as semifinais.
        [team-final] Domina a estratégia desde a final das equipes.
        [final] Domina a estratégia desde a última partida da equipe campeã.
        [challenge] Domina a estratégia desde o desafio aberto.
        [debrief] Domina a estratégia desde a discussão.
       *[named] Domina a estratégia desde “{ $period }”.
    }
finding-has-it-since-activity =
    { $period-kind ->
        [round] Domina a estratégia desde a rodada { $period } (atividade { $activity }).
        [quarter-finals] Domina a estratégia desde as quartas de final (atividade { $activity }).
        [semi-finals] Domina a estratégia desde as semifinais (atividade { $activity }).
        [team-final] Domina a estratégia desde a final das equipes (atividade { $activity }).
        [final] Domina a estratégia desde a última partida da equipe campeã (atividade { $activity }).
        [challenge] Domina a estratégia desde o desafio aberto (atividade { $activity }).
        [debrief] Domina a estratégia desde a discussão (atividade { $activity }).
       *[named] Domina a estratégia desde “{ $period }” (atividade { $activity }).
    }
finding-probably = Provavelmente domina.
finding-probably-since =
    { $period-kind ->
        [round] Provavelmente domina, desde a rodada { $period }.
        [quarter-finals] Provavelmente domina, desde as quartas de final.
        [semi-finals] Provavelmente domina, desde as semifinais.
        [team-final] Provavelmente domina, desde a final das equipes.
        [final] Provavelmente domina, desde a última partida da equipe campeã.
        [challenge] Provavelmente domina, desde o desafio aberto.
        [debrief] Provavelmente domina, desde a discussão.
       *[named] Provavelmente domina, desde “{ $period }”.
    }
finding-probably-since-activity =
    { $period-kind ->
        [round] Provavelmente domina, desde a rodada { $period } (atividade { $activity }).
        [quarter-finals] Provavelmente domina, desde as quartas de final (atividade { $activity }).
        [semi-finals] Provavelmente domina, desde as semifinais (atividade { $activity }).
        [team-final] Provavelmente domina, desde a final das equipes (atividade { $activity }).
        [final] Provavelmente domina, desde a última partida da equipe campeã (atividade { $activity }).
        [challenge] Provavelmente domina, desde o desafio aberto (atividade { $activity }).
        [debrief] Provavelmente domina, desde a discussão (atividade { $activity }).
       *[named] Provavelmente domina, desde “{ $period }” (atividade { $activity }).
    }
finding-not-yet = Ainda não.
finding-too-little-evidence = Poucos dados.

finding-mistakes-near-end = Erra perto do fim.
finding-sees-ahead =
    { $moves ->
        [one] Enxerga { $moves } jogada à frente.
       *[other] Enxerga { $moves } jogadas à frente.
    }
finding-sure-up-to = Tem segurança com até { $count } em jogo.
finding-outvoted =
    { $times ->
        [1] Sugeriu uma jogada certa uma vez, mas a equipe fez uma errada.
        [2] Sugeriu uma jogada certa duas vezes, mas a equipe fez uma errada.
       *[other] Sugeriu uma jogada certa { $times } vezes, mas a equipe fez uma errada.
    }
