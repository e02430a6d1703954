### Games that no room records.

play-title = Гра
play-choose-heading = Обери гру
play-against = З ким граєш?
play-against-beginner = Комп’ютер: новачок
play-against-learner = Комп’ютер: трохи думає наперед
play-against-perfect = Комп’ютер: бездоганний
play-against-friend = Удвох на цьому пристрої
play-join-class = Приєднатися до класу

play-first-or-second = Перший хід чи другий?
play-your-turn = Твій хід.
play-you-win = Твоя перемога!
play-computer-wins = Перемагає комп’ютер.
play-friend-turn = Ходить гравець { $number }.
play-friend-wins = Перемагає гравець { $number }!
play-again = Зіграти ще
play-choose-another = Обрати іншу гру

try-title = Спробувати інші ходи
try-back = ← До запису партії
try-from = З ходу { $number } · тут нічого не записується
try-your-move = Ваша сторона — { player-within }. Ваш хід.
try-you-win = Ваша перемога.
try-computer-wins = Перемагає комп’ютер.
try-who-wins = Хто виграє з цієї позиції?
try-start-again = Почати знову з ходу { $number }
