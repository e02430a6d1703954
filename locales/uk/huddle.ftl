### The teams' time to talk before a round, and the plans that they write in it.

huddle-heading = Складіть план разом
huddle-try-things = Пробуй тут різні ходи. Більше ніхто цього не бачить.
huddle-ready = Ми готові
huddle-you-are-ready = Твоя команда готова. Можеш пробувати далі.
huddle-all-ready = Усі команди готові.
huddle-time-left = Час на нараду: { $clock }
huddle-teams-ready = Готових команд: { $ready } з { $teams }

plan-title = Наш план
plan-label = Наш план одним реченням
plan-write = Запиши, якщо хочеш
plan-change = Змінити
plan-from-before = Твоя команда склала план ще до твого приходу. Запитай, який він.
plan-question = Як твоя команда спробує перемогти?
plan-readers = Під час партій інші команди його не бачать. Потім учитель може його показати.
plan-save = Зберегти план

plans-heading = Як змінювалися плани команд
plans-before-draw = Перед жеребкуванням
plans-before-round = Етап: { $round }
plans-show-or-erase = Показати або стерти плани
plans-erase = Стерти плани команди
confirm-erase-plans-heading = Стерти плани команди { $team }?
confirm-erase-plans = Усі плани, які ця команда написала в цій кімнаті, зникнуть назавжди.

plans-put-up = Показати плани
plans-take-down = Сховати плани
plans-wall-heading = Що планували команди
plans-at-first = Спочатку: { $plan }
plans-more-teams =
    { $teams ->
        [one] Ще { $teams } команда написала план.
        [few] Ще { $teams } команди написали плани.
        [many] Ще { $teams } команд написали плани.
       *[other] Ще { $teams } команди написали плани.
    }
