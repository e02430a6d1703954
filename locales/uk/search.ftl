### The teacher's pages that look across rooms.

search-heading = Пошук партій
search-room = Кімната
search-room-placeholder = Назва або код
search-team = Команда
search-student = Учень
search-exact = Лише повний збіг імені
search-pick-student = Оберіть когось одного:
search-board = Гра
search-any-board = Будь-яка
search-find = Знайти
search-nothing-played = Ще не зіграно жодної партії.
search-no-match = Партій не знайдено. Досить і частини імені.
search-no-exact-match = Партій із таким повним іменем не знайдено.
search-matched = Гравці: { $names }
search-matched-and-more = Гравці: { $names } і ще { $count }
search-won = перемога
search-set-aside = анульовано
search-unfinished = не завершено

compare-heading = Порівняння кімнат
compare-board = Кімнати з грою
compare-submit = Порівняти
compare-games =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
        [many] { $count } партій
       *[other] { $count } партії
    }
review-before-and-now = Учнів: { $students }. Знайшли самі: { $found }. Знають тепер: { $have }.
compare-accuracy-table = Точність за відстанню до кінця
compare-pieces-left = Лишилося
compare-right = Правильно
