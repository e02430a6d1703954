### Getting into a room, on a student's phone.

front-heading = Приєднуйся до класу
front-code-label = Введи п’ять латинських літер з великого екрана
front-next = Далі
front-free-play = Грати без класу
front-earlier-rooms = Повернутися до мого уроку
front-teacher-link = Вхід для вчителів

join-title = Приєднатися
join-titled-room = { $title } · Кімната { $code }
join-carry-on = Продовжити як { $name }
join-was-that-you = Це ти, тільки з іншого телефона? <a>Поверни своє місце</a>.
join-lost-seats = Ти вже в цій грі? Натисни на своє ім’я.
join-locked = Кімнату замкнено
join-ask-to-unlock = Попроси вчителя відімкнути її.
join-try-again = Спробувати ще
join-tap-name = Натисни на своє ім’я
join-not-listed = Мого імені тут немає
join-nickname-heading = Зіграємо?
join-nickname-note = Ти отримаєш псевдонім.
join-name-heading = Як тебе звати?
join-name-label = Твоє ім’я
join-team-label = Твоя команда
join-smallest-team = Хочу в найменшу команду
join-team-size = { $count }<span class="unseen"> уже в команді</span>
join-only-team = Ти будеш у команді { $team }.
join-button = Приєднатися
join-recover-link = Я вже маю місце на іншому телефоні

recover-heading = Поверни своє місце
recover-nickname-label = Псевдонім, який тобі дали
recover-name-label = Твоє ім’я в цій кімнаті
recover-code-label = Код місця, якщо знаєш
recover-use-code = Увійти за кодом
recover-ask-teacher = Коду немає: попросити вчителя
recover-join-link = Приєднатися з новим іменем
