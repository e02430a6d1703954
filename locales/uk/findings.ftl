### What the review says about one student.

period-debrief = Обговорення
period-in-activity = { $period } (заняття { $activity })

finding-has-it = Знає стратегію.
finding-has-it-since =
    { $period-kind ->
        [round] Знає стратегію з раунду { $period }.
        [quarter-finals] Знає стратегію з чвертьфіналів.
        [semi-finals] Знає стратегію з півфіналів.
        [team-final] Знає стратегію з фіналу команд.
        [final] Знає стратегію з останньої партії чемпіонів.
        [challenge] Знає стратегію з відкритого виклику.
        [debrief] Знає стратегію від часу обговорення.
       *[named] Знає стратегію, починаючи з гри «{ $period }».
    }
finding-has-it-since-activity =
    { $period-kind ->
        [round] Знає стратегію з раунду { $period } (заняття { $activity }).
        [quarter-finals] Знає стратегію з чвертьфіналів (заняття { $activity }).
        [semi-finals] Знає стратегію з півфіналів (заняття { $activity }).
        [team-final] Знає стратегію з фіналу команд (заняття { $activity }).
        [final] Знає стратегію з останньої партії чемпіонів (заняття { $activity }).
        [challenge] Знає стратегію з відкритого виклику (заняття { $activity }).
        [debrief] Знає стратегію від часу обговорення (заняття { $activity }).
       *[named] Знає стратегію, починаючи з гри «{ $period }» (заняття { $activity }).
    }
finding-probably = Імовірно, знає.
finding-probably-since =
    { $period-kind ->
        [round] Імовірно, знає з раунду { $period }.
        [quarter-finals] Імовірно, знає з чвертьфіналів.
        [semi-finals] Імовірно, знає з півфіналів.
        [team-final] Імовірно, знає з фіналу команд.
        [final] Імовірно, знає з останньої партії чемпіонів.
        [challenge] Імовірно, знає з відкритого виклику.
        [debrief] Імовірно, знає від часу обговорення.
       *[named] Імовірно, знає, починаючи з гри «{ $period }».
    }
finding-probably-since-activity =
    { $period-kind ->
        [round] Імовірно, знає з раунду { $period } (заняття { $activity }).
        [quarter-finals] Імовірно, знає з чвертьфіналів (заняття { $activity }).
        [semi-finals] Імовірно, знає з півфіналів (заняття { $activity }).
        [team-final] Імовірно, знає з фіналу команд (заняття { $activity }).
        [final] Імовірно, знає з останньої партії чемпіонів (заняття { $activity }).
        [challenge] Імовірно, знає з відкритого виклику (заняття { $activity }).
        [debrief] Імовірно, знає від часу обговорення (заняття { $activity }).
       *[named] Імовірно, знає, починаючи з гри «{ $period }» (заняття { $activity }).
    }
finding-not-yet = Ще ні.
finding-too-little-evidence = Замало даних.

finding-mistakes-near-end = Помиляється наприкінці партії.
finding-sees-ahead =
    Бачить на { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
        [many] { $moves } ходів
       *[other] { $moves } ходу
    } наперед.
finding-sure-up-to = Грає впевнено, коли лишається до { $count }.
finding-outvoted =
    { $times ->
        [1] Один раз
        [2] Двічі
        [one] { $times } раз
        [few] { $times } рази
        [many] { $times } разів
       *[other] { $times } раза
    } запропоновано правильний хід, але команда зробила помилковий.
